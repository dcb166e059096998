"""A drawing as a PNG, and a name for it that changes only when it would look different."""

import io
import secrets
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass
from threading import Lock

import pypdfium2

from publish.drawing.fingerprint import Fingerprints
from publish.drawing.items import Drawing, Placed
from publish.drawing.originals import Quality
from publish.drawing.paths import IDENTITY
from publish.drawing.pdf import Document, write_pdf

SIZES = (400, 600, 900, 1400, 2200)  # pixels along the longer side

_PDFIUM = Lock()  # it is not thread-safe, even between documents
_RUN = secrets.token_hex(2)  # browsers keep pictures, and another release may paint the same drawing differently


@dataclass(frozen=True)
class Picture:
    key: str
    drawing: Drawing

    def png(self, size: int, *, without_paper: bool = False) -> bytes:
        """The picture, made by way of a PDF so that the screen shows what the printer will be sent."""
        with _PDFIUM:
            drawing, is_clear = self.drawing, without_paper or bool(self.drawing.outline)
            whole = Drawing(drawing.width, drawing.height, [Placed(drawing, IDENTITY)]) if is_clear else drawing
            quality = Quality(72 * size / max(drawing.width, drawing.height), is_home=True, is_screen=True)
            data = write_pdf(Document("", [whole]), "", pictures=quality)
            paper = 255, 255, 255, 0 if is_clear else 255
            with closing(pypdfium2.PdfDocument(data)) as pdf, closing(pdf[0]) as page:
                with closing(page.render(scale=size / max(page.get_size()), fill_color=paper)) as bitmap:
                    image = bitmap.to_pil().convert("RGBA" if is_clear else "RGB")
        encoded = io.BytesIO()
        image.save(encoded, "PNG", compress_level=1)
        return encoded.getvalue()


class Namer:
    """Names one rebuild's drawings. One that was kept from the rebuild before has its name already."""

    def __init__(self, earlier: Iterable[Picture] = ()) -> None:
        self._fingerprint = Fingerprints()
        self._earlier = {picture.drawing: picture.key for picture in earlier}

    def picture(self, drawing: Drawing) -> Picture:
        return Picture(self._earlier.get(drawing) or _RUN + self._fingerprint(drawing), drawing)
