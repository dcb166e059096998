"""The smallest change to a CSV or TSV file's text, as typed. An edit that is not safe raises a `cannot-edit` fault.

Rows and columns count from 0. Every record is a row, even a blank line or a `sep=` line, and one with a line break in
a cell is still one. So a reader's `Row` is row `Row.number - 1`. `delimiter_of` gives the delimiter.

The reader ignores spaces round a cell's text. So text that a spreadsheet program would run as a formula, such as
+1 Action, is written after a space: that program shows it as text, and it is read back as it was typed.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from publish.sources.decoding import BYTE_ORDER_MARK, LINE_END
from publish.sources.problems import Fault
from publish.sources.spreadsheets.files import DECLARED, quotes_are_text, read_delimited
from publish.sources.spreadsheets.tabs import Tab
from publish.sources.typed import number_in, percentage_in
from publish.updating.splicing.values import Single, as_source, refusal, text_of, unreadable

# By row and then by column, the cells that have something in them.
_Cells = dict[int, dict[int, str]]


class _Record(NamedTuple):
    cells: list[str]  # as typed, with any quotes and spaces
    end: str


def delimiter_of(text: str, usual: str = ",") -> str:
    """The reader's guess, or `usual` for a file of one column, which gives it nothing to go on."""
    tab = _tab(text)
    return tab.delimiter if tab.delimiter in text else usual


def set_cell(text: str, delimiter: str, row: int, column: int, value: Single) -> str:
    """Change one cell. A row that is too short is lengthened."""
    sheet, new = _Sheet(text, delimiter), text_of(value).strip()
    sheet.require(row)
    if column < 0:
        raise refusal("there is no such column")
    old = sheet.cells.get(row, {}).get(column, "")
    if old == new or (not isinstance(value, str) and number_in(old) is not None and number_in(old) == number_in(new)):
        return text
    expected = sheet.cells | {row: sheet.cells.get(row, {}) | {column: new}}
    records = sheet.records
    ways = (sheet.with_cell(records[row], column, new, quote) for quote in (False, True))
    return sheet.checked(expected, *([*records[:row], record, *records[row + 1 :]] for record in ways))


def insert_row(text: str, delimiter: str, row: int, cells: Sequence[Single]) -> str:
    """The new row becomes row number `row`, and is as long as its neighbours."""
    sheet, texts = _Sheet(text, delimiter), [text_of(cell).strip() for cell in cells]
    if row != len(sheet.records):
        sheet.require(row)
    # The nearest row with something in it. Of two as near, the one above.
    like = sheet.records[min(sheet.cells, key=lambda other: abs(other - row + 0.25))].cells if sheet.cells else []
    texts += [""] * (max(1, len(like)) - len(texts))
    ways = ([sheet.new_cell(each, like, column, quote) for column, each in enumerate(texts)] for quote in (False, True))
    return sheet.inserting(row, dict(enumerate(texts)), *ways)


def copy_row(text: str, delimiter: str, row: int) -> str:
    """Put a copy of a row, as it was typed, just under it."""
    sheet = _Sheet(text, delimiter)
    sheet.require(row)
    return sheet.inserting(row + 1, sheet.cells.get(row, {}), sheet.records[row].cells)


def remove_row(text: str, delimiter: str, row: int) -> str:
    sheet = _Sheet(text, delimiter)
    sheet.require(row)
    records = sheet.records[:row] + sheet.records[row + 1 :]
    if records and not sheet.records[row].end:
        records[-1] = records[-1]._replace(end="")
    return sheet.checked({each - (each > row): cells for each, cells in sheet.cells.items() if each != row}, records)


def add_column(text: str, delimiter: str, heading_row: int, heading: str) -> str:
    """The new column comes after the last that has anything in it. Rows that were full length stay so."""
    sheet, new = _Sheet(text, delimiter), text_of(heading).strip()
    sheet.require(heading_row)
    headings = sheet.cells.get(heading_row, {})
    if not new:
        raise refusal("a new column needs a heading")
    if new.casefold() in map(str.casefold, headings.values()):
        raise refusal(f'there is already a column "{new}". Choose another name')
    column = max((max(cells) + 1 for row, cells in sheet.cells.items() if row >= heading_row), default=0)
    # The reader passes over a repeat of the heading only while the two are the same.
    repeats = {heading_row} | {row for row, cells in sheet.cells.items() if row > heading_row and cells == headings}
    full = len(sheet.records[heading_row].cells)

    def widened(row: int, record: _Record, quote: bool) -> _Record:
        if row in repeats:
            return sheet.with_cell(record, column, new, quote)
        is_full = len(record.cells) == full <= column and record.cells != [""] and row >= sheet.first
        return sheet.with_cell(record, column, "", False) if is_full else record

    ways = ([widened(row, record, quote) for row, record in enumerate(sheet.records)] for quote in (False, True))
    return sheet.checked(sheet.cells | {row: headings | {column: new} for row in repeats}, *ways)


def _tab(text: str) -> Tab:
    try:
        return read_delimited(as_source(text))
    except Fault:
        raise unreadable() from None


def _cells(tab: Tab) -> _Cells:
    return {row.number - 1: row.cells for row in tab.rows}


def _is_formula(text: str) -> bool:
    is_number = number_in(text.replace(",", ".")) is not None or percentage_in(text) is not None
    return len(text) > 1 and text[0] in "=+-@＝＋－＠" and not is_number


@dataclass
class _Sheet:
    text: str
    delimiter: str

    def __post_init__(self) -> None:
        plain = as_source(self.text).text
        self.cells = _cells(_tab(self.text))
        self.has_quotes = not quotes_are_text(plain, self.delimiter)
        self.first = 1 if DECLARED.match(plain) else 0
        self.mark = BYTE_ORDER_MARK if self.text.startswith(BYTE_ORDER_MARK) else ""
        self.records = self._split()

    def _split(self) -> list[_Record]:
        quoted = ' *"(?:[^"]++|"")*+"|' if self.has_quotes else ""
        delimiter = re.escape(self.delimiter)
        records, cells = [], []
        pattern = re.compile(rf"({quoted}[^{delimiter}\r\n]*)({delimiter}|{LINE_END.pattern}|\Z)")
        for cell, end in pattern.findall(self.text, len(self.mark)):
            cells.append(cell)
            if end != self.delimiter:
                if end or cells != [""]:
                    records.append(_Record(cells, end))
                cells = []
        return records

    def require(self, row: int) -> None:
        if not self.first <= row < len(self.records):
            raise refusal(f"row {row + 1} is not there. The file may have changed")

    def is_quoted(self, cell: str) -> bool:
        return self.has_quotes and cell.lstrip(" ").startswith('"')

    def needs_quotes(self, text: str) -> bool:
        # In a TSV, only a quotation mark that comes first means anything.
        has_quote = text.startswith('"') if self.delimiter == "\t" else '"' in text
        return has_quote or self.delimiter in text or bool(LINE_END.search(text))

    def quoted_by_habit(self, cell: str) -> bool:
        inside = cell.lstrip(" ")[1:-1]
        return self.is_quoted(cell) and not (self.needs_quotes(inside) or '"' in inside or inside.startswith(" "))

    def spelt(self, text: str, quote: bool, old: str = "") -> str:
        text = " " + text if _is_formula(text) else text
        if not self.has_quotes:
            if "\t" in text or "\n" in text:
                raise refusal("this file puts no quotes round its cells, so a cell cannot hold a tab or a line break")
            return text
        if not (quote or self.needs_quotes(text) or text.startswith(" ")):
            return text
        if "\n" in text:
            cells = (cell for record in self.records for cell in record.cells)
            breaks = next(filter(None, map(LINE_END.search, (old, *cells))), None)
            text = text.replace("\n", breaks[0] if breaks else "\n")
        return '"' + text.replace('"', '""') + '"'

    def new_cell(self, text: str, like: list[str], column: int, quote: bool) -> str:
        """A cell typed in the way that those of another row are."""
        model = like[min(column, len(like) - 1)] if like else ""
        filled = [cell for cell in like if cell.strip()]
        all_quoted = all(map(self.is_quoted, filled)) and any(map(self.quoted_by_habit, filled))
        by_habit = all_quoted or (column < len(like) and self.quoted_by_habit(model))
        if not text:
            return '""' if all_quoted and len(filled) == len(like) else ""
        return (" " if column and model.startswith(" ") else "") + self.spelt(text, quote or by_habit)

    def with_cell(self, record: _Record, column: int, text: str, quote: bool) -> _Record:
        cells = [*record.cells, *[self.new_cell("", record.cells, 0, False)] * (column + 1 - len(record.cells))]
        old = cells[column]
        if not old.strip() or column >= len(record.cells):
            cells[column] = self.new_cell(text, record.cells, column, quote)
        else:
            new = old[: len(old) - len(old.lstrip(" "))] + self.spelt(text, quote or self.is_quoted(old), old)
            # Spaces after a cell line up the next, but none may follow a closing quote.
            cells[column] = new.ljust(len(old)) if old.endswith(" ") and not self.is_quoted(new) else new
        return _Record(cells, record.end)

    def inserting(self, row: int, texts: dict[int, str], *ways: list[str]) -> str:
        above, below = self.records[:row], self.records[row:]
        end = next((record.end for record in [*reversed(above), *below] if record.end), "\n")
        if above and not above[-1].end:
            above[-1], end = above[-1]._replace(end=end), ""
        expected = {each + (each >= row): cells for each, cells in self.cells.items()} | {row: texts}
        return self.checked(expected, *([*above, _Record(cells, end), *below] for cells in ways))

    def checked(self, expected: _Cells, *ways: list[_Record]) -> str:
        """The first way that reads back as it should. Quotes may be needed to keep the reader's guess of delimiter."""
        filled = {row: {column: text for column, text in cells.items() if text} for row, cells in expected.items()}
        for records in ways:
            new = self.mark + "".join(self.delimiter.join(record.cells) + record.end for record in records)
            try:
                if _cells(_tab(new)) == {row: cells for row, cells in filled.items() if cells}:
                    return new
            except Fault:
                continue
        raise refusal("this change would alter how other cells are read. Make it in a spreadsheet program")
