"""Lines and stretches of text that remember where in their source they were typed."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

_MARGIN = re.compile(r"(?:[ \t>]|(?:[-*+]|[0-9]{1,9}[.)])(?=[ \t]))*")


class Line(str):
    """What is left of a line, without the marks of the quotes and lists that it is in."""

    offset: int
    lazy: bool  # it lacks those marks, so it can only carry on a paragraph

    def __new__(cls, text: str, offset: int, lazy: bool = False) -> Self:
        line = super().__new__(cls, text)
        line.offset, line.lazy = offset, lazy
        return line

    @property
    def indent(self) -> int:
        return len(self) - len(self.lstrip(" "))

    @property
    def blank(self) -> bool:
        return not self.strip()

    def part(self, start: int, end: int | None = None) -> "Line":
        return Line(self[start:end], self.offset + min(start, len(self)))

    def made_lazy(self) -> "Line":
        return Line(self, self.offset, lazy=True)


def split_lines(text: str) -> list[Line]:
    """The lines of a text, with tabs in a margin as spaces. Offsets are counted back from each line's end."""
    lines, end = [], -1
    for typed in text.removesuffix("\n").split("\n"):
        end += len(typed) + 1
        spaced = _MARGIN.sub(lambda margin: margin[0].expandtabs(4), typed, count=1) if "\t" in typed else typed
        lines.append(Line(spaced, end - len(spaced)))
    return lines


@dataclass(frozen=True)
class Stretch:
    """The text of a paragraph, heading or cell. Each of its lines has an index in it, and an offset in the source."""

    text: str
    indexes: Sequence[int] = (0,)
    offsets: Sequence[int] = (0,)

    @classmethod
    def of(cls, lines: Sequence[Line]) -> "Stretch":
        lines = [line.part(line.indent) for line in lines]
        indexes = [0]
        for line in lines[:-1]:
            indexes.append(indexes[-1] + len(line) + 1)
        return cls("\n".join(lines), indexes, [line.offset for line in lines])

    def offset(self, index: int) -> int:
        row = bisect_right(self.indexes, index) - 1
        return self.offsets[row] + index - self.indexes[row]

    def part(self, start: int, end: int) -> "Stretch":
        rows = range(bisect_right(self.indexes, start), bisect_right(self.indexes, end))
        indexes = [0, *(self.indexes[row] - start for row in rows)]
        return Stretch(self.text[start:end], indexes, [self.offset(start), *(self.offsets[row] for row in rows)])
