"""A relief print in black and one colour: a gouged sky, a furrowed land, and the emblem cut clear of both."""

import math

from publish.drawing import paths
from publish.drawing.items import Item, Shape
from publish.drawing.outlines import along
from publish.drawing.paths import Path
from publish.faces.art_styles.stage import Stage, mount, shapes, sliver, steps, strokes, within

_PAPER, _INK = "#f2e7cd", "#1c1715"


def woodcut(stage: Stage) -> list[Item]:
    luck, unit = stage.luck, stage.unit
    spot = stage.tone(0.47, 0.62, luck.between(-8, 8))
    cuts = _burst(stage) if luck.one_in(2) else _wind(stage)
    items: list[Item] = [
        Shape(stage.ground(), _INK),
        *shapes(cuts, stage.tone(0.3, 0.55) if stage.is_banner else _PAPER),
    ]
    sun = stage.x + stage.side() * stage.size * luck.between(0.3, 0.45), stage.y - stage.size * luck.between(0.35, 0.5)
    items += [Shape(paths.circle(*sun, stage.size * 0.24), spot, _INK, 1.6 * unit)]
    items += strokes((paths.circle(*sun, stage.size * ring) for ring in (0.2, 0.165)), _INK, 0.5 * unit, dash=9 * unit)
    hills = stage.below(stage.skyline(0.76, 1))
    items += [Shape(hills, stage.tone(0.3, 0.55) if stage.is_banner else spot, _INK, 1.2 * unit)]
    items += within(hills, shapes(_slopes(stage), _INK))
    field = stage.below(stage.skyline(0.88, 0))
    items += [Shape(field, _INK, spot if stage.is_banner else _PAPER, 0.9 * unit)]
    items += within(field, shapes(_furrows(stage), spot if stage.is_banner else _PAPER))
    return items + _figure(stage)


def _burst(stage: Stage) -> list[Path]:
    """Cuts that fly out from behind the emblem, and thin until the block is left black."""
    luck, unit, center = stage.luck, stage.unit, (stage.x, stage.y)
    cuts = [paths.circle(*center, stage.size * 0.42)]
    for radius in steps(stage.size * 0.3, min(stage.far / 2.5, 200 * unit), 17 * unit):
        count = int(22 + radius / unit * 0.75)
        for n in range(count):
            angle, start = 2 * math.pi * (n + luck.between(0, 0.4)) / count, radius + luck.between(-6, 6) * unit
            ends = along(center, angle, start), along(center, angle, start + luck.between(24, 34) * unit)
            if stage.box.grown(8 * unit).touches(paths.around(ends)):
                cuts.append(sliver(*ends, unit * max(1, 7 - radius / unit / 11)))
    return cuts


def _wind(stage: Stage) -> list[Path]:
    """Long cuts that roll across the sky, and widen towards the emblem and the horizon."""
    luck, unit, box = stage.luck, stage.unit, stage.box
    phase, cuts = luck.between(0, 7), []
    for y in steps(box.y - 4 * unit, box.y + box.height * 0.86, 3.6 * unit):
        x = stage.area.x - luck.between(5, 30) * unit
        while x < stage.area.right:
            length = luck.between(22, 44) * unit
            ends = [(at, y + 4.5 * unit * math.sin(at / unit / 19 + phase + y / unit / 40)) for at in (x, x + length)]
            glow = max(0, 0.85 - math.dist((x + length / 2, y), (stage.x, stage.y)) / stage.size)
            cuts.append(sliver(ends[0], ends[1], unit * (0.8 + 3.6 * max(0, y - box.y) / box.height + 9 * glow)))
            x += length * luck.between(0.72, 0.9)
    return cuts


def _slopes(stage: Stage) -> list[Path]:
    luck, unit = stage.luck, stage.unit
    top, foot = stage.at(0, 0.76)[1] - 22 * unit, stage.at(0, 0.96)[1]
    return [
        sliver((x + 14 * unit, top + luck.between(0, 20) * unit), (x, foot + 10 * unit), luck.between(0.8, 1.7) * unit)
        for x in steps(stage.area.x - 14 * unit, stage.area.right, 3 * unit)
    ]


def _furrows(stage: Stage) -> list[Path]:
    luck, unit, cuts = stage.luck, stage.unit, []
    for y in steps(stage.at(0, 0.89)[1], stage.area.bottom, 3.2 * unit):
        for x in steps(stage.area.x - luck.between(0, 20) * unit, stage.area.right, 24 * unit):
            end = x + luck.between(10, 22) * unit, y + luck.between(-1.2, 1.2) * unit
            cuts.append(sliver((x, y), end, luck.between(0.6, 1.2) * unit))
    return cuts


def _figure(stage: Stage) -> list[Item]:
    luck, unit, outline = stage.luck, stage.size / 72, stage.outline()
    if not outline:
        return []
    box, nicks = paths.bounds(outline), []
    for y in steps(box.y, box.bottom, 2.9 * unit):
        end = box.x + box.width * luck.between(0.26, 0.42)
        nicks.append(sliver((box.x - 14 * unit, y + 4 * unit), (end, y - 2 * unit), 1.05 * unit))
    inner = [*shapes(nicks, _PAPER), Shape(outline, None, _INK, 2.2 * unit)]
    return [*mount(outline, _PAPER, 6.5 * unit), *stage.emblem(_INK), *within(outline, inner)]
