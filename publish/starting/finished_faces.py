"""A card list made from a folder of finished faces. Counts and backs come from the files' names."""

import re
from dataclasses import dataclass
from pathlib import Path

from publish.faces.finished import card_size_of
from publish.markup.names import fold
from publish.sources.art import PICTURE_SUFFIXES
from publish.sources.problems import Fault
from publish.sources.workspace import Workspace, listing
from publish.starting import vocabulary
from publish.starting.guess import Guess
from publish.starting.headings import has_word, meaning_of
from publish.starting.looks import pixels_of, usual_pixels
from publish.starting.model_file import as_yaml

# "Otter x3", "3x Otter", and The Game Crafter's "Otter[face,3]" and "Otter[3]".
_COUNT = re.compile(r"[ _-]+[x×]([0-9]{1,3})$|^([0-9]{1,3})[x×][ _-]+|\[(?:\w+, ?)?([0-9]{1,3})\]$")
_SIDE = re.compile(r"(?P<name>.*?)[ _.\[-]*(?P<side>[^\W\d_]+)\]?")
_FRONTS = ("front", "face", "recto")


@dataclass
class _Face:
    path: Path
    name: str
    count: int
    is_back: bool


def _face(path: Path) -> _Face:
    counted = _COUNT.search(path.stem)
    count = int(next(filter(None, counted.groups()))) if counted else 1
    name = _COUNT.sub("", path.stem)
    side = _SIDE.fullmatch(name)
    is_back = bool(side and meaning_of(side["side"]).is_just("back"))
    if side and (is_back or (fold(side["side"]) in _FRONTS and side["name"])):
        name = "" if has_word(side["name"], vocabulary.FILLERS) and side["name"].isalpha() else side["name"]
    return _Face(path, name.replace("_", " ").strip(), count, is_back)


def _cards(folder: Path, top: Path) -> list[dict[str, object]]:
    faces = [_face(path) for path in Workspace(top).files(folder, PICTURE_SUFFIXES)]
    fronts = {fold(face.name) for face in faces if not face.is_back}
    # "Strike Back" is a card, unless there is a "Strike" for it to be the back of.
    backs = {fold(face.name): face.path for face in faces if face.is_back and fold(face.name) in (*fronts, "")}
    cards: list[dict[str, object]] = []
    for face in (face for face in faces if face.path not in backs.values()):
        name = face.path.stem.replace("_", " ") if face.is_back else face.name or face.path.stem
        card: dict[str, object] = {"name": name, "count": face.count, "art": face.path.relative_to(top).as_posix()}
        if back := backs.get(fold(face.name)) or backs.get(""):
            card["back"] = back.relative_to(top).as_posix()
        cards.append(card)
    return cards


def guess_faces(folder: Path) -> tuple[Guess, str]:
    """A guess, and the text of a card file that lists the pictures. They may be in folders, one deep."""
    cards = [card for each in (folder, *listing(folder)) if each.is_dir() for card in _cards(each, folder)]
    if not cards:
        raise Fault("no-cards", f"there is no card list here, and no picture: {', '.join(PICTURE_SUFFIXES)}")
    guess = Guess()
    guess.pictures = {
        str(card[key]): folder / str(card[key]) for card in cards for key in ("art", "back") if key in card
    }
    paths = [folder / str(card["art"]) for card in cards]
    pixels = usual_pixels(paths) or pixels_of(paths[0])
    size = card_size_of(pixels) if pixels else None
    guess.settings = {"card_size": size or "poker", "layout": "picture"}
    if not size:
        guess.doubts["card_size"] = "the pictures have the shape of no usual card. Write the size to print them at"
    at_the_top = map(_face, Workspace(folder).files(folder, PICTURE_SUFFIXES))
    if shared := next((face.path for face in at_the_top if face.is_back and not face.name), None):
        guess.pictures[shared.name] = shared
        guess.settings["back"] = shared.name
    backs = len({card["back"] for card in cards if "back" in card})
    guess.remarks.append(f"Each picture is a finished face, {guess.settings['card_size']} size. Backs found: {backs}.")
    lines = ["# A card for each picture. `count` is how many to print.", *(f"- {as_yaml(card)}" for card in cards)]
    return guess, "\n".join(lines) + "\n"
