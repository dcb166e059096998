"""What does not change in a `Table`: its declarations worked out, and every sentence read."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from publish.expressions.evaluating import evaluate, passes, worked_out
from publish.expressions.values import Fixed, printed
from publish.markup.inline import parse_inline
from publish.model.cards import Card
from publish.model.decks import Deck
from publish.model.design import Design
from publish.model.table import DECK, PLAY_AREA, ActionRule, Sentences, TableRules
from publish.phrases import meanings as m
from publish.phrases.card_readings import read_card
from publish.phrases.leaning import CARDS, GIVEN_BY_A_METHOD
from publish.phrases.phrasebook import Phrasebook, Reading
from publish.phrases.words import stems
from publish.sources import limits
from publish.sources.nodes import Entries, Items, Node, Scalar, as_scalar
from publish.sources.problems import Fault, Place, Problems

if TYPE_CHECKING:
    from publish.engine.table.habits import Opinion
    from publish.engine.table.methods import Call

Changes = tuple[tuple[str, int], ...]


class Script(Fixed):
    def __init__(self, design: Design, book: Phrasebook, handled: set[str], problems: Problems) -> None:
        self.design = design
        self.book = book
        self.table = table = design.model.table or TableRules(design.model.place)
        self.play_area, self.deck = table.usual(PLAY_AREA), table.usual(DECK)
        self.player_counts = table.players or [2]  # those for which the table's expressions are checked
        self.readings = {entry.card: read_card(entry, book, problems, handled) for entry in design.entries}
        self.sentences: dict[Sentences, list[Reading]] = {}
        self.conditions: dict[Sentences, m.Meaning] = {}
        self._read_the_table(problems)
        self._sort_readings()
        self.keeps_history = any(phrase.method for phrase in book.own.phrases) or self._looks_back()
        self.askable = {name for each in book.own.phrases if each.method for name in (each.kind, f"{each.method}()")}
        self.moves: dict[str, Callable[..., Any]] = {}
        self.listener: Callable[[Reading], None] | None = None  # told of each reading as it is carried out
        self._said: dict[str, list[Reading]] = {}
        self._changed: dict[tuple[Card, Changes], Card] = {}
        self._terms: dict[tuple[ActionRule, Card | None, int], dict[str, Any] | None] = {}
        self._numbers: dict[tuple[Scalar, int], int] = {}

    def _sort_readings(self) -> None:
        self.effects = self._by_card(m.is_effect)
        self.reactions = self._by_card(lambda each: type(each) is m.When)
        self.worth = self._by_card(lambda each: type(each) is m.Worth)
        self.changes = self._by_card(lambda each: type(each) is m.While and type(each.change) is m.Change)
        self.awaited = self._awaited()
        self.reacting_zones = self._zones_of(self.reactions)
        self.changing_zones = self._zones_of(self.changes)
        # What `methods`, `asking` and `habits` work out once for these readings.
        self.calls: dict[int, Call] = {}  # by the id of a phrase's use
        self.speakers: dict[str, dict[Card, list[tuple[Reading, Call]]]] = {}  # by what is asked for
        self.opinions: dict[Card, Opinion] = {}

    @contextmanager
    def without(self, is_left_out: Callable[[Reading], bool]) -> Iterator[None]:
        """Inside the block, no card says these sentences."""
        whole = self.readings
        self.readings = {card: [each for each in found if not is_left_out(each)] for card, found in whole.items()}
        try:
            self._sort_readings()
            yield
        finally:
            self.readings = whole
            self._sort_readings()

    def _read_the_table(self, problems: Problems) -> None:
        table, write = self.table, self.design.writer.untranslated.write
        for each in (each for step in (*table.setup, *table.turn) for each in step.sentences):
            with problems.at(each.source.place):
                has_a_card = any(action.do is each and action.source for action in table.actions)
                self.sentences[each] = self.book.read(write(each.text), known={CARDS} if has_a_card else set())
                for reading in self.sentences[each]:
                    if not reading.is_effect:
                        message = f"{reading.quoted} is a moment or a lasting change, but a step can only do things"
                        raise Fault("unclear-sentence", message, reading.place)
                meanings = tuple(reading.meaning for reading in self.sentences[each])
                if m.Cards(among=m.THIS) in m.inside(meanings) and not has_a_card:
                    raise Fault("unclear-sentence", 'it speaks of "this", but a step has no card')
        for condition in filter(None, (table.end.when, table.end.win_if) if table.end else ()):
            with problems.at(condition.source.place):
                self.conditions[condition] = self.book.read_condition(write(condition.text))

    def _by_card(self, wanted: Callable[[m.Meaning], bool]) -> dict[Card, list[Reading]]:
        every = ((card, [each for each in found if wanted(each.meaning)]) for card, found in self.readings.items())
        return {card: readings for card, readings in every if readings}

    def _awaited(self) -> dict[str, set[Card] | None]:
        """Each event that some card waits for, with the cards that it must happen to. None for any."""
        awaited: dict[str, set[Card] | None] = {}
        for card, readings in self.reactions.items():
            for moment in (each.meaning.moment for each in readings if isinstance(each.meaning, m.When)):
                if isinstance(moment, m.Moment) and (known := awaited.setdefault(moment.event, set())) is not None:
                    cards = moment.cards or m.Cards()
                    designs = {card} if cards.among == m.THIS else cards.which.designs
                    if designs is None:
                        awaited[moment.event] = None
                    else:
                        known |= designs
        return awaited

    def _zones_of(self, by_card: dict[Card, list[Reading]]) -> list[str]:
        used = {getattr(each.meaning, "works_from", "") for readings in by_card.values() for each in readings}
        return [name for name in self.table.zones if name in used]

    def _looks_back(self) -> bool:
        """Whether any sentence speaks of what has happened earlier in the turn."""
        every = {each.meaning for found in (*self.readings.values(), *self.sentences.values()) for each in found}
        return any(
            (isinstance(part, m.For) and part.first) or (isinstance(part, m.Cards) and part.among.endswith(m.THIS_TURN))
            for part in m.inside((*every, *self.conditions.values()))
        )

    def said(self, text: str, place: Place) -> list[Reading]:
        """The effects in sentences that an engine gives as it plays."""
        if text not in self._said:
            problems = Problems()
            words = replace(self.design.writer.untranslated, problems=problems).write(
                parse_inline(Scalar(text, place), problems)
            )
            try:
                readings = self.book.read(words, known=GIVEN_BY_A_METHOD)
                for problem in problems:
                    raise Fault(problem.code, problem.message)
                if not all(reading.is_effect for reading in readings):
                    raise Fault("unclear-sentence", f'"{text}" is a moment or a lasting change, and not an effect')
            except Fault as fault:
                raise Fault(fault.code, f"in a sentence that the engine gives, {fault.message}", place) from None
            self._said[text] = readings
        return self._said[text]

    def number(self, source: Scalar | None, players: int, otherwise: int = 0) -> int:
        if source is None:
            return otherwise
        if (source, players) not in self._numbers:
            value = worked_out(source, {**self.design.model.scope, "players": players})
            if isinstance(value, bool) or not isinstance(value, int) or value < 0:
                raise Fault("not-a-number", f'this should be a whole number, not "{printed(value)}"', source.place)
            self._numbers[source, players] = int(value)
        return self._numbers[source, players]

    def starting_cards(self, node: Node, players: int) -> list[Card]:
        """The cards that `starts_with` gives. Each comes `count` times, unless a mapping gives its copies."""
        if isinstance(node, Items):
            return [card for item in node.items for card in self.starting_cards(item, players)]
        if isinstance(node, Entries):
            copies = [(self._named(name), as_scalar(count, "copies")) for name, count in node.entries.values()]
            return _copies(((card, self.number(count, players)) for card, count in copies), node.place)
        is_a_name = any(entry.name.casefold() == node.text.strip().casefold() for entry in self.design.entries)
        is_words = node.text.replace(" ", "").isalpha() and node.text.strip() not in self.design.model.scope
        kinds = {stems(spelling): which.designs for spelling, which in self.book.vocabulary.qualities()}
        if is_words and not is_a_name and (designs := kinds.get(stems(node.text))) is not None:
            value: Any = [card for card in self.design.cards if card in designs]
        elif is_a_name or (is_words and " if " not in node.text):
            value = self._named(node)
        else:
            value = worked_out(node, {**self.design.model.scope, "players": players})
        if isinstance(value, Deck):
            return list(value)
        cards = list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]
        for card in cards:
            if not isinstance(card, Card):
                raise Fault("not-a-card", f"starts_with should give cards, but gives {card!r}", node.place)
        entries = (self.design.entry_of[card] for card in cards)
        return _copies(((entry.card, entry.count) for entry in entries if not entry.is_a_back), node.place)

    def _named(self, name: Scalar) -> Card:
        try:
            return self.design.cards[name.text.strip()]
        except Fault as fault:
            fault.place = name.place
            raise

    def changed(self, card: Card, changes: Changes) -> Card:
        """The card as lasting changes leave it, with its derived values worked out afresh."""
        if (card, changes) not in self._changed:
            kind, amounts = self.design.entry_of[card].type, dict(changes)

            def with_change(key: str, value: Any) -> Any:
                if key not in amounts or not isinstance(value, int | Fraction):
                    return value
                field = kind.fields.get(key)
                lowest = field.minimum if field else None
                if lowest is None and key == self.book.vocabulary.cost:
                    lowest = 0
                return value + amounts[key] if lowest is None else max(lowest, value + amounts[key])

            def derive(key: str) -> bool:
                if key in kind.derived and (source := kind.derived[key].expression):
                    vars(twin)[key] = with_change(key, evaluate(source.text, {**self.design.model.scope, "card": twin}))
                return key in vars(twin)

            values = {key: with_change(key, value) for key, value in vars(card).items() if key not in kind.derived}
            twin = self._changed[card, changes] = Card(values, derive)
        return self._changed[card, changes]

    def price(self, action: ActionRule, card: Card | None, players: int) -> dict[str, Any] | None:
        """What an action costs with this card. None if its `require` rules the card out, or its cost is blank."""
        key = (action, card, players)
        if key not in self._terms:
            scope = {**self.design.model.scope, "players": players, "card": card}
            try:
                allowed = action.require is None or passes(action.require.text, scope)
            except Fault as fault:
                raise Fault(fault.code, fault.message, action.require.place if action.require else None) from None
            price = {counter: _amount(source, scope) for counter, source in action.pay.items()} if allowed else {}
            self._terms[key] = price if allowed and None not in price.values() else None
        return self._terms[key]


def _amount(source: Scalar, scope: dict[str, Any]) -> int | Fraction | None:
    value = worked_out(source, scope) if passes(f"({source.text}) is not none", scope) else None
    if value is None or (isinstance(value, int | Fraction) and not isinstance(value, bool)):
        return value if value is None else max(0, value)
    raise Fault("not-a-number", f'an amount to pay should be a number, not "{printed(value)}"', source.place)


def _copies(counts: Iterable[tuple[Card, int]], place: Place) -> list[Card]:
    cards: list[Card] = []
    for card, count in counts:
        if len(cards) + count > limits.CARDS_IN_A_ZONE:
            raise Fault("limit", f"a zone starts with at most {limits.CARDS_IN_A_ZONE:,} cards", place)
        cards += [card] * count
    return cards
