"""Boards, tokens and books."""

from collections import Counter
from dataclasses import replace

from PIL import Image

from publish.drawing.items import Drawing
from publish.drawing.originals import at_home
from publish.drawing.pdf import write_pdf
from publish.exports.contents import Part
from publish.exports.file_names import FileNames
from publish.exports.job import PRINT_DPI, Json
from publish.exports.pictures import encoded, fitted, render, uncut
from publish.exports.sides import trimmed_pages
from publish.exports.tts.objects import LONGEST_SIDE, UNIT, Assets, Thing, object_state
from publish.model.rules import Component

_TILE_TYPES = {"": 0, "round": 2}  # any other shape is a token, which is cut from its picture
# At scale 1, in the table's units, as players have measured them: a tile's shorter side, and a square token's picture.
_TILE_SIDE, _TOKEN_SIDE = 2, 3.7
_THICKNESS = 0.1
_LEAST_PIXELS, _TOKEN_PIXELS = 256, 1024  # a token's edge is traced, which is slow on a large picture
_TOKEN_MARGIN = 8  # pixels. Its makers advise a clear border for the tracing
_BOOK_SCALE, _BOOK_ROOM = 2, 9 * UNIT


def components(assets: Assets) -> list[Thing]:
    things, names = [], FileNames()
    for part, count in Counter(assets.job.contents.components()).items():
        make = _tile if part.cut.name in _TILE_TYPES else _token
        things += [Thing(make(assets, part, names.claim(f"component-{part.id}")), part.cut.size)] * count
    return things


def _picture(side: Drawing, most_pixels: int) -> Image.Image:
    sharp = round(max(side.width, side.height) * PRINT_DPI / 72)
    return render(fitted(side, min(max(sharp, _LEAST_PIXELS), most_pixels)))


def _tile(assets: Assets, part: Part, stem: str) -> Json:
    def address(side: Drawing, name: str) -> str:
        return assets.add_jpeg(name, _picture(uncut(side), LONGEST_SIDE))

    image = {
        "ImageURL": address(part.face, stem),
        "ImageSecondaryURL": address(part.back, f"{stem}-back") if part.back else "",
        "CustomTile": {
            "Type": _TILE_TYPES[part.cut.name],
            "Thickness": _THICKNESS,
            "Stackable": False,
            "Stretch": True,  # the tile takes its picture's proportions
        },
    }
    return object_state("Custom_Tile", part.name, min(part.cut.size) / UNIT / _TILE_SIDE) | {"CustomImage": image}


def _token(assets: Assets, part: Part, stem: str) -> Json:
    """A token has one picture, so its back is a second state."""

    def state(side: Drawing, name: str) -> Json:
        picture = _picture(side, _TOKEN_PIXELS)
        across = max(picture.size) + 2 * _TOKEN_MARGIN
        square = Image.new("RGBA", (across, across))
        square.paste(picture, ((across - picture.width) // 2, (across - picture.height) // 2))
        token = {"Thickness": _THICKNESS, "MergeDistancePixels": 5, "Stackable": False}
        image = {"ImageURL": assets.add(name, ".png", encoded(square, "PNG")), "CustomToken": token}
        scale = max(part.cut.size) * across / max(picture.size) / UNIT / _TOKEN_SIDE
        return object_state("Custom_Token", part.name, scale) | {"CustomImage": image}

    front = state(part.face, stem)
    is_the_same = isinstance(part.source, Component) and part.source.back == part.id
    return front | {"States": {"2": state(part.back, f"{stem}-back")}} if part.back and not is_the_same else front


def books(assets: Assets) -> list[Thing]:
    things, laid_out, names = [], assets.job.laid_out, FileNames()
    for book in assets.job.contents.books():
        pages = trimmed_pages(book.document, bleed=0) if book.document.trimmed_by else book.document.pages
        document = replace(book.document, pages=pages, trimmed_by=0)
        data = write_pdf(document, laid_out.title, language=laid_out.language, pictures=at_home())
        pdf = {"PDFUrl": assets.add(names.claim(book.stem), ".pdf", data), "PDFPage": 0, "PDFPageOffset": 0}
        state = object_state("Custom_PDF", book.label, _BOOK_SCALE) | {"CustomPDF": pdf}
        things.append(Thing(state, (_BOOK_ROOM, _BOOK_ROOM)))
    return things
