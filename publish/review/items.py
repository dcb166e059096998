"""The things that are reviewed, and the part of their words that counts."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from publish.markup.constructs import CLAIM
from publish.sources.problems import Place

# What an item's id starts with, and what a message calls it.
KINDS = {
    "rule": "rule",
    "term": "the glossary entry",
    "keyword": "the keyword",
    "card": "the card",
    "phrase": "the phrase",
    "formula": "the formula",
    "derived": "the derived value",
    "check": "the check",
    "table": "the table's",
    "code": "the engine's",
}
# A change to these alone cannot change how a game plays.
ONLY_PRINTED = ("rule", "term")

# Chinese, Japanese and Korean may be wrapped between any two letters.
_TOKEN = re.compile(r"[^\W\u2e80-\ud7ff]+|[<>=!]=|//|\*\*|\S")
_QUOTES = str.maketrans('‘’“”"', "'''''")


class Line(NamedTuple):
    """A paragraph, a row or a setting, or a line of code."""

    text: str
    place: Place


class Token(NamedTuple):
    word: str  # as it is compared
    start: int
    end: int


@dataclass(eq=False)
class Item:
    kind: str
    name: str  # two may share one, such as rules with the same title and no id
    title: str
    place: Place
    lines: list[Line]
    digest: str = ""
    rules: list[str] = field(default_factory=list)  # the ids of the rules that it carries out
    is_helper: bool = False  # it names no rule, and `rules` are those whose code reaches it
    mentions: set[str] = field(default_factory=set)  # the names in its code or its expressions

    def __post_init__(self) -> None:
        self.digest = self.digest or digest_of(word for line in self.lines for word in _words(line.text))

    @property
    def id(self) -> str:
        return f"{self.kind}:{self.name}"

    @property
    def called(self) -> str:
        return f"{KINDS[self.kind]} {self.title}"


def digest_of(words: Iterable[str]) -> str:
    return hashlib.sha256("\n".join(words).encode("utf-8", "backslashreplace")).hexdigest()[:16]


def tokens(text: str) -> list[Token]:
    """The words and signs of a text, without what a claim says: its expression proves that, and --fix rewrites it."""
    claims = [claim.span(1) for claim in CLAIM.finditer(text) if claim[2].strip()] if "]{" in text else []
    found = (Token(match[0], *match.span()) for match in _TOKEN.finditer(text.translate(_QUOTES)))
    return [token for token in found if not any(start <= token.start < end for start, end in claims)]


def _words(text: str) -> list[str]:
    return [token.word for token in tokens(text)] if "]{" in text else _TOKEN.findall(text.translate(_QUOTES))


def as_name(words: str) -> str:
    """The words as an id that is easy to type."""
    return "-".join(re.findall(r"\w+", words.casefold())) or "untitled"
