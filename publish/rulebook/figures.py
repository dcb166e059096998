"""Pictures, cards and components as figures."""

import math
from collections.abc import Sequence
from dataclasses import replace

from publish.book.nodes import CardsFigure, ComponentFigure, Picture, Placeable
from publish.drawing.colors import WHITE
from publish.drawing.items import Drawing, Group, Item, Link, Photo, Placed, Shape
from publish.drawing.paths import Box, mapped, moved, polygon, rectangle
from publish.drawing.pictures import Bitmap, load_picture
from publish.markup.pictures import natural_width
from publish.model.cards import CardEntry
from publish.rulebook.beside import Floated
from publish.rulebook.context import BookContext
from publish.rulebook.slabs import Slab, boxed, indented, kept, spaced, stacked
from publish.rulebook.theme import Theme
from publish.sources.typed import MM

_CORNER = 3 * MM
_GAP = 2.6 * MM
# Of a card's real size. Below the narrowest its text cannot be read, and below the smallest nor can its name.
_LARGEST, _NARROWEST, _SMALLEST = 0.8, 0.52, 0.35
_MOST_OF_A_PAGE = 0.8
USUAL_SHARE = 0.42  # of the column, for a picture with text beside it
_LEAST_BESIDE = 8  # ems
Faces = Sequence[tuple[Drawing, CardEntry | None]]


def card_picture(face: Drawing, x: float, y: float, scale: float, corner: float = _CORNER) -> list[Item]:
    outline = rectangle(Box(x, y, face.width * scale, face.height * scale), corner * scale)
    if face.outline:
        outline = mapped(polygon(face.outline), moved(x, y, scale))
    paper = Shape(outline, WHITE)  # which the page's colour must not show through
    return [paper, Group([Placed(face, moved(x, y, scale))], clip=outline), Shape(outline, stroke="#77736a", line=0.4)]


def _most_across(faces: Faces, width: float) -> int:
    widest = max(face.width for face, _ in faces)
    most = max(1, int((width + _GAP) / (widest * _NARROWEST + _GAP)))
    upright = all(face.width <= face.height for face, _ in faces)
    if upright and len(faces) == most + 1 and widest * _SMALLEST * len(faces) < width - _GAP * most:
        return most + 1  # a little smaller is better than one card on a row of its own
    return most


def _arranged(theme: Theme, faces: Faces, width: float, largest: float) -> tuple[int, float]:
    """How many cards go on a row, and their scale. They are made smaller if that keeps them on one page."""
    widest, tallest = max(face.width for face, _ in faces), max(face.height for face, _ in faces)

    def scale_for(across: int, height: float) -> float:
        rows = math.ceil(len(faces) / across)
        fits = (width - _GAP * (across - 1)) / across / widest, (height - _GAP * (rows - 1)) / rows / tallest
        return min(largest, theme.tallest_figure / tallest, *fits)

    usual = math.ceil(len(faces) / math.ceil(len(faces) / _most_across(faces, width)))
    room = theme.full_height * _MOST_OF_A_PAGE
    if scale_for(usual, room) < scale_for(usual, math.inf):
        across = max(range(1, len(faces) + 1), key=lambda across: scale_for(across, room))
        if scale_for(across, room) >= min(_SMALLEST, theme.full_height / tallest * 0.36):
            return across, scale_for(across, room)
    return usual, scale_for(usual, math.inf)


def card_rows(context: BookContext, faces: Faces, width: float, largest: float) -> list[Slab]:
    """Rows of as equal length as may be. A face with its entry counts as a mention of that card."""
    across, scale = _arranged(context.theme, faces, width, largest)
    slabs = []
    for start in range(0, len(faces), across):
        row = faces[start : start + across]
        slab = Slab(max(face.height for face, _ in row) * scale, gap=_GAP)
        x = (width - row_width(row, scale)) / 2
        for face, entry in row:
            slab.items += context.theme.unmirrored(card_picture(face, x, 0, scale), x + face.width * scale / 2)
            if entry:
                slab.items.append(Link(Box(x, 0, face.width * scale, face.height * scale), entry.target.anchor))
            x += face.width * scale + _GAP
        slabs.append(slab)
    return slabs


def row_width(faces: Faces, scale: float) -> float:
    return sum(face.width * scale + _GAP for face, _ in faces) - _GAP


def figure_slabs(context: BookContext, figure: Placeable, width: float) -> list[Slab]:
    """A figure on its own, in the middle of its column or of the page."""
    theme = context.theme
    wide = theme.may_cross(width) and _wants_the_page(context, figure)
    width = theme.full_width if wide else width
    slabs = _pictured(context, figure, width, figure.placing.width_in(width), wide=wide)
    if stacked(slabs).height <= theme.full_height * _MOST_OF_A_PAGE + 1 or len(slabs) == 1:
        slabs = [replace(stacked(slabs), shrinks=width)]
    slabs[-1].keep = True
    slabs = boxed(spaced(slabs, theme.em * 1.1) + kept(context.caption(figure.caption, width)), wide=wide)
    if isinstance(figure, Picture) and (figure.is_among_words or not figure.caption):
        slabs = [replace(slab, pinned=True) for slab in slabs]  # only its place says what it shows
    for slab in slabs if figure.markers else ():  # it stays above its list
        slab.keep, slab.pinned = not wide, True
    return slabs


def floated(context: BookContext, figure: Placeable, width: float, indent: float) -> Floated | None:
    """The figure, ready for text to stand beside it. None if that was not asked for, or there is too little room."""
    placing, em = figure.placing, context.theme.em
    if not placing.side or placing.wide:
        return None
    own = placing.width_in(width) or min(_usual_width(context, figure), (width - indent) * USUAL_SHARE)
    if width - indent - own - em < _LEAST_BESIDE * em:
        return None
    slabs = _pictured(context, figure, own, own, wide=False)
    picture = stacked(spaced(slabs, em * 0.55) + context.caption(figure.caption, own))
    is_short = picture.height <= context.theme.full_height * _MOST_OF_A_PAGE
    return Floated(picture, own, em, placing.side, placing.wraps) if is_short else None


def _faces(context: BookContext, figure: CardsFigure) -> Faces:
    faces: list[tuple[Drawing, CardEntry | None]] = [
        (context.renderer.card(each).drawing, each) for each in figure.entries
    ]
    return [*faces, (context.renderer.back(figure.entries[0]).drawing, None)] if figure.with_back else faces


def _bitmap(context: BookContext, picture: Picture) -> Bitmap:
    return load_picture(picture.file, (context.theme.full_width, 1))


def _wants_the_page(context: BookContext, figure: Placeable) -> bool:
    theme, placing = context.theme, figure.placing
    if placing.wide or (placing.length or 0) > theme.column * 1.3:
        return True
    if isinstance(figure, Picture):
        bitmap = _bitmap(context, figure)
        return bitmap.width > 2.5 * bitmap.height and placing.share in (None, 1) and not placing.length
    if isinstance(figure, CardsFigure) and not placing.width_in(theme.column):
        # Cards that one column cannot hold together may fit across the page.
        rows = (
            card_rows(context, _faces(context, figure), width, _LARGEST) for width in (theme.column, theme.full_width)
        )
        in_a_column, across = (stacked(each).height <= theme.full_height * _MOST_OF_A_PAGE + 1 for each in rows)
        return across and not in_a_column
    return False


def _usual_width(context: BookContext, figure: Placeable) -> float:
    if isinstance(figure, CardsFigure):
        return row_width(_faces(context, figure), _LARGEST)
    if isinstance(figure, ComponentFigure):
        return figure.component.size[0]
    return natural_width(figure.file) * 72 / 96


def _pictured(context: BookContext, figure: Placeable, room: float, wanted: float | None, *, wide: bool) -> list[Slab]:
    """The figure without its caption, in the middle of the room. A `wanted` width may take most of a page."""
    theme = context.theme
    if isinstance(figure, CardsFigure):
        faces, width = _faces(context, figure), wanted or room
        slabs = card_rows(context, faces, width, 2 if wanted else _LARGEST * theme.figure_scale)
        slabs, own = indented(slabs, (room - width) / 2), faces[0][0].width / faces[0][0].height * slabs[0].height
        slabs[0].items += _markers(context, figure, Box((room - own) / 2, 0, own, slabs[0].height))
        return context.unmirrored(slabs, room) if figure.markers else slabs
    source = (
        _bitmap(context, figure)
        if isinstance(figure, Picture)
        else context.renderer.component(figure.component).drawing
    )
    tallest = (
        theme.full_height * _MOST_OF_A_PAGE
        if wanted
        else theme.tallest_figure * (0.7 if isinstance(source, Bitmap) else 0.8)
    )
    usual = room if isinstance(figure, Picture) and figure.placing.wide else _usual_width(context, figure)
    scale = min(min(room, wanted or usual) / source.width, tallest / source.height)
    scale *= theme.figure_scale if wide and not wanted and isinstance(source, Drawing) else 1
    box = Box((room - source.width * scale) / 2, 0, source.width * scale, source.height * scale)
    items: list[Item] = (
        [Photo(source, box)] if isinstance(source, Bitmap) else card_picture(source, box.x, 0, scale, corner=1.5 * MM)
    )
    return context.unmirrored([Slab(box.height, items + _markers(context, figure, box))], room)


def _markers(context: BookContext, figure: Placeable, box: Box) -> list[Item]:
    radius, items = context.theme.em * 0.72, list[Item]()
    for mark, (across, down), _ in figure.markers:
        # One at the very edge is moved in, so that it cannot cover the text.
        x, y = box.x + across * box.width, box.y + down * box.height
        x, y = min(max(x, box.x + radius), box.right - radius), min(max(y, box.y + radius), box.bottom - radius)
        items += context.numbered_disc(mark, x, y, radius, rim=WHITE)
    return items
