"""Pages to sheets that are folded down the middle, nested and stapled, or that a print shop trims."""

from collections.abc import Sequence
from dataclasses import replace

from publish.drawing.items import Drawing, Group, Item, shifted
from publish.drawing.paths import Box, moved, rectangle
from publish.drawing.pdf import Document
from publish.press.marks import edge_marks
from publish.sources.typed import MM

_WORTH_TRIMMING = 4 * MM


def saddle_stitched(
    pages: Sequence[Drawing], paper: tuple[float, float], *, from_the_right: bool = False
) -> list[Drawing]:
    """Each sheet's front and then its back, outermost first. The pages are a multiple of four, in reading order."""
    height, width = sorted(paper)
    sides = []
    for early in range(len(pages) // 2):
        pair = [pages[early], pages[-1 - early]] if early % 2 else [pages[-1 - early], pages[early]]
        pair = pair[::-1] if from_the_right else pair
        page = pair[0]
        spread = Box(width / 2 - page.width, (height - page.height) / 2, 2 * page.width, page.height)
        items: list[Item] = []
        for half, each in enumerate(pair):
            # Nothing bleeds across the fold.
            shown = Box(0 if half else -page.bleed, -page.bleed, page.width + page.bleed, page.height + 2 * page.bleed)
            items.append(Group(each.items, moved(spread.x + half * page.width, spread.y), rectangle(shown)))
        if max(spread.x, spread.y) >= _WORTH_TRIMMING:
            items += edge_marks([spread], page.bleed)
        sides.append(Drawing(width, height, items))
    return sides


def with_bleed_shown(document: Document) -> Document:
    """Each page grows by its bleed, and the PDF says where it is to be cut."""
    if not (bleed := document.pages[0].bleed):
        return document
    pages = [
        Drawing(page.width + 2 * bleed, page.height + 2 * bleed, [shifted(page.items, bleed, bleed)])
        for page in document.pages
    ]
    return replace(document, pages=pages, trimmed_by=bleed)
