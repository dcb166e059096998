"""Where things go on paper. Pure geometry, in points."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from publish.drawing.paths import Box, Matrix, moved, turned
from publish.sources.typed import MM

Size = tuple[float, float]

MARGIN = 6.35 * MM  # home printers reach no nearer the edge
SLACK = 0.01  # so that three 2.5 in cards fit 7.5 in, whatever the rounding


class Spot(NamedTuple):
    box: Box
    upside_down: bool = False

    @property
    def matrix(self) -> Matrix:
        return turned(180, self.box.right, self.box.bottom) if self.upside_down else moved(self.box.x, self.box.y)

    def moved_by(self, x: float, y: float) -> "Spot":
        return Spot(self.box._replace(x=self.box.x + x, y=self.box.y + y), self.upside_down)


@dataclass(frozen=True)
class Grid:
    """Equal slots in the middle of a page, `apart` from one cut to the next."""

    page: Size
    card: Size
    columns: int
    rows: int
    apart: float = 0

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def area(self) -> Box:
        width = self.columns * (self.card[0] + self.apart) - self.apart
        height = self.rows * (self.card[1] + self.apart) - self.apart
        return Box((self.page[0] - width) / 2, (self.page[1] - height) / 2, width, height)

    def slot(self, index: int) -> Box:
        row, column = divmod(index, self.columns)
        across, down = (length + self.apart for length in self.card)
        return Box(self.area.x + column * across, self.area.y + row * down, *self.card)


def both_ways(paper: Size) -> tuple[Size, Size]:
    return paper, (paper[1], paper[0])


def how_many(length: float, gap: float, room: float) -> int:
    return int((room + gap + SLACK) // (length + gap))


def best_grid(paper: Size, card: Size) -> Grid:
    """The paper upright, unless more fit with it on its side. Capacity is 0 if the card is too large."""

    def grid(page: Size) -> Grid:
        columns, rows = (how_many(length, 0, side - 2 * MARGIN) for side, length in zip(page, card, strict=True))
        return Grid(page, card, columns, rows)

    return max(map(grid, both_ways(paper)), key=lambda each: each.capacity)


def shelves(paper: Size, sizes: Sequence[Size], gap: float) -> list[tuple[Size, list[tuple[int, Box]]]]:
    """Packs things of mixed sizes in rows. Gives each page's size, and the index and box of each thing on it."""
    pages: list[tuple[Size, list[tuple[int, Box]]]] = []
    x = y = shelf = 0.0

    def fits(page: Size, width: float, height: float) -> bool:
        return width <= page[0] - 2 * MARGIN + SLACK and height <= page[1] - 2 * MARGIN + SLACK

    for index in sorted(range(len(sizes)), key=lambda index: (-max(sizes[index]), -sizes[index][1])):
        width, height = sizes[index]
        if pages and not fits(pages[-1][0], x + width, y + height):
            x, y, shelf = 0, y + shelf + gap, 0
        if not pages or not fits(pages[-1][0], x + width, y + height):
            pages.append((next(page for page in both_ways(paper) if fits(page, width, height)), []))
            x = y = shelf = 0
        pages[-1][1].append((index, Box(x, y, width, height)))
        x, shelf = x + width + gap, max(shelf, height)
    return [(page, _centered(page, boxes)) for page, boxes in pages]


def _centered(page: Size, boxes: list[tuple[int, Box]]) -> list[tuple[int, Box]]:
    left = (page[0] - max(box.right for _, box in boxes)) / 2
    top = min(3 * MARGIN, (page[1] - max(box.bottom for _, box in boxes)) / 2)
    return [(index, box._replace(x=box.x + left, y=box.y + top)) for index, box in boxes]
