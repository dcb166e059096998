"""What the book says, without laying out a page."""

from collections.abc import Iterator
from dataclasses import dataclass

from publish.drawing.fingerprint import Fingerprints
from publish.faces.renderer import FaceRenderer
from publish.markup.inline import Inline, parse_inline
from publish.markup.spans import Wording
from publish.markup.tree import Block, Fence, Heading, Paragraph, Picture, Table, walk
from publish.model.card_text import shown
from publish.model.design import Design
from publish.model.glossary import Term
from publish.pipeline.options import PrintOptions
from publish.rulebook.context import BookContext
from publish.rulebook.generated import chart_bars, tabulate, tabulate_prices
from publish.rulebook.prose import FENCES
from publish.rulebook.theme import read_theme
from publish.sources.nodes import Entries, Node, Scalar
from publish.sources.problems import Place, Problems
from publish.sources.settings import Settings
from publish.sources.yaml_reader import read_yaml

_TABULATED = {"table": tabulate, "prices": tabulate_prices, "chart": chart_bars}


@dataclass(frozen=True)
class Passage:
    """Words that a designer typed."""

    text: Inline
    where: str  # such as "rule 8.3.1"
    term: Term | None = None  # whose entry it is in
    per_row: bool = False  # a generated table's cell, which means nothing without its row


@dataclass(frozen=True)
class Figure:
    """A generated table or figure."""

    kind: str
    node: Node
    place: Place
    where: str


def book_parts(design: Design) -> list[Passage | Figure]:
    """Everything but the examples, in reading order."""
    problems = design.writer.problems
    parts = list(_parts(design.chapters, "the opening", None, problems))
    for term in design.glossary:
        where = f"the glossary, {term.name.text}"
        if term.keyword:
            parts.append(Passage(term.keyword.glossary or term.keyword.text, where, term))
        parts += _parts(term.blocks, where, term, problems)
    return parts


def _parts(blocks: list[Block], where: str, term: Term | None, problems: Problems) -> Iterator[Passage | Figure]:
    for block in walk(blocks):
        if isinstance(block, Heading):
            where = f"{('chapter', 'section', 'rule')[block.level - 1]} {block.number}" if block.number else where
            yield Passage(block.title, where, term)
        elif isinstance(block, Paragraph):
            yield Passage(block.text, where, term)
        elif isinstance(block, Picture):
            yield Passage(block.piece.label, where, term)
        elif isinstance(block, Table):
            yield from (Passage(cell, where, term) for row in (block.head, *block.rows) for cell in row)
        elif isinstance(block, Fence) and block.kind in FENCES and (node := read_yaml(block.body, problems)):
            yield Figure(block.kind, node, block.place, where)
            for keys, per_row in (
                (("title", "caption", "notes"), False),
                (("columns", "heading", "cell", "label", "text"), True),
            ):
                typed = [text for key in keys if isinstance(node, Entries) for text in _texts(node.get(key), per_row)]
                yield from (Passage(parse_inline(text, problems), where, term, per_row) for text in typed)


def _texts(node: Node | None, with_keys: bool) -> Iterator[Scalar]:
    if isinstance(node, Scalar):
        yield node
    elif isinstance(node, Entries):
        for key, value in node.entries.values():
            yield from [key] * with_keys
            yield from _texts(value, with_keys)


def card_passages(design: Design) -> Iterator[Passage]:
    """Rules text, and not flavour. A keyword's text is here only if the glossary words it another way."""
    for keyword in design.model.keywords.values():
        if keyword.glossary:
            yield Passage(keyword.text, f"the keyword {keyword.label}")
    for entry in design.entries:
        fields, written = entry.type.fields, shown(entry, "text") + shown(entry, "back")
        keys = [key for key, _, _ in written if key in fields and fields[key].type == "text"]
        for key in dict.fromkeys(["text", *keys]):
            if key != "flavor" and isinstance(node := entry.nodes.get(key), Scalar):
                yield Passage(parse_inline(node, Problems()), f'card "{entry.name}"')


def readings(design: Design, parts: list[Passage | Figure]) -> Iterator[tuple[str, object]]:
    """Where each part is and how it reads, the cheapest first. A failed claim makes it read differently."""
    problems = design.writer.problems
    for part in parts:
        if isinstance(part, Passage) and not part.per_row and _can_change(part.text):
            errors = problems.error_count
            names = part.term.keyword.placeholders if part.term and part.term.keyword else {}
            yield part.where, (str(design.writer.write(part.text, **names)), problems.error_count - errors)
    renderer = FaceRenderer(design)
    context = BookContext(read_theme(design, renderer.fonts, PrintOptions().paper, problems), renderer, {})
    for figure in sorted((each for each in parts if isinstance(each, Figure)), key=lambda f: f.kind not in _TABULATED):
        errors, reading = problems.error_count, None
        with problems.at(figure.place):
            reading = _figure(context, figure)
        yield f"a figure in {figure.where}", (reading, problems.error_count - errors)


def _can_change(text: Inline) -> bool:
    return any(piece.kind in ("value", "claim") or _can_change(piece.label) for piece in text)


def _figure(context: BookContext, figure: Figure) -> object:
    settings = Settings(figure.node, FENCES[figure.kind][0], f"a {figure.kind} block", context.problems)
    if figure.kind in _TABULATED:
        return _words(_TABULATED[figure.kind](context, settings))
    if figure.kind == "component" and (component := context.design.model.components.get(settings.text("name"))):
        # A board may be all that says where something stands.
        return Fingerprints()(context.renderer.component(component).drawing)
    return None


def _words(value: object) -> object:
    if isinstance(value, list | tuple) and not isinstance(value, Wording):
        return [_words(item) for item in value]
    return str(value)
