"""The small things in a pictured position: cards with their names, counters and dice."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from publish.drawing.colors import WHITE, mix
from publish.drawing.items import Group, Item, Link, Shape, shifted
from publish.drawing.paths import Box, Point, circle, rectangle, turned
from publish.engine.chance import Roll
from publish.engine.position import Counter, Pictured, Zone
from publish.markup.spans import Span, Wording, joined, plain
from publish.rulebook.context import BookContext
from publish.rulebook.slabs import Slab, stacked
from publish.rulebook.theme import SMALLEST_TYPE
from publish.rulebook.tiles import Tile, flowed, in_rows, side_by_side
from publish.rulebook.tokens import small_card
from publish.text.icons import draw_icon
from publish.text.paragraphs import CAP_HEIGHT, Style, label, text_width

_LONGEST_TRACK = 10  # a longer one is given in figures alone
_PIP, _DIE, _PEEK, _BESIDE = 6.6, 13.0, 5.0, 3.0
_FEWEST_EMS = 16  # across a picture: with larger words, names would be split
# Where a die's spots are, in a three-by-three square read like a page.
_SPOTS = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))


def counter_words(counter: Counter) -> Wording:
    if counter.value is True and not counter.out_of:
        return plain(counter.name)
    value = f"{counter.value:d}/{counter.out_of}" if counter.out_of else str(counter.value)
    return joined([plain(counter.name), plain(value, bold=True)], "\xa0")


def attachments(card: Pictured) -> Iterator[Pictured]:
    for each in card.attached:
        yield each
        yield from attachments(each)


@dataclass
class Thumbnails:
    context: BookContext
    linked: bool = True  # to each card's entry in the book
    largest_text: float = math.inf
    line: str = field(init=False)

    def __post_init__(self) -> None:
        self.theme = self.context.theme
        self.line = mix(self.theme.muted, WHITE, 0.55)

    def within(self, width: float) -> "Thumbnails":
        return replace(self, largest_text=width / _FEWEST_EMS)

    def style(self, weight: str = "regular", share: float = 0.73, **changes: object) -> Style:
        """A small style, whose size is this share of the book's text size."""
        style = self.theme.sans(share, weight, leading=1.16, **changes)
        return replace(style, size=max(SMALLEST_TYPE, min(style.size, self.largest_text)))

    def text(self, spans: Iterable[Span], style: Style, width: float, gap: float = 0) -> Slab:
        return stacked(self.context.lines(spans, style, width, gap))

    def icon(self, name: str, box: Box, color: str) -> list[Item]:
        art = self.context.art.icon(name) if name else None
        return [draw_icon(art, box, color)] if art else []

    def with_icon(self, name: str, words: Wording) -> Wording:
        art = self.context.art.icon(name) if name else None
        return joined([[Span("", icon=art)], words], "\xa0") if art else words

    def heading(self, zone: Zone) -> Wording:
        return self.with_icon(zone.icon, plain(zone.name))

    def name(self, card: Pictured) -> str:
        return self.context.design.name_of(card.card)

    def state(self, card: Pictured) -> list[str]:
        words = self.theme.words
        owner = [] if card.owner is None else [self.context.design.writer.say(str(card.owner))]
        states = {"tapped": card.tapped, "face_down": card.face_down}
        return owner + [words[key].replace(" ", "\xa0") for key, holds in states.items() if holds]

    def _lying(self, card: Pictured, size: float, *, sideways: bool) -> Tile:
        entry = self.context.design.entry_of[card.card]
        drawn = small_card(self.context.renderer, entry, size, face_down=card.face_down)
        width, height, items = drawn.width, drawn.height, list(drawn.items)
        if sideways:
            width, height, items = height, width, [Group(items, turned(-90, height, 0))]
        if self.linked:
            items.append(Link(Box(0, 0, width, height), entry.target.anchor))
        return Tile(width, height, items)

    def pile(self, card: Pictured, size: float) -> Tile:
        """The card, `size` along its longer side. Whatever is attached shows from behind it, and turns with it."""
        tiles = [self._lying(each, size, sideways=card.tapped or each.tapped) for each in (card, *attachments(card))]
        peek = min(size / _PEEK, size / 2 / len(tiles))
        width, height = max(tile.width for tile in tiles), max(tile.height for tile in tiles)
        items: list[Item] = []
        edge = 0.0  # the right of an upright pile, which is the foot of a tapped one
        for tile in tiles:
            edge = max(edge + peek, tile.height if card.tapped else tile.width)
            if card.tapped:
                items.insert(0, shifted(tile.items, (width - tile.width) / 2, edge - tile.height))
            else:
                items.insert(0, shifted(tile.items, edge - tile.width, (height - tile.height) / 2))
        width, height = (width, edge) if card.tapped else (edge, height)
        return Tile(width, height, self.theme.unmirrored(items, width / 2))

    def caption(self, card: Pictured, width: float, align: str, more: Sequence[str] = ()) -> Slab:
        style, quiet = self.style(align=align), self.style(align=align, color=self.theme.muted)
        slabs = [self.text(plain(self.name(card)), self.style("medium", align=align), width)]
        slabs.append(self.text(plain(", ".join([*self.state(card), *more])), quiet, width))
        for each in attachments(card):
            notes = [*map(plain, self.state(each)), *map(counter_words, each.counters)]
            slabs.append(self.text(joined([plain(f"+\xa0{self.name(each)}"), *notes], ", "), style, width))
        return stacked([*slabs, *(self.counter(counter, width, align) for counter in card.counters)])

    def caption_width(self, card: Pictured, *, spread: bool) -> float:
        """The width of the caption's longest word, or if it is `spread`, of its longest line."""
        names = [
            self.name(card),
            *(f"+\xa0{self.name(each)}" for each in attachments(card)),
            ", ".join(self.state(card)),
        ]
        unbroken = names if spread else [word for name in names for word in name.split(" ")]
        longest = max(text_width(words, self.style("medium")) for words in unbroken)
        return max([longest + 1, *(self.counter_width(counter) for counter in card.counters)])

    def above_its_name(self, card: Pictured, size: float, band: float, widest: float, *, spread: bool) -> Tile:
        """The card stands in the middle of a band, so that the names in a row line up."""
        pile = self.pile(card, size)
        width = min(widest, max(pile.width, self.caption_width(card, spread=spread)))
        caption = self.caption(card, width, "center")
        items = [shifted(pile.items, (width - pile.width) / 2, (band - pile.height) / 2)]
        return Tile(width, band + 2 + caption.height, [*items, shifted(caption.items, 0, band + 2)])

    def width_beside(self, card: Pictured, size: float, *, spread: bool) -> float:
        return self.pile(card, size).width + _BESIDE + self.caption_width(card, spread=spread)

    def beside_its_name(self, card: Pictured, size: float, width: float, more: Sequence[str] = ()) -> Tile:
        pile = self.pile(card, size)
        left = pile.width + _BESIDE
        caption = self.caption(card, width - left, "left", more)
        height = max(pile.height, caption.height)
        items = [shifted(pile.items, 0, (height - pile.height) / 2)]
        return Tile(width, height, [*items, shifted(caption.items, left, (height - caption.height) / 2)])

    def counter_width(self, counter: Counter) -> float:
        words = text_width(str(counter_words(counter)), self.style("bold"))
        if _is_short_track(counter):
            return max(words + 1, (counter.out_of or 0) * _PIP * 0.85)
        return words + (self.style().size * 1.5 if counter.icon else 1)

    def counter(self, counter: Counter, width: float, align: str) -> Slab:
        style = self.style(align=align)
        if not _is_short_track(counter):
            return self.text(self.with_icon(counter.icon, counter_words(counter)), style, width)
        full, steps = int(counter.value), counter.out_of or 1
        size = min(_PIP, width / steps)
        left, pips = (width - size * steps) / 2 if align == "center" else 0, Slab(size, gap=0.5)
        for step in range(steps):
            color = self.theme.accent if step < full else mix(self.line, WHITE, 0.45)
            pips.items += self.icon(counter.icon or "mdi:circle", Box(left + step * size, 0, size * 0.9, size), color)
        return stacked([self.text(counter_words(counter), style, width), pips])

    def dice(self, rolls: Sequence[Roll], width: float) -> list[Slab]:
        """Dice that were rolled together stand together."""
        tiles = []
        for roll in rolls:
            dice = [self._die(face, roll.sides) for face in roll.faces]
            tiles += [side_by_side(row, 2) for row in in_rows(dice, width, 2)]
        return flowed(tiles, width, _DIE * 0.9, 3)

    def _die(self, face: int, sides: int) -> Tile:
        ink = self.theme.body.color
        items: list[Item] = [Shape(rectangle(Box(0, 0, _DIE, _DIE), 2.6), WHITE, ink, 0.6)]
        if sides == len(_SPOTS):
            spots = (divmod(spot, 3) for spot in _SPOTS[face - 1])
            items += [Shape(circle(_DIE * (x + 1) / 4, _DIE * (y + 1) / 4, 1.2), ink) for y, x in spots]
        else:
            items += self.centred(str(face), (_DIE / 2, _DIE / 2), ink, _DIE - 2, share=0.73)
        return Tile(_DIE, _DIE, self.theme.unmirrored(items, _DIE / 2))

    def fits(self, text: str, widest: float) -> bool:
        return text_width(text, self.style("bold", 0)) <= widest

    def centred(self, text: str, at: Point, color: str, widest: float, share: float = 0.66) -> list[Item]:
        """A few bold letters. They shrink towards `widest`, but only while they can be read."""
        style = self.style("bold", share, color=color, align="center")
        fitted = min(style.size, widest, style.size * widest / max(1, text_width(text, style)))
        style = replace(style, size=max(SMALLEST_TYPE, fitted))
        return label(text, style, at[0], at[1] + style.size * CAP_HEIGHT / 2)


def _is_short_track(counter: Counter) -> bool:
    return 0 < (counter.out_of or 0) <= _LONGEST_TRACK
