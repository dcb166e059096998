"""A page taken apart into the marks that it makes, each with its place. Fine dark ones become black ink alone."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from publish.drawing.colors import WHITE, named_inks
from publish.drawing.font import SLANT, THICKENING, FontKey, load_font
from publish.drawing.items import (
    INHERITED,
    Artwork,
    Drawing,
    Glyphs,
    Gradient,
    Group,
    Item,
    Layer,
    Overprint,
    Photo,
    Placed,
    Shape,
)
from publish.drawing.outlines import grown
from publish.drawing.paths import IDENTITY, Box, Matrix, around, bounds, polygon, rectangle, then, union
from publish.drawing.pictures import tinted
from publish.drawing.solids import strokes_of
from publish.prepress.hazes import with_hazes_joined
from publish.prepress.inks import Press

SMALL, THIN = 24, 2  # points: the largest text or icon, and the widest line, that counts as fine
_CURVE_SLACK = 0.5  # points: how far a curve may stand from the straight lines that follow it


@dataclass(eq=False)
class Mark:
    item: Item
    matrix: Matrix  # to the page
    box: Box  # on the page
    is_clear: bool  # something shows through it
    overprints: bool = False

    @cached_property
    def boxes(self) -> list[Box]:
        """Boxes that cover the mark. For a frame with nothing in its middle, they fit more closely than `box`."""
        shape = self.item
        if not isinstance(shape, Shape) or shape.fill:
            return [self.box]
        sides = (side for ring in strokes_of(shape.path) for side in pairwise([*ring, ring[0]]))
        return [around(side).grown(shape.line / 2 + _CURVE_SLACK).mapped(self.matrix) for side in sides]

    def touches(self, other: "Mark") -> bool:
        if not self.box.touches(other.box):
            return False
        return any(map(other.box.touches, self.boxes)) and any(map(self.box.touches, other.boxes))


class Branch(NamedTuple):
    group: Group
    parts: list["Branch | Mark"]


Parts = list[Branch | Mark]


def taken_apart(page: Drawing, press: Press) -> Parts:
    return list(_parts(page.items, IDENTITY, Box(0, 0, page.width, page.height), press.in_black_ink))


def marks_in(parts: Parts) -> Iterator[Mark]:
    """Every mark, in the order of painting."""
    for part in parts:
        yield from marks_in(part.parts) if isinstance(part, Branch) else [part]


def as_printed(mark: Mark) -> list[Item]:
    return [Overprint([mark.item]) if mark.overprints else mark.item]


def put_together(parts: Parts, items_of: Callable[[Mark], list[Item]] = as_printed) -> list[Item]:
    items: list[Item] = []
    for part in parts:
        if isinstance(part, Mark):
            items += items_of(part)
        elif inside := put_together(part.parts, items_of):
            items.append(replace(part.group, items=inside))
    return items


def _parts(items: Sequence[Item], matrix: Matrix, window: Box, fine: Callable[[str], str]) -> Iterator[Branch | Mark]:
    """`window` is what the clips so far leave of the page. `fine` gives the colour for something fine."""
    for item in with_hazes_joined(items):
        if isinstance(item, Placed) and not item.color and item.opacity >= 1:
            item = _opened(item)
        if isinstance(item, Group):
            yield from _group_parts(item, matrix, window, fine)
        elif isinstance(item, Shape | Glyphs | Photo | Placed):
            for each, is_fine in _recolored(item, math.hypot(*matrix[:2]), fine):
                if box := _overlap(_box(each).mapped(matrix), window):
                    is_clear = _is_clear(each)
                    yield Mark(each, matrix, box, is_clear, is_fine and not is_clear and _is_solid_black(each))


def _group_parts(group: Group, outer: Matrix, window: Box, fine: Callable[[str], str]) -> Iterator[Branch | Mark]:
    matrix = then(group.matrix, outer)
    seen = _overlap(bounds(group.clip).mapped(matrix), window) if group.clip else window
    if seen and isinstance(group, Layer) and group.mask:
        masks = [mark.box for mark in marks_in(list(_parts(group.mask, matrix, seen, _unchanged)))]
        seen = union(masks) if masks else None
    if not seen:
        return
    # In a picture, a dark line has to match the dark shapes beside it.
    parts = list(_parts(group.items, matrix, seen, _unchanged if isinstance(group, Artwork) else fine))
    if not isinstance(group, Layer):
        yield Branch(group, parts)
    elif not group.mask and group.opacity >= 1:
        yield Branch(Group((), group.matrix, group.clip), parts)
    elif boxes := [mark.box for mark in marks_in(parts)]:
        yield Mark(replace(group, items=put_together(parts, lambda mark: [mark.item])), outer, union(boxes), True)


def _unchanged(color: str) -> str:
    return color


def _opened(placed: Placed) -> Group:
    drawing, edge = placed.drawing, rectangle(placed.drawing.reach)
    if not drawing.outline:
        return Group(drawing.items, placed.matrix, edge)
    shaped = Group([Shape(edge, WHITE), *drawing.items], clip=polygon(grown(drawing.outline, drawing.bleed)))
    return Group([shaped], placed.matrix, edge)


def _recolored(
    item: Shape | Glyphs | Photo | Placed, scale: float, fine: Callable[[str], str]
) -> Iterator[tuple[Shape | Glyphs | Photo | Placed, bool]]:
    """The item in its colour for the press, and whether it is fine. A shape's fill and line become two items."""
    if isinstance(item, Glyphs | Placed) and item.color:
        is_fine = (item.size if isinstance(item, Glyphs) else min(_box(item)[2:])) * scale <= SMALL
        yield replace(item, color=fine(item.color)) if is_fine else item, is_fine
    elif isinstance(item, Photo) and item.bitmap.tint and min(item.box[2:]) * scale <= SMALL:
        yield replace(item, bitmap=tinted(item.bitmap, fine(item.bitmap.tint))), True
    elif not isinstance(item, Shape):
        yield item, False
    elif item.opacity > 0:
        if item.fill:
            fill = replace(item, stroke=None)
            if isinstance(item.fill, str) and item.fill != INHERITED and min(_box(fill)[2:]) * scale <= THIN:
                yield replace(fill, fill=fine(item.fill)), True
            else:
                yield fill, False
        if isinstance(item.stroke, str) and item.stroke != item.fill and item.line * scale <= THIN:
            yield replace(item, fill=None, stroke=fine(item.stroke)), True
        elif item.stroke:
            yield replace(item, fill=None), False


def _is_solid_black(item: Shape | Glyphs | Photo | Placed) -> bool:
    if isinstance(item, Placed) and not all(
        isinstance(each, Shape) and each.fill == INHERITED and not each.stroke for each in item.drawing.items
    ):
        return False
    if isinstance(item, Photo):
        return False
    color = (item.fill or item.stroke) if isinstance(item, Shape) else item.color
    return isinstance(color, str) and named_inks(color) == (0, 0, 0, 1)


def _is_clear(item: Item) -> bool:
    if isinstance(item, Shape):
        fades = isinstance(item.fill, Gradient) and bool(item.fill.opacities)
        return item.opacity < 1 or fades or isinstance(item.stroke, Gradient)  # such a line is painted through a mask
    if isinstance(item, Photo):
        return item.opacity < 1 or bool(item.bitmap.alpha)
    if isinstance(item, Placed):
        return item.opacity < 1 or any(map(_is_clear, item.drawing.items))
    return isinstance(item, Layer) or (isinstance(item, Group) and any(map(_is_clear, item.items)))


def _box(item: Shape | Glyphs | Photo | Placed) -> Box:
    if isinstance(item, Shape):
        return bounds(item.path).grown(item.line / 2 if item.stroke else 0)
    if isinstance(item, Photo):
        return item.box
    if isinstance(item, Placed):
        return item.drawing.reach.mapped(item.matrix)
    letters = [_letter(font, number).mapped((item.size, 0, 0, item.size, x, y)) for font, number, x, y in item.each()]
    return union(letters or [Box(item.x, item.y, 0, 0)])


@lru_cache(maxsize=20_000)
def _letter(key: FontKey, number: int) -> Box:
    """A glyph's bounds in ems, from where it starts on the baseline."""
    font = load_font(key)
    left, top, width, height = (length / font.em for length in font.shaper.get_glyph_extents(number) or (0, 0, 0, 0))
    upright = Box(left, -top, width, -height).mapped((1, 0, -SLANT if key.slanted else 0, 1, 0, 0))
    return upright.grown(THICKENING / 2 if key.thickened else 0)


def _overlap(box: Box, other: Box) -> Box | None:
    x, y = max(box.x, other.x), max(box.y, other.y)
    return Box(x, y, min(box.right, other.right) - x, min(box.bottom, other.bottom) - y) if box.touches(other) else None
