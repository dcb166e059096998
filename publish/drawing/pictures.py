"""Picture files, made ready for a PDF."""

import hashlib
import io
import warnings
import zlib
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from publish.drawing import jpeg
from publish.drawing.color_profiles import as_rgba, has_damaged_profile, is_bare_cmyk, to_srgb
from publish.drawing.colors import as_hex
from publish.drawing.svg import Svg, linked_pictures, read_svg
from publish.sources import limits
from publish.sources.art import PictureFile
from publish.sources.problems import Fault, Problems

if TYPE_CHECKING:
    from PIL.Image import Image

_ORIENTATION = 0x0112
_ENOUGH_DPI = 450


@dataclass(frozen=True, eq=False)
class Bitmap:
    """`data` is a JPEG or deflated pixels; `alpha` is deflated, or None when opaque."""

    width: int
    height: int
    data: bytes
    is_jpeg: bool = False
    is_grey: bool = False
    alpha: bytes | None = None
    # All black or all white on a clear ground: as an icon, it takes the colour of the text.
    is_stencil: bool = False
    # A digest of its files, where a library has drawn or encoded the pixels and its next version might differ.
    origin: str = ""
    # Gives its own inks, at the same size, if it is a CMYK picture. `data` is then their likeness.
    inks: "Callable[[], Image] | None" = None
    tint: str = ""  # the colour of every pixel, if it is a stencil that has been given one

    @cached_property
    def digest(self) -> str:
        """The same for two bitmaps only if they print alike, in any process. It names the picture in a PDF."""
        facts = ascii((self.width, self.height, self.is_jpeg, self.is_grey, self.origin, self.tint)).encode("ascii")
        inks = self.inks().tobytes() if self.inks and not self.origin else b""
        return hashlib.sha256(b"".join([facts, self.data, self.alpha or b"", inks])).hexdigest()


def load_picture(picture: PictureFile, filling: tuple[float, float] | None = None) -> Bitmap:
    """Given the size in points that it must fill, an oversized picture is halved until it is not."""
    with _reading(picture) as file:
        reduction = 1
        while filling and dpi(_size(*file), filling) >= 2 * reduction * _ENOUGH_DPI:
            reduction *= 2
        return _load(*file, reduction)


def reduced(picture: PictureFile, times: int) -> Bitmap:
    with _reading(picture) as file:
        return _load(*file, times)


def pixel_size(picture: PictureFile) -> tuple[int, int]:
    with _reading(picture) as file:
        return _size(*file)


def version_of(picture: PictureFile) -> Hashable:
    """Changes whenever its file does, or one that it links to."""
    with _reading(picture) as (_, _, version):
        return version


def warn_of_losses(picture: PictureFile, problems: Problems) -> None:
    """Of whatever in the file will not print as it was drawn."""
    with _reading(picture) as file:
        for loss in _losses(*file):
            problems.warning(picture.place, "picture-loss", f"{picture.path.name} {loss}")


@contextmanager
def _reading(picture: PictureFile) -> Iterator[tuple[Path, Path, Hashable]]:
    """The file, its workspace and its version. Whatever goes wrong with it is a fault at the picture's place."""
    try:
        if picture.data:
            yield picture.path, picture.workspace, picture.data
            return
        status = picture.path.stat()
        if status.st_size > limits.FILE_BYTES:
            raise Fault("limit", f"{picture.path.name} is larger than {limits.FILE_BYTES // 10**6} MB")
        sources = _sources(picture.path, picture.workspace, status.st_mtime_ns)
        if _is_svg(picture.path):  # a font may be put beside it
            sources = [*sources, picture.path.parent]
        yield (
            picture.path,
            picture.workspace,
            tuple((each.st_mtime_ns, each.st_size) for each in map(Path.stat, sources)),
        )
    except Fault as fault:
        raise Fault(fault.code, fault.message, picture.place) from None
    except (OSError, SyntaxError, ValueError, RecursionError) as error:
        message = f"{picture.path.name} cannot be read as a PNG, JPEG, WebP or SVG picture. Save it again"
        raise Fault("bad-picture", message, picture.place) from error


def dpi(pixels: tuple[int, int], filling: tuple[float, float]) -> float:
    return 72 * min(pixels[0] / max(1, filling[0]), pixels[1] / max(1, filling[1]))


@lru_cache(maxsize=256)
def tinted(stencil: Bitmap, color: str) -> Bitmap:
    pixels = bytes.fromhex(as_hex(color)[1:]) * (stencil.width * stencil.height)
    origin = stencil.origin and stencil.origin + color
    return replace(stencil, data=zlib.compress(pixels), is_stencil=False, origin=origin, tint=color)


@lru_cache(maxsize=4096)
def _sources(path: Path, workspace: Path, changed: int) -> list[Path]:
    return [path, *(linked_pictures(path, workspace) if _is_svg(path) else ())]


def _is_svg(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


def _origin(path: Path, workspace: Path) -> str:
    first, *linked = (each.read_bytes() for each in _sources(path, workspace, path.stat().st_mtime_ns))
    # git may change the line ends of an SVG on Windows.
    return hashlib.sha256(b"".join([first.replace(b"\r\n", b"\n") if _is_svg(path) else first, *linked])).hexdigest()


@lru_cache(maxsize=8)
def _data(path: Path, workspace: Path, version: object) -> bytes:
    if isinstance(version, bytes):  # an embedded picture is its own version
        return version
    return _svg(path, workspace, version).as_png() if _is_svg(path) else path.read_bytes()


@lru_cache(maxsize=8)
def _svg(path: Path, workspace: Path, version: object) -> Svg:
    return read_svg(path, workspace)


@lru_cache(maxsize=4096)
def _losses(path: Path, workspace: Path, version: object) -> list[str]:
    if _is_svg(path):
        svg = _svg(path, workspace, version)
        return svg.losses or (["comes out blank. Export the picture as a PNG"] if svg.is_blank() else [])
    if has_damaged_profile(_opened(path, workspace, version)):
        return ["has a damaged colour profile, so its colours may be off. Save it again"]
    return []


def _opened(path: Path, workspace: Path, version: object) -> "Image":
    from PIL import Image

    too_large = Fault("limit", f"{path.name} has more than {limits.PICTURE_PIXELS:,} pixels")
    data = _data(path, workspace, version)
    if (bits := jpeg.bits(data)) != 8:
        raise Fault("bad-picture", f"{path.name} is a {bits}-bit JPEG, which a PDF cannot hold. Save it with 8 bits")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF"])
    except Image.DecompressionBombError:
        raise too_large from None
    if image.width * image.height > limits.PICTURE_PIXELS:
        raise too_large
    image.decodermaxblock = len(data)  # arithmetic coding cannot be read a block at a time
    return image


@lru_cache(maxsize=4096)
def _size(path: Path, workspace: Path, version: object) -> tuple[int, int]:
    image = _opened(path, workspace, version)
    # A TIFF's size is given as it is after turning.
    is_turned = image.format != "TIFF" and image.getexif().get(_ORIENTATION, 1) in (5, 6, 7, 8)
    return (image.height, image.width) if is_turned else image.size


def _require_whole(path: Path, data: bytes, image: "Image") -> None:
    """Of a JPEG with no end marker, which may lack nothing else. A download that stopped can be filled with zeros."""
    cut_short = Fault("bad-picture", f"{path.name} is cut short. Copy or save it again")
    if data.endswith(bytes(16)) or not jpeg.is_ordinary(data):
        raise cut_short
    try:
        image.draft(image.mode, (1, 1))
        image.load()
    except OSError:
        raise cut_short from None


def _inks(data: bytes, reduction: int) -> "Image":
    from PIL import Image, ImageOps

    with warnings.catch_warnings(action="ignore"):
        return ImageOps.exif_transpose(Image.open(io.BytesIO(data))).reduce(reduction)


@lru_cache(maxsize=4096)
def _load(path: Path, workspace: Path, version: object, reduction: int) -> Bitmap:
    image = _opened(path, workspace, version)
    is_jpeg, data, transform = image.format in ("JPEG", "MPO"), _data(path, workspace, version), to_srgb(image)
    if is_jpeg and not jpeg.has_end(data):
        _require_whole(path, data, _opened(path, workspace, version))
    is_plain = image.mode in ("RGB", "L") and not transform and jpeg.is_ordinary(data)
    if is_plain and reduction == 1 and image.getexif().get(_ORIENTATION, 1) == 1:
        return Bitmap(*image.size, data, is_jpeg=True, is_grey=image.mode == "L")
    from PIL import ImageOps

    inks = partial(_inks, data, reduction) if image.mode == "CMYK" else None
    is_converted = transform or is_bare_cmyk(image)
    image = as_rgba(ImageOps.exif_transpose(image)).reduce(reduction)
    colors, alpha = (transform.apply(image) if transform else image).convert("RGB"), image.getchannel("A")
    origin = ""
    if (is_jpeg or transform or inks or _is_svg(path)) and not isinstance(version, bytes):
        is_corrected = is_converted or (_is_svg(path) and _svg(path, workspace, version).is_corrected())
        origin = _origin(path, workspace) + (" corrected" if is_corrected else "")
    if is_jpeg:
        encoded = io.BytesIO()
        # At its own size, it may be a finished face with small coloured words.
        colors.save(encoded, "JPEG", quality=93, subsampling="4:4:4" if reduction == 1 else "4:2:0")
        return Bitmap(*image.size, encoded.getvalue(), is_jpeg=True, origin=origin, inks=inks)
    if alpha.getextrema()[0] == 255:
        return Bitmap(*image.size, zlib.compress(colors.tobytes()), origin=origin, inks=inks)
    levels = colors.histogram(alpha.point(lambda level: 255 if level > 127 else 0))
    seen = {level % 256 for level, count in enumerate(levels) if count}
    is_stencil = max(seen, default=0) < 48 or min(seen) > 240
    return Bitmap(
        *image.size,
        zlib.compress(colors.tobytes()),
        alpha=zlib.compress(alpha.tobytes()),
        is_stencil=is_stencil,
        origin=origin,
    )
