"""Many pictures of one size on one sheet, as online tables and Tabletop Simulator take a deck."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from publish.drawing.items import Drawing
from publish.exports.job import Job
from publish.exports.pictures import Pixels, rendered, trimmed


class Grid(NamedTuple):
    columns: int
    rows: int
    slot: Pixels


def picture_sheet(job: Job, name: str, grid: Grid, sides: Sequence[Drawing | None]) -> Image.Image:
    """The sides in reading order, with an empty slot for each None. The sheet is RGBA if any side has a shape."""
    width, height = grid.slot
    canvases = {index: trimmed(side, grid.slot) for index, side in enumerate(sides) if side}
    is_shaped = any(canvas.outline for canvas in canvases.values())
    sheet = Image.new("RGBA" if is_shaped else "RGB", (grid.columns * width, grid.rows * height))
    for index, picture in zip(job.counting([*canvases], name), rendered([*canvases.values()]), strict=True):
        row, column = divmod(index, grid.columns)
        sheet.paste(picture, (column * width, row * height))
    return sheet
