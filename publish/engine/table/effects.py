"""Carrying out the built-in verbs and joining words, one small task at a time."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from publish.engine.pieces import Piece, Seat
from publish.engine.table import finding, methods, zones
from publish.engine.table.finding import count, player
from publish.engine.table.questions import ask, pick_cards, refill
from publish.engine.table.reacting import happen, reactions_to
from publish.engine.table.state import Context, Event, Lasting, Memory, Shown, Task
from publish.language.words import counted, listed
from publish.model.table import HAND
from publish.phrases import meanings as m
from publish.phrases.describing import does
from publish.sources import limits

if TYPE_CHECKING:
    from publish.engine.table.game import Table


def task_for(meaning: m.Meaning, context: Context) -> Task:
    return Task(_BY_CLASS[type(meaning)], meaning, context)


def playing(game: "Table", piece: Piece, seat: Seat, rule: str, *events: str) -> list[Task]:
    """The tasks for a card that is played: the reactions to it, and then its effects."""
    spared: list[Seat] = []
    tasks = [each for name in events for each in reactions_to(game, Event(name, seat, piece, spared=spared), rule)]
    # They share one memory, so that "it" reaches from one sentence to the next.
    memory = Memory()
    moved: dict[str, list[Piece]] = {}
    for reading in game._script.effects.get(piece.card, ()):
        tasks.append(
            task_for(reading.meaning, Context(seat, piece, rule, reading, spared=spared, memory=memory, moved=moved))
        )
    return tasks


def _remember(effect: m.Shift | m.Show, pieces: list[Piece], wanted: int, context: Context) -> None:
    """Note the cards that were moved or shown, for the pronouns that follow."""
    memory = context.memory
    memory.it, memory.many = pieces, len(pieces)
    memory.did = len(pieces) >= max(wanted, 1)
    if effect.cards.among != m.THIS:
        memory.that = pieces
    context.note_moved(effect.verb, pieces)


def _wanted(game: "Table", cards: m.Cards, context: Context) -> int:
    """How many cards it takes to do the effect in full. 0 if any number will do."""
    return 0 if cards.how in ("all", "up to", "any number of") else count(game, cards.count, context)


def _shift(game: "Table", task: Task) -> None:
    effect, context = task.what, task.context
    seat = player(game, effect.who, context)
    then = Task(_move, [effect, _wanted(game, effect.cards, context)], context)
    pick_cards(game, effect.cards, seat, then, ordered=effect.ordered, is_a_gain=_is_a_gain(game, effect))


def _is_a_gain(game: "Table", effect: m.Shift) -> bool:
    """Whether a player would pick their best cards for this, and not their worst."""
    where = effect.cards.where
    if where and where.whose != effect.who:
        return True
    is_from_hand = where is not None and where.zone == game._script.table.usual(HAND)
    return effect.verb not in ("discard", "trash") and not (effect.verb == "put" and is_from_hand)


def _move(game: "Table", task: Task) -> None:
    (effect, wanted), context = task.what, task.context
    seat, target = player(game, effect.who, context), effect.to
    moved, events = [], []
    # Cards that were taken top first go back in the order that they had.
    is_put_on_top = effect.verb == "put" and not effect.ordered and not target.bottom
    is_top_first = effect.cards.how == "top" or (effect.cards.how == "all" and effect.cards.among)
    goes_back = target == m.BACK
    is_to_owner = goes_back or target.where.whose == m.ITS_OWNER
    named = seat if is_to_owner else next(iter(finding.players(game, target.where.whose, context)), seat)
    for piece in task.value[::-1] if is_put_on_top and is_top_first else task.value:
        source, pieces = zones.find(game, piece)
        owner = piece.owner
        zone = source if goes_back else target.where.zone
        receiver = owner if is_to_owner and owner is not None else named
        if effect.verb not in ("put", "play") and pieces is zones.pile(game, zone, receiver):
            continue
        zones.send(game, piece, zone, receiver, bottom=target.bottom)
        moved.append(piece)
        events.append(Event(effect.verb, seat, piece, former_owner=owner))
    _remember(effect, moved, wanted, context)
    context.memory.rest = [piece for piece in context.memory.rest if piece not in moved]
    if moved:
        game._tell(context, lambda: _told(game, effect, seat, moved))
    if effect.verb == "play":
        game._played += [(seat, piece.card) for piece in moved]
        again = min(effect.times, limits.STEPS_IN_AN_EFFECT)
        game._state.push(*(Task(_play, piece, replace(context, they=seat)) for piece in moved for _ in range(again)))
    else:
        game._state.push(*(each for event in events for each in reactions_to(game, event, context.rule)))


def _play(game: "Table", task: Task) -> None:
    game._state.push(*playing(game, task.what, player(game, m.THEY, task.context), task.context.rule, "play"))


def _told(game: "Table", effect: m.Shift, seat: Seat, pieces: list[Piece]) -> str:
    cards = listed(map(str, pieces)) if len(pieces) < 6 else counted(len(pieces), "card")
    if effect.verb != "put":
        return f"{seat} {does(effect.verb)} {cards}"
    if effect.to == m.BACK:
        return f"{seat} puts back {cards}"
    return f"{seat} moves {cards} to the {effect.to.where.zone}"


def _show(game: "Table", task: Task) -> None:
    effect, context = task.what, task.context
    then = Task(_shown, [effect, _wanted(game, effect.cards, context)], context)
    pick_cards(game, effect.cards, player(game, effect.who, context), then)


def _shown(game: "Table", task: Task) -> None:
    (effect, wanted), context, pieces = task.what, task.context, task.value
    seat, memory = player(game, effect.who, context), context.memory
    _remember(effect, pieces, wanted, context)
    is_a_part = effect.verb == "choose" or effect.cards.among
    memory.rest = [piece for piece in memory.rest if piece not in pieces] if is_a_part else pieces
    game._state.shown += [Shown(piece, None if effect.verb == "reveal" else seat) for piece in pieces]
    if pieces:
        game._tell(context, lambda: f"{seat} {does(effect.verb)} {listed(map(str, pieces))}")
    events = (Event(effect.verb, seat, piece) for piece in pieces)
    game._state.push(*(each for event in events for each in reactions_to(game, event, context.rule)))


def _reveal_until(game: "Table", task: Task) -> None:
    effect, context = task.what, task.context
    seat, wanted = player(game, effect.who, context), count(game, effect.wanted.count, context)
    found: list[Piece] = []
    rest: list[Piece] = []
    while len(found) < wanted:
        seen = len(found) + len(rest)
        refill(game, effect.where, seen + 1, context)
        pieces = finding.in_zone(game, effect.where, context)
        if len(pieces) <= seen:
            break
        piece = pieces[-1 - seen]
        if finding.is_like(game, piece, effect.wanted, context):
            found.append(piece)
        else:
            rest.append(piece)
    _shown(game, Task(_shown, [m.Show("reveal", m.Cards(), effect.who), 0], context, rest + found))
    memory = context.memory
    memory.it = memory.that = found
    memory.rest = rest
    memory.many, memory.did = len(found), len(found) == wanted
    game._tell(context, lambda: "" if found else f"{seat} finds none")


def _shuffle(game: "Table", task: Task) -> None:
    effect, context = task.what, task.context
    for seat in finding.holders(game, effect.where, context):
        pieces = zones.pile(game, effect.where.zone, seat)
        game.shuffle(pieces)
        game._state.shown = [each for each in game._state.shown if each.piece not in pieces]
    happen(game, Event("shuffle", player(game, effect.who, context)), context.rule)


def _count(game: "Table", task: Task) -> None:
    effect, context = task.what, task.context
    seat, amount = player(game, effect.who, context), count(game, effect.amount, context)
    has = game.counter(seat, effect.counter)
    if effect.verb != "gain":
        context.memory.did = has >= amount
        if has < amount:  # a player loses what they have, but pays in full or not at all
            amount = 0 if effect.verb == "pay" else max(has, 0)
    context.memory.much = amount
    if amount:
        game.give(seat, effect.counter, amount if effect.verb == "gain" else -amount)
        game._tell(context, lambda: f"{seat} {does(effect.verb)} {amount} {effect.counter}")
        happen(game, Event(f"{effect.verb} {effect.counter}", seat, amount=amount), context.rule)


def _roll(game: "Table", task: Task) -> None:
    effect, context = task.what, task.context
    faces = game.roll(min(count(game, effect.dice, context), limits.DICE), effect.sides)
    context.memory.roll = context.memory.many = context.memory.much = sum(faces)
    game._tell(context, lambda: f"{player(game, effect.who, context)} rolls {listed(map(str, faces))}")


def _unaffected(game: "Table", task: Task) -> None:
    if task.context.cause:
        task.context.cause.spared.append(player(game, task.what.who, task.context))


def _sequence(game: "Table", task: Task) -> None:
    game._state.push(*(task_for(effect, task.context) for effect in task.what.effects))


def _is_gone_already(game: "Table", effect: m.Shift, context: Context) -> bool:
    """Whether it discards or trashes this card, which is already where that would send it."""
    if effect.verb not in ("discard", "trash") or effect.cards.among != m.THIS or context.this is None:
        return False
    return zones.find(game, context.this)[0] == effect.to.where.zone


def _can_be_done(game: "Table", effect: m.Meaning, context: Context, *, in_full: bool) -> bool:
    if isinstance(effect, m.Count):
        has = game.counter(player(game, effect.who, context), effect.counter)
        amount = count(game, effect.amount, context)
        return effect.verb == "gain" or has >= amount or (effect.verb == "lose" and not in_full)
    if isinstance(effect, m.Shift | m.Show):
        cards, there = effect.cards, len(finding.matching(game, effect.cards, context))
        if cards.how == "top" and cards.where:
            there += sum(
                len(zones.reserve(game, cards.where.zone, seat)) for seat in finding.holders(game, cards.where, context)
            )
        if isinstance(effect, m.Shift) and _is_gone_already(game, effect, context):
            return False
        return there >= max(1, _wanted(game, cards, context) if in_full else 1)
    if isinstance(effect, m.Sequence):
        # What comes later may depend on what comes first, so only a payment is looked at part by part.
        return not in_full or all(_can_be_done(game, each, context, in_full=True) for each in effect.effects)
    return not isinstance(effect, m.Paying) or _can_be_done(game, effect.cost, context, in_full=True)


def _skip(effect: m.Meaning, context: Context) -> None:
    """Note that an effect was not done, so that what depends on it does nothing. Cards that it only named stay "it"."""
    context.memory.did = False
    for part in m.inside(effect):
        if isinstance(part, m.Count):
            context.memory.much = 0
        if isinstance(part, m.Shift | m.Show):
            context.note_moved(part.verb, [])
            context.memory.many = 0
            if not part.cards.among or part.cards.how != "all":
                context.memory.it = context.memory.that = []


def _may(game: "Table", task: Task) -> None:
    effect, context = task.what, task.context
    seat = player(game, effect.who, context)
    is_spared = context.cause is not None and seat in context.cause.spared
    is_idle = is_spared and any(isinstance(part, m.Unaffected) for part in m.inside(effect))
    options = [True, False] if _can_be_done(game, effect.effect, context, in_full=False) and not is_idle else [False]
    ask(game, seat, "may", options, Task(_perhaps, effect.effect, context))


def _perhaps(game: "Table", task: Task) -> None:
    if task.value:
        task.context.memory.did = True
        game._state.push(task_for(task.what, task.context))
    else:
        _skip(task.what, task.context)


def _if(game: "Table", task: Task) -> None:
    effect, context = task.what, task.context
    branch = effect.effect if finding.is_true(game, effect.condition, context) else effect.otherwise
    if branch:
        game._state.push(task_for(branch, context))
    elif not isinstance(effect.condition, m.Did) and effect.condition != m.Not(m.Did()):
        _skip(effect.effect, context)


def _paying(game: "Table", task: Task) -> None:
    effect, context = task.what, task.context
    if _can_be_done(game, effect.cost, context, in_full=True):
        game._state.push(task_for(effect.cost, context), task_for(m.If(m.Did(), effect.effect), context))
    else:
        _skip(effect, context)


def _choice(game: "Table", task: Task) -> None:
    options = list(range(1, len(task.what.options) + 1))
    ask(game, player(game, task.what.who, task.context), "option", options, Task(_chosen, task.what, task.context))


def _chosen(game: "Table", task: Task) -> None:
    game._state.push(task_for(task.what.options[task.value - 1], task.context))


def _players(game: "Table", task: Task) -> None:
    effect, context = task.what, task.context
    seats = finding.players(game, effect.who, context) if task.value is None else [task.value]
    if effect.who in (m.OPPONENT, m.ANYONE) and len(seats) > 1:
        ask(game, context.you, "player", seats, Task(_players, effect, context))
        return
    turns = [context.inner(they=seat, memory=replace(context.memory)) for seat in seats]
    game._state.push(*(task_for(effect.effect, each) for each in turns), Task(_gather, turns, context))


def _gather(game: "Table", task: Task) -> None:
    """Pool what several players have done, so that "them" is all of their cards."""
    memory, memories = task.context.memory, [each.memory for each in task.what]
    memory.it = memory.that = list(dict.fromkeys(piece for each in memories for piece in each.it))
    memory.many, memory.did = len(memory.it), any(each.did for each in memories)
    memory.much = sum(each.much for each in memories)


def _repeat(game: "Table", task: Task) -> None:
    effect, context = task.what, task.context
    if effect.each:
        game._state.push(
            *(Task(_with_card, effect, context, each) for each in finding.matching(game, effect.each, context))
        )
    elif times := min(count(game, effect.times, context), limits.STEPS_IN_AN_EFFECT):
        game._state.push(*(task_for(effect.effect, context.inner()) for _ in range(times)))
    else:
        _skip(effect.effect, context)


def _with_card(game: "Table", task: Task) -> None:
    task.context.memory.it = task.context.memory.that = [task.value]
    game._state.push(task_for(task.what.effect, task.context.inner()))


def _defined(game: "Table", task: Task) -> None:
    context = task.context.inner(kept=dict(task.context.kept))
    for name, value in task.what.kept:
        if isinstance(value, m.Cards):
            context.moved[name] = finding.matching(game, value, task.context)
        else:
            context.kept[name] = finding.number(game, value, task.context)
    game._state.push(task_for(task.what.effect, context))


def _for(game: "Table", task: Task) -> None:
    context = task.context
    game._state.lasting.append(Lasting(task.what, replace(context, memory=replace(context.memory))))


_BY_CLASS: dict[type, Callable[[Any, Task], None]] = {
    **{m.Shift: _shift, m.Show: _show, m.RevealUntil: _reveal_until, m.Shuffle: _shuffle, m.Count: _count},
    **{m.Roll: _roll, m.Unaffected: _unaffected, m.Sequence: _sequence, m.May: _may, m.If: _if, m.Paying: _paying},
    **{m.Choice: _choice, m.Players: _players, m.Repeat: _repeat, m.Defined: _defined, m.For: _for},
    m.Own: methods.carry_out,
}
