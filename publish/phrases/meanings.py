"""What a sentence can mean. Meanings are plain values: two that are equal do the same."""

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, TypeVar, dataclass_transform

from publish.expressions.values import Fixed
from publish.model.cards import Card
from publish.phrases.patterns import Phrase

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Meaning(Fixed):
    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)


_HOLDERS = (Meaning, tuple)


def changed(value: T, change: Callable[[Any], Any]) -> T:
    """The value, with each meaning or tuple that it holds passed through `change`."""
    anything: Any = value
    if isinstance(value, Meaning):
        before = vars(value).values()
        after = [change(part) if isinstance(part, _HOLDERS) else part for part in before]
        if any(map(operator.is_not, before, after)):
            anything = type(anything)(*after)
    elif type(value) is tuple and anything:
        anything = tuple(map(change, anything))
    result: T = anything
    return result


def inside(value: object) -> Iterator[Meaning]:
    """A meaning and all that it holds, in the order in which they are said."""
    waiting = [value]
    while waiting:
        part = waiting.pop()
        if isinstance(part, Meaning):
            yield part
            waiting += reversed(vars(part).values())
        elif type(part) is tuple:
            waiting += reversed(part)


# Players and places


class Who(Meaning):
    words: str


YOU = Who("you")
THEY = Who("that player")
DOER = Who("whoever does it")  # for a sentence that does not say, until it is spelled out
OWNER = Who("the card's player")  # "you" in a slot, which stays so when another player carries out the phrase
EACH, OTHERS, ANYONE, OPPONENT = Who("each player"), Who("each other player"), Who("a player"), Who("an opponent")
LEFT, RIGHT = Who("the player to your left"), Who("the player to your right")
ITS_OWNER = Who("its owner")
NOBODY = Who("nobody")
EVERYWHERE = "*"  # in place of a zone: all that a player has
MISSING = "?"  # before the name of a usual zone that the table lacks


def swapped(value: T, old: Who, new: Who) -> T:
    """The value, with one player put for another wherever they are named."""
    result: Any = new if type(value) is Who and value == old else changed(value, lambda part: swapped(part, old, new))
    return result  # type: ignore[no-any-return]


class Where(Meaning):
    zone: str  # nothing, until the verb says which
    whose: Who  # NOBODY for a shared zone


class Target(Meaning):
    where: Where
    bottom: bool = False


BACK = Target(Where(EVERYWHERE, NOBODY))  # the zone that a card is in already


# Numbers


class ThatMany(Meaning):
    pass


class ThatMuch(Meaning):
    """What a counter last changed by, or the last roll."""


class PlayerCount(Meaning):
    pass


class Truth(Meaning):
    """1 if it is so, and otherwise 0."""

    condition: Meaning


class Rolled(Meaning):
    pass


class Kept(Meaning):
    """A number in a phrase's slot, as it was when the phrase began."""

    name: str


class HowMany(Meaning):
    cards: "Cards"
    different: bool = False


class Total(Meaning):
    field: str
    cards: "Cards"


class Held(Meaning):
    counter: str
    who: Who


class EmptyPiles(Meaning):
    where: Where


class Sum(Meaning):
    start: "Number"
    more: "Number"
    sign: int = 1


class Per(Meaning):
    """So much for every so many, rounded down."""

    amount: "Number"
    of: "Number"
    every: int = 1


Number = (
    int | ThatMany | ThatMuch | PlayerCount | Truth | Rolled | Kept | HowMany | Total | Held | EmptyPiles | Sum | Per
)


# Cards

THIS, IT, REST = "this", "it", "the rest"
THAT = "that card"  # as IT, but never this card
THIS_TURN = " this turn"  # after a verb: the cards that it has moved for a player since the turn began


class Which(Meaning):
    """A set of card designs. A type and a name that cover the same designs are equal."""

    designs: frozenset[Card] | None  # None for any
    words: str = field(compare=False)


ANY_CARD = Which(None, "card")


class Limit(Meaning):
    field: str
    test: str  # "at most", "at least", "exactly", "less than" or "more than"
    number: Number


class Cards(Meaning):
    how: str = "all"  # or "exactly", "up to", "any number of", "top", "bottom" or "random"
    count: Number = 0
    which: Which = ANY_CARD
    where: Where | None = None
    among: str = ""  # THIS, IT, REST, a verb for the cards that it last moved, or <name> for a slot's
    limits: tuple["Limit | Own", ...] = ()
    another: bool = False
    also: Where | None = None  # a second zone that they may be in
    is_assumed: bool = False  # the zone is the verb's usual one, since the sentence names none
    is_bare: bool = False  # "your opponent's Ship", which says neither one nor all


# Conditions


class Compare(Meaning):
    left: Number
    test: str
    right: Number


class Is(Meaning):
    cards: Cards
    like: Cards


class PileIsEmpty(Meaning):
    which: Which
    where: Where


class Did(Meaning):
    pass


class Not(Meaning):
    condition: Meaning


class Joined(Meaning):
    word: str  # "and" or "or"
    conditions: tuple[Meaning, ...]


class TrueOf(Meaning):
    """A condition on THEY, for some or all of these players."""

    who: Who
    condition: Meaning


# Effects


class Shift(Meaning):
    """Draw, discard, trash, gain, put or play: cards go somewhere."""

    verb: str
    cards: Cards
    to: Target
    ordered: bool = False
    times: int = 1  # that a played card is carried out
    who: Who = DOER


class Show(Meaning):
    verb: str  # "reveal", "look at" or "choose"
    cards: Cards
    who: Who = DOER


class RevealUntil(Meaning):
    where: Where
    wanted: Cards
    who: Who = DOER


class Shuffle(Meaning):
    where: Where
    who: Who = DOER


class Count(Meaning):
    verb: str  # "gain", "lose" or "pay"
    amount: Number
    counter: str
    who: Who = DOER


class Roll(Meaning):
    dice: Number
    sides: int = 6
    who: Who = DOER


class Unaffected(Meaning):
    who: Who = DOER


class Sequence(Meaning):
    effects: tuple[Meaning, ...]


class May(Meaning):
    effect: Meaning
    who: Who = DOER


class If(Meaning):
    condition: Meaning
    effect: Meaning
    otherwise: Meaning | None = None


class Otherwise(Meaning):
    """A sentence that starts with "Otherwise", before it is joined to the one before it."""

    effect: Meaning


class Instead(Meaning):
    """A sentence that ends with "instead", before it is joined to the one before it."""

    condition: Meaning
    effect: Meaning


class Paying(Meaning):
    cost: Meaning
    effect: Meaning


class Choice(Meaning):
    options: tuple[Meaning, ...]
    who: Who = DOER


class Players(Meaning):
    who: Who
    effect: Meaning


class Repeat(Meaning):
    times: Number
    effect: Meaning
    each: Cards | None = None  # if "it" is each of these in turn


class Defined(Meaning):
    """One of the model's phrases, with what it stands for."""

    phrase: Phrase
    kept: tuple[tuple[str, Any], ...]
    effect: Meaning


class Own(Meaning):
    """One of the game's phrases that is a method of its engine, or is wording only."""

    phrase: Phrase
    slots: tuple[tuple[str, Any], ...]
    who: Who = DOER


# Moments and lasting changes


class Moment(Meaning):
    event: str  # a verb, an action, "start" or "end"
    who: Who
    cards: Cards | None = None
    step: str = ""  # the rule of the step that starts or ends, if it is not the whole turn
    each: bool = False  # for a counter: once for each that is gained or lost


class When(Meaning):
    moment: Meaning
    effect: Meaning
    works_from: str = ""  # a zone, or nothing for anywhere


class Change(Meaning):
    cards: Cards
    field: str
    amount: Number


class Worth(Meaning):
    amount: Number
    counter: str


class While(Meaning):
    """A lasting change that holds while its card is in a zone, and while a condition is true."""

    change: Meaning
    works_from: str
    condition: Meaning | None = None


TURN_ENDS, NEXT_TURN_STARTS = "this turn", "next turn"


class For(Meaning):
    """An effect that sets up a moment or a lasting change, until a turn ends or starts."""

    what: Meaning
    until: str  # TURN_ENDS, NEXT_TURN_STARTS, or nothing for a moment that is waited for
    once: bool = False
    first: bool = False  # only if it is the first time this turn
    who: Who = DOER


def is_effect(meaning: Meaning) -> bool:
    """Whether a sentence happens when its card is played."""
    if isinstance(meaning, Own):
        return meaning.phrase.kind == "effect"
    return not isinstance(meaning, When | While | Worth)
