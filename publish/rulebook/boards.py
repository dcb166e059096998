"""A board in a pictured position. A few large areas hold their cards; many small squares hold tokens, with a key."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from publish.drawing.colors import WHITE, ink_on, mix
from publish.drawing.items import Item, Shape, shifted
from publish.drawing.paths import Box, circle, rectangle
from publish.engine.position import Counter, Grid, Pictured, Zone
from publish.markup.spans import joined, plain
from publish.rulebook.slabs import Slab, spaced, stacked
from publish.rulebook.thumbnails import CLEARANCE, Thumbnails, Tile, counter_words, flowed
from publish.text.paragraphs import CAP_HEIGHT, label, text_width

_MOST_AREAS_ACROSS = 3
_CARD, _LARGEST_SQUARE, _TOKEN, _EDGE, _PAD = 24.0, 28.0, 12.0, 9.0, 3.0
_CLEAR_SQUARE = 17.0
_PLAYERS = ("#f0b93f", "#9fcbe8", "#444444", "#b5d99c", "#e8b4d0")  # after the first, who has the book's accent


class Story(NamedTuple):
    """What else an example shows and says about a board."""

    moments: Sequence[Grid]
    earlier: Sequence[Grid]
    told: str


def board(small: Thumbnails, grid: Grid, width: float, story: Story) -> list[Slab]:
    across = max(column for column, _ in grid.cells) + 1
    if across <= _MOST_AREAS_ACROSS:
        return _areas(small, grid, across, width)
    shown = _rows_shown(grid, story)
    return [_squares(small, grid, across, shown, width), *_key(small, grid, shown, width, story.earlier[-1:])]


def _rows_shown(grid: Grid, story: Story) -> range:
    """Those in use and their neighbours, and those that the example is about: the same at each of its moments."""
    rows = {row for _, row in grid.cells}
    cells = [(at, cell) for each in story.moments for at, cell in each.cells.items()]
    wanted = {at[1] + step for at, cell in cells if cell.cards or cell.counters for step in (-1, 0, 1)}
    if wanted and grid.rows:  # without labels, part of a board would pass for the whole
        wanted |= {at[1] for at, cell in cells if cell != grid.cells.get(at)}
        wanted |= {at[1] for at in grid.cells if grid.columns and _says(story.told, _called(grid, at))}
        in_view = {cell.name for at, cell in cells if min(wanted) <= at[1] <= max(wanted)}
        wanted |= {at[1] for at, cell in cells if cell.name not in in_view and _says(story.told, cell.name)}
        rows = rows & wanted or rows
    return range(min(rows), max(rows) + 1)


def _says(text: str, name: str) -> bool:
    text, name = (each.replace("\u2019", "'").casefold() for each in (text, name))
    return bool(name and name in text and re.search(rf"(?<!\w){re.escape(name)}s?(?!\w)", text))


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


def _initials(card: Pictured) -> str:
    return "".join(word[0] for word in str(card.card).split()[:2])


def _token(small: Thumbnails, card: Pictured, box: Box) -> list[Item]:
    """Neighbouring players differ in shape as well as colour, for a page printed in grey."""
    seat = card.owner or 0
    color = (small.theme.accent, *_PLAYERS)[seat % (len(_PLAYERS) + 1)]
    if small.theme.tokens == "cards":
        color = small.context.design.entry_of[card.card].color
    outline = rectangle(box.grown(-box.width * 0.05), 1.2) if seat % 2 else circle(*box.center, box.width / 2)
    return [Shape(outline, color), *_centred(small, _initials(card), *box.center, ink_on(color), box.width * 0.75)]


def _squares(small: Thumbnails, grid: Grid, across: int, rows: range, width: float) -> Slab:
    left, top, muted = _EDGE if grid.rows else 0, _EDGE if grid.columns else 0, small.theme.muted
    share = small.theme.tallest_figure / len(rows)
    # On a small page, two boards and their steps should still fit one box.
    side = min(_LARGEST_SQUARE, (width - left) / across, share / 2, max(_CLEAR_SQUARE, share / 3.4))
    slab = Slab(top + side * len(rows) + CLEARANCE)
    for column in range(across):
        slab.items += _centred(small, _label(grid.columns, column), left + side * (column + 0.5), 4, muted, side)
    for index, row in enumerate(rows):
        slab.items += _centred(small, _label(grid.rows, row), 3.5, top + side * (index + 0.5), muted, _EDGE)
    for (column, row), cell in grid.cells.items():
        if row in rows:
            slab.items += _square(small, cell, Box(left + column * side, top + (row - rows[0]) * side, side, side))
    return Slab(slab.height, [shifted(slab.items, (width - left - side * across) / 2, 0)])


def _short(counter: Counter) -> str:
    """A counter as it stands on a square. The key has it in full."""
    return counter.name[:1] + ("" if counter.value is True else str(counter.value))


def _square(small: Thumbnails, cell: Zone, box: Box) -> list[Item]:
    items: list[Item] = [Shape(rectangle(box), mix(small.line, WHITE, 0.6) if cell.icon else WHITE, small.line, 0.4)]
    if cell.counters and not cell.cards:
        words = " ".join(map(_short, cell.counters))
        items += small.icon(cell.icon, box.grown(-box.width * 0.17), small.line)
        return items + _centred(small, words, *box.center, small.theme.accent, box.width * 0.85)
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


def _key(small: Thumbnails, grid: Grid, rows: range, width: float, previous: Sequence[Grid]) -> list[Slab]:
    """What the `previous` picture has explained is not explained again."""
    cells = {at: cell for at, cell in grid.cells.items() if at[1] in rows}
    across = max(1, int(width / 100))
    each, tiles = (width + 4) / across - 4, []
    standing = [(card, at) for at, cell in cells.items() for card in cell.cards]
    before = [card for old in previous for cell in old.cells.values() for card in cell.cards]
    everyone = [*before, *(card for card, _ in standing)]
    for card, at in sorted(standing, key=lambda pair: (pair[0].owner or 0, str(pair[0].card))):
        if card in before and _token_says_all(card, everyone):
            continue
        entry = small.beside_its_name(card, _CARD, each - _TOKEN - 3, [*filter(None, [cell_name(grid, at)])])
        token = _token(small, card, Box(0, (entry.height - _TOKEN) / 2, _TOKEN, _TOKEN))
        tiles.append(Tile(each, entry.height, [*token, shifted(entry.items, _TOKEN + 3, 0)]))
    known = {icon: meanings for old in previous for icon, meanings in _meanings(old, rows).items()}
    notes = [
        small.with_icon(icon, plain(meaning))
        for icon, meanings in _meanings(grid, rows).items()
        if meanings != known.get(icon)
        for meaning in meanings
    ]
    for at, cell in cells.items():
        notes += [joined([plain(cell_name(grid, at)), counter_words(counter)], ": ") for counter in cell.counters]
    legend = (
        small.context.lines(joined(notes, " · "), small.style(color=small.theme.muted), width, 2.5) if notes else []
    )
    return legend + spaced(flowed(tiles, width, 4, 3), 4)


def _token_says_all(card: Pictured, everyone: Sequence[Pictured]) -> bool:
    """It has nothing on it, and no token like it has stood for anything else."""
    alike = (each for each in everyone if (each.owner or 0, _initials(each)) == (card.owner or 0, _initials(card)))
    return not (card.tapped or card.face_down or card.attached or card.counters) and all(each == card for each in alike)


def _meanings(grid: Grid, rows: range) -> dict[str, list[str]]:
    """Of each icon. One with several, such as each player's flag, is explained square by square."""
    marked = {at: cell for at, cell in grid.cells.items() if at[1] in rows and cell.icon and cell.name}
    meanings = {}
    for icon in dict.fromkeys(cell.icon for cell in marked.values()):
        names = {at: cell.name for at, cell in marked.items() if cell.icon == icon}
        meanings[icon] = [*{*names.values()}] if len({*names.values()}) == 1 else [cell_name(grid, at) for at in names]
    return meanings
