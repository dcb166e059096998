"""A new layout on a painted frame, with every field that the cards print laid out ready to be dragged into place."""

import io
from collections.abc import Sequence

from publish.drawing.colors import INK, WHITE, ink_on
from publish.drawing.outlines import Outline
from publish.editing.layouts.new_parts import FIGURE, Settings, Size, at, field_text
from publish.faces.finished import shop_bleed
from publish.faces.shaped import outline_of, shape_names
from publish.faces.subject import SAFE_MM
from publish.faces.unshown_fields import SMALL_PRINT
from publish.model.design import Design
from publish.model.rules import CardType
from publish.sources.typed import MM

_SAMPLES = 96  # across and down
_CLEAR = 128
_LEAST_WINDOW = 0.08  # of the card
_LINE_MM = 8  # for the name, and for the numbers
_SMALL_LINE_MM = 3
_SMALL_SHARES = {"illustrator": 4, "serial": 2, "rarity": 2, "revision_mark": 1.3}  # of that line
_PAD_MM, _SPARE_MM = 2, 0.3
Area = tuple[float, float, float, float]


class _Frame:
    """A small copy of a frame's picture, in which to find its window and colours. Lengths are in mm."""

    def __init__(self, data: bytes | None, size: Size) -> None:
        from PIL import Image, ImageOps

        self.size = size
        image = Image.new("RGBA", (1, 1), WHITE)
        if data:
            image = ImageOps.exif_transpose(Image.open(io.BytesIO(data))).convert("RGBA")
        bleed = (shop_bleed(image.size, (size[0] * MM, size[1] * MM)) or 0) / MM
        x, y = (pixels * bleed / (side + 2 * bleed) for pixels, side in zip(image.size, size, strict=True))
        self.image = image.resize((_SAMPLES, _SAMPLES), Image.Resampling.BOX, (x, y, image.width - x, image.height - y))

    def window(self) -> Area | None:
        """The clear patch near its middle. Round corners are clear too, but are not joined to it."""
        from PIL import ImageDraw

        clear = self.image.getchannel("A").point(lambda level: 255 * (level < _CLEAR))
        middle = _SAMPLES // 2
        seeds = [(middle, y) for y in range(_SAMPLES // 5, _SAMPLES * 4 // 5) if clear.getpixel((middle, y))]
        if not seeds:
            return None
        ImageDraw.floodfill(clear, seeds[0], 1)
        left, top, right, bottom = clear.point(lambda level: 255 * (level == 1)).getbbox() or (0, 0, 0, 0)
        if (right - left) * (bottom - top) < _LEAST_WINDOW * _SAMPLES**2:
            return None
        # A little larger, so that no paper shows at its edge.
        x, y, x_end, y_end = max(0, left - 1), max(0, top - 1), min(_SAMPLES, right + 1), min(_SAMPLES, bottom + 1)
        across, down = (side / _SAMPLES for side in self.size)
        return x * across, y * down, (x_end - x) * across, (y_end - y) * down

    def ink_at(self, area: Area) -> Settings:
        """A colour that reads there."""
        from PIL import Image

        x, y, width, height = (each * _SAMPLES / side for each, side in zip(area, self.size * 2, strict=True))
        patch = self.image.resize((1, 1), Image.Resampling.BOX, (x, y, x + width, y + height))
        red, green, blue, alpha = patch.tobytes()
        if alpha < _CLEAR:  # on the card's picture, which may be any colour
            return {"color": "white", "outline": "true"}
        return {"color": "white" if ink_on(f"#{red:02x}{green:02x}{blue:02x}") == WHITE else INK}


def layout_on(name: str, data: bytes | None, size: Size, design: Design, types: Sequence[CardType]) -> Settings:
    """A new layout on the picture `name`, or a bare one with no name. `data` is its file, if that has pixels."""
    frame, outline, used = _Frame(data, size), outline_of(types[0].look.cut), _used_by(design, types)
    left, head, inner, tall = _room(size, outline)
    line, window = min(_LINE_MM, tall / 5), frame.window()
    picture = window or (left, head + line, inner, tall * 0.45)
    layers: list[tuple[str, Settings]] = [("picture", {"draw": "art", "at": at(*picture)})]
    if name:
        layer: Settings = {"draw": "art", "at": "0, 0, width, height", "art": name, "fit": "stretch"}
        layers.insert(1 if window else 0, ("frame", layer))
    parts: Settings = dict(layers)

    highest = head if outline else SAFE_MM + _SPARE_MM
    title = left, max(highest, min(picture[1], head + tall / 2) - line - 0.5), inner, line
    look: Settings = {"size": "13", "weight": "bold", "align": "center", "valign": "middle"}
    parts["name"] = {"draw": "text", "at": at(*title), "text": "{{ name }}", **look, **frame.ink_at(title)}
    numbers = list(dict.fromkeys(key for each in types for key in each.numbers))
    small = [key for key in _SMALL_SHARES if key in used]
    foot = head + tall - (line if numbers else 0) - (_SMALL_LINE_MM if small else 0)
    top = min(picture[1] + picture[3] + _PAD_MM, foot - tall / 4)
    words = left, top, inner, foot - top - min(0.5, tall / 50)
    parts["text_box"] = {"draw": "stack", "at": at(*words), "parts": _rows(used, frame.ink_at(words))}
    for number, key in enumerate(numbers):
        room = inner / len(numbers)
        spot = left + room * (number + 0.5) - min(room, 10) / 2, foot, min(room, 10), line
        settings = field_text(types, key) | FIGURE | frame.ink_at(spot)
        parts[f"{key}_figure" if key in parts else key] = {"draw": "text", "at": at(*spot), **settings}
    parts |= _small_print(small, frame, (left, head + tall - _SMALL_LINE_MM, inner, _SMALL_LINE_MM))
    return {"every_number": "true", "parts": parts}


def _small_print(keys: Sequence[str], frame: _Frame, line: Area) -> Settings:
    """A part for each, side by side."""
    x, y, width, height = line
    shares = sum(_SMALL_SHARES[key] for key in keys)
    parts: Settings = {}
    for key in keys:
        spot = x, y, width * _SMALL_SHARES[key] / shares, height
        align = "left" if key == keys[0] else "right" if key == keys[-1] else "center"
        settings = {"text": f"{{{{ {key} }}}}", "size": "6", "align": align, **frame.ink_at(spot)}
        parts[key] = {"draw": "text", "at": at(*spot), **settings}
        x += spot[2]
    return parts


def _used_by(design: Design, types: Sequence[CardType]) -> set[str]:
    """What a built-in layout would print for these cards, of the things that not every game has."""
    cards = [vars(entry.card) for entry in design.entries if entry.type in types]
    used = {key for key in ("title", *SMALL_PRINT) if any(card.get(key) is not None for card in cards)}
    if len(types) > 1:  # the frame does not tell them apart
        used.add("type")
    if design.model.revision_mark:
        used.add("revision_mark")
    return used


def _room(size: Size, outline: Outline) -> Area:
    """Where words are safe from the cut."""
    x, y, width, height = SAFE_MM, SAFE_MM, size[0] - 2 * SAFE_MM, size[1] - 2 * SAFE_MM
    if outline:
        x, y, width, height = shape_names(outline, (size[0] * MM, size[1] * MM))["room"](height=height * 0.7)
    pad = _SPARE_MM if outline else min(_PAD_MM, width / 10, height / 10)
    return x + pad, y + pad, width - 2 * pad, height - 2 * pad


def _rows(used: set[str], ink: Settings) -> Settings:
    tags = '{{ type }}{{ " · " if tags }}{{ tags }}' if "type" in used else "{{ tags }}"
    title: Settings = {"text": "{{ title }}", "font": "serif", "italic": "true", "size": "8"}
    rows: dict[str, Settings] = {
        **({"title": title} if "title" in used else {}),
        "tags": {"text": tags, "size": "7", "weight": "semibold", "upper": "true"},
        "paragraphs": {"each": "paragraphs", "text": "{{ item }}", "size": "8.5", "gap": "1"},
        "flavor": {"text": "{{ flavor }}", "font": "serif", "italic": "true", "size": "7", "gap": "1.2"},
    }
    return {name: {"draw": "text", **row, **ink} for name, row in rows.items()}
