"""What a card carries in play, and what a roll of the dice is made of."""

from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from publish.engine import Piece, Seat

from .board import Area


class Choice(Enum):
    """What the game is waiting for, and the rule that says so."""

    FIRST_BUILDING = "first-building"
    ACTION = "phases"
    INTERCEPTION = "intercept"
    REROLL = "fate"
    DISCARD = "discard-down"
    FOLLOW_THROUGH = "follow-through"


class Mission(NamedTuple):
    """An action that only a card's text allows."""

    action: str
    dice: int
    post: Area | None = None  # where a spy must stand
    price: int = 0


class Force(NamedTuple):
    """What two cards' skills do to the damage that one deals to the other."""

    multiplier: int
    armour: int  # that is left after piercing


@dataclass
class Penalty:
    """One Disable or Disarm. It runs down in the phases of the player whose `clock` it is on."""

    stat: str
    change: int
    phases: int
    clock: Seat
    fresh: bool = True


@dataclass(eq=False, repr=False)
class Unit(Piece):
    area: Area | None = None
    damage: int = 0
    fate: int = 0
    penalties: list[Penalty] = field(default_factory=list)
    rapid_moves: int = 0
    follow_throughs: int = 0
    seen: bool = False  # in a hand, and known to the opponent

    @property
    def is_hero(self) -> bool:
        return bool(self.card.type == "hero")

    @property
    def is_building(self) -> bool:
        return bool(self.card.type == "building")

    @property
    def fights(self) -> bool:
        return self.card.type in ("infantry", "vehicle")

    @property
    def flies(self) -> bool:
        return self.card.type in ("aircraft", "missile")

    @property
    def attack(self) -> int:
        return self._stat("attack")

    @property
    def defence(self) -> int:
        return self._stat("defence")

    @property
    def health_left(self) -> int:
        return max(0, int(self.card.health) - self.damage)

    def _stat(self, stat: str) -> int:
        value: int = getattr(self.card, stat) or 0
        if self.penalties:
            return max(0, value + sum(penalty.change for penalty in self.penalties if penalty.stat == stat))
        return value


@dataclass(eq=False)
class Pool:
    """One player's dice. There is no `roller` when a player defends against a spy."""

    seat: Seat
    roller: Unit | None
    faces: list[int]
    pass_on: int
    kept: bool = False
    rerolled: bool = False

    @property
    def dice(self) -> int:
        return len(self.faces)

    @property
    def passes(self) -> int:
        return sum(face >= self.pass_on for face in self.faces)

    def __str__(self) -> str:
        return " ".join(map(str, self.faces)) or "no dice"


@dataclass(eq=False)
class Clash:
    """An attack roll against a defence roll, from the first dice to what comes of them."""

    attacker: Unit
    target: Unit | None
    area: Area
    attack: Pool
    defence: Pool
    force: Force
    damage: int = 0
    revealed: list[Unit] = field(default_factory=list)

    @property
    def margin(self) -> int:
        return self.attack.passes - self.defence.passes


@dataclass(eq=False)
class Raid:
    """An aircraft or missile on its way to a target."""

    craft: Unit
    target: Unit
    area: Area
