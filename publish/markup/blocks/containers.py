"""Blocks that hold others: quotes, lists and footnotes."""

import re

from publish.markup.blocks.paragraphs import Divider
from publish.markup.blocks.processor import LineProcessor
from publish.markup.elements import Part
from publish.markup.lines import Line, Stretch
from publish.markup.names import fold
from publish.markup.numbering import item_mark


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
    """A list. Besides GitHub's marks it takes a typed bullet, and pandoc's `#.`, and `a.` or `I.` with two spaces."""

    pattern = re.compile(r" {0,3}([-*+•]|(?:([0-9]{1,9})|#|[aAiI](?=\.  ))[.)])(?= |$)( *)")
    _LETTERED = re.compile(r" {0,3}(([A-Za-z]{1,8})\.)(?= )( *)")
    _TICK = re.compile(r"\[([ xX])\](?: +|$)")

    def starts(self, lines: list[Line], index: int, *, in_paragraph: bool) -> bool:
        item = self.pattern.match(lines[index])
        if item is None or (item[1][0].isalpha() and in_paragraph):
            return False
        # A sentence may happen to wrap before "3."
        return not in_paragraph or (item.end() < len(lines[index]) and int(item[2] or 1) == 1)

    def read(self, parent: Part, lines: list[Line], match: re.Match[str]) -> int | None:
        mark = match[1][-1]
        block = parent.add("ol" if mark in ".)" else "ul", lines[0].offset + lines[0].indent, start=match[2] or "1")
        counting = match[1][0] if match[1][0].isalpha() else "1"
        block.set("type", counting)
        count = index = 0
        while index < len(lines) and not lines[index].lazy and not Divider.pattern.match(lines[index]):
            item = self._next_mark(lines[index], item_mark(len(block) + 1, counting))
            if item is None or item[1][-1] != mark:
                break
            index += self._item(block, lines, index, item)
            count = index  # blank lines after the last item are not the list's
            while index < len(lines) and lines[index].blank:
                index += 1
        return count

    def _next_mark(self, line: Line, expected: str) -> re.Match[str] | None:
        """The mark that starts the next item. A letter counts only if it is the one that comes next."""
        if lettered := self._LETTERED.match(line):
            return lettered if lettered[1] == expected else None
        return self.pattern.match(line)

    def _item(self, block: Part, lines: list[Line], index: int, mark: re.Match[str]) -> int:
        line = lines[index]
        margin = mark.end() if len(mark[3]) <= 4 and mark.end() < len(line) else mark.end(1) + 1
        item = block.add("li", line.offset + line.indent)
        inner = self.indented(lines, index, line.part(margin), margin)
        following = item_mark(len(block) + 1, block.attrib["type"])
        ends = (at for at, each in enumerate(inner) if each.lazy and each.lstrip().startswith(f"{following} "))
        del inner[next(ends, len(inner)) :]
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
