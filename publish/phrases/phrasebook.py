"""All the phrases of one game, and the reading of text by them."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, replace

from publish.expressions.values import Fixed
from publish.markup.spans import Span
from publish.model.design import Design
from publish.model.keywords import Ability
from publish.phrases import meanings as m
from publish.phrases.built_in import Patterns, effects, moments, nouns, numbers
from publish.phrases.doubts import check_cards, check_tests_of_it, check_who_acts, check_worth
from publish.phrases.leaning import carried_on, check_pronouns
from publish.phrases.matching import Given, Grammar, Match, Stopped
from publish.phrases.meanings import Meaning
from publish.phrases.own_phrases import LISTED_KINDS, WHOLE_TEXT, Method, OwnPhrases
from publish.phrases.patterns import Phrase
from publish.phrases.spelling_out import check_reactions, check_zones, spelled_out
from publish.phrases.unread import quoted, two_readings_message, unread_message
from publish.phrases.vocabulary import Vocabulary
from publish.phrases.words import Sentence, place_of, typed_out
from publish.sources import limits
from publish.sources.problems import Fault, FollowOn, Place, Problems

_MOST_HINTS = 200  # past this many unread sentences, looking for near spellings would be slow


@dataclass(frozen=True, eq=False)
class Reading(Fixed):
    """A sentence, with any that lean on it, and what they mean."""

    meaning: Meaning
    sentences: tuple[Sentence, ...]
    phrases: tuple[Phrase, ...]
    ability: Ability | None = None  # the keyword whose text it is

    @property
    def text(self) -> str:
        return " ".join(f"{typed_out(sentence)}." for sentence in self.sentences)

    @property
    def quoted(self) -> str:
        """The text as a message quotes it, without its last stop."""
        return f'"{self.text[:-1]}"'

    @property
    def place(self) -> Place | None:
        return place_of(self.sentences[0], 0)

    @property
    def is_effect(self) -> bool:
        return m.is_effect(self.meaning)


class Phrasebook(Fixed):
    def __init__(self, design: Design, methods: Sequence[Method], problems: Problems, *, is_played: bool) -> None:
        self.is_played = is_played
        self.vocabulary = game = Vocabulary(design, is_played=is_played)
        self.splitter = game.splitter()
        self.grammar = Grammar()
        self.built_in: list[Phrase] = []
        self._known: dict[tuple[str, tuple[str, ...]], list[Match] | Stopped] = {}
        self._spelled: dict[Meaning, list[Meaning]] = {}
        self._hints = 0
        game.teach(self.grammar)
        for patterns in self._built_in():
            for kind, builders in patterns.items():
                for pattern, build in builders.items():
                    self.built_in.append(Phrase(kind, pattern, build))
                    self.grammar.add(self.built_in[-1], kind, {})
        self.own = OwnPhrases(self)
        self.own.add_all(methods, problems)

    def _built_in(self) -> Iterator[Patterns]:
        """The built-in phrases that this game can use. One that is only worded has no effects but its own."""
        game, table = self.vocabulary, self.vocabulary.table
        yield from (nouns.PLAYERS, nouns.zones(game), nouns.kinds_of_card(game), nouns.cards(game))
        yield from (numbers.numbers(game), numbers.conditions(game), effects.JOINING, moments.sentences(game))
        if self.is_played and (table.zones or table.counters):
            yield from (effects.verbs(game), moments.lasting(game))
        if table.zones or table.counters:
            yield from moments.EVENTS
        if table.turn or not self.is_played:
            yield moments.TURNS

    @property
    def listed(self) -> list[Phrase]:
        """The game's own phrases, and the built-in ones that start a sentence or a clause."""
        whole = [
            each for each in self.built_in if each.kind in LISTED_KINDS and (each.shown_words or each.kind == "bonus")
        ]
        return [*self.own.phrases, *whole]

    def read(
        self, text: Sequence[Span], ability: Ability | None = None, known: Set[str] = frozenset()
    ) -> list[Reading]:
        """What a text means. `known` is what its pronouns may stand for at the start."""
        readings = self.join(self.splitter.sentences(text), ability)
        known = set(known)
        for number, reading in enumerate(readings):
            earlier = [each.meaning for each in readings[:number] if each.is_effect and reading.is_effect]
            try:
                check_pronouns(reading.meaning, known if reading.is_effect else set())
                check_zones(reading.meaning)
                check_reactions(reading.meaning, self.vocabulary)
                check_cards(reading.meaning, earlier, self.vocabulary)
                check_tests_of_it(reading.meaning, earlier)
                check_worth(reading.meaning, self.vocabulary)
            except Fault as fault:
                raise Fault(fault.code, f"{reading.quoted} is unclear: {fault.message}", reading.place) from None
        return readings

    def join(self, sentences: Sequence[Sentence], ability: Ability | None) -> list[Reading]:
        """Read each sentence, joining to the one before it any that leans on it."""
        readings: list[Reading] = []
        for index, sentence in enumerate(sentences):
            match = self.match(sentence, "sentence", sentences[:index])
            phrases = tuple(use.phrase for use in match.uses if use.phrase.pattern)
            try:
                for meaning in self.spelled(match.value):
                    last = readings[-1] if readings else None
                    reading = Reading(meaning, (sentence,), (*phrases, *self.own.used_in(meaning)), ability)
                    if self.is_played:
                        check_who_acts(sentence, meaning, last.meaning if last else None, phrases)
                    follows = sentence[0].stem == "then"
                    if last and reading.is_effect and (both := carried_on(last.meaning, meaning, follows=follows)):
                        said = tuple(dict.fromkeys((*last.sentences, sentence)))
                        readings[-1] = replace(
                            last, meaning=both, sentences=said, phrases=last.phrases + reading.phrases
                        )
                    else:
                        readings.append(reading)
            except FollowOn:
                raise
            except Fault as fault:
                place = place_of(sentence, 0, sentences[:index])
                raise Fault(fault.code, f"{quoted(sentence)} cannot be used: {fault.message}", place) from None
        return readings

    def spelled(self, meaning: Meaning) -> list[Meaning]:
        if meaning not in self._spelled:
            parts = [meaning]
            if isinstance(meaning, m.Own) and meaning.phrase.kind == WHOLE_TEXT:
                parts = self.own.stands_for(meaning)
            self._spelled[meaning] = [spelled_out(self.own.expanded(part), self.vocabulary) for part in parts]
        return self._spelled[meaning]

    def read_condition(self, text: Sequence[Span]) -> Meaning:
        """Read a text as a condition, which is true if any one of its sentences is."""
        sentences = self.splitter.sentences(text)
        found = [self.match(each, "condition", sentences[:index]).value for index, each in enumerate(sentences)]
        condition = spelled_out(self.own.expanded(m.Joined("or", tuple(found))), self.vocabulary)
        check_pronouns(condition, set())
        check_zones(condition)
        return condition

    def match(self, sentence: Sentence, kind: str, earlier: Sequence[Sentence] = ()) -> Match:
        words = tuple(word.stem for word in sentence)
        if (kind, words) not in self._known:
            self._known[kind, words] = self.attempt(sentence, words, kind, earlier)
        return self.only(self._known[kind, words], sentence, kind, earlier)

    def attempt(
        self, sentence: Sentence, words: Sequence[str | Given], kind: str, earlier: Sequence[Sentence] = ()
    ) -> list[Match] | Stopped:
        try:
            if len(words) > limits.WORDS_IN_A_SENTENCE:
                raise Fault("limit", f"a sentence that is read has at most {limits.WORDS_IN_A_SENTENCE} words")
            return self.grammar.read(words, [kind])
        except Fault as fault:
            fault.place = fault.place or place_of(sentence, 0, earlier)
            raise

    def only(self, found: list[Match] | Stopped, sentence: Sentence, kind: str, earlier: Sequence[Sentence]) -> Match:
        """The one reading that was found. Raises a Fault that says why if there is none, or more than one."""
        if isinstance(found, Stopped):
            self._hints += 1
            is_condition = kind == "condition"
            phrases = [each for each in self.listed if (each.kind == "condition") == is_condition or each.place]
            phrases = phrases if self._hints <= _MOST_HINTS else []
            shared = [name for name, zone in self.vocabulary.table.zones.items() if not zone.each_player]
            message = unread_message(sentence, found, phrases, self.grammar.stems, shared)
            failure = FollowOn if self.own.lost_one else Fault
            raise failure("unread-sentence", message, place_of(sentence, found.at, earlier))
        if len(found) > 1 and not self._differ_only_in_pauses(found):
            raise Fault("two-readings", two_readings_message(sentence, found), place_of(sentence, 0, earlier))
        return found[0]

    def _differ_only_in_pauses(self, found: list[Match]) -> bool:
        """Whether the readings are of one house-style wording, listed both with a comma and without."""
        if self.is_played or not all(isinstance(match.value, m.Own) for match in found):
            return False
        return len({(match.value.phrase.shown_words.casefold(), match.value.slots) for match in found}) == 1
