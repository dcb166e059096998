"""Drawing a template's icons, which take an outline and a gradient as letters do."""

from publish.drawing.colors import INK
from publish.drawing.items import Gradient, Item
from publish.drawing.paths import Box
from publish.faces.part_values import PartValues
from publish.faces.text_effects import outline_color, outline_width
from publish.faces.text_values import ink_of
from publish.sources.art import Art, PictureFile
from publish.text.icons import draw_icon
from publish.text.ornaments import outline, shaded


def icon_items(values: PartValues, art: Art, box: Box) -> list[Item]:
    if not values.part.is_layered:
        return [draw_icon(art, box, values.color("color", INK), values.opacity())]
    icon, (fill, _) = draw_icon(art, box, ink_of(values)), values.paint("fill", box)
    items = [icon]
    if values.get("outline"):
        if isinstance(art, PictureFile):
            raise values.wrong("outline", f'left out for a picture such as {art.path.name}. Try a "shadow"')
        items.insert(0, outline([icon], outline_color(values), outline_width(values, min(box[2:]) / 2)))
    if isinstance(fill, Gradient):
        if isinstance(art, PictureFile):
            raise values.wrong("fill", f'one colour for a picture such as {art.path.name}. Make it the "mask" of a box')
        items.append(shaded([icon], fill))
    return items
