"""Rows as a CSV file that a spreadsheet opens as plain text."""

import csv
import io
import re
from collections.abc import Sequence

Row = Sequence[object]
# Some spreadsheets also start a new cell after a semicolon, a tab or a line break.
_FORMULA = re.compile(r"(^|[;\t\r\n])(?=[\s\"]*[=+\-@＝＋－＠])")


def spreadsheet(rows: Sequence[Row]) -> bytes:
    """The rows as CSV. An apostrophe keeps "+1 Sword" from being a formula, and Excel needs a byte-order mark."""
    text = io.StringIO()
    safe = ([_FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    csv.writer(text).writerows(safe)
    return text.getvalue().encode("utf-8-sig")
