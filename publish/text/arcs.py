"""Lines of text bent round a circle."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from publish.drawing import paths
from publish.drawing.font import Run
from publish.drawing.items import Bent, Glyphs, Group, Item, Shape, Spelled
from publish.drawing.paths import Box, Matrix, Point
from publish.drawing.reach import reach_of
from publish.drawing.words import words_in
from publish.text.fitting import Fitted, sizes_down_from
from publish.text.paragraphs import CAP_HEIGHT, Line, Paragraph, baseline_in_line

_MOST_OF_A_CIRCLE = 0.97
_STEPS_IN_A_LINE = 48


class _Ring(NamedTuple):
    """Where one line runs. Straight, its middle is at (0, 0)."""

    center: Point
    radius: float  # through the middle of its capitals. Less than 0 along the bottom of the circle

    def matrix(self, x: float) -> Matrix:
        """The matrix that puts on the ring whatever stands at x."""
        return paths.then(paths.moved(-x, -self.radius), paths.turned(-math.degrees(x / self.radius), *self.center))

    def point(self, x: float, y: float) -> Point:
        return paths.transform(self.matrix(x), (x, y))

    def along(self, left: float, right: float, y: float) -> list[Point]:
        return [self.point(left + (right - left) * n / _STEPS_IN_A_LINE, y) for n in range(_STEPS_IN_A_LINE + 1)]


def fit_on_arc(paragraph: Paragraph, width: float, height: float, radius: float, scale: float = 1) -> Fitted:
    """The lines inside a circle that touches the middle of the box's top or, with a negative radius, its bottom."""
    lines, style, box = paragraph.lines(1e9), paragraph.style, Box(0, 0, width, height)
    side = math.copysign(1, radius)
    center = width / 2, radius if radius > 0 else height + radius
    for size in sizes_down_from(style.size * scale):
        step = size * style.leading
        first = radius - step * (0.5 if radius > 0 else 0.5 - len(lines))
        radii = [first - n * step for n in range(len(lines))]
        # A line that would pass the circle's centre does not fit, but is still drawn.
        rings = [_Ring(center, each if each * side > 0 else size * side) for each in radii]
        inks = [_ink(line, ring, size) for line, ring in zip(lines, rings, strict=True)]
        has_room = all(
            each * side >= size / 2 and line.width * size <= _MOST_OF_A_CIRCLE * math.tau * abs(each)
            for line, each in zip(lines, radii, strict=True)
        )
        if fits := has_room and all(map(box.holds, inks)):
            break
    baseline = baseline_in_line(style, size) - step / 2
    items: list[Item] = []
    for line, ring in zip(lines, rings, strict=True):
        straight = paragraph.draw(line, -line.width * size / 2, baseline, size)
        items.append(Bent([bent for item in straight for bent in _bent(item, ring)], text="".join(words_in(straight))))
    return Fitted(items, [paths.union(inks)], None if fits else paragraph, 0, min(1, size / style.size), [len(items)])


def _ink(line: Line, ring: _Ring, size: float) -> Box:
    half, rise = line.width * size / 2, CAP_HEIGHT * size / 2
    return paths.around(ring.along(-half, half, -rise) + ring.along(-half, half, rise))


def _bent(item: Item, ring: _Ring) -> Iterator[Item]:
    if isinstance(item, Glyphs):
        x = item.x
        for letter in (letter for run in item.runs for letter in _letters(run, item.tracking)):
            width = letter.width * item.size
            yield Group([replace(item, runs=[letter], x=x)], ring.matrix(x + (width - item.tracking * item.size) / 2))
            x += width
    elif isinstance(item, Spelled):  # the line has its spelling
        yield from (bent for each in item.items for bent in _bent(each, ring))
    elif isinstance(item, Shape):
        box = paths.bounds(item.path)
        yield replace(item, path=paths.line(*ring.along(box.x, box.right, box.y)))
    else:
        yield Group([item], ring.matrix(reach_of([item]).center[0]))


def _letters(run: Run, tracking: float) -> Iterator[Run]:
    """A run for each letter, with its accents."""
    starts = [index for index, glyph in enumerate(run.glyphs) if glyph.advance or not index]
    for start, end in zip(starts, [*starts[1:], len(run.glyphs)], strict=True):
        glyphs = run.glyphs[start:end]
        width = sum(glyph.advance / 1000 + tracking for glyph in glyphs)
        yield Run(run.font, glyphs, width, run.rise, run.meanings[start:end])
