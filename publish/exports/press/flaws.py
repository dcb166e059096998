"""What a press would print badly on one face or page."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from publish.drawing.colors import from_channels, named_inks
from publish.drawing.items import INHERITED, Artwork, Glyphs, Gradient, Group, Item, Layer, Photo, Placed, Shape
from publish.drawing.originals import PRESS
from publish.drawing.paths import IDENTITY, Box, Matrix, bounds, then
from publish.drawing.picture_copies import copy_for
from publish.drawing.pictures import Bitmap
from publish.drawing.pixels import unpacked
from publish.exports.job import Job
from publish.exports.preflight import Flaw, file_of, low_resolution, no_bleed, outside_safe_zone
from publish.exports.press.lots import Lot, Side
from publish.faces.face import Face
from publish.faces.subject import SAFE_MM
from publish.prepress.ink_limits import most_ink
from publish.prepress.inks import Press

if TYPE_CHECKING:
    from PIL.Image import Image

THINNEST = 0.25  # points: the usual least that printers promise to hold
BAD_SHIFT = 20  # CIE76 ΔE. Nearly every vivid colour moves by half of this, and nobody minds
_SAFE_ON_BOARD_MM = 1.5  # a small counter has no room for a card's margin
_MUCH_OF_A_PICTURE = 0.25
_SAMPLE_PIXELS, _SAMPLE_COLORS = 48, 24
_FAINT = 0.5  # a colour that is less solid than this is mostly what lies under it


class ColorFlaw(NamedTuple):
    """A flat colour that will print far from how it looks."""

    color: str
    box: Box


class _Mark(NamedTuple):
    item: Shape | Glyphs | Photo
    matrix: Matrix
    inherited: str | None
    opacity: float

    @property
    def box(self) -> Box:
        item = self.item
        if isinstance(item, Glyphs):
            ems = sum(run.width + item.tracking * len(run.glyphs) for run in item.runs)
            own = Box(item.x, item.y - 0.7 * item.size, ems * item.size, 0.7 * item.size)
        else:
            own = item.box if isinstance(item, Photo) else bounds(item.path)
        return own.mapped(self.matrix)

    @property
    def colors(self) -> list[str]:
        item = self.item
        paints = (item.fill, item.stroke) if isinstance(item, Shape) else [getattr(item, "color", None)]
        found = [each for paint in paints for each in (paint.colors if isinstance(paint, Gradient) else [paint])]
        return [color for each in found if (color := self.inherited if each == INHERITED else each)]


def _marks(items: Sequence[Item], matrix: Matrix, color: str | None = None, opacity: float = 1) -> Iterator[_Mark]:
    """Every shape, text and picture, except in generated art, whose lines and colours a designer cannot change."""
    for item in items:
        if isinstance(item, Shape | Glyphs | Photo):
            yield _Mark(item, matrix, color, opacity * (1 if isinstance(item, Glyphs) else item.opacity))
        elif isinstance(item, Placed):
            yield from _marks(
                item.drawing.items, then(item.matrix, matrix), item.color or color, opacity * item.opacity
            )
        elif isinstance(item, Group) and not (isinstance(item, Artwork) and item.generated):
            share = item.opacity if isinstance(item, Layer) else 1
            yield from _marks(item.items, then(item.matrix, matrix), color, opacity * share)


def flaws_of(job: Job, lot: Lot, side: Side) -> Iterator[Flaw | ColorFlaw]:
    drawing, press = side.face.drawing, job.press.inks
    marks = [mark for mark in _marks(drawing.items, IDENTITY) if mark.opacity]
    # A book's page keeps no notes of where its words are.
    words = [mark.box for mark in marks if isinstance(mark.item, Glyphs)] if lot.book else []
    yield from outside_safe_zone(
        Face(drawing, [*side.face.notes, *words]), _SAFE_ON_BOARD_MM if lot.kind == "Components" else SAFE_MM
    )
    yield from no_bleed(drawing)
    yield from low_resolution(job, drawing, side.entry)
    if side.entry and side.entry.draft and drawing is job.face(side.entry):
        yield Flaw(
            "draft", "a draft is stamped as one, and will be printed so", Box(0, 0, drawing.width, drawing.height)
        )
    for mark in marks:
        if isinstance(mark.item, Photo):
            yield from _in_a_picture(job, side, mark.item.bitmap, mark.box)
        elif isinstance(mark.item, Shape) and _line_width(mark.item, mark.matrix) < THINNEST - 0.005:
            message = f"a line thinner than {THINNEST} pt may break up or vanish. Make it thicker"
            yield Flaw("hairline", message, mark.box)
        for color in mark.colors:
            if (total := round(100 * sum(named_inks(color) or ()), 1)) > press.ink_limit:
                printed = ", ".join(f"{100 * ink:.0f}" for ink in press.cmyk(color))
                message = (
                    f"{color} is {total:g}% ink, and the limit is {press.ink_limit}%, so it prints as cmyk({printed})"
                )
                yield Flaw("too-much-ink", message, mark.box)
            elif mark.opacity >= _FAINT and shift_of(press, color) >= BAD_SHIFT:
                yield ColorFlaw(color, mark.box)


def _line_width(shape: Shape, matrix: Matrix) -> float:
    """The width of a stroke, or of a box, which may be a line. A miniature in a book is judged at its full size."""
    scale = max(1, math.sqrt(abs(matrix[0] * matrix[3] - matrix[1] * matrix[2])))
    if shape.stroke and shape.stroke != shape.fill:
        return shape.line * scale
    if shape.fill and [kind for kind, _ in shape.path] == ["box"]:
        return min(map(abs, shape.path[0].values[2:])) * scale or math.inf
    return math.inf


def _in_a_picture(job: Job, side: Side, bitmap: Bitmap, box: Box) -> Iterator[Flaw]:
    press = job.press.inks
    if not (trouble := _trouble_with(press, bitmap)):
        return
    file = file_of(job, side.entry, bitmap)
    code, words = trouble
    yield Flaw(code, f"{file.path.name if file else 'a picture'} {words}", box, file.place if file else None)


@lru_cache(maxsize=1024)
def _trouble_with(press: Press, bitmap: Bitmap) -> tuple[str, str] | None:
    if bitmap.inks:
        if (total := round(most_ink(bitmap.inks()))) > press.ink_limit:
            return "too-much-ink", f"has up to {total}% ink, so its darkest parts are lightened to {press.ink_limit}%"
    elif (
        not bitmap.is_stencil
        and shifted_share(press, unpacked(copy_for(bitmap, PRESS), _SAMPLE_PIXELS)) >= _MUCH_OF_A_PICTURE
    ):
        return "color-shift", "has colours that inks cannot match, and will print duller"
    return None


@lru_cache(maxsize=8192)
def shift_of(press: Press, color: str) -> float:
    return press.shift(color)


def shifted_share(press: Press, picture: "Image") -> float:
    """The share of the picture whose colours will shift badly."""
    from PIL import Image

    small = Image.new("RGBA", picture.size, "white")
    small.alpha_composite(picture.convert("RGBA"))
    small.thumbnail((_SAMPLE_PIXELS, _SAMPLE_PIXELS), Image.Resampling.NEAREST)
    few = small.convert("RGB").quantize(_SAMPLE_COLORS).convert("RGB").tobytes()
    pixels = [few[at : at + 3] for at in range(0, len(few), 3)]
    colors = {pixel: from_channels(*(level / 255 for level in pixel)) for pixel in set(pixels)}
    return sum(shift_of(press, colors[pixel]) >= BAD_SHIFT for pixel in pixels) / len(pixels)
