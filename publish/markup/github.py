"""Python-Markdown block processors that find blocks where GitHub does.

The library's own are handed the text between blank lines, nest only by four spaces and keep no positions. These are
handed lines that know their offsets.
"""

import re
from itertools import pairwise
from typing import ClassVar, cast
from xml.etree.ElementTree import Element

from markdown.blockparser import BlockParser
from markdown.blockprocessors import BlockProcessor, HRProcessor

from publish.markup import inline
from publish.markup.context import FileContext
from publish.markup.html_tags import BLOCK_TAGS
from publish.markup.lines import Line, Part, Stretch
from publish.markup.links import unescaped
from publish.markup.names import fold
from publish.markup.tree import FENCE_KINDS

_BLOCK_TAG = re.compile(rf" *</?(?:{'|'.join(sorted(BLOCK_TAGS))})(?:[\s>]|/>|$)")
_OUR_FENCE = rf"(?:```+|~~~+) *(?:{'|'.join(FENCE_KINDS)})\b"
_TABLE_RULE = re.compile(r"(?=.*\|)(?! *- )\s*+\|?\s*+:?-++:?\s*+(?:\|\s*+:?-++:?\s*+)*+\|?\s*")
_HIDES_BARS = re.compile("|".join(each.pattern for each in (inline.ESCAPE, inline.CODE)))
_CONSTRUCT = re.compile("|".join(each.pattern for each in (inline.VALUE, inline.NAME, inline.CLAIM)))


class LineProcessor(BlockProcessor):
    """Reads a kind of block whose first line matches `pattern`."""

    pattern: ClassVar[re.Pattern[str]]
    interrupts = True  # it needs no blank line after a paragraph

    def __init__(self, parser: BlockParser, context: FileContext) -> None:
        super().__init__(parser)
        self.context = context

    def test(self, parent: Element, block: str) -> bool:
        return bool(self.pattern.match(block))

    def run(self, parent: Element, blocks: list[str]) -> bool:
        lines = cast(list[Line], blocks)
        match = self.pattern.match(lines[0])
        count = self.read(cast(Part, parent), lines, match) if match else None
        del lines[: count or 0]
        return count is not None

    def read(self, parent: Part, lines: list[Line], match: re.Match[str]) -> int | None:
        """Adds the block to `parent`, and returns how many lines it took. None if there is no such block here."""
        raise NotImplementedError

    def starts(self, lines: list[Line], index: int, *, in_paragraph: bool) -> bool:
        return self.interrupts and bool(self.pattern.match(lines[index]))

    def block_starts(self, lines: list[Line], index: int, *, in_paragraph: bool = False) -> bool:
        if lines[index].lazy:
            return False
        processors = cast(list[LineProcessor], self.parser.blockprocessors)
        return any(each.starts(lines, index, in_paragraph=in_paragraph) for each in processors)

    def fill(self, parent: Part, inner: list[Line]) -> int:
        """Reads the lines of a quote or item, and returns how many of them belong to it."""
        count = len(inner)
        self.parser.parseBlocks(parent, cast(list[str], inner))
        return count - int(parent.attrib.pop("unread", 0))

    def indented(self, lines: list[Line], start: int, first: Line, margin: int) -> list[Line]:
        """The lines of an item: its first, those indented under it, and those that may carry on its paragraph."""
        inner = [first]
        for index in range(start + 1, len(lines)):
            line = lines[index]
            if line.blank and first.blank and len(inner) == 1:
                break
            if line.blank or (line.indent >= margin and not line.lazy):
                inner.append(line.part(margin))
            elif inner[-1].blank or self.block_starts(lines, index):
                break
            else:
                inner.append(line.made_lazy())
        while len(inner) > 1 and inner[-1].blank:
            inner.pop()
        return inner


class Gap(LineProcessor):
    """A blank line, or one that ends its quote or item since it has no paragraph to carry on."""

    pattern = re.compile("")
    interrupts = False

    def read(self, parent: Part, lines: list[Line], match: re.Match[str]) -> int | None:
        if lines[0].lazy:
            parent.set("unread", str(len(lines)))
            return len(lines)
        return 1 if lines[0].blank else None


class Indented(LineProcessor):
    """Indented code. If it holds what is plainly meant to be read, such as a claim or a picture, it is read."""

    pattern = re.compile(" {4}")
    interrupts = False
    _MEANT = re.compile(rf"{_CONSTRUCT.pattern}|!\[|<img |^ *(?:{_OUR_FENCE}|<!--)|^{_BLOCK_TAG.pattern}", re.MULTILINE)

    def read(self, parent: Part, lines: list[Line], match: re.Match[str]) -> int | None:
        count = 1
        while count < len(lines) and not lines[count].lazy and (lines[count].blank or lines[count].indent >= 4):
            count += 1
        if self._MEANT.search("\n".join(lines[:count])):
            margin = lines[0].indent
            lines[:count] = [line.part(min(margin, line.indent)) for line in lines[:count]]
            return 0
        while lines[count - 1].blank:
            count -= 1
        parent.add("pre", lines[0].offset + lines[0].indent).lines = [line.part(4) for line in lines[:count]]
        return count


class Fenced(LineProcessor):
    pattern = re.compile(rf"( {{0,3}}| +(?={_OUR_FENCE}))(`{{3,}}+(?!.*`)|~{{3,}}+)(.*)")

    def read(self, parent: Part, lines: list[Line], match: re.Match[str]) -> int | None:
        margin, fence = len(match[1]), match[2]
        closing = re.compile(rf" {{0,{max(margin, 3)}}}{fence}{fence[0]}*\s*")
        block = parent.add("pre", lines[0].offset + margin, language=match[3].strip().lower(), unclosed=fence)
        for index in range(1, len(lines)):
            line = lines[index]
            if line.lazy:
                break
            if closing.fullmatch(line):
                del block.attrib["unclosed"]
                return index + 1
            block.lines.append(line.part(min(margin, line.indent)))
        return len(block.lines) + 1


class Raw(LineProcessor):
    """A comment, style sheet, script or <pre>, any of which may hold blank lines."""

    pattern = re.compile(r" {0,3}<(?:!--|(style|script|pre)\b[^<>]*>|(!doctype))", re.IGNORECASE)

    def read(self, parent: Part, lines: list[Line], match: re.Match[str]) -> int | None:
        name = (match[1] or "").lower()
        closing = f"</{name}>" if name else ">" if match[2] else "-->"
        inner = []
        for index, line in enumerate(lines):
            line = line.part(match.end()) if index == 0 else line
            before, closed, _ = line.partition(closing)
            if closing == "-->" and "<!--" in before:
                return None  # the end that follows is another comment's
            inner.append(line.part(0, len(before)))
            if closed:
                if name == "pre":
                    parent.add("pre", lines[0].offset, html="").lines = inner
                rest = line.part(len(before) + len(closing))
                lines[index] = rest.part(rest.indent)
                return index
        return None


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
    pattern = re.compile(HRProcessor.RE)

    def read(self, parent: Part, lines: list[Line], match: re.Match[str]) -> int | None:
        parent.add("hr", lines[0].offset)
        return 1


class Quote(LineProcessor):
    """A quotation. With `[!TIP]` on its first line it is GitHub's alert, or with a title after that Obsidian's."""

    pattern = re.compile(" {0,3}> ?")
    _ALERT = re.compile(r" *\[!([\w-]+)\][+-]? *")

    def read(self, parent: Part, lines: list[Line], match: re.Match[str]) -> int | None:
        inner: list[Line] = []
        for index, line in enumerate(lines):
            if not line.lazy and (mark := self.pattern.match(line)):
                inner.append(line.part(mark.end()))
            elif line.blank or inner[-1].blank or self.block_starts(lines, index):
                break
            else:
                inner.append(line.made_lazy())
        quote = parent.add("blockquote", lines[0].offset + lines[0].indent)
        if alert := self._ALERT.match(inner[0]):
            quote.set("kind", alert[1])
            quote.add("summary", inner[0].offset, Stretch.of([inner[0].part(alert.end())]))
            inner[0] = inner[0].part(len(inner[0]))
            inner[1:2] = [line.part(0) for line in inner[1:2]]
        return self.fill(quote, inner)


class List(LineProcessor):
    """A list. Besides GitHub's marks it takes a typed bullet, and pandoc's `#.`, `A.` and `I.` with two spaces."""

    pattern = re.compile(r" {0,3}([-*+•]|(?:([0-9]{1,9})|#|[AI](?=\.  ))[.)])(?= |$)( *)")
    _TICK = re.compile(r"\[([ xX])\](?: +|$)")

    def starts(self, lines: list[Line], index: int, *, in_paragraph: bool) -> bool:
        item = self.pattern.match(lines[index])
        if item is None or (item[1][0] in "AI" and in_paragraph):
            return False
        # A sentence may happen to wrap before "3."
        return not in_paragraph or (item.end() < len(lines[index]) and int(item[2] or 1) == 1)

    def read(self, parent: Part, lines: list[Line], match: re.Match[str]) -> int | None:
        mark = match[1][-1]
        block = parent.add("ol" if mark in ".)" else "ul", lines[0].offset + lines[0].indent, start=match[2] or "1")
        if match[1][0] in "AI":
            self.context.warn(block.offset, "unsupported-markdown", f"this list will start at 1, and not {match[1]}")
        count = index = 0
        while index < len(lines) and not lines[index].lazy and not Divider.pattern.match(lines[index]):
            item = self.pattern.match(lines[index])
            if item is None or item[1][-1] != mark:
                break
            count = index = index + self._item(block, lines, index, item)
            while index < len(lines) and lines[index].blank:
                index += 1
        return count

    def _item(self, block: Part, lines: list[Line], index: int, mark: re.Match[str]) -> int:
        line = lines[index]
        margin = mark.end() if len(mark[3]) <= 4 and mark.end() < len(line) else mark.end(1) + 1
        item = block.add("li", line.offset + line.indent)
        inner = self.indented(lines, index, line.part(margin), margin)
        if tick := self._TICK.match(inner[0]):
            item.set("tick", tick[1].strip())
            inner[0] = inner[0].part(tick.end())
        return self.fill(item, inner)


class Footnote(LineProcessor):
    pattern = re.compile(r" {0,3}\[\^([^\[\]\s]+)\]: *")

    def read(self, parent: Part, lines: list[Line], match: re.Match[str]) -> int | None:
        note, label = Part("footnote", lines[0].offset), fold(match[1])
        while label in self.context.footnotes:  # a second of the same name prints as one that nothing cites
            label += " "
        self.context.footnotes[label] = note
        return self.fill(note, self.indented(lines, 0, lines[0].part(match.end()), 4))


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


class Table(LineProcessor):
    pattern = re.compile("")

    def starts(self, lines: list[Line], index: int, *, in_paragraph: bool) -> bool:
        rule = lines[index + 1] if index + 1 < len(lines) else None
        return rule is not None and not rule.lazy and bool(_TABLE_RULE.fullmatch(rule))

    def read(self, parent: Part, lines: list[Line], match: re.Match[str]) -> int | None:
        if not self.starts(lines, 0, in_paragraph=False):
            return None
        count = 2
        while count < len(lines) and not (lines[count].blank or lines[count].lazy or self._ends(lines, count)):
            count += 1
        columns = len(self._cells(lines[0]))
        aligns = [_align(cell.strip()) for cell in self._cells(lines[1])]
        table = parent.add("table", lines[0].offset + lines[0].indent)
        for index, line in enumerate(lines[:count]):
            cells = self._cells(line)
            while index != 1 and len(cells) > columns and cells[-1].blank:
                cells.pop()
            if len(cells) > columns or (index == 1 and len(cells) < columns):
                message = f"this row has {len(cells)} cells, but the table's heading has {columns}"
                self.context.warn(line.offset, "bad-table", f"{message}. To print a bar, type \\|")
            if len(cells) > columns:
                end = cells[-1].offset + len(cells[-1]) - line.offset
                cells[columns - 1 :] = [line.part(cells[columns - 1].offset - line.offset, end)]
            if index != 1:
                row = table.add("tr", line.offset + line.indent)
                for cell, align in zip(cells, [*aligns, *["left"] * columns], strict=False):
                    row.add("td" if index else "th", cell.offset, Stretch.of([cell]), align=align, bars="")
        return count

    def _ends(self, lines: list[Line], index: int) -> bool:
        return lines[index].indent >= 4 or self.block_starts(
            [lines[index]], 0
        )  # alone, so that a row of dashes does not start another table

    def _cells(self, line: Line) -> list[Line]:
        hidden = inline.masked(line, _HIDES_BARS)
        hidden = hidden if self.context.plain else inline.masked(hidden, _CONSTRUCT)
        bars = [-1, *(bar.start() for bar in re.finditer(r"\|", hidden)), len(line)]
        cells = [line.part(start + 1, end) for start, end in pairwise(bars)]
        if len(cells) > 1 and cells[0].blank:
            del cells[0]
        if len(cells) > 1 and cells[-1].blank:
            del cells[-1]
        return cells


def _align(rule: str) -> str:
    if rule.endswith(":"):
        return "center" if rule.startswith(":") else "right"
    return "left"


class Paragraph(LineProcessor):
    """Words, with any HTML among them. With a line of = or - under them, they are a heading."""

    pattern = re.compile("")
    _UNDERLINE = re.compile(r" {0,3}(?:=+|-+)\s*")
    _UNFINISHED = re.compile(r"(?:\{\{|\]\{)[^{}]*$")

    def starts(self, lines: list[Line], index: int, *, in_paragraph: bool) -> bool:
        return not in_paragraph and bool(_BLOCK_TAG.match(lines[index]))

    def read(self, parent: Part, lines: list[Line], match: re.Match[str]) -> int | None:
        count, has_html = 1, False
        while count < len(lines) and not lines[count].blank:
            line = lines[count]
            has_html = has_html or bool(_BLOCK_TAG.match(lines[count - 1]))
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
        """An expression may wrap before a + or a -."""
        before, after = "\n".join(lines[:index]), "\n".join(lines[index : index + 20]).partition("\n\n")[0]
        if self.context.plain or self.context.is_homebrewery:
            return False
        return bool(self._UNFINISHED.search(before)) and "}" in after.partition("{")[0]
