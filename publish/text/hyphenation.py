"""Choosing a whole paragraph's breaks at once, with hyphens if wanted, so that justified text has no wide gaps."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from publish.text.chunks import Chunk
from publish.text.paragraphs import Line, Paragraph
from publish.text.shaping import shape
from publish.text.syllables import halves_of

_WORD = re.compile(r"([(“‘„‚«»\xa0\u202f]*|[^\W\d_]{1,2}’)([^\W\d_]{6,})([.,;:!?)”’“‘«»\xa0\u202f]*)")
_MOST_DRAWN_IN = 0.18  # of a space
# What each costs a paragraph, against a line whose spaces are twice their width.
_HYPHEN, _SECOND_HYPHEN, _HALF_A_WORD_LAST, _ONE_WORD_LAST = 0.3, 1.5, 3, 0.4
_MOST_STARTS = 6  # at one word


def _halves(text: str, language: str) -> list[tuple[str, str]]:
    """The ways to hyphenate a word. Except in German, a capital marks a name, which stays whole."""
    word = _WORD.fullmatch(text)
    if not word or not (word[2][1:] if language.startswith("de") else word[2]).islower():
        return []
    return [(f"{word[1]}{start}-", end + word[3]) for start, end in halves_of(word[2], language)]


def _parted(chunk: Chunk, tracking: float) -> Iterator[tuple[Chunk, Chunk]]:
    if len(chunk.fragments) != 1 or chunk.width < 2 or chunk.hyphen:
        return
    [whole] = chunk.fragments
    if whole.link or whole.level or whole.finish.scale != 1:
        return
    for halves in _halves(whole.text, whole.typeface.fonts.language):
        start, end = (whole._replace(text=text, word=shape(text, whole.typeface, tracking, False)) for text in halves)
        yield Chunk([start], start.word.width), replace(chunk, fragments=[end], width=end.word.width, alike=0)


class _Start(NamedTuple):
    """Where a line starts: at a chunk, or at what a hyphen has left of it."""

    chunk: int
    left_over: str
    line: int  # its index, while that decides its width


class _Setting(NamedTuple):
    cost: float
    lines: tuple[Line, ...]
    next_chunk: Chunk | None


def ends_in_a_hyphen(line: Line) -> bool:
    return bool(line.chunks) and any(part.text.endswith("-") for part in line.chunks[-1].fragments[-1:])


def best_lines(paragraph: Paragraph, ems: float, narrow_lines: int = 0, by: float = 0) -> list[Line]:
    """The breaks that leave the whole paragraph most even. The first few lines may be narrower."""
    chunks = paragraph.chunks
    if narrow_lines >= 2 * len(chunks):  # so every line is
        return best_lines(paragraph, ems - by) if chunks else []
    waiting: dict[int, dict[_Start, _Setting]] = {0: {_Start(0, "", 0): _Setting(0, (), None)}}
    for index in range(len(chunks)):
        starts = waiting.setdefault(index, {})
        for start, so_far in sorted(starts.items(), key=lambda pair: pair[1].cost)[:_MOST_STARTS]:
            room = ems - by * (start.line < narrow_lines)
            for line, end, left_over, cost in _ways(paragraph, index, so_far.next_chunk, room):
                cost += so_far.cost + _SECOND_HYPHEN * bool(left_over and start.left_over)
                after = _Start(end, left_over.fragments[0].text if left_over else "", min(start.line + 1, narrow_lines))
                best = waiting.setdefault(end, {}).get(after)
                if best is None or cost < best.cost:
                    waiting[end][after] = _Setting(cost, (*so_far.lines, line), left_over)
        del waiting[index]
    return [line.with_hyphen() for line in min(waiting[len(chunks)].values(), key=lambda each: each.cost).lines]


def _ways(
    paragraph: Paragraph, start: int, first: Chunk | None, ems: float
) -> Iterator[tuple[Line, int, Chunk | None, float]]:
    """The few lines that could start here, each with the chunk after it, any half that is left over, and its cost."""
    chunks, give = paragraph.chunks, _MOST_DRAWN_IN * paragraph.justified
    taken = [first or chunks[start]]
    widths, spaces = [taken[0].width], [0.0]
    for chunk in islice(chunks, start + 1, None):
        gap = taken[-1].gap
        if (
            taken[-1].ends_line
            or widths[-1] + gap + chunk.width + chunk.overhang - give * (spaces[-1] + gap) > ems + 1e-6
        ):
            break
        widths.append(widths[-1] + gap + chunk.width)
        spaces.append(spaces[-1] + gap)
        taken.append(chunk)

    def unevenness(width: float, gaps: float) -> float:
        stretch = (ems - width) / max(gaps, 0.2) if paragraph.justified else (ems - width) / 4
        return stretch**2 * (8 if stretch < 0 else 1)

    def whole_chunks(count: int) -> tuple[Line, int, None, float]:
        last, width = taken[count - 1], widths[count - 1]
        cost = unevenness(width + last.overhang, spaces[count - 1]) + _HYPHEN * bool(last.hyphen)
        return Line(taken[:count], width), start + count, None, cost

    end = start + len(taken)
    if end == len(chunks) or taken[-1].ends_line:
        alone = (_HALF_A_WORD_LAST if first else _ONE_WORD_LAST) * (len(taken) == 1)
        tight = unevenness(widths[-1], spaces[-1]) if widths[-1] > ems else 0
        yield Line(taken, widths[-1], is_last=end == len(chunks)), end, None, alone + tight
    else:
        yield whole_chunks(len(taken))
    for count in range(len(taken), max(0, len(taken) - 2), -1):
        if count < len(taken):
            yield whole_chunks(count)
        if not paragraph.style.hyphenates or start + count == len(chunks) or taken[count - 1].ends_line:
            continue
        if taken[count - 1].hyphen:  # the designer has said where this word breaks
            continue
        gaps = spaces[count - 1] + taken[count - 1].gap
        for half, rest in _parted(chunks[start + count], paragraph.style.tracking):
            width = widths[count - 1] + taken[count - 1].gap + half.width
            if width - give * gaps <= ems:
                yield Line([*taken[:count], half], width), start + count, rest, _HYPHEN + unevenness(width, gaps)
