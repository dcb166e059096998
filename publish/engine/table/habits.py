"""How a player who does not think ahead plays a `Table`: play what can be played, then buy the dearest useful card."""

from collections.abc import Sequence
from typing import NamedTuple

from publish.engine.chance import Seeded
from publish.engine.pieces import Move, Piece
from publish.engine.table.game import Table
from publish.engine.table.script import Script
from publish.model.cards import Card
from publish.model.table import ActionRule
from publish.phrases import meanings as m

SURE = 1_000.0  # a move this well liked needs no thought
_LIKELY = 100.0
_PERHAPS = 0.5


class Opinion(NamedTuple):
    worth: float  # in units of cost. Below 0, it is better not to have it
    gives: frozenset[str]  # counters


def liking(game: Table, moves: Sequence[Move], chance: Seeded) -> list[float]:
    """How well each move is liked. To stop, or to choose no more, is 0. Chance settles between near equals."""
    return [_liking(game, move) + chance.generator.random() * 0.9 for move in moves]


def worth(game: Table, piece: Piece) -> float:
    return _opinions(game._script)[piece.card].worth


def _liking(game: Table, move: Move) -> float:
    """How well one move is liked, before chance has its say."""
    question = game._state.question
    last = move.arguments[-1] if move.arguments else None
    piece = last if isinstance(last, Piece) and not last.hidden else None
    if question:
        if piece is None:
            return float(move.action == "yes")
        return worth(game, piece) + 1 if question.is_a_gain else -worth(game, piece)
    rule = game._script.table.turn[game._state.step].actions.get(move.action)
    if rule is None or piece is None:
        return _PERHAPS if rule and rule.pay else 0
    return _for_an_action(game, rule, _opinions(game._script)[piece.card])


def _for_an_action(game: Table, rule: ActionRule, card: Opinion) -> float:
    if rule.plays and not rule.pay:
        return 3 * SURE
    if rule.plays:
        # A card that gives back what it takes to play comes first, so that another can follow it.
        return card.worth + (_LIKELY if card.gives.isdisjoint(rule.pay) else 2 * SURE)
    if rule.pay:
        return card.worth or -1
    zones = game._script.table.zones
    return _PERHAPS if zones[rule.target].each_player and not zones[rule.source].each_player else -_PERHAPS


def _opinions(script: Script) -> dict[Card, Opinion]:
    if not script.opinions:
        field = script.book.vocabulary.cost
        costs = {card: float(vars(card).get(field) or 0) if field else 1 for card in script.readings}
        dearest = max(costs.values(), default=0)
        script.opinions = {card: _opinion(script, card, cost, dearest) for card, cost in costs.items()}
    return script.opinions


def _opinion(script: Script, card: Card, cost: float, dearest: float) -> Opinion:
    meanings = tuple(reading.meaning for reading in script.effects.get(card, ()))
    gains = [each for each in m.inside(meanings) if isinstance(each, m.Count) and each.verb == "gain"]
    buying = [action for action in script.table.actions if action.pay and not action.plays]
    money = {counter for action in buying for counter, price in action.pay.items() if "card" in price.text}
    income = sum(each.amount for each in gains if each.counter in money and isinstance(each.amount, int))
    is_drawn_again = any(zone.each_player and zone.refills_from for zone in script.table.zones.values())
    if is_drawn_again and card in script.worth and len(script.worth[card]) == len(script.readings[card]):
        cost -= dearest - cost  # it only scores, so a cheap one clogs the deck for little
    return Opinion(cost + income / 2 if cost else 0, frozenset(each.counter for each in gains))
