"""Playing whole games at random, and telling them move by move."""

from collections.abc import Iterator

from publish.engine.chance import Seeded
from publish.engine.game import Game
from publish.engine.pieces import Move, Seat
from publish.engine.state import take_log
from publish.markup.names import Names

MOST_MOVES = 50_000


def random_moves(game: Game, seed: int) -> Iterator[tuple[Seat, Move]]:
    """A random legal move for whoever is to act, until the game ends. The caller applies each."""
    chance = Seeded(-seed - 1_000_003)  # apart from the game's own dice
    for _ in range(MOST_MOVES):
        if game.outcome is not None:
            return
        seat = chance.pick(game.to_act())
        moves = game.legal_moves(seat)
        if not moves:
            raise RuntimeError(f"{seat} is to act, but has no legal move")
        # The action first, so that one with many targets does not crowd out the rest.
        chosen = chance.pick(list(dict.fromkeys(move.action for move in moves)))
        yield seat, chance.pick([move for move in moves if move.action == chosen])
    raise RuntimeError(f"the game has not ended after {MOST_MOVES:,} moves")


def playthrough(game: Game, seed: int, names: Names) -> Iterator[str]:
    """One random game, a line for each event, with the number of the rule behind it."""

    def events() -> Iterator[str]:
        return (f"{names.rule(rule).number:>8}  {event}" for rule, event in take_log(game) if event)

    yield from events()
    for _, move in random_moves(game, seed):
        game.apply(move)
        yield from events()
