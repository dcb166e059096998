"""Which of a card's words are read, and what they are read as."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from publish.markup.spans import Wording
from publish.model.card_reader import yielding_keys
from publish.model.card_text import typed_text
from publish.model.cards import Card, CardEntry
from publish.model.design import Design
from publish.model.fields import Field
from publish.model.keywords import Ability
from publish.phrases.phrasebook import Phrasebook, Reading
from publish.sources.problems import Problems


class RulesText(NamedTuple):
    words: Wording
    key: str  # of the field or keyword
    ability: Ability | None = None


class CardReadings(NamedTuple):
    book: Phrasebook
    by_card: dict[Card, list[Reading]]

    def commonest_phrases(self) -> list[str]:
        """Every phrase that the game knows, as it is shown, with the most used first."""
        used = Counter(phrase.shown for each in chain(*self.by_card.values()) for phrase in each.phrases)
        return sorted(dict.fromkeys(phrase.shown for phrase in self.book.listed), key=lambda shown: -used[shown])

    def try_card(self, entry: CardEntry, problems: Problems) -> None:
        """Report what cannot be read on a card that was edited after the rest were read. Its keywords are left out."""
        if entry.card not in self.by_card:
            read_card(entry, self.book, problems, {ability.key for ability in entry.card.keywords})


def has_flag(entry: CardEntry, design: Design, key: str) -> bool:
    """Whether the card has `means` or `unread`, in the built-in sense."""
    return bool(vars(entry.card).get(key)) and key in yielding_keys(design.model)


def unread_cards(design: Design) -> list[CardEntry]:
    return [entry for entry in design.entries if has_flag(entry, design, "unread")]


def printed_rules(entry: CardEntry, design: Design) -> list[RulesText]:
    """The rules that print on a card: its keywords' text, the fields that are marked to be read, and its own text."""
    # These were written once already, and their problems reported.
    writer = replace(design.writer.untranslated, problems=Problems(), claims=[])
    texts = []
    for ability in entry.card.keywords:
        text = design.model.keywords[ability.key].text
        texts.append(
            RulesText(writer.write(text, **{"card": entry.card, **vars(ability.params)}), ability.key, ability)
        )
    own = entry.type.fields.get("text")
    keys = [key for key, field in entry.type.fields.items() if field.is_read and key != "text"]
    if own is None or own.is_read is not False:
        keys.append("text")
    texts += [RulesText(typed_text(entry, key, writer), key) for key in keys]
    return [text for text in texts if text.words]


def rules_texts(entry: CardEntry, design: Design) -> list[RulesText]:
    """The texts to read. `means` and `unread` stand in for a card's own words or, if it has none, its keywords'."""
    texts = printed_rules(entry, design)
    if not (has_flag(entry, design, "means") or has_flag(entry, design, "unread")):
        return texts
    keywords = [text for text in texts if text.ability]
    texts = keywords if len(keywords) < len(texts) else []
    if has_flag(entry, design, "means"):
        texts.append(RulesText(typed_text(entry, "means", design.writer.untranslated), "means"))
    return texts


def read_card(entry: CardEntry, book: Phrasebook, problems: Problems, handled: set[str]) -> list[Reading]:
    """Read a card's rules, but for the keywords in `handled`, which the engine carries out by name."""
    design, readings = book.vocabulary.design, []
    with entry.problems_in(problems):
        if has_flag(entry, design, "means") and has_flag(entry, design, "unread"):
            message = '"means" says what it does, and "unread" says that it does nothing. Keep one'
            problems.error(entry.place_of("unread"), "duplicate-key", message)
        for text in rules_texts(entry, design):
            if not (text.ability and text.key in handled):
                with problems.at(entry.place_of(text.key)):
                    readings += book.read(text.words, text.ability)
    return readings


def undecided_fields(design: Design) -> Iterator[Field]:
    """The fields that print in the text box, on some card, and may or may not be rules."""
    fields = {id(field): field for each in design.model.types.values() for field in each.fields.values()}
    for field in fields.values():
        is_words = field.type == "text" and field.display.show == "text" and field.key not in ("text", "flavor")
        if is_words and field.is_read is None and any(vars(entry.card).get(field.key) for entry in design.entries):
            yield field


def warn_of_undecided_fields(design: Design, problems: Problems) -> None:
    for field in undecided_fields(design):
        fix = 'Give it "read: true" if it holds rules, and "read: false" if not'
        problems.warning(field.place, "unread-field", f'"{field.key}" prints in the text box, but is not read. {fix}')


def read_for_style(design: Design, problems: Problems) -> CardReadings:
    """Read the cards of a game that does not carry them out."""
    book = Phrasebook(design, [], problems, is_played=False)
    warn_of_undecided_fields(design, problems)
    return CardReadings(book, {entry.card: read_card(entry, book, problems, set()) for entry in design.entries})
