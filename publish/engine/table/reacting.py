"""Moments: finding the cards that answer an event, a player at a time."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from publish.engine.pieces import Piece, Seat
from publish.engine.table import finding, zones
from publish.engine.table.state import Context, Event, Memory, Task
from publish.phrases import meanings as m
from publish.phrases.phrasebook import Reading

if TYPE_CHECKING:
    from publish.engine.table.game import Table


def happen(game: "Table", event: Event, rule: str) -> None:
    game._state.push(*reactions_to(game, event, rule))


def reactions_to(game: "Table", event: Event, rule: str) -> list[Task]:
    """A task for each player to react. Their cards are looked at only when it runs, so a view gives nothing away."""
    script, state = game._script, game._state
    if script.keeps_history:
        state.history.append(event)
    cards = script.awaited.get(event.name, ())
    if not (state.lasting or cards is None or (event.piece and event.piece.card in cards)):
        return []
    return [Task(_react, event, Context(seat, rule=rule)) for seat in game.seats_from(game.active)]


def _player_of(game: "Table", piece: Piece, event: Event | None) -> Seat:
    if piece.owner is not None:
        return piece.owner
    if event and piece is event.piece:
        return event.seat if event.former_owner is None else event.former_owner
    return game.active


def _cards_that_wait(game: "Table", seat: Seat, event: Event | None) -> list[tuple[Piece, Reading, m.When]]:
    """A player's reactions that are at work. A card that is being played answers only moments about itself."""
    script, own = game._script, event.piece if event else None
    is_played = event is not None and event.name in script.book.vocabulary.playing
    at_work = [each for each in finding.pieces_in(game, script.reacting_zones) if each[1].card in script.reactions]
    at_work = [(zone, piece) for zone, piece in at_work if not (is_played and piece is own)]
    return [
        (piece, reading, reading.meaning)
        for zone, piece in [*([("", own)] if own else []), *at_work]
        if _player_of(game, piece, event) == seat
        for reading in script.reactions.get(piece.card, ())
        if isinstance(reading.meaning, m.When) and reading.meaning.works_from == zone
    ]


def _react(game: "Table", task: Task) -> None:
    event, seat, state = task.what, task.context.you, game._state
    tasks: list[Task] = []
    for lasting in [each for each in state.lasting if each.context.you == seat]:
        when, context = lasting.what.what, lasting.context
        if isinstance(when, m.When) and _answers(game, when.moment, event, context):
            earlier = state.history[: state.history.index(event)] if event in state.history else []
            if not (lasting.what.first and any(_answers(game, when.moment, each, context) for each in earlier)):
                tasks += _reaction(when, event, context)
            if lasting.what.once:
                state.lasting.remove(lasting)
    sparing = []
    for piece, reading, when in _cards_that_wait(game, seat, event):
        context = Context(seat, piece, task.context.rule, reading)
        if _answers(game, when.moment, event, context) and reading not in sparing:
            tasks += _reaction(when, event, context)
            # A second copy of a card that spares its player would only ask the same question again.
            sparing += [reading for part in m.inside(when.effect) if isinstance(part, m.Unaffected)]
    state.push(*tasks)


def _answers(game: "Table", moment: m.Meaning, event: Event, context: Context) -> bool:
    if not isinstance(moment, m.Moment) or moment.event != event.name or moment.step != event.step:
        return False
    if event.seat not in finding.players(game, moment.who, replace(context, spared=[])):
        return False
    return moment.cards is None or (
        event.piece is not None and finding.is_among(game, event.piece, moment.cards, context)
    )


def _reaction(when: m.When, event: Event, context: Context) -> list[Task]:
    is_for_each = isinstance(when.moment, m.Moment) and when.moment.each
    cards = [event.piece] if event.piece else context.memory.it
    if is_for_each:
        times, many = event.amount, 1
    else:
        times, many = 1, context.memory.many if event.name in ("start", "end") else event.amount
    tasks = []
    for _ in range(times):
        inner = context.inner(they=event.seat, cause=event, memory=Memory(cards, cards, many=many, much=many))
        if event.piece:
            inner.moved[event.name] = cards
        tasks.append(Task(_carry_out, when, inner))
    return tasks


def _carry_out(game: "Table", task: Task) -> None:
    when, piece = task.what, task.context.this
    # An earlier reaction may have taken the card away.
    if not (when.works_from and piece) or zones.find(game, piece)[0] == when.works_from:
        game._state.push(game._task(when.effect, task.context))


def announced(game: "Table", method: str, rule: str, facts: dict[str, Any]) -> list[Task]:
    """The reactions to a moment that is one of the engine's own phrases."""
    tasks = []
    for seat in game.seats_from(game.active):
        waiting = [(each.what.what, each.context) for each in game._state.lasting if each.context.you == seat]
        waiting += [
            (when, Context(seat, piece, rule, each)) for piece, each, when in _cards_that_wait(game, seat, None)
        ]
        for when, context in waiting:
            if isinstance(when, m.When) and isinstance(when.moment, m.Own) and when.moment.phrase.method == method:
                cards = [each for each in facts.values() if isinstance(each, Piece)][:1]
                they = next((each for each in facts.values() if isinstance(each, Seat)), None)
                inner = context.inner(they=they, facts=facts, memory=Memory(cards, cards, many=len(cards)))
                if game._call(when.moment, inner):
                    tasks.append(Task(_carry_out, when, inner))
    return tasks
