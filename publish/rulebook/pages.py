"""Flowing slabs down the pages."""

import copy
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple

from publish.drawing.items import Anchor, Drawing, Group, Item, Link, Placed, shifted
from publish.drawing.paths import moved, rectangle
from publish.markup.spans import Wording
from publish.rulebook import flaws
from publish.rulebook.columns import height_of
from publish.rulebook.page_ways import Band, PageWays, Way, is_one_box
from publish.rulebook.slabs import Slab
from publish.rulebook.theme import Theme
from publish.sources.problems import Fault

_LEAST_ROOM = 8.6  # ems
_KEPT = 12  # how many ways of setting the pages so far are carried on, shared among the columns
_MOST_STRETCH = 0.7
Banner = Callable[[bool], Drawing]  # for a left-hand page, or a right-hand one


@dataclass
class Page:
    items: list[Item] = field(default_factory=list)
    chapter: Wording | None = None  # None for a page with no running head or foot
    has_banner: bool = False  # at its top
    is_padding: bool = False
    indexed: list[Item] = field(default_factory=list)  # those of its items that belong to chapters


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
        self.chapter = Wording()
        self.is_indexed = False
        self.flaws = 0.0  # in the latest chapter
        self.page_worth = flaws.PAGE

    @property
    def cost(self) -> float:
        # Where pages are dear, room that the next chapter can use counts too.
        spare = self.room / self.theme.page[1] / 2 if self.page_worth > flaws.PAGE else 0
        return self.flaws + self.page_worth * (len(self.pages) - spare)

    @property
    def room(self) -> float:
        return self.theme.bottom - self.y

    @property
    def barely_used(self) -> bool:
        return self.y < self.theme.page[1] * flaws.SCANT

    def trial(self) -> "Pages":
        """A copy to try a chapter on."""
        twin = copy.copy(self)
        last = (replace(page, items=list(page.items), indexed=list(page.indexed)) for page in self.pages[-1:])
        twin.pages = [*self.pages[:-1], *last]
        return twin

    @property
    def left(self) -> float:
        return self.theme.left(is_left=self.theme.is_left(len(self.pages)))

    def turn(self) -> None:
        self.pages.append(Page(chapter=self.chapter))
        self.y = self.theme.top

    def end_page(self) -> None:
        self.y = self.theme.bottom

    def add_cover(self, cover: list[Item]) -> None:
        self.pages.append(Page(cover))
        self.end_page()

    def add_blanks(self, count: int) -> None:
        self.pages += [Page(is_padding=True) for _ in range(count)]
        self.end_page()

    def add_at_the_foot(self, slab: Slab) -> None:
        """Adds a page that is blank but for this slab at its foot."""
        if slab.height > self.theme.full_height:
            raise Fault("overflow", 'the credits are too long for a page of their own. Put them later in the "order"')
        self.add_cover([])
        self.pages[-1].items.append(shifted(slab.items, self.left, self.theme.bottom - slab.height))

    def with_chapter(self, title: Wording, banner: Banner, anchor: str, slabs: list[Slab]) -> "Pages":
        """These pages and the chapter, below the one before or on a new page, whichever is better."""
        theme, trials = self.theme, []
        below = self.room - theme.banner_height - sum(self._round_a_banner)
        share = self.room / theme.page[1]
        may_fit = theme.run_on < 1 and height_of(slabs) < below * theme.columns
        may_run_on = share >= theme.run_on and below >= _LEAST_ROOM * theme.em and theme.run_on < 1
        # A chapter of about a page, such as a quick reference, is not split to save a little paper.
        short = height_of(slabs) < (theme.bottom - theme.banner_height) * theme.columns
        for runs_on in (True, False) if may_fit or may_run_on else (False,):
            trial = self.trial()
            trial.chapter = title
            trial.flaws = flaws.early_end(share) if may_run_on and not runs_on else 0
            trial._open(banner, anchor, runs_on=runs_on)
            first_page = len(trial.pages)
            parts = _between_page_breaks(slabs)
            for index, part in enumerate(parts):
                if index:
                    trial.turn()
                trial._flow(part, ends_chapter=len(parts) == 1)
            if runs_on and len(trial.pages) > first_page:
                trial.flaws += flaws.SHORT_CHAPTER_SPLIT if short and len(parts) == 1 else 0
            if slabs and slabs[-1].ends == "page":
                trial.end_page()
            if may_run_on or not runs_on or len(trial.pages) == first_page:
                trials.append(trial)
            if trials and not trial.flaws:
                break
        return min(trials, key=lambda trial: trial.cost)

    @property
    def _round_a_banner(self) -> tuple[float, float]:
        """The space above one that is part way down a page, and the space below any."""
        theme = self.theme
        return min(2.6 * theme.em, theme.banner_height / 4.6), min(2.17 * theme.em, theme.banner_height / 5.5)

    def _open(self, banner: Banner, anchor: str, *, runs_on: bool) -> None:
        above, below = self._round_a_banner
        top = self.y + above if runs_on else 0
        if not runs_on:
            self.turn()
            self.pages[-1].has_banner = True
        page, drawing = self.pages[-1], banner(self.theme.is_left(len(self.pages)))
        placed: Item = Placed(drawing, moved(0, top))
        if bleed := drawing.bleed:  # which it does only at the page's edges
            reach = drawing.reach._replace(y=top or -bleed, height=drawing.height + (0 if top else bleed))
            placed = Group([placed], clip=rectangle(reach))
        page.chapter = self.chapter
        page.items += [placed, Anchor(anchor, (0, top))]
        self.y = max(top + drawing.height + below, self.theme.top + 0.01)

    def _flow(self, slabs: list[Slab], *, ends_chapter: bool) -> None:
        ways = _best_ways(self.theme, slabs, self.y, ends_chapter=ends_chapter)
        self.flaws += ways.flaws
        for index, way in enumerate(ways.pages):
            if index:
                self.turn()
            for band in way.bands:
                self._place_band(band)
            self.y = way.y

    def _place_band(self, band: Band) -> None:
        theme = self.theme
        left = self.left + ((theme.full_width - theme.column) / 2 if band.is_centred else 0)
        for index, column in enumerate(band.columns):
            self.y = band.top
            self._place(column, left + index * (theme.column + theme.column_gap), band.height - height_of(column))

    def _place(self, slabs: list[Slab], x: float, spare: float) -> None:
        """Puts a column on the page, with slightly wider gaps if that lets it end level with its neighbour."""
        if slabs and height_of(slabs) > self.room + 0.1:
            raise Fault("overflow", "a picture in one of this chapter's examples is taller than a page")
        gaps = sum(slab.gap for slab in slabs[1:])
        stretch = spare / gaps if 0 < spare <= gaps * _MOST_STRETCH else 0
        y = self.y
        for index, slab in enumerate(slabs):
            y += slab.gap * (1 + stretch) if index else 0
            placed = shifted(slab.items, x, y)
            self.pages[-1].items.append(placed)
            if self.is_indexed:
                self.pages[-1].indexed.append(placed)
            y += slab.height


def _between_page_breaks(slabs: list[Slab]) -> list[list[Slab]]:
    cuts = [index for index, slab in enumerate(slabs[:-1], 1) if slab.ends == "page"]
    return [slabs[start:end] for start, end in pairwise([0, *cuts, len(slabs)])]


class _Run(NamedTuple):
    """Some pages, one after another."""

    pages: tuple[Way, ...]
    flaws: float


def _best_ways(theme: Theme, slabs: list[Slab], y: float, *, ends_chapter: bool) -> _Run:
    """The pages with the fewest flaws. A few ways are tried at once, since a good page may make the next one bad."""
    ways, capacity = PageWays(theme), theme.full_height * theme.columns
    going, finished = [(_Run((), 0), slabs)], list[_Run]()

    def cost(run: _Run) -> float:
        return run.flaws + flaws.PAGE * len(run.pages)

    while going:
        found: dict[tuple[int, int], _Run] = {}
        for run, rest in going:
            for way in ways.of(rest, theme.top if run.pages else y):
                longer = _Run((*run.pages, way), run.flaws + way.flaws)
                if not way.rest:
                    finished.append(longer._replace(flaws=longer.flaws + _ending(theme, longer) * ends_chapter))
                elif (key := (len(way.rest), id(way.rest[0]))) not in found or longer.flaws < found[key].flaws:
                    found[key] = longer
        least = min(map(cost, finished), default=math.inf)
        hopeful = [run for run in found.values() if cost(run) + flaws.PAGE < least]
        # Only the start of what is left differs from one to another.
        shortest = min((len(run.pages[-1].rest) for run in hopeful), default=0)
        hopeful.sort(key=lambda run: run.flaws + height_of(run.pages[-1].rest[: -shortest or None]) / capacity)
        going = [(run, run.pages[-1].rest) for run in hopeful[: _KEPT // theme.columns]]
    return min(finished, key=cost)


def _ending(theme: Theme, run: _Run) -> float:
    if len(run.pages) == 1:
        return 0
    slabs = [slab for band in run.pages[-1].bands for column in band.columns for slab in column]
    return flaws.spill(run.pages[-1].y / theme.page[1]) + flaws.LONE_BOX * is_one_box(slabs)
