"""A game's books as web pages that stand side by side, and which of them a link leads to."""

from dataclasses import dataclass, replace
from urllib.parse import quote

from publish.book.resolving import Book, Resolver
from publish.exports.job import Job
from publish.exports.web.anchors import Anchors
from publish.model.books import BookText
from publish.rulebook.theme import Theme
from publish.rulebook.theme_reader import read_book_theme, read_theme
from publish.sources.problems import Problems


@dataclass(eq=False)
class Volume:
    """One book's page. Its job has that book's theme as it is on white, and `in_print` is the whole of it."""

    book: Book
    job: Job
    in_print: Theme
    anchors: Anchors

    @property
    def file(self) -> str:
        return f"{self.book.key or 'rulebook'}.html"

    @property
    def href(self) -> str:
        return quote(self.file)

    @property
    def title(self) -> str:
        return self.book.title if self.book.chapters else self.job.theme.words[self.look_up[-1]]

    @property
    def look_up(self) -> list[str]:
        """The parts after its chapters. They are most of a page's size, so only the rulebook has them."""
        parts = {"glossary": self.book.glossary, "cards": self.job.contents.sides}
        return [] if self.book.key else [name for name, entries in parts.items() if entries]


class Shelf:
    def __init__(self, job: Job) -> None:
        books = job.laid_out.books or [Resolver(job.renderer, job.theme.words, {}).book()]
        volumes = [_volume(job, book, text) for book, text in zip(books, job.design.books, strict=False)]
        self.rulebook = volumes[0]
        self.volumes = [each for each in volumes if each.book.chapters or each.look_up]
        self._unlisted = {entry.target.anchor for entry in set(job.design.own_entries) - set(job.contents.sides)}

    def address(self, anchor: str, start: Volume) -> str | None:
        """A link's address: on the same page if the anchor is there, and otherwise on the first that has it.

        None for what only a base has, and for a card that was not selected.
        """
        if anchor in self._unlisted:
            return None
        if start.job.design.base and not any(anchor in each.anchors.known for each in self.volumes):
            return None
        home = next((each for each in (start, *self.volumes) if anchor in each.anchors.in_text), self.rulebook)
        return f"{'' if home is start else home.href}#{home.anchors.id(anchor)}"


def _volume(job: Job, book: Book, text: BookText) -> Volume:
    # The check has reported each theme's mistakes.
    reading = job.renderer.fonts, job.theme.page, Problems()
    if book.key:
        job = replace(job, laid_out=replace(job.laid_out, theme=read_theme(job.design, *reading, text)))
    return Volume(book, job, read_book_theme(job.design, text, *reading), Anchors(job.design, book))
