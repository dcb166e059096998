"""Setting a table, whether typed or generated."""

import re
from collections.abc import Sequence
from dataclasses import replace

from publish.book.nodes import Table
from publish.drawing.colors import contrast, ink_on, readable
from publish.drawing.items import Item, Shape, shifted
from publish.drawing.paths import Box, line, rectangle
from publish.markup.spans import Wording, joined, plain
from publish.rulebook.context import BookContext
from publish.rulebook.slabs import OVERLAP, Slab, boxed, spaced, stacked
from publish.sources.problems import Place
from publish.text.chunks import Chunk
from publish.text.fitting import SMALLEST_SIZE
from publish.text.paragraphs import Paragraph, Style

_PAD_X, _PAD_Y = 4.5, 2.7
_SHORT = 8  # rows: a table of no more is never split
_ROOM_TO_BREAK = 12  # ems
_TALL_ROW, _LINES_TOGETHER = 0.6, 3  # a row taller than this share of a page may be split, after so many lines


def _least(chunk: Chunk) -> float:
    """How many ems a word needs. Only an address, a row of marks or a picture may be given less than its width."""
    text = "".join(part.text for part in chunk.fragments)
    may_give_way = re.search(r"://|www\.|___", text) or not any(map(str.isalnum, text))
    return min(chunk.width, _ROOM_TO_BREAK) if may_give_way else chunk.width


def _needs(cells: Sequence[tuple[Wording, Style]]) -> tuple[float, float]:
    """A column's width with every cell wrapped as tightly as may be, and with none wrapped."""
    paragraphs = [Paragraph(*cell) for cell in cells]
    least = max((_least(chunk) * each.style.size for each in paragraphs for chunk in each.chunks), default=0)
    most = max((row.width * each.style.size for each in paragraphs for row in each.lines(1e9)), default=0)
    return least + 2 * _PAD_X + 0.1, most + 2 * _PAD_X + 0.1


def _widths(needs: Sequence[tuple[float, float]], width: float) -> list[float]:
    most = sum(wanted for _, wanted in needs)
    if most <= width:
        return [wanted + (width - most) / len(needs) for _, wanted in needs]
    # Short columns stay on one line where they can, and the long ones share the rest.
    fair = width / len(needs)
    floors = [wanted if wanted <= fair else need for need, wanted in needs]
    floors = floors if sum(floors) < width else [need for need, _ in needs]
    share = (width - sum(floors)) / (most - sum(floors))
    return [floor + (wanted - floor) * share for floor, (_, wanted) in zip(floors, needs, strict=True)]


def _typed_at(row: Sequence[Wording]) -> Place | None:
    """Where the row's longest words were typed."""
    span = max((span for cell in row for span in cell if span.source), key=lambda span: len(span.text), default=None)
    return span.source.place_of(span.text) if span and span.source else None


def _column_groups(leasts: Sequence[float], width: float) -> list[list[int]]:
    """The columns of each part of a table that is too broad. Each part repeats the first, if there is room."""
    groups = [[0]]
    for column in range(1, len(leasts)):
        if sum(leasts[n] for n in groups[-1]) + leasts[column] <= width:
            groups[-1].append(column)
        else:
            groups.append([0, column] if leasts[0] + leasts[column] <= width else [column])
    return groups


def _strips(cells: list[list[Slab]], tallest: float) -> list[list[Slab]]:
    """A row's cells, or, if it is tall, a few lines of each at a time."""
    # The first lines share a baseline, however tall a picture makes one of them.
    drop = max((lines[0].drop for lines in cells if lines), default=0)
    cells = [
        [stacked([Slab(drop - lines[0].drop), lines[0]]), *lines[1:]] if lines and drop else lines for lines in cells
    ]
    whole = [stacked(lines) for lines in cells]
    if max(cell.height for cell in whole) <= tallest:
        return [whole]
    starts = range(0, max(map(len, cells)), _LINES_TOGETHER)
    return [[stacked(lines[start : start + _LINES_TOGETHER]) for lines in cells] for start in starts]


def table_slabs(context: BookContext, table: Table, width: float) -> list[Slab]:
    """A table too broad for its column goes across the page, then into smaller type, then into parts."""
    theme, aligns, title = context.theme, table.aligns, table.title
    head, body = theme.style("table_head", accent=theme.styles["table_head"].color), theme.style("table")
    striped = body
    if (stripes := theme.table.stripes) and contrast(body.color, stripes) < 3:
        striped = replace(body, color=ink_on(stripes), accent=readable(theme.accent, stripes))
    rows, places = table.rows, table.row_places or [_typed_at(row) or table.place for row in table.rows]
    if has_head := any(table.head):
        rows, places = [table.head, *rows], [table.place, *places]
    if not rows:
        return []

    def measured(size: float) -> tuple[list[list[Style]], list[tuple[float, float]]]:
        bases = [striped if n % 2 == has_head else body for n in range(len(rows))]
        if has_head:
            bases[0] = head
        styles = [[replace(base, align=align, size=base.size * size / body.size) for align in aligns] for base in bases]
        cells = list(zip(rows, styles, strict=True))
        return styles, [_needs([(row[n], style[n]) for row, style in cells]) for n in range(len(aligns))]

    styles, needs = measured(body.size)
    least, padding = sum(need for need, _ in needs), len(aligns) * (2 * _PAD_X + 0.2)
    wide = theme.may_cross(width) and (table.wide or least > width)
    width = theme.full_width if wide else width
    if least > width:
        size = body.size * (width - padding) / max(1, least - padding + 0.1 * len(aligns))
        if size >= SMALLEST_SIZE:
            styles, needs = measured(size)
        elif max(need for need, _ in needs) > width:
            styles, needs = measured(min(body.size, SMALLEST_SIZE))
    if max(need for need, _ in needs) > width:
        at = next(
            at
            for row, style, at in zip(rows, styles, places, strict=True)
            if _needs(list(zip(row, style, strict=True)))[0] > width
        )
        message = f"a word in this table is too wide for the page, even at {SMALLEST_SIZE:g} pt. Put a space in it"
        context.problems.error(at, "overflow", message)
        return []
    slabs: list[Slab] = []
    for columns in _column_groups([need for need, _ in needs], width):
        widths = _widths([needs[n] for n in columns], width)
        lines = [
            [context.lines(row[n], style[n], room - 2 * _PAD_X) for n, room in zip(columns, widths, strict=True)]
            for row, style in zip(rows, styles, strict=True)
        ]
        part = _rows(context, lines, places, widths, width, has_head=has_head)
        continued = joined([title, plain(f"({theme.words['continued']})")], " ") if title else title
        if has_head and part[0].height < theme.full_height / 4:
            resume = stacked([*context.title(continued, width), part[0]])
            for slab in part[1:]:
                slab.resume = resume
        for slab, y in [(part[-1], part[-1].height), *([] if has_head else [(part[0], 0)])]:
            slab.items.append(Shape(line((0, y), (width, y)), stroke=theme.accent, line=0.4))
        slabs += boxed(spaced(context.title(continued if slabs else title, width) + part, theme.em * 1.1), wide=wide)
    return slabs


def _rows(
    context: BookContext,
    rows: list[list[list[Slab]]],
    places: Sequence[Place],
    widths: Sequence[float],
    width: float,
    *,
    has_head: bool,
) -> list[Slab]:
    """The slabs of rows whose cells have been broken into lines."""
    theme, slabs = context.theme, []
    pad = _PAD_Y * theme.squeeze**7  # rows have more air to give up than lines of text
    page, look = theme.full_height, theme.table
    for index, (row, place) in enumerate(zip(rows, places, strict=True)):
        is_head = has_head and not index
        stripe = look.stripes if index % 2 == has_head else None
        ground = look.head if is_head else stripe
        keep = index < 3 or index >= len(rows) - 3 or len(rows) <= _SHORT
        strips = _strips(row, page * _TALL_ROW)
        for number, cells in enumerate(strips):
            above, below = pad if number == 0 else 0, pad if cells is strips[-1] else 0
            height = max(cell.height for cell in cells) + (above + below)
            if height > page * 0.75:  # the rest is for the heading
                context.problems.error(place, "overflow", "this table row is too tall. Make its pictures smaller")
                height, cells = 2 * pad, []
            overlap = OVERLAP if number else 0
            items: list[Item] = [Shape(rectangle(Box(0, -overlap, width, height + overlap)), ground)]
            items += [shifted(cell.items, sum(widths[:n]) + _PAD_X, above) for n, cell in enumerate(cells)]
            is_bare_head = is_head and not look.head
            if cells is strips[-1] and (is_bare_head or (look.lines and index >= has_head and row is not rows[-1])):
                ink, y = (theme.accent if is_bare_head else look.lines), height - 0.4
                items.append(Shape(line((0, y), (width, y)), stroke=ink, line=0.8 if is_bare_head else 0.3))
            slabs.append(Slab(height, items, keep=keep and len(strips) == 1))
    return slabs
