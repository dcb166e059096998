"""The panel's settings for a part, or for the whole layout, and changing one."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from publish.drawing.colors import as_hex
from publish.editing.game_files import node_at
from publish.editing.layouts.layout_file import keys_of
from publish.editing.layouts.nudging import digits, is_number, nudged
from publish.editing.layouts.surveying import Survey, Surveyed
from publish.editing.requests import Answer
from publish.faces.paints import Blend, read_ink
from publish.faces.template import EFFECT_KEYS, PART_KEYS, STACKED_KEYS, WORDS
from publish.sources.nodes import Entries, Items, Node
from publish.sources.problems import Fault
from publish.text.fonts import family_names


class _Control(NamedTuple):
    label: str
    kind: str
    usual: object = None
    step: float = 1


# In the panel's order, under its headings.
_CONTROLS = {
    "Shows": {
        "text": _Control("Words", "words"),
        "art": _Control("Picture", "picture"),
        "fit": _Control("Fit", "choice"),
        "icon": _Control("Icon", "icon"),
        "card": _Control("Card", "formula"),
        "component": _Control("Component", "formula"),
        "side": _Control("Side", "choice"),
    },
    "Type": {
        "font": _Control("Font", "choice"),
        "weight": _Control("Weight", "choice"),
        "size": _Control("Size, pt", "number", 8, 0.5),
        "align": _Control("Across", "choice"),
        "valign": _Control("Down", "choice"),
        "italic": _Control("Italic", "flag", False),
        "upper": _Control("Capitals", "flag", False),
        "small_caps": _Control("Small capitals", "flag", False),
        "leading": _Control("Line spacing", "number", 1.2, 0.05),
        "tracking": _Control("Letter spacing", "number", 0, 0.01),
        "gap": _Control("Gap above, mm", "number", 0, 0.2),
        "wrap": _Control("Break into lines", "flag", True),
        "same_size": _Control("One size for a type", "flag", False),
    },
    "Colours": {
        "color": _Control("Colour", "color"),
        "fill": _Control("Fill", "paint"),
        "stroke": _Control("Line", "color"),
        "outline": _Control("Outline", "color"),
        "line": _Control("Line width, pt", "number", None, 0.25),
        "dash": _Control("Dashes, pt", "number", 0, 0.5),
        "length": _Control("Length", "number", 1, 0.1),
    },
    "Effects": {
        "radius": _Control("Corners, mm", "number", None, 0.5),
        "opacity": _Control("Opacity", "number", 1, 0.05),
        "shadow": _Control("Shadow", "flag", False),
        "tint": _Control("Tint", "color"),
        "flip": _Control("Mirrored", "flag", False),
        "arc": _Control("Bend, radius in mm", "number", None, 5),
        "mask": _Control("Cut to", "mask"),
        "decoration": _Control("Only decoration", "flag", False),
    },
    "Formulas": {
        "at": _Control("Place", "formula"),
        "points": _Control("Points", "formula"),
        "path": _Control("Path", "formula"),
        "turn": _Control("Turn", "formula"),
        "when": _Control("Only when", "formula"),
        "each": _Control("For each", "formula"),
        "around": _Control("Goes round", "formula"),
    },
}
_PLAIN = re.compile(r"#[0-9a-f]{3,8}|true|false|linear\(\"#[0-9a-f]{6}\", \"#[0-9a-f]{6}\"\)", re.IGNORECASE)


def _keys_of_kind(found: Surveyed) -> set[str]:
    if found.is_stacked:
        return {*STACKED_KEYS[found.part.draw], "when", "each"}
    keys = {*PART_KEYS[found.part.draw], *EFFECT_KEYS, "when", "each"}
    if found.part.is_text:
        keys.discard("flip")
    elif found.part.draw == "art":
        keys.discard("color")  # which is only for generated art
    return keys


def _source(node: Node | None) -> str:
    if isinstance(node, Items):
        return f"[{', '.join(_in_a_list(_source(item)) for item in node.items)}]"
    return "" if node is None or isinstance(node, Entries) or node.blank else node.text


def _in_a_list(text: str) -> str:
    return f'"{text}"' if text.startswith("#") else text


def _colors(value: object) -> list[str]:
    """A value's one colour, or the two ends of its gradient."""
    if isinstance(value, Blend):
        return [as_hex(value.stops[end][0].color) for end in (0, -1)]
    ends = [value[0], value[-1]] if isinstance(value, list | tuple) and value else [value]
    with suppress(Fault):
        return [as_hex(read_ink(each, "").color) for each in ends if isinstance(each, str)]
    return []


def _shown(value: object, kind: str) -> object:
    if kind in ("color", "paint"):
        return _colors(value)
    if kind == "number":
        return float(digits(float(value))) if type(value) in (int, float, Fraction) else None  # type: ignore[arg-type]
    return bool(value) if kind == "flag" else None


def _setting(key: str, control: _Control, source: str, value: object) -> Answer:
    is_worked_out = control.kind in ("number", "flag", "color", "paint") and bool(source)
    return control._asdict() | {
        "key": key,
        "source": source,
        "value": _shown(value, control.kind),
        "formula": is_worked_out and not (is_number(source) or _PLAIN.fullmatch(source)),
    }


def settings_of(survey: Survey, found: Surveyed) -> Iterator[Answer]:
    layout, keys, has = survey.layout, keys_of(found.path), _keys_of_kind(found)
    whole, own = node_at(layout.whole, *keys), node_at(layout.own, *keys)
    for heading, controls in _CONTROLS.items():
        for key, control in ((key, control) for key, control in controls.items() if key in has):
            value = None
            with suppress(Fault):
                value = found.values.get(key, control.usual) if found.values else None
            setting = _setting(key, control, _source(node_at(whole, key)), value)
            if control.kind == "choice":
                setting["choices"] = family_names(survey.renderer.fonts) if key == "font" else WORDS[key]
            is_required = not layout.inherits([*keys, key]) and key in ("text", "icon", "at", "points", "path")
            yield setting | {"heading": heading, "own": node_at(own, key) is not None and not is_required}


def values_of(survey: Survey) -> Iterator[Answer]:
    """The settings of the whole layout: those of its `values` that are a plain colour or number."""
    layout = survey.layout
    values, own = layout.whole.get("values"), layout.own.get("values")
    for key, (_, node) in values.entries.items() if isinstance(values, Entries) else ():
        source = _source(node)
        if is_number(source) or source.startswith("#"):
            kind = "number" if is_number(source) else "color"
            control = _Control(key.replace("_", " ").capitalize(), kind, None, 0.1)
            is_changed = node_at(own, key) is not None and layout.inherits(["values", key])
            setting = _setting(key, control, source, survey.scope.get(key))
            yield setting | {"heading": "The whole layout", "own": is_changed}


def change_setting(survey: Survey, path: Sequence[str], key: str, source: str, number: float | None) -> None:
    """Set it to what was typed, or take it away if that is blank. A formula comes to a `number` by being added to."""
    layout = survey.layout
    found = survey.part(path) if path else None
    keys = [*keys_of(path), key] if found else ["values", key]
    if key not in (_keys_of_kind(found) if found else survey.template.values):
        raise Fault("cannot-edit", f'there is no setting "{key}" here')
    if key == "opacity" and found and number is not None and not 0 <= number <= 1:
        raise Fault("cannot-edit", "opacity goes from 0, which is unseen, to 1. Half is 0.5")
    if number is not None:
        source, typed, now = digits(number), layout.typed(keys), None
        with suppress(Fault):
            now = _shown(found.values.get(key), "number") if found and found.values else None
        if isinstance(typed, str) and isinstance(now, float) and not is_number(typed):
            source = nudged(typed, number - now)
    if source.strip():
        layout.set(keys, source if key == "text" else source.strip())
    else:
        layout.unset(keys)
