"""A shadow box of coloured paper: wavy frames one behind another, with the emblem and some leaves stuck on."""

import math

from publish.drawing import paths
from publish.drawing.items import Group, Item, Shape
from publish.drawing.outlines import along
from publish.drawing.paths import Path
from publish.faces.art_styles.stage import Stage, mount, shapes, sliver, star, steps, strokes

_CREAM, _SHADE = "#fff8ea", "#1c1024"


def cut_paper(stage: Stage) -> list[Item]:
    luck, unit = stage.luck, stage.unit
    turn = stage.to_gold() * luck.between(7, 16)
    items: list[Item] = [Shape(stage.ground(), stage.tone(0.78, 0.75, 3 * turn))]
    for level, depth, lightness in ((0.7, 1, 0.56), (0.8, 0.6, 0.42)):
        items += _stuck_on(stage, stage.below(stage.skyline(level, depth)), stage.tone(lightness, 0.45, turn))
    for n, lightness in enumerate((0.64, 0.52, 0.41, 0.31)):
        items += _stuck_on(stage, _frame(stage, 0.57 + 0.1 * n), stage.tone(lightness, 0.58, turn * (2 - n)))
    for n in range(min(8, int(max(stage.box[2:]) / stage.size) - 1)):
        items += _stuck_on(stage, _frame(stage, 1.1 + 0.3 * n + 0.06 * n**2), stage.tone(0.26 - 0.016 * n, 0.55, -turn))
    confetti = [stage.anywhere() for _ in range(stage.how_many(14))]
    clear = (at for at in confetti if math.dist(at, (stage.x, stage.y)) > stage.size * 0.62 and not stage.is_banner)
    items += _stuck_on(stage, paths.combined(star(at, luck.between(1.6, 3) * unit, 5, 0.5) for at in clear), "#ffd873")
    if outline := stage.outline(0.9):
        items += [Group(mount(outline, _SHADE, 4.6 * unit, 0.2), paths.moved(unit, 1.8 * unit))]
        items += mount(outline, stage.tone(0.22, 0.55), 3.6 * unit)
        items += stage.emblem(_CREAM, 0.9)
    for side in (-1, 1):
        items += _stuck_on(stage, _frond(stage, side), "#7cc4a0" if side < 0 else "#f2c46b")
    return items


def _stuck_on(stage: Stage, path: Path, color: str) -> list[Item]:
    shadow = [*strokes([path], _SHADE, 2.6 * stage.unit, 0.09), *shapes([path], _SHADE, 0.25)]
    return [Group(shadow, paths.moved(0.4 * stage.unit, 1.1 * stage.unit)), *shapes([path], color)]


def _frame(stage: Stage, share: float) -> Path:
    """A whole sheet, with a wavy hole. The hole runs the other way round."""
    luck, center = stage.luck, (stage.x, stage.y)
    waves, phase, lean = 5 + luck.index(4), luck.between(0, 7), luck.between(0, 7)
    tall = min(1.35, max(0.8, math.sqrt(stage.box.height / stage.box.width)))
    hole = []
    for angle in (-2 * math.pi * n / 90 for n in range(90)):
        radius = stage.size * share * (1 + 0.05 * math.sin(waves * angle + phase) + 0.04 * math.sin(2 * angle + lean))
        hole.append(
            (center[0] + radius * math.cos(angle) / min(1, tall), center[1] + radius * math.sin(angle) * max(1, tall))
        )
    return paths.polygon(stage.reach.grown(6 * stage.unit).corners) + paths.polygon(hole)


def _frond(stage: Stage, side: int) -> Path:
    luck, unit = stage.luck, stage.size / 72
    at = stage.x + side * stage.size * 0.5, min(stage.box.bottom + 2 * unit, stage.y + stage.size * 0.85)
    angle, leaves = -math.pi / 2 + side * luck.between(0.6, 0.9), []
    for length in steps(0, 3 + luck.index(2), 1):
        tip = along(at, angle, 6.5 * unit)
        leaves += [sliver(at, along(at, angle, 8 * unit), 1.2 * unit)]
        leaves += [sliver(tip, along(tip, angle + out, (12 - length) * unit), 4 * unit) for out in (-0.85, 0.85)]
        at, angle = tip, angle - side * 0.2
    return paths.combined([*leaves, sliver(at, along(at, angle, 10 * unit), 4 * unit)])
