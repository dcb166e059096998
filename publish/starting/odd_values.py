"""Doubts about columns that print, but whose values may not be what the designer meant players to see."""

import re

from publish.importing.options import IGNORE
from publish.markup.names import fold
from publish.starting import vocabulary
from publish.starting.guess import Guess
from publish.starting.headings import has_word
from publish.starting.tables import Column

UNPRINTED = (IGNORE, "art", "back", "notes", "id", "count", "color", "focus", "status")
_MATHS = re.compile(r"\$[^$\n]*[_^\\][^$\n]*\$")
_DAY_AND_MONTH = re.compile(r"[0-9]{1,2}-(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)", re.IGNORECASE)


def doubt_odd_values(guess: Guess) -> None:
    for column, verdict in list(guess.columns.values()):
        if not verdict.doubt and (doubt := _doubt(column, verdict.key)):
            guess.take(column, verdict.key, verdict.said, doubt)


def _doubt(column: Column, key: str) -> str:
    if key == "count" and len(column.texts) < len(column.values):
        return f'a dash in "{column.name}" prints one copy. For none, type 0 there'
    if key in UNPRINTED and key != "status":
        return ""
    cut = [text for text in column.distinct if " " not in text and has_word(text, vocabulary.CUT)]
    if cut and key not in ("name", "text") and (key, fold(cut[0])) != ("status", "cut"):
        return f'cards whose "{column.name}" is "{cut[0]}" print too. To leave one out, give it the status cut'
    if column.meaning.kind == "icon" and column.share(re.compile(r"[A-Za-z_]+").fullmatch) == 1:
        return f'"{column.name}" prints as a word, such as "{column.texts[0]}". To leave it out, write ignore'
    if formula := next(filter(None, map(_MATHS.search, column.texts)), None):
        return f'"{column.name}" has maths, such as {formula[0][:30]}, which prints as typed'
    if day := next(filter(_DAY_AND_MONTH.fullmatch, column.texts), None):
        return (
            f'"{column.name}" prints "{day}", which is what a spreadsheet makes of 1/2 or 1-2. '
            "If it is no date, format the cell as text, and type it again"
        )
    return ""
