"""Typing a new value in YAML, laid out as the file's others are."""

from dataclasses import dataclass
from functools import cached_property

from publish.updating.splicing import brackets, yaml_scalars
from publish.updating.splicing.blocks import indent_of
from publish.updating.splicing.lines import WIDTH, column_of
from publish.updating.splicing.spans import Document, Span, nearest_like
from publish.updating.splicing.values import Value, text_of
from publish.updating.splicing.yaml_scalars import on_one_line

_USUAL_STEP = 2


@dataclass
class Layout:
    """In each method, `like` is a value in the file to take after."""

    document: Document

    @cached_property
    def step(self) -> int:
        return self._nesting("mapping") or _USUAL_STEP

    @cached_property
    def list_step(self) -> int:
        found = self._nesting("list")
        return self.step if found is None else found

    def _nesting(self, kind: str) -> int | None:
        text = self.document.text
        for span in self.document.root.walk():
            for child in span.children if span.kind == "mapping" else ():
                if child.kind == kind and not child.style:
                    return indent_of(text, child) - indent_of(text, span)
        return None

    def in_brackets(self, value: Value, like: Span | None = None) -> str:
        if isinstance(value, list):
            parts, marks = [self.in_brackets(item) for item in value], "[]"
        elif isinstance(value, dict):
            parts, marks = [f"{on_one_line(key, True)}: {self.in_brackets(item)}" for key, item in value.items()], "{}"
        else:
            return on_one_line(value, True)
        text = self.document.text
        space = " " if parts and like and like.style == marks[0] and text[brackets.opening(text, like)] == " " else ""
        return marks[0] + space + ", ".join(parts) + space + marks[1]

    def child(self, key: str | None, value: Value, indent: int, like: Span | None, column: int = 0) -> str:
        """An entry, or with no key an item, whose key or dash is at `indent`. Its value starts at `column` or later."""
        head = "-" if key is None else on_one_line(key, False) + ":"
        column = max(column, indent + len(head) + 1)
        first, rest = self.value(value, indent, column, key is None, like)
        return (head.ljust(column - indent) + first if first else head) + rest

    def value(self, value: Value, indent: int, column: int, is_item: bool, like: Span | None) -> tuple[str, str]:
        """What goes at `column` on the line of a key or dash, and the lines under it."""
        if not isinstance(value, list | dict):
            text = text_of(value)
            if "\n" in text and yaml_scalars.can_be_block(text) and not text.endswith("\n\n"):
                return "|" + yaml_scalars.chomping(text), yaml_scalars.literal_lines(text, indent + self.step)
            return on_one_line(value, False), ""
        like = like if like and like.kind == ("list" if isinstance(value, list) else "mapping") else None
        is_flat_list = isinstance(value, list) and not any(isinstance(item, list | dict) for item in value)
        short = self.in_brackets(value, like)
        if not value or ((like.style if like else is_flat_list) and column + len(short) <= WIDTH):
            return short, ""
        if is_item:
            first, end, rest = self.lines(value, column, like).partition("\n")
            return first, end + rest
        indent += self.list_step if isinstance(value, list) else self.step
        return "", "\n" + " " * indent + self.lines(value, indent, like)

    def lines(self, value: list[Value] | dict[str, Value], indent: int, like: Span | None) -> str:
        if isinstance(value, list):
            parts = [self.child(None, item, indent, nearest_like(like, 0, item)) for item in value]
        else:
            parts = [self.child(key, item, indent, like and like.get(key)) for key, item in value.items()]
        return ("\n" + " " * indent).join(parts)

    def shared_column(self, parent: Span) -> int:
        """The column in which a collection's values are lined up, or 0."""
        text = self.document.text
        heads = [(parent.head(text, index), child) for index, child in enumerate(parent.children[:20])]
        beside = [(head, each.start) for head, each in heads if each.end > each.start]
        starts = [start for head, start in beside if "\n" not in text[head:start]]
        columns = {column_of(text, start) for start in starts}
        return columns.pop() if len(columns) == 1 and any(text[start - 2] == " " for start in starts) else 0
