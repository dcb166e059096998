"""What any part may have done to it once it is drawn: a tint, a mask, a shadow and an opacity."""

from collections.abc import Sequence

from publish.drawing import paths
from publish.drawing.colors import BLACK, WHITE
from publish.drawing.items import Artwork, Group, Item, Layer, Photo, Shape
from publish.drawing.mirror import flip_about
from publish.drawing.path_data import is_path_data, read_path
from publish.drawing.paths import Box, Matrix, Path, Point
from publish.drawing.pictures import load_picture
from publish.drawing.reach import reach_of
from publish.drawing.shadows import shadow_of
from publish.drawing.tinting import as_mask, tint
from publish.faces.bleed import Bleed, mirrored_to_fill
from publish.faces.drawn import Drawn
from publish.faces.notes import Note
from publish.faces.paints import Blend, Ink, read_ink
from publish.faces.part_values import MIRRORED, PartValues
from publish.sources.art import ArtFolder, Icon, PictureFile
from publish.sources.typed import MM
from publish.text.icons import icon_path

_USUAL_SHADOW, _SHADOW_OPACITY = (0.4, 0.6, 0.8), 0.5
_WIDEST_BLUR = 50
_A_SHADOW = f'true, or x, y, a blur of 0 to {_WIDEST_BLUR} and a colour, as in 0.5, 0.5, 1, "#00000080"'
_A_MASK = "oval, a path, three or more points, an icon, a picture or a gradient"


def tinted_part(values: PartValues, items: list[Item], notes: list[Note]) -> tuple[list[Item], list[Note]]:
    """The items tinted, and the notes changed to point at the tinted items."""
    made: dict[int, Item] = {}
    tinted = tint(items, values.color("tint", WHITE), made)
    return tinted, [
        Drawn(note.part, [made[id(item)] for item in note.items], note.box, note.must_show)
        if isinstance(note, Drawn) and id(note.items[0]) in made
        else note
        for note in notes
    ]


def with_effects(
    values: PartValues, items: list[Item], box: Box, bleed: Bleed, art: ArtFolder, to_face: Matrix
) -> list[Item]:
    effects = values.part.effects
    mask = values.get("mask")
    if mask and not isinstance(mask, Blend):
        with values.pointing_at("mask"):
            items = [_masked(values, mask, items, box, bleed, art)]
    if "shadow" in effects and values.get("shadow"):
        items = [*_shadow(values, items, to_face), *items]
    if isinstance(mask, Blend):  # after the shadow, which would show through
        items = [Layer(items, mask=[Shape(paths.rectangle(reach_of(items).grown(1)), mask.over(box).as_mask())])]
    if "opacity" in effects and values.opacity() < 1:
        items = [Layer(items, opacity=values.opacity())]
    return items


def _masked(values: PartValues, mask: object, items: list[Item], box: Box, bleed: Bleed, art: ArtFolder) -> Item:
    if isinstance(mask, str) and mask != "oval" and not is_path_data(mask):
        if not ("." in mask or ":" in mask or mask in art.icons):
            raise values.wrong("mask", f'{_A_MASK}, not "{mask}"')
        mask = art.find(mask, values.part.expressions["mask"].source.place) or "oval"  # a wrong icon is reported
    if isinstance(mask, PictureFile):
        photo = Photo(as_mask(load_picture(mask, box[2:])), box)
        if values.scope[MIRRORED]:
            flip = flip_about(box.center[0])
            return Layer(items, mask=[Group(mirrored_to_fill(photo, bleed.box(box).mapped(flip)), flip)])
        return Layer(items, mask=mirrored_to_fill(photo, bleed.box(box)))
    clip = _clip(values, mask, box, bleed)
    return Artwork(items, clip=clip) if values.part.draw in ("art", "card", "component") else Group(items, clip=clip)


def _clip(values: PartValues, mask: object, box: Box, bleed: Bleed) -> Path:
    if mask == "oval":
        return paths.oval(box)
    if isinstance(mask, Icon):
        path = icon_path(mask, box)
        return paths.mapped(path, flip_about(box.center[0])) if values.scope[MIRRORED] else path
    if isinstance(mask, str):
        return bleed.path(paths.stretched(read_path(mask, '"mask"'), box))
    if not isinstance(mask, list | tuple) or len(mask) < 3:
        raise values.wrong("mask", _A_MASK)
    points = (values.numbers("mask", pair, 2, _A_MASK) for pair in mask)
    return paths.polygon(bleed.polygon([(values.origin[0] + x * MM, values.origin[1] + y * MM) for x, y in points]))


def _shadow(values: PartValues, items: Sequence[Item], to_face: Matrix) -> list[Item]:
    offset, blur, color, opacity = shadow_setting(values, _USUAL_SHADOW, to_face)
    own_opacity = 1 if "opacity" in values.part.effects else values.opacity()
    return shadow_of(items, offset, blur, color, opacity * own_opacity)


def shadow_setting(values: PartValues, usual: tuple[float, ...], to_face: Matrix) -> tuple[Point, float, str, float]:
    """The offset, blur, colour and opacity of the part's shadow."""
    given, ink = values.get("shadow"), Ink(BLACK, _SHADOW_OPACITY)
    given = usual if given is True else given
    if not isinstance(given, list | tuple):
        raise values.wrong("shadow", _A_SHADOW)
    if isinstance(given[-1], str):
        with values.pointing_at("shadow"):
            given, ink = given[:-1], read_ink(given[-1], "a shadow's colour")
    x, y, blur = values.numbers("shadow", [*given, 0] if len(given) == 2 else given, 3, _A_SHADOW)
    if not 0 <= blur <= _WIDEST_BLUR:
        raise values.wrong("shadow", _A_SHADOW)
    # The light is the same for the whole face, however a part is turned.
    offset = paths.transform(paths.inverse((*to_face[:4], 0, 0)), (x * MM, y * MM))
    return offset, blur * MM, ink.color, ink.opacity
