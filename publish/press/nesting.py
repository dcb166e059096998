"""Pieces of one shape, as close together as they will go. Pure geometry, in points."""

import math
from functools import lru_cache

from publish.drawing.outlines import Outline, breadth, edges, outwards
from publish.drawing.paths import Box
from publish.press.geometry import Size, Spot, how_many


@lru_cache(maxsize=64)
def nested(room: Size, size: Size, outline: Outline, apart: float) -> list[Spot]:
    """The most pieces that fit, in reading order from (0, 0): in plain rows, staggered, or head to tail."""
    ways = [_rows(room, size, apart, size[1] + apart, 0)]
    for arranged in (_staggered, _head_to_tail):
        on_its_side = arranged(room[::-1], size[::-1], tuple((y, x) for x, y in outline), apart)
        columns = [Spot(Box(box.y, box.x, *size), is_turned) for box, is_turned in on_its_side]
        ways += [arranged(room, size, outline, apart), sorted(columns, key=lambda spot: (spot.box.y, spot.box.x))]
    return max(ways, key=len)


def _staggered(room: Size, size: Size, outline: Outline, apart: float) -> list[Spot]:
    stagger = (size[0] + apart) / 2
    return _rows(room, size, apart, _pitch(outline, stagger, apart, size[1]), stagger)


def _head_to_tail(room: Size, size: Size, outline: Outline, apart: float) -> list[Spot]:
    """Every other piece of a row is upside down, as suits triangles."""
    turned = tuple((size[0] - x, size[1] - y) for x, y in outline)
    there = _step(outline, turned, apart)
    back = max(_step(turned, outline, apart), size[0] + apart - there)
    spots = []
    for row in range(how_many(size[1], apart, room[1])):
        x, is_turned = 0.0, False
        while x + size[0] <= room[0]:
            spots.append(Spot(Box(x, row * (size[1] + apart), *size), is_turned))
            x, is_turned = x + (back if is_turned else there), not is_turned
    return spots


@lru_cache(maxsize=64)
def _step(left: Outline, right: Outline, apart: float) -> float:
    """How far to the right of one piece the other must be, for some straight band of paper to pass between them."""

    def least(cos: float, sin: float) -> float:
        return (max(x * cos + y * sin for x, y in left) + apart - min(x * cos + y * sin for x, y in right)) / cos

    longest = sorted(edges(left), key=lambda edge: -math.dist(*edge))[:8]
    angles = [*map(math.radians, range(-80, 81, 5)), *map(outwards, longest)]
    return min(least(math.cos(at), math.sin(at)) for at in angles if math.cos(at) > 0.1)


@lru_cache(maxsize=64)
def _pitch(outline: Outline, stagger: float, apart: float, height: float) -> float:
    """How far below a piece the next row must be, for some straight band of paper to pass between them."""

    def least(aside: float) -> float:
        angles = map(math.radians, range(1, 180))
        return min((breadth(outline, at) + apart - aside * math.cos(at)) / math.sin(at) for at in angles)

    return max(least(stagger), least(-stagger), (height + apart) / 2)


def _rows(room: Size, size: Size, apart: float, pitch: float, stagger: float) -> list[Spot]:
    spots = []
    for row in range(how_many(size[1], pitch - size[1], room[1])):
        start = stagger * (row % 2)
        columns = range(how_many(size[0], apart, room[0] - start))
        spots += [Spot(Box(start + column * (size[0] + apart), row * pitch, *size)) for column in columns]
    return spots
