"""Shadows of shapes and pictures. PDF cannot blur, so a soft edge is a mask of ever narrower, ever lighter lines."""

import math
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from publish.drawing import paths
from publish.drawing.colors import WHITE, from_channels
from publish.drawing.fingerprint import bitmap_name
from publish.drawing.items import Group, Item, Layer, Ornament, Photo, Placed, Shadow, Shape
from publish.drawing.paths import IDENTITY, Box, Matrix, Path, Point
from publish.drawing.pictures import Bitmap, tinted
from publish.drawing.pixels import alpha_of
from publish.drawing.reach import reach_of
from publish.drawing.solids import strokes_of

_FEWEST_STEPS, _MOST_STEPS, _STEPS_IN_A_POINT = 8, 48, 4
_PIXELS_IN_A_BLUR = 8


class _CutOut(NamedTuple):
    """A picture with clear parts. `clips` are in its own box's space."""

    bitmap: Bitmap
    box: Box
    matrix: Matrix
    clips: tuple[Path, ...] = ()


def shadow_of(items: Sequence[Item], offset: Point, blur: float, color: str, opacity: float) -> list[Item]:
    """It fades from `blur` inside each edge to `blur` outside it. Words cast none."""
    casters = list(_casters(items, IDENTITY))
    shapes = [each for each in casters if isinstance(each, Shape)]
    pictures = [_picture(each, blur, WHITE if blur else color) for each in casters if isinstance(each, _CutOut)]
    if not casters:
        return []
    if not blur:
        flat = [replace(each, fill=each.fill and color, stroke=each.stroke and color) for each in shapes]
        return [Shadow([*flat, *pictures], paths.moved(*offset), opacity=opacity)]
    mask = [*_feathered(shapes, blur), *pictures]
    return [Shadow([Shape(paths.rectangle(reach_of(mask)), color)], paths.moved(*offset), opacity=opacity, mask=mask)]


def _casters(items: Sequence[Item], matrix: Matrix) -> Iterator[Shape | _CutOut]:
    for item in items:
        if isinstance(item, Shape) and (item.fill or item.stroke):
            scale = math.hypot(*matrix[:2])
            line = item.line * scale if item.stroke else 0
            yield Shape(paths.mapped(item.path, matrix), item.fill, item.stroke, line, dash=item.dash * scale)
        elif isinstance(item, Photo) and item.bitmap.alpha:
            yield _CutOut(item.bitmap, item.box, matrix)
        elif isinstance(item, Photo):
            yield Shape(paths.mapped(paths.rectangle(item.box), matrix), WHITE, line=0)
        elif isinstance(item, Placed):
            yield from _casters(item.drawing.items, paths.then(item.matrix, matrix))
        elif isinstance(item, Group) and not isinstance(item, Shadow | Ornament):
            yield from _group_casters(item, paths.then(item.matrix, matrix))


def _group_casters(group: Group, matrix: Matrix) -> list[Shape | _CutOut]:
    masks = list(_casters(group.mask, matrix)) if isinstance(group, Layer) else []
    inside = masks if any(isinstance(each, _CutOut) for each in masks) else list(_casters(group.items, matrix))
    if not (group.clip and inside):
        return inside
    clip, cut_outs = paths.mapped(group.clip, matrix), [each for each in inside if isinstance(each, _CutOut)]
    if len(cut_outs) < len(inside):
        return [Shape(clip, WHITE, line=0)]
    return [each._replace(clips=(*each.clips, paths.mapped(clip, paths.inverse(each.matrix)))) for each in cut_outs]


def _feathered(shapes: list[Shape], blur: float) -> list[Item]:
    count = min(_MOST_STEPS, max(_FEWEST_STEPS, round(2 * blur * _STEPS_IN_A_POINT)))
    step = 2 * blur / count
    # From the outside in: how far past the edge each band starts, and its grey.
    bands = [(blur - n * step, _grey((n + 0.5) / count)) for n in range(count)]
    items: list[Item] = [
        Shape(shape.path, None, grey, shape.line + 2 * out, dash=shape.dash)
        for out, grey in bands
        for shape in shapes
        if shape.line + 2 * out > 0
    ]
    # The largest last, so that it covers the edges of those that lie on it.
    for shape in sorted((each for each in shapes if each.fill), key=lambda each: math.prod(reach_of([each])[2:])):
        widths = ((-shape.line - 2 * (out - step), grey) for out, grey in reversed(bands))
        lines = [Shape(shape.path, None, grey, width) for width, grey in widths if width > 0]
        items.append(Group([Shape(shape.path, WHITE), *lines], clip=shape.path))
    return items


def _grey(share: float) -> str:
    level = share**3 * (10 - 15 * share + 6 * share**2)  # eased at both ends, much as a true blur is
    return from_channels(level, level, level)


def _picture(cut_out: _CutOut, blur: float, color: str) -> Item:
    own_blur = blur / math.hypot(*cut_out.matrix[:2])
    bitmap, box = _blurred(cut_out.bitmap, cut_out.box, cut_out.clips, own_blur)
    return Group([Photo(tinted(bitmap, color), box)], cut_out.matrix)


@lru_cache(maxsize=256)
def _blurred(bitmap: Bitmap, box: Box, clips: tuple[Path, ...], blur: float) -> tuple[Bitmap, Box]:
    from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

    alpha = alpha_of(bitmap)
    scale = min(bitmap.width / box.width, _PIXELS_IN_A_BLUR / blur if blur else math.inf)
    alpha = alpha.resize((math.ceil(box.width * scale), math.ceil(box.height * scale)))
    across, down = alpha.width / box.width, alpha.height / box.height
    for clip in clips:
        window = Image.new("L", alpha.size)
        for ring in strokes_of(paths.mapped(clip, (across, 0, 0, down, -box.x * across, -box.y * down))):
            ImageDraw.Draw(window).polygon([*ring, ring[0]], 255)
        alpha = ImageChops.multiply(alpha, window)
    margin = math.ceil(1.5 * blur * scale)
    alpha = ImageOps.expand(alpha, margin).filter(ImageFilter.GaussianBlur(0.4 * blur * scale))
    grown = Box(box.x - margin / across, box.y - margin / down, alpha.width / across, alpha.height / down)
    # The drawing that it falls from names the clips.
    origin = f"{bitmap_name(bitmap)} shadow {blur:.2f}"
    return Bitmap(*alpha.size, b"", alpha=zlib.compress(alpha.tobytes()), origin=origin), grown
