"""What every style is given to draw from, and the figures that they share."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from publish.drawing import outlines, paths
from publish.drawing.colors import from_hue, hue_and_saturation
from publish.drawing.items import Group, Item, Placed, Shape
from publish.drawing.outlines import along
from publish.drawing.paths import Box, Path, Point, Segment
from publish.faces.luck import Luck
from publish.faces.scenery import SKYLINES, Layer
from publish.sources.art import Icon
from publish.sources.typed import MM
from publish.text.icons import draw_icon


@dataclass(frozen=True)
class Stage:
    """A picture is composed for `box`, and covers `reach`. Its emblem is `size` across, with its middle at x, y."""

    box: Box
    reach: Box
    icon: Icon | None
    color: str
    scene: str
    luck: Luck
    x: float
    y: float
    size: float

    @property
    def area(self) -> Box:
        """Where details go. It takes in the usual bleed always, so that bleed does not change the picture."""
        return self.box.grown(min(3.2 * MM, 25 * self.unit))

    @property
    def unit(self) -> float:
        """A hundredth of the picture. A long, thin one has larger details, so that they stay few."""
        return max(min(self.box[2:]), max(self.box[2:]) / 5) / 100

    @property
    def is_banner(self) -> bool:
        """Whether the emblem stands aside for a white heading, which needs a dark ground."""
        return self.box.width >= 2 * self.box.height and abs(self.x - self.box.center[0]) > self.box.width / 8

    @property
    def far(self) -> float:
        """A distance that leaves the picture, from anywhere in it."""
        return 1.5 * math.hypot(*self.area[2:])

    def at(self, across: float, down: float) -> Point:
        return self.box.x + across * self.box.width, self.box.y + down * self.box.height

    def anywhere(self) -> Point:
        return self.at(self.luck.between(0, 1), self.luck.between(0, 1))

    def how_many(self, in_a_square: int) -> int:
        return max(1, round(in_a_square * self.box.width * self.box.height / (100 * self.unit) ** 2))

    def side(self) -> int:
        """Left or right, as -1 or 1."""
        return -1 if self.luck.one_in(2) and not self.is_banner else 1

    def tone(self, lightness: float, saturation: float, turn: float = 0) -> str:
        """The card's hue, turned by some degrees. A grey card stays greyer."""
        hue, own = hue_and_saturation(self.color)
        hue += turn
        glare = max(0, math.cos(math.radians(hue - 110))) + 0.6 * max(0, math.cos(math.radians(hue - 285))) ** 4
        saturation *= min(1, 0.3 + 2 * own) * (1 - 0.36 * glare)  # greens and violets shout sooner than reds
        return from_hue(hue, saturation, lightness * (1 - 0.1 * glare))

    def to_gold(self) -> int:
        """Which way to turn the card's hue to warm it."""
        return 1 if (45 - hue_and_saturation(self.color)[0]) % 360 < 180 else -1

    def ground(self) -> Path:
        return paths.rectangle(self.reach)

    def skyline(self, level: float, depth: float, height: float = 1) -> list[Point]:
        """The scene's outline, right across the picture. In space it is the rim of a world."""
        box, unit, y = self.box, 100 * self.unit * height, self.at(0, level)[1]
        if self.scene == "space":
            top = self.luck.between(0.1, 0.9)
            points = [(box.x + box.width * n / 16, y + unit * (0.3 * (n / 16 - top) ** 2 - 0.04)) for n in range(17)]
        else:
            outline = SKYLINES[self.scene](Layer(box.width / unit, depth, self.luck))
            points = [(box.x + across * unit, y + down * unit) for across, down in outline]
        area = paths.union([self.area, self.reach])
        left, right = min(area.x, points[0][0]) - unit / 20, max(area.right, points[-1][0]) + unit / 20
        return [(left, points[0][1]), *points, (right, points[-1][1])]

    def below(self, skyline: Sequence[Point]) -> Path:
        foot = max(self.area.bottom, self.reach.bottom) + 5 * self.unit
        return paths.polygon([*skyline, (skyline[-1][0], foot), (skyline[0][0], foot)])

    def emblem(self, color: str, share: float = 1, center: Point | None = None) -> list[Item]:
        """The emblem in this colour. The ink saver keeps the copy that is in no group."""
        box = paths.square(*(center or (self.x, self.y)), self.size * share / 2)
        return [draw_icon(self.icon, box, color)] if self.icon else []

    def outline(self, share: float = 1) -> Path:
        """The emblem's outline, no more exact than it needs to be, since each copy of it is stored."""
        for placed in self.emblem(self.color, share):
            if isinstance(placed, Placed):
                own = paths.combined(each.path for each in placed.drawing.items if isinstance(each, Shape))
                return _coarse(paths.mapped(own, placed.matrix))
        return ()


def shapes(figures: Iterable[Path], fill: str, opacity: float = 1) -> list[Item]:
    path = paths.combined(figures)
    return [Shape(path, fill, opacity=opacity)] if path else []


def strokes(figures: Iterable[Path], color: str, line: float, opacity: float = 1, dash: float = 0) -> list[Item]:
    path = paths.combined(figures)
    return [Shape(path, None, color, line, opacity, dash)] if path else []


def within(clip: Path, items: Sequence[Item]) -> list[Item]:
    return [Group(items, clip=clip)] if clip else []


def steps(start: float, end: float, step: float) -> list[float]:
    return [start + n * step for n in range(int((end - start) / step) + 1)]


def sliver(start: Point, end: Point, width: float) -> Path:
    """Pointed at both ends, like a leaf or the cut of a gouge."""
    angle, length = math.atan2(end[1] - start[1], end[0] - start[0]), math.dist(start, end)
    handles = [
        along(along(start, angle, length * share), angle + math.pi / 2, width * side / 1.5)
        for share, side in ((0.3, 1), (0.7, 1), (0.7, -1), (0.3, -1))
    ]
    segments = (
        Segment("move", start),
        Segment("curve", (*handles[0], *handles[1], *end)),
        Segment("curve", (*handles[2], *handles[3], *start)),
    )
    return _coarse(segments)


def _coarse(path: Path) -> Path:
    return tuple(Segment(kind, tuple(round(value, 1) for value in values)) for kind, values in path)


def star(center: Point, radius: float, points: int = 4, waist: float = 0.22) -> Path:
    corners = range(2 * points)
    return paths.polygon(
        [along(center, math.pi * (n / points - 0.5), radius * (waist if n % 2 else 1)) for n in corners]
    )


def hatching(box: Box, gap: float) -> list[Path]:
    """Lines that rise to the right."""
    starts = steps(box.x - box.height, box.right, gap)
    return [paths.line((x, box.bottom), (x + box.height, box.y)) for x in starts]


def corners_of(path: Path) -> list[Point]:
    return [(values[-2], values[-1]) for _, values in path if values]


def mount(outline: Path, color: str, line: float, opacity: float = 1) -> list[Item]:
    """What lies behind an emblem: its outline thickened, with the holes filled in."""
    loops: list[list[Segment]] = []
    for segment in outline:
        if segment.kind == "move":
            loops.append([])
        loops[-1].append(segment)
    # Loops that run opposite ways would cancel out in one shape.
    ways = (paths.combined(tuple(loop) for loop in loops if (_area(loop) > 0) == way) for way in (True, False))
    return [Shape(path, color, color, line, opacity) for path in ways if path]


def _area(loop: Sequence[Segment]) -> float:
    return outlines.area([point for _, values in loop for point in zip(values[::2], values[1::2], strict=True)])
