"""Finding words that are the colour of what they lie on."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from publish.drawing.colors import WHITE, contrast
from publish.drawing.items import Glyphs, Gradient, Group, Item, Shadow, Shape
from publish.drawing.solids import solids
from publish.faces.notes import Drawn

_LEAST_CONTRAST = 1.25  # below the usual ink on black, and far below what is easy to read


def is_lost(words: Drawn, earlier: Sequence[Drawn], *, on_paper: bool) -> bool:
    """True only if it is sure. A picture, an outline or a shadow may set words off."""
    left, top, right, bottom = words.sides
    for under in reversed(earlier):
        near = under.sides
        if near[0] < right and left < near[2] and near[1] < bottom and top < near[3]:
            return _blends(words, _colors(under)) and _lies_on(words, under)
    return on_paper and _blends(words, (WHITE,))


def _leaves(items: Sequence[Item]) -> Iterator[Item]:
    """A group that does more than move its items is one thing."""
    for item in items:
        if type(item) is Group:
            yield from _leaves(item.items)
        else:
            yield item


@lru_cache(maxsize=256)
def _colors(ground: Drawn) -> tuple[str, ...]:
    """Of a solid shape. Anything else has none."""
    shape = next((item for item in _leaves(ground.items) if not isinstance(item, Shadow)), None)
    if not (isinstance(shape, Shape) and shape.fill and shape.opacity == 1) or ground.part.is_text:
        return ()
    if isinstance(shape.fill, Gradient):
        return () if shape.fill.opacities else shape.fill.colors
    return (shape.fill,)


@lru_cache(maxsize=1024)
def _is_like(ink: str, grounds: tuple[str, ...]) -> bool:
    return all(contrast(ink, ground) < _LEAST_CONTRAST for ground in grounds)


@lru_cache(maxsize=256)
def _blends(words: Drawn, grounds: tuple[str, ...]) -> bool:
    if not grounds:
        return False
    leaves = list(_leaves(words.items))
    inks = {item.color for item in leaves if isinstance(item, Glyphs)}
    return any(_is_like(ink, grounds) for ink in inks) and not any(isinstance(item, Group) for item in leaves)


def _lies_on(words: Drawn, ground: Drawn) -> bool:
    inside = next(solids(ground.items, 1, 0), None)
    return inside is not None and all(map(inside.holds, [words.box.center, *words.box.corners]))
