"""Items as pixels of ink."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from publish.drawing.items import Drawing, Group, Item
from publish.drawing.originals import PRESS, Quality
from publish.drawing.paths import Box
from publish.drawing.pdf import Document, write_pdf
from publish.prepress.ink_spaces import FourInks, Plates

if TYPE_CHECKING:
    from PIL.Image import Image

COLORED, BLACK = (0, 1, 2), (3, 3, 3)


def on_the_grid(box: Box, dpi: float) -> Box:
    """The box, grown to whole pixels."""
    scale = dpi / 72
    left, top = math.floor(box.x * scale + 1e-6), math.floor(box.y * scale + 1e-6)
    right, bottom = math.ceil(box.right * scale - 1e-6), math.ceil(box.bottom * scale - 1e-6)
    return Box(left / scale, top / scale, max(1, right - left) / scale, max(1, bottom - top) / scale)


def rendered(items: Sequence[Item], box: Box, dpi: float, inks: FourInks, which: tuple[int, int, int]) -> "Image":
    """The amounts of three of the inks within a box that is on the grid, as a picture's three channels."""
    import pypdfium2
    from PIL import ImageChops

    scale = dpi / 72
    # A point of this page is a pixel.
    whole = Group(items, (scale, 0, 0, scale, -box.x * scale, -box.y * scale))
    page = Drawing(round(box.width * scale), round(box.height * scale), [whole])
    data = write_pdf(Document("", [page]), "", space=Plates(inks, which), pictures=Quality(PRESS.dpi / scale))
    with pypdfium2.PdfDocument(data) as pdf:
        return ImageChops.invert(pdf[0].render(rev_byteorder=True).to_pil().convert("RGB"))
