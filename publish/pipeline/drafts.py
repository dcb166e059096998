"""Marking every page of a build that has errors, and listing the errors at its end."""

from collections.abc import Sequence
from dataclasses import replace

from publish.drawing.colors import WHITE
from publish.drawing.items import Drawing, Item, Shape, shifted
from publish.drawing.paths import Box, rectangle
from publish.drawing.pdf import Document
from publish.faces.renderer import FaceRenderer
from publish.faces.stamp import ALARM
from publish.markup.spans import plain
from publish.rulebook.slabs import stacked, text_slabs
from publish.sources.problems import Problem, Problems
from publish.sources.typed import MM
from publish.text.fonts import Typeface
from publish.text.paragraphs import Style, label, text_width

_MARGIN, _FLAG = 18 * MM, 150  # on a page that has room for them
_SIZE, _SMALL_SIZE = 9, 6.5
_NARROW = 100 * MM


def as_draft(document: Document, errors: Sequence[Problem], renderer: FaceRenderer, *, list_them: bool) -> Document:
    pages, bleed = list(document.pages), document.trimmed_by
    if list_them:
        pages.append(_list_page(errors, pages[-1].width, pages[-1].height, bleed))
    words = renderer.writer.counted(
        len(errors), "DRAFT: made in spite of {n} error", "DRAFT: made in spite of {n} errors"
    )
    typeface = renderer.plain_typeface._replace(weight="bold")
    return replace(document, pages=[_flagged(page, words, typeface, bleed) for page in pages])


def _flagged(page: Drawing, words: str, typeface: Typeface, bleed: float) -> Drawing:
    """The page with a flag at its top, inside the cut so that it is not trimmed off."""
    style, middle = Style(8, typeface, WHITE, align="center"), page.width / 2
    width = min(_FLAG, page.width - 2 * bleed - 3 * MM)
    style = replace(style, size=style.size * min(1, (width - 6) / text_width(words, style)))
    flag: list[Item] = [Shape(rectangle(Box(middle - width / 2, bleed + 1.5 * MM, width, 4.4 * MM)), ALARM)]
    return Drawing(page.width, page.height, [*page.items, *flag, *label(words, style, middle, bleed + 4.7 * MM)])


def _list_page(errors: Sequence[Problem], width: float, height: float, bleed: float) -> Drawing:
    """A page with as many of the errors as fit, and a count of the rest. The terminal has them all."""
    trimmed = Box(0, 0, width, height).grown(-bleed)
    room = trimmed.grown(-min(_MARGIN, 0.09 * min(trimmed.width, trimmed.height)))
    style = Style(_SMALL_SIZE if trimmed.width < _NARROW else _SIZE, color=ALARM)
    page, y, bottom = Drawing(width, height), max(room.y, bleed + 8 * MM), room.bottom - 2 * style.size
    for done, error in enumerate(errors):
        lines = text_slabs(plain(str(error)[:600]), style, room.width, Problems(), error.place)
        while not done and len(lines) > 1 and y + stacked(lines).height > bottom:
            lines.pop()  # the start of the first is better than an empty page
        slab = stacked(lines)
        if done and y + slab.height > bottom:
            page.items += label(f"And {len(errors) - done:,} more.", style, room.x, y + style.size)
            break
        page.items.append(shifted(slab.items, room.x, y))
        y += slab.height + 5
    return page
