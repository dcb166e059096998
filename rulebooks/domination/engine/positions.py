"""The helpers that set up a position, for an example or the start of a game."""

from collections.abc import Iterable

from publish.engine import Card, Seat

from .state import COMBATANTS, Step, TableCard
from .tabletop import Tabletop


class Positions(Tabletop):
    def agree_base_points(self, points: int) -> None:
        least = self.rules.min_base_points
        self.require(points >= least, "base-points", f"a Base starts with at least {least} points")
        self.require(not any(army.base for army in self.armies), "base-points", "the Bases are already on the table")
        self.starting_points = points
        self.cite("base-points")

    def agree_first_player(self, seat: Seat) -> None:
        self.require(not any(army.base for army in self.armies), "first-player", "the game has already begun")
        self.agreed_first = seat
        self.cite("first-player", f"{seat} is to go first, by agreement")

    def _bring(self, seat: Seat, card: Card | str) -> TableCard:
        card = self.card(card)
        copies = sum(piece.card is card and piece.owner == seat for zone in self.zones().values() for piece in zone)
        most, rule = (self.rules.unique_copies, "uniques") if card.unique else (self.rules.max_copies, "copies")
        self.require(copies < most, rule, f"{seat} cannot have another {card}")
        return self.new(TableCard(card, seat))

    def _require_different(self, locations: list[Card]) -> None:
        self.require(len(set(locations)) == len(locations), "battlefield", "two Locations have the same name")

    def in_hand(self, seat: Seat, card: Card | str) -> TableCard:
        piece = self._bring(seat, card)
        self.armies[seat].hand.append(piece)
        return piece

    def in_deck(self, seat: Seat, card: Card | str) -> TableCard:
        """Goes under the cards that are already there."""
        piece = self._bring(seat, card)
        self.armies[seat].deck.append(piece)
        return piece

    def in_play(self, seat: Seat, card: Card | str, damage: int = 0) -> TableCard:
        """A combatant or a Resource."""
        card, army = self.card(card), self.armies[seat]
        self.require(card.type in (*COMBATANTS, "resource"), "deploy", f"{card} is not a combatant or a Resource")
        self.require(0 <= damage < (card.health or 1), "defeat", f"{card} cannot stand with {damage} damage")
        piece = self._bring(seat, card)
        piece.damage = damage
        (army.resources if card.type == "resource" else army.combatants).append(piece)
        return piece

    def attached_to(self, host: TableCard, card: Card | str) -> TableCard:
        """A leader or a piece of Equipment."""
        card = self.card(card)
        self._require_fit(card, host.owner, host)
        piece = self._bring(host.owner, card)
        self._attach(piece, host)
        return piece

    def location(self, seat: Seat, card: Card | str) -> TableCard:
        card = self.card(card)
        self.require(card.type == "location", "battlefield", f"{card} is not a Location")
        self._require_different([card, *(piece.card for army in self.armies for piece in army.locations)])
        piece = self.new(TableCard(card, seat))
        self.armies[seat].locations.append(piece)
        return piece

    def locations(self, seat: Seat, cards: Iterable[Card]) -> list[TableCard]:
        """Every Location among these cards, which may be whole decks."""
        return [self.location(seat, card) for card in cards if card.type == "location"]

    def base(self, seat: Seat, card: Card | str, points: int | None = None) -> TableCard:
        card, army = self.card(card), self.armies[seat]
        points = self.starting_points if points is None else points
        self.require(card.type == "base" and army.base is None, "deck-base", f"{card} cannot be {seat}'s Base")
        self.require(0 < points <= self.starting_points, "base-points", f"a Base cannot have {points} points")
        army.base, army.base_points = self.new(TableCard(card, seat)), points
        return army.base

    def stock(self, seat: Seat, manpower: int = 0, mana: int = 0, material: int = 0) -> dict[str, int]:
        """Returns the stock itself, so that an example can watch it change."""
        self.armies[seat].stock.update(manpower=manpower, mana=mana, material=material)
        return self.armies[seat].stock

    def combat_phase(self, seat: Seat, turn: int = 1) -> None:
        """Skip to this player's Combat phase."""
        self.active, self.turn = seat, turn
        self._wait_for(Step.COMBAT, seat)
