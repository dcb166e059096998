"""A board in a pictured position. A few large areas hold their cards; many small squares hold tokens, with a key."""

from collections.abc import Sequence

from publish.drawing.colors import WHITE, ink_on, mix
from publish.drawing.items import Item, Shape, shifted
from publish.drawing.paths import Box, circle, rectangle
from publish.engine.position import Grid, Pictured, Zone
from publish.markup.spans import joined, plain
from publish.rulebook.slabs import Slab, spaced, stacked
from publish.rulebook.thumbnails import CLEARANCE, Thumbnails, Tile, counter_words, flowed
from publish.text.paragraphs import CAP_HEIGHT, label, text_width

_MOST_AREAS_ACROSS = 3
_CARD, _LARGEST_SQUARE, _TOKEN, _EDGE, _PAD = 24.0, 28.0, 12.0, 9.0, 3.0
_PLAYERS = ("#f0b93f", "#9fcbe8", "#444444", "#b5d99c", "#e8b4d0")  # after the first, who has the book's accent


def board(small: Thumbnails, grid: Grid, width: float, others: Sequence[Grid]) -> list[Slab]:
    """`others` are the same board at each of the example's moments, so that all are cut down alike."""
    across = max(column for column, _ in grid.cells) + 1
    if across <= _MOST_AREAS_ACROSS:
        return _areas(small, grid, across, width)
    rows = [row for _, row in grid.cells]
    used = [row for each in others for (_, row), cell in each.cells.items() if cell.cards or cell.counters]
    if used and grid.rows:  # without labels, part of a board would pass for the whole
        rows = [row for row in rows if min(used) - 1 <= row <= max(used) + 1] or rows
    shown = range(min(rows), max(rows) + 1)
    return [_squares(small, grid, across, shown, width), *_key(small, grid, shown, width)]


def _label(labels: Sequence[str], index: int) -> str:
    return labels[index] if index < len(labels) else ""


def _called(grid: Grid, at: tuple[int, int]) -> str:
    return _label(grid.columns, at[0]) + _label(grid.rows, at[1])


def cell_name(grid: Grid, at: tuple[int, int]) -> str:
    return ", ".join(filter(None, [_called(grid, at), grid.cells[at].name]))


def _areas(small: Thumbnails, grid: Grid, across: int, width: float) -> list[Slab]:
    each, style = (width + 2) / across - 2, small.style("medium", color=small.theme.muted)
    inner, slabs = each - 2 * _PAD, []
    for row in sorted({row for _, row in grid.cells}):
        contents = {}
        for at, cell in grid.cells.items():
            if at[1] == row:
                cards = (small.beside_its_name(card, _CARD, inner) for card in cell.cards)
                name = small.text(small.with_icon(cell.icon, plain(cell_name(grid, at))), style, inner)
                counters = (small.counter(counter, inner, "left") for counter in cell.counters)
                contents[at[0]] = stacked([name, *flowed(cards, inner, 0, 2.5), *counters])
        slab = Slab(max(content.height for content in contents.values()) + 2 * _PAD, gap=2 - CLEARANCE)
        for column, content in contents.items():
            box = Box(column * (each + 2), 0, each, slab.height)
            slab.items += [Shape(rectangle(box, 2.5), WHITE, small.line), shifted(content.items, box.x + _PAD, _PAD)]
        slab.height += CLEARANCE
        slabs.append(slab)
    return slabs


def _centred(small: Thumbnails, text: str, x: float, y: float, color: str, widest: float) -> list[Item]:
    share = 0.66 * min(1, widest / max(1, text_width(text, small.theme.sans(0.66, "bold"))))
    style = small.theme.sans(share, "bold", color=color, align="center")
    return label(text, style, x, y + style.size * CAP_HEIGHT / 2)


def _token(small: Thumbnails, card: Pictured, box: Box) -> list[Item]:
    """Neighbouring players differ in shape as well as colour, for a page printed in grey."""
    seat = card.owner or 0
    color = (small.theme.accent, *_PLAYERS)[seat % (len(_PLAYERS) + 1)]
    outline = rectangle(box.grown(-box.width * 0.05), 1.2) if seat % 2 else circle(*box.center, box.width / 2)
    initials = "".join(word[0] for word in str(card.card).split()[:2])
    return [Shape(outline, color), *_centred(small, initials, *box.center, ink_on(color), box.width * 0.75)]


def _squares(small: Thumbnails, grid: Grid, across: int, rows: range, width: float) -> Slab:
    left, top, muted = _EDGE * bool(grid.rows), _EDGE * bool(grid.columns), small.theme.muted
    side = min(_LARGEST_SQUARE, (width - left) / across, small.theme.tallest_figure / 2 / len(rows))
    slab = Slab(top + side * len(rows) + CLEARANCE)
    for column in range(across):
        slab.items += _centred(small, _label(grid.columns, column), left + side * (column + 0.5), 4, muted, side)
    for index, row in enumerate(rows):
        slab.items += _centred(small, _label(grid.rows, row), 3.5, top + side * (index + 0.5), muted, _EDGE)
    for (column, row), cell in grid.cells.items():
        if row in rows:
            slab.items += _square(small, cell, Box(left + column * side, top + (row - rows[0]) * side, side, side))
    return slab


def _square(small: Thumbnails, cell: Zone, box: Box) -> list[Item]:
    items: list[Item] = [Shape(rectangle(box), mix(small.line, WHITE, 0.6) if cell.icon else WHITE, small.line, 0.4)]
    if not cell.cards:
        return items + small.icon(cell.icon, box.grown(-box.width * 0.17), small.theme.muted)
    room = box.grown(-box.width * 0.08)
    if cell.icon:  # the tokens give up a corner to it
        corner = box.width * 0.42
        items += small.icon(cell.icon, Box(box.x + 0.5, box.y + 0.5, corner, corner), small.theme.muted)
        room = Box(room.x + corner / 2, room.y + corner / 2, room.width - corner / 2.4, room.height - corner / 2.4)
    size = room.width / (1 + 0.6 * (len(cell.cards) - 1))
    for index, card in enumerate(cell.cards):
        items += _token(small, card, Box(room.x + index * size * 0.6, room.y + index * size * 0.6, size, size))
    return items


def _key(small: Thumbnails, grid: Grid, rows: range, width: float) -> list[Slab]:
    cells = {at: cell for at, cell in grid.cells.items() if at[1] in rows}
    across = max(1, int(width / 100))
    each, tiles = (width + 4) / across - 4, []
    standing = [(card, at) for at, cell in cells.items() for card in cell.cards]
    for card, at in sorted(standing, key=lambda pair: (pair[0].owner or 0, str(pair[0].card))):
        entry = small.beside_its_name(card, _CARD, each - _TOKEN - 3, [*filter(None, [cell_name(grid, at)])])
        token = _token(small, card, Box(0, (entry.height - _TOKEN) / 2, _TOKEN, _TOKEN))
        tiles.append(Tile(each, entry.height, [*token, shifted(entry.items, _TOKEN + 3, 0)]))
    marked = {at: cell for at, cell in cells.items() if cell.icon and cell.name}
    notes = []
    for icon in dict.fromkeys(cell.icon for cell in marked.values()):
        names = {at: cell.name for at, cell in marked.items() if cell.icon == icon}
        # One icon with several meanings, such as each player's flag, is explained square by square.
        meanings = {*names.values()} if len({*names.values()}) == 1 else [cell_name(grid, at) for at in names]
        notes += [small.with_icon(icon, plain(meaning)) for meaning in meanings]
    for at, cell in cells.items():
        notes += [joined([plain(cell_name(grid, at)), counter_words(counter)], ": ") for counter in cell.counters]
    legend = small.case.lines(joined(notes, " · "), small.style(color=small.theme.muted), width, 2.5) if notes else []
    return legend + spaced(flowed(tiles, width, 4, 3), 4)
