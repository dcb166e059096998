"""Carrying whatever touches a face's edge on past it, so that a cut that strays shows no white."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from publish.drawing import paths
from publish.drawing.items import Group, Item, Photo, Shape
from publish.drawing.paths import Box, Point
from publish.sources.typed import MM

_TOUCHING = 0.06 * MM
_OVERLAP = 0.15  # viewers leave a hairline between things that only abut
_DIE_RADIUS = 4 * MM  # the most that is rounded off a printed card
BORDER = 1.0  # points: a line this thick along the edge is a border, and it is the border that bleeds

Side = tuple[int, int]  # an axis, and the way out along it


@dataclass(frozen=True)
class Bleed:
    trim: Box
    width: float
    is_shaped: bool = False  # then polygons and paths are left to follow its outline

    def sides(self, point: Point) -> set[Side]:
        """The edges that the point is on, or beyond."""
        if not self.width:
            return set()
        near = {(axis, -1) for axis in (0, 1) if point[axis] <= self.trim[axis] + _TOUCHING}
        return near | {(axis, 1) for axis in (0, 1) if point[axis] >= self.trim[axis] + self.trim[2 + axis] - _TOUCHING}

    def is_whole(self, box: Box) -> bool:
        return box.holds(self.trim, _TOUCHING) and self.trim.holds(box, _TOUCHING)

    def pushed(self, point: Point, sides: set[Side]) -> Point:
        at = list(point)
        for axis, way in sides:
            start, end = self.trim[axis], self.trim[axis] + self.trim[2 + axis]
            at[axis] = min(at[axis], start - self.width) if way < 0 else max(at[axis], end + self.width)
        return at[0], at[1]

    def box(self, box: Box) -> Box:
        corners = ((box.x, box.y), -1), ((box.right, box.bottom), 1)
        if not (self.sides(corners[0][0]) or self.sides(corners[1][0])):
            return box
        return paths.around(self.pushed(at, self.sides(at) & {(0, way), (1, way)}) for at, way in corners)

    def rectangle(self, box: Box, radius: float | paths.Corners) -> paths.Path:
        """A round corner partway along an edge stays where it is. Those of the face itself go outwards."""
        reach = self.box(box)
        if reach == box or not radius or self.is_shaped:
            return paths.rectangle(reach, radius)
        radii = radius if isinstance(radius, tuple) else (min(radius, box.width / 2, box.height / 2),) * 4
        corners = [(len(self.sides(corner)), each) for corner, each in zip(box.corners, radii, strict=True)]
        if not any(on == 1 and each > 0 for on, each in corners):
            return paths.rectangle(reach, radius)
        a, b, c, d = (0 if on == 2 and each <= _DIE_RADIUS else each for on, each in corners)
        return self.path(paths.rectangle(box, (a, b, c, d)))

    def polygon(self, points: Sequence[Point]) -> list[Point]:
        """Each side that lies along an edge is moved out, square to it. The other sides stay where they are."""
        if self.is_shaped:
            return list(points)
        extended: list[Point] = []
        for index, point in enumerate(points):
            before, after = (self.sides(point) & self.sides(points[(index + step) % len(points)]) for step in (-1, 1))
            extended += dict.fromkeys(self.pushed(point, sides) for sides in (before, before | after, after))
        return extended

    def path(self, path: paths.Path) -> paths.Path:
        """Each straight stretch along an edge is moved out."""
        if self.is_shaped:
            return path
        extended: list[paths.Segment] = []
        start = at = (0.0, 0.0)
        for segment in path:
            end = start if segment.kind == "close" else (segment.values[-2], segment.values[-1])
            if segment.kind in ("line", "close") and self.sides(at) & self.sides(end):
                detour = self.pushed(at, self.sides(at)), self.pushed(end, self.sides(end)), end
                extended += [paths.Segment("line", point) for point in detour]
            extended.append(segment)
            start, at = end if segment.kind == "move" else start, end
        return tuple(extended)

    def turned(self, matrix: paths.Matrix) -> "Bleed":
        """The bleed as it is seen by what is drawn and then turned. Nothing that is askew can lie along an edge."""
        is_askew = matrix[0] and matrix[1]
        return replace(self, trim=self.trim.mapped(paths.inverse(matrix)), width=0 if is_askew else self.width)

    def line(self, points: Sequence[Point]) -> list[Point]:
        def onwards(end: Point, before: Point) -> list[Point]:
            if not self.sides(end) or end == before:
                return []
            share = 2 * self.width / math.dist(end, before)
            return [(end[0] + (end[0] - before[0]) * share, end[1] + (end[1] - before[1]) * share)]

        if points[0] == points[-1]:
            return list(points)
        return [*onwards(points[0], points[1]), *points, *onwards(points[-1], points[-2])]

    def shape(self, shape: Shape, extended: paths.Path) -> list[Item]:
        """The shape with its outline extended. Its line, if it has one, stays where it was."""
        if not shape.stroke or [each.rounded() for each in extended] == [each.rounded() for each in shape.path]:
            return [replace(shape, path=extended)]
        ground = replace(shape, path=extended, stroke=None)
        if shape.line < BORDER or shape.dash:
            return [ground, replace(shape, fill=None)]
        inner = self.trim.grown(-_OVERLAP)
        hole = paths.rectangle(Box(inner.right, inner.y, -inner.width, inner.height))  # wound the other way
        outside = paths.rectangle(self.trim.grown(self.width)) + hole
        return [ground, Group([replace(ground, fill=shape.stroke)], clip=outside), replace(shape, fill=None)]


def mirrored_to_fill(photo: Photo, reach: Box) -> list[Item]:
    """The picture, and its reflection wherever it runs out. Enlarging it would change what is inside the trim."""

    def flips(start: float, end: float, least: float, most: float) -> list[tuple[float, float]]:
        before = [(-1, 2 * start + _OVERLAP)] if start > least + _TOUCHING else []
        after = [(-1, 2 * end - _OVERLAP)] if end < most - _TOUCHING else []
        return [*before, *after, (1, 0)]

    box = photo.box
    return [
        photo if across == down == 1 else Group([photo], (across, 0, 0, down, x, y))
        for across, x in flips(box.x, box.right, reach.x, reach.right)
        for down, y in flips(box.y, box.bottom, reach.y, reach.bottom)
    ]
