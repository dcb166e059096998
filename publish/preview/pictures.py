"""A drawing as a PNG, and a name for it that changes only when it would look different."""

import hashlib
import io
import secrets
from contextlib import closing
from dataclasses import dataclass, fields, is_dataclass
from threading import Lock
from typing import Any
from weakref import WeakKeyDictionary

import pypdfium2

from publish.drawing.font import Font, Run
from publish.drawing.items import Anchor, Drawing, Link
from publish.drawing.pdf import Document, write_pdf
from publish.drawing.pictures import Bitmap

SIZES = (400, 600, 900, 1400, 2200)  # pixels along the longer side

_PDFIUM = Lock()  # it is not thread-safe, even between documents
_RUN = secrets.token_bytes(8)  # browsers keep pictures, and another release may paint the same drawing differently
_LASTING: WeakKeyDictionary[Font | Bitmap, str] = WeakKeyDictionary()


@dataclass(frozen=True)
class Picture:
    key: str
    drawing: Drawing

    def png(self, size: int) -> bytes:
        """By way of a PDF, so that the screen shows what the printer will be sent."""
        with _PDFIUM:
            data = write_pdf(Document("", [self.drawing]), "")
            with closing(pypdfium2.PdfDocument(data)) as pdf, closing(pdf[0]) as page:
                with closing(page.render(scale=size / max(page.get_size()))) as bitmap:
                    image = bitmap.to_pil().convert("RGB")
        encoded = io.BytesIO()
        image.save(encoded, "PNG", compress_level=1)
        return encoded.getvalue()


class Namer:
    """Names one rebuild's drawings without painting them. What they share is read once."""

    def __init__(self) -> None:
        self._shared: dict[Drawing | Run, str] = {}

    def picture(self, drawing: Drawing) -> Picture:
        return Picture(str(self._plain(drawing)), drawing)

    def _plain(self, value: Any) -> object:
        if value is None or isinstance(value, str | float | int):
            return value
        if isinstance(value, list | tuple):
            # Links are invisible, and name a card by its line, which moves with every edit above it.
            return [self._plain(each) for each in value if not isinstance(each, Link | Anchor)]
        if isinstance(value, Drawing | Run):
            if value not in self._shared:
                self._shared[value] = _digest(repr(self._parts(value)).encode())
            return self._shared[value]
        if isinstance(value, Font | Bitmap):
            if value not in _LASTING:
                parts = secrets.token_hex() if isinstance(value, Font) else repr(self._parts(value))
                _LASTING[value] = _digest(parts.encode())
            return _LASTING[value]
        if isinstance(value, bytes):
            return _digest(value)
        return self._parts(value) if is_dataclass(value) else repr(value)

    def _parts(self, value: Any) -> list[object]:
        return [type(value).__name__, *(self._plain(getattr(value, field.name)) for field in fields(value))]


def _digest(data: bytes) -> str:
    return hashlib.blake2b(data, digest_size=12, key=_RUN).hexdigest()
