"""A game's books and its glossary, as finished pages."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from publish.book.resolving import Book, Resolver
from publish.drawing.items import Drawing
from publish.drawing.pdf import Document
from publish.examples.worked import WorkedExample
from publish.faces.renderer import FaceRenderer
from publish.markup.tree import Fence
from publish.model.books import BookText
from publish.pipeline.options import PrintOptions
from publish.pipeline.sheet_work import Output
from publish.press.booklet import saddle_stitched, with_bleed_shown
from publish.rulebook.book import bound, glossary_alone
from publish.rulebook.booklet import booklet
from publish.rulebook.context import BookContext
from publish.rulebook.theme import Theme
from publish.rulebook.theme_reader import read_book_theme
from publish.sources.typed import PAPERS, read_paper


class BookWork:
    """Lays out one game's books. `inked` gives a drawing as it is to be printed."""

    def __init__(self, renderer: FaceRenderer, options: PrintOptions, inked: Callable[[Drawing], Drawing]) -> None:
        self.renderer, self.options, self.inked = renderer, options, inked
        self.books: list[Book] = []  # the rulebook first
        self.outputs: list[Output] = []

    def lay_out(self, examples: Mapping[Fence, WorkedExample]) -> None:
        glossary: list[Output] = []
        for text in self.renderer.design.books:
            context = BookContext(self._theme(text), self.renderer)
            resolver = Resolver(self.renderer, context.theme.words, examples)
            self.books.append(book := resolver.book(text, self.books[0].title if self.books else ""))
            if book.chapters:
                self._add(context, book)
            if book.glossary and not book.key:
                document = self._finished(glossary_alone(context, book))
                glossary.append(Output("glossary", "glossary", context.theme.words["glossary"], document))
        self.outputs += glossary

    def _theme(self, text: BookText) -> Theme:
        """A book's theme. It takes the cards' bleed, unless it is on a home printer's paper, which is never trimmed."""
        renderer, paper = self.renderer, self.options.paper
        theme = read_book_theme(renderer.design, text, renderer.fonts, paper, renderer.problems)
        theme = theme.in_low_ink() if self.options.ink_saver else theme
        if self.options.for_a_press:
            return replace(theme, bleed=self.options.bleed)
        is_trimmed = theme.has_own_page or paper not in [read_paper(name, "paper") for name in PAPERS]
        return replace(theme, bleed=self.options.bleed) if theme.bleed is None and is_trimmed else theme

    def _add(self, context: BookContext, book: Book) -> None:
        document = bound(context, book)
        self.outputs.append(Output("rulebook", book.key or "rulebook", book.title, self._finished(document)))
        if self.options.booklet and (not book.key or len(document.pages) > 2):
            pages = self._in_ink(booklet(context, book, self.options.paper))
            sides = saddle_stitched(pages.pages, self.options.paper, from_the_right=pages.from_the_right)
            title = self.renderer.writer.words("{title}, as a booklet", title=pages.title)
            folded = Document(title, sides, flip="short-edge")
            self.outputs.append(Output("rulebook", f"{book.key}-booklet".lstrip("-"), book.title, folded))

    def _in_ink(self, document: Document) -> Document:
        return replace(document, pages=[self.inked(page) for page in document.pages])

    def _finished(self, document: Document) -> Document:
        return with_bleed_shown(self._in_ink(document))
