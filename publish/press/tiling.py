"""Where to cut a board that is larger than the paper, so that no cut crosses its words."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from publish.drawing.items import Drawing, Glyphs, Group, Item, Photo, Placed
from publish.drawing.paths import IDENTITY, Box, Matrix, then
from publish.press.geometry import MARGIN, Size, both_ways
from publish.sources.typed import MM

LEAST_TAB = 7 * MM
_NARROWEST = 25 * MM
_CLEARANCE = 1 * MM
# What is worst: a cut through words, then another page, then a cut through an icon. Last, tiles of unlike sizes.
_WORDS, _PAGE, _ICON = 10_000, 1_000, 1


class _Mark(NamedTuple):
    box: Box
    cost: float


class Tiling(NamedTuple):
    """Each row of tiles is cut up in its own way."""

    cost: float
    page: Size
    rows: list[list[Box]]


def tiling(paper: Size, board: Drawing) -> Tiling:
    marks = list(_marks(board.items, IDENTITY))
    return min((_on(page, board, marks) for page in both_ways(paper)), key=lambda each: each.cost)


def _on(page: Size, board: Drawing, marks: list[_Mark]) -> Tiling:
    cost, levels = _cuts(board.height, page[1] - 2 * MARGIN, marks, 1)
    rows = []
    for top, bottom in pairwise(levels):
        in_row = [mark for mark in marks if mark.box.y < bottom and mark.box.bottom > top]
        more, sides = _cuts(board.width, page[0] - 2 * MARGIN, in_row, 0)
        rows.append([Box(left, top, right - left, bottom - top) for left, right in pairwise(sides)])
        cost += more
    return Tiling(cost + _PAGE * sum(map(len, rows)), page, rows)


def _cuts(length: float, room: float, marks: Sequence[_Mark], axis: int) -> tuple[float, list[float]]:
    """What they cross, and where they are, with both ends. Each tile but the last needs room for its tab."""
    if length <= room + 0.01:
        return 0, [0, length]
    fewest = math.ceil((length - LEAST_TAB) / (room - LEAST_TAB))
    share = math.ceil(length / fewest / MM)  # the steps in an equal tile, each of about 1 mm
    steps = share * fewest
    step, changes = length / steps, [0.0] * (steps + 2)
    for box, cost in marks:
        start, end = box[axis] - _CLEARANCE, box[axis] + box[2 + axis] + _CLEARANCE
        changes[min(steps + 1, max(0, math.ceil(start / step)))] += cost
        changes[min(steps + 1, max(0, math.floor(end / step) + 1))] -= cost
    crossed, least = list(accumulate(changes)), int(_NARROWEST / step)
    totals, before = [0.0, *[math.inf] * steps], [0] * (steps + 1)
    for at in range(least, steps + 1):
        first = max(0, at - int((room + 0.01 - (LEAST_TAB if at < steps else 0)) / step))
        best = min(totals[first : at - least + 1])
        uneven = (math.remainder(at, share) / steps) ** 2
        totals[at], before[at] = best + (crossed[at] + _PAGE + uneven if at < steps else 0), totals.index(best, first)
    cuts = [steps]
    while cuts[0]:
        cuts.insert(0, before[cuts[0]])
    return sum(crossed[at] for at in cuts[1:-1]), [at * step for at in cuts]


def _marks(items: Sequence[Item], matrix: Matrix) -> Iterator[_Mark]:
    for item in items:
        if isinstance(item, Glyphs):
            ems = sum(run.width + item.tracking * len(run.glyphs) for run in item.runs)
            yield _Mark(Box(item.x, item.y - 0.8 * item.size, ems * item.size, item.size).mapped(matrix), _WORDS)
        elif isinstance(item, Photo) and item.text:
            yield _Mark(item.box.mapped(matrix), _WORDS)
        elif isinstance(item, Placed) and item.color:
            yield _Mark(item.drawing.reach.mapped(then(item.matrix, matrix)), _ICON)
        elif isinstance(item, Group | Placed):
            yield from _marks(item.items if isinstance(item, Group) else item.drawing.items, then(item.matrix, matrix))
