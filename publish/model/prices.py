"""Point-buy: a type's price list, and the bill for a card."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from publish.expressions.values import Record, printed
from publish.model.checks import CHECK_KEYS, Check, read_check
from publish.model.fields import Field
from publish.model.keywords import Keyword, Parameters
from publish.sources.nodes import Node, Scalar
from publish.sources.problems import Fault, Problems, key_suggestion
from publish.sources.settings import Settings
from publish.sources.typed import Number, read_integer, read_number

PRICE_LIST_KEYS = ("base", "items", "rule")
PRICE_KEYS = ("start", "from", "max", "each", "first", "price", *CHECK_KEYS[:2])

Level = tuple[int, ...]


def level_text(level: Level) -> str:
    return "/".join(map(str, level))


def level_of(value: Any) -> Level:
    return tuple(vars(value).values()) if isinstance(value, Parameters) else (value,)


@dataclass(frozen=True)
class Price:
    """What one field or keyword costs. `lowest` costs `first`, and every step above it costs `each`."""

    key: str
    label: str
    is_keyword: bool
    has_levels: bool
    starts_with_it: bool
    lowest: Level
    highest: Level | None
    first: Number
    each: Number
    condition: Check | None

    def of(self, level: Level) -> Number:
        return self.first + self.each * (sum(level) - sum(self.lowest))

    def limit_broken(self, level: Level) -> str:
        if self.lowest == self.highest and level != self.lowest:
            return f"is fixed at {level_text(self.lowest)}"
        if any(have < least for have, least in zip(level, self.lowest, strict=True)):
            return f"starts at {level_text(self.lowest)}"
        if self.highest and any(have > most for have, most in zip(level, self.highest, strict=True)):
            return f"is at most {level_text(self.highest)}"
        return ""

    def item(self, level: Level) -> str:
        return f"{self.label} {level_text(level)}" if self.has_levels else self.label


@dataclass(frozen=True)
class PriceList:
    base: Number
    prices: dict[str, Price]
    rule: Scalar | None


class BillLine(Record):
    __slots__ = ()

    def __init__(self, key: str, item: str, points: Number) -> None:
        super().__init__("a line of the bill", {"key": key, "item": item, "points": points})

    def __str__(self) -> str:
        return f"{self.item} ({printed(self.points)})"


def read_price_list(
    node: Node, fields: Mapping[str, Field], keywords: Mapping[str, Keyword], problems: Problems
) -> PriceList:
    settings = Settings(node, PRICE_LIST_KEYS, "prices", problems)
    prices = {}
    for key, entry in settings.entries("items"):
        with problems.at(key.place):
            subject = fields.get(key.text) or keywords.get(key.text)
            if subject is None:
                hint = key_suggestion(key.text, [*fields, *keywords])
                raise Fault("unknown-name", f'"{key.text}" is neither a field of this type nor a keyword{hint}')
            prices[key.text] = _read_price(subject, Settings(entry, PRICE_KEYS, f'the price of "{key.text}"', problems))
    return PriceList(settings.read("base", read_number) or 0, prices, settings.scalar("rule"))


def _read_price(subject: Field | Keyword, settings: Settings) -> Price:
    if isinstance(subject, Keyword):
        parts = subject.parameters
    elif subject.type == "bool":
        parts = ()
    else:
        parts = (subject,)
    if any(part.type != "int" for part in parts) or (isinstance(subject, Keyword) and subject.repeats):
        raise Fault("bad-price", f"{subject.key} cannot have a price: only whole numbers and yes-or-no things can")
    wrong = {"price"} if parts else {"start", "from", "max", "each", "first"}
    if "start" in settings:
        wrong |= {"from", "first"}
    for key in sorted(wrong & set(settings.nodes)):
        hint = 'Use "each" with "start" or "from"' if parts else 'It has no levels: use "price"'
        raise Fault("bad-price", f'"{key}" does not fit the price of {subject.key}. {hint}', settings.place_of(key))

    def read_level(text: str, what: str) -> Level:
        level = tuple(read_integer(part, what) for part in text.split("/"))
        if len(level) != len(parts):
            raise Fault("bad-price", f"{what} should be typed as {level_text((1,) * len(parts))}")
        return level

    start, each = settings.read("start", read_level), settings.read("each", read_number)
    lowest = start or settings.read("from", read_level) or (1,) * max(1, len(parts))
    first = settings.read("first" if parts else "price", read_number)
    if start:
        first = 0
    elif first is None:
        first = (each or 0) * sum(lowest)
    if each is None and "max" in settings:
        raise Fault("bad-price", f'{subject.key} has a "max", so it needs "each": the price of each level')
    return Price(
        key=subject.key,
        label=subject.label if isinstance(subject, Keyword) else subject.display.label,
        is_keyword=isinstance(subject, Keyword),
        has_levels=bool(parts),
        starts_with_it=start is not None,
        lowest=lowest,
        highest=lowest if each is None else settings.read("max", read_level),
        first=first,
        each=each or 0,
        condition=read_check(settings) if "require" in settings else None,
    )
