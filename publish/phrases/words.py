"""Finished text to sentences of words, without what makes no difference to their meaning."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from publish.language.numbers import COUNTING_WORDS
from publish.markup.spans import Span
from publish.sources.art import Art, Icon
from publish.sources.nodes import Scalar
from publish.sources.problems import Place

_TOKEN = re.compile(r"⟨[^⟨⟩]*⟩|\d+(?:[.,]\d+)+|\d+|['’]s\b|[^\W\d_]+(?:n['’]t|['’](?!s\b)[^\W\d_]+)?|\n|\S")
_STOPS = (".", "!", "?", "\n", "。")
_SAME = {
    **{word: str(number) for word, number in COUNTING_WORDS.items()},
    **{"a": "1", "an": "1", "has": "have", "are": "is", "does": "do", "doesn't": "don't", "aren't": "isn't"},
    **{"dice": "die", "were": "was", "those": "that", "these": "this", "cannot": "can't", "−": "-", "–": "-"},
}
_NO_PLURALS = ("its", "yours", "theirs", "was")
_GROUPED_DIGITS = re.compile(r"\d{1,3}(,\d{3})+")


class Word(NamedTuple):
    stem: str  # what is compared
    typed: str
    source: Scalar | None = None
    glued: bool = False  # no space comes before it


Sentence = tuple[Word, ...]
Stems = tuple[str, ...]


@lru_cache(maxsize=50_000)
def stem(typed: str) -> str:
    """A form that a word shares with its plural, or a verb with its third person. It need not be a word."""
    word = typed.casefold().replace("’", "'")
    word = _SAME.get(word, word)
    if word in _NO_PLURALS:
        return word
    if _GROUPED_DIGITS.fullmatch(word):
        return word.replace(",", "")
    if len(word) > 2 and word.endswith("s") and not word.endswith(("ss", "us", "is")):
        word = word[:-1]
    word = re.sub("(?<=[sxzoi])e$|(?<=[cs]h)e$", "", word)
    return re.sub("men$", "man", re.sub("(fe?|ve)$", "v", re.sub("y$", "i", word)))


def stems(text: str) -> Stems:
    """The words of a name, or of part of a phrase."""
    return tuple(stem(typed) for typed in _TOKEN.findall(text) if typed not in (*_STOPS, "_"))


def typed_out(words: Sequence[Word]) -> str:
    return "".join(word.typed if word.glued or not word.typed else f" {word.typed}" for word in words).strip()


def place_of(sentence: Sentence, index: int, earlier: Sequence[Sentence] = ()) -> Place | None:
    """Where a word was typed. One that an expression gave is placed at the last typed word before it."""
    word = sentence[min(index, len(sentence) - 1)]
    if word.source is None:
        return None
    offset = found = 0
    for each in (*(each for before in earlier for each in before), *sentence[: index + 1]):
        if each.source is word.source and each.typed:
            at = word.source.text.find(each.typed, offset)
            # A number that an expression gave may happen to be typed further on.
            if at >= 0 and not (each.stem.isdigit() and "{{" in word.source.text[offset:at]):
                found, offset = at, at + len(each.typed)
    return word.source.place_at(found)


class Splitter:
    """Splits one game's text. It knows what its icons are called, and which of its names hold a stop."""

    def __init__(self, icons: Mapping[Art, Sequence[str]], names: Collection[str]) -> None:
        self.icons = icons
        self.names_with_stops = [
            [each.casefold() for each in _TOKEN.findall(name)] for name in names if re.search(r"[.!?]", name)
        ]

    def sentences(self, text: Sequence[Span]) -> list[Sentence]:
        words = self._words(_without_asides([span for span in text if not span.struck]))
        in_a_name = self._stops_in_names(words)
        sentences: list[list[Word]] = [[]]
        for index, word in enumerate(words):
            if word.typed not in _STOPS:
                sentences[-1].append(word)
            elif index not in in_a_name:
                sentences.append([])
        return [tuple(sentence) for sentence in sentences if sentence]

    def _stops_in_names(self, words: list[Word]) -> set[int]:
        """The positions of the words that are inside a name such as "Dr. Who", where a stop ends no sentence."""
        typed = [word.typed.casefold() for word in words] if self.names_with_stops else []
        inside: set[int] = set()
        for name in self.names_with_stops:
            for start in (start for start in range(len(typed)) if typed[start : start + len(name)] == name):
                end = start + len(name)
                # A stop that ends the name also ends the sentence, if a capital follows.
                goes_on = end < len(words) and words[end].typed[0].islower()
                inside.update(range(start, end if goes_on else end - 1))
        return inside

    def _words(self, spans: list[Span]) -> list[Word]:
        # Joined first, since a word may be partly bold, or partly a link.
        text = "".join("\ufffc" if span.icon else span.text for span in spans)
        span_at = [span for span in spans for _ in range(1 if span.icon else len(span.text))]
        # A phrase cannot tell a brace that prints from an icon's, so both are passed over.
        found = [(match[0], match.start()) for match in _TOKEN.finditer(text) if match[0] not in "{}"]
        typed_stems = tuple(stem(typed) for typed, _ in found)
        words: list[Word] = []
        for index, (typed, start) in enumerate(found):
            span, glued = span_at[start], start > 0 and not text[start - 1].isspace()
            if span.icon:
                words += self._icon(span.icon, span.source, typed_stems[:index], typed_stems[index + 1 :])
            else:
                words.append(Word(typed_stems[index], typed, span.source, glued and text[start - 1] not in "\ufffc{}"))
        return [word._replace(glued=True) if word.typed in ",;:" else word for word in words]

    def _icon(self, icon: Art, source: Scalar | None, before: Stems, after: Stems) -> Iterator[Word]:
        """The words that an icon is read as: its name, or none if that name is written out beside it."""
        names = self.icons.get(icon) or [icon.name.partition(":")[2] if isinstance(icon, Icon) else icon.path.stem]
        for spelling in map(stems, names):
            if spelling in (after[: len(spelling)], before[-len(spelling) :]):
                return
        name = next((name for name in names if source and f"{{{name}}}" in source.text), names[0])
        for index, each in enumerate(stems(name)):
            yield Word(each, "" if index else f"{{{name}}}", source)


def _without_asides(spans: list[Span]) -> list[Span]:
    """The spans without their reminders, which are brackets whose words are all in italics."""
    if not any(span.italic for span in spans):
        return spans
    letters = [span._replace(text=letter) for span in spans for letter in span.text or [""]]
    kept: list[Span] = []
    opened: list[int] = []
    for letter in letters:
        kept.append(letter)
        if letter.text == "(":
            opened.append(len(kept) - 1)
        elif letter.text == ")" and opened:
            start = opened.pop()
            if all(each.italic for each in kept[start:] if each.text.isalnum()):
                del kept[start:]
    return kept
