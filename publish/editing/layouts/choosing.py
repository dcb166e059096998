"""What a layout needs from rules.yaml: to be named there, and its fonts."""

import io
from collections.abc import Iterator, Sequence

from publish.editing.game_files import node_at, rules_path
from publish.editing.naming import free_name
from publish.editing.requests import Request
from publish.language.words import default_id
from publish.model.design import Design
from publish.model.rules import CardType
from publish.sources.nodes import Entries, Node, Scalar
from publish.sources.problems import Fault, Problems
from publish.sources.template_files import CARD_LAYOUTS, template_files
from publish.sources.workspace import text_as_read
from publish.sources.yaml_reader import read_yaml
from publish.text.fonts import FAMILIES
from publish.updating import yaml_edits
from publish.updating.source_files import Change, SourceFile


def model_file(request: Request) -> tuple[SourceFile, Node | None]:
    workspace = request.workspace
    file = request.read(rules_path(workspace, request.game))
    return file, read_yaml(text_as_read(file.text, workspace.place(file.path)), Problems())


def layout_names(design: Design) -> Iterator[str]:
    """The layouts that can draw a card: the built-in ones, any in use, and the game's own that print a name."""
    yield from (*CARD_LAYOUTS, *(each.look.layout.text for each in design.model.types.values()))
    for path in template_files(design.workspace, design.game).values():
        if path.parent.name == design.game and b"{{ name }}" in design.workspace.read_bytes(path):
            yield path.stem


def unused_name(design: Design, wanted: str) -> str:
    taken = {path.stem.casefold() for path in template_files(design.workspace, design.game, design.games).values()}
    return free_name(wanted, "-", lambda name: name in taken)


def types_cut_like(design: Design, own: CardType) -> list[CardType]:
    def cut(each: CardType) -> object:
        return each.look.size, each.look.cut.shape and each.look.cut.shape.text

    return [each for each in design.model.types.values() if cut(each) == cut(own)]


def with_layout(request: Request, name: str, chosen: Sequence[CardType]) -> Change:
    file, model = model_file(request)
    if len(chosen) < len(request.design.model.types):
        text = file.text
        for each in chosen:
            text = yaml_edits.set_value(text, ["types", each.name.key, "layout"], name)
        return file.changed_to(text)
    text, types = yaml_edits.set_value(file.text, ["layout"], name), node_at(model, "types")
    for key in types.entries if isinstance(types, Entries) else ():
        if node_at(types, key, "layout"):
            text = yaml_edits.remove(text, ["types", key, "layout"])
    return file.changed_to(text)


def with_font(request: Request, name: str, data: bytes) -> tuple[str, Change]:
    """A font's name in layouts, and the change that adds it. A bold or an italic joins its family, if there is one."""
    family, style = _family_and_style(name, data)
    file, model = model_file(request)
    known = node_at(model, "fonts", family)
    if style != "regular" and known is not None:
        text = file.text
        if isinstance(known, Scalar):
            text = yaml_edits.set_value(text, ["fonts", family], {"regular": known.text})
        return family, file.changed_to(yaml_edits.set_value(text, ["fonts", family, style], name))
    family = family if style == "regular" else f"{family}_{style}"
    keys = ["fonts", family, "regular"] if isinstance(node_at(model, "fonts", family), Entries) else ["fonts", family]
    return family, file.changed_to(yaml_edits.set_value(file.text, keys, name))


def _family_and_style(name: str, data: bytes) -> tuple[str, str]:
    from fontTools.ttLib import TTFont

    try:
        font = TTFont(io.BytesIO(data), lazy=True)
        family, flags = default_id(font["name"].getDebugName(1) or name.rpartition(".")[0]), font["head"].macStyle
    except Exception:  # fontTools has no one error for a damaged file
        raise Fault("bad-font", f"{name} cannot be read as a font") from None
    style = ("regular", "bold", "italic", "bold_italic")[flags & 3]
    return family if family and family not in FAMILIES else f"own_{family}", style
