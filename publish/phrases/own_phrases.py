"""A game's own phrases: those under `phrases` in its model, and its engine's methods."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from typing import TYPE_CHECKING, Any, NamedTuple

from publish.expressions.values import Choice
from publish.model.table import HAND, ListedPhrase
from publish.phrases import meanings as m
from publish.phrases.built_in.effects import in_turn
from publish.phrases.leaning import carried_on
from publish.phrases.matching import Given, Stopped
from publish.phrases.meanings import Cards, Meaning, Own
from publish.phrases.patterns import Phrase, Slot
from publish.phrases.words import Sentence, Word, place_of, stems
from publish.sources import limits
from publish.sources.problems import Fault, FollowOn, Place, Problems, suggestion

if TYPE_CHECKING:
    from publish.phrases.phrasebook import Phrasebook

WHOLE_TEXT = "whole text"  # the kind of a phrase that stands for a moment's or a lasting change's whole sentence
LISTED_KINDS = ("simple effect", "bonus", "effect", "sentence", "moment", "lasting", "condition")
SLOT_KINDS = ("number", "cards", "players", "zone", "counter", "condition", "effect")
# A field with one of these keys takes its place.
MORE_SLOT_KINDS = ("signed", "amount", "kind", "group", "field", "moment", "lasting")
# What a phrase may be, with the grammar's name for it. A definition is the first of these that it reads as.
PHRASE_KINDS = {
    **{"effect": "simple effect", "lasting": "lasting", WHOLE_TEXT: "sentence", "condition": "condition"},
    **{"moment": "moment", "kind": "one kind", "cards": "group", "number": "amount", "players": "players"},
}
_READ_AS = {"kind": "kind", "effect": "sentence"}
_MOST_PARTS = 300


class Method(NamedTuple):
    """An engine's method that is marked @phrase."""

    pattern: str
    kind: str
    name: str
    place: Place


class OwnPhrases:
    def __init__(self, book: "Phrasebook") -> None:
        self.book = book
        self.game = book.vocabulary
        self.phrases: list[Phrase] = []
        self.definitions: dict[Phrase, list[Sentence]] = {}
        self.broken: set[Phrase] = set()  # whose own mistake has been reported
        self.open: list[Phrase] = []  # those that are being expanded
        self.parts = 0  # how many phrases the one that is being expanded has led to
        self.game_kinds: set[str] = set()  # the kinds of phrase that the engine makes up
        self.lost_one = False  # a phrase could not be added, which may be why a sentence is unread

    def add_all(self, methods: Sequence[Method], problems: Problems) -> None:
        self.game_kinds = {method.kind for method in methods} - set(PHRASE_KINDS)
        for method in methods:
            with problems.at(method.place):
                self.add(self.new(method.kind, method.pattern, method.place, method.name))
        slotted = {slot.kind for phrase in self.phrases for slot in phrase.slots.values()}
        for kind in sorted(self.game_kinds - slotted):
            self.book.grammar.add(
                Phrase("sentence", "<whole: whole>", lambda whole: whole), "sentence", {"whole": f"own {kind}"}
            )
        self.add_listed(self.game.model.phrases, problems)
        self.lost_one = len(self.phrases) < len(methods) + len(self.game.model.phrases)

    def new(self, kind: str, pattern: str, place: Place, method: str = "") -> Phrase:
        def build(**slots: Any) -> Meaning | None:
            own = Own(phrase, tuple(sorted(slots.items())))
            if phrase in self.definitions and kind not in ("effect", WHOLE_TEXT):
                # Other phrases look inside a kind of card or a lasting change, so it is expanded at once.
                return None if phrase in self.open else self.stands_for(own)[0]
            return Cards(limits=(own,)) if kind == "cards" else own

        phrase = Phrase(kind, " ".join(pattern.split()).removesuffix("."), build, place, method)
        if not phrase.wordings:
            raise Fault("bad-phrase", "this phrase has no words")
        for wording in phrase.wordings:
            names = [part.name for part in wording if isinstance(part, Slot)]
            if len(set(names)) < len(names):
                raise Fault("bad-phrase", "two slots of this phrase have one name")
            if len(wording) == len(names) == 1 and (not method or phrase.slots[names[0]].kind == kind):
                raise Fault("bad-phrase", "this phrase needs a word besides its slot")
        return phrase

    def kind_of(self, slot: Slot, phrase: Phrase) -> str:
        """The grammar's name for what a slot takes."""
        if slot.words or slot.kind in SLOT_KINDS:
            return slot.kind
        if slot.kind in self.game_kinds or (phrase.method and slot.kind in ("moment", "lasting")):
            return f"own {slot.kind}"
        if slot.kind in self.game.choices:
            return f"choice of {slot.kind}"
        if slot.kind in MORE_SLOT_KINDS:
            return slot.kind
        hint = suggestion(slot.kind, [*SLOT_KINDS, *MORE_SLOT_KINDS, *self.game.choices, *sorted(self.game_kinds)])
        raise Fault("bad-phrase", f'the slot <{slot.name}> cannot take "{slot.kind}"{hint}')

    def add(self, phrase: Phrase) -> None:
        grammar = self.book.grammar
        kinds = {slot.kind: self.kind_of(slot, phrase) for slot in phrase.slots.values()}
        for slot in phrase.slots.values():
            for words in slot.words if slot.kind not in grammar.roots else ():
                grammar.add_name(slot.kind, stems(words), words, words)
        last = phrase.wordings[-1][-1]
        if phrase.kind == "effect" and isinstance(last, Slot) and last.kind == "effect":
            grammar.add(phrase, "effect", kinds)  # it reaches to the end of its sentence, as a joining word does
        elif phrase.kind in PHRASE_KINDS:
            grammar.add(phrase, PHRASE_KINDS[phrase.kind], kinds)
        if phrase.method:
            grammar.add(phrase, f"own {phrase.kind}", kinds)
        self.phrases.append(phrase)

    def add_listed(self, listed: Sequence[ListedPhrase], problems: Problems) -> None:
        waiting: dict[Phrase, list[Sentence]] = {}
        for each in listed:
            with problems.at(each.pattern.place):
                phrase = self.new("effect", each.pattern.text, each.pattern.place)
                for slot in phrase.slots.values():
                    self.kind_of(slot, phrase)
                text = self.game.design.writer.untranslated.write(each.meaning.text) if each.meaning else ()
                if sentences := self.book.splitter.sentences(text):
                    waiting[phrase] = sentences
                else:
                    self.add_wording_only(phrase, problems)
        # One phrase may be defined by another that is listed after it.
        while True:
            kinds = {phrase: self.kind_of_meaning(phrase, sentences) for phrase, sentences in waiting.items()}
            ready = {phrase: kind for phrase, kind in kinds.items() if kind}
            if not ready:
                break
            for phrase, kind in ready.items():
                self.define(self.new(kind, phrase.pattern, phrase.place or Place("")), waiting.pop(phrase))
        for phrase, sentences in waiting.items():
            self.define(phrase, sentences)
        for phrase in list(self.definitions):
            self.check(phrase, problems)

    def add_wording_only(self, phrase: Phrase, problems: Problems) -> None:
        self.add(phrase)
        if self.book.is_played:
            message = f'"{phrase.pattern}" has no meaning, so the game cannot carry it out. Say what it does, after it'
            problems.error(phrase.place or Place(""), "wording-only", message)

    def define(self, phrase: Phrase, sentences: list[Sentence]) -> None:
        self.definitions[phrase] = sentences
        self.add(phrase)

    def kind_of_meaning(self, phrase: Phrase, sentences: list[Sentence]) -> str:
        """The kind of phrase that this definition makes. Nothing if it cannot be read with the phrases so far."""

        def read_as(kind: str) -> list[Any]:
            filled = (self.filled(sentence, self.sample(phrase)) for sentence in sentences)
            found = [self.book.attempt(sentence, words, kind) for sentence, words in filled]
            meanings = [each[0].value for each in found if not isinstance(each, Stopped)]
            return meanings if len(meanings) == len(sentences) else []

        with suppress(Fault):  # it is reported once every phrase is known
            if len(sentences) == 1 and read_as("lasting"):
                return "lasting"
            if meanings := read_as("sentence"):
                return "effect" if all(map(m.is_effect, meanings)) else WHOLE_TEXT
            others = ("condition", "moment", "kind", "cards", "number", "players") if len(sentences) == 1 else ()
            return next((kind for kind in others if read_as(_READ_AS.get(kind, PHRASE_KINDS[kind]))), "")
        return ""

    def check(self, phrase: Phrase, problems: Problems) -> None:
        place = phrase.place or Place("")
        try:
            _check_slots(phrase, self.definitions[phrase])
            self.expanded(tuple(self.stands_for(self.sample(phrase))))
        except Fault as fault:
            if not self.book.is_played and fault.code in ("unread-sentence", "two-readings"):
                del self.definitions[phrase]  # nothing is carried out, so its meaning is only a note
                return
            self.broken.add(phrase)
            with problems.about(f'the phrase "{phrase.pattern}"'):
                problems.report(fault, place)

    def sample(self, phrase: Phrase) -> Own:
        """A use of the phrase, by which to try its meaning."""
        game, hand = self.game, self.game.usual(HAND)
        values: dict[str, Any] = {
            **{"number": 2, "signed": 2, "amount": m.Rolled(), "players": m.OTHERS, "zone": hand, "condition": m.Did()},
            **{"cards": Cards("exactly", 1), "group": Cards(), "kind": m.Which(game.cards, "card")},
            **{"effect": m.Roll(1), "moment": m.Moment("start", m.YOU), "lasting": m.Change(Cards(), game.cost, 1)},
            **{"counter": next(iter(game.table.counters), ""), "field": next(iter(game.numbers), "")},
            **{f"choice of {key}": choices[0] for key, choices in game.choices.items()},
        }
        slots = {
            name: (slot.words or [values.get(self.kind_of(slot, phrase), "")])[0] for name, slot in phrase.slots.items()
        }
        return Own(phrase, tuple(slots.items()))

    def filled(self, sentence: Sentence, own: Own) -> tuple[Sentence, list[str | Given]]:
        """A sentence of a definition with values in its slots: as it is quoted, and as it is matched."""
        values, pairs = dict(own.slots), []
        for word in sentence:
            name = _slot_in(word)
            parts = self.as_words(own.phrase, name, values[name]) if name in values else [word.stem]
            typed = f"<{name}>" if name else word.typed
            pairs += [(word._replace(typed="" if index else typed), part) for index, part in enumerate(parts)]
        return tuple(word for word, _ in pairs), [part for _, part in pairs]

    def as_words(self, phrase: Phrase, name: str, value: Any) -> Sequence[str | Given]:
        """A slot's value, as the words that the grammar is to match in its place."""
        kind = self.kind_of(phrase.slots[name], phrase)
        if isinstance(value, int):
            return stems(f"{value:+}" if kind == "signed" else str(value))
        if isinstance(value, str):
            return stems(value.label if isinstance(value, Choice) else value)
        if _is_pronoun(value):
            value = replace(value, among=f"<{name}>") if isinstance(value, Cards) else m.Kept(f"<{name}>")
        return [Given("simple effect" if kind == "effect" else kind, m.swapped(value, m.YOU, m.OWNER))]

    def stands_for(self, own: Own) -> list[Meaning]:
        """The meanings of the sentences that define a phrase, for this use of it."""
        phrase, sentences = own.phrase, self.definitions[own.phrase]
        if phrase in self.broken:
            raise FollowOn("bad-phrase", f'the phrase "{phrase.pattern}" could not be read')
        kind = _READ_AS.get(phrase.kind, PHRASE_KINDS[phrase.kind])
        meanings: list[Meaning] = []
        self.open.append(phrase)
        try:
            for index, typed in enumerate(sentences):
                sentence, words = self.filled(typed, own)
                found = self.book.attempt(sentence, words, kind, sentences[:index])
                meaning = self.book.only(found, sentence, kind, sentences[:index]).value
                if phrase.kind == "effect":
                    meaning = m.swapped(m.swapped(meaning, m.YOU, own.who), m.DOER, own.who)
                meaning = m.swapped(meaning, m.OWNER, m.YOU)
                may_lean = meanings and own.who != m.THEY
                both = carried_on(meanings[-1], meaning, follows=typed[0].stem == "then") if may_lean else None
                if both:
                    meanings[-1] = both
                else:
                    meanings.append(meaning)
        finally:
            self.open.pop()
        return meanings

    def expanded(self, value: Any, within: tuple[Phrase, ...] = ()) -> Any:
        """The value, with each of the model's phrases replaced by what it stands for."""
        if not (isinstance(value, Own) and value.phrase in self.definitions):
            return m.changed(value, lambda part: self.expanded(part, within))
        phrase = value.phrase
        self.parts = self.parts + 1 if within else 0
        if phrase in within:
            route = " → ".join(f'"{each.pattern}"' for each in (*within[within.index(phrase) :], phrase))
            raise Fault("endless-phrase", f"it is defined by itself, so reading it would never end: {route}")
        if len(within) > limits.PHRASE_DEPTH or self.parts > _MOST_PARTS:
            raise Fault("limit", "it is defined through too many other phrases")
        # Its slots come first, since a slot may rightly hold the same phrase.
        value = replace(value, slots=self.expanded(value.slots, within))
        kept = tuple((f"<{name}>", _pronoun_of(each)) for name, each in value.slots if _is_pronoun(each))
        meanings = [self.expanded(each, (*within, phrase)) for each in self.stands_for(value)]
        return m.Defined(phrase, kept, reduce(in_turn, meanings))

    def used_in(self, meaning: Meaning) -> Iterator[Phrase]:
        return (part.phrase for part in m.inside(meaning) if isinstance(part, Own | m.Defined))


def _is_pronoun(value: object) -> bool:
    """Whether a slot's value would come to mean something else as the phrase moves cards."""
    if isinstance(value, Cards):
        return value.among in (m.IT, m.THAT, m.REST)
    return isinstance(value, m.ThatMany | m.ThatMuch | m.Total | m.Rolled | m.HowMany | m.Held | m.Per)


def _pronoun_of(value: Meaning) -> Meaning:
    return Cards(among=value.among) if isinstance(value, Cards) else value


def _slot_in(word: Word) -> str:
    return word.typed[1:-1].partition(":")[0].strip() if word.typed.startswith("⟨") else ""


def _check_slots(phrase: Phrase, sentences: list[Sentence]) -> None:
    used = [name for sentence in sentences for word in sentence if (name := _slot_in(word))]
    for sentence in sentences:
        for index, word in enumerate(sentence):
            if (name := _slot_in(word)) and name not in phrase.slots:
                message = f"it has no slot <{name}>{suggestion(name, phrase.slots)}"
                raise Fault("bad-phrase", message, place_of(sentence, index))
    for name, slot in phrase.slots.items():
        if name not in used:
            raise Fault(
                "unused-slot", f"its meaning never uses <{name}>, so what a card says there would change nothing"
            )
        if slot.kind == "cards" and used.count(name) > 1:
            raise Fault("bad-phrase", f'<{name}> would be chosen twice. After the first time, write "it" or "them"')
        if not all(slot in wording for wording in phrase.wordings):
            raise Fault("bad-phrase", f"its meaning needs <{name}>, so that slot cannot be left out")
