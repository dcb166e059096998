"""A picture file as upright sRGB pixels."""

import io
import math
import warnings
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

from publish.drawing import jpeg
from publish.drawing.color_profiles import as_rgba, has_damaged_profile, is_bare_cmyk, to_srgb
from publish.sources import limits
from publish.sources.problems import Fault

if TYPE_CHECKING:
    from PIL.Image import Image

# What Pillow raises for a file that it cannot read.
DAMAGE = (OSError, SyntaxError, ValueError, RecursionError)

_ORIENTATION = 0x0112
_PNG_NOTES = (b"eXIf", b"tEXt", b"zTXt", b"iTXt")  # any of these may say how it is turned
_ROWS_IN_A_STRIP = 64
_WARNINGS = Lock()  # Python has one set of filters for all threads


class Planes(NamedTuple):
    colors: "Image"
    alpha: "Image | None"  # None when opaque


class Heading(NamedTuple):
    """What the start of a file says."""

    size: tuple[int, int]  # upright
    is_jpeg: bool
    is_cmyk: bool
    is_converted: bool  # its colours are not sRGB
    has_damaged_profile: bool

    @property
    def is_remade(self) -> bool:
        """Whether its pixels are a library's work, and so may differ in that library's next version."""
        return self.is_jpeg or self.is_converted or self.is_cmyk


@contextmanager
def opened(path: Path, data: bytes = b"") -> Iterator["Image"]:
    """With only its heading read. Given `data`, the path only names it."""
    from PIL import Image

    too_large = Fault("limit", f"{path.name} has more than {limits.PICTURE_PIXELS:,} pixels")
    with io.BytesIO(data) if data else path.open("rb") as file:
        try:
            with _WARNINGS, warnings.catch_warnings(action="ignore"):
                image = Image.open(file, formats=["PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF"])
        except Image.DecompressionBombError:
            raise too_large from None
        except DAMAGE:
            if (bits := jpeg.bits(data or path.read_bytes())) == 8:
                raise
            message = f"{path.name} is a {bits}-bit JPEG, which a PDF cannot hold. Save it with 8 bits"
            raise Fault("bad-picture", message) from None
        if image.width * image.height > limits.PICTURE_PIXELS:
            raise too_large
        if is_jpeg(image):  # arithmetic coding cannot be read a block at a time
            image.decodermaxblock = len(data) or path.stat().st_size
        yield image


def is_jpeg(image: "Image") -> bool:
    return image.format in ("JPEG", "MPO")


def orientation(image: "Image") -> int:
    from PIL import Image

    # Pillow would decode the whole of a PNG to see what follows its pixels.
    is_all_read = image.format == "PNG" and not _has_late_notes(image.fp)  # type: ignore[attr-defined]
    return (Image.Image.getexif(image) if is_all_read else image.getexif()).get(_ORIENTATION, 1)  # type: ignore[no-any-return]


def _has_late_notes(png: BinaryIO) -> bool:
    png.seek(8)
    is_late = False
    while len(heading := png.read(8)) == 8:
        if is_late and heading[4:] in _PNG_NOTES:
            return True
        is_late = is_late or heading[4:] == b"IDAT"
        png.seek(int.from_bytes(heading[:4], "big") + 4, io.SEEK_CUR)
    return False


def heading_of(image: "Image") -> Heading:
    # A TIFF's size is given as it is after turning.
    is_turned = image.format != "TIFF" and orientation(image) in (5, 6, 7, 8)
    size = (image.height, image.width) if is_turned else image.size
    is_converted = bool(to_srgb(image)) or is_bare_cmyk(image)
    return Heading(size, is_jpeg(image), image.mode == "CMYK", is_converted, has_damaged_profile(image))


def can_go_as_it_is(image: "Image", data: bytes) -> bool:
    """Whether it is a JPEG that a PDF can hold unchanged."""
    return jpeg.is_ordinary(data) and image.mode in ("RGB", "L") and not to_srgb(image) and orientation(image) == 1


def require_whole(path: Path, data: bytes) -> None:
    """Of a JPEG. One with no end marker may lack nothing else. A download that stopped can be filled with zeros."""
    if jpeg.has_end(data):
        return
    cut_short = Fault("bad-picture", f"{path.name} is cut short. Copy or save it again")
    if data.endswith(bytes(16)) or not jpeg.is_ordinary(data):
        raise cut_short
    with opened(path, data) as image:
        try:
            image.draft(image.mode, (1, 1))
            image.load()
        except OSError:
            raise cut_short from None


def draft(image: "Image", reduction: int) -> int:
    """Has an ordinary JPEG decoded at a half, a quarter or an eighth. Gives the reduction that is left to do."""
    times = min(reduction, 8, *image.size)
    wanted, width = (image.width // times, image.height // times), image.width
    image.draft(image.mode, wanted)
    return max(1, reduction // round(width / image.width))


def upright(image: "Image") -> "Image":
    from PIL import ImageOps

    ImageOps.exif_transpose(image, in_place=True)
    return image


def planes_of(image: "Image", reduction: int) -> Planes:
    """Print records name a PNG by these pixels, so not one of them may change."""
    transform, image = to_srgb(image), upright(image)
    if image.mode == "RGB" and "transparency" not in image.info:
        small = image.reduce(reduction)
        return Planes(transform.apply(small.convert("RGBA")).convert("RGB") if transform else small, None)
    small = _reduced_in_strips(image, reduction) if image.mode == "RGBA" else as_rgba(image).reduce(reduction)
    colors, alpha = (transform.apply(small) if transform else small).convert("RGB"), small.getchannel("A")
    return Planes(colors, None if alpha.getextrema()[0] == 255 else alpha)


def _reduced_in_strips(image: "Image", reduction: int) -> "Image":
    """Pillow makes a second copy of whatever RGBA it reduces."""
    from PIL import Image

    small = Image.new("RGBA", (math.ceil(image.width / reduction), math.ceil(image.height / reduction)))
    for top in range(0, small.height, _ROWS_IN_A_STRIP):
        bottom = min(image.height, (top + _ROWS_IN_A_STRIP) * reduction)
        small.paste(image.crop((0, top * reduction, image.width, bottom)).reduce(reduction), (0, top))
    return small


def is_stencil(planes: Planes) -> bool:
    """All black or all white, on a clear ground."""
    if planes.alpha is None:
        return False
    levels = planes.colors.histogram(planes.alpha.point(lambda level: 255 if level > 127 else 0))
    seen = {level % 256 for level, count in enumerate(levels) if count}
    return max(seen, default=0) < 48 or min(seen) > 240


def as_jpeg(colors: "Image", quality: int, *, has_fine_color: bool) -> bytes:
    encoded = io.BytesIO()
    colors.save(encoded, "JPEG", quality=quality, subsampling="4:4:4" if has_fine_color else "4:2:0")
    return encoded.getvalue()


def unpacked_colors(data: bytes, size: tuple[int, int], is_jpeg: bool, is_grey: bool) -> "Image":
    """Of a JPEG, or of deflated pixels."""
    from PIL import Image

    if is_jpeg:
        return Image.open(io.BytesIO(data))
    return Image.frombytes("L" if is_grey else "RGB", size, zlib.decompress(data))
