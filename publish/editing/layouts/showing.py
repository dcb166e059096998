"""What the Layout view asks for. None of it changes a file."""

from publish.drawing.paths import Box, Path
from publish.editing.game_files import node_at, rules_path
from publish.editing.layouts.arranging import is_hidden
from publish.editing.layouts.choosing import layout_names
from publish.editing.layouts.extremes import extremes
from publish.editing.layouts.layout_file import keys_of
from publish.editing.layouts.new_parts import SHAPES, texts_for, types_drawn_by
from publish.editing.layouts.nudging import digits
from publish.editing.layouts.settings import settings_of, values_of
from publish.editing.layouts.surveying import Spot, Survey
from publish.editing.requests import Answer, Request
from publish.faces.renderer import layout_of
from publish.sources.art import NAMED_PICTURE_SUFFIXES, Icon, find_icons, set_icon
from publish.sources.problems import Fault
from publish.text.icons import icon_path

_MOST_ICONS = 60
_ICON_BOX = Box(0, 0, 24, 24)
_SVG_LETTERS = {"move": "M", "line": "L", "curve": "C", "close": "Z"}


def look(request: Request) -> Answer:
    """The layout of one card, with the settings of one part."""
    design, entry = request.design, request.card.entry
    request.read(rules_path(request.workspace, request.game))  # which choosing a layout or a font will change
    about: Answer = {
        "layout": layout_of(entry.type.look).text,
        "layouts": list(dict.fromkeys(layout_names(design))),
        "type": entry.type.name.label if len(design.model.types) > 1 else "",
    }
    try:
        survey = Survey(request)
    except Fault as fault:  # another layout can still be chosen
        return about | {"parts": [], "settings": [], "texts": [], "shapes": [], "broken": fault.message}
    survey.note_what_shows()
    layout, own = survey.layout, survey.layout.own
    chosen = survey.parts.get(tuple(map(str, request.get("part", list, []))))
    parts = [
        {
            "path": each.path,
            "draw": each.part.draw,
            "stacked": each.is_stacked,
            "hidden": is_hidden(each.part),
            "shows": each.shows,
            "shrunk": each.is_shrunk,
            "inherited": layout.inherits(keys_of(each.path)),
            "changed": node_at(own, *keys_of(each.path)) is not None,
            "spots": [] if each.is_stacked else [_spot(spot) for spot in each.spots],
        }
        for each in survey.parts.values()
    ]
    types = types_drawn_by(design, layout.name.text)
    return about | {
        "back": survey.is_back,
        "file": layout.place.file,
        "types": [] if survey.is_back else [each.name.label for each in types],
        "parts": parts,
        "settings": list(settings_of(survey, chosen) if chosen else values_of(survey)),
        "texts": [label for label, *_ in texts_for(types, entry.type)],
        "shapes": [*SHAPES],
        "leftOut": survey.numbers_left_out(),
    }


def _spot(spot: Spot) -> Answer:
    return {"box": spot.box, "turn": spot.turn, "pivot": spot.pivot, "toFace": spot.to_face}


def worst_cases(request: Request) -> Answer:
    chosen = request.card
    layout, is_back = layout_of(chosen.entry.type.look).text, chosen.is_a_worded_back
    cards = [card for card in request.view.cards if card.is_a_worded_back == is_back]
    return {"cards": extremes([card for card in cards if is_back or layout_of(card.entry.type.look).text == layout])}


def icons(request: Request) -> Answer:
    """The icons that match a word, the game's own first. One that is a picture has no outline to show."""
    word, own = request.get("word", str).strip().lower(), request.design.writer.art.icons
    found = {name: icon for name, icon in own.items() if word in name.lower()}
    found |= {name: set_icon(name) for name in (find_icons(word) if word else ())[:_MOST_ICONS]}
    outlines = {name: icon_path(icon, _ICON_BOX) if isinstance(icon, Icon) else () for name, icon in found.items()}
    return {"icons": [{"name": name, "path": _as_svg(path)} for name, path in outlines.items()]}


def _as_svg(path: Path) -> str:
    return " ".join(" ".join([_SVG_LETTERS[kind], *map(digits, values)]) for kind, values in path)


def pictures(request: Request) -> Answer:
    folder = request.workspace.root / "art" / request.game
    return {"pictures": [path.name for path in request.workspace.files(folder, NAMED_PICTURE_SUFFIXES)]}
