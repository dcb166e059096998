"""Spans to lines. A paragraph is shaped once, in ems, and can then be broken at any size and width."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from publish.drawing.colors import INK
from publish.drawing.font import Run
from publish.drawing.items import Glyphs, Item, Link
from publish.drawing.paths import Box
from publish.markup.spans import Span
from publish.sources.problems import Place, Problems
from publish.text.fonts import Typeface
from publish.text.icons import aspect, draw_icon
from publish.text.shaping import Word, is_right_to_left, shape

CAP_HEIGHT, DESCENT = 0.7, 0.22
_ICON_HEIGHT, _ICON_WIDEST, _ICON_DROP, _ICON_SIDE = 0.86, 1.1, 0.09, 0.05
_SHORTEST_LAST_LINE = 1.8  # ems: a lone "3." takes a word down to keep it company
# A line break, a space, or a word up to and including a dash inside it.
_TOKEN = re.compile(r"\n|[ \t]+|[^ \t\n]+?(?:(?<=[^\W\d][-–—])(?=[^\W\d])|(?<=\w—)|(?![^ \t\n]))")
_OPENING_QUOTE = re.compile(r"(?<![^\s(\[—–-])(['\"])(?=\S)")


@dataclass(frozen=True)
class Style:
    size: float
    typeface: Typeface = field(default_factory=Typeface)
    color: str = INK
    leading: float = 1.2
    align: str = "left"
    tracking: float = 0
    upper: bool = False
    # In a book, terms and references are coloured and linked, and quotes are curled.
    accent: str | None = None


class Fragment(NamedTuple):
    span: Span
    word: Word
    color: str
    text: str
    typeface: Typeface


@dataclass(slots=True)
class Chunk:
    """What no line break may part, and the space after it."""

    fragments: list[Fragment]
    width: float = 0
    space: Fragment | None = None
    ends_line: bool = False

    @property
    def advance(self) -> float:
        return self.width + (self.space.word.width if self.space else 0)


class Line(NamedTuple):
    chunks: list[Chunk]
    width: float


def _curled(spans: Iterable[Span]) -> Iterator[Span]:
    spans = list(spans)
    whole = "".join(span.text or "\ufffc" for span in spans)
    whole = _OPENING_QUOTE.sub(lambda quote: "‘" if quote[1] == "'" else "“", whole).replace("'", "’").replace('"', "”")
    for span in spans:
        length = len(span.text) or 1
        yield span._replace(text=whole[:length]) if span.text and span.role != "code" else span
        whole = whole[length:]


class Paragraph:
    def __init__(self, spans: Iterable[Span], style: Style) -> None:
        self.style = style
        self.chunks: list[Chunk] = []
        self._open = False
        self._after_number = self._after_lone_icon = False
        for span in _curled(spans) if style.accent else spans:
            self._add(span)

    def _add(self, span: Span) -> None:
        style = self.style
        family, weight, italic = style.typeface
        if span.bold or (style.accent and span.role in ("term", "claim") and weight == "regular"):
            weight = "semibold" if family == "serif" and weight != "bold" else "bold"
        typeface = Typeface("sans" if span.role == "code" else family, weight, italic != span.italic)
        color = style.accent if style.accent and span.link else style.color
        if span.icon:
            width = min(_ICON_WIDEST, _ICON_HEIGHT * aspect(span.icon)) + 2 * _ICON_SIDE
            self._append(Fragment(span, Word((), width), color, "", typeface), glue=self._after_number)
            self._after_lone_icon, self._after_number = not self._after_number, False
            return
        for token in _TOKEN.findall(span.text.upper() if style.upper else span.text):
            if token == "\n":
                if not self.chunks or self.chunks[-1].ends_line:
                    self.chunks.append(Chunk([]))
                self.chunks[-1].ends_line, self._open = True, False
                self._after_number = self._after_lone_icon = False
            elif token[0] in " \t":
                if self.chunks:
                    self.chunks[-1].space = Fragment(span, shape(" ", typeface, style.tracking), color, " ", typeface)
                self._open = False
            else:
                # An icon stays with the number before it, or else with the name after it.
                glue = self._after_lone_icon and token[0].isupper()
                self._append(Fragment(span, shape(token, typeface, style.tracking), color, token, typeface), glue=glue)
                self._open = not (len(token) > 1 and token[-1] in "-–—")
                self._after_number = token[-1].isdigit() or token.lstrip("+−-") in ("X", "Y", "Z")
                self._after_lone_icon = False

    def _append(self, fragment: Fragment, *, glue: bool) -> None:
        if not (self._open or glue):
            self.chunks.append(Chunk([]))
        chunk = self.chunks[-1]
        for part in (chunk.space, fragment) if chunk.space else (fragment,):
            chunk.fragments.append(part)
            chunk.width += part.word.width
        chunk.space, self._open = None, True

    def split_long_words(self, ems: float) -> None:
        """Where text cannot shrink, as in a book, a word wider than the line is broken between its letters."""
        chunks = []
        for chunk in self.chunks:
            if chunk.width <= ems + 1e-6:
                chunks.append(chunk)
                continue
            for part in chunk.fragments:
                words = [shape(letter, part.typeface, self.style.tracking) for letter in part.text] or [part.word]
                chunks += [Chunk([part._replace(word=word)], word.width) for word in words]
            chunks[-1].space, chunks[-1].ends_line = chunk.space, chunk.ends_line
        self.chunks = chunks

    @property
    def widest_word(self) -> float:
        return max((chunk.width for chunk in self.chunks), default=0)

    def lines(self, ems: float) -> list[Line]:
        """Broken to a width given in ems. A word that is wider overhangs, on a line of its own."""
        lines: list[Line] = []
        chunks: list[Chunk] = []
        width = space = 0.0
        for chunk in self.chunks:
            if chunks and (chunks[-1].ends_line or width + space + chunk.width > ems + 1e-6):
                lines.append(Line(chunks, width))
                chunks, width, space = [], 0, 0
            chunks.append(chunk)
            width += space + chunk.width
            space = chunk.advance - chunk.width
        if lines and len(chunks) == 1 and width < _SHORTEST_LAST_LINE:
            *before, (others, full) = lines
            if len(others) > 2 and not others[-1].ends_line and (down := others[-1].advance) + width <= ems:
                shorter = Line(others[:-1], full - others[-1].width - others[-2].advance + others[-2].width)
                return [*before, shorter, Line([others[-1], *chunks], down + width)]
        return [*lines, Line(chunks, width)] if chunks else lines

    def even_lines(self, ems: float) -> list[Line]:
        """For centred text: as many lines, but of more equal length."""
        lines = self.lines(ems)
        while len(lines) > 1 and len(tighter := self.lines(ems := max(line.width for line in lines) - 0.3)) == len(
            lines
        ):
            if ems < self.widest_word:
                break
            lines = tighter
        return lines

    def start_of(self, line: Line, width: float, size: float) -> float:
        return (width - line.width * size) * {"left": 0, "center": 0.5, "right": 1}[self.style.align]

    def draw(self, line: Line, x: float, baseline: float, size: float) -> list[Item]:
        items: list[Item] = []
        links: list[Link] = []
        runs: list[Run] = []
        setting = None
        fragments = [part for chunk in line.chunks[:-1] for part in (*chunk.fragments, chunk.space) if part]
        for span, word, color, _, _ in fragments + line.chunks[-1].fragments:
            if span.link and self.style.accent:
                start = links.pop().box.x if links and links[-1].target == span.link and setting else x
                box = Box(start, baseline - size * 0.85, x + word.width * size - start, size * 1.1)
                links.append(Link(box, span.link))
            elif links:
                items.append(links.pop())
            if span.icon:
                top = baseline - (_ICON_HEIGHT - _ICON_DROP) * size
                box = Box(x + _ICON_SIDE * size, top, (word.width - 2 * _ICON_SIDE) * size, _ICON_HEIGHT * size)
                items.append(draw_icon(span.icon, box, color))
                x, setting = x + word.width * size, None
            for run in word.runs:
                if setting != (setting := (run.font, run.rise, color)):
                    runs = []
                    items.append(Glyphs(runs, x, baseline, size, color, self.style.tracking))
                runs.append(run)
                x += run.width * size
        return [*items, *links]

    def report_unprintable(self, problems: Problems, place: Place) -> None:
        for span, word, *_ in (part for chunk in self.chunks for part in chunk.fragments if part.word.unprintable):
            character = word.unprintable[0]
            name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
            shown = f'"{character}" ({name})' if character.isprintable() else name
            if is_right_to_left(character):
                message = f"{shown} is written right to left, which publish cannot print"
            else:
                message = f"no font has the character {shown}"
            problems.error(span.source.place_of(character) if span.source else place, "missing-glyph", message)


def baseline_in_line(style: Style, size: float) -> float:
    """From the top of a line, so that capitals sit in its middle."""
    return size * (style.leading + CAP_HEIGHT) / 2


def text_width(text: str, style: Style) -> float:
    return max((line.width for line in Paragraph([Span(text)], style).lines(1e9)), default=0) * style.size


def label(text: str, style: Style, x: float, baseline: float) -> list[Item]:
    """One line of the program's own words, which starts, is centred or ends at x."""
    paragraph = Paragraph([Span(text.replace("\n", " "))], style)
    return [
        item
        for line in paragraph.lines(1e9)
        for item in paragraph.draw(line, x + paragraph.start_of(line, 0, style.size), baseline, style.size)
    ]
