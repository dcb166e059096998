"""How far some items may put ink."""

from collections.abc import Iterator, Sequence

from publish.drawing.items import Glyphs, Group, Item, Photo, Placed, Shape
from publish.drawing.paths import Box, bounds, union

_OVERHANG = 1.5  # ems: further than any accent or swash stands from its line


def reach_of(items: Sequence[Item]) -> Box:
    """Never too small, and often a little large."""
    return union(list(_boxes(items)) or [Box(0, 0, 0, 0)])


def _boxes(items: Sequence[Item]) -> Iterator[Box]:
    for item in items:
        if isinstance(item, Shape):
            yield bounds(item.path).grown(item.line / 2 if item.stroke else 0)
        elif isinstance(item, Photo):
            yield item.box
        elif isinstance(item, Placed):
            yield item.drawing.reach.mapped(item.matrix)
        elif isinstance(item, Glyphs):
            ems = sum(run.width + abs(item.tracking) * len(run.glyphs) for run in item.runs)
            yield Box(item.x, item.y, ems * item.size, 0).grown(_OVERHANG * item.size)
        elif isinstance(item, Group) and item.items:
            yield (bounds(item.clip) if item.clip else reach_of(item.items)).mapped(item.matrix)
