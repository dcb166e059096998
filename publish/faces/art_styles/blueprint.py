"""An engineer's drawing: the emblem in section on squared paper, with its measurements and an enlarged detail."""

import math

from publish.drawing import paths
from publish.drawing.colors import mix
from publish.drawing.items import Gradient, Group, Item, Shape
from publish.drawing.outlines import along
from publish.drawing.paths import Box, Path, Point
from publish.faces.art_styles.stage import Stage, corners_of, hatching, shapes, steps, strokes, within

_CHALK = "#f2f8ff"
_SHARE = 0.88


def blueprint(stage: Stage) -> list[Item]:
    box, unit = stage.box, stage.unit
    paper = mix(stage.tone(0.3, 0.7), "#14498f", 0.1)
    items: list[Item] = [Shape(stage.ground(), Gradient((paper, mix(paper, "#050b1c", 0.4)), box.y, box.bottom))]
    items += strokes(_grid(stage, 4 * unit), _CHALK, 0.18 * unit, 0.16)
    items += strokes(_grid(stage, 20 * unit), _CHALK, 0.3 * unit, 0.26)
    skyline = stage.skyline(0.95, 1, 0.55)
    items += within(stage.below(skyline), strokes(hatching(stage.area, 2.4 * unit), _CHALK, 0.25 * unit, 0.4))
    items += strokes([paths.line(*skyline)], _CHALK, 0.45 * unit, 0.75)
    if outline := stage.outline(_SHARE):
        items += _guides(stage, paths.bounds(outline))
        items += _section(stage, outline, paper)
        items += _detail(stage, outline, paper)
    return items


def _grid(stage: Stage, gap: float) -> list[Path]:
    area = stage.area
    xs = steps(area.x - (area.x - stage.x) % gap, area.right, gap)
    ys = steps(area.y - (area.y - stage.y) % gap, area.bottom, gap)
    return [paths.line((x, area.y), (x, area.bottom)) for x in xs] + [
        paths.line((area.x, y), (area.right, y)) for y in ys
    ]


def _guides(stage: Stage, box: Box) -> list[Item]:
    """Centre lines, a compass's arc, and the width and height."""
    unit, (x, y), arm = stage.size / 72, box.center, stage.size * 0.68
    centers = [paths.line((x - arm, y), (x + arm, y)), paths.line((x, y - arm), (x, y + arm))]
    slant = stage.luck.between(0.35, 1.1)
    centers += [
        paths.circle(x, y, stage.size * 0.53),
        paths.line(along((x, y), slant, -arm), along((x, y), slant, arm)),
    ]
    edge, foot = x - box.width / 2, box.bottom + 6 * unit
    beside = edge - 7 * unit
    lines = [paths.line((at, box.bottom - 8 * unit), (at, foot + 2.5 * unit)) for at in (box.x, box.right)]
    lines += [paths.line((edge + 8 * unit, at), (beside - 2.5 * unit, at)) for at in (box.y, box.bottom)]
    spans = [((box.x, foot), (box.right, foot)), ((beside, box.y), (beside, box.bottom))]
    heads = [_arrowhead(tip, tail, 3.4 * unit) for span in spans for tip, tail in (span, span[::-1])]
    return [
        *strokes(centers, _CHALK, 0.35 * unit, 0.6, dash=2.2 * unit),
        *strokes([*lines, *(paths.line(*span) for span in spans)], _CHALK, 0.4 * unit),
        *shapes(heads, _CHALK),
    ]


def _arrowhead(tip: Point, tail: Point, length: float) -> Path:
    angle = math.atan2(tail[1] - tip[1], tail[0] - tip[0])
    return paths.polygon([tip, along(tip, angle - 0.28, length), along(tip, angle + 0.28, length)])


def _section(stage: Stage, outline: Path, paper: str) -> list[Item]:
    unit = stage.size / 72
    behind = Shape(outline, mix(paper, "#050b1c", 0.45), mix(paper, _CHALK, 0.6), 0.4 * unit)
    return [
        Group([behind], paths.moved(2.6 * unit, -2.2 * unit)),
        *stage.emblem(mix(paper, _CHALK, 0.24), _SHARE),
        *within(outline, strokes(hatching(paths.bounds(outline), 2.2 * unit), _CHALK, 0.32 * unit, 0.75)),
        Shape(outline, None, _CHALK, 1.05 * unit),
    ]


def _detail(stage: Stage, outline: Path, paper: str) -> list[Item]:
    """One corner of the emblem, ringed, and drawn again larger at the top right: layouts put a badge at the left."""
    unit, box, amber = stage.size / 72, stage.box, "#ffd27a"
    radius, zoom = 11 * unit, 2.2
    x = min(max(stage.x + stage.size * 0.85, box.x + radius * 1.3), box.right - radius * 1.3)
    y = max(stage.y - stage.size * 0.62, box.y + radius * 1.3)
    spot = min(corners_of(outline), key=lambda point: round(math.dist(point, (x, y + stage.size * 0.45)), 3))
    lens, angle = paths.circle(x, y, radius), math.atan2(y - spot[1], x - spot[0])
    enlarged = Group(
        [Shape(outline, mix(paper, _CHALK, 0.24), _CHALK, 0.4 * unit)],
        paths.moved(x - spot[0] * zoom, y - spot[1] * zoom, zoom),
    )
    leader = paths.line(along(spot, angle, radius / zoom), (x, y))
    return [
        *strokes([paths.circle(*spot, radius / zoom), leader], amber, 0.55 * unit),
        Shape(lens, mix(paper, "#050b1c", 0.35)),
        *within(lens, [enlarged]),
        *strokes([lens], amber, 0.8 * unit),
    ]
