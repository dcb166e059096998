"""The thumbnail and the title of a PDF."""

import base64
import io

from publish.pipeline.requests import Tile

_THUMBNAIL_HEIGHT = 380


def tile_of(data: bytes) -> Tile | None:
    """What index.html shows of a PDF. None for one that is not ours."""
    import pypdfium2

    try:
        pdf = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError:
        return None
    try:
        about, page = pdf.get_metadata_dict(), pdf[0]
        if about["Creator"] != "publish":
            return None
        picture = io.BytesIO()
        scale = _THUMBNAIL_HEIGHT / max(page.get_size())
        bitmap = page.render(scale=scale, extra_flags=pypdfium2.raw.FPDF_RENDER_LIMITEDIMAGECACHE)
        bitmap.to_pil().save(picture, "JPEG", quality=82)
        label = about["Title"].removeprefix(f"{about['Subject']}: ")
        return Tile(about["Subject"], label, len(pdf), base64.b64encode(picture.getvalue()).decode("ascii"))
    finally:
        pdf.close()
