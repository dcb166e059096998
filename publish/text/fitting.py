"""Shrinking paragraphs together until they fit a box."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter

from publish.drawing.items import Item, Shape
from publish.drawing.paths import Box, line
from publish.text.paragraphs import CAP_HEIGHT, DESCENT, Line, Paragraph, baseline_in_line

SMALLEST_SIZE = 6.0
_STEP = 0.25
_WIDTH = attrgetter("width")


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
    shrunk: bool

    @property
    def fits(self) -> bool:
        return self.too_wide is None and self.extra_height <= 0


@dataclass
class _Trial:
    rows: list[tuple[StackItem, float, list[Line]]]
    scale: float
    height: float
    too_wide: Paragraph | None


def _try(rows: Sequence[StackItem], width: float, scale: float) -> _Trial:
    trial = _Trial([], scale, 0, None)
    for index, row in enumerate(rows):
        trial.height += row.gap * scale if index else 0
        size, lines = 0.0, []
        if isinstance(row.content, Paragraph):
            style = row.content.style
            size = max(SMALLEST_SIZE, round(style.size * scale, 2))
            lines = row.content.lines(width / size if row.wrap else 1e9)
            trial.height += len(lines) * size * style.leading
            if row.content.has_pictures:
                trial.height += sum(map(row.content.growth, lines)) * size
            if max(map(_WIDTH, lines), default=0) * size > width + 0.01:
                trial.too_wide = trial.too_wide or row.content
        trial.rows.append((row, size, lines))
    return trial


def fit(rows: Sequence[StackItem], width: float, height: float, valign: str = "top") -> Fitted:
    """At the largest size that fits, or else at the smallest allowed."""
    sizes = [row.content.style.size for row in rows if isinstance(row.content, Paragraph)]
    size = largest = max([*sizes, SMALLEST_SIZE])
    trial = _try(rows, width, 1)
    while (trial.too_wide or trial.height > height + 0.01) and size > SMALLEST_SIZE:
        size = max(SMALLEST_SIZE, size - max(_STEP, size * 0.025))
        trial = _try(rows, width, size / largest)
    fitted = Fitted([], [], trial.too_wide, trial.height - height - 0.01, size < largest)
    y = max(0, height - trial.height) * {"top": 0, "middle": 0.5, "bottom": 1}[valign]
    for index, (row, size, lines) in enumerate(trial.rows):
        y += row.gap * trial.scale if index else 0
        content, ink = row.content, None
        if isinstance(content, Divider):
            inset = width * (1 - content.length) / 2
            fitted.items.append(Shape(line((inset, y), (width - inset, y)), None, content.color, content.thickness))
        elif lines:
            if len(lines) > 1 and row.wrap and content.style.align == "center":
                lines = content.even_lines(width / size)
            drop = baseline_in_line(content.style, size)
            top = y if content.growth(lines[0]) else y + drop - CAP_HEIGHT * size
            for each in lines:
                growth = content.growth(each) * size
                baseline = y + drop + growth / 2
                fitted.items += content.draw(each, content.start_of(each, width, size), baseline, size)
                y += size * content.style.leading + growth
            bottom = y if growth else baseline + DESCENT * size
            widest = max(lines, key=_WIDTH)
            ink = Box(content.start_of(widest, width, size), top, widest.width * size, bottom - top)
        fitted.inks.append(ink)
    return fitted
