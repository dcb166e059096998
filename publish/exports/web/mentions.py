"""Finding the names of terms, keywords and cards in words that do not link to them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from publish.markup.names import fold
from publish.markup.spans import Span
from publish.model.design import Design

# A script without spaces has no edges to its words, so each of its letters counts as one.
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+|[^\s-]")
_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e"))
_SHORTEST_STEM = 3


class Mention(NamedTuple):
    start: int
    end: int
    anchor: str
    is_sure: bool  # not if a keyword has lost its capital, and so may be an everyday word


class _Name(NamedTuple):
    anchor: str
    kind: str
    has_capital: bool


def _words(text: str) -> tuple[str, ...]:
    return tuple(map(_folded, _WORD.findall(text)))


def _folded(word: str) -> str:
    return word.lower() if word.isascii() else fold(unicodedata.normalize("NFC", word))


def _stems(word: str) -> Iterator[str]:
    yield word
    for ending, before in _ENDINGS:
        if word.endswith(ending) and len(stem := word.removesuffix(ending) + before) >= _SHORTEST_STEM:
            yield stem
            if ending in ("ed", "ing") and stem[-1] == stem[-2]:  # tapped
                yield stem[:-1]


class Mentions:
    def __init__(self, design: Design) -> None:
        self._names: dict[tuple[str, ...], list[_Name]] = {}
        self._lengths: dict[str, set[int]] = {}  # of the names that start with this word
        self._as_typed: dict[tuple[str, ...], str] = {}  # the model knows a term by its name before translation
        for term in design.glossary:
            for name in (term.name, *term.aliases):
                if (said := design.writer.say(name.text)) != name.text:
                    self._as_typed.setdefault(_words(name.text), term.target().anchor)
                self._add(said, term.target().anchor, "keyword" if term.keyword else "term")
        for entry in design.own_entries:
            if entry.has_name:
                self._add(design.name_of(entry.card), entry.target.anchor, "card")

    def _add(self, name: str, anchor: str, kind: str) -> None:
        # A card called "7" or "A" would be found everywhere.
        if any(map(str.isalpha, name)) and (len(name) > 1 or not name.isascii()):
            words = _words(name)
            self._names.setdefault(words, []).append(_Name(anchor, kind, name[0].isupper()))
            self._lengths.setdefault(words[0], set()).add(len(words))

    def term_called(self, *names: str) -> str:
        """The anchor of the first of these that is in the glossary, or nothing."""
        found = (each for name in names for each in self._names.get(_words(name), ()) if each.kind != "card")
        typed = (self._as_typed.get(_words(name)) for name in names)
        return next((each.anchor for each in found), "") or next(filter(None, typed), "")

    def in_text(self, text: str) -> Iterator[Mention]:
        """Each mention in the text. The longest name wins, so "Base points" is no mention of "Base"."""
        places = list(_WORD.finditer(text))
        words, at = [_folded(each[0]) for each in places], 0
        while at < len(words):
            length, names = self._longest(words, at, is_small=places[at][0][0].islower())
            for name in names:
                is_sure = name.kind == "term" or not (name.has_capital and places[at][0][0].islower())
                yield Mention(places[at].start(), places[at + length - 1].end(), name.anchor, is_sure)
            at += length

    def _longest(self, words: list[str], at: int, *, is_small: bool) -> tuple[int, list[_Name]]:
        for length in sorted({1, *self._lengths.get(words[at], ())}, reverse=True):
            *first, last = words[at : at + length]
            for stem in _stems(last) if len(first) + 1 == length else ():
                known = self._names.get((*first, stem), ())
                if names := [each for each in known if not (each.kind == "card" and each.has_capital and is_small)]:
                    return length, names
        return 1, []

    def linked(self, spans: Iterable[Span], done: set[str]) -> Iterator[Span]:
        """The spans, with a link at the first mention of each thing that is not yet in `done`."""
        for span in spans:
            done.add(span.link)
            if span.link or span.icon or span.role == "code":
                yield span
                continue
            start = 0
            firsts = {each.start: each for each in reversed([*self.in_text(span.text)])}
            for each in sorted(firsts.values()):
                if each.is_sure and each.anchor not in done:
                    done.add(each.anchor)
                    if each.start > start:
                        yield span._replace(text=span.text[start : each.start])
                    yield span._replace(text=span.text[each.start : each.end], link=each.anchor)
                    start = each.end
            if start < len(span.text):
                yield span._replace(text=span.text[start:])
