"""Choosing what goes in a column."""

from dataclasses import dataclass
from typing import NamedTuple

from publish.rulebook.slabs import Slab

# A gap at the foot of a column passes unnoticed up to this many points.
_SMALL_GAP = 48
_LOOK_AHEAD = 400
_BARE_START = 60  # points: a section's heading and two lines


class Leeway(NamedTuple):
    """How to treat a box that does not fit at the foot of a column."""

    hole: float  # points that may stay empty so that it stays in its place
    splits: bool = True


# The first is usual. The rest are tried on a chapter that it sets badly.
LEEWAYS = (Leeway(2.2 * _SMALL_GAP), Leeway(4.5 * _SMALL_GAP), Leeway(2.2 * _SMALL_GAP, splits=False))


@dataclass
class PageColumn:
    slabs: list[Slab]
    rest: list[Slab]
    strays: bool = False  # a box has been floated out of its section

    @property
    def height(self) -> float:
        return height_of(self.slabs)

    @property
    def is_cut_short(self) -> bool:
        """Whether more is to come, and no break was asked for here."""
        return bool(self.rest) and not (self.slabs and self.slabs[-1].ends)


def height_of(slabs: list[Slab]) -> float:
    return sum(slab.gap + slab.height for slab in slabs) - (slabs[0].gap if slabs else 0)


def tallest(columns: list[PageColumn]) -> float:
    return max(column.height for column in columns)


def _splits_a_box(slabs: list[Slab], at: int) -> bool:
    return 0 < at < len(slabs) and slabs[at].box is not None and slabs[at].box is slabs[at - 1].box


def _take(slabs: list[Slab], height: float, *, split_boxes: bool, heed_keeps: bool = True) -> PageColumn:
    """As many as fit, in order, ending where a break is allowed."""
    head = [slabs[0].resume] if slabs and slabs[0].resume else []
    used = head[0].height if head else -slabs[0].gap if slabs else 0
    count, too_soon = 0, 0.0
    for index, slab in enumerate(slabs, 1):
        if slab.opens_section and count:
            too_soon = used + slab.gap + _BARE_START
        used += slab.gap + slab.height
        if used > height + 0.01:
            break
        if slab.ends:
            count = index
            break
        splits = _splits_a_box(slabs, index)
        if splits and (not split_boxes or (slab.close and used + slab.close.height > height + 0.01)):
            continue
        bare = used < too_soon and index < len(slabs) and not (slabs[index].opens or slabs[index].box)
        if index == len(slabs) or not (heed_keeps and (slab.keep or bare)):
            count = index
    if not count:
        return PageColumn([], slabs)
    close = slabs[count - 1].close if _splits_a_box(slabs, count) else None
    return PageColumn([*head, *slabs[:count], *([close] if close else [])], slabs[count:])


def _float_past(column: PageColumn, height: float, *, past_sections: bool = False) -> PageColumn:
    """Let the text after a box that does not fit come before it."""
    rest = column.rest
    if not column.slabs or column.slabs[-1].ends or not rest or rest[0].box is None or rest[0].pinned:
        return column
    end = next((index for index, slab in enumerate(rest) if slab.box is not rest[0].box), len(rest))
    ahead = enumerate(rest[end : end + _LOOK_AHEAD], end)
    stop = next((index for index, slab in ahead if slab.box or (slab.opens_section and not past_sections)), len(rest))
    while stop > end and rest[stop - 1].keep:
        stop -= 1
    if stop == end or any(slab.ends for slab in rest[:end]):
        return column
    filler = _take(rest[end:stop], height - column.height - rest[end].gap, split_boxes=False)
    # The box must not land in the middle of a rule.
    count = len(filler.slabs)
    while count and (
        rest[end + count - 1].keep
        or (end + count < len(rest) and not (rest[end + count].opens or rest[end + count].box))
    ):
        count -= 1
    passed = rest[end : end + count]
    if passed and passed[-1].ends:  # the box belongs before the break
        return column
    return PageColumn(
        column.slabs + passed, rest[:end] + rest[end + count :], any(slab.opens_section for slab in passed)
    )


def fill(slabs: list[Slab], height: float, *, fresh_page: bool = False, leeway: Leeway = LEEWAYS[0]) -> PageColumn:
    """Keep a box whole and in its place, unless that leaves a hole.

    Then float it within its section, or else split it, or as a last resort float it into the next section.
    """
    whole = _take(slabs, height, split_boxes=False)
    if not whole.is_cut_short or (whole.slabs and height - whole.height <= _SMALL_GAP):
        return whole
    options = [
        _float_past(whole, height),
        _take(slabs, height, split_boxes=leeway.splits),
        _float_past(whole, height, past_sections=True),
    ]
    fullest = max(option.height for option in options)
    best = next((each for each in options if each.slabs and each.height + leeway.hole >= fullest), whole)
    if best.slabs or not fresh_page:
        return best
    forced = _take(slabs, height, split_boxes=True, heed_keeps=False)
    return forced if forced.slabs else PageColumn(slabs[:1], slabs[1:])


def balance(slabs: list[Slab], most: float, count: int, leeway: Leeway = LEEWAYS[0]) -> list[PageColumn] | None:
    """Columns as nearly even as may be, or None if the slabs do not fit in so many of that height."""
    total = height_of(slabs)
    if total > count * (most + 30):
        return None

    def shortest(split_boxes: bool) -> list[PageColumn] | None:
        height = min(most, total / count - 10)
        while True:
            first = _take(slabs, height, split_boxes=split_boxes)
            for columns in ([first], [_float_past(first, height)]):
                while len(columns) < count:
                    columns.append(_take(columns[-1].rest, height, split_boxes=split_boxes))
                if not columns[-1].rest:
                    return columns
            if height >= most:
                return None
            height = min(most, height + 4)

    whole, split = shortest(False), shortest(True)
    if whole and split and leeway.splits and tallest(whole) > tallest(split) + leeway.hole + _SMALL_GAP:
        return split
    return whole or split
