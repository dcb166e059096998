"""The elements that Python-Markdown builds a chapter from."""

import re
from xml.etree.ElementTree import Element

from publish.markup.lines import Line, Stretch


class Part(Element):
    """An element of a chapter, whether typed as Markdown or as HTML, with its offset in the source."""

    def __init__(self, tag: str, offset: int, stretch: Stretch | None = None, **attributes: str) -> None:
        super().__init__(tag, attributes)
        self.offset = offset
        self.stretch = stretch
        self.lines: list[Line] = []  # of preformatted text

    @property
    def parts(self) -> list["Part"]:
        return [child for child in self if isinstance(child, Part)]

    def number(self, attribute: str, default: int) -> int:
        typed = self.get(attribute, "")
        return int(typed) if re.fullmatch("[0-9]{1,9}", typed) else default

    def add(self, tag: str, offset: int, stretch: Stretch | None = None, **attributes: str) -> "Part":
        child = Part(tag, offset, stretch, **attributes)
        self.append(child)
        return child
