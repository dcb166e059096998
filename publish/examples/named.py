"""Finding the players and cards that an example's sentences name."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from publish.markup.fragments import Fragment, Inline
from publish.markup.names import fold
from publish.model.design import Design
from publish.sources.problems import Fault, Place

_WORD = re.compile(r"\w+")
_SENTENCE_START = re.compile(r"(?:^|[.!?:])[\s\"'“”‘’()]*\Z")


class Named(NamedTuple):
    name: str
    place: Place
    is_player: bool


class NameFinder:
    def __init__(self, design: Design, players: Sequence[str]) -> None:
        self.design = design
        self.players = players
        types = design.model.types.values()
        fields = [field for each in types for field in each.fields.values()]
        labels = [
            *(name.text for term in design.glossary for name in (term.name, *term.aliases)),
            *(each.name.label for each in types),
            *(field.display.label for field in fields),
            *(choice.label for field in fields for choice in field.choices),
        ]
        # In plain text, only a capital marks a name, and a name that is also one of the game's words may mean that.
        other_words = set(map(fold, labels))
        cards = {entry.name for entry in design.entries if fold(entry.name) not in other_words}
        self.by_first_word: dict[str, list[str]] = {}
        for name in sorted({*cards, *players}, key=len, reverse=True):
            if len(name) > 1 and name != name.lower() and (first := _WORD.match(name)):
                self.by_first_word.setdefault(first[0], []).append(name)

    def find(self, say: Inline) -> Iterator[Named]:
        """The players and cards that a sentence names, outside its claims."""
        position, before = 0, ""
        for piece in say:
            if piece.kind == "text":
                position = max(position, piece.source.text.find(piece.text, position))
                for name, index in self._in_text(piece.text, before):
                    yield Named(name, piece.source.place_at(position + index), name in self.players)
            else:
                position = piece.offset
                yield from self._linked(piece)
            before += piece.text or piece.argument

    def _linked(self, piece: Fragment) -> Iterator[Named]:
        with suppress(Fault):  # which is reported when the sentence is written
            if piece.kind == "name" and (target := self.design.writer.names.find(piece.argument)[0]).kind == "card":
                yield Named(target.label, piece.place, is_player=False)

    def _in_text(self, text: str, before: str) -> Iterator[tuple[str, int]]:
        end = 0
        for word in _WORD.finditer(text):
            stems = dict.fromkeys((word[0], word[0].removesuffix("s"), word[0].removesuffix("es")))
            for name in (name for stem in stems for name in self.by_first_word.get(stem, ())):
                plural = "" if name in self.players else "(?:e?s)?"
                pattern = re.compile(r"\s+".join(map(re.escape, name.split())) + plural + r"(?![\w-])")
                if word.start() >= end and (found := pattern.match(text, word.start())):
                    end = found.end()
                    # "Draw a card" does not name the card Draw.
                    starts = " " not in name and _SENTENCE_START.search(before + text[: word.start()])
                    if name in self.players or not starts:
                        yield name, word.start()
