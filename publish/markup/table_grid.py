"""Placing a table's cells in its columns, when some span several."""

import re

from publish.markup.context import FileContext
from publish.markup.elements import Part
from publish.markup.fragments import Inline
from publish.markup.tree import Table
from publish.sources import limits


class TableGrid:
    def __init__(self, rows: list[Part]) -> None:
        self.rows = rows
        self._cells: list[dict[int, Inline]] = [{} for _ in rows]
        self._next_column = [0] * len(rows)
        self._aligns: dict[int, str] = {}

    def put(self, row: int, cell: Part, text: Inline) -> None:
        """Put a cell's text in the first column of the row that is free."""
        column = self._next_column[row]
        while column in self._cells[row]:
            column += 1
        across, down = (min(cell.number(key, 1) or 1, limits.TABLE_SPAN) for key in ("colspan", "rowspan"))
        for covered in self._cells[row : row + down]:
            covered.update(dict.fromkeys(range(column, column + across), ()))
        self._cells[row][column] = text
        self._next_column[row] = column + across
        if across == 1:
            self._aligns.setdefault(column, _align(cell))

    def table(self, part: Part, context: FileContext) -> Table | None:
        """The finished table. None if it has no cells."""
        columns = range(max((max(row, default=-1) + 1 for row in self._cells), default=0))
        if not columns:
            return None
        cells = [[row.get(column, ()) for column in columns] for row in self._cells]
        places = [context.place(row.offset) for row in self.rows]
        first = 1 if all(cell.tag == "th" for cell in self.rows[0].parts) or part.find("thead") is not None else 0
        head = cells[0] if first and (any(cells[0]) or len(cells) == 1) else []
        aligns = [self._aligns.get(column, "left") for column in columns]
        return Table(head, cells[first:], aligns, context.place(part.offset), places[first:])


def _align(cell: Part) -> str:
    typed = re.search("center|right", cell.get("align") or cell.get("style", "").partition("text-align")[2][:9])
    return typed[0] if typed else "left"
