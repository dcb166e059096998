"""Pieces of one shape, as close together as they will go. Pure geometry, in points."""

import math
from functools import lru_cache

from publish.drawing.outlines import Outline, breadth
from publish.drawing.paths import Box
from publish.press.geometry import Size, how_many


@lru_cache(maxsize=64)
def nested(room: Size, size: Size, outline: Outline, apart: float) -> list[Box]:
    """In plain rows, unless staggered rows or columns hold more. In reading order, from (0, 0)."""
    across = size[0] + apart
    plain = _rows(room, size, apart, size[1] + apart, 0)
    rows = _rows(room, size, apart, _pitch(outline, across / 2, apart, size[1]), across / 2)
    on_its_side = tuple((y, x) for x, y in outline)
    down = size[1] + apart
    turned = _rows(room[::-1], size[::-1], apart, _pitch(on_its_side, down / 2, apart, size[0]), down / 2)
    columns = sorted((Box(box.y, box.x, *size) for box in turned), key=lambda box: (box.y, box.x))
    return max(plain, rows, columns, key=len)


def _pitch(outline: Outline, stagger: float, apart: float, height: float) -> float:
    """How far below a piece the next row must be, for some straight band of paper to pass between them."""

    def least(aside: float) -> float:
        angles = map(math.radians, range(1, 180))
        return min((breadth(outline, at) + apart - aside * math.cos(at)) / math.sin(at) for at in angles)

    return max(least(stagger), least(-stagger), (height + apart) / 2)


def _rows(room: Size, size: Size, apart: float, pitch: float, stagger: float) -> list[Box]:
    boxes = []
    for row in range(how_many(size[1], pitch - size[1], room[1])):
        start = stagger * (row % 2)
        columns = range(how_many(size[0], apart, room[0] - start))
        boxes += [Box(start + column * (size[0] + apart), row * pitch, *size) for column in columns]
    return boxes
