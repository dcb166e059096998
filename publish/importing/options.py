"""The model's `import` key: how to read a designer's own files as they are."""

import codecs
import re
from dataclasses import dataclass, field, replace

from publish.importing.card_groups import Nesting
from publish.importing.languages import field_in
from publish.importing.pulls import read_pulls
from publish.markup.html_tags import without_tags
from publish.markup.names import fold
from publish.sources.nodes import Entries, Items, Node, Scalar, as_scalar
from publish.sources.problems import Fault
from publish.sources.settings import Settings, items_of

IMPORT_KEYS = (
    *("sheets", "new_sheets", "columns", "blank", "replace", "skip", "sections", "unnamed"),
    *("inside", "groups", "pictures", "encoding", "pull"),
)
IGNORE, READ = "ignore", "read"
SECTION = "section"  # the column that the rows under `sections` make
_PATHS = ("art", "back")


@dataclass
class Importing:
    sheets: list[tuple[Scalar, Scalar | None]] = field(default_factory=list)
    warns_of_new_sheets: bool = False
    columns: dict[str, Scalar] = field(default_factory=dict)
    blank: set[str] = field(default_factory=set)
    replacements: dict[str, str] = field(default_factory=dict)
    skip_rows: int = 0
    skip_starts: tuple[str, ...] = ()
    sections: set[str] = field(default_factory=set)
    unnamed: str = ""
    nesting: Nesting | None = None
    pictures_by: Scalar | None = None
    encoding: str = ""
    pull: list[tuple[Scalar, Scalar]] = field(default_factory=list)

    def key_of(self, heading: str) -> str:
        mapped = self.columns.get(fold(heading))
        return mapped.text if mapped else heading

    def has_mapped_parts(self, heading: str) -> bool:
        return any(name.startswith(f"{fold(heading)} ") for name in self.columns)

    def is_too_little(self, keys: set[str]) -> bool:
        """Whether something with only these values is no card, but a total or a placeholder."""
        if self.unnamed == "skip":
            return keys.isdisjoint(("name", "text", "flavor", "art"))
        return self.unnamed == "print" and keys <= {"count"}

    def skips(self, first_cell: str) -> bool:
        """Whether a row is left out. A word must fill the cell, to spare Total War, but a mark need only start it."""
        text = fold(first_cell)
        marks = (re.escape(each) for each in self.skip_starts if not re.search(r"\w", each))
        return (
            text.rstrip(":") in self.skip_starts
            or text in self.skip_starts
            or any(re.match(rf"{mark}(?!\d)", text) for mark in marks)
        )

    def cleaned(self, key: str, value: Scalar, *, has_markup: bool) -> Scalar:
        """A value with the designer's own marks turned into ours. A path takes only replacements that are folders."""
        if fold(value.text) in self.blank:
            return replace(value, text="")
        text = value.text
        if marks := [mark for mark in self.replacements if mark in text and _is_folder(mark) == (key in _PATHS)]:
            pattern = "|".join(map(re.escape, sorted(marks, key=len, reverse=True)))
            if has_markup:
                text = re.sub(pattern, lambda mark: self.replacements[mark[0]], text)
                # `<b>Bold </b>` is common, and `**Bold **` is not bold
                text = re.sub(r"\*\*( *)([^*\n]+?)( *)\*\*", r"\1**\2**\3", text)
            else:
                text = re.sub(pattern, lambda mark: _without_markup(self.replacements[mark[0]]), text)
        if not has_markup and key not in _PATHS:
            text = re.sub(r"\*\*(.+?)\*\*", r"\1", without_tags(text))
        return value if text == value.text else replace(value, text=text)

    def card(self, cells: list[tuple[Scalar, Node]], markup_keys: set[str]) -> dict[str, tuple[Scalar, Node]]:
        """A card's values by key, cleaned. Several with one key are joined as lines."""
        entries: dict[str, tuple[Scalar, Node]] = {}
        for heading, value in cells:
            key = heading.text
            if isinstance(value, Scalar):
                value = self.cleaned(key, value, has_markup=field_in(key) in markup_keys)
            if key in entries and (first := as_scalar(entries[key][1], key)).text.strip():
                value = replace(first, text=f"{first.text}\n{as_scalar(value, key).text}".strip())
            entries[key] = heading, value
        return entries


def _is_folder(mark: str) -> bool:
    """Whether a mark is the start of a path. A character's code, such as nanDECK's \\13\\, only looks like one."""
    return mark.endswith(("/", "\\")) and not re.fullmatch(r"\\\d*\\", mark)


def _without_markup(replacement: str) -> str:
    if replacement in ("\\{", "\\\\"):
        return replacement[1]
    return re.sub(r"^\*+$|[{}\\]", "", replacement)


def _encoding(text: str, what: str) -> str:
    try:
        "".encode(text)
        return codecs.lookup(text).name
    except (LookupError, ValueError):
        raise Fault("unknown-choice", f'{what} should be a name such as utf-8 or windows-1251, not "{text}"') from None


def read_importing(settings: Settings) -> Importing:
    result = Importing(encoding=settings.read("encoding", _encoding) or "", pull=read_pulls(settings))
    problems = settings.problems
    if isinstance(settings.nodes.get("sheets"), Entries):
        for tab, node in settings.entries("sheets"):
            with problems.at(node.place):
                result.sheets.append((tab, None if (card_type := as_scalar(node, tab.text)).blank else card_type))
    else:
        result.sheets = [(tab, None) for tab in settings.scalars("sheets")]
    for key, node in settings.entries("columns"):
        with problems.at(node.place):
            if isinstance(node, Items):  # `text: [Rule 1, Rule 2]`
                result.columns |= {fold(as_scalar(heading, key.text).text): key for heading in items_of(node)}
            else:
                result.columns[fold(key.text)] = as_scalar(node, key.text)
    result.blank = {fold(each.text) for each in settings.scalars("blank")}
    for mark, node in settings.entries("replace"):
        with problems.at(node.place):
            if mark.text:
                result.replacements[mark.text] = as_scalar(node, mark.text).text
    skip = settings.nodes.get("skip")
    if isinstance(skip, Scalar) and skip.text.isdecimal():
        result.skip_rows = settings.integer("skip") or 0
    else:
        result.skip_starts = tuple(fold(each.text) for each in settings.scalars("skip") if not each.blank)
    result.warns_of_new_sheets = settings.choice("new_sheets", ("warn", IGNORE)) == "warn"
    result.sections = {fold(each.text) for each in settings.scalars("sections")}
    result.unnamed = settings.choice("unnamed", ("print", "skip"))
    result.pictures_by = settings.scalar("pictures")
    if "inside" in settings or "groups" in settings:
        inside = {fold(each.text) for each in settings.scalars("inside")}
        result.nesting = Nesting(inside, [each.text.strip() for each in settings.scalars("groups")], result.skips)
    return result
