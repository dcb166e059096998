"""The card pool's cost curves and stat spread."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from statistics import median
from typing import Any

from publish.expressions.values import Shown, Symbol, printed
from publish.model.card_text import shown
from publish.model.cards import CardEntry
from publish.model.design import Design
from publish.model.rules import CardType
from publish.simulation.lineups import deck_names
from publish.sources.typed import number_in

# Text for what has no place on a scale: an X, or a cost in words.
Value = int | Fraction | str


@dataclass
class Spread:
    key: str
    label: str
    values: list[tuple[CardType, Value]] = field(default_factory=list)
    split: bool = False  # some are the sum of a cost such as 2+2
    is_deck: bool = False

    @property
    def numbers(self) -> list[int | Fraction]:
        return sorted(value for _, value in self.values if not isinstance(value, str))

    @property
    def median(self) -> Fraction:
        return median(map(Fraction, self.numbers))

    def __str__(self) -> str:
        if not (numbers := self.numbers):
            return "no numbers"
        if numbers[0] == numbers[-1]:
            return f"always {printed(numbers[0])}"
        return f"{printed(numbers[0])} to {printed(numbers[-1])}, median {printed(self.median)}"


@dataclass(frozen=True)
class Pool:
    cards: list[CardEntry]
    costs: list[Spread]  # each card once
    deck_costs: list[Spread]  # every copy
    stats: list[Spread]


def _is_a_number(part: Any) -> bool:
    if isinstance(part, Symbol):
        return number_in(part.typed) is not None
    return type(part) in (int, Fraction) or isinstance(part, Shown)


def _value(raw: Any) -> Value:
    parts = raw if isinstance(raw, list) else [raw]
    return sum(parts) if all(map(_is_a_number, parts)) else printed(raw)


def _spreads(entries: Iterable[CardEntry], show: str) -> list[Spread]:
    spreads: dict[tuple[str, str], Spread] = {}
    for entry in entries:
        for key, display, raw in shown(entry, show):
            spread = spreads.setdefault((key, display.label), Spread(key, display.label))
            spread.values.append((entry.type, _value(raw)))
            spread.split |= isinstance(raw, list) and len(raw) > 1
    return list(spreads.values())


def _whole_cost(key: str, label: str, entries: Iterable[CardEntry]) -> Spread:
    spread = Spread(key, label)
    for entry in entries:
        if costs := [_value(raw) for _, _, raw in shown(entry, "cost")]:
            numbers = [cost for cost in costs if not isinstance(cost, str)]
            whole = sum(numbers) if numbers == costs else "+".join(cost for cost in costs if isinstance(cost, str))
            spread.values.append((entry.type, whole))
    return spread


def survey_pool(design: Design, decks: Iterable[str]) -> Pool:
    cards = [entry for entry in design.entries if not entry.is_a_back]
    costs, names = _spreads(cards, "cost"), deck_names(design)
    if any(len(shown(entry, "cost")) > 1 for entry in cards):
        costs.insert(0, _whole_cost("all costs", "All costs together", cards))
    curves = [
        _whole_cost(deck, names[deck], map(design.entry_of.__getitem__, design.playable_decks[deck])) for deck in decks
    ]
    if not (design.decks or design.inherited_decks) and all(entry.count == 1 for entry in cards):
        curves = []  # it would be the pool's again
    return Pool(
        cards, costs, [replace(curve, is_deck=True) for curve in curves if curve.values], _spreads(cards, "stat")
    )
