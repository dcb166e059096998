"""Values as typed, each with its place. Nothing here has been given a type yet."""

import re
from dataclasses import dataclass, field

from publish.sources import limits
from publish.sources.problems import Fault, Place

_GLUED_COMMENT = re.compile(r"\s*(#\S.*)")


@dataclass(slots=True, eq=False)
class Scalar:
    """A piece of text, and the lines of the file that it came from."""

    text: str
    place: Place
    lines: list[str] = field(default_factory=list, repr=False)
    # YAML's mark for how it was typed: "" plain, a quote, or | and > for a block. "file" is verbatim.
    # A spreadsheet's is "cell", followed by its file's delimiter if it has one.
    style: str = "file"
    end: tuple[int, int] | None = None
    number: str = ""  # a workbook cell's true value, if its format shows it another way, such as 0.5 for 50%

    @property
    def blank(self) -> bool:
        return not self.text.strip() or (self.style == "" and self.text in ("~", "null"))

    def place_at(self, offset: int) -> Place:
        """Where one character was typed, allowing for YAML's quoting, indenting and folding."""
        if self.place.cell:
            return self.place
        row, column = self.place.line - 1, self.place.column - 1
        if self.style == "file":
            before = self.text[:offset]
            column = len(before) - before.rfind("\n") - 1 + (0 if "\n" in before else column)
            return Place(self.place.file, row + before.count("\n") + 1, column + 1)
        row, column = (row + 1, 0) if self.style in ("|", ">") else (row, column + len(self.style))
        last_row = min(len(self.lines) - 1, self.end[0] if self.end else row)
        found = self.place
        for character in "".join(self.text[: offset + 1].split()):
            while row <= last_row and (index := self.lines[row].find(character, column)) < 0:
                row, column = row + 1, 0
            if row > last_row:
                break
            found, column = Place(self.place.file, row + 1, index + 1), index + 1
        return found

    def place_of(self, part: str) -> Place:
        offset = self.text.find(part)
        return self.place_at(offset) if offset >= 0 else self.place

    def require_whole(self) -> None:
        """Refuse text that YAML cut short at a `#`, as in `Draw #1 card` and `color: #ff0000`."""
        if self.style or self.end is None or self.end[0] >= len(self.lines):
            return
        if lost := _GLUED_COMMENT.match(self.lines[self.end[0]], self.end[1]):
            whole = f"{self.text} {lost[1]}".strip()
            message = f'YAML reads "{lost[1]}" as a comment and drops it. Put quotes round it: "{whole}"'
            raise Fault("needs-quotes", message, self.place)


@dataclass(slots=True, eq=False)
class Items:
    items: list["Node"]
    place: Place


@dataclass(slots=True, eq=False)
class Entries:
    entries: dict[str, tuple[Scalar, "Node"]]
    place: Place

    def get(self, key: str) -> "Node | None":
        entry = self.entries.get(key)
        return entry[1] if entry else None


Node = Scalar | Items | Entries


def is_blank(node: Node | None) -> bool:
    return node is None or (isinstance(node, Scalar) and node.blank)


def as_typed(node: Node) -> object:
    """A node as plain text, lists and dicts."""
    if isinstance(node, Entries):
        return {key: as_typed(value) for key, (_, value) in node.entries.items()}
    return [as_typed(item) for item in node.items] if isinstance(node, Items) else node.text


def as_scalar(node: Node, what: str) -> Scalar:
    if isinstance(node, Scalar):
        if len(node.text) > limits.TEXT_LENGTH:
            raise Fault("limit", f"{what} is longer than {limits.TEXT_LENGTH:,} characters", node.place)
        return node
    shape = "a list" if isinstance(node, Items) else "a mapping"
    message = f"{what} should be one value, but YAML reads it as {shape}. If it is text, put quotes round it"
    raise Fault("wrong-shape", message, node.place)
