"""A board in a pictured position. A few large areas hold their cards; many small squares hold tokens, with a key."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from publish.drawing.colors import WHITE, ink_on, mix
from publish.drawing.items import Group, Item, Shape, shifted
from publish.drawing.paths import Box, circle, rectangle, turned
from publish.engine.position import Counter, Grid, Pictured, Zone
from publish.markup.spans import joined, plain
from publish.rulebook.slabs import Slab, indented, kept, spaced, stacked
from publish.rulebook.thumbnails import Thumbnails, counter_words
from publish.rulebook.tiles import CLEARANCE, Tile, flowed
from publish.text.paragraphs import text_width

_MOST_AREAS_ACROSS = 3
_CARD, _LARGEST_SQUARE, _TOKEN, _EDGE, _PAD = 24.0, 28.0, 12.0, 9.0, 3.0
_CLEAR_SQUARE, _SMALLEST_SQUARE, _SMALLEST_TOKEN = 17.0, 12.0, 10.0  # the last holds two initials
_EDGE_TEXT = 6.3
_PLAYERS = ("#f0b93f", "#9fcbe8", "#444444", "#b5d99c", "#e8b4d0")  # after the first, who has the book's accent


class Story(NamedTuple):
    """What else an example shows and says about a board."""

    moments: Sequence[Grid]
    earlier: Sequence[Grid]
    told: str


class _View(NamedTuple):
    """The part of a board that is drawn."""

    columns: range
    rows: range
    side: float  # of a square
    left: float  # the room for the rows' labels

    def cells(self, grid: Grid) -> dict[tuple[int, int], Zone]:
        return {at: cell for at, cell in grid.cells.items() if at[0] in self.columns and at[1] in self.rows}


def board(small: Thumbnails, grid: Grid, width: float, story: Story) -> list[Slab]:
    across = max(column for column, _ in grid.cells) + 1
    if across <= _MOST_AREAS_ACROSS and (areas := _areas(small, grid, across, width)):
        return areas
    view = _view(small, grid, width, story)
    most = max(1, int((width - view.left) / view.side + 0.01))
    each = math.ceil(len(view.columns) / math.ceil(len(view.columns) / most))
    # A board that is too broad for its letters to be read is drawn in parts, one below another.
    parts = (view._replace(columns=view.columns[start : start + each]) for start in range(0, len(view.columns), each))
    squares = [slab for part in parts for slab in spaced(_squares(small, grid, part, width), _PAD)]
    return small.context.unmirrored(squares, width) + _key(small, grid, view, width, story.earlier[-1:])


def _view(small: Thumbnails, grid: Grid, width: float, story: Story) -> _View:
    rows, columns = _shown(grid, story, 1), range(max(column for column, _ in grid.cells) + 1)
    style = small.style("bold", _EDGE_TEXT / small.theme.em)
    labels = [text_width(_label(grid.rows, row), style) + 2 for row in rows]
    left = min(max(_EDGE, *labels), width / 3) if grid.rows else 0
    if (width - left) / len(columns) < _SMALLEST_SQUARE:
        columns = _shown(grid, story, 0)
    share = small.theme.tallest_figure / len(rows)
    # On a small page, two boards and their steps should still fit one box.
    side = min(_LARGEST_SQUARE, (width - left) / len(columns), share / 2, max(_CLEAR_SQUARE, share / 3.4))
    return _View(columns, rows, max(_SMALLEST_SQUARE, side), left)


def _shown(grid: Grid, story: Story, axis: int) -> range:
    """The columns (0) or rows (1) in use, their neighbours, and those the example is about: the same at each moment."""
    lines = {at[axis] for at in grid.cells}
    cells = [(at, cell) for each in story.moments for at, cell in each.cells.items()]
    wanted = {at[axis] + step for at, cell in cells if cell.cards or cell.counters for step in (-1, 0, 1)}
    if wanted and (grid.columns, grid.rows)[axis]:  # without labels, part of a board would pass for the whole
        wanted |= {at[axis] for at, cell in cells if cell != grid.cells.get(at)}
        wanted |= {at[axis] for at in grid.cells if grid.columns and grid.rows and _says(story.told, _called(grid, at))}
        in_view = {cell.name for at, cell in cells if min(wanted) <= at[axis] <= max(wanted)}
        wanted |= {at[axis] for at, cell in cells if cell.name not in in_view and _says(story.told, cell.name)}
        lines = lines & wanted or lines
    return range(min(lines), max(lines) + 1)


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
    """The board as large areas. The list is empty if they are too narrow for their names, or too full for a page."""
    each, style = (width + 2) / across - 2, small.style("medium", color=small.theme.muted)
    inner, slabs = each - 2 * _PAD, []
    cards = [card for cell in grid.cells.values() for card in cell.cards]
    if any(max(small.pile(card, _CARD).width, small.caption_width(card, spread=False)) > inner for card in cards):
        return []
    beside = all(small.width_beside(card, _CARD, spread=False) <= inner for card in cards)

    def tile(card: Pictured) -> Tile:
        if beside:
            return small.beside_its_name(card, _CARD, min(inner, small.width_beside(card, _CARD, spread=True)))
        above = small.above_its_name(card, _CARD, small.pile(card, _CARD).height, inner, spread=True)
        return Tile(inner, above.height, [shifted(above.items, (inner - above.width) / 2, 0)])

    for row in sorted({row for _, row in grid.cells}):
        contents = {}
        for at, cell in grid.cells.items():
            if at[1] == row:
                name = small.text(small.with_icon(cell.icon, plain(cell_name(grid, at))), style, inner)
                counters = (small.counter(counter, inner, "left") for counter in cell.counters)
                contents[at[0]] = stacked([name, *flowed(map(tile, cell.cards), inner, 6, 2.5), *counters])
        slab = Slab(max(content.height for content in contents.values()) + 2 * _PAD, gap=2 - CLEARANCE)
        for column, content in contents.items():
            place = across - 1 - column if small.theme.mirrored else column  # so that the mirror puts it back
            box = Box(place * (each + 2), 0, each, slab.height)
            slab.items += [Shape(rectangle(box, 2.5), WHITE, small.line), shifted(content.items, box.x + _PAD, _PAD)]
        slab.height += CLEARANCE
        slabs.append(slab)
    return slabs if max(slab.height for slab in slabs) <= small.theme.tallest_figure else []


def initials_of(name: str) -> str:
    """Up to two initials. Small words are passed over, so Ace of Cups is AC, and Tireur d'élite is TÉ."""
    first, *rest = name.split() or [""]
    words = [re.sub(r"^[^\W\d]['’](?=\w)", "", word) for word in rest]
    second = next((word for word in words if len(word) > 3 or not word.islower()), words[-1] if words else "")
    return (first[:1] + second[:1]).upper()


def _token(small: Thumbnails, card: Pictured, box: Box) -> list[Item]:
    """A card's token. Neighbouring players' differ in shape as well as colour, for a page printed in grey."""
    seat = card.owner or 0
    color = (small.theme.accent, *_PLAYERS)[seat % (len(_PLAYERS) + 1)]
    if small.theme.tokens == "cards":
        color = small.context.design.entry_of[card.card].color
    outline = rectangle(box.grown(-box.width * 0.05), 1.2) if seat % 2 else circle(*box.center, box.width / 2)
    share = max(0.66, box.width * 0.42 / small.theme.em)
    initials = small.centred(initials_of(small.name(card)), box.center, ink_on(color), box.width * 0.75, share)
    return [Shape(outline, color, WHITE, 0.4), *(initials if _is_lettered(small, card, box) else [])]


def _is_lettered(small: Thumbnails, card: Pictured, box: Box) -> bool:
    return box.width >= _SMALLEST_TOKEN and small.fits(initials_of(small.name(card)), box.width)


def _column_labels(small: Thumbnails, grid: Grid, view: _View) -> Slab:
    """The labels over the columns, turned on end if one is broader than a square."""
    labels, muted = [_label(grid.columns, column) for column in view.columns], small.theme.muted
    lengths = [text_width(text, small.style("bold", 0)) for text in labels]
    on_end = max(lengths) > view.side - 1
    slab = Slab(max(lengths) + 3 if on_end else _EDGE, keep=True)
    for index, (text, length) in enumerate(zip(labels, lengths, strict=True)):
        x = view.left + view.side * (index + 0.5)
        if on_end:
            words = small.centred(text, (length / 2, 0), muted, length, share=0)
            slab.items.append(Group(words, turned(90, x, slab.height - 2)))
        else:
            slab.items += small.centred(text, (x, 4), muted, view.side - 1, share=_EDGE_TEXT / small.theme.em)
    return slab


def _squares(small: Thumbnails, grid: Grid, view: _View, width: float) -> list[Slab]:
    """A slab for each row. They stay together unless the board is too tall for that."""
    side, muted, cells = view.side, small.theme.muted, view.cells(grid)
    slabs = [_column_labels(small, grid, view)] if grid.columns else []
    for row in view.rows:
        name = _label(grid.rows, row)
        while name and not small.fits(name, view.left):
            name = name.removesuffix("…")[:-1] + "…"
        at = (view.left - 2) / 2, side / 2
        slab = Slab(side, small.centred(name, at, muted, view.left - 2, share=_EDGE_TEXT / small.theme.em))
        for index, column in enumerate(view.columns):
            if cell := cells.get((column, row)):
                slab.items += _square(small, cell, Box(view.left + index * side, 0, side, side))
        slabs.append(slab)
    slabs[-1].height += CLEARANCE
    if stacked(slabs).height <= small.theme.tallest_figure * 0.7:
        kept(slabs[:-1])
    return indented(slabs, (width - view.left - side * len(view.columns)) / 2)


def _short(counter: Counter) -> str:
    """A counter as it stands on a square. The key has it in full."""
    return counter.name[:1] + ("" if counter.value is True else str(counter.value))


def _square(small: Thumbnails, cell: Zone, box: Box) -> list[Item]:
    items: list[Item] = [Shape(rectangle(box), mix(small.line, WHITE, 0.6) if cell.icon else WHITE, small.line, 0.4)]
    if cell.counters and not cell.cards:
        words = " ".join(map(_short, cell.counters))
        items += small.icon(cell.icon, box.grown(-box.width * 0.17), small.line)
        if not small.fits(words, box.width - 1):
            return [*items, Shape(circle(*box.center, box.width * 0.16), small.theme.accent)]
        return items + small.centred(words, box.center, small.theme.accent, box.width * 0.85)
    if not cell.cards:
        return items + small.icon(cell.icon, box.grown(-box.width * 0.17), small.theme.muted)
    corner = box.width * 0.42
    items += small.icon(cell.icon, Box(box.x + 0.5, box.y + 0.5, corner, corner), small.theme.muted)
    for card, place in zip(cell.cards, _places(cell, box), strict=True):
        items += _token(small, card, place)
    return items


def _places(cell: Zone, box: Box) -> list[Box]:
    """The boxes of a square's tokens, which overlap from its top left. They give up that corner to an icon."""
    margin = box.width * 0.07
    room = max(_SMALLEST_TOKEN, box.width * (0.67 if cell.icon else 0.86))
    size = room / (1 + 0.7 * (len(cell.cards) - 1))
    steps = (index * size * 0.7 - margin - room for index in range(len(cell.cards)))
    return [Box(box.right + step, box.bottom + step, size, size) for step in steps]


def _key(small: Thumbnails, grid: Grid, view: _View, width: float, previous: Sequence[Grid]) -> list[Slab]:
    """The key below a board, without what the `previous` picture has explained."""
    cells = view.cells(grid)
    standing = [
        (card, at, place)
        for at, cell in cells.items()
        if cell.cards
        for card, place in zip(cell.cards, _places(cell, Box(0, 0, view.side, view.side)), strict=True)
    ]
    needs = (_TOKEN + 3 + small.width_beside(card, _CARD, spread=False) for card, _, _ in standing)
    across = max(1, int(width / max([100, *needs])))
    each, tiles = (width + 4) / across - 4, []
    before = [card for old in previous for cell in old.cells.values() for card in cell.cards]
    everyone = [*before, *(card for card, _, _ in standing)]
    for card, at, place in sorted(standing, key=lambda each: (each[0].owner or 0, str(each[0].card))):
        if card in before and _is_lettered(small, card, place) and _token_says_all(small, card, everyone):
            continue
        entry = small.beside_its_name(card, _CARD, each - _TOKEN - 3, [*filter(None, [cell_name(grid, at)])])
        token = _token(small, card, Box(0, (entry.height - _TOKEN) / 2, _TOKEN, _TOKEN))
        tiles.append(Tile(each, entry.height, [*token, shifted(entry.items, _TOKEN + 3, 0)]))
    known = {icon: meanings for old in previous for icon, meanings in _meanings(old, view).items()}
    notes = [
        small.with_icon(icon, plain(meaning))
        for icon, meanings in _meanings(grid, view).items()
        if meanings != known.get(icon)
        for meaning in meanings
    ]
    for at, cell in cells.items():
        notes += [joined([plain(cell_name(grid, at)), counter_words(counter)], ": ") for counter in cell.counters]
    legend = (
        small.context.lines(joined(notes, " · "), small.style(color=small.theme.muted), width, 2.5) if notes else []
    )
    return legend + spaced(flowed(tiles, width, 4, 3), 4)


def _token_says_all(small: Thumbnails, card: Pictured, everyone: Sequence[Pictured]) -> bool:
    """Whether a token needs no key: its card has nothing on it, and no token like it has stood for another."""
    alike = (
        each
        for each in everyone
        if (each.owner or 0, initials_of(small.name(each))) == (card.owner or 0, initials_of(small.name(card)))
    )
    return not (card.tapped or card.face_down or card.attached or card.counters) and all(each == card for each in alike)


def _meanings(grid: Grid, view: _View) -> dict[str, list[str]]:
    """What each icon means. One with several meanings, such as each player's flag, is explained square by square."""
    marked = {at: cell for at, cell in view.cells(grid).items() if cell.icon and cell.name}
    meanings = {}
    for icon in dict.fromkeys(cell.icon for cell in marked.values()):
        names = {at: cell.name for at, cell in marked.items() if cell.icon == icon}
        different = set(names.values())
        meanings[icon] = list(different) if len(different) == 1 else [cell_name(grid, at) for at in names]
    return meanings
