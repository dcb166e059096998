"""A unit, and a player's force."""

from dataclasses import dataclass, field

from publish.engine import Piece

from .ground import Square


@dataclass(eq=False, repr=False)
class Unit(Piece):
    square: Square = ""  # blank while it is off the table
    damage: int = 0
    promoted: bool = False
    watching: bool = False
    has_acted: bool = False  # this game
    moves: int = 0  # this turn
    shots: int = 0  # this turn

    @property
    def is_leader(self) -> bool:
        return self.promoted or bool(self.card.leader)

    @property
    def strength_left(self) -> int:
        return max(0, int(self.card.strength) - self.damage)


@dataclass
class Force:
    quality: str = "average"
    waiting: list[Unit] = field(default_factory=list)
    fielded: list[Unit] = field(default_factory=list)
    destroyed: list[Unit] = field(default_factory=list)
    score: int = 0

    @property
    def roster(self) -> list[Unit]:
        return self.waiting + self.fielded + self.destroyed

    @property
    def leaders(self) -> int:
        return sum(unit.is_leader for unit in self.fielded)

    @property
    def starting_leaders(self) -> int:
        return sum(bool(unit.card.leader) for unit in self.roster)

    @property
    def lacks_a_leader(self) -> bool:
        return self.leaders < self.starting_leaders
