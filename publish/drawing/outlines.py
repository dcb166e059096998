"""The edge of a piece that is not a rectangle: one ring of points, clockwise on the page."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from publish.drawing.paths import Point

Outline = tuple[Point, ...]
Edge = tuple[Point, Point]

_STEP_OF_A_CORNER = math.radians(10)


def edges(points: Sequence[Point]) -> Iterator[Edge]:
    return zip(points, (*points[1:], points[0]), strict=True)


def area(points: Sequence[Point]) -> float:
    """Less than nothing if they run anticlockwise."""
    return sum(x * to_y - to_x * y for (x, y), (to_x, to_y) in edges(points)) / 2


def outline_through(points: Sequence[Point]) -> Outline:
    rounded = [(round(x, 3), round(y, 3)) for x, y in points]
    ring = tuple(start for start, end in edges(rounded) if start != end)
    return ring[::-1] if ring and area(ring) < 0 else ring


@lru_cache(maxsize=64)
def mirrored(outline: Outline, width: float) -> Outline:
    """As it is seen from behind."""
    return outline and outline_through([(width - x, y) for x, y in outline])


def crosses_itself(outline: Outline) -> bool:
    def parts(edge: Edge, other: Edge) -> bool:
        (x, y), (to_x, to_y) = edge
        first, second = ((to_x - x) * (end[1] - y) - (to_y - y) * (end[0] - x) for end in other)
        return first * second < -1e-9

    return any(parts(edge, other) and parts(other, edge) for edge, other in combinations(edges(outline), 2))


def outwards(edge: Edge) -> float:
    """The angle that leads straight out from an edge."""
    (x, y), (to_x, to_y) = edge
    return math.atan2(x - to_x, to_y - y)


def along(point: Point, angle: float, length: float) -> Point:
    return point[0] + length * math.cos(angle), point[1] + length * math.sin(angle)


def beside(sides: Sequence[Edge], by: float) -> list[Point]:
    """The line that runs this far outside some joined edges. It loops at an inside corner, which filling hides."""
    points: list[Point] = []
    for index, side in enumerate(sides):
        angle, following = outwards(side), outwards(sides[min(index + 1, len(sides) - 1)])
        points += [along(end, angle, by) for end in side]
        turn = math.remainder(following - angle, math.tau)
        steps = math.ceil(turn / _STEP_OF_A_CORNER)
        points += [along(side[1], angle + turn * step / steps, by) for step in range(1, steps)]
        points += [side[1]] if turn < -1e-6 else []
    return points


@lru_cache(maxsize=64)
def grown(outline: Outline, by: float) -> Outline:
    """To be filled or clipped to, and not to be stroked."""
    sides = list(edges(outline))
    return tuple(beside([*sides, sides[0]], by)[:-1]) if by else outline


def breadth(outline: Outline, angle: float) -> float:
    cos, sin = math.cos(angle), math.sin(angle)
    reaches = [x * cos + y * sin for x, y in outline]
    return max(reaches) - min(reaches)


def stretch_between(outline: Outline, top: float, bottom: float) -> tuple[float, float]:
    """How far left and right it reaches between two levels."""
    found = [x for edge in edges(outline) for y in (top, bottom) for x in _crossing(edge, y)]
    found += [x for x, y in outline if top - 0.01 <= y <= bottom + 0.01]
    return min(found), max(found)


def spans(outline: Outline, y: float, margin: float) -> list[tuple[float, float]]:
    """The stretches of a level line that are inside, and at least the margin from every edge."""
    crossings = sorted(x for edge in edges(outline) for x in _crossing(edge, y))
    found = list(zip(crossings[::2], crossings[1::2], strict=True))
    for edge in edges(outline):
        if min(edge[0][1], edge[1][1]) - margin < y < max(edge[0][1], edge[1][1]) + margin:
            near = _near(edge, y, margin)
            parts = (part for left, right in found for part in _without(left, right, min(near), max(near)))
            found = [(left, right) for left, right in parts if left < right]
    return found


def _without(left: float, right: float, start: float, end: float) -> list[tuple[float, float]]:
    return [(left, min(right, start)), (max(left, end), right)]


def _crossing(edge: Edge, y: float) -> list[float]:
    (from_x, from_y), (to_x, to_y) = edge
    return [from_x + (y - from_y) / (to_y - from_y) * (to_x - from_x)] if (from_y <= y) != (to_y <= y) else []


def _near(edge: Edge, y: float, margin: float) -> list[float]:
    """Where a level line meets the band round an edge."""
    found, angle = [], outwards(edge)
    for way in (-1, 1):
        found += _crossing((along(edge[0], angle, way * margin), along(edge[1], angle, way * margin)), y)
        found += [x + way * math.sqrt(margin**2 - (y - at) ** 2) for x, at in edge if abs(y - at) <= margin]
    return found or [edge[0][0]]
