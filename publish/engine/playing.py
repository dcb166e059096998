"""Playing whole games with bots."""

from collections.abc import Iterator, Sequence

from publish.engine import bots
from publish.engine.chance import Seeded
from publish.engine.game import Game
from publish.engine.guessing import View
from publish.engine.pieces import Move, Seat
from publish.engine.promises import Broken

MOST_MOVES = 20_000


class Unending(Broken):
    pass


def bot_moves(game: Game, seed: int, players: Sequence[bots.Bot]) -> Iterator[tuple[Seat, Move]]:
    """The move of whoever is to act, until the game ends. The caller applies each."""
    chance = Seeded(-seed - 1_000_003)  # apart from the game's own dice
    for _ in range(MOST_MOVES):
        if game.outcome is not None:
            return
        waiting = game.to_act()
        if not waiting:
            raise Broken("to_act", "the game is not over, but nobody is to act")
        seat = chance.pick(waiting)
        moves = game.legal_moves(seat)
        if not moves:
            raise Broken("candidates", f"{seat} is to act, but has no legal move")
        yield seat, players[seat](moves, View(game, seat, chance), chance)
    if game.outcome is None:
        raise Unending("to_act", f"the game has not ended after {MOST_MOVES:,} moves")


def random_moves(game: Game, seed: int) -> Iterator[tuple[Seat, Move]]:
    return bot_moves(game, seed, [bots.random] * len(game.seats))
