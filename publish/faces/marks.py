"""Where each letter and icon of a drawing is."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from publish.drawing.font import FontKey, load_font
from publish.drawing.items import Glyphs, Group, Item, Ornament, Photo, Placed, Shadow
from publish.drawing.paths import Box, Matrix, Point, then, transform

_SMALLEST_LETTER = 0.5  # ems: a dot or a dash is judged with the space round it
_SPOTS = [((across + 0.5) / 5, (down + 0.5) / 5) for across in range(5) for down in range(5)]
SPOTS_THAT_HIDE = 10  # of a letter's 25


def spots_in(box: Box, matrix: Matrix) -> list[Point]:
    """The points at which a mark is tested, spread evenly over it."""
    return [transform(matrix, (box.x + x * box.width, box.y + y * box.height)) for x, y in _SPOTS]


def marks(items: Sequence[Item], matrix: Matrix) -> Iterator[tuple[Box, Matrix]]:
    """The box of each letter and icon, and the matrix that puts it in place."""
    for item in items:
        if isinstance(item, Shadow | Ornament):
            continue
        if isinstance(item, Group):
            yield from marks(item.items, then(item.matrix, matrix))
        elif isinstance(item, Placed):
            yield item.drawing.reach, then(item.matrix, matrix)
        elif isinstance(item, Photo):
            yield item.box, matrix
        elif isinstance(item, Glyphs):
            for font, glyph, x, y in item.each():
                if ink := _ink(font, glyph):
                    yield ink, then((item.size, 0, 0, item.size, x, y), matrix)


@lru_cache(maxsize=4096)
def _ink(key: FontKey, glyph: int) -> Box | None:
    """A glyph's box in ems, from its start on the baseline. None for a space."""
    font = load_font(key)
    extents = font.shaper.get_glyph_extents(glyph)
    if not (extents and extents.width):
        return None
    x, y = (extents.x_bearing + extents.width / 2) / font.em, -(extents.y_bearing + extents.height / 2) / font.em
    width, height = (max(_SMALLEST_LETTER, abs(side) / font.em) for side in (extents.width, extents.height))
    return Box(x - width / 2, y - height / 2, width, height)
