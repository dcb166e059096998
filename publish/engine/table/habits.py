"""How a player who does not think ahead would play a `Table`: play what can be played, then buy the dearest card."""

from collections.abc import Sequence

from publish.engine.chance import Seeded
from publish.engine.pieces import Move, Piece
from publish.engine.table.game import Table
from publish.phrases import meanings as m

SURE = 1_000.0  # a move this well liked needs no thought


def liking(game: Table, moves: Sequence[Move], chance: Seeded) -> list[float]:
    """How well each move is liked. To stop, or to choose no more, is 0. Chance settles between equals."""
    return [_liking(game, move) + chance.generator.random() * 0.9 for move in moves]


def _liking(game: Table, move: Move) -> float:
    script, question = game._script, game._state.question
    piece = next((each for each in move.arguments if isinstance(each, Piece)), None)
    if question:
        if piece is None:
            return float(move.action == "yes")
        return _cost(game, piece) + 1 if question.is_a_gain else -_cost(game, piece)
    steps = script.table.turn
    rule = steps[game._state.step].actions.get(move.action) if steps else None
    if rule is None or piece is None:
        return 0.5 if rule and rule.pay else 0
    if rule.plays:
        # A card that gives back what it takes to play comes first, so that another can follow it.
        parts = (part for reading in script.effects.get(piece.card, ()) for part in m.inside(reading.meaning))
        if not rule.pay:
            return 3 * SURE
        return (2 * SURE if any(type(each) is m.Count and each.counter in rule.pay for each in parts) else 100) + _cost(
            game, piece
        )
    if rule.pay:
        return _cost(game, piece) or -1
    return (
        0.5 if script.table.zones[rule.target].each_player and not script.table.zones[rule.source].each_player else -0.5
    )


def _cost(game: Table, piece: Piece) -> float:
    field = game._script.book.vocabulary.cost
    return float(vars(piece.card).get(field) or 0) if field else 1
