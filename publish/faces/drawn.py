"""What one part drew. Most faces share it, so each fact about it is found once."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from publish.drawing.items import Glyphs, Gradient, Group, Item, Shadow, Shape
from publish.drawing.paths import IDENTITY, Box, Matrix, then
from publish.drawing.solids import Area, Solid, solids
from publish.faces.marks import SPOTS_THAT_HIDE, marks, spots_in
from publish.faces.template import Part
from publish.sources.typed import MM

_OPAQUE = 0.85
_THIN = 0.6 * MM  # a line through words leaves them readable


class Drawn:
    def __init__(self, part: Part, items: Sequence[Item], box: Box, must_show: bool) -> None:
        """`must_show` is for words and icons that are not mere decoration."""
        self.part = part
        self.items = items
        self.box = box
        self.must_show = must_show
        self.sides = box.x, box.y, box.x + box.width, box.y + box.height

    @cached_property
    def solids(self) -> list[Solid]:
        """Where it hides what is under it."""
        return list(solids(self.items, _OPAQUE, _THIN))

    @cached_property
    def ground_colors(self) -> tuple[str, ...]:
        """Its colours, if it is a solid shape."""
        shape = next((item for item in _leaves(self.items) if not isinstance(item, Shadow)), None)
        if not (isinstance(shape, Shape) and shape.fill and shape.opacity == 1) or self.part.is_text:
            return ()
        if isinstance(shape.fill, Gradient):
            return () if shape.fill.opacities else shape.fill.colors
        return (shape.fill,)

    @cached_property
    def letter_colors(self) -> frozenset[str]:
        """The colours of its letters, unless an outline, a shadow or the like sets them off."""
        colors = set()
        for item in _leaves(self.items):
            if isinstance(item, Glyphs):
                colors.add(item.color)
            elif isinstance(item, Group):
                return frozenset()
        return frozenset(colors)

    @cached_property
    def is_cut(self) -> bool:
        """Whether a mask cuts off much of any letter."""
        if not (clips := tuple(_clips(self.items, IDENTITY))):
            return False
        window = Solid(clips)
        for box, matrix in marks(self.items, IDENTITY):
            if all(map(window.holds, box.mapped(matrix).corners)):
                continue
            if sum(not window.holds(spot) for spot in spots_in(box, matrix)) >= SPOTS_THAT_HIDE:
                return True
        return False


def _leaves(items: Sequence[Item]) -> list[Item]:
    """The items, with plain groups opened. A group that does more than move its items is one thing."""
    leaves: list[Item] = []
    for item in items:
        if type(item) is Group:
            leaves += _leaves(item.items)
        else:
            leaves.append(item)
    return leaves


def _clips(items: Sequence[Item], matrix: Matrix) -> Iterator[Area]:
    """The clips that are round the whole of a part."""
    while len(items) == 1 and isinstance(group := items[0], Group):
        items, matrix = group.items, then(group.matrix, matrix)
        if group.clip:
            yield Area(group.clip, matrix)
