"""A printing press: the inks that it makes each colour from, and how they will look."""

import io
import math
from functools import cache, cached_property
from itertools import product
from typing import TYPE_CHECKING, Any

from publish.drawing.color_profiles import converter, shipped_profile
from publish.drawing.colors import Inks, channels, from_channels, from_inks, named_inks
from publish.drawing.pictures import Bitmap
from publish.drawing.pixels import colors_of
from publish.prepress.ink_limits import limited, most_ink
from publish.sources.problems import Fault

if TYPE_CHECKING:
    from PIL.Image import Image
    from PIL.ImageCms import ImageCmsTransform

# Each one's ink limit, and its printing condition as the ICC's registry names it.
SHIPPED = {"fogra39": (300, "FOGRA39"), "swop": (240, "CGATS TR 003")}
LEAST_LIMIT, MOST_LIMIT = 100, 400
_HEADROOM = 1  # per cent under the limit, for the rounding of whatever blends the inks later
# In CIELAB. A colour that is this dark and no more colourful passes for black; one that is duller still, for grey.
_BLACK_LIGHTNESS, _BLACK_CHROMA = 22, 18
_GREY_LIGHTNESS, _GREY_CHROMA = 65, 8


class Press:
    """A colour profile and an ink limit, in per cent. With no limit, it is the most that the profile puts down."""

    def __init__(self, profile: bytes, ink_limit: int | None = None) -> None:
        if ink_limit is not None and not LEAST_LIMIT <= ink_limit <= MOST_LIMIT:
            raise Fault("out-of-range", f"the ink limit is {ink_limit}, but must be from {LEAST_LIMIT} to {MOST_LIMIT}")
        self.profile = profile
        self.condition = next((known for name, (_, known) in SHIPPED.items() if shipped_profile(name) == profile), "")
        self.ink_limit: int = ink_limit or self._own_limit()
        self._known: dict[str, Inks] = {}

    def _own_limit(self) -> int:
        from PIL import Image

        samples = bytes(level for color in product(range(0, 256, 15), repeat=3) for level in color)
        inks = converter(self.profile, "RGB", "CMYK").apply(Image.frombytes("RGB", (len(samples) // 3, 1), samples))
        return max(LEAST_LIMIT, 5 * round(most_ink(inks) / 5))

    @cached_property
    def name(self) -> str:
        from PIL import ImageCms

        return ImageCms.getProfileDescription(io.BytesIO(self.profile)).strip() or "CMYK"

    def cmyk(self, color: str) -> Inks:
        """A colour's four inks, from 0 to 1. Those that the designer named are changed only if over the limit."""
        if color not in self._known:
            inks = named_inks(color)
            if not inks or round(100 * sum(inks), 3) > self.ink_limit:
                cyan, magenta, yellow, black = (level / 255 for level in self.separate(_patch(color)).tobytes())
                inks = cyan, magenta, yellow, black
            self._known[color] = inks
        return self._known[color]

    def separate(self, image: "Image") -> "Image":
        """The picture in CMYK. One that is so already keeps its own inks, except where they are over the limit."""
        from PIL import ImageChops

        if image.mode == "CMYK":
            return limited(image, self.ink_limit)
        image = image.convert("RGB")
        inks = converter(self.profile, "RGB", "CMYK").apply(image)
        # Some profiles leave a dot or two on white, which would show as a box round a picture.
        red, green, blue = image.split()
        white = ImageChops.darker(ImageChops.darker(red, green), blue).point([0] * 255 + [255])
        inks.paste((0, 0, 0, 0), mask=white)
        return limited(inks, self.ink_limit - _HEADROOM)

    def inks_of(self, bitmap: Bitmap) -> "Image":
        if bitmap.tint:
            return self.separate(_patch(bitmap.tint)).resize((bitmap.width, bitmap.height))
        return self.separate(bitmap.inks() if bitmap.inks else colors_of(bitmap))

    def proof(self, image: "Image") -> "Image":
        """The picture as it will print, in RGB."""
        return converter(self.profile, "CMYK", "RGB").apply(self.separate(image))

    def shift(self, color: str) -> float:
        """How far the printed colour is from the one on the screen, as CIE76 ΔE. Named inks are as they were asked."""
        return 0 if named_inks(color) else math.dist(_lab(color), _lab(self.as_printed(color)))

    def as_printed(self, color: str) -> str:
        """The screen colour that shows how this one will print."""
        return from_channels(*(level / 255 for level in self.proof(_patch(color)).tobytes()))

    def in_black_ink(self, color: str) -> str:
        """A near black or grey as black ink alone, since a fine mark blurs in four inks. Other colours are kept."""
        if named_inks(color):
            return color
        lightness, *hue = _lab(color)
        if lightness <= _BLACK_LIGHTNESS and math.hypot(*hue) <= _BLACK_CHROMA:
            return from_inks(0, 0, 0, 1)
        if lightness <= _GREY_LIGHTNESS and math.hypot(*hue) <= _GREY_CHROMA:
            return min(self._greys, key=lambda grey: abs(self._greys[grey] - lightness))
        return color

    @cached_property
    def _greys(self) -> dict[str, float]:
        """The lightness of each tint of black ink."""
        tints = (from_inks(0, 0, 0, share / 100) for share in range(101))
        return {tint: _lab(self.as_printed(tint))[0] for tint in tints}


def _patch(color: str) -> "Image":
    from PIL import Image

    inks = named_inks(color)
    return Image.frombytes("CMYK" if inks else "RGB", (1, 1), bytes(round(255 * n) for n in inks or channels(color)))


@cache
def _lab(color: str) -> tuple[float, float, float]:
    pixel: Any = _to_lab().apply(_patch(color)).getpixel((0, 0))
    return pixel[0] * 100 / 255, pixel[1] - 128, pixel[2] - 128


@cache
def _to_lab() -> "ImageCmsTransform":
    from PIL import ImageCms

    return ImageCms.buildTransform(ImageCms.createProfile("sRGB"), ImageCms.createProfile("LAB"), "RGB", "LAB")


def default_press(name: str, ink_limit: int | None = None) -> Press:
    return Press(shipped_profile(name), ink_limit or SHIPPED[name][0])


def read_press(profile: bytes, ink_limit: int | None = None) -> Press:
    """The press that a printer's own .icc file describes."""
    from PIL import ImageCms

    ask = "Ask the printer for the .icc file of their press and paper"
    try:
        header = ImageCms.ImageCmsProfile(io.BytesIO(profile)).profile
    except OSError:
        raise Fault("bad-profile", f"this file is not an ICC colour profile. {ask}") from None
    if (space := header.xcolor_space.strip()) != "CMYK":
        raise Fault("bad-profile", f"this profile is for {space} colours, and not for CMYK inks. {ask}")
    if header.device_class != "prtr":
        raise Fault("bad-profile", f"this profile does not describe a printing press. {ask}")
    try:
        converter(profile, "RGB", "CMYK")
        converter(profile, "CMYK", "RGB")
    except ImageCms.PyCMSError:
        raise Fault("bad-profile", f"this profile is damaged or cut short. {ask}") from None
    return Press(profile, ink_limit)
