"""A position in an example: each zone as a small tray of cards and counters, as many to a row as fit."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby, product, takewhile
from typing import NamedTuple

from publish.drawing.colors import WHITE
from publish.drawing.items import Shape, shifted
from publish.drawing.paths import Box, rectangle
from publish.engine.position import Grid, Pictured, Zone
from publish.examples.positions import Position
from publish.examples.worked import WorkedExample
from publish.markup.spans import plain
from publish.rulebook.boards import Story, board, cell_name
from publish.rulebook.slabs import Slab, kept, spaced, stacked
from publish.rulebook.thumbnails import Thumbnails, attachments, counter_words
from publish.rulebook.tiles import CLEARANCE, Tile, in_rows, side_by_side
from publish.text.paragraphs import text_width

_CARD_SIZES = (46.0, 41.0, 36.0, 32.0)  # along the longer side
_FULL_PAGE = 330.0  # the tallest figure of a page that has room for those sizes
_PAD, _GAP = 3.5, 3.0


class _Arrangement(NamedTuple):
    size: float
    beside: bool  # whether the cards' names are beside them, and not below
    spread: str  # what goes on one line: "names", "counters" as well, or nothing


def position_figure(small: Thumbnails, position: Position, example: WorkedExample, width: float) -> list[Slab]:
    """A slab for each row, between which a page may end."""
    small, theme, slabs = small.within(width), small.theme, []
    earlier = list(takewhile(lambda each: each is not position, example.positions))
    told = " ".join(map(str, (example.title, *example.steps)))
    for _, run in groupby(position.parts, key=type):
        zones = []
        for part in run:
            if isinstance(part, Zone):
                zones.append(part)
            else:
                story = Story(_boards(example.positions, part.name), _boards(earlier, part.name), told)
                slabs += spaced(board(small, part, width, story), _GAP)
        slabs += small.context.unmirrored(_packed(small, zones, width), width)
    if position.moment != "step":
        style = small.style("bold", 0.8, color=theme.muted, upper=True)
        slabs[:0] = kept(small.context.lines(plain(theme.words[position.moment]), style, width))
    return spaced(slabs, theme.em * 0.65)


def _boards(positions: Sequence[Position], name: str) -> list[Grid]:
    return [part for each in positions for part in each.parts if isinstance(part, Grid) and part.name == name]


def _packed(small: Thumbnails, zones: Sequence[Zone], width: float) -> list[Slab]:
    """The zones as rows of trays. The cards are made smaller only where that saves a row."""
    scale = max(0.75, small.theme.figure_scale * min(1, small.theme.tallest_figure / _FULL_PAGE))
    counts = sorted({0, *(len(zone.cards) for zone in zones)})
    layouts, sizes = [], [each * scale for each in _CARD_SIZES]
    spreads = ("names", "", "counters") if any(zone.counters for zone in zones) else ("names", "")

    @cache  # most layouts differ in only one zone
    def trays_of(index: int, how: _Arrangement) -> list[Tile]:
        return list(_trays(small, zones[index], width, how))

    for size, most_beside, spread in product(sizes, counts, spreads):
        ways = (_Arrangement(size, len(zone.cards) <= most_beside, spread) for zone in zones)
        trays = [tray for index, how in enumerate(ways) for tray in trays_of(index, how)]
        slabs = [_framed(small, row, width) for row in _even_rows(trays, width)]
        layouts.append((stacked(slabs).height / size**1.1, slabs))
    return min(layouts, key=lambda layout: layout[0])[1]


def _even_rows(trays: Sequence[Tile], width: float) -> list[list[Tile]]:
    """As few rows as may be, without one tray left over on the last."""
    return min((in_rows(trays, width * share, _GAP) for share in (0.6, 0.7, 0.8, 0.9, 1)), key=len)


def _cards(small: Thumbnails, zone: Zone, room: float, size: float, *, beside: bool, spread: bool) -> list[Tile]:
    if beside:
        widths = (min(room, small.width_beside(card, size, spread=spread) + _GAP) for card in zone.cards)
        return [small.beside_its_name(card, size, wide) for card, wide in zip(zone.cards, widths, strict=True)]
    band = max((small.pile(card, size).height for card in zone.cards), default=0)
    return [small.above_its_name(card, size, band, room, spread=spread) for card in zone.cards]


def _counters(small: Thumbnails, zone: Zone, room: float, *, spread: bool) -> list[Tile]:
    widths = [min(room, small.counter_width(counter) + _GAP) for counter in zone.counters]
    if spread or not widths:
        counters = (small.counter(each, wide, "center") for each, wide in zip(zone.counters, widths, strict=True))
        return [Tile(wide, each.height, each.items) for each, wide in zip(counters, widths, strict=True)]
    column = stacked([small.counter(counter, max(widths), "center") for counter in zone.counters])
    return [Tile(max(widths), column.height, column.items)]


def _one_above_another(tiles: Sequence[Tile]) -> Tile:
    width = max(tile.width for tile in tiles)
    whole = stacked([Slab(tile.height, [shifted(tile.items, (width - tile.width) / 2, 0)], gap=2) for tile in tiles])
    return Tile(width, whole.height, whole.items)


def _level(tiles: Sequence[Tile]) -> list[Tile]:
    """The tiles, with their middles in line."""
    band = max(tile.height for tile in tiles)
    return [Tile(tile.width, band, [shifted(tile.items, 0, (band - tile.height) / 2)]) for tile in tiles]


def _trays(small: Thumbnails, zone: Zone, width: float, how: _Arrangement) -> Iterator[Tile]:
    """A zone's tray, or one for each row if it is too full. Each is headed, since a page may end between them."""
    room, style = width - 2 * _PAD, small.style("medium", color=small.theme.muted, align="center")
    beside = how.beside and all(small.width_beside(card, how.size, spread=False) <= room for card in zone.cards)
    cards = _cards(small, zone, room, how.size, beside=beside, spread=bool(how.spread))
    rows = in_rows([*cards, *_counters(small, zone, room, spread=how.spread == "counters")], room, _GAP)
    contents = [side_by_side(_level(row) if beside else row, _GAP) for row in rows]
    if cards and len(rows) == len(in_rows(cards, room, _GAP)) + 1:  # a row of counters is not worth a tray
        contents[-2:] = [_one_above_another(contents[-2:])]
    for content in contents:
        inner = min(room, max(content.width, text_width(zone.name, style) + (style.size * 1.5 if zone.icon else 1)))
        heading = small.text(small.heading(zone), style, inner)
        items = [
            shifted(heading.items, _PAD, _PAD - 1),
            shifted(content.items, _PAD + (inner - content.width) / 2, _PAD + heading.height + 1),
        ]
        yield Tile(inner + 2 * _PAD, heading.height + content.height + 2 * _PAD + 1, items)


def _framed(small: Thumbnails, trays: Sequence[Tile], width: float) -> Slab:
    """A row of trays in frames. They share out the spare width, and are all as tall as the tallest."""
    whole = side_by_side(trays, _GAP)
    spare, slab, x = (width - whole.width) / len(trays), Slab(whole.height + CLEARANCE, gap=_GAP - CLEARANCE), 0.0
    for tray in trays:
        frame = rectangle(Box(x, 0, tray.width + spare, whole.height), 2.5)
        heading, content = tray.items
        slab.items += [Shape(frame, WHITE, small.line), shifted([heading], x + spare / 2, 0)]
        # Rows of cards line up at the top. A tray of counters alone would look empty below them.
        drop = (whole.height - tray.height) / 2 if tray.height < whole.height * 0.55 else 0
        slab.items.append(shifted([content], x + spare / 2, drop))
        x += tray.width + spare + _GAP
    return slab


def in_words(small: Thumbnails, position: Position) -> str:
    """The position in sentences, for a reader who cannot see its picture."""

    def card_words(card: Pictured) -> str:
        notes = [*small.state(card), *(f"+ {small.name(each)}" for each in attachments(card))]
        notes += [str(counter_words(counter)) for counter in card.counters]
        return f"{small.name(card)} ({', '.join(notes)})" if notes else small.name(card)

    zones: list[tuple[str, Zone]] = []
    for part in position.parts:
        if isinstance(part, Zone):
            zones.append((part.name, part))
        else:
            zones += [(cell_name(part, at) or part.name, cell) for at, cell in part.cells.items()]
    sentences = [] if position.moment == "step" else [f"{small.theme.words[position.moment]}."]
    for name, zone in zones:
        if things := [*map(card_words, zone.cards), *(str(counter_words(counter)) for counter in zone.counters)]:
            sentences.append(f"{name}: {', '.join(things)}.")
    return " ".join(sentences).replace("\xa0", " ")
