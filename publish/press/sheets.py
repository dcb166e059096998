"""Faces to pages: cards in grids, and components packed or tiled."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import NamedTuple

from publish.drawing.items import Drawing, Group, Item, Placed, shifted
from publish.drawing.paths import Box, Point, moved, rectangle, turned, union
from publish.press.geometry import Grid, Size, best_grid, shelves, tiling
from publish.press.marks import corner_marks, edge_marks, fold_line, margin_notes, outlines
from publish.press.placement import FLIPS, Plan, Spot, Stock, plan
from publish.sources.typed import MM

_COMPONENT_GAP = 3 * MM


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


def by_size(cards: Sequence[Sides]) -> dict[Size, list[Sides]]:
    alike: dict[Size, list[Sides]] = {}
    for card in cards:
        alike.setdefault((card.face.width, card.face.height), []).append(card)
    return alike


def card_sheets(cards: Sequence[Sides], stock: Stock, *, outlined: bool = False) -> list[Sheet]:
    """Each size of card gets sheets of its own. If they are two-sided, each front is followed by its back."""
    sheets = []
    for size, alike in by_size(cards).items():
        full = plan(stock, size)
        # Every full sheet has the same marks.
        marked = cache(partial(_marked, full=full, stock=stock, outlined=outlined))
        for start in range(0, len(alike), len(full.faces)):
            some = alike[start : start + len(full.faces)]
            faces = _placed([card.face for card in some], full.faces)
            backs = _placed([card.back for card in some], full.backs) if stock.backs != "none" else []
            sides = zip(marked(len(some)), [faces + backs] if full.fold else [faces, backs], strict=False)
            sheets += [replace(sheet, items=placed + sheet.items) for sheet, placed in sides]
    return sheets


def _placed(drawings: list[Drawing], spots: list[Spot]) -> list[Item]:
    return [Placed(drawing, spot.matrix) for drawing, spot in zip(drawings, spots, strict=False)]


def _marked(cards: int, full: Plan, stock: Stock, *, outlined: bool) -> list[Sheet]:
    """The one or two sides of a sheet for this many cards, with their marks alone."""
    cuts, cuts_behind = ([spot.box for spot in spots[:cards]] for spots in (full.faces, full.backs))
    block = union(spot.box for spot in full.faces + (full.backs if full.fold else [])).grown(stock.bleed)
    marks = corner_marks(cuts, stock.bleed + stock.gap / 2) + (outlines(cuts) if outlined and not stock.bleed else [])
    if full.fold:
        marks += [*edge_marks(cuts + cuts_behind, stock.bleed), fold_line(*full.fold)]
        return [Sheet(full.page, marks, block, "fold on the dashed line, glue, then cut")]
    front = Sheet(full.page, marks + edge_marks(cuts, stock.bleed), block, upright=stock.two_sided)
    if not stock.two_sided:
        return [front]
    if stock.backs in FLIPS:
        front.note = f"print both sides, flip on the {stock.backs.replace('-', ' ')}"
    marks = edge_marks(cuts_behind, stock.bleed)
    return [front, Sheet(full.page, marks, block, "backs", upright=True, offset=stock.back_offset, is_back=True)]


def component_sheets(faces: Sequence[tuple[str, Drawing]], stock: Stock) -> list[Sheet]:
    """A labelled face for each copy. A bleed may run into the margin, so that it never costs a board another tile."""
    sheets, small = [], []
    for name, face in faces:
        if best_grid(stock.paper, (face.width, face.height)).capacity:
            small.append((name, face))
        else:
            sheets += _tiles(name, face, stock)
    gap = 2 * stock.bleed + max(stock.gap, _COMPONENT_GAP)
    for page, boxes in shelves(stock.paper, [(face.width, face.height) for _, face in small], gap):
        items: list[Item] = [Placed(small[index][1], moved(box.x, box.y)) for index, box in boxes]
        cuts = [box for _, box in boxes]
        items += corner_marks(cuts, gap / 2) if stock.bleed else outlines(cuts)
        names = list(dict.fromkeys(small[index][0] for index, _ in boxes))
        sheets.append(Sheet(page, items, union(cuts).grown(stock.bleed), ", ".join(names) if len(names) <= 3 else ""))
    return sheets


def _tiles(name: str, face: Drawing, stock: Stock) -> list[Sheet]:
    page, columns, rows = tiling(stock.paper, (face.width, face.height))
    slot = Grid(page, (face.width / columns, face.height / rows), 1, 1).area
    block, marks = slot.grown(stock.bleed), edge_marks([slot], stock.bleed) + corner_marks([slot], stock.bleed)
    sheets = []
    for row in range(rows):
        for column in range(columns):
            tile = Placed(face, moved(slot.x - column * slot.width, slot.y - row * slot.height))
            note = f"{name}, row {row + 1} of {rows}, column {column + 1} of {columns}"
            sheets.append(Sheet(page, [Group([tile], clip=rectangle(block)), *marks], block, note))
    return sheets


def captioned(sheets: Sequence[Sheet], caption: str) -> list[Drawing]:
    pages = []
    for number, sheet in enumerate(sheets, 1):
        text = " · ".join(filter(None, (caption, sheet.note, f"page {number} of {len(sheets)}")))
        (width, height), items = sheet.page, sheet.items + margin_notes(sheet.page, sheet.block, text)
        if sheet.upright and width > height:
            width, height, items = height, width, [Group(items, turned(270, height, 0))]
        pages.append(Drawing(width, height, [shifted(items, *sheet.offset)] if any(sheet.offset) else items))
    return pages
