"""Picture files, made ready for a PDF."""

import io
import warnings
import zlib
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from publish.sources import limits
from publish.sources.art import PictureFile
from publish.sources.problems import Fault

_ORIENTATION = 0x0112


@dataclass(frozen=True, eq=False)
class Bitmap:
    """`data` is a JPEG or deflated pixels; `alpha` is deflated, or None when opaque."""

    width: int
    height: int
    data: bytes
    is_jpeg: bool
    is_grey: bool
    alpha: bytes | None = None


def load_picture(picture: PictureFile) -> Bitmap:
    try:
        status = picture.path.stat()
        if status.st_size > limits.FILE_BYTES:
            raise Fault("limit", f"{picture.path.name} is larger than {limits.FILE_BYTES // 10**6} MB", picture.place)
        bitmap = _load(picture.path, status.st_mtime_ns, status.st_size)
    except (OSError, SyntaxError, ValueError) as error:
        message = f"{picture.path.name} cannot be read as a PNG, JPEG or WebP picture. Save it again"
        raise Fault("bad-picture", message, picture.place) from error
    if bitmap is None:
        raise Fault("limit", f"{picture.path.name} has more than {limits.PICTURE_PIXELS:,} pixels", picture.place)
    return bitmap


@lru_cache(maxsize=4096)
def _load(path: Path, changed: int, size: int) -> Bitmap | None:
    from PIL import Image, ImageOps

    data = path.read_bytes()
    with warnings.catch_warnings(action="ignore"):
        try:
            opened = Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "WEBP"])
        except Image.DecompressionBombError:
            return None
        width, height = opened.size
        if width * height > limits.PICTURE_PIXELS:
            return None
        is_jpeg = opened.format in ("JPEG", "MPO")
        if is_jpeg and opened.mode in ("RGB", "L") and opened.getexif().get(_ORIENTATION, 1) == 1:
            opened.draft(opened.mode, (1, 1))
            opened.load()  # at an eighth of its size, only to find a file that is cut short
            return Bitmap(width, height, data, is_jpeg=True, is_grey=opened.mode == "L")
        image = ImageOps.exif_transpose(opened)
    if image.mode.startswith("I"):  # 16-bit grey would be clipped to white
        image = image.point(lambda level: level / 257).convert("L")
    image = image.convert("RGBA")
    alpha = image.getchannel("A")
    mask = None if alpha.getextrema()[0] == 255 else zlib.compress(alpha.tobytes())
    if is_jpeg:
        encoded = io.BytesIO()
        image.convert("RGB").save(encoded, "JPEG", quality=93)
        return Bitmap(*image.size, encoded.getvalue(), is_jpeg=True, is_grey=False)
    return Bitmap(*image.size, zlib.compress(image.convert("RGB").tobytes()), is_jpeg=False, is_grey=False, alpha=mask)
