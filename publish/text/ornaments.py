"""Outlines, shadows and gradients. They are shapes, so that a search finds each word once."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from publish.drawing import paths
from publish.drawing.colors import from_channels
from publish.drawing.font import SLANT, THICKENING, FontKey, load_font
from publish.drawing.items import Drawing, Glyphs, Gradient, Group, Item, Ornament, Placed, Shadow, Shape
from publish.drawing.paths import IDENTITY, Matrix, Path, Point
from publish.drawing.reach import reach_of
from publish.text.icons import glyph_path

_EM = 100
_FEWEST_STEPS, _MOST_STEPS, _STEPS_IN_A_POINT = 5, 20, 5


@lru_cache(maxsize=4096)
def _letter(key: FontKey, glyph: int) -> Path:
    font = load_font(key)
    scale = _EM / font.em
    return paths.mapped(glyph_path(font, glyph), (scale, 0, SLANT * scale if key.slanted else 0, -scale, 0, 0))


def _figures(items: Sequence[Item], matrix: Matrix) -> Iterator[tuple[Path, Matrix, float]]:
    """Each letter and icon, where it stands, and how much an imitated bold thickens it."""
    for item in items:
        if isinstance(item, Group):
            yield from _figures(item.items, paths.then(item.matrix, matrix))
        elif isinstance(item, Placed):
            shapes = (each for each in item.drawing.items if isinstance(each, Shape))
            yield from ((shape.path, paths.then(item.matrix, matrix), 0) for shape in shapes)
        elif isinstance(item, Glyphs):
            for font, glyph, x, y in item.each():
                if path := _letter(font, glyph):
                    place = paths.then(paths.moved(x, y, item.size / _EM), matrix)
                    yield path, place, THICKENING * _EM if font.thickened else 0


def _scale(matrix: Matrix) -> float:
    return abs(complex(*matrix[:2]))


@lru_cache(maxsize=4096)
def _fattened(path: Path, color: str, line: float) -> Drawing:
    """A letter with a line round it, as a drawing, which a PDF stores once however often it is used."""
    box = paths.bounds(path)
    reach = max(map(abs, (box.x, box.y, box.right, box.bottom))) + line
    return Drawing(0, 0, [Shape(path, color, color if line else None, line)], reach)


def outline(items: Sequence[Item], color: str, width: float) -> Ornament:
    """An outline to go under the items. `width` is how much of it shows."""
    return Ornament(
        [
            Placed(_fattened(path, color, round(2 * width / _scale(matrix) + thickening, 1)), matrix)
            for path, matrix, thickening in _figures(items, IDENTITY)
        ]
    )


def shadow(
    rows: Sequence[tuple[Sequence[Item], float]], offset: Point, blur: float, color: str, opacity: float
) -> list[Item]:
    """The shadow of rows, each given with its outline's width. A soft edge is a mask of ever narrower outlines."""
    if not blur:
        return [Shadow([outline(items, color, width) for items, width in rows], paths.moved(*offset), opacity=opacity)]
    count = min(_MOST_STEPS, max(_FEWEST_STEPS, round(blur * _STEPS_IN_A_POINT)))
    mask = [
        outline(items, from_channels(*[(step / count) ** 2] * 3), width + blur * (1 - step / count))
        for step in range(1, count + 1)
        for items, width in rows
    ]
    ground = Shape(paths.rectangle(reach_of(mask[: len(rows)])), color)
    return [Shadow([ground], paths.moved(*offset), opacity=opacity, mask=mask)]


def shaded(items: Sequence[Item], gradient: Gradient) -> Ornament:
    """The items' shapes in a gradient, to go over them."""
    path = paths.combined(paths.mapped(path, matrix) for path, matrix, _ in _figures(items, IDENTITY))
    return Ornament([Shape(path, gradient)] if path else [])
