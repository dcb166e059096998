"""Finding words that a later part covers, and icons that run off the face."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from publish.drawing.font import FontKey, load_font
from publish.drawing.items import Glyphs, Group, Item, Ornament, Photo, Placed, Shadow
from publish.drawing.outlines import Outline
from publish.drawing.paths import IDENTITY, Box, Matrix, Point, mapped, then, transform
from publish.drawing.solids import Area, Solid, solids
from publish.faces.notes import Drawn, Note
from publish.faces.shaped import holds_marks
from publish.faces.subject import Subject
from publish.sources.problems import Problems
from publish.sources.typed import MM

_OPAQUE = 0.85
_THIN = 0.6 * MM  # a line through words leaves them readable
_SMALLEST_LETTER = 0.5  # ems: a dot or a dash is judged with the space round it
_SPOTS = [((across + 0.5) / 5, (down + 0.5) / 5) for across in range(5) for down in range(5)]
_SPOTS_THAT_HIDE = 10
_OVERHANG = 0.2 * MM
_MEANT = 'If that is meant, give "{}" the setting "decoration: true"'


def report_hidden(items: Sequence[Item], notes: Sequence[Note], subject: Subject, problems: Problems) -> None:
    words: list[Drawn] = []
    for drawn in parts_drawn(items, notes):
        part = drawn.part
        if part.is_text:
            words += [drawn] if drawn.must_show else []
            if drawn.must_show and drawn.masks and _is_cut(drawn):
                message = f'a group\'s mask cuts off words of the part "{part.name}". {_MEANT.format(part.name)}'
                problems.error(part.place, "covered-text", message)
            continue
        left, top, right, bottom = drawn.sides
        for under in words:
            near = under.sides
            if near[0] < right and left < near[2] and near[1] < bottom and top < near[3] and _covers(drawn, under):
                name = under.part.name
                message = (
                    f'the part "{part.name}" covers words of the part "{name}" (line {under.part.place.line} of '
                    f'{under.part.place.file}). Move one, or give "{name}" the setting "around: {part.name}". '
                )
                problems.error(part.place, "covered-text", message + _MEANT.format(name))
        if drawn.must_show and _runs_off(drawn, subject.size, subject.outline):
            message = f'the part "{part.name}" puts an icon off the edge. {_MEANT.format(part.name)}'
            problems.error(part.place, "icon-off-face", message)


def parts_drawn(items: Sequence[Item], notes: Sequence[Note]) -> list[Drawn]:
    """In the order drawn, each as the groups round it leave it."""
    return _parts_in(items, {id(note.items[0]): note for note in notes if type(note) is Drawn})


def _parts_in(items: Sequence[Item], starting: dict[int, Drawn]) -> list[Drawn]:
    parts = []
    for item in items:
        if drawn := starting.get(id(item)):
            parts.append(drawn)
        elif isinstance(item, Group):
            for inner in _parts_in(item.items, starting):
                box = inner.box.mapped(item.matrix)
                parts.append(outer := Drawn(inner.part, [replace(item, items=inner.items)], box, inner.must_show))
                outer.masks = tuple(mapped(mask, item.matrix) for mask in (*inner.masks, item.clip) if mask)
    return parts


@lru_cache(maxsize=256)
def _runs_off(icon: Drawn, size: tuple[float, float], outline: Outline) -> bool:
    if outline:
        return not holds_marks(outline, 0, icon.box, marks(icon.items, IDENTITY))
    face = Box(0, 0, *size).grown(_OVERHANG)
    if face.holds(icon.box):
        return False
    return not all(face.holds(box.mapped(matrix)) for box, matrix in marks(icon.items, IDENTITY))


@lru_cache(maxsize=64)
def _solids(drawn: Drawn) -> list[Solid]:
    return list(solids(drawn.items, _OPAQUE, _THIN))


@lru_cache(maxsize=256)
def _covers(drawn: Drawn, words: Drawn) -> bool:
    near = [solid for solid in _solids(drawn) if not solid.misses(words.box)]
    for box, matrix in marks(words.items, IDENTITY) if near else ():
        reach = box.mapped(matrix)
        over = [solid for solid in near if not solid.misses(reach)]
        if over and sum(any(each.holds(spot) for each in over) for spot in _spots(box, matrix)) >= _SPOTS_THAT_HIDE:
            return True
    return False


def _is_cut(words: Drawn) -> bool:
    window = Solid(tuple(Area(mask, IDENTITY) for mask in words.masks))
    near_an_edge = (
        (box, matrix)
        for box, matrix in marks(words.items, IDENTITY)
        if not all(map(window.holds, box.mapped(matrix).corners))
    )
    return any(sum(not window.holds(spot) for spot in _spots(*mark)) >= _SPOTS_THAT_HIDE for mark in near_an_edge)


def _spots(box: Box, matrix: Matrix) -> list[Point]:
    return [transform(matrix, (box.x + x * box.width, box.y + y * box.height)) for x, y in _SPOTS]


def marks(items: Sequence[Item], matrix: Matrix) -> Iterator[tuple[Box, Matrix]]:
    """Each letter and icon."""
    for item in items:
        if isinstance(item, Shadow | Ornament):
            continue
        if isinstance(item, Group):
            yield from marks(item.items, then(item.matrix, matrix))
        elif isinstance(item, Placed):
            yield item.drawing.reach, then(item.matrix, matrix)
        elif isinstance(item, Photo):
            yield item.box, matrix
        elif isinstance(item, Glyphs):
            for font, glyph, x, y in item.each():
                if ink := _ink(font, glyph):
                    yield ink, then((item.size, 0, 0, item.size, x, y), matrix)


@lru_cache(maxsize=4096)
def _ink(key: FontKey, glyph: int) -> Box | None:
    """In ems, from its start on the baseline."""
    font = load_font(key)
    extents = font.shaper.get_glyph_extents(glyph)
    if not (extents and extents.width):
        return None
    x, y = (extents.x_bearing + extents.width / 2) / font.em, -(extents.y_bearing + extents.height / 2) / font.em
    width, height = (max(_SMALLEST_LETTER, abs(side) / font.em) for side in (extents.width, extents.height))
    return Box(x - width / 2, y - height / 2, width, height)
