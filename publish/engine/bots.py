"""Players for any engine. A bot is given its legal moves and games that it could be in, never the real one."""

from collections.abc import Callable, Sequence

from publish.engine.chance import Seeded
from publish.engine.guessing import View
from publish.engine.pieces import Move
from publish.engine.playouts import playout

Bot = Callable[[Sequence[Move], View, Seeded], Move]


def random(moves: Sequence[Move], guess: View, chance: Seeded) -> Move:
    # The action first, so that one with many targets does not crowd out the rest.
    chosen = chance.pick(list(dict.fromkeys(move.action for move in moves)))
    return chance.pick([move for move in moves if move.action == chosen])


def greedy(moves: Sequence[Move], guess: View, chance: Seeded) -> Move:
    if len(moves) == 1:
        return moves[0]
    scores = list(map(guess().worth, moves))
    best = max(scores)
    return chance.pick([move for move, score in zip(moves, scores, strict=True) if score == best])


BOTS: dict[str, Bot] = {"random": random, "greedy": greedy, "playout": playout}
