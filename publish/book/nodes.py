"""What a book is made of, once its values are worked out and its fenced blocks are read."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from publish.drawing.paths import Box
from publish.examples.running import WorkedExample
from publish.markup.spans import Wording
from publish.markup.tree import Break, Divider, NoteKind
from publish.model.cards import CardEntry
from publish.model.rules import Component
from publish.sources.art import PictureFile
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


@dataclass
class Paragraph:
    text: Wording


@dataclass
class Bullets:
    first_number: int | None
    items: list[list["Node"]]
    ticks: list[bool | None]  # for each item, whether its box is ticked. None if it has no box
    counting: str = "1"  # the mark of a first item: 1, a, A, i or I


@dataclass
class Note:
    nodes: list["Node"]
    kind: NoteKind
    title: Wording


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


@dataclass
class Picture:
    file: PictureFile
    caption: Wording
    width: float | None  # as a share of the column


@dataclass
class CardsFigure:
    entries: list[CardEntry]
    with_back: bool
    caption: Wording
    wide: bool


@dataclass
class ComponentFigure:
    component: Component
    caption: Wording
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


Figure = Picture | CardsFigure | ComponentFigure | PartsFigure
Text = Heading | Paragraph | Bullets | Note | Footnotes | Preformatted
Node = Text | Table | Chart | Figure | WorkedExample | Divider | Break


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
