"""Icons as outlines. As font glyphs they would put nonsense in a PDF's searchable text."""

from functools import cache
from pathlib import Path

from publish.drawing.font import Font
from publish.drawing.items import INHERITED, Drawing, Item, Photo, Placed, Shape, centered
from publish.drawing.paths import Box, Point, moved, numbers
from publish.drawing.pictures import load_picture
from publish.sources.art import Art, Icon

_SIZE = 100


class _Pen:
    """Collects a glyph's outline, turned the right way up."""

    def __init__(self, left: float, top: float, scale: float) -> None:
        self.left, self.top, self.scale = left, top, scale
        self.parts: list[str] = []
        self.at: Point = (0, 0)

    def add(self, operator: str, *points: Point) -> None:
        placed = (((x - self.left) * self.scale, (self.top - y) * self.scale) for x, y in points)
        self.parts += [*(numbers(*point) for point in placed), operator]
        self.at = points[-1]

    def moveTo(self, point: Point) -> None:
        self.add("m", point)

    def lineTo(self, point: Point) -> None:
        self.add("l", point)

    def curveTo(self, *points: Point) -> None:
        self.add("c", *points)

    def qCurveTo(self, handle: Point, end: Point) -> None:
        handles = (((x + 2 * handle[0]) / 3, (y + 2 * handle[1]) / 3) for x, y in (self.at, end))
        self.add("c", *handles, end)

    def closePath(self) -> None:
        self.parts.append("h")


@cache
def _icon_font(path: Path) -> Font:
    return Font(path.read_bytes())


@cache
def _outline(icon: Icon) -> Drawing:
    font = _icon_font(icon.font).shaper
    glyph = font.get_nominal_glyph(icon.character) or 0
    ink = font.get_glyph_extents(glyph)
    width, height = max(1, ink.width), max(1, -ink.height)
    scale = _SIZE / max(width, height)
    pen = _Pen(ink.x_bearing, ink.y_bearing, scale)
    font.draw_glyph_with_pen(glyph, pen)
    return Drawing(width * scale, height * scale, [Shape(" ".join(pen.parts), INHERITED)] if pen.parts else [])


def aspect(art: Art) -> float:
    """Width over height."""
    source = _outline(art) if isinstance(art, Icon) else load_picture(art)
    return source.width / source.height


def draw_icon(art: Art, box: Box, color: str, opacity: float = 1) -> Item:
    """As large as fits, in the middle of the box. A picture keeps its own colours."""
    source = _outline(art) if isinstance(art, Icon) else load_picture(art)
    scale = min(box.width / source.width, box.height / source.height)
    fitted = centered(source.width, source.height, scale, box)
    if isinstance(source, Drawing):
        return Placed(source, moved(fitted.x, fitted.y, scale), color, opacity)
    return Photo(source, fitted, opacity)
