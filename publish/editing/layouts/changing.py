"""What the Layout view asks to have changed."""

import json
from collections.abc import Sequence

from publish.drawing.pictures import load_picture, pixel_size
from publish.editing.layouts import arranging, placing
from publish.editing.layouts.choosing import layout_names, types_cut_like, unused_name, with_font, with_layout
from publish.editing.layouts.frames import layout_on
from publish.editing.layouts.layout_file import keys_of
from publish.editing.layouts.new_parts import SHAPES, Settings, Size, add_part, texts_for, types_drawn_by
from publish.editing.layouts.settings import change_setting
from publish.editing.layouts.surveying import Survey
from publish.editing.requests import Answer, Request
from publish.editing.uploads import dropped_file
from publish.faces.plain_names import quoted
from publish.language.words import default_id
from publish.sources.art import NAMED_PICTURE_SUFFIXES, PictureFile
from publish.sources.font_files import FONT_SUFFIXES
from publish.sources.problems import Fault
from publish.sources.template_files import CARD_LAYOUTS
from publish.sources.typed import MM
from publish.updating import yaml_edits
from publish.updating.source_files import Change

_NEW_SIDE_MM = 12
_UNSEEN_STRETCH = 1.06  # which also allows for a bleed


def _path(request: Request) -> list[str]:
    return [str(each) for each in request.get("part", list, [])]


def _numbers(request: Request, key: str, usual: Sequence[float]) -> list[float]:
    numbers = request.get(key, list, [*usual])
    if len(numbers) != len(usual) or not all(isinstance(each, int | float) and abs(each) < 1e6 for each in numbers):
        raise Fault("bad-request", "that is not a length or an angle that a card can have")
    return [float(each) for each in numbers]


def _size(request: Request) -> Size:
    width, height = request.card.entry.type.look.size
    return width / MM, height / MM


def place(request: Request) -> Answer:
    survey = Survey(request)
    found = survey.part(_path(request))
    *by, turn = _numbers(request, "by", [0] * 5)
    number = request.get("spot", int, 0)
    if found.is_stacked or not 0 <= number < len(found.spots):
        raise Fault("cannot-edit", "that part is not on this card. Choose a card that has it")
    placing.place(survey.layout, found, found.spots[number], by, turn)
    verb = "Resize" if any(by[2:]) else "Move"
    request.save(f"{'Turn' if turn else verb} {found.part.name}", [survey.layout.change()])
    return {}


def set_one(request: Request) -> Answer:
    survey, key = Survey(request), request.get("key", str)
    number = request.get("number", float) if "number" in request.body else None
    name, saves = _picture(request) if _has_a_picture(request) else ("", [])
    change_setting(survey, _path(request), key, _naming(name) if name else request.get("source", str, ""), number)
    request.save(f"Change {' '.join([*_path(request)[-1:], key])}", [*saves, survey.layout.change()])
    return {}


def arrange(request: Request) -> Answer:
    survey, verb = Survey(request), request.get("verb", str)
    layout, path = survey.layout, survey.part(_path(request)).path
    if verb == "reorder":
        arranging.reorder(layout, path, request.get("before", str, "") or None)
    elif verb == "reset" and layout.inherits(keys_of(path)):
        layout.unset(keys_of(path))
    elif way := {"hide": arranging.hide, "show": arranging.show, "delete": arranging.delete}.get(verb):
        way(layout, path)
    request.save(f"{verb.capitalize()} {path[-1]}", [layout.change()])
    return {}


def add(request: Request) -> Answer:
    survey, kind, which = Survey(request), request.get("kind", str), request.get("which", str, "")
    width, height = _size(request)
    saves: list[Change] = []
    size: Size = _NEW_SIDE_MM, _NEW_SIDE_MM
    texts = texts_for(types_drawn_by(request.design, survey.layout.name.text), survey.entry.type)
    settings: Settings
    if kind == "text" and (text := next((each for each in texts if each[0] == which), None)):
        _, name, settings, (share, tall) = text
        size = width * share, tall
    elif kind == "shape" and which in SHAPES:
        name, settings = default_id(which), SHAPES[which]
        size = (width / 2, _NEW_SIDE_MM) if settings["draw"] in ("box", "line") else size
    elif kind == "icon":
        request.design.writer.art.icon(which)
        name = default_id(which.rpartition(":")[2]) or "icon"
        settings = {"draw": "icon", "icon": _naming(which)}
        size = 8, 8
    elif kind == "picture" and _has_a_picture(request):
        file, saves = _picture(request)
        across, down = _pixels(request, file, saves)
        name = default_id(file.rpartition(".")[0]) or "picture"
        settings = {"draw": "art", "art": _naming(file), "fit": "inside"}
        scale = min(width / 2 / across, height / 2 / down)
        size = across * scale, down * scale
    elif kind == "picture":
        name, settings, size = "picture", {"draw": "art"}, (width * 0.7, height * 0.35)
    else:
        raise Fault("bad-request", f'"{which}" cannot be added. Reload the page')
    x, y = _numbers(request, "middle", (width / 2, height / 2))
    name = add_part(survey.layout, name, settings, size, (x, y))
    request.save(f"Add {name}", [*saves, survey.layout.change()])
    return {"part": [name]}


def add_font(request: Request) -> Answer:
    """Add a dropped font to the game, and set the chosen text in it, if one is chosen."""
    name, saves = dropped_file(request, FONT_SUFFIXES)
    family, model = with_font(request, name, _data(request, name, saves))
    survey, changes = Survey(request), [*saves, model]
    texts = [each for each in survey.parts.values() if each.part.draw == "text"]
    chosen = tuple(_path(request))
    if given := [each for each in texts if chosen and each.path[: len(chosen)] == chosen]:
        for each in given:
            survey.layout.set([*keys_of(each.path), "font"], family)
        changes.append(survey.layout.change())
    request.save(f"Add the font {family}", changes)
    return {"font": family, "used": bool(given)}


def choose_layout(request: Request) -> Answer:
    """Give the cards a layout that exists, or a new one that is bare or is on a frame."""
    design, own = request.design, request.card.entry.type
    only = own if request.get("only", bool, False) and len(design.model.types) > 1 else None
    name, changes = request.get("layout", str, ""), list[Change]()
    if name and name not in layout_names(design):
        raise Fault("cannot-edit", f'there is no layout "{name}"')
    # A layout of one's own is made to measure.
    fitting = list(design.model.types.values()) if name in CARD_LAYOUTS else types_cut_like(design, own)
    types, notes = [only] if only else fitting, []
    if not only and (others := [each.name.label for each in design.model.types.values() if each not in fitting]):
        notes.append(f"Cards of another size or shape keep their layout: {', '.join(others)}.")
    if not name:
        frame, changes = _picture(request) if _has_a_picture(request) else ("", [])
        data = _data(request, frame, changes) if frame and not frame.lower().endswith(".svg") else None
        if data:
            notes += _stretching(request, frame, changes)
        text = ""
        for key, value in layout_on(frame and _naming(frame), data, _size(request), design, types).items():
            text = yaml_edits.set_value(text, [key], value)
        name = unused_name(design, default_id(only.name.key if only else "").replace("_", "-") or "card")
        changes.append(Change(design.workspace.root / "templates" / design.game / f"{name}.yaml", None, text.encode()))
    request.save(f"Use the layout {name}", [*changes, with_layout(request, name, types)])
    return {"notes": notes}


def _stretching(request: Request, frame: str, saves: Sequence[Change]) -> list[str]:
    (across, down), (width, height) = _pixels(request, frame, saves), _size(request)
    if 1 / _UNSEEN_STRETCH < across * height / (down * width) < _UNSEEN_STRETCH:
        return []
    return [f"{frame} is not the shape of the card, which is {width:.4g} x {height:.4g} mm, so it is stretched."]


def _naming(name: str) -> str:
    """A file's or an icon's name as a layout must type it."""
    return name if quoted(name) and "{{" not in name else json.dumps(name, ensure_ascii=False)


def _has_a_picture(request: Request) -> bool:
    return "file" in request.body or "picture" in request.body


def _picture(request: Request) -> tuple[str, list[Change]]:
    """The name of the picture that was dropped, or chosen from the game's, and what to save for it."""
    if "file" not in request.body:
        name = request.get("picture", str)
        request.design.writer.art.afresh([]).picture(name, request.design.model.place)
        return name, []
    name, saves = dropped_file(request, NAMED_PICTURE_SUFFIXES)
    _pixels(request, name, saves)  # what is no picture is refused before it is saved
    return name, saves


def _data(request: Request, name: str, saves: Sequence[Change]) -> bytes:
    if saves:
        return saves[0].after or b""
    return request.workspace.read_bytes(request.workspace.root / "art" / request.game / name)


def _pixels(request: Request, name: str, saves: Sequence[Change]) -> tuple[int, int]:
    root, data = request.workspace.root, _data(request, name, saves) if saves else b""
    if saves and name.lower().endswith(".svg"):
        return 1, 1  # it can be read only once it is in its folder
    picture = PictureFile(root / "art" / request.game / name, root, request.design.model.place, data=data)
    if saves:
        load_picture(picture, (1, 1))  # so that a damaged one is refused
    return pixel_size(picture)
