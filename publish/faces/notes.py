"""What is noted about a face's parts as they are drawn."""

from typing import NamedTuple

from publish.drawing.paths import Box
from publish.faces.part_values import PartValues
from publish.model.writer import Writer


class Labelled(NamedTuple):
    label: str
    box: Box


Note = Labelled | Box | str


def label_of(values: PartValues, writer: Writer) -> str:
    return values.part.plain_label or str(writer.write_in(values.part.label, values.scope))


def labelled(values: PartValues, box: Box | None, writer: Writer) -> list[Labelled]:
    return [Labelled(label_of(values, writer), box)] if box and values.part.label else []
