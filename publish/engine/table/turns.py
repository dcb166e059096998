"""The table's set-up, the steps of its turn, and its end."""

from dataclasses import replace
from typing import TYPE_CHECKING

from publish.engine.pieces import TURN_LIMIT, Outcome, Seat
from publish.engine.table import effects, finding, zones
from publish.engine.table.reacting import reactions_to
from publish.engine.table.state import Context, Event, Task
from publish.language.words import listed
from publish.model.decks import Deck
from publish.model.table import DEFAULT_TURN_LIMIT, EndRule, Sentences
from publish.phrases import meanings as m

if TYPE_CHECKING:
    from publish.engine.table.game import Table


def doing(game: "Table", sentences: Sentences | None, context: Context) -> list[Task]:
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
            if cards is not None:
                game.put(seat, name, cards)
            elif name == script.deck:
                game.put(seat, name, list(deck))
    tasks = []
    for step in table.setup:
        game.cite(step.rule)
        tasks += doing(game, step.once, Context(game.active, rule=step.rule))
        tasks += [task for seat in game.seats for task in doing(game, step.do, Context(seat, rule=step.rule))]
    context = Context(game.active)
    game._queue(*tasks, Task(top_up, None, context), *([Task(_start_turn, None, context)] if table.turn else []))


def top_up(game: "Table", task: Task) -> None:
    zones.top_up(game)


def _start_turn(game: "Table", task: Task) -> None:
    state, seat = game._state, game.active
    state.lasting = [
        each for each in state.lasting if each.what.until != m.NEXT_TURN_STARTS or each.context.you != seat
    ]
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
    state.push(*tasks, *doing(game, step.do, context), Task(_wait_for_actions, None, context))


def _wait_for_actions(game: "Table", task: Task) -> None:
    state = game._state
    if state.needs_topping_up:
        zones.top_up(game)
    if state.is_ending_turn or not game._script.table.turn[state.step].actions:
        end_step(game, task)


def has_later_actions(game: "Table") -> bool:
    return any(step.actions for step in game._script.table.turn[game._state.step + 1 :])


def end_step(game: "Table", task: Task) -> None:
    steps, number, seat = game._script.table.turn, game._state.step, game.active
    step = steps[number]
    tasks = reactions_to(game, Event("end", seat, step=step.rule), step.rule)
    # The turn's end comes before any clearing up, which would take its cards out of play.
    if step.actions and not has_later_actions(game):
        tasks += reactions_to(game, Event("end", seat), step.rule)
    game._state.push(*tasks, Task(_start_step if number + 1 < len(steps) else _end_turn, number + 1, task.context))


def _end_turn(game: "Table", task: Task) -> None:
    state, script = game._state, game._script
    state.turns += 1
    state.lasting = [each for each in state.lasting if each.what.until != m.TURN_ENDS]
    if script.table.end and _ends(game, script.table.end):
        return
    for name, counter in script.table.counters.items():
        if counter.resets:
            state.counters[name] = [script.number(counter.starts_at, len(game.seats))] * len(state.counters[name])
    state.active = (state.active + 1) % len(game.seats)
    _start_turn(game, task)


def _is_met(game: "Table", condition: m.Meaning) -> bool:
    """Whether an end condition holds. One about a zone that an example has put nothing in never does."""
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
    most = [finding.held(game, name, seat) for name in end.most]
    return most + [-finding.held(game, name, seat) for name in end.fewest]
