"""A sheet of cells, whichever kind of file it came from."""

import re
from dataclasses import dataclass, field

from publish.sources.nodes import Scalar
from publish.sources.problems import Place

_ERROR = re.compile(r"#(REF!|N/A|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|ERROR!|SPILL!|CALC!)|Err:\d{3}")


@dataclass
class Row:
    """The cells with something in them, by column from 0, as they are shown and without struck-out words."""

    number: int
    line: int
    cells: dict[int, str]
    spoilt: dict[int, str]  # why a cell cannot be used
    length: int = 0
    marked: dict[int, str] = field(default_factory=dict)  # with **bold** and *italic*, where a cell has any
    formulas: dict[int, str] = field(default_factory=dict)  # without the "="; blank if the file does not say
    struck: set[int] = field(default_factory=set)  # struck out whole, and so not in `cells`
    numbers: dict[int, str] = field(default_factory=dict)  # the true value, where a format shows it another way


@dataclass
class Tab:
    file: str
    name: str
    rows: list[Row]
    hidden: bool = False
    delimiter: str = ""
    hidden_columns: set[int] = field(default_factory=set)
    merged: list[tuple[int, int, int, int]] = field(default_factory=list)  # first row number and column, then last

    def place(self, row: Row, column: int) -> Place:
        sheet = f'sheet "{self.name}", ' if self.name else ""
        return Place(self.file, row.line, column + 1, f"{sheet}row {row.number}, column {column_letters(column)}")

    def cell(self, row: Row, column: int, marked: bool = False) -> Scalar:
        text = row.marked[column] if marked and column in row.marked else row.cells.get(column, "")
        return Scalar(text, self.place(row, column), style=f"cell{self.delimiter}", number=row.numbers.get(column, ""))


def column_letters(column: int) -> str:
    return (column_letters(column // 26 - 1) if column >= 26 else "") + chr(65 + column % 26)


def error_in(text: str) -> str:
    return f"shows the error {text}" if _ERROR.fullmatch(text) else ""


def make_row(number: int, line: int, texts: list[str]) -> Row:
    cells = {column: text.strip() for column, text in enumerate(texts) if text and text.strip()}
    spoilt = {column: error for column, text in cells.items() if (error := error_in(text))}
    return Row(number, line, cells, spoilt, len(texts))
