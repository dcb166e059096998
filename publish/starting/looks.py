"""The layouts and card sizes worth trying for a card list, the likeliest first."""

from collections import Counter
from contextlib import suppress
from pathlib import Path
from statistics import median

from PIL import Image

from publish.faces.finished import card_size_of, has_own_bleed
from publish.importing.options import IGNORE
from publish.starting.guess import Guess
from publish.starting.nearby_pictures import is_for_pictures
from publish.starting.tables import RowId

Look = dict[str, str]

_UPRIGHT = (1.25, 1.8)  # a card's height, in widths
_PICTURES_MEASURED = 40
_MOST_LETTERS_OVER_A_PICTURE = 200  # about five lines
_NOT_ON_A_FINISHED_FACE = {IGNORE, "name", "count", "art", "back", "id", "notes", "status", "type", "serial"}


def pixels_of(path: Path) -> tuple[int, int] | None:
    with suppress(OSError, ValueError, Image.DecompressionBombError), Image.open(path) as image:
        return image.size
    return None


def usual_pixels(paths: list[Path]) -> tuple[int, int] | None:
    """The size that most of these pictures have, if most have one."""
    sizes = Counter(map(pixels_of, paths[:_PICTURES_MEASURED]))
    return next((size for size, count in sizes.items() if count * 2 > sizes.total()), None)


def _may_be_finished(pixels: tuple[int, int], path: Path) -> bool:
    """Whether a picture may be another tool's finished face: it has a card's shape, or is in no folder for art."""
    is_upright = _UPRIGHT[0] <= pixels[1] / pixels[0] <= _UPRIGHT[1]
    return is_upright or not any(map(is_for_pictures, path.parents[:2]))


def _has_numbers(guess: Guess) -> bool:
    """Whether the cards have costs or stats, which a party game or a quiz lacks."""
    return any(each.get("show") in ("cost", "stat") for each in guess.fields.values())


def _most_letters(guess: Guess) -> int:
    """The most letters in any one card's text box."""
    boxed = {"text", "flavor", *(key for key, each in guess.fields.items() if each.get("show") == "text")}
    letters: Counter[RowId] = Counter()
    for column, verdict in guess.columns.values():
        if verdict.key in boxed:
            letters.update({row: len(text) for row, text in column.values.items()})
    return max(letters.values(), default=0)


def _with_pictures(guess: Guess, pictures: list[Path]) -> list[str]:
    """The layouts that show a picture. The one that crops least is first, unless its words would cover too much."""
    heights = [size[1] / size[0] for size in map(pixels_of, pictures[:_PICTURES_MEASURED]) if size]
    if heights and median(heights) >= _UPRIGHT[0] and _most_letters(guess) <= _MOST_LETTERS_OVER_A_PICTURE:
        return ["full-art", "bars", "classic"]
    is_wide = heights and median(heights) <= 1 / _UPRIGHT[0]
    return ["classic", "bars"] if is_wide or not _has_numbers(guess) else ["bars", "classic"]


def looks_for(guess: Guess) -> list[Look]:
    """The looks to try. If the pictures could be finished faces but are not taken so, the guess gains a doubt."""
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
        layouts = _with_pictures(guess, faces)
    else:
        layouts = ["bars", "classic", "text"] if "name" in used and _has_numbers(guess) else ["text"]
    return [{"card_size": size, "layout": layout} for size in ("poker", "tarot") for layout in layouts]
