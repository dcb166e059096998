"""Grounds that stop just short of the cut. They get no bleed, and the strip of paper is too thin to see on a screen."""

from collections.abc import Iterator, Sequence

from publish.drawing.items import Artwork, Drawing, Group, Item, Photo, Placed, Shape
from publish.drawing.paths import IDENTITY, Box, Matrix, bounds, then
from publish.sources.typed import MM

NEAR_MM = 1  # a wider strip is seen, and taken to be meant
_LEAST_GROUND = 5 * MM
_HAIR = 0.01 * MM
_WHITE = "#ffffff"


def short_of_the_cut(drawing: Drawing) -> Iterator[tuple[str, Box]]:
    """Each edge that has such a strip, and the strip. A shaped piece's bleed follows its outline instead."""
    if drawing.outline or not drawing.bleed:
        return
    painted = list(_painted(drawing.items, IDENTITY))
    width, height = drawing.width, drawing.height
    for box in (box for box, is_square in painted if is_square and min(box.width, box.height) >= _LEAST_GROUND):
        x, y = box.center
        for edge, gap, beyond, strip in (
            ("left", box.x, (-_HAIR, y), Box(0, box.y, box.x, box.height)),
            ("top", box.y, (x, -_HAIR), Box(box.x, 0, box.width, box.y)),
            ("right", width - box.right, (width + _HAIR, y), Box(box.right, box.y, width - box.right, box.height)),
            (
                "bottom",
                height - box.bottom,
                (x, height + _HAIR),
                Box(box.x, box.bottom, box.width, height - box.bottom),
            ),
        ):
            is_a_thin_strip = _HAIR < gap <= NEAR_MM * MM + _HAIR
            if is_a_thin_strip and not any(each.holds(Box(*beyond, 0, 0), 0) for each, _ in painted):
                yield edge, strip


def _painted(items: Sequence[Item], matrix: Matrix) -> Iterator[tuple[Box, bool]]:
    """The bounds of each fill and picture, and whether it has straight sides that lie along them."""
    is_upright = not (matrix[0] and matrix[1])
    for item in items:
        if isinstance(item, Shape) and item.fill and str(item.fill).lower() != _WHITE:
            yield bounds(item.path).mapped(matrix), is_upright and [kind for kind, _ in item.path] == ["box"]
        elif isinstance(item, Photo):
            yield item.box.mapped(matrix), False
        elif isinstance(item, Artwork) and item.clip:
            frame = bounds(item.clip).mapped(then(item.matrix, matrix))
            yield frame, is_upright and [kind for kind, _ in item.clip] == ["box"]
        elif isinstance(item, Group | Placed):
            inside = item.items if isinstance(item, Group) else item.drawing.items
            yield from _painted(inside, then(item.matrix, matrix))
