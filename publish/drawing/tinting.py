"""Items as they look through coloured glass, and pictures as masks."""

import hashlib
import io
import zlib
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from publish.drawing.colors import channels, from_channels
from publish.drawing.items import INHERITED, Glyphs, Gradient, Group, Item, Photo, Placed, Shape
from publish.drawing.pictures import Bitmap
from publish.drawing.pixels import colors_of


def tint(items: Sequence[Item], color: str, made: dict[int, Item]) -> list[Item]:
    """White becomes the colour, and black stays black. `made` gets each new item, by the id of the old."""
    return [made.setdefault(id(item), _tinted(item, color, made)) for item in items]


def _tinted(item: Item, color: str, made: dict[int, Item]) -> Item:
    if isinstance(item, Shape):
        return replace(item, fill=_paint(item.fill, color), stroke=_paint(item.stroke, color))
    if isinstance(item, Photo):
        return replace(item, bitmap=_bitmap(item.bitmap, color))
    if isinstance(item, Group):
        return replace(item, items=tint(item.items, color, made))
    if isinstance(item, Glyphs | Placed) and item.color:
        return replace(item, color=_product(item.color, color))
    if isinstance(item, Placed):
        return replace(item, drawing=replace(item.drawing, items=tint(item.drawing.items, color, made)))
    return item


def _product(color: str, other: str) -> str:
    return from_channels(*(a * b for a, b in zip(channels(color), channels(other), strict=True)))


def _paint(paint: str | Gradient | None, color: str) -> str | Gradient | None:
    if isinstance(paint, Gradient):
        return replace(paint, colors=tuple(_product(each, color) for each in paint.colors))
    return paint if paint in (None, INHERITED) else _product(str(paint), color)


@lru_cache(maxsize=256)
def _bitmap(bitmap: Bitmap, color: str) -> Bitmap:
    table = [round(level * part) for part in channels(color) for level in range(256)]
    image = colors_of(bitmap).convert("RGB").point(table)
    if bitmap.is_jpeg:
        image.save(encoded := io.BytesIO(), "JPEG", quality=93)
    data = encoded.getvalue() if bitmap.is_jpeg else zlib.compress(image.tobytes())
    origin = _origin(bitmap, f"tint {color}")
    return replace(bitmap.with_data(data), is_grey=False, is_stencil=False, inks=None, tint="", origin=origin)


@lru_cache(maxsize=256)
def as_mask(bitmap: Bitmap) -> Bitmap:
    """White where the picture is solid, and clear elsewhere. Of one that is all solid, where it is light."""
    alpha = bitmap.alpha or zlib.compress(colors_of(bitmap).convert("L").tobytes())
    white = zlib.compress(b"\xff" * (bitmap.width * bitmap.height))
    return Bitmap(bitmap.width, bitmap.height, white, is_grey=True, alpha=alpha, origin=_origin(bitmap, "mask"))


def _origin(bitmap: Bitmap, change: str) -> str:
    """Another version of the JPEG library may give other pixels."""
    source = bitmap.origin or (hashlib.sha256(bitmap.data).hexdigest() if bitmap.is_jpeg else "")
    return source and f"{source} {change}"
