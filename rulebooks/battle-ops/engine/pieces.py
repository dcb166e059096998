"""The cards on the table, and where a player keeps them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple

from publish.engine import Card, Part, Piece, Seat


class Stage(Enum):
    RECRUITING = auto()
    BEFORE_FLIP = auto()
    CHOOSING = auto()
    ATTACK = auto()
    BATTLE_OP = auto()


# The stages in which players may use abilities and deploy.
WINDOWS = (Stage.BEFORE_FLIP, Stage.ATTACK, Stage.BATTLE_OP)


@dataclass(eq=False, repr=False)
class Command(Piece):
    active: bool = False
    copying: Card | None = None
    modifier: int = 0
    martyred: bool = False
    has_jammed: bool = False

    @property
    def face(self) -> Card:
        """The card that this one fights as."""
        return self.card if self.copying is None else self.copying

    @property
    def is_soldier(self) -> bool:
        return self.card.type in ("soldier", "ranked")

    @property
    def is_numbered(self) -> bool:
        return bool(self.face.type == "soldier")

    def clean_up(self) -> None:
        self.copying, self.modifier, self.martyred = None, 0, False


@dataclass
class Side:
    """One player's board. The top of a deck is its first card; the top of the Barracks is its last."""

    resources: int
    general: list[Command] = field(default_factory=list)
    deck: list[Command] = field(default_factory=list)
    warzone: dict[int, Command] = field(default_factory=dict)
    barracks: list[Command] = field(default_factory=list)
    stations: list[Command] = field(default_factory=list)
    operations_deck: list[Command] = field(default_factory=list)
    operation: list[Command] = field(default_factory=list)
    permanent: list[Command] = field(default_factory=list)
    choice: int | None = None

    def spaces(self, *, active: bool) -> list[int]:
        return sorted(space for space, piece in self.warzone.items() if piece.active == active)

    def cards(self, *, active: bool) -> list[Command]:
        return [self.warzone[space] for space in self.spaces(active=active)]

    def at_work(self) -> list[Command]:
        """The cards whose words apply. An Armory counts from the moment it is activated, still in the Warzone."""
        fighting = [piece for piece in self.warzone.values() if piece.active]
        return [*self.general, *self.stations, *self.permanent, *self.operation, *fighting]


class Target(NamedTuple):
    """A player, or the card in one space of that player's Warzone."""

    owner: Seat
    space: int | None = None


class Deed(NamedTuple):
    """What some words would do now, and to whom they could do it. It is worked out afresh, and never kept."""

    targets: list[Target]
    do: Callable[[Target], None]


@dataclass
class Offer:
    """The terms on which an ability can be bought."""

    name: str
    stations: int
    cost: int


@dataclass
class Effect:
    """A deed that is waiting for its target or, while it has faces, for its roll."""

    source: Command
    name: str
    deed: Part
    faces: list[int] | None = None


def highest(values: Mapping[Seat, Any]) -> list[Seat]:
    best = max(values.values())
    return [seat for seat, value in values.items() if value == best]
