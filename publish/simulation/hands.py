"""Each deck's exact odds of drawing each type of card in its opening hand."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from publish.expressions.evaluating import evaluate
from publish.model.decks import Deck
from publish.model.design import Design
from publish.model.rules import CardType
from publish.simulation.chances import draw_odds
from publish.simulation.lineups import deck_names
from publish.sources.problems import Fault, Problems

COMMON_SIZES = (4, 5, 6, 7)
HOW_TO_SET = (
    'To get the odds for your own hand size, add "opening_hand: 5" at the top level of rules.yaml (0 for no hand)'
)


@dataclass(frozen=True)
class Hand:
    deck: str
    name: str
    pile: dict[CardType, int]
    sizes: list[int]  # the model's one, or else some common ones

    @property
    def cards(self) -> int:
        return sum(self.pile.values())

    def exactly(self, card_type: CardType, size: int) -> list[Fraction]:
        return draw_odds(self.cards, self.pile[card_type], size)

    def at_least(self, count: int, card_type: CardType, size: int) -> Fraction:
        return sum(self.exactly(card_type, size)[count:], Fraction(0))

    def mean(self, card_type: CardType, size: int) -> Fraction:
        return Fraction(size * self.pile[card_type], self.cards)


def opening_hands(design: Design, decks: Iterable[str], problems: Problems) -> list[Hand]:
    hands, names = [], deck_names(design)
    for stem in decks:
        with problems.about(f'deck "{names[stem]}"'):
            pile = _pile(design, design.playable_decks[stem], problems)
            sizes = _sizes(design, design.playable_decks[stem], sum(pile.values()), problems)
        if sizes:
            hands.append(Hand(stem, names[stem], pile, sizes))
    return hands


def _pile(design: Design, deck: Deck, problems: Problems) -> dict[CardType, int]:
    cards, hand = list(deck), design.model.opening_hand
    if hand and (test := hand.drawn_from):
        with problems.at(test.place):
            cards = [card for card in deck if evaluate(test.text, {**design.model.scope, "deck": deck, "card": card})]
    counts = Counter(design.entry_of[card].type for card in cards)
    return {each: counts[each] for each in design.model.types.values() if counts[each]}


def _sizes(design: Design, deck: Deck, pile: int, problems: Problems) -> list[int]:
    if (hand := design.model.opening_hand) is None:
        return [size for size in COMMON_SIZES if size <= pile]
    with problems.at(hand.size.place):
        size = evaluate(hand.size.text, {**design.model.scope, "deck": deck})
        if isinstance(size, bool) or not isinstance(size, int) or size < 0:
            raise Fault("not-a-number", f"the opening hand's size should be a whole number, not {size}")
        if size > pile:
            raise Fault("out-of-range", f"the opening hand is {size} cards, but the draw pile has only {pile}")
        return [size] if size else []
    return []
