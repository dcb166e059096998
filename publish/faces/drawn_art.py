"""Drawing a template's `art` parts: a picture file, or else generated art."""

import re

from publish.drawing.items import Artwork, Item, Photo, centered, filling
from publish.drawing.paths import Box, Point
from publish.drawing.picture_threads import load_in_turn
from publish.drawing.pictures import dpi, pixel_size
from publish.faces.bleed import Bleed, mirrored_to_fill
from publish.faces.finished import lying_as, own_bleed, placed_whole, spare_bleed, with_bleed
from publish.faces.named_art import checked_art
from publish.faces.part_values import MIRRORED, PartValues
from publish.faces.subject import Subject
from publish.faces.template import Part
from publish.model.writer import Writer
from publish.sources import limits
from publish.sources.art import Icon, PictureFile
from publish.sources.nodes import Scalar
from publish.sources.problems import Problems
from publish.sources.typed import MM, read_focus

BLURRED_DPI = 150


def framed_art(values: PartValues, box: Box, bleed: Bleed, subject: Subject, writer: Writer) -> Artwork:
    art, fit, shown = checked_art(values, "art", writer), values.part.words["fit"], box
    if isinstance(art, PictureFile):
        items = _photo(values, art, box, bleed, writer.problems)
        if fit == "inside":
            shown = _inside(art, box)
    else:
        if fit == "whole":
            message = 'it has no picture to be its face, so a stand-in prints. Name the file in "art"'
            writer.problems.warning(subject.place, "no-picture", message)
        elif art is None and (source := _frame_named(values.part)):
            message = f'"{source.text}" is blank, so generated art prints. Name a file, or give the part a "when"'
            writer.problems.warning(source.place, "no-picture", message)
        items = _generated(values, art, box, bleed)
    return Artwork(items, clip=bleed.rectangle(shown, values.radius()), generated=not isinstance(art, PictureFile))


def _generated(values: PartValues, emblem: Icon | None, box: Box, bleed: Bleed) -> list[Item]:
    from publish.faces.generated_art import generated_art

    scope, given = values.scope, values.get("focus")
    kind = "three numbers: the emblem's x, y and size, as shares of the picture"
    focus = [] if given is None or _is_a_pictures(given) else values.numbers("focus", given, 3, kind)
    if focus and scope[MIRRORED]:  # the emblem keeps clear of the words, which have changed sides
        focus[0] = 1 - focus[0]
    scene, seed, style = (str(values.get(key, scope.get(key)) or "") for key in ("scene", "seed", "art_style"))
    color = values.color("color", scope["color"])
    return generated_art(box, bleed.box(box), emblem, color, scene, seed, tuple(focus), style)


def _photo(values: PartValues, art: PictureFile, box: Box, bleed: Bleed, problems: Problems) -> list[Item]:
    fit, size, own = values.part.words["fit"], box[2:], None
    stated = None if values.get("bleed") is None else values.number("bleed", 0) * MM
    if fit in ("trim", "whole"):
        pixels = pixel_size(art)
        own = own_bleed(pixels, size, stated) if fit == "whole" else spare_bleed(art, size, stated)
        if fit == "whole" and own is None:
            message = (
                f"{art.path.name} is {pixels[0]} x {pixels[1]} pixels, which is not the card's shape, so it prints "
                'smaller, with white beside it. Change "card_size", or state its bleed as "picture_bleed"'
            )
            problems.warning(art.place, "picture-shape", message)
    if fit == "whole" or own:
        size = lying_as(pixels, size)
        bitmap = load_in_turn(art, size, finished=True)
        items = [placed_whole(bitmap, box, size, own, bleed.width)]
        if own is None:  # it prints smaller, and so sharper
            size = _inside(art, Box(0, 0, *size))[2:]
    else:
        focus, zoom = _view(values, art)
        if fit == "inside":
            box = _inside(art, box)
        size = box.width * zoom, box.height * zoom
        bitmap = load_in_turn(art, size)
        area = with_bleed(box, _frame_bleed(values, art, box, bleed, stated) if fit in ("fill", "stretch") else 0)
        photo = Photo(bitmap, area) if fit == "stretch" else filling(bitmap, area, focus, zoom)
        items = mirrored_to_fill(photo, bleed.box(box))
    if (sharpness := dpi((bitmap.width, bitmap.height), size)) < BLURRED_DPI and art.path.suffix != ".svg":
        wanted = " x ".join(str(round(side * 300 / 72)) for side in size)
        message = f"{art.path.name} prints at {int(sharpness)} dpi, and will look blurred. {wanted} pixels is sharp"
        problems.warning(art.place, "low-resolution", message)
    return items


def _frame_bleed(values: PartValues, art: PictureFile, box: Box, bleed: Bleed, stated: float | None) -> float:
    """The bleed that is in the picture. Unless it is stated, only one that covers the whole face can have any."""
    if stated is not None:
        return stated
    if not bleed.is_whole(box) or lying_as(pixel_size(art), box[2:]) != box[2:]:
        return 0
    games = values.scope.get("picture_bleed")
    return spare_bleed(art, box[2:], None if games is None else games * MM)


def _frame_named(part: Part) -> Scalar | None:
    """Where a part asks for some other picture than the card's own or the logo, which may be left to be generated."""
    setting = part.expressions.get("art")
    return (
        setting.source if setting and setting.names and not re.search(r"\b(art|logo)\b", setting.source.text) else None
    )


def _inside(art: PictureFile, box: Box) -> Box:
    width, height = pixel_size(art)
    return centered(width, height, min(box.width / width, box.height / height), box)


def _is_a_pictures(focus: object) -> bool:
    """Whether a focus is for a picture, and not for a generated emblem."""
    return isinstance(focus, str) or (isinstance(focus, list | tuple) and len(focus) == 2)


def _view(values: PartValues, art: PictureFile) -> tuple[Point, float]:
    """The part's focus and zoom, or else the card's."""
    given, (x, y) = values.get("focus"), art.focus
    if given and isinstance(given, str):
        with values.pointing_at("focus"):
            x, y = read_focus(given, '"focus"')
    elif given and _is_a_pictures(given):
        kind = "two shares of the picture from 0 to 1, across and down"
        x, y = values.numbers("focus", given, 2, kind)
        if not (0 <= x <= 1 and 0 <= y <= 1):
            raise values.wrong("focus", kind)
    zoom = art.zoom if values.get("zoom") is None else values.number("zoom", 1)
    if not 1 <= zoom <= limits.ZOOM:
        raise values.wrong("zoom", f"from 1 to {limits.ZOOM}")
    return (x, y), 1 if values.part.words["fit"] == "stretch" else zoom
