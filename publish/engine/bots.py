"""Players for any engine. A bot is given its legal moves and games that it could be in, never the real one."""

import math
from collections.abc import Callable, Sequence

from publish.engine.chance import Seeded
from publish.engine.copying import Checkpoint, Memo
from publish.engine.game import Game
from publish.engine.pieces import Move, Piece, Refusal, Seat
from publish.model.cards import Card

# One throw of the dice would make a gamble look like a sure thing.
_THROWS = 3
_WIN = 1e12


class Guess:
    """A game that is true to all that a player can see. The hidden cards are dealt afresh, and the dice are its own."""

    def __init__(self, real: Game, seat: Seat, chance: Seeded) -> None:
        memo: Memo = {}
        self._game = game = real._duplicate(memo)
        self._seat = seat
        known = {piece: (piece.card, piece._number) for piece in game._pieces.values()}
        game.conceal(seat)
        alike: dict[tuple[Seat, str], list[Piece]] = {}
        for piece in (piece for zone in game.zones().values() for piece in zone if piece.hidden):
            alike.setdefault((piece.owner, piece._back), []).append(piece)
        for hidden in alike.values():
            cards: list[Card] = sorted((known[piece][0] for piece in hidden), key=lambda card: card.id)
            chance.shuffle(cards)
            for piece, card in zip(hidden, cards, strict=True):
                piece.card, piece._number = card, known[piece][1]
        self._seed = chance.roll(1 << 30)
        self._checkpoint = Checkpoint(memo)

    def worth(self, move: Move) -> float:
        """The engine's score after the move. Every move meets the same dice, so that luck favours none."""
        scores = []
        for throw in range(_THROWS):
            dice = self._game._chance = _Watched(self._seed + throw)
            scores.append(self._score_after(move))
            self._checkpoint.rewind()
            if not dice.thrown:
                break
        return math.fsum(scores) / len(scores)

    def _score_after(self, move: Move) -> float:
        game = self._game
        try:
            game.apply(move)
        except Refusal:  # because of a card that was guessed wrong
            return -_WIN / 2
        if game.outcome is None or game.outcome.winner is None:
            return float(game.bot_score(self._seat))
        return _WIN if game.outcome.winner == self._seat else -_WIN


class _Watched(Seeded):
    thrown = False

    def roll(self, sides: int) -> int:
        self.thrown = True
        return super().roll(sides)


Bot = Callable[[Sequence[Move], Callable[[], Guess], Seeded], Move]


def random(moves: Sequence[Move], guess: Callable[[], Guess], chance: Seeded) -> Move:
    # The action first, so that one with many targets does not crowd out the rest.
    chosen = chance.pick(list(dict.fromkeys(move.action for move in moves)))
    return chance.pick([move for move in moves if move.action == chosen])


def greedy(moves: Sequence[Move], guess: Callable[[], Guess], chance: Seeded) -> Move:
    if len(moves) == 1:
        return moves[0]
    scores = list(map(guess().worth, moves))
    best = max(scores)
    return chance.pick([move for move, score in zip(moves, scores, strict=True) if score == best])


BOTS: dict[str, Bot] = {"random": random, "greedy": greedy}
