"""The pictures of a room, and the zip file that holds them."""

import io
import json
import zipfile
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from publish.drawing.items import Drawing
from publish.exports.contents import Part
from publish.exports.job import Job
from publish.exports.pictures import encoded, fitted, rendered
from publish.exports.tables.things import Board, Holder, Room
from publish.sources.problems import Place
from publish.sources.typed import MM

MEBIBYTE = 1024 * 1024
_PIXELS_IN_A_MM = 9  # a card stays sharp when it is enlarged
_MOST_PIXELS = 2400
_QUALITIES = 85, 70, 50


class Picture(NamedTuple):
    data: bytes
    suffix: str


def parts_in(rooms: Iterable[Room]) -> list[Part]:
    things = [thing for room in rooms for thing in room.things]
    held = (part for thing in things if isinstance(thing, Holder) for part in thing.parts)
    return list(dict.fromkeys([*held, *(thing.part for thing in things if isinstance(thing, Board))]))


def sides_of(parts: Iterable[Part]) -> dict[Drawing, Place]:
    return {side: part.place for part in parts for side in (part.face, part.back) if side}


def pictures(
    job: Job, sides: Mapping[Drawing, Place], most_bytes: int, longest: int = _MOST_PIXELS
) -> dict[Drawing, Picture]:
    """A JPEG of each, or a PNG of one with a shape. One that is too large for the program is an error."""
    # A size at a time: beside one large board, the cards too would be drawn only two to a batch.
    by_size: dict[int, list[Drawing]] = {}
    for side in sides:
        pixels = round(max(side.width, side.height) / MM * _PIXELS_IN_A_MM)
        by_size.setdefault(min(longest, pixels), []).append(side)
    images = (each for pixels, same in by_size.items() for each in rendered([fitted(side, pixels) for side in same]))
    found = {}
    for side, image in zip(job.counting([side for same in by_size.values() for side in same]), images, strict=True):
        if side.outline:
            tries = (Picture(encoded(image.reduce(by), "PNG"), "png") for by in (1, 2, 3))
        else:
            tries = (Picture(encoded(image, "JPEG", quality=each, subsampling=0), "jpg") for each in _QUALITIES)
        found[side] = next((each for each in tries if len(each.data) < most_bytes), Picture(b"", ""))
        if not found[side].data:
            message = f"its picture takes more than the {most_bytes // MEBIBYTE} MB that this online table allows"
            job.problems.error(sides[side], "limit", message)
    return found


def as_json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode("utf-8")


def zipped(files: Mapping[str, bytes]) -> bytes:
    """A zip with no dates, no system's marks and no compression, so that the same files give the same bytes."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = 0
            archive.writestr(entry, content)
    return data.getvalue()
