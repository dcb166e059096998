"""A workbook's sheet as its file describes it, in the same terms for xlsx and ods."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from publish.sources import limits
from publish.sources.problems import Fault
from publish.sources.spreadsheets.rich_text import Run

NOT_CALCULATED = "is a formula with no saved result. Open the file in a spreadsheet program and save it"


class Cell(NamedTuple):
    runs: list[Run]  # as shown
    number: str = ""  # in plain digits, unless it is text, a date or a time
    is_date: bool = False
    formula: str | None = None
    spoilt: str = ""


@dataclass
class Sheet:
    """A sheet's cells as its file stores them. Rows are counted from 1 and columns from 0."""

    name: str
    hidden: bool
    rows: dict[int, dict[int, Cell]] = field(default_factory=dict)
    hidden_columns: list[range] = field(default_factory=list)
    merged: list[tuple[int, int, int, int]] = field(default_factory=list)
    height: int = 0
    width: int = 0

    def reach(self, row: int, column: int) -> None:
        self.height, self.width = max(self.height, row), max(self.width, column + 1)
        if self.height > limits.ROWS or self.height * self.width > limits.CELLS:
            most = f"{limits.ROWS:,} rows or {limits.CELLS:,} cells"
            message = f'the sheet "{self.name}" spans more than {most}. Look for a stray cell far from the rest'
            raise Fault("limit", message)

    def put(self, row: int, column: int, cell: Cell) -> None:
        if row > self.height or column >= self.width:
            self.reach(row, column)
        self.rows.setdefault(row, {})[column] = cell


def plain_digits(stored: str) -> str:
    """A number to as many digits as a spreadsheet keeps, so that 3.0 is 3 and 0.1 + 0.2 is 0.3."""
    digits = f"{float(stored) + 0.0:.15g}"
    return format(Decimal(digits), "f") if "e" in digits else digits
