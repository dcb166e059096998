"""Finding the cards in a game's files, whether YAML, JSON or spreadsheets."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from publish.importing.card_groups import Pair, as_lines, card_nodes
from publish.importing.card_keys import CardKeys
from publish.importing.card_tables import CardTables
from publish.importing.options import IGNORE, Importing
from publish.markup.names import fold
from publish.sources.nodes import Entries, Node, Scalar, is_blank
from publish.sources.problems import Fault, Problems
from publish.sources.spreadsheets.files import CARD_SUFFIXES, SPREADSHEET_SUFFIXES, read_tabs
from publish.sources.workspace import Workspace, listing

_OTHER_SPREADSHEETS = (".xls", ".xlsm", ".xlsb", ".numbers", ".gsheet")


def warn_of_unread(paths: Iterable[Path], advice: str, workspace: Workspace, problems: Problems) -> None:
    for path in paths:
        problems.warning(workspace.place(path), "unread-file", f"this file is not read. {advice}")


def twins_of(path: Path, lists: Iterable[Path]) -> list[str]:
    """The card files that a JSON file is taken for a copy of."""
    return [each.name for each in lists if path.suffix.lower() == ".json" and each.stem == path.stem and each != path]


def is_cut_off(key: Scalar, value: Node) -> bool:
    """Whether a key is only the rest of a text, as YAML reads `{text: Draw 2, then discard 1}`."""
    if not is_blank(value) or key.end is None or key.end[0] >= len(key.lines):
        return False
    return not key.lines[key.end[0]][key.end[1] :].lstrip().startswith(":")


class CardFiles:
    def __init__(self, workspace: Workspace, importing: Importing, keys: CardKeys, problems: Problems) -> None:
        self.workspace = workspace
        self.importing = importing
        self.problems = problems
        self.keys = keys
        keys.check_columns(importing, problems)
        self.tables = CardTables(importing, keys, problems)
        self.lost_a_file = False

    @property
    def incomplete(self) -> bool:
        """Whether any cards were lost to a mistake."""
        return self.lost_a_file or self.tables.incomplete

    def read(self, folder: Path) -> Iterator[Node]:
        lists = self.workspace.files(folder, CARD_SUFFIXES)
        for path in listing(folder):
            suffix = path.suffix.lower()
            if path.is_dir() and path.name.casefold() not in ("decks", "printed"):
                self.not_read(self.workspace.files(path, CARD_SUFFIXES), "Move it up a folder")
            elif suffix in _OTHER_SPREADSHEETS:
                self.not_read([path], "Save it as xlsx, ods or CSV")
            elif twins := twins_of(path, lists):
                self.not_read([path], f"It looks like a copy of {twins[0]}. If it is not, give it another name")
            elif suffix in CARD_SUFFIXES:
                try:
                    yield from self.table_cards(path) if suffix in SPREADSHEET_SUFFIXES else self.yaml_cards(path)
                except Fault as fault:
                    self.problems.report(fault, self.workspace.place(path))
                    self.lost_a_file = True
        self.tables.check_sheets_exist()

    def not_read(self, paths: Iterable[Path], advice: str) -> None:
        warn_of_unread(paths, advice, self.workspace, self.problems)

    def table_cards(self, path: Path) -> Iterator[Node]:
        tabs = read_tabs(self.workspace, path, self.importing.encoding, self.problems)
        if not self.importing.sheets and not any(tab.rows and not tab.hidden for tab in tabs):
            self.not_read([path], "It is empty")
        return self.tables.cards(tabs)

    def yaml_cards(self, path: Path) -> Iterator[Node]:
        root = self.workspace.read_yaml(path, self.problems, self.importing.encoding)
        if root is None:
            self.lost_a_file = True
            return iter(())
        nesting = self.importing.nesting
        return filter(self.is_a_card, map(self.imported, nesting.cards(root) if nesting else card_nodes(root)))

    def is_a_card(self, node: Node) -> bool:
        if not (self.importing.unnamed and isinstance(node, Entries)):
            return True
        filled = {key for key, (_, value) in node.entries.items() if not is_blank(value)}
        return not self.importing.is_too_little(filled)

    def imported(self, node: Node) -> Node:
        importing = self.importing
        if isinstance(node, Entries) and (importing.columns or importing.replacements or importing.blank):
            cells = [cell for key, value in node.entries.values() for cell in self.renamed(key, value)]
            return Entries(importing.card(cells, self.keys.with_markup), node.place)
        return node

    def renamed(self, heading: Scalar, value: Node) -> Iterator[Pair]:
        """A value under its field's key. Each value of a mapping such as `stats` is a column, as in "stats attack"."""
        is_mapped = fold(heading.text) in self.importing.columns
        key = self.importing.key_of(heading.text)
        key = self.keys.translation_key(key, self.importing) or key
        if is_cut_off(heading, value):
            yield heading, value  # for the reader to report, whatever it is mapped to
        elif isinstance(value, Entries) and not is_mapped and self.importing.has_mapped_parts(heading.text):
            for inner, inner_value in value.entries.values():
                yield from self.renamed(replace(inner, text=f"{heading.text} {inner.text}"), inner_value)
        elif key != IGNORE:
            is_text = key in self.keys.with_markup and key not in self.keys.lists
            if is_text and not isinstance(value, Scalar):
                value = Scalar(as_lines(value), value.place, style="cell")
            yield replace(heading, text=key), value
