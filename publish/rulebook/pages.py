"""Flowing slabs down the pages."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from publish.drawing.items import Anchor, Drawing, Group, Item, Link, Placed, shifted
from publish.drawing.paths import moved
from publish.rulebook.columns import Column, balance, fill, height_of
from publish.rulebook.slabs import Slab
from publish.rulebook.theme import Theme
from publish.sources.problems import Fault
from publish.sources.typed import MM

_BELOW_BANNER = 7.5 * MM
_ABOVE_BANNER = 9 * MM
_LEAST_ROOM = 22 * MM
_MOST_STRETCH = 0.7


@dataclass
class Page:
    items: list[Item] = field(default_factory=list)
    chapter: str = ""


def marks_in(items: Sequence[Item]) -> Iterator[Anchor | Link]:
    for item in items:
        if isinstance(item, Group):
            yield from marks_in(item.items)
        elif isinstance(item, Anchor | Link):
            yield item


class Pages:
    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        self.pages: list[Page] = []
        self.y = theme.bottom
        self.chapter = ""

    @property
    def room(self) -> float:
        return self.theme.bottom - self.y

    @property
    def fresh(self) -> bool:
        return self.y == self.theme.margin

    def turn(self) -> None:
        self.pages.append(Page(chapter=self.chapter))
        self.y = self.theme.margin

    def add_cover(self, cover: Drawing) -> None:
        self.pages.append(Page([Placed(cover, moved(0, 0))]))

    def add_chapter(self, title: str, banner: Drawing, anchor: str, slabs: list[Slab]) -> None:
        theme = self.theme
        self.chapter = title
        below = self.room - _ABOVE_BANNER - banner.height - _BELOW_BANNER
        top = self.y + _ABOVE_BANNER
        run_on = self.room >= theme.run_on * theme.page[1] or (
            theme.run_on < 1 and below > 0 and self._fits(slabs, below)
        )
        if not run_on or not fill(slabs, below).slabs:
            self.turn()
            top = 0
        self.pages[-1].chapter = title
        self.pages[-1].items += [Placed(banner, moved(0, top)), Anchor(anchor, (0, top))]
        self.y = top + banner.height + _BELOW_BANNER
        self._flow(slabs)

    def _fits(self, slabs: list[Slab], room: float) -> bool:
        return not any(slab.wide for slab in slabs) and balance(slabs, room) is not None

    def _flow(self, slabs: list[Slab]) -> None:
        runs = _runs(slabs)
        first = True
        while runs:
            run = runs.pop(0)
            if not (first or self.fresh):
                self.y += max(run[0].gap, self.theme.em * 1.2)
            first = False
            rest = self._wide(run, runs) if run[-1].wide else self._narrow(run)
            if rest:
                runs.insert(0, rest)
                self.turn()

    def _narrow(self, slabs: list[Slab]) -> list[Slab]:
        """Set what fits on this page, and return the rest."""
        room = self.room
        if columns := balance(slabs, room):
            tallest = max(column.height for column in columns)
            self._place_columns(columns, tallest)
            self.y += tallest
            return []
        if room < _LEAST_ROOM:
            return slabs
        left = fill(slabs, room, fresh_page=self.fresh)
        right = fill(left.rest, room, fresh_page=self.fresh)
        self._place_columns((left, right), room)
        self.y += max(left.height, right.height) if not right.rest else room
        return right.rest

    def _wide(self, slabs: list[Slab], later: list[list[Slab]]) -> list[Slab]:
        """One that does not fit waits for the next page, and the text after it fills this one."""
        fits_a_page = height_of(slabs) <= self.theme.bottom - self.theme.margin
        if height_of(slabs) > self.room and fits_a_page and later and not later[0][-1].wide and slabs[0].wide:
            self.y += self.theme.em * 0.2
            later[0] = self._narrow(later[0])
            if not later[0]:
                del later[0]
            return slabs
        column = fill(slabs, self.room, fresh_page=self.fresh)
        self._place(column.slabs, self.theme.margin, 0)
        self.y += column.height
        return column.rest

    def _place_columns(self, columns: Sequence[Column], height: float) -> None:
        for index, column in enumerate(columns):
            x = self.theme.margin + index * (self.theme.column + self.theme.column_gap)
            self._place(column.slabs, x, height - column.height)

    def _place(self, slabs: list[Slab], x: float, spare: float) -> None:
        """Widen the gaps a little, if that lets the column end level with its neighbour."""
        if height_of(slabs) > self.room + 0.1:
            raise Fault("overflow", "a table row or an example's step in this chapter is taller than a page")
        gaps = sum(slab.gap for slab in slabs[1:])
        stretch = spare / gaps if 0 < spare <= gaps * _MOST_STRETCH else 0
        y = self.y
        for index, slab in enumerate(slabs):
            y += slab.gap * (1 + stretch) if index else 0
            self.pages[-1].items.append(shifted(slab.items, x, y))
            y += slab.height


def _runs(slabs: list[Slab]) -> list[list[Slab]]:
    """Stretches of two-column text, and each wide box with any heading that leads into it."""
    runs: list[list[Slab]] = []
    for slab in slabs:
        last = runs[-1][-1] if runs else None
        if last is not None and slab.wide == last.wide and (not slab.wide or slab.box is last.box):
            runs[-1].append(slab)
            continue
        lead: list[Slab] = []
        while slab.wide and runs and runs[-1] and runs[-1][-1].keep:
            lead.insert(0, runs[-1].pop())
        runs.append([*lead, slab])
    return [run for run in runs if run]
