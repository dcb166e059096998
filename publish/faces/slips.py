"""Settings that can be drawn, but that a designer is unlikely to have meant."""

from publish.drawing.paths import Box, Matrix
from publish.faces.part_values import PartValues
from publish.sources.problems import Problems
from publish.sources.typed import MM
from publish.text.paragraphs import Style

# Other programs give these in points, or in thousandths.
_SHARES_OF_THE_SIZE = {"leading": (0, 4, "1.2"), "tracking": (-0.25, 2, "0.05")}


def warn_of_units(values: PartValues, style: Style, problems: Problems) -> None:
    for key, (least, most, usual) in _SHARES_OF_THE_SIZE.items():
        if not least <= (given := getattr(style, key)) <= most:
            message = f'"{key}" is a multiple of the text\'s size, such as {usual}, so {given:g} is probably not meant'
            problems.warning(values.part.expressions[key].source.place, "odd-setting", message)


def warn_if_unseen(values: PartValues, box: Box, to_face: Matrix, face: Box, problems: Problems) -> None:
    """Warns of a part that shows nothing. A pattern may run past the edge. Words and icons have their own checks."""
    part = values.part
    is_piece = part.draw in ("card", "component")
    if part.is_text or part.draw in ("icon", "group") or ("index" in values.scope and not is_piece):
        return
    if not face.touches(box.mapped(to_face)):
        size = f"{face.width / MM:.4g} x {face.height / MM:.4g} mm"
        fault = f"puts a {part.draw}" if is_piece else "lies"
        message = f'the part "{part.name}" {fault} wholly off the face, which is {size}'
        problems.warning(part.place, "unseen-part", message)
    elif "line" in part.expressions and part.draw != "line" and not part.expressions.keys() & {"stroke", "fill"}:
        problems.warning(
            part.place, "unseen-part", f'the part "{part.name}" has a "line", but no "stroke" to colour it'
        )
