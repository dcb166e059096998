"""Boxes and outlines. A path is a tuple of segments."""

import math
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Literal, NamedTuple

Point = tuple[float, float]
Corners = tuple[float, float, float, float]  # radii, clockwise from the top left
Matrix = tuple[float, float, float, float, float, float]
SegmentKind = Literal["move", "line", "curve", "close", "lines", "box"]

IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
_ARC = 0.5523  # how far along each tangent a Bézier's handles go, to draw a quarter circle


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> list[Point]:
        return [(self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)]

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def holds(self, other: "Box", slack: float = 0.01) -> bool:
        x, y, width, height = other
        left, top = self.x - slack, self.y - slack
        right, bottom = left + (self.width + 2 * slack), top + (self.height + 2 * slack)
        return left <= x and top <= y and x + width <= right and y + height <= bottom

    def touches(self, other: "Box") -> bool:
        return self.x <= other.right and other.x <= self.right and self.y <= other.bottom and other.y <= self.bottom

    def mapped(self, matrix: Matrix) -> "Box":
        x, y, width, height = self
        if matrix[0] and (matrix[1] or matrix[2]):  # askew, so that any corner may stand out
            return around(transform(matrix, corner) for corner in self.corners)
        (left, top), (right, bottom) = transform(matrix, (x, y)), transform(matrix, (x + width, y + height))
        return Box(min(left, right), min(top, bottom), abs(right - left), abs(bottom - top))


class Segment(NamedTuple):
    """`values` are x and y in turn, or a box's own four. "lines" starts afresh, and joins all its points."""

    kind: SegmentKind
    values: tuple[float, ...] = ()

    def rounded(self) -> "Segment":
        """As exactly as it prints."""
        return Segment(self.kind, tuple(round(value, 2 if self.kind == "lines" else 3) for value in self.values))


Path = tuple[Segment, ...]


def around(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    left, top = min(xs), min(ys)
    return Box(left, top, max(xs) - left, max(ys) - top)


def union(boxes: Iterable[Box]) -> Box:
    return around([corner for x, y, width, height in boxes for corner in ((x, y), (x + width, y + height))])


def square(x: float, y: float, radius: float) -> Box:
    return Box(x - radius, y - radius, 2 * radius, 2 * radius)


def is_mirrored(matrix: Matrix) -> bool:
    return matrix[0] * matrix[3] < matrix[1] * matrix[2]


def moved(x: float, y: float, scale: float = 1) -> Matrix:
    return (scale, 0, 0, scale, x, y)


def turned(degrees: float, x: float, y: float) -> Matrix:
    """Anticlockwise as seen on the page, then moved."""
    cos, sin = round(math.cos(math.radians(degrees)), 9), round(math.sin(math.radians(degrees)), 9)
    return (cos, -sin, sin, cos, x, y)


def turned_about(degrees: float, pivot: Point) -> Matrix:
    return then(moved(-pivot[0], -pivot[1]), turned(degrees, *pivot))


def inverse(matrix: Matrix) -> Matrix:
    a, b, c, d, e, f = matrix
    area = a * d - b * c
    return d / area, -b / area, -c / area, a / area, (c * f - d * e) / area, (b * e - a * f) / area


def transform(matrix: Matrix, point: Point) -> Point:
    a, b, c, d, e, f = matrix
    return a * point[0] + c * point[1] + e, b * point[0] + d * point[1] + f


def then(first: Matrix, second: Matrix) -> Matrix:
    (a, b, c, d, e, f), (g, h, i, j, k, m) = first, second
    return g * a + i * b, h * a + j * b, g * c + i * d, h * c + j * d, g * e + i * f + k, h * e + j * f + m


def numbers(*values: float) -> str:
    return " ".join([f"{value:.3f}".rstrip("0").rstrip(".") for value in values])


def rectangle(box: Box, radius: float | Corners = 0) -> Path:
    if isinstance(radius, tuple):
        # As in CSS, corners that would meet all shrink alike.
        sides = zip((box.width, box.height) * 2, radius, radius[1:] + radius[:1], strict=True)
        scale = min([1, *(side / (one + other) for side, one, other in sides if one + other)])
        return _rounded(box, *((each * scale, each * scale) for each in radius))
    if radius <= 0:
        return (Segment("box", box),)
    radius = min(radius, box.width / 2, box.height / 2)
    return _rounded(box, *[(radius, radius)] * 4)


def oval(box: Box) -> Path:
    return _rounded(box, *[(box.width / 2, box.height / 2)] * 4)


def circle(x: float, y: float, radius: float) -> Path:
    return oval(square(x, y, radius))


def _rounded(box: Box, *corners: Point) -> Path:
    """Each corner's reach across and down, clockwise from the top left."""
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = corners
    pull = 1 - _ARC
    return (
        Segment("move", (left + ax, top)),
        Segment("line", (right - bx, top)),
        Segment("curve", (right - bx * pull, top, right, top + by * pull, right, top + by)),
        Segment("line", (right, bottom - cy)),
        Segment("curve", (right, bottom - cy * pull, right - cx * pull, bottom, right - cx, bottom)),
        Segment("line", (left + dx, bottom)),
        Segment("curve", (left + dx * pull, bottom, left, bottom - dy * pull, left, bottom - dy)),
        Segment("line", (left, top + ay)),
        Segment("curve", (left, top + ay * pull, left + ax * pull, top, left + ax, top)),
        Segment("close"),
    )


def line(*points: Point) -> Path:
    return (Segment("lines", tuple(chain.from_iterable(points))),)


def polygon(points: Sequence[Point]) -> Path:
    return (*line(*points), Segment("close"))


def combined(paths: Iterable[Path]) -> Path:
    return tuple(chain.from_iterable(paths))


def mapped(path: Path, matrix: Matrix) -> Path:
    segments: list[Segment] = []
    for kind, values in path:
        if kind == "box":
            segments += polygon([transform(matrix, corner) for corner in Box(*values).corners])
        else:
            points = (transform(matrix, point) for point in zip(values[::2], values[1::2], strict=True))
            segments.append(Segment(kind, tuple(chain.from_iterable(points))))
    return tuple(segments)


def extent(path: Path) -> Box:
    """The box that a path touches, which a curve's handles may stand outside."""
    from fontTools.misc.bezierTools import calcCubicBounds

    points: list[Point] = []
    at: Point = (0, 0)
    for kind, values in mapped(path, IDENTITY):
        own = list(zip(values[::2], values[1::2], strict=True))
        if kind == "curve":
            left, top, right, bottom = calcCubicBounds(at, *own)
            points += [(left, top), (right, bottom)]
        else:
            points += own
        at = own[-1] if own else at
    return around(points)


def stretched(path: Path, box: Box) -> Path:
    """So that it touches each side of the box."""
    own = extent(path)
    across, down = box.width / (own.width or 1), box.height / (own.height or 1)
    x, y = box.center[0] - own.center[0] * across, box.center[1] - own.center[1] * down
    return mapped(path, (across, 0, 0, down, x, y))


def bounds(path: Path) -> Box:
    """The box round a path's points, handles included."""
    points: list[Point] = []
    for kind, values in map(Segment.rounded, path):
        if kind == "box":
            values = *values[:2], values[0] + values[2], values[1] + values[3]
        points += zip(values[::2], values[1::2], strict=True)
    return around(points or [(0, 0)])
