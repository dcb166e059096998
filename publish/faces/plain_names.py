"""Files, icons, paths, cards and colours that a template names with no quotes, in place of an expression."""

import json
import re
from typing import Any

from publish.drawing.path_data import is_path_data
from publish.expressions.evaluating import compiled
from publish.faces.remembering import Scope, Setting, shared
from publish.sources.art import CHAPTER_PICTURE_SUFFIXES, is_set_icon
from publish.sources.nodes import Scalar
from publish.sources.problems import Fault, FollowOn

_VALUE = re.compile(r"\{\{(.*?)\}\}", re.DOTALL)
_DOTTED = re.compile(r"[^\W\d]\w*(\.\w+)+")
_WORDS = re.compile(r"\w[\w '’,!?&-]*")
_OPERATOR = re.compile(r" (if|or|and) ")
_INKS = re.compile(r"cmyk *\([0-9 .,%]*\)", re.IGNORECASE)
_FOCUS = re.compile(r"[a-z]+( [a-z]+)?|[0-9.]+%,? +[0-9.]+%")
# The keys that take a name: a shape's or an icon's, a card's or a component's.
_NAMING = ("art", "icon", "mask", "card", "component")
_PAINTING = ("color", "fill", "stroke", "outline", "tint", "shadow")


class Name(Setting):
    """Typed words, such as `coin` or `card.png`, that mean themselves unless they can be worked out."""

    __slots__ = ()

    def in_place_of(self, fault: Fault, scope: Scope) -> Any:
        if isinstance(fault, FollowOn):
            raise fault
        return shared(self.source.text)


class _Paint(Setting):
    """A name that means nothing else may be a colour's, such as `gold`."""

    __slots__ = ("is_any_value", "with_colors")

    def __init__(self, source: Scalar, *, is_any_value: bool) -> None:
        super().__init__(source)
        self.is_any_value = is_any_value
        self.with_colors = Setting(source)

    def in_place_of(self, fault: Fault, scope: Scope) -> Any:
        from PIL.ImageColor import colormap

        # Where a game has gold, `gold` is more likely a slip for `card.gold`.
        owners = (scope.get("card"), scope.get("rules")) if self.is_any_value else ()
        taken = {*scope, *(name for owner in owners for name in getattr(owner, "__dict__", ()))}
        if colors := {name: shared(name) for name in self.names if name in colormap and name not in taken}:
            return self.with_colors.value(scope | colors)
        if not (self.is_any_value or all(name in scope for name in self.names) or "?" in fault.message):
            fault.message += '. A colour is written as "#24557A" in quotes, by a name such as teal, or as clear'
        raise fault


class _Choosing(Setting):
    """An expression that picks a name, such as `'coin' if card.cost else 'gem'`."""

    __slots__ = ()

    def in_place_of(self, fault: Fault, scope: Scope) -> Any:
        if unknown := next((name for name in self.names if name not in scope), None):
            stop = "" if fault.message.endswith("?") else "."
            fault.message += f"{stop} A name inside an expression needs quotes of its own: \"'{unknown}'\""
        raise fault


class Names(Setting):
    """A list in which capitalised words, such as a card's name, mean themselves unless they can be worked out."""

    __slots__ = ("items",)

    def __init__(self, source: Scalar, items: list[Scalar]) -> None:
        super().__init__(source)
        self.items = [Name(item) if _is_a_title(item.text) else _Choosing(item) for item in items]

    def in_place_of(self, fault: Fault, scope: Scope) -> Any:
        return [item.value(scope) for item in self.items]


def _is_a_title(text: str) -> bool:
    return text[:1].isupper() and bool(_WORDS.fullmatch(text))


def _is_expression(text: str) -> bool:
    try:
        compiled(text)
    except Fault:
        return False
    return True


def quoted(text: str, *, is_path: bool = False) -> str | None:
    """An expression for a file, an icon of a set or a path, with any `{{ values }}` in it. None for other text."""
    bare = _VALUE.sub("0", text)
    is_path = (is_path or is_path_data(bare)) and not _is_expression(text)  # as "m+1, m, 5, 5" is
    is_file = bare.lower().endswith(CHAPTER_PICTURE_SUFFIXES) and not re.search('["~]', bare)
    if not (is_path or is_file or is_set_icon(bare)):
        return None
    # A fraction would print as 1/3.
    value = "({}) * 1.0" if is_path else "({})"
    pieces = [f"({value.format(each)})" if n % 2 else _literal(each) for n, each in enumerate(_VALUE.split(text))]
    return " ~ ".join(pieces)


def _literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def setting_of(source: Scalar, key: str = "") -> Setting:
    text = source.text
    if expression := quoted(text, is_path=key == "path"):
        return Name(source) if _DOTTED.fullmatch(text) else Setting(Scalar(expression, source.place))
    if _INKS.fullmatch(text) and not (text.islower() and _is_expression(text)):  # as with per cent signs
        return Setting(Scalar(_literal(text), source.place))
    if key == "focus" and _FOCUS.fullmatch(text):
        return Name(source) if _is_expression(text) else Setting(Scalar(_literal(text), source.place))
    if key in _NAMING and _WORDS.fullmatch(text):
        if not _is_expression(text) or text.isdecimal():
            return Setting(Scalar(_literal(text), source.place))
        if key == "card" or not _OPERATOR.search(text):  # a card may be called "Cloak and Dagger"
            return Name(source)
    if key in _NAMING:
        return _Choosing(source)
    return _Paint(source, is_any_value=not key) if key in _PAINTING or not key else Setting(source)


def in_a_list(source: Scalar) -> str:
    """A list is one expression, so each item's meaning is settled as it is read."""
    text = source.text
    if _is_a_title(text) and not _is_expression(text):
        return quoted(text) or _literal(text)
    return text if re.fullmatch(r"card\.\w+", text) else quoted(text) or text
