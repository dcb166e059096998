"""Shrinking paragraphs together until they fit a box."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from operator import attrgetter
from typing import NamedTuple

from publish.drawing.items import Item, Shape
from publish.drawing.paths import Box, line, union
from publish.text.paragraphs import CAP_HEIGHT, DESCENT, Line, Paragraph, baseline_in_line

SMALLEST_SIZE = 6.0
_STEP = 0.25
_WIDTH = attrgetter("width")
_NARROWEST = 4  # ems: beside something, a line with less room than this is left empty
_TRIES = 12

Room = Callable[[float, float], tuple[float, float]]  # from a line's top and bottom to its left and its width


@dataclass(frozen=True)
class Divider:
    """A centred line between paragraphs. `length` is a share of the width."""

    color: str
    length: float
    thickness: float


@dataclass(slots=True)
class StackItem:
    content: Paragraph | Divider
    gap: float = 0
    wrap: bool = True


@dataclass
class Fitted:
    items: list[Item]
    inks: list[Box | None]  # where each row's letters are
    too_wide: Paragraph | None
    extra_height: float
    scale: float
    ends: list[int] = field(default_factory=list)  # of each row, among the items

    @property
    def fits(self) -> bool:
        return self.too_wide is None and self.extra_height <= 0


class _Slot(NamedTuple):
    """Where a line goes that has to keep clear of something."""

    skip: float
    left: float
    width: float


@dataclass
class _Trial:
    rows: list[tuple[StackItem, float, list[Line], list[_Slot]]]
    scale: float
    height: float
    too_wide: Paragraph | None


def _size_of(paragraph: Paragraph, scale: float) -> float:
    return max(SMALLEST_SIZE, round(paragraph.style.size * scale, 2))


def _try(rows: Sequence[StackItem], width: float, scale: float, room: Room | None, top: float = 0) -> _Trial:
    trial = _Trial([], scale, 0, None)
    for index, row in enumerate(rows):
        trial.height += row.gap * scale if index else 0
        size = 0.0
        lines: list[Line] = []
        slots: list[_Slot] = []
        if isinstance(row.content, Paragraph):
            style = row.content.style
            size = _size_of(row.content, scale)
            if room:
                lines, slots = _flowed(row.content, width, size, room, top + trial.height, wrap=row.wrap)
                trial.height += sum(slot.skip for slot in slots)
            else:
                lines = row.content.lines(width / size if row.wrap else 1e9)
            trial.height += len(lines) * size * style.leading
            if row.content.has_pictures:
                trial.height += sum(map(row.content.growth, lines)) * size
            if max(map(_WIDTH, lines), default=0) * size > width + 0.01:
                trial.too_wide = trial.too_wide or row.content
        trial.rows.append((row, size, lines, slots))
    return trial


def _flowed(
    paragraph: Paragraph, width: float, size: float, room: Room, y: float, *, wrap: bool
) -> tuple[list[Line], list[_Slot]]:
    lines, slots, start, skip = [], [], 0, 0.0
    while start < len(paragraph.chunks):
        left, free = room(y + skip, y + skip + size * paragraph.style.leading)
        first = paragraph.lines(free / size if wrap else 1e9, start)[0]
        if free < width and free < max(first.width, _NARROWEST) * size - 0.01:
            skip += size / 4
            continue
        lines.append(first)
        slots.append(_Slot(skip, left, free))
        y += skip + size * (paragraph.style.leading + paragraph.growth(first))
        start, skip = start + len(first.chunks), 0
    return lines, slots


def sizes_down_from(size: float) -> Iterator[float]:
    while size > SMALLEST_SIZE:
        yield size
        size -= max(_STEP, size * 0.025)
    yield SMALLEST_SIZE


def _with_hyphens(
    rows: Sequence[StackItem], width: float, height: float, largest: float, scale: float, room: Room | None
) -> _Trial | None:
    """The last resort, for a word that is too wide at every size."""

    def broken(row: StackItem, share: float) -> StackItem:
        words = row.content
        if not (isinstance(words, Paragraph) and row.wrap and words.widest_word * SMALLEST_SIZE > width):
            return row
        return replace(row, content=words.hyphenated(width / _size_of(words, share)))

    for size in sizes_down_from(largest * scale):
        trial = _try([broken(row, size / largest) for row in rows], width, size / largest, room)
        if not trial.too_wide and trial.height <= height + 0.01:
            return trial
    return None


def fit(
    rows: Sequence[StackItem],
    width: float,
    height: float,
    valign: str = "top",
    scale: float = 1,
    room: Room | None = None,
) -> Fitted:
    """The rows set at the largest scale up to this one that fits, or else at the smallest size allowed."""
    sizes = [row.content.style.size for row in rows if isinstance(row.content, Paragraph)]
    largest = max([*sizes, SMALLEST_SIZE])
    for size in sizes_down_from(largest * scale):
        trial = _try(rows, width, size / largest, room)
        if not trial.too_wide and trial.height <= height + 0.01:
            break
    else:
        if trial.too_wide and (broken := _with_hyphens(rows, width, height, largest, scale, room)):
            trial, rows = broken, [row for row, *_ in broken.rows]
    share = {"top": 0, "middle": 0.5, "bottom": 1}[valign]
    y = max(0, height - trial.height) * share
    if room and y:  # lower down it may take more lines, or fewer
        tops = [y * step / _TRIES for step in range(2 * _TRIES + 1)]
        trials = [(top, _try(rows, width, trial.scale, room, top)) for top in tops]
        y, trial = min(
            ((top, each) for top, each in trials if top + each.height <= height + 0.01),
            key=lambda pair: abs(pair[0] - (height - pair[1].height) * share),
        )
    fitted = Fitted([], [], trial.too_wide, trial.height - height - 0.01, trial.scale)
    for index, (row, size, lines, slots) in enumerate(trial.rows):
        y += row.gap * trial.scale if index else 0
        content, ink = row.content, None
        if isinstance(content, Divider):
            left, free = room(y, y) if room else (0, width)
            inset = free * (1 - content.length) / 2
            path = line((left + inset, y), (left + free - inset, y))
            fitted.items.append(Shape(path, None, content.color, content.thickness))
        elif slots:
            inks = []
            for each, (skip, left, free) in zip(lines, slots, strict=True):
                own, y = _set(content, [each], size, Box(left, y + skip, free, 0), fitted.items)
                inks.append(own)
            ink = union(inks)
        elif lines:
            if len(lines) > 1 and row.wrap and content.style.align == "center":
                lines = content.even_lines(width / size)
            ink, y = _set(content, lines, size, Box(0, y, width, 0), fitted.items)
        fitted.inks.append(ink)
        fitted.ends.append(len(fitted.items))
    return fitted


def _set(paragraph: Paragraph, lines: list[Line], size: float, at: Box, items: list[Item]) -> tuple[Box, float]:
    """Adds the lines to `items`. Returns where the letters are, and where the next line would start."""
    left, y, width, _ = at
    if paragraph.justified:
        lines = [paragraph.spread(each, width / size) for each in lines]
    drop = baseline_in_line(paragraph.style, size)
    top = y if paragraph.growth(lines[0]) else y + drop - CAP_HEIGHT * size
    for each in lines:
        growth = paragraph.growth(each) * size
        baseline = y + drop + growth / 2
        items += paragraph.draw(each, left + paragraph.start_of(each, width, size), baseline, size)
        y += size * paragraph.style.leading + growth
    bottom = y if growth else baseline + DESCENT * size
    widest = max(lines, key=_WIDTH)
    return Box(left + paragraph.start_of(widest, width, size), top, widest.width * size, bottom - top), y
