"""A game's components as they are played with: a sheet of counters is cut up."""

from collections import Counter
from dataclasses import replace
from itertools import product

from PIL import Image, ImageChops

from publish.drawing.items import Drawing, Placed
from publish.drawing.paths import moved
from publish.exports.contents import Part
from publish.exports.job import Job
from publish.exports.pictures import render, trimmed
from publish.model.shapes import Cut

_PIXELS = 96  # across a square, to tell it from the others
_EDGE = 4  # pixels, which a neighbour's outline may reach into
_SHADES = 24  # by which two prints of one picture may differ


def components(job: Job) -> dict[str, list[Part]]:
    """The copies of each component, or the pieces that they are cut into."""
    cut_up = job.design.model.online.cut_up
    return {
        part.id: (_cut(part, cut_up[part.id]) if part.id in cut_up else [part]) * copies
        for part, copies in Counter(job.contents.components(whole=True)).items()
    }


def _cut(sheet: Part, side: float) -> list[Part]:
    """The sheet's squares, except blank ones. Those that look alike on both sides are copies of one piece."""
    across, down = round(sheet.face.width / side), round(sheet.face.height / side)
    sides = [sheet.face, *filter(None, [sheet.back])]
    pictures = [render(trimmed(replace(each, outline=()), (across * _PIXELS, down * _PIXELS))) for each in sides]
    known: list[tuple[list[Image.Image], Part]] = []
    pieces = []
    for y, x in product(range(down), range(across)):
        columns = x, across - 1 - x  # the back is seen from behind
        looks = [_square(picture, column, y) for picture, column in zip(pictures, columns, strict=False)]
        if all(_are_alike(look, Image.new("RGB", look.size, "white")) for look in looks):
            continue
        piece = next((piece for seen, piece in known if all(map(_are_alike, seen, looks))), None)
        if piece is None:
            face, *back = (
                Drawing(side, side, [Placed(each, moved(-column * side, -y * side))])
                for each, column in zip(sides, columns, strict=False)
            )
            name, cut = f"{sheet.id}-{len(known) + 1}", Cut((side, side))
            piece = replace(sheet, id=name, face=face, back=next(iter(back), None), cut=cut)
            known.append((looks, piece))
        pieces.append(piece)
    return pieces


def _square(picture: Image.Image, x: int, y: int) -> Image.Image:
    left, top = x * _PIXELS, y * _PIXELS
    return picture.crop((left + _EDGE, top + _EDGE, left + _PIXELS - _EDGE, top + _PIXELS - _EDGE))


def _are_alike(first: Image.Image, second: Image.Image) -> bool:
    return max(ImageChops.difference(first, second).tobytes()) <= _SHADES
