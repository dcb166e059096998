"""Setting the list of what is in the box: a small picture of each thing, over its count and name."""

import math
from dataclasses import replace

from publish.book.nodes import ComponentsList, Listed
from publish.drawing.items import Group, Item, shifted
from publish.drawing.paths import Box, turned_about
from publish.markup.spans import Span
from publish.rulebook.context import BookContext
from publish.rulebook.figures import card_picture
from publish.rulebook.slabs import Slab, boxed, spaced, stacked
from publish.sources.art import PictureFile, set_icon
from publish.text.icons import draw_icon

_TILE, _PICTURE = 7.4, 5.2  # ems across, and ems tall
FAN_DEGREES = 13  # between one card and the next
NO_PICTURE = "mdi:shape-outline"


def components_slabs(context: BookContext, things: ComponentsList, width: float) -> list[Slab]:
    theme, items = context.theme, things.items
    wide = things.wide and theme.may_cross(width)
    width = theme.full_width if wide else width
    rows = math.ceil(len(items) / max(2, int(width / (_TILE * theme.em))))
    across, slabs = math.ceil(len(items) / rows), []
    each = min(width / across, 1.6 * _TILE * theme.em)
    for start in range(0, len(items), across):
        tiles = [_tile(context, item, each) for item in items[start : start + across]]
        left = (width - each * len(tiles)) / 2
        placed: list[Item] = [shifted(tile.items, left + n * each, 0) for n, tile in enumerate(tiles)]
        slabs.append(Slab(max(tile.height for tile in tiles), placed, gap=theme.em * 0.8))
    slabs = [replace(slab, pinned=True) for slab in context.title(things.title, width) + slabs]
    return boxed(spaced(slabs, theme.em * 1.1), wide=wide)


def _tile(context: BookContext, item: Listed, width: float) -> Slab:
    theme = context.theme
    room = Box(width * 0.08, 0, width * 0.84, _PICTURE * theme.em * theme.figure_scale)
    words = [Span(f"{item.copies:,}\xa0", bold=True), *item.label]
    name = context.lines(words, theme.sans(0.9, align="center", leading=1.15), width - theme.em * 0.5, theme.em * 0.35)
    label = stacked(name)
    return stacked(
        [
            Slab(room.height, theme.unmirrored(_picture(context, item, room), room.center[0])),
            Slab(label.height, [shifted(label.items, theme.em / 4, 0)], label.gap),
        ]
    )


def _picture(context: BookContext, item: Listed, room: Box) -> list[Item]:
    if not item.faces:
        side = min(room.width, room.height) * (1 if isinstance(item.art, PictureFile) else 0.62)
        box = Box(room.center[0] - side / 2, room.center[1] - side / 2, side, side)
        return [draw_icon(item.art or set_icon(NO_PICTURE), box, context.theme.accent, own_colors=True)]
    items: list[Item] = []
    for index, face in reversed(list(enumerate(item.faces))):
        # A small piece is not blown up to a board's size, and a fan needs room to turn in.
        scale = min(1, room.width / face.width, room.height / face.height)
        scale = min(scale * 0.88, room.width * 0.58 / face.width) if len(item.faces) > 1 else scale
        x, y = room.center[0] - face.width * scale / 2, room.center[1] - face.height * scale / 2
        turn = (index - (len(item.faces) - 1) / 2) * FAN_DEGREES
        pivot = room.center[0], y + face.height * scale * 1.15
        items.append(Group(card_picture(face, x, y, scale), turned_about(turn, pivot)))
    return items
