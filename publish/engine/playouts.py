"""A bot that needs no score: it plays each likely move out to the end, in games that it could be in."""

import math
import statistics
from collections.abc import Sequence

from publish.engine.chance import Seeded
from publish.engine.game import Game
from publish.engine.guessing import View
from publish.engine.pieces import Move, Refusal, Seat
from publish.engine.table import habits, turns
from publish.engine.table.game import Table

# Thought is counted in imagined moves and not in seconds, so that a seed gives the same game on any machine.
_MOVES_FOR_A_CHOICE = 600
_LONGEST_PLAYOUT = 400
_FEWEST_ROUNDS, _MOST_ROUNDS = 2, 12
_MOST_CANDIDATES = 3
_WIN = 10  # in points of lead
_CONFIDENCE = 1.5  # standard errors by which a move must beat the habit


def playout(moves: Sequence[Move], view: View, chance: Seeded) -> Move:
    if len(moves) == 1:
        return moves[0]
    # Habits go only by the moves' own cards, and by what this player is being asked.
    game, seat = view.real, view.seat
    has_habits = isinstance(game, Table) and bool(game._script.table.turn)
    liking = _liking(game, moves, chance)
    ranked = [moves[index] for index in sorted(range(len(moves)), key=lambda index: -liking[index])]
    if max(liking) >= habits.SURE:
        return ranked[0]
    candidates = ranked[:_MOST_CANDIDATES] if has_habits else ranked
    results: list[list[float]] = [[] for _ in candidates]
    spent = 0
    while len(results[0]) < _MOST_ROUNDS and (spent < _MOVES_FOR_A_CHOICE or len(results[0]) < _FEWEST_ROUNDS):
        # Every candidate meets the same deal and the same dice, so that luck favours none.
        world, seed = view(), chance.roll(1 << 30)
        for move, found in zip(candidates, results, strict=True):
            with world.imagined(move, Seeded(seed)) as imagined:
                worth, length = _play_out(imagined, move, seat, Seeded(seed + 1))
            found.append(worth)
            spent += length
    leads = [_lead(found, results[0], _CONFIDENCE if has_habits else 0) for found in results]
    return candidates[leads.index(max(leads))]


def _lead(results: list[float], habit: list[float], confidence: float) -> float:
    gains = [result - usual for result, usual in zip(results, habit, strict=True)]
    return statistics.fmean(gains) - confidence * statistics.stdev(gains) / math.sqrt(len(gains))


def _liking(game: Game, moves: Sequence[Move], chance: Seeded) -> list[float]:
    if isinstance(game, Table) and game._script.table.turn:
        return habits.liking(game, moves, chance)
    return [chance.generator.random() for _ in moves]


def _play_out(game: Game, first: Move, seat: Seat, chance: Seeded) -> tuple[float, int]:
    """How well the player stands at the end, and how many moves that took."""
    if isinstance(game, Table):
        game._state.is_imagined = True
    try:
        game.apply(first)
    except Refusal:  # because of a card that was guessed wrong
        return -_WIN, 1
    length = 1
    while game.outcome is None and length < _LONGEST_PLAYOUT and (waiting := game.to_act()):
        moves = list(game.candidates(chance.pick(waiting)))
        liking = _liking(game, moves, chance)
        if not any(_made(game, moves[index]) for index in sorted(range(len(moves)), key=lambda index: -liking[index])):
            break
        length += 1
    return _standing(game, seat), length


def _made(game: Game, move: Move) -> bool:
    try:
        game.apply(move)
    except Refusal:
        return False
    return True


def _standing(game: Game, seat: Seat) -> float:
    outcome = game.outcome
    won = 0.0 if outcome is None or outcome.draw else _WIN / len(outcome.winners) if seat in outcome.winners else -_WIN
    if not isinstance(game, Table):
        return won
    points = [(turns.standing(game, each) or [0])[0] for each in game.seats_from(seat)]
    return won + points[0] - max(points[1:], default=0)
