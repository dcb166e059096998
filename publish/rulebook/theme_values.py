"""A theme's settings, laid over the built-in one's. Its numbers and colours may be expressions."""

import re
from collections.abc import Callable, Collection, Sequence
from fractions import Fraction
from typing import Any, TypeVar

from publish.expressions.evaluating import worked_out
from publish.faces.paints import CLEAR, cmyk
from publish.faces.plain_names import setting_of
from publish.faces.template import expression_of
from publish.sources.nodes import Node, Scalar
from publish.sources.problems import Fault, Problems
from publish.sources.settings import Settings
from publish.sources.typed import in_unit, percentage_in, read_choice, read_color, read_flag, read_number

T = TypeVar("T")
NONE = ("none", "false", "no", "off")
_UNITS = dict.fromkeys(("text_size", "size", "line"), " pt") | dict.fromkeys(
    ("margin", "top", "bottom", "inner", "outer", "column_gap", "banner_height", "radius"), " mm"
)


class Layers:
    """Mappings of the same keys. The first that has a good value for a key gives it."""

    def __init__(
        self, nodes: Sequence[Node | None], keys: Collection[str], what: str, scope: dict[str, Any], problems: Problems
    ) -> None:
        self.layers = [Settings(node, keys, what, problems) for node in nodes if node is not None]
        self.scope, self.problems = scope, problems

    def nodes(self, key: str) -> list[Node]:
        return [layer.nodes[key] for layer in self.layers if key in layer]

    def over(self, nodes: Sequence[Node | None], keys: Collection[str], what: str) -> "Layers":
        return Layers(nodes, keys, what, self.scope, self.problems)

    def inner(self, key: str, keys: Collection[str]) -> "Layers":
        return self.over(self.nodes(key), keys, key)

    def names(self, key: str) -> list[str]:
        """The keys of an inner mapping, whose names are the designer's to choose."""
        return list(dict.fromkeys(name.text for layer in reversed(self.layers) for name, _ in layer.entries(key)))

    def read(self, key: str, reader: Callable[[Scalar], T], default: T) -> T:
        for layer in self.layers:
            if source := layer.scalar(key):
                with self.problems.at(source.place):
                    return reader(source)
        return default

    def scalar(self, key: str) -> Scalar | None:
        return self.read(key, lambda source: source, None)

    def unless_none(self, key: str) -> Scalar | None:
        """The value, or None if it is missing or is a word such as "none"."""
        source = self.scalar(key)
        return source if source and source.text.lower() not in NONE else None

    def flag(self, key: str, *, default: bool = False) -> bool:
        return self.read(key, lambda source: read_flag(source.text, key), default)

    def choice(self, key: str, options: Collection[str], default: str = "") -> str:
        return self.read(key, lambda source: read_choice(source.text.strip(), key, options), default)

    def number(self, key: str, low: float, high: float, default: float = 0) -> float:
        return self.read(key, lambda source: self.number_of(source, key, low, high), default)

    def number_of(self, source: Scalar, key: str, low: float, high: float) -> float:
        """A typed number, or an expression's value, which is brought within range since it must suit every page."""
        text = source.text.strip()
        if not re.search(r"\b(width|height|scale|text_size)\b", text):
            if not low <= (number := self._typed(text, key)) <= high:
                raise Fault(
                    "out-of-range", f"{key} is {text}, but must be from {low:g} to {high:g}{_UNITS.get(key, '')}"
                )
            return number
        value = worked_out(source, self.scope)
        if isinstance(value, bool) or not isinstance(value, int | float | Fraction):
            raise Fault("not-a-number", f'{key} should be a number, not "{value}"')
        return min(high, max(low, round(float(value), 2)))

    def _typed(self, text: str, key: str) -> float:
        unit = _UNITS.get(key, "").strip()
        if (length := in_unit(text, unit or "pt")) is not None and (unit or key == "leading"):
            return length if unit else length / float(self.scope["text_size"])
        share = None if unit else percentage_in(text)
        return float(read_number(text, key) if share is None else share)

    def color(self, key: str, default: str) -> str:
        return self.read(key, lambda source: read_color(self._paint(source), key), default)

    def fill(self, key: str) -> str | None:
        """A colour, or None for `clear`."""

        def read(source: Scalar) -> str | None:
            value = self._paint(source)
            return None if value == CLEAR else read_color(value, key)

        return self.read(key, read, None)

    def _paint(self, source: Scalar) -> str:
        text = source.text.strip()
        if "(" in text:
            return str(setting_of(expression_of(source, "a colour"), "color").value({"cmyk": cmyk, **self.scope}))
        if isinstance(named := self.scope.get(text.lower()), str):
            return named
        return CLEAR if text.lower() in (*NONE, CLEAR) else text
