"""The blocks that a chapter is made of."""

from dataclasses import dataclass, field

from publish.markup.inline import Fragment, Inline
from publish.sources.nodes import Scalar
from publish.sources.problems import Place

CHAPTER, SECTION, RULE = 1, 2, 3


@dataclass(eq=False)
class Heading:
    level: int
    title: Inline
    place: Place
    id: str = ""
    marks: frozenset[str] = frozenset()
    options: dict[str, str] = field(default_factory=dict)
    number: str = ""

    @property
    def anchor(self) -> str:
        return f"rule:{self.number}"


@dataclass
class Paragraph:
    text: Inline


@dataclass
class Bullets:
    first_number: int | None
    items: list[list["Block"]]


@dataclass
class Table:
    head: list[Inline]
    rows: list[list[Inline]]
    aligns: list[str]


@dataclass
class Note:
    blocks: list["Block"]


@dataclass
class Picture:
    piece: Fragment


@dataclass(eq=False)
class Fence:
    """A fenced block: an example, a generated table or figure, or plain preformatted text."""

    kind: str
    body: Scalar
    place: Place


@dataclass
class Divider:
    pass


Block = Heading | Paragraph | Bullets | Table | Note | Picture | Fence | Divider


def walk(blocks: list[Block]) -> list[Block]:
    """Every block, nested ones included, in reading order."""
    found: list[Block] = []
    for block in blocks:
        found.append(block)
        if isinstance(block, Note):
            found += walk(block.blocks)
        elif isinstance(block, Bullets):
            found += walk([inner for item in block.items for inner in item])
    return found
