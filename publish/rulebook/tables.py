"""Setting a table, whether typed or generated."""

from collections.abc import Sequence
from dataclasses import replace

from publish.drawing.colors import WHITE
from publish.drawing.items import Item, Shape, shifted
from publish.drawing.paths import Box, line, rectangle
from publish.markup.spans import Wording, joined, plain
from publish.rulebook.context import BookContext
from publish.rulebook.slabs import Slab, boxed, spaced, stacked
from publish.text.paragraphs import Paragraph, Style

_PAD_X, _PAD_Y = 4.5, 2.7
_SHORT = 8  # rows: a table of no more is never split
_NO_WORDS = Wording()


def _needs(cells: Sequence[tuple[Wording, Style]]) -> tuple[float, float]:
    """A column's width with every cell wrapped as tightly as may be, and with none wrapped."""
    paragraphs = [Paragraph(*cell) for cell in cells]
    least = max(each.widest_word * each.style.size for each in paragraphs)
    most = max((row.width * each.style.size for each in paragraphs for row in each.lines(1e9)), default=0)
    return least + 2 * _PAD_X + 0.1, most + 2 * _PAD_X + 0.1


def _widths(needs: Sequence[tuple[float, float]], width: float) -> list[float]:
    least, most = (sum(each) for each in zip(*needs, strict=True))
    if most <= width:
        return [wanted + (width - most) / len(needs) for _, wanted in needs]
    if least >= width:
        return [need * width / least for need, _ in needs]
    # Short columns stay on one line where they can, and the long ones share the rest.
    fair = width / len(needs)
    floors = [wanted if wanted <= fair else need for need, wanted in needs]
    floors = floors if sum(floors) < width else [need for need, _ in needs]
    share = (width - sum(floors)) / (most - sum(floors))
    return [floor + (wanted - floor) * share for floor, (_, wanted) in zip(floors, needs, strict=True)]


def table_slabs(
    context: BookContext,
    rows: Sequence[Sequence[Wording]],
    aligns: Sequence[str],
    width: float,
    *,
    title: Wording = _NO_WORDS,
    wide: bool = False,
) -> list[Slab]:
    """The first row is the heading. A table too broad for a column goes across the page."""
    theme = context.theme
    body, head = theme.sans(0.92), theme.sans(0.92, "bold", color=WHITE, accent=WHITE)
    styles = [[replace(body if index else head, align=align) for align in aligns] for index in range(len(rows))]
    needs = [_needs([(row[n], style[n]) for row, style in zip(rows, styles, strict=True)]) for n in range(len(aligns))]
    wide = width == theme.column and (wide or sum(need for need, _ in needs) > width)
    width = theme.full_width if wide else width
    widths = _widths(needs, width)
    slabs, pad = [], _PAD_Y * theme.squeeze**7  # rows have more air to give up than lines of text
    for index, row in enumerate(rows):
        cells = [
            stacked(context.lines(text, style, room - 2 * _PAD_X))
            for text, style, room in zip(row, styles[index], widths, strict=True)
        ]
        height = max(cell.height for cell in cells) + 2 * pad
        ground = theme.accent if not index else theme.panel if index % 2 else None
        items: list[Item] = [Shape(rectangle(Box(0, 0, width, height)), ground)]
        items += [shifted(cell.items, sum(widths[:n]) + _PAD_X, pad) for n, cell in enumerate(cells)]
        slabs.append(Slab(height, items, keep=index < 3 or index >= len(rows) - 3 or len(rows) <= _SHORT))
    continued = joined([title, plain(f"({theme.words['continued']})")], " ") if title else title
    resume = stacked([*context.title(continued, width), slabs[0]])
    for slab in slabs[1:]:
        slab.resume = resume
    slabs[-1].items.append(Shape(line((0, slabs[-1].height), (width, slabs[-1].height)), stroke=theme.accent, line=0.4))
    return boxed(spaced(context.title(title, width) + slabs, theme.em * 1.1), wide=wide)
