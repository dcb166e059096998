"""Setting a chart."""

from publish.book.nodes import Chart
from publish.drawing.items import Item, Shape, shifted
from publish.drawing.paths import Box, rectangle
from publish.markup.spans import Wording
from publish.rulebook.context import BookContext
from publish.rulebook.slabs import Slab, boxed, kept, spaced, stacked
from publish.text.paragraphs import Paragraph, Style


def chart_slabs(context: BookContext, chart: Chart, width: float) -> list[Slab]:
    """Bars that run across, one for each row."""
    theme, bars = context.theme, chart.bars
    left, right = theme.sans(0.92, align="right"), theme.sans(0.92, "bold")
    start = min(width * 0.4, max(_width(words, left) for words, _, _ in bars)) + 6
    end = min(width * 0.3, max(_width(words, right) for _, _, words in bars))
    length = width - start - end - 5
    slabs = []
    for words, share, said in bars:
        sides = stacked(context.lines(words, left, start - 6)), stacked(context.lines(said, right, end))
        height = max(side.height for side in sides)
        items: list[Item] = [
            Shape(rectangle(Box(start, 0, length, height)), theme.panel),
            Shape(rectangle(Box(start, 0, length * share, height)), theme.accent if share else None),
            *sides[0].items,
            shifted(sides[1].items, width - end, 0),
        ]
        slabs.append(Slab(height + 2.6, items))
    return boxed(kept(spaced(context.title(chart.title, width) + slabs, theme.em * 1.1)))


def _width(words: Wording, style: Style) -> float:
    return max((line.width for line in Paragraph(words, style).lines(1e9)), default=0) * style.size + 0.1
