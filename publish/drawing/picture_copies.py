"""The copies that a PDF holds of large pictures: each as sharp as its largest use there needs."""

import math
from collections.abc import Iterable, Sequence
from contextlib import closing

from publish.drawing.items import Drawing, Group, Item, Layer, Photo, Placed
from publish.drawing.originals import Original, Pixels, Quality, copy_of
from publish.drawing.paths import Matrix
from publish.drawing.picture_threads import Decoders
from publish.drawing.pictures import Bitmap, bitmap_of
from publish.drawing.resources import Painted

Widths = dict[Original, float]  # in points, where each is largest


def copies_in(pages: Sequence[Drawing], quality: Quality) -> dict[str, Bitmap]:
    widths = widths_in([item for page in pages for item in page.items])
    widest = {each.key: each for each in sorted(widths, key=widths.__getitem__)}
    with closing(Decoders()) as decoders:
        started = {key: decoders.start(each, _copy, each, widths[each], quality) for key, each in widest.items()}
        return {key: work.result() for key, work in started.items()}


def copy_for(bitmap: Bitmap, quality: Quality) -> Bitmap:
    """For the size that it was loaded for. A small picture is its own copy."""
    original = bitmap.original
    return _copy(original, original.points, quality) if original else bitmap


def _copy(original: Original, points: float, quality: Quality) -> Bitmap:
    if original.heading.is_cmyk and not quality.is_home:  # a press is sent its own inks, which are never resampled
        return bitmap_of(original)
    facts, data, alpha = copy_of(Pixels(original), points, quality)
    width, height = facts["size"]
    return Bitmap(width, height, data, is_jpeg=facts["is_jpeg"], is_grey=facts["is_grey"], alpha=alpha or None)


def widths_in(items: Sequence[Item]) -> Widths:
    _measure(items, 1, widths := Widths(), {})
    return widths


def _measure(items: Sequence[Item], scale: float, widths: Widths, known: dict[Drawing, Widths]) -> None:
    for item in items:
        if isinstance(item, Group):
            inside = [*item.items, *item.mask] if isinstance(item, Layer) else item.items
            _measure(inside, scale * _scale_of(item.matrix), widths, known)
        elif isinstance(item, Placed) and not item.color:  # one that takes a colour is an outline
            if isinstance(item.drawing, Painted):
                known[item.drawing] = item.drawing.picture_widths
            elif item.drawing not in known:
                _measure(item.drawing.items, 1, known.setdefault(item.drawing, {}), known)
            _note(known[item.drawing].items(), scale * _scale_of(item.matrix), widths)
        elif isinstance(item, Photo) and (original := item.bitmap.original):
            across, down = original.heading.size
            _note([(original, max(item.box.width, item.box.height * across / down))], scale, widths)


def _note(found: Iterable[tuple[Original, float]], scale: float, widths: Widths) -> None:
    for original, width in found:
        widths[original] = max(widths.get(original, 0), width * scale)


def _scale_of(matrix: Matrix) -> float:
    return max(math.hypot(*matrix[:2]), math.hypot(*matrix[2:4]))
