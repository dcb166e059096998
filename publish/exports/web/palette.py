"""The page's colours, by day and by night. Any game's words have a contrast of 4.5:1 on the paper and on a panel."""

import colorsys

from PIL import Image, ImageStat

from publish.drawing.colors import (
    WHITE,
    as_hex,
    channels,
    contrast,
    from_channels,
    from_hue,
    hue_and_saturation,
    readable,
)
from publish.rulebook.signs import ALERTS, CHECKED_COLOR, MARK_COLOR
from publish.rulebook.theme import Theme

_FOR_TEXT_AT_NIGHT = 6.0  # thin light letters need more than the least
_FOR_A_PICTURE = 3.0
_NIGHT_PANEL = "#2b2b2b"  # near enough to any game's, to judge a picture by


def box_ink(theme: Theme, box: str) -> str:
    """The CSS name of a box's colour. A designer's own name for a box may not be one that CSS allows."""
    return box if box in ALERTS else f"box-{list(theme.boxes).index(box)}"


def _inks(theme: Theme) -> dict[str, str]:
    boxes = {box_ink(theme, name): look.color for name, look in theme.boxes.items()}
    return {"accent": theme.accent, "muted": theme.muted, "mark": MARK_COLOR, "checked": CHECKED_COLOR, **boxes}


def by_day(theme: Theme) -> dict[str, str]:
    # The darker of the two grounds decides, unless the panel is so dark that no colour would do for both.
    panel = theme.panel if contrast(theme.panel, WHITE) < 2 else _tinted(theme.panel, 0.3, 0.93)
    inks = {name: readable(color, panel) for name, color in {"ink": theme.body.color, **_inks(theme)}.items()}
    colors = {"paper": WHITE, "panel": panel, "fill": theme.accent, "found": "#ffe9a8", **inks}
    return {name: as_hex(color) for name, color in colors.items()}


def by_night(theme: Theme) -> dict[str, str]:
    paper, panel = _tinted(theme.accent, 0.1, 0.085), _tinted(theme.accent, 0.1, 0.155)
    inks = {name: _lightened(color, panel) for name, color in _inks(theme).items()}
    return {"paper": paper, "panel": panel, "fill": as_hex(theme.accent), "found": "#453a12", "ink": "#e9e6e3", **inks}


def _tinted(color: str, most_saturation: float, lightness: float) -> str:
    hue, saturation = hue_and_saturation(color)
    return from_hue(hue, min(saturation, most_saturation), lightness)


def _lightened(color: str, ground: str) -> str:
    """The colour, made light enough to read on this ground. Mixing it with white would wash out its strength."""
    lightness = colorsys.rgb_to_hls(*channels(color))[1]
    steps = (_tinted(color, 0.8, lightness + (1 - lightness) * step / 40) for step in range(41))
    return next(each for each in steps if contrast(each, ground) >= _FOR_TEXT_AT_NIGHT)


def needs_paper(picture: Image.Image) -> bool:
    """Whether it has clear parts, and is too dark to make out at night without a light ground."""
    if picture.mode not in ("RGBA", "LA"):
        return False
    solid = picture.getchannel("A").point(lambda alpha: 255 * (alpha > 127))
    if solid.getextrema() != (0, 255):
        return False
    usual = ImageStat.Stat(picture.convert("RGB"), solid).median
    return contrast(from_channels(*(part / 255 for part in usual)), _NIGHT_PANEL) < _FOR_A_PICTURE
