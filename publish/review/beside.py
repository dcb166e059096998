"""What a change is to be read against: for words, what carries them out, and for code, the words."""

import re
from collections.abc import Iterator
from functools import cached_property

from publish.engine.loader import Engine
from publish.review.changes import Review
from publish.review.items import Item, as_name

WORDS = ("rule", "term", "keyword", "card")


class Ties:
    def __init__(self, review: Review, engine: Engine | None) -> None:
        self.items = list(review.items.values())
        self.logic = [item for item in self.items if item.kind not in WORDS]
        # The phrases that each keyword and card is read by, as methods' names and as ids.
        self.phrases: dict[str, set[str]] = {}
        for card, readings in engine.script.readings.items() if engine and engine.script else ():
            for reading in readings:
                owner = f"keyword:{reading.ability.key}" if reading.ability else f"card:{card.id}"
                used = (phrase.method or f"phrase:{as_name(phrase.pattern)}" for phrase in reading.phrases)
                self.phrases.setdefault(owner, set()).update(used)

    def other_side(self, item: Item) -> list[Item]:
        """The items to read this one against: the logic for some words, or the words for some logic."""
        if item.kind in WORDS:
            return self._logic_of[item]
        found = [words for words, logic in self._logic_of.items() if item in logic and words.kind != "term"]
        # A keyword that uses a phrase says more of it than the rule that asks for all such phrases.
        return sorted(found, key=lambda words: item.is_helper and words.kind == "rule")

    @cached_property
    def _logic_of(self) -> dict[Item, list[Item]]:
        return {item: list(dict.fromkeys(self._carrying_out(item))) for item in self.items if item.kind in WORDS}

    def _carrying_out(self, words: Item) -> Iterator[Item]:
        rules = self.rules_of(words)
        phrases = self.phrases.get(words.id, set())
        found = [
            each
            for each in self.logic
            if rules.intersection(each.rules)
            or {each.id, each.name.rpartition(".")[2]} & phrases
            or (words.kind == "keyword" and not phrases and words.name.replace("-", "_") in each.mentions)
        ]
        yield from sorted(found, key=lambda each: each.is_helper)
        mentioned = words.mentions.union(*(each.mentions for each in found))
        values = (each for each in self.logic if each.kind in ("formula", "derived"))
        yield from (each for each in values if each.name.rpartition(".")[2] in mentioned)

    def rules_of(self, item: Item) -> set[str]:
        """The ids of the rules that it is, that it carries out or, for a glossary entry, that it leads to."""
        if item.kind == "term":
            return {item.name, *re.findall(r"\]\(#([^()]+)\)", " ".join(line.text for line in item.lines))}
        if item.kind in WORDS:
            return {item.name} if item.kind == "rule" else set()
        return {*item.rules, *(words.name for words in self.other_side(item) if words.kind == "rule")}
