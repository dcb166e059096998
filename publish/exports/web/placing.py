"""How wide a figure is on the web, and which blocks stand beside it."""

from collections.abc import Sequence
from itertools import takewhile

from publish.book.nodes import Bullets, Heading, Node, Paragraph
from publish.drawing.paths import numbers
from publish.markup.placing import Placing
from publish.markup.tree import SECTION
from publish.rulebook.figures import USUAL_SHARE

# In CSS pixels.
POINT = 4 / 3
_COLUMN = 666  # the width of the text on a desktop
_LEAST_BESIDE = 190


def floats(placing: Placing) -> bool:
    """Whether text stands beside the figure: it was asked for, and there is room enough."""
    return bool(placing.side) and not placing.wide and (_pixels(placing) or 0) <= _COLUMN - _LEAST_BESIDE


def _pixels(placing: Placing) -> float | None:
    points = placing.width_in(_COLUMN / POINT)
    return points and points * POINT


def width_of(placing: Placing, usual: float) -> str:
    """The figure's width in CSS. One that floats keeps its size on a phone, where a share would be tiny."""
    if placing.length:
        return f"{numbers(placing.length)}pt"
    if floats(placing):
        return f"{numbers(_pixels(placing) or min(usual, _COLUMN * USUAL_SHARE))}px"
    return f"{placing.share:.1%}" if placing.share else f"{numbers(usual)}px"


def passing(placing: Placing, following: Sequence[Node]) -> Sequence[Node]:
    """The blocks beside a figure, as in print: text up to the next section, or to any heading if it does not wrap."""
    least = SECTION + 1 if placing.wraps else float("inf")
    start = len(list(takewhile(lambda node: isinstance(node, Heading), following)))
    text = takewhile(
        lambda node: node.level >= least if isinstance(node, Heading) else isinstance(node, Paragraph | Bullets),
        following[start:],
    )
    return [*following[:start], *text]
