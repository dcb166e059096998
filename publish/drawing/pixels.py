"""A stored picture as pixels again."""

import io
import zlib
from typing import TYPE_CHECKING

from publish.drawing.pictures import Bitmap

if TYPE_CHECKING:
    from PIL.Image import Image


def unpacked(bitmap: Bitmap, longer_side: int) -> "Image":
    """A designer's own picture with its transparency, no larger than that."""
    from PIL import Image

    size = bitmap.width, bitmap.height
    if bitmap.is_jpeg:
        picture = Image.open(io.BytesIO(bitmap.data)).convert("RGB")
    else:
        picture = Image.frombytes("L" if bitmap.is_grey else "RGB", size, zlib.decompress(bitmap.data)).convert("RGB")
    if bitmap.alpha:
        picture.putalpha(Image.frombytes("L", size, zlib.decompress(bitmap.alpha)))
    picture.thumbnail((longer_side, longer_side))
    return picture
