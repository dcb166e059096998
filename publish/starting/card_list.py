"""A designer's card list, read with no model to go by: its columns and what each holds."""

from dataclasses import dataclass, field
from pathlib import Path

from publish.markup.names import fold
from publish.model.card_files import card_nodes, is_summary
from publish.sources.nodes import Entries, Items, Node, Scalar
from publish.sources.problems import Fault, Problems
from publish.sources.spreadsheets import Row, Tab, read_tabs
from publish.sources.typed import number_in
from publish.sources.workspace import YAML_SUFFIXES, Workspace
from publish.starting.headings import meaning_of


@dataclass
class Column:
    heading: str
    values: dict[int, str] = field(default_factory=dict)  # by card
    is_list: bool = False
    is_nested: bool = False
    repeated: bool = False

    @property
    def texts(self) -> list[str]:
        return list(self.values.values())

    @property
    def distinct(self) -> list[str]:
        return list({fold(text): text for text in reversed(self.texts)}.values())[::-1]


@dataclass
class CardList:
    columns: dict[str, Column] = field(default_factory=dict)
    count: int = 0
    tabs: dict[str, range] = field(default_factory=dict)  # each tab of cards, and which cards are on it
    other_tabs: list[str] = field(default_factory=list)
    skip: list[str] = field(default_factory=list)
    more_names: list[str] = field(default_factory=list)

    def column(self, heading: str) -> Column:
        return self.columns.setdefault(fold(heading), Column(" ".join(heading.split())))


def read_card_list(path: Path, problems: Problems) -> CardList:
    cards, folder = CardList(), Workspace(path.parent)
    if path.suffix.lower() in YAML_SUFFIXES:
        root = folder.read_yaml(path, problems)
        for node in card_nodes(root) if root else ():
            _add_yaml_card(cards, node)
    else:
        tabs = [(tab, heading) for tab in read_tabs(folder, path) if tab.rows and (heading := _heading_of(tab))]
        named = [tab for tab, heading in tabs if _names_cards(heading) and not tab.hidden]
        # A tab like those but for its first heading, such as Item, names its cards there.
        shared = {fold(text) for tab, heading in tabs if tab in named for text in heading.cells.values()}
        for tab, heading in tabs:
            first, *others = heading.cells.values()
            if (
                tab not in named
                and not tab.hidden
                and fold(first) not in shared
                and len(shared & set(map(fold, others))) * 2 >= max(1, len(others))
            ):
                named.append(tab)
                cards.more_names.append(fold(first))
        largest = max((tab for tab, _ in tabs), key=lambda tab: sum(len(row.cells) for row in tab.rows), default=None)
        for tab, heading in tabs:
            if tab in named or (not named and tab is largest):
                _add_tab(cards, tab, heading)
            else:
                cards.other_tabs.append(tab.name)
    if not cards.count:
        raise Fault(
            "no-cards", "there are no cards in this file. It needs a row of headings, and then a row for each card"
        )
    return cards


def _add_yaml_card(cards: CardList, node: Node) -> None:
    if not isinstance(node, Entries):
        raise Fault("wrong-shape", 'a card should be a mapping, with lines such as "name: Scout"', node.place)
    for key, (_, value) in node.entries.items():
        column = cards.column(key)
        items = value.items if isinstance(value, Items) else [value]
        column.is_list |= isinstance(value, Items)
        column.is_nested |= not all(isinstance(item, Scalar) for item in items)
        if text := "\n".join(item.text.strip() for item in items if isinstance(item, Scalar) and not item.blank):
            column.values[cards.count] = text
    cards.count += 1


def _names_cards(row: Row) -> bool:
    return any(meaning_of(text) in ("name", "title") for text in row.cells.values())


def _heading_of(tab: Tab) -> Row:
    """A row that names a name column, or else the first that is nearly as full as the fullest and has few numbers."""
    top = tab.rows[:30]
    widest = max(len(row.cells) for row in top)
    full = [
        row for row in top if len(row.cells) >= widest * 0.6 and not row.cells[min(row.cells)].startswith("sep=")
    ] or top
    wordy = [
        row for row in full if sum(number_in(text) is not None for text in row.cells.values()) * 2 < len(row.cells)
    ]
    return next((row for row in full[:4] if _names_cards(row)), (wordy or full)[0])


def _add_tab(cards: CardList, tab: Tab, heading: Row) -> None:
    first = cards.count
    numbers = [text for text in heading.cells.values() if number_in(text) is not None]
    if numbers and not any(map(meaning_of, heading.cells.values())):
        message = "this row looks like a card. Put a row of headings above it, such as Name, Cost, Text"
        raise Fault("bad-heading", message, tab.place(heading, 0))
    mixed_case = sum(next(iter(row.cells.values())).isupper() for row in tab.rows) * 2 < len(tab.rows)
    headings = [fold(text) for text in heading.cells.values()]
    for text in heading.cells.values():
        cards.column(text).repeated |= headings.count(fold(text)) > 1
    for row in tab.rows:
        if row.number <= heading.number or row.cells == heading.cells or row.cells.keys().isdisjoint(heading.cells):
            continue
        start = next(iter(row.cells.values()))
        if len(row.cells) == 1:
            # A lone cell is a card, unless it is dressed as a comment or a section's title.
            is_card = len(heading.cells) < 3 or (start[0].isalnum() and not (start.isupper() and mixed_case))
        else:
            is_card = not (is_summary(row) and row in tab.rows[-3:])
        if not is_card:
            cards.skip.append(start)
            continue
        for at, text in row.cells.items():
            if at in heading.cells and at not in row.spoilt:
                values = cards.column(heading.cells[at]).values
                values[cards.count] = f"{values.get(cards.count, '')}\n{text}".strip()
        cards.count += 1
    if tab.name and cards.count > first:
        cards.tabs[tab.name] = range(first, cards.count)
