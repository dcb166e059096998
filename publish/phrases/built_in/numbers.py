"""Numbers, limits and conditions."""

from dataclasses import replace
from typing import Any

from publish.model.table import PLAY_AREA
from publish.phrases import meanings as m
from publish.phrases.built_in import Patterns
from publish.phrases.meanings import Cards, Compare, Limit, Meaning, Number, Where, Who
from publish.phrases.vocabulary import Vocabulary

_BARE = ""  # a bound that is only a number: a cost is exactly that, and a player has at least that
_IT = Cards(among=m.IT)


def _is_placed(group: Cards) -> bool:
    """Whether it says which cards to count."""
    return bool(group.among or (group.where and group.where.zone))


def _counted(group: Cards, *, different: bool = False) -> Number | None:
    return m.HowMany(group, different) if _is_placed(group) else None


def _on(field: str, bounds: tuple[Limit, ...]) -> tuple[Limit, ...] | None:
    """The bounds as limits on this field. None if there is no field, as in a game with no cost."""

    def filled(value: Any) -> Any:
        return replace(value, field=value.field or field) if isinstance(value, m.Total) else m.changed(value, filled)

    return tuple(Limit(field, each.test or "exactly", filled(each.number)) for each in bounds) if field else None


def _bound(test: str, n: Number) -> tuple[Limit, ...]:
    return (Limit("", test, n),)


def _beside(test: str, n: Number, sign: int, some: Cards = _IT) -> tuple[Limit, ...]:
    """A bound that is measured from another card's value, as in "up to 2 more than it"."""
    return _bound(test, m.Sum(m.Total("", some), n, sign))


def _only_zone_of_piles(game: Vocabulary) -> Where | None:
    """The zone that "pile" speaks of, if there is no doubt."""
    zones = [game.where(name) for name, zone in game.table.zones.items() if zone.piles]
    return zones[0] if len(zones) == 1 else None


def _shared(counter: str, game: Vocabulary) -> Number | None:
    return None if game.table.counters[counter].each_player else m.Held(counter, m.NOBODY)


def numbers(game: Vocabulary) -> Patterns:
    usual_piles = _only_zone_of_piles(game)

    def empty_piles(zone: Where | None = usual_piles) -> Number | None:
        return m.EmptyPiles(zone) if zone and game.table.zones[zone.zone].piles else None

    def shared(counter: str) -> Number | None:
        return _shared(counter, game)

    return {
        "number": {"<n: digits>": lambda n: n, "that many": m.ThatMany, "that much": m.ThatMuch},
        "signed": {"+ <n: digits>": lambda n: n, "- <n: digits>": lambda n: -n},
        "price": {
            "[$] <n>": lambda n: n,
            "<n> <money: money>": lambda n, money: n,
            "<money: money> <n>": lambda n, money: n,
        },
        "amount": {
            "(its|their) <field: field>": lambda field: m.Total(field, _IT),
            "<some: pronoun> 's <field: field>": lambda some, field: m.Total(field, some),
            "the [total] <field: field> of <some: pronoun>": lambda field, some: m.Total(field, some),
            "the total <field: field> of [the] <group: group>": lambda field, group: (
                m.Total(field, group) if _is_placed(group) else None
            ),
            "the number of <what: counted>": lambda what: what,
            "the (roll|result|number rolled)": m.Rolled,
            "your <counter: counter>": lambda counter: m.Held(counter, m.YOU),
            "the <counter: counter>": shared,
            "half [of] <amount: amount>": lambda amount: m.Per(1, amount, 2),
            "twice <amount: amount>": lambda amount: m.Per(2, amount),
        },
        # What follows "for each".
        "counted": {
            "<group: group>": _counted,
            "(different|differently named) <group: group>": lambda group: _counted(group, different=True),
            "<counter: counter> [that] you have": lambda counter: m.Held(counter, m.YOU),
            "<counter: counter> [that] they have": lambda counter: m.Held(counter, m.THEY),
            "<counter: counter>": shared,
            "player": m.PlayerCount,
            "empty pile [in <zone: zone>]": empty_piles,
            "empty <zone: zone of piles> pile": empty_piles,
        },
        "per": {
            "(for each|for every|per) <what: counted>": lambda what: m.Per(1, what),
            "(for every|for each|per) <n: digits> <what: counted> [( round down )]": lambda n, what: (
                m.Per(1, what, n) if n else None
            ),
        },
        "piles": {"pile [(in|of) <zone: zone>]": empty_piles, "<zone: zone of piles> pile": empty_piles},
        "bound": {
            "<n>": lambda n: _bound(_BARE, n),
            "no": lambda: _bound("exactly", 0),
            "exactly <n>": lambda n: _bound("exactly", n),
            "(at most|up to) <n>": lambda n: _bound("at most", n),
            "<n> or (less|fewer|lower)": lambda n: _bound("at most", n),
            "at least <n>": lambda n: _bound("at least", n),
            "<n> or (more|higher|greater)": lambda n: _bound("at least", n),
            "(less|fewer) than <n>": lambda n: _bound("less than", n),
            "more than <n>": lambda n: _bound("more than", n),
        },
        # A bound on a field, which may be in money, or measured from another card.
        "level": {
            "[exactly] <n: price>": lambda n: _bound("exactly", n),
            "(at most|up to) <n: price>": lambda n: _bound("at most", n),
            "<n: price> or (less|fewer|lower)": lambda n: _bound("at most", n),
            "at least <n: price>": lambda n: _bound("at least", n),
            "<n: price> or (more|higher|greater)": lambda n: _bound("at least", n),
            "less than <n: price>": lambda n: _bound("less than", n),
            "more than <n: price>": lambda n: _bound("more than", n),
            "[from] <low: price> (to|-) <high: price>": lambda low, high: (
                _bound("at least", low) + _bound("at most", high)
            ),
            "up to <n: price> more [than <some: pronoun>]": lambda n, some=_IT: _beside("at most", n, 1, some),
            "[exactly] <n: price> more than <some: pronoun>": lambda n, some: _beside("exactly", n, 1, some),
            "[exactly] <n: price> less than <some: pronoun>": lambda n, some: _beside("exactly", n, -1, some),
            "less than <some: pronoun>": lambda some: _bound("less than", m.Total("", some)),
            "more than <some: pronoun>": lambda some: _bound("more than", m.Total("", some)),
            "(the same as|as much as) <some: pronoun>": lambda some: _bound("exactly", m.Total("", some)),
        },
        "limit": {
            "(costing|that costs) <level: level>": lambda level: _on(game.cost, level),
            "with [a] <field: field> [of] <level: level>": lambda field, level: _on(field, level),
            "with <level: bound> <field: field>": lambda field, level: _on(field, level),
        },
    }


def _compare(number: Number | None, bound: tuple[Limit, ...], bare: str = "at least") -> Meaning | None:
    [limit] = bound
    if number is None:
        return None
    return Compare(number, limit.test or ("exactly" if limit.number == 0 else bare), limit.number)


def true_of(who: Who, condition: Meaning) -> Meaning:
    if who in (m.YOU, m.THEY):
        return m.swapped(condition, m.DOER, who)
    return m.TrueOf(who, m.swapped(condition, m.DOER, m.THEY))


def _joined(word: str, first: Meaning, second: Meaning) -> Meaning:
    parts = [
        each.conditions if isinstance(each, m.Joined) and each.word == word else (each,) for each in (first, second)
    ]
    return m.Joined(word, parts[0] + parts[1])


def conditions(game: Vocabulary) -> Patterns:
    def has_cards(bound: tuple[Limit, ...], group: Cards) -> Meaning | None:
        if group.where and group.where.whose == m.ANYONE:
            group = replace(group, where=game.usual(PLAY_AREA))
        return _compare(_counted(group), bound)

    def in_zone(zone: Where, bound: tuple[Limit, ...], group: Cards) -> Meaning | None:
        return None if _is_placed(group) else _compare(m.HowMany(replace(group, where=zone)), bound)

    def pile_is_empty(name: m.Which) -> Meaning | None:
        zone = _only_zone_of_piles(game)
        return m.PileIsEmpty(name, zone) if zone else None

    def is_like(some: Cards, limits: tuple[Limit, ...] | None) -> Meaning | None:
        return m.Is(some, Cards(limits=limits)) if limits else None

    def empty(zone: Where) -> Meaning:
        return Compare(m.HowMany(Cards(where=zone)), "exactly", 0)

    def against(test: str, counter: str, who: Who) -> Meaning | None:
        if who in (m.YOU, m.EACH) or not game.table.counters[counter].each_player:
            return None
        return true_of(who, Compare(m.Held(counter, m.YOU), test, m.Held(counter, m.DOER)))

    return {
        "faces": {
            "<low: digits> or [a] <high: digits>": lambda low, high: m.Joined(
                "or", tuple(Compare(m.Rolled(), "exactly", face) for face in (low, high))
            ),
            "<low: digits> (to|-) <high: digits>": lambda low, high: m.Joined(
                "and", (Compare(m.Rolled(), "at least", low), Compare(m.Rolled(), "at most", high))
            ),
        },
        "having": {
            "<bound: bound> <counter: counter> [left]": lambda bound, counter: _compare(m.Held(counter, m.DOER), bound),
            "<bound: bound> <group: group>": has_cards,
            "another <group: group>": lambda group: has_cards(_bound(_BARE, 1), replace(group, another=True)),
        },
        "condition": {
            "<who: players> have <what: having>": lambda who, what: true_of(who, what),
            "<who: players> control <bound: bound> <kind: kind>": lambda who, bound, kind: (
                true_of(who, found)
                if (found := has_cards(bound, Cards(which=kind, where=game.usual(PLAY_AREA))))
                else None
            ),
            "<who: players> 's <counter: counter> is <bound: bound>": lambda who, counter, bound: (
                true_of(who, found) if (found := _compare(m.Held(counter, m.DOER), bound, "exactly")) else None
            ),
            "no player has <what: having>": lambda what: m.Not(true_of(m.ANYONE, what)),
            "you have more <counter: counter> than <who: players>": lambda **slots: against("more than", **slots),
            "you have (less|fewer) <counter: counter> than <who: players>": lambda **slots: against(
                "less than", **slots
            ),
            "(you|they) (roll|rolled) [a] <faces: faces>": lambda faces: faces,
            "(you|they) (do|did)": m.Did,
            "(you|they) (don't|do not|didn't|did not|can't)": lambda: m.Not(m.Did()),
            "(you|you have|you've) <verb: past> <bound: bound> <kind: kind> this turn": lambda verb, bound, kind: (
                _compare(m.HowMany(Cards(which=kind, among=verb + m.THIS_TURN)), bound)
            ),
            "<some: pronoun> (is|'s|was) a <like: group>": lambda some, like: m.Is(some, like),
            "<some: pronoun> (is|'s|was) <like: kinds>": lambda some, like: m.Is(some, Cards(which=like)),
            "<some: pronoun> (is not|isn't|'s not) [a] <like: group>": lambda some, like: m.Joined(
                "and", (m.Is(some, Cards()), m.Not(m.Is(some, like)))
            ),
            "<some: pronoun> is in <zone: zone>": lambda some, zone: m.Is(some, Cards(where=zone)),
            "<some: pronoun> costs <level: level>": lambda some, level: is_like(some, _on(game.cost, level)),
            "<some: pronoun> has <field: field> <level: level>": lambda some, field, level: is_like(
                some, _on(field, level)
            ),
            "<zone: zone> is empty": empty,
            "<zone: zone> (is not|isn't) empty": lambda zone: m.Not(empty(zone)),
            "<zone: zone> has <bound: bound> <group: group> [left]": in_zone,
            "there is <bound: bound> <group: group>": lambda bound, group: _compare(_counted(group), bound),
            "there is <bound: bound> <counter: counter> [left]": lambda bound, counter: _compare(
                _shared(counter, game), bound
            ),
            "<counter: counter> is <bound: bound>": lambda counter, bound: _compare(
                _shared(counter, game), bound, "exactly"
            ),
            "<amount: amount> is <bound: bound>": lambda amount, bound: _compare(amount, bound, "exactly"),
            "(you|they) (roll|rolled) [a] <bound: bound>": lambda bound: _compare(m.Rolled(), bound, "exactly"),
            "[any] <bound: bound> <piles: piles> are empty": lambda bound, piles: _compare(piles, bound),
            "the <name: one kind> pile is empty": pile_is_empty,
            "<first: condition> [,] or <second: condition>": lambda first, second: _joined("or", first, second),
            "<first: condition> and <second: condition>": lambda first, second: _joined("and", first, second),
        },
    }
