"""Finding the slip behind a YAML syntax error. The parser says where it gave up, which may be many lines later."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import accumulate, takewhile
from typing import NamedTuple

from publish.language.words import counted

_QUOTED = r"""(?:"(?:[^"\\]|\\[\s\S])*+"|'(?:[^']|'')*+')"""
_LINE = re.compile(
    rf"""(?P<indent>\ *)(?P<dashes>(?:-(?:\ +|$))*)
    (?:(?P<key>{_QUOTED}|[^\s"'\[{{\#](?:(?!\ \#).)*?)\ *+:(?:\s+|$))?
    (?:&\S+\s*)?(?P<value>.*)""",
    re.VERBOSE,
)
_IN_BRACKETS = re.compile(r"""[\[\]{}]|(?<=\s)#.*|(?<=[\[{,:])\s*+["']""")
_AFTER_A_QUOTE = re.compile(r" *(?:[,\]}]|:\s|$)| +#", re.MULTILINE)
_CLOSERS = {"[": "]", "{": "}"}
_LOOK_BACK = 10
_NEARBY = 1000
_ADD_A_DASH = 'If this line starts an item of the list, put "- " before it, in line with the other dashes'
USE_HASH = 'A comment starts with "#" in YAML, not "{}"'


class Slip(NamedTuple):
    """A likely mistake, and where it is, counted from 0."""

    row: int
    column: int
    message: str


class _Line(NamedTuple):
    row: int
    indent: int
    inner: int  # the column after any dashes
    key: str
    value: str
    value_column: int

    @property
    def dashed(self) -> bool:
        return self.inner > self.indent

    @property
    def margin(self) -> int:
        """The column past which the rest of this line's value is indented."""
        return self.inner if self.key else self.indent if self.dashed else self.indent - 1


def _parsed(row: int, text: str) -> _Line:
    parts = _LINE.match(text)
    assert parts
    value = "" if parts["value"].startswith("#") else parts["value"].rstrip()
    return _Line(row, parts.end("indent"), parts.end("dashes"), parts["key"] or "", value, parts.start("value"))


def swallows_entries(lines: list[str]) -> bool:
    """Whether a quoted text on these lines runs over keys or items, and may have been closed only by chance."""
    first, *rest = (_parsed(0, line) for line in lines)
    return any(line.indent <= first.margin and (line.dashed or re.fullmatch(r"\w+", line.key)) for line in rest)


class Slips:
    """Guesses at the slip in a text, from the row and column where the parser gave up."""

    def __init__(self, text: str, row: int, column: int) -> None:
        self.text = text
        self.lines = text.split("\n")
        self.starts = [0, *accumulate(len(line) + 1 for line in self.lines)]
        self.row = min(row, len(self.lines) - 1)
        self.offset = self.starts[self.row] + column
        self.unclosed: Slip | None = None  # a quote or a bracket
        self.in_brackets = False
        self.before = list(self._entries())

    def _entries(self) -> Iterator[_Line]:
        """The lines that start a key or an item, as far as the error."""
        row, margin = 0, -1
        while row <= self.row and not self.unclosed:
            line = _parsed(row, self.lines[row])
            row += 1
            if not (line.key or line.value or line.dashed) or line.value == "---":
                continue
            yield line
            margin = line.margin if line.key or line.dashed else min(margin, line.margin)
            if line.value.startswith(('"', "'", "[", "{")):
                start = self.starts[line.row] + line.value_column
                end = self._end_of_brackets(start) if line.value[0] in _CLOSERS else self._end_of_quote(start)
                row += self.text.count("\n", start, end)
                self.in_brackets = line.value[0] in _CLOSERS and start < self.offset < end
            elif line.value and (line.key or line.dashed or line.indent > margin):
                row = self._after_text(line, margin if line.key or line.dashed else max(margin, line.margin))

    def _after_text(self, line: _Line, margin: int) -> int:
        for row in range(line.row + 1, len(self.lines)):
            more = _parsed(row, self.lines[row])
            if self.lines[row].strip() and (more.indent <= margin or (more.key and line.value[0] not in "|>")):
                return row
        return len(self.lines)

    def _position(self, offset: int) -> tuple[int, int]:
        row = self.text.count("\n", 0, offset)
        return row, offset - self.starts[row]

    def _end_of_quote(self, start: int) -> int:
        quoted = re.compile(_QUOTED).match(self.text, start)
        if quoted and "\n" in quoted[0] and not _AFTER_A_QUOTE.match(self.text, quoted.end()):
            quoted = None  # it was closed by the quote that opens a later text
        if not quoted and start < self.starts[self.row + 1]:
            remedy = "Close it, or if it is part of the text, put the other kind of quotes round that"
            self.unclosed = Slip(*self._position(start), f"This {self.text[start]} is not closed. {remedy}")
        return quoted.end() if quoted else len(self.text)

    def _end_of_brackets(self, start: int) -> int:
        opened, at = [start], start + 1
        while opened and (mark := _IN_BRACKETS.search(self.text, at)):
            at = mark.end()
            if mark[0] in _CLOSERS:
                opened.append(mark.start())
            elif mark[0] in "]}":
                if mark[0] != _CLOSERS[self.text[opened[-1]]]:
                    break
                opened.pop()
            elif not mark[0].startswith("#"):
                at = self._end_of_quote(at - 1)
        opened = [each for each in opened if each < self.starts[self.row + 1]]
        if opened and not self.unclosed:
            bracket = self.text[opened[-1]]
            message = (
                f'This "{bracket}" is not closed. Add "{_CLOSERS[bracket]}", or if it is text, put quotes round it'
            )
            line = self.text[opened[-1] :].partition("\n")[0]
            if color := re.search(r": +(#[0-9a-fA-F]{3,8})\b", line):
                message = f'YAML reads {color[1]} as the start of a comment. Put quotes round it: "{color[1]}"'
            self.unclosed = Slip(*self._position(opened[-1]), message)
        return at

    def mistyped(self) -> Slip | None:
        """A line that is not the key, item or comment that it was meant to be."""
        if self.in_brackets:
            rows = range(self.before[-1].row, self.row + 1)[-2:]
            return next(filter(None, (_comment(_parsed(row, self.lines[row])) for row in rows)), None)
        recent = self.before[-3:]
        for line, following in zip(recent, [*recent[1:], None], strict=False):
            if slip := _comment(line):
                return slip
            if not line.dashed and re.match(r"-[^\W\d]|-[\"'\[{]", line.key or line.value):
                return Slip(line.row, line.indent, 'Put a space after the "-"')
            if glued := re.match(r"\w+:(?=[\[{\"'])", line.key):
                return Slip(line.row, line.inner + glued.end(), f'Put a space after "{glued[0]}"')
            if not line.key and line.value and line.value[0] not in "[{|>" and self._needs_key(line, following):
                return _missing_colon(line)
        return None

    def _needs_key(self, line: _Line, following: _Line | None) -> bool:
        if line.dashed:
            return bool(following and following.key and following.indent >= line.inner)
        above = next((each for each in reversed(self.before) if each.row < line.row), None)
        is_a_value = above is not None and not above.value and line.indent > above.margin
        return not is_a_value or bool(following and following.indent >= line.indent)

    def misplaced(self) -> Slip | None:
        """An item without its dash, or a key that does not stand where the file's other keys of that name do."""
        if not self.before:
            return None
        last, *earlier = reversed(self.before)
        item = list(takewhile(lambda line: line.indent >= last.inner, earlier))
        parent = earlier[len(item) : len(item) + 1]
        if last.dashed and item and item[-1].indent == last.inner and not any(line.value for line in parent):
            return Slip(item[-1].row, item[-1].indent, _ADD_A_DASH)
        nearby = range(max(0, self.row - _NEARBY), min(len(self.lines), self.row + _NEARBY))
        lines = [_parsed(row, self.lines[row]) for row in nearby]
        habits: dict[str, Counter[tuple[int, int]]] = defaultdict(Counter)
        for line in lines:
            habits[line.key][line.indent, line.inner] += 1
        # The slip is on an earlier line only if this one stands where it usually does.
        usual = habits[last.key][last.indent, last.inner] > 1
        for line in (last, *earlier[: _LOOK_BACK if usual else 0]):
            if line.key and habits[line.key][line.indent, line.inner] == 1:
                [((indent, inner), times)] = habits[line.key].most_common(1)
                if times > 1:
                    advice = f'Check the indentation: other "{line.key}" lines start with {counted(indent, "space")}'
                    return Slip(line.row, line.indent, _ADD_A_DASH if inner > indent and not line.dashed else advice)
        if earlier and sum(line.inner == earlier[0].inner for line in lines) == 1:
            return Slip(earlier[0].row, earlier[0].indent, "Check the indentation: no other line has this much")
        return None


def _comment(line: _Line) -> Slip | None:
    mark = re.match(r"//|/\*|<!--", "" if line.dashed else line.key or line.value)
    return Slip(line.row, line.indent, USE_HASH.format(mark[0])) if mark else None


def _missing_colon(line: _Line) -> Slip:
    if glued := re.match(r"[^:]{1,40}:(?=\S)", line.value):
        return Slip(line.row, line.inner + glued.end(), f'Put a space after "{glued[0]}"')
    key = re.split(r"[\s：=;]", line.value)[0][:40] or line.value[:40]
    more = "" if line.dashed else ". If this line goes on from the one above, indent it further"
    return Slip(line.row, line.inner, f'A key needs a colon and a space after it, as in "{key}: "{more}')
