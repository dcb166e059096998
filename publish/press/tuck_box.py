"""A tuck box, laid flat: its panels, where to cut and where to fold."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field

from publish.drawing.items import Drawing, Group, Item, Placed, Shape, shifted
from publish.drawing.paths import Box, Point, combined, line, moved, rectangle, turned, union
from publish.press.geometry import Size, Spot, best_grid
from publish.press.marks import Captions, fold_line
from publish.press.sheets import Sheet
from publish.sources.typed import MM
from publish.text.paragraphs import label, text_width

_PLAY = 1.5 * MM  # so that the cards slide out
_LEAST_DEPTH = 6 * MM
_TONGUE = 14 * MM
_GLUE = 10 * MM
_ON_ANY_COLOR = "#999999"
_BLEED = 1 * MM  # colour past the cut line

# Draws "front", "back", "side", "lid" or "flaps" at that size.
Panels = Callable[[str, Size], Drawing]


@dataclass(frozen=True)
class Carton:
    width: float
    height: float
    depth: float


def carton_for(card: Size, copies: int, thickness: float) -> Carton:
    return Carton(min(card) + _PLAY, max(card) + _PLAY, max(_LEAST_DEPTH, copies * thickness + _PLAY))


@dataclass
class Net:
    """One piece of a box, laid flat. x starts at the glue tab's fold and y at the top of the walls."""

    tab: Box
    panels: list[tuple[str, Spot]] = field(default_factory=list)
    printed: list[Box] = field(default_factory=list)
    cuts: list[list[Point]] = field(default_factory=list)
    folds: list[tuple[Point, Point]] = field(default_factory=list)

    @property
    def bounds(self) -> Box:
        return union([self.tab, *self.printed])


def nets(carton: Carton, paper: Size) -> list[Net]:
    """The box in one piece if that fits the paper, or else in two. Empty if those do not fit either."""
    for pieces in ([("back", "front")], [("back",), ("front",)]):
        found = [_net(carton, walls) for walls in pieces]
        if all(best_grid(paper, net.bounds[2:]).capacity for net in found):
            return found
    return []


def in_one_piece(carton: Carton) -> Net:
    return _net(carton, ("back", "front"))


def _net(carton: Carton, walls: tuple[str, ...]) -> Net:
    """A glue tab, then each wall with the side that follows it."""
    width, height, depth = carton.width, carton.height, carton.depth
    tab = min(_GLUE, depth - 1 * MM)
    net = Net(tab=Box(-tab, 0, tab, height))
    net.cuts.append([(0, 0), (-tab, tab / 2), (-tab, height - tab / 2), (0, height)])
    for index, wall in enumerate(walls):
        x = index * (width + depth)
        for name, box in ((wall, Box(x, 0, width, height)), ("side", Box(x + width, 0, depth, height))):
            net.panels.append((name, Spot(box)))
            net.printed.append(box)
            net.folds.append(((box.x, 0), (box.x, height)))
            for edge, way in ((0.0, -1), (height, 1)):
                _END[name](net, box, edge, way, carton)
    end = len(walls) * (width + depth)
    net.cuts.append([(end, 0), (end, height)])
    return net


def _arc(x: float, y: float, across: float, down: float, start: int, end: int) -> list[Point]:
    angles = (math.radians(start + (end - start) * step / 24) for step in range(25))
    return [(x + across * math.cos(angle), y + down * math.sin(angle)) for angle in angles]


def _lid(net: Net, wall: Box, edge: float, way: int, carton: Carton) -> None:
    """Adds a lid, which hinges on the back, and whose tongue tucks in behind the front."""
    tongue = min(_TONGUE, wall.height / 3)
    hinge, radius = edge + way * carton.depth, min(tongue * 0.7, wall.width / 3)
    tip, left, right = hinge + way * tongue, wall.x + 0.6 * MM, wall.right - 0.6 * MM
    corners = [
        *_arc(left + radius, tip - way * radius, radius, way * radius, 180, 90),
        *_arc(right - radius, tip - way * radius, radius, way * radius, 90, 0),
    ]
    start, end = [(wall.x, edge), (wall.x, hinge), (left, hinge)], [(right, hinge), (wall.right, hinge)]
    net.cuts.append([*start, *corners, *end, (wall.right, edge)])
    net.folds += [((wall.x, y), (wall.right, y)) for y in (edge, hinge)]
    net.panels.append(("lid", Spot(Box(wall.x, min(edge, hinge), wall.width, carton.depth), upside_down=True)))
    net.printed.append(Box(wall.x, min(edge, tip), wall.width, abs(tip - edge)))


def _dust_flap(net: Net, side: Box, edge: float, way: int, carton: Carton) -> None:
    length = min(_TONGUE, carton.width / 3)
    tip, taper = edge + way * length, min(2.5 * MM, side.width / 4)
    net.cuts.append([(side.x, edge), (side.x + taper, tip), (side.right - taper, tip), (side.right, edge)])
    net.folds.append(((side.x, edge), (side.right, edge)))
    net.printed.append(Box(side.x, min(edge, tip), side.width, length))


def _rim(net: Net, wall: Box, edge: float, way: int, carton: Carton) -> None:
    """Adds the front's top or bottom edge. The top has a notch for a thumb."""
    radius = min(8 * MM, wall.width / 6)
    notch = _arc(wall.center[0], edge, radius, radius * 0.7, 180, 0) if way < 0 else []
    net.cuts.append([(wall.x, edge), *notch, (wall.right, edge)])


_END = {"back": _lid, "side": _dust_flap, "front": _rim}


def box_sheets(pieces: list[Net], paper: Size, draw: Panels, captions: Captions) -> list[Sheet]:
    sheets = []
    for net in pieces:
        bounds = net.bounds
        ground = bounds.grown(_BLEED)
        printed = combined(rectangle(box.grown(_BLEED)) for box in net.printed)
        items: list[Item] = [Group([Placed(draw("flaps", ground[2:]), moved(ground.x, ground.y))], clip=printed)]
        items += [Placed(draw(name, spot.box[2:]), spot.matrix) for name, spot in net.panels]
        items += [fold_line(*ends, color=_ON_ANY_COLOR) for ends in net.folds]
        cuts = combined(line(*points) for points in net.cuts)
        items.append(Shape(cuts, stroke=_ON_ANY_COLOR, line=0.7))
        words = captions.words("Glue inside the far side" if len(pieces) == 1 else "Glue inside the other piece")
        style = captions.style(7, "center")
        glue = label(words if text_width(words, style) < net.tab.height else captions.words("Glue"), style, 0, 0)
        items.append(Group(glue, turned(90, net.tab.center[0] + 1.5, net.tab.center[1])))
        page = best_grid(paper, bounds[2:]).page
        x, y = page[0] / 2 - bounds.center[0], page[1] / 2 - bounds.center[1]
        note = captions.words("cut the solid lines, fold the dashed ones")
        sheets.append(Sheet(page, [shifted(items, x, y)], bounds.mapped(moved(x, y)), note))
    return sheets
