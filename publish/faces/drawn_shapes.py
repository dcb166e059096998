"""Drawing a template's boxes, ovals, polygons, lines and paths."""

from dataclasses import replace

from publish.drawing import paths
from publish.drawing.colors import INK
from publish.drawing.items import Item, Shape
from publish.drawing.path_data import read_path
from publish.drawing.paths import Box, Path
from publish.faces.bleed import Bleed
from publish.faces.part_values import PartValues
from publish.sources.typed import MM

SHAPES = ("box", "oval", "polygon", "line", "path")
_NO_LENGTH = 0.01


def place_of(values: PartValues) -> Box:
    """The box of any kind of part, before it is turned."""
    if values.part.draw in ("line", "polygon"):
        return paths.around(values.points())
    return paths.extent(_path(values)) if values.part.draw == "path" else values.frame().box


def draw_shape(values: PartValues, bleed: Bleed, items: list[Item]) -> Box | None:
    kind, box = values.part.draw, place_of(values)
    if kind == "line":
        items += painted(values, paths.line(*bleed.line(values.points())), box, values.opacity())
        return box
    if kind == "polygon":
        path, extended = paths.polygon(values.points()), paths.polygon(bleed.polygon(values.points()))
    elif kind == "path":
        path = _path(values)
        extended = bleed.path(path)
    elif not (box.width and box.height):
        return None
    elif kind == "oval":
        path = extended = paths.oval(box)
    else:
        radius = values.radius()
        path, extended = paths.rectangle(box, radius), bleed.rectangle(box, radius)
    for shape in painted(values, path, box, values.opacity()):
        items += bleed.shape(shape, extended)
    return box


def _path(values: PartValues) -> Path:
    if not isinstance(text := values.get("path"), str):
        raise values.wrong("path", "an SVG path, such as M 0 0 L 10 0 L 5 8 Z")
    with values.pointing_at("path"):
        path = read_path(text, '"path"')
    if "at" in values.part.expressions:
        return paths.stretched(path, values.frame().box)
    return paths.mapped(path, paths.moved(*values.origin, MM))


def painted(values: PartValues, path: Path, box: Box, opacity: float) -> list[Shape]:
    """One shape, or its fill and its line apart if one is the more see-through."""
    fill, fill_opacity = values.paint("fill", box)
    line, dash = values.number("line", 0.5), values.number("dash", 0)
    # A gradient across a level or an upright line has only its width to run over.
    wide, tall = (line * (side < _NO_LENGTH) for side in box[2:])
    stroked = Box(box.x - wide / 2, box.y - tall / 2, box.width + wide, box.height + tall)
    stroke, stroke_opacity = values.paint("stroke", stroked, INK if values.part.draw == "line" else None)
    shape = Shape(path, fill, stroke, line, opacity * (fill_opacity if fill else stroke_opacity), dash)
    if fill and stroke and fill_opacity != stroke_opacity:
        return [replace(shape, stroke=None), replace(shape, fill=None, opacity=opacity * stroke_opacity)]
    return [shape]
