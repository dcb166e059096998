"""What a card does, and the words that join one effect to another."""

from collections.abc import Callable
from dataclasses import replace

from publish.model.table import DECK, DISCARD_PILE, HAND, MARKET, PLAY_AREA, TRASH
from publish.phrases import meanings as m
from publish.phrases.built_in import Patterns
from publish.phrases.built_in.numbers import true_of
from publish.phrases.meanings import Cards, Count, Limit, Meaning, Number, Per, Shift, Show, Target, Where, Who
from publish.phrases.vocabulary import Vocabulary

_MOST_SIDES = 1_000
_NOTHING = m.Sequence(())


def taken_from(cards: Cards, usual: Where) -> Cards:
    """The cards, from the verb's usual zone unless they say where they are."""
    if cards.among or (cards.where and cards.where.zone):
        return cards
    return replace(cards, where=replace(usual, whose=cards.where.whose) if cards.where else usual, is_assumed=True)


def in_turn(first: Meaning, second: Meaning) -> Meaning:
    """One effect and then another, as a single flat sequence."""
    parts = [each.effects if isinstance(each, m.Sequence) else (each,) for each in (first, second)]
    return m.Sequence(parts[0] + parts[1])


def verbs(game: Vocabulary) -> Patterns:
    deck, hand, market = game.usual(DECK), game.usual(HAND), game.usual(MARKET)
    in_hand = m.HowMany(Cards(where=hand))

    def draw(n: Number = 1, zone: Where = deck, how: str = "top") -> Meaning:
        rule = game.table.zones.get(zone.zone)
        # A hand, a row of cards and a zone of piles have no top.
        if how == "top" and rule and (rule.seen_by == "owner" or rule.holds or rule.piles) and zone.zone != deck.zone:
            how = "exactly"
        return Shift("draw", Cards(how, n, where=zone), Target(hand))

    def discard(cards: Cards) -> Meaning:
        placed = taken_from(cards, hand)
        return Shift("discard", placed, Target(_of_its_owner(game.usual(DISCARD_PILE), placed)))

    def trash(cards: Cards) -> Meaning:
        return Shift("trash", taken_from(cards, hand), Target(game.usual(TRASH)))

    def gain(cards: Cards, to: Target | None = None, limits: tuple[Limit, ...] = ()) -> Meaning:
        limited = replace(cards, limits=(*cards.limits, *limits))
        return Shift("gain", taken_from(limited, market), to or Target(game.usual(DISCARD_PILE)))

    def put(cards: Cards, to: Target, *, ordered: bool = False) -> Meaning:
        return Shift("put", taken_from(cards, hand), to, ordered)

    def put_back(cards: Cards, *, ordered: bool = False) -> Meaning | None:
        return put(cards, m.BACK, ordered=ordered) if cards.among not in ("", m.THIS) else None

    def reveal(cards: Cards) -> Meaning:
        is_this = cards.among == m.THIS and cards.where is None
        return Show("reveal", replace(cards, where=hand) if is_this else taken_from(cards, hand))

    def search(zone: Where, cards: Cards) -> Meaning | None:
        if cards.where or cards.among:
            return None
        return in_turn(Show("look at", Cards(where=zone)), Show("choose", replace(cards, where=zone)))

    def roll(n: Number, sides: int = 6) -> Meaning | None:
        return m.Roll(n, sides) if 1 < sides <= _MOST_SIDES else None

    def reveal_until(wanted: Cards, zone: Where = deck) -> Meaning | None:
        return m.RevealUntil(zone, wanted) if wanted.how == "exactly" and not (wanted.where or wanted.among) else None

    def counts(verb: str, first: Count, second: Count) -> Meaning:
        return in_turn(replace(first, verb=verb), replace(second, verb=verb))

    def change(verb: str, n: Number, counter: str) -> Meaning | None:
        """Change a shared counter. A player's is refused, since the sentence does not say whose."""
        return None if game.table.counters[counter].each_player else Count(verb, n, counter)

    def steal(what: Count, who: Who) -> Meaning | None:
        if who in (m.YOU, m.EACH) or not game.table.counters[what.counter].each_player:
            return None
        both = in_turn(replace(what, verb="lose", who=m.THEY), Count("gain", m.ThatMuch(), what.counter))
        return both if who == m.THEY else m.Players(who, both)

    def give(cards: Cards, who: Who) -> Meaning | None:
        is_one_other = who in (m.OPPONENT, m.LEFT, m.RIGHT, m.THEY) and hand.whose == m.DOER
        return put(cards, Target(replace(hand, whose=who))) if is_one_other else None

    return {
        # As in "Gain {coin}{coin}".
        "row of icons": {
            "<first: counter> <second: counter>": lambda first, second: _one_more(Count("gain", 1, first), second),
            "<first: row of icons> <second: counter>": _one_more,
        },
        "so much": {
            "<row: row of icons>": lambda row: row,
            "half [of] (your|their) <counter: counter>": lambda counter: Count(
                "gain", Per(1, m.Held(counter, m.DOER), 2), counter
            ),
            "<n> [(more|extra|additional)] <counter: counter>": lambda n, counter: Count("gain", n, counter),
            "<counter: counter> equal to <n: amount>": lambda n, counter: Count("gain", n, counter),
            "all [of] (your|their) <counter: counter>": lambda counter: Count("gain", m.Held(counter, m.DOER), counter),
        },
        "bonus": {
            "+ <n> <counter: counter>": lambda n, counter: Count("gain", n, counter),
            "+ <counter: money> <n>": lambda n, counter: Count("gain", n, counter),
            "- <n> <counter: counter>": lambda n, counter: Count("lose", n, counter),
            "+ <n> cards": draw,
        },
        "simple effect": {
            "draw <n> [(more|extra|additional|new)] cards [from <zone: zone>]": draw,
            "draw <n>": lambda n: None if n == 1 else draw(n),
            "draw another card": draw,
            "draw cards equal to <n: amount>": draw,
            "draw up to <n> cards": lambda n: draw(n, how="up to"),
            "draw until (you|they) have <n> cards [in [(your|their)] hand]": lambda n: draw(m.Sum(n, in_hand, -1)),
            "discard <cards: cards>": discard,
            "discard that many": lambda: discard(Cards("exactly", m.ThatMany())),
            "discard down to <n> [cards] [in [(your|their)] hand]": lambda n: discard(
                Cards("exactly", m.Sum(in_hand, n, -1))
            ),
            "trash <cards: cards>": trash,
            "discard <first: cards> and <second: cards>": lambda **slots: _both(discard, **slots),
            "trash <first: cards> and <second: cards>": lambda **slots: _both(trash, **slots),
            "gain <cards: cards> [<to: destination> [<limits: limit>]]": gain,
            "(put|return|move) <cards: cards> [back] <to: destination>": put,
            "put <cards: cards> [back] (in|on) <zone: zone>": lambda cards, zone: put(cards, Target(zone)),
            "put <cards: cards> [back] <to: destination> in any order": lambda cards, to: put(cards, to, ordered=True),
            "put <cards: cards> <to: destination> and <others: pronoun> <there: destination>": (
                lambda cards, to, others, there: in_turn(put(cards, to), put(others, there))
            ),
            "give <cards: cards> to <who: players>": give,
            "put <cards: cards> back [on top]": put_back,
            "put <cards: cards> back [on top] in any order": lambda cards: put_back(cards, ordered=True),
            "reveal <cards: cards>": reveal,
            "reveal cards [from [the top of] <zone: zone>] until (you|they) reveal <wanted: cards>": reveal_until,
            "look (at|through) <cards: cards>": lambda cards: Show("look at", taken_from(cards, hand)),
            "choose <cards: cards>": lambda cards: Show("choose", taken_from(cards, hand)),
            "search <zone: zone> for <cards: cards>": search,
            "shuffle <zone: zone>": lambda zone: m.Shuffle(zone),
            "shuffle <cards: cards> into <zone: zone>": lambda cards, zone: in_turn(
                put(cards, Target(zone)), m.Shuffle(zone)
            ),
            "play <cards: cards>": lambda cards: Shift("play", taken_from(cards, hand), Target(game.usual(PLAY_AREA))),
            "(gain|get) <first: so much>": lambda first: first,
            "lose <first: so much>": lambda first: replace(first, verb="lose"),
            "(pay|spend) <first: so much>": lambda first: replace(first, verb="pay"),
            "[(get|gain)] <bonus: bonus>": lambda bonus: bonus,
            "steal <what: so much> from <who: players>": steal,
            "(increase|raise) [the] <counter: counter> by <n>": lambda **slots: change("gain", **slots),
            "(decrease|reduce|lower) [the] <counter: counter> by <n>": lambda **slots: change("lose", **slots),
            "add <n> <counter: counter>": lambda **slots: change("gain", **slots),
            "remove <n> <counter: counter>": lambda **slots: change("lose", **slots),
            "choose <who: players>": lambda who: m.Players(who, _NOTHING) if who in (m.OPPONENT, m.ANYONE) else None,
            "roll <n> die": roll,
            "roll <n> d <sides: digits>": roll,
            "roll <n> <sides: digits> - sided die": roll,
            "(be|are) unaffected [by (it|that card)]": m.Unaffected,
        },
        "effect": {
            "<first: bonus> <second: bonuses>": in_turn,
            "(gain|get) <amounts: amounts> [,] and <last: so much>": lambda amounts, last: m.Sequence((*amounts, last)),
            "[choose one:] (gain|get) <amounts: amounts> [,] or <last: so much>": lambda amounts, last: m.Choice(
                (*amounts, last)
            ),
            "lose <first: so much> and <second: so much>": lambda first, second: counts("lose", first, second),
            "(pay|spend) <first: so much> and <second: so much> to <effect: effect>": lambda first, second, effect: (
                m.Paying(counts("pay", first, second), effect)
            ),
            "gain <first: cards> and <second: cards>": lambda first, second: (
                None if _is_qualified(second) else in_turn(gain(first), gain(second))
            ),
        },
        "amounts": {
            "<last: so much>": lambda last: (last,),
            "<earlier: amounts>, <last: so much>": lambda earlier, last: (*earlier, last),
        },
        "bonuses": {"<first: bonus>": lambda first: first, "<first: bonus> <second: bonuses>": in_turn},
    }


def _one_more(first: Count, second: str) -> Count | None:
    return (
        replace(first, amount=first.amount + 1) if isinstance(first.amount, int) and first.counter == second else None
    )


def _is_qualified(cards: Cards) -> bool:
    """Whether it ends in words that might be meant for the cards before it too."""
    return bool(cards.where or cards.limits or cards.among)


def _both(verb: Callable[[Cards], Meaning], first: Cards, second: Cards) -> Meaning | None:
    is_whole = second in (Cards(where=second.where), Cards(among=second.among))
    is_plain = not _is_qualified(second) and not (first.where and first.count)
    return in_turn(verb(first), verb(second)) if is_whole or is_plain else None


def _of_its_owner(pile: Where, cards: Cards) -> Where:
    """The pile that these cards are discarded to: another player's card goes to that player's."""
    if pile.whose != m.DOER or (cards.where and cards.where.whose == m.NOBODY):
        return pile
    return replace(pile, whose=cards.where.whose if cards.where and cards.where.whose != m.ANYONE else m.ITS_OWNER)


def _is_a_price(effect: Meaning) -> bool:
    return isinstance(effect, Count | Shift) and effect.verb in ("pay", "lose", "discard", "trash")


def _then(first: Meaning, second: Meaning) -> Meaning:
    """Join two effects. If the first is a payment, the second is only for a player who can pay."""
    return m.Paying(first, second) if isinstance(first, Count) and first.verb == "pay" else in_turn(first, second)


def _and(first: Meaning, second: Meaning) -> Meaning:
    if _is_a_price(first) and isinstance(second, m.Paying):
        return m.Paying(in_turn(first, second.cost), second.effect)
    return _then(first, second)


def _unless(effect: Meaning, who: Who, cost: Meaning) -> Meaning | None:
    if who not in (m.YOU, m.THEY) or not (_is_a_price(cost) or isinstance(cost, Show)):
        return None
    return in_turn(m.swapped(m.May(m.Paying(cost, _NOTHING)), m.DOER, who), m.If(m.Not(m.Did()), effect))


def _is_for_you_alone(effect: Meaning) -> bool:
    """Whether it names you, and speaks of nothing that the other players have done."""
    parts = list(m.inside(effect))
    leans = any(isinstance(part, m.ThatMany | m.ThatMuch | m.Did | m.Rolled) for part in parts)
    has_a_pronoun = any(isinstance(part, Cards) and part.among not in ("", m.THIS) for part in parts)
    return m.YOU in parts and not (m.DOER in parts or m.THEY in parts or leans or has_a_pronoun)


def _paying(cost: Meaning, effect: Meaning) -> Meaning | None:
    if isinstance(cost, m.Sequence) and cost.effects and all(map(_is_a_price, cost.effects)):
        return m.Paying(cost, effect)
    is_a_gift = isinstance(cost, Count) and cost.verb == "gain"
    return m.Paying(cost, effect) if isinstance(cost, Count | Shift | Show | m.Own) and not is_a_gift else None


def _done_by(who: Who, effect: Meaning) -> Meaning:
    if who in (m.YOU, m.THEY):
        return m.swapped(effect, m.DOER, who)
    # In "Each other player discards a card and you draw a card", you draw once.
    if isinstance(effect, m.Sequence) and len(effect.effects) > 1 and _is_for_you_alone(effect.effects[-1]):
        *theirs, yours = effect.effects
        return in_turn(_done_by(who, m.Sequence(tuple(theirs)) if theirs[1:] else theirs[0]), yours)
    return m.Players(who, m.swapped(effect, m.DOER, m.THEY))


def _for_each(effect: Meaning, per: Per) -> Meaning:
    """Multiply the effect's own count where it has one, so that it is one choice, and "them" means all the cards."""
    if isinstance(effect, Count):
        return replace(effect, amount=replace(per, amount=effect.amount))
    if isinstance(effect, Shift | Show) and effect.cards.count:
        return replace(effect, cards=replace(effect.cards, count=replace(per, amount=effect.cards.count)))
    return m.Repeat(per, effect)


def _for_each_in_turn(per: Per, effect: Meaning) -> Meaning:
    if isinstance(per.of, m.HowMany) and not per.of.different and per.every == 1:
        return m.Repeat(per, effect, each=per.of.cards)
    return m.Repeat(per, effect)


def _times(effect: Meaning, n: Number) -> Meaning:
    if isinstance(effect, Shift) and effect.verb == "play" and isinstance(n, int):
        return replace(effect, times=n)
    return m.Repeat(n, effect)


JOINING: Patterns = {
    "simple effect": {
        "<effect: simple effect> <per: per>": _for_each,
        "<effect: simple effect> twice": lambda effect: _times(effect, 2),
        "<effect: simple effect> <n> times": _times,
    },
    "listed effects": {
        "<last: simple effect>": lambda last: (last,),
        "<earlier: listed effects>, <last: simple effect>": lambda earlier, last: (*earlier, last),
    },
    "options": {
        "<first: effect>; or <last: effect>": lambda first, last: (first, last),
        "<first: effect>; [or] <rest: options>": lambda first, rest: (first, *rest),
    },
    "effect": {
        "<effect: simple effect>": lambda effect: effect,
        "<first: simple effect> [,] [and] then <second: effect>": _then,
        "<first: simple effect> [,] and <second: effect>": _and,
        "<first: simple effect>, <second: effect>": lambda first, second: (
            None if isinstance(second, m.Choice) else _then(first, second)
        ),
        "must <effect: effect>": lambda effect: effect,
        "then <effect: effect>": lambda effect: effect,
        "may [first] <effect: effect>": lambda effect: m.May(effect),
        "<who: players> <effect: effect>": _done_by,
        "<who: players> (with|who have) <what: having> <effect: effect>": lambda who, what, effect: (
            m.Players(who, m.If(true_of(m.THEY, what), m.swapped(effect, m.DOER, m.THEY)))
            if who in (m.EACH, m.OTHERS)
            else None
        ),
        "if <condition: condition>(,|, then|then) <effect: effect>": lambda condition, effect: m.If(condition, effect),
        "<effect: simple effect> if <condition: condition>": lambda condition, effect: m.If(condition, effect),
        "<effect: simple effect> unless <condition: condition>": lambda condition, effect: m.If(
            m.Not(condition), effect
        ),
        "<effect: simple effect> unless <who: players> <cost: simple effect>": _unless,
        "unless <who: players> <cost: simple effect>, <effect: effect>": _unless,
        "if <condition: condition>, <effect: effect> instead": lambda condition, effect: m.Instead(condition, effect),
        "(otherwise|if not) [,] <effect: effect>": lambda effect: m.Otherwise(effect),
        "<cost: simple effect> [,] to <effect: effect>": _paying,
        "<cost: simple effect> for <effect: bonuses>": _paying,
        "choose one (:|-|—) <options: options>": lambda options: m.Choice(options),
        "[choose one (:|-|—)] <others: listed effects> [,] or <last: simple effect>": lambda others, last: m.Choice(
            (*others, last)
        ),
        "<per: per>, <effect: effect>": _for_each_in_turn,
    },
}
