"""Small drawings of known size, set side by side in rows."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from publish.drawing.items import Item, shifted
from publish.rulebook.slabs import Slab

CLEARANCE = 0.8  # below an outline, which the next strip's ground would otherwise cover


class Tile(NamedTuple):
    width: float
    height: float
    items: Sequence[Item]


def in_rows(tiles: Iterable[Tile], width: float, gap: float) -> list[list[Tile]]:
    rows: list[list[Tile]] = []
    for tile in tiles:
        if not rows or sum(each.width + gap for each in rows[-1]) + tile.width > width + 0.01:
            rows.append([])
        rows[-1].append(tile)
    return rows


def side_by_side(tiles: Sequence[Tile], gap: float) -> Tile:
    items, x = [], 0.0
    for tile in tiles:
        items.append(shifted(tile.items, x, 0))
        x += tile.width + gap
    return Tile(x - gap, max(tile.height for tile in tiles), items)


def flowed(tiles: Iterable[Tile], width: float, across: float, down: float) -> list[Slab]:
    rows = (side_by_side(row, across) for row in in_rows(tiles, width, across))
    return [Slab(row.height + CLEARANCE, list(row.items), gap=down - CLEARANCE) for row in rows]
