"""A layout: named values, and parts drawn in order."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from typing import Any

from publish.expressions.evaluating import compiled
from publish.faces.plain_names import Names, in_a_list, setting_of
from publish.faces.remembering import OTHER_PARTS, SAME_SIZES, Memory, Setting
from publish.markup.fragments import Inline, plain_text
from publish.markup.inline import parse_inline
from publish.sources.nodes import Items, Node, Scalar, as_scalar, as_typed
from publish.sources.problems import Fault, FollowOn, Place, Problems, suggestion
from publish.sources.settings import Settings
from publish.text.fonts import WEIGHTS

TEMPLATE_KEYS = ("values", "parts", "mirror", "every_number")
COMMON_KEYS = ("draw", "when", "each", "as", "values", "label", "before", "after")
EFFECT_KEYS = ("turn", "pivot", "opacity", "tint", "mask", "shadow", "flip")
_PAINT = ("fill", "stroke", "line", "dash")
_PLACING = ("at", "valign", "decoration", "around", "clearance", "same_size")
_PIECE = ("at", "side", "radius", "stroke", "line")
_TYPE = ("text", "font", "weight", "italic", "size", "color", "align", "leading", "tracking", "upper", "wrap")
_TYPE_EFFECTS = ("small_caps", "features", "outline", "line", "fill")
PART_KEYS = {
    "box": ("at", "radius", *_PAINT),
    "oval": ("at", *_PAINT),
    "polygon": ("points", *_PAINT),
    "line": ("points", *_PAINT[1:]),
    "path": ("path", "at", *_PAINT),
    "icon": ("at", "icon", "decoration", "color", "fill", "outline", "line"),
    "art": ("at", "art", "art_style", "scene", "color", "seed", "radius", "focus", "zoom", "fit", "bleed"),
    "card": ("card", *_PIECE),
    "component": ("component", *_PIECE),
    "text": (*_PLACING, *_TYPE, *_TYPE_EFFECTS, "arc"),
    "stack": (*_PLACING, "parts"),
    "group": ("at", "parts"),
}
STACKED_KEYS = {"text": (*_TYPE, *_TYPE_EFFECTS, "gap"), "rule": ("color", "length", "line", "gap")}
WORDS = {
    "weight": tuple(WEIGHTS),
    "align": ("left", "center", "right", "justify"),
    "valign": ("top", "middle", "bottom"),
    "fit": ("fill", "inside", "stretch", "trim", "whole"),
    "side": ("face", "back"),
}
_NOT_EXPRESSIONS = {"draw", "as", "values", "label", "before", "after", "parts", "text", "font", *WORDS}
_NOT_EXPRESSIONS |= {"around", "features"}
FROM_THE_BOOK = ("font", "weight", "align")  # words that a page's template may take from its theme
_STYLE = (*FROM_THE_BOOK, "italic", "size", "color", "leading", "tracking", "upper", "small_caps", "fill")
# What a part reads without naming it.
_UNSPOKEN = {"art": ("picture_bleed", "art", "art_style", "scene", "seed", "color"), "icon": ("icon",)}
_REQUIRED = {"at", "points", "path", "text", "icon", "card", "component"}
# The effects that a kind of part sees to as it is drawn.
_OWN_EFFECTS: dict[str, tuple[str, ...]] = dict.fromkeys(("text", "stack"), ("turn", "pivot", "shadow"))
_OWN_EFFECTS |= dict.fromkeys(("box", "oval", "polygon", "line", "path", "icon"), ("opacity",))


@dataclass(eq=False)
class Part:
    name: str
    draw: str
    place: Place
    expressions: dict[str, Setting] = field(default_factory=dict)
    words: dict[str, str] = field(default_factory=dict)
    values: dict[str, Setting] = field(default_factory=dict)
    text: Inline = ()
    label: Inline = ()
    parts: list["Part"] = field(default_factory=list)
    features: list[Scalar] = field(default_factory=list)
    around: list[Scalar] = field(default_factory=list)
    avoided: set["Part"] = field(default_factory=set)  # those that `around` names, and all inside them
    mirror: bool = False  # of a whole template: in a right-to-left edition
    every_number: bool = False  # of a whole template: leaving out a cost or a stat is a warning
    content: str = ""  # of a whole template: all that it says, wherever that was typed

    @cached_property
    def is_text(self) -> bool:
        return self.draw in ("text", "stack")

    @cached_property
    def family(self) -> list["Part"]:
        """Itself, and every part inside it."""
        return [self, *(each for part in self.parts for each in part.family)]

    @cached_property
    def has_ornaments(self) -> bool:
        return any(key in part.expressions for part in self.family for key in ("outline", "fill", "shadow"))

    @cached_property
    def wraps(self) -> bool:
        return any(part.around for part in self.family)

    @cached_property
    def shares_sizes(self) -> bool:
        return any("same_size" in part.expressions for part in self.family)

    @cached_property
    def reads_other_things(self) -> bool:
        """Whether it draws other pieces, or its words refer to cards, terms or rules."""
        kinds = {piece.kind for part in self.family for piece in part.text + part.label}
        return bool(kinds & {"name", "link"}) or any(part.draw in ("card", "component") for part in self.family)

    @cached_property
    def all_that_is_read(self) -> list[str]:
        """Every expression in this part and those inside it, as typed."""
        settings = (each for part in self.family for each in (*part.expressions.values(), *part.values.values()))
        in_words = [piece.argument for part in self.family for piece in part.text]
        return in_words + [each.source.text for each in settings]

    @cached_property
    def text_without_keywords(self) -> "Part | None":
        """The part that prints a card's text, if no part reads its keywords."""
        printing = {piece.argument: part for part in self.family for piece in part.text}
        read = " ".join(self.all_that_is_read)
        return None if "keywords" in read or "paragraphs" in read else printing.get("card.text")

    @cached_property
    def card_fields(self) -> set[str]:
        """The fields that it reads as `card.name` or `card["name"]`."""
        return set(re.findall(r"""\bcard(?:\.|\[\s*["'])(\w+)""", " ".join(self.all_that_is_read)))

    @cached_property
    def plain_label(self) -> str:
        """Its label as plain text, or "" if the label has anything to work out."""
        return plain_text(self.label) if all(piece.kind == "text" for piece in self.label) else ""

    @cached_property
    def effects(self) -> frozenset[str]:
        """The keys of the effects that are applied after it is drawn."""
        own = () if self.draw == "icon" and self.is_layered else _OWN_EFFECTS.get(self.draw, ())
        return frozenset(EFFECT_KEYS).intersection(self.expressions).difference(own)

    @cached_property
    def is_layered(self) -> bool:
        """Whether an icon is several shapes, which an opacity must treat as one."""
        return "outline" in self.expressions or "fill" in self.expressions

    @cached_property
    def drawings(self) -> Memory[Any]:
        """What one repeat of the part drew, by all that it reads."""
        return Memory([*self._names, *_UNSPOKEN.get(self.draw, ())])

    @cached_property
    def photos(self) -> Memory[Any]:
        """What an `art` part drew, unless that was generated art. A picture file is the same for every seed."""
        names_its_own = "art" in self.expressions or "art" in self.values
        return Memory([*self._names, "picture_bleed", *([] if names_its_own else ["art"])])

    @cached_property
    def memories(self) -> list[Memory[Any]]:
        """Where to look for what it has drawn before."""
        return [self.photos, self.drawings] if self.draw == "art" else [self.drawings]

    @cached_property
    def _names(self) -> list[str]:
        settings = [*self.values.values(), *(each for key, each in self.expressions.items() if key != "each")]
        settings += [part.expressions["each"] for part in self.parts if "each" in part.expressions]
        names = [name for each in (*settings, *(part.drawings for part in self.parts)) for name in each.names]
        if self.shares_sizes:
            names.append(SAME_SIZES)
        if self.wraps:
            names.append(OTHER_PARTS)
        return ["width", "height", *names, *_names_in(self.text + self.label)]

    @cached_property
    def styles(self) -> Memory[Any]:
        return Memory(self._names_read_by(_STYLE))

    @cached_property
    def frames(self) -> Memory[Any]:
        return Memory(["width", "height", *self._names_read_by(("at", "turn", "pivot"))])

    def _names_read_by(self, keys: Iterable[str]) -> list[str]:
        return [name for key in keys if key in self.expressions for name in self.expressions[key].names]


def _names_in(pieces: Inline) -> Iterator[str]:
    for piece in pieces:
        yield from _names_in(piece.label)
        if piece.kind in ("value", "claim"):
            with suppress(Fault):  # it is reported when the part is drawn
                yield from compiled(piece.argument).names


def read_template(name: Scalar, node: Node, problems: Problems) -> Part:
    """The whole template, as a group."""
    errors = problems.error_count
    settings = Settings(node, TEMPLATE_KEYS, "a layout", problems)
    root = Part(name.text, "group", node.place, values=_read_values(settings), parts=_read_parts(settings, PART_KEYS))
    root.mirror = settings.flag("mirror")
    root.every_number = settings.flag("every_number")
    root.content = repr(as_typed(node))
    if problems.error_count == errors:
        _find_avoided(root, problems)
    if problems.error_count > errors:
        raise FollowOn("bad-template", f'the template "{name.text}" has mistakes', name.place)
    return root


def _find_avoided(root: Part, problems: Problems) -> None:
    placed = [part for group in root.family if group.draw == "group" for part in group.parts]
    for part, name in [(each, name) for each in placed for name in each.around]:
        named = [other for other in placed if other.name == name.text and other is not part]
        part.avoided.update(each for other in named for each in other.family)
        if not named:
            hint = suggestion(name.text, {other.name: 0 for other in placed if other is not part})
            problems.error(name.place, "bad-template", f'there is no other part "{name.text}" to go around{hint}')
        elif any(other.wraps for other in named):
            message = f'text cannot go around "{name.text}", which itself goes around something'
            problems.error(name.place, "bad-template", message)


def _listed(settings: Settings, key: str) -> list[Scalar]:
    """Words in a list, or with commas between them."""
    words = ((word.strip(), each.place) for each in settings.scalars(key) for word in each.text.split(","))
    return [Scalar(word, place) for word, place in words if word]


def expression_of(node: Node, what: str) -> Scalar:
    """A colour may stand bare, as `"#fff"`, and a YAML list is read as a list of expressions."""
    if isinstance(node, Items):
        return Scalar(f"[{', '.join(in_a_list(expression_of(item, what)) for item in node.items)}]", node.place)
    source = as_scalar(node, what)
    source.require_whole()
    return Scalar(f'"{source.text}"', source.place) if source.text.startswith("#") else source


def _read_expression(node: Node, what: str, problems: Problems, *, is_value: bool = False) -> dict[str, Setting]:
    with problems.at(node.place):
        if what == "each" and isinstance(node, Items):
            items = [Scalar(in_a_list(expression_of(item, what)), item.place) for item in node.items]
            return {what: Names(expression_of(node, what), items)}
        return {what: setting_of(expression_of(node, what), "" if is_value else what)}
    return {}


def _read_values(settings: Settings) -> dict[str, Setting]:
    """The `values`, each after those that it uses. One that uses its own name means the outer one."""
    values: dict[str, Setting] = {}
    for key, node in settings.entries("values"):
        values |= _read_expression(node, key.text, settings.problems, is_value=True)
    uses = {key: [name for name in values[key].names if name in values and name != key] for key in values}
    try:
        return {key: values[key] for key in TopologicalSorter(uses).static_order()}
    except CycleError as cycle:
        names = cycle.args[1]
        settings.problems.error(
            values[names[0]].source.place, "bad-template", f"these values need each other: {', '.join(names)}"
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
    keys = (*COMMON_KEYS, *kinds[draw.text], *(EFFECT_KEYS if kinds is PART_KEYS else ()))
    keys = tuple(key for key in keys if key != "flip" or draw.text not in ("text", "stack"))
    settings = Settings(node, keys, what, problems)
    part = Part(name.text, draw.text, name.place, values=_read_values(settings))
    for key in keys:
        if key in _REQUIRED and key not in settings and (draw.text, key) not in (("group", "at"), ("path", "at")):
            settings.scalar(key, required=True)
        elif key in FROM_THE_BOOK and settings.text(key).startswith("book."):
            part.expressions |= _read_expression(settings.nodes[key], key, problems)
        elif key in WORDS:
            part.words[key] = settings.choice(key, WORDS[key], WORDS[key][0])
        elif key in settings.nodes and key not in _NOT_EXPRESSIONS:
            part.expressions |= _read_expression(settings.nodes[key], key, problems)
    part.words |= {"as": settings.text("as", "item"), "font": settings.text("font", "sans")}
    if text := settings.scalar("text"):
        part.text = parse_inline(text, problems)
    if label := settings.scalar("label"):
        part.label = parse_inline(label, problems)
    part.features, part.around = _listed(settings, "features"), _listed(settings, "around")
    part.parts = _read_parts(settings, STACKED_KEYS if draw.text == "stack" else PART_KEYS)
    return part, settings
