"""Carrying on whatever ends at the edge of a piece that is not a rectangle."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby, pairwise

from publish.drawing import paths
from publish.drawing.colors import from_channels
from publish.drawing.items import Artwork, Group, Item, Ornament, Photo, Shadow, Shape
from publish.drawing.mirror import Flipped
from publish.drawing.outlines import Edge, Outline, along, area, beside, edges, mirrored, outwards
from publish.drawing.paths import IDENTITY, Matrix, Path, Point
from publish.drawing.pixels import unpacked
from publish.drawing.solids import Area
from publish.faces.bleed import BORDER
from publish.faces.shaped import inside_and_rim
from publish.sources.typed import MM

_NEAR = 0.3 * MM  # a curve is tested as straight lines, which stray almost this far
_STEP = 0.3 * MM
_MOST_STEPS = 800
_LEAST_RUN = 1.5 * MM  # what follows the edge for less than this only crosses it
_WITHIN, _WITHOUT = 0.5 * MM, 1 * MM  # where a picture is looked at, on each side of the edge
_SAMPLED_PIXELS = 1000


def bled(items: Sequence[Item], outline: Outline, width: float) -> list[Item]:
    return [each for item in items for each in _bled(item, outline, width)]


def _bled(item: Item, outline: Outline, width: float) -> Iterator[Item]:
    if isinstance(item, Flipped):
        yield replace(item, items=bled(item.items, mirrored(outline, item.matrix[4]), width))
    elif isinstance(item, Group) and item.matrix == IDENTITY and not isinstance(item, Shadow):
        inside = item.items if isinstance(item, Artwork) else bled(item.items, outline, width)
        yield replace(item, items=inside, clip=item.clip and item.clip + _fringe(item.clip, 0, outline, width))
        if isinstance(item, Artwork) and not item.generated and (colors := _edge_colors(item, outline)):
            yield Ornament(list(_strips(colors, outline, width)))  # which the ink saver leaves out
    elif not isinstance(item, Shape):
        yield item
    elif [kind for kind, _ in item.path] == ["lines"]:
        yield replace(item, path=_lengthened(item.path, outline, width))
    else:
        if item.fill and (fringe := _fringe(item.path, 0, outline, width)):
            yield replace(item, path=item.path + fringe, stroke=None)
            item = replace(item, fill=None)
        is_border = item.stroke and item.line >= BORDER and not item.dash
        if is_border and (fringe := _fringe(item.path, item.line, outline, width)):
            yield Shape(fringe, item.stroke, opacity=item.opacity)
        if item.fill or item.stroke:
            yield item


def _points(path: Path) -> list[Point]:
    values = [value for _, values in paths.mapped(path, IDENTITY) for value in values]
    return list(zip(values[::2], values[1::2], strict=True))


def _lengthened(path: Path, outline: Outline, width: float) -> Path:
    points, (_, rim) = _points(path), inside_and_rim(outline, _NEAR)

    def onwards(end: Point, before: Point) -> list[Point]:
        angle = math.atan2(end[1] - before[1], end[0] - before[0])
        return [along(end, angle, 2 * width)] if rim.holds(end) and points[0] != points[-1] else []

    return paths.line(*onwards(points[0], points[1]), *points, *onwards(points[-1], points[-2]))


@lru_cache(maxsize=64)
def _steps(outline: Outline) -> list[Edge]:
    """The outline in short lengths."""
    longest = max(_STEP, sum(math.dist(*edge) for edge in edges(outline)) / _MOST_STEPS)
    steps: list[Edge] = []
    for (x, y), (to_x, to_y) in edges(outline):
        count = math.ceil(math.dist((x, y), (to_x, to_y)) / longest)
        steps += pairwise((x + (to_x - x) * n / count, y + (to_y - y) * n / count) for n in range(count + 1))
    return steps


@lru_cache(maxsize=1024)
def _fringe(path: Path, line: float, outline: Outline, width: float) -> Path:
    """The bleed beyond each stretch of edge at which the path's inside, or a line of this weight along it, stops."""
    covered = Area(path, IDENTITY, line)
    near = max(_NEAR, 0.005 * max(covered.box[2:]))
    inside, rim = inside_and_rim(outline, near)
    if rim.misses(covered.box):
        return ()

    def stops_at(step: Edge) -> bool:
        middle, angle = paths.around(step).center, outwards(step)
        if not covered.box.grown(near).holds(paths.square(*middle, 0)):
            return False
        if line:
            return covered.holds(along(middle, angle, -line / 4)) and not covered.holds(along(middle, angle, width))
        within, without = along(middle, angle, -near), along(middle, angle, near)
        # At a sharp corner, either can be on the wrong side of the next edge.
        is_under = covered.holds(within if inside.holds(within) else along(middle, angle, -0.01))
        return is_under and (inside.holds(without) or not covered.holds(without))

    steps = _steps(outline)
    marked = [(step, stops_at(step)) for step in steps]
    start = next((index for index, (_, stops) in enumerate(marked) if not stops), None)
    # A ring that is followed all the way round laps itself, so as to leave no gap at its first corner.
    marked = [*marked, marked[0]] if start is None else marked[start:] + marked[:start]
    runs = ([step for step, _ in run] for stops, run in groupby(marked, lambda each: each[1]) if stops)
    strips = (_strip(run, width) for run in runs if sum(math.dist(*step) for step in run) >= _LEAST_RUN)
    way = -1 if area(_points(path)) < 0 else 1  # wound as the path is, or the two would cancel where they lap
    return paths.combined(paths.polygon(strip[::way]) for strip in strips)


def _strip(run: Sequence[Edge], width: float) -> list[Point]:
    return [*beside(run, width), *(along(end, outwards(step), -0.15) for step in run[::-1] for end in step[::-1])]


def _photo_in(item: Item, matrix: Matrix) -> tuple[Photo, Matrix] | None:
    """The picture itself, which is drawn after its reflections."""
    if isinstance(item, Group) and item.items:
        return _photo_in(item.items[-1], paths.then(item.matrix, matrix))
    return (item, matrix) if isinstance(item, Photo) else None


def _edge_colors(art: Artwork, outline: Outline) -> list[str | None]:
    """The picture's colour at each step of the outline, if it is already cut to that, with clear or white corners."""
    if not (paths.bounds(art.clip).holds(paths.around(outline), _NEAR) and (found := _photo_in(art, IDENTITY))):
        return []
    photo, matrix = found
    picture, box = unpacked(photo.bitmap, _SAMPLED_PIXELS).convert("RGBA"), photo.box
    to_pixels = paths.inverse(
        paths.then((box.width / picture.width, 0, 0, box.height / picture.height, box.x, box.y), matrix)
    )

    def color(step: Edge, out: float) -> str | None:
        x, y = map(math.floor, paths.transform(to_pixels, along(paths.around(step).center, outwards(step), out)))
        *channels, alpha = picture.crop((x, y, x + 1, y + 1)).tobytes()  # clear, beyond the picture
        return None if alpha < 128 or min(channels) > 244 else from_channels(*(each / 255 for each in channels))

    steps = _steps(outline)
    if sum(bool(color(step, _WITHOUT)) for step in steps) > len(steps) / 50:
        return []
    return [color(step, -_WITHIN) for step in steps]


def _strips(colors: Sequence[str | None], outline: Outline, width: float) -> Iterator[Shape]:
    steps, start = _steps(outline), 0
    for color, alike in groupby(colors):
        end = start + len(list(alike))
        if color:  # each laps the next, which leaves no gap at a corner
            yield Shape(paths.polygon(_strip([*steps[start:end], steps[end % len(steps)]], width)), color)
        start = end
