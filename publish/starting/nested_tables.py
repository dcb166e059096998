"""A YAML or JSON file to a table: finding how its cards are grouped, and the columns that their keys make."""

from collections.abc import Iterator

from publish.importing.card_files import is_cut_off
from publish.importing.card_groups import Nesting, as_lines, card_nodes, holds_mappings, level_name
from publish.importing.table_headings import ColumnHeading
from publish.markup.names import fold
from publish.sources.nodes import Entries, Items, Node, Scalar
from publish.sources.problems import Fault
from publish.starting import vocabulary
from publish.starting.headings import has_word, meaning_of, words_of
from publish.starting.tables import Column, Table

_HOLDERS = "cards karten cartes cartas carte karty kaarten карты data entries list rows records children"
_GROUPINGS = "suits decks groups sets categories types factions expansions packs sections"
_ABOUT_THE_FILE = (
    "meta metadata info about config settings options defaults default templates layout styles fonts order"
)


def nested_table(root: Node) -> Table:
    table = Table("", [], [])
    if _is_plain(root):
        cards = list(card_nodes(root))
    else:
        table.skip = _not_cards(root)
        table.inside = [key for key in dict.fromkeys(_holding_keys(root, at_top=True)) if key not in table.skip]
        inside, skipped = set(map(fold, table.inside)), set(map(fold, table.skip))
        top = next((key.removesuffix("s") for key in table.inside if fold(key) in ("suits", "decks", "factions")), "")
        levels = [top or level_name(0), *map(level_name, range(1, 10))]
        cards = list(Nesting(inside, levels, lambda key: fold(key) in skipped).cards(root))
        used = {key for card in cards if isinstance(card, Entries) for key in card.entries}
        table.groups = [level for level in levels if level in used] or levels[:1]
    columns: dict[str, Column] = {}
    for number, card in enumerate(cards):
        if isinstance(card, Items):
            message = "this is a list inside the list of cards. If it holds cards, move them out of it"
            raise Fault("wrong-shape", message, card.place)
        if not isinstance(card, Entries):
            raise Fault("wrong-shape", 'a card should be a mapping, with lines such as "name: Scout"', card.place)
        table.rows.append(("", number))
        for heading, value in _cells(card, ""):
            column = columns.setdefault(fold(heading.name), Column(heading, is_in_a_sheet=False))
            column.is_list |= isinstance(value, Items)
            column.has_mappings |= isinstance(value, Entries) or holds_mappings(value)
            if text := as_lines(value):
                column.values["", number] = text
    table.columns = list(columns.values())
    return table


def _cells(mapping: Entries, group: str) -> Iterator[tuple[ColumnHeading, Node]]:
    for key, value in mapping.entries.values():
        name = f"{group} {key.text}".strip()
        if is_cut_off(key, value):
            continue  # the check that follows says to put quotes round it
        if isinstance(value, Entries) and not is_text(key.text, value):
            yield from _cells(value, name)
        else:
            yield ColumnHeading(key.text, group, name), value


def is_text(key: str, value: Entries) -> bool:
    """Whether a mapping is a card's text, as `effects: {heal: 2}` is and `text: {en: …, fr: …}` is not."""
    return meaning_of(key).is_just("text") and not any(has_word(each, vocabulary.LANGUAGES) for each in value.entries)


def _is_plain(root: Node) -> bool:
    """Whether it is one card, or a list of cards that needs no word about groups."""
    if isinstance(root, Entries):
        values = [value for _, value in root.entries.values()]
        is_one_card = isinstance(root.get("name"), Scalar) and not any(map(holds_mappings, values))
        if len(values) != 1 or not isinstance(values[0], Items) or not _is_holder(next(iter(root.entries))):
            return is_one_card
        root = values[0]
    if not isinstance(root, Items):
        return True
    all_cards = all(isinstance(item, Entries) and len(item.entries) > 1 for item in root.items)
    return all_cards and not any(_holding_keys(root, at_top=False))


def _is_holder(key: str) -> bool:
    return len(words_of(key)) == 1 and has_word(key, f"{_HOLDERS} {_GROUPINGS} deck")


def _holding_keys(node: Node, *, at_top: bool) -> Iterator[str]:
    if isinstance(node, Items):
        for item in node.items:
            yield from _holding_keys(item, at_top=False)
    elif isinstance(node, Entries):
        values = [value for _, value in node.entries.values()]
        own = sum(isinstance(value, Scalar) and not value.blank for value in values)
        for key, value in node.entries.values():
            if isinstance(value, Scalar):
                continue
            is_alone = at_top and len(values) - own == 1 and not _is_one_card(value)
            # Beside a card's own values, a short list is its abilities or its cost, and not more cards.
            by_name = _is_holder(key.text) and fold(key.text) not in ("deck", "types", "sets", "categories", "factions")
            has_cards = holds_mappings(value) or has_word(key.text, vocabulary.FILLERS)
            by_size = 0 < own <= 2 and _size(value) >= 12 and meaning_of(key.text).kind not in ("text", "cost")
            if (at_top and _is_holder(key.text)) or is_alone or (by_name and has_cards) or (by_size and not at_top):
                yield key.text
                yield from _holding_keys(value, at_top=False)
            elif at_top or not own:
                yield from _holding_keys(value, at_top=False)


def _is_one_card(node: Node) -> bool:
    return isinstance(node, Entries) and any(meaning_of(key).is_exact for key in node.entries)


def _size(node: Node) -> int:
    """How many values the mappings in a list have."""
    items = node.items if isinstance(node, Items) else []
    return sum(len(item.entries) for item in items if isinstance(item, Entries))


def _not_cards(root: Node) -> dict[str, str]:
    """The keys at the top that are about the file, each with any doubt."""
    if not isinstance(root, Entries):
        return {}
    nested = {key: value for key, (_, value) in root.entries.items() if not isinstance(value, Scalar)}
    # Beside "cards", a key such as "types" only describes them.
    holders = [key for key in nested if _is_holder(key) and has_word(key, _HOLDERS)] or list(filter(_is_holder, nested))
    named = bool(holders)
    has_lists = any(isinstance(value, Items) and holds_mappings(value) for value in nested.values())
    skip = {}
    for key, value in nested.items():
        if key in holders:
            continue
        if (len(words_of(key)) == 1 and has_word(key, _ABOUT_THE_FILE)) or key.startswith(("_", "$", ".")):
            skip[key] = ""
        elif named or (has_lists and not holds_mappings(value)):
            doubt = f'"{key}" is taken not to hold cards. If it does, delete this line'
            skip[key] = doubt if holds_mappings(value) or not named else ""
    return skip if len(skip) < len(nested) else {}
