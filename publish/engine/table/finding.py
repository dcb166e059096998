"""What a sentence's players, cards, numbers and conditions come to, as the game stands. Nothing here changes it."""

import operator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from publish.engine.pieces import Piece, Seat
from publish.engine.table import zones
from publish.engine.table.state import Context
from publish.model.cards import Card
from publish.phrases import meanings as m

if TYPE_CHECKING:
    from publish.engine.table.game import Table

_TESTS = {
    "at most": operator.le,
    "at least": operator.ge,
    "exactly": operator.eq,
    "less than": operator.lt,
    "more than": operator.gt,
}


def players(game: "Table", who: m.Who, context: Context) -> list[Seat]:
    """Everyone whom the words could mean, in seat order from the card's player, less any who are unaffected."""
    if who == m.YOU:
        return [context.you]
    if who == m.THEY:
        return [] if context.they is None else [context.they]
    everybody = game.seats_from(context.you)
    others = everybody[1:]
    named = {m.OTHERS: others, m.OPPONENT: others, m.LEFT: others[:1], m.RIGHT: others[-1:]}
    return [seat for seat in named.get(who, everybody) if seat not in context.spared]


def player(game: "Table", who: m.Who, context: Context) -> Seat:
    return context.they if who == m.THEY and context.they is not None else context.you


def holders(game: "Table", where: m.Where, context: Context) -> list[Seat | None]:
    """The seats whose piles a zone's name covers, or just None for a shared zone."""
    return [None] if where.whose == m.NOBODY else [*players(game, where.whose, context)]


def in_zone(game: "Table", where: m.Where, context: Context) -> list[Piece]:
    if where.zone == m.EVERYWHERE:
        return [piece for seat in players(game, where.whose, context) for piece in zones.owned_by(game, seat)]
    piles = game._state.zones[where.zone]
    if where.whose == m.NOBODY:
        return piles[0][:]
    seats = players(game, where.whose, context)
    if game._script.table.zones[where.zone].each_player:
        return [piece for seat in seats for piece in piles[seat]]
    return [piece for piece in piles[0] if piece.owner in seats or piece.owner is None]


def _in_their_zones(game: "Table", cards: m.Cards, context: Context) -> list[Piece]:
    first = in_zone(game, cards.where, context) if cards.where else []
    return first + in_zone(game, cards.also, context) if cards.also else first


def _among(game: "Table", among: str, context: Context) -> list[Piece]:
    memory = context.memory
    if among == m.THIS:
        return [context.this] if context.this else []
    if among in (m.IT, m.THAT, m.REST):
        return {m.IT: memory.it, m.THAT: memory.that, m.REST: memory.rest}[among]
    if among.endswith(m.THIS_TURN):
        verb = among.removesuffix(m.THIS_TURN)
        events = (each for each in game._state.history if each.name == verb and each.seat == context.you)
        return [each.piece for each in events if each.piece]
    return list(dict.fromkeys(context.cards_moved(among)))


def matching(game: "Table", cards: m.Cards, context: Context) -> list[Piece]:
    """Every piece that the words could mean, however many they ask for."""
    if cards.among:
        pool = _among(game, cards.among, context)
        if cards.where:
            pool = [piece for piece in pool if piece in in_zone(game, cards.where, context)]
    elif cards.where:
        pool = _in_their_zones(game, cards, context)
    else:
        pool = [piece for _, _, pieces in zones.every_pile(game) for piece in pieces]
    if cards.which.designs is None and not (cards.limits or cards.another):
        return pool[:]
    return [piece for piece in pool if is_like(game, piece, cards, context)]


def is_like(game: "Table", piece: Piece, cards: m.Cards, context: Context) -> bool:
    """Whether the piece fits the words' kind and limits, wherever it is."""
    designs = cards.which.designs
    if (designs is not None and piece.card not in designs) or (cards.another and piece is context.this):
        return False
    for limit in cards.limits:
        if isinstance(limit, m.Own):
            if not game._call(limit, context, piece=piece):
                return False
            continue
        value, bound = value_of(game, piece, limit.field, context), number(game, limit.number, context)
        if value is None or bound is None or not _TESTS[limit.test](value, bound):
            return False
    return True


def is_among(game: "Table", piece: Piece, cards: m.Cards, context: Context) -> bool:
    """Whether the piece fits the words, and is also where they say."""
    if cards.among and piece not in _among(game, cards.among, context):
        return False
    if cards.where and piece not in _in_their_zones(game, cards, context):
        return False
    return is_like(game, piece, cards, context)


def ends_of(game: "Table", cards: m.Cards, context: Context) -> list[Piece]:
    """The pieces that `matching` gives, cut to the top or bottom ones where the words ask for those."""
    found = matching(game, cards, context)
    if cards.how not in ("top", "bottom"):
        return found
    return (found[::-1] if cards.how == "top" else found)[: count(game, cards.count, context)]


def pieces_in(game: "Table", zone_names: list[str]) -> list[tuple[str, Piece]]:
    return [(name, piece) for name in zone_names for pieces in game._state.zones[name] for piece in pieces]


def context_of(game: "Table", piece: Piece, **more: Any) -> Context:
    """The context for a card's own words. On a card that is nobody's, "you" is the active player."""
    return Context(game.active if piece.owner is None else piece.owner, piece, **more)


def card_now(game: "Table", piece: Piece) -> Card:
    """The piece's card, as lasting changes leave it."""
    script, state = game._script, game._state
    if not (script.changes or state.lasting) or piece.hidden:
        return piece.card
    at_work = [(each.what.what, replace(each.context, as_printed=True)) for each in state.lasting]
    for zone, source in [("", piece), *pieces_in(game, script.changing_zones)]:
        for reading in script.changes.get(source.card, ()):
            rule, context = reading.meaning, context_of(game, source, as_printed=True, reading=reading)
            if isinstance(rule, m.While) and rule.works_from == zone and is_true(game, rule.condition, context):
                at_work.append((rule.change, context))
    amounts: dict[str, int] = {}
    for change, context in at_work:
        if isinstance(change, m.Change) and is_among(game, piece, change.cards, context):
            amounts[change.field] = amounts.get(change.field, 0) + (number(game, change.amount, context) or 0)
            game._heard(context.reading)
    return script.changed(piece.card, tuple(sorted(amounts.items()))) if amounts else piece.card


def value_of(game: "Table", piece: Piece, field: str, context: Context) -> Any:
    return getattr(piece.card if context.as_printed else card_now(game, piece), field, None)


def held(game: "Table", counter: str, seat: Seat | None) -> int:
    """A player's counter, with what their cards are worth."""
    amounts, worth = game._state.counters[counter], game._script.worth
    if seat is None or not game._script.table.counters[counter].each_player:
        return amounts[0]
    total = amounts[seat]
    for piece in zones.owned_by(game, seat) if worth else ():
        for reading in worth.get(piece.card, ()):
            if isinstance(meaning := reading.meaning, m.Worth) and meaning.counter == counter:
                amount = meaning.amount
                if isinstance(amount, int):
                    total += amount
                else:
                    total += number(game, amount, Context(seat, piece, as_printed=True)) or 0
                game._heard(reading)
    return total


def empty_piles(game: "Table", where: m.Where, context: Context) -> list[Card]:
    left = {piece.card for piece in in_zone(game, where, context)}
    return [card for card in game._state.piles.get(where.zone, ()) if card not in left]


def count(game: "Table", amount: m.Number, context: Context) -> int:
    """An amount as a whole number that is at least 0."""
    return amount if type(amount) is int else max(0, int(number(game, amount, context) or 0))


def number(game: "Table", amount: m.Number, context: Context) -> Any:
    """What an amount comes to. None if it depends on cards or a roll that there were none of."""
    match amount:
        case int():
            return amount
        case m.HowMany(cards, different):
            found = matching(game, cards, context)
            return len({piece.card.name for piece in found} if different else found)
        case m.Total(field, cards):
            values = [value_of(game, piece, field, context) for piece in matching(game, cards, context)]
            values = [value for value in values if value is not None]
            return sum(values) if values or not cards.among else None
        case m.Held(counter, who):
            seat = None if who == m.NOBODY else player(game, who, context)
            return game.counter(seat, counter) if context.as_printed else held(game, counter, seat)
        case m.Sum(start, more, sign):
            first, second = number(game, start, context), number(game, more, context)
            return None if first is None or second is None else first + sign * second
        case m.Per(each, of, every):
            first, second = number(game, each, context), number(game, of, context)
            return None if first is None or second is None else first * (second // every)
        case m.EmptyPiles(where):
            return len(empty_piles(game, where, context))
        case m.ThatMany():
            return context.memory.many
        case m.ThatMuch():
            return context.memory.much
        case m.PlayerCount():
            return len(game.seats)
        case m.Truth(condition):
            return int(is_true(game, condition, context))
        case m.Rolled():
            return context.memory.roll
        case m.Kept(name):
            return context.kept[name]
    return game._call(amount, context)


def is_true(game: "Table", condition: m.Meaning | None, context: Context) -> bool:
    match condition:
        case None:
            return True
        case m.Compare(left, test, right):
            first, second = number(game, left, context), number(game, right, context)
            return first is not None and second is not None and _TESTS[test](first, second)
        case m.Is(cards, like):
            found = matching(game, cards, context)
            return bool(found) and all(is_among(game, piece, like, context) for piece in found)
        case m.PileIsEmpty(which, where):
            return any(card in (which.designs or ()) for card in empty_piles(game, where, context))
        case m.Did():
            return context.memory.did
        case m.Not(inner):
            return not is_true(game, inner, context)
        case m.Joined(word, conditions):
            return (all if word == "and" else any)(is_true(game, each, context) for each in conditions)
        case m.TrueOf(who, inner):
            results = [is_true(game, inner, replace(context, they=seat)) for seat in players(game, who, context)]
            return all(results) if who in (m.EACH, m.OTHERS) else any(results)
    return bool(game._call(condition, context))
