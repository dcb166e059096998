"""The cycle, and everything that planets are tapped for: drawing, producing, extras and tolls."""

from collections.abc import Sequence

from publish.engine import Seat, action

from .pieces import Asset, Step, Toll, counted, listed
from .table import Table


class Economy(Table):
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
        self.require(not planet.tapped, rule, f"{planet} is already tapped")

    def _require_payment(self, seat: Seat, cost: Sequence[int], planets: Sequence[Asset]) -> None:
        self.require(len(set(planets)) == len(planets) == len(cost), "paying", "each term needs a planet of its own")
        for planet in planets:
            self._require_untapped(seat, planet, "paying")
        # Matching both in order of size finds a way to pay whenever there is one.
        for term, planet in zip(sorted(cost), sorted(planets, key=lambda each: each.industry), strict=True):
            self.require(planet.industry >= term, "paying", f"{planet} has too little Industry to pay {term}")
            self.require(self.output(planet) >= term, "cycle-cap", f"the cycle is too low to pay {term}")

    def _pay(self, planets: Sequence[Asset]) -> None:
        self.cite("paying")
        self.cite("cycle-cap")
        for planet in planets:
            planet.tapped = True

    def _draw(self, seat: Seat, wanted: int, rule: str, how: str) -> None:
        drawn = self.decks[seat][:wanted]
        del self.decks[seat][:wanted]
        self.hands[seat] += drawn
        self.cite(rule, f"{seat} {how} and draws {counted(len(drawn), 'card')}")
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

    def _finish_drawing(self) -> None:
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
        self.cite("producing", f"{seat} taps {listed(list(planets))} to produce {piece}{place}")
        self._put_in_play(piece, host)
        self._arrive(piece)

    def _require_room(self, piece: Asset, host: Asset | None) -> None:
        if piece.card.type == "component":
            if host is None or host not in self.fleets[piece.owner]:
                self.refuse("slots", "a Component goes on one of your ships")
            self.require(piece.card.size <= host.free_slots, "slots", f"{host} has no room for {piece}")
        elif piece.card.type == "facility":
            if host is None or host not in self.planets[piece.owner]:
                self.refuse("one-facility", "a Facility goes on one of your planets")
            room = len(host.fittings) < self.rules.facilities_per_planet
            self.require(room, "one-facility", f"{host} has no room for another Facility")
        else:
            self.require(piece.card.type == "ship" and host is None, "producing", "a ship enters play by itself")

    def _put_in_play(self, piece: Asset, host: Asset | None) -> None:
        if host is None:
            self.fleets[piece.owner].append(piece)
            self.cite("new-ships")
        else:
            piece.host = host
            host.fittings.append(piece)
            self.cite("slots" if piece.card.type == "component" else "one-facility")
            self.cite("attachments")

    def _arrive(self, piece: Asset) -> None:
        """What a card does as it is produced."""
        keywords = piece.card.keywords
        if shift := keywords.surge - keywords.ebb:
            before = self.cycle
            self._move_cycle(shift)
            moves = "cannot go past" if self.cycle == before else "is pushed to"
            self.cite("cycle-effects", f"The cycle {moves} {self.cycle}")
        if keywords.stall:
            self.stalled = True
            self.cite("stalling", f"{piece.owner} stalls the cycle")
        if keywords.extort:
            self._demand(Toll(piece, keywords.extort))

    def extra_price(self, piece: Asset) -> int:
        """0 if the card offers no extra."""
        keywords = piece.card.keywords
        return int(keywords.overcharge.price or keywords.decree.price or keywords.refit.price)

    @action
    def buy_extra(self, piece: Asset, planet: Asset) -> None:
        seat, keywords, user = piece.owner, piece.card.keywords, piece.host or piece
        self._require_step(seat, "extras", Step.PRODUCE)
        in_play = user in self.fleets[seat] or user in self.planets[seat]
        self.require(in_play and self.extra_price(piece), "extras", f"{piece} offers no extra")
        self.require(not piece.extra_bought, "extras", "each extra can be bought once in a turn")
        self.require(user.damage or not keywords.refit, "extras", f"{user} needs no repair")
        self._require_payment(seat, [self.extra_price(piece)], [planet])
        self.accept()
        self._pay([planet])
        piece.extra_bought = True
        if keywords.overcharge:
            user.charge += keywords.overcharge.power
            self.cite("extras", f"{seat} taps {planet} to overcharge {user}: Power {user.power}")
        elif keywords.refit:
            user.damage = max(0, user.damage - keywords.refit.hull)
            self.cite("extras", f"{seat} taps {planet} to refit {user}: Hull {user.hull}")
        else:
            self._draw(seat, keywords.decree.number, "extras", f"taps {planet} for the Decree of {piece}")

    def _demand(self, toll: Toll) -> None:
        self.toll = toll
        self.cite("tolls", f"{toll.source.owner} demands a toll of {toll.price} with {toll.source}")

    def _require_toll(self, seat: Seat) -> Toll:
        if self.toll is None or seat == self.active:
            self.refuse("tolls", f"{seat} owes no toll")
        return self.toll

    @action
    def pay_toll(self, planet: Asset) -> None:
        toll = self._require_toll(planet.owner)
        self._require_payment(planet.owner, [toll.price], [planet])
        self.accept()
        self.toll = None
        self._pay([planet])
        self.cite("tolls", f"{planet.owner} taps {planet} to pay it")

    @action
    def decline_toll(self, seat: Seat) -> None:
        toll = self._require_toll(seat)
        self.accept()
        self.toll = None
        if toll.planet:
            cause = f"{seat} does not pay, and {toll.planet} is ravaged"
            self._harm_planet(toll.planet, toll.source.card.keywords.ravage.damage, "tolls", cause)
            self._end_engagements()
        elif self.hands[seat]:
            lost = self.pick(self.hands[seat])
            self.hands[seat].remove(lost)
            self.discards[seat].append(lost)
            self.cite("tolls", f"{seat} does not pay, and discards {lost}")
        else:
            self.cite("tolls", f"{seat} does not pay, and has no card to lose")
