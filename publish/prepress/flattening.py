"""A page with no transparency, for PDF/X-1a.

It is painted in three coats: the marks that lie under something see-through, then opaque pictures of just the places
where anything is see-through, and then every other mark. The pictures are blended in the press's own inks, so they meet
the shapes round them without a step in colour.
"""

import hashlib
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from publish.drawing.colors import WHITE
from publish.drawing.items import Glyphs, Group, Item, Layer, Photo, Placed
from publish.drawing.paths import Box, inverse, mapped, rectangle, union
from publish.drawing.pictures import Bitmap
from publish.prepress.ink_spaces import FourInks
from publish.prepress.marks import Mark, Parts, as_printed, marks_in, put_together
from publish.prepress.plates import BLACK, COLORED, on_the_grid, rendered

if TYPE_CHECKING:
    from PIL.Image import Image

DPI, TEXT_DPI = 300, 600
_MOST_TEXT_PIXELS = 40_000_000
_MARGIN = 0.5  # points round a see-through mark, for its softened edge
_BARE = Bitmap(1, 1, zlib.compress(b"\xff"), is_grey=True)


class Flattener:
    """Flattens the pages of one PDF. Pictures that come out alike are stored once."""

    def __init__(self, inks: FourInks) -> None:
        self.inks = inks
        self._bitmaps: dict[tuple[int, bytes], Bitmap] = {}

    def __call__(self, parts: Parts) -> list[Item]:
        marks = list(marks_in(parts))
        low = _under_something_clear(marks)
        boxes = _merged([on_the_grid(mark.box.grown(_MARGIN), DPI) for mark in marks if mark.is_clear])

        def first_coat(mark: Mark) -> list[Item]:
            if mark not in low:
                return []
            if mark.is_clear or any(box.holds(mark.box) for box in boxes):
                words = list(_words([mark.item]))
                return words and [Group(words, clip=mapped(rectangle(mark.box), inverse(mark.matrix)))]
            return as_printed(mark)

        pictures = [self._picture(parts, {mark for mark in low if mark.box.touches(box)}, box) for box in boxes]
        last_coat = put_together(parts, lambda mark: [] if mark in low else as_printed(mark))
        return [*put_together(parts, first_coat), *pictures, *last_coat]

    def _picture(self, parts: Parts, marks: set[Mark], box: Box) -> Photo:
        from PIL import Image

        has_text = any(any(_words([mark.item], emoji=False)) for mark in marks)
        dpi = TEXT_DPI if has_text and box.width * box.height * (TEXT_DPI / 72) ** 2 <= _MOST_TEXT_PIXELS else DPI
        colored = put_together(parts, lambda mark: [mark.item] if mark in marks and not mark.overprints else [])
        black = put_together(parts, lambda mark: [mark.item] if mark in marks else [])
        plates = *rendered(colored, box, dpi, self.inks, COLORED).split(), rendered(black, box, dpi, self.inks, BLACK)
        image = Image.merge("CMYK", [plate.getchannel(0) for plate in plates])
        pixels = image.tobytes()
        key = image.width, hashlib.sha256(pixels).digest()
        if key not in self._bitmaps:
            inks = partial(_unpacked, image.size, zlib.compress(pixels, 1))
            self._bitmaps[key] = Bitmap(*image.size, b"", inks=inks)
        return Photo(self._bitmaps[key], box)


def _unpacked(size: tuple[int, int], deflated: bytes) -> "Image":
    from PIL import Image

    return Image.frombytes("CMYK", size, zlib.decompress(deflated))


def _under_something_clear(marks: list[Mark]) -> set[Mark]:
    """The see-through marks, and those that must be painted before one of them. Any other can wait until the end."""
    low: list[Mark] = []
    for mark in reversed(marks):
        if mark.is_clear or any(map(mark.touches, reversed(low))):
            low.append(mark)
    return set(low)


def _merged(boxes: list[Box]) -> list[Box]:
    """The boxes, joined together until no two touch."""
    apart: list[Box] = []
    for box in boxes:
        while near := [other for other in apart if other.touches(box)]:
            apart, box = [other for other in apart if other not in near], union([box, *near])
        apart.append(box)
    return apart


def _words(items: Sequence[Item], *, emoji: bool = True) -> Iterator[Item]:
    """Only the items' text, with no ink, to lie under its own picture where a search still finds it."""
    for item in items:
        if isinstance(item, Glyphs):
            yield replace(item, color=WHITE)
        elif isinstance(item, Photo) and item.text and emoji:
            yield Photo(_BARE, item.box, text=item.text)
        elif isinstance(item, Placed) and (inside := list(_words(item.drawing.items, emoji=emoji))):
            yield Group(inside, item.matrix)
        elif isinstance(item, Group) and (inside := list(_words(item.items, emoji=emoji))):
            yield Group(inside, item.matrix, item.clip) if isinstance(item, Layer) else replace(item, items=inside)
