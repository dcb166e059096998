"""Finding words that are the colour of what they lie on."""

from collections.abc import Sequence
from functools import lru_cache

from publish.drawing.colors import WHITE, contrast
from publish.drawing.solids import solids
from publish.faces.drawn import Drawn

_LEAST_CONTRAST = 1.25  # below the usual ink on black, and far below what is easy to read


def is_lost(words: Drawn, earlier: Sequence[Drawn], *, on_paper: bool) -> bool:
    """Whether the words surely cannot be seen on the last part under them. A picture may set any words off."""
    left, top, right, bottom = words.sides
    for under in reversed(earlier):
        near = under.sides
        if near[0] < right and left < near[2] and near[1] < bottom and top < near[3]:
            return _blends(words.letter_colors, under.ground_colors) and _lies_on(words, under)
    return on_paper and _blends(words.letter_colors, (WHITE,))


@lru_cache(maxsize=1024)
def _blends(inks: frozenset[str], grounds: tuple[str, ...]) -> bool:
    return bool(grounds) and any(all(contrast(ink, ground) < _LEAST_CONTRAST for ground in grounds) for ink in inks)


def _lies_on(words: Drawn, ground: Drawn) -> bool:
    inside = next(solids(ground.items, 1, 0), None)
    return inside is not None and all(map(inside.holds, [words.box.center, *words.box.corners]))
