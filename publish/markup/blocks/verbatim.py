"""Blocks that are not read as Markdown: indented and fenced text, comments, scripts and <pre>."""

import re

from publish.markup.blocks.processor import BLOCK_TAG, LineProcessor
from publish.markup.constructs import CONSTRUCT
from publish.markup.elements import Part
from publish.markup.lines import Line
from publish.markup.tree import FENCE_KINDS

_OUR_FENCE = rf"(?:```+|~~~+) *(?:{'|'.join(FENCE_KINDS)})\b"


class Indented(LineProcessor):
    """Indented code. If it holds what is plainly meant to be read, such as a claim or a picture, it is read."""

    pattern = re.compile(" {4}")
    interrupts = False
    _MEANT = re.compile(rf"{CONSTRUCT.pattern}|!\[|<img |^ *(?:{_OUR_FENCE}|<!--)|^{BLOCK_TAG.pattern}", re.MULTILINE)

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
        if self.context.source.text.find(closing, max(0, lines[0].offset)) < 0:
            return None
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
