"""Charts of rates and of counts. A rate's axis is always 0 to 100%, and a count's starts at 0."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import count
from typing import NamedTuple

from publish.drawing.colors import WHITE, mix
from publish.drawing.items import Item, Shape, shifted
from publish.drawing.paths import Box, circle, line, rectangle
from publish.markup.spans import Span
from publish.model.values import printed
from publish.rulebook.slabs import Slab, boxed, spaced, stacked, text_slabs
from publish.rulebook.theme import Theme
from publish.simulation.pool import Value
from publish.simulation.rates import Rate
from publish.sources.problems import Place, Problems
from publish.text.paragraphs import Style, label

_PAD = 2.2
_ROWS_KEPT_TOGETHER = 3
_MOST_WORD_BARS = 6


class Pen:
    """The theme's styles, and text that wraps."""

    def __init__(self, theme: Theme, problems: Problems, place: Place) -> None:
        self.theme, self._problems, self._place = theme, problems, place
        self.width = theme.full_width
        self.small, self.quiet = theme.sans(0.92), theme.sans(0.92, color=theme.muted)
        self.tiny = theme.sans(0.76, color=theme.muted, align="center")
        self.grid = mix(theme.muted, WHITE, 0.72)

    def lines(self, text: str | Sequence[Span], style: Style, width: float = 0, gap: float = 0) -> list[Slab]:
        spans = [Span(text)] if isinstance(text, str) else text
        return spaced(text_slabs(spans, style, width or self.width, self._problems, self._place), gap)

    def block(self, text: str | Sequence[Span], style: Style, width: float = 0) -> Slab:
        return stacked(self.lines(text, style, width))


class Dot(NamedTuple):
    rate: Rate
    mark: float | None = None  # what to compare it with
    hollow: bool = False


class Row(NamedTuple):
    """A cell for each column: words, or dots on an axis."""

    cells: Sequence[str | Sequence[Dot]]
    strong: bool = False


class Column(NamedTuple):
    heading: str
    share: float  # of the page's width
    align: str = "left"  # or "axis"


def rate_table(pen: Pen, title: str, columns: Sequence[Column], rows: Sequence[Row]) -> list[Slab]:
    """The title heads the first column. Title and axes are repeated if it runs on to another page."""
    theme = pen.theme
    widths = [pen.width * column.share for column in columns]
    boxes = [Box(sum(widths[:n]) + 4, 0, width - 8, 0) for n, width in enumerate(widths)]
    boxes = [box.grown(-7) if column.align == "axis" else box for box, column in zip(boxes, columns, strict=True)]
    head = _heading(pen, title, columns, boxes)
    slabs = [head]
    for index, row in enumerate(rows):
        style = theme.sans(0.92, "bold", color=theme.accent) if row.strong else pen.small
        words = {
            n: pen.block(cell, replace(style, align=columns[n].align), boxes[n].width)
            for n, cell in enumerate(row.cells)
            if isinstance(cell, str) and columns[n].align != "axis"
        }
        dots = max((len(cell) for cell in row.cells if not isinstance(cell, str)), default=0)
        height = max(dots * 7.0, *(each.height for each in words.values())) + 2 * _PAD
        items: list[Item] = [Shape(rectangle(Box(0, 0, pen.width, height)), theme.panel)] * (index % 2 == 0)
        for n, cell in enumerate(row.cells):
            if n in words:
                items.append(shifted(words[n].items, boxes[n].x, (height - words[n].height) / 2))
            else:
                on_axis = () if isinstance(cell, str) else cell
                items += _dots(pen, on_axis, boxes[n]._replace(y=0, height=height), strong=row.strong)
        near_an_end = index < _ROWS_KEPT_TOGETHER - 1 or index >= len(rows) - _ROWS_KEPT_TOGETHER
        slabs.append(
            Slab(
                height,
                items,
                keep=near_an_end,
                resume=_heading(pen, title, columns, boxes, True) if index == 0 else slabs[1].resume,
            )
        )
    slabs[-1].items.append(Shape(line((0, slabs[-1].height), (pen.width, slabs[-1].height)), stroke=pen.grid))
    return boxed(spaced(slabs, theme.em * 0.8))


def _heading(pen: Pen, title: str, columns: Sequence[Column], boxes: Sequence[Box], continued: bool = False) -> Slab:
    theme = pen.theme
    title += f" ({theme.words['continued']})" * continued
    name = pen.block(title, theme.sans(1.05, "bold"), boxes[0].width)
    titled_axis = any(column.heading and column.align == "axis" for column in columns)
    height = max(name.height + 3, theme.em * (2.3 if titled_axis else 1.4))
    items: list[Item] = [shifted(name.items, boxes[0].x, height - name.height - 2)]
    for column, box in zip(columns[1:], boxes[1:], strict=True):
        style = theme.sans(0.8, "medium", color=theme.muted, align=column.align.replace("axis", "center"))
        if column.align == "axis":
            items += label(column.heading, style, box.center[0], height - 3.5 - theme.em)
            for step in range(0, 101, 25 if box.width > 110 else 50):
                items += label(f"{step}%", pen.tiny, box.x + box.width * step / 100, height - 3.5)
        else:
            x = {"left": box.x, "center": box.center[0], "right": box.right}[column.align]
            items += label(column.heading, style, x, height - 3.5)
    items.append(Shape(line((0, height - 0.3), (pen.width, height - 0.3)), stroke=theme.muted, line=0.6))
    return Slab(height, items, keep=True)


def _dots(pen: Pen, dots: Sequence[Dot], box: Box, *, strong: bool) -> list[Item]:
    def upright(share: float) -> str:
        return line((box.x + box.width * share, 0), (box.x + box.width * share, box.height))

    theme = pen.theme
    items: list[Item] = [Shape(upright(step / 4), stroke=pen.grid, line=0.35) for step in range(5)]
    for index, (rate, mark, hollow) in enumerate(dots):
        if mark is not None:
            items.append(Shape(upright(mark), stroke=theme.body.color, line=0.7))
        if rate.out_of:
            y = box.height / 2 + (index - (len(dots) - 1) / 2) * 6.5
            color = theme.accent if strong else theme.muted
            low, high = (box.x + box.width * end for end in rate.interval)
            ends = " ".join(line((x, y - 2), (x, y + 2)) for x in (low, high))
            items.append(Shape(f"{line((low, y), (high, y))} {ends}", stroke=color, line=0.9))
            items.append(Shape(circle(box.x + box.width * rate.share, y, 2.3), WHITE if hollow else color, color, 0.9))
    return items


class Bins(NamedTuple):
    """Equal steps along a scale, then a bar for each value that is not a number."""

    first: Fraction
    step: Fraction
    steps: int
    exact: bool  # each step holds one value, and not a range
    words: list[str]

    def of(self, value: Value) -> int:
        if isinstance(value, str):
            return self.steps + (self.words.index(value) if value in self.words else len(self.words) - 1)
        return (value - self.first) // self.step


def _round_step(least: Fraction) -> int:
    return next(step for power in count() for digit in (1, 2, 5) if (step := digit * 10**power) >= least)  # type: ignore[no-any-return]


def bins_for(values: Sequence[Value], most: int) -> Bins:
    words = [word for word, _ in Counter(value for value in values if isinstance(value, str)).most_common()]
    words = words if len(words) <= _MOST_WORD_BARS else [*words[: _MOST_WORD_BARS - 1], "other"]
    numbers = [Fraction(value) for value in values if not isinstance(value, str)]
    if not numbers:
        return Bins(Fraction(0), Fraction(1), 0, True, words)
    low, high = min(numbers), max(numbers)
    unit = Fraction(1, math.lcm(*(number.denominator for number in numbers)))
    if (high - low) / unit < most:
        return Bins(low, unit, int((high - low) / unit) + 1, True, words)
    step = Fraction(_round_step((high - low) / (most - 1) * 1000), 1000)
    step = step if unit < 1 else Fraction(max(2, math.ceil(step)))
    return Bins(low // step * step, step, int(high // step - low // step) + 1, False, words)


def tallest_bar(bins: Bins, values: Sequence[Value]) -> int:
    return max(Counter(map(bins.of, values)).values(), default=0)


def histogram(
    pen: Pen, bins: Bins, layers: Sequence[tuple[str, Sequence[Value]]], size: tuple[float, float], top: int = 0
) -> Slab:
    """Stacked by colour, with each bar's count above it. `top` is the count that fills the height."""
    width, height = size
    everything = [value for _, values in layers for value in values]
    bars, roof = bins.steps + len(bins.words), pen.theme.em
    pitch = min((width - 12) / bars, 34)
    left, unit = (width - pitch * bars) / 2, (height - roof) / max(top, tallest_bar(bins, everything))
    totals = [0] * bars
    items: list[Item] = []
    for color, values in layers:
        for bar, amount in sorted(Counter(map(bins.of, values)).items()):
            totals[bar] += amount
            inset = pitch * 0.1 if bins.exact else 0
            box = Box(left + bar * pitch + inset, height - totals[bar] * unit, pitch - 2 * inset, amount * unit)
            items.append(Shape(rectangle(box), color, WHITE if box.height > 1.5 else None, 0.4))
    for bar, total in enumerate(totals):
        if total:
            items += label(f"{total:,}", pen.tiny, left + (bar + 0.5) * pitch, height - total * unit - 2.2)
    items.append(Shape(line((0, height), (width, height)), stroke=pen.theme.muted, line=0.6))

    # A bar of one value has its number beneath it. Ranges have theirs at the edges.
    style = replace(pen.tiny, color=pen.theme.body.color)
    ticks = [printed(bins.first + bins.step * n) for n in range(bins.steps + (not bins.exact))]
    every = math.ceil((max(map(len, ticks), default=0) * style.size * 0.5 + 3) / pitch)
    for n in range(0, len(ticks), every):
        x = left + (n + 0.5 * bins.exact) * pitch
        items += label(ticks[n], style, x, height + style.size + 2.5)
        if not bins.exact:
            items.append(Shape(line((x, height), (x, height + 2)), stroke=pen.theme.muted))
    names = [pen.block(word, style, pitch) for word in bins.words]
    items += [shifted(name.items, left + (bins.steps + n) * pitch, height + 3) for n, name in enumerate(names)]
    return Slab(height + 4 + max([style.size * style.leading, *(name.height for name in names)]), items)


def side_by_side(cells: Sequence[Slab], pitch: float, gap: float) -> Slab:
    items: list[Item] = [shifted(cell.items, index * pitch, 0) for index, cell in enumerate(cells)]
    return Slab(max(cell.height for cell in cells), items, gap=gap)
