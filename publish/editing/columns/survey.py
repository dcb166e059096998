"""Every sheet and column of a game's card files, and the key that the rules read each one under."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from publish.editing.columns.rules_file import RulesFile
from publish.importing.card_files import is_cut_off, twins_of
from publish.importing.card_groups import as_lines, card_nodes, holds_mappings
from publish.importing.card_tables import CardTables, Head
from publish.importing.options import IGNORE, SECTION
from publish.importing.table_headings import ColumnHeading, column_headings
from publish.markup.names import fold
from publish.model.fields import Field
from publish.model.rules import CardType
from publish.sources.nodes import Entries, Items, Node, Scalar
from publish.sources.problems import Fault, Place, Problems
from publish.sources.spreadsheets.files import CARD_SUFFIXES, SPREADSHEET_SUFFIXES, read_tabs
from publish.sources.spreadsheets.tabs import Tab
from publish.sources.workspace import Workspace
from publish.starting.nested_tables import is_text
from publish.starting.sheet_tables import heading_rows
from publish.starting.tables import Column, RowId
from publish.updating.source_files import digest_of


@dataclass(eq=False)
class Sheet:
    """One sheet of a workbook, or a whole file of any other kind, which has no name."""

    file: str
    name: str = ""
    tab: Tab | None = None
    is_read: bool = True
    is_listed: bool = False
    own_type: str = ""  # as typed
    trouble: str = ""
    rows: list[RowId] = field(default_factory=list)
    row_at: dict[Place, RowId] = field(default_factory=dict)
    sources: "list[Source]" = field(default_factory=list)

    @property
    def id(self) -> str:
        return f"{self.file}!{self.name}"

    @property
    def title(self) -> str:
        return self.name or self.file.rpartition("/")[2]

    def holding(self, key: str) -> "list[Source]":
        return [each for each in self.sources if each.key == key]


@dataclass(eq=False)
class Source:
    """One column of one sheet."""

    sheet: Sheet
    heading: ColumnHeading
    key: str = ""  # blank if the rules have no meaning for it
    rule: str = ""  # what it is called under `import: columns`, if it is there
    cells: dict[RowId, Node] = field(default_factory=dict)  # those that are filled in
    places: set[Place] = field(default_factory=set)

    @property
    def id(self) -> tuple[str, str]:
        return self.sheet.id, self.heading.name

    @property
    def own_spelling(self) -> str:
        """The name that means this column on this sheet alone."""
        return f"{self.sheet.name}!{self.heading.name}" if self.sheet.name else self.heading.name

    @property
    def spelling(self) -> str:
        """The name under which a correction is written, which other sheets' columns may share."""
        is_alone = self.rule == fold(self.own_spelling) or not (self.heading.text or self.rule)
        return self.own_spelling if is_alone else self.heading.name


@lru_cache(maxsize=32)
def _contents(workspace: Workspace, path: Path, encoding: str, digest: str) -> list[Tab] | Node:
    """A card file as read. It is kept by its digest, since one correction surveys the files several times."""
    if path.suffix.lower() in SPREADSHEET_SUFFIXES:
        return read_tabs(workspace, path, encoding)
    problems = Problems()
    if (root := workspace.read_yaml(path, problems, encoding)) is None:
        first = next(iter(problems))
        raise Fault(first.code, f"line {first.place.line}: {first.message}")
    return root


class Survey:
    def __init__(self, rules: RulesFile) -> None:
        self.rules, self.importing = rules, rules.importing
        self._tables = CardTables(rules.importing, rules.keys, Problems())
        workspace = rules.workspace
        paths = workspace.files(workspace.root / "cards" / rules.game, CARD_SUFFIXES)
        self.sheets = [sheet for path in paths if not twins_of(path, paths) for sheet in self._sheets_in(path)]
        self.read = [sheet for sheet in self.sheets if sheet.is_read]
        self.sources = [source for sheet in self.read for source in sheet.sources]
        self.typed = {row: text for sheet in self.read for row, text in self._typed(sheet)}
        types = rules.model.types.values()
        by_name = {fold(name): each for each in types for name in (each.name, each.name.label)}
        by_name |= {"": next(iter(types))} if len(types) == 1 else {}
        self.types: dict[RowId, CardType | None] = {row: by_name.get(fold(text)) for row, text in self.typed.items()}

    def sheet(self, sheet_id: str) -> Sheet:
        if found := next((each for each in self.sheets if each.id == sheet_id), None):
            return found
        raise Fault("cannot-edit", "that sheet is no longer in the card files")

    def source(self, sheet_id: str, name: str) -> Source:
        if found := next((each for each in self.sheet(sheet_id).sources if each.heading.name == name), None):
            return found
        raise Fault("cannot-edit", f'the column "{name}" is no longer in its file')

    def holding(self, key: str) -> list[Source]:
        return [each for each in self.sources if each.key == key]

    def alike(self, source: Source) -> list[Source]:
        """This column, and those of other sheets that the same line of the rules speaks for."""
        return [each for each in self.sources if fold(each.spelling) == fold(source.spelling)]

    def fields_of(self, source: Source) -> list[Field]:
        """The definitions that its cards use."""
        types = (self.types.get(row) for row in source.cells)
        used = {each.fields[source.key].place for each in types if each and source.key in each.fields}
        every = self.rules.fields(source.key)
        return [each for each in every if each.place in used] or every

    def rows_with(self, field: Field) -> list[RowId]:
        """The cards that have this definition. One of no known type may."""
        defined = {row: each.fields.get(field.key) if each else field for row, each in self.types.items()}
        return [row for row, each in defined.items() if each and each.place == field.place]

    def cells(self, sources: Sequence[Source]) -> dict[RowId, Node]:
        """The columns' cells as the card reader gets them: cleaned, and joined where a card has several."""
        joined: dict[RowId, Node] = {}
        for source in sources:
            for row, cell in source.cells.items():
                if isinstance(cell, Scalar):
                    has_markup = source.key in self.rules.keys.with_markup
                    cell = self.importing.cleaned(source.key, cell, has_markup=has_markup)
                if row in joined and as_lines(cell):
                    joined[row] = Scalar(f"{as_lines(joined[row])}\n{as_lines(cell)}", cell.place, style="cell")
                elif as_lines(cell):
                    joined[row] = cell
        return joined

    def column(self, sources: Sequence[Source]) -> Column:
        """These columns as one, in the form that `publish init` guesses from."""
        cells = self.cells(sources)
        return Column(
            sources[0].heading,
            {row: as_lines(cell) for row, cell in cells.items()},
            {row: cell.number for row, cell in cells.items() if isinstance(cell, Scalar) and cell.number},
            is_in_a_sheet=all(each.sheet.tab for each in sources),
            is_list=any(isinstance(cell, Items) for cell in cells.values()),
            has_mappings=any(isinstance(cell, Entries) or holds_mappings(cell) for cell in cells.values()),
        )

    def _typed(self, sheet: Sheet) -> Iterator[tuple[RowId, str]]:
        cells = self.cells(sheet.holding("type"))
        return ((row, as_lines(cells[row]) if row in cells else sheet.own_type) for row in sheet.rows)

    def _sheets_in(self, path: Path) -> list[Sheet]:
        workspace = self.rules.workspace
        try:
            found = _contents(workspace, path, self.importing.encoding, digest_of(workspace.read_bytes(path)))
        except Fault as fault:
            return [Sheet(workspace.place(path).file, trouble=f"This file cannot be read: {fault.message}.")]
        if isinstance(found, list):
            return [self._of_a_tab(tab) for tab in found if tab.rows or not tab.name]
        return [self._of_a_list(workspace.place(path).file, found)]

    def _of_a_tab(self, tab: Tab) -> Sheet:
        tables, listed = self._tables, self._tables.listed
        sheet = Sheet(tab.file, tab.name, tab, tables.is_wanted(tab, listed), fold(tab.name) in listed)
        if not tab.rows:
            sheet.trouble = "This file is empty."
            return sheet
        head = tables.head_of(tab) if sheet.is_read else None
        if sheet.is_read and not head:
            sheet.trouble = "No column is the name, so none of these cards print. Choose one."
        head = head or _likely_head(tab)
        own_type = tables.type_of(tab, head, listed.get(fold(tab.name))) if sheet.is_read else None
        sheet.own_type = own_type.text if own_type else ""
        sources = {at: self._in_a_tab(sheet, tab, heading) for at, heading in head.columns.items()}
        keys = {at: each.key for at, each in sources.items() if each.key not in ("", IGNORE)}
        section, title = self._in_a_list(sheet, ColumnHeading(SECTION, "", SECTION)), None
        body = tables.body(tab, head.row)
        cards = [row for row in body if not tables.is_section(row)]
        kept = {row.number for row in cards if not tables.is_left_out(row, keys)} or {row.number for row in cards}
        for row in body:
            if tables.is_section(row):
                title = tab.cell(row, min(row.cells))
            elif row.number in kept:
                row_id = sheet.id, row.number
                sheet.rows.append(row_id)
                if title:
                    section.cells[row_id] = title
                for at, source in sources.items():
                    cell = tab.cell(row, at)
                    sheet.row_at[cell.place] = row_id
                    source.places.add(cell.place)
                    if not cell.blank:
                        source.cells[row_id] = cell
        filled = {at for row in cards for at in row.cells}
        sheet.sources = [each for at, each in sources.items() if each.heading.text or at in filled]
        if section.cells:
            sheet.sources.append(section)
        return sheet

    def _in_a_tab(self, sheet: Sheet, tab: Tab, heading: ColumnHeading) -> Source:
        rule = next((each for each in heading.spellings(tab.name) if each in self.importing.columns), "")
        key = "" if rule in self.rules.astray else self._tables.key_of(tab, heading)
        return Source(sheet, heading, key or "", rule)

    def _in_a_list(self, sheet: Sheet, heading: ColumnHeading) -> Source:
        """The column that a YAML or JSON key makes. It is matched as it is typed, and not by a label."""
        rule = fold(heading.name) if fold(heading.name) in self.importing.columns else ""
        key = self.importing.key_of(heading.name)
        if rule in self.rules.astray:
            key = ""
        elif not rule:
            key = self.rules.keys.translation_key(key, self.importing) or (key if key in self.rules.keys.known else "")
        return Source(sheet, heading, key, rule)

    def _of_a_list(self, file: str, root: Node) -> Sheet:
        sheet, nesting, sources = Sheet(file), self.importing.nesting, {}
        with suppress(Fault):  # the check says what is wrong with its shape
            for number, card in enumerate(nesting.cards(root) if nesting else card_nodes(root)):
                if not isinstance(card, Entries):
                    continue
                row = sheet.id, number
                sheet.rows.append(row)
                sheet.row_at[card.place] = row
                for heading, key, value in self._values(card, ""):
                    if heading.name not in sources:
                        sources[heading.name] = self._in_a_list(sheet, heading)
                    sources[heading.name].places |= {key.place, value.place}
                    if as_lines(value):
                        sources[heading.name].cells[row] = value
        sheet.sources = list(sources.values())
        return sheet

    def _values(self, mapping: Entries, group: str) -> Iterator[tuple[ColumnHeading, Scalar, Node]]:
        for key, value in mapping.entries.values():
            name = f"{group} {key.text}".strip()
            if is_cut_off(key, value):
                continue
            if isinstance(value, Entries) and self._is_in_parts(name, value):
                yield from self._values(value, name)
            else:
                yield ColumnHeading(key.text, group, name), key, value

    def _is_in_parts(self, name: str, value: Entries) -> bool:
        """Whether each value of a mapping is a column, as in "stats attack"."""
        if fold(name) in self.importing.columns:
            return False
        return self.importing.has_mapped_parts(name) or not (name in self.rules.keys.known or is_text(name, value))


def _likely_head(tab: Tab) -> Head:
    upper, lower = heading_rows(tab)
    return Head(lower, column_headings(tab, upper, lower, sorted({at for row in tab.rows for at in row.cells})))
