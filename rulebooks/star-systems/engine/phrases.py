"""What the cards' sentences mean. The rules ask for them by kind."""

from publish.engine import Card, Part, Seat, phrase

from .economy import Economy
from .pieces import Asset, Extra, Toll

SHIPS, PLANETS = ("ship", "component"), ("planet", "facility")


class Phrases(Economy):
    def _named(self, who: str, you: Seat) -> Seat:
        return you if who in ("you", "your") else self.rival(you)

    # What always holds

    @phrase("This ship has +<amount> <stat: power | rate of fire | shield | hull>", kind="boost", on=SHIPS)
    @phrase("This planet has +<amount> <stat: defense | industry>", kind="boost", on=PLANETS)
    def boosts(self, amount: int, stat: str) -> tuple[str, int]:
        return stat.replace(" ", "_"), amount

    @phrase("This ship may engage and join even if it is a Fighter", kind="warp", on=SHIPS)
    def warps(self) -> bool:
        return True

    @phrase("<whose: your | your opponent's> Fighters may tap to join this ship's engagement", kind="carrier", on=SHIPS)
    def carries(self, you: Seat, whose: str) -> Seat:
        return self._named(whose, you)

    @phrase("This ship's shots ignore Shield", kind="pierce", on=SHIPS)
    def pierces(self) -> bool:
        return True

    @phrase("This ship deals <amount> <way: more | less> damage when it bombards a planet", kind="siege", on=SHIPS)
    def besieges(self, amount: int, way: str) -> int:
        return amount if way == "more" else -amount

    @phrase(
        "Each enemy attacker that enters this planet's engagement takes a shot of <power> Power",
        kind="flak",
        on=PLANETS,
    )
    def fires_flak(self, power: int) -> int:
        return power

    @phrase(
        "<who: you | your opponent> must pay <price> Industry for each <which: kind> that intercepts "
        "in this ship's engagement",
        kind="jam",
        on=SHIPS,
    )
    def jams(self, you: Seat, ship: Asset, who: str, price: int, which: frozenset[Card]) -> int | None:
        return price if ship.owner == self._named(who, you) and ship.card in which else None

    # When a deed is done

    @phrase("When you produce this, <effect: deed>", kind="arrival", on=(*SHIPS, "facility"))
    def on_arrival(self, effect: Part) -> Part:
        return effect

    @phrase("When this attacker enters an enemy planet's engagement, <effect: deed>", kind="approach", on=SHIPS)
    @phrase("When this attacker enters an enemy planet's engagement, <effect: raid>", kind="approach", on=SHIPS)
    def on_approach(self, effect: Part) -> Part:
        return effect

    @phrase(
        "In <whose: your | your opponent's> <phase: untap | production | engagement> phase, <effect: deed>",
        kind="routine",
    )
    def in_phase(self, you: Seat, now: str, whose: str, phase: str, effect: Part) -> Part | None:
        return effect if phase == now and self.active == self._named(whose, you) else None

    @phrase("Extra: pay <price> Industry to <effect: deed>", kind="extra", once=True)
    def as_extra(self, price: int, effect: Part) -> Extra:
        return Extra(price, effect)

    # Deeds. Each is given the `rule` that it is done under and, as an extra, the planet that `paid`.

    @phrase("<way: raise | lower> the cycle by <steps>", kind="deed")
    def push_cycle(self, way: str, steps: int) -> None:
        before = self.cycle
        self._move_cycle(steps if way == "raise" else -steps)
        how = "cannot go past" if self.cycle == before else "is pushed to"
        self.cite("cycle-effects", f"The cycle {how} {self.cycle}")

    @phrase("the cycle skips its move at the end of this round", kind="deed")
    def stall_cycle(self, you: Seat) -> None:
        self.stalled = True
        self.cite("stalling", f"{you} stalls the cycle")

    @phrase("this ship repairs <amount> Hull", kind="deed", on=SHIPS)
    @phrase("repair <amount> Hull on this ship", kind="deed", on=SHIPS)
    def repair(self, you: Seat, this: Asset, amount: int, rule: str, paid: Asset | None = None) -> None:
        ship = this.holder
        if ship.damage:
            ship.damage = max(0, ship.damage - amount)
            how = f"taps {paid} to refit" if paid else "regrows"
            self.cite(rule, f"{you} {how} {ship}: Hull {ship.hull}")

    @phrase("give this ship +<amount> Power for this turn", kind="deed", on=SHIPS)
    def overcharge(self, you: Seat, this: Asset, amount: int, rule: str, paid: Asset | None = None) -> None:
        ship = this.holder
        ship.charge += amount
        how = f"taps {paid} to overcharge" if paid else "overcharges"
        self.cite(rule, f"{you} {how} {ship}: Power {ship.power}")

    @phrase("draw <number> cards", kind="deed")
    def draw_cards(self, you: Seat, this: Asset, number: int, rule: str, paid: Asset | None = None) -> None:
        self._draw(you, number, rule, f"taps {paid} for the Decree of {this}" if paid else f"uses {this}")

    # Only a raid has a planet for "that planet" to mean.
    @phrase("<who: you | your opponent> pays <price> Industry or <penalty: loss>", kind="deed")
    @phrase("<who: you | your opponent> pays <price> Industry or <penalty: harm>", kind="raid")
    def demand_toll(self, you: Seat, this: Asset, who: str, price: int, penalty: Part) -> None:
        self.tolls.append(Toll(self._named(who, you), price, penalty))
        self.cite("tolls", f"{you} demands a toll of {price} with {this}")

    # What the `payer` suffers for not paying a toll

    @phrase("discards <number> cards at random", kind="loss")
    def discard_at_random(self, payer: Seat, number: int) -> None:
        hand = self.hands[payer]
        if not hand:
            self.cite("tolls", f"{payer} does not pay, and has no card to lose")
        for _ in range(min(number, len(hand))):
            lost = self.pick(hand)
            hand.remove(lost)
            self.discards[payer].append(lost)
            self.cite("tolls", f"{payer} does not pay, and discards {lost}")

    @phrase("that planet takes <amount> damage", kind="harm")
    def ravage(self, payer: Seat, planet: Asset, amount: int) -> None:
        self._harm_planet(planet, amount, "tolls", f"{payer} does not pay, and {planet} is ravaged")
        self._end_engagements()
