"""An engine's own phrases: marking its methods, and calling them with their slots."""

import inspect
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from publish.engine.pieces import Piece, Seat
from publish.engine.table import finding, questions, zones
from publish.engine.table.state import Context, Task
from publish.expressions.values import Fixed
from publish.model.cards import Card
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


class _Call(Fixed):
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
        """All but the slots that depend on the position."""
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


def _call_of(game: "Table", own: m.Own) -> _Call:
    calls = game._script.calls
    if id(own) not in calls:
        calls[id(own)] = _Call(game, own)
    found: _Call = calls[id(own)]
    return found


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
    how, reading = _call_of(game, own), context.reading
    if facts:
        context = replace(context, facts=context.facts | facts) if how.live else context
        facts = context.facts | facts
    else:
        facts = context.facts
    you = context.they if own.who == m.THEY else context.you
    arguments = how.arguments(you, context.this, reading, facts)
    for name, value in how.live:
        if chosen is None or name not in chosen:
            kind = own.phrase.slots[name].kind
            arguments[name] = _slot_value(game, kind, value, context, as_list=name in how.lists)
    result = how.function(game, **arguments | chosen if chosen else arguments)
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
    lists = _call_of(game, own).lists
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


def phrases_on(game: "Table", card: Card, wanted: str) -> list[tuple[Reading, m.Own]]:
    """The card's sentences that are of this kind, or that this method carries out."""
    calls, key = game._script.calls, (card, wanted)
    if key not in calls:
        readings = game._script.readings.get(card, ())
        whole = [
            (each, each.meaning.change if isinstance(each.meaning, m.While) else each.meaning) for each in readings
        ]
        calls[key] = [(reading, own) for reading, own in whole if is_asked_for(own, wanted)]
    found: list[tuple[Reading, m.Own]] = calls[key]
    return found


def speakers(game: "Table", wanted: str) -> dict[Card, list[tuple[Reading, _Call]]]:
    """The cards that have such a sentence, and how to call each."""
    calls = game._script.calls
    if wanted not in calls:
        said = {card: phrases_on(game, card, wanted) for card in game._script.readings}
        calls[wanted] = {
            card: [(reading, _call_of(game, own)) for reading, own in each] for card, each in said.items() if each
        }
    found: dict[Card, list[tuple[Reading, _Call]]] = calls[wanted]
    return found


def is_asked_for(meaning: m.Meaning, wanted: str) -> bool:
    return isinstance(meaning, m.Own) and wanted in (meaning.phrase.kind, f"{meaning.phrase.method}()")


def answers(game: "Table", wanted: str, sources: Iterable[Piece | Card], facts: dict[str, Any]) -> list[Any]:
    """What the phrases on these cards give. An engine asks many times in a move, so this must be quick."""
    said, results = speakers(game, wanted), []
    for source in sources:
        piece, card = (source, source.card) if isinstance(source, Piece) else (None, source)
        for reading, how in said.get(card, ()):
            own, rule = how.own, reading.meaning
            you = game.active if piece is None or piece.owner is None else piece.owner
            if how.live or rule is not own or game._script.listener:
                context = Context(you, piece, reading=reading, facts=facts)
                applies = not isinstance(rule, m.While) or finding.is_true(game, rule.condition, context)
                result = call(game, own, context) if applies else None
            else:  # the usual case, in which a context would cost more than the call
                result = how.function(game, **how.arguments(you, piece, reading, facts))
            if result is not None:
                results.append(result)
    return results


def answers_at_work(game: "Table", wanted: str, facts: dict[str, Any]) -> list[Any]:
    """What the phrases give that are in play, or last for this turn."""
    found: list[tuple[m.Meaning, Context]] = []
    for zone, piece in finding.working(game, list(game._state.zones)):
        for reading, own in phrases_on(game, piece.card, wanted):
            you = game.active if piece.owner is None else piece.owner
            context, rule = Context(you, piece, reading=reading, facts=facts), reading.meaning
            if zone != (rule.works_from if isinstance(rule, m.While) else game._script.play_area):
                continue
            if not isinstance(rule, m.While) or finding.is_true(game, rule.condition, context):
                found.append((own, context))
    lasting = [each for each in game._state.lasting if is_asked_for(each.what.what, wanted)]
    found += [(each.what.what, replace(each.context, facts=facts)) for each in lasting]
    return [result for own, context in found if (result := call(game, own, context)) is not None]
