"""The general terms in which an engine describes its position, for a picture."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass

from publish.engine.pieces import Seat
from publish.model.cards import Card


@dataclass(frozen=True)
class Counter:
    """A number, a word, or a marker that is there (True) or not. With `out_of`, a track."""

    name: str
    value: int | str = True
    _: KW_ONLY
    out_of: int | None = None
    icon: str = ""


@dataclass(frozen=True)
class Pictured:
    """A card as it lies. Give its `owner` where the zone does not say whose it is."""

    card: Card
    _: KW_ONLY
    owner: Seat | None = None
    tapped: bool = False
    face_down: bool = False
    attached: Sequence["Pictured"] = ()
    counters: Sequence[Counter] = ()


@dataclass(frozen=True)
class Zone:
    """A named place, with its cards and its loose counters."""

    name: str
    cards: Sequence[Pictured] = ()
    _: KW_ONLY
    counters: Sequence[Counter] = ()
    icon: str = ""


@dataclass(frozen=True)
class Grid:
    """A board: a zone at each (column, row), from (0, 0) at the top left. `columns` and `rows` label its edges."""

    name: str
    cells: Mapping[tuple[int, int], Zone]
    _: KW_ONLY
    columns: Sequence[str] = ()
    rows: Sequence[str] = ()
