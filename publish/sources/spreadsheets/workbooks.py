"""xlsx and ods files to tabs of cells, as a spreadsheet shows them.

The files' XML is read directly: no library gives both a formula and its result, with styles, for both formats.
"""

import io
import re
import zipfile
import zlib
from collections import defaultdict
from xml.etree import ElementTree

from publish.sources import limits
from publish.sources.problems import Fault
from publish.sources.spreadsheets.ods import ods_sheets
from publish.sources.spreadsheets.rich_text import marked, without_struck
from publish.sources.spreadsheets.stored import Cell, Sheet
from publish.sources.spreadsheets.tabs import Row, Tab, error_in
from publish.sources.spreadsheets.xlsx import xlsx_sheets

_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    ElementTree.ParseError,
    LookupError,
    ValueError,
    EOFError,
    RuntimeError,  # a password, an unknown compression, or endless nesting
)
_A_DATE = "has been turned into a date or time by the spreadsheet. Format the cell as text, and type it again"
_A_DAY = f"{_A_DATE}. If it is a date, give it a format with the year or the month's whole name"
# How a spreadsheet shows what it has made of 1/2 or 3-4.
_DAY_AND_MONTH = re.compile(r"\d\d?(?:[-/]|\. ?)[^\W\d]{3,4}\.?|\d\d?[月월] ?\d\d?[日일]")
# A spreadsheet keeps a date before 1900 as text.
_DATE_AS_TEXT = re.compile(r"\d\d?[-/.]\d\d?[-/.]\d{3,4}|\d{4}-\d\d-\d\d|(\d\d?\.? )?[^\W\d]+\.? (\d\d?, )?\d{4}")


def read_workbook(data: bytes, file: str) -> list[Tab]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = (each for each in archive.infolist() if each.filename.lower().endswith((".xml", ".rels")))
            if sum(each.file_size for each in parts) > limits.WORKBOOK_BYTES:
                raise Fault("limit", f"this workbook unpacks to more than {limits.WORKBOOK_BYTES // 10**6} MB")
            sheets = ods_sheets(archive) if "content.xml" in archive.namelist() else xlsx_sheets(archive)
            return [_tab(sheet, file) for sheet in sheets]
    except _DAMAGE:
        message = "this is not an xlsx or ods workbook, or it is damaged or has a password. Open it and save it again"
        raise Fault("bad-workbook", message) from None


def _tab(sheet: Sheet, file: str) -> Tab:
    shared = _spread_merged(sheet)
    rows = [_row(number, sheet.rows[number], sheet.width) for number in sorted(sheet.rows)]
    # A struck-out row is not kept alive by a cell that it shares with its neighbours.
    rows = [row for row in rows if row.cells and not (row.struck and row.cells.keys() <= shared[row.number])]
    _spoil_stray_dates(sheet, rows)
    hidden = {column for span in sheet.hidden_columns for column in range(span.start, min(span.stop, sheet.width))}
    return Tab(file, sheet.name, rows, sheet.hidden, hidden_columns=hidden, merged=sorted(sheet.merged))


def _spread_merged(sheet: Sheet) -> dict[int, set[int]]:
    """Copy each cell that is merged down into every row that it covers. Returns the columns so shared, by row."""
    shared: dict[int, set[int]] = defaultdict(set)
    area = 0
    for top, left, bottom, right in sheet.merged:
        rows, columns = range(top, min(bottom, sheet.height) + 1), range(left, min(right + 1, sheet.width))
        area += len(rows) * max(1, len(columns))
        if area > limits.CELLS:
            raise Fault("limit", f'the sheet "{sheet.name}" has more than {limits.CELLS:,} merged cells')
        first = sheet.rows.get(top, {}).get(left)
        for number in rows:
            cells = sheet.rows.setdefault(number, {})
            for column in columns:
                cells.pop(column, None)
            if first:
                cells[left] = first
            if bottom > top:
                shared[number].add(left)
    return shared


def _row(number: int, cells: dict[int, Cell], width: int) -> Row:
    row = Row(number, number, {}, {}, width)
    for column in sorted(cells):
        cell = cells[column]
        if cell.formula is not None:
            row.formulas[column] = cell.formula
        runs = without_struck(cell.runs)
        text = "".join([run.text for run in runs]).strip()
        if not text and any(run.look.struck and (run.text.strip() or cell.spoilt) for run in cell.runs):
            row.struck.add(column)
            continue
        if spoilt := cell.spoilt or error_in(text):
            row.spoilt[column] = spoilt
        # A format may hide a number, most often a zero, that the card still needs.
        if text := text or cell.number:
            row.cells[column] = text
        if cell.number and cell.number != text:
            row.numbers[column] = cell.number
        if any((run.look.bold or run.look.italic) and not run.text.isspace() for run in runs):
            row.marked[column] = marked(runs)
    return row


def _spoil_stray_dates(sheet: Sheet, rows: list[Row]) -> None:
    """Mark as spoilt the dates that were not meant. One is meant if most cells under its heading are dates."""
    for column in {column for cells in sheet.rows.values() for column, cell in cells.items() if cell.is_date}:
        dates, meant, others = [], 0, 0
        for index, row in enumerate(row for row in rows if column in row.cells):
            is_date, text = sheet.rows[row.number][column].is_date, row.cells[column]
            if is_date and _DAY_AND_MONTH.fullmatch(text):
                row.spoilt[column] = _A_DAY
                others += 1
            elif is_date or _DATE_AS_TEXT.fullmatch(text):
                if is_date:
                    dates.append(row)
                meant += 1
            elif index:  # the first is the heading
                others += 1
        if meant <= max(1, others):
            for row in dates:
                row.spoilt[column] = _A_DATE
