"""Pages to sheets that are folded down the middle, nested and stapled."""

from collections.abc import Sequence

from publish.drawing.items import Drawing, Group, Item
from publish.drawing.paths import Box, moved, rectangle


def saddle_stitched(pages: Sequence[Drawing]) -> list[Drawing]:
    """Each sheet's front and then its back, outermost first. The pages are a multiple of four, in reading order."""
    sides = []
    for early in range(len(pages) // 2):
        pair = [pages[early], pages[-1 - early]] if early % 2 else [pages[-1 - early], pages[early]]
        width, height = pair[0].width, pair[0].height
        edge = rectangle(Box(0, 0, width, height))
        items: list[Item] = [Group(page.items, moved(half * width, 0), edge) for half, page in enumerate(pair)]
        sides.append(Drawing(2 * width, height, items))
    return sides
