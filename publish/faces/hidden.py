"""Finding words and icons that a later part covers, words over words, and icons that run off the face."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from publish.drawing.items import Group, Item
from publish.drawing.outlines import Outline
from publish.drawing.paths import IDENTITY, Box, Matrix, inverse, then
from publish.drawing.solids import solids
from publish.drawing.words import words_in
from publish.faces.drawn import Drawn
from publish.faces.grounds import is_lost
from publish.faces.marks import SPOTS_THAT_HIDE, marks, spots_in
from publish.faces.notes import WATERMARK, Note
from publish.faces.shaped import holds_marks
from publish.faces.subject import Subject
from publish.sources.problems import Problems, Severity
from publish.sources.typed import MM

_SEEN = 0.1  # the least opacity that counts as an icon's ink
_SHARE_THAT_HIDES = 0.6  # of an icon, which can be told from less of it than a letter can
_LETTERS_THAT_GARBLE = 3
_BACKDROP = 2  # words so many times the size of others may be meant to lie behind them
_STACKED = 0.2  # icons whose middles are within this share of their size make one emblem
_OVERHANG = 0.2 * MM
_MOST_REMEMBERED = 2048  # enough for a frame over every value of every stat
_MEANT = 'If that is meant, give "{}" the setting "decoration: true"'


def report_hidden(
    items: Sequence[Item], notes: Sequence[Note], subject: Subject, problems: Problems, *, mirrored: bool
) -> None:
    face = Box(0, 0, *subject.size).grown(_OVERHANG)
    to_show: list[tuple[float, float, float, float, Drawn]] = []  # each with its sides
    parts = parts_drawn(items, notes)
    for index, drawn in enumerate(parts):
        part = drawn.part
        left, top, right, bottom = drawn.sides
        for its_left, its_top, its_right, its_bottom, under in to_show:
            if top < its_bottom and its_top < bottom and left < its_right and its_left < right:
                _report_overlap(drawn, under, problems, mirrored=mirrored)
        if not drawn.must_show:
            continue
        if part.is_text or subject.is_card:  # on a board or in a diagram, pieces are meant to lie on each other
            to_show.append((left, top, right, bottom, drawn))
        if part.is_text and is_lost(drawn, parts[:index], on_paper=subject.is_card):
            message = (
                f'words of the part "{part.name}" are nearly the colour of what they lie on. Change their "color", '
                f"perhaps to ink_on(ground). {_MEANT.format(part.name)}"
            )
            problems.warning(part.place, "unseen-text", message)
        if part.is_text and drawn.is_cut:
            message = f'a mask cuts off words of the part "{part.name}". {_MEANT.format(part.name)}'
            problems.error(part.place, "covered-text", message)
        elif not part.is_text and _runs_off(drawn, face, subject.outline):
            message = f'the part "{part.name}" puts an icon off the edge. {_MEANT.format(part.name)}'
            problems.error(part.place, "icon-off-face", message)


def _report_overlap(drawn: Drawn, under: Drawn, problems: Problems, *, mirrored: bool) -> None:
    part, name = drawn.part, under.part.name
    severity: Severity | None
    if not under.part.is_text:
        code, fault = "covered-icon", "covers most of the icon"
        severity = "warning" if not part.is_text and _covers_icon(drawn, under) else None
    elif part.is_text:
        code, fault, severity = "covered-text", "prints over words", _clash(drawn, under)
    else:
        code, fault, severity = "covered-text", "covers words", "error" if _covers(drawn, under) else None
    if severity:
        wrap = f', or give "{name}" the setting "around: {part.name}"' if under.part.is_text else ""
        message = (
            f'the part "{part.name}" {fault} of the part "{name}" (line {under.part.place.line} of '
            f"{under.part.place.file}). Move one{wrap if under.part is not part else ''}. {_MEANT.format(name)}"
        )
        if mirrored and part.draw in ("art", "icon"):  # it may be a frame that was drawn for the unmirrored layout
            severity = "warning"
            message += '. The layout is mirrored, but its pictures are not: flip this one, or say "mirror: false"'
        problems.add(part.place, severity, code, message)


def parts_drawn(items: Sequence[Item], notes: Sequence[Note]) -> list[Drawn]:
    """The parts of a face in the order drawn, each turned and masked as the groups round it are."""
    return _parts_in(items, {id(note.items[0]): note for note in notes if type(note) is Drawn})


def _parts_in(items: Sequence[Item], starting: dict[int, Drawn]) -> list[Drawn]:
    parts = []
    for item in items:
        if drawn := starting.get(id(item)):
            parts.append(drawn)
        elif isinstance(item, Group):
            for inner in _parts_in(item.items, starting):
                box = inner.box.mapped(item.matrix)
                parts.append(Drawn(inner.part, [replace(item, items=inner.items)], box, inner.must_show))
    return parts


def _runs_off(icon: Drawn, face: Box, outline: Outline) -> bool:
    if outline:
        return _runs_off_a_shape(icon, outline)
    if face.holds(icon.box):
        return False
    return not all(face.holds(box.mapped(matrix)) for box, matrix in marks(icon.items, IDENTITY))


@lru_cache(maxsize=_MOST_REMEMBERED)
def _runs_off_a_shape(icon: Drawn, outline: Outline) -> bool:
    return not holds_marks(outline, 0, icon.box, marks(icon.items, IDENTITY))


@lru_cache(maxsize=_MOST_REMEMBERED)
def _covers(drawn: Drawn, words: Drawn) -> bool:
    near = [solid for solid in drawn.solids if not solid.misses(words.box)]
    for box, matrix in marks(words.items, IDENTITY) if near else ():
        reach = box.mapped(matrix)
        over = [solid for solid in near if not solid.misses(reach)]
        if over and sum(any(each.holds(spot) for each in over) for spot in spots_in(box, matrix)) >= SPOTS_THAT_HIDE:
            return True
    return False


@lru_cache(maxsize=_MOST_REMEMBERED)
def _covers_icon(drawn: Drawn, icon: Drawn) -> bool:
    if drawn.part.draw == "icon" and math.dist(drawn.box.center, icon.box.center) <= _STACKED * max(icon.box[2:]):
        return False
    if not (over := [solid for solid in drawn.solids if not solid.misses(icon.box)]):
        return False
    spots = [spot for mark in marks(icon.items, IDENTITY) for spot in spots_in(*mark)]
    covered = {spot for spot in spots if any(solid.holds(spot) for solid in over)}
    if not covered:
        return False
    ink = list(solids(icon.items, _SEEN, 0))
    inked = [spot for spot in spots if any(solid.holds(spot) for solid in ink)] or spots
    return len(covered.intersection(inked)) > len(inked) * _SHARE_THAT_HIDES


@lru_cache(maxsize=_MOST_REMEMBERED)
def _clash(words: Drawn, others: Drawn) -> Severity | None:
    """How grave it is that two texts overlap, if at all. Copies of the same words are an outline or a shadow."""
    if not words.must_show or _is_faint(words.items) or _is_faint(others.items):
        return None
    if "".join(words_in(words.items)) == "".join(words_in(others.items)):
        return None
    overs = _letters_near(words, others.box)
    unders = _letters_near(others, words.box) if overs else []
    struck = [[sorted((over, under)) for over in overs if _collide(over, under)] for under in unders]
    alike = sum(any(large.size < _BACKDROP * small.size for small, large in pairs) for pairs in struck)
    return "error" if alike >= _LETTERS_THAT_GARBLE else "warning" if any(struck) else None


class _Letter(NamedTuple):
    size: float
    reach: Box
    box: Box
    matrix: Matrix


def _letters_near(words: Drawn, area: Box) -> list[_Letter]:
    placed = ((box.mapped(matrix), box, matrix) for box, matrix in marks(words.items, IDENTITY))
    return [_Letter(max(reach[2:]), reach, box, matrix) for reach, box, matrix in placed if reach.touches(area)]


def _collide(letter: _Letter, other: _Letter) -> bool:
    if not letter.reach.touches(other.reach):
        return False
    small, large = sorted((letter, other))
    spots = spots_in(small.box, then(small.matrix, inverse(large.matrix)))
    return sum(large.box.holds(Box(*spot, 0, 0), 0) for spot in spots) >= SPOTS_THAT_HIDE


def _is_faint(items: Sequence[Item]) -> bool:
    """Whether a text, or a group round it, is a watermark."""
    groups = (item for item in items[-1:] if isinstance(item, Group))
    return any(getattr(group, "opacity", 1) <= WATERMARK or _is_faint(group.items) for group in groups)
