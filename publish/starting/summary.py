"""Telling the designer what each sheet and column became."""

from collections.abc import Iterator

from publish.language.words import terminal_width
from publish.starting.guess import Guess, Verdict
from publish.starting.model_file import one_line

_WIDEST = (24, 56, 32)
_MOST_REPLACEMENTS = 12


def summary(guess: Guess) -> Iterator[str]:
    if len(guess.sheets) > 1:
        yield from _table([("Sheet", "Became"), *((name, _said(each)) for name, each in guess.sheets.items())])
    if guess.columns:
        rows = [(name, _said(each), next(iter(column.texts), "")) for name, (column, each) in guess.columns.items()]
        yield from _table([("Column", "Became", "Sample"), *rows])
    changes = [(mark, repr(new)) for mark, new in guess.replacements.items() if mark != new]
    if changes:
        more = [(f"and {len(changes) - _MOST_REPLACEMENTS} more", "")] if len(changes) > _MOST_REPLACEMENTS else []
        yield from _table([("Markup", "Became"), *changes[:_MOST_REPLACEMENTS], *more])
    yield from guess.remarks


def _said(verdict: Verdict) -> str:
    return f"(unsure) {verdict.said}" if verdict.doubt else verdict.said


def _cut(text: str, most: int) -> str:
    text = one_line(text[: most * 2])
    if terminal_width(text) <= most:
        return text
    while terminal_width(text) >= most:
        text = text[:-1]
    return f"{text}…"


def _table(rows: list[tuple[str, ...]]) -> Iterator[str]:
    cells = [[_cut(text, most) for text, most in zip(row, _WIDEST, strict=False)] for row in rows]
    widths = [max(map(terminal_width, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        padded = (text + " " * (width - terminal_width(text)) for text, width in zip(row, widths, strict=True))
        yield "".join(f"  {text}" for text in padded).rstrip()
    yield ""
