"""Grouping a game's sentences into patterns, and finding those that nearly match."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations

from publish.model.cards import CardEntry
from publish.model.design import Design
from publish.phrases.card_readings import printed_rules
from publish.phrases.vocabulary import Vocabulary
from publish.phrases.words import Sentence, Stems, Word, stems, typed_out

_NUMBER, _KIND = "<number>", "<kind>"
_LONGEST_NAME = 8
_TIMES_AS_COMMON = 2
_MOST_ALIKE = 50  # patterns that differ in one place. More are a family, and not slips


@dataclass
class Pattern:
    shape: Stems  # with a mark for each number, and for each name, type or choice
    uses: list[list[Sentence]] = field(default_factory=list)  # for each sentence, its words at each place of the shape
    cards: dict[CardEntry, None] = field(default_factory=dict)

    @property
    def example(self) -> str:
        return typed_out([word for part in self.uses[0] for word in part])

    @property
    def phrase(self) -> str:
        """The pattern as a phrase, with a slot for each number in figures and whatever else differs between cards."""
        words, counts = [], {_NUMBER: 0, _KIND: 0}
        longest = max(self.uses, key=lambda parts: sum(len(word.typed) for part in parts for word in part))
        # A stop within brackets leaves half a pair in each sentence.
        is_paired = re.fullmatch(r"(\(\))*", "".join(mark for mark in self.shape if mark in ("(", ")")))
        set_aside = _SET_ASIDE if is_paired else _SET_ASIDE | {"(": "\\(", ")": "\\)"}
        for index, mark in enumerate(self.shape):
            differs = len({tuple(word.stem for word in parts[index]) for parts in self.uses}) > 1
            if mark in counts and (differs or any(parts[index][0].typed.isdigit() for parts in self.uses)):
                counts[mark] += 1
                number = counts[mark] if counts[mark] > 1 else ""
                slot = f"<n{number}>" if mark == _NUMBER else f"<which{number}: kind>"
                words.append(longest[index][0]._replace(typed=slot))
            else:
                words += [word._replace(typed=set_aside.get(word.typed, word.typed)) for word in longest[index]]
        return typed_out(words)


# These would be taken for a phrase's own notation.
_SET_ASIDE = {"[": "\\[", "]": "\\]", "<": "\\<", ">": "\\>", "|": "\\|", "\\": "\\\\"}


def patterns_of(design: Design) -> list[Pattern]:
    """The patterns that the game's sentences follow, with the commonest first."""
    game = Vocabulary(design, is_played=False)
    names = {*game.names, *(stems(spelling) for spelling, _ in game.qualities())} - {("card",)}
    splitter = game.splitter()
    found: dict[Stems, Pattern] = {}
    for entry in design.entries:
        for text in printed_rules(entry, design):
            for sentence in splitter.sentences(text.words):
                marked = list(_marked(sentence, names))
                shape = tuple(mark for mark, _ in marked)
                pattern = found.setdefault(shape, Pattern(shape))
                pattern.uses.append([words for _, words in marked])
                pattern.cards[entry] = None
    return sorted(found.values(), key=lambda pattern: -len(pattern.cards))


def _marked(sentence: Sentence, names: set[Stems]) -> Iterator[tuple[str, tuple[Word, ...]]]:
    """Each part of a sentence: its mark in a pattern's shape, and its words."""
    at = 0
    while at < len(sentence):
        ahead = tuple(word.stem for word in sentence[at : at + _LONGEST_NAME])
        # A name has a capital, and a sentence seldom starts with one: "Guard a card" is not about the card Guard.
        could_be_a_name = at > 0 and sentence[at].typed[:1].isupper()
        length = next((n for n in range(len(ahead), 0, -1) if could_be_a_name and ahead[:n] in names), 0)
        is_a_slot = ahead[0].isdigit() and len(sentence) > 1  # a phrase cannot be a slot alone
        if length:
            yield _KIND, sentence[at : at + length]
        else:
            yield _NUMBER if is_a_slot else ahead[0], sentence[at : at + 1]
        at += length or 1


def near_twins(patterns: list[Pattern]) -> list[tuple[Pattern, Pattern]]:
    """Each rare pattern with a much commoner one that differs by a word, or only in the order of its words."""
    alike: dict[Stems, list[int]] = {}
    for number, pattern in enumerate(patterns):
        shape = pattern.shape
        shortened = {shape[:at] + shape[at + 1 :] for at, word in enumerate(shape) if word.isalpha()}
        shortened = {rest for rest in shortened if len(rest) > 1 and any(word.isalpha() for word in rest)}
        for key in {shape, tuple(sorted(shape)), *shortened}:
            alike.setdefault(key, []).append(number)
    commoner: dict[int, int] = {}
    for numbers in alike.values():
        for first, second in combinations(numbers[:_MOST_ALIKE], 2):
            if len(patterns[first].cards) >= _TIMES_AS_COMMON * len(patterns[second].cards):
                commoner[second] = min(first, commoner.get(second, first))
    return [(patterns[common], patterns[rare]) for rare, common in sorted(commoner.items(), reverse=True)]
