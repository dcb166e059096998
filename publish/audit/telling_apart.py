"""Finding a moment of seeded play at which a changed engine does something else."""

import math
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cached_property, partial

from publish.engine.game import Game
from publish.engine.loader import Engine
from publish.engine.pieces import Move, Seat
from publish.engine.playing import random_moves
from publish.engine.position import Grid, Pictured, Zone
from publish.engine.state import snapshot, take_log
from publish.playing.seeded_games import SEEDS, start_game
from publish.playing.time_limit import Endless, within

Lines = set[tuple[str, int]]  # each a file and a line

_MOST_MOVES = 400  # of each game, since a copy is kept of every position
_MOST_TRIED = 30  # of the moments at which a line runs
_SECONDS = 2


@dataclass(frozen=True)
class Difference:
    seed: int
    move: int  # counted from 1. 0 for the set-up
    what: str
    rules: list[str]
    position: list[str]  # before that move

    @property
    def sentence(self) -> str:
        return f"In seeded game {self.seed}, {f'at move {self.move}' if self.move else 'in the set-up'}, {self.what}"


@dataclass(eq=False)
class _Moment:
    seed: int
    number: int
    before: Game
    seat: Seat
    move: Move
    legal: list[str]
    after: Game
    rules: list[str]

    @cached_property
    def result(self) -> object:
        return snapshot(self.after)


class Moments:
    """Every move of a few seeded games, by the engine's lines that it runs."""

    def __init__(self, engine: Engine, players: int, tracing: Callable[[], AbstractContextManager[Lines]]) -> None:
        self.engine, self.players = engine, players
        self.by_line: dict[tuple[str, int], list[_Moment]] = {}
        self.in_set_up: Lines = set()
        for seed in SEEDS if players else ():
            with tracing() as lines:
                game = start_game(engine, players, seed)
            self.in_set_up |= lines
            before = game.copy()
            for number, (seat, move) in zip(range(1, _MOST_MOVES + 1), random_moves(game, seed), strict=False):
                take_log(game)
                with tracing() as lines:
                    legal = _legal(game, seat)
                    game.apply(move)
                rules = list(dict.fromkeys(each.rule for each in take_log(game)))
                moment = _Moment(seed, number, before, seat, move, legal, game.copy(), rules)
                before = moment.after
                for line in lines:
                    self.by_line.setdefault(line, []).append(moment)

    def difference(self, lines: Lines, changed: Callable[[], AbstractContextManager[None]]) -> Difference | None:
        for seed in SEEDS[:2] if lines & self.in_set_up else ():
            usual = snapshot(start_game(self.engine, self.players, seed))
            with changed():
                if what := _tried(partial(self._in_set_up, seed, usual)):
                    return Difference(seed, 0, what, [], [])
        found = min((self.by_line[line] for line in sorted(lines) if line in self.by_line), key=len, default=[])
        stride = math.ceil(len(found) / _MOST_TRIED) or 1
        for moment in found[::stride]:
            with changed():
                what = _tried(partial(_at, moment))
            if what:
                return Difference(moment.seed, moment.number, what, moment.rules, self._position(moment.before))
        return None

    def _in_set_up(self, seed: int, usual: object) -> str:
        return (
            "" if snapshot(start_game(self.engine, self.players, seed)) == usual else "the table comes out differently"
        )

    def _position(self, game: Game) -> list[str]:
        if not self.engine.lacks("picture"):
            return list(dict.fromkeys(line for part in game.copy().picture() for line in _in_words(part)))
        zones = {} if self.engine.lacks("zones") else game.zones()
        return [f"{name}: {', '.join(map(str, pieces))}" for name, pieces in zones.items() if pieces]


def _legal(game: Game, seat: Seat) -> list[str]:
    return [str(move) for move in game.legal_moves(seat)]


def _tried(attempt: Callable[[], str]) -> str:
    try:
        return within(_SECONDS, attempt)
    except Endless:
        return "the engine then never finishes"
    except (Exception, SystemExit) as error:
        return f"the engine then stops with {type(error).__name__}"


def _at(moment: _Moment) -> str:
    """What the changed engine does differently at this moment, in words. Nothing if it does the same."""
    game = moment.before.copy()
    legal = _legal(game, moment.seat)
    if lost := [move for move in moment.legal if move not in legal]:
        return f"{moment.seat} may then no longer {lost[0]}"
    if gained := [move for move in legal if move not in moment.legal]:
        return f"{moment.seat} may then {gained[0]}"
    game.apply(moment.move)
    return "" if snapshot(game) == moment.result else f"{moment.seat}'s {moment.move} then comes out differently"


def _in_words(part: Zone | Grid) -> Iterator[str]:
    if isinstance(part, Grid):
        for at, zone in part.cells.items():
            yield from (line if zone.name else f"{part.name} {at}{line}" for line in _in_words(zone))
        return
    things = [*map(_card_in_words, part.cards), *(f"{each.name} {each.value}" for each in part.counters if each.value)]
    if things:
        yield f"{part.name}: {', '.join(things)}"


def _card_in_words(card: Pictured) -> str:
    notes = [f"{card.owner}'s"] if card.owner is not None else []
    notes += [word for word, is_so in (("tapped", card.tapped), ("face down", card.face_down)) if is_so]
    notes += [f"{each.name} {each.value}" for each in card.counters if each.value]
    notes += [f"with {each.card}" for each in card.attached]
    return f"{card.card} ({'; '.join(notes)})" if notes else str(card.card)
