"""A field's definition, and reading a typed value by it."""

import re
from dataclasses import dataclass, field, replace
from typing import Any

from publish.expressions.values import Choice, Split, Symbol, printed, shown_as
from publish.language.words import label_for
from publish.markup.names import fold
from publish.sources.art import Art, ArtFolder
from publish.sources.nodes import Entries, Items, Node, Scalar, as_scalar
from publish.sources.problems import Fault, Place, Problems, suggestion
from publish.sources.settings import Settings, entries_of, longhand
from publish.sources.typed import (
    Number,
    percentage_in,
    read_color,
    read_flag,
    read_integer,
    read_number,
    with_decimal_point,
)

TYPES = ("int", "number", "text", "bool", "choice", "list", "card")
SHOWS = ("cost", "stat", "tag", "text", "back")
DISPLAY_KEYS = ("show", "label", "labelled", "short", "icon", "color")
FIELD_KEYS = ("type", "min", "max", "default", "optional", "of", "split", "also", "rule", "read", *DISPLAY_KEYS)


class OutOfRange(Fault):
    """A number past its field's limits. It was understood, so later checks and a draft can still use it."""

    def __init__(self, message: str, place: Place, value: Any) -> None:
        super().__init__("out-of-range", message, place)
        self.value = value


@dataclass(frozen=True)
class Display:
    """How a value appears on a card."""

    label: str
    show: str = ""
    short: str = ""
    icon: Art | None = None
    color: str | None = None
    labelled: bool = False  # whether its label prints before it in the text box
    always_labelled: bool = False  # whether it also does in a tag, and on a back
    short_place: Place | None = None


@dataclass(frozen=True)
class Field:
    key: str
    type: str
    display: Display
    place: Place
    minimum: Number | None = None
    maximum: Number | None = None
    default: Any = None
    optional: bool = False
    choices: tuple[Choice, ...] = ()
    item_type: str = ""
    split: str = ","
    also: dict[str, Symbol] = field(default_factory=dict)
    rule: Scalar | None = None
    is_read: bool | None = None  # whether it holds rules text. None if the model does not say

    @property
    def required(self) -> bool:
        return self.default is None and not self.optional

    def read(self, node: Node) -> Any:
        """The value that a node holds. A `card` field gives its Scalar, to be looked up once all cards are read."""
        if self.type != "list":
            return self.read_one(as_scalar(node, self.key), self.type)
        if isinstance(node, Items):
            parts = [as_scalar(item, f"each item of {self.key}") for item in node.items]
        elif isinstance(node, Scalar) and node.number:
            parts = [node]  # the comma in 1,200 is the format's
        else:
            whole = as_scalar(node, self.key)
            whole.require_whole()
            words = [word.strip() for word in whole.text.replace("\n", self.split).split(self.split)]
            parts = [Scalar(word, whole.place_of(word)) for word in words if word]
        values = [self.read_one(part, self.item_type) for part in parts]
        return values if self.split == "," or self.display.show == "tag" else Split(values, self.split)

    def read_one(self, scalar: Scalar, kind: str) -> Any:
        text = scalar.text.strip()
        try:
            if kind in ("int", "number"):
                return self.read_number(scalar, kind)
            if kind == "bool":
                return read_flag(scalar.number or text, self.key)
            scalar.require_whole()
            if kind == "choice":
                return self.choose(scalar.number if scalar.number in self.choices else text)
            return scalar if kind == "card" else text
        except Fault as fault:
            fault.place = fault.place or scalar.place
            raise

    def read_number(self, scalar: Scalar, kind: str) -> Number:
        shown = scalar.text.strip()
        if self.also and fold(shown) in self.also:
            return self.also[fold(shown)]
        read = read_integer if kind == "int" else read_number
        if scalar.number:
            return shown_as(self.in_range(read(scalar.number, self.key), scalar.place), shown)
        if kind == "number" and (share := percentage_in(shown)) is not None:
            return shown_as(self.in_range(share, scalar.place), shown)
        text = shown
        if scalar.style.startswith("cell"):
            text = with_decimal_point(text, self.key, points_may_group=kind == "int" or scalar.style == "cell;")
        number = self.in_range(read(text, self.key), scalar.place)
        # A bonus shown on the card keeps its plus sign.
        return Symbol(number, text) if text[0] == "+" and self.display.show and isinstance(number, int) else number

    def in_range(self, number: Number, place: Place) -> Number:
        if (self.minimum is None or number >= self.minimum) and (self.maximum is None or number <= self.maximum):
            return number
        low, high = printed(self.minimum), printed(self.maximum)
        if low and high:
            allowed = f"from {low} to {high}"
        elif low:
            allowed = f"at least {low}"
        else:
            allowed = f"at most {high}"
        raise OutOfRange(f"{self.key} is {printed(number)}, but must be {allowed}", place, number)

    def choose(self, text: str) -> Choice:
        for choice in self.choices:
            if fold(text) in (fold(choice), fold(choice.label)):
                return choice
        hint = suggestion(text, (choice.label for choice in self.choices))
        raise Fault("unknown-choice", f'{self.key} cannot be "{text}"{hint}')


def require_identifier(key: Scalar, what: str) -> None:
    if not key.text.isidentifier() or key.text.startswith("_"):
        example = re.sub(r"\W+", "_", key.text).strip("_0123456789").lower() or "name"
        message = f'the key of {what} must be one word such as "{example}", not "{key.text}"'
        raise Fault("bad-key", message, key.place)


def read_art(settings: Settings, key: str, art: ArtFolder) -> Art | None:
    return settings.read(key, lambda text, _: art.find(text, settings.place_of(key)))


def read_display(key: str, settings: Settings, art: ArtFolder) -> Display:
    asked, short = settings.read("labelled", read_flag), settings.text("short")
    return Display(
        label=settings.text("label", label_for(key)),
        show=settings.choice("show", SHOWS),
        short=short,
        icon=read_art(settings, "icon", art),
        color=settings.color("color"),
        labelled="label" in settings if asked is None else asked,
        always_labelled=bool(asked),
        short_place=settings.place_of("short") if short else None,
    )


def _read_choices(settings: Settings, art: ArtFolder) -> tuple[Choice, ...]:
    problems = settings.problems
    if not isinstance(settings.nodes.get("of"), Entries):
        return tuple(Choice(scalar.text.strip()) for scalar in settings.scalars("of"))
    choices = []
    for key, node in settings.entries("of"):
        if isinstance(node, Scalar):
            color = None
            with problems.at(node.place):
                node.require_whole()
                color = None if node.blank else read_color(node.text, key.text)
            choices.append(Choice(key.text, color=color))
        else:
            more = Settings(node, ("label", "color", "icon"), f'the choice "{key.text}"', problems)
            choices.append(Choice(key.text, more.text("label"), more.color("color"), read_art(more, "icon", art)))
    return tuple(choices)


def read_field(key: Scalar, node: Node, art: ArtFolder, problems: Problems, usual_type: str = "text") -> Field:
    settings = Settings(longhand(node, "type"), FIELD_KEYS, f'the field "{key.text}"', problems)
    of = settings.nodes.get("of")
    if of:
        usual_type = "choice"
    elif "min" in settings or "max" in settings:
        usual_type = "int"
    kind = settings.choice("type", TYPES, usual_type)
    item_type = ""
    if kind == "list":
        named = isinstance(of, Scalar)
        item_type = settings.choice("of", ("int", "number", "text", "card"), "text") if named or not of else "choice"
    choices = _read_choices(settings, art) if "choice" in (kind, item_type) else ()
    if "choice" in (kind, item_type) and not choices:
        problems.error(node.place, "missing-key", f'the field "{key.text}" needs its choices, as in "of: [Red, Blue]"')
        kind, item_type = ("list", "text") if item_type else ("text", "")
    fits = {"of": kind in ("choice", "list", "text"), "split": kind == "list", "read": kind == "text"}
    fits |= dict.fromkeys(("min", "max", "also"), bool({kind, item_type} & {"int", "number"}))
    for unused in (name for name, fit in fits.items() if name in settings and not fit):
        problems.error(settings.place_of(unused), "unknown-key", f'"{unused}" means nothing to a field of type {kind}')
    also = {}
    for symbol, number in entries_of(settings.nodes.get("also"), "also", problems):
        with problems.at(number.place):
            also[fold(symbol.text)] = Symbol(read_integer(as_scalar(number, "also").text, symbol.text), symbol.text)
    result = Field(
        key=key.text,
        type=kind,
        display=read_display(key.text, settings, art),
        place=key.place,
        minimum=settings.read("min", read_number),
        maximum=settings.read("max", read_number),
        optional=settings.flag("optional"),
        choices=choices,
        item_type=item_type,
        split=settings.text("split", ","),
        also=also,
        rule=settings.scalar("rule"),
        is_read=settings.read("read", read_flag),
    )
    if "default" not in settings.nodes:
        return result
    if "default" in settings:
        with problems.at(settings.place_of("default")):
            return replace(result, default=result.read(settings.nodes["default"]))
    return replace(result, optional=True)
