"""Choices in the middle of an effect: asking, and the moves that answer."""

from typing import TYPE_CHECKING, Any

from publish.engine.game import action
from publish.engine.pieces import Move, Piece, Seat
from publish.engine.table import finding, zones
from publish.engine.table.reacting import happen
from publish.engine.table.state import Context, Event, Question, Shown, Task
from publish.language.words import counted, some
from publish.model.cards import Card
from publish.phrases import meanings as m

if TYPE_CHECKING:
    from publish.engine.table.game import Table


def ask(game: "Table", seat: Seat, kind: str, options: list[Any], then: Task) -> None:
    """Ask a player to choose, and give the answer to `then`. With only one option, nothing is asked."""
    if len(options) == 1:
        _go_on(game, then, options[0])
    elif options:
        game._state.question = Question(seat, kind, options, then)


def _go_on(game: "Table", then: Task, value: Any) -> None:
    then.value = value
    game._state.push(then)


def refill(game: "Table", where: m.Where, needed: int, context: Context) -> None:
    for seat in finding.holders(game, where, context):
        if zones.refill(game, where.zone, seat, needed) and seat is not None:
            happen(game, Event("shuffle", seat), context.rule)


def pick_cards(
    game: "Table", cards: m.Cards, seat: Seat, then: Task, *, ordered: bool = False, is_a_gain: bool = True
) -> None:
    """Find the cards, as far as there are any, asking the player where there is a choice. `then` is given them."""
    context, where = then.context, cards.where
    wanted = finding.count(game, cards.count, context)
    is_unseen = _is_unseen(game, cards, seat, context)
    is_blind = is_unseen and cards.which.designs is None and not cards.limits
    is_from_top = where is not None and is_blind and game._script.table.zones[where.zone].seen_by == "nobody"
    if where and (cards.how == "top" or is_from_top):
        refill(game, where, wanted, context)
    options = finding.ends_of(game, cards, context)
    most = len(options) if cards.how in ("all", "any number of") else min(wanted, len(options))
    least = 0 if cards.how in ("up to", "any number of") else most
    if cards.how == "random":
        _go_on(game, then, _at_random(game, options, most))
    elif is_blind:
        taking = Task(_take_from_top if is_from_top else _take_at_random, [options, then], context)
        ask(game, seat, "number", list(range(least, most + 1)), taking)
    elif not most or (least == len(options) and not ordered):
        _go_on(game, then, options[:most])
    elif least == most and _has_one_option(options):
        _go_on(game, then, options[::-1][:most])
    else:
        game._state.shown += [Shown(piece, seat) for piece in options if is_unseen or ordered]
        game._state.question = Question(seat, "cards", options, then, least, most, is_a_gain)


def _has_one_option(options: list[Piece]) -> bool:
    return all(zones.are_alike(options[0], piece) for piece in options)


def _is_unseen(game: "Table", cards: m.Cards, seat: Seat, context: Context) -> bool:
    """Whether the player is to choose among cards that they cannot see."""
    where = cards.where
    if cards.how in ("all", "top", "bottom", "random") or cards.among or where is None or where.zone == m.EVERYWHERE:
        return False
    if all(zones.is_open_to(game, where.zone, owner, seat) for owner in finding.holders(game, where, context)):
        return False
    pieces = finding.in_zone(game, where, context)
    return not pieces or not all(zones.is_shown_to(game, piece, seat) for piece in pieces)


def _at_random(game: "Table", options: list[Piece], count: int) -> list[Piece]:
    if count == len(options):
        return options
    left, taken = options[:], []
    for _ in range(count):
        taken.append(game.pick(left))
        left.remove(taken[-1])
    return taken


def _take_from_top(game: "Table", task: Task) -> None:
    options, then = task.what
    _go_on(game, then, options[::-1][: task.value])


def _take_at_random(game: "Table", task: Task) -> None:
    options, then = task.what
    _go_on(game, then, _at_random(game, options, task.value))


def answers(question: Question) -> list[Move]:
    """The moves that answer a question. Cards are offered one at a time, since the sets could be thousands."""
    seat = question.seat
    if question.kind == "may":
        return [Move("yes", seat), Move("no", seat)]
    if question.kind != "cards":
        return [Move("choose", seat, option) for option in question.options]
    left = zones.distinct([piece for piece in question.options if piece not in question.picked])
    moves = [Move("choose" if question.most == 1 else "select", seat, piece) for piece in left]
    return [*moves, Move("choose", seat, [])] if len(question.picked) >= question.least else moves


def in_words(question: Question) -> str:
    """What the game is waiting for, with how an example answers it."""
    seat, name = question.seat, question.seat.name.lower()
    reading = question.then.context.reading if question.then else None
    about = f" for {reading.quoted}" if reading else ""
    if question.kind == "may":
        return f"{seat} must first answer yes({name}) or no({name}){about}"
    if question.kind != "cards":
        return f"{seat} must first choose({name}, …) one of {some(question.options)}{about}"
    many = counted(question.most, "card")
    return f"{seat} must first choose({name}, …) {many if question.least == question.most else f'up to {many}'}{about}"


def rule_of(game: "Table") -> str:
    """The rule that a refusal cites: that of the effect which is waiting, or else the step's."""
    question = game._state.question
    return question.then.context.rule if question and question.then else game._step_rule()


def _asked(game: "Table", seat: Seat, *kinds: str) -> Question:
    question = game._state.question
    if question is None:
        game.refuse(rule_of(game), f"{seat} has nothing to answer. A choice with one option is made without asking")
    if question.seat != seat or question.kind not in kinds:
        game.refuse(rule_of(game), in_words(question))
    return question


def _answer(game: "Table", question: Question, value: Any) -> None:
    game._state.question = None
    if question.then:
        _go_on(game, question.then, value)
    game._run()


def _chosen_pieces(game: "Table", question: Question, answer: Any) -> list[Piece]:
    picked = question.picked[:]
    for each in answer if isinstance(answer, list | tuple) else [answer]:
        left = (piece for piece in reversed(question.options) if piece not in picked)
        found = next((piece for piece in left if (piece.card if isinstance(each, Card) else piece) is each), None)
        if found is None:
            game.refuse(rule_of(game), f"{question.seat} cannot choose {each}, but only {some(question.options)}")
        picked.append(found)
    return picked


@action
def choose(game: "Table", seat: Seat, answer: Any = ()) -> None:
    question = _asked(game, seat, "cards", "option", "player", "number")
    if question.kind == "cards":
        answer = _chosen_pieces(game, question, answer)
        is_allowed = question.least <= len(answer) <= question.most
    else:
        is_allowed = answer in question.options and isinstance(answer, Seat) == (question.kind == "player")
    if not is_allowed:
        game.refuse(rule_of(game), in_words(question).replace(" first ", " ", 1))
    game.accept()
    if question.kind == "option":
        game.cite(rule_of(game), f"{seat} chooses option {answer}")
    _answer(game, question, answer)


@action
def select(game: "Table", seat: Seat, piece: Piece) -> None:
    """Add one card to a choice of several. The choice is made once no more can be added."""
    question = _asked(game, seat, "cards")
    picked = _chosen_pieces(game, question, [piece])
    game.accept()
    question.picked = picked
    if len(picked) == question.most:
        _answer(game, question, picked)


@action
def yes(game: "Table", seat: Seat) -> None:
    question = _asked(game, seat, "may")
    game.accept()
    _answer(game, question, True)


@action
def no(game: "Table", seat: Seat) -> None:
    question = _asked(game, seat, "may")
    game.accept()
    _answer(game, question, False)
