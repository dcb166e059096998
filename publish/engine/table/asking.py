"""`Table.ask`: calling the phrases of one kind that some cards say, and gathering their answers."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from publish.engine.pieces import Piece
from publish.engine.table import finding
from publish.engine.table.methods import Call, call, call_of
from publish.engine.table.state import Context
from publish.model.cards import Card
from publish.phrases import meanings as m
from publish.phrases.phrasebook import Reading

if TYPE_CHECKING:
    from publish.engine.table.game import Table


def _speakers(game: "Table", wanted: str) -> dict[Card, list[tuple[Reading, Call]]]:
    """The cards that have a sentence of this kind or method, each with those sentences and how to call them."""
    script = game._script
    if wanted not in script.speakers:
        found: dict[Card, list[tuple[Reading, Call]]] = {}
        for card, readings in script.readings.items():
            for reading in readings:
                own = reading.meaning.change if isinstance(reading.meaning, m.While) else reading.meaning
                if isinstance(own, m.Own) and _is_asked_for(own, wanted):
                    found.setdefault(card, []).append((reading, call_of(game, own)))
        script.speakers[wanted] = found
    return script.speakers[wanted]


def _is_asked_for(meaning: m.Meaning, wanted: str) -> bool:
    return isinstance(meaning, m.Own) and wanted in (meaning.phrase.kind, f"{meaning.phrase.method}()")


def answers(game: "Table", wanted: str, sources: Iterable[Piece | Card], facts: dict[str, Any]) -> list[Any]:
    """What the phrases on these cards give. An engine asks many times in a move, so this must be quick."""
    said, results = _speakers(game, wanted), []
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
    """The answers of the phrases that are at work: on cards in play, or lasting for the turn."""
    found: list[tuple[m.Meaning, Context]] = []
    said = _speakers(game, wanted)
    for zone, piece in finding.pieces_in(game, list(game._state.zones)):
        for reading, how in said.get(piece.card, ()):
            context, rule = finding.context_of(game, piece, reading=reading, facts=facts), reading.meaning
            if zone != (rule.works_from if isinstance(rule, m.While) else game._script.play_area):
                continue
            if not isinstance(rule, m.While) or finding.is_true(game, rule.condition, context):
                found.append((how.own, context))
    lasting = [each for each in game._state.lasting if _is_asked_for(each.what.what, wanted)]
    found += [(each.what.what, replace(each.context, facts=facts)) for each in lasting]
    return [result for own, context in found if (result := call(game, own, context)) is not None]
