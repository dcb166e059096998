"""Preformatted text. A drawing, or anything lined up with spaces, is set on a grid so that its lines meet."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace

from publish.drawing.items import Item
from publish.markup.spans import plain
from publish.rulebook.context import BookContext
from publish.rulebook.slabs import Slab, stacked
from publish.sources.nodes import Scalar
from publish.sources.problems import Fault
from publish.text.fitting import SMALLEST_SIZE
from publish.text.fonts import FIXED_WIDTH
from publish.text.paragraphs import Paragraph, Style, baseline_in_line, label, text_width
from publish.text.shaping import clusters_in

_BOX_CHARACTER = re.compile("[\u2500-\u259f]")
_LINED_UP = re.compile(r"\S {3,}\S|\S\t+\S|[+|]-{2,}|\|.*\|")
_LEADING = 1.16  # the height of the font's own blocks
_WHOLE = 30  # lines: only a taller drawing is split between columns


def is_diagram(text: str) -> bool:
    return bool(_BOX_CHARACTER.search(text))


def is_lined_up(text: str) -> bool:
    """Whether it would lose its meaning if its lines were wrapped."""
    return is_diagram(text) or bool(_LINED_UP.search(text))


def fits_diagram(context: BookContext, body: Scalar, width: float) -> bool:
    return _Grid(context, body.text).ems * SMALLEST_SIZE <= width


class _Grid:
    def __init__(self, context: BookContext, text: str) -> None:
        self.typeface = context.theme.sans(1).typeface._replace(family=FIXED_WIDTH)
        self.cell = text_width("0", Style(1, self.typeface))
        self.rows = [list(self._cells(line)) for line in text.rstrip().split("\n")]
        self.columns = max(sum(span for _, span in row) for row in self.rows)
        self.ems = self.columns * self.cell

    def _cells(self, line: str) -> Iterator[tuple[str, int]]:
        """Each character, with the columns that an editor gives it. A plain word stays whole, to be searched for."""
        for index, part in enumerate(re.split(r"([!-~]+)(?=[ -~\u2500-\u259f]|$)", line.expandtabs(4).rstrip())):
            if index % 2 and abs(text_width(part, Style(1, self.typeface)) - len(part) * self.cell) < 0.01:
                yield part, len(part)
                continue
            for cluster in clusters_in(part, self.typeface):
                if isinstance(cluster, str):
                    yield cluster, 2 if unicodedata.east_asian_width(cluster[0]) in ("W", "F") else 1
                else:
                    yield cluster.text, 2


def diagram_slabs(context: BookContext, body: Scalar, width: float) -> list[Slab]:
    """The text on a grid, as large as other text blocks or as fits the width."""
    grid, usual = _Grid(context, body.text), context.theme.sans(0.95)
    size = min(usual.size, width / grid.ems)
    if size < SMALLEST_SIZE:
        most = int(width / (grid.cell * SMALLEST_SIZE))
        raise Fault("overflow", f"this drawing is {grid.columns} characters wide, and {most} fit. Make it narrower")
    style, slabs = Style(size, grid.typeface, usual.color, _LEADING, "center"), []
    Paragraph(plain(body.text, source=body), style).report_unprintable(context.problems, body.place)
    for row in grid.rows:
        items: list[Item] = []
        x = 0.0
        for text, span in row:
            items += label(text, style, x + span * grid.cell * size / 2, baseline_in_line(style, size))
            x += span * grid.cell * size
        slabs.append(Slab(size * _LEADING, items))
    slabs = context.unmirrored(slabs, width)
    whole = min(_WHOLE, int(context.theme.tallest_figure / (size * _LEADING)))
    return [stacked(slabs[start : start + whole]) for start in range(0, len(slabs), whole)]


def code_slabs(context: BookContext, body: Scalar, width: float) -> list[Slab]:
    """Lines that may be wrapped, in letters of one width."""
    usual = context.theme.sans(0.82, accent=None, leading=1.32, mirrored=False)
    style = replace(usual, typeface=usual.typeface._replace(family=FIXED_WIDTH))
    # Ordinary spaces would be dropped at the start of a line, and run together within it.
    text = re.sub(r"(?m)^ | (?= )|(?<= ) ", "\xa0", body.text.expandtabs(4).rstrip())
    return context.unmirrored(context.lines(plain(text, source=body), style, width), width)
