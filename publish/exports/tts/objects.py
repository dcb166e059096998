"""What all of Tabletop Simulator's objects share: their keys, their size on the table, and their files' addresses."""

import hashlib
import re
from pathlib import PurePath
from typing import NamedTuple
from urllib.parse import quote

from PIL.Image import Image

from publish.exports.job import Files, Job, Json
from publish.exports.pictures import encoded
from publish.sources.typed import read_size

LONGEST_SIDE = 4096  # pixels, as its makers advise
CARD_LENGTH = 3.06  # of a card at scale 1, in the table's units, as players have measured it
UNIT = read_size("poker", "")[1] / CARD_LENGTH  # in points, so that a poker card is at scale 1
_BBCODE = re.compile(r"\[(/?(?:[bisuc]|su[bp]|url[^\]]*)|-|[0-9a-f]{2}|[0-9a-f]{6}|[0-9a-f]{8})\]", re.IGNORECASE)


class Thing(NamedTuple):
    state: Json
    size: tuple[float, float]  # the room that it takes, in points


def object_state(kind: str, name: str, scale: float, description: str = "", *, face_down: bool = False) -> Json:
    """An object that is the right way up for the player who puts it on the table."""
    position = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180 * face_down}
    return {
        "Name": kind,
        "Transform": position | {"scaleX": round(scale, 4), "scaleY": 1, "scaleZ": round(scale, 4)},
        "Nickname": _as_typed(name),
        "Description": _as_typed(description),
        **dict.fromkeys(("Grid", "Snap", "Autoraise", "Sticky", "Tooltip"), True),
        "HideWhenFaceDown": face_down,
        "Hands": kind.startswith("Card"),
    }


def _as_typed(text: str) -> str:
    """Text that a tooltip shows whole: it would read [b] as bold, and drop it."""
    return _BBCODE.sub(r"(\1)", text)


def local_address(path: PurePath) -> str:
    """What follows file:/// is read as a plain path: no percent signs, and on macOS and Linux a fourth slash.

    HardDie/DeckBuilder writes the same.
    """
    return f"file:///{path.as_posix()}"


class Assets:
    """The pictures and books that the objects refer to."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self.files: Files = {}

    def add(self, stem: str, suffix: str, data: bytes) -> str:
        """Adds a file, and returns its address. It changes with the content, since the game fetches each only once."""
        name = f"{stem}-{hashlib.sha256(data).hexdigest()[:12]}{suffix}"
        self.files[name] = data
        if self.job.base_url:
            return f"{self.job.base_url.rstrip('/')}/{quote(name)}"
        return local_address(self.job.folder.resolve() / name)

    def add_jpeg(self, stem: str, picture: Image) -> str:
        return self.add(stem, ".jpg", encoded(picture, "JPEG", quality=92, subsampling=0))
