"""The moves of the active player at a table: its declared actions, and ending a step or the turn."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from publish.engine.game import action
from publish.engine.pieces import Move, Piece, Seat
from publish.engine.table import effects, finding, questions, zones
from publish.engine.table.reacting import reactions_to
from publish.engine.table.state import Context, Event, Memory, Task
from publish.engine.table.turns import doing, end_step, has_later_actions, top_up
from publish.expressions.values import printed
from publish.model.table import ActionRule
from publish.phrases.describing import does

if TYPE_CHECKING:
    from publish.engine.table.game import Table


def _require_no_question(game: "Table") -> None:
    if game._state.question:
        game.refuse(questions.rule_of(game), questions.in_words(game._state.question))


def _stop(game: "Table", *, is_ending_turn: bool) -> None:
    game._state.is_ending_turn = is_ending_turn
    game._queue(Task(end_step, None, Context(game.active, rule=game._step_rule())))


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
    game.require(has_later_actions(game), game._step_rule(), "no later step of the turn has actions")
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
            price = _price_of(game, rule, piece)
            if price is not None and all(purse[counter] >= amount for counter, amount in price.items()):
                yield Move(name, piece)
    yield Move("next_step" if has_later_actions(game) else "end_turn")


def _price_of(game: "Table", rule: ActionRule, piece: Piece | None) -> dict[str, Any] | None:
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
    """End this step and take an action of a later one, having first tried both on a copy."""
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
    """Refuse the action if it cannot be taken. Otherwise give its piece, if that is known yet, and its price."""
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
    price = _price_of(game, rule, piece)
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
        names = [rule.name]
        if rule.name == "buy":
            names.append("gain")
        if rule.plays and rule.name != "play":
            names.append("play")
        if rule.plays:
            tasks += effects.playing(game, piece, seat, rule.rule, *names)
        else:
            events = (Event(name, seat, piece, former_owner=owner) for name in names)
            tasks += [task for event in events for task in reactions_to(game, event, rule.rule)]
        context.memory = Memory([piece], [piece], many=1)
    else:
        tasks += reactions_to(game, Event(rule.name, seat), rule.rule)
    game._queue(*tasks, *doing(game, rule.do, context), Task(top_up, None, context))
    return piece
