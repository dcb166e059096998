"""A stored picture as pixels again."""

import io
import zlib
from typing import TYPE_CHECKING

from publish.drawing.pictures import Bitmap

if TYPE_CHECKING:
    from PIL.Image import Image


def colors_of(bitmap: Bitmap) -> "Image":
    from PIL import Image

    if bitmap.is_jpeg:
        return Image.open(io.BytesIO(bitmap.data))
    size = bitmap.width, bitmap.height
    return Image.frombytes("L" if bitmap.is_grey else "RGB", size, zlib.decompress(bitmap.data))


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
