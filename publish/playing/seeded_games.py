"""A few seeded games, told so that two readings of the sources can be compared."""

from collections import deque
from collections.abc import Iterator
from enum import Enum
from fractions import Fraction
from itertools import islice

from publish.engine.contents import attributes
from publish.engine.game import Game
from publish.engine.loader import Engine
from publish.engine.pieces import Refusal
from publish.engine.playing import random_moves
from publish.engine.state import take_log
from publish.expressions.values import Fixed
from publish.model.cards import Card

SEEDS = range(1, 9)
_MOST_MOVES = 2_000
_MOVES_BETWEEN_SNAPSHOTS = 200


def start_game(engine: Engine, players: int, seed: int) -> Game:
    decks = list(engine.design.playable_decks.values())
    return engine.start([decks[(seed + seat) % len(decks)] for seat in range(players)], seed)


def players_for(engine: Engine) -> int:
    """How many play a seeded game: two, or else the fewest that it takes. 0 if the engine only runs examples."""
    if engine.lacks("start", "to_act", "candidates"):
        return 0
    for players in sorted(range(1, len(engine.game_class.player_names) + 1), key=lambda players: players != 2):
        try:
            start_game(engine, players, SEEDS[0])
        except Refusal:
            continue
        return players
    return 2  # no number will do, and the caller reports the refusal


def seeded_game(engine: Engine, players: int, seed: int) -> Iterator[object]:
    """Each move with the rules that it cited, and now and then the whole position.

    What the engine says of an event is left out, since it may quote a constant that it does not obey.
    """
    game = start_game(engine, players, seed)
    for number, (seat, move) in enumerate(islice(random_moves(game, seed), _MOST_MOVES)):
        if number % _MOVES_BETWEEN_SNAPSHOTS == 0:
            yield _position(game, {})
        game.apply(move)
        yield int(seat), move.action, [citation.rule for citation in take_log(game)]
    yield _position(game, {})


def _position(value: object, seen: dict[int, int]) -> object:
    """A game's state with no objects in it, since the cards and the engine's classes are new in each reading."""
    if isinstance(value, Card | Enum):
        return str(value)
    if value is None or isinstance(value, str | int | float | Fraction):
        return value
    if isinstance(value, Fixed) or callable(value):
        return None  # to keep hold of the constants is not to obey them
    if isinstance(value, set | frozenset):
        return sorted(repr(_position(item, dict(seen))) for item in value)
    if isinstance(value, list | tuple | deque | dict):
        return [_position(item, seen) for item in (value.items() if isinstance(value, dict) else value)]
    if id(value) in seen:
        return "as before", seen[id(value)]
    seen[id(value)] = len(seen)
    return [_position(item, seen) for _, item in attributes(value) or ()]
