"""Bar charts of counts, which always start at 0."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import count
from typing import NamedTuple

from publish.drawing.colors import WHITE
from publish.drawing.items import Item, Shape, shifted
from publish.drawing.paths import Box, line, rectangle
from publish.expressions.values import printed
from publish.reports.balance.pen import Pen
from publish.rulebook.slabs import Slab
from publish.simulation.pool import Value
from publish.text.paragraphs import label

_MOST_WORD_BARS = 6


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
    """The first of 1, 2, 5, 10, 20, 50 and so on that is large enough."""
    steps: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step >= least)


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
    """Bars stacked by colour, each with its count above it. `top` is the count that fills the height."""
    width, height = size
    everything = [value for _, values in layers for value in values]
    bars, roof = bins.steps + len(bins.words), pen.theme.em
    pitch = min((width - 12) / bars, 34)
    left = (width - pitch * bars) / 2
    unit = (height - roof) / max(top, tallest_bar(bins, everything))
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
