"""What a sheet's columns are called, from one row of headings or two."""

from collections import Counter
from dataclasses import dataclass

from publish.markup.names import fold
from publish.sources.spreadsheets.tabs import Row, Tab, column_letters


@dataclass(frozen=True)
class ColumnHeading:
    """A column's heading. `group` is the one above it, and `name` tells it from every other on its sheet."""

    text: str
    group: str
    name: str

    def spellings(self, sheet: str) -> list[str]:
        """The ways to name it under `import: columns`, the most exact first."""
        plain = [self.name, self.text] if self.text else [self.name]
        return [fold(f"{start}{each}") for each in plain for start in (f"{sheet}!", "")]


def column_headings(tab: Tab, upper: Row | None, lower: Row, columns: list[int]) -> dict[int, ColumnHeading]:
    headings = {}
    seen = Counter[str]()
    for column in columns:
        text = " ".join(lower.cells.get(column, "").split())
        group = " ".join(_group(tab, upper, column).split()) if upper else ""
        if not text and upper and column in upper.cells:
            text = group
        if not text or group == text:
            group = ""
        name = f"{group} {text}".strip() or f"column {column_letters(column)}"
        seen[fold(name)] += 1
        if seen[fold(name)] > 1:
            name = f"{name} ({seen[fold(name)]})"
        headings[column] = ColumnHeading(text, group, name)
    return headings


def _group(tab: Tab, upper: Row, column: int) -> str:
    """The upper heading that is merged over a column. With no merging, each reaches to the next."""
    start = max((at for at in upper.cells if at <= column), default=None)
    if start is None:
        return ""
    ends = {first: last for top, first, bottom, last in tab.merged if top <= upper.number <= bottom}
    if ends and column > ends.get(start, start):
        return ""
    return upper.cells[start]
