"""The `shape` of a card or a component, and the size that it comes to."""

import math
import re
from dataclasses import dataclass

from publish.sources.nodes import Scalar
from publish.sources.problems import Fault, suggestion
from publish.sources.settings import Settings
from publish.sources.typed import PAPERS, read_size

SHAPES = ("rectangle", "hex", "round")
_OTHER_NAMES = {"hexagon": "hex", "circle": "round", "disc": "round"}
_ONE_LENGTH = re.compile(r"(\d+(?:\.\d+)?) *(mm|cm|in)?", re.IGNORECASE)
_PATH = re.compile(r"[Mm][\s\d.+-]")


@dataclass(frozen=True)
class Cut:
    """How a piece is cut out. `shape` is "hex", "round" or an SVG path, and None for a rectangle."""

    stated_size: tuple[float, float]
    shape: Scalar | None = None
    on_its_side: bool = False

    @property
    def name(self) -> str:
        """The kind of shape: hex, round or path. Empty for a rectangle."""
        if self.shape is None:
            return ""
        return self.shape.text if self.shape.text in SHAPES else "path"

    @property
    def size(self) -> tuple[float, float]:
        """The size of the box round the piece. A hex or a disc is as far across as the shorter side that was stated."""
        across = min(self.stated_size)
        if self.name == "hex":
            points = across / math.cos(math.pi / 6)
            return (points, across) if self.on_its_side else (across, points)
        return (across, across) if self.name == "round" else self.stated_size


def read_cut(settings: Settings, size_key: str, inherited: Cut) -> Cut:
    shape = inherited.shape
    if text := settings.read("shape", _read_shape):
        shape = None if text == "rectangle" else Scalar(text, settings.place_of("shape"))
    # After a shape that could not be read, one length is no second mistake.
    is_shaped = shape or ("shape" in settings and not text)
    stated = settings.read(size_key, _read_size_across if is_shaped else _read_size)
    size = stated or inherited.stated_size
    if orientation := settings.choice("orientation", ("portrait", "landscape")):
        size = (max(size), min(size)) if orientation == "landscape" else (min(size), max(size))
        return Cut(size, shape, orientation == "landscape")
    return Cut(size, shape, size[0] > size[1] if stated else inherited.on_its_side)


def _read_shape(text: str, what: str) -> str:
    name = _OTHER_NAMES.get(text.lower(), text.lower())
    if name in SHAPES:
        return name
    if _PATH.match(text):
        return text
    hint = '. Copy the "d" of its <path>' if ".svg" in name or "<" in name else suggestion(name, SHAPES)
    message = f'{what} should be a name or an SVG path such as "M 0 8 L 5 0 L 10 8 Z", not "{text[:40]}"{hint}'
    raise Fault("unknown-shape", message)


def _read_size(text: str, what: str) -> tuple[float, float]:
    return read_size(PAPERS.get(text.strip().lower(), text), what)


def _read_size_across(text: str, what: str) -> tuple[float, float]:
    length = _ONE_LENGTH.fullmatch(text)
    return read_size(f"{length[1]} x {text}" if length else text, what)
