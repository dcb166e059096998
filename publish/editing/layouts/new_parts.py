"""What can be added to a layout, and how each starts out."""

from collections.abc import Iterator, Sequence

from publish.drawing.colors import INK
from publish.editing.game_files import node_at
from publish.editing.layouts.layout_file import LayoutFile
from publish.editing.layouts.nudging import digits
from publish.editing.naming import free_name
from publish.faces.renderer import layout_of
from publish.faces.unshown_fields import SMALL_PRINT
from publish.language.words import default_id
from publish.model.design import Design
from publish.model.rules import CardType
from publish.sources.nodes import Entries
from publish.updating.yaml_edits import Value

Settings = dict[str, Value]
Size = tuple[float, float]  # in mm

_FILL = "#c9a227"
SHAPES: dict[str, Settings] = {
    "Rectangle": {"draw": "box", "fill": _FILL},
    "Rounded rectangle": {"draw": "box", "radius": "2", "fill": _FILL},
    "Circle": {"draw": "oval", "fill": _FILL},
    "Triangle": {"draw": "path", "path": "M 1 0 L 2 2 L 0 2 Z", "fill": _FILL},
    "Diamond": {"draw": "path", "path": "M 1 0 L 2 1 L 1 2 L 0 1 Z", "fill": _FILL},
    "Hexagon": {"draw": "path", "path": "M 2 0 L 4 1 V 3 L 2 4 L 0 3 V 1 Z", "fill": _FILL},
    "Shield": {"draw": "path", "path": "M 0 0 H 6 V 4 Q 6 7 3 8 Q 0 7 0 4 Z", "fill": _FILL},
    "Line": {"draw": "line", "stroke": INK, "line": "1"},
}
# What every card has: the words, how they start out, and the share of the card's width and the mm that they take.
_TEXTS: dict[str, tuple[str, Settings, Size]] = {
    "Name": ("{{ name }}", {"size": "13", "weight": "bold", "align": "center", "valign": "middle"}, (0.7, 8)),
    "Rules text": ("{{ paragraphs }}", {"size": "8.5"}, (0.75, 20)),
    "Flavor": ("{{ flavor }}", {"font": "serif", "italic": "true", "size": "7", "align": "center"}, (0.75, 8)),
    "Type": ("{{ type }}", {"size": "8", "weight": "semibold", "upper": "true", "align": "center"}, (0.5, 4)),
    "Title": ("{{ title }}", {"font": "serif", "italic": "true", "size": "8", "align": "center"}, (0.6, 4)),
    "Tags": ("{{ tags }}", {"size": "7", "weight": "semibold", "align": "center"}, (0.7, 4)),
    "Illustrator": ("{{ illustrator }}", {"size": "6"}, (0.4, 3)),
    "Serial": ("{{ serial }}", {"size": "6"}, (0.25, 3)),
    "Rarity": ("{{ rarity }}", {"size": "6"}, (0.25, 3)),
    "Your own words": ("New words", {"size": "9", "align": "center", "valign": "middle"}, (0.5, 6)),
}
_CENTRED: Settings = {"align": "center", "valign": "middle"}
FIGURE: Settings = {"size": "16", "leading": "1", "weight": "bold", **_CENTRED, "wrap": "false"}


def types_drawn_by(design: Design, layout: str) -> list[CardType]:
    return [each for each in design.model.types.values() if layout_of(each.look).text == layout]


def field_text(types: Sequence[CardType], key: str) -> Settings:
    """A part that prints a field, on only those types that have it."""
    having = [each.name.key for each in types if key in each.fields or key in each.derived]
    test = f"type == {having[0]!r}" if len(having) == 1 else f"type in {having!r}"
    value = f"card.{key}" if key.isidentifier() else f"card[{key!r}]"
    return {"draw": "text", **({"when": test} if len(having) < len(types) else {}), "text": f"{{{{ {value} }}}}"}


def texts_for(types: Sequence[CardType], own: CardType) -> Iterator[tuple[str, str, Settings, Size]]:
    """The texts that can be added, each as a label, a name for its part, its settings and its size."""
    for key, each in (own.fields | own.derived).items():
        if key not in ("name", "text", "flavor", "title", *SMALL_PRINT):
            is_figure = key in own.numbers or getattr(each, "type", "int") in ("int", "number")
            look, size = (FIGURE, (0.16, 8.0)) if is_figure else ({"size": "8"}, (0.6, 5.0))
            yield each.display.label, key, field_text(types if own in types else [own], key) | look, size
    for label, (words, look, size) in _TEXTS.items():
        yield label, default_id(label).removeprefix("your_own_"), {"draw": "text", "text": words, **look}, size


def at(x: float, y: float, width: float, height: float) -> str:
    return ", ".join(digits(round(each, 1)) for each in (x, y, width, height))


def add_part(layout: LayoutFile, name: str, settings: Settings, size: Size, middle: Size) -> str:
    """Add a part on top of the others, and return the name that it was given."""
    parts = node_at(layout.whole, "parts")
    taken = parts.entries if isinstance(parts, Entries) else {}
    name = free_name(name, "_", lambda each: each in taken)
    x, y = middle[0] - size[0] / 2, middle[1] - size[1] / 2
    if settings["draw"] == "line":
        ends = (f"({digits(round(each, 1))}, {digits(round(middle[1], 1))})" for each in (x, x + size[0]))
        where: Settings = {"points": ", ".join(ends)}
    else:
        where = {"at": at(x, y, *size)}
    layout.set(["parts", name], {"draw": settings["draw"], **where, **settings})
    return name
