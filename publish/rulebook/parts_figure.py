"""The labelled "parts of a card" figure. The labels and their places come from the card's template."""

from dataclasses import dataclass

from publish.drawing.colors import WHITE
from publish.drawing.items import Item, Link, Shape, shifted
from publish.drawing.paths import Box, Point, around, circle, line
from publish.markup.spans import Wording, plain
from publish.rulebook.figures import card_picture
from publish.rulebook.slabs import Slab, boxed, kept, stacked
from publish.rulebook.typecase import Typecase
from publish.sources.problems import Fault, suggestion
from publish.sources.settings import Settings, longhand
from publish.sources.typed import MM

PARTS_KEYS = ("card", "notes", "caption")
_LEADER = 9 * MM
_BETWEEN = 5.0


@dataclass
class _Callout:
    box: Box
    label: Wording
    note: Wording


def parts_figure(case: Typecase, settings: Settings, _: float) -> list[Slab]:
    name = settings.scalar("card", required=True)
    if name is None:
        return []
    try:
        entry = case.design.entry_of[case.design.cards[name.text]]
    except Fault as fault:
        fault.place = name.place
        raise
    face, width = case.studio.card(entry), case.theme.full_width
    scale = min(1.12, width * 0.46 / face.drawing.width, case.theme.tallest_figure / face.drawing.height)
    card = Box((width - face.drawing.width * scale) / 2, 0, face.drawing.width * scale, face.drawing.height * scale)
    callouts: dict[str, _Callout] = {}
    for label, box in face.parts:
        box = box.mapped((scale, 0, 0, scale, card.x, 0))
        if label in callouts:
            first = callouts[label].box
            box = around([first[:2], (first.right, first.bottom), box[:2], (box.right, box.bottom)])
        callouts[label] = _Callout(box, plain(label), Wording())
    _add_notes(case, settings, callouts)
    items = [*card_picture(face.drawing, card.x, 0, scale), Link(card, entry.target.anchor)]
    height = card.height
    for on_left, side in zip((True, False), _sides(list(callouts.values()), card), strict=True):
        drawn, bottom = _draw_side(case, side, card, on_left=on_left)
        items += drawn
        height = max(height, bottom)
    figure = Slab(height, items, gap=case.theme.em * 1.2)
    return boxed(kept([figure, *case.caption(case.wording(settings, "caption"), width)]), wide=True)


def _add_notes(case: Typecase, settings: Settings, callouts: dict[str, _Callout]) -> None:
    for label, node in settings.entries("notes"):
        with case.problems.at(label.place):
            if label.text not in callouts:
                raise Fault("dead-reference", f'this card has no part "{label.text}"{suggestion(label.text, callouts)}')
            note = Settings(longhand(node, "text"), ("label", "text"), "a note", case.problems)
            callout = callouts[label.text]
            callout.label, callout.note = case.wording(note, "label") or callout.label, case.wording(note, "text")


def _sides(callouts: list[_Callout], card: Box) -> tuple[list[_Callout], list[_Callout]]:
    """A part near an edge is labelled on that side. One in the middle goes where there are fewer."""
    left: list[_Callout] = []
    right: list[_Callout] = []
    for callout in sorted(callouts, key=lambda each: -abs(each.box.center[0] - card.center[0])):
        offset = (callout.box.center[0] - card.center[0]) / card.width
        (left if (offset < 0 if abs(offset) > 0.12 else len(left) <= len(right)) else right).append(callout)
    return left, right


def _spot(callout: _Callout, others: list[_Callout], *, on_left: bool) -> Point:
    """Where its line ends: on the part's near edge, at a height where it crosses the fewest other parts."""
    box = callout.box
    nearer = [each.box for each in others if (each.box.x < box.x if on_left else each.box.right > box.right)]

    def crossings(y: float) -> int:
        return sum(each.y + 2 < y < each.bottom - 2 for each in nearer)

    heights = [box.y + box.height * share for share in (0.5, 0.35, 0.65, 0.2, 0.8, 0.08, 0.92)]
    inset = 4 if min(box.width, box.height) > 28 and box.height > 45 else -2
    return box.x + inset if on_left else box.right - inset, min(heights, key=crossings)


def _draw_side(case: Typecase, callouts: list[_Callout], card: Box, *, on_left: bool) -> tuple[list[Item], float]:
    theme, room, align = case.theme, card.x - _LEADER - 3, "right" if on_left else "left"
    heading, note = theme.sans(1, "bold", color=theme.accent, align=align), theme.sans(0.86, align=align, leading=1.16)
    spots = sorted(((_spot(each, callouts, on_left=on_left), each) for each in callouts), key=lambda pair: pair[0][1])
    blocks = [stacked(case.lines(each.label, heading, room) + case.lines(each.note, note, room)) for _, each in spots]
    middle = heading.size * heading.leading / 2
    tops = [spot[1] - middle for spot, _ in spots]
    # Up from the foot to make room, then down from the top.
    for index in reversed(range(len(tops))):
        limit = tops[index + 1] - _BETWEEN if index + 1 < len(tops) else card.height + middle
        tops[index] = min(tops[index], limit - blocks[index].height)
    bottom = -_BETWEEN
    items: list[Item] = []
    for (spot, _), block, wanted in zip(spots, blocks, tops, strict=True):
        top = max(wanted, bottom + _BETWEEN)
        bottom = top + block.height
        edge, way = (card.x, -1) if on_left else (card.right, 1)
        path = line(
            (edge + way * _LEADER, top + middle),
            (edge + way * (_LEADER - 4), top + middle),
            (edge + way * 4, spot[1]),
            spot,
        )
        items += [
            shifted(block.items, 0 if on_left else card.right + _LEADER + 3, top),
            Shape(line((edge, spot[1]), spot), stroke=WHITE, line=1.3, opacity=0.8),
            Shape(path, stroke=theme.accent, line=0.5),
            Shape(circle(*spot, 1.7), theme.accent, WHITE, 0.6),
        ]
    return items, bottom
