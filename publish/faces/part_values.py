"""Working out a part's settings, each as the kind of thing that it must be."""

from collections.abc import Callable, Iterator, Sized
from contextlib import contextmanager
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from publish.drawing import colors
from publish.drawing.items import Gradient
from publish.drawing.mirror import flip_about
from publish.drawing.paths import Box, Corners, Matrix, Point, moved, then, turned, turned_about
from publish.expressions.values import printed
from publish.faces.paints import Blend, is_see_through, linear, read_ink
from publish.faces.plain_names import Name
from publish.faces.remembering import Scope
from publish.faces.template import Part
from publish.sources import limits
from publish.sources.art import PictureFile
from publish.sources.font_files import Fonts
from publish.sources.problems import Fault
from publish.sources.typed import MM, read_color
from publish.text.direction import runs_from_the_right
from publish.text.fonts import Typeface
from publish.text.paragraphs import Style, text_width


def _color(value: object) -> str:
    return read_color(str(value), "this")


def template_names(fonts: Fonts, say: Callable[[object], str] = printed) -> Scope:
    @lru_cache(maxsize=4096)
    def ems(text: str, weight: str) -> float:
        return text_width(text, Style(1, Typeface("sans", weight, fonts=fonts), curls=True))

    def measure(text: object, size: float, weight: str = "regular") -> float:
        """The width of a text in mm, or of a list's widest item."""
        texts = text if type(text) is list else [text]
        return max([ems(say(each), weight) for each in texts], default=0) * float(size) / MM

    return {**_FUNCTIONS, "text_width": measure, FONTS: fonts}


def is_mirrored(template: Part, fonts: Fonts) -> bool:
    return template.mirror and runs_from_the_right(fonts.language)


_LARGEST = 10 * limits.LONGEST_SIDE_MM
FONTS = "the fonts"  # not a name that an expression can spell
MIRRORED = "whether the face is mirrored"
JOIN_ICONS = "whether icons join names"
_FUNCTIONS: Scope = {
    "white": colors.WHITE,
    "black": colors.BLACK,
    "mix": lambda color, other, share: colors.mix(_color(color), _color(other), float(share)),
    "darker": lambda color, share: colors.mix(_color(color), colors.BLACK, float(share)),
    "lighter": lambda color, share: colors.mix(_color(color), colors.WHITE, float(share)),
    "ink_on": lambda ground: colors.ink_on(_color(ground)),
    "readable": lambda color, ground: colors.readable(_color(color), _color(ground)),
    "is_picture": lambda art: isinstance(art, PictureFile),
}


class Frame(NamedTuple):
    """A part's box, and how what is set in it is turned and moved there."""

    box: Box
    matrix: Matrix
    width: float
    height: float


class PartValues:
    """One drawing of one part. Lengths come out in points, from the face's corner."""

    def __init__(self, part: Part, scope: Scope, origin: Point) -> None:
        self.part = part
        self.scope = scope
        self.origin = origin

    def scopes(self) -> list[Scope]:
        """A scope for each item of `each`."""
        items = self.get("each")
        if isinstance(items, str) or not hasattr(items, "__len__"):
            raise self.wrong("each", "a list")
        name = self.part.words["as"]
        return [{**self.scope, name: item, "index": index} for index, item in enumerate(items)]

    def repeats(self) -> list["PartValues"]:
        """Each repeat of the part for which `when` holds."""
        repeats = [self._with(scope) for scope in self.scopes()] if "each" in self.part.expressions else [self]
        return [wanted for each in repeats if (wanted := each.if_wanted())]

    def _with(self, scope: Scope) -> "PartValues":
        return PartValues(self.part, scope, self.origin)

    def if_wanted(self) -> "PartValues | None":
        """This drawing with the part's own values added, or None unless `when` holds."""
        if "when" in self.part.expressions and not self.get("when"):
            return None
        if not self.part.values:
            return self
        scope = dict(self.scope)
        for name, setting in self.part.values.items():
            scope[name] = setting.value(scope)
        return self._with(scope)

    def get(self, key: str, default: Any = None) -> Any:
        setting = self.part.expressions.get(key)
        return default if setting is None else setting.value(self.scope)

    def named(self, key: str, kind: Any) -> Any:
        """A setting that names something. A bare word means itself, unless its value is text, a list or this kind."""
        value, setting = self.get(key, self.scope.get(key)), self.part.expressions.get(key)
        is_other = value and not isinstance(value, Sized | kind)
        return setting.source.text if is_other and isinstance(setting, Name) else value

    @contextmanager
    def pointing_at(self, key: str) -> Iterator[None]:
        """Gives a fault that has no place this setting's."""
        try:
            yield
        except Fault as fault:
            fault.place = fault.place or self.part.expressions[key].source.place
            raise

    def wrong(self, key: str, kind: str) -> Fault:
        return Fault("bad-template", f'"{key}" should be {kind}', self.part.expressions[key].source.place)

    def numbers(self, key: str, values: object, count: int, kind: str) -> list[float]:
        if not isinstance(values, (list, tuple)) or len(values) != count:
            raise self.wrong(key, kind)
        return [self._in_range(key, each, kind) for each in values]

    def number(self, key: str, default: float) -> float:
        setting = self.part.expressions.get(key)
        return default if setting is None else self._in_range(key, setting.value(self.scope), "a number")

    def opacity(self) -> float:
        if not -1 < (opacity := self.number("opacity", 1)) < 2:  # a sum may overshoot, but 50 is a slip
            raise self.wrong("opacity", "from 0, which is unseen, to 1")
        return opacity

    def turn(self, box: Box) -> Matrix:
        """The matrix that flips the part and then turns it about its pivot, which is given as shares of the box."""
        x, y = self.numbers("pivot", self.get("pivot", (0.5, 0.5)), 2, "two shares of its box, as in 0.5, 1")
        pivot = box.x + x * box.width, box.y + y * box.height
        turn = turned_about(self.number("turn", 0), pivot)
        if isinstance(flip := self.get("flip"), str):
            raise self.wrong("flip", 'true or false. To mirror top and bottom, add "turn: 180"')
        return then(flip_about(pivot[0]), turn) if flip else turn

    def radius(self, default: float = 0) -> float | Corners:
        if isinstance(given := self.get("radius"), list | tuple):
            kind = "a number, or four: for each corner, clockwise from the top left"
            a, b, c, d = (max(0, each) * MM for each in self.numbers("radius", given, 4, kind))
            # A picture is drawn flipped for the mirror, but its corners change sides as a box's do.
            return (b, a, d, c) if self.part.draw != "box" and self.scope[MIRRORED] else (a, b, c, d)
        return self.number("radius", default) * MM

    def _in_range(self, key: str, value: object, kind: str) -> float:
        if not isinstance(value, (float, int, Fraction)) or not -_LARGEST < value < _LARGEST:
            raise self.wrong(key, kind)
        return float(value)

    def frame(self) -> Frame:
        frames = self.part.frames
        key = self.origin, frames.key(self.scope)
        frame: Frame = frames.results.get(key) or frames.keep(key, self.scope, self._frame())
        return frame

    def _frame(self) -> Frame:
        box, turn = self._box(), self.number("turn", 0) % 360
        corners = {0: (box.x, box.y), 90: (box.x, box.bottom), 180: (box.right, box.bottom), 270: (box.right, box.y)}
        if turn not in corners or "pivot" in self.part.expressions:
            return Frame(box, then(moved(box.x, box.y), self.turn(box)), box.width, box.height)
        width, height = (box.height, box.width) if turn % 180 else (box.width, box.height)
        return Frame(box, turned(turn, *corners[int(turn)]), width, height)

    def _box(self) -> Box:
        whole = (0, 0, self.scope["width"], self.scope["height"])
        x, y, width, height = self.numbers("at", self.get("at", whole), 4, "four numbers: x, y, width, height")
        return Box(self.origin[0] + x * MM, self.origin[1] + y * MM, max(0, width) * MM, max(0, height) * MM)

    def points(self) -> list[Point]:
        kind, pairs = "two or more points, as in (0, 0), (10, 5)", self.get("points")
        if not isinstance(pairs, list | tuple) or len(pairs) < 2:
            raise self.wrong("points", kind)
        points = (self.numbers("points", pair, 2, kind) for pair in pairs)
        return [(self.origin[0] + x * MM, self.origin[1] + y * MM) for x, y in points]

    def as_color(self, key: str, value: object) -> str:
        try:
            return read_color(str(value), key)
        except Fault as fault:
            if isinstance(value, Blend | list | tuple):
                raise self.wrong(key, 'one colour. A gradient goes in "fill"') from None
            if is_see_through(value):
                raise self.wrong(key, 'a solid colour. To see through a part, give it an "opacity"') from None
            raise Fault(fault.code, fault.message, self.part.expressions[key].source.place) from None

    def color(self, key: str, default: str) -> str:
        return self.as_color(key, self.get(key) or default)

    def paint(self, key: str, box: Box, default: str | None = None) -> tuple[str | Gradient | None, float]:
        """A fill or a stroke, and its opacity."""
        if not (value := self.get(key, default)):
            return None, 1
        try:
            if isinstance(value, list | tuple) and len(value) > 1:
                if all(isinstance(each, str) and read_ink(each, key).opacity == 1 for each in value):
                    return Gradient(tuple(read_ink(each, key).color for each in value), box.y, box.bottom), 1
                value = linear(*value)
            return (value.over(box), 1) if isinstance(value, Blend) else read_ink(value, key)
        except Fault as fault:
            raise Fault(fault.code, fault.message, self.part.expressions[key].source.place) from None
