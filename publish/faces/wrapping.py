"""The room that other parts leave for the lines of a text."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache

from publish.drawing.paths import Box, Matrix, inverse, rectangle
from publish.drawing.solids import Area, Solid, solids
from publish.faces.drawn import Drawn
from publish.text.fitting import Room

_MOST_CELLS = 300  # across the box. They are a point wide, or wider on a board
_FAINTEST = 0.1


def room_beside(others: Sequence[Drawn], to_face: Matrix, width: float, height: float, clearance: float) -> Room:
    """`to_face` puts the text's own box on the face."""
    to_box, cell = inverse(to_face), max(1, width / _MOST_CELLS)
    cells = math.ceil(width / cell)
    near = [other for other in others if other.box.mapped(to_box).grown(clearance).touches(Box(0, 0, width, height))]

    def stretches(top: float, bottom: float) -> list[range]:
        taken = 0
        for row in range(int(top / cell), int(bottom / cell) + 1) if top < height else ():
            for other in near:
                taken |= _taken(other, to_box, row, cell, cells, clearance)
        return [range(*free.span()) for free in re.finditer("0+", f"{taken:0{cells}b}"[::-1])]

    # Lines keep to the side that is wider all the way down, and do not hop from one to the other.
    lane = max(stretches(0, height), key=len, default=range(0))

    def room(top: float, bottom: float) -> tuple[float, float]:
        all_free = stretches(top, bottom)
        in_lane = [free for free in all_free if len(lane) > cells / 4 and lane.start in free]
        free = max(in_lane or all_free, key=len, default=range(0))
        return free.start * cell, min(free.stop * cell, width) - free.start * cell

    return room


@lru_cache(maxsize=64)
def _solids(other: Drawn, to_box: Matrix) -> list[Solid]:
    if other.part.is_text:
        return [Solid((Area(rectangle(other.box), to_box),))]
    return list(solids(other.items, _FAINTEST, 0, to_box))


@lru_cache(maxsize=4096)
def _taken(other: Drawn, to_box: Matrix, row: int, cell: float, cells: int, clearance: float) -> int:
    """A bit for each cell of the row that is too near the part."""

    def between(start: int, end: int, near: list[Solid]) -> int:
        stretch = Box(start * cell, row * cell, (end - start) * cell, cell).grown(clearance)
        if not (near := [solid for solid in near if not solid.misses(stretch)]):
            return 0
        middle = (start + end) // 2
        return 1 << start if middle == start else between(start, middle, near) | between(middle, end, near)

    return between(0, cells, _solids(other, to_box))
