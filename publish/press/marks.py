"""What a sheet carries beside its faces: cut marks, a caption and a scale bar."""

from collections.abc import Sequence

from publish.drawing.colors import BLACK
from publish.drawing.items import Group, Item, Shape
from publish.drawing.paths import Box, line, moved, turned, union
from publish.press.geometry import MARGIN, Size
from publish.sources.typed import MM
from publish.text.paragraphs import Style, label, text_width

SCALE_BAR_MM = 50
_GREY = "#555555"
_GAP, _LENGTH, _CROSS = 0.8 * MM, 3 * MM, 1.1 * MM
_CAPTION_HEIGHT = 2.6 * MM


def cut_marks(slots: Sequence[Box]) -> list[Item]:
    """Marks outside the block, and a cross at each corner for printers that cannot reach the outer ones."""
    block = union(slots)
    corners = sorted({(round(x, 2), round(y, 2)) for at in slots for x in (at.x, at.right) for y in (at.y, at.bottom)})
    marks = []
    for x in sorted({x for x, _ in corners}):
        marks += [
            line((x, y + way * _GAP), (x, y + way * (_GAP + _LENGTH))) for y, way in ((block.y, -1), (block.bottom, 1))
        ]
    for y in sorted({y for _, y in corners}):
        marks += [
            line((x + way * _GAP, y), (x + way * (_GAP + _LENGTH), y)) for x, way in ((block.x, -1), (block.right, 1))
        ]
    crosses = [f"{line((x - _CROSS, y), (x + _CROSS, y))} {line((x, y - _CROSS), (x, y + _CROSS))}" for x, y in corners]
    return [Shape(" ".join(marks), stroke=BLACK, line=0.3), Shape(" ".join(crosses), stroke="#a8a8a8", line=0.3)]


def margin_notes(page: Size, block: Box, caption: str, color: str | None = None) -> list[Item]:
    """The caption and scale bar, along the foot of the page or, if that has more room, up its side."""
    below, beside = page[1] - block.bottom, page[0] - block.right
    along_foot = below >= min(beside, MARGIN + _CAPTION_HEIGHT + _GAP + _LENGTH)
    room, length = (below, page[0]) if along_foot else (beside, page[1])
    # Clear of the cut marks where there is room, and never nearer the edge than need be.
    from_edge = max(1.5 * MM, min(MARGIN + 0.6 * MM, room - _GAP - _LENGTH - _CAPTION_HEIGHT + 0.7 * MM))
    start, end = 2 * MARGIN, length - 2 * MARGIN
    bar = end - SCALE_BAR_MM * MM
    ticks = [
        line((bar + n * MM, 0), (bar + n * MM, -4.5 if n % 50 == 0 else -2.6)) for n in range(0, SCALE_BAR_MM + 1, 10)
    ]
    note, small = f"Print at 100%. This bar is {SCALE_BAR_MM} mm:", Style(6.5, color=_GREY, align="right")
    space = bar - start - text_width(note, small) - 6 * MM
    size = min(7, 7 * space / max(1, text_width(caption, Style(7))))
    items = [
        *label(caption, Style(size, color=color or _GREY), start, 0),
        *label(note, small, bar - 1.5 * MM, 0),
        Shape(" ".join([line((bar, 0), (end, 0)), *ticks]), stroke=_GREY, line=0.4),
    ]
    return [Group(items, moved(0, page[1] - from_edge) if along_foot else turned(90, page[0] - from_edge, page[1]))]
