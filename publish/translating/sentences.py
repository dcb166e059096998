"""Phrases: sentences that several cards share, which are translated once."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from publish.language.numbers import read_in_words
from publish.markup.constructs import CONSTRUCT, masked

CONTEXT = "phrase"
SLOT = re.compile(r"<([\w-]+)(?::([^<>]*))?>")
_GAP = re.compile(r"(?<=[.!?])(?<!\.\.\.)[ ]+(?=\S)|\n")
_NUMBER = re.compile(r"(?<![\w.,:-])[0-9]{1,9}(?![\w]|[.,:][0-9])")
_TAKES = {"": r"[0-9]{1,9}|[A-Za-z-]+", "number": r"[0-9]{1,9}|[A-Za-z-]+", "signed": r"[+−-][0-9]{1,9}"}


def split(text: str) -> list[str]:
    """The sentences, with the gap after each as the next item. Nothing is split inside brackets or emphasis."""
    hidden = masked(masked(text, CONSTRUCT), re.compile(r"\([^()\n]*\)|(\*\*?)[^*\n]+[^*\n.!?:]\1"))
    parts, start = [], 0
    for gap in _GAP.finditer(hidden):
        parts += [text[start : gap.start()], gap[0]]
        start = gap.end()
    return [*parts, text[start:]]


def generalised(sentence: str) -> tuple[str, int | None]:
    """The sentence with a slot for each number, and the first of those numbers."""
    numbers = list(_NUMBER.finditer(masked(sentence)))
    pattern = sentence
    for index, number in reversed(list(enumerate(numbers))):
        pattern = f"{pattern[: number.start()]}<n{index + 1 if index else ''}>{pattern[number.end() :]}"
    return pattern, int(numbers[0][0]) if numbers else None


def family(pattern: str) -> str:
    """A key that is the same for "Draw <n> card." as for "Draw <n> cards"."""
    return re.sub(r"(?<=[a-z])s\b", "", pattern.casefold().rstrip(".")) if SLOT.search(pattern) else pattern


class Filled(NamedTuple):
    slots: dict[str, str]
    numbers: dict[str, int]
    stop: str  # the full stop, if the sentence has one and the pattern has not


class Pattern:
    """A phrase as it is typed under `phrases`: with slots, `[optional]` words and a `(choice|of words)`."""

    def __init__(self, typed: str) -> None:
        self.typed = typed
        self.kinds = {name: (kind or "").strip() for name, kind in SLOT.findall(typed)}

    @property
    def count(self) -> str | None:
        """The slot that decides between singular and plural."""
        return next((name for name, kind in self.kinds.items() if kind in _TAKES), None)

    @property
    def size(self) -> int:
        return len(SLOT.sub("", self.typed))

    @cached_property
    def _regex(self) -> re.Pattern[str]:
        token = r"<[\w-]+(?::[^<>]*)?>|\[[\w ']+\](?![({\]])(?<!\[\[) ?|\([\w ']+(?:\|[\w ']+)+\)|[^\W\d]+|\s+|."
        parts = re.findall(rf"\[\[.*?\]\]|{token}", self.typed.removesuffix("."), re.DOTALL)
        return re.compile("".join(map(self._part, parts)) + r"(\.?)", re.IGNORECASE)

    def _part(self, part: str) -> str:
        if slot := SLOT.fullmatch(part):
            return f"({_TAKES.get(self.kinds[slot[1]], '[^,;:.]+?')})"
        if re.fullmatch(r"\[[\w ']+\] ?", part):
            return f"(?:{re.escape(part.strip(' []'))} ?)?"
        if re.fullmatch(r"\(.+\|.+\)", part):
            return f"(?:{'|'.join(map(re.escape, part[1:-1].split('|')))})"
        if part.isalpha() and self.kinds:
            return _either_number(part)
        return r"\s*" if part.isspace() else re.escape(part)

    def filled_by(self, sentence: str) -> Filled | None:
        if not (match := self._regex.fullmatch(sentence)):
            return None
        *values, stop = match.groups()
        slots = dict(zip((name for name, _ in SLOT.findall(self.typed)), values, strict=True))
        numbers = {name: _number(words) for name, words in slots.items() if self.kinds[name] in _TAKES}
        if any(number is None for number in numbers.values()):
            return None
        whole = {name: number for name, number in numbers.items() if number is not None}
        return Filled(slots, whole, "" if self.typed.endswith(".") else stop)


def _either_number(word: str) -> str:
    """A regular expression for a word in the singular or the plural."""
    if len(word) > 3 and word.endswith(("y", "ies")):
        stem = re.sub(r"(?:ies|y)$", "", word)
        return f"{re.escape(stem)}(?:y|ies)"
    return f"{re.escape(word.removesuffix('s') or word)}s?"


def _number(words: str) -> int | None:
    if re.fullmatch(r"[+−-]?[0-9]+", words):
        return abs(int(words.replace("−", "-")))
    if words.lower() in ("no", "none", "nothing", "both", "twice", "double"):  # a digit cannot stand for these
        return None
    number = read_in_words(words.lower())
    return number if isinstance(number, int) else None


def best_first(patterns: Iterable[str]) -> list[Pattern]:
    return sorted(map(Pattern, patterns), key=lambda pattern: -pattern.size)
