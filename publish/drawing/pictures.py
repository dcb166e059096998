"""Picture files, made ready for a PDF."""

import hashlib
import math
import zlib
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from publish.drawing import decoding
from publish.drawing.colors import as_hex
from publish.drawing.decoding import DAMAGE, Heading, opened
from publish.drawing.originals import Original, Pixels, data_of, exact_data, inks_of, rung_of, survey
from publish.drawing.svg import Svg, linked_pictures, read_svg
from publish.sources import limits
from publish.sources.art import PictureFile
from publish.sources.file_digests import digest_of
from publish.sources.problems import Fault, Problems
from publish.sources.typed import HOME_DPI

if TYPE_CHECKING:
    from PIL.Image import Image

_ENOUGH_DPI = 450  # the least that halving leaves. Print records depend on it
_LARGE_PIXELS = 1_000_000
_LARGE_BYTES = 300_000  # of a file that is not a JPEG


@dataclass(frozen=True, eq=False)
class Bitmap:
    """`data` is a JPEG or deflated pixels; `alpha` is deflated, or None when opaque."""

    width: int
    height: int
    stored: bytes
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
    original: Original | None = None  # of a large picture, which stores nothing. A PDF holds a copy of it instead
    plane_digests: tuple[str, ...] = ()  # of a large picture's colours and alpha, so that naming it reads neither

    @property
    def data(self) -> bytes:
        return data_of(self.original) if self.original else self.stored

    def with_data(self, data: bytes) -> "Bitmap":
        return replace(self, stored=data, original=None, plane_digests=())

    @cached_property
    def digest(self) -> str:
        """The same for two bitmaps only if they print alike, in any process. It names the picture in a PDF."""
        if self.original:
            return self.original.key
        facts = ascii((self.width, self.height, self.is_jpeg, self.is_grey, self.origin, self.tint)).encode("ascii")
        inks = self.inks().tobytes() if self.inks and not self.origin else b""
        return hashlib.sha256(b"".join([facts, self.data, self.alpha or b"", inks])).hexdigest()


def load_picture(picture: PictureFile, filling: tuple[float, float] | None = None, *, finished: bool = False) -> Bitmap:
    """Given the size in points that it must fill, an oversized picture is halved until it is not.

    A `finished` face, frame, back or icon may have small words or fine lines, and so is kept sharper.
    """
    with _reading(picture) as file:
        if _is_large(*file):
            return bitmap_of(_original(*file, filling, finished))
        return _load_small(*file, _reduction(_heading(*file).size, filling))


def original_of(picture: PictureFile, filling: tuple[float, float], *, finished: bool) -> Original | None:
    """That which `load_picture` would give it, with nothing decoded yet. None for a small picture."""
    with _reading(picture) as file:
        return _original(*file, filling, finished) if _is_large(*file) else None


def is_large(picture: PictureFile) -> bool:
    with _reading(picture) as file:
        return _is_large(*file)


def is_from(picture: PictureFile, bitmap: Bitmap) -> bool:
    """An oversized picture has been halved, perhaps more than once."""
    with _reading(picture) as file:
        if bitmap.original or _is_large(*file):
            return bool(bitmap.original and bitmap.original.digest == digest_of(picture.path))
        width, height = _heading(*file).size
        times = round(width / bitmap.width)
        is_its_shape = bool(times) and math.ceil(height / times) == bitmap.height
        return is_its_shape and _load_small(*file, times).data == bitmap.data


def pixel_size(picture: PictureFile) -> tuple[int, int]:
    with _reading(picture) as file:
        return _heading(*file).size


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
            tuple((each.st_mtime_ns, each.st_ctime_ns, each.st_size) for each in map(Path.stat, sources)),
        )
    except Fault as fault:
        raise Fault(fault.code, fault.message, picture.place) from None
    except DAMAGE as error:
        message = f"{picture.path.name} cannot be read as a PNG, JPEG, WebP or SVG picture. Save it again"
        raise Fault("bad-picture", message, picture.place) from error


def dpi(pixels: tuple[int, int], filling: tuple[float, float]) -> float:
    return 72 * min(pixels[0] / max(1, filling[0]), pixels[1] / max(1, filling[1]))


@lru_cache(maxsize=256)
def tinted(stencil: Bitmap, color: str) -> Bitmap:
    pixels = bytes.fromhex(as_hex(color)[1:]) * (stencil.width * stencil.height)
    origin = stencil.origin and stencil.origin + color
    return replace(stencil.with_data(zlib.compress(pixels)), is_stencil=False, origin=origin, tint=color)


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
    if _heading(path, workspace, version).has_damaged_profile:
        return ["has a damaged colour profile, so its colours may be off. Save it again"]
    return []


def _is_in_memory(path: Path, version: object) -> bool:
    return isinstance(version, bytes) or _is_svg(path)


@lru_cache(maxsize=4096)
def _heading(path: Path, workspace: Path, version: object) -> Heading:
    with opened(path, _data(path, workspace, version) if _is_in_memory(path, version) else b"") as image:
        return decoding.heading_of(image)


def _reduction(size: tuple[int, int], filling: tuple[float, float] | None) -> int:
    reduction = 1
    while filling and dpi(size, filling) >= 2 * reduction * _ENOUGH_DPI:
        reduction *= 2
    return reduction


@lru_cache(maxsize=4096)
def _is_large(path: Path, workspace: Path, version: object) -> bool:
    if _is_in_memory(path, version):
        return False
    heading = _heading(path, workspace, version)
    return math.prod(heading.size) > _LARGE_PIXELS or (not heading.is_jpeg and path.stat().st_size > _LARGE_BYTES)


@lru_cache(maxsize=4096)
def _original(
    path: Path, workspace: Path, version: object, filling: tuple[float, float] | None, is_finished: bool
) -> Original:
    heading = _heading(path, workspace, version)
    points = heading.size[0] * 72 / (dpi(heading.size, filling) if filling else HOME_DPI)
    return Original(path, digest_of(path), heading, _reduction(heading.size, filling), rung_of(points), is_finished)


@lru_cache(maxsize=4096)
def bitmap_of(original: Original) -> Bitmap:
    facts, _, alpha = survey(Pixels(original))
    heading, reduction = original.heading, original.reduction
    is_as_it_is = heading.is_jpeg and bool(facts["digests"])
    has_origin = heading.is_remade and not is_as_it_is
    return Bitmap(
        math.ceil(heading.size[0] / reduction),
        math.ceil(heading.size[1] / reduction),
        b"",
        is_jpeg=heading.is_jpeg,
        is_grey=facts["is_grey"],
        alpha=alpha or None,
        is_stencil=facts["is_stencil"],
        origin=original.digest + " corrected" * heading.is_converted if has_origin else "",
        inks=partial(inks_of, original.path, b"", reduction) if heading.is_cmyk else None,
        original=original,
        plane_digests=tuple(facts["digests"]),
    )


@lru_cache(maxsize=4096)
def _load_small(path: Path, workspace: Path, version: object, reduction: int) -> Bitmap:
    heading, data = _heading(path, workspace, version), _data(path, workspace, version)
    if heading.is_jpeg:
        decoding.require_whole(path, data)
    stored, planes = exact_data(path, data, reduction)
    if planes is None:
        with opened(path, data) as image:
            return Bitmap(*heading.size, data, is_jpeg=True, is_grey=image.mode == "L")
    origin = ""
    if (heading.is_remade or _is_svg(path)) and not isinstance(version, bytes):
        is_corrected = heading.is_converted or (_is_svg(path) and _svg(path, workspace, version).is_corrected())
        origin = _origin(path, workspace) + " corrected" * is_corrected
    return Bitmap(
        *planes.colors.size,
        stored,
        is_jpeg=heading.is_jpeg,
        alpha=zlib.compress(planes.alpha.tobytes()) if planes.alpha else None,
        is_stencil=decoding.is_stencil(planes),
        origin=origin,
        inks=partial(inks_of, path, data, reduction) if heading.is_cmyk else None,
    )
