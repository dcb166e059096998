"""An SVG's styles worked out as a browser does, and written on each element in forms that the renderer reads.

Left to itself, it paints black for a colour that it does not know, and skips what follows a CSS variable.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2
from tinycss2.color4 import parse_color

from publish.drawing.colors import from_channels

Style = dict[str, str]

_COLORS = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color")
_READ_AS_IT_IS = re.compile(
    r"#[0-9a-fA-F]{3,8}|none|inherit|currentColor|context-(fill|stroke)|url\(.*"
    r"|(rgb|hsl)a?\( *[\d.]+%?( *, *[\d.]+%?){2}( *, *[\d.]+)? *\)"
)
_KEYWORDS = {"none": "none", "currentcolor": "currentColor", "inherit": "inherit", "unset": "inherit"}
_FOR_A_PRESS = re.compile(r"\s+(icc-color|icc-named-color|device-\w+|cielab)\(.*")  # after the same colour in sRGB
_LIGHT_OR_DARK = re.compile(r"light-dark\(((?:[^(),]|\([^()]*\))+),.*\)")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)")
_BEFORE_FAMILY = re.compile(r"^.*?\d(px|pt|r?em|%|mm)(\s*/\s*\S+)?\s+")  # in the short form, "font"
_DEEPEST_VARIABLE, _LONGEST_VALUE = 8, 10_000


class _Declaration(NamedTuple):
    name: str
    value: str
    important: bool = False


class Styled(NamedTuple):
    """An element that is not hidden, and the colours that it asks for in vain."""

    element: Element
    style: Style  # with what it inherits
    unknown_colors: list[str]


def tag_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def apply_styles(root: Element) -> list[Styled]:
    matcher, shown = _style_sheets(root), []
    inherited: dict[Element | None, Style] = {None: {}}
    for node in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        element, above = node.etree_element, inherited[node.parent and node.parent.etree_element]
        declared = [each for _, _, pseudo, rule in matcher.match(node) if not pseudo for each in rule]
        declared += _inline(element.get("style", ""))
        declared.sort(key=lambda each: each.important)
        style, unknown = _restyle(element, declared, above)
        if above.get("display") == "none":
            style["display"] = "none"
        inherited[element] = style
        if style.get("display") != "none" and style.get("visibility") != "hidden":
            shown.append(Styled(element, style, unknown))
    return shown


def _restyle(element: Element, declared: list[_Declaration], above: Style) -> tuple[Style, list[str]]:
    """A colour that cannot be read gives way to the one declared before it, which is there for that purpose."""
    variables = above | {name: value for name, value, _ in declared if name.startswith("--")}
    attributes: Style = {}
    own: Style = {}
    unknown: Style = {}
    for target, pairs in ((attributes, list(element.items())), (own, [each[:2] for each in declared])):
        for name, typed in pairs:
            value = _without_variables(typed, variables) if "var(" in typed else typed
            if name in _COLORS and value.strip():
                value = _color(value.strip())
                if not value and name not in attributes | own:
                    unknown[name] = typed
            if value and not name.startswith("-") and name != "style":
                target.pop(name, None)
                target[name] = value
                unknown.pop(name, None)
    element.attrib = attributes | ({"style": ";".join(map(":".join, own.items()))} if own else {})
    stated = {name: value for name, value in (attributes | own).items() if value != "inherit"}
    if "font" in own and "font-family" not in own:
        stated["font-family"] = _BEFORE_FAMILY.sub("", own["font"])
    return variables | stated, list(unknown.values())


def _style_sheets(root: Element) -> cssselect2.Matcher:
    """They are taken out of the picture."""
    matcher = cssselect2.Matcher()
    for sheet in (each for each in root.iter() if tag_of(each) == "style"):
        rules, sheet.text = tinycss2.parse_stylesheet(sheet.text or ""), ""
        for rule in (each for each in rules if each.type == "qualified-rule"):
            try:
                selectors = cssselect2.compile_selector_list(rule.prelude)
            except cssselect2.SelectorError:
                continue
            declarations = _declarations(rule.content)
            for selector in selectors:
                matcher.add_selector(selector, declarations)
    return matcher


@lru_cache(maxsize=4096)
def _inline(style: str) -> list[_Declaration]:
    return _declarations(style)


def _declarations(css: str | Iterable[Any]) -> list[_Declaration]:
    return [
        _Declaration(
            each.name if each.name.startswith("--") else each.lower_name,
            tinycss2.serialize(each.value).strip(),
            each.important,
        )
        for each in tinycss2.parse_blocks_contents(css, skip_comments=True)
        if each.type == "declaration"
    ]


def _without_variables(value: str, variables: Style) -> str:
    for _ in range(_DEEPEST_VARIABLE):
        if len(value) < _LONGEST_VALUE:
            value = _VARIABLE.sub(lambda use: variables.get(use[1], use[2] or use[0]).strip(), value)
    return value


@lru_cache(maxsize=4096)
def _color(typed: str) -> str:
    """Empty if it is not an sRGB colour."""
    typed = _LIGHT_OR_DARK.sub(r"\1", _FOR_A_PRESS.sub("", typed)).strip()
    if _READ_AS_IT_IS.fullmatch(typed):
        return typed
    if typed.lower() in _KEYWORDS:
        return _KEYWORDS[typed.lower()]
    color = parse_color(typed)
    if color is None or color.space not in ("srgb", "hsl", "hwb"):
        return ""
    parts = *color.to("srgb").coordinates, color.alpha
    return from_channels(*(part or 0 for part in parts))
