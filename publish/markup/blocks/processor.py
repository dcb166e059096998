"""What every block processor shares: taking lines, and finding where a quote or an item ends."""

import re
from typing import ClassVar, cast
from xml.etree.ElementTree import Element

from markdown.blockparser import BlockParser
from markdown.blockprocessors import BlockProcessor

from publish.markup.context import FileContext
from publish.markup.elements import Part
from publish.markup.html_tags import BLOCK_TAGS
from publish.markup.lines import Line

BLOCK_TAG = re.compile(rf" *</?(?:{'|'.join(sorted(BLOCK_TAGS))})(?:[\s>]|/>|$)")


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
        return next((index for index, line in enumerate(lines) if not line.blank), len(lines)) or None
