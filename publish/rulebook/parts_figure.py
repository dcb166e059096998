"""The labelled "parts of a card" figure."""

from publish.book.nodes import Callout, PartsFigure
from publish.drawing.colors import WHITE
from publish.drawing.items import Item, Link, Shape, shifted
from publish.drawing.paths import Box, circle, line
from publish.rulebook.context import BookContext
from publish.rulebook.figures import card_picture
from publish.rulebook.leaders import Leader, route
from publish.rulebook.slabs import Slab, boxed, kept, stacked
from publish.sources.typed import MM

_LEADER = 9 * MM
_BETWEEN = 5.0


def parts_figure(context: BookContext, figure: PartsFigure) -> list[Slab]:
    entry, callouts = figure.entry, figure.callouts
    face, width = context.renderer.card(entry), context.theme.full_width
    scale = min(1.12, width * 0.46 / face.drawing.width, context.theme.tallest_figure / face.drawing.height)
    card = Box((width - face.drawing.width * scale) / 2, 0, face.drawing.width * scale, face.drawing.height * scale)
    to_figure = (scale, 0, 0, scale, card.x, 0)
    leaders = route(
        [each.box.mapped(to_figure) for each in callouts], [ink.mapped(to_figure) for ink in face.inks], card
    )
    items = [*card_picture(face.drawing, card.x, 0, scale), Link(card, entry.target.anchor)]
    height = card.height
    for on_left in (True, False):
        side = [pair for pair in zip(leaders, callouts, strict=True) if pair[0].on_left == on_left]
        drawn, bottom = _draw_side(context, sorted(side, key=lambda pair: pair[0].y), card, on_left=on_left)
        items += drawn
        height = max(height, bottom)
    slab = Slab(height, items, gap=context.theme.em * 1.2)
    return boxed(kept([slab, *context.caption(figure.caption, width)]), wide=True)


def _draw_side(
    context: BookContext, side: list[tuple[Leader, Callout]], card: Box, *, on_left: bool
) -> tuple[list[Item], float]:
    theme, room, align = context.theme, card.x - _LEADER - 3, "right" if on_left else "left"
    heading, note = theme.sans(1, "bold", color=theme.accent, align=align), theme.sans(0.86, align=align, leading=1.16)
    blocks = [
        stacked(context.lines(each.label, heading, room) + context.lines(each.note, note, room)) for _, each in side
    ]
    middle = heading.size * heading.leading / 2
    tops = [leader.y - middle for leader, _ in side]
    # Up from the foot to make room, then down from the top.
    for index in reversed(range(len(tops))):
        limit = tops[index + 1] - _BETWEEN if index + 1 < len(tops) else card.height + 4 * middle
        tops[index] = min(tops[index], limit - blocks[index].height)
    bottom = -_BETWEEN
    items: list[Item] = []
    edge, way = (card.x, -1) if on_left else (card.right, 1)
    for (leader, _), block, wanted in zip(side, blocks, tops, strict=True):
        top = max(wanted, bottom + _BETWEEN)
        bottom = top + block.height
        start = [(edge + way * reach, top + middle) for reach in (_LEADER, _LEADER - 4)]
        items += [
            shifted(block.items, 0 if on_left else card.right + _LEADER + 3, top),
            Shape(line(*leader.points), stroke=WHITE, line=1.2, opacity=0.75),
            Shape(line(*start, (edge + way * 4, leader.y), *leader.points), stroke=theme.accent, line=0.45),
            Shape(circle(*leader.points[-1], 1.6), theme.accent, WHITE, 0.6),
        ]
    return items, bottom
