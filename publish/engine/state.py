"""Looking at a game from outside: its state, its pieces and its log."""

import pickle
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import Enum
from fractions import Fraction
from typing import Any

from publish.engine.chance import Scripted, Seeded
from publish.engine.contents import attributes, is_machinery
from publish.engine.game import Citation, Game
from publish.engine.pieces import Move, Piece, Seat
from publish.expressions.values import Fixed
from publish.model.cards import Card

_SIMPLE = (str, int, float, type(None), Fraction, Fixed, Enum, set, frozenset)


def snapshot(game: Game) -> object:
    """Plain data that is equal for two moments only if nothing in the game differs."""
    seen: dict[int, int] = {}

    def freeze(value: Any) -> object:
        if isinstance(value, _SIMPLE):
            return frozenset(value) if isinstance(value, set) else value
        if isinstance(value, list | tuple | deque):
            return [freeze(item) for item in value]
        if isinstance(value, dict):
            if {*map(type, value), *map(type, value.values())} <= {str, int}:  # a board's tables can be large
                return tuple(value), tuple(value.values())
            return [(freeze(key), freeze(item)) for key, item in value.items()]
        if isinstance(value, Seeded):
            return value.generator.getstate()
        if isinstance(value, Move):
            return value.action, freeze(value.arguments)
        if id(value) in seen:
            return "object", seen[id(value)]
        seen[id(value)] = len(seen)
        if (found := attributes(value)) is not None:
            return [(name, freeze(item)) for name, item in found]
        return _sealed(value)

    return freeze(game)


def _sealed(value: object) -> object:
    """What stands in a snapshot for an object that cannot be seen into: its pickle, as for an array, or itself."""
    kind: type = type(value)
    if not is_machinery(kind):
        with suppress(Exception):
            return pickle.dumps(value)
    return value


def take_log(game: Game) -> list[Citation]:
    """What the engine has cited since this was last asked."""
    log, game._log = game._log, []
    return log


@contextmanager
def unlogged(game: Game) -> Iterator[None]:
    """Forget whatever the engine cites inside the block."""
    log = take_log(game)
    try:
        yield
    finally:
        game._log = log


def cards_played(game: Game) -> list[tuple[Seat, Card]]:
    return game._played


def pieces(game: Game) -> list[Piece]:
    return list(game._pieces.values())


def script_of(game: Game) -> Scripted:
    """The scripted dice and draws of a game that an example has set up."""
    if not isinstance(game._chance, Scripted):
        raise TypeError("this game's dice are seeded")
    return game._chance
