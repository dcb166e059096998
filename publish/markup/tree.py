"""The blocks that a chapter is made of."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from publish.markup.fragments import Fragment, Inline
from publish.sources.nodes import Scalar
from publish.sources.problems import Place

CHAPTER, SECTION, RULE = 1, 2, 3
NOWHERE = Place("")
# The fenced blocks that are worked out. Any other is preformatted text.
FENCE_KINDS = ("example", "cards", "parts", "component", "table", "prices", "chart")
# Other programs have blocks with names like these, so a near miss is only a warning.
SHARED_FENCE_KINDS = ("components", "callouts", "include")
NoteKind = Literal["", "note", "tip", "important", "warning", "caution"]
# GitHub's five, and the nearest of them to each of Obsidian's and MkDocs' own.
NOTE_KINDS: dict[str, NoteKind] = {
    **{"note": "note", "tip": "tip", "important": "important", "warning": "warning", "caution": "caution"},
    **{"info": "note", "hint": "tip", "attention": "warning", "danger": "caution", "error": "caution"},
}


@dataclass(eq=False)
class Heading:
    """A heading. Levels 1 to 3 are numbered, or in a book with its own numbers those that have one.

    A link may lead to any, so each needs its anchor on the page.
    """

    level: int
    title: Inline
    place: Place
    id: str = ""
    marks: frozenset[str] = frozenset()
    options: dict[str, str] = field(default_factory=dict)
    number: str = ""
    anchors: list[str] = field(default_factory=list)  # of the HTML in it and under it
    in_rulebook: bool = True  # and not only in another of the game's books, whose headings are not rules
    shows_number: bool = True
    game: str = ""  # for an expansion, the title of the base whose heading this is. Its number then starts with that
    aside: str = ""  # printed after its title, and no part of what is translated

    @property
    def own_number(self) -> str:
        """The number as its own book prints it, without the title that an expansion puts before it."""
        return self.number.rpartition("\xa0")[2]

    @property
    def anchor(self) -> str:
        return f"rule:{self.number}" if self.number else f"heading:{self.place.position}"

    @property
    def printed_number(self) -> str:
        return self.number if self.shows_number else ""


@dataclass
class Paragraph:
    text: Inline
    place: Place = NOWHERE


@dataclass
class Bullets:
    """A list. `ticks` is empty, or has for each item whether its box is ticked, or None if it has no box."""

    first_number: int | None
    items: list[list["Block"]]
    place: Place = NOWHERE
    ticks: list[bool | None] = field(default_factory=list)
    counting: str = "1"  # the mark of a first item: 1, a, A, i or I


@dataclass
class Table:
    """A table. `head` is empty if it has no heading row, and `row_places` has a place for each of `rows`.

    Every row has a cell for each of `aligns`. The columns and rows that an HTML cell spans are blank after its first.
    """

    head: list[Inline]
    rows: list[list[Inline]]
    aligns: list[str]
    place: Place = NOWHERE
    row_places: list[Place] = field(default_factory=list)


@dataclass
class Note:
    """A quotation, alert, callout or <details>. With a kind and no title, the kind's own word is its title."""

    blocks: list["Block"]
    place: Place = NOWHERE
    kind: NoteKind = ""
    title: Inline = ()
    box: str = ""  # its kind as typed, which may be one of the theme's own


@dataclass
class Picture:
    """A picture on its own. Pictures on adjacent lines are a block each.

    `piece.file` is its file, and `piece.label` is its caption.
    """

    piece: Fragment
    is_among_words: bool = False  # in one paragraph with them

    @property
    def place(self) -> Place:
        return self.piece.place


@dataclass(eq=False)
class Fence:
    """A fenced block: one of FENCE_KINDS, or preformatted text, whose kind is "" or "text".

    The reader gives other languages and indented code the kind "text". Any other kind is a misspelling of ours.
    """

    kind: str
    body: Scalar
    place: Place


@dataclass
class Divider:
    place: Place = NOWHERE


@dataclass
class Break:
    """A request to go on at the top of the next page or column."""

    kind: Literal["page", "column"]
    place: Place = NOWHERE


@dataclass
class Together:
    """The start or the end of blocks that are to stay in one column."""

    starts: bool
    place: Place = NOWHERE


@dataclass
class Footnote:
    """One footnote. Its mark in the text is a superscript number that links to `anchor`."""

    number: int
    anchor: str
    blocks: list["Block"]
    place: Place = NOWHERE


@dataclass
class Footnotes:
    """The footnotes that a chapter cites, at its end."""

    notes: list[Footnote]
    place: Place = NOWHERE


Block = Heading | Paragraph | Bullets | Table | Note | Picture | Fence | Divider | Break | Together | Footnotes


def walk(blocks: list[Block]) -> list[Block]:
    """Every block, nested ones included, in reading order."""
    found: list[Block] = []
    for block in blocks:
        found.append(block)
        if isinstance(block, Note):
            found += walk(block.blocks)
        elif isinstance(block, Bullets):
            found += walk([inner for item in block.items for inner in item])
        elif isinstance(block, Footnotes):
            found += walk([inner for note in block.notes for inner in note.blocks])
    return found


def fragments(blocks: list[Block]) -> list[Fragment]:
    """Every fragment of the blocks' text, with those in captions and the words of links."""
    found: list[Fragment] = []
    for block in walk(blocks):
        if isinstance(block, Heading | Note):
            found += block.title
        elif isinstance(block, Paragraph):
            found += block.text
        elif isinstance(block, Picture):
            found.append(block.piece)
        elif isinstance(block, Table):
            found += [piece for row in (block.head, *block.rows) for cell in row for piece in cell]
    return _with_labels(found)


def _with_labels(pieces: Sequence[Fragment]) -> list[Fragment]:
    return [each for piece in pieces for each in (piece, *_with_labels(piece.label))]
