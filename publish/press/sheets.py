"""Faces and their backs to pages."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from publish.drawing.items import Drawing, Group, Item, Placed, shifted
from publish.drawing.outlines import Outline
from publish.drawing.paths import Box, Point, turned, union
from publish.press.geometry import Size, Spot
from publish.press.marks import (
    IN_ENGLISH,
    Captions,
    corner_marks,
    cut_lines,
    edge_marks,
    fold_line,
    margin_notes,
    outlines,
)
from publish.press.placement import FLIPS, Lot, Plan, Stock, plan, shared_plan


class Sides(NamedTuple):
    """One copy of a card."""

    face: Drawing
    back: Drawing


@dataclass
class Sheet:
    """One side of a piece of paper."""

    page: Size
    items: list[Item]
    block: Box
    note: str = ""
    # Printers turn a landscape page either way, which would send an offset the wrong way. So we turn it ourselves.
    upright: bool = False
    offset: Point = (0, 0)
    is_back: bool = False
    has_caption: bool = True


class Form(NamedTuple):
    """What pieces must share to share a sheet."""

    size: Size
    outline: Outline


def form_of(face: Drawing) -> Form:
    return Form((face.width, face.height), face.outline)


def lying_as(face: Drawing, back: Drawing) -> Drawing:
    """The back, turned if it is a rectangle that lies the other way from its face."""
    size, behind = (face.width, face.height), (back.width, back.height)
    if behind != size and behind == size[::-1] and not (face.outline or back.outline):
        return Drawing(*size, [Placed(back, turned(90, 0, face.height))], back.bleed)
    return back


def by_form(cards: Sequence[Sides]) -> dict[Form, list[Sides]]:
    alike: dict[Form, list[Sides]] = {}
    for card in cards:
        alike.setdefault(form_of(card.face), []).append(card)
    return alike


def card_sheets(
    cards: Sequence[Sides],
    stock: Stock,
    captions: Captions = IN_ENGLISH,
    *,
    outlined: bool = False,
    all_share: bool = False,
) -> list[Sheet]:
    """The sheets of these cards. If they are two-sided, each front is followed by its back.

    Each size and shape fills sheets of its own. The shaped cards that are left over then share sheets, and with
    `all_share` so do the rectangles.
    """
    forms = by_form(cards)
    plans = {form: plan(stock, *form) for form in forms}

    @cache  # every full sheet has the same marks
    def marked(form: Form, copies: int) -> list[Sheet]:
        return _marked(plans[form], stock, [form.outline] * copies, captions, outlined=outlined)

    left = {form: len(alike) % len(plans[form].faces) for form, alike in forms.items() if form.outline or all_share}
    shared = _sharing({form: copies for form, copies in left.items() if copies}, stock)
    sheets = []
    for form, alike in forms.items():
        own = alike[: -left[form]] if any(form in group for group, _ in shared) else alike
        for start in range(0, len(own), len(plans[form].faces)):
            some = own[start : start + len(plans[form].faces)]
            sheets += _filled(marked(form, len(some)), some, plans[form], stock)
    for group, together in shared:
        some = [card for form in group for card in forms[form][-left[form] :]]
        marks = _marked(together, stock, [_edge(form_of(card.face)) for card in some], captions, outlined=outlined)
        sheets += _filled(marks, some, together, stock)
    return sheets


def _edge(form: Form) -> Outline:
    return form.outline or tuple(Box(0, 0, *form.size).corners)


def _sharing(left: dict[Form, int], stock: Stock) -> list[tuple[list[Form], Plan]]:
    """The forms that can share each sheet. One that is left alone is not listed."""
    groups: list[list[Form]] = []
    plans: dict[int, Plan] = {}
    for form in left:
        for index, group in enumerate(groups):
            if together := shared_plan(stock, [Lot(each.size, _edge(each), left[each]) for each in (*group, form)]):
                group.append(form)
                plans[index] = together
                break
        else:
            groups.append([form])
    return [(groups[index], plans[index]) for index in sorted(plans)]


def _filled(marked: list[Sheet], cards: list[Sides], where: Plan, stock: Stock) -> list[Sheet]:
    faces = _placed([card.face for card in cards], where.faces)
    backs = _placed([card.back for card in cards], where.backs) if stock.backs != "none" else []
    sides = zip(marked, [faces + backs] if where.fold else [faces, backs], strict=False)
    return [replace(sheet, items=placed + sheet.items) for sheet, placed in sides]


def _placed(drawings: list[Drawing], spots: list[Spot]) -> list[Item]:
    return [Placed(drawing, spot.matrix) for drawing, spot in zip(drawings, spots, strict=False)]


def _marked(full: Plan, stock: Stock, edges: list[Outline], captions: Captions, *, outlined: bool) -> list[Sheet]:
    """The one or two sides of a sheet for cards with these outlines, with their marks alone."""
    cuts, cuts_behind = ([spot.box for spot in spots[: len(edges)]] for spots in (full.faces, full.backs))
    block = union(spot.box for spot in full.faces + (full.backs if full.fold else [])).grown(stock.bleed)
    lines = cut_lines(zip(edges, (spot.matrix for spot in full.faces), strict=False), stock.bleed)
    marks = lines or corner_marks(cuts, stock.bleed + stock.gap / 2)
    if outlined and not (stock.bleed or lines):
        marks += outlines(cuts)

    def straight(boxes: list[Box]) -> list[Item]:
        return [] if lines else edge_marks(boxes, stock.bleed)

    if full.fold:
        marks += [*straight(cuts + cuts_behind), fold_line(*full.fold)]
        return [Sheet(full.page, marks, block, captions.words("fold on the dashed line, glue, then cut"))]
    front = Sheet(full.page, marks + straight(cuts), block, upright=stock.two_sided)
    if not stock.two_sided:
        return [front]
    if stock.backs in FLIPS:
        front.note = captions.words(
            "print both sides, flip on the long edge"
            if stock.backs == "long-edge"
            else "print both sides, flip on the short edge"
        )
    marks, note = straight(cuts_behind), captions.words("backs")
    return [front, Sheet(full.page, marks, block, note, upright=True, offset=stock.back_offset, is_back=True)]


def captioned(sheets: Sequence[Sheet], caption: str, captions: Captions = IN_ENGLISH) -> list[Drawing]:
    pages = []
    for number, sheet in enumerate(sheets, 1):
        page = captions.words("page {n} of {pages}", n=number, pages=len(sheets))
        text = " · ".join(filter(None, (caption, sheet.note, page)))
        notes = margin_notes(sheet.page, sheet.block, text, captions) if sheet.has_caption else []
        (width, height), items = sheet.page, sheet.items + notes
        if sheet.upright and width > height:
            width, height, items = height, width, [Group(items, turned(270, height, 0))]
        pages.append(Drawing(width, height, [shifted(items, *sheet.offset)] if any(sheet.offset) else items))
    return pages
