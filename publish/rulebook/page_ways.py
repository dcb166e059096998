"""The ways in which one page can be filled, each with its flaws. A page is bands of columns, and wide boxes."""

from collections.abc import Iterator
from typing import NamedTuple

from publish.rulebook import flaws
from publish.rulebook.columns import PageColumn, balanced, fillings, height_of, shrunk, take, tallest
from publish.rulebook.slabs import Slab
from publish.rulebook.theme import Theme

_FEWEST_LINES = 2.9
_MOST_WAITING = 3  # wide boxes, for the next page


class Band(NamedTuple):
    columns: list[list[Slab]]
    top: float
    height: float  # that its columns are stretched towards
    is_centred: bool = False


class Way(NamedTuple):
    bands: tuple[Band, ...]
    rest: list[Slab]
    y: float  # the foot of its longest column
    flaws: float = 0
    level: float = 0  # the foot of its average column


class PageWays:
    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        self.line = theme.em * theme.body.leading

    def of(self, slabs: list[Slab], y: float) -> list[Way]:
        """The ways to fill a page whose text starts at `y`. One with no bands leaves everything for the next page."""
        ways = []
        for way in self._from(Way((), slabs, y, level=y)):
            is_asked_for = any(column[-1].ends for band in way.bands for column in band.columns if column)
            filled = (way.level - self.theme.top) / self.theme.full_height
            is_half_empty = way.rest and filled < flaws.HALF and not is_asked_for
            overleaf = flaws.EXAMPLE_OVERLEAF * _leaves_an_example_alone(way) * (not is_asked_for)
            overleaf += flaws.KEY_OVERLEAF * any(slab.in_a_key for slab in way.rest[:1])
            ways.append(way._replace(flaws=way.flaws + flaws.GRAVE * bool(is_half_empty) + overleaf))
        return ways

    def _from(self, way: Way) -> Iterator[Way]:
        if not way.rest:
            yield way
            return
        if way.y > self.theme.top:
            yield self._ended(way)
        run, after = _first_run(way.rest)
        yield from self._wide(way, run, after) if run[-1].wide else self._narrow(way, run, after)
        yield from self._with_boxes_waiting(way)

    def _ended(self, way: Way) -> Way:
        empty = (self.theme.bottom - way.y) / self.theme.full_height
        return way._replace(flaws=way.flaws + flaws.hole(empty) * self.theme.columns + flaws.GRAVE * (not way.bands))

    def _top(self, way: Way, run: list[Slab]) -> float:
        return way.y + max(run[0].gap, self.theme.em * 1.3) if way.bands else way.y

    def _with(self, way: Way, columns: list[PageColumn], top: float, rest: list[Slab], height: float = 0) -> Way:
        """The way, with these columns as one more band."""
        slabs = [column.slabs for column in columns]
        is_lone = len(columns) > 1 and is_one_box(slabs[0]) and not any(slabs[1:]) and not height
        band = Band(slabs[:1] if is_lone else slabs, top, height or tallest(columns), is_lone)
        flaw = sum(each.flaw + each.split * (flaws.OVERLEAF if each is columns[-1] else 1) for each in columns)
        flaw += flaws.GRAVE * sum(map(self._is_a_stub, slabs))
        if rest and not height:  # a short column above something wide is a hole too
            flaw += sum(flaws.hole((band.height - each.height) / self.theme.full_height) for each in columns) / 2
        level = top + sum(column.height for column in columns) / len(columns)
        return Way((*way.bands, band), rest, top + tallest(columns), way.flaws + flaw, level)

    def _is_a_stub(self, column: list[Slab]) -> bool:
        is_text = bool(column) and not any(slab.box or slab.wide or slab.ends for slab in column)
        return is_text and sum(slab.height for slab in column) < _FEWEST_LINES * self.line

    def _wide(self, way: Way, run: list[Slab], after: list[Slab]) -> Iterator[Way]:
        top = self._top(way, run)
        room = self.theme.bottom - top
        whole = take(run, room, split_boxes=False)
        fitted = whole if not whole.rest else shrunk(run, 0, room)
        if fitted and not fitted.rest:
            yield from self._from(self._with(way, [fitted], top, after))
        for column in fillings(run, room, self.line, is_whole_height=top == self.theme.top) if whole.rest else ():
            if column.slabs:
                more = self._with(way, [column], top, column.rest + after)
                yield from [self._ended(more)] if column.rest else self._from(more)

    def _narrow(self, way: Way, run: list[Slab], after: list[Slab], waiting: list[Slab] | None = None) -> Iterator[Way]:
        """`waiting` goes to the top of the next page, before whatever is left of the run."""
        top = self._top(way, run)
        room = self.theme.bottom - top
        level = [self._with(way, each, top, (waiting or []) + after) for each in self._balanced(run, room)]
        if level:
            best = min(level, key=lambda each: each.flaws + 1.5 * each.y / self.theme.full_height)
            yield from [self._ended(best)] if waiting else self._from(best)
        if level and not any(map(self._is_a_stub, best.bands[-1].columns)) and not (after or waiting):
            return
        for columns in self._filled(run, room, self.theme.columns, is_whole_height=top == self.theme.top):
            if columns[0].slabs and (columns[-1].rest or not level):
                full = self._with(way, columns, top, (waiting or []) + columns[-1].rest + after, room)
                if not (columns[-1].rest or waiting):
                    yield from self._from(self._with(way, columns, top, after))
                    continue
                holes = [(room - each.height) / self.theme.full_height for each in columns if each.is_cut_short]
                turns_over = any(slab.ends for slab in columns[-1].slabs[-1:])
                yield full._replace(flaws=full.flaws + sum(map(flaws.hole, holes)) + flaws.BREAK_OVERLEAF * turns_over)

    def _balanced(self, run: list[Slab], room: float) -> Iterator[list[PageColumn]]:
        """The run shared evenly among all the columns, or among fewer if there are not lines enough to go round."""
        count = self.theme.columns
        if len(run) > count * room or height_of(run) > count * (room + 30):
            return
        for used in range(count, 0, -1):
            found = [balanced(run, room, used, split_boxes=False)]
            if used > 1:
                found.append(balanced(run, room, used, split_boxes=True))
            yield from (each + [PageColumn([], [])] * (count - used) for each in found if each)
            if not any(self._is_a_stub(column.slabs) for each in found[:1] if each for column in each):
                return

    def _filled(
        self, slabs: list[Slab], room: float, count: int, *, is_whole_height: bool
    ) -> Iterator[list[PageColumn]]:
        for column in fillings(slabs, room, self.line, is_whole_height=is_whole_height):
            if count == 1:
                yield [column]
            else:
                later = self._filled(column.rest, room, count - 1, is_whole_height=is_whole_height)
                yield from ([column, *others] for others in later)

    def _with_boxes_waiting(self, way: Way) -> Iterator[Way]:
        """The text on both sides of a wide box that does not fit fills this page as one, and the box heads the next."""
        text, rest = _first_run(way.rest)
        if text[-1].wide:
            text, rest = [], way.rest
        room, waiting, flaw = self.theme.bottom - way.y, list[Slab](), 0.0
        for _ in range(_MOST_WAITING):
            if not rest or height_of(text) > room * self.theme.columns:
                return
            wide, rest = _first_run(rest)
            fits = not waiting and height_of(text) / self.theme.columns + height_of(wide) + 6 * self.line < room
            is_fixed = any(slab.pinned or slab.ends or (slab.wide and not slab.box) for slab in wide)
            if fits or is_fixed or not rest or (way.y == self.theme.top and not text):
                return
            more, rest = _first_run(rest)
            heading = [slab for slab in wide if not slab.box]
            if more[-1].wide or more[0].in_example or (heading and more[0].opens_section):
                return
            text, waiting = text + heading + more, waiting + [slab for slab in wide if slab.box]
            flaw += flaws.STRAY if any(slab.opens_section for slab in more[: int(room / self.line)]) else flaws.MOVED
            for each in self._narrow(way._replace(flaws=way.flaws + flaw + flaws.MOVED), text, rest, waiting):
                # What follows the box on the next page must not be an example that it parts from its rule.
                if not any(slab.in_example for slab in each.rest[len(waiting) : len(waiting) + 1]):
                    yield each


def _leaves_an_example_alone(way: Way) -> bool:
    """Whether the next page would start with an example, and this one end with its rule."""
    last = [column[-1] for band in way.bands for column in band.columns if column][-1:]
    return any(slab.in_example and not slab.resume for slab in way.rest[:1]) and any(slab.box is None for slab in last)


def is_one_box(slabs: list[Slab]) -> bool:
    return bool(slabs) and slabs[0].box is not None and slabs[0].box is slabs[-1].box


def _first_run(slabs: list[Slab]) -> tuple[list[Slab], list[Slab]]:
    """A stretch of columns, or else one wide box with any heading that leads into it; and all that follows."""
    start = next((index for index, slab in enumerate(slabs) if slab.wide), len(slabs))
    if start == len(slabs):
        return slabs, []
    lead = start
    while lead and slabs[lead - 1].keep and not slabs[lead - 1].ends:
        lead -= 1
    if lead:
        return slabs[:lead], slabs[lead:]
    end = start + 1
    while end < len(slabs) and slabs[end].wide and (slabs[end].box is slabs[end - 1].box or slabs[end - 1].keep):
        end += 1
    return slabs[:end], slabs[end:]
