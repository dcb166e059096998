"""The cards of a CSV or TSV file, or of a workbook."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from publish.editing.cards.card_lists import CardList, Importer, Proposal, Slot, TypedCard, headings_for
from publish.importing.card_tables import CardTables, Head
from publish.importing.options import SECTION
from publish.sources.nodes import Entries, Node, Scalar
from publish.sources.problems import Problems
from publish.sources.spreadsheets.files import read_delimited
from publish.sources.spreadsheets.tabs import Row, Tab
from publish.updating import csv_edits
from publish.updating.splicing.values import Value, as_source, refusal


@dataclass(eq=False)
class TableCard(TypedCard):
    tab: Tab
    head: Head
    row: Row


class _Watched(CardTables):
    """Notes the cells that each card is made from."""

    def __init__(self, importer: Importer) -> None:
        super().__init__(importer.files.importing, importer.files.keys, Problems())
        self.slots: dict[str, list[Slot]] = {}
        self.heads: dict[str, Head | None] = {}

    def head_of(self, tab: Tab) -> Head | None:
        if tab.name not in self.heads:
            self.heads[tab.name] = super().head_of(tab)
        return self.heads[tab.name]

    def cell(self, tab: Tab, head: Head, row: Row, column: int, key: str) -> Node:
        heading, cell = head.columns[column], super().cell(tab, head, row, column, key)
        is_tick = bool(heading.group) and key in self.keys.lists
        slot = Slot(heading.name, tab.cell(row, column) if is_tick else cell, (column,), is_tick=is_tick)
        self.slots.setdefault(key, []).append(slot)
        self.at = tab, head, row
        return cell

    def typed_cards(self, tabs: list[Tab]) -> Iterator[TableCard]:
        section_key = self.importing.key_of(SECTION)
        for node in self.cards(tabs):
            assert isinstance(node, Entries)
            slots, self.slots = self.slots, {}
            if section_key not in slots and (section := node.get(section_key)):
                slots[section_key] = [Slot(SECTION, section, shared="the row that heads its section")]
            yield TableCard(node, slots, *self.at)


class TableList(CardList):
    cards: list[TableCard]

    def __init__(
        self, importer: Importer, tabs: list[Tab], text: str = "", usual: str = ",", like: "TableList | None" = None
    ) -> None:
        """`usual` is the delimiter that the file's name suggests.

        Rows that are the same in `like`, an earlier version of a CSV file, are not read again.
        """
        self.importer, self.tabs, self.text, self.usual = importer, tabs, text, usual
        tables = _Watched(importer)
        kept = like.cards_still_in(tabs[0], tables) if like else {}
        tables.passes_over = lambda row, _: row.number in kept
        cards = list(tables.typed_cards(tabs))
        self.cards = sorted([*kept.values(), *cards], key=lambda card: card.row.number) if kept else cards

    def cards_still_in(self, tab: Tab, tables: CardTables) -> dict[int, TableCard]:
        def sections(each: Tab) -> list[Row]:
            return list(filter(tables.is_section, each.rows))

        if not self.cards or self.cards[0].head != tables.head_of(tab) or sections(self.tabs[0]) != sections(tab):
            return {}
        now = {row.number: row.cells for row in tab.rows}
        return {card.row.number: card for card in self.cards if now.get(card.row.number) == card.row.cells}

    def _edited(self, edit: Callable[..., str], *arguments: object, delimiter: str = "") -> Proposal:
        delimiter = delimiter or self.tabs[0].delimiter
        return lambda: read_table(self.importer, edit(self.text, delimiter, *arguments), self.usual)

    def setting(self, number: int, key: str, part: int, value: Value) -> Iterator[Proposal]:
        card = self.cards[number]
        if slot := card.slot(key, part):
            require_own(slot)
            yield self._edited(csv_edits.set_cell, card.row.number - 1, slot.keys[0], value)
        else:
            # A file of one column has no delimiter yet, and the reader's guess for it is a tab.
            for delimiter in dict.fromkeys([csv_edits.delimiter_of(self.text, self.usual), self.tabs[0].delimiter]):
                for heading in self.new_headings(card, key):
                    yield self._edited(_with_column, card, heading, value, delimiter=delimiter)

    def new_headings(self, card: TableCard, key: str) -> list[str]:
        """What a new column for this field could be headed: with a capital, if the others have one."""
        has_capitals = all(text[:1] == text[:1].upper() for text in card.head.row.cells.values())
        return [each.capitalize() if has_capitals else each for each in headings_for(self.importer, key)]

    def adding(self, after: int, name: str) -> Iterator[Proposal]:
        tab, tables = self.tabs[0], _Watched(self.importer)
        if head := tables.head_of(tab):
            row = self.cards[after].row if self.cards else head.row
            for column, key in tables.read_columns(tab, head, []).items():
                if key in ("name", "text"):
                    yield self._edited(csv_edits.insert_row, row.number, [*[""] * column, name])

    def copying(self, number: int, name: str) -> Iterator[Proposal]:
        yield self._edited(csv_edits.copy_row, self.cards[number].row.number - 1)

    def removing(self, number: int) -> Iterator[Proposal]:
        yield self._edited(csv_edits.remove_row, self.cards[number].row.number - 1)


def require_own(slot: Slot) -> None:
    if slot.shared and isinstance(slot.node, Scalar):
        raise refusal(f'"{slot.node.text}" comes from {slot.shared}. Move the card to another section in the file')


def _with_column(text: str, delimiter: str, card: TableCard, heading: str, value: str) -> str:
    text = csv_edits.add_column(text, delimiter, card.head.row.number - 1, heading)
    [head] = [row for row in read_delimited(as_source(text)).rows if row.number == card.head.row.number]
    return csv_edits.set_cell(text, delimiter, card.row.number - 1, max(head.cells), value)


_recent: deque[TableList] = deque(maxlen=4)


def read_table(importer: Importer, text: str, usual: str) -> TableList:
    """The cards of a CSV or TSV file. The last few versions are kept, since each keystroke asks for them again."""
    alike = [each for each in _recent if (each.importer, each.usual) == (importer, usual)]
    if table := next((each for each in alike if each.text == text), None):
        _recent.remove(table)
    else:
        table = TableList(importer, [read_delimited(as_source(text))], text, usual, alike[-1] if alike else None)
    _recent.append(table)
    return table
