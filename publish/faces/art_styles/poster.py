"""A propaganda poster in flat inks: beams from one corner, a slanting land, and the emblem charging up it."""

import math

from publish.drawing import paths
from publish.drawing.colors import mix
from publish.drawing.items import Group, Item, Placed, Shape
from publish.drawing.outlines import along
from publish.drawing.paths import Path, Point
from publish.faces.art_styles.stage import Stage, mount, shapes, star, steps, within

_CREAM, _GOLD = "#f6e9c8", "#eeb43a"


def poster(stage: Stage) -> list[Item]:
    luck, unit, side = stage.luck, stage.unit, stage.side()
    ink, loud = stage.tone(0.11, 0.35), stage.tone(0.33 if stage.is_banner else 0.44, 0.72, luck.between(-7, 7))
    source = stage.x - side * stage.size * luck.between(0.9, 1.2), stage.y + stage.size * luck.between(0.55, 0.8)
    aim = math.atan2(stage.y - source[1], stage.x - source[0])
    dark = luck.one_in(3)
    items: list[Item] = [Shape(stage.ground(), ink if dark else loud)]
    count = 11 + luck.index(8)
    beams = (_beam(stage, source, aim + 2 * math.pi * n / count, math.pi / count / 2) for n in range(count))
    items += shapes(beams, loud if dark else mix(loud, ink, 0.3))
    spread = luck.between(0.26, 0.34)
    items += shapes([_beam(stage, source, aim, spread + 0.045)], ink)
    main = _beam(stage, source, aim, spread)
    items += [Shape(main, _GOLD if luck.index(3) else mix(_CREAM, loud, 0.4))]
    items += within(main, shapes(_dots(stage, source, aim, spread), loud))
    for n in range(3):
        place = along(source, aim - side * (spread + 0.24), stage.size * (0.95 + 0.24 * n))
        items += shapes([star(place, (3 + 1.3 * n) * unit, 5, 0.4)], _CREAM)
    slope = paths.turned_about(side * (2 if stage.is_banner else luck.between(7, 11)), stage.at(0.5, 0.9))
    skyline = [paths.transform(slope, point) for point in stage.skyline(0.9, 1, 0.8)]
    ends = (stage.area.x - 30 * unit, skyline[0][1]), (stage.area.right + 30 * unit, skyline[-1][1])
    items += [Shape(stage.below([ends[0], *skyline, ends[1]]), ink, _CREAM, 0.7 * unit)]
    return items + _figure(stage, side, ink, loud)


def _beam(stage: Stage, source: Point, angle: float, spread: float) -> Path:
    return paths.polygon([source, *(along(source, angle + each, 2 * stage.far) for each in (-spread, spread))])


def _dots(stage: Stage, source: Point, aim: float, spread: float) -> list[Path]:
    """A coarse screen, which grows heavier along the beam."""
    gap, area, dots = 4.6 * stage.unit, stage.area.grown(4 * stage.unit), []
    for row, y in enumerate(steps(area.y, area.bottom, gap / 2)):
        for x in steps(area.x + row % 2 * gap / 2, area.right, gap):
            radius = gap * min(0.4, 0.42 * (math.dist((x, y), source) / stage.size - 1.45))
            if radius > gap / 16 and math.cos(math.atan2(y - source[1], x - source[0]) - aim) > math.cos(spread * 1.1):
                dots.append(star((x, y), radius, 2, 1))
    return dots


def _figure(stage: Stage, side: int, ink: str, loud: str) -> list[Item]:
    unit, outline = stage.size / 72, stage.outline()
    tilt = paths.turned_about(side * stage.luck.between(5, 11), (stage.x, stage.y))
    if not outline:
        return []
    # Copies, each a little behind the last, make it a solid block.
    depth = [Group(stage.emblem(ink), paths.moved(-side * n * unit / 3, n * unit / 4)) for n in range(5, 17)]
    box = paths.bounds(outline)
    near, far = stage.x - side * box.width, stage.x + side * box.width
    shade = paths.polygon([(near, box.y + box.height * 0.35), (far, box.bottom), (near, box.bottom + box.height)])
    face = [
        Placed(each.drawing, paths.then(each.matrix, tilt), each.color)
        for each in stage.emblem(_CREAM)
        if isinstance(each, Placed)
    ]
    return [
        Group([*depth, *mount(outline, ink, 3.6 * unit)], tilt),
        *face,
        Group(within(outline, [Shape(shade, mix(_CREAM, loud, 0.28))]), tilt),
    ]
