"""What a shop would print badly: anything outside the safe zone, missing bleed, and pictures with too few pixels."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from publish.drawing.items import Drawing, Group, Item, Photo, Placed
from publish.drawing.paths import IDENTITY, Box, Matrix, then
from publish.drawing.pictures import Bitmap, dpi, is_from
from publish.exports.edges import NEAR_MM, short_of_the_cut
from publish.exports.job import PRINT_DPI, Job
from publish.exports.pictures import pixels_of
from publish.faces.drawn_art import BLURRED_DPI
from publish.faces.face import Face
from publish.faces.marks import marks
from publish.faces.shaped import holds_marks
from publish.faces.subject import SAFE_MM
from publish.model.cards import CardEntry
from publish.sources.art import CHAPTER_PICTURE_SUFFIXES, Art, PictureFile
from publish.sources.problems import Fault, Place
from publish.sources.typed import MM

_HAIR = 0.2 * MM  # an icon seldom fills its box to the very edge


class Flaw(NamedTuple):
    code: str
    message: str
    box: Box  # where it is on the face
    place: Place | None = None  # if it is not the face's own
    is_reported: bool = False


def cards_to_print(job: Job) -> list[CardEntry]:
    """The cards that have a copy somewhere, with a warning for whatever a shop would print badly."""
    wanted = {entry for pile in job.contents.piles() for entry in pile.copies}
    cards, renderer = [entry for entry in job.contents.cards if entry in wanted], job.renderer
    for entry in cards:
        for side in (entry, entry.back):
            if isinstance(side, CardEntry):
                with side.problems_in(job.problems):
                    _inspect(job, renderer.card(side), side, side.place)
    backs: dict[Drawing, tuple[CardEntry, Art | None]] = {}
    for pile in job.contents.piles():
        for entry in (each for each in pile.copies if not isinstance(each.back, CardEntry)):
            backs.setdefault(job.back(entry, pile.back), (entry, pile.back))
    with job.problems.about("a card's back"):
        for entry, deck_back in backs.values():
            _inspect(job, renderer.back(entry, deck_back), entry, job.design.model.place)
    return cards


def _inspect(job: Job, face: Face, entry: CardEntry, place: Place) -> None:
    for flaw in (*outside_safe_zone(face), *no_bleed(face.drawing), *low_resolution(job, face.drawing, entry)):
        if not flaw.is_reported:
            job.problems.warning(flaw.place or place, flaw.code, flaw.message)


def outside_safe_zone(face: Face, margin_mm: float = SAFE_MM) -> Iterator[Flaw]:
    safe = Box(0, 0, face.drawing.width, face.drawing.height).grown(-margin_mm * MM)

    def is_safe(ink: Box) -> bool:
        if not (outline := face.drawing.outline):
            return safe.holds(ink, _HAIR)
        own = (mark for mark in marks(face.drawing.items, IDENTITY) if ink.holds(mark[0].mapped(mark[1]), 1))
        return holds_marks(outline, safe.x - _HAIR, ink, own)

    for ink in (ink for ink in face.inks if not is_safe(ink)):
        what = next((f"the {label.lower()}" for label, box in face.parts if box == ink), "text or an icon")
        message = f"{what} is outside the safe zone, {margin_mm} mm inside the edge, where a cut may take it"
        yield Flaw("outside-safe-zone", message, ink)


def no_bleed(drawing: Drawing) -> Iterator[Flaw]:
    for edge, strip in short_of_the_cut(drawing):
        message = (
            f"a box or a picture stops within {NEAR_MM} mm of the {edge} edge, so it has no bleed and white will show. "
            'Draw it to the edge, as with at: "0, 0, width, height"'
        )
        yield Flaw("no-bleed", message, strip)


def low_resolution(job: Job, drawing: Drawing, entry: CardEntry | None = None) -> Iterator[Flaw]:
    for photo, matrix in _photos(drawing.items, IDENTITY):
        bitmap, scale = photo.bitmap, math.hypot(*matrix[:2])
        size = photo.box.width * scale, photo.box.height * scale
        if (sharpness := round(dpi((bitmap.width, bitmap.height), size))) >= PRINT_DPI:
            continue
        file = file_of(job, entry, bitmap)
        # Any check warns of a card's own art when it is blurred outright.
        is_own = entry and file and file in (entry.art, entry.back) and file.path.suffix != ".svg"
        wanted = " x ".join(map(str, pixels_of(size, PRINT_DPI)))
        name = file.path.name if file else "a picture in its layout"
        message = f"{name} prints at {sharpness} dpi, and shops ask for {PRINT_DPI}. {wanted} pixels is enough"
        is_reported = bool(is_own and sharpness < BLURRED_DPI)
        yield Flaw("low-resolution", message, photo.box.mapped(matrix), file.place if file else None, is_reported)


def _photos(items: Sequence[Item], matrix: Matrix) -> Iterator[tuple[Photo, Matrix]]:
    for item in items:
        if isinstance(item, Photo):
            yield item, matrix
        elif isinstance(item, Group | Placed):
            yield from _photos(item.items if isinstance(item, Group) else item.drawing.items, then(item.matrix, matrix))


def file_of(job: Job, entry: CardEntry | None, bitmap: Bitmap) -> PictureFile | None:
    known = (
        *((entry.art, entry.back) if entry else ()),
        job.design.model.cover,
        *(each.back for each in job.design.decks),
        job.design.model.logo,
        *job.design.writer.art.icons.values(),
    )
    files = [each for each in known if isinstance(each, PictureFile)]
    return next((file for file in chain(files, _in_art_folders(job)) if _is_from(file, bitmap)), None)


def _in_art_folders(job: Job) -> Iterator[PictureFile]:
    workspace = job.design.workspace
    for path in sorted(path for folder in job.design.writer.art.folders for path in folder.rglob("*")):
        if path.suffix.lower() in CHAPTER_PICTURE_SUFFIXES and path.resolve().is_relative_to(workspace.root.resolve()):
            yield PictureFile(path, workspace.root, workspace.place(path))


def _is_from(file: PictureFile, bitmap: Bitmap) -> bool:
    with suppress(Fault):  # nothing draws it, or the check would have failed
        return is_from(file, bitmap)
    return False
