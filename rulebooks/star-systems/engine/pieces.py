"""Cards on the table, and the battles that they are in."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from publish.engine import Part, Piece, Seat


class Step(StrEnum):
    """The points in a turn where somebody has a choice, in order."""

    DRAW = "draw"
    PRODUCE = "produce"
    ENGAGE = "engage"
    INTERCEPT = "intercept"
    FIRE = "fire"
    RETURN_FIRE = "return fire"


@dataclass(eq=False, repr=False)
class Asset(Piece):
    """Any card. One class serves every type, so that a hidden card's class gives nothing away."""

    tapped: bool = False
    damage: int = 0
    drained: int = 0
    charge: int = 0
    shots_fired: int = 0
    holding: bool = False
    extra_bought: bool = False
    host: "Asset | None" = None
    fittings: list["Asset"] = field(default_factory=list)
    boosts: dict[str, int] = field(default_factory=dict)

    @property
    def holder(self) -> "Asset":
        """What its text calls "this ship" or "this planet"."""
        return self.host or self

    @property
    def stack(self) -> list["Asset"]:
        """This card and all that is attached to it, whose abilities count as its own."""
        return [self, *self.fittings]

    @property
    def power(self) -> int:
        return self.stat("power") + self.charge

    @property
    def rate_of_fire(self) -> int:
        return self.stat("rate_of_fire")

    @property
    def shield(self) -> int:
        return self.stat("shield") - self.drained

    @property
    def hull(self) -> int:
        return self.stat("hull") - self.damage

    @property
    def defense(self) -> int:
        return self.stat("defense") - self.damage

    @property
    def industry(self) -> int:
        return self.stat("industry")

    @property
    def neutralised(self) -> bool:
        return self.damage >= self.stat("defense")

    @property
    def free_slots(self) -> int:
        return int(self.card.slots - sum(component.card.size for component in self.fittings))

    def stat(self, name: str) -> int:
        printed: int = getattr(self.card, name)
        return printed + self.boosts.get(name, 0)


@dataclass(eq=False)
class Engagement:
    planet: Asset | None
    ships: list[Asset]
    is_new: bool = False
    gained_attacker: bool = False

    @property
    def members(self) -> list[Asset]:
        return [self.planet, *self.ships] if self.planet else self.ships

    @property
    def cards(self) -> list[Asset]:
        """Its ships, with their Components."""
        return [piece for ship in self.ships for piece in ship.stack]

    def ships_of(self, seat: Seat) -> list[Asset]:
        return [ship for ship in self.ships if ship.owner == seat]

    def enemy_planet(self, ship: Asset) -> Asset | None:
        return self.planet if self.planet and self.planet.owner != ship.owner else None


@dataclass(eq=False)
class Toll:
    """A demand that must be answered before anything else happens."""

    payer: Seat
    price: int
    penalty: Part


class Extra(NamedTuple):
    price: int
    effect: Part
