"""What the book says, without laying out a page."""

from collections.abc import Iterator
from dataclasses import dataclass

from publish.book import nodes
from publish.book.plain import plain_lines
from publish.book.resolving import Resolver
from publish.drawing.fingerprint import Fingerprints
from publish.faces.renderer import FaceRenderer
from publish.markup.fragments import Inline
from publish.markup.inline import parse_inline
from publish.markup.spans import Wording
from publish.markup.tree import Block, Fence, Heading
from publish.model.card_text import shown
from publish.model.design import Design
from publish.model.glossary import Term
from publish.pipeline.options import PrintOptions
from publish.rulebook.theme_reader import read_theme
from publish.sources.nodes import Scalar
from publish.sources.problems import Problems


@dataclass(frozen=True)
class Passage:
    """Words that a designer typed."""

    text: Inline
    where: str  # such as "rule 8.3.1"
    term: Term | None = None  # whose entry it is in


@dataclass(frozen=True)
class Part:
    """A block of the book, or a keyword's reminder, with the passages that it is written from."""

    source: Block | Term
    where: str
    passages: list[Passage]
    can_change: bool


class _Listener(Resolver):
    """A resolver that keeps each text that it writes, as typed and as written."""

    def __init__(self, design: Design) -> None:
        renderer = FaceRenderer(design)
        super().__init__(
            renderer, read_theme(design, renderer.fonts, PrintOptions().paper, renderer.problems).words, {}
        )
        self.heard: list[tuple[Inline, Wording]] = []

    def write(self, text: Inline, /, **local: object) -> Wording:
        self.heard.append((text, super().write(text, **local)))
        return self.heard[-1][1]

    def read(self, source: Block | Term) -> list[nodes.Node]:
        self.heard = []
        if isinstance(source, Term):
            return [nodes.Paragraph(self.reminder(source))]
        return list(nodes.walk(self.blocks([source])))


def book_parts(design: Design) -> list[Part]:
    """Every part of the book but the examples, in reading order."""
    listener, parts, where = _Listener(design), [], "the opening"

    def add(source: Block | Term, where: str, term: Term | None = None) -> None:
        is_generated = any(map(_is_generated, listener.read(source)))
        typed = {id(text): text for text, _ in listener.heard}.values()  # a generated cell is written for each row
        passages = [Passage(text, where, term) for text in typed]
        parts.append(Part(source, where, passages, is_generated or any(map(_can_change, typed))))

    for block in design.chapters:
        if isinstance(block, Heading) and block.number:
            where = f"{('chapter', 'section', 'rule')[block.level - 1]} {block.number}"
        add(block, where)
    for term in design.own_terms:
        sources: list[Block | Term] = [term, *term.blocks]
        for source in sources:
            add(source, f"the glossary, {term.name.text}", term)
    return parts


def card_passages(design: Design) -> Iterator[Passage]:
    """The cards' rules text, without flavour. A keyword's is here only if the glossary words it another way."""
    for keyword in design.model.keywords.values():
        if keyword.glossary and not design.inherits(keyword.place):
            yield Passage(keyword.text, f"the keyword {keyword.label}")
    for entry in design.own_entries:
        fields, written = entry.type.fields, shown(entry, "text") + shown(entry, "back")
        keys = [key for key, _, _ in written if key in fields and fields[key].type == "text"]
        for key in dict.fromkeys(["text", *keys]):
            if key != "flavor" and isinstance(node := entry.nodes.get(key), Scalar):
                yield Passage(parse_inline(node, Problems()), f'card "{entry.name}"')


def readings(design: Design, parts: list[Part]) -> Iterator[tuple[str, object]]:
    """Where each part is and how it reads, the cheapest first. A failed claim makes it read differently."""
    listener, problems = _Listener(design), design.writer.problems
    for part in sorted((each for each in parts if each.can_change), key=lambda each: isinstance(each.source, Fence)):
        errors, reading = problems.error_count, list[str]()
        for node in listener.read(part.source):
            reading += plain_lines(node)
            if isinstance(node, nodes.Chart):
                reading += [str(bar.share) for bar in node.bars]
            elif isinstance(node, nodes.ComponentFigure):  # a board may be all that says where something stands
                reading.append(Fingerprints()(listener.renderer.component(node.component).drawing))
        reading += [str(written) for _, written in listener.heard]
        where = f"a figure in {part.where}" if isinstance(part.source, Fence) else part.where
        yield where, (reading, problems.error_count - errors)


def _is_generated(node: nodes.Node) -> bool:
    return isinstance(node, nodes.Chart | nodes.ComponentFigure | nodes.ComponentsList) or (
        isinstance(node, nodes.Table) and node.is_generated
    )


def _can_change(text: Inline) -> bool:
    return any(piece.kind in ("value", "claim") or _can_change(piece.label) for piece in text)
