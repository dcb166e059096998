"""What to change in a workbook, which the editor never writes: that could lose its formulas and its looks."""

from publish.editing.cards.open_files import OpenFile
from publish.editing.cards.table_lists import TableList, require_own
from publish.sources.spreadsheets.tabs import column_letters
from publish.updating.splicing.values import Value


def _is_pulled(file: OpenFile) -> bool:
    return any(name.text.casefold() == file.source.path.name.casefold() for name, _ in file.design.model.importing.pull)


def whereabouts(file: OpenFile) -> str:
    name = file.source.path.name
    if _is_pulled(file):
        return f"The workbook {name} is a copy of a Google Sheet. Make changes there, and then run publish pull."
    return f"The editor does not change workbooks. Make changes to {name} in your spreadsheet program, and save it."


def row_of(file: OpenFile, number: int) -> str:
    assert isinstance(file.typed, TableList)
    card = file.typed.cards[number]
    return f'row {card.row.number} of the sheet "{card.tab.name}"'


def cell_changes(file: OpenFile, number: int, values: list[tuple[str, int, Value]]) -> list[dict[str, object]]:
    assert isinstance(file.typed, TableList)
    card = file.typed.cards[number]
    steps: list[dict[str, object]] = []
    free = max(max(row.cells, default=0) for row in card.tab.rows) + 1
    book = "the Google Sheet" if _is_pulled(file) else file.source.path.name
    for key, part, value in values:
        if card.values.get((key, part), "") == value:
            continue
        if slot := card.slot(key, part):
            require_own(slot)
            column, first = int(slot.keys[0]), ""
        else:
            column, free = free, free + 1
            heading = file.typed.new_headings(card, key)[0]
            first = f'head a new column "{heading}" in cell {column_letters(column)}{card.head.row.number}, and '
        cell = f"cell {column_letters(column)}{card.row.number}"
        cell += " (which has a formula now)" if column in card.row.formulas else ""
        change = f"set {cell} to:" if value else f"clear {cell}."
        words = f'In {book}, on the sheet "{card.tab.name}", {first}{change}'
        steps.append({"key": key, "words": words, "value": value})
    return steps
