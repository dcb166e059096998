"""What is noted about a face's parts as they are drawn."""

from collections.abc import Sequence
from typing import NamedTuple

from publish.drawing.items import Item
from publish.drawing.paths import Box, Matrix
from publish.faces.drawn import Drawn
from publish.faces.part_values import PartValues
from publish.faces.template import Part
from publish.model.writer import Writer


class Labelled(NamedTuple):
    label: str
    box: Box


class Sized(NamedTuple):
    """How far a part with `same_size` shrank, and from what size each of its texts started."""

    part: Part
    scale: float
    sizes: list[tuple[Part, float]]


# A Box is where some words or an icon are, and a str is the name of a part whose text was made smaller.
Note = Labelled | Drawn | Sized | Box | str
WATERMARK = 0.5  # the opacity of an icon that is plainly not there to be read


def drawn_by(values: PartValues, items: Sequence[Item], box: Box | None) -> list[Drawn]:
    kind = values.part.draw
    if not (box and items) or kind == "group":
        return []
    is_read = values.part.is_text or (kind == "icon" and values.number("opacity", 1) > WATERMARK)
    if "line" in values.part.expressions:
        box = box.grown(values.number("line", 0) / 2)
    return [Drawn(values.part, items, box, is_read and not values.get("decoration"))]


def mapped_note(note: Note, matrix: Matrix) -> Note:
    if isinstance(note, Labelled):
        return note._replace(box=note.box.mapped(matrix))
    return note.mapped(matrix) if isinstance(note, Box) else note


def label_of(values: PartValues, writer: Writer) -> str:
    return values.part.plain_label or str(writer.untranslated.write_in(values.part.label, values.scope))


def labelled(values: PartValues, box: Box | None, writer: Writer) -> list[Labelled]:
    return [Labelled(label_of(values, writer), box)] if box and values.part.label else []
