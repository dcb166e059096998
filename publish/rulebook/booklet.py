"""The rulebook laid out again for half-size pages."""

from dataclasses import replace

from publish.book.resolving import Book
from publish.drawing.colors import BLACK, mix
from publish.drawing.items import Drawing, Shape, centered
from publish.drawing.paths import Box, rectangle
from publish.drawing.pdf import Document
from publish.rulebook.book import rulebook
from publish.rulebook.contents_and_index import anchor_pages
from publish.rulebook.context import BookContext
from publish.rulebook.figures import card_picture
from publish.sources.typed import MM

_MOST_PASSES = 6


def booklet(context: BookContext, book: Book, paper: tuple[float, float]) -> Document:
    """Its pages in reading order, with blank pages before the back cover to make a multiple of four."""
    theme, page = context.theme, (max(paper) / 2, min(paper))
    theme = replace(
        theme,
        page=page,
        columns=1,
        body=replace(theme.body, size=max(6, theme.em * 0.93)),
        margin=max(11 * MM, theme.margin * 0.75),
        binding=2 * MM,
        banner_height=theme.banner_height * 0.7,
    )
    # A page number beside a reference takes room, and may itself move a rule to another page.
    pages: dict[str, int] = {}
    for _ in range(_MOST_PASSES):
        document = rulebook(replace(context, theme=theme, pages=pages), book)
        printed, pages = (
            pages,
            {name: n for name, n in anchor_pages(document.pages).items() if name.startswith("rule:")},
        )
        if pages == printed:
            break
    else:
        message = "the booklet's page references will not settle. Add or remove a few words in a chapter"
        context.problems.error(context.design.model.place, "booklet", message)
    blanks = [Drawing(*page) for _ in range(-(len(document.pages) + 1) % 4)]
    return replace(document, pages=[*document.pages, *blanks, _back_cover(context, page)])


def _back_cover(context: BookContext, page: tuple[float, float]) -> Drawing:
    """The back of the game's first card, without any text of its own, on the game's colour."""
    cover = Drawing(*page, [Shape(rectangle(Box(0, 0, *page)), mix(context.design.model.look.color, BLACK, 0.68))])
    for entry in context.design.entries[:1]:
        look = entry.type.look
        back = (
            context.renderer.plain_back(look.back, look) if entry.back_text else context.renderer.back(entry)
        ).drawing
        scale = min(1, page[0] * 0.7 / back.width, page[1] * 0.7 / back.height)
        box = centered(back.width, back.height, scale, Box(0, 0, *page))
        cover.items += card_picture(back, box.x, box.y, scale)
    return cover
