"""A table typed with bars."""

import re
from itertools import pairwise

from publish.markup import constructs
from publish.markup.blocks.processor import LineProcessor
from publish.markup.constructs import CONSTRUCT
from publish.markup.elements import Part
from publish.markup.lines import Line, Stretch

_TABLE_RULE = re.compile(r"(?=.*\|)(?! *- )\s*+\|?\s*+:?-++:?\s*+(?:\|\s*+:?-++:?\s*+)*+\|?\s*")
_HIDES_BARS = re.compile("|".join(each.pattern for each in (constructs.ESCAPE, constructs.CODE)))


class Table(LineProcessor):
    pattern = re.compile("")

    def starts(self, lines: list[Line], index: int, *, in_paragraph: bool) -> bool:
        rule = lines[index + 1] if index + 1 < len(lines) else None
        return rule is not None and not rule.lazy and bool(_TABLE_RULE.fullmatch(rule))

    def read(self, parent: Part, lines: list[Line], match: re.Match[str]) -> int | None:
        if not self.starts(lines, 0, in_paragraph=False):
            return None
        count = 2
        while count < len(lines) and not (lines[count].blank or lines[count].lazy or self._ends(lines, count)):
            count += 1
        columns = len(self._cells(lines[0]))
        aligns = [_align(cell.strip()) for cell in self._cells(lines[1])]
        table = parent.add("table", lines[0].offset + lines[0].indent)
        for index, line in enumerate(lines[:count]):
            cells = self._cells(line)
            while index != 1 and len(cells) > columns and cells[-1].blank:
                cells.pop()
            if len(cells) > columns or (index == 1 and len(cells) < columns):
                message = f"this row has {len(cells)} cells, but the table's heading has {columns}"
                self.context.warn(line.offset, "bad-table", f"{message}. To print a bar, type \\|")
            if len(cells) > columns:
                end = cells[-1].offset + len(cells[-1]) - line.offset
                cells[columns - 1 :] = [line.part(cells[columns - 1].offset - line.offset, end)]
            if index != 1:
                row = table.add("tr", line.offset + line.indent)
                for cell, align in zip(cells, [*aligns, *["left"] * columns], strict=False):
                    row.add("td" if index else "th", cell.offset, Stretch.of([cell]), align=align, bars="")
        return count

    def _ends(self, lines: list[Line], index: int) -> bool:
        # The line is tried alone, so that a row of dashes under it does not start another table.
        return lines[index].indent >= 4 or self.block_starts([lines[index]], 0)

    def _cells(self, line: Line) -> list[Line]:
        hidden = constructs.masked(line, _HIDES_BARS)
        hidden = hidden if self.context.plain else constructs.masked(hidden, CONSTRUCT)
        bars = [-1, *(bar.start() for bar in re.finditer(r"\|", hidden)), len(line)]
        cells = [line.part(start + 1, end) for start, end in pairwise(bars)]
        if len(cells) > 1 and cells[0].blank:
            del cells[0]
        if len(cells) > 1 and cells[-1].blank:
            del cells[-1]
        return cells


def _align(rule: str) -> str:
    if rule.endswith(":"):
        return "center" if rule.startswith(":") else "right"
    return "left"
