"""The cycle, and everything that planets are tapped for: drawing, producing, extras and tolls."""

from collections.abc import Sequence

from publish.engine import Seat, action, listed

from .board import Board
from .pieces import Asset, Extra, Step, Toll


class Economy(Board):
    def output(self, planet: Asset) -> int:
        """The most that this planet can pay just now."""
        return min(planet.industry, self.cycle)

    def _move_cycle(self, steps: int) -> None:
        low, high = self.rules.cycle_low, self.rules.cycle_high
        self.cycle = max(low, min(high, self.cycle + steps))
        if self.cycle in (low, high):
            self.rising = self.cycle == low

    def _turn_cycle(self) -> None:
        self.cite("cycle-timing")
        if self.stalled:
            self.stalled = False
            self.cite("stalling", f"The cycle is stalled at {self.cycle}")
        else:
            self._move_cycle(1 if self.rising else -1)
            self.cite("cycle", f"The cycle moves to {self.cycle}")

    def _require_untapped(self, seat: Seat, planet: Asset, rule: str) -> None:
        self.require(planet in self.planets[seat], rule, "only your own planets can be tapped")
        if planet.tapped:
            self.refuse(rule, f"{planet} is already tapped")

    def _require_payment(self, seat: Seat, cost: Sequence[int], planets: Sequence[Asset]) -> None:
        self.require(len(set(planets)) == len(planets) == len(cost), "paying", "each term needs a planet of its own")
        for planet in planets:
            self._require_untapped(seat, planet, "paying")
        # Matching both in order of size finds a way to pay whenever there is one.
        for term, planet in zip(sorted(cost), sorted(planets, key=lambda each: each.industry), strict=True):
            if planet.industry < term:
                self.refuse("paying", f"{planet} has too little Industry to pay {term}")
            if self.cycle < term:
                self.refuse("cycle-cap", f"the cycle is too low to pay {term}")

    def _pay(self, planets: Sequence[Asset]) -> None:
        self.cite("paying")
        self.cite("cycle-cap")
        for planet in planets:
            planet.tapped = True

    def _draw(self, seat: Seat, wanted: int, rule: str, how: str) -> None:
        drawn = self.decks[seat][:wanted]
        del self.decks[seat][:wanted]
        self.hands[seat] += drawn
        self.cite(rule, f"{seat} {how} and draws {len(drawn)} {'card' if len(drawn) == 1 else 'cards'}")
        if len(drawn) < wanted:
            self.cite("empty-deck", f"{seat}'s deck is empty")

    @action
    def tap_to_draw(self, planet: Asset) -> None:
        """The cards come together when the phase ends, so nobody sees one before choosing the next planet."""
        self._require_step(planet.owner, "draw", Step.DRAW)
        self._require_untapped(planet.owner, planet, "draw")
        self.accept()
        planet.tapped = True
        self.tapped_to_draw.append(planet)
        self.cite("draw")

    def finish_drawing(self) -> None:
        planets, self.tapped_to_draw = self.tapped_to_draw, []
        if planets:
            self._draw(self.active, len(planets) * self.rules.cards_per_planet, "draw", f"taps {listed(planets)}")

    @action
    def produce(self, piece: Asset, planets: Sequence[Asset], host: Asset | None = None) -> None:
        seat = piece.owner
        self._require_step(seat, "turn-order", Step.PRODUCE)
        self.require(piece in self.hands[seat], "producing", "only a card in your hand can be produced")
        self._require_room(piece, host)
        self._require_payment(seat, piece.card.cost, planets)
        self.accept()
        self._pay(planets)
        self.hands[seat].remove(piece)
        self.played(piece)
        place = f" on {host}" if host else ""
        self.cite("producing", f"{seat} taps {listed(planets)} to produce {piece}{place}")
        self._put_in_play(piece, host)
        for effect in self.ask("arrival", piece):
            effect(rule="producing")

    def _require_room(self, piece: Asset, host: Asset | None) -> None:
        if piece.card.type == "component":
            if host not in self.fleets[piece.owner]:
                self.refuse("slots", "a Component goes on one of your ships")
            self.require(piece.card.size <= host.free_slots, "slots", f"{host} has no room for {piece}")
        elif piece.card.type == "facility":
            if host not in self.planets[piece.owner]:
                self.refuse("one-facility", "a Facility goes on one of your planets")
            room = len(host.fittings) < self.rules.facilities_per_planet
            self.require(room, "one-facility", f"{host} has no room for another Facility")
        else:
            self.require(host is None, "producing", "a ship enters play by itself")

    def _put_in_play(self, piece: Asset, host: Asset | None) -> None:
        if host is None:
            self.fleets[piece.owner].append(piece)
            self.cite("new-ships")
        else:
            piece.host = host
            host.fittings.append(piece)
            self.cite("slots" if piece.card.type == "component" else "one-facility")
            self.cite("attachments")
        self._apply_boosts(piece)

    def _apply_boosts(self, piece: Asset) -> None:
        """Once, as a card enters play, since it never leaves the card that holds it."""
        boosts = piece.holder.boosts
        for stat, amount in self.ask("boost", piece):
            boosts[stat] = boosts.get(stat, 0) + amount

    def extra(self, piece: Asset) -> Extra | None:
        """The extra that this card still offers in this turn."""
        return None if piece.extra_bought else next(iter(self.ask("extra", piece)), None)

    def is_needless(self, extra: Extra, piece: Asset) -> bool:
        return extra.effect.method == "repair" and not piece.holder.damage

    @action
    def buy_extra(self, piece: Asset, planet: Asset) -> None:
        seat, extra = piece.owner, self.extra(piece)
        self._require_step(seat, "extras", Step.PRODUCE)
        self.require(piece in self.in_play(seat), "extras", f"{piece} is not in play")
        if extra is None:
            self.refuse("extras", f"{piece} has no extra left to buy in this turn")
        self.require(not self.is_needless(extra, piece), "extras", f"{piece.holder} needs no repair")
        self._require_payment(seat, [extra.price], [planet])
        self.accept()
        self._pay([planet])
        piece.extra_bought = True
        extra.effect(rule="extras", paid=planet)

    def _require_toll(self, seat: Seat) -> Toll:
        if self.toll is None or seat != self.toll.payer:
            self.refuse("tolls", f"{seat} owes no toll")
        return self.toll

    @action
    def pay_toll(self, planet: Asset) -> None:
        toll = self._require_toll(planet.owner)
        self._require_payment(planet.owner, [toll.price], [planet])
        self.accept()
        self.tolls.remove(toll)
        self._pay([planet])
        self.cite("tolls", f"{planet.owner} taps {planet} to pay it")

    @action
    def decline_toll(self, seat: Seat) -> None:
        toll = self._require_toll(seat)
        self.accept()
        self.tolls.remove(toll)
        toll.penalty(payer=seat)
