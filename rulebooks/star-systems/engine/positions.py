"""The helpers that set up a position for an example or a test."""

from publish.engine import Card, Seat

from .pieces import Asset, Step
from .turns import Turns


class Positions(Turns):
    def planet(self, seat: Seat, card: Card | str, damage: int = 0) -> Asset:
        planet = Asset(self.card(card), seat, damage=damage)
        orbit = planet.card.orbit
        alike = sum(each.card.orbit == orbit for each in self.planets[seat])
        self.require(alike < self.rules.planets[orbit], "system", f"{seat}'s system has no room for {planet}")
        self._apply_boosts(planet)
        self.require(planet.defense >= 0, "neutralised", f"{planet} cannot have {damage} damage")
        self.planets[seat].append(self.new(planet))
        return planet

    def ship(self, seat: Seat, card: Card | str, damage: int = 0) -> Asset:
        ship = self._from_deck(seat, card)
        self._require_room(ship, None)
        self.require(damage < ship.hull, "destroyed", f"{ship} cannot have {damage} damage")
        ship.damage = damage
        self._put_in_play(self.new(ship), None)
        return ship

    def attached(self, host: Asset, card: Card | str) -> Asset:
        fitting = self._from_deck(host.owner, card)
        self._require_room(fitting, host)
        self._put_in_play(self.new(fitting), host)
        return fitting

    def in_hand(self, seat: Seat, card: Card | str) -> Asset:
        self.hands[seat].append(self.new(self._from_deck(seat, card)))
        return self.hands[seat][-1]

    def in_deck(self, seat: Seat, *cards: Card | str) -> list[Asset]:
        """Adds the cards to the bottom of the deck, and returns the deck."""
        for card in cards:
            self.decks[seat].append(self.new(self._from_deck(seat, card)))
        return self.decks[seat]

    def _from_deck(self, seat: Seat, card: Card | str) -> Asset:
        piece = Asset(self.card(card), seat)
        self.require(piece.card.type != "planet", "system", "planets start in play, and stay there")
        copies = sum(each.card is piece.card and each.owner == seat for zone in self.zones().values() for each in zone)
        self.require(copies < self.rules.max_copies, "copies", f"{seat} cannot have another {piece}")
        return piece

    def engaged(self, target: Asset, *ships: Asset) -> None:
        """A battle left over from an earlier turn, around a planet or a Capital ship."""
        engagement = self._engagement_at(target)
        for ship in ships:
            self._require_free(ship, "engage")
            if ship.owner != target.owner:
                self._require_way_in(ship, engagement)
            engagement.ships.append(ship)
        if engagement not in self.engagements:
            self.engagements.append(engagement)

    def moment(self, seat: Seat, step: str, cycle: int | None = None, round: int = 1) -> None:
        """Jump to a step of this player's turn. The cycle is rising, unless it is at its peak."""
        cycle = self.cycle if cycle is None else cycle
        self.require(self.rules.cycle_low <= cycle <= self.rules.cycle_high, "cycle", f"there is no cycle {cycle}")
        self.active, self.step, self.round = seat, Step(step), round
        self.cycle, self.rising = cycle, cycle < self.rules.cycle_high

    def finish_turn(self) -> None:
        """Both players do nothing more in this turn, and every ship that has not fired holds its fire."""
        active = self.active
        while self.active == active and self.outcome is None:
            seat = self.to_act()[0]
            for ship in self.yet_to_fire(seat) if self.step in (Step.FIRE, Step.RETURN_FIRE) else ():
                self.hold_fire(ship)
            self.done(seat)

    def pass_rounds(self, rounds: int) -> list[int]:
        """Returns the cycle as it is now, and after each round."""
        seen = [self.cycle]
        for _ in range(rounds):
            for _ in self.seats:
                self.finish_turn()
            seen.append(self.cycle)
        return seen
