"""Finding the cards in a game's files, whether YAML or spreadsheets."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from publish.markup.names import fold
from publish.model.cards import BUILT_IN, default_id
from publish.model.importing import IGNORE
from publish.model.rules import Model
from publish.sources.nodes import Entries, Items, Node, Scalar, is_blank
from publish.sources.problems import Fault, Problems, nearest, suggestion
from publish.sources.settings import items_of
from publish.sources.spreadsheets import SPREADSHEET_SUFFIXES, Row, Tab, read_tabs
from publish.sources.workspace import YAML_SUFFIXES, Workspace, listing

CARD_SUFFIXES = (*YAML_SUFFIXES, *SPREADSHEET_SUFFIXES)
_OTHER_SPREADSHEETS = (".xls", ".xlsm", ".xlsb", ".numbers", ".gsheet", ".json")
_ROWS_ABOVE_A_HEADING = 30


def is_summary(row: Row) -> bool:
    return fold(next(iter(row.cells.values()))).rstrip(":") in ("total", "totals", "sum", "average", "count")


def warn_of_unread(paths: Iterable[Path], advice: str, workspace: Workspace, problems: Problems) -> None:
    for path in paths:
        problems.warning(workspace.place(path), "unread-file", f"this file is not read. {advice}")


def card_nodes(root: Node) -> Iterator[Node]:
    """A file is a list of cards, a mapping by name, either under one key, or a list under each type."""
    if isinstance(root, Entries) and len(root.entries) == 1:
        [(_, inner)] = root.entries.values()
        by_name = isinstance(inner, Entries) and all(isinstance(card, Entries) for _, card in inner.entries.values())
        root = inner if isinstance(inner, Items) or by_name else root
    if isinstance(root, Items):
        yield from root.items
    elif (
        isinstance(root, Entries) and root.entries and all(isinstance(each, Items) for _, each in root.entries.values())
    ):
        for group, cards in root.entries.values():  # a list for each type
            for card in items_of(cards):
                if isinstance(card, Entries) and "type" not in map(fold, card.entries):
                    card = Entries({**card.entries, "type": (Scalar("type", group.place), group)}, card.place)
                yield card
    elif isinstance(root, Entries) and isinstance(root.get("name"), Scalar):
        yield root
    elif isinstance(root, Entries):
        for name, card in root.entries.values():
            named = {"name": (Scalar("name", name.place), name), **(card.entries if isinstance(card, Entries) else {})}
            yield Entries(named, name.place) if isinstance(card, Entries) or is_blank(card) else card
    elif not root.blank:
        yield root


class CardFiles:
    def __init__(self, workspace: Workspace, model: Model, problems: Problems) -> None:
        self.workspace = workspace
        self.importing = model.importing
        self.problems = problems
        self.types = {fold(name) for each in model.types.values() for name in (each.name, each.name.label)}
        fields = [field for each in model.types.values() for field in each.fields.values()]
        self.keys = {default_id(field.display.label): field.key for field in fields}
        self.keys |= {default_id(key): key for key in (*BUILT_IN, *(field.key for field in fields))}
        self.markup_keys = {"text", "flavor"} | {
            field.key for field in fields if field.display.show in ("text", "back")
        }
        self.tabs_seen: dict[str, str] = {}
        self.noticed: set[tuple[str, str]] = set()
        # Whether any cards were lost to a mistake.
        self.incomplete = False
        for heading, key in self.importing.columns.items():
            if key.text not in (*self.keys.values(), IGNORE):
                hint = suggestion(key.text, dict.fromkeys([*self.keys.values(), IGNORE]))
                problems.error(key.place, "unknown-key", f'there is no field "{key.text}" to import into{hint}')
                self.importing.columns[heading] = replace(key, text=IGNORE)

    def read(self, folder: Path) -> Iterator[Node]:
        for path in listing(folder):
            place = self.workspace.place(path)
            if path.is_dir() and path.name.casefold() not in ("decks", "printed"):
                warn_of_unread(
                    self.workspace.files(path, CARD_SUFFIXES), "Move it up a folder", self.workspace, self.problems
                )
            elif path.suffix.lower() in _OTHER_SPREADSHEETS:
                warn_of_unread([path], "Save it as xlsx, ods or CSV", self.workspace, self.problems)
            elif path.suffix.lower() in CARD_SUFFIXES:
                try:
                    yield from self.yaml_cards(path) if path.suffix.lower() in YAML_SUFFIXES else self.table_cards(path)
                except Fault as fault:
                    self.problems.report(fault, place)
                    self.incomplete = True
        for tab, _ in self.importing.sheets:
            if self.tabs_seen and fold(tab.text) not in self.tabs_seen:
                hint = suggestion(tab.text, self.tabs_seen.values())
                self.problems.error(tab.place, "unknown-sheet", f'no workbook has a sheet "{tab.text}"{hint}')
                self.incomplete = True

    def yaml_cards(self, path: Path) -> Iterator[Node]:
        root = self.workspace.read_yaml(path, self.problems, self.importing.encoding)
        self.incomplete |= root is None
        return map(self.imported, card_nodes(root) if root else ())

    def imported(self, node: Node) -> Node:
        importing = self.importing
        if isinstance(node, Entries) and (importing.columns or importing.replacements or importing.blank):
            return Entries(importing.card(list(node.entries.values()), self.markup_keys), node.place)
        return node

    def table_cards(self, path: Path) -> Iterator[Node]:
        tabs = read_tabs(self.workspace, path, self.importing.encoding, self.problems)
        self.tabs_seen |= {fold(tab.name): tab.name for tab in tabs if tab.name}
        chosen = {fold(tab.text): card_type for tab, card_type in self.importing.sheets}
        wanted = [
            tab for tab in tabs if tab.rows and (fold(tab.name) in chosen if chosen and tab.name else not tab.hidden)
        ]
        if not wanted and not chosen:
            warn_of_unread([path], "It is empty", self.workspace, self.problems)
        headings = [self.heading_of(tab) for tab in wanted]
        for tab, heading in zip(wanted, headings, strict=True):
            if heading:
                named = Scalar(tab.name, tab.place(heading, 0)) if fold(tab.name) in self.types else None
                yield from self.rows(tab, heading, chosen.get(fold(tab.name)) or named)
            elif chosen or not any(headings):
                first = max(tab.rows[:_ROWS_ABOVE_A_HEADING], key=lambda row: len(row.cells))
                example = nearest("name", first.cells.values()) or next(iter(first.cells.values()))[:40]
                message = f'no column is "name". Say which in rules.yaml: import: {{columns: {{{example}: name}}}}'
                self.problems.error(tab.place(first, 0), "missing-field", message)
                self.incomplete = True
            else:
                message = 'this sheet has no "name" column, so it is not read. List those that are under import: sheets'
                self.problems.warning(tab.place(tab.rows[0], 0), "unread-sheet", message)

    def key_of(self, heading: str) -> str | None:
        mapped = self.importing.columns.get(fold(heading))
        return mapped.text if mapped else self.keys.get(default_id(heading))

    def heading_of(self, tab: Tab) -> Row | None:
        rows = [row for row in tab.rows if row.number > self.importing.skip_rows][:_ROWS_ABOVE_A_HEADING]
        named = [row for row in rows if "name" in map(self.key_of, row.cells.values())]
        return max(named, key=lambda row: sum(bool(self.key_of(cell)) for cell in row.cells.values()), default=None)

    def columns(self, tab: Tab, heading: Row, body: list[Row]) -> dict[int, str]:
        """What to call each column that is read: its own heading if `import` maps it, or else its field's key."""
        names: dict[int, str] = {}
        for column in sorted({column for row in (heading, *body) for column in row.cells}):
            text, place = heading.cells.get(column, ""), tab.place(heading, column)
            key = self.key_of(text)
            if fold(text) in self.importing.columns:
                names |= {} if key == IGNORE else {column: text}
            elif key in names.values():
                message = f'two columns are both "{key}". To join them as lines, map "{text}" under import: columns'
                self.problems.error(place, "duplicate-key", message)
            elif key:
                names[column] = key
            elif (tab.file, text) not in self.noticed and any(column in row.cells for row in body):
                self.noticed.add((tab.file, text))
                match = nearest(text, self.keys.values())
                advice = (
                    f'Did you mean "{match}"?'
                    if match
                    else f'Add a field, or map it to "{IGNORE}" under import: columns'
                )
                message = (
                    f'the column "{text}" is not read. {advice}'
                    if text
                    else "this column has no heading, and is not read"
                )
                self.problems.warning(place, "unread-column", message)
        return names

    def rows(self, tab: Tab, heading: Row, card_type: Scalar | None) -> Iterator[Node]:
        body = [
            row
            for row in tab.rows
            if row.number > heading.number
            and row.cells != heading.cells
            and not self.importing.skips(next(iter(row.cells.values())))
        ]
        for row in [row for row in body if tab.delimiter and max(row.cells) >= heading.length]:
            message = f"this row has more cells than the heading. Put quotes round any that holds {tab.delimiter!r}"
            self.problems.error(tab.place(row, max(row.cells)), "bad-csv", message)
            self.incomplete = True
            body.remove(row)
        names = self.columns(tab, heading, body)
        for row in body:
            if len(row.cells) > 1 and set(map(fold, row.cells.values())) <= set(map(fold, heading.cells.values())):
                message = "this repeats the headings, but not in the same columns. Keep one order, or use another sheet"
                raise Fault("bad-heading", message, tab.place(row, min(row.cells)))
            if row in body[-3:] and is_summary(row):
                message = "this looks like a summary, but will print as a card. List it under import: skip"
                self.problems.warning(tab.place(row, min(row.cells)), "summary-row", message)
            spoilt = [column for column in row.spoilt if column in names and self.key_of(names[column]) != "notes"]
            for column in spoilt:
                self.problems.error(
                    tab.place(row, column), "bad-cell", f'the "{heading.cells[column]}" cell {row.spoilt[column]}'
                )
            self.incomplete |= bool(spoilt)
            if spoilt or row.cells.keys().isdisjoint(names):
                continue
            cells: list[tuple[Scalar, Node]] = [
                (Scalar(name, tab.place(row, at)), tab.cell(row, at)) for at, name in names.items()
            ]
            entries = self.importing.card(cells, self.markup_keys)
            if card_type and is_blank(entries["type"][1] if "type" in entries else None):
                entries["type"] = Scalar("type", card_type.place), card_type
            yield Entries(entries, entries["name"][1].place)
