"""Cards on the table, and the battles that they are in."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from publish.engine import Piece, Seat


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

    @property
    def power(self) -> int:
        return self.stat("power") + self.charge

    @property
    def force(self) -> int:
        """The damage that it deals to a planet."""
        return self.power + self.level("siege")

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
        return self.defense <= 0

    @property
    def needs_carrier(self) -> bool:
        return self.card.ship_class == "fighter" and not self.level("warp")

    @property
    def free_slots(self) -> int:
        return int(self.card.slots - sum(component.card.size for component in self.fittings))

    def stat(self, name: str) -> int:
        """The printed value, with every Boost that is attached."""
        value: int = getattr(self.card, name)
        for fitting in self.fittings:
            for boost in fitting.card.keywords.boost:
                if boost.stat == name:
                    value += boost.amount
        return value

    def level(self, keyword: str) -> int:
        """A keyword's number, added up over this card and all that is attached to it."""
        value: int = getattr(self.card.keywords, keyword)
        for fitting in self.fittings:
            value += getattr(fitting.card.keywords, keyword)
        return value


@dataclass(eq=False)
class Engagement:
    planet: Asset | None
    ships: list[Asset]
    gained_attacker: bool = False

    @property
    def members(self) -> list[Asset]:
        return [self.planet, *self.ships] if self.planet else self.ships

    def ships_of(self, seat: Seat) -> list[Asset]:
        return [ship for ship in self.ships if ship.owner == seat]


@dataclass(eq=False)
class Toll:
    """A demand that the waiting player must answer: Ravage names a planet, and Extort does not."""

    source: Asset
    price: int
    planet: Asset | None = None


def listed(things: list[Any]) -> str:
    *others, last = map(str, things)
    return f"{', '.join(others)} and {last}" if others else last


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
