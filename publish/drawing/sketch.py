"""Pictures for the ink saver."""

import zlib
from functools import lru_cache
from typing import TYPE_CHECKING

from publish.drawing.originals import at_home
from publish.drawing.picture_copies import copy_for
from publish.drawing.pictures import Bitmap
from publish.drawing.pixels import alpha_of, colors_of

if TYPE_CHECKING:
    from PIL.Image import Image

_PALE = 165  # of 255: on a clear ground, a picture lighter than this was made to stand on something dark
_MOST_INK = 0.06


def _grey(bitmap: Bitmap) -> tuple["Image", bool]:
    """As it should be seen on white paper, and whether that meant making a negative of it."""
    from PIL import Image, ImageOps, ImageStat

    grey = colors_of(bitmap).convert("L")
    if not bitmap.alpha:
        return grey, False
    alpha = alpha_of(bitmap)
    seen = ImageStat.Stat(grey, alpha)
    pale = seen.sum[0] > _PALE * seen.count[0]
    return Image.composite(ImageOps.invert(grey) if pale else grey, Image.new("L", grey.size, 255), alpha), pale


def _like(bitmap: Bitmap, grey: "Image") -> Bitmap:
    return Bitmap(bitmap.width, bitmap.height, zlib.compress(grey.tobytes()), is_grey=True, alpha=bitmap.alpha)


@lru_cache(maxsize=1024)
def is_cut_out(bitmap: Bitmap) -> bool:
    """Whether most of its edge is clear, so that it does not look like a box."""
    alpha, width = zlib.decompress(bitmap.alpha or b""), bitmap.width
    edge = alpha[:width] + alpha[-width:] + alpha[::width] + alpha[width - 1 :: width]
    return sum(edge) < 128 * len(edge)


@lru_cache(maxsize=1024)
def dark_icon(bitmap: Bitmap) -> Bitmap:
    grey, pale = _grey(bitmap)
    return _like(bitmap, grey.point(lambda level: max(0, level * 2 - 255))) if pale else bitmap


@lru_cache(maxsize=1024)
def sketch(bitmap: Bitmap) -> Bitmap:
    """A pencil drawing of it: ink only where it is darker than what is round it. Words in it can still be read."""
    from PIL import ImageChops, ImageFilter, ImageOps, ImageStat

    bitmap = copy_for(bitmap, at_home())
    grey, _ = _grey(bitmap)
    blurred = grey.filter(ImageFilter.GaussianBlur(max(1.5, max(grey.size) / 300)))
    ink = ImageChops.subtract(blurred, grey).point(lambda level: min(210, max(0, level - 2) * 5))
    share = min(1, _MOST_INK * 255 / max(1, ImageStat.Stat(ink).mean[0]))
    return _like(bitmap, ImageOps.invert(ink.point(lambda level: round(level * share))))
