"""What is known while one Markdown file is read."""

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property

from publish.markup.elements import Part
from publish.sources.art import ArtFolder
from publish.sources.nodes import Scalar
from publish.sources.problems import Place, Problems

_HOMEBREWERY = re.compile(
    r"\A```metadata$|^\{\{(?:pageNumber\b|(?:note|descriptive|wide|toc|monster|quote|classTable|\w+Cover)(?:,\S+)? *$)",
    re.MULTILINE,
)


@dataclass
class FileContext:
    source: Scalar
    problems: Problems
    art: ArtFolder | None = None  # without it, pictures are not looked for
    in_chapter: bool = False
    plain: bool = False  # values, icons, names and claims are ordinary text
    boxes: list[str] = field(default_factory=list)  # the kinds of box that the game's themes name
    references: dict[str, str] = field(default_factory=dict)
    footnotes: dict[str, Part] = field(default_factory=dict)
    cited: list[str] = field(default_factory=list)  # the footnotes' labels, in the order of their numbers
    anchors: list[str] = field(default_factory=list)  # ids that have been read, and not yet given to a heading

    @cached_property
    def is_homebrewery(self) -> bool:
        return bool(_HOMEBREWERY.search(self.source.text))

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(end.end() for end in re.finditer("\n", self.source.text))]

    def column(self, offset: int) -> int:
        """The column of an offset in the source's own text, counted from 0."""
        return offset - self._line_starts[bisect_right(self._line_starts, offset) - 1]

    def place(self, offset: int) -> Place:
        offset = max(0, offset)
        if self.source.style != "file" or self.source.place[1:3] != (1, 1):
            return self.source.place_at(offset)
        return Place(self.source.place.file, bisect_right(self._line_starts, offset), self.column(offset) + 1)

    def warn(self, offset: int, code: str, message: str) -> None:
        self.problems.warning(self.place(offset), code, message)

    def footnote_anchor(self, number: int) -> str:
        return f"footnote:{self.source.place.position}:{number}"
