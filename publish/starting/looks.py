"""The layouts and card sizes worth trying for a card list, the likeliest first."""

from collections import Counter
from contextlib import suppress
from pathlib import Path

from PIL import Image

from publish.faces.finished import card_size_of, has_own_bleed
from publish.importing.options import IGNORE
from publish.starting.guess import Guess
from publish.starting.nearby_pictures import is_for_pictures

Look = dict[str, str]

_UPRIGHT = (1.25, 1.8)  # a card's height, in widths
_NOT_ON_A_FINISHED_FACE = {IGNORE, "name", "count", "art", "back", "id", "notes", "status", "type", "serial"}


def pixels_of(path: Path) -> tuple[int, int] | None:
    with suppress(OSError, ValueError, Image.DecompressionBombError), Image.open(path) as image:
        return image.size
    return None


def usual_pixels(paths: list[Path]) -> tuple[int, int] | None:
    """The size that most of these pictures have, if most have one."""
    for size, count in Counter(map(pixels_of, paths[:40])).most_common(1):
        return size if count * 2 > len(paths[:40]) else None
    return None


def _may_be_finished(pixels: tuple[int, int], path: Path) -> bool:
    """Another tool's output is named after the cards too, but has their shape, or is not in a folder for art."""
    is_upright = _UPRIGHT[0] <= pixels[1] / pixels[0] <= _UPRIGHT[1]
    return is_upright or not any(map(is_for_pictures, path.parents[:2]))


def looks_for(guess: Guess) -> list[Look]:
    """If the pictures could be finished faces and are not taken for them, the guess gains a doubt."""
    used = {verdict.key for column, verdict in guess.columns.values() if column.texts}
    faces = [path for name, path in guess.pictures.items() if not name.startswith("icons/")]
    pixels = usual_pixels(faces) if "art" in used or "pictures" in guess.importing else None
    size = card_size_of(pixels) if pixels and pixels[0] != pixels[1] else None
    if size and used <= _NOT_ON_A_FINISHED_FACE:
        guess.remarks.append("The pictures are finished faces, and print whole.")
        if pixels and not has_own_bleed(pixels):
            guess.doubts["layout"] = "each picture prints as the whole face. For a frame and the name, write classic"
        return [{"card_size": size, "layout": "picture"}]
    if pixels and "pictures" in guess.importing and _may_be_finished(pixels, faces[0]):
        guess.doubts["pictures"] = (
            "the pictures that are named after the cards are cropped to fit a window. "
            'If they are finished faces, delete this line, or write "layout: picture" above to print them whole'
        )
    elif pixels and size and (has_own_bleed(pixels) or pixels[1] > pixels[0]):
        guess.doubts["layout"] = "the pictures have a card's size. If they are finished faces, write picture here"
    if "art" in used or "pictures" in guess.importing:
        layouts = ["bars", "classic"]
    else:
        layouts = ["bars", "classic", "text"] if "name" in used else ["text"]
    return [{"card_size": size, "layout": layout} for size in ("poker", "tarot") for layout in layouts]
