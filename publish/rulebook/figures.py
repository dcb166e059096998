"""Pictures, cards and components as figures."""

import math
from collections.abc import Sequence

from publish.drawing.items import Drawing, Group, Item, Link, Photo, Placed, Shape
from publish.drawing.paths import Box, moved, rectangle
from publish.drawing.pictures import load_picture
from publish.markup.spans import Wording
from publish.markup.tree import Picture
from publish.model.cards import Card, CardEntry
from publish.rulebook.context import BookContext
from publish.rulebook.generated import list_of
from publish.rulebook.slabs import Slab, boxed, kept, spaced
from publish.sources.problems import Fault, suggestion
from publish.sources.settings import Settings
from publish.sources.typed import MM

CARDS_KEYS = ("show", "select", "back", "caption", "wide")
COMPONENT_KEYS = ("name", "caption", "wide")
_CORNER = 3 * MM
_GAP = 2.6 * MM
_NARROWEST = 0.52  # of real size: smaller than this, a card's text cannot be read


def card_picture(face: Drawing, x: float, y: float, scale: float, corner: float = _CORNER) -> list[Item]:
    outline = rectangle(Box(x, y, face.width * scale, face.height * scale), corner * scale)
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


def _width(context: BookContext, settings: Settings, width: float) -> tuple[float, bool]:
    wide = settings.flag("wide") and width == context.theme.column
    return context.theme.full_width if wide else width, wide


def cards_figure(context: BookContext, settings: Settings, width: float) -> list[Slab]:
    cards = []
    for name in settings.scalars("show"):
        with context.problems.at(name.place):
            cards.append(context.design.cards[name.text])
    if "select" in settings:
        cards += list_of(context, settings, "select")
    if "show" not in settings and "select" not in settings:
        raise Fault("missing-key", 'a cards figure needs "show", with the names of its cards')
    if not all(isinstance(card, Card) for card in cards):
        raise Fault("not-a-card", '"select" should give a list of cards', settings.place_of("select"))
    entries = [context.design.entry_of[card] for card in dict.fromkeys(cards)]
    if not entries:
        return []
    faces: list[tuple[Drawing, CardEntry | None]] = [(context.renderer.card(entry).drawing, entry) for entry in entries]
    if settings.flag("back"):
        faces.append((context.renderer.back(entries[0]).drawing, None))
    width, wide = _width(context, settings, width)
    return _figure(
        context,
        card_rows(context, faces, width, 0.8 * context.theme.figure_scale),
        context.wording(settings, "caption"),
        width,
        wide=wide,
    )


def component_figure(context: BookContext, settings: Settings, width: float) -> list[Slab]:
    name, components = settings.text("name"), context.design.model.components
    if name not in components:
        message = f'there is no component "{name}"{suggestion(name, components)}'
        raise Fault("dead-reference", message, settings.place_of("name"))
    face = context.renderer.component(components[name]).drawing
    width, wide = _width(context, settings, width)
    scale = min(1, width / face.width, context.theme.tallest_figure * 0.8 / face.height)
    scale *= context.theme.figure_scale if wide else 1
    picture = card_picture(face, (width - face.width * scale) / 2, 0, scale, corner=1.5 * MM)
    slab = Slab(face.height * scale, picture, shrinks=True)
    return _figure(context, [slab], context.wording(settings, "caption"), width, wide=wide)


def picture_figure(context: BookContext, picture: Picture, width: float) -> list[Slab]:
    piece = picture.piece
    file = context.writer.art.picture(piece.argument.replace("%20", " "), piece.place)
    bitmap = load_picture(file, (context.theme.full_width, 1))
    wide = width == context.theme.column and bitmap.width > 2.5 * bitmap.height
    width = context.theme.full_width if wide else width
    scale = min(width / bitmap.width, context.theme.tallest_figure * 0.7 / bitmap.height, 72 / 96)
    box = Box((width - bitmap.width * scale) / 2, 0, bitmap.width * scale, bitmap.height * scale)
    slab = Slab(box.height, [Photo(bitmap, box)], shrinks=True)
    return _figure(context, [slab], context.writer.write(piece.label), width, wide=wide)
