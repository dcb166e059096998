"""Each rule and glossary entry as plain words, with its values worked out."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from publish.drawing.words import words_in
from publish.faces.renderer import FaceRenderer
from publish.markup.spans import Span
from publish.markup.tree import RULE, Block, Fence, Heading, Paragraph, Table, walk
from publish.model.design import Design
from publish.rulebook.context import BookContext
from publish.rulebook.prose import Prose
from publish.rulebook.theme import read_theme
from publish.sources.art import Art, Icon
from publish.sources.typed import read_paper

_WORDED_BLOCKS = ("table", "prices", "chart", "text", "")
_ROOMY = 2000  # points: wide enough that no cell of a table is broken


@dataclass(frozen=True, eq=False)
class RuleText:
    """A glossary entry has no number. An icon in the text is its name in braces."""

    id: str
    number: str
    title: str
    text: str


def _icon_name(icon: Art, design: Design) -> str:
    own = (name for name, each in design.writer.art.icons.items() if each == icon)
    return next(own, icon.name if isinstance(icon, Icon) else icon.path.name)


def spelled(spans: Iterable[Span], design: Design) -> str:
    text = "".join(f"{{{_icon_name(span.icon, design)}}}" if span.icon else span.text for span in spans)
    return " ".join(text.split())


class _Reader:
    def __init__(self, renderer: FaceRenderer) -> None:
        self.design = design = renderer.design
        self.write = design.writer.write
        self.prose = Prose(
            BookContext(read_theme(design, renderer.fonts, read_paper("a4", ""), renderer.problems), renderer, {})
        )
        self.headings = {heading.anchor: heading for heading in design.writer.names.rules.values()}

    def words(self, spans: Iterable[Span]) -> str:
        """A reference is by title, so that a new rule does not reword all that refer to those after it."""

        def by_title(span: Span) -> Span:
            heading = self.headings.get(span.link)
            numbered = heading and span.text == heading.number
            return span._replace(text=f"“{self.write(heading.title)}”") if heading and numbered else span

        return spelled(map(by_title, spans), self.design)

    def block(self, block: Block) -> Iterator[str]:
        if isinstance(block, Paragraph | Heading):
            yield self.words(self.write(block.text if isinstance(block, Paragraph) else block.title))
        elif isinstance(block, Table):
            yield from (
                " · ".join(self.words(self.write(cell)) for cell in row) + ";" for row in (block.head, *block.rows)
            )
        elif isinstance(block, Fence) and block.kind in _WORDED_BLOCKS:
            # A generated table has no words until it is set.
            for slab in self.prose.block(block, _ROOMY, self.prose.theme.body):
                if row := " ".join(words_in(slab.items)):
                    yield f"{row};"

    def text(self, blocks: Iterable[Block], first: str = "") -> str:
        return " ".join(" ".join([first, *(words for block in blocks for words in self.block(block))]).split())


def rule_texts(renderer: FaceRenderer) -> list[RuleText]:
    """In the book's order. Examples and figures are not rules, and are left out."""
    reader, design = _Reader(renderer), renderer.design
    under: list[tuple[Heading, list[Block]]] = []
    for block in walk(design.chapters):
        if isinstance(block, Heading) and block.number:
            under.append((block, []))
        elif under:
            under[-1][1].append(block)
    rules = [
        RuleText(heading.id, heading.number, reader.words(reader.write(heading.title)), text)
        for heading, blocks in under
        if (text := reader.text(blocks)) or heading.level == RULE
    ]
    for term in design.glossary:
        keyword = term.keyword
        reminder = (
            reader.words(reader.write(keyword.glossary or keyword.text, **keyword.placeholders)) if keyword else ""
        )
        rules.append(RuleText("", "", term.name.text, reader.text(walk(term.blocks), reminder)))
    return rules
