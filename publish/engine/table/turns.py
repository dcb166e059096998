"""The table's set-up, steps, actions and end."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from publish.engine.game import action
from publish.engine.pieces import TURN_LIMIT, Move, Outcome, Piece, Seat
from publish.engine.table import effects, finding, questions, zones
from publish.engine.table.reacting import reactions_to
from publish.engine.table.state import Context, Event, Memory, Task
from publish.expressions.values import printed
from publish.language.words import listed
from publish.model.decks import Deck
from publish.model.table import DEFAULT_TURN_LIMIT, ActionRule, EndRule, Sentences
from publish.phrases import meanings as m
from publish.phrases.describing import does

if TYPE_CHECKING:
    from publish.engine.table.game import Table


def _doing(game: "Table", sentences: Sentences | None, context: Context) -> list[Task]:
    readings = game._script.sentences[sentences] if sentences else []
    return [effects.task_for(reading.meaning, replace(context, reading=reading)) for reading in readings]


def set_up(game: "Table", decks: list[Deck]) -> None:
    script, table, state = game._script, game._script.table, game._state
    if table.players and len(decks) not in table.players:
        rule = next((step.rule for step in (*table.setup, *table.turn)), "")
        game.refuse(rule, f"the game is for {listed(map(str, table.players), 'or')} players, not {len(decks)}")
    state.stocked = list(table.zones)
    for name, zone in table.zones.items():
        cards = script.starting_cards(zone.starts_with, len(decks)) if zone.starts_with else None
        for seat, deck in zip(game.seats if zone.each_player else game.seats[:1], decks, strict=False):
            game.put(seat, name, cards if cards is not None else list(deck) if name == script.deck else [])
    tasks = []
    for step in table.setup:
        game.cite(step.rule)
        tasks += _doing(game, step.once, Context(game.active, rule=step.rule))
        tasks += [task for seat in game.seats for task in _doing(game, step.do, Context(seat, rule=step.rule))]
    context = Context(game.active)
    game._queue(*tasks, Task(_top_up, None, context), *([Task(_start_turn, None, context)] if table.turn else []))


def _top_up(game: "Table", task: Task) -> None:
    zones.top_up(game)


def _start_turn(game: "Table", task: Task) -> None:
    state, seat = game._state, game.active
    state.lasting = [each for each in state.lasting if each.what.until != "next turn" or each.context.you != seat]
    state.step, state.is_ending_turn, state.history, state.steps_run = 0, False, [], 0
    rule = game._step_rule()
    state.push(*reactions_to(game, Event("start", seat), rule), Task(_start_step, 0, Context(seat, rule=rule)))


def _start_step(game: "Table", task: Task) -> None:
    state, seat = game._state, game.active
    state.step = task.what
    step = game._script.table.turn[state.step]
    if step.do:
        game.cite(step.rule)
    tasks = reactions_to(game, Event("start", seat, step=step.rule), step.rule)
    context = Context(seat, rule=step.rule)
    state.push(*tasks, *_doing(game, step.do, context), Task(_wait_for_actions, None, context))


def _wait_for_actions(game: "Table", task: Task) -> None:
    state = game._state
    if state.needs_topping_up:
        zones.top_up(game)
    if state.is_ending_turn or not game._script.table.turn[state.step].actions:
        _end_step(game, task)


def _has_later_actions(game: "Table") -> bool:
    return any(step.actions for step in game._script.table.turn[game._state.step + 1 :])


def _end_step(game: "Table", task: Task) -> None:
    steps, number, seat = game._script.table.turn, game._state.step, game.active
    step = steps[number]
    tasks = reactions_to(game, Event("end", seat, step=step.rule), step.rule)
    # The turn's end comes before any clearing up, which would take its cards out of play.
    if step.actions and not _has_later_actions(game):
        tasks += reactions_to(game, Event("end", seat), step.rule)
    game._state.push(*tasks, Task(_start_step if number + 1 < len(steps) else _end_turn, number + 1, task.context))


def _end_turn(game: "Table", task: Task) -> None:
    state, script = game._state, game._script
    state.turns += 1
    state.lasting = [each for each in state.lasting if each.what.until != "this turn"]
    if script.table.end and _ends(game, script.table.end):
        return
    for name, counter in script.table.counters.items():
        if counter.resets:
            state.counters[name] = [script.number(counter.starts_at, len(game.seats))] * len(state.counters[name])
    state.active = (state.active + 1) % len(game.seats)
    _start_turn(game, task)


def _is_met(game: "Table", condition: m.Meaning) -> bool:
    """A zone that an example has put nothing in is empty only because the example leaves it out."""
    if isinstance(condition, m.Joined) and condition.word == "or":
        return any(_is_met(game, each) for each in condition.conditions)
    stocked = game._state.stocked
    if len(stocked) < len(game._state.zones):
        named = {part.zone for part in m.inside(condition) if isinstance(part, m.Where)} - {m.EVERYWHERE}
        if not named <= set(stocked):
            return False
    return finding.is_true(game, condition, Context(game.active))


def _ends(game: "Table", end: EndRule) -> bool:
    script, players = game._script, len(game.seats)
    is_met = end.when is not None and _is_met(game, script.conditions[end.when])
    limit = script.number(end.turn_limit, players, DEFAULT_TURN_LIMIT)
    if not is_met and game._state.turns < limit * players:
        return False
    win_if = script.conditions[end.win_if] if end.win_if else None
    able = [seat for seat in game.seats if finding.is_true(game, win_if, Context(seat))]
    ranks = {seat: standing(game, seat) for seat in able}
    winners = [seat for seat in able if ranks[seat] == max(ranks.values())]
    game.end(winners, end.rule)
    if not is_met and end.turn_limit is None:
        game.outcome = Outcome(winners, TURN_LIMIT)
    return True


def standing(game: "Table", seat: Seat) -> list[int]:
    """What ranks a player: higher is better."""
    end = game._script.table.end
    if end is None:
        return []
    return [finding.held(game, name, seat) for name in end.most] + [
        -finding.held(game, name, seat) for name in end.fewest
    ]


def _require_no_question(game: "Table") -> None:
    if game._state.question:
        game.refuse(questions.rule_of(game), questions.in_words(game._state.question))


def _stop(game: "Table", *, is_ending_turn: bool) -> None:
    game._state.is_ending_turn = is_ending_turn
    game._queue(Task(_end_step, None, Context(game.active, rule=game._step_rule())))


@action
def end_turn(game: "Table", seat: Seat | None = None) -> None:
    _require_no_question(game)
    game.require(seat in (None, game.active), game._step_rule(), f"it is {game.active}'s turn")
    game.accept()
    game.cite(game._step_rule(), f"{game.active} ends the turn")
    _stop(game, is_ending_turn=True)


@action
def next_step(game: "Table") -> None:
    _require_no_question(game)
    game.require(_has_later_actions(game), game._step_rule(), "no later step of the turn has actions")
    game.accept()
    game.cite(game._step_rule())
    _stop(game, is_ending_turn=False)


def moves(game: "Table") -> Iterator[Move]:
    """What the active player can do in this step. Of cards that are alike, only one is offered."""
    seat = game.active
    for name, rule in game._script.table.turn[game._state.step].actions.items():
        if not (rule.source and zones.is_open_to(game, rule.source, seat, seat)):
            yield Move(name)
            continue
        purse = {counter: game.counter(seat, counter) for counter in rule.pay}
        for piece in zones.distinct(zones.pile(game, rule.source, seat)):
            price = price_of(game, rule, piece)
            if price is not None and not [counter for counter in price if purse[counter] < price[counter]]:
                yield Move(name, piece)
    yield Move("next_step" if _has_later_actions(game) else "end_turn")


def price_of(game: "Table", rule: ActionRule, piece: Piece | None) -> dict[str, Any] | None:
    return game._script.price(rule, finding.card_now(game, piece) if piece else None, len(game.seats))


def action_called(name: str) -> Callable[..., Any]:
    def take(game: "Table", piece: Piece | None = None) -> Piece | None:
        _require_no_question(game)
        steps = game._script.table.turn
        if name not in steps[game._state.step].actions:
            return _take_in_a_later_step(game, name, piece)
        rule = steps[game._state.step].actions[name]
        piece, price = _check(game, rule, piece)
        game.accept()
        return _take(game, rule, piece, price)

    take.__name__ = name
    return action(take)


def _take_in_a_later_step(game: "Table", name: str, piece: Piece | None) -> Piece | None:
    """To take an action of a later step is to stop taking those of this one."""
    steps, move = game._script.table.turn, Move(name, piece)
    if not any(name in step.actions for step in steps[game._state.step + 1 :]):
        game.refuse(game._step_rule(), f"it is too late in the turn to {name}")
    trial = game.copy()
    trial._trying = False
    trial.apply(Move("next_step"))
    trial.apply(move)
    game.accept()
    game.apply(Move("next_step"))
    taken: Piece | None = game.apply(move)
    return taken


def _check(game: "Table", rule: ActionRule, piece: Piece | None) -> tuple[Piece | None, dict[str, Any]]:
    seat, verb = game.active, rule.name.replace("_", " ")
    if rule.source:
        pieces = zones.pile(game, rule.source, seat)
        whose = f"{seat}'s" if game._script.table.zones[rule.source].each_player else "the"
        if not zones.is_open_to(game, rule.source, seat, seat):
            if not (pieces or zones.reserve(game, rule.source, seat)):
                game.refuse(rule.rule, f"{whose} {rule.source} is empty")
            if piece is not None and piece not in pieces[-1:]:
                game.refuse(rule.rule, f"only the top card of {whose} {rule.source} can be taken")
            piece = pieces[-1] if pieces else None
        elif not isinstance(piece, Piece):
            raise TypeError(f"{rule.name}() needs a piece, as put() gives")
        elif piece not in pieces:
            game.refuse(rule.rule, f"it is {seat}'s turn, and {piece} is not in {whose} {rule.source}")
    price = price_of(game, rule, piece)
    if price is None:
        game.refuse(rule.rule, f"{seat} cannot {verb} {piece or 'now'}")
    for name, amount in price.items():
        if (has := game.counter(seat, name)) < amount:
            game.refuse(rule.rule, f"to {verb} {piece or 'now'} takes {printed(amount)} {name}, and {seat} has {has}")
    return piece, price


def _take(game: "Table", rule: ActionRule, piece: Piece | None, price: dict[str, Any]) -> Piece | None:
    seat, tasks = game.active, []
    if rule.source and piece is None:
        zones.refill(game, rule.source, seat, 1)
        piece = zones.pile(game, rule.source, seat)[-1]
    game.cite(game._step_rule())
    game.cite(rule.rule, f"{seat} {does(rule.name.replace('_', ' '))} {piece or ''}".strip())
    for name, amount in price.items():
        if amount:
            game.give(seat, name, -amount)
            tasks += reactions_to(game, Event(f"pay {name}", seat, amount=amount), rule.rule)
    context = Context(seat, piece, rule.rule)
    if piece:
        owner = piece.owner
        zones.send(game, piece, rule.target, seat)
        game._played.append((seat, piece.card))
        names = dict.fromkeys([rule.name, *(["gain"] if rule.name == "buy" else []), *(["play"] if rule.plays else [])])
        if rule.plays:
            tasks += effects.playing(game, piece, seat, rule.rule, *names)
        else:
            events = (Event(name, seat, piece, former_owner=owner) for name in names)
            tasks += [task for event in events for task in reactions_to(game, event, rule.rule)]
        context.memory = Memory([piece], [piece], many=1)
    else:
        tasks += reactions_to(game, Event(rule.name, seat), rule.rule)
    game._queue(*tasks, *_doing(game, rule.do, context), Task(_top_up, None, context))
    return piece
