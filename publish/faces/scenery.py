"""The skylines of generated art. Each is the top edge of one layer, from left to right."""

import math
from collections.abc import Callable
from typing import NamedTuple

from publish.drawing.paths import Point
from publish.faces.luck import Luck


class Layer(NamedTuple):
    """Lengths are in the picture's heights. `depth` is 1 for the farthest layer and 0 for the nearest."""

    width: float
    depth: float
    luck: Luck


def _waves(layer: Layer, height: float, length: float, roughness: float = 0, step: float = 0.025) -> list[Point]:
    phases = [layer.luck.between(0, 7) for _ in range(3)]

    def rise(x: float) -> float:
        swell = sum(
            math.sin(x * 6.3 / length * pace + phase) / pace for pace, phase in zip((1, 1.9, 3.7), phases, strict=True)
        )
        return swell * height / 1.6 + layer.luck.between(-roughness, roughness)

    return [(n * step, -rise(n * step)) for n in range(int(layer.width / step) + 2)]


def hills(layer: Layer) -> list[Point]:
    return _waves(layer, 0.02 + 0.03 * layer.depth, 0.9, 0.002)


def desert(layer: Layer) -> list[Point]:
    if layer.depth < 0.9:
        return _waves(layer, 0.025, 1.2)
    points, x = [(0.0, 0.0)], layer.luck.between(-0.1, 0.05)
    while x < layer.width:
        width, top = layer.luck.between(0.06, 0.2), -layer.luck.between(0.05, 0.16)
        foot = 0.02
        points += [(x, foot), (x + 0.035, top + 0.04), (x + 0.042, top), (x + 0.042 + width, top + 0.005)]
        points += [(x + 0.05 + width, top + 0.05), (x + 0.09 + width, foot)]
        x += width + layer.luck.between(0.12, 0.35)
    return [*points, (max(x, layer.width), 0.0)]


def mountains(layer: Layer) -> list[Point]:
    if layer.depth < 0.2:
        return _waves(layer, 0.018, 0.6, 0.004)
    points, x, y, up = [], -0.1, 0.0, True
    while x < layer.width:
        run = layer.luck.between(0.07, 0.17)
        to = -(layer.luck.between(0.4, 1) * 0.2 * layer.depth**1.5 if up else layer.luck.between(-0.02, 0.02))
        for n in range(4):
            rough = layer.luck.between(-0.008, 0.008)
            points.append((x + run * n / 4, y + (to - y) * n / 4 + (rough if n else 0)))
        x, y, up = x + run, to, not up
    return [*points, (x, y)]


def forest(layer: Layer) -> list[Point]:
    if layer.depth < 0.2:
        return hills(layer)
    points = []
    step = 0.075 - 0.035 * layer.depth
    for x, y in _waves(layer, 0.03, 1, step=step):
        height = step * layer.luck.between(1.1, 2.4)
        side = [(0.5, 0.0), (0.22, 0.36), (0.36, 0.34), (0.11, 0.68), (0.21, 0.66)]
        outline = [(-dx, dy) for dx, dy in side] + [(0, 1)] + side[::-1]
        points += [(x + dx * step, y + 0.02 - dy * height) for dx, dy in outline]
    return points


def sea(layer: Layer) -> list[Point]:
    length, height, phase = 0.2 - 0.13 * layer.depth, 0.035 - 0.027 * layer.depth, layer.luck.between(0, 1)
    xs = [(n / 8 - phase) * length for n in range(int((layer.width / length + 1) * 8) + 2)]
    return [(x, height * abs(math.sin(n * math.pi / 8))) for n, x in enumerate(xs)]


def _buildings(layer: Layer, roof: Callable[[float, float, float], list[Point]]) -> list[Point]:
    if layer.depth < 0.2:
        return _waves(layer, 0.008, 0.5, 0.004)
    points, x = [], -0.02
    while x < layer.width:
        width = layer.luck.between(0.04, 0.1)
        top = -(layer.luck.between(0.15, 1) ** 2) * 0.24 * layer.depth
        gap = layer.luck.between(0, 0.02)
        points += [*roof(x, top, width), (x + width, 0.03), (x + width + gap, 0.03)]
        x += width + gap
    return points


def city(layer: Layer) -> list[Point]:
    def roof(x: float, top: float, width: float) -> list[Point]:
        middle, (half, rise) = x + width / 2, ((0.002, 0.06), (width / 4, 0.02), (0, 0))[layer.luck.index(3)]
        crown = [(middle - half, top), (middle - half, top - rise), (middle + half, top - rise), (middle + half, top)]
        return [(x, top), *crown, (x + width, top)]

    return _buildings(layer, roof)


def town(layer: Layer) -> list[Point]:
    def roof(x: float, top: float, width: float) -> list[Point]:
        if top < -0.08 and layer.luck.one_in(2):
            return [(x + width * (n + end) / 5, top + 0.014 * (n % 2)) for n in range(5) for end in (0, 1)]
        peak = (x + width / 2, top - width * layer.luck.between(0.4, 0.9))
        return [(x, top), (x - 0.005, top), peak, (x + width + 0.005, top), (x + width, top)]

    return _buildings(layer, roof)


def ruins(layer: Layer) -> list[Point]:
    def roof(x: float, top: float, width: float) -> list[Point]:
        top, slope = top / 2, layer.luck.between(-0.06, 0.06)
        return [(x + width * n / 5, top + slope * n / 5 + layer.luck.between(-0.016, 0.016)) for n in range(6)]

    return _buildings(layer, roof)


SKYLINES: dict[str, Callable[[Layer], list[Point]]] = {
    "mountains": mountains,
    "hills": hills,
    "forest": forest,
    "desert": desert,
    "sea": sea,
    "town": town,
    "city": city,
    "ruins": ruins,
}
