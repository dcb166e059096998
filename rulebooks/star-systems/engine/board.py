"""What is on the table, whose choice it is, and the damage that several phases deal."""

from collections.abc import Mapping, Sequence

from publish.engine import Piece, Seat, Table, listed

from .pieces import Asset, Engagement, Step, Toll

_RIVALS_STEPS = (Step.INTERCEPT, Step.RETURN_FIRE)


class Board(Table):
    def set_table(self) -> None:
        self.planets: list[list[Asset]] = [[] for _ in self.seats]
        self.fleets: list[list[Asset]] = [[] for _ in self.seats]
        self.decks: list[list[Asset]] = [[] for _ in self.seats]
        self.hands: list[list[Asset]] = [[] for _ in self.seats]
        self.discards: list[list[Asset]] = [[] for _ in self.seats]
        self.engagements: list[Engagement] = []
        self.round = 1
        self.step = Step.PRODUCE
        self.cycle: int = self.rules.cycle_low
        self.rising = True
        self.stalled = False
        self.tapped_to_draw: list[Asset] = []
        self.tolls: list[Toll] = []

    @property
    def toll(self) -> Toll | None:
        """The one to answer now."""
        return self.tolls[0] if self.tolls else None

    def zones(self) -> Mapping[str, Sequence[Piece]]:
        zones: dict[str, list[Asset]] = {}
        for seat in self.seats:
            hosts = self.planets[seat] + self.fleets[seat]
            zones |= {
                f"{seat}'s planets": self.planets[seat],
                f"{seat}'s fleet": self.fleets[seat],
                f"{seat}'s attachments": [fitting for host in hosts for fitting in host.fittings],
                f"{seat}'s deck": self.decks[seat],
                f"{seat}'s hand": self.hands[seat],
                f"{seat}'s discards": self.discards[seat],
            }
        return zones

    def turns_taken(self) -> int:
        return (self.round - 1) * len(self.seats) + self.active + 1

    def conceal(self, seat: Seat) -> None:
        for pile in (*self.decks, self.hands[self.rival(seat)]):
            for piece in pile:
                piece.hide()

    def to_act(self) -> Sequence[Seat]:
        if self.toll:
            return [self.toll.payer]
        return [self.rival(self.active) if self.step in _RIVALS_STEPS else self.active]

    def rival(self, seat: Seat) -> Seat:
        return self.seats_from(seat)[1]

    def in_play(self, seat: Seat) -> list[Asset]:
        return [piece for host in self.planets[seat] + self.fleets[seat] for piece in host.stack]

    def engagement_of(self, piece: Asset) -> Engagement | None:
        for engagement in self.engagements:
            if piece is engagement.planet or piece in engagement.ships:
                return engagement
        return None

    def engaged_with(self, piece: Asset) -> list[Asset]:
        """Everything in this card's engagement, itself included. Empty if it is disengaged."""
        engagement = self.engagement_of(piece)
        return list(engagement.members) if engagement else []

    def _require_step(self, seat: Seat, rule: str, *steps: Step) -> None:
        self.require(not self.tolls, "tolls", "a toll must be answered first")
        self.require(self.step in steps and seat in self.to_act(), rule, "this is not the time for that")

    def shoot(self, target: Asset, power: int, *, pierce: bool = False) -> str:
        """One shot. Returns how it leaves the target, for the story."""
        absorbed = 0 if pierce else min(power, target.shield)
        harm = power - absorbed
        self.cite("damage")
        if target.card.ship_class == "fighter" and harm > self.rules.fighter_loss:
            harm = self.rules.fighter_loss
            self.cite("squadrons")
        target.drained += absorbed
        target.damage += min(harm, target.hull)
        return f"Shield {target.shield}, Hull {target.hull}"

    def _clear_wrecks(self) -> None:
        for wreck in [ship for fleet in self.fleets for ship in fleet if ship.hull <= 0]:
            lost_too = f", with {listed(wreck.fittings)}" if wreck.fittings else ""
            self.cite("destroyed", f"{wreck.owner} loses {wreck}{lost_too}")
            if engagement := self.engagement_of(wreck):
                engagement.ships.remove(wreck)
            self.fleets[wreck.owner].remove(wreck)
            self.discards[wreck.owner] += [wreck, *wreck.fittings]
            for fitting in wreck.fittings:
                fitting.host = None
            wreck.fittings = []
        self._end_engagements()

    def _harm_planet(self, planet: Asset, amount: int, rule: str, cause: str) -> None:
        planet.damage += min(amount, planet.defense)
        self.cite(rule, f"{cause} for {amount}: Defense {planet.defense}")
        if not planet.neutralised:
            return
        self.cite("neutralised", f"{planet} is neutralised")
        if planet.card.orbit == "homeworld":
            self.end(self.rival(planet.owner), "victory")
        elif engagement := self.engagement_of(planet):
            self.cite("spent-worlds")
            engagement.planet = None

    def _end_engagements(self) -> None:
        for engagement in list(self.engagements):
            if len({member.owner for member in engagement.members}) < len(self.seats):
                self.engagements.remove(engagement)
                freed = f"The engagement ends for {listed(engagement.ships)}" if engagement.ships else ""
                self.cite("engagement-ends", freed)
