"""Blocks that hold no others: headings, dividers, addresses and paragraphs."""

import re

from publish.markup.blocks.processor import BLOCK_TAG, LineProcessor
from publish.markup.elements import Part
from publish.markup.lines import Line, Stretch
from publish.markup.links import unescaped
from publish.markup.names import fold


class Heading(LineProcessor):
    pattern = re.compile(r" {0,3}(#{1,6})(?:[ \t\xa0]+|$)")

    def read(self, parent: Part, lines: list[Line], match: re.Match[str]) -> int | None:
        title = re.sub(
            r"(?:^|[ \t])#+(?=(?:[ \t]*\{[^{}]*\})?$)",
            lambda marks: " " * len(marks[0]),
            match.string[match.end() :].rstrip(),
        )
        stretch = Stretch(title, offsets=[lines[0].offset + match.end()])
        parent.add(f"h{len(match[1])}", lines[0].offset, stretch)
        return 1


class Divider(LineProcessor):
    pattern = re.compile(r" {0,3}([-*_])(?:[ \t]*+\1){2,}+\s*$")

    def read(self, parent: Part, lines: list[Line], match: re.Match[str]) -> int | None:
        parent.add("hr", lines[0].offset)
        return 1


class Reference(LineProcessor):
    """The address of a link or picture, given apart from it."""

    pattern = re.compile(r" {0,3}\[((?:[^\[\]\\]|\\.)+)\]:")
    interrupts = False
    _TITLE = r"""(?:"[^\n]*"|'[^\n]*'|\([^\n]*\))"""
    _REST = re.compile(rf"\s*(?:<([^<>\n]*)>|(\S+))(?:\s+{_TITLE})?[ \t]*$", re.MULTILINE)

    def read(self, parent: Part, lines: list[Line], match: re.Match[str]) -> int | None:
        following = [line for line in lines[1:2] if not line.blank and not self.block_starts(lines, 1)]
        if not (rest := self._REST.match("\n".join([lines[0], *following]), match.end())):
            return None
        if rest[2] and not re.search(r"[/#:]|\.\w", rest[2]) and f"][{match[1]}]" not in self.context.source.text:
            message = "GitHub would take this line for a link's address, and hide it. It will print. Type \\[ to say so"
            self.context.warn(lines[0].offset, "unsupported-markdown", message)
            return None
        self.context.references.setdefault(fold(match[1]), unescaped(rest[2] or rest[1]))
        return rest[0].count("\n") + 1


class Paragraph(LineProcessor):
    """Words, with any HTML among them. With a line of = or - under them, they are a heading."""

    pattern = re.compile("")
    _UNDERLINE = re.compile(r" {0,3}(?:=+|-+)\s*")
    _UNFINISHED = re.compile(r"(?:\{\{|\]\{)[^{}]*$")

    def starts(self, lines: list[Line], index: int, *, in_paragraph: bool) -> bool:
        return not in_paragraph and bool(BLOCK_TAG.match(lines[index]))

    def read(self, parent: Part, lines: list[Line], match: re.Match[str]) -> int | None:
        count, has_html = 1, False
        while count < len(lines) and not lines[count].blank:
            line = lines[count]
            has_html = has_html or bool(BLOCK_TAG.match(lines[count - 1]))
            if not (line.lazy or has_html) and self._UNDERLINE.fullmatch(line):
                parent.add("h1" if "=" in line else "h2", lines[0].offset, Stretch.of(lines[:count]))
                return count + 1
            if self.block_starts(lines, count, in_paragraph=True) and not self._is_in_construct(lines, count):
                break
            count += 1
        offset = lines[0].offset + lines[0].indent
        if sum(line.lstrip().startswith("|") and line.rstrip().endswith("|") for line in lines[:count]) > 1:
            message = "these rows will print as typed. A table needs a row such as |---|---| under its heading"
            self.context.warn(offset, "bad-table", message)
        parent.add("text", offset, Stretch.of(lines[:count]))
        return count

    def _is_in_construct(self, lines: list[Line], index: int) -> bool:
        """Whether a line goes on with an open expression, which may wrap before a + or a - and so look like a list."""
        before, after = "\n".join(lines[:index]), "\n".join(lines[index : index + 20]).partition("\n\n")[0]
        if self.context.plain or self.context.is_homebrewery:
            return False
        return bool(self._UNFINISHED.search(before)) and "}" in after.partition("{")[0]
