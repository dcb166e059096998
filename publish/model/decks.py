"""Deck lists, and the rules that a deck must meet."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from publish.expressions.values import Fixed, Inspectable, Map
from publish.language.words import default_id, label_for
from publish.model.cards import Card, Cards
from publish.model.checks import Check
from publish.model.fields import read_art
from publish.model.rules import Model
from publish.model.writer import Writer
from publish.sources import limits
from publish.sources.art import Art
from publish.sources.nodes import Entries, Items, Node, Scalar, as_scalar, is_blank
from publish.sources.problems import Fault, FollowOn, Place, Problems
from publish.sources.settings import Settings
from publish.sources.typed import read_integer

DECK_KEYS = ("name", "description", "back", "cards")


class Deck(list[Card], Fixed, Inspectable):
    """A card per copy, with the deck's `name`, `description` and the model's deck fields as attributes."""

    name: str
    description: str

    def __init__(self, cards: Iterable[Card], name: str = "deck", description: str = "") -> None:
        super().__init__(cards)
        self.name = name
        self.description = description

    def __getattr__(self, name: str) -> Any:
        """Refuse a name that is not there. Having this lets an engine's `deck.<field>` pass a type check."""
        raise AttributeError(f'a deck has no "{name}"')


@dataclass
class DeckList:
    stem: str
    deck: Deck
    place: Place
    places: dict[Card, Place]
    complete: bool = True
    back: Art | None = None


@dataclass(frozen=True)
class Breach:
    rule: Check
    message: str
    card: Card | None


class _ShortDecks(Map):
    """`decks`, when a mistake has left some without all their cards. What is worked out from those is in doubt."""

    def __init__(self, lists: Mapping[str, DeckList], problems: Problems) -> None:
        super().__init__((key, each.deck) for key, each in lists.items())
        self._short = {key for key, each in lists.items() if not each.complete}
        self._problems = problems

    def __getitem__(self, key: str) -> Any:
        if key in self._short:
            self._problems.doubt()
        return super().__getitem__(key)

    def values(self) -> Any:
        self._problems.doubt()
        return super().values()

    def items(self) -> Any:
        self._problems.doubt()
        return super().items()


def decks_by_key(lists: Mapping[str, DeckList], problems: Problems) -> Map:
    if problems.error_count and not all(each.complete for each in lists.values()):
        return _ShortDecks(lists, problems)
    return Map((key, each.deck) for key, each in lists.items())


def find_deck(typed: str, decks: Mapping[str, Deck]) -> str | None:
    """The file name of the deck that is meant by a name, a file name or a path."""
    by_name = {default_id(deck.name): stem for stem, deck in decks.items()} | {default_id(stem): stem for stem in decks}
    return by_name.get(default_id(typed)) or by_name.get(default_id(Path(typed).stem))


def _lines(node: Node) -> Iterator[tuple[Node, Node | None]]:
    if isinstance(node, Entries):
        yield from node.entries.values()
    elif isinstance(node, Items):
        for item in node.items:
            yield from _lines(item)
    elif not node.blank:
        yield node, None


def read_deck(node: Node, stem: str, model: Model, cards: Cards, writer: Writer) -> DeckList:
    problems = writer.problems
    settings = Settings(node, (*DECK_KEYS, *model.deck_fields), "a deck list", problems)
    deck = Deck([], settings.text("name", label_for(stem.replace("-", " "))), settings.text("description"))
    has_cards = isinstance(node, Entries) and "cards" in settings
    place = node.entries["cards"][0].place if isinstance(node, Entries) and has_cards else node.place
    result = DeckList(stem, deck, place, {})
    errors = problems.error_count
    with problems.about(f'deck "{deck.name}"'):
        if not has_cards:
            problems.error(node.place, "missing-key", 'needs "cards", with a line such as "Scout: 3" for each')
        if "back" not in model.deck_fields:
            result.back = read_art(settings, "back", writer.art)
        for key, field in model.deck_fields.items():
            with problems.at(settings.place_of(key)):
                if key not in settings and field.required:
                    raise Fault("missing-field", f'needs "{key}"')
                vars(deck)[key] = field.read(settings.nodes[key]) if key in settings else field.default
        for name, count in _lines(settings.nodes.get("cards", Scalar("", node.place))):
            with problems.at(name.place):
                card = cards[as_scalar(name, "a card's name").text]
                copies = 1
                if count is not None and not is_blank(count):
                    copies = read_integer(as_scalar(count, "copies").text, "copies")
                if not 0 <= copies <= limits.COPIES_OF_A_CARD:
                    raise Fault("out-of-range", f"copies of {card} must be from 0 to {limits.COPIES_OF_A_CARD}")
                deck += [card] * copies
                result.places[card] = name.place
    result.complete = problems.error_count == errors
    return result


def breaches(deck: Deck, rule: Check, writer: Writer) -> Iterator[Breach]:
    if rule.each_card:
        for card, copies in Counter(deck).items():
            if not rule.holds(writer, deck=deck, card=card, copies=copies):
                yield Breach(rule, rule.complaint(writer, deck=deck, card=card, copies=copies), card)
    elif not rule.holds(writer, deck=deck):
        yield Breach(rule, rule.complaint(writer, deck=deck), _one_too_many(deck, rule, writer))


def _one_too_many(deck: Deck, rule: Check, writer: Writer) -> Card | None:
    """For a rule that sets a ceiling, the card that passes it."""

    def holds(length: int) -> bool:
        part = Deck(deck[:length])
        vars(part).update(vars(deck))  # its name and fields
        return rule.holds(writer, deck=part)

    try:
        if not holds(0):
            return None
        good, bad = 0, len(deck)
        while bad - good > 1:
            middle = (good + bad) // 2
            good, bad = (middle, bad) if holds(middle) else (good, middle)
    except Fault:
        return None  # the rule makes no sense of part of a deck
    return deck[good]


def _breaches_if_known(deck_list: DeckList, rule: Check, writer: Writer) -> list[Breach]:
    try:
        return list(breaches(deck_list.deck, rule, writer))
    except FollowOn as fault:
        if not writer.problems.error_count:  # so the mistake is on a draft card, and must not stop the build
            writer.problems.warning(deck_list.place, fault.code, f"a deck rule was not checked: {fault.message}")
        return []


def check_deck(deck_list: DeckList, model: Model, writer: Writer) -> None:
    with writer.problems.about(f'deck "{deck_list.deck.name}"'):
        # With a line unread, a rule on the whole deck would only repeat that mistake.
        for rule in (rule for rule in model.deck_rules if rule.each_card or deck_list.complete):
            with writer.problems.at(deck_list.place):
                for breach in _breaches_if_known(deck_list, rule, writer):
                    place = deck_list.places[breach.card] if breach.card else deck_list.place
                    writer.problems.add(place, rule.severity, "deck-rule", breach.message)
