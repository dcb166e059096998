"""When a card acts, and what it changes while it lasts."""

from dataclasses import replace

from publish.model.table import PLAY_AREA
from publish.phrases import meanings as m
from publish.phrases.built_in import Patterns
from publish.phrases.meanings import Cards, Change, For, Meaning, Moment, Number, Per, When, Where, While, Who
from publish.phrases.vocabulary import Vocabulary


def _event(who: Who, verb: str, cards: Cards) -> Meaning | None:
    is_one = cards.among == m.THIS or (cards.how, cards.count, cards.among) == ("exactly", 1, "")
    return Moment(verb, who, cards) if is_one and cards.where is None else None


def _counting(verb: str) -> Patterns:
    return {
        "event": {
            f"<who: players> {verb} a <counter: counter>": lambda who, counter: Moment(
                f"{verb} {counter}", who, each=True
            ),
            f"<who: players> {verb} [any] <counter: counter>": lambda who, counter: Moment(f"{verb} {counter}", who),
        }
    }


EVENTS: list[Patterns] = [
    {
        "event": {
            "<who: players> <verb: verb> <cards: cards>": _event,
            "this [card] is <verb: past>": lambda verb: Moment(verb, m.ANYONE, Cards(among=m.THIS)),
            "<who: players> <deed: action with no card>": lambda who, deed: Moment(deed, who),
            "<who: players> shuffle": lambda who: Moment("shuffle", who),
        },
        "moment": {
            "(when|whenever|each time|every time) <event: event>": lambda event: event,
            "when <verb: past>": lambda verb: Moment(verb, m.ANYONE, Cards(among=m.THIS)),
        },
    },
    *map(_counting, ("gain", "lose", "pay")),
]

TURNS: Patterns = {
    "edge": {"(start|beginning)": lambda: "start", "end": lambda: "end"},
    "whose turn": {
        "(your|each of your)": lambda: m.YOU,
        "(each|every|each player's)": lambda: m.EACH,
        "(each other player's|each opponent's|an opponent's|another player's|your opponent's)": lambda: m.OTHERS,
    },
    "moment": {
        "at the <edge: edge> of <who: whose turn> turn": lambda edge, who: Moment(edge, who),
        "at the <edge: edge> of [<who: whose turn>] <step: step> [(step|phase)]": lambda edge, step, who=m.YOU: Moment(
            edge, who, step=step
        ),
    },
    "lasts": {
        "(this turn|for the rest of the turn|for the rest of this turn|until [the] end of [(the|this)] turn)": lambda: (
            m.TURN_ENDS
        ),
        "until [the start of] your next turn": lambda: m.NEXT_TURN_STARTS,
    },
    "simple effect": {"<change: lasting> <until: lasts>": lambda change, until: For(change, until)},
    "effect": {
        "<until: lasts>, <change: lasting>": lambda change, until: For(change, until),
        "<until: lasts>, <moment: moment>, <effect: effect>": lambda until, moment, effect: For(
            When(moment, effect), until
        ),
        "(when|whenever) <event: event> <until: lasts>, <effect: effect>": lambda until, event, effect: For(
            When(event, effect), until
        ),
        "the first time <event: event> this turn, <effect: effect>": lambda event, effect: For(
            When(event, effect), m.TURN_ENDS, once=True, first=True
        ),
        "the next time <event: event> this turn, <effect: effect>": lambda event, effect: For(
            When(event, effect), m.TURN_ENDS, once=True
        ),
        "at the start of your next turn, <effect: effect>": lambda effect: For(
            When(Moment("start", m.YOU), effect), "", once=True
        ),
        "at the end of (this|the) turn, <effect: effect>": lambda effect: For(
            When(Moment("end", m.EACH), effect), m.TURN_ENDS, once=True
        ),
    },
}


def _changed_cards(cards: Cards) -> Cards | None:
    """A lasting change is to all such cards, wherever they are unless it says."""
    if cards.how != "all":
        return None
    return replace(cards, where=replace(cards.where, zone=cards.where.zone or m.EVERYWHERE)) if cards.where else cards


def _scaled(amount: Number, per: Per | None) -> Number:
    return replace(per, amount=amount) if per else amount


def lasting(game: Vocabulary) -> Patterns:
    def cost(cards: Cards, n: Number, sign: int, per: Per | None = None) -> Meaning | None:
        return Change(cards, game.cost, _scaled(n * sign, per)) if game.cost and isinstance(n, int) else None

    def worth(n: int, counter: str, per: Per | None = None) -> Meaning:
        return m.Worth(_scaled(n, per), counter)

    def per_card_owned(group: Cards, n: int = 1) -> Per | None:
        is_plain = group.where is None and not group.among
        return Per(1, m.HowMany(replace(group, where=Where(m.EVERYWHERE, m.YOU))), n) if is_plain and n else None

    return {
        "changed cards": {"<cards: cards>": _changed_cards, "<cards: group>": _changed_cards},
        "lasting": {
            "<cards: changed cards> cost <n: price> less [<per: per>]": lambda **slots: cost(sign=-1, **slots),
            "<cards: changed cards> cost <n: price> more [<per: per>]": lambda **slots: cost(sign=1, **slots),
            "<cards: changed cards> (have|get) <n: signed> <field: field> [<per: per>]": (
                lambda cards, n, field, per=None: Change(cards, field, _scaled(n, per))
            ),
        },
        "any number": {"<n: digits>": lambda n: n, "<n: signed>": lambda n: n},
        "worth per": {
            "<per: per>": lambda per: per,
            "(for each|for every|per) [<n: digits>] <group: group> [you have] [( round down )]": per_card_owned,
        },
        "sentence": {
            "[this is] worth <n: any number> <counter: counter> [<per: worth per>]": worth,
            "[this is] worth <n: any number> <counter: counter> if <condition: condition>": (
                lambda n, counter, condition: worth(n, counter, Per(1, m.Truth(condition)))
            ),
        },
    }


def sentences(game: Vocabulary) -> Patterns:
    area = game.usual(PLAY_AREA).zone

    def when(moment: Meaning, effect: Meaning, zone: Where | None = None) -> Meaning:
        """A reaction. It works from the play area, unless it is about this card, or says where the card is."""
        said = [each.where for each in m.inside(effect) if isinstance(each, Cards) and each.among == m.THIS]
        is_about_this = isinstance(moment, Moment) and moment.cards is not None and moment.cards.among == m.THIS
        if is_about_this and not zone:
            return When(moment, effect)
        where = zone or next(filter(None, said), None)
        return When(moment, effect, where.zone if where else area)

    def holds(change: Meaning, condition: Meaning | None = None) -> Meaning:
        if isinstance(condition, m.Is) and condition.cards.among == m.THIS and condition.like.where:
            return While(change, condition.like.where.zone)
        is_about_this = isinstance(change, Change) and change.cards.among == m.THIS
        return While(change, "" if is_about_this else area, condition)

    return {
        "sentence": {
            "<effect: effect>": lambda effect: effect,
            "<moment: moment>(,|:) <effect: effect>": when,
            "<effect: simple effect> <moment: moment>": when,
            "while this is in <zone: zone>, <moment: moment>, <effect: effect>": when,
            "[while this is in play,] <change: lasting>": holds,
            "while this is in play, <moment: moment>, <effect: effect>": when,
            "(while|as long as) <condition: condition>, <change: lasting>": holds,
            "<change: lasting> (while|as long as) <condition: condition>": holds,
        }
    }
