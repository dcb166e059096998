"""How a sentence leans on those before it, through "it", "that many", "if you do", "otherwise" and "they"."""

from dataclasses import replace

from publish.phrases import meanings as m
from publish.phrases.built_in.effects import in_turn
from publish.phrases.meanings import Meaning
from publish.phrases.vocabulary import VERBS
from publish.sources.problems import Fault

# What a sentence may need from those before it, besides the cards of a verb.
CARDS, SOME_CARDS, MANY, DID, THEY, ROLL = "it", "some of them", "that many", "did", "they", "roll"
MUCH, EVENT, THIS_CAME_LAST = "that much", "event", "this came last"
_GIVEN_BY_CARDS = {CARDS, SOME_CARDS, MANY, DID}
GIVEN_BY_A_METHOD = {*_GIVEN_BY_CARDS, m.REST, ROLL, *VERBS}

_LACKS = {
    CARDS: '"it" and "them" mean the cards last moved or shown, but nothing before this moves or shows any',
    MANY: '"that many" counts the cards last moved or shown, but nothing before this moves or shows any. '
    'For a counter, write "that much"',
    MUCH: '"that much" is what a counter last changed by, but nothing before this changes one',
    DID: '"if you do" needs something before it that may not be done',
    THEY: 'it speaks of "that player", "they" or "their", but names no such player',
    ROLL: "it speaks of a roll, but no die is rolled before this",
    EVENT: 'only a reaction can leave a player unaffected. Start with a moment, such as "When another player plays…"',
    m.REST: '"the rest" means cards that were revealed or looked at, but nothing before this shows any',
}
_LACKS[SOME_CARDS] = _LACKS[CARDS]


NESTED_PLAYERS = "it names players within what other players do. Split it in two"


def unclear(message: str) -> Fault:
    return Fault("unclear-sentence", message)


def needs(meaning: object, known: set[str]) -> list[str]:
    """What a meaning speaks of that is not yet known. What it makes known is added to `known`."""
    if type(meaning) is tuple:
        return [need for part in meaning for need in needs(part, known)]
    if not isinstance(meaning, Meaning):
        return []
    if isinstance(meaning, m.Players | m.TrueOf):
        if isinstance(meaning, m.Players) and "players" in known:
            raise unclear(NESTED_PLAYERS)
        inner = known | {THEY, "players"}
        lacking = needs(meaning.effect if isinstance(meaning, m.Players) else meaning.condition, inner)
        known |= inner - {THEY, "players"}
        return lacking
    if isinstance(meaning, m.When):
        is_own = isinstance(meaning.moment, m.Own)
        given = GIVEN_BY_A_METHOD if is_own else _given_by_a_moment(meaning.moment)
        return needs(meaning.effect, (known - {THIS_CAME_LAST, "players"}) | given | {THEY})
    if isinstance(meaning, m.Repeat) and meaning.each:
        lacking = needs(meaning.each, known)
        known |= _GIVEN_BY_CARDS
        return lacking + needs(meaning.effect, known)
    parts = [part for part in vars(meaning).values() if isinstance(part, Meaning | tuple)]
    lacking = [need for part in parts for need in needs(part, known)]
    need = _need_of(meaning)
    if need == CARDS and {THIS_CAME_LAST, EVENT} <= known and getattr(meaning, "among", "") == m.IT:
        raise unclear('"it" could be this card or the other one. Write "this" or "that card"')
    if need and need not in known:
        lacking.append(need)
    _note_what_it_gives(meaning, known)
    return lacking


def _given_by_a_moment(moment: Meaning) -> set[str]:
    if not isinstance(moment, m.Moment) or moment.event in ("start", "end", "shuffle"):
        return set()
    if moment.cards is None:
        return {MANY, MUCH} if " " in moment.event else set()
    return {CARDS, SOME_CARDS, moment.event, *([] if moment.cards.among == m.THIS else [EVENT])}


def _need_of(meaning: Meaning) -> str:
    if isinstance(meaning, m.Cards):
        if meaning.among in (m.IT, m.THAT):
            return CARDS if meaning.how == "all" else SOME_CARDS
        is_settled = meaning.among == m.THIS or meaning.among.endswith((m.THIS_TURN, ">"))
        return "" if is_settled else meaning.among
    by_class = {m.ThatMany: MANY, m.ThatMuch: MUCH, m.Did: DID, m.Rolled: ROLL, m.Unaffected: EVENT}
    return THEY if meaning == m.THEY else by_class.get(type(meaning), "")


def _note_what_it_gives(meaning: Meaning, known: set[str]) -> None:
    if isinstance(meaning, m.Shift | m.Show):
        known |= {*_GIVEN_BY_CARDS, meaning.verb, m.REST}
        if meaning.cards.among == m.THIS:
            known.add(THIS_CAME_LAST)
        else:
            known.discard(THIS_CAME_LAST)
    elif isinstance(meaning, m.RevealUntil):
        known |= {*_GIVEN_BY_CARDS, "reveal", m.REST}
    elif isinstance(meaning, m.Roll):
        known |= {ROLL, MANY, MUCH}
    elif isinstance(meaning, m.Count):
        known |= {MUCH} if meaning.verb == "gain" else {MUCH, DID}
    elif isinstance(meaning, m.May):
        known.add(DID)
    elif isinstance(meaning, m.Own) and meaning.phrase.kind == "effect":
        known |= GIVEN_BY_A_METHOD


def check_pronouns(meaning: Meaning, known: set[str]) -> None:
    if lacking := needs(meaning, known):
        need = lacking[0]
        message = f'it speaks of cards {VERBS.get(need, need)}, but nothing before this does that. Add "this turn"?'
        raise unclear(_LACKS.get(need, message))
    if any(isinstance(part, m.Otherwise) for part in m.inside(meaning)):
        raise unclear('"Otherwise" must start a sentence, just after one that has "if" or "may"')
    if any(isinstance(part, m.Instead) for part in m.inside(meaning)):
        raise unclear('"instead" must come just after a sentence that does one thing, by the same verb')


def carried_on(earlier: Meaning, effect: Meaning, *, follows: bool = False) -> Meaning | None:
    """The earlier sentence with this one inside it, if this one leans on a moment or on players named there.

    One that `follows`, by starting with "Then", leans on a moment whatever it says.
    """
    if isinstance(effect, m.Instead):
        return _with_instead(earlier, effect)
    if isinstance(effect, m.Otherwise):
        return _with_otherwise(earlier, effect.effect)
    lacking = set(needs(effect, set()))
    if not (lacking or follows):
        return None
    if isinstance(earlier, m.Sequence) and earlier.effects:
        last = carried_on(earlier.effects[-1], effect, follows=follows)
        return m.Sequence((*earlier.effects[:-1], last)) if last else None
    if isinstance(earlier, m.For):
        what = carried_on(earlier.what, effect, follows=follows)
        return replace(earlier, what=what) if what else None
    if isinstance(earlier, m.When) or (isinstance(earlier, m.Players) and lacking & _about(earlier.who)):
        return replace(earlier, effect=carried_on(earlier.effect, effect) or in_turn(earlier.effect, effect))
    if isinstance(earlier, m.If | m.May | m.Paying) and (inner := carried_on(earlier.effect, effect, follows=follows)):
        return None if isinstance(earlier, m.If) and earlier.otherwise else replace(earlier, effect=inner)
    return None


def _about(who: m.Who) -> set[str]:
    """What ties a sentence to these players. "One of them", after several have acted, is one of all their cards."""
    return {THEY, CARDS, MANY, DID, m.REST, *([] if who in (m.EACH, m.OTHERS) else [SOME_CARDS])}


def _with_instead(earlier: Meaning, instead: m.Instead) -> Meaning | None:
    effect = instead.effect
    if isinstance(earlier, m.When):
        inner = _with_instead(earlier.effect, instead)
        return replace(earlier, effect=inner) if inner else None
    if isinstance(earlier, m.Players) and isinstance(effect, m.Players):
        is_alike = earlier.who == effect.who and _are_alike(earlier.effect, effect.effect)
        return m.If(instead.condition, effect, earlier) if is_alike else None
    return m.If(instead.condition, effect, earlier) if _are_alike(earlier, effect) else None


def _are_alike(first: Meaning, second: Meaning) -> bool:
    return isinstance(first, m.Count | m.Shift) and isinstance(second, m.Count | m.Shift) and first.verb == second.verb


def _with_otherwise(earlier: Meaning, otherwise: Meaning) -> Meaning | None:
    if isinstance(earlier, m.If):
        inner = _with_otherwise(earlier.otherwise, otherwise) if earlier.otherwise else otherwise
        return replace(earlier, otherwise=inner) if inner else None
    if isinstance(earlier, m.May | m.Paying):
        return in_turn(earlier, m.If(m.Not(m.Did()), otherwise))
    if isinstance(earlier, m.Sequence) and earlier.effects:
        last = _with_otherwise(earlier.effects[-1], otherwise)
        return m.Sequence((*earlier.effects[:-1], last)) if last else None
    if isinstance(earlier, m.When | m.Players | m.Repeat):
        effect = _with_otherwise(earlier.effect, otherwise)
        return replace(earlier, effect=effect) if effect else None
    if isinstance(earlier, m.For):
        what = _with_otherwise(earlier.what, otherwise)
        return replace(earlier, what=what) if what else None
    return None
