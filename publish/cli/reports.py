"""Problems and cards, as lines for a person or as JSON for a program."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any

from publish.model.cards import BUILT_IN, Card, CardEntry
from publish.model.keywords import CardKeywords
from publish.model.values import Record, Symbol, printed
from publish.sources.problems import Problem
from publish.sources.typed import number_in

_SHOWN_OF_A_GROUP = 3
_LEAST_TO_GROUP = 8
_NOT_LISTED = {"id", "name", "type", "bill", "text", "flavor", "notes", "art", "scene", "back", "color", "illustrator"}


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def problem_lines(problems: Sequence[Problem]) -> Iterator[str]:
    """Many cards with one cause are shown as the first few and a count."""
    groups: dict[tuple[str, str, str], list[Problem]] = {}
    for problem in problems:
        if problem.card:
            groups.setdefault((problem.severity, problem.code, problem.cause), []).append(problem)
    large = [group for group in groups.values() if len(group) >= _LEAST_TO_GROUP]
    hidden = {problem for group in large for problem in group[_SHOWN_OF_A_GROUP:]}
    totals = {group[_SHOWN_OF_A_GROUP - 1]: len({problem.card for problem in group}) for group in large}
    for problem in (problem for problem in problems if problem not in hidden):
        yield str(problem)
        if problem in totals:
            yield f"  ({counted(totals[problem], 'card')}, the first three shown; --json lists them all)"


def problem_json(problem: Problem) -> dict[str, object]:
    file, line, column, _ = problem.place
    return {
        "file": file,
        "line": line,
        "column": column,
        "severity": problem.severity,
        "code": problem.code,
        "message": problem.message,
    }


def _values(entry: CardEntry) -> dict[str, Any]:
    own = (*BUILT_IN, *entry.type.fields, *entry.type.derived, *(["bill"] if entry.type.prices else []))
    return {key: vars(entry.card).get(key) for key in own}


def card_json(entry: CardEntry) -> dict[str, object]:
    return {key: _json(value) for key, value in _values(entry).items()}


def _json(value: Any) -> object:
    if isinstance(value, Card) or (isinstance(value, Symbol) and number_in(value.typed) is None):
        return printed(value)
    if isinstance(value, CardKeywords):
        return {ability.key: _json(value[ability.key]) for ability in value}
    if isinstance(value, Record | Mapping):
        return {str(key): _json(item) for key, item in (value if isinstance(value, Mapping) else vars(value)).items()}
    if isinstance(value, list | tuple):
        return [_json(item) for item in value]
    if isinstance(value, Fraction):
        return float(value)
    return value if value is None or isinstance(value, str | int | float) else None


def card_lines(entry: CardEntry) -> Iterator[str]:
    values = _values(entry)
    yield f"{entry.name} ({entry.type.name.label})"
    shown = {
        key: value for key, value in values.items() if key not in _NOT_LISTED and _json(value) not in (None, [], {})
    }
    yield "  " + "; ".join(f"{key} {printed(value)}" for key, value in shown.items())
    if bill := values.get("bill"):
        yield from (f"  {printed(line.points):>5}  {line.item}" for line in bill)
        yield f"  {printed(sum(line.points for line in bill)):>5}  in all"
