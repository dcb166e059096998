"""Where to cut a board that is larger than the paper, so that no cut crosses its words."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from publish.drawing.items import Drawing, Glyphs, Group, Item, Photo, Placed
from publish.drawing.outlines import stretch_between
from publish.drawing.paths import IDENTITY, Box, Matrix, moved, then
from publish.press.geometry import MARGIN, SLACK, Size, both_ways
from publish.sources.typed import MM

_LEAST_TAB = 7 * MM
_NARROWEST = 25 * MM
_CLEARANCE, _HAIR = 1 * MM, 0.1 * MM
# The costs of a cut through a word, a cut between words, another page and a cut through an icon.
# Tiles of unequal size cost less than any of these.
_WORD, _LINE, _PAGE, _ICON = 100_000, 10_000, 1_000, 1


class _Mark(NamedTuple):
    box: Box
    cost: float
    word: str = ""


class Tiling(NamedTuple):
    """A board's tiles, by rows. Each row is cut up in its own way."""

    cost: float
    page: Size
    rows: list[list[Box]]
    cut_words: list[str]


@lru_cache(maxsize=8)
def tiling(paper: Size, board: Drawing) -> Tiling:
    marks = list(_marks(board.items, IDENTITY))
    return min((_on(page, board, marks) for page in both_ways(paper)), key=lambda each: each.cost)


def _on(page: Size, board: Drawing, marks: list[_Mark]) -> Tiling:
    cost, levels = _cuts(board.height, page[1] - 2 * MARGIN, marks, 1)
    rows = []
    for top, bottom in pairwise(levels):
        # No page is spent on the bare corners round a shape.
        start, end = stretch_between(board.outline, top, bottom) if board.outline else (0, board.width)
        in_row = [
            mark._replace(box=mark.box.mapped(moved(-start, 0)))
            for mark in marks
            if mark.box.y < bottom and mark.box.bottom > top
        ]
        more, sides = _cuts(end - start, page[0] - 2 * MARGIN, in_row, 0)
        rows.append([Box(start + left, top, right - left, bottom - top) for left, right in pairwise(sides)])
        cost += more
    tiles = [tile for row in rows for tile in row]
    cut = [word for box, _, word in marks if word and sum(map(box.grown(-_HAIR).touches, tiles)) > 1]
    return Tiling(cost + _PAGE * len(tiles), page, rows, cut)


def _cuts(length: float, room: float, marks: Sequence[_Mark], axis: int) -> tuple[float, list[float]]:
    """The cheapest cuts along one axis: the cost of what they cross, and their places, with both ends.

    Each tile but the last needs room for its tab.
    """
    if length <= room + SLACK:
        return 0, [0, length]
    fewest = math.ceil((length - _LEAST_TAB) / (room - _LEAST_TAB))
    share = math.ceil(length / fewest / MM)  # the steps in an equal tile, each of about 1 mm
    steps = share * fewest
    step = length / steps
    changes = [0.0] * (steps + 2)  # in the cost of a cut, from one step to the next
    for box, cost, word in marks:
        clearance = 0 if word else _CLEARANCE
        start, end = box[axis] - clearance, box[axis] + box[2 + axis] + clearance
        changes[min(steps + 1, max(0, math.ceil(start / step)))] += cost
        changes[min(steps + 1, max(0, math.floor(end / step) + 1))] -= cost
    crossed, least = list(accumulate(changes)), int(_NARROWEST / step)
    # For a cut at each step: the least cost so far, and the cut before it that gives that cost.
    totals, before = [0.0, *[math.inf] * steps], [0] * (steps + 1)
    for at in range(least, steps + 1):
        first = max(0, at - int((room + SLACK - (_LEAST_TAB if at < steps else 0)) / step))
        best = min(totals[first : at - least + 1])
        uneven = (math.remainder(at, share) / steps) ** 2
        before[at] = totals.index(best, first)
        totals[at] = best + (crossed[at] + _PAGE + uneven if at < steps else 0)
    cuts = [steps]
    while cuts[0]:
        cuts.insert(0, before[cuts[0]])
    return sum(crossed[at] for at in cuts[1:-1]), [at * step for at in cuts]


def _marks(items: Sequence[Item], matrix: Matrix) -> Iterator[_Mark]:
    for item in items:
        if isinstance(item, Glyphs):
            yield from (mark._replace(box=mark.box.mapped(matrix)) for mark in _line_and_words(item))
        elif isinstance(item, Photo) and item.text:
            yield _Mark(item.box.mapped(matrix), _LINE)
        elif isinstance(item, Placed) and item.color:
            yield _Mark(item.drawing.reach.mapped(then(item.matrix, matrix)), _ICON)
        elif isinstance(item, Group | Placed):
            yield from _marks(item.items if isinstance(item, Group) else item.drawing.items, then(item.matrix, matrix))


def _line_and_words(line: Glyphs) -> Iterator[_Mark]:
    def box(start: float, end: float) -> Box:
        return Box(start, line.y - 0.8 * line.size, end - start, line.size)

    letters, x = [], line.x
    for run in line.runs:
        texts = dict(run.meanings)
        for number, _, advance in run.glyphs:
            start, x = x, x + (advance / 1000 + line.tracking) * line.size
            letters.append((texts.get(number, ""), start, x))
    yield _Mark(box(line.x, x), _LINE)
    for is_space, some in groupby(letters, lambda letter: letter[0].isspace()):
        if not is_space:
            word, starts, ends = zip(*some, strict=True)
            yield _Mark(box(starts[0], ends[-1]), _WORD, "".join(word))
