"""Faces to pages: cards in grids, and components packed or tiled."""

from collections.abc import Sequence
from dataclasses import dataclass

from publish.drawing.items import Drawing, Group, Item, Placed, Shape
from publish.drawing.paths import Box, moved, rectangle, union
from publish.press.geometry import Grid, Size, best_grid, shelves, tiling
from publish.press.marks import cut_marks, margin_notes
from publish.sources.typed import MM

_COMPONENT_GAP = 3 * MM


@dataclass
class Sheet:
    page: Size
    items: list[Item]
    block: Box
    note: str = ""


def card_sheets(faces: Sequence[Drawing], paper: Size) -> list[Sheet]:
    """A face for each copy. Each size of card gets sheets of its own."""
    by_size: dict[Size, list[Drawing]] = {}
    for face in faces:
        by_size.setdefault((face.width, face.height), []).append(face)
    sheets = []
    for size, alike in by_size.items():
        grid = best_grid(paper, size)
        for start in range(0, len(alike), grid.capacity):
            batch = alike[start : start + grid.capacity]
            slots = [grid.slot(index) for index in range(len(batch))]
            placed = [Placed(face, moved(slot.x, slot.y)) for face, slot in zip(batch, slots, strict=True)]
            sheets.append(Sheet(grid.page, [*placed, *cut_marks(slots)], grid.area))
    return sheets


def component_sheets(faces: Sequence[tuple[str, Drawing]], paper: Size) -> list[Sheet]:
    """A labelled face for each copy."""
    sheets, small = [], []
    for name, face in faces:
        if best_grid(paper, (face.width, face.height)).capacity:
            small.append((name, face))
        else:
            sheets += _tiles(name, face, paper)
    for page, boxes in shelves(paper, [(face.width, face.height) for _, face in small], _COMPONENT_GAP):
        items: list[Item] = [Placed(small[index][1], moved(box.x, box.y)) for index, box in boxes]
        items.append(Shape(" ".join(rectangle(box) for _, box in boxes), stroke="#a8a8a8", line=0.3))
        names = list(dict.fromkeys(small[index][0] for index, _ in boxes))
        sheets.append(Sheet(page, items, union(box for _, box in boxes), ", ".join(names) if len(names) <= 3 else ""))
    return sheets


def _tiles(name: str, face: Drawing, paper: Size) -> list[Sheet]:
    page, columns, rows = tiling(paper, (face.width, face.height))
    slot = Grid(page, (face.width / columns, face.height / rows), 1, 1).area
    sheets = []
    for row in range(rows):
        for column in range(columns):
            tile = Placed(face, moved(slot.x - column * slot.width, slot.y - row * slot.height))
            note = f"{name}, row {row + 1} of {rows}, column {column + 1} of {columns}"
            sheets.append(Sheet(page, [Group([tile], clip=rectangle(slot)), *cut_marks([slot])], slot, note))
    return sheets


def captioned(sheets: Sequence[Sheet], caption: str, color: str | None = None) -> list[Drawing]:
    pages = []
    for number, sheet in enumerate(sheets, 1):
        text = " · ".join(filter(None, (caption, sheet.note, f"page {number} of {len(sheets)}")))
        pages.append(Drawing(*sheet.page, sheet.items + margin_notes(sheet.page, sheet.block, text, color)))
    return pages
