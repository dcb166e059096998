"""A phrase, and the notation of its pattern: words, <slots>, [optional words] and (this|that)."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from publish.expressions.values import Fixed
from publish.phrases.words import stems
from publish.sources.problems import Fault, Place

_PART = re.compile(r"\\.|<[^<>]*>|[\[\]()|<>]|[^\[\]()|<>\s\\]+")
_CLOSER = {"[": "]", "(": ")"}
_PAUSE = re.compile(r"([,;:])(?![^<]*>)(?!\d)")
_MOST_WORDINGS = 5_000
# How the kinds that only built-in phrases use are shown.
_IN_PLAIN_WORDS = {
    **dict.fromkeys(("digits", "any number", "price"), "<number>"),
    **dict.fromkeys(("changed cards", "group"), "<cards>"),
    **dict.fromkeys(("one kind", "kinds"), "<kind>"),
    **{"simple effect": "<effect>", "so much": "<number> <counter>", "destination": "into <zone>", "pronoun": "it"},
    **{"bound": "<number> or more", "level": "<number> or less", "having": "<number> or more <counter or cards>"},
    **{"options": "<effect>; or <effect>", "per": "for each <card>", "event": "<player> <verb> <card>"},
    **{"lasts": "this turn", "edge": "start", "whose turn": "your", "past": "played", "signed": "+<number>"},
    **{"listed effects": "<effect>", "amounts": "<number> <counter>", "faces": "<number> or <number>"},
    **{"money": "<counter>", "bonus": "+<number> <counter>", "bonuses": "+<number> <counter>", "piles": "piles"},
}


class Slot(NamedTuple):
    name: str
    kind: str  # for a choice of words, the words with | between them

    @property
    def words(self) -> list[str]:
        return list(filter(None, self.kind.split("|"))) if "|" in self.kind else []


class Literal(NamedTuple):
    stem: str
    typed: str


Wording = tuple[Slot | Literal, ...]


@dataclass(frozen=True, eq=False)
class Phrase(Fixed):
    """One way to say something of a kind. `build` is given its slots, and gives its meaning, or None to refuse them."""

    kind: str
    pattern: str
    build: Callable[..., Any] = field(repr=False)
    place: Place | None = None  # of one that is the game's own
    method: str = ""  # of the engine, if that carries it out

    @cached_property
    def wordings(self) -> tuple[Wording, ...]:
        """Every run of words and slots that the pattern allows."""
        # In a game's own phrase, a card may leave out a pause.
        return _wordings_of(_PAUSE.sub(r" [\1] ", self.pattern) if self.place else self.pattern)

    @cached_property
    def slots(self) -> dict[str, Slot]:
        return {part.name: part for wording in self.wordings for part in wording if isinstance(part, Slot)}

    @cached_property
    def shown(self) -> str:
        """The phrase as it is listed and suggested: a game's own as typed, and a built-in one at its plainest."""
        if self.place:
            return self.pattern
        text = self.pattern.replace(" [,]", ",")
        while "[" in text:
            text = re.sub(r" ?\[[^\[\]]*\]", "", text)
        text = re.sub(r"<\w+>", "<number>", re.sub(r"\(([^()|]*)\|[^()]*\)", r"\1", text).strip())
        text = re.sub(r"<\w+: ([^<>]*)>", lambda slot: _IN_PLAIN_WORDS.get(slot[1], f"<{slot[1]}>"), text)
        text = text.replace("+ <", "+<").replace("- <", "−<").replace(" d <", " d<").replace(" - ", "-")
        return text[:1].upper() + text[1:]

    @cached_property
    def shown_words(self) -> str:
        """The words of `shown`, without its slots and punctuation."""
        return " ".join(re.sub(r"<[^<>]*>|\W", " ", self.shown).split())


@lru_cache(maxsize=1000)  # an audit reads a game again for each constant
def _wordings_of(pattern: str) -> tuple[Wording, ...]:
    found = [wording for option in _options(iter(_PART.findall(pattern)), "") for wording in option]
    return tuple(dict.fromkeys(wording for wording in found if wording))


def _options(parts: Iterator[str], closer: str) -> list[list[Wording]]:
    """The wordings of each alternative, up to the closing bracket."""
    options: list[list[Wording]] = [[()]]
    for part in parts:
        if part == closer:
            return options
        if part == "|" and closer:
            options.append([()])
            continue
        options[-1] = [(*start, *more) for more in _wordings(part, parts) for start in options[-1]]
        if len(options[-1]) > _MOST_WORDINGS:
            raise Fault("limit", f"a phrase has at most {_MOST_WORDINGS:,} wordings. Split this one in two")
    if closer:
        raise Fault("bad-phrase", f'this phrase needs a closing "{closer}"')
    return options


def _wordings(part: str, parts: Iterator[str]) -> list[Wording]:
    if part in _CLOSER:
        options = _options(parts, _CLOSER[part])
        inside = [wording for option in options for wording in option]
        if part == "[":
            return [(), *inside]
        return inside if len(options) > 1 else [(Literal("(", "("), *each, Literal(")", ")")) for each in inside]
    if part in ("<", ">", "]", ")", "|"):
        raise Fault("bad-phrase", f'this phrase has a stray "{part}". A slot looks like <n> or <who: players>')
    if part.startswith("<"):
        return [(_slot(part[1:-1]),)]
    return [tuple(Literal(each, part.rstrip(".")) for each in stems(part.removeprefix("\\")) if each not in "{}")]


def _slot(text: str) -> Slot:
    name, _, kind = (each.strip() for each in text.partition(":"))
    if not name.isidentifier():
        raise Fault("bad-phrase", f"<{text}> should start with a name of one word, as in <n> or <who: players>")
    return Slot(name, "|".join(" ".join(each.split()) for each in kind.split("|")) or "number")
