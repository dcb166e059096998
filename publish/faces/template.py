"""A layout: named values, and parts drawn in order."""

from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter

from publish.markup.inline import Inline, parse_inline
from publish.model.expressions import compiled
from publish.sources.nodes import Items, Node, Scalar, as_scalar
from publish.sources.problems import Fault, FollowOn, Place, Problems, suggestion
from publish.sources.settings import Settings
from publish.text.fonts import WEIGHTS

TEMPLATE_KEYS = ("values", "parts")
COMMON_KEYS = ("draw", "when", "each", "as", "values", "label", "before", "after")
_PAINT = ("fill", "stroke", "line", "dash", "opacity")
_PLACING = ("at", "valign", "turn")
_TYPE = ("text", "font", "weight", "italic", "size", "color", "align", "leading", "tracking", "upper", "wrap")
PART_KEYS = {
    "box": ("at", "radius", *_PAINT),
    "oval": ("at", *_PAINT),
    "polygon": ("points", *_PAINT),
    "line": ("points", *_PAINT[1:]),
    "icon": ("at", "icon", "color", "opacity"),
    "art": ("at", "art", "scene", "color", "seed", "radius", "focus"),
    "text": (*_PLACING, *_TYPE),
    "stack": (*_PLACING, "parts"),
    "group": ("at", "parts"),
}
STACKED_KEYS = {"text": (*_TYPE, "gap"), "rule": ("color", "length", "line", "gap")}
_WORDS = {
    "weight": tuple(WEIGHTS),
    "align": ("left", "center", "right"),
    "valign": ("top", "middle", "bottom"),
}
_NOT_EXPRESSIONS = {"draw", "as", "values", "label", "before", "after", "parts", "text", "font", *_WORDS}
_REQUIRED = {"at", "points", "text", "icon"}


@dataclass(eq=False)
class Part:
    name: str
    draw: str
    place: Place
    expressions: dict[str, Scalar] = field(default_factory=dict)
    words: dict[str, str] = field(default_factory=dict)
    values: dict[str, Scalar] = field(default_factory=dict)
    text: Inline = ()
    label: Inline = ()
    parts: list["Part"] = field(default_factory=list)


def read_template(name: Scalar, node: Node, problems: Problems) -> Part:
    """The whole template, as a group."""
    errors = problems.error_count
    settings = Settings(node, TEMPLATE_KEYS, "a layout", problems)
    root = Part(name.text, "group", node.place, values=_read_values(settings), parts=_read_parts(settings, PART_KEYS))
    if problems.error_count > errors:
        raise FollowOn("bad-template", f'the template "{name.text}" has mistakes', name.place)
    return root


def expression_of(node: Node, what: str) -> Scalar:
    """A colour may stand bare, as `"#fff"`, and a YAML list is read as a list of expressions."""
    if isinstance(node, Items):
        return Scalar(f"[{', '.join(expression_of(item, what).text for item in node.items)}]", node.place)
    source = as_scalar(node, what)
    source.require_whole()
    return Scalar(f'"{source.text}"', source.place) if source.text.startswith("#") else source


def _read_expression(node: Node, what: str, problems: Problems) -> dict[str, Scalar]:
    with problems.at(node.place):
        source = expression_of(node, what)
        compiled(source.text)
        return {what: source}
    return {}


def _read_values(settings: Settings) -> dict[str, Scalar]:
    """In an order where each comes after those that it uses. One that uses its own name means the outer one."""
    values: dict[str, Scalar] = {}
    for key, node in settings.entries("values"):
        values |= _read_expression(node, key.text, settings.problems)
    uses = {
        key: [name for name in compiled(values[key].text).names if name in values and name != key] for key in values
    }
    try:
        return {key: values[key] for key in TopologicalSorter(uses).static_order()}
    except CycleError as cycle:
        names = cycle.args[1]
        settings.problems.error(
            values[names[0]].place, "bad-template", f"these values need each other: {', '.join(names)}"
        )
        return {}


def _read_parts(settings: Settings, kinds: dict[str, tuple[str, ...]]) -> list[Part]:
    parts: list[Part] = []
    for name, node in settings.entries("parts"):
        with settings.problems.at(name.place):
            part, own = _read_part(name, node, kinds, settings.problems)
            names = [other.name for other in parts]
            position = len(parts)
            for key, step in (("before", 0), ("after", 1)):
                if neighbour := own.scalar(key):
                    if neighbour.text not in names:
                        message = f'there is no earlier part "{neighbour.text}"{suggestion(neighbour.text, names)}'
                        raise Fault("bad-template", message, neighbour.place)
                    position = names.index(neighbour.text) + step
            parts.insert(position, part)
    return parts


def _read_part(
    name: Scalar, node: Node, kinds: dict[str, tuple[str, ...]], problems: Problems
) -> tuple[Part, Settings]:
    what = f'the part "{name.text}"'
    draw = None if isinstance(node, Scalar | Items) else node.get("draw")
    if not isinstance(draw, Scalar) or draw.text not in kinds:
        hint = suggestion(draw.text if isinstance(draw, Scalar) else "", kinds)
        raise Fault("bad-template", f'{what} needs "draw", to say what it is{hint}', draw.place if draw else None)
    keys = (*COMMON_KEYS, *kinds[draw.text])
    settings = Settings(node, keys, what, problems)
    part = Part(name.text, draw.text, name.place, values=_read_values(settings))
    for key in keys:
        if key in _REQUIRED and key not in settings and draw.text != "group":
            settings.scalar(key, required=True)
        elif key in _WORDS:
            part.words[key] = settings.choice(key, _WORDS[key], _WORDS[key][0])
        elif key in settings.nodes and key not in _NOT_EXPRESSIONS:
            part.expressions |= _read_expression(settings.nodes[key], key, problems)
    part.words |= {"as": settings.text("as", "item"), "font": settings.text("font", "sans")}
    part.text, part.label = (
        parse_inline(s, problems) if (s := settings.scalar(key)) else () for key in ("text", "label")
    )
    part.parts = _read_parts(settings, STACKED_KEYS if draw.text == "stack" else PART_KEYS)
    return part, settings
