"""A design's chapters and glossary to a book. Every mistake in their text and fenced blocks is found here."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import TypeGuard

from publish.book import callouts, figures, generated, nodes
from publish.book.components_list import components_list
from publish.book.fences import Fenced
from publish.book.glossary import Entry, carriers_by_keyword, headwords, term_name
from publish.book.including import with_includes
from publish.book.nodes import Heading, Node, walk
from publish.book.references import References
from publish.drawing.pictures import load_picture, warn_of_losses
from publish.examples.worked import WorkedExample
from publish.faces.emblems import emblem_for
from publish.faces.renderer import FaceRenderer
from publish.language.sorting import initial_of
from publish.markup import tree
from publish.markup.fragments import Inline
from publish.markup.inline import parse_inline
from publish.markup.spans import Span, Wording, joined, plain
from publish.model.books import BookText
from publish.model.glossary import Term
from publish.sources.art import Art, PictureFile
from publish.sources.nodes import Scalar
from publish.sources.problems import Fault, Place, Problems, suggestion
from publish.sources.settings import Settings, entries_of
from publish.sources.typed import read_choice
from publish.sources.yaml_reader import read_yaml

_ANY_PAGE = (500, 1)  # points
FENCES: dict[str, tuple[Sequence[str], Callable[[Fenced], Node | None]]] = {
    "cards": (("show", "select", "back", "caption", *figures.PLACING_KEYS), figures.cards_figure),
    "parts": (("card", "notes", "caption"), figures.parts_figure),
    "component": (("name", "caption", *figures.PLACING_KEYS), figures.component_figure),
    "table": (("title", "rows", "as", "columns", "across", "heading", "cell", "wide"), generated.table),
    "prices": (("title", "type", "wide"), generated.prices),
    "chart": (("title", "rows", "as", "label", "value", "text", "max"), generated.chart),
    "components": (("title", "cards", "leave_out", "names", "also", "wide"), components_list),
    "callouts": ((), callouts.markers),
}


@dataclass
class Chapter:
    heading: Heading
    art: Art
    scene: object
    nodes: list[Node]
    columns: Scalar | None = None  # if not the theme's

    def headings(self) -> list[Heading]:
        return [node for node in walk([self.heading, *self.nodes]) if isinstance(node, Heading)]


@dataclass
class Book:
    chapters: list[Chapter]
    glossary: list[Entry]
    credits: Wording
    examples: list[WorkedExample]
    title: str = ""
    key: str = ""  # empty for the rulebook

    @property
    def marks(self) -> set[str]:
        return {mark for chapter in self.chapters for heading in chapter.headings() for mark in heading.marks}

    def banner_number(self, chapter: Chapter) -> str:
        """The number over a chapter's title. A book's only chapter is not called "Chapter 1"."""
        number = chapter.heading.printed_number
        return "" if number == "1" and len(self.chapters) == 1 else number


class Resolver:
    """Blocks to nodes. `words` are the theme's, and an example that is not in `examples` is left out."""

    def __init__(
        self, renderer: FaceRenderer, words: Mapping[str, str], examples: Mapping[tree.Fence, WorkedExample]
    ) -> None:
        self.renderer, self.words = renderer, words
        self.examples = {fence: worked for fence, worked in examples.items() if worked.is_printed}
        self.design, self.writer, self.problems = renderer.design, renderer.writer, renderer.problems
        self.text = self.design.books[0]
        self.references: References | None = None

    def book(self, text: BookText | None = None, rulebook_title: str = "") -> Book:
        """The rulebook, or another of the game's books."""
        self.text = text or self.text
        blocks = with_includes(self.text.blocks, self.design, self.text)
        rulebook_title = rulebook_title or self.words["rulebook"]
        self.references = References(self.design, self.text, blocks, rulebook_title)
        chapters = [self.chapter(heading, under) for heading, under in _by_chapter(blocks)]
        typed = self.design.model.credits
        credits = self.write(parse_inline(typed, self.problems)) if typed else Wording()
        glossary = list(self.glossary())
        printed = walk(chain(*(each.nodes for each in chapters), *(each.nodes for each in glossary)))
        examples = [node for node in printed if isinstance(node, WorkedExample)]
        return Book(
            chapters,
            glossary,
            credits,
            examples,
            self.writer.say(self.text.plan.title, self.text.plan.place) or rulebook_title,
            self.text.plan.key,
        )

    def write(self, text: Inline, /, **local: object) -> Wording:
        spans = Wording(
            span for span in self.writer.write(text, **local) if not span.height or self.is_sound(span.icon)
        )
        return self.references(spans) if self.references else spans

    def is_sound(self, picture: Art | None) -> TypeGuard[PictureFile]:
        """Whether a picture can be drawn. A damaged file is reported here, once."""
        if isinstance(picture, PictureFile):
            with self.problems.at(picture.place):
                load_picture(picture, _ANY_PAGE)
                warn_of_losses(picture, self.problems)
                return True
        return False

    def chapter(self, typed: tree.Heading, blocks: list[tree.Block]) -> Chapter:
        heading, options, art = self.heading(typed), typed.options, None
        with self.problems.at(typed.place):
            art = self.writer.art.find(options["art"], typed.place) if "art" in options else None
        scene = self.renderer.scene(Scalar(options["scene"], typed.place) if "scene" in options else None)
        chapter = Chapter(heading, art or emblem_for(str(heading.title)), scene or self.renderer.names["scene"], [])
        if "columns" in options:
            with self.problems.at(typed.place):
                chapter.columns = Scalar(read_choice(options["columns"], "columns", ("1", "2", "3")), typed.place)
        chapter.nodes = self.blocks(blocks)
        return chapter

    def heading(self, typed: tree.Heading) -> Heading:
        title = joined([self.write(typed.title), plain(typed.aside)])
        shows_number = self.text.is_numbered
        return Heading(typed.level, title, typed.number, typed.anchor, typed.id, typed.marks, typed.place, shows_number)

    def blocks(self, blocks: Sequence[tree.Block]) -> list[Node]:
        """A block with a mistake that leaves nothing to print is reported, and left out."""
        found = []
        errors = self.problems.error_count
        for block in blocks:
            with self.problems.doubting(), self.problems.at(block.place):
                if node := self.block(block):
                    found.append(node)
        # Alone, or after a mistake, a `callouts` block may have lost its figure through no fault of its own.
        is_whole = self.references and self.problems.error_count == errors
        return callouts.tied(found, self.problems if is_whole else Problems())

    def of_the_base(self, place: Place) -> "Resolver | None":
        """The base game's resolver, if the text at this place is the base's: it must read as in the base's book."""
        if not (self.renderer.base and self.design.inherits(place)):
            return None
        base = Resolver(self.renderer.base, self.words, self.examples)
        base.text, base.references = self.text, self.references
        return base

    def block(self, block: tree.Block) -> Node | None:
        if base := self.of_the_base(block.place):
            return base.block(block)
        match block:
            case tree.Heading():
                return self.heading(block)
            case tree.Paragraph():
                return nodes.Paragraph(self.write(block.text))
            case tree.Bullets():
                items = [self.blocks(item) for item in block.items]
                return nodes.Bullets(block.first_number, items, block.ticks or [None] * len(items), block.counting)
            case tree.Note():
                title = self.write(block.title) or plain(self.usual_title(block))
                return nodes.Note(self.blocks(block.blocks), block.kind, title, block.box)
            case tree.Footnotes():
                return nodes.Footnotes(
                    [nodes.Footnote(note.number, note.anchor, self.blocks(note.blocks)) for note in block.notes]
                )
            case tree.Table():
                head, *rows = ([self.write(cell) for cell in row] for row in (block.head, *block.rows))
                return nodes.Table(head, rows, block.aligns, block.place, row_places=block.row_places)
            case tree.Picture(piece):
                caption = self.write(piece.label)
                return (
                    nodes.Picture(piece.file, caption, piece.placing, is_among_words=block.is_among_words)
                    if self.is_sound(piece.file)
                    else None
                )
            case tree.Fence():
                return self.fence(block)
        return block

    def usual_title(self, note: tree.Note) -> str:
        word = self.words[note.kind] if note.kind and note.box == note.kind else ""
        return self.words.get(f"box {note.box}") or word or self.writer.say(note.box.capitalize(), note.place)

    def fence(self, fence: tree.Fence) -> Node | None:
        if fence.kind == "example":
            example = self.examples.get(fence)
            return self.references.in_example(example) if example and self.references else example
        if fence.kind == "include":
            if self.references:
                raise Fault("bad-include", "only a chapter can include a rule or an example, and not in a footnote")
            return None
        if fence.kind in ("", "text"):
            said = self.writer.say(fence.body.text.rstrip(), fence.place, "lines that print as they are typed")
            return nodes.Preformatted(Scalar(said, fence.place) if self.writer.translation else fence.body, fence.place)
        if fence.kind not in FENCES:
            hint = suggestion(fence.kind, ["example", *FENCES, "include", "text"])
            raise Fault("unknown-block", f'there is no block "{fence.kind}"{hint}')
        keys, read = FENCES[fence.kind]
        node = read_yaml(fence.body, self.problems) if fence.body.text.strip() else fence.body
        if node is None:
            return None
        keys = keys or [key.text for key, _ in entries_of(node, "", Problems())]  # the designer's own
        settings = Settings(node, keys, f"a {fence.kind} block", self.problems)
        return read(Fenced(settings, self.renderer, self.words, self.write))

    def reminder(self, term: Term) -> Wording:
        """What the term's keyword does, if it is one."""
        if (keyword := term.keyword) is None:
            return Wording()
        if base := self.of_the_base(keyword.place):
            return base.reminder(term)
        with self.problems.about(f"the glossary's entry for {keyword.label}, where a parameter is only a letter"):
            return self.write(keyword.glossary or keyword.text, **keyword.placeholders)

    def glossary(self) -> Iterator[Entry]:
        language = self.design.model.fonts.language
        carriers = carriers_by_keyword(self.design, language)
        for name, own_name, term in headwords(self.design.glossary, self.writer, language):
            entry = Entry(name, own_name, term.target().anchor, initial_of(name.text, language))
            if not entry.is_alias:
                entry.shown = term_name(term, own_name)
                entry.reminder = self.reminder(term)
                entry.nodes = self.blocks(term.blocks)
                entry.cards = carriers.get(term.keyword.key, []) if term.keyword else []
                for other in term.see_also:
                    with self.problems.at(other.place):
                        target, shown = self.writer.names.find_translated(other.text)
                        entry.related.append(Span(shown, link=target.anchor))
            yield entry


def _by_chapter(blocks: list[tree.Block]) -> list[tuple[tree.Heading, list[tree.Block]]]:
    chapters: list[tuple[tree.Heading, list[tree.Block]]] = []
    for block in blocks:
        if isinstance(block, tree.Heading) and block.level == tree.CHAPTER:
            chapters.append((block, []))
        elif isinstance(block, tree.Footnotes) and any(isinstance(last, tree.Break) for last in chapters[-1][1][-1:]):
            chapters[-1][1].insert(-1, block)  # that break is meant for the next chapter
        else:
            chapters[-1][1].append(block)
    return chapters
