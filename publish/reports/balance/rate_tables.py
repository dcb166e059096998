"""Tables of rates, each a dot on an axis that is always 0 to 100%."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from publish.drawing.colors import WHITE
from publish.drawing.items import Item, Shape, shifted
from publish.drawing.paths import Box, Path, circle, combined, line, rectangle
from publish.reports.balance.pen import Pen
from publish.rulebook.slabs import Slab, boxed, spaced
from publish.simulation.rates import Rate
from publish.text.paragraphs import label

_PAD = 2.2
_ROWS_KEPT_TOGETHER = 3


class Dot(NamedTuple):
    rate: Rate
    mark: float | None = None  # what to compare it with
    hollow: bool = False


class RateRow(NamedTuple):
    """A cell for each column: words, or dots on an axis."""

    cells: Sequence[str | Sequence[Dot]]
    strong: bool = False


class RateColumn(NamedTuple):
    heading: str
    share: float  # of the page's width
    align: str = "left"  # or "axis"


def rate_table(pen: Pen, title: str, columns: Sequence[RateColumn], rows: Sequence[RateRow]) -> list[Slab]:
    """A table with the title over its first column. Title and axes are repeated if it runs on to another page."""
    theme = pen.theme
    widths = [pen.width * column.share for column in columns]
    boxes = [Box(sum(widths[:n]) + 4, 0, width - 8, 0) for n, width in enumerate(widths)]
    boxes = [box.grown(-7) if column.align == "axis" else box for box, column in zip(boxes, columns, strict=True)]
    slabs = [_heading(pen, title, columns, boxes)]
    continued = _heading(pen, f"{title} ({theme.words['continued']})", columns, boxes)
    for index, row in enumerate(rows):
        style = theme.sans(0.92, "bold", color=theme.accent) if row.strong else pen.small
        words = {
            n: pen.block(cell, replace(style, align=columns[n].align), boxes[n].width)
            for n, cell in enumerate(row.cells)
            if isinstance(cell, str) and columns[n].align != "axis"
        }
        dots = max((len(cell) for cell in row.cells if not isinstance(cell, str)), default=0)
        height = max(dots * 7.0, *(each.height for each in words.values())) + 2 * _PAD
        items: list[Item] = [Shape(rectangle(Box(0, 0, pen.width, height)), theme.panel)] if index % 2 == 0 else []
        for n, cell in enumerate(row.cells):
            if n in words:
                items.append(shifted(words[n].items, boxes[n].x, (height - words[n].height) / 2))
            else:
                on_axis = () if isinstance(cell, str) else cell
                items += _dots(pen, on_axis, boxes[n]._replace(y=0, height=height), strong=row.strong)
        near_an_end = index < _ROWS_KEPT_TOGETHER - 1 or index >= len(rows) - _ROWS_KEPT_TOGETHER
        slabs.append(Slab(height, items, keep=near_an_end, resume=continued))
    slabs[-1].items.append(Shape(line((0, slabs[-1].height), (pen.width, slabs[-1].height)), stroke=pen.grid))
    return boxed(spaced(slabs, theme.em * 0.8))


def _heading(pen: Pen, title: str, columns: Sequence[RateColumn], boxes: Sequence[Box]) -> Slab:
    theme = pen.theme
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
    def upright(share: float) -> Path:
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
            ends = combined(line((x, y - 2), (x, y + 2)) for x in (low, high))
            items.append(Shape(line((low, y), (high, y)) + ends, stroke=color, line=0.9))
            items.append(Shape(circle(box.x + box.width * rate.share, y, 2.3), WHITE if hollow else color, color, 0.9))
    return items
