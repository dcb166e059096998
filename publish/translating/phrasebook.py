"""Translating a card's text a sentence at a time, from the entries for phrases."""

import re
from collections.abc import Mapping

from publish.sources.nodes import Scalar
from publish.sources.problems import Fault, Place
from publish.translating import sentences
from publish.translating.entries import Entries
from publish.translating.notation import has_words
from publish.translating.reporting import report_doubt
from publish.translating.sentences import CONTEXT, SLOT, Filled, Pattern

_TAGS = ("b", "i", "u", "s", "sub", "sup", "br")  # which look like slots
_WIDE_STOPS = ("。", "！", "？")  # each has its own space
_STOPS = (".", "!", "?", "؟", "।", *_WIDE_STOPS)
_WIDE_LETTER = re.compile("[\u3000-\u9fff]")


class Phrasebook:
    def __init__(self, entries: Entries, named: Mapping[str, Scalar]) -> None:
        self.entries, self.named = entries, named
        self.listed: list[Pattern] = []  # the game's own `phrases`
        self.unshared: dict[str, list[tuple[str, int | None, Place]]] = {}  # the cards' other sentences, by family
        self._translated = sentences.best_first(text for context, text in entries.messages if context == CONTEXT)

    def translated(self, text: str, place: Place) -> list[Scalar] | None:
        """A text's translated sentences, and the gaps between them. None unless every sentence has a translation."""
        parts: list[Scalar] = []
        is_whole = True
        for part in sentences.split(text):
            if not has_words(part):
                is_spare = part.strip(" ") == "" and parts and parts[-1].text.endswith(_WIDE_STOPS)
                if part and not is_spare:
                    parts.append(Scalar(part, place))
            elif sentence := self._sentence(part, place):
                parts.append(sentence)
            else:
                is_whole = False  # the rest are still to be noted
        return parts if is_whole else None

    def _sentence(self, sentence: str, place: Place) -> Scalar | None:
        patterns = (*self._translated, *self.listed)
        fitting = [(pattern, filled) for pattern in patterns if (filled := pattern.filled_by(sentence))]
        if not any(pattern in self.listed for pattern, _ in fitting):
            general, count = sentences.generalised(sentence)
            self.unshared.setdefault(sentences.family(general), []).append((general, count, place))
        for pattern, filled in fitting:
            key = CONTEXT, pattern.typed
            self.entries.note(key, place).plural = pattern.typed if pattern.count else ""
            words = {name: self._slot(name, filled, place) for name in filled.slots}
            form = self.entries.form(key, filled.numbers.get(pattern.count or "", 1))
            if form and all(words.values()):
                with self.entries.problems.at(form.place):
                    _require_each_slot(form, filled)
                    report_doubt(self.entries, key, form, _doubt(form, filled))
                    return _filled_in(form, words, filled)
        return None

    def _slot(self, name: str, filled: Filled, place: Place) -> str:
        """The translation of the words in a slot. Empty if they have none."""
        words = filled.slots[name]
        if name in filled.numbers:
            return words if words[-1].isdigit() else str(filled.numbers[name])
        is_a_reference = words.startswith("[[") and words.endswith("]]") and "|" not in words
        if is_a_reference or not has_words(words):
            return words
        # Words in a slot are a small phrase of their own, or else a name.
        self.entries.note((CONTEXT, words), place)
        form = self.entries.form((CONTEXT, words)) or self.named.get(words) or self.entries.form(("", words))
        return form.text if form else ""


def _slots_in(form: Scalar) -> list[str]:
    return list(dict.fromkeys(name for name, _ in SLOT.findall(form.text)))


def _require_each_slot(form: Scalar, filled: Filled) -> None:
    used = _slots_in(form)
    for name in used:
        if name not in filled.slots and name not in _TAGS:
            raise Fault("wrong-translation", f"this translation has <{name}>, which the phrase does not")
    for name in filled.slots:
        # A number may be left to the form of its noun, or be spelled out. The finished sentence is checked for it.
        if name not in used and filled.numbers.get(name) not in (1, 2):
            raise Fault("wrong-translation", f"this translation leaves out <{name}>")


def _doubt(form: Scalar, filled: Filled) -> str:
    after = [name for name in _slots_in(form) if name in filled.numbers]
    before = [name for name in filled.numbers if name in after]
    return "has its numbers in another order" if before != after else ""


def _filled_in(form: Scalar, words: Mapping[str, str], filled: Filled) -> Scalar:
    text = SLOT.sub(lambda slot: words.get(slot[1], slot[0]), form.text)
    if filled.stop:  # the phrase was not written as a whole sentence
        text = text[:1].upper() + text[1:]
        if not text.endswith(_STOPS):
            text += "。" if _WIDE_LETTER.search(text) else "."
    return Scalar(text, form.place, form.lines, form.style, form.end)
