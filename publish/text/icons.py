"""Icons as outlines. As font glyphs they would put nonsense in a PDF's searchable text."""

import math
from functools import cache

from publish.drawing.font import Font, FontKey, load_font
from publish.drawing.items import INHERITED, Drawing, Item, Photo, Placed, Shape, centered
from publish.drawing.paths import Box, Path, Point, Segment, SegmentKind, around, combined, mapped, moved
from publish.drawing.pictures import Bitmap, load_picture, tinted
from publish.sources.art import Art, Icon

_SIZE = 100
_SMALL = 24


class _Pen:
    """Collects a glyph's outline."""

    def __init__(self) -> None:
        self.steps: list[tuple[SegmentKind, tuple[Point, ...]]] = []
        self.at: Point = (0, 0)

    def add(self, kind: SegmentKind, *points: Point) -> None:
        self.steps.append((kind, points))
        self.at = points[-1]

    def moveTo(self, point: Point) -> None:
        self.add("move", point)

    def lineTo(self, point: Point) -> None:
        self.add("line", point)

    def curveTo(self, *points: Point) -> None:
        self.add("curve", *points)

    def qCurveTo(self, handle: Point, end: Point) -> None:
        handles = (((x + 2 * handle[0]) / 3, (y + 2 * handle[1]) / 3) for x, y in (self.at, end))
        self.add("curve", *handles, end)

    def closePath(self) -> None:
        self.steps.append(("close", ()))


def glyph_path(font: Font, glyph: int) -> Path:
    """A glyph's outline in the font's own units, with y upwards."""
    pen = _Pen()
    font.shaper.draw_glyph_with_pen(glyph, pen)
    return tuple(Segment(kind, tuple(length for point in points for length in point)) for kind, points in pen.steps)


@cache
def _outline(icon: Icon) -> Drawing:
    font, pen = load_font(FontKey(str(icon.font))).shaper, _Pen()
    font.draw_glyph_with_pen(font.get_nominal_glyph(icon.character) or 0, pen)
    if not pen.steps:
        return Drawing(_SIZE, _SIZE)
    # Measured from the outline, because the bounds that these fonts state are often too tight.
    ink = around(point for _, points in pen.steps for point in points)
    scale = _SIZE / max(ink.width, ink.height)
    path = tuple(
        Segment(kind, tuple(length for x, y in points for length in ((x - ink.x) * scale, (ink.bottom - y) * scale)))
        for kind, points in pen.steps
    )
    return Drawing(ink.width * scale, ink.height * scale, [Shape(path, INHERITED)])


def _source(art: Art, side: float) -> Drawing | Bitmap:
    # In steps, so that all the small uses of one picture share a copy.
    side = _SMALL if side <= _SMALL else 2 ** math.ceil(math.log2(side))
    return _outline(art) if isinstance(art, Icon) else load_picture(art, (side, side), finished=True)


def aspect(art: Art) -> float:
    """Width over height."""
    source = _source(art, _SMALL)
    return source.width / source.height


def icon_path(icon: Icon, box: Box) -> Path:
    """The icon's outline, where `draw_icon` would put it."""
    outline = _outline(icon)
    scale = min(box.width / outline.width, box.height / outline.height)
    fitted = centered(outline.width, outline.height, scale, box)
    path = combined(item.path for item in outline.items if isinstance(item, Shape))
    return mapped(path, moved(fitted.x, fitted.y, scale))


def draw_icon(art: Art, box: Box, color: str, opacity: float = 1, *, own_colors: bool = False) -> Item:
    """The art as large as fits, in the middle of the box. A picture keeps its colours, unless it is a stencil."""
    source = _source(art, min(box.width, box.height))
    scale = min(box.width / source.width, box.height / source.height)
    fitted = centered(source.width, source.height, scale, box)
    if isinstance(source, Drawing):
        return Placed(source, moved(fitted.x, fitted.y, scale), color, opacity)
    return Photo(tinted(source, color) if source.is_stencil and not own_colors else source, fitted, opacity)
