"""Spans to lines. A paragraph is shaped once, in ems, and can then be broken at any size and width."""

import math
import re
import unicodedata
from collections.abc import Iterable
from copy import copy
from dataclasses import replace
from functools import lru_cache
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from publish.drawing import paths
from publish.drawing.font import Run
from publish.drawing.items import Glyphs, Item, Link, Shape, Spelled
from publish.drawing.mirror import Unmirrored
from publish.drawing.paths import Box, Point
from publish.language.conventions import is_english
from publish.markup.spans import Span
from publish.sources.art import Art
from publish.sources.problems import Place, Problems
from publish.text.chunks import ICON_HEIGHT, ICON_SIDE, Chunk, Chunker, Shaped, Style, is_punctuated
from publish.text.direction import visual_order
from publish.text.emoji import Emoji, draw_emoji
from publish.text.fonts import has_cjk_fonts
from publish.text.icons import draw_icon
from publish.text.long_words import hyphenated, narrowed
from publish.text.shaping import Word, shape

__all__ = ["CAP_HEIGHT", "DESCENT", "Line", "Paragraph", "Style", "baseline_in_line", "label", "text_width"]

CAP_HEIGHT, DESCENT = 0.7, 0.22
_ALIKE, _RUNS, _UNPRINTABLE = map(attrgetter, ("alike", "runs", "unprintable"))
_ICON_DROP, _ROUND_A_PICTURE, _STROKE = 0.09, 0.16, 0.06  # ems
_ALIGN = {"left": 0, "center": 0.5, "right": 1, "justify": 0}
_WIDEST_STRETCH = 1.0  # ems added to a space. A line that needs more is left ragged
_SHORTEST_LAST_LINE = 1.8  # ems: a lone "3." takes a word down to keep it company
_SET_ANEW = re.compile(r"""['"‘’‚“”„«»‹›「」『』\s\u0300-\u036f]""")
_CJK = "[\u2e80-\u30ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff\uff00-\uff9f\U00020000-\U0003ffff]"


class Line(NamedTuple):
    chunks: list[Chunk]
    width: float
    is_last: bool = False

    def with_hyphen(self) -> "Line":
        """The line with its hyphen shown, if it ends at one."""
        last = self.chunks[-1]
        if not last.hyphen:
            return self
        shown = Chunk([*last.fragments, last.hyphen], last.width + last.overhang)
        return Line([*self.chunks[:-1], shown], self.width + last.overhang, self.is_last)


@lru_cache(maxsize=64)
def _widened(space: Shaped, ems: float) -> Shaped:
    (run,) = space.word.runs
    assert isinstance(run, Run)
    # Rounded down, so that the line never passes its box.
    (glyph,), more = run.glyphs, math.floor(ems / space.finish.scale * 1000)
    wider = replace(run, glyphs=(glyph._replace(advance=glyph.advance + more),), width=run.width + more / 1000)
    return space._replace(word=Word((wider,), wider.width * space.finish.scale))


class _Stroke(NamedTuple):
    """A line through or under words."""

    left: float
    right: float
    y: float
    thickness: float
    color: str

    def shape(self) -> Shape:
        return Shape(paths.line((self.left, self.y), (self.right, self.y)), None, self.color, self.thickness)


def _add_stroke(strokes: list[_Stroke], new: _Stroke) -> None:
    """Neighbouring words share one line, since a viewer would show the joins."""
    for index, old in enumerate(strokes):
        if abs(old.right - new.left) < 0.01 and (old.y, old.color) == (new.y, new.color):
            strokes[index] = old._replace(right=new.right)
            return
    strokes.append(new)


def _icon(art: Art, start: Point, width: float, height: float, size: float, color: str) -> Item:
    """An icon on the baseline or, given a height, a picture whose middle is level with the capitals'."""
    x, baseline = start
    above = (height + CAP_HEIGHT) / 2 if height else ICON_HEIGHT - _ICON_DROP
    inner = (width - 2 * ICON_SIDE) * size, (height or ICON_HEIGHT) * size
    return draw_icon(art, Box(x + ICON_SIDE * size, baseline - above * size, *inner), color, own_colors=bool(height))


class Paragraph:
    def __init__(self, spans: Iterable[Span], style: Style) -> None:
        self.spans = list(spans)
        chunker = Chunker(self.spans, style)
        self.style = chunker.style
        self.justified = style.align == "justify"
        self.chunks = chunker.chunks
        self.has_pictures = chunker.has_pictures
        self._has_levels = bool(chunker.levels)

    def split_long_words(self, ems: float) -> None:
        """For text that cannot shrink, as in a book: let what is wider than the line break, or make it smaller."""
        if self.widest_word > ems + 1e-6:
            self.chunks = [part for chunk in self.chunks for part in narrowed(chunk, ems, self.style.tracking)]

    def hyphenated(self, ems: float) -> "Paragraph":
        """A copy in which each word that is wider than this may break at a hyphen."""
        other = copy(self)
        other.chunks = [part for chunk in self.chunks for part in hyphenated(chunk, ems, self.style.tracking)]
        return other

    def growth(self, line: Line) -> float:
        """How many ems taller its pictures make a line. Half is above its words, and half below."""
        if not self.has_pictures:
            return 0
        finishes = [part.finish for chunk in line.chunks for part in chunk.fragments]
        tallest = max((finish.height * finish.scale for finish in finishes), default=0)
        return max(0, tallest + _ROUND_A_PICTURE - self.style.leading)

    @property
    def widest_word(self) -> float:
        return max((chunk.width + chunk.overhang for chunk in self.chunks), default=0)

    def lines(self, ems: float, first: int = 0) -> list[Line]:
        """Its lines at a width given in ems. A word that is wider overhangs, on a line of its own."""
        lines: list[Line] = []
        chunks, most = self.chunks[first:] if first else self.chunks, ems + 1e-6
        start, width, gap, forced = 0, 0.0, 0.0, False
        for index, chunk in enumerate(chunks):
            wider = width + gap + chunk.width
            if (forced or wider + chunk.overhang > most) and index:
                lines.append(Line(chunks[start:index], width))
                start, wider = index, chunk.width
            width, gap, forced = wider, chunk.gap, chunk.ends_line
        if lines and start == len(chunks) - 1 and width < _SHORTEST_LAST_LINE:
            others, full, _ = lines[-1]
            last = others[-1]
            if len(others) > 2 and not last.ends_line and last.width + last.gap + width <= ems:
                lines[-1] = Line(others[:-1], full - last.width - others[-2].gap)
                start, width = start - 1, last.width + last.gap + width
        return [*map(Line.with_hyphen, lines), Line(chunks[start:], width, is_last=True)] if chunks else []

    def even_lines(self, ems: float) -> list[Line]:
        """For centred text: as many lines, but of more equal length."""
        lines = self.lines(ems)
        while len(lines) > 1:
            ems = max(line.width for line in lines) - 0.3
            if ems < self.widest_word or len(tighter := self.lines(ems)) > len(lines):
                break
            lines = tighter
        return lines

    def spread(self, line: Line, ems: float, widest: float = _WIDEST_STRETCH) -> Line:
        """The line with its spaces made to fill the width. One that ends the paragraph or at a break is not widened."""
        *chunks, last = line.chunks
        spaces = sum(1 for chunk in chunks if chunk.space)
        may_widen = not (line.is_last or last.ends_line) and ems - line.width <= widest * spaces
        if not spaces or abs(ems - line.width) < 1e-6 or (line.width < ems and not may_widen):
            return line
        extra = (ems - line.width) / spaces
        wider = [replace(chunk, space=chunk.space and _widened(chunk.space, extra), alike=0) for chunk in chunks]
        return Line([*wider, last], ems)

    def start_of(self, line: Line, width: float, size: float) -> float:
        return (width - line.width * size) * _ALIGN[self.style.align]

    def draw(self, line: Line, x: float, baseline: float, size: float) -> list[Item]:
        items = self._drawn(line, x, baseline, size)
        return [Unmirrored(items, middle=x + line.width * size / 2)] if self.style.mirrored else items

    def _drawn(self, line: Line, x: float, baseline: float, size: float) -> list[Item]:
        first = line.chunks[0]
        if first.alike and len(set(map(_ALIKE, line.chunks))) == 1:  # as most lines are
            *words, _ = chain.from_iterable(map(_RUNS, line.chunks))
            return [Glyphs(words, x, baseline, size, first.fragments[0].color, self.style.tracking)]
        items: list[Item] = []
        links: list[Link] = []
        runs: list[Run] = []
        strokes: list[_Stroke] = []
        spelled: Spelled | None = None
        fragments = [part for chunk in line.chunks[:-1] for part in (*chunk.fragments, chunk.space) if part]
        fragments += line.chunks[-1].fragments
        if self._has_levels:
            fragments = visual_order(fragments, [part.level for part in fragments])
        font, rise, ink, last_finish, drawn = None, 0.0, "", None, items
        for word, color, text, _, _, link, icon, finish in fragments:
            if link and self.style.accent:
                start = links.pop().box.x if links and links[-1].target == link and font else x
                links.append(Link(Box(start, baseline - size * 0.85, x + word.width * size - start, size * 1.1), link))
            elif links:
                items.append(links.pop())
            if finish is not last_finish:
                font = font if finish == last_finish else None
                last_finish, em, y = finish, size * finish.scale, baseline - finish.rise * size
            for height in finish.strokes:
                _add_stroke(strokes, _Stroke(x, x + word.width * size, y - height * em, em * _STROKE, color))
            if icon:
                items.append(_icon(icon, (x, y), word.width / finish.scale, finish.height, em, color))
                x, font = x + word.width * size, None
            # Viewers guess badly at the gaps between spelled words, so each takes in the rest, up to and with a space.
            if spelled and spelled is items[-1] and spelled.text[-1] != " " and (word.spelling or text == " "):
                spelled.text += word.spelling or text
            elif word.spelling:
                drawn, font = [], None
                items.append(spelled := Spelled(drawn, text=word.spelling))
            elif spelled:
                drawn, font, spelled = items, None, None
            for run in word.runs:
                if isinstance(run, Emoji):
                    drawn.append(draw_emoji(run, x, y, em))
                    x, font = x + run.width * em, None
                    continue
                if run.font is not font or run.rise != rise or color != ink:
                    font, rise, ink, runs = run.font, run.rise, color, []
                    drawn.append(Glyphs(runs, x, y, em, color, self.style.tracking))
                runs.append(run)
                x += run.width * em
        return [*items, *map(_Stroke.shape, strokes), *links] if strokes or links else items

    def spans_with(self, text: str) -> list[Span]:
        """The spans that hold this text, however it was cased or its quotes were curled."""
        return [span for span in self.spans if _bare(text) in _bare(span.text)]

    def report_unprintable(self, problems: Problems, place: Place) -> None:
        chunks = filter(_UNPRINTABLE, self.chunks)
        for word, *_ in [part for chunk in chunks for part in chunk.fragments if part.word.unprintable]:
            character = word.unprintable[0]
            name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
            shown = f'"{character}" ({name})' if character.isprintable() else name
            message = f"no font has the character {shown}. {_remedy(character)}"
            for span in self.spans_with(character) or [Span("")]:
                problems.error(span.source.place_of(character) if span.source else place, "missing-glyph", message)


def _bare(text: str) -> str:
    return _SET_ANEW.sub("", unicodedata.normalize("NFD", text.upper())) or text


def _remedy(character: str) -> str:
    if re.match(_CJK, character) and not has_cjk_fonts():
        return 'For Chinese, Japanese and Korean, install publish with its "cjk" extra'
    swap = 'in a card list, swap it with "import: replace"'
    if unicodedata.category(character) == "Cc":
        return f"It is a control code: delete it, or, {swap}"
    return f'Name a font that has it under "fonts" in rules.yaml, or, {swap}'


def baseline_in_line(style: Style, size: float) -> float:
    """How far the baseline is below the top of a line, so that capitals sit in its middle."""
    return size * (style.leading + CAP_HEIGHT) / 2


def text_width(text: str, style: Style) -> float:
    has_quotes = "'" in text or '"' in text
    is_as_typed = not is_punctuated(style) or (is_english(style.typeface.fonts.language) and not has_quotes)
    is_one_word = text.isascii() and text.isprintable() and " " not in text
    if is_as_typed and is_one_word and not (style.accent or style.upper):
        return shape(text, style.typeface, style.tracking, False).width * style.size
    return max((line.width for line in Paragraph([Span(text)], style).lines(1e9)), default=0) * style.size


def label(text: str, style: Style, x: float, baseline: float) -> list[Item]:
    """One line, which starts, is centred or ends at x."""
    paragraph = Paragraph([Span(text.replace("\n", " "))], style)
    return [
        item
        for line in paragraph.lines(1e9)
        for item in paragraph.draw(line, x - line.width * style.size * _ALIGN[style.align], baseline, style.size)
    ]
