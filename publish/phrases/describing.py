"""A meaning in words, with its pronouns and defaults spelled out."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby
from typing import Any

from publish.expressions.values import printed
from publish.language.words import listed, plural
from publish.phrases import meanings as m
from publish.phrases.patterns import Literal, Slot, Wording
from publish.phrases.vocabulary import VERBS

_WHOSE = {m.YOU: "your", m.DOER: "your", m.NOBODY: "the", m.ANYONE: "any player's"}
_UNTIL = {m.TURN_ENDS: "until this turn ends", m.NEXT_TURN_STARTS: "until your next turn starts"}


def described(meaning: Any) -> str:
    return _Describer().any(meaning)


def each_described(meanings: Iterable[Any]) -> list[str]:
    """Describe meanings that follow one another, so that a pronoun in one may stand for cards in the one before."""
    played = _Describer()
    return [played.any(meaning) if m.is_effect(meaning) else described(meaning) for meaning in meanings]


class _Describer:
    """Puts meanings into words, keeping track of what "it" and "that card" stand for."""

    def __init__(self) -> None:
        self.it = self.that = "the cards last moved or shown"

    def any(self, meaning: Any) -> str:
        words = self.effect(meaning) or self.lasting(meaning) or self.condition(meaning) or self.number(meaning)
        return words or self.noun(meaning)

    def noun(self, meaning: Any) -> str:
        match meaning:
            case m.Who(words):
                return words
            case m.Which(_, words):
                return words
            case m.Where(m.EVERYWHERE, whose):
                return f"all of {_whose(whose)} zones"
            case m.Where(zone, whose):
                return f"{_whose(whose)} {zone.removeprefix(m.MISSING)}"
            case m.Limit(field, test, number):
                return f"whose {field} is {test} {self.any(number)}"
            case m.Cards():
                return self.cards(meaning)
        return printed(meaning)

    def cards(self, cards: m.Cards, preposition: str = "in") -> str:
        among = self.among(cards.among)
        limits = [self.any(limit) for limit in cards.limits]
        if among and cards.how == "all" and cards.which == m.ANY_CARD and not limits:
            return f"{among} from {self.any(cards.where)}" if cards.where else among
        things = cards.which.words if cards.which != m.ANY_CARD else plural(1 if cards.count == 1 else 2, "card")
        count = self.any(cards.count) if isinstance(cards.count, int) else f"({self.any(cards.count)})"
        how_many = {
            "exactly": count,
            "up to": f"up to {count}",
            "top": "the top" if count == "1" else f"the top {count}",
            "bottom": "the bottom" if count == "1" else f"the bottom {count}",
            "random": f"{count} random",
        }.get(cards.how, cards.how)
        place = ""
        if among:
            place = f"from among {among}"
        elif cards.where:
            place = f"{preposition} {self.any(cards.where)}"
        place += f" or {self.any(cards.also)}" if cards.also else ""
        return " ".join(filter(None, (how_many, things, "besides this" if cards.another else "", place, *limits)))

    def among(self, among: str) -> str:
        verb = among.removesuffix(m.THIS_TURN)
        if among.startswith("<"):
            return f"the cards of {among}"
        if verb != among:
            return f'the cards moved by your "{verb}" this turn'
        named = {
            "": "",
            m.THIS: "this card",
            m.IT: self.it,
            m.THAT: self.that,
            m.REST: "the cards shown and not yet moved",
        }
        return named.get(among, f"the cards just {VERBS.get(among, among)}")

    def number(self, meaning: Any) -> str:
        match meaning:
            case m.ThatMany():
                return f"as many as {self.it}"
            case m.ThatMuch():
                return "the last change of a counter, or roll"
            case m.PlayerCount():
                return "the number of players"
            case m.Truth(condition):
                return f"(1 if {self.any(condition)}, or else 0)"
            case m.Rolled():
                return "the roll"
            case m.Kept(name):
                return name
            case m.HowMany(cards, different):
                return f"the number of {'different ' if different else ''}{self.cards(cards).removeprefix('all ')}"
            case m.Total(field, cards):
                return f"the {field} of {self.cards(cards)}"
            case m.Held(counter, who):
                return f"{_whose(who)} {counter}"
            case m.EmptyPiles(where):
                return f"the number of empty piles in {self.any(where)}"
            case m.Sum(start, more, sign):
                return f"{self.any(start)} {'plus' if sign > 0 else 'minus'} {self.any(more)}"
            case m.Per(amount, of, every):
                times = "" if amount == 1 else f"{self.any(amount)} × "
                return times + (self.any(of) if every == 1 else f"({self.any(of)} ÷ {every}, rounded down)")
        return ""

    def so_much(self, amount: m.Number, counter: str) -> str:
        return f"{amount} {counter}" if isinstance(amount, int) else f"{counter} equal to {self.any(amount)}"

    def condition(self, meaning: Any) -> str:
        match meaning:
            case m.Compare(left, test, right):
                return f"{self.any(left)} is {test} {self.any(right)}"
            case m.Is(cards, like):
                return f"each of {self.cards(cards)} is {self.cards(replace(like, how='exactly', count=1))}"
            case m.PileIsEmpty(which, where):
                return f"the {which.words} pile in {self.any(where)} is empty"
            case m.Did():
                return "that was done in full"
            case m.Not(m.Did()):
                return "that was not done in full"
            case m.Not(condition):
                return f"it is not so that {self.any(condition)}"
            case m.Joined(word, conditions):
                return f"({f' {word} '.join(map(self.any, conditions))})"
            case m.TrueOf(who, condition):
                return f"for {who.words}, {self.any(condition)}"
        return ""

    def effect(self, meaning: Any) -> str:
        match meaning:
            case m.Shift() | m.Show():
                return self.verb(meaning)
            case m.RevealUntil(where, wanted, who):
                self.it = "the cards that were sought"
                return f"{_does(who, 'reveal')} cards from {self.any(where)} until there is {self.cards(wanted)}"
            case m.Shuffle(where, who):
                return f"{_does(who, 'shuffle')} {self.any(where)}"
            case m.Count(verb, amount, counter, who):
                return f"{_does(who, verb)} {self.so_much(amount, counter)}"
            case m.Roll(dice, sides, who):
                self.it = "the roll"
                return f"{_does(who, 'roll')} {self.any(dice)}d{sides}"
            case m.Unaffected(who):
                return f"that card's effects pass over {who.words}"
            case m.Sequence(effects):
                return "; then ".join(map(self.any, effects)) or "nothing more"
            case m.May(effect, who):
                return f"if {_does(who, 'wish')} [{self.any(effect)}]"
            case m.If(condition, effect, otherwise):
                test, it = self.any(condition), self.it
                text = f"if {test} [{self.any(effect)}]"
                if otherwise is None:
                    return text
                self.it = it
                return f"{text} otherwise [{self.any(otherwise)}]"
            case m.Otherwise(effect):
                return f"otherwise [{self.any(effect)}]"
            case m.Instead(condition, effect):
                return f"if {self.any(condition)}, instead [{self.any(effect)}]"
            case m.Paying(cost, effect):
                return f"if it can be done in full, {self.any(cost)}, and [{self.any(effect)}]"
            case m.Choice(options, who):
                return f"{_does(who, 'choose')} {listed((f'[{self.any(each)}]' for each in options), 'or')}"
            case m.Players(who, effect):
                chosen = " whom you choose" if who in (m.OPPONENT, m.ANYONE) else ""
                return f"for {who.words}{chosen} [{self.any(effect)}]"
            case m.Repeat(_, effect, m.Cards() as each):
                cards, self.it = self.cards(each), "that card"
                return f"for each of {cards} [{self.any(effect)}]"
            case m.Repeat(times, effect):
                return f"{self.any(times)} times over [{self.any(effect)}]"
            case m.Defined(_, kept, effect):
                return "".join(f"with {name} as {self.any(value)}, " for name, value in kept) + self.any(effect)
            case m.Own():
                return self.own(meaning)
        return ""

    def verb(self, effect: m.Shift | m.Show) -> str:
        text = f"{_does(effect.who, effect.verb)} {self.cards(effect.cards, 'from')}"
        self.it = "this card" if effect.cards.among == m.THIS else f"the cards just {VERBS[effect.verb]}"
        self.that = self.that if effect.cards.among == m.THIS else self.it
        if isinstance(effect, m.Show):
            return text
        to = "under" if effect.to.bottom else "onto" if effect.verb == "put" else "to"
        text += " back on top" if effect.to == m.BACK else f" {to} {self.any(effect.to.where)}"
        text += ", in a chosen order" if effect.ordered else ""
        return text + (f", carrying it out {effect.times} times" if effect.times != 1 else "")

    def own(self, own: m.Own) -> str:
        """One of the game's own phrases, in the first of its wordings that has just the slots that were filled."""
        values = dict(own.slots)
        wording = next(
            each
            for each in own.phrase.wordings
            if {part.name for part in each if isinstance(part, Slot)} == set(values)
        )
        filled = {
            name: self.any(value) if isinstance(value, m.Own) else f"<{self.any(value)}>" for name, value in own.slots
        }
        parts = [filled[part.name] if isinstance(part, Slot) else part.typed for part in _once_each(wording)]
        text = re.sub(r" ([,;:%])|([+−×]) ", r"\1\2", " ".join(parts))
        return text if own.who in (m.YOU, m.DOER) else f"{own.who.words}: {text}"

    def lasting(self, meaning: Any) -> str:
        match meaning:
            case m.Moment(event, who, cards, step) if event in ("start", "end"):
                return f"at the {event} of {_whose(who)} {step or 'turn'}"
            case m.Moment(event, who, cards, _, each):
                what = f" {self.cards(cards)}" if cards else " (once for each)" if each else ""
                self.it = self.that = "that card" if cards else "that amount"
                return f"when {_does(who, event)}{what}"
            case m.When(moment, effect, works_from):
                return f"{_from(works_from)}{self.any(moment)}: {self.any(effect)}"
            case m.Change(cards, field, amount):
                return f"the {field} of {self.cards(cards)} changes by {self.any(amount)}"
            case m.Worth(amount, counter):
                return f"in any of your zones, this counts as {self.so_much(amount, counter)}"
            case m.While(change, works_from, condition):
                test = f"while {self.any(condition)}, " if condition else ""
                return f"{_from(works_from)}{test}{self.any(change)}"
            case m.For(what, until, once, first):
                how_often = "the first time in the turn" if first else "once" if once else ""
                return ", ".join(filter(None, (_UNTIL.get(until), how_often, self.any(what))))
        return ""


def _once_each(wording: Wording) -> list[Slot | Literal]:
    """A wording's parts, with a word such as "face-down" given once, though it is matched as several."""
    runs = groupby(wording, key=lambda part: part.typed if isinstance(part, Literal) else part)
    return [next(run) for _, run in runs]


def _from(zone: str) -> str:
    return f"while this is in the {zone.removeprefix(m.MISSING)}, " if zone else ""


def _whose(who: m.Who) -> str:
    return _WHOSE.get(who, f"{who.words}'s")


def _does(who: m.Who, verb: str) -> str:
    return f"you {verb}" if who in (m.YOU, m.DOER) else f"{who.words} {does(verb)}"


def does(verb: str) -> str:
    """A verb in the third person."""
    first, _, rest = verb.partition(" ")
    return f"{first}{'es' if first.endswith(('sh', 'ch', 's', 'x', 'o')) else 's'} {rest}".strip()
