"""Where a drawing's items hide what is under them."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from publish.drawing.colors import WHITE
from publish.drawing.items import Artwork, Gradient, Group, Item, Layer, Photo, Placed, Shadow, Shape
from publish.drawing.outlines import Edge
from publish.drawing.paths import IDENTITY, Box, Matrix, Path, Point, around, inverse, rectangle, then, transform
from publish.drawing.pictures import Bitmap
from publish.drawing.pixels import alpha_of

if TYPE_CHECKING:
    from PIL.Image import Image

_STEPS_IN_A_CURVE = 6


def strokes_of(path: Path) -> list[list[Point]]:
    """Each unbroken stretch, with its curves as short straight lines."""
    strokes: list[list[Point]] = []
    for kind, values in path:
        points = list(zip(values[::2], values[1::2], strict=True))
        if kind == "box":
            x, y, width, height = values
            strokes.append([(x, y), (x + width, y), (x + width, y + height), (x, y + height), (x, y)])
        elif kind in ("move", "lines"):
            strokes.append(points)
        elif kind == "curve":
            handles = [strokes[-1][-1], *points]
            strokes[-1] += [_on_curve(handles, (step + 1) / _STEPS_IN_A_CURVE) for step in range(_STEPS_IN_A_CURVE)]
        else:
            strokes[-1] += points or strokes[-1][:1]
    return strokes


def _on_curve(points: list[Point], share: float) -> Point:
    while len(points) > 1:
        points = [(x + (to_x - x) * share, y + (to_y - y) * share) for (x, y), (to_x, to_y) in pairwise(points)]
    return points[0]


def _distance(point: Point, edge: Edge) -> float:
    (x, y), (to_x, to_y) = edge
    across, down = to_x - x, to_y - y
    share = min(1, max(0, ((point[0] - x) * across + (point[1] - y) * down) / (across**2 + down**2 or 1)))
    return math.dist(point, (x + across * share, y + down * share))


class Area:
    """The inside of a path or, given a width, a line along it."""

    def __init__(self, path: Path, matrix: Matrix, width: float = 0) -> None:
        strokes = [[transform(matrix, point) for point in stroke] for stroke in strokes_of(path)]
        self.reach = width / 2 * math.hypot(*matrix[:2])
        self.edges = [edge for stroke in strokes for edge in pairwise(stroke if width else stroke + stroke[:1])]
        self.box = around([point for stroke in strokes for point in stroke] or [(0, 0)]).grown(self.reach)

    def holds(self, point: Point) -> bool:
        if self.reach:
            return any(_distance(point, edge) <= self.reach for edge in self.edges)
        (x, y), turns = point, 0
        for (from_x, from_y), (to_x, to_y) in self.edges:
            if (from_y <= y) != (to_y <= y) and from_x + (y - from_y) / (to_y - from_y) * (to_x - from_x) > x:
                turns += 1 if to_y > from_y else -1
        return turns != 0

    def misses(self, box: Box) -> bool:
        """True only if it is sure to."""
        if not self.box.touches(box):
            return True
        left, top, width, height = box.grown(self.reach)
        right, bottom = left + width, top + height
        for (x, y), (to_x, to_y) in self.edges:
            beside = (x < left and to_x < left) or (x > right and to_x > right)
            if beside or (y < top and to_y < top) or (y > bottom and to_y > bottom):
                continue
            across, down = to_x - x, to_y - y
            off_its_line = across * (top + height / 2 - y) - down * (left + width / 2 - x)
            if 2 * abs(off_its_line) <= abs(across) * height + abs(down) * width:
                return False
        return bool(self.reach) or not self.holds(box.center)


@lru_cache(maxsize=8)
def _opacities(bitmap: Bitmap) -> "Image":
    return alpha_of(bitmap)


class _Pixels:
    """Those of a picture that are at least this opaque."""

    def __init__(self, photo: Photo, matrix: Matrix, least: float) -> None:
        bitmap, (x, y, width, height) = photo.bitmap, photo.box
        self.to_pixels = inverse(then((width / bitmap.width, 0, 0, height / bitmap.height, x, y), matrix))
        self.bitmap, self.least = bitmap, least * 255

    def holds(self, point: Point) -> bool:
        return not self.misses(Box(*point, 0, 0))

    def misses(self, box: Box) -> bool:
        left, top, width, height = box.mapped(self.to_pixels)
        right, bottom = min(self.bitmap.width, int(left + width) + 1), min(self.bitmap.height, int(top + height) + 1)
        window = max(0, int(left)), max(0, int(top)), right, bottom
        if window[0] >= right or window[1] >= bottom:
            return True
        return max(_opacities(self.bitmap).crop(window).getextrema()) < self.least  # type: ignore[operator]


class _Fade(NamedTuple):
    """Where a gradient is at least this opaque."""

    gradient: Gradient
    to_gradient: Matrix
    least: float

    def holds(self, point: Point) -> bool:
        gradient, (x, y) = self.gradient, transform(self.to_gradient, point)
        along = ((math.hypot(x, y) if gradient.radial else y) - gradient.top) / (gradient.bottom - gradient.top or 1)
        opacities = gradient.opacities
        stops = gradient.stops or [index / (len(opacities) - 1) for index in range(len(opacities))]
        for (start, first), (end, last) in pairwise(zip(stops, opacities, strict=True)):
            if along < end:
                return first + (last - first) * max(0, along - start) / (end - start or 1) >= self.least
        return opacities[-1] >= self.least

    def misses(self, _: Box) -> bool:
        return max(self.gradient.opacities) < self.least


class Solid(NamedTuple):
    """What lies in all of these at once: a shape or a picture, and each frame that it is seen through."""

    areas: tuple[Area | _Pixels | _Fade, ...]

    def holds(self, point: Point) -> bool:
        return all(area.holds(point) for area in self.areas)

    def misses(self, box: Box) -> bool:
        return any(area.misses(box) for area in self.areas)


def solids(items: Sequence[Item], least: float, thinnest: float, matrix: Matrix = IDENTITY) -> Iterator[Solid]:
    """Whatever is at least this opaque and this thick. Letters are left out."""
    for item in items:
        opacity = getattr(item, "opacity", 1)
        if opacity < least or isinstance(item, Shadow):
            continue
        if isinstance(item, Shape):
            yield from _painted(item, least / opacity, thinnest, matrix)
        elif isinstance(item, Photo):
            whole = Area(rectangle(item.box), matrix)
            yield Solid((whole, _Pixels(item, matrix, least / opacity)) if item.bitmap.alpha else (whole,))
        elif isinstance(item, Placed):
            yield from solids(item.drawing.items, least / opacity, thinnest, then(item.matrix, matrix))
        elif isinstance(item, Group):
            inner = then(item.matrix, matrix)
            frame = (Area(item.clip, inner),) if item.clip else ()
            if isinstance(item, Artwork) and item.generated:
                yield Solid(frame)
                continue
            mask = item.mask if isinstance(item, Layer) else ()
            for window in solids(_white(mask), least, thinnest, inner) if mask else [Solid(())]:
                for each in solids(item.items, least / opacity, thinnest, inner):
                    yield Solid(frame + window.areas + each.areas)


def _painted(shape: Shape, least: float, thinnest: float, matrix: Matrix) -> Iterator[Solid]:
    is_thick = shape.line > 0 and shape.line >= thinnest and not shape.dash
    for paint, width in ((shape.fill, 0), (shape.stroke if is_thick else None, shape.line)):
        if not paint or min((area := Area(shape.path, matrix, width)).box[2:]) < thinnest:
            continue
        if isinstance(paint, Gradient) and paint.opacities:
            yield Solid((area, _Fade(paint, inverse(then(paint.matrix, matrix)), least)))
        else:
            yield Solid((area,))


def _white(mask: Sequence[Item]) -> list[Item]:
    """What surely lets all through."""
    paints = ((item, getattr(item, "fill", None) or getattr(item, "color", None)) for item in mask)
    return [item for item, paint in paints if paint == WHITE or isinstance(item, Photo)]
