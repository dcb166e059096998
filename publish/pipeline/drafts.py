"""Marking every page of a build that has errors, and listing the errors at its end."""

from collections.abc import Sequence
from dataclasses import replace

from publish.drawing.colors import WHITE
from publish.drawing.items import Drawing, Item, Shape, shifted
from publish.drawing.paths import Box, rectangle
from publish.drawing.pdf import Document
from publish.faces.stamp import ALARM
from publish.language.words import counted
from publish.markup.spans import plain
from publish.rulebook.slabs import stacked, text_slabs
from publish.sources.problems import Problem, Problems
from publish.sources.typed import MM
from publish.text.fonts import Typeface
from publish.text.paragraphs import Style, label

_MARGIN = 18 * MM


def as_draft(document: Document, errors: Sequence[Problem], *, list_them: bool) -> Document:
    pages = list(document.pages)
    if list_them:
        pages.append(_list_page(errors, pages[-1].width, pages[-1].height))
    words = f"DRAFT: made in spite of {counted(len(errors), 'error')}"
    return replace(document, pages=[_flagged(page, words) for page in pages])


def _flagged(page: Drawing, words: str) -> Drawing:
    style, middle = Style(8, Typeface(weight="bold"), WHITE, align="center"), page.width / 2
    flag: list[Item] = [Shape(rectangle(Box(middle - 75, 1.5 * MM, 150, 4.4 * MM)), ALARM)]
    return Drawing(page.width, page.height, [*page.items, *flag, *label(words, style, middle, 4.7 * MM)])


def _list_page(errors: Sequence[Problem], width: float, height: float) -> Drawing:
    """A page with as many of the errors as fit. The terminal has them all."""
    page, y = Drawing(width, height), _MARGIN
    for error in errors:
        slab = stacked(
            text_slabs(plain(str(error)[:600]), Style(9, color=ALARM), width - 2 * _MARGIN, Problems(), error.place)
        )
        if y + slab.height > height - _MARGIN:
            break
        page.items.append(shifted(slab.items, _MARGIN, y))
        y += slab.height + 5
    return page
