"""Drawings to pixels, by way of the PDF that a printer would be sent."""

import io
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

import pypdfium2
from PIL.Image import Image, alpha_composite, new

from publish.drawing.items import Drawing, Placed
from publish.drawing.originals import Quality
from publish.drawing.paths import moved, transform
from publish.drawing.pdf import Document, write_pdf
from publish.pipeline.cores import shared_out

Pixels = tuple[int, int]

_Batch = tuple[bytes, list[bool]]  # a PDF, and whether each page has clear corners

T = TypeVar("T")

_PIXELS_IN_A_BATCH = 7_000_000  # eight poker cards at 300 dpi
_BATCHES_WORTH_SHARING = 2
_FOR_PIXELS = Quality(1.4 * 72)  # a point is a pixel here, and a picture with none to spare would come out soft


def pixels_of(size: tuple[float, float], dpi: float) -> Pixels:
    width, height = (max(1, round(side * dpi / 72)) for side in size)
    return width, height


def trimmed(face: Drawing, pixels: Pixels) -> Drawing:
    """A canvas that the face fills exactly, so that rounding leaves no pale line along an edge."""
    matrix = pixels[0] / face.width, 0, 0, pixels[1] / face.height, 0, 0
    return Drawing(*pixels, [Placed(face, matrix)], outline=tuple(transform(matrix, at) for at in face.outline))


def uncut(face: Drawing) -> Drawing:
    """With no clear parts, for a program that does the cutting itself, and must find no white at the edge."""
    return replace(face, outline=()) if face.outline else face


def fitted(face: Drawing, longer_side: int) -> Drawing:
    return trimmed(face, pixels_of((face.width, face.height), 72 * longer_side / max(face.width, face.height)))


def in_the_middle(face: Drawing, pixels: Pixels, scale: float) -> Drawing:
    x, y = (pixels[0] - face.width * scale) / 2, (pixels[1] - face.height * scale) / 2
    return Drawing(*pixels, [Placed(face, moved(x, y, scale))])


def rendered(canvases: Sequence[Drawing]) -> Iterator[Image]:
    """An RGB picture of each canvas, which is measured in pixels. One with an outline is RGBA, and clear outside."""
    return _in_batches(_pictures_in, canvases)


def as_pngs(canvases: Sequence[Drawing], dpi: int) -> Iterator[bytes]:
    return _in_batches(partial(_pngs_in, dpi), canvases)


def _in_batches(work: Callable[[_Batch], list[T]], canvases: Sequence[Drawing]) -> Iterator[T]:
    """The work done on the canvases, a few to a PDF, by other processes since pdfium is not thread-safe."""
    largest = max((canvas.width * canvas.height for canvas in canvases), default=1)
    at_once = max(1, int(_PIXELS_IN_A_BATCH / largest))
    groups = (canvases[at : at + at_once] for at in range(0, len(canvases), at_once))
    pdfs = [
        (write_pdf(Document("", group), "", pictures=_FOR_PIXELS), [bool(each.outline) for each in group])
        for group in groups
    ]
    for batch in shared_out(work, pdfs, None if len(pdfs) > _BATCHES_WORTH_SHARING else 1):
        yield from batch


def _pictures_in(batch: _Batch) -> list[Image]:
    pictures, (data, clear) = [], batch
    with closing(pypdfium2.PdfDocument(data)) as pdf:
        for number, is_clear in enumerate(clear):
            paper = 255, 255, 255, 0 if is_clear else 255
            with closing(pdf[number]) as page, closing(page.render(fill_color=paper)) as bitmap:
                pictures.append(bitmap.to_pil().convert("RGBA" if is_clear else "RGB"))
    return pictures


def _pngs_in(dpi: int, batch: _Batch) -> list[bytes]:
    return [encoded(picture, "PNG", dpi=(dpi, dpi), compress_level=3) for picture in _pictures_in(batch)]


def render(canvas: Drawing) -> Image:
    [picture] = rendered([canvas])
    return picture


def encoded(picture: Image, kind: str, **options: Any) -> bytes:
    if kind == "JPEG" and picture.mode == "RGBA":
        picture = alpha_composite(new("RGBA", picture.size, "white"), picture).convert("RGB")
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()
