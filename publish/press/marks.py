"""What a sheet carries beside its faces: cut marks, a caption and a scale bar."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from publish.drawing.colors import BLACK, WHITE
from publish.drawing.items import Group, Item, Shape
from publish.drawing.outlines import Outline
from publish.drawing.paths import (
    Box,
    Matrix,
    Path,
    Point,
    combined,
    line,
    moved,
    polygon,
    rectangle,
    transform,
    turned,
    union,
)
from publish.language.words import filled
from publish.press.geometry import MARGIN, Size
from publish.sources.typed import MM
from publish.text.fonts import Typeface
from publish.text.paragraphs import Style, label, text_width

GREY, _PALE = "#555555", "#a8a8a8"
_GAP, _LENGTH, _CROSS = 0.8 * MM, 3 * MM, 1.1 * MM
_CAPTION_HEIGHT = 2.6 * MM
_WAYS = ((1, 0), (-1, 0), (0, 1), (0, -1))


@dataclass(frozen=True)
class Captions:
    """The language of what a sheet says. `words` translates one of the product's texts, and fills in its blanks."""

    words: Callable[..., str] = filled
    typeface: Typeface = field(default_factory=Typeface)

    def style(self, size: float, align: str = "left") -> Style:
        return Style(size, self.typeface, GREY, align=align)


IN_ENGLISH = Captions()


def _arm(at: Point, way: Point, start: float, end: float) -> Path:
    return line(*((at[0] + way[0] * reach, at[1] + way[1] * reach) for reach in (start, end)))


def cross(at: Point, reach: float, hole: float = 0) -> Path:
    return combined(_arm(at, way, hole, reach) for way in _WAYS)


def _corners(cuts: Sequence[Box]) -> list[Point]:
    return sorted({(round(x, 2), round(y, 2)) for at in cuts for x in (at.x, at.right) for y in (at.y, at.bottom)})


def edge_marks(cuts: Sequence[Box], bleed: float) -> list[Item]:
    """Cut marks outside the block of cards, in line with each cut."""
    block, corners = union(cuts).grown(bleed), _corners(cuts)
    starts = {((x, y), (0, way)) for x, _ in corners for y, way in ((block.y, -1), (block.bottom, 1))}
    sides = {((x, y), (way, 0)) for _, y in corners for x, way in ((block.x, -1), (block.right, 1))}
    marks = (_arm(at, way, _GAP, _GAP + _LENGTH) for at, way in [*sorted(starts), *sorted(sides)])
    return [Shape(combined(marks), stroke=BLACK, line=0.3)]


def corner_marks(cuts: Sequence[Box], room: float) -> list[Item]:
    """Marks at each card's corners, for when the outer ones are cut off. With room round a card, they stay off it."""
    if room < _CROSS:
        return [Shape(combined(cross(at, _CROSS) for at in _corners(cuts)), stroke=_PALE, line=0.3)]
    arms = [
        _arm((x, y), way, _GAP / 2, min(room, _LENGTH))
        for at in cuts
        for x, across in ((at.x, -1), (at.right, 1))
        for y, down in ((at.y, -1), (at.bottom, 1))
        for way in ((across, 0), (0, down))
    ]
    return [Shape(combined(arms), stroke=_PALE, line=0.3)]


def outlines(cuts: Sequence[Box]) -> list[Item]:
    return [Shape(combined(map(rectangle, cuts)), stroke=_PALE, line=0.3)]


def cut_lines(pieces: Iterable[tuple[Outline, Matrix]], bleed: float) -> list[Item]:
    """A line round each shaped piece. On a bleed, which may be of any colour, it is dark and light by turns."""
    path = combined(polygon([transform(matrix, at) for at in outline]) for outline, matrix in pieces if outline)
    if not path:
        return []
    if bleed:
        return [Shape(path, stroke=WHITE, line=0.3), Shape(path, stroke=BLACK, line=0.3, dash=2)]
    return [Shape(path, stroke=_PALE, line=0.3)]


def fold_line(start: Point, end: Point, color: str = GREY) -> Item:
    return Shape(line(start, end), stroke=color, line=0.4, dash=3)


@lru_cache(maxsize=16)
def _scale_bar(length: float, bar_mm: int, note: str, style: Style) -> tuple[list[Item], float]:
    """The bar and its note, at the end of a margin this long; and where the note starts."""
    end = length - 2 * MARGIN
    bar = end - bar_mm * MM
    ticks = [line((bar + n * MM, 0), (bar + n * MM, -4.5 if n % 50 == 0 else -2.6)) for n in range(0, bar_mm + 1, 10)]
    ruler = Shape(combined([line((bar, 0), (end, 0)), *ticks]), stroke=GREY, line=0.4)
    return [*label(note, style, bar - 1.5 * MM, 0), ruler], bar - text_width(note, style)


def margin_notes(page: Size, block: Box, caption: str, captions: Captions) -> list[Item]:
    """The caption and scale bar, along the foot of the page or, if that has more room, up its side."""
    below, beside = page[1] - block.bottom, page[0] - block.right
    along_foot = below >= min(beside, MARGIN + _CAPTION_HEIGHT + _GAP + _LENGTH)
    room, length = (below, page[0]) if along_foot else (beside, page[1])
    # Clear of the cut marks where there is room, and never nearer the edge than need be.
    from_edge = max(1.5 * MM, min(MARGIN + 0.6 * MM, room - _GAP - _LENGTH - _CAPTION_HEIGHT + 0.7 * MM))
    roomy = length > 200 * MM  # a small page needs the room for its caption
    bar_mm = 50 if roomy else 10
    note = captions.words("Print at 100%. This bar is {n} mm:" if roomy else "{n} mm:", n=bar_mm)
    bar, bar_start = _scale_bar(length, bar_mm, note, captions.style(6.5, "right"))
    start = 2 * MARGIN
    size = min(7, 7 * (bar_start - 6 * MM - start) / max(1, text_width(caption, captions.style(7))))
    items = [*label(caption, captions.style(size), start, 0), *bar]
    return [Group(items, moved(0, page[1] - from_edge) if along_foot else turned(90, page[0] - from_edge, page[1]))]
