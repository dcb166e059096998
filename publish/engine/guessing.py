"""Games that a player could be in, for a bot to try its moves on."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from publish.engine.chance import Seeded
from publish.engine.copying import Checkpoint, Memo
from publish.engine.game import Game
from publish.engine.pieces import Move, Piece, Refusal, Seat
from publish.engine.promises import Broken

# One throw of the dice would make a gamble look like a sure thing.
_THROWS = 3
_WIN = 1e12


class Guess:
    """A game that is true to all that a player can see. The hidden cards are dealt afresh, and the dice are its own."""

    def __init__(self, real: Game, seat: Seat, chance: Seeded) -> None:
        memo: Memo = {id(real._chance): real._chance}  # not worth copying, since it is replaced
        self._game = game = real._duplicate(memo)
        game._chance = Seeded(0)
        self._seat = seat
        known = {id(piece): (piece.card, piece._number) for piece in game._pieces.values()}
        game.conceal(seat)
        alike: dict[tuple[Seat, str], list[Piece]] = {}
        for piece in (piece for zone in game.zones().values() for piece in zone if piece.hidden):
            alike.setdefault((piece.owner, piece._back), []).append(piece)
        for hidden in alike.values():
            # Sorted, so that the order in which they really lie has no say in the deal.
            cards = sorted((known[id(piece)] for piece in hidden), key=lambda each: (each[0].id, each[1]))
            chance.shuffle(cards)
            for piece, (card, _) in zip(hidden, cards, strict=True):
                piece.card, piece._number = card, known[id(piece)][1]
        self._seed = chance.roll(1 << 30)
        self._checkpoint = Checkpoint(memo)

    @contextmanager
    def imagined(self, move: Move, dice: Seeded) -> Iterator[Game]:
        """The game, to try a move on. It is put back afterwards."""
        game = self._game if self._checkpoint.complete else self._game.copy()
        game._chance = dice
        try:
            yield game
        except Exception as error:
            error.add_note(f"while {self._seat}'s bot was trying {move}")
            raise
        self._checkpoint.rewind()

    def worth(self, move: Move) -> float:
        """The engine's score after the move. Every move meets the same dice, so that luck favours none."""
        scores = []
        for throw in range(_THROWS):
            dice = _Watched(self._seed + throw)
            with self.imagined(move, dice) as game:
                scores.append(self._score_after(game, move))
            if not dice.thrown:
                break
        return math.fsum(scores) / len(scores)

    def _score_after(self, game: Game, move: Move) -> float:
        try:
            game.apply(move)
        except Refusal:  # because of a card that was guessed wrong
            return -_WIN / 2
        if game.outcome is not None and not game.outcome.draw:
            winners = game.outcome.winners
            return _WIN / len(winners) if self._seat in winners else -_WIN  # better to win alone than to share
        score: Any = game.bot_score(self._seat)
        if not hasattr(score, "__float__") or math.isnan(score):
            raise Broken("bot_score", f"bot_score() should give a number, not {score!r}")
        return min(max(float(score), -_WIN), _WIN)


class _Watched(Seeded):
    """Dice that note whether they were thrown."""

    thrown = False

    def roll(self, sides: int) -> int:
        self.thrown = True
        return super().roll(sides)


class View(NamedTuple):
    """What a bot is given in place of the real game. Calling it gives a new guess at that game."""

    real: Game
    seat: Seat
    chance: Seeded

    def __call__(self) -> Guess:
        return Guess(self.real, self.seat, self.chance)
