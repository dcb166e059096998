"""A leaded window: a pointed arch or a rose in a lattice, with the emblem in pale glass."""

import math
from itertools import pairwise

from publish.drawing import paths
from publish.drawing.colors import from_hue, mix
from publish.drawing.items import Gradient, Item, Shape
from publish.drawing.outlines import along
from publish.drawing.paths import Path, Point
from publish.faces.art_styles.stage import Stage, mount, steps, strokes, within

_LEAD = "#17131a"
_GOLDS = ("#f6c445", "#eba52c", "#f9dc7c")
_LANDS = {"sea": 200, "desert": 32, "mountains": 255, "space": 235, "town": 18, "city": 215, "ruins": 28}
_GRASS = 125


def stained_glass(stage: Stage) -> list[Item]:
    luck = stage.luck
    turn = stage.side() * luck.between(14, 30)
    glass = [
        stage.tone(light, 0.66, turn * share) for light, share in ((0.36, 0), (0.47, 0.4), (0.56, 1), (0.42, -0.4))
    ]
    lattice = [stage.tone(light, 0.55, -turn * share) for light, share in ((0.15, 0), (0.2, 0.6), (0.25, 0.2))]
    window = _arch(stage) if luck.index(3) and not stage.is_banner else _rose(stage)
    items: list[Item] = [Shape(stage.ground(), _LEAD), *_glazed(stage, _diamonds(stage), lattice, 0.7)]
    view = [*_glazed(stage, _rays(stage), glass), *_land(stage, 0.8, 1, 0.4), *_land(stage, 0.9, 0, 0.27)]
    items += within(paths.polygon(window), view)
    items += _border(stage, window)
    return items + _figure(stage)


def _glazed(stage: Stage, panes: list[Path], colors: list[str], lead: float = 1) -> list[Item]:
    """Each pane takes one of the colours, and the light comes from above."""
    by_color: dict[str, list[Path]] = {}
    for pane in panes:
        if stage.area.touches(paths.bounds(pane)):
            by_color.setdefault(colors[stage.luck.index(len(colors))], []).append(pane)
    return [Shape(paths.combined(own), color, _LEAD, lead * stage.unit) for color, own in by_color.items()]


def _diamonds(stage: Stage) -> list[Path]:
    across, down, box = 6.5 * stage.unit, 10 * stage.unit, stage.area
    return [
        paths.polygon([(x - across, y), (x, y - down), (x + across, y), (x, y + down)])
        for row, y in enumerate(steps(box.y, box.bottom + down, down))
        for x in steps(box.x - row % 2 * across, box.right + across, 2 * across)
    ]


def _rose(stage: Stage) -> list[Point]:
    """Round, with lobes."""
    lobes = 6 + 2 * stage.luck.index(3)
    angles = [2 * math.pi * n / (6 * lobes) for n in range(6 * lobes)]
    center = stage.x, stage.y
    return [along(center, at, stage.size * (0.62 + 0.1 * abs(math.sin(at * lobes / 2)))) for at in angles]


def _arch(stage: Stage) -> list[Point]:
    half = min(stage.size * 0.72, stage.box.width / 2 - 4 * stage.unit)
    top = max(stage.box.y + 4 * stage.unit, stage.y - stage.size * 1.05)
    rise, foot = min(half * 1.35, stage.size * 0.68), stage.area.bottom + 9 * stage.unit
    curve = [
        (2 * math.cos(at) - 1, math.sin(at) / math.sin(math.pi / 3)) for at in (n * math.pi / 21 for n in range(8))
    ]
    spring = top + rise
    jamb = [(half, y) for y in reversed(steps(spring, foot + 10 * stage.unit, 10 * stage.unit)[1:])]
    side = [*jamb, *((half * across, spring - rise * up) for across, up in curve)]
    return [(stage.x + x, y) for x, y in side] + [(stage.x - x, y) for x, y in reversed(side[:-1])]


def _rays(stage: Stage) -> list[Path]:
    luck, center = stage.luck, (stage.x, stage.y - stage.size * 0.05)
    count, start = 14 + 2 * luck.index(4), luck.between(0, 1)
    panes = []
    for left, right in pairwise(start + 2 * math.pi * n / count for n in range(count + 1)):
        shares = (luck.between(0.25, 0.4), luck.between(0.48, 0.62), luck.between(0.75, 0.95))
        radii = [0, *(stage.size * share for share in shares), stage.far]
        edges = [(along(center, left, radius), along(center, right, radius * 1.1)) for radius in radii]
        panes += [paths.polygon([*near, *reversed(far)]) for near, far in pairwise(edges)]
    return panes


def _land(stage: Stage, level: float, depth: float, lightness: float) -> list[Item]:
    luck, unit, hue = stage.luck, stage.unit, _LANDS.get(stage.scene, _GRASS)
    land, (_, top) = stage.below(stage.skyline(level, depth)), stage.at(0, level - 0.4)
    joins = [
        ((x + luck.between(-9, 9) * unit, top), (x + luck.between(-5, 5) * unit, stage.area.bottom + unit))
        for x in steps(stage.area.x - 20 * unit, stage.area.right + 40 * unit, 19 * unit)
    ]
    panes = [paths.polygon([*left, *reversed(right)]) for left, right in pairwise(joins)]
    colors = [from_hue(hue + turn, 0.45, lightness + more) for turn, more in ((0, 0), (14, 0.07), (-14, -0.04))]
    return [*within(land, _glazed(stage, panes, colors)), *strokes([land], _LEAD, 1.3 * unit)]


def _border(stage: Stage, window: list[Point]) -> list[Item]:
    rim, unit = [paths.polygon(window)], stage.unit
    beads = paths.combined(paths.circle(*point, 1.7 * unit) for point in window[::2])
    bands = strokes(rim, _LEAD, 5.4 * unit) + strokes(rim, _GOLDS[1], 3 * unit)
    return [*bands, Shape(beads, stage.tone(0.75, 0.6, 150), _LEAD, 0.9 * unit)]


def _figure(stage: Stage) -> list[Item]:
    luck, unit, outline = stage.luck, stage.size / 72, stage.outline(0.92)
    if not outline:
        return []
    box, pale = paths.bounds(outline), "#fffaf0"
    # Cracks run out from one point, and part the emblem into panes of white and gold.
    heart = stage.x + luck.between(-9, 9) * unit, stage.y + luck.between(-9, 9) * unit
    angles = [2 * math.pi * (n + luck.between(0, 0.6)) / 7 for n in range(7)]
    ends = [along(heart, angle, 2 * stage.size) for angle in (*angles, angles[0])]
    tints = [Gradient((pale, mix(pale, gold, 0.9)), box.y, box.bottom) for gold in _GOLDS]
    panes = [
        Shape(
            paths.polygon([heart, *pair]),
            tints[n // 2 % 3] if n % 2 else mix(pale, _GOLDS[2], n / 16),
            _LEAD,
            0.45 * unit,
        )
        for n, pair in enumerate(pairwise(ends))
    ]
    backing = mount(outline, _LEAD, 3.8 * unit)
    return [*backing, *stage.emblem(pale, 0.92), *within(outline, panes), Shape(outline, None, _LEAD, 0.9 * unit)]
