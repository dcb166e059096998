"""Where each value was typed. A reader's nodes keep only where they start, and forget aliases."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from publish.sources.typed import number_in
from publish.updating.splicing.lines import past
from publish.updating.splicing.values import Quoted, Value, as_read, text_of

ANCHOR = r"&[\w-]+"
# What may come between a list's items, or before a value: spaces, comments, anchors and tags.
FILLER = r"(?:\s+|#.*|[&!][^\s\[\]{},]*)*"


@dataclass(slots=True, eq=False)
class Span:
    kind: Literal["text", "list", "mapping", "alias"]
    start: int  # with its anchor
    end: int
    text: str = ""
    style: str = ""  # as a Scalar's; a collection's is its bracket, if it has one
    anchor: str | None = None
    children: Sequence["Span"] = ()
    keys: Sequence["Span"] = ()
    target: "Span | None" = None  # an alias's
    shared: bool = False  # whether an alias stands for it

    @property
    def real(self) -> "Span":
        return self.target or self

    @property
    def is_collection(self) -> bool:
        return self.kind in ("list", "mapping")

    @property
    def is_blank(self) -> bool:
        return self.kind == "text" and not self.style and self.text in ("", "~", "null")

    def close(self, parts: list["Span"], end: int) -> None:
        """Give a collection all that was typed in it."""
        self.keys, self.children = ((), parts) if self.kind == "list" else (parts[::2], parts[1::2])
        self.end = end

    def walk(self) -> Iterator["Span"]:
        yield self
        for part in (*self.keys, *self.children):
            yield from part.walk()

    def is_larger_than(self, most: int) -> bool:
        """Whether it has more values than this, once its aliases are followed."""
        waiting = [self]
        while waiting and most >= 0:
            waiting += waiting.pop().real.children
            most -= 1
        return most < 0

    def is_merge(self, index: int) -> bool:
        return self.keys[index].text == "<<" and not self.keys[index].style

    def index(self, key: str | int) -> int | None:
        """Which of the children that are typed here has this key."""
        if isinstance(key, int):
            return key if self.kind == "list" and 0 <= key < len(self.children) else None
        found = (index for index, each in enumerate(self.keys) if as_read(each.real.text) == key)
        return next((index for index in found if not self.is_merge(index)), None)

    def inherited(self) -> dict[str, "Span"]:
        found: dict[str, Span] = {}
        for index in filter(self.is_merge, range(len(self.keys))):
            merged = self.children[index].real
            for other in merged.children if merged.kind == "list" else [merged]:
                found = other.real.entries() | found
        return found

    def entries(self) -> dict[str, "Span"]:
        own: dict[str, Span] = {}
        for index, key in enumerate(self.keys):
            if not self.is_merge(index):
                own.setdefault(as_read(key.real.text), self.children[index])
        return self.inherited() | own

    def get(self, key: str | int) -> "Span | None":
        if isinstance(key, str):
            return self.real.entries().get(key)
        return None if self.real.index(key) is None else self.real.children[key]

    def value(self) -> Value:
        span = self.real
        if span.kind == "list":
            return [child.value() for child in span.children]
        if span.kind == "mapping":
            return {key: child.value() for key, child in span.entries().items()}
        if span.is_blank:
            return ""
        return Quoted(span.text) if span.style in ("'", '"') else span.text

    def reads_as(self, value: Value) -> bool:
        span = self.real
        if isinstance(value, list):
            alike = span.kind == "list" and len(span.children) == len(value)
            return alike and all(map(Span.reads_as, span.children, value))
        if isinstance(value, dict):
            entries, wanted = span.entries(), {as_read(key): item for key, item in value.items()}
            alike = span.kind == "mapping" and entries.keys() == wanted.keys()
            return alike and all(entries[key].reads_as(item) for key, item in wanted.items())
        if span.kind != "text":
            return False
        if isinstance(value, str):
            return text_of(value) == ("" if span.is_blank else as_read(span.text))
        if isinstance(value, bool):
            return span.text.lower() == text_of(value)
        number = number_in(span.text)
        return span.text == text_of(value) or (number is not None and number == number_in(text_of(value)))

    def head(self, text: str, index: int) -> int:
        """Where a child starts, with its key or dash."""
        if self.kind == "mapping":
            return self.keys[index].start
        if self.style:
            return self.children[index].start
        return past(FILLER, text, self.children[index - 1].end if index else self.start)

    def tail(self, index: int) -> int:
        return self.children[index].end

    def typed(self, text: str, start: int, end: int) -> str:
        """A stretch of this value's text, without its anchors, each of which may be given only once."""
        copy = text[start:end]
        for span in sorted((span for span in self.walk() if span.anchor), key=lambda span: -span.start):
            if start <= span.start < end:
                before, after = copy[: span.start - start], copy[span.start - start :]
                after = re.sub(ANCHOR + " *", "", after, count=1)
                copy = (before.rstrip(" ") if after.startswith("\n") else before) + after
        return copy


@dataclass
class Document:
    text: str
    root: Span
    unfinished: bool  # whether the file lacks the last line end that `text` has

    @property
    def exact(self) -> str:
        return self.text[:-1] if self.unfinished else self.text


# From the root down, each value that a path passes through.
Trail = list[Span]


def nearest_like(parent: Span | None, index: int, value: Value) -> Span | None:
    """The child nearest to a place in a collection that has the value's shape."""
    kind = "list" if isinstance(value, list) else "mapping"
    children = parent.children if parent else ()
    near = [*reversed(children[:index]), *children[index:]]
    return next((child for child in near if child.kind == kind and child.children), None)


def model_for(trail: Trail, index: int, value: Value, key: str | None = None) -> Span | None:
    """What a new child should take after: the same entry of a neighbour, or else a neighbour of its own."""
    parent = trail[-1]
    if key is None and index < len(parent.keys):
        key = parent.keys[index].text
    if key is not None and len(trail) > 1 and isinstance(value, list | dict):
        cousins = (other.get(key) for other in trail[-2].children if other is not parent)
        if cousin := next((each for each in cousins if each and each.children), None):
            return cousin
    return nearest_like(parent, index, value)
