"""A large picture stays in its file. What a layout must know of it is found once, and a PDF gets a smaller copy."""

import hashlib
import math
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from publish.drawing import decoding, jpeg
from publish.drawing.decoding import Heading, Planes, opened
from publish.drawing.picture_cache import Entry, kept, recalled
from publish.sources.file_digests import digest_of
from publish.sources.typed import HOME_DPI

if TYPE_CHECKING:
    from PIL.Image import Image

_RUNGS = 8  # to a doubling of a width
_STEP = 4  # rungs between the copies of one picture
_NEAR = 1.2  # rungs: a copy may fall a tenth short of the pixels asked for
_WORTH_REDUCING = 0.8  # of its width
_SAMPLE, _FEW_COLORS = (48, 48), 16
_FINE = 2  # times the usual pixels to the inch, for lines and words
_USUAL_JPEG, _FINE_JPEG = 88, 93  # qualities
_EFFORT = 3  # of zlib's 9
_SPREAD = 16  # pixels: more than one of a JPEG's blocks


class Quality(NamedTuple):
    """What a PDF's destination can use."""

    dpi: float
    is_home: bool = False  # a photograph may be compressed harder, even if it is a PNG
    is_screen: bool = False  # any copy that is at hand and sharp enough will do


PRESS = Quality(600)


def at_home(dpi: int = HOME_DPI) -> Quality:
    return Quality(dpi, is_home=True)


class PictureChanged(OSError):
    def __init__(self, path: Path) -> None:
        super().__init__(0, "it changed while it was being used. Try again", str(path))


@dataclass(frozen=True)
class Original:
    path: Path
    digest: str
    heading: Heading
    reduction: int  # of its Bitmap, whose size and pixels name it in print records
    rung: int  # how wide it was loaded to print
    is_finished: bool  # a whole face, frame, back or icon, which may have small words

    @property
    def key(self) -> str:
        """The same for two files that are alike, and are used alike."""
        return f"{self.digest} {self.reduction} {self.rung} {self.is_finished}"

    @property
    def points(self) -> float:
        return _points_at(self.rung)


def rung_of(points: float) -> int:
    """Widths are rounded up to the rungs of a ladder, so that uses of much the same size share a copy."""
    return math.ceil(_RUNGS * math.log2(points))


def _points_at(rung: int) -> float:
    return float(2 ** (rung / _RUNGS))


class Pixels:
    """Decodes an original when asked, and holds what it has decoded."""

    def __init__(self, original: Original) -> None:
        self.original = original
        self.decoded: dict[int, Planes] = {}

    def reduced(self, times: int) -> Planes:
        """A JPEG's are near enough, and any other's exact."""
        if times not in self.decoded:
            path = self.original.path
            may_draft = self.original.heading.is_jpeg and jpeg.is_ordinary(path.read_bytes())
            with opened(path) as image:
                self.decoded[times] = decoding.planes_of(image, decoding.draft(image, times) if may_draft else times)
        return self.decoded[times]

    def at_least(self, width: int) -> Planes:
        times = 2 ** math.floor(math.log2(self.original.heading.size[0] / width))
        return self.reduced(times if self.original.heading.is_jpeg else min(times, self.original.reduction))


@contextmanager
def _unchanged(original: Original) -> Iterator[None]:
    """What is read from its file inside this is what was checked, and may be kept under its digest."""
    try:
        yield
    finally:
        if not original.path.is_file() or digest_of(original.path) != original.digest:
            raise PictureChanged(original.path)


def survey(pixels: Pixels, coming: Quality | None = None) -> Entry:
    """Its transparency, and the digests that name it. Every byte is read, so any damage is found here.

    The copy for a PDF that is `coming` is made too, if that saves decoding it again.
    """
    original = pixels.original

    def make() -> Entry:
        with _unchanged(original):
            return (
                _jpeg_survey(pixels, coming)
                if original.heading.is_jpeg
                else _survey(pixels.reduced(original.reduction))
            )

    entry = kept(f"survey {original.digest} {original.reduction}", make)
    if coming and pixels.decoded:
        copy_of(pixels, original.points, coming)
    return entry


def _jpeg_survey(pixels: Pixels, coming: Quality | None) -> Entry:
    original = pixels.original
    decoding.require_whole(original.path, data := original.path.read_bytes())
    rung = max(original.rung, _rung_for(original, original.points, coming)) if coming else None
    pixels.at_least(1 if rung is None else _width_at(original, rung))
    with opened(original.path, data) as image:
        is_as_it_is = original.reduction == 1 and decoding.can_go_as_it_is(image, data)
        is_grey = is_as_it_is and image.mode == "L"
    digests = plane_digests(jpeg.without_notes(data), b"") if is_as_it_is else ()
    return Entry({"is_stencil": False, "is_grey": is_grey, "digests": digests})


def _survey(planes: Planes) -> Entry:
    alpha = planes.alpha.tobytes() if planes.alpha else b""
    digests = plane_digests(planes.colors.tobytes(), alpha)
    facts = {"is_stencil": decoding.is_stencil(planes), "is_grey": False, "digests": digests}
    return Entry(facts, alpha=zlib.compress(alpha) if alpha else b"")


def plane_digests(colors: bytes, alpha: bytes) -> tuple[str, ...]:
    return hashlib.sha256(colors).hexdigest(), hashlib.sha256(alpha).hexdigest()


def exact_data(path: Path, data: bytes, reduction: int) -> tuple[bytes, Planes | None]:
    """A Bitmap's data, and its pixels if they had to be decoded."""
    with opened(path, data) as image:
        if reduction == 1 and decoding.can_go_as_it_is(image, data):
            return data, None
        planes = decoding.planes_of(image, reduction)
        if decoding.is_jpeg(image):
            # At its own size, it may be a finished face with small coloured words.
            return decoding.as_jpeg(planes.colors, 93, has_fine_color=reduction == 1), planes
    return zlib.compress(planes.colors.tobytes()), planes


def data_of(original: Original) -> bytes:
    """Its Bitmap's, for whatever is made from that and then named by its pixels."""

    def make() -> Entry:
        with _unchanged(original):
            return Entry({}, exact_data(original.path, original.path.read_bytes(), original.reduction)[0])

    return kept(f"data {original.digest} {original.reduction}", make).data


def inks_of(path: Path, data: bytes, reduction: int) -> "Image":
    with opened(path, data) as image:
        return decoding.upright(image).reduce(reduction)


def copy_of(pixels: Pixels, points: float, quality: Quality) -> Entry:
    """For printing it this wide."""
    original = pixels.original
    rung = _rung_for(original, points, quality)
    if quality.is_screen:  # a part that is being dragged changes its size all the time
        least = max(rung, original.rung) - _STEP
        for each in range(least, least + 3 * _STEP):
            if entry := recalled(_key(original, each, quality)):
                return entry
    if rung >= original.rung:
        return _copy_at(pixels, rung, quality)
    # The usual copy is likely to be there already, and is far quicker to read than the file.
    share = _points_at(rung) / original.points
    key = f"{_key(original, original.rung, quality)} reduced to {rung}"
    return kept(key, lambda: _smaller(_copy_at(pixels, original.rung, quality), share))


def _rung_for(original: Original, points: float, quality: Quality) -> int:
    """The width at which the usual dpi gives the pixels that are wanted."""
    rungs = _RUNGS * math.log2(max(1, points * quality.dpi) / (original.points * HOME_DPI))
    return original.rung + _STEP * math.ceil((rungs - _NEAR) / _STEP)


def _pixels_at(rung: int) -> int:
    return math.ceil(_points_at(rung) * HOME_DPI / 72)


def _width_at(original: Original, rung: int, *, is_line_art: bool = False) -> int:
    width = _pixels_at(rung) * (_FINE if original.is_finished or is_line_art else 1)
    return width if width < _WORTH_REDUCING * original.heading.size[0] else original.heading.size[0]


def _key(original: Original, rung: int, quality: Quality) -> str:
    return f"copy {original.digest} {original.reduction} {original.is_finished} {quality.is_home} {rung}"


def _copy_at(pixels: Pixels, rung: int, quality: Quality) -> Entry:
    def make() -> Entry:
        with _unchanged(pixels.original):
            return _copy(pixels, rung, quality.is_home)

    return kept(_key(pixels.original, rung, quality), make)


def _copy(pixels: Pixels, rung: int, is_home: bool) -> Entry:
    original = pixels.original
    is_line_art = is_home and _is_line_art(pixels.at_least(_width_at(original, rung)))
    width = _width_at(original, rung, is_line_art=is_line_art)
    if width == original.heading.size[0] and original.heading.is_jpeg:
        with opened(original.path, data := original.path.read_bytes()) as image:
            if decoding.can_go_as_it_is(image, data):
                return Entry({"size": image.size, "is_jpeg": True, "is_grey": image.mode == "L"}, data)
    planes = _resized(
        pixels.at_least(width), (width, max(1, round(width * original.heading.size[1] / original.heading.size[0])))
    )
    # Compression shows in a finished face's words, unless it has pixels to spare.
    has_coarse_words = original.is_finished and width < _FINE * _WORTH_REDUCING * _pixels_at(rung)
    if not original.heading.is_jpeg and (not is_home or is_line_art or has_coarse_words):
        return _encoded(planes, None)
    return _encoded(planes, _USUAL_JPEG if is_home and not (is_line_art or original.is_finished) else _FINE_JPEG)


def _smaller(copy: Entry, share: float) -> Entry:
    from PIL import Image

    size, is_jpeg = tuple(copy.facts["size"]), copy.facts["is_jpeg"]
    colors = decoding.unpacked_colors(copy.data, size, is_jpeg, copy.facts["is_grey"]).convert("RGB")
    alpha = Image.frombytes("L", size, zlib.decompress(copy.alpha)) if copy.alpha else None
    width, height = (math.ceil(side * share) for side in size)
    return _encoded(_resized(Planes(colors, alpha), (width, height)), _FINE_JPEG if is_jpeg else None)


def _is_line_art(planes: Planes) -> bool:
    """Most of what shows is in a few colours, and is just like the pixel beside it."""
    from PIL import Image, ImageChops

    width, height = planes.colors.size
    sample = planes.colors.resize(_SAMPLE, Image.Resampling.NEAREST).convert("RGBA")
    if planes.alpha:
        sample.putalpha(planes.alpha.resize(_SAMPLE, Image.Resampling.NEAREST))
    colors: list[tuple[int, Any]] = sample.getcolors(math.prod(_SAMPLE)) or []
    counts = sorted((count for count, (*_, alpha) in colors if alpha), reverse=True)
    if 2 * sum(counts[:_FEW_COLORS]) < sum(counts):
        return False
    changes = ImageChops.difference(*(planes.colors.crop((left, 0, left + width - 1, height)) for left in (0, 1)))
    by_size = changes.convert("L").histogram()
    return 2 * by_size[0] >= sum(by_size)


def _resized(planes: Planes, size: tuple[int, int]) -> Planes:
    from PIL import Image

    if planes.colors.size == size:
        return planes
    if planes.alpha is None:
        return Planes(planes.colors.resize(size, Image.Resampling.LANCZOS), None)
    whole = _joined(planes.colors, planes.alpha).resize(size, Image.Resampling.LANCZOS)
    return Planes(whole.convert("RGB"), whole.getchannel("A"))


def _encoded(planes: Planes, jpeg_quality: int | None) -> Entry:
    facts = {"size": planes.colors.size, "is_jpeg": jpeg_quality is not None, "is_grey": False}
    alpha = zlib.compress(planes.alpha.tobytes(), _EFFORT) if planes.alpha else b""
    if jpeg_quality:
        return Entry(facts, decoding.as_jpeg(_carried_on(planes), jpeg_quality, has_fine_color=True), alpha)
    return Entry(facts, zlib.compress(planes.colors.tobytes(), _EFFORT), alpha)


def _carried_on(planes: Planes) -> "Image":
    """Its colours, spread into its clear parts. Any other colour there would be smeared into the edge by a JPEG."""
    from PIL import Image

    if planes.alpha is None:
        return planes.colors
    rough = _joined(planes.colors, planes.alpha).reduce(_SPREAD)
    rough = rough.resize(planes.colors.size, Image.Resampling.BILINEAR).convert("RGB")
    return Image.composite(planes.colors, rough, planes.alpha.point(lambda level: 255 if level else 0))


def _joined(colors: "Image", alpha: "Image") -> "Image":
    """Resized as one, the colours of clear pixels do not seep into the edge."""
    from PIL import Image

    return Image.merge("RGBA", [*colors.split(), alpha])
