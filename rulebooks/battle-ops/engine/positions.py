"""Setting out a position for an example or a test."""

from collections.abc import Iterator

from publish.engine import Card, Seat, Zone

from . import bot
from .picture import zones_of
from .pieces import Command, Stage
from .play import Play

FIGHTING_TYPES = ("soldier", "ranked", "armory")


class BattleOps(Play):
    def picture(self) -> Iterator[Zone]:
        return zones_of(self)

    def bot_score(self, seat: Seat) -> float:
        return bot.score(self, seat)

    def warzone(self, seat: Seat, *cards: Card | str) -> list[Command]:
        """Face-down cards, from the first space on, with the players about to choose their flips."""
        side = self.sides[seat]
        fits = len(side.warzone) + len(cards) <= self.rules.warzone
        self.require(fits, "recruit", f"a Warzone holds {self.rules.warzone} cards")
        pieces = self._make(seat, cards, FIGHTING_TYPES, "recruit")
        side.warzone |= dict(enumerate(pieces, len(side.warzone) + 1))
        self.stage = Stage.CHOOSING
        return pieces

    def before_flip(self) -> None:
        """Step back to the window that comes before the choice."""
        self._open_window(Stage.BEFORE_FLIP)
        self._go_on()

    def deck(self, seat: Seat, *cards: Card | str) -> list[Command]:
        pieces = self._make(seat, cards, FIGHTING_TYPES, "set-up")
        self.sides[seat].deck += pieces
        return pieces

    def operations(self, seat: Seat, *cards: Card | str) -> list[Command]:
        pieces = self._make(seat, cards, ("operation",), "set-up")
        self.sides[seat].operations_deck += pieces
        return pieces

    def deployed(self, seat: Seat, card: Card | str) -> Command:
        side, permanent = self.sides[seat], self.card(card).effect == "permanent"
        self.require(permanent or not side.operation, "one-operation", f"{seat} already has a Special Operation")
        [piece] = self._make(seat, (card,), ("operation",), "deploy", active=True)
        (side.permanent if permanent else side.operation).append(piece)
        return piece

    def general(self, seat: Seat, card: Card | str) -> Command:
        [piece] = self._make(seat, (card,), ("general",), "set-up", active=True)
        self.sides[seat].general.append(piece)
        return piece

    def station(self, seat: Seat, card: Card | str) -> Command:
        [piece] = self._make(seat, (card,), ("armory",), "armory", active=True)
        self.sides[seat].stations.append(piece)
        return piece

    def barracks(self, seat: Seat, *cards: Card | str) -> list[Command]:
        pieces = self._make(seat, cards, ("soldier", "ranked"), "armory", active=True)
        self.sides[seat].barracks += pieces
        return pieces

    def stockpile(self, seat: Seat, amount: int) -> None:
        track = range(self.rules.least_resources, self.rules.most_resources + 1, self.rules.resource_step)
        self.require(amount in track, "resources", f"{amount}% is not on the track")
        self.sides[seat].resources = amount

    def turns_played(self, turns: int) -> None:
        self.turn = turns

    def _make(
        self, seat: Seat, cards: tuple[Card | str, ...], types: tuple[str, ...], rule: str, *, active: bool = False
    ) -> list[Command]:
        for card in map(self.card, cards):
            self.require(card.type in types, rule, f"{card} does not belong there")
        return [self.new(Command(self.card(card), seat, active=active)) for card in cards]
