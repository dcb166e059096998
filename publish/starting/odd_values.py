"""Doubts about columns that print, but whose values may not be what the designer meant players to see."""

import re

from publish.importing.options import IGNORE
from publish.markup.html_tags import without_tags
from publish.markup.names import fold
from publish.starting import vocabulary
from publish.starting.guess import Guess
from publish.starting.headings import has_word
from publish.starting.tables import Column

UNPRINTED = (IGNORE, "art", "back", "notes", "id", "count", "color", "focus", "status")
_MATHS = re.compile(r"\$[^$\n]*[_^\\][^$\n]*\$")
_DAY_AND_MONTH = re.compile(r"[0-9]{1,2}-(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)", re.IGNORECASE)
# A list or a mapping in quotes, a call, an operator, an unread tag, or a name such as dealDamage or on_play.
_CODE = re.compile(
    r"""[\[{]\ ?["'][^\n]{0,30} | \b[a-z][A-Za-z_.]{2,}\((?!e?s\)|[a-zé]{1,3}\))[^()\n]{0,20}\) | \S*\ ?(==|!=|&&)\ ?\S*
    | </[A-Za-z]+> | \b[a-z]{2,}([A-Z][a-z]{2,})+\b | \b[A-Za-z]{2,}(_[A-Za-z]{2,})+\b""",
    re.VERBOSE,
)


def doubt_odd_values(guess: Guess) -> None:
    for column, verdict in list(guess.columns.values()):
        if not verdict.doubt and (doubt := _doubt(column, verdict.key)):
            guess.take(column, verdict.key, verdict.said, doubt)
    _doubt_code(guess)


def _doubt_code(guess: Guess) -> None:
    """One doubt speaks for all the columns that print something written for a program."""
    found = [
        (column, verdict, code)
        for column, verdict in guess.columns.values()
        if verdict.key not in UNPRINTED and not verdict.doubt and (code := _code_in(column, verdict.key, guess))
    ]
    if found:
        (column, verdict, code), *others = found
        names = ", ".join(f'"{each.name}"' for each, _, _ in others)
        also = f", and there is more in {names}" if others else ""
        doubt = (
            f'"{column.name}" prints {code} as typed, which looks like code for a program{also}. '
            "Write ignore to leave it out, or say what it should print under replace"
        )
        guess.take(column, verdict.key, verdict.said, doubt)


def _code_in(column: Column, key: str, guess: Guess) -> str:
    has_labels = key == "type" or isinstance(guess.fields.get(key, {}).get("of"), dict)
    marks = "|".join(map(re.escape, sorted(guess.replacements, key=len, reverse=True)))
    for text in column.distinct:
        words = without_tags(re.sub(marks, " ", text) if marks else text)
        if code := _CODE.search(words.replace("_", " ") if has_labels else words):
            return code[0]
    return ""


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
