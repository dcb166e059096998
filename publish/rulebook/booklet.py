"""A book's pages for sheets that are folded in half."""

from dataclasses import replace

from publish.book.resolving import Book
from publish.drawing.pdf import Document
from publish.rulebook.book import bound
from publish.rulebook.context import BookContext
from publish.rulebook.theme import Margins, Theme
from publish.rulebook.theme_reader import PARTS
from publish.sources.nodes import Scalar
from publish.sources.typed import MM

_BINDING = 2 * MM  # how far the text stands away from the fold


def booklet(context: BookContext, book: Book, paper: tuple[float, float]) -> Document:
    """The book in a multiple of four pages, in reading order. It keeps its own page size if that fits half a sheet."""
    theme, half = context.theme, (max(paper) / 2, min(paper))
    if not (theme.has_own_page and all(side <= room + 0.5 for side, room in zip(theme.page, half, strict=True))):
        theme = _on_half_a_sheet(theme, half)
    names = theme.order_names
    has_an_end = "back" in names or names[-1] not in PARTS or "cover" not in names
    order = theme.order if has_an_end else [*theme.order, Scalar("back", theme.order[-1].place)]
    theme = replace(theme, order=order, multiple_of=4, max_pages=0, facing_pages=True)
    return bound(replace(context, theme=theme, positions={}, is_refitted=True), book, gives_pages=True)


def _on_half_a_sheet(theme: Theme, page: tuple[float, float]) -> Theme:
    size, margin = max(6, theme.em * 0.93), max(11 * MM, min(theme.margins) * 0.75)
    chapter = theme.styles["chapter"]
    return replace(
        theme,
        page=page,
        bleed=0,
        columns=1,
        body=replace(theme.body, size=size),
        styles=theme.styles | {"chapter": chapter._replace(size=chapter.size * 0.85)},
        margins=Margins(margin, margin + 2 * MM, margin + _BINDING, margin - _BINDING),
        banner_height=min(theme.banner_height * 0.7, page[1] / 3),
    )
