"""Faces and their backs to pages."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import NamedTuple

from publish.drawing.items import Drawing, Group, Item, Placed, shifted
from publish.drawing.outlines import Outline
from publish.drawing.paths import Box, Point, turned, union
from publish.press.geometry import Size
from publish.press.marks import corner_marks, cut_lines, edge_marks, fold_line, margin_notes, outlines
from publish.press.placement import FLIPS, Plan, Spot, Stock, plan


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


def by_form(cards: Sequence[Sides]) -> dict[Form, list[Sides]]:
    alike: dict[Form, list[Sides]] = {}
    for card in cards:
        alike.setdefault(form_of(card.face), []).append(card)
    return alike


def card_sheets(cards: Sequence[Sides], stock: Stock, *, outlined: bool = False) -> list[Sheet]:
    """Each size and shape of card gets sheets of its own. If they are two-sided, each front is followed by its back."""
    sheets = []
    for form, alike in by_form(cards).items():
        full = plan(stock, *form)
        # Every full sheet has the same marks.
        marked = cache(partial(_marked, full=full, stock=stock, outline=form.outline, outlined=outlined))
        for start in range(0, len(alike), len(full.faces)):
            some = alike[start : start + len(full.faces)]
            faces = _placed([card.face for card in some], full.faces)
            backs = _placed([card.back for card in some], full.backs) if stock.backs != "none" else []
            sides = zip(marked(len(some)), [faces + backs] if full.fold else [faces, backs], strict=False)
            sheets += [replace(sheet, items=placed + sheet.items) for sheet, placed in sides]
    return sheets


def _placed(drawings: list[Drawing], spots: list[Spot]) -> list[Item]:
    return [Placed(drawing, spot.matrix) for drawing, spot in zip(drawings, spots, strict=False)]


def _marked(cards: int, full: Plan, stock: Stock, outline: Outline, *, outlined: bool) -> list[Sheet]:
    """The one or two sides of a sheet for this many cards, with their marks alone."""
    cuts, cuts_behind = ([spot.box for spot in spots[:cards]] for spots in (full.faces, full.backs))
    block = union(spot.box for spot in full.faces + (full.backs if full.fold else [])).grown(stock.bleed)
    marks = cut_lines(outline, cuts) or corner_marks(cuts, stock.bleed + stock.gap / 2)
    if outlined and not (stock.bleed or outline):
        marks += outlines(cuts)

    def straight(boxes: list[Box]) -> list[Item]:
        return [] if outline else edge_marks(boxes, stock.bleed)

    if full.fold:
        marks += [*straight(cuts + cuts_behind), fold_line(*full.fold)]
        return [Sheet(full.page, marks, block, "fold on the dashed line, glue, then cut")]
    front = Sheet(full.page, marks + straight(cuts), block, upright=stock.two_sided)
    if not stock.two_sided:
        return [front]
    if stock.backs in FLIPS:
        front.note = f"print both sides, flip on the {stock.backs.replace('-', ' ')}"
    marks = straight(cuts_behind)
    return [front, Sheet(full.page, marks, block, "backs", upright=True, offset=stock.back_offset, is_back=True)]


def captioned(sheets: Sequence[Sheet], caption: str) -> list[Drawing]:
    pages = []
    for number, sheet in enumerate(sheets, 1):
        text = " · ".join(filter(None, (caption, sheet.note, f"page {number} of {len(sheets)}")))
        notes = margin_notes(sheet.page, sheet.block, text) if sheet.has_caption else []
        (width, height), items = sheet.page, sheet.items + notes
        if sheet.upright and width > height:
            width, height, items = height, width, [Group(items, turned(270, height, 0))]
        pages.append(Drawing(width, height, [shifted(items, *sheet.offset)] if any(sheet.offset) else items))
    return pages
