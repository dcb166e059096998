"""CSV, TSV, xlsx and ods files to tabs of cells."""

import csv
import io
import re
from collections import Counter
from functools import lru_cache
from pathlib import Path

from publish.sources import limits
from publish.sources.nodes import Scalar
from publish.sources.problems import Fault, Problems
from publish.sources.spreadsheets.tabs import Tab, make_row
from publish.sources.workspace import YAML_SUFFIXES, Workspace

TEXT_SUFFIXES = (".csv", ".tsv")
SPREADSHEET_SUFFIXES = (*TEXT_SUFFIXES, ".xlsx", ".ods")
CARD_SUFFIXES = (*YAML_SUFFIXES, ".json", *SPREADSHEET_SUFFIXES)  # every kind of file that may hold cards
_DELIMITERS = "\t;,|"
_ENOUGH_TO_TELL = 100_000
DECLARED = re.compile(r"sep=(.)\n")  # a note to Excel, and not a row


def read_tabs(workspace: Workspace, path: Path, encoding: str = "", problems: Problems | None = None) -> list[Tab]:
    if path.suffix.lower() in TEXT_SUFFIXES:
        return [read_delimited(workspace.read_text(path, encoding, problems))]
    from publish.sources.spreadsheets.workbooks import read_workbook

    return read_workbook(workspace.read_bytes(path), workspace.place(path).file)


@lru_cache(maxsize=4)  # an edit reads the same text several times
def _delimiter(text: str) -> str:
    """The delimiter that cuts the most rows into the same number of cells, a heading among them."""
    if declared := DECLARED.match(text):
        return declared[1]

    def evenness(delimiter: str) -> tuple[int, int]:
        rows = csv.reader(io.StringIO(text), delimiter=delimiter)
        lengths = Counter(len(row) for row in rows if len(row) > 1)
        return lengths.total() + max(lengths.values(), default=0), max(lengths, default=0)

    return max(_DELIMITERS, key=evenness)


def quotes_are_text(text: str, delimiter: str) -> bool:
    """Whether this is a TSV with a quotation mark that ends mid-cell. Google Sheets quotes nothing in a TSV."""
    return delimiter == "\t" and bool(re.search(r'(?:^|\t)"(?:[^"\t\n]|"")*+"[^"\t\n]', text, re.MULTILINE))


def read_delimited(source: Scalar) -> Tab:
    tab = Tab(source.place.file, "", [], delimiter=_delimiter(source.text[:_ENOUGH_TO_TELL]))
    reader = csv.reader(
        io.StringIO(source.text),
        delimiter=tab.delimiter,
        quoting=csv.QUOTE_NONE if quotes_are_text(source.text, tab.delimiter) else csv.QUOTE_MINIMAL,
        strict=True,
        skipinitialspace=True,
    )
    line = 1
    try:
        for number, texts in enumerate(reader, 1):
            if number > limits.ROWS:
                raise Fault("limit", f"this file has more than {limits.ROWS:,} rows")
            if (row := make_row(number, line, texts)).cells and not (number == 1 and DECLARED.match(source.text)):
                tab.rows.append(row)
            line = reader.line_num + 1
    except csv.Error as error:
        message = f"a cell in this row starts with a quotation mark that is not closed at the cell's end ({error})"
        raise Fault("bad-csv", message, source.place._replace(line=line)) from None
    return tab
