"""A page of a celestial atlas: the emblem as a constellation, among meridians and the band of the ecliptic."""

import math

from publish.drawing import paths
from publish.drawing.colors import mix
from publish.drawing.items import Gradient, Item, Shape
from publish.drawing.outlines import along
from publish.drawing.paths import Path, Point
from publish.faces.art_styles.stage import Stage, corners_of, shapes, star, steps, strokes, within

_GOLD, _STARLIGHT = "#ecca7c", "#fffbea"


def star_chart(stage: Stage) -> list[Item]:
    luck, unit = stage.luck, stage.unit
    night, glow = mix(stage.tone(0.09, 0.6), "#070b22", 0.5), stage.tone(0.3, 0.62, luck.between(-25, 25))
    sky = Gradient(
        (glow, mix(glow, night, 0.62), night), 0, stage.size * 1.25, radial=True, matrix=paths.moved(stage.x, stage.y)
    )
    items: list[Item] = [Shape(stage.ground(), sky)]
    bearing = luck.between(0.5, 2.6) * stage.side()
    pole = along((stage.x, stage.y), bearing, stage.size * luck.between(1, 1.5))
    items += strokes(_graticule(stage, pole), stage.tone(0.75, 0.5), 0.25 * unit, 0.35)
    items += _ecliptic(stage, bearing + luck.between(2.3, 3.9))
    dust = (star(stage.anywhere(), luck.between(0.25, 0.6) * unit, 2, 1) for _ in range(stage.how_many(70)))
    items += shapes(dust, _STARLIGHT, 0.7)
    items += shapes((star(stage.anywhere(), luck.between(1, 2.2) * unit) for _ in range(stage.how_many(9))), _GOLD)
    return items + _constellation(stage, glow)


def _graticule(stage: Stage, pole: Point) -> list[Path]:
    gap = 17 * stage.unit
    rings = [paths.circle(*pole, radius) for radius in steps(gap, stage.far / 1.5, gap)]
    angles = (n * math.pi / 14 for n in range(28))
    return rings + [paths.line(along(pole, angle, gap), along(pole, angle, stage.far)) for angle in angles]


def _ecliptic(stage: Stage, bearing: float) -> list[Item]:
    """A graduated band that passes the emblem by."""
    unit, radius = stage.unit, stage.size * stage.luck.between(1.1, 1.6)
    center = along((stage.x, stage.y), bearing + math.pi, radius - stage.size * 0.6)
    ticks = []
    for n in range(180):
        ends = [along(center, n * math.pi / 90, radius + out * unit) for out in (0, 1.6 if n % 5 else 4)]
        if stage.area.touches(paths.around(ends)):
            ticks.append(paths.line(*ends))
    edges = [paths.circle(*center, radius + out * unit) for out in (0, 4)]
    band = strokes([paths.circle(*center, radius + 2 * unit)], _GOLD, 4 * unit, 0.14)
    return band + strokes([*edges, *ticks], _GOLD, 0.35 * unit, 0.85)


def _constellation(stage: Stage, glow: str) -> list[Item]:
    unit, outline = stage.size / 72, stage.outline()
    if not outline:
        return []
    stars = _spread_out(corners_of(outline), 7 + stage.luck.index(3), (stage.x, stage.y))
    sizes = [stage.luck.between(2.4, 4) * unit * (1 if n else 1.6) for n in range(len(stars))]
    box = paths.bounds(outline)
    sheen = Gradient((mix(glow, _STARLIGHT, 0.62), mix(glow, _STARLIGHT, 0.2)), box.y, box.bottom)
    return [
        *stage.emblem(glow),
        *within(outline, [Shape(paths.rectangle(box), sheen)]),
        Shape(outline, None, _GOLD, 0.6 * unit),
        *strokes(_joins(stars), _STARLIGHT, 0.5 * unit, 0.9),
        *shapes((paths.circle(*at, size * 0.75) for at, size in zip(stars, sizes, strict=True)), _STARLIGHT, 0.22),
        *shapes((star(at, size * 1.15) for at, size in zip(stars, sizes, strict=True)), _STARLIGHT),
    ]


def _distance(start: Point, end: Point) -> float:
    """Rounded, so that every machine breaks a tie alike."""
    return round(math.dist(start, end), 3)


def _spread_out(points: list[Point], count: int, center: Point) -> list[Point]:
    """Each is the farthest from those before it."""
    chosen = [center]
    for _ in range(count):
        chosen.append(max(points, key=lambda point: min(_distance(point, other) for other in chosen)))
    return chosen[1:]


def _joins(stars: list[Point]) -> list[Path]:
    """The shortest lines that link them all."""
    linked, loose, lines = stars[:1], stars[1:], []
    while loose:
        start, end = min(((a, b) for a in linked for b in loose), key=lambda pair: _distance(*pair))
        lines.append(paths.line(start, end))
        linked.append(end)
        loose.remove(end)
    return lines
