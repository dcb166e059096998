"""A text part's shadow, outlines and gradients."""

from publish.drawing.colors import INK, ink_on
from publish.drawing.items import Gradient, Item
from publish.drawing.paths import Matrix
from publish.faces.effects import shadow_setting
from publish.faces.part_values import PartValues
from publish.faces.text_values import ink_of
from publish.sources.typed import MM
from publish.text.fitting import Fitted
from publish.text.ornaments import outline, shaded, shadow

_USUAL_OUTLINE, _USUAL_SHADOW = 0.06, (0.05, 0.07, 0.08)  # ems
_WIDEST_OUTLINE = 50


def outline_color(values: PartValues) -> str:
    return ink_on(ink_of(values)) if values.get("outline") is True else values.color("outline", INK)


def outline_width(values: PartValues, size: float) -> float:
    width = values.number("line", _USUAL_OUTLINE * size)
    if "line" in values.part.expressions and not 0 <= width <= _WIDEST_OUTLINE:
        raise values.wrong("line", f"from 0 to {_WIDEST_OUTLINE} points")
    return width


def ornamented(values: PartValues, fitted: Fitted, rows: list[tuple[PartValues, float]], to_face: Matrix) -> list[Item]:
    """The fitted letters, between their shadow and outlines and their gradients. Each row comes with its size."""
    under: list[Item] = []
    over: list[Item] = []
    casting = []
    for (row, size), ink, start, end in zip(rows, fitted.inks, [0, *fitted.ends], fitted.ends, strict=False):
        letters, width = fitted.items[start:end], 0.0
        if ink and row.get("outline"):
            width = outline_width(row, size)
            under.append(outline(letters, outline_color(row), width))
        if ink and isinstance(gradient := row.paint("fill", ink)[0], Gradient):
            over.append(shaded(letters, gradient))
        casting.append((letters, width))
    if values.get("shadow"):
        em = max(size for _, size in rows) / MM
        usual = tuple(each * em for each in _USUAL_SHADOW)
        under[:0] = shadow(casting, *shadow_setting(values, usual, to_face))
    return [*under, *fitted.items, *over]
