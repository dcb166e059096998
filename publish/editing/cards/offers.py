"""What the form offers while a field is typed in: the game's icons, phrases and pictures."""

import math
from contextlib import suppress

from publish.drawing.items import Item
from publish.drawing.paths import Box
from publish.editing.cards.crops import clear_png
from publish.editing.requests import Answer, Request
from publish.sources.art import PICTURE_SUFFIXES
from publish.sources.problems import Fault
from publish.text.icons import draw_icon

_ICON, _ICONS_ACROSS, _MOST_ICONS = 48, 10, 200
_MOST_PICTURES = 2000


def icons(request: Request) -> Answer:
    """The game's icons in one picture, and what to type for each: the designer's own mark, if they have one."""
    design = request.design
    marks = {ours: theirs for theirs, ours in reversed(design.model.importing.replacements.items())}
    named = [(name, art) for name, art in design.writer.art.icons.items() if art][:_MOST_ICONS]
    listed: list[Answer] = []
    items: list[Item] = []
    for number, (name, art) in enumerate(named):
        box = Box(number % _ICONS_ACROSS * _ICON, number // _ICONS_ACROSS * _ICON, _ICON, _ICON)
        with suppress(Fault):  # the check reports it
            items.append(draw_icon(art, box.grown(-3), "#1d1a1f"))
        listed.append({"name": name, "typed": marks.get(f"{{{name}}}", f"{{{name}}}"), "box": box})
    sheet = Box(0, 0, _ICONS_ACROSS * _ICON, math.ceil(len(named) / _ICONS_ACROSS) * _ICON)
    return {"icons": listed, "sheet": clear_png(sheet, items, int(max(sheet[2:]))) if named else ""}


def phrases(request: Request) -> Answer:
    """The game's phrases, the commonest first. A game that does not read its cards has none."""
    readings = request.design.readings
    return {"phrases": readings.commonest_phrases() if readings else []}


def pictures(request: Request) -> Answer:
    paths = (
        path.relative_to(folder)
        for folder in request.design.writer.art.folders
        for path in sorted(folder.rglob("*"))
        if path.suffix.lower() in PICTURE_SUFFIXES
    )
    names = [path.as_posix() for path in paths if not any(part.startswith(".") for part in path.parts)]
    return {"pictures": list(dict.fromkeys(names))[:_MOST_PICTURES]}
