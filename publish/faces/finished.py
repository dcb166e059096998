"""Faces, frames and backs that were made elsewhere: telling a picture's own bleed, and placing it whole."""

from publish.drawing.items import Group, Item, Photo, centered
from publish.drawing.paths import Box, moved, turned
from publish.drawing.pictures import Bitmap, pixel_size
from publish.faces.bleed import Bleed, mirrored_to_fill
from publish.sources.art import PictureFile
from publish.sources.typed import CARD_SIZES, MM, read_size

Pixels = tuple[int, int]
Size = tuple[float, float]

_USUAL_BLEEDS = (72 / 8, 72 * 0.12, 3 * MM)  # points: what print shops' templates add to each side
_USUAL_DPIS = (300, 600, 1200)
# How far a picture may be from a shape or a size, as a share, and still be taken for it.
_CARD_SHAPE, _BLEED_SHAPE, _SAME_SIZE = 0.015, 0.005, 0.012
_HAIR = 0.002  # points. A picture that rounding puts past a pixel's edge is resampled, and so blurred
_NARROWEST_BY_SHAPE = 50 * MM  # a picture is taken for a mini card only by its size


def _shape_error(pixels: Pixels, size: Size, bleed: float) -> float:
    return abs(max(pixels) / min(pixels) * (min(size) + 2 * bleed) / (max(size) + 2 * bleed) - 1)


def _size_error(pixels: Pixels, size: Size, bleed: float) -> float:
    sides = list(zip(sorted(pixels), sorted(size), strict=True))
    return min(max(abs(dots * 72 / dpi / (side + 2 * bleed) - 1) for dots, side in sides) for dpi in _USUAL_DPIS)


def _has_shape(pixels: Pixels, size: Size, bleed: float) -> bool:
    return _shape_error(pixels, size, bleed) <= (_BLEED_SHAPE if bleed else _CARD_SHAPE)


def shop_bleed(pixels: Pixels, size: Size) -> float | None:
    """The picture's bleed in points, if it has the very size of a shop's template."""
    bleed = min((0, *_USUAL_BLEEDS), key=lambda each: _size_error(pixels, size, each))
    is_that_size = _size_error(pixels, size, bleed) <= _SAME_SIZE and _has_shape(pixels, size, bleed)
    return bleed if bleed and is_that_size else None


def own_bleed(pixels: Pixels, size: Size, stated: float | None = None) -> float | None:
    """A finished face's bleed in points. None if it has the card's shape neither with a bleed nor without."""
    if stated is not None:
        return stated if _shape_error(pixels, size, stated) <= _CARD_SHAPE else None
    if bleed := shop_bleed(pixels, size):
        return bleed
    nearest = min(_USUAL_BLEEDS, key=lambda each: _shape_error(pixels, size, each))
    return next((each for each in (0, nearest) if _has_shape(pixels, size, each)), None)


def spare_bleed(art: PictureFile, size: Size, stated: float | None) -> float:
    """The bleed of a frame or a back. It is judged more strictly: a photograph can have a bleed's shape by chance."""
    pixels = pixel_size(art)
    if stated == 0 or (stated and _has_shape(pixels, size, stated)):
        return stated
    return (own_bleed if art.path.suffix.lower() == ".svg" else shop_bleed)(pixels, size) or 0


def with_bleed(box: Box, own: float) -> Box:
    return box.grown(own - _HAIR) if own else box


def card_size_of(pixels: Pixels) -> str | None:
    """The named `card_size` that a finished face suggests, with or without a bleed, and either way up."""
    sizes = {name: read_size(name, "card_size") for name in CARD_SIZES}
    errors = {
        name: min(_size_error(pixels, size, each) for each in (0, *_USUAL_BLEEDS)) for name, size in sizes.items()
    }
    nearest = min(errors, key=errors.__getitem__)
    if errors[nearest] <= _SAME_SIZE and own_bleed(pixels, sizes[nearest]) is not None:
        return nearest
    full = (name for name, size in sizes.items() if min(size) >= _NARROWEST_BY_SHAPE)
    return next((name for name in full if own_bleed(pixels, sizes[name]) is not None), None)


def has_own_bleed(pixels: Pixels) -> bool:
    """Whether a picture has a bleed, on the size of card that it suggests."""
    name = card_size_of(pixels)
    return bool(name and own_bleed(pixels, read_size(name, "card_size")))


def lying_as(pixels: Pixels, size: Size) -> Size:
    """The card's size, turned if the picture lies the other way."""
    is_across = (pixels[0] - pixels[1]) * (size[0] - size[1]) < 0
    return (size[1], size[0]) if is_across else size


def placed_whole(bitmap: Bitmap, box: Box, size: Size, own: float | None, bleed: float) -> Item:
    """The picture with its `own` bleed outside the box. With None it is of another shape, and is fitted inside.

    `size` is the box's, as the picture lies.
    """
    trim = Box(0, 0, *size)
    if own is None:
        scale = min(trim.width / bitmap.width, trim.height / bitmap.height)
        photo = Photo(bitmap, centered(bitmap.width, bitmap.height, scale, trim))
    else:
        photo = Photo(bitmap, trim.grown(own - _HAIR))
    matrix = moved(box.x, box.y) if size == box[2:] else turned(90, box.x, box.bottom)
    return Group(mirrored_to_fill(photo, Bleed(trim, bleed).box(photo.box)), matrix)
