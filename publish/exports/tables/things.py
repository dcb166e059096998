"""What lies on an online table, and what its buttons do, in no program's terms."""

from dataclasses import dataclass, field
from typing import Literal

from publish.drawing.paths import Box
from publish.exports.contents import Part
from publish.sources.typed import MM

WIDTH, HEIGHT = 1600, 1000  # of the table, in both programs
RIM = 4  # between a holder's edge and its cards
HAND = "hand"  # playingcards.io knows the hand by this id


@dataclass(frozen=True)
class Move:
    """Moves so many cards, or with no count, every card."""

    source: str
    target: str
    count: int | None = None


@dataclass(frozen=True)
class Draw:
    """Draws cards to the hand of whoever clicks; or, with `fill`, until the target has that many."""

    source: str
    target: str
    count: int
    reserve: str = ""  # shuffled in when the source runs out
    fill: bool = False


@dataclass(frozen=True)
class DiscardHand:
    target: str


@dataclass(frozen=True)
class Shuffle:
    holder: str


@dataclass(frozen=True)
class Recall:
    """Every card that started in this holder comes back."""

    holder: str


@dataclass(frozen=True)
class Reset:
    counter: str
    value: int


@dataclass(frozen=True)
class Roll:
    dice: str


@dataclass(frozen=True)
class PassTurn:
    pass


@dataclass(frozen=True)
class Read:
    book: int


Step = Move | Draw | DiscardHand | Shuffle | Recall | Reset | Roll | PassTurn | Read
Style = Literal["face down", "face up", "spread", "private", "tokens"]


@dataclass(frozen=True)
class Thing:
    box: Box


@dataclass(frozen=True)
class Panel(Thing):
    """The ground under things that belong together."""


@dataclass(frozen=True)
class Label(Thing):
    text: str
    is_centered: bool = False


@dataclass(frozen=True)
class Holder(Thing):
    """A place for cards or tokens. In a private one, each player sees only their own cards."""

    id: str
    style: Style
    parts: list[Part] = field(default_factory=list)  # the top one last
    step: float = 0  # from one card of a spread to the next


@dataclass(frozen=True)
class Button(Thing):
    text: str
    steps: list[Step]
    asks_first: bool = False


@dataclass(frozen=True)
class Counter(Thing):
    id: str
    value: int


@dataclass(frozen=True)
class Seat(Thing):
    number: int
    text: str


@dataclass(frozen=True)
class Die(Thing):
    dice: str  # those that are rolled together share it
    faces: tuple[int | str, ...]
    color: str


@dataclass(frozen=True)
class Board(Thing):
    part: Part


@dataclass
class Room:
    players: int
    scale: float  # the table's units in a millimetre
    things: list[Thing]
    opening: list[Step]  # what starts a game, once every card is where it began


def size_of(part: Part, scale: float) -> tuple[int, int]:
    return round(part.face.width / MM * scale), round(part.face.height / MM * scale)
