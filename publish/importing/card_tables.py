"""Reading cards from the sheets of a CSV file or a workbook."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from publish.importing.card_keys import CardKeys
from publish.importing.languages import field_in
from publish.importing.options import IGNORE, READ, SECTION, Importing
from publish.importing.table_headings import ColumnHeading, column_headings
from publish.markup.names import fold
from publish.sources.nodes import Entries, Node, Scalar, is_blank
from publish.sources.problems import Fault, Problems, nearest, suggestion
from publish.sources.spreadsheets.tabs import Row, Tab
from publish.sources.typed import read_flag

ROWS_ABOVE_A_HEADING = 30
_SUMMARIES = (
    *("total", "totals", "sum", "average", "count", "grand total", "total cards"),
    *("summe", "gesamt", "totale", "totaal", "suma", "razem", "итого", "всего", "合計", "合计", "总计"),
)


def is_summary(row: Row) -> bool:
    return fold(next(iter(row.cells.values()))).rstrip(":") in _SUMMARIES


@dataclass
class Head:
    """A sheet's headings: the row that they end on, and each column's."""

    row: Row
    columns: dict[int, ColumnHeading]


class CardTables:
    def __init__(self, importing: Importing, keys: CardKeys, problems: Problems) -> None:
        self.keys = keys
        self.importing = importing
        self.problems = problems
        self.listed = {fold(tab.text): card_type for tab, card_type in importing.sheets}
        self.tabs_seen: dict[str, str] = {}
        self.noticed: set[tuple[str, str]] = set()
        # Whether any cards were lost to a mistake.
        self.incomplete = False
        # Whether to skip a row, given the key of each column. A caller that has read some rows already sets this.
        self.passes_over: Callable[[Row, dict[int, str]], bool] = lambda row, keys: False

    def cards(self, tabs: list[Tab]) -> Iterator[Node]:
        self.tabs_seen |= {fold(tab.name): tab.name for tab in tabs if tab.name}
        listed = self.listed
        wanted = [tab for tab in tabs if tab.rows and self.is_wanted(tab, listed)]
        heads = [self.head_of(tab) for tab in wanted]
        for tab, head in zip(wanted, heads, strict=True):
            if head:
                yield from self.rows(tab, head, self.type_of(tab, head, listed.get(fold(tab.name))))
            elif listed or not any(heads):
                first = max(tab.rows[:ROWS_ABOVE_A_HEADING], key=lambda row: len(row.cells))
                example = nearest("name", first.cells.values()) or next(iter(first.cells.values()))[:40]
                message = f'no column is "name". Say which in rules.yaml: import: {{columns: {{{example}: name}}}}'
                self.problems.error(tab.place(first, 0), "missing-field", message)
                self.incomplete = True
            else:
                message = 'this sheet has no "name" column, so it is not read. List those that are under import: sheets'
                self.problems.warning(tab.place(tab.rows[0], 0), "unread-sheet", message)

    def check_sheets_exist(self) -> None:
        for tab, choice in self.importing.sheets:
            if self.tabs_seen and fold(tab.text) not in self.tabs_seen and not self.says(choice, IGNORE):
                hint = suggestion(tab.text, self.tabs_seen.values())
                self.problems.error(tab.place, "unknown-sheet", f'no workbook has a sheet "{tab.text}"{hint}')
                self.incomplete = True

    def says(self, choice: Scalar | None, word: str) -> bool:
        """Whether a sheet's setting is this word. A game's own type of that name comes first."""
        return choice is not None and fold(choice.text) == word and word not in self.keys.types

    def is_wanted(self, tab: Tab, listed: dict[str, Scalar | None]) -> bool:
        if not (listed and tab.name):
            return not tab.hidden
        if fold(tab.name) in listed:
            return not self.says(listed[fold(tab.name)], IGNORE)
        if self.importing.warns_of_new_sheets and not tab.hidden:
            message = f'this sheet is new, and is not read. List it under import: sheets, as "{READ}" or "{IGNORE}"'
            self.problems.warning(tab.place(tab.rows[0], 0), "unread-sheet", message)
        return False

    def type_of(self, tab: Tab, head: Head, choice: Scalar | None) -> Scalar | None:
        if choice and not self.says(choice, READ):
            return choice
        return Scalar(tab.name, tab.place(head.row, 0)) if fold(tab.name) in self.keys.types else None

    def mapped(self, tab: Tab, heading: ColumnHeading) -> str | None:
        columns = self.importing.columns
        return next((columns[each].text for each in heading.spellings(tab.name) if each in columns), None)

    def key_of(self, tab: Tab, heading: ColumnHeading) -> str | None:
        return (
            self.mapped(tab, heading)
            or self.keys.own_key(heading.text)
            or self.keys.translation_key(heading.text, self.importing)
        )

    def head_of(self, tab: Tab) -> Head | None:
        """A sheet's headings: the row, or two rows, with the most known columns, among which must be the name."""
        rows = [row for row in tab.rows if row.number > self.importing.skip_rows][:ROWS_ABOVE_A_HEADING]
        columns = sorted({column for row in tab.rows for column in row.cells})
        best, most = None, 0
        for upper, lower in zip([None, *rows], rows, strict=False):
            headings = column_headings(tab, upper, lower, columns)
            named = (each.spellings(tab.name)[:2] for each in headings.values() if each.group)
            if not any(spelling in self.importing.columns for spellings in named for spelling in spellings):
                headings = column_headings(tab, None, lower, columns)
            keys = {each: self.key_of(tab, each) for each in headings.values()}
            known = sum(1 + bool(each.group) for each, key in keys.items() if key and each.text)
            if known > most and ("name" in keys.values() or self.importing.unnamed == "print"):
                best, most = Head(lower, headings), known
        return best

    def read_columns(self, tab: Tab, head: Head, body: list[Row]) -> dict[int, str]:
        """The key of each column that is read."""
        keys: dict[int, str] = {}
        unmapped = set()
        for column, heading in head.columns.items():
            key, place = self.key_of(tab, heading), tab.place(head.row, column)
            if self.mapped(tab, heading):
                if key and key != IGNORE:
                    keys[column] = key
            elif key in unmapped:
                advice = f'To join them as lines, map "{heading.text}" under import: columns'
                self.problems.error(place, "duplicate-key", f'two columns are both "{key}". {advice}')
            elif key:
                keys[column] = key
                unmapped.add(key)
            elif (tab.file, heading.text) not in self.noticed and any(column in row.cells for row in body):
                self.noticed.add((tab.file, heading.text))
                self.problems.warning(place, "unread-column", self.why_unread(heading))
        return keys

    def why_unread(self, heading: ColumnHeading) -> str:
        if not heading.text:
            return f'this column has no heading, and is not read. Under import: columns it is "{heading.name}"'
        if match := nearest(heading.text, self.keys.known):
            return f'the column "{heading.text}" is not read. Did you mean "{match}"?'
        return f'the column "{heading.text}" is not read. Add a field, or map it to "{IGNORE}" under import: columns'

    def body(self, tab: Tab, heading: Row) -> list[Row]:
        rows = []
        for row in tab.rows:
            if row.number <= heading.number or row.cells == heading.cells:
                continue
            if self.importing.skips(next(iter(row.cells.values()))):
                continue
            if tab.delimiter and max(row.cells) >= heading.length:
                message = f"this row has more cells than the heading. Put quotes round any that holds {tab.delimiter!r}"
                self.problems.error(tab.place(row, max(row.cells)), "bad-csv", message)
                self.incomplete = True
            else:
                rows.append(row)
        return rows

    def rows(self, tab: Tab, head: Head, card_type: Scalar | None) -> Iterator[Node]:
        body = self.body(tab, head.row)
        keys = self.read_columns(tab, head, [row for row in body if not self.is_section(row)])
        heading_texts = set(map(fold, head.row.cells.values()))
        section: list[tuple[Scalar, Node]] = []
        for row in body:
            if not self.is_section(row) and self.passes_over(row, keys):
                continue
            place = tab.place(row, min(row.cells))
            if self.is_section(row):
                key = self.importing.key_of(SECTION)
                section = [] if key == IGNORE else [(Scalar(key, place), tab.cell(row, min(row.cells)))]
                continue
            if len(row.cells) > 1 and set(map(fold, row.cells.values())) <= heading_texts:
                message = "this repeats the headings, but not in the same columns. Keep one order, or use another sheet"
                raise Fault("bad-heading", message, place)
            if row in body[-3:] and is_summary(row):
                message = "this looks like a summary, but will print as a card. List it under import: skip"
                self.problems.warning(place, "summary-row", message)
            if self.is_left_out(row, keys) or self.is_spoilt(tab, head, row, keys):
                continue
            cells = [(Scalar(key, tab.place(row, at)), self.cell(tab, head, row, at, key)) for at, key in keys.items()]
            entries = self.importing.card([*cells, *section], self.keys.with_markup)
            if card_type and is_blank(entries["type"][1] if "type" in entries else None):
                entries["type"] = Scalar("type", card_type.place), card_type
            yield Entries(entries, entries["name"][1].place if "name" in entries else place)

    def is_section(self, row: Row) -> bool:
        return len(row.cells) == 1 and fold(next(iter(row.cells.values()))) in self.importing.sections

    def is_left_out(self, row: Row, keys: dict[int, str]) -> bool:
        filled = [at for at in keys if at in row.cells or at in row.spoilt]
        meant = {keys[at] for at in filled if fold(row.cells.get(at, "")) not in self.importing.blank}
        return not filled or self.importing.is_too_little(meant)

    def is_spoilt(self, tab: Tab, head: Head, row: Row, keys: dict[int, str]) -> bool:
        spoilt = [column for column in row.spoilt if keys.get(column, "notes") != "notes"]
        for column in spoilt:
            message = f'the "{head.columns[column].name}" cell {row.spoilt[column]}'
            self.problems.error(tab.place(row, column), "bad-cell", message)
        self.incomplete |= bool(spoilt)
        return bool(spoilt)

    def cell(self, tab: Tab, head: Head, row: Row, column: int, key: str) -> Node:
        keeps_styles = field_in(key) in self.keys.with_markup & self.keys.free_text
        cell, heading = tab.cell(row, column, marked=keeps_styles), head.columns[column]
        if heading.group and key in self.keys.lists and not cell.blank:
            # Under an upper heading, a tick stands for its own column's heading.
            with self.problems.at(cell.place):
                return replace(cell, text=heading.text if read_flag(cell.text, heading.name) else "")
        return cell
