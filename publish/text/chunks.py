"""Spans to the shaped pieces that no line break may part."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from publish.drawing.colors import INK
from publish.drawing.font import Run
from publish.language.conventions import capitals, is_english
from publish.language.punctuation import punctuated
from publish.markup.spans import Span
from publish.sources.art import Art
from publish.text.breaks import ICON, SOFT_HYPHEN, breaks_in
from publish.text.direction import RIGHT_TO_LEFT, levels_of, runs_from_the_right, starts_at_the_right
from publish.text.features import SMALL_CAPS, in_small_caps
from publish.text.fonts import FIXED_WIDTH, Typeface
from publish.text.icons import aspect
from publish.text.shaping import CLUSTERED, Word, shape

ICON_HEIGHT, ICON_SIDE, _ICON_WIDEST = 0.86, 0.05, 1.1
_SCRIPTS = {"sup": (0.68, 0.34), "sub": (0.68, -0.14)}  # the scale, and the rise in ems
_THROUGH, _UNDER = 0.29, -0.13
_TALLEST_WITH_A_WORD = 1.5  # ems: a larger picture is not held to the word after it
_MOST_WORDS = 10_000
_TOKEN = re.compile(r"\n|[ \t]+|[^ \t\n]+")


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
    curls: bool = False  # its quotes, with no accent
    joins_icons: bool = False  # to the name that follows, even after a number. A book always does
    hyphenates: bool = False
    mirrored: bool = False  # its lines are to change sides with the rest of their page or face
    run_in: "Style | None" = None  # of the title that a paragraph starts with


class Finish(NamedTuple):
    """What is done to shaped text as it is drawn. Lengths are in ems."""

    scale: float = 1
    rise: float = 0
    strokes: tuple[float, ...] = ()  # how far above its baseline each line through or under it is
    height: float = 0  # of a picture that keeps its own colours


_PLAIN = Finish()


class Shaped(NamedTuple):
    """A word, a space or an icon, in one style."""

    word: Word
    color: str
    text: str
    typeface: Typeface
    level: int = 0
    link: str = ""
    icon: Art | None = None
    finish: Finish = _PLAIN


@dataclass(slots=True)
class Chunk:
    """What no line break may part, and the space after it."""

    fragments: list[Shaped]
    width: float = 0
    space: Shaped | None = None
    ends_line: bool = False
    gap: float = 0  # the space's width
    unprintable: bool = False
    # For a ready-made word that is all in its space's font: the id of that space, and the runs of both.
    alike: int = 0
    runs: tuple[Run, ...] = ()
    hyphen: Shaped | None = None  # shown only if it ends a line
    overhang: float = 0  # that hyphen's width

    def allow_hyphen(self, tracking: float) -> None:
        last = self.fragments[-1]
        word = scaled(shape("-", last.typeface, tracking, False), last.finish.scale)
        self.hyphen, self.overhang = last._replace(word=word, text="-", icon=None), word.width


class _Words(dict[str, Chunk]):
    """Whole words, each with a space after it, in one style. Paragraphs share them, so they are never changed."""

    def __init__(self, typeface: Typeface, color: str, tracking: float) -> None:
        self.space = Shaped(shape(" ", typeface, tracking, False), color, " ", typeface)
        self.tracking = tracking

    def __missing__(self, text: str) -> Chunk:
        if len(self) >= _MOST_WORDS:
            self.clear()
        space, color, typeface = self.space.word, self.space.color, self.space.typeface
        word = shape(text, typeface, self.tracking, False)
        chunk = self[text] = Chunk([Shaped(word, color, text, typeface)], word.width, self.space, False, space.width)
        chunk.unprintable = bool(word.unprintable)
        if len(word.runs) == len(space.runs) == 1 and not word.spelling:
            letters, gap = word.runs[0], space.runs[0]
            if isinstance(letters, Run) and isinstance(gap, Run) and letters.font is gap.font and not letters.rise:
                chunk.alike, chunk.runs = id(self.space), (letters, gap)
        return chunk


_words_in = lru_cache(maxsize=256)(_Words)


def _typeface(span: Span, style: Style) -> Typeface:
    if not (span.bold or span.italic or span.role):
        return style.typeface
    family, weight, italic, fonts, features = style.typeface
    if span.bold or (style.accent and span.role == "term" and weight == "regular"):
        weight = "semibold" if family == "serif" and weight != "bold" else "bold"
    if span.role == "page":  # whose width should not change with its digits
        features = (*features, "tnum")
    return Typeface("sans" if span.role == "code" else family, weight, italic != span.italic, fonts, features)


def _style_of(span: Span, style: Style) -> Style:
    return style.run_in if span.is_run_in and style.run_in else style


def _cased(span: Span, style: Style) -> str:
    return capitals(span.text, style.typeface.fonts.language) if _style_of(span, style).upper else span.text


def _finish(span: Span) -> Finish:
    if not (span.struck or span.underlined or span.script or span.height):
        return _PLAIN
    scale, rise = _SCRIPTS[span.script] if span.script else (1, 0)
    strokes = tuple(height for height, wanted in ((_THROUGH, span.struck), (_UNDER, span.underlined)) if wanted)
    return Finish(scale, rise, strokes, span.height if span.icon else 0)


def _smaller(finish: Finish, scale: float) -> Finish:
    return finish._replace(scale=finish.scale * scale, strokes=tuple(each / scale for each in finish.strokes))


def scaled(word: Word, scale: float) -> Word:
    return word if scale == 1 else word._replace(width=word.width * scale)


def is_punctuated(style: Style) -> bool:
    """Whether its quotes are curled, and its marks spaced."""
    typeface = style.typeface
    return bool(
        style.accent or style.curls or not (is_english(typeface.fonts.language) or typeface.family == FIXED_WIDTH)
    )


class Chunker:
    def __init__(self, spans: Iterable[Span], style: Style) -> None:
        spans, language = list(spans), style.typeface.fonts.language
        texts = [ICON if span.icon else _cased(span, style) for span in spans]
        whole = "".join(texts)
        if ("'" in whole or '"' in whole or not is_english(language)) and is_punctuated(style):
            texts = punctuated([(text, span.role == "code") for span, text in zip(spans, texts, strict=True)], language)
            whole = "".join(texts)
        self.levels: list[int] = []
        is_ascii = whole.isascii()
        if style.mirrored and starts_at_the_right(whole):
            self.levels = levels_of(whole, from_the_right=True)[1]
        if not is_ascii and re.search(RIGHT_TO_LEFT, whole):
            style = replace(style, tracking=0)  # it would pull Arabic's joined letters apart
            if not style.mirrored:
                base, self.levels = levels_of(whole, from_the_right=runs_from_the_right(style.typeface.fonts.language))
                style = replace(style, align="right") if base and style.align in ("left", "justify") else style
        if style.tracking and not is_ascii and re.search(CLUSTERED, whole):
            style = replace(style, tracking=0)  # it would cut Hindi's headline, and move Thai's marks
        self.style, self._whole = style, whole
        self.breaks, self._held = breaks_in(whole, language)
        self.chunks: list[Chunk] = []
        self.has_pictures = False
        self._open = self._after_number = self._after_icon = self._is_lone_icon = False
        start = 0
        for span, text in zip(spans, texts, strict=True):
            self._add(span, text, start)
            start += len(text)

    def _tokens(self, text: str, start: int) -> Iterator[tuple[str, int]]:
        """Words, spaces and line ends, with where each starts. A word is cut at each break and change of direction."""
        for token in _TOKEN.finditer(text):
            at, end = start + token.start(), start + token.end()
            if self.breaks or self.levels:
                turns = [next(run) for _, run in groupby(range(at, end), key=self._level)]
                cuts = [index for index in range(at, end) if index in self.breaks or index in turns]
                yield from ((text[a - start : b - start], a) for a, b in zip(cuts, [*cuts[1:], end], strict=True))
            else:
                yield token[0], at

    def _level(self, index: int) -> int:
        return self.levels[index] if self.levels else 0

    def _add(self, span: Span, text: str, start: int) -> None:
        style, own, finish = self.style, _style_of(span, self.style), _finish(span)
        typeface = _typeface(span, own)
        color = style.accent if style.accent and span.link else own.color
        if own.size != style.size:
            finish = finish._replace(scale=finish.scale * own.size / style.size)
        if span.icon:
            width = span.height * aspect(span.icon) or min(_ICON_WIDEST, ICON_HEIGHT * aspect(span.icon))
            word = Word((), (width + 2 * ICON_SIDE) * finish.scale)
            icon = Shaped(word, color, "", typeface, self._level(start), span.link, span.icon, finish)
            self.has_pictures |= bool(span.height)
            self._append(icon, start, glue=self._after_number)
            self._is_lone_icon = not self._after_number
            may_join = self._is_lone_icon or self.style.joins_icons or bool(self.style.accent)
            self._after_icon = may_join and span.height <= _TALLEST_WITH_A_WORD
            self._after_number = False
            return
        is_special = span.link or finish is not _PLAIN or self.levels or self.breaks or self._held
        if is_special or SMALL_CAPS in typeface.features or "  " in text or "\n" in text or "\t" in text:
            self._add_words(text, start, typeface, color, span.link, finish)
            return
        # Words are ready made, but for a first or last that may be joined to another span.
        first = (text.find(" ", 1) + 1 or len(text)) if start or text.startswith(" ") else 0
        end = len(text) if start + len(text) == len(self._whole) else max(first, text.rfind(" ", 0, -1) + 1)
        if first:
            self._add_words(text[:first], start, typeface, color, "", finish)
        if first < end:
            words = text[first:end].removesuffix(" ").split(" ")
            self.chunks += map(_words_in(typeface, color, style.tracking).__getitem__, words)
        if end < len(text):
            self._add_words(text[end:], start + end, typeface, color, "", finish)

    def _add_words(self, text: str, start: int, typeface: Typeface, color: str, link: str, finish: Finish) -> None:
        chunks, tracking = self.chunks, self.style.tracking
        for token, at in self._tokens(text, start):
            level = self.levels[at] if self.levels else 0
            if token == "\n":
                if not chunks or chunks[-1].ends_line:
                    chunks.append(Chunk([]))
                chunks[-1].ends_line = True
                self._open = self._after_number = self._after_icon = False
            elif token[0] in " \t":
                if chunks:
                    space = scaled(shape(" ", typeface, tracking, False), finish.scale)
                    chunks[-1].space = Shaped(space, color, " ", typeface, level, link, None, finish)
                    chunks[-1].gap = space.width
                self._open = False
            else:
                # An icon stays with the name after it. In a book, one that follows no number stays with any word.
                takes_any = bool(self.style.accent) and self._is_lone_icon
                glue = self._after_icon and (token[0].isupper() or (takes_any and token[0].isalpha()))
                is_small = SMALL_CAPS in typeface.features
                for letters, face, scale in in_small_caps(token, typeface) if is_small else [(token, typeface, 1)]:
                    own = finish if scale == 1 else _smaller(finish, scale)
                    word = scaled(shape(letters, face, tracking, level % 2 == 1), own.scale)
                    self._append(Shaped(word, color, letters, face, level, link, None, own), at, glue=glue)
                    glue = True
                self._after_number = token[-1].isdigit() or token.lstrip("+−-") in ("X", "Y", "Z")
                self._after_icon = False

    def _append(self, fragment: Shaped, at: int, *, glue: bool) -> None:
        if at in self.breaks and self._open and not glue and self._whole[at - 1] == SOFT_HYPHEN:
            self.chunks[-1].allow_hyphen(self.style.tracking)
        is_held = at in self._held and self.chunks and not self.chunks[-1].ends_line
        if glue or is_held or (self._open and at not in self.breaks):
            chunk = self.chunks[-1]
            chunk.fragments += (chunk.space, fragment) if chunk.space else (fragment,)
            chunk.width += chunk.gap + fragment.word.width
            chunk.space, chunk.gap = None, 0
        else:
            self.chunks.append(Chunk([fragment], fragment.word.width))
        self.chunks[-1].unprintable |= bool(fragment.word.unprintable)
        self._open = True
