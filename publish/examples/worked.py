"""An example after its run: what prints, and the line that says what it was checked against."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from string import digits

from publish.engine.chance import Roll
from publish.examples.positions import Position
from publish.examples.reading import Example
from publish.markup.spans import Span, Wording, joined, plain
from publish.markup.tree import Heading
from publish.model.cards import Card


@dataclass
class WorkedExample:
    """An example after its run, ready to print."""

    title: Wording
    by_engine: bool
    example: Example | None = None
    passed: bool = False
    has_strangers: bool = False  # it names a player or a card that took no part
    cards: list[Card] = field(default_factory=list)
    steps: list[Wording] = field(default_factory=list)
    rules: list[Heading] = field(default_factory=list)
    positions: list[Position] = field(default_factory=list)
    dice: dict[int, list[Roll]] = field(default_factory=dict)  # by the number of the sentence that they go under

    @property
    def is_printed(self) -> bool:
        return self.example is None or self.example.is_printed

    @property
    def checked(self) -> bool:
        return self.passed and not self.has_strangers

    def verdict(self, words: Mapping[str, str]) -> Wording:
        """What it was checked against, and the rules that it shows, in the theme's words."""
        said = "not_checked"
        if self.checked:
            said = "checked_by_engine" if self.by_engine else "checked_by_model"
        numbers = joined(_rule_ranges(self.rules), ", ")
        rules = joined([plain(words["rules" if len(self.rules) > 1 else "rule"]), numbers], " ") if numbers else ()
        return joined([plain(words[said]), rules], " ")


def _rule_ranges(rules: list[Heading]) -> Iterator[list[Span]]:
    """Links to the rules. Three or more in a row are given as 4.1.1–3."""

    def run_of(pair: tuple[int, Heading]) -> tuple[str, int]:
        """What rules in a row have in common: their section, and how far their numbers run ahead of their places."""
        index, rule = pair
        return rule.number.rstrip(digits), _last_number(rule) - index

    def number(rule: Heading) -> str:
        """The rule's number, with a base game's name only before the first of its rules."""
        return rule.number if rule is next(each for each in rules if each.game == rule.game) else rule.own_number

    for _, pairs in groupby(enumerate(rules), key=run_of):
        run = [rule for _, rule in pairs]
        if len(run) > 2:
            yield [Span(f"{number(run[0])}–{_last_number(run[-1])}", link=run[0].anchor)]
        else:
            yield from ([Span(number(rule), link=rule.anchor)] for rule in run)


def book_order(rule: Heading) -> tuple[str, list[int]]:
    """The key that sorts rules by number, with an expansion's own before its base's."""
    return rule.game, [int(part) for part in re.findall("[0-9]+", rule.own_number)]


def _last_number(rule: Heading) -> int:
    _, numbers = book_order(rule)
    return numbers[-1]
