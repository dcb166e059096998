"""The ways in which a column can be filled."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from publish.rulebook import flaws
from publish.rulebook.slabs import Slab, smaller

# A gap at the foot of a column passes unnoticed up to this many points.
_SMALL_GAP = 30
_LOOK_AHEAD = 400
_FEW_LEFT = 12  # slabs
_BARE_START = 60  # points: a section's heading and two lines
_LEAST_SCALE = 0.6  # of a picture that is made to fit


@dataclass
class PageColumn:
    slabs: list[Slab]
    rest: list[Slab]
    flaw: float = 0  # of how it was filled, apart from any hole or split box

    @property
    def height(self) -> float:
        return height_of(self.slabs)

    @property
    def is_cut_short(self) -> bool:
        """Whether more is to come, and no break was asked for here."""
        return bool(self.rest) and not (self.slabs and self.slabs[-1].ends)

    @property
    def split(self) -> float:
        """The flaw of ending part way through a box."""
        box = self.rest[0].box if self.rest else None
        if box is None or not any(slab.box is box for slab in self.slabs[-2:]):
            return 0
        return flaws.SPLIT_EXAMPLE if self.rest[0].close else flaws.SPLIT_TABLE


def height_of(slabs: list[Slab]) -> float:
    return sum(slab.gap + slab.height for slab in slabs) - (slabs[0].gap if slabs else 0)


def tallest(columns: list[PageColumn]) -> float:
    return max(column.height for column in columns)


def _splits_a_box(slabs: list[Slab], at: int) -> bool:
    return 0 < at < len(slabs) and slabs[at].box is not None and slabs[at].box is slabs[at - 1].box


def take(slabs: list[Slab], height: float, *, split_boxes: bool, heed_keeps: bool = True) -> PageColumn:
    """A column of as many slabs as fit, in order, ending where a break is allowed."""
    if not slabs:
        return PageColumn([], slabs)
    head = [slabs[0].resume] if slabs[0].resume else []
    used = head[0].height if head else -slabs[0].gap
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
    filler = take(rest[end:stop], height - column.height - rest[end].gap, split_boxes=False)
    # The box must not land in the middle of a rule, nor between a rule and its example.
    count = len(filler.slabs)
    while count and (rest[end + count - 1].keep or not _may_come_before(rest[end + count : end + count + 1])):
        count -= 1
    passed = rest[end : end + count]
    if not passed or passed[-1].ends:  # the box belongs before the break
        return column
    flaw = flaws.STRAY if any(slab.opens_section for slab in passed) else flaws.MOVED
    return PageColumn(column.slabs + passed, rest[:end] + rest[end + count :], flaw)


def _may_come_before(following: list[Slab]) -> bool:
    return all((slab.opens or slab.box) and not slab.in_example for slab in following)


def shrunk(slabs: list[Slab], start: int, height: float, least: float = _LEAST_SCALE) -> PageColumn | None:
    """A column with the next picture after `start` made small enough to fit, or None if that cannot be done."""
    end = next((n for n in range(start, len(slabs)) if not (slabs[n].keep or _splits_a_box(slabs, n + 1))), start)
    picture = next((slab for slab in slabs[start : end + 1] if slab.shrinks), None)
    if picture is None:
        return None
    head = slabs[0].resume.height + slabs[0].gap if slabs[0].resume else 0
    scale = 1 - (height_of(slabs[: end + 1]) + head - height) / picture.height
    if not least <= scale < 1:
        return None
    column = take([smaller(slab, scale) if slab is picture else slab for slab in slabs], height, split_boxes=False)
    return replace(column, flaw=flaws.SMALLER * (1 - scale))


def fillings(slabs: list[Slab], height: float, line: float, *, is_whole_height: bool) -> list[PageColumn]:
    """The ways of filling a column that are worth a look. With a page's whole height, something is always taken."""
    found = {
        (len(way.slabs), len(way.rest), way.flaw): way for way in _fillings(slabs, height, line) if way and way.slabs
    }
    if found or not slabs or not is_whole_height:
        return list(found.values()) or [PageColumn([], slabs)]
    forced = shrunk(slabs, 0, height, 0.1) or take(slabs, height, split_boxes=True, heed_keeps=False)
    return [forced if forced.slabs else PageColumn(slabs[:1], slabs[1:])]


def _fillings(slabs: list[Slab], height: float, line: float) -> Iterator[PageColumn | None]:
    whole = take(slabs, height, split_boxes=False)
    yield whole
    if not whole.is_cut_short:
        return
    # Ending early gives the next column more lines, if it would have too few, or some of an example's rule.
    if len(whole.rest) < _FEW_LEFT or any(slab.box for slab in whole.rest[:_FEW_LEFT]):
        yield take(slabs, min(height, whole.height) - 1.9 * line, split_boxes=False)
    if whole.slabs and height - whole.height <= _SMALL_GAP:
        return
    yield _float_past(whole, height)
    yield _float_past(whole, height, past_sections=True)
    split = take(slabs, height, split_boxes=True)
    yield split
    yield shrunk(slabs, len(slabs) - len(whole.rest), height)
    if split.height < height * 0.6:
        loose = take(slabs, height, split_boxes=True, heed_keeps=False)
        last = slabs[len(slabs) - len(loose.rest) - 1]
        yield None if last.held or last.heads else replace(loose, flaw=flaws.BROKEN_KEEP)


def balanced(slabs: list[Slab], most: float, count: int, *, split_boxes: bool) -> list[PageColumn] | None:
    """Columns as nearly even as may be, or None if the slabs do not fit in so many of that height."""
    height = most if count == 1 else min(most, height_of(slabs) / count - 10)
    while True:
        first = take(slabs, height, split_boxes=split_boxes)
        for columns in ([first], [_float_past(first, height)]):
            while len(columns) < count:
                columns.append(take(columns[-1].rest, height, split_boxes=split_boxes))
            if not columns[-1].rest:
                return columns
        if height >= most:
            return None
        height = min(most, height + 4)
