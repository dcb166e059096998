"""A stored picture as pixels again."""

import zlib
from typing import TYPE_CHECKING

from publish.drawing.decoding import unpacked_colors
from publish.drawing.pictures import Bitmap

if TYPE_CHECKING:
    from PIL.Image import Image


def colors_of(bitmap: Bitmap) -> "Image":
    return unpacked_colors(bitmap.data, (bitmap.width, bitmap.height), bitmap.is_jpeg, bitmap.is_grey)


def alpha_of(bitmap: Bitmap) -> "Image":
    """Only of a picture that has some transparency."""
    from PIL import Image

    return Image.frombytes("L", (bitmap.width, bitmap.height), zlib.decompress(bitmap.alpha or b""))


def unpacked(bitmap: Bitmap, longer_side: int) -> "Image":
    """A designer's own picture with its transparency, no larger than that."""
    picture = colors_of(bitmap).convert("RGB")
    if bitmap.alpha:
        picture.putalpha(alpha_of(bitmap))
    picture.thumbnail((longer_side, longer_side))
    return picture
