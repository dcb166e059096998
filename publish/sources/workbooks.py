"""xlsx and ods files. calamine reads the values, but gives error cells as empty, so those are found here."""

import datetime
import io
import posixpath
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from xml.etree import ElementTree

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from publish.sources import limits
from publish.sources.problems import Fault
from publish.sources.tabs import Tab, make_row

Spoilt = dict[tuple[str, int, int], str]  # by tab, and by row and column from 0

_DAMAGE = (
    CalamineError,
    zipfile.BadZipFile,
    zlib.error,
    ElementTree.ParseError,
    LookupError,
    ValueError,
    EOFError,
    NotImplementedError,
)
_NOT_CALCULATED = "is a formula with no saved result. Open the file in a spreadsheet program and save it"
_A_DATE = "has been turned into a date or time by the spreadsheet. Format the cell as text, and type it again"


def read_workbook(data: bytes, file: str) -> list[Tab]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if (
                sum(each.file_size for each in archive.infolist() if each.filename.endswith(".xml"))
                > limits.WORKBOOK_BYTES
            ):
                raise Fault("limit", f"this workbook unpacks to more than {limits.WORKBOOK_BYTES // 10**6} MB")
            spoilt = _survey(_ods_cells(archive) if "content.xml" in archive.namelist() else _xlsx_cells(archive))
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as workbook:
            sheets = [each for each in workbook.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
            return [
                _tab(
                    workbook.get_sheet_by_name(each.name), file, spoilt, hidden=each.visible != SheetVisibleEnum.Visible
                )
                for each in sheets
            ]
    except _DAMAGE:
        message = "this is not an xlsx or ods workbook, or it is damaged or has a password. Open it and save it again"
        raise Fault("bad-workbook", message) from None


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"  # as many digits as a spreadsheet shows, so 3.0 is 3 and 0.1 + 0.2 is 0.3
    return re.sub("\r\n?|_x000D_\n?", "\n", unicodedata.normalize("NFC", str(value)))


def _tab(sheet: CalamineSheet, file: str, spoilt: Spoilt, *, hidden: bool) -> Tab:
    grid = sheet.to_python(skip_empty_area=False)
    # A cell merged down over several rows speaks for each of them.
    for (top, column), (bottom, _) in sheet.merged_cell_ranges or ():
        for values in grid[top + 1 : bottom + 1]:
            values[column : column + 1] = grid[top][column : column + 1]
    rows = {
        index: make_row(index + 1, index + 1, [_text(value) for value in values]) for index, values in enumerate(grid)
    }
    for index, values in enumerate(grid):
        dates = (
            at
            for at, value in enumerate(values)
            if isinstance(value, datetime.date | datetime.time | datetime.timedelta)
        )
        rows[index].spoilt |= dict.fromkeys(dates, _A_DATE)
    for (name, index, column), reason in spoilt.items():
        if name == sheet.name and index in rows and rows[index].cells:
            rows[index].spoilt[column] = reason
    return Tab(file, sheet.name, [row for row in rows.values() if row.cells], hidden)


def _survey(cells: Iterator[tuple[str, int, int, str]]) -> Spoilt:
    """calamine fills in the whole rectangle that a tab's cells span, so that is measured first."""
    spoilt, spans = {}, dict[str, tuple[int, int]]()
    for name, row, column, reason in cells:
        rows, columns = spans[name] = (
            max(spans.get(name, (0, 0))[0], row + 1),
            max(spans.get(name, (0, 0))[1], column + 1),
        )
        if rows > limits.ROWS or rows * columns > limits.CELLS:
            most = f"{limits.ROWS:,} rows or {limits.CELLS:,} cells"
            raise Fault("limit", f'the sheet "{name}" spans more than {most}. Look for a stray cell far from the rest')
        if reason:
            spoilt[name, row, column] = reason
    return spoilt


def _attributes(element: ElementTree.Element) -> dict[str, str]:
    return {name.rpartition("}")[2]: value for name, value in element.items()}


def _xlsx_cells(archive: zipfile.ZipFile) -> Iterator[tuple[str, int, int, str]]:
    """Each cell that holds something, and what is wrong with it, if anything."""
    targets = {
        each.get("Id"): each.get("Target", "")
        for each in ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    }
    for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        with archive.open(
            posixpath.normpath(posixpath.join("/xl", targets[_attributes(sheet)["id"]])).lstrip("/")
        ) as xml:
            for _, cell in ElementTree.iterparse(xml):
                at = (
                    re.fullmatch(r"([A-Z]+)(\d+)", cell.get("r", "")) if cell.tag.endswith("}c") and len(cell) else None
                )
                if at:
                    column = sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(at[1]))) - 1
                    value, is_text = cell.findtext("{*}v"), cell.get("t") == "str"
                    uncalculated = cell.find("{*}f") is not None and not value and not (is_text and value == "")
                    reason = f"shows the error {value}" if cell.get("t") == "e" else _NOT_CALCULATED * uncalculated
                    yield sheet.get("name", ""), int(at[2]) - 1, column, reason
                elif cell.tag.endswith("}row"):
                    cell.clear()


def _ods_cells(archive: zipfile.ZipFile) -> Iterator[tuple[str, int, int, str]]:
    for table in ElementTree.fromstring(archive.read("content.xml")).iterfind(".//{*}table"):
        name, row = _attributes(table).get("name", ""), 0
        for cells in table.iterfind(".//{*}table-row"):
            row, column = row + int(_attributes(cells).get("number-rows-repeated", 1)), 0
            for cell in cells:
                about = _attributes(cell)
                column += int(about.get("number-columns-repeated", 1))
                if "error" in (value for key, value in cell.items() if key.endswith("value-type")):
                    yield name, row - 1, column - 1, f"shows the error {''.join(cell.itertext()).strip()}"
                elif "value-type" in about or "formula" in about:
                    yield name, row - 1, column - 1, _NOT_CALCULATED * ("value-type" not in about and not len(cell))
