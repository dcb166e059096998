"""An engine's own phrases: marking its methods, and calling them with their slots."""

import inspect
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from publish.engine.pieces import Piece, Seat
from publish.engine.table import finding, questions, zones
from publish.engine.table.state import Context, Task
from publish.expressions.values import Fixed
from publish.phrases import meanings as m
from publish.phrases.phrasebook import Reading
from publish.sources.problems import Fault, Place

if TYPE_CHECKING:
    from publish.engine.table.game import Table

F = TypeVar("F", bound=Callable[..., Any])
PLURAL_TYPES = ("list", "Sequence", "Iterable", "Collection")


class Mark(NamedTuple):
    pattern: str
    kind: str
    file: str
    line: int
    types: tuple[str, ...]
    once: bool


def phrase(pattern: str, kind: str = "effect", *, on: str | Sequence[str] = (), once: bool = False) -> Callable[[F], F]:
    """Mark a method as the meaning of a phrase. It is given each slot by name.

    `on` is the types of card that may say it. With `once`, no card may say it twice.
    """
    if not isinstance(pattern, str):
        raise TypeError('@phrase needs its words, as in @phrase("Deal <amount> damage")')
    caller = sys._getframe(1)
    types = (on,) if isinstance(on, str) else tuple(on)
    mark = Mark(pattern, kind, caller.f_code.co_filename, caller.f_lineno, types, once)

    def marked(method: F) -> F:
        vars(method)["phrases"] = [mark, *vars(method).get("phrases", ())]
        return method

    return marked


class Call(Fixed):
    """How one use of a phrase calls its method, worked out once."""

    def __init__(self, game: "Table", own: m.Own) -> None:
        self.function = getattr(type(game), own.phrase.method)
        parameters = inspect.signature(self.function).parameters
        self.takes_all = any(each.kind is each.VAR_KEYWORD for each in parameters.values())
        self.lists = [
            name for name, each in parameters.items() if any(word in str(each.annotation) for word in PLURAL_TYPES)
        ]
        self.fixed = {name: value for name, value in own.slots if not isinstance(value, m.Meaning)}
        self.live = [(name, value) for name, value in own.slots if isinstance(value, m.Meaning)]
        # A fact never takes the place of a slot, even one that the card leaves out.
        self.wanted = [name for name in list(parameters)[1:] if name not in own.phrase.slots]
        self.own = own

    def arguments(
        self, you: Seat | None, this: Piece | None, reading: Reading | None, facts: dict[str, Any]
    ) -> dict[str, Any]:
        """The method's arguments, but for the slots whose values depend on the position."""
        if not (self.wanted or self.takes_all):
            return self.fixed.copy()
        known = {"this": this, "you": you, "ability": reading.ability if reading else None, **facts}
        if self.takes_all:
            return known | self.fixed
        arguments = self.fixed.copy()
        for name in self.wanted:
            if name in known:
                arguments[name] = known[name]
        return arguments


def call_of(game: "Table", own: m.Own) -> Call:
    calls = game._script.calls
    if id(own) not in calls:
        calls[id(own)] = Call(game, own)
    return calls[id(own)]


@dataclass(eq=False)
class Part:
    """A slot that is itself a phrase. Calling it calls that phrase's method, or carries out its effect."""

    _game: "Table"
    _meaning: m.Meaning
    _context: Context
    _is_effect: bool

    def __call__(self, **facts: Any) -> Any:
        if not self._is_effect:
            if isinstance(self._meaning, m.Own):
                # A part may be there to do something, and have no answer to give.
                self._game._heard(self._context.reading)
            return call(self._game, self._meaning, self._context, **facts)
        return self._game._queue(self._game._task(self._meaning, self._context))

    @property
    def method(self) -> str:
        """The name of the phrase's method. Nothing for a built-in phrase."""
        return self._meaning.phrase.method if isinstance(self._meaning, m.Own) else ""


def _slot_value(game: "Table", kind: str, value: Any, context: Context, *, as_list: bool) -> Any:
    if kind == "condition":
        return finding.is_true(game, value, context)
    if isinstance(value, m.Cards):
        pieces = finding.ends_of(game, value, context)
        return pieces if as_list or kind == "group" else next(iter(pieces), None)
    if isinstance(value, m.Who):
        seats = finding.players(game, value, context)
        return seats if as_list else next(iter(seats), None)
    if isinstance(value, m.Where):
        holders = finding.holders(game, value, context)
        return zones.pile(game, value.zone, holders[0]) if len(holders) == 1 else finding.in_zone(game, value, context)
    if isinstance(value, m.Which):
        return game._script.book.vocabulary.cards if value.designs is None else value.designs
    if kind in ("number", "amount"):
        return finding.number(game, value, context) or 0
    return Part(game, value, context, kind == "effect")


def call(game: "Table", own: Any, context: Context, chosen: dict[str, Any] | None = None, /, **facts: Any) -> Any:
    """Call a phrase's method. `chosen` has the slots whose cards or players have been chosen already."""
    how, reading = call_of(game, own), context.reading
    if facts and how.live:  # a slot's own phrase is given them too
        context = replace(context, facts=context.facts | facts)
    facts = context.facts | facts if facts else context.facts
    you = context.they if own.who == m.THEY else context.you
    arguments = how.arguments(you, context.this, reading, facts)
    for name, value in how.live:
        if chosen is None or name not in chosen:
            kind = own.phrase.slots[name].kind
            arguments[name] = _slot_value(game, kind, value, context, as_list=name in how.lists)
    if chosen:
        arguments |= chosen
    result = how.function(game, **arguments)
    if result is not None or own.phrase.kind == "effect":
        game._heard(reading)
    return result


def carry_out(game: "Table", task: Task) -> None:
    """Have each slot's cards or player chosen, and then call the method."""
    own, context, chosen = task.what, task.context, task.value or {}
    seat = finding.player(game, own.who, context)
    for name, value in own.slots:
        if name in chosen or own.phrase.slots[name].kind not in ("cards", "players"):
            continue
        then = Task(_with_slot, [own, chosen, name], context)
        if isinstance(value, m.Cards):
            questions.pick_cards(game, value, seat, then)
        elif value in (m.OPPONENT, m.ANYONE) and (seats := finding.players(game, value, context)):
            questions.ask(game, seat, "player", seats, then)
        else:
            game._state.push(replace(then, value=finding.players(game, value, context)))
        return
    lists = call_of(game, own).lists
    for name, values in chosen.items():
        if own.phrase.slots[name].kind == "cards":
            context.memory.it, context.memory.that, context.memory.many = values, values, len(values)
    # A method that takes one card or player is called for each, and not at all for none.
    ways = product(*([values] if name in lists else values for name, values in chosen.items()))
    context.memory.did = False
    game._state.push(*(Task(_call_effect, own, context, dict(zip(chosen, way, strict=True))) for way in ways))


def _with_slot(game: "Table", task: Task) -> None:
    own, chosen, name = task.what
    values = task.value if isinstance(task.value, list) else [task.value]
    game._state.push(Task(carry_out, own, task.context, {**chosen, name: values}))


def _call_effect(game: "Table", task: Task) -> None:
    own, context = task.what, task.context
    context.memory.did = True
    result = call(game, own, context, task.value)
    place = own.phrase.place or Place("")
    inner = context.inner(you=finding.player(game, own.who, context))
    for each in result if isinstance(result, list | tuple) else [result]:
        if isinstance(each, str):
            for reading in game._script.said(each, place):
                game._queue(game._task(reading.meaning, inner))
        elif isinstance(each, Part):
            each()
        elif isinstance(each, bool):
            context.memory.did = each
        elif each is not None:
            message = f"{own.phrase.method} should return nothing, False, or sentences to carry out, and not {each!r}"
            raise Fault("engine-crash", message, place)
