"""The Bombardment phase: ship against ship, and then ships against planets."""

from collections.abc import Sequence

from publish.engine import Seat, action

from .board import Board
from .pieces import Asset, Step


class Bombardment(Board):
    def force(self, ship: Asset) -> int:
        """The damage that it deals to a planet."""
        siege: int = sum(self.ask("siege", ship.stack))
        return max(0, ship.power + siege)

    def has_pierce(self, ship: Asset) -> bool:
        return any(self.ask("pierce", ship.stack))

    def targets_of(self, ship: Asset) -> list[Asset]:
        engagement = self.engagement_of(ship)
        return engagement.ships_of(self.rival(ship.owner)) if engagement else []

    def yet_to_fire(self, seat: Seat) -> list[Asset]:
        """This player's ships that have a shot left and something to shoot at."""
        return [
            ship
            for engagement in self.engagements
            if engagement.ships_of(self.rival(seat))
            for ship in engagement.ships_of(seat)
            if not ship.holding and ship.shots_fired < ship.rate_of_fire
        ]

    def planet_to_bombard(self, ship: Asset) -> Asset | None:
        """The one that this ship would hit if the turn ended now."""
        engagement = self.engagement_of(ship)
        if engagement and ship.owner == self.active and not ship.shots_fired:
            return engagement.enemy_planet(ship)
        return None

    def _require_gunner(self, ship: Asset) -> None:
        self._require_step(ship.owner, "firing-order", Step.FIRE, Step.RETURN_FIRE)
        self.require(any(ship in each.ships for each in self.engagements), "shots", "only an engaged ship can fire")
        self.require(not ship.holding, "hold-fire", f"{ship} is holding its fire")

    @action
    def fire(self, ship: Asset, targets: Sequence[Asset]) -> list[int]:
        """One shot at each target, now or a few at a time. Returns the damage aimed at each different ship."""
        self._require_gunner(ship)
        shots_left = ship.rate_of_fire - ship.shots_fired
        self.require(0 < len(targets) <= shots_left, "shots", f"that does not match the shots left to {ship}")
        enemies = self.targets_of(ship)
        self.require(all(each in enemies for each in targets), "shots", "a target is an enemy ship in its engagement")
        self.accept()
        self.cite("firing-order")
        ship.shots_fired += len(targets)
        for target in targets:
            # A wreck stays until both sides have fired, which is what makes the damage simultaneous.
            left = self.shoot(target, ship.power, pierce=self.has_pierce(ship))
            self.cite("shots", f"{ship.owner} fires on {target} with {ship}: {left}")
        return [ship.power * targets.count(target) for target in dict.fromkeys(targets)]

    @action
    def hold_fire(self, ship: Asset) -> None:
        self._require_gunner(ship)
        self.accept()
        ship.holding = True
        self.cite("hold-fire", "" if ship.shots_fired else f"{ship.owner} holds fire with {ship}")

    def _bombard_planets(self) -> None:
        for engagement in self.engagements:
            for ship in engagement.ships:
                if self.outcome is None and (planet := self.planet_to_bombard(ship)):
                    cause = f"{ship.owner} bombards {planet} with {ship}"
                    self._harm_planet(planet, self.force(ship), "planetary", cause)
                elif ship.owner != self.active and engagement.enemy_planet(ship):
                    self.cite("own-turn")
        if self.outcome is None:
            self._end_engagements()
