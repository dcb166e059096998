"""A name for a drawing that changes only when it would look different.

Print records and revision marks hold these names, so what goes into one is spelled out here and must stay as it is.
"""

import hashlib
import json
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from weakref import WeakKeyDictionary

from publish.drawing import jpeg
from publish.drawing.font import FontKey, Run, load_font
from publish.drawing.items import Drawing, Glyphs, Gradient, Group, Item, Layer, Photo, Placed, Shape
from publish.drawing.operators import path_code, run_code
from publish.drawing.originals import plane_digests
from publish.drawing.paths import Point
from publish.drawing.pictures import Bitmap

_BITMAPS: WeakKeyDictionary[Bitmap, str] = WeakKeyDictionary()


class Fingerprints:
    """Names drawings without painting them. What they share is read once."""

    def __init__(self) -> None:
        self._known: dict[Drawing, str] = {}

    def __call__(self, drawing: Drawing) -> str:
        if drawing not in self._known:
            size = _rounded(drawing.width, drawing.height, drawing.bleed)
            size += _rounded(*(length for point in drawing.outline for length in point))
            self._known[drawing] = _digest([size, *self._marks(drawing.items)])
        return self._known[drawing]

    def _marks(self, items: Sequence[Item]) -> Iterator[object]:
        """Links and anchors are invisible, and name a card by its line, which moves with every edit above it."""
        for item in items:
            if isinstance(item, Glyphs):
                runs = [_run(run) for run in item.runs]
                yield "text", runs, item.color, _rounded(item.x, item.y, item.size, item.tracking)
            elif isinstance(item, Shape):
                paints = _paint(item.fill), _paint(item.stroke)
                yield "shape", path_code(item.path), *paints, _rounded(item.line, item.opacity, item.dash)
            elif isinstance(item, Photo):
                yield "photo", bitmap_name(item.bitmap), _rounded(*item.box, item.opacity)
            elif isinstance(item, Placed):
                yield "placed", self(item.drawing), item.color, _rounded(*item.matrix, item.opacity)
            elif isinstance(item, Group) and (inside := list(self._marks(item.items))):
                yield "group", inside, path_code(item.clip), _rounded(*item.matrix)
                if isinstance(item, Layer):
                    yield "layer", list(self._marks(item.mask)), _rounded(item.opacity)


def _paint(paint: str | Gradient | None) -> object:
    if not isinstance(paint, Gradient):
        return paint
    upright = [paint.colors, _rounded(paint.top, paint.bottom)]
    if paint == Gradient(paint.colors, paint.top, paint.bottom):
        return upright
    return [*upright, _rounded(*paint.stops), _rounded(*paint.opacities), paint.radial, _rounded(*paint.matrix)]


def _rounded(*lengths: float) -> list[int]:
    """The last digits of a length differ between machines. The nudge keeps lengths typed in decimals off a tie."""
    return [round(length * 1000 + 0.123) for length in lengths]


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode("ascii")).hexdigest()[:20]


@lru_cache(maxsize=50_000)
def _run(run: Run) -> str:
    font = run.font
    outlines = [_outline(font, glyph) for glyph, _ in run.meanings]
    return _digest([outlines, run_code(run), load_font(font).em, font.thickened, font.slanted, _rounded(run.rise)])


class _Tracing:
    """A pen that notes every stroke."""

    def __init__(self) -> None:
        self.strokes: list[list[int]] = []

    def __getattr__(self, stroke: str) -> Callable[..., None]:
        return lambda *points: self.add(points)

    def add(self, points: Iterable[Point]) -> None:
        self.strokes.append([round(length) for point in points for length in point])


@lru_cache(maxsize=20_000)
def _outline(font: FontKey, glyph: int) -> str:
    """The letter's own shape. A font's bytes are a library's work, and hold letters that are not on this drawing."""
    pen = _Tracing()
    load_font(font).shaper.draw_glyph_with_pen(glyph, pen)
    return _digest(pen.strokes)


def bitmap_name(bitmap: Bitmap) -> str:
    """Its pixels, however they were deflated; or its files, if a library made the pixels."""
    if bitmap.origin:
        return _digest([bitmap.width, bitmap.origin])
    if bitmap not in _BITMAPS:
        _BITMAPS[bitmap] = _digest([bitmap.width, *(bitmap.plane_digests or _plane_digests(bitmap))])
    return _BITMAPS[bitmap]


def _plane_digests(bitmap: Bitmap) -> tuple[str, ...]:
    colors = jpeg.without_notes(bitmap.data) if bitmap.is_jpeg else zlib.decompress(bitmap.data)
    return plane_digests(colors, zlib.decompress(bitmap.alpha) if bitmap.alpha else b"")
