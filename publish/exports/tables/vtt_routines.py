"""What a button does, in VirtualTabletop's routines."""

from collections.abc import Iterable

from publish.exports.job import Json
from publish.exports.tables import things as t

PLAYER = "${playerName}"


def routine(steps: Iterable[t.Step]) -> list[Json]:
    return [operation for step in steps for operation in _operations(step)]


def _operations(step: t.Step) -> list[Json]:
    match step:
        case t.Move(source, target, count):
            return [{"func": "MOVE", "from": source, "to": target, "count": count or "all"}]
        case t.Draw():
            return _draw(step)
        case t.DiscardHand(target):
            return [
                {"func": "SELECT", "property": "parent", "value": t.HAND},
                {"func": "SELECT", "source": "DEFAULT", "property": "owner", "value": PLAYER},
                {"func": "MOVE", "collection": "DEFAULT", "to": target},
            ]
        case t.Shuffle(holder):
            return [{"func": "SHUFFLE", "holder": holder}]
        case t.Recall(holder):
            # They come back in the order that they started in, which a stacked deck needs.
            return [{"func": "RECALL", "holder": holder}, {"func": "SORT", "holder": holder, "key": "order"}]
        case t.Reset(counter, value):
            return [{"func": "LABEL", "label": counter, "value": value}]
        case t.Roll(dice):
            return [{"func": "SELECT", "property": "dice", "value": dice}, {"func": "CLICK"}]
        case t.PassTurn():
            return [{"func": "TURN"}]
        case t.Read(book):
            copy = {"owner": PLAYER, "display": True}
            return [{"func": "CLONE", "source": [f"book-{book}"], "recursive": True, "properties": copy}]


def _draw(step: t.Draw) -> list[Json]:
    one: list[Json] = [{"func": "MOVE", "from": step.source, "to": step.target, "count": 1}]
    if step.reserve:
        one = [*_if_fewer(step.source, 1, routine([t.Move(step.reserve, step.source), t.Shuffle(step.source)])), *one]
    if step.fill:
        one = _if_fewer(step.target, step.count, one)
    return [{"func": "FOREACH", "range": [1, step.count], "loopRoutine": one}] if step.count else []


def _if_fewer(holder: str, count: int, then: list[Json]) -> list[Json]:
    test = {"func": "IF", "operand1": "${COUNT}", "relation": "<", "operand2": count, "thenRoutine": then}
    return [{"func": "COUNT", "holder": holder}, test]
