"""The model's `import` key: how to read a designer's own files as they are."""

import codecs
import re
from dataclasses import dataclass, field, replace

from publish.markup.names import fold
from publish.model.pulls import read_pulls
from publish.sources.nodes import Entries, Items, Node, Scalar, as_scalar
from publish.sources.problems import Fault
from publish.sources.settings import Settings, items_of

IMPORT_KEYS = ("sheets", "columns", "blank", "replace", "skip", "encoding", "pull")
IGNORE = "ignore"
_PATHS = ("art", "back")


@dataclass
class Importing:
    sheets: list[tuple[Scalar, Scalar | None]] = field(default_factory=list)
    columns: dict[str, Scalar] = field(default_factory=dict)
    blank: set[str] = field(default_factory=set)
    replacements: dict[str, str] = field(default_factory=dict)
    skip_rows: int = 0
    skip_starts: tuple[str, ...] = ()
    encoding: str = ""
    pull: list[tuple[Scalar, Scalar]] = field(default_factory=list)

    def skips(self, first_cell: str) -> bool:
        """A word must be the whole cell, so that Total spares Total War. A mark such as // need only start it."""
        text = fold(first_cell)
        marks = (re.escape(each) for each in self.skip_starts if not re.search(r"\w", each))
        return (
            text.rstrip(":") in self.skip_starts
            or text in self.skip_starts
            or any(re.match(rf"{mark}(?!\d)", text) for mark in marks)
        )

    def cleaned(self, key: str, value: Scalar, *, has_markup: bool) -> Scalar:
        """With the designer's own marks turned into ours. A path takes only the replacements that are folders."""
        if fold(value.text) in self.blank:
            return replace(value, text="")
        marks = [
            mark for mark in self.replacements if mark in value.text and mark.endswith(("/", "\\")) == (key in _PATHS)
        ]
        if not marks:
            return value
        pattern = "|".join(map(re.escape, sorted(marks, key=len, reverse=True)))
        text = re.sub(pattern, lambda mark: self.replacements[mark[0]], value.text)
        if has_markup:  # `<b>Bold </b>` is common, and `**Bold **` is not bold
            text = re.sub(r"\*\*( *)([^*\n]+?)( *)\*\*", r"\1**\2**\3", text)
        else:
            text = re.sub(pattern, lambda mark: _without_markup(self.replacements[mark[0]]), value.text)
        return replace(value, text=text)

    def card(self, cells: list[tuple[Scalar, Node]], markup_keys: set[str]) -> dict[str, tuple[Scalar, Node]]:
        """Renamed and cleaned. Several columns with one name are joined as lines."""
        entries: dict[str, tuple[Scalar, Node]] = {}
        for heading, value in cells:
            key = self.columns[fold(heading.text)].text if fold(heading.text) in self.columns else heading.text
            if key == IGNORE:
                continue
            if isinstance(value, Scalar):
                value = self.cleaned(key, value, has_markup=key in markup_keys)
            if key in entries and (first := as_scalar(entries[key][1], key)).text.strip():
                value = replace(first, text=f"{first.text}\n{as_scalar(value, key).text}".strip())
            entries[key] = replace(heading, text=key), value
        return entries


def _without_markup(replacement: str) -> str:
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
    return result
