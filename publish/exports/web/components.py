"""The list of what is in the box: a small picture of each thing, over its count and name."""

from markupsafe import Markup

from publish.book.nodes import Listed
from publish.drawing.items import Drawing
from publish.drawing.paths import numbers
from publish.exports.web.figures import picture_of
from publish.exports.web.placing import POINT
from publish.exports.web.tags import tag
from publish.exports.web.text import WebText
from publish.markup.spans import Span
from publish.rulebook.components_grid import FAN_DEGREES, NO_PICTURE
from publish.sources.art import PictureFile, set_icon

_ROOM, _IN_A_FAN = (100, 96), (64, 84)  # CSS pixels
_SHARPNESS = 3  # a phone's pixels to each of those
_PICTURE, _ICON = 5, 3.4  # ems


def components(text: WebText, items: list[Listed]) -> Markup:
    tiles = (
        tag(
            "li",
            tag("span", _picture(text, item), class_="thing"),
            text([Span(f"{item.copies:,}\xa0", bold=True), *item.label]),
        )
        for item in items
    )
    return tag("ul", *tiles, class_="in-the-box", role="list")


def _picture(text: WebText, item: Listed) -> Markup:
    if not item.faces:
        height = _PICTURE if isinstance(item.art, PictureFile) else _ICON
        return text.icon(item.art or set_icon(NO_PICTURE), "", height=height)
    room, middle = _IN_A_FAN if len(item.faces) > 1 else _ROOM, (len(item.faces) - 1) / 2
    fan = [_face(face, room, (index - middle) * FAN_DEGREES) for index, face in enumerate(item.faces)]
    return Markup().join(reversed(fan))


def _face(face: Drawing, room: tuple[float, float], turn: float) -> Markup:
    """A picture of the face that fits the room. A small piece is not blown up to fill it."""
    scale = min(POINT, room[0] / face.width, room[1] / face.height)
    style = f"width:{numbers(face.width * scale)}px;rotate:{numbers(turn)}deg"
    pixels = round(max(face.width, face.height) * scale * _SHARPNESS)
    return picture_of(face, "", pixels, style=style, class_="shaped" if face.outline else None)
