"""Finding the few cards that a save has changed, without reading the whole game again."""

from collections.abc import Collection, Sequence
from itertools import takewhile
from pathlib import Path

from publish.importing.card_files import CardFiles
from publish.importing.card_groups import card_nodes
from publish.importing.card_pieces import Pieces, split_cards
from publish.importing.languages import field_in
from publish.model.card_reader import card_keys
from publish.model.cards import CardEntry
from publish.model.design import Design
from publish.sources.json_reader import read_json
from publish.sources.nodes import Entries, Node, Scalar
from publish.sources.problems import Fault, Place, Problems
from publish.sources.spreadsheets.files import SPREADSHEET_SUFFIXES
from publish.sources.spreadsheets.tabs import Row
from publish.sources.workspace import YAML_SUFFIXES
from publish.sources.yaml_reader import read_yaml

Edits = list[tuple[CardEntry, Node]]
_MOST_CARDS = 3


def edited_cards(design: Design, changed: Collection[Path]) -> Edits | None:
    """Each card as it was read, with what is typed in its place now. None if more than that has changed."""
    files = CardFiles(design.workspace, design.model.importing, card_keys(design.model), Problems())
    edits: Edits = []
    for path in changed:
        if path.parent == design.workspace.root / "cards" / design.game:
            try:
                found = _edits_in(path, design, files)
            except Fault:
                return None
            if found is None or files.problems.error_count:
                return None
            edits += found
    if edits and (translation := design.writer.translation) and translation.is_an_edition:
        return None  # a card's translation depends on the whole list
    return edits if len(edits) <= _MOST_CARDS else None


def _edits_in(path: Path, design: Design, files: CardFiles) -> Edits | None:
    name = design.workspace.place(path).file
    entries = [entry for entry in design.own_entries if entry.place.file == name]
    if entries and path.suffix.lower() in SPREADSHEET_SUFFIXES:
        return _edited_rows(*_rows_in_doubt(path, entries, files))
    # A card's own lines are enough only outside a group.
    if entries and path.suffix.lower() in (*YAML_SUFFIXES, ".json") and not design.model.importing.nesting:
        old = next((node.lines for node in entries[0].nodes.values() if isinstance(node, Scalar) and node.lines), [])
        new = design.workspace.read_text(path, design.model.importing.encoding).lines
        find_edits = _edited_objects if path.suffix.lower() == ".json" else _edited_lines
        edits = find_edits(old, new, entries)
        return edits and [(entry, files.imported(node)) for entry, node in edits]
    return None


def _rows_in_doubt(path: Path, entries: Sequence[CardEntry], files: CardFiles) -> tuple[list[CardEntry], list[Node]]:
    """The cards and the rows, without those of a CSV file that are plainly as they were."""
    by_row = {entry.place.cell.partition(",")[0]: entry for entry in entries}
    same = set()

    def is_the_same(row: Row, keys: dict[int, str]) -> bool:
        if entry := by_row.get(f"row {row.number}"):
            typed = {key: row.cells.get(column, "") for column, key in keys.items() if field_in(key) == key}
            is_joined = len(set(keys.values())) < len(keys)
            if not is_joined and typed == {key: _typed(node) for key, node in entry.nodes.items()}:
                same.add(entry)
        return entry in same

    files.tables.passes_over = is_the_same
    rows = list(files.table_cards(path))
    return [entry for entry in entries if entry not in same], rows


def _edited_rows(entries: Sequence[CardEntry], rows: Sequence[Node]) -> Edits | None:
    """The cards whose rows differ. They are paired in order, so it is None if any has come, gone or moved."""
    cards = [row for row in rows if isinstance(row, Entries) and _typed(row.get("status")).casefold() != "cut"]
    if len(cards) != len(entries):
        return None
    pairs = [(old, row) for old, row in zip(entries, cards, strict=True) if _differs(old, row)]
    renamed = [old for old, row in pairs if _typed(old.nodes.get("name")) != _typed(row.get("name"))]
    return [*pairs] if len(renamed) <= 1 else None


def _typed(node: Node | None) -> str:
    return node.text if isinstance(node, Scalar) else ""


def _differs(old: CardEntry, row: Entries) -> bool:
    keys = (key for key in {*row.entries, *old.nodes} if field_in(key) == key)
    return any(_typed(old.nodes.get(key)) != _typed(row.get(key)) for key in keys)


def _lines_in_common(old: list[str], new: list[str]) -> int:
    return len(list(takewhile(bool, map(str.__eq__, old, new))))


def _edited_lines(old: list[str], new: list[str], entries: Sequence[CardEntry]) -> Edits | None:
    """The edited card, read from its own lines: parsing a long file would take longer than all the rest."""
    if old == new:
        return []
    same = _lines_in_common(old, new)
    same_after = _lines_in_common(old[same:][::-1], new[same:][::-1])
    starts = [entry.place.line - 1 for entry in entries]
    for entry, start, end in zip(entries, starts, [*starts[1:], len(old)], strict=True):
        if start <= same and len(old) - same_after <= end:
            text, problems = "\n".join(new[start : end + len(new) - len(old)]), Problems()
            root = read_yaml(Scalar(text, Place(entry.place.file, start + 1), new), problems)
            nodes = list(card_nodes(root)) if root and not problems.error_count else []
            return [(entry, nodes[0])] if len(nodes) == 1 else None
    return None


def _edited_objects(old: list[str], new: list[str], entries: Sequence[CardEntry]) -> Edits | None:
    """The edited cards of a list in JSON, each read from its own text."""
    before, after = (split_cards("\n".join(lines), is_json=True) for lines in (old, new))
    if not (before and after and len(before.spans) == len(after.spans)):
        return None
    changed = [number for number in range(len(after.spans)) if before.alone(number) != after.alone(number)]
    if len(changed) > _MOST_CARDS:
        return None
    by_place, edits = {entry.place: entry for entry in entries}, []
    for number in changed:
        problems, place = Problems(), Place(entries[0].place.file)
        was, node = (read_json(Scalar(_in_place(each, number), place, new), problems) for each in (before, after))
        if not (was and node and was.place in by_place) or problems.error_count:
            return None
        edits.append((by_place[was.place], node))
    return edits


def _in_place(pieces: Pieces, number: int) -> str:
    """One card, after as much blank as puts it on its own line and column."""
    (start, end), text = pieces.spans[number], pieces.text
    return "\n" * text.count("\n", 0, start) + " " * (start - text.rfind("\n", 0, start) - 1) + text[start:end]
