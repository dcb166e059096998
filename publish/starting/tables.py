"""A card list as it is read with no model to go by: columns of text, and what their values look like."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from publish.importing.table_headings import ColumnHeading
from publish.markup.names import fold
from publish.sources.typed import Number, number_in
from publish.starting import vocabulary
from publish.starting.headings import Meaning, has_word, meaning_of

RowId = tuple[str, int]  # its sheet, and its number there

DASHES = ("-", "–", "—")
NOTHING = (*DASHES, "--", "n/a", "none", "(none)", "~", "null", "{}", "#empty")
_FILE = re.compile(r"[^\n]*[^\s.]\.(png|jpe?g|webp|svg|gif|bmp|tiff?|psd|pdf|xcf|html?|css|tex|ttf|otf|ya?ml|json)")
_CODE = re.compile(r"[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}|(?=.*[0-9])(?=.*[a-f])[0-9a-f]{16,}")
_IDENTIFIER = re.compile(r"[a-z0-9]+([_.][a-z0-9]+)+|[A-Za-z]{1,5}[-_]?[0-9]+[a-z]?")
_COLOR = re.compile(r"#([0-9a-f]{3}){1,2}|(#|0x)?[0-9a-f]{6}([0-9a-f]{2})?|rgba?\([0-9., ]+\)")


@dataclass(eq=False)
class Column:
    heading: ColumnHeading
    values: dict[RowId, str] = field(default_factory=dict)
    numbers: dict[RowId, str] = field(default_factory=dict)  # the true values, where a format shows them another way
    is_in_a_sheet: bool = True
    is_list: bool = False
    has_mappings: bool = False  # such as abilities, each with a name and a cost. Only text can hold those
    is_hidden: bool = False
    has_strays: bool = False  # values in rows that are no cards
    is_formula: bool = False
    is_apart: bool = False  # to the right of an empty column, as a side table of statistics is

    @property
    def name(self) -> str:
        return self.heading.name

    @property
    def meaning(self) -> Meaning:
        """What its heading means. The heading above may change that: a reward's count is not the card's."""
        whole, group = meaning_of(self.name), self.heading.group
        is_part = group and not self.is_in_a_sheet and not has_word(group, vocabulary.PLAIN_GROUPS)
        return whole if is_part or whole.kind == "back" else meaning_of(self.heading.text)

    @property
    def texts(self) -> list[str]:
        """The values, without the dashes and words that stand for nothing."""
        return [text for text in self.values.values() if fold(text) not in NOTHING]

    @property
    def distinct(self) -> list[str]:
        first: dict[str, str] = {}
        for text in self.texts:
            first.setdefault(fold(text), text)
        return list(first.values())

    @property
    def longest(self) -> int:
        return max(map(len, self.texts), default=0)

    def share(self, test: Callable[[str], object]) -> float:
        """How many of its values pass a test, from 0 to 1."""
        texts = Counter(self.texts)
        return sum(count for text, count in texts.items() if test(text)) / texts.total() if texts else 0


@dataclass(eq=False)
class Table:
    """One sheet, or one whole YAML or JSON file. The lists at the end are of what is in it and is not a card."""

    sheet: str
    columns: list[Column]
    rows: list[RowId]
    is_hidden: bool = False
    refers_to: set[str] = field(default_factory=set)  # the other sheets that its formulas read
    heading_row: int = 0
    skip: dict[str, str] = field(default_factory=dict)  # by first cell, with any doubt
    sections: list[str] = field(default_factory=list)
    inside: list[str] = field(default_factory=list)
    groups: list[str] = field(default_factory=list)

    def drop(self, rows: set[RowId]) -> None:
        self.rows = [row for row in self.rows if row not in rows]
        for column in self.columns:
            column.has_strays |= not rows.isdisjoint(column.values)
            column.values = {row: text for row, text in column.values.items() if row not in rows}

    def filled(self, column: Column) -> float:
        return len(column.texts) / max(1, len(self.rows))


def number(text: str) -> Number | None:
    """Read a number that may have a decimal point or a decimal comma."""
    return number_in(re.sub(r"(?<=\d),(?=\d+$)", ".", text))


def is_number(text: str) -> bool:
    return number(text) is not None


def is_whole(text: str) -> bool:
    return isinstance(number(text), int)


def is_address(text: str) -> bool:
    return bool(re.fullmatch(r"(https?://|www\.|data:image/)\S+", text))


def is_file(text: str) -> bool:
    is_folder = re.fullmatch(r"(\.{1,2}|[A-Za-z]:)[/\\].*|\w[\w.-]*([/\\][\w.-]+)*[/\\]", text)
    return bool(is_folder or _FILE.fullmatch(text.lower())) and not is_address(text)


def is_code(text: str) -> bool:
    """Whether it is a UUID or a hash."""
    return bool(_CODE.fullmatch(text.lower()))


def is_identifier(text: str) -> bool:
    """Whether it is an id such as river_1 or A-12."""
    return bool(_IDENTIFIER.fullmatch(text)) and not is_number(text)


def is_color(text: str) -> bool:
    return bool(_COLOR.fullmatch(text.lower()))


def is_words(text: str) -> bool:
    return any(map(str.isalpha, text)) and not (is_address(text) or is_file(text) or is_code(text) or is_color(text))
