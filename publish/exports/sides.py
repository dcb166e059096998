"""A face, a back or a book's page, placed as a printer takes it."""

from publish.drawing.items import Drawing, Placed, shifted
from publish.drawing.paths import moved, turned
from publish.drawing.pdf import Document


def quarter_turned(side: Drawing, *, is_back: bool) -> Drawing:
    """The side, turned a quarter. A back turns the other way from its face, so that both read the same way up."""
    matrix = turned(270, side.height, 0) if is_back else turned(90, 0, side.width)
    return Drawing(side.height, side.width, [Placed(side, matrix)], side.bleed)


def on_a_page(side: Drawing, bleed: float) -> Drawing:
    return Drawing(side.width + 2 * bleed, side.height + 2 * bleed, [Placed(side, moved(bleed, bleed))])


def trimmed_pages(book: Document, *, bleed: float) -> list[Drawing]:
    """Each page at the size that it is cut to, still painting `bleed` past its edges."""
    cut = book.trimmed_by
    return [
        Drawing(page.width - 2 * cut, page.height - 2 * cut, [shifted(page.items, -cut, -cut)], bleed)
        for page in book.pages
    ]
