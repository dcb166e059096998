"""A card that is too small to read, drawn as a token: its shape, its colour and its picture, with no small words."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from weakref import WeakKeyDictionary

from publish.drawing.colors import WHITE, ink_on, mix, readable
from publish.drawing.items import (
    Artwork,
    Bent,
    Drawing,
    Glyphs,
    Group,
    Item,
    Ornament,
    Photo,
    Placed,
    Shadow,
    Shape,
    filling,
)
from publish.drawing.paths import (
    Box,
    Matrix,
    Path,
    bounds,
    circle,
    combined,
    line,
    mapped,
    moved,
    polygon,
    rectangle,
    square,
)
from publish.drawing.pictures import load_picture
from publish.faces.renderer import FaceRenderer
from publish.model.cards import CardEntry
from publish.rulebook.figures import card_picture
from publish.rulebook.theme import SMALLEST_TYPE
from publish.sources.art import PictureFile
from publish.sources.problems import Fault
from publish.text.icons import draw_icon

_SIZE = 48.0  # along a token's longer side, as it is stored
_RIM, _FOOT, _CORNER = 2.2, 7.5, 3.0
_EMBLEM = 0.84  # of the window's shorter side


class _Tokens:
    """One game's tokens. Each is made once, so that a PDF stores it once however many examples show it."""

    def __init__(self) -> None:
        self._text_sizes: dict[Drawing, set[float]] = {}
        self._made: dict[tuple[Drawing, float], Drawing] = {}

    def in_place_of(self, face: Drawing, shown: CardEntry | None, scale: float) -> Drawing:
        if face not in self._text_sizes:
            self._text_sizes[face] = set(_text_sizes(face.items, 1))
        illegible = max((size for size in self._text_sizes[face] if size * scale < SMALLEST_TYPE), default=0)
        if illegible and (face, illegible) not in self._made:
            token = _token(shown, face) if shown else None
            self._made[face, illegible] = token or replace(face, items=_greeked(face.items, 1, illegible))
        return self._made.get((face, illegible), face)


_of_games: WeakKeyDictionary[FaceRenderer, _Tokens] = WeakKeyDictionary()


def small_card(renderer: FaceRenderer, entry: CardEntry, size: float, *, face_down: bool) -> Drawing:
    """A card, `size` along its longer side: its true face if every word of that can be read, or else a token."""
    face = (renderer.back(entry) if face_down else renderer.card(entry)).drawing
    shown, scale = entry.back if face_down else entry, size / max(face.width, face.height)
    tokens = _of_games.setdefault(renderer, _Tokens())
    drawing = tokens.in_place_of(face, shown if isinstance(shown, CardEntry) else None, scale)
    longer = max(drawing.width, drawing.height)
    items = card_picture(drawing, 0, 0, size / longer, corner=_CORNER * longer / _SIZE)
    return Drawing(face.width * scale, face.height * scale, items)


def _scale_of(matrix: Matrix) -> float:
    return math.hypot(*matrix[:2])


def _text_sizes(items: Sequence[Item], scale: float) -> Iterator[float]:
    for item in items:
        if isinstance(item, Glyphs):
            yield item.size * scale
        elif isinstance(item, Photo) and item.text:
            yield item.box.height * scale
        elif isinstance(item, Group):
            yield from _text_sizes(item.items, scale * _scale_of(item.matrix))
        elif isinstance(item, Placed) and not item.color:
            yield from _text_sizes(item.drawing.items, scale * _scale_of(item.matrix))


def _greeked(items: Sequence[Item], scale: float, up_to: float) -> list[Item]:
    """The items with a stroke in place of each line of words `up_to` that size, for a side that has no picture."""
    kept: list[Item] = []
    for item in items:
        if isinstance(item, Glyphs) and item.size * scale <= up_to:
            ems = sum(run.width + item.tracking * len(run.glyphs) for run in item.runs)
            stroke = Box(item.x, item.y - item.size * 0.5, ems * item.size, item.size * 0.36)
            kept.append(Shape(rectangle(stroke, min(stroke[2:]) / 2), item.color, opacity=0.55))
        elif isinstance(item, Photo) and item.text and item.box.height * scale <= up_to:
            kept.append(replace(item, text=""))
        elif isinstance(item, Ornament | Shadow):
            continue  # it would spell out the words that have gone
        elif isinstance(item, Group):
            inside = _greeked(item.items, scale * _scale_of(item.matrix), up_to)
            kept.append(Group(inside, item.matrix) if isinstance(item, Bent) else replace(item, items=inside))
        elif isinstance(item, Placed) and not item.color:
            inside = _greeked(item.drawing.items, scale * _scale_of(item.matrix), up_to)
            kept.append(replace(item, drawing=replace(item.drawing, items=inside)))
        else:
            kept.append(item)
    return kept


def _token(entry: CardEntry, face: Drawing) -> Drawing | None:
    """A card's picture in a frame of its colour, whose foot shows which way up it lies. None if it has no picture."""
    scale = _SIZE / max(face.width, face.height)
    whole = Box(0, 0, face.width * scale, face.height * scale)
    outline = tuple((x * scale, y * scale) for x, y in face.outline)
    if outline:
        window, edge = whole, polygon(outline)
        trim = Shape(edge, None, entry.color, 2 * _RIM)  # only its inner half shows
    else:
        rim, foot = min(_RIM, min(whole[2:]) / 8), min(_FOOT, whole.height / 5.5)
        window = Box(rim, rim, whole.width - 2 * rim, whole.height - rim - foot)
        edge = rectangle(window, _CORNER / 2)
        left, lines = rim + 1, ((0.7, window.bottom + foot * 0.36), (0.42, window.bottom + foot * 0.63))
        words = (line((left, y), (left + window.width * share, y)) for share, y in lines)
        trim = Shape(combined(words), None, mix(entry.color, ink_on(entry.color), 0.7), foot * 0.13)
    picture = _picture(entry, face, window, edge)
    if not picture:
        return None
    return Drawing(*whole[2:], [Shape(rectangle(whole), entry.color), *picture, trim], outline=outline)


def _picture(entry: CardEntry, face: Drawing, window: Box, edge: Path) -> list[Item]:
    artworks, pale = list(_artworks(face.items)), mix(entry.color, WHITE, 0.85)
    if isinstance(entry.art, PictureFile):
        try:
            bitmap = load_picture(entry.art, (2 * _SIZE * entry.art.zoom,) * 2)
        except Fault:  # the card's own face reports it
            return []
        return [Artwork([Shape(edge, pale), filling(bitmap, window, entry.art.focus, entry.art.zoom)], clip=edge)]
    ground: list[Item] = [Shape(edge, pale)]
    color = readable(entry.color, pale)
    if generated := [each for each in artworks if each.generated]:
        scene = max(generated, key=lambda each: math.prod(bounds(each.clip)[2:]))
        ground = [_close_up(scene, window, edge)]
        if _emblem_in(scene) or not entry.art:
            return ground
        # The layout sets the emblem apart from its scene, so it needs a ground that it is sure to show on.
        ground.append(Shape(circle(*window.center, min(window[2:]) * 0.46), pale))
    return [*ground, draw_icon(entry.art, square(*window.center, min(window[2:]) * 0.33), color)] if entry.art else []


def _emblem_in(scene: Artwork) -> Box | None:
    boxes = (each.drawing.reach.mapped(each.matrix) for each in scene.items if isinstance(each, Placed))
    return next((box for box in boxes if max(box[2:]) > 1), None)


def _artworks(items: Sequence[Item]) -> Iterator[Artwork]:
    for item in items:
        if isinstance(item, Artwork):
            yield item
        elif isinstance(item, Group):
            yield from _artworks(item.items)


def _close_up(art: Artwork, window: Box, edge: Path) -> Item:
    """The part of a generated picture that is round its emblem."""
    frame = bounds(art.clip)
    emblem = _emblem_in(art) or frame
    filled = max(window.width / frame.width, window.height / frame.height)
    scale = max(filled, _EMBLEM * min(window[2:]) / max(emblem[2:]))
    width, height = window.width / scale, window.height / scale
    left = min(max(emblem.center[0] - width / 2, frame.x), frame.right - width)
    top = min(max(emblem.center[1] - height / 2, frame.y), frame.bottom - height)
    clip = mapped(edge, moved(left - window.x / scale, top - window.y / scale, 1 / scale))
    return Group([replace(art, clip=clip)], moved(window.x - left * scale, window.y - top * scale, scale))
