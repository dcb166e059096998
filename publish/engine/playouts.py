"""A bot that needs no score: it plays on from each likely move, in games that it could be in."""

import math
import statistics
from collections.abc import Sequence
from typing import NamedTuple

from publish.engine.chance import Seeded
from publish.engine.game import Game
from publish.engine.guessing import View
from publish.engine.pieces import Move, Refusal, Seat
from publish.engine.table import habits, turns, zones
from publish.engine.table.game import Table


class _Effort(NamedTuple):
    """How hard to think. It counts imagined moves and not seconds, so that a seed plays alike on any machine."""

    longest: int  # the moves in one playout
    moves: int  # in all the playouts for one choice
    candidates: int  # how many of the legal moves are tried
    confidence: float  # the standard errors by which a move must beat the habit


_TABLE = _Effort(longest=200, moves=240, candidates=3, confidence=1.0)
_ANY_GAME = _Effort(longest=400, moves=1_000, candidates=12, confidence=0)
_FEWEST_ROUNDS, _MOST_ROUNDS = 2, 8
_ROUNDS_AHEAD = 2  # at a table. To play further would cost more than the noise that it adds is worth
_WIN = 10  # in points of lead


def playout(moves: Sequence[Move], view: View, chance: Seeded) -> Move:
    if len(moves) == 1:
        return moves[0]
    # Habits go only by the moves' own cards, and by what this player is being asked.
    liking = _liking(view.real, moves, chance)
    effort = _TABLE if _has_habits(view.real) else _ANY_GAME
    candidates = _best_first(moves, liking)[: effort.candidates]
    if max(liking) >= habits.SURE:
        return candidates[0]
    results: list[list[float]] = [[] for _ in candidates]
    spent = 0
    for rounds in range(1, _MOST_ROUNDS + 1):
        # Every candidate meets the same deal and the same dice, so that luck favours none.
        world, seed = view(), chance.roll(1 << 30)
        for move, found in zip(candidates, results, strict=True):
            with world.imagined(move, Seeded(seed)) as game:
                length = _play_out(game, move, Seeded(seed + 1), effort.longest)
                found.append(_standing(game, view.seat) if length else -_WIN)
            spent += length
        is_in_doubt = not effort.confidence or any(sum(found) > sum(results[0]) for found in results)
        if not is_in_doubt or (spent >= effort.moves and rounds >= _FEWEST_ROUNDS):
            break
    if rounds < _FEWEST_ROUNDS:
        return candidates[0]
    leads = [_lead(found, results[0], effort.confidence) for found in results]
    return candidates[leads.index(max(leads))]


def _has_habits(game: Game) -> bool:
    return isinstance(game, Table) and bool(game._script.table.turn)


def _best_first(moves: Sequence[Move], liking: list[float]) -> list[Move]:
    return [moves[index] for index in sorted(range(len(moves)), key=liking.__getitem__, reverse=True)]


def _lead(results: list[float], habit: list[float], confidence: float) -> float:
    """How far a move's results beat the habit's, less a margin for noise."""
    gains = [result - usual for result, usual in zip(results, habit, strict=True)]
    return statistics.fmean(gains) - confidence * statistics.stdev(gains) / math.sqrt(len(gains))


def _liking(game: Game, moves: Sequence[Move], chance: Seeded) -> list[float]:
    if isinstance(game, Table) and _has_habits(game):
        return habits.liking(game, moves, chance)
    return [chance.generator.random() for _ in moves]


def _play_out(game: Game, first: Move, chance: Seeded, longest: int) -> int:
    """Play on from a move, and give how many were made: 0 if it is refused because a card was guessed wrong."""
    if isinstance(game, Table):
        game._state.is_imagined = True
    turn = _turn(game)
    if not _made(game, first):
        return 0
    length, last_turn = 1, turn + _ROUNDS_AHEAD * len(game.seats)
    while game.outcome is None and length < longest and _turn(game) < last_turn and (waiting := game.to_act()):
        moves = list(game.candidates(chance.pick(waiting)))
        if not any(_made(game, move) for move in _best_first(moves, _liking(game, moves, chance))):
            break
        length += 1
    return length


def _turn(game: Game) -> int:
    return game._state.turns if isinstance(game, Table) else 0


def _made(game: Game, move: Move) -> bool:
    try:
        game.apply(move)
    except Refusal:
        return False
    return True


def _standing(game: Game, seat: Seat) -> float:
    outcome = game.outcome
    won = 0.0
    if outcome and not outcome.draw:
        won = _WIN / len(outcome.winners) if seat in outcome.winners else -_WIN
    if not isinstance(game, Table):
        return won
    points = [(turns.standing(game, each) or [0])[0] for each in game.seats_from(seat)]
    # While the game goes on, a good card is taken to be worth as many points as it costs.
    bought = 0 if outcome else sum(habits.worth(game, piece) for piece in zones.owned_by(game, seat))
    return won + points[0] - max(points[1:], default=0) + bought
