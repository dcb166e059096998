"""Pictures, cards and components as figures."""

import math
from collections.abc import Sequence

from publish.book.nodes import CardsFigure, ComponentFigure, Picture
from publish.drawing.items import Drawing, Group, Item, Link, Photo, Placed, Shape
from publish.drawing.paths import Box, mapped, moved, polygon, rectangle
from publish.drawing.pictures import load_picture
from publish.markup.spans import Wording
from publish.model.cards import CardEntry
from publish.rulebook.context import BookContext
from publish.rulebook.slabs import Slab, boxed, kept, spaced
from publish.sources.typed import MM

_CORNER = 3 * MM
_GAP = 2.6 * MM
_NARROWEST = 0.52  # of real size: smaller than this, a card's text cannot be read


def card_picture(face: Drawing, x: float, y: float, scale: float, corner: float = _CORNER) -> list[Item]:
    outline = rectangle(Box(x, y, face.width * scale, face.height * scale), corner * scale)
    if face.outline:
        outline = mapped(polygon(face.outline), moved(x, y, scale))
    return [Group([Placed(face, moved(x, y, scale))], clip=outline), Shape(outline, stroke="#77736a", line=0.4)]


def card_rows(
    context: BookContext, faces: Sequence[tuple[Drawing, CardEntry | None]], width: float, largest: float
) -> list[Slab]:
    """Rows of as equal length as may be. A face with its entry counts as a mention of that card."""
    widest = max(face.width for face, _ in faces)
    most = max(1, int((width + _GAP) / (widest * _NARROWEST + _GAP)))
    upright = all(face.width <= face.height for face, _ in faces)
    if upright and len(faces) == most + 1 and widest * 0.35 * len(faces) < width - _GAP * most:
        most += 1  # a little smaller is better than one card on a row of its own
    across = math.ceil(len(faces) / math.ceil(len(faces) / most))
    tallest = max(face.height for face, _ in faces)
    scale = min(largest, (width - _GAP * (across - 1)) / across / widest, context.theme.tallest_figure / tallest)
    slabs = []
    for start in range(0, len(faces), across):
        row = faces[start : start + across]
        slab = Slab(max(face.height for face, _ in row) * scale, gap=_GAP)
        x = (width - sum(face.width * scale + _GAP for face, _ in row) + _GAP) / 2
        for face, entry in row:
            slab.items += card_picture(face, x, 0, scale)
            if entry:
                slab.items.append(Link(Box(x, 0, face.width * scale, face.height * scale), entry.target.anchor))
            x += face.width * scale + _GAP
        slabs.append(slab)
    return slabs


def _figure(context: BookContext, slabs: list[Slab], caption: Wording, width: float, *, wide: bool) -> list[Slab]:
    slabs[-1].keep = True
    return boxed(spaced(slabs, context.theme.em * 1.1) + kept(context.caption(caption, width)), wide=wide)


def _width(context: BookContext, wants_page: bool, width: float) -> tuple[float, bool]:
    wide = wants_page and width == context.theme.column
    return context.theme.full_width if wide else width, wide


def cards_figure(context: BookContext, figure: CardsFigure, width: float) -> list[Slab]:
    renderer = context.renderer
    faces: list[tuple[Drawing, CardEntry | None]] = [(renderer.card(entry).drawing, entry) for entry in figure.entries]
    if figure.with_back:
        faces.append((renderer.back(figure.entries[0]).drawing, None))
    width, wide = _width(context, figure.wide, width)
    rows = card_rows(context, faces, width, 0.8 * context.theme.figure_scale)
    return _figure(context, rows, figure.caption, width, wide=wide)


def component_figure(context: BookContext, figure: ComponentFigure, width: float) -> list[Slab]:
    face = context.renderer.component(figure.component).drawing
    width, wide = _width(context, figure.wide, width)
    scale = min(1, width / face.width, context.theme.tallest_figure * 0.8 / face.height)
    scale *= context.theme.figure_scale if wide else 1
    picture = card_picture(face, (width - face.width * scale) / 2, 0, scale, corner=1.5 * MM)
    slab = Slab(face.height * scale, picture, shrinks=True)
    return _figure(context, [slab], figure.caption, width, wide=wide)


def picture_figure(context: BookContext, picture: Picture, width: float) -> list[Slab]:
    bitmap = load_picture(picture.file, (context.theme.full_width, 1))
    width, wide = _width(context, bitmap.width > 2.5 * bitmap.height and picture.width in (None, 1), width)
    wanted = picture.width * width / bitmap.width if picture.width else 72 / 96
    scale = min(width / bitmap.width, context.theme.tallest_figure * 0.7 / bitmap.height, wanted)
    box = Box((width - bitmap.width * scale) / 2, 0, bitmap.width * scale, bitmap.height * scale)
    slab = Slab(box.height, [Photo(bitmap, box)], shrinks=True)
    return _figure(context, [slab], picture.caption, width, wide=wide)
