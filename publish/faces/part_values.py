"""Working out a part's settings, each as the kind of thing that it must be."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from types import FunctionType
from typing import Any

from publish.drawing import colors
from publish.drawing.items import Gradient
from publish.drawing.paths import Box, Point
from publish.faces.template import Part
from publish.model.expressions import compiled, evaluate
from publish.model.values import printed
from publish.sources import limits
from publish.sources.art import PictureFile
from publish.sources.font_files import Fonts
from publish.sources.nodes import Scalar
from publish.sources.problems import Fault, suggestion
from publish.sources.typed import MM, read_color
from publish.text.fonts import Typeface, family_names
from publish.text.paragraphs import Style, text_width

Scope = dict[str, Any]


def _color(value: object) -> str:
    return read_color(str(value), "this")


def template_names(fonts: Fonts) -> Scope:
    def measure(text: object, size: float, weight: str = "regular") -> float:
        """In mm. For a list, the width of its widest item."""
        style = Style(float(size), Typeface("sans", weight, fonts=fonts))
        texts = text if type(text) is list else [text]
        return max((text_width(printed(each), style) for each in texts), default=0) / MM

    return {**_FUNCTIONS, "text_width": measure, _FONTS: fonts}


_PLAIN = frozenset({int, float, Fraction, bool, str, type(None), FunctionType})
_NOT_THERE = object()
_FONTS = "the fonts"  # not a name that an expression can spell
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


@lru_cache(maxsize=20_000, typed=True)
def _remembered(text: str, names: tuple[str, ...], *values: object) -> Any:
    """Most of a layout's sums come out the same for card after card."""
    return evaluate(text, dict(zip(names, values, strict=True)))


def worked_out(source: Scalar, scope: Scope) -> Any:
    try:
        names = compiled(source.text).names
        values = [scope.get(name, _NOT_THERE) for name in names]
        if _PLAIN.issuperset(map(type, values)):
            return _remembered(source.text, names, *values)
        return evaluate(source.text, scope)
    except Fault as fault:
        fault.place = fault.place or source.place
        raise


def with_values(values: dict[str, Scalar], scope: Scope) -> Scope:
    scope = dict(scope) if values else scope
    for name, source in values.items():
        scope[name] = worked_out(source, scope)
    return scope


class PartValues:
    """One drawing of one part. Lengths come out in points, from the face's corner."""

    def __init__(self, part: Part, scope: Scope, origin: Point) -> None:
        self.part = part
        self.scope = scope
        self.origin = origin

    def repeats(self) -> Iterator["PartValues"]:
        """Once for each item of `each`, with the part's own values, wherever `when` holds."""
        scopes = [self.scope]
        if "each" in self.part.expressions:
            items = self.get("each")
            if isinstance(items, str) or not hasattr(items, "__len__"):
                raise self.wrong("each", "a list")
            name = self.part.words["as"]
            scopes = [{**self.scope, name: item, "index": index} for index, item in enumerate(items)]
        for scope in scopes:
            if PartValues(self.part, scope, self.origin).get("when", default=True):
                yield PartValues(self.part, with_values(self.part.values, scope), self.origin)

    def get(self, key: str, default: Any = None) -> Any:
        source = self.part.expressions.get(key)
        return default if source is None else worked_out(source, self.scope)

    def wrong(self, key: str, kind: str) -> Fault:
        return Fault("bad-template", f'"{key}" should be {kind}', self.part.expressions[key].place)

    def numbers(self, key: str, values: object, count: int, kind: str) -> list[float]:
        if not isinstance(values, list | tuple) or len(values) != count:
            raise self.wrong(key, kind)
        most = 10 * limits.LONGEST_SIDE_MM
        if not all(isinstance(each, int | float | Fraction) and -most < each < most for each in values):
            raise self.wrong(key, kind)
        return [float(each) for each in values]

    def number(self, key: str, default: float) -> float:
        return self.numbers(key, [self.get(key, default)], 1, "a number")[0]

    def box(self) -> Box:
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
            raise Fault(fault.code, fault.message, self.part.expressions[key].place) from None

    def color(self, key: str, default: str) -> str:
        return self.as_color(key, self.get(key) or default)

    def stroke(self, default: str | None = None) -> str | None:
        value = self.get("stroke", default)
        return self.as_color("stroke", value) if value else None

    def fill(self, box: Box) -> str | Gradient | None:
        value = self.get("fill")
        if isinstance(value, list | tuple) and len(value) > 1:
            return Gradient(tuple(self.as_color("fill", each) for each in value), box.y, box.bottom)
        return self.as_color("fill", value) if value else None

    def style(self) -> Style:
        words, fonts = self.part.words, self.scope[_FONTS]
        if words["font"] not in family_names(fonts):
            raise Fault(
                "unknown-font", f'there is no font "{words["font"]}"{suggestion(words["font"], family_names(fonts))}'
            )
        if not 0 < self.number("size", 8) <= limits.LARGEST_TYPE:
            raise self.wrong("size", f"more than 0 and at most {limits.LARGEST_TYPE}")
        return Style(
            size=self.number("size", 8),
            typeface=Typeface(words["font"], words["weight"], bool(self.get("italic")), fonts),
            color=self.color("color", colors.INK),
            leading=self.number("leading", 1.2),
            align=words["align"],
            tracking=self.number("tracking", 0),
            upper=bool(self.get("upper")),
        )
