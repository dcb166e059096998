"""A picture for a card that has none, in the card's colour. Unless a style is chosen, an emblem before a sun."""

import math
import re
from functools import lru_cache
from typing import NamedTuple

from publish.drawing import paths
from publish.drawing.colors import from_hue, hue_and_saturation, mix
from publish.drawing.items import Gradient, Item, Shape
from publish.drawing.outlines import along
from publish.drawing.paths import Box
from publish.faces.art_styles.blueprint import blueprint
from publish.faces.art_styles.cut_paper import cut_paper
from publish.faces.art_styles.poster import poster
from publish.faces.art_styles.stage import Stage
from publish.faces.art_styles.stained_glass import stained_glass
from publish.faces.art_styles.star_chart import star_chart
from publish.faces.art_styles.woodcut import woodcut
from publish.faces.luck import Luck
from publish.faces.scenery import SKYLINES, Layer
from publish.sources.art import Icon
from publish.sources.problems import Fault, suggestion

SCENES = (*SKYLINES, "space")
_USUAL_SCENES = ("mountains", "hills", "forest", "desert", "sea", "town")


def scenes_in(text: str) -> list[str]:
    scenes = re.findall(r"[^\s,]+", text.lower())
    for scene in scenes:
        if scene not in SCENES:
            raise Fault("unknown-scene", f'there is no scene "{scene}"{suggestion(scene, SCENES)}')
    return scenes or list(_USUAL_SCENES)


class _Palette(NamedTuple):
    sky: tuple[str, str, str]
    sun: str
    far: str
    near: str


def _palette(color: str, luck: Luck, *, night: bool, varied: bool) -> _Palette:
    """The top of the sky keeps the card's hue. The horizon turns towards gold, or, if `varied`, may turn away."""
    hue, saturation = hue_and_saturation(color)
    saturation = min(0.56, max(0.16, saturation))
    to_gold = (34 - hue + 180) % 360 - 180
    turn = math.copysign(min(abs(to_gold), luck.between(25, 85)), to_gold)
    if abs(to_gold) < 12 or (luck.one_in(4) and varied):
        turn = -math.copysign(luck.between(12, 38), to_gold)
    top, glow = hue - turn * luck.between(0.1, 0.45), hue + turn
    warmth = min(0.66, saturation + luck.between(0.02, 0.2))
    warmth *= 1 - 0.45 * min(1, abs((glow - 28 + 180) % 360 - 180) / 90)  # greens and blues glare sooner than golds
    light = luck.between(0.34, 0.44) if night else luck.between(0.54, 0.68)
    sky = (
        from_hue(top, saturation, luck.between(0.07, 0.12) if night else luck.between(0.17, 0.3)),
        from_hue(hue + turn * 0.35, saturation * 0.9, light * 0.66),
        from_hue(glow, warmth, light),
    )
    return _Palette(
        sky,
        from_hue(45 + luck.between(-10, 8), 0.85, 0.9),
        from_hue(glow - turn * 0.22, warmth * 0.72, light * 0.76),
        from_hue(top, saturation * 0.8, 0.085),
    )


@lru_cache(maxsize=256)  # the preview draws the same pictures after every edit
def generated_art(
    box: Box,
    reach: Box,
    emblem: Icon | None,
    color: str,
    scene: str,
    seed: str,
    focus: tuple[float, ...] = (),
    style: str = "",
) -> list[Item]:
    """Composed for the box, it covers `reach`, to which the caller clips it. `focus` is the emblem's x, y and size."""
    luck, scenes = Luck(seed), scenes_in(scene)
    scene = scenes[luck.index(len(scenes))]
    across, down, share = focus or (0.5, 0.53, 0.72)
    size = share * min(box.width, box.height)
    x, y = box.x + across * box.width, box.y + down * box.height
    draw = STYLES[style_named(style)]
    if draw is not _sunset and size < 1:  # the others are built round the emblem's place, even when it is empty
        emblem, size = None, 0.72 * min(box.width, box.height)
    return draw(Stage(box, reach, emblem, color, scene, luck, x, y, size))


def _sunset(stage: Stage) -> list[Item]:
    box, reach, scene, luck = stage.box, stage.reach, stage.scene, stage.luck
    x, y, size = stage.x, stage.y, stage.size
    palette = _palette(stage.color, luck, night=scene == "space", varied=box.width < 2 * box.height)
    horizon = box.y + box.height * (1 if scene == "space" else 0.7)
    # A sky that reached the foot would show as a hairline below the land.
    sky = reach if scene == "space" else reach._replace(height=box.y - reach.y + box.height * 0.97)
    items: list[Item] = [Shape(paths.rectangle(sky), Gradient(palette.sky, box.y, horizon))]
    if scene == "space" or luck.one_in(2):
        items += _stars(box, palette, luck, 1 if scene == "space" else 0.4)
    sun_y = y - size * (0.04 if scene == "space" else luck.between(0.08, 0.17))
    items += _sun(box, (x + size * luck.between(-0.04, 0.04), sun_y), size * luck.between(0.47, 0.56), palette, luck)
    items += _planets(box, palette, luck) if scene == "space" else _land(box, reach, scene, palette, luck)
    return items + stage.emblem(palette.near)


STYLES = {
    "sunset": _sunset,
    "woodcut": woodcut,
    "stained-glass": stained_glass,
    "blueprint": blueprint,
    "poster": poster,
    "star-chart": star_chart,
    "cut-paper": cut_paper,
}


def style_named(text: str) -> str:
    style = "-".join(re.findall(r"[^\s_-]+", text.lower())) or "sunset"
    if style not in STYLES:
        raise Fault("unknown-art-style", f'there is no art style "{text}"{suggestion(style, STYLES)}')
    return style


def _stars(box: Box, palette: _Palette, luck: Luck, reach: float) -> list[Item]:
    unit = min(box.width, box.height)
    stars = []
    for _ in range(min(400, int(60 * reach * box.width * box.height / unit**2))):
        x, y = box.x + luck.between(0, box.width), box.y + luck.between(0, box.height * reach)
        arm = min(unit, 220) * (0.004 + 0.011 * luck.between(0, 1) ** 4)
        ends = [(0, -1), (0.3, -0.3), (1, 0), (0.3, 0.3), (0, 1), (-0.3, 0.3), (-1, 0), (-0.3, -0.3)]
        stars.append(paths.polygon([(x + dx * arm, y + dy * arm) for dx, dy in ends]))
    return [Shape(paths.combined(stars), palette.sun, opacity=0.75)]


def _sun(box: Box, center: paths.Point, radius: float, palette: _Palette, luck: Luck) -> list[Item]:
    x, y = center
    kind = luck.index(3)
    items: list[Item] = []
    if kind == 0:
        count, reach, start = 12 + 2 * luck.index(5), box.width + box.height, luck.between(0, 1)
        edges = [(start + n * math.pi / count) for n in range(2 * count)]
        rim = [along(center, angle, reach) for angle in edges]
        rays = (paths.polygon([center, *rim[n : n + 2]]) for n in range(0, len(rim), 2))
        items.append(Shape(paths.combined(rays), palette.sun, opacity=0.08))
    # A soft glow is many faint discs: a soft mask prints badly on some printers.
    rings, step, opacity = (3, 0.22, 0.1) if kind == 1 else (14, 0.028, 0.035)
    items += [
        Shape(paths.circle(x, y, radius * (1 + step * n)), palette.sun, opacity=opacity) for n in range(1, rings + 1)
    ]
    return [*items, Shape(paths.circle(x, y, radius), palette.sun)]


def _land(box: Box, reach: Box, scene: str, palette: _Palette, luck: Luck) -> list[Item]:
    items: list[Item] = []
    unit = max(min(box.height, box.width * 1.1), min(box.width / 3, box.height * 1.35))
    for level, depth in ((0.7, 1.0), (0.775, 0.67), (0.85, 0.33), (0.925, 0.0)):
        skyline = SKYLINES[scene](Layer(box.width / unit, depth, luck))
        points = [(box.x + x * unit, box.y + level * box.height + y * unit) for x, y in skyline]
        left, right, foot = min(reach.x, points[0][0]), max(reach.right, points[-1][0]), reach.bottom + 1
        base = [(right, points[-1][1]), (right, foot), (left, foot), (left, points[0][1])]
        haze = depth**0.85 if depth else 0.04
        items.append(Shape(paths.polygon(points + base), mix(palette.near, palette.far, haze)))
    return items


def _planets(box: Box, palette: _Palette, luck: Luck) -> list[Item]:
    unit = min(box.width, box.height)
    items: list[Item] = []
    for side in (0.1, 0.9):
        x, y = box.x + box.width * (side + luck.between(-0.04, 0.04)), box.y + box.height * luck.between(0.08, 0.24)
        radius = unit * luck.between(0.02, 0.06)
        items.append(
            Shape(
                paths.circle(x, y, radius),
                Gradient((mix(palette.sky[2], palette.sun, 0.5), palette.sky[1]), y - radius, y + radius),
            )
        )
    radius = box.width * luck.between(0.8, 1.5)
    x, top = box.x + box.width * luck.between(0.15, 0.85), box.y + box.height * luck.between(0.8, 0.86)
    items += [
        Shape(paths.circle(x, top + radius, radius + unit * 0.007 * n), palette.sun, opacity=0.07) for n in range(1, 7)
    ]
    return [
        *items,
        Shape(
            paths.circle(x, top + radius, radius), Gradient((palette.far, palette.near), top, box.bottom + unit * 0.05)
        ),
    ]
