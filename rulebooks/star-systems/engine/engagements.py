"""The Engagement phase: ships entering and leaving battles."""

from publish.engine import action, listed

from .economy import Economy
from .pieces import Asset, Engagement, Step


class Engagements(Economy):
    def is_open(self, planet: Asset) -> bool:
        """Whether enough of the planets in front of this one have been neutralised."""
        gate = self.rules.gates.get(planet.card.orbit, {})
        fallen = [each.card.orbit for each in self.planets[planet.owner] if each.neutralised]
        return all(fallen.count(orbit) >= needed for orbit, needed in gate.items())

    def needs_carrier(self, ship: Asset) -> bool:
        return ship.card.ship_class == "fighter" and not self.ask("warp", ship.stack)

    def has_carrier(self, ship: Asset, engagement: Engagement) -> bool:
        return ship.owner in self.ask("carrier", engagement.cards)

    def jam_price(self, ship: Asset, engagement: Engagement) -> int:
        """What it costs for this ship to intercept here."""
        return max(self.ask("jam", engagement.cards, ship=ship), default=0)

    def _require_free(self, ship: Asset, rule: str) -> None:
        self.require(ship in self.fleets[ship.owner], rule, "only a ship in play can do that")
        if self.engagement_of(ship):
            self.refuse("one-engagement", f"{ship} is already engaged")
        if ship.tapped:
            self.refuse(rule, f"{ship} is tapped")

    def _require_way_in(self, ship: Asset, engagement: Engagement) -> None:
        if self.needs_carrier(ship):
            self.require(self.has_carrier(ship, engagement), "fighters", "a Fighter can only intercept")
        if planet := engagement.enemy_planet(ship):
            self.require(not planet.neutralised, "spent-worlds", f"{planet} is already neutralised")
            self.require(self.is_open(planet), "gates", f"the way to {planet} is not open")

    def _engagement_at(self, target: Asset) -> Engagement:
        """The one that the target is in, or a new one that is not yet on the table."""
        is_planet = target.card.type == "planet"
        return self.engagement_of(target) or (Engagement(target, []) if is_planet else Engagement(None, [target]))

    @action
    def engage(self, ship: Asset, target: Asset) -> None:
        rival = self.rival(ship.owner)
        self._require_step(ship.owner, "turn-order", Step.ENGAGE)
        self._require_free(ship, "engage")
        is_ship = target in self.fleets[rival]
        self.require(is_ship or target in self.planets[rival], "engage", "the target must be your opponent's")
        self.require(not is_ship or target.card.ship_class == "capital", "capitals", f"{target} is not a Capital ship")
        engagement = self._engagement_at(target)
        self._require_way_in(ship, engagement)
        self.accept()
        self.cite("engage", f"{ship.owner} engages {target} with {ship}")
        self.cite("capitals" if is_ship else "gates")
        if engagement not in self.engagements:
            engagement.is_new = True
            self.engagements.append(engagement)
        self._attack(ship, engagement)

    @action
    def join(self, ship: Asset, member: Asset) -> None:
        """`member` is any planet or ship in the engagement."""
        self._require_step(ship.owner, "turn-order", Step.ENGAGE)
        self._require_free(ship, "join")
        engagement = self.engagement_of(member)
        if engagement is None:
            self.refuse("join", f"{member} is not in an engagement")
        self._require_way_in(ship, engagement)
        self.accept()
        self.cite("join", f"{ship.owner} sends {ship} to join {listed(engagement.members)}")
        self._attack(ship, engagement)

    def _attack(self, ship: Asset, engagement: Engagement) -> None:
        ship.tapped = True
        engagement.ships.append(ship)
        engagement.gained_attacker = True
        if ship.card.ship_class == "fighter":
            self.cite("fighters")
        planet = engagement.enemy_planet(ship)
        if planet is None:
            return
        for power in self.ask("flak", planet.stack):
            if ship.hull > 0:
                self.cite("approach", f"Flak from {planet} hits {ship}: {self.shoot(ship, power)}")
                self._clear_wrecks()
        if ship.hull > 0:
            for effect in self.ask("approach", ship.stack):
                self.cite("approach")
                effect(rule="approach", planet=planet)

    @action
    def intercept(self, ship: Asset, member: Asset, planet: Asset | None = None) -> None:
        """`member` is any card in the engagement, and `planet` pays for Jam."""
        self._require_step(ship.owner, "intercept", Step.INTERCEPT)
        self._require_free(ship, "intercept")
        engagement = self.engagement_of(member)
        if engagement is None or not engagement.gained_attacker:
            self.refuse("intercept", "no attacker has entered that engagement in this phase")
        price = self.jam_price(ship, engagement)
        self.require(bool(price) == bool(planet), "jamming", "a planet pays for an interception only if it is jammed")
        if planet:
            self._require_payment(ship.owner, [price], [planet])
        self.accept()
        if planet:
            self._pay([planet])
            self.cite("jamming", f"{ship.owner} taps {planet} to break through the jamming")
        ship.tapped = True
        engagement.ships.append(ship)
        self.cite("intercept", f"{ship.owner} intercepts {listed(engagement.ships_of(self.active))} with {ship}")
        if not engagement.is_new:
            self.cite("reinforcements")

    @action
    def disengage(self, ship: Asset) -> None:
        self._require_step(ship.owner, "disengage", Step.ENGAGE)
        engagement = self.engagement_of(ship)
        if engagement is None or ship not in engagement.ships:
            self.refuse("disengage", f"{ship} is not an engaged ship")
        self.require(not ship.tapped, "disengage", f"{ship} is tapped")
        self.accept()
        ship.tapped = True
        engagement.ships.remove(ship)
        self.cite("disengage", f"{ship.owner} disengages {ship}")
        self._end_engagements()
