"""A piece's outline, and the room that it leaves for words."""

import math
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from publish.drawing import paths
from publish.drawing.outlines import Outline, along, area, crosses_itself, outline_through, spans
from publish.drawing.path_data import read_path
from publish.drawing.paths import IDENTITY, Box, Matrix, Path, Point
from publish.drawing.solids import Area
from publish.faces.remembering import Scope
from publish.faces.subject import SAFE_MM
from publish.model.shapes import Cut
from publish.sources import limits
from publish.sources.problems import Fault
from publish.sources.typed import MM

Size = tuple[float, float]

_FLATNESS = 0.01 * MM  # how far a straight line may stray from the curve that it stands for
_ROWS = 160
_SPARE = 0.05  # mm, for a corner that pokes in between two rows


def outline_of(cut: Cut) -> Outline:
    return _outline(cut.shape.text, cut.size) if cut.shape else ()


@lru_cache(maxsize=64)
def _outline(shape: str, size: Size) -> Outline:
    box = Box(0, 0, *size)
    if shape == "hex":
        start = 0 if box.width > box.height else math.pi / 6
        return outline_through([along(box.center, start + n * math.pi / 3, max(size) / 2) for n in range(6)])
    if shape == "round":
        steps = 4 * math.ceil(math.pi / math.acos(1 - _FLATNESS / (box.width / 2)) / 4)
        return outline_through([along(box.center, n * math.tau / steps, box.width / 2) for n in range(steps)])
    path = read_path(shape, "shape")
    if sum(kind == "move" for kind, _ in path) > 1:
        raise Fault("bad-path", "a shape is one outline, with no holes or islands, so its path may have only one M")
    outline = outline_through(list(_flattened(paths.stretched(path, box))))
    if len(outline) > limits.POINTS_OF_A_SHAPE:
        raise Fault("limit", f"a shape has at most {limits.POINTS_OF_A_SHAPE:,} points along it. Simplify the path")
    if outline and crosses_itself(outline):
        raise Fault("bad-path", "this shape's path crosses itself, so it cannot be cut out")
    if not outline or area(outline) < 1:
        raise Fault("bad-path", "this shape's path has nothing inside it")
    return outline


def _flattened(path: Path) -> Iterator[Point]:
    at = 0j
    for kind, values in path:
        points = [complex(x, y) for x, y in zip(values[::2], values[1::2], strict=True)]
        if kind == "curve":
            first, second, end = points
            bend = max(abs(at - 2 * first + second), abs(first - 2 * second + end))
            steps = max(1, math.ceil(math.sqrt(0.75 * bend / _FLATNESS)))
            shares = [(1 - step / steps, step / steps) for step in range(1, steps + 1)]
            points = [a**3 * at + 3 * a * b * (a * first + b * second) + b**3 * end for a, b in shares]
        yield from ((point.real, point.imag) for point in points)
        at = points[-1] if points else at


@lru_cache(maxsize=64)
def inside_and_rim(outline: Outline, margin: float) -> tuple[Area, Area]:
    path = paths.line(*outline, outline[0])
    return Area(path, IDENTITY), Area(path, IDENTITY, 2 * max(margin - 0.01, 0.001))


def holds_marks(outline: Outline, margin: float, whole: Box, marks: Iterable[tuple[Box, Matrix]]) -> bool:
    """Whether each letter or icon keeps this far inside. A letter's corners are bare, so they are let off."""
    inside, rim = inside_and_rim(outline, margin)
    if rim.misses(whole) and inside.holds(whole.center):
        return True
    spots = (
        paths.transform(matrix, (box.x + x * box.width, box.y + y * box.height))
        for box, matrix in marks
        for x, y in ((0.15, 0.15), (0.85, 0.15), (0.15, 0.85), (0.85, 0.85))
    )
    return all(inside.holds(spot) and not rim.holds(spot) for spot in spots)


@lru_cache(maxsize=256)
def part_inside(box: Box, outline: Outline, size: Size) -> Box:
    if all(map(inside_and_rim(outline, 0)[0].holds, box.corners)):
        return box
    room = Box(*(length * MM for length in shape_names(outline, size)["room"](box.y / MM, box.bottom / MM)))
    left, right = max(box.x, room.x), min(box.right, room.right)
    return Box(left, room.y, right - left, room.height) if box.touches(room) else box


@lru_cache(maxsize=256)
def shape_names(outline: Outline, size: Size) -> Scope:
    """What a template is told about its edge, in mm."""
    ring = tuple((x / MM, y / MM) for x, y in outline or Box(0, 0, *size).corners)
    step = (size[1] / MM - 2 * (SAFE_MM + 2 * _SPARE)) / _ROWS
    levels = [SAFE_MM + 2 * _SPARE + row * step for row in range(_ROWS + 1)]

    @cache
    def boxes() -> list[Box]:
        """The widest box that fits between each pair of levels."""
        rows, found = [spans(ring, y, SAFE_MM + _SPARE) for y in levels], []
        for first, top in enumerate(levels):
            free = rows[first]
            for row, bottom in zip(rows[first + 1 :], levels[first + 1 :], strict=True):
                free = [(max(a, c), min(b, d)) for a, b in free for c, d in row if max(a, c) < min(b, d)]
                if not free:
                    break
                left, right = max(free, key=lambda span: span[1] - span[0])
                found.append(Box(left, top, right - left, bottom - top))
        return found

    def room(top: float = 0, bottom: float = math.inf, height: float = 0) -> tuple[float, ...]:
        top, bottom, height = float(top), float(bottom), float(height)
        between = (box for box in boxes() if top <= box.y and box.y + box.height <= bottom)
        nothing = Box(size[0] / MM / 2, size[1] / MM / 2, 0.01, 0.01)
        return tuple(max(between, key=lambda box: (min(box.height, height), box.width * box.height), default=nothing))

    def lowest(width: float, height: float) -> float:
        width, height = float(width), float(height)
        tall = (box for box in boxes() if box.height >= height)
        return max(tall, key=lambda box: (min(box.width, width), box.y), default=Box(0, SAFE_MM, 0, 0)).y

    return {"outline": ring if outline else (), "room": room, "lowest": lowest}
