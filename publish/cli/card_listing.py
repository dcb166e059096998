"""`publish cards`: the cards as read, as lines for a person or as JSON for a program."""

from argparse import Namespace
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

from publish.cli.reports import report
from publish.cli.workspaces import choose_game, workspace_of
from publish.expressions.values import Record, Symbol, printed
from publish.model.cards import BUILT_IN, Card, CardEntry
from publish.model.design import Design, read_design
from publish.model.keywords import CardKeywords
from publish.sources.problems import Problems, errors_in
from publish.sources.typed import number_in

_NOT_LISTED = {"id", "name", "type", "bill", "text", "flavor", "notes", "art", "scene", "back", "color", "illustrator"}


def cards(options: Namespace) -> int:
    workspace, problems = workspace_of(options), Problems()
    design = read_design(workspace, choose_game(options.game, workspace.games()), problems)
    entries = design.own_entries if design else []
    readings = _readings(design, problems) if design else None
    lines: list[str] = []
    for entry in entries:
        lines += card_lines(entry)
        if readings:
            lines += _reading_lines(readings[entry])
    details = {"cards": [card_json(entry) for entry in entries]}
    if readings is not None:
        details["readings"] = [{"card": entry.name, "sentences": readings[entry]} for entry in entries]
    report(options, list(problems), lines, **details)
    return int(bool(errors_in(list(problems))))


def _readings(design: Design, problems: Problems) -> dict[CardEntry, list[dict[str, str]]] | None:
    if not (design.has_engine or design.has_phrases):
        return None
    # Imported late, like all that a game of cards alone does not need.
    from publish.engine.loader import read_cards
    from publish.phrases.describing import each_described

    read = read_cards(design, problems)
    if read is None:
        return None
    found = {}
    for entry in design.entries:
        readings = read.by_card[entry.card]
        meanings = each_described(reading.meaning for reading in readings)
        found[entry] = [
            {"text": reading.text, "reading": f"when this is played: {meaning}" if reading.is_effect else meaning}
            for reading, meaning in zip(readings, meanings, strict=True)
        ]
    return found


def _reading_lines(sentences: list[dict[str, str]]) -> Iterator[str]:
    for each in sentences:
        yield from (f"  {each['text']}", f"      = {each['reading']}")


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
