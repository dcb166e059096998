"""Values typed as a program's keys, such as open_sky, get labels in plain words."""

import re

from publish.starting.guess import Guess
from publish.starting.tables import Column

_KEY = re.compile(r"[^\W_]+(_[^\W_]+)+")


def spell_out_keys(guess: Guess) -> None:
    guess.types = {key: _in_words(label) for key, label in guess.types.items()}
    for column, verdict in guess.columns.values():
        definition = guess.fields.get(verdict.key, {})
        values = _values(column, definition.get("type", ""), definition.get("split", ","))
        if "show" not in definition or not any(map(_KEY.fullmatch, values)):
            continue
        if any(" " in text or mark in text for text in values for mark in ("\n", *guess.replacements)):
            continue
        colors = definition["of"] if isinstance(definition.get("of"), dict) else {}
        definition["type"] = "list" if definition["type"] == "list" else "choice"
        definition["of"] = {
            text: {"label": _in_words(text)} | ({"color": colors[text]} if text in colors else {}) for text in values
        }


def _values(column: Column, kind: str, split: str) -> list[str]:
    if kind == "list":
        items = (item.strip() for text in column.distinct for item in text.replace("\n", split).split(split))
        return list(dict.fromkeys(filter(None, items)))
    return column.distinct if kind in ("choice", "text") and not column.is_list else []


def _in_words(text: str) -> str:
    return text.replace("_", " ").capitalize() if _KEY.fullmatch(text) else text
