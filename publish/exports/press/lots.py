"""What a factory makes, a lot at a time: things of one size, and the pages of their files."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from publish.drawing.items import Drawing
from publish.drawing.paths import Path
from publish.drawing.pdf import Document
from publish.faces.face import Face
from publish.language.words import listed
from publish.model.cards import CardEntry
from publish.sources.problems import Place


class Side(NamedTuple):
    """One different face, back or page, as the preflight and the proof see it."""

    wording: tuple[str, str]  # before and after its name. "(s)" is for when several are named
    name: str
    face: Face
    place: Place
    entry: CardEntry | None = None


def named(sides: Sequence[Side], listing: Callable[[list[str]], str] = listed) -> str:
    """Such as: cards "Oak" and "Ash"; and on page 3 of "Rulebook"."""
    alike: dict[tuple[str, str], list[str]] = {}
    for side in sides:
        alike.setdefault(side.wording, []).append(side.name)
    return "; and on ".join(
        f"{before.replace('(s)', 's' * (len(names) > 1))} {listing(names)}{after}"
        for (before, after), names in alike.items()
    )


class Page(NamedTuple):
    """A page of a press file. Its cuts and creases are measured as its drawing is, from the corner of the cut."""

    drawing: Drawing
    cuts: Path = ()
    creases: Path = ()


class Line(NamedTuple):
    """A line of the sheet for a quote."""

    item: str
    quantity: int
    note: str = ""


@dataclass
class Lot:
    kind: str  # the heading that it is quoted under
    label: str
    size: tuple[float, float]
    cut: str
    is_two_sided: bool
    files: Mapping[str, Sequence[Page]]
    lines: list[Line]
    sides: list[Side] = field(default_factory=list)
    book: Document | None = None
