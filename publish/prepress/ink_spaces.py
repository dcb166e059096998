"""The painter's colour spaces for a press."""

import zlib
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from publish.drawing.colors import channels, mix, named_inks
from publish.drawing.items import Gradient
from publish.drawing.paths import numbers
from publish.drawing.pdf_objects import Refer, dictionary, image_entries, plain_stream, stream
from publish.drawing.pictures import Bitmap
from publish.drawing.pixels import colors_of
from publish.drawing.spaces import RGB, Space
from publish.prepress.inks import Press

if TYPE_CHECKING:
    from PIL.Image import Image

_STEPS = 16  # between two colours of a gradient
_PNG_UP, _PNG_ROWS = 2, 15  # the filter that stores a row as its difference from the last; PDF's name for such filters
_EFFORT = 4


class Greys(Space):
    """The colour space of masks, since a press's file may hold no RGB."""

    name, fills, strokes = "/DeviceGray", "g", "G"

    def numbers(self, color: str) -> str:
        red, green, blue = channels(color)
        return numbers(0.3 * red + 0.59 * green + 0.11 * blue)

    def image(self, bitmap: Bitmap, refer: Refer) -> Any:
        return stream(colors_of(bitmap).convert("L").tobytes(), ColorSpace=self.name, **image_entries(bitmap, refer))

    def of_masks(self) -> Space:
        return self


GREYS = Greys()


class FourInks(Space):
    name, fills, strokes = "/DeviceCMYK", "k", "K"

    def __init__(self, press: Press) -> None:
        self.press = press
        self.inks_of = lru_cache(maxsize=8)(press.inks_of)

    def numbers(self, color: str) -> str:
        return numbers(*self.press.cmyk(color))

    def shading(self, gradient: Gradient) -> Any:
        return super().shading(_in_steps(gradient))

    def image(self, bitmap: Bitmap, refer: Refer) -> Any:
        """The picture in inks. It is never a JPEG, whose errors would change the inks and break the limit."""
        rows = dictionary(Predictor=_PNG_ROWS, Colors=4, Columns=bitmap.width)
        data, entries = _deflated(self.inks_of(bitmap)), image_entries(bitmap, refer)
        return stream(data, Filter="/FlateDecode", DecodeParms=rows, ColorSpace=self.name, **entries)

    def of_masks(self) -> Space:
        return GREYS


class Plates(Space):
    """Three of the four inks, written as the red, green and blue that they take from white.

    The renderer knows only RGB, but it blends each channel alone, just as a press's software blends each ink.
    """

    def __init__(self, inks: FourInks, which: tuple[int, int, int]) -> None:
        self.inks, self.which = inks, which

    def numbers(self, color: str) -> str:
        inks = self.inks.press.cmyk(color)
        return numbers(*(1 - inks[n] for n in self.which))

    def shading(self, gradient: Gradient) -> Any:
        return super().shading(_in_steps(gradient))

    def image(self, bitmap: Bitmap, refer: Refer) -> Any:
        from PIL import Image, ImageChops

        plates = self.inks.inks_of(bitmap).split()
        pixels = ImageChops.invert(Image.merge("RGB", [plates[n] for n in self.which])).tobytes()
        return plain_stream(pixels, ColorSpace=self.name, **image_entries(bitmap, refer))

    def of_masks(self) -> Space:
        return RGB


@lru_cache(maxsize=1024)
def _in_steps(gradient: Gradient) -> Gradient:
    """The gradient with many more stops, since inks blend through other colours than light does."""
    stops = gradient.stops or [n / (len(gradient.colors) - 1) for n in range(len(gradient.colors))]
    marks = [(gradient.colors[0], stops[0])]
    for (first, start), (last, end) in pairwise(zip(gradient.colors, stops, strict=True)):
        steps = 1 if first == last or named_inks(first) or named_inks(last) else _STEPS
        marks += [(mix(first, last, n / steps), start + (end - start) * n / steps) for n in range(1, steps + 1)]
    colors, places = zip(*marks, strict=True)
    return replace(gradient, colors=colors, stops=places)


def _deflated(inks: "Image") -> bytes:
    from PIL import Image, ImageChops

    rows = Image.frombytes("L", (4 * inks.width, inks.height), inks.tobytes())
    above = rows.crop((0, -1, rows.width, rows.height - 1))
    filtered = Image.new("L", (1 + rows.width, rows.height), _PNG_UP)
    filtered.paste(ImageChops.subtract_modulo(rows, above), (1, 0))
    return zlib.compress(filtered.tobytes(), _EFFORT)
