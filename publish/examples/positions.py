"""Asking an engine for its position, and choosing what an example's pictures show of it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeVar

from publish.engine.crashes import crash
from publish.engine.game import Game
from publish.engine.position import Counter, Grid, Pictured, Zone
from publish.engine.state import snapshot, unlogged
from publish.markup.names import fold
from publish.model.cards import Card
from publish.model.design import Design
from publish.model.writer import Writer
from publish.sources.nodes import Scalar
from publish.sources.problems import Fault, Place, Problems, suggestion

T = TypeVar("T")
Moment = Literal["before", "step", "after"]

_MOST_CELLS = 40  # along one side: with more, a cell is too small to see in a column


@dataclass(frozen=True)
class Position:
    moment: Moment
    steps_told: int  # how many sentences come before it
    parts: Sequence[Zone | Grid]
    place: Place


def describe(game: Game | None, design: Design) -> list[Zone | Grid]:
    """The engine's picture of this moment, checked, and copied so that it stays as it is when the game moves on."""
    if game is None:
        raise Fault("no-picture", 'only an engine can picture a position, and this game has none. Use "show" for cards')
    if type(game).picture is Game.picture:
        raise Fault(
            "no-picture", f"the engine cannot picture a position: {type(game).__name__} needs a picture() method"
        )
    before = snapshot(game)
    try:
        with unlogged(game):
            parts = [_Record(design).part(part) for part in _each(game.picture(), (Zone, Grid))]
    except Fault:
        raise
    except Exception as error:
        raise crash(error, design) or Fault("engine-crash", f"the engine's picture() fails: {error}") from None
    if snapshot(game) != before:
        raise Fault("picture-changes-game", "the engine's picture() changes the game, but may only look at it")
    return parts


def _wrong(wanted: str, given: object) -> Fault:
    return Fault("bad-picture", f"the engine's picture() gives {given!r:.60} where {wanted} is needed")


def _each(values: Any, kinds: tuple[type[T], ...]) -> list[T]:
    wanted = " or ".join(kind.__name__ for kind in kinds)
    if isinstance(values, str | set | frozenset) or not isinstance(values, Iterable):
        raise _wrong(f"a list of {wanted}", values)
    listed = list(values)
    for value in listed:
        if not isinstance(value, kinds):
            raise _wrong(f"a {wanted}", value)
    return listed


@dataclass
class _Record:
    design: Design

    def part(self, part: Any) -> Zone | Grid:
        return self.zone(part) if isinstance(part, Zone) else self.grid(part)

    def grid(self, grid: Grid) -> Grid:
        if not isinstance(grid.cells, Mapping):
            raise _wrong("a mapping from (column, row) to Zone", grid.cells)
        for at in grid.cells:
            is_pair = isinstance(at, tuple) and len(at) == 2
            if not (is_pair and all(isinstance(each, int) and 0 <= each < _MOST_CELLS for each in at)):
                raise _wrong(f"a (column, row), each from 0 to {_MOST_CELLS - 1},", at)
        cells = dict(zip(grid.cells, map(self.zone, _each(grid.cells.values(), (Zone,))), strict=True))
        return Grid(str(grid.name), cells, columns=[*map(str, grid.columns)], rows=[*map(str, grid.rows)])

    def zone(self, zone: Zone) -> Zone:
        return Zone(str(zone.name), self.cards(zone.cards), counters=self.counters(zone.counters), icon=self.icon(zone))

    def cards(self, cards: Sequence[Pictured]) -> list[Pictured]:
        recorded = []
        for each in _each(cards, (Pictured,)):
            if not isinstance(each.card, Card) or each.card not in self.design.entry_of:
                raise _wrong("a card, such as piece.card,", each.card)
            if not isinstance(each.owner, int | None):
                raise _wrong("a Seat", each.owner)
            # No damage is no counters, but an empty track is worth seeing.
            counters = [counter for counter in self.counters(each.counters) if counter.value or counter.out_of]
            recorded.append(replace(each, attached=self.cards(each.attached), counters=counters))
        return recorded

    def counters(self, counters: Sequence[Counter]) -> list[Counter]:
        listed = _each(counters, (Counter,))
        for counter in listed:
            if counter.out_of is not None and not (isinstance(counter.out_of, int) and isinstance(counter.value, int)):
                raise _wrong("a track of whole numbers", counter)
        return [replace(each, name=str(each.name), icon=self.icon(each)) for each in listed if each.value is not False]

    def icon(self, marked: Zone | Counter) -> str:
        if marked.icon:
            try:
                self.design.writer.art.icon(marked.icon)
            except Fault as fault:
                raise Fault(fault.code, f"in the engine's picture(), {fault.message}") from None
        return marked.icon


def chosen(positions: list[Position], zones: list[Scalar], problems: Problems) -> list[Position]:
    """The positions with only the zones that the example names, in its order, and none that is empty."""
    names = {fold(part.name): part.name for position in positions for part in position.parts}
    unknown = [zone for zone in zones if fold(zone.text) not in names]
    for zone in unknown:
        hint = suggestion(zone.text, names.values())
        problems.error(zone.place, "unknown-zone", f'the engine pictures no zone "{zone.text}" here{hint}')
    order = list(dict.fromkeys(fold(zone.text) for zone in zones))
    shown = []
    for position in positions:
        parts = (
            [part for key in order for part in position.parts if fold(part.name) == key] if zones else position.parts
        )
        parts = [part for part in parts if (part.cells if isinstance(part, Grid) else part.cards or part.counters)]
        if parts:
            shown.append(replace(position, parts=parts))
        elif not unknown:
            problems.error(position.place, "empty-picture", "this picture would be blank: all of its zones are empty")
    return shown


def as_said(position: Position, writer: Writer) -> Position:
    """The position with its zones and counters named in the edition's language. Cards are named when drawn."""
    translation = writer.translation
    if translation is None:
        return position

    def say(words: str) -> str:
        return translation.say_value(words, position.place)

    def counter(each: Counter) -> Counter:
        return replace(each, name=say(each.name), value=say(each.value) if isinstance(each.value, str) else each.value)

    def card(each: Pictured) -> Pictured:
        return replace(each, attached=[*map(card, each.attached)], counters=[*map(counter, each.counters)])

    def zone(each: Zone) -> Zone:
        return replace(
            each, name=say(each.name), cards=[*map(card, each.cards)], counters=[*map(counter, each.counters)]
        )

    def grid(each: Grid) -> Grid:
        cells = {at: zone(cell) for at, cell in each.cells.items()}
        return Grid(say(each.name), cells, columns=[*map(say, each.columns)], rows=[*map(say, each.rows)])

    return replace(position, parts=[zone(part) if isinstance(part, Zone) else grid(part) for part in position.parts])
