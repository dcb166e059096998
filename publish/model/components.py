"""Reading the model's `components`."""

from collections.abc import Collection
from dataclasses import replace

from publish.language.words import label_for
from publish.model.fields import read_art, require_identifier
from publish.model.rules import Component, Look
from publish.model.shapes import Cut, read_cut
from publish.sources import limits
from publish.sources.art import Art, ArtFolder
from publish.sources.nodes import Scalar, as_scalar
from publish.sources.problems import suggestion
from publish.sources.settings import Settings

COMPONENT_KEYS = ("label", "size", "shape", "orientation", "layout", "color", "count", "values", "back")
_SAME = "same"


def read_components(model: Settings, look: Look, art: ArtFolder) -> dict[str, Component]:
    problems = model.problems
    typed = {
        key.text: (key, Settings(node, COMPONENT_KEYS, f'the component "{key.text}"', problems))
        for key, node in model.entries("components")
    }
    components = {
        name: _component(key, settings, look, _back(name, settings, typed, art))
        for name, (key, settings) in typed.items()
    }
    for name, (_, settings) in typed.items():
        face = components[name]
        if not isinstance(face.back, str) or face.back == name:
            continue
        back = components[face.back]
        if _form(back.cut) != _form(face.cut):
            message = f'its back, "{back.key}", should have the same size and shape as "{name}"'
            problems.error(settings.place_of("back"), "bad-back", message)
            components[name] = replace(face, back=None)
        elif "count" not in typed[back.key][1] and back.back is None:
            components[back.key] = replace(back, count=0)  # it prints only as a back
    return components


def _form(cut: Cut) -> object:
    return [round(side, 1) for side in cut.size], cut.shape and cut.shape.text


def _back(key: str, settings: Settings, keys: Collection[str], art: ArtFolder) -> Art | str | None:
    text = settings.text("back")
    if text in keys:
        return text
    if text.lower() == _SAME:
        return key
    if text and not ("." in text or ":" in text or text in art.icons):
        message = f'back should be a component, a picture, an icon or "{_SAME}", not "{text}"'
        hint = suggestion(text, [_SAME, *keys, *art.icons])
        settings.problems.error(settings.place_of("back"), "bad-back", message + hint)
        return None
    return read_art(settings, "back", art) if text else None


def _component(key: Scalar, settings: Settings, look: Look, back: Art | str | None) -> Component:
    settings.scalar("size", required=True)
    count = settings.integer("count")
    if count is not None and not 0 <= count <= limits.COPIES_OF_A_CARD:
        message = f"count must be from 0 to {limits.COPIES_OF_A_CARD}"
        settings.problems.error(settings.place_of("count"), "out-of-range", message)
        count = 0
    values = {}
    for name, value in settings.entries("values"):
        with settings.problems.at(name.place):
            require_identifier(name, "a value")
        with settings.problems.at(value.place):
            values[name.text] = as_scalar(value, name.text)
    return Component(
        key=key.text,
        label=settings.text("label", label_for(key.text)),
        place=key.place,
        cut=read_cut(settings, "size", Cut(look.size)),
        layout=settings.scalar("layout") or key,
        color=settings.color("color") or look.color,
        count=1 if count is None else count,
        values=values,
        back=back,
    )
