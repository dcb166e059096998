"""Where a card's own picture lies on its face, and the layers with which the page moves it under the pointer."""

import base64
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from publish.drawing.items import Artwork, Drawing, Group, Item, Photo, Placed, filling
from publish.drawing.paths import IDENTITY, Box, Matrix, bounds, then
from publish.editing.requests import Answer
from publish.faces.drawn import Drawn
from publish.model.card_reader import yielding_keys
from publish.model.design import Design
from publish.preview.card_views import CardView
from publish.preview.pictures import Picture
from publish.sources import limits
from publish.sources.art import PictureFile

_LAYER_PIXELS = 1100
_SLACK = 0.15  # of the frame: a picture that runs into the bleed is placed a little differently


class _Crop(NamedTuple):
    art: PictureFile
    frame: Box
    photo: Photo
    matrix: Matrix
    above: list[Item]


def _find(items: Sequence[Item], wanted: Item) -> tuple[Matrix, list[Item]] | None:
    """How an item is moved, and all that is painted after it."""
    for index, item in enumerate(items):
        later = list(items[index + 1 :])
        if item is wanted:
            return IDENTITY, later
        if isinstance(item, Group) and (found := _find(item.items, wanted)):
            return then(found[0], item.matrix), [replace(item, items=found[1]), *later]
        if isinstance(item, Placed) and (found := _find(item.drawing.items, wanted)):
            return then(found[0], item.matrix), [Group(found[1], item.matrix), *later]
    return None


def _artworks(items: Sequence[Item]) -> list[Artwork]:
    inner = (each for item in items if isinstance(item, Group) for each in _artworks(item.items))
    return [*(item for item in items if isinstance(item, Artwork) and not item.generated), *inner]


def _crop(card: CardView) -> _Crop | None:
    """How the card's picture lies on its face. None unless the card's focus and zoom are what place it."""
    if not isinstance(art := card.entry.art, PictureFile) or "focus" in card.entry.type.fields:
        return None
    for note in card.face.notes:
        if not (isinstance(note, Drawn) and note.part.draw == "art" and note.part.words["fit"] in ("fill", "trim")):
            continue
        if (setting := note.part.expressions.get("art")) and not re.search(r"\bart\b(?![./])", setting.source.text):
            continue
        for artwork in _artworks(note.items):
            photo = next((item for item in artwork.items if isinstance(item, Photo)), None)
            if photo and (found := _find(card.face.drawing.items, artwork)):
                # The note of a turned part has the upright box round it, but the photo is placed before the turn.
                frame = bounds(artwork.clip) if artwork.clip and "turn" in note.part.effects else note.box
                expected = filling(photo.bitmap, frame, art.focus, art.zoom).box
                slack = _SLACK * max(frame[2:]) * art.zoom
                if all(abs(one - other) <= slack for one, other in zip(expected, photo.box, strict=True)):
                    return _Crop(art, frame, photo, *found)
    return None


def crop_of(card: CardView, design: Design) -> Answer | None:
    if (crop := _crop(card)) is None:
        return None
    return {
        "frame": crop.frame,
        "matrix": crop.matrix,
        "pixels": (crop.photo.bitmap.width, crop.photo.bitmap.height),
        "focus": crop.art.focus,
        "zoom": crop.art.zoom,
        "most_zoom": limits.ZOOM if "zoom" in yielding_keys(design.model) else 1,
    }


def layers_of(card: CardView) -> Answer:
    """The whole picture, and what the face has over it."""
    if (crop := _crop(card)) is None:
        return {}
    whole, face = Box(0, 0, *crop.photo.box[2:]), card.face.drawing
    return {
        "photo": clear_png(whole, [Photo(crop.photo.bitmap, whole)], _LAYER_PIXELS),
        "above": clear_png(Box(0, 0, face.width, face.height), crop.above, _LAYER_PIXELS),
    }


def clear_png(box: Box, items: list[Item], pixels: int) -> str:
    """The items as a PNG with a clear ground, in base 64."""
    drawing = Drawing(box.width, box.height, items)
    return base64.b64encode(Picture("", drawing).png(pixels, without_paper=True)).decode("ascii")
