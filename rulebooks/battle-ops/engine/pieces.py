"""The cards on the table, and where a player keeps them."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from publish.engine import Card, Piece, Seat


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


class Target(NamedTuple):
    """A player, or the card in one space of that player's Warzone."""

    owner: Seat
    space: int | None = None


@dataclass
class Effect:
    """A keyword that is waiting for its roll or its target."""

    source: Command
    key: str
    label: str
    amount: int = 0
    needs_roll: bool = False
