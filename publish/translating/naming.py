"""Whether a translation names the same cards, terms and players as its original."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property

from publish.language.claims import FOR_NOTHING
from publish.markup.constructs import CLAIM
from publish.markup.fragments import Fragment
from publish.markup.names import fold, split_kind
from publish.translating.catalogue import Key, Message

_LONGEST_NAME = 40
_MOST_WORDS_IN_A_NAME = 6


class Naming:
    def __init__(self, messages: Mapping[Key, Message]) -> None:
        self.messages = messages
        self._names: dict[str, set[str]] = {}  # the cards and terms that a name stands for, in either language
        self._cards: dict[tuple[str, ...], set[str]] = {}  # the same for cards alone, by the words of the name

    def add(self, name: str, translated: str, *, is_a_card: bool) -> None:
        for each in (name, translated):
            self._names.setdefault(fold(each), set()).add(fold(name))
            if is_a_card:
                self._cards.setdefault(_words(each), set()).add(name)

    @cached_property
    def _short_texts(self) -> dict[str, set[str]]:
        """What each short text, such as a player's name, is the translation of."""
        texts: dict[str, set[str]] = {}
        for (_, text), message in self.messages.items():
            for claimed in (words for words, expression in CLAIM.findall(text) if expression and words[:1].isupper()):
                texts.setdefault(fold(claimed), set()).add(fold(claimed))
            if len(text) <= _LONGEST_NAME and text[:1].isupper() and not message.is_doubtful:
                texts.setdefault(fold(message.forms[0].text), set()).add(fold(text))
        return texts

    def is_another(self, claimed: str, words: str) -> bool:
        """Whether a claim's words are known to stand for some other name."""
        before, after = self._cards_in(claimed), self._cards_in(words)
        if len(before) > 1 and any(_times(names, after) > _times(names, before) > 0 for names in after):
            return True  # a list has one of its cards in the place of another
        is_a_name = claimed[:1].isupper() or (claimed in FOR_NOTHING and words[:1].isupper())
        meanings = self._short_texts.get(fold(words), set()) | self._names.get(fold(words), set())
        return is_a_name and bool(meanings) and fold(claimed) not in {fold(words), *meanings}

    def _meanings(self, typed: str) -> set[str]:
        name = fold(split_kind(typed)[1])
        return self._names.get(name, {name})

    def link_difference(self, original: list[Fragment], translated: list[Fragment], words: str) -> str:
        """What is wrong with a translation's [[names]]. It may link a name that the original's `words` leave plain."""

        def meanings(links: Iterable[Fragment]) -> set[str]:
            return {name for link in links for name in self._meanings(link.argument)}

        before, after = meanings(original), meanings(translated)
        lost = [link.argument for link in original if not meanings([link]) & after]
        for link in translated:
            own = meanings([link])
            if not own & before and not any(name in fold(words) for name in own):
                if not lost:
                    return f"has [[{link.argument}]], which the original does not"
                wrong = f"has [[{link.argument}]], where the original has [[{lost[0]}]]"
                is_known = own <= self._names.keys()
                return wrong if is_known else f"{wrong}. For your own words, write [[{lost[0]}|{link.argument}]]"
            shown = self._names.get(fold(link.text), set())
            if shown and not shown & {*own, *(fold(each.text) for each in original)}:
                return f'calls [[{link.argument}]] "{link.text}", which is the name of something else'
        return f"leaves out the reference [[{lost[0]}]]" if lost else ""

    def mention_difference(self, original: str, translated: str) -> str:
        """What is wrong if one card is named in place of another. A name that is only gone may now be a pronoun."""
        before = self._cards_in(original)
        after = self._cards_in(translated) if before else []
        lost = [names for names in before if _times(names, after) < _times(names, before)]
        added = [names for names in after if not any(fold(name) in fold(original) for name in names)]
        return f'names "{min(added[0])}" where the original names "{min(lost[0])}"' if lost and added else ""

    def _cards_in(self, text: str) -> list[set[str]]:
        """The cards that each name in a text may mean. The longest name wins, so Royal Guard is not also Guard."""
        words, found = _words(text), []
        while words:
            size = next((n for n in range(_MOST_WORDS_IN_A_NAME, 0, -1) if words[:n] in self._cards), 0)
            if size:
                found.append(self._cards[words[:size]])
            words = words[size or 1 :]
        return found


def _times(names: set[str], mentions: list[set[str]]) -> int:
    return sum(bool(names & each) for each in mentions)


def _words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", text))
