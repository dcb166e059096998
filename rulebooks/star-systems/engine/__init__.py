"""Star Systems: the rules of each phase, what the cards say, and the helpers that set up a position."""

from collections.abc import Iterator

from publish.engine import Move, Seat, Zone

from . import bot, choices, picture
from .phrases import Phrases
from .positions import Positions


class StarSystems(Phrases, Positions):
    def candidates(self, seat: Seat) -> Iterator[Move]:
        return choices.moves(self, seat)

    def bot_score(self, seat: Seat) -> float:
        return bot.score(self, seat)

    def picture(self) -> Iterator[Zone]:
        return picture.zones_of(self)
