"""Pairing up the HTML tags and fenced divisions among a chapter's blocks, so that each holds what is typed in it."""

import re
from collections.abc import Collection

from publish.markup import constructs
from publish.markup.elements import Part
from publish.markup.html_tags import ANY_TAG, BLOCK_TAGS, attributes_of, html_name
from publish.markup.lines import Stretch
from publish.markup.unprinted import UNSEEN

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_HIDES_TAGS = re.compile("|".join(each.pattern for each in (constructs.ESCAPE, constructs.CODE, UNSEEN)), re.DOTALL)
_EMPTY = ("hr", "col", "meta", "link")
_ATTRIBUTES = ("id", "class", "style", "align", "start", "type", "colspan", "rowspan")
# An end tag may be left out. For each start tag: the open tags that it closes, and those at which the search stops.
_ENDS = {
    "li": (("li",), ("ul", "ol")),
    "tr": (("tr",), ("table",)),
    "p": (("p",), BLOCK_TAGS),
    **dict.fromkeys(("td", "th"), (("td", "th"), ("tr", "table"))),
    **dict.fromkeys(("dt", "dd"), (("dt", "dd"), ("dl",))),
    **dict.fromkeys(("tbody", "tfoot"), (("thead", "tbody"), ("table",))),
}


def nest(container: Part, whole: str) -> None:
    """Move each of a container's parts into the tags that are open round it. `whole` is the text of the file."""
    parts = container.parts
    del container[:]
    stack = _Open(container)
    for part in parts:
        if part.tag == "text" and part.stretch and "<" in part.stretch.text:
            stack.read(part.stretch, whole)
        elif part.tag == "open":
            part.tag = part.attrib["opens"]
            stack.push(part)
        elif part.tag == "close":
            stack.close_division()
        else:
            if part.tag == "h1":  # whatever was left open, a chapter is not inside it
                del stack.parts[1:]
            nest(part, whole)
            stack.parts[-1].append(part)


class _Open:
    """The elements that are open, outermost first."""

    def __init__(self, container: Part) -> None:
        self.parts = [container]

    def push(self, part: Part) -> None:
        self.parts[-1].append(part)
        self.parts.append(part)

    def close(self, names: tuple[str, ...], within: Collection[str] = ()) -> None:
        for index in range(len(self.parts) - 1, 0, -1):
            if self.parts[index].tag in names:
                del self.parts[index:]
                return
            if self.parts[index].tag in within:
                return

    def close_division(self) -> None:
        if opened := [index for index, part in enumerate(self.parts) if index and "opens" in part.attrib]:
            del self.parts[opened[-1] :]

    def read(self, stretch: Stretch, whole: str) -> None:
        start = 0
        for tag in ANY_TAG.finditer(constructs.masked(stretch.text, _HIDES_TAGS)):
            if (name := html_name(tag, whole)) in BLOCK_TAGS:
                self._words(stretch, start, tag.start())
                start = tag.end()
                self._tag(name, stretch.text[tag.start() : start], stretch.offset(tag.start()))
        self._words(stretch, start, len(stretch.text))
        self.close(HEADINGS)

    def _words(self, stretch: Stretch, start: int, end: int) -> None:
        if words := stretch.text[start:end].lstrip():
            self.parts[-1].add("text", stretch.offset(end - len(words)), stretch.part(end - len(words), end))

    def _tag(self, name: str, typed: str, offset: int) -> None:
        if typed.startswith("</"):
            self.close(HEADINGS if name in HEADINGS else (name,))
            return
        if name in _ENDS:
            self.close(*_ENDS[name])
        part = Part(name, offset)
        given = attributes_of(typed)
        part.attrib = {key: given[key] for key in _ATTRIBUTES if key in given}
        self.push(part)
        if name in _EMPTY or typed.endswith("/>"):
            self.parts.pop()
