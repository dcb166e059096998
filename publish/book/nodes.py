"""What a book is made of, once its values are worked out and its fenced blocks are read."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from publish.drawing.items import Drawing
from publish.drawing.paths import Box, Point
from publish.examples.worked import WorkedExample
from publish.markup.placing import Placing
from publish.markup.spans import Wording
from publish.markup.tree import Break, Divider, NoteKind, Together
from publish.model.cards import CardEntry
from publish.model.rules import Component
from publish.sources.art import Art, PictureFile
from publish.sources.nodes import Scalar
from publish.sources.problems import Place


@dataclass
class Heading:
    level: int
    title: Wording
    number: str
    anchor: str
    id: str
    marks: frozenset[str]
    place: Place
    shows_number: bool = True

    @property
    def printed_number(self) -> str:
        return self.number if self.shows_number else ""


@dataclass
class Paragraph:
    text: Wording


@dataclass
class Bullets:
    first_number: int | None
    items: list[list["Node"]]
    ticks: list[bool | None]  # for each item, whether its box is ticked. None if it has no box
    counting: str = "1"  # the mark of a first item: 1, a, A, i or I
    carries_on: bool = False  # from the list before it
    is_a_key: bool = False  # to the callouts of the figure above it


@dataclass
class Note:
    nodes: list["Node"]
    kind: NoteKind
    title: Wording
    box: str = ""  # its kind as typed, which may be one of the theme's own


class Footnote(NamedTuple):
    number: int
    anchor: str
    nodes: list["Node"]


@dataclass
class Footnotes:
    notes: list[Footnote]


@dataclass
class Preformatted:
    body: Scalar
    place: Place


@dataclass
class Table:
    """A table, typed or generated. `head` is empty if it has no heading row."""

    head: list[Wording]
    rows: list[list[Wording]]
    aligns: list[str]
    place: Place
    title: Wording = field(default_factory=Wording)
    wide: bool = False
    is_generated: bool = False
    row_places: list[Place] = field(default_factory=list)  # of a typed table's rows


class Bar(NamedTuple):
    label: Wording
    share: float  # of the chart's full length
    text: Wording


@dataclass
class Chart:
    title: Wording
    bars: list[Bar]


class Marker(NamedTuple):
    """A callout's number or letter on a figure."""

    mark: str
    at: Point  # as shares of the figure's width and height
    place: Place


@dataclass
class Markers:
    """A `callouts` block, until it is tied to its figure."""

    markers: list[Marker]
    named: list[str]  # with those whose places could not be read
    place: Place


@dataclass
class Picture:
    file: PictureFile
    caption: Wording
    placing: Placing
    markers: list[Marker] = field(default_factory=list)
    is_among_words: bool = False  # in one paragraph with them


@dataclass
class CardsFigure:
    entries: list[CardEntry]
    with_back: bool
    caption: Wording
    placing: Placing
    markers: list[Marker] = field(default_factory=list)


@dataclass
class ComponentFigure:
    component: Component
    caption: Wording
    placing: Placing
    markers: list[Marker] = field(default_factory=list)


class Listed(NamedTuple):
    """One kind of thing in the box, pictured by a few of its faces, or by an icon or a picture."""

    copies: int
    label: Wording
    faces: list[Drawing]
    art: Art | None = None


@dataclass
class ComponentsList:
    items: list[Listed]
    title: Wording
    wide: bool


class Callout(NamedTuple):
    box: Box  # on the card
    label: Wording
    note: Wording


@dataclass
class PartsFigure:
    entry: CardEntry
    callouts: list[Callout]
    caption: Wording


Placeable = Picture | CardsFigure | ComponentFigure
Figure = Placeable | PartsFigure
Text = Heading | Paragraph | Bullets | Note | Footnotes | Preformatted
Node = Text | Table | Chart | Figure | ComponentsList | Markers | WorkedExample | Divider | Break | Together


def walk(nodes: Iterable[Node]) -> Iterator[Node]:
    """Every node, nested ones included, in reading order."""
    for node in nodes:
        yield node
        if isinstance(node, Note):
            yield from walk(node.nodes)
        elif isinstance(node, Bullets):
            yield from walk(inner for item in node.items for inner in item)
        elif isinstance(node, Footnotes):
            yield from walk(inner for note in node.notes for inner in note.nodes)
