"""The pictures in the folders near a card list."""

import unicodedata
from collections import deque
from contextlib import suppress
from functools import cached_property
from itertools import takewhile
from pathlib import Path, PurePosixPath

from PIL import Image

from publish.model.cards import picture_key
from publish.sources import limits
from publish.sources.art import PICTURE_SUFFIXES
from publish.sources.workspace import listing
from publish.starting import vocabulary
from publish.starting.headings import has_word, words_of

_DEEPEST = 4
_MOST_ENTRIES = 20_000
_FOR_PICTURES = f"{vocabulary.MEANINGS['art']} {vocabulary.MEANINGS['icon']} imgs pics pictures photos graphics gfx"
_FOR_PICTURES += " assets resources res media static public illustrations bilder"
# What is in these was made from the cards, or has nothing to do with them.
_NOT_SOURCES = "build out output outputs dist export exports generated render renders rendered modules venv"


def _same(text: str) -> str:
    return unicodedata.normalize("NFC", text).casefold()


class NearbyPictures:
    """The pictures in and under a list's folder, and in the picture folders beside it. With no folder, none."""

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder

    @cached_property
    def _by_stem(self) -> dict[str, list[Path]]:
        """Every picture by its name, the nearest first."""
        found: dict[str, list[Path]] = {}
        if self.folder is None:
            return found
        # Beside Documents and Downloads are all of someone's photos.
        above = takewhile(lambda folder: folder != Path.home(), self.folder.parents[:2])
        beside = [each for folder in above for each in _entries(folder)]
        waiting = deque(
            [(self.folder, 0), *((each, 1) for each in beside if each != self.folder and is_for_pictures(each))]
        )
        seen = 0
        while waiting and seen < _MOST_ENTRIES:
            folder, depth = waiting.popleft()
            for path in _entries(folder):
                seen += 1
                if is_picture_file(path):
                    found.setdefault(picture_key(_same(path.stem)), []).append(path)
                elif depth < _DEEPEST and not has_word(path.name, _NOT_SOURCES) and not path.is_symlink():
                    waiting.append((path, depth + 1))
        return found

    def called(self, name: str) -> Path | None:
        """The picture that has a card's or an icon's name, however its file's name spells the spaces."""
        key = picture_key(_same(name))
        paths = self._by_stem.get(key, []) if key else []
        closest_first = sorted(paths, key=lambda path: _same(path.stem) != _same(name))
        return next((path for path in closest_first if not _is_a_layer(path)), None)

    def typed(self, text: str) -> Path | None:
        """The picture that a path leads to, or else the one that shares most of the path. The ending is optional."""
        path = PurePosixPath(text.replace("\\", "/"))
        if self.folder is None or "\0" in text or len(text.encode()) > 250:
            return None
        # A path with a folder in it is often from the top of the project.
        for home in (self.folder, *self.folder.parents[: 3 if len(path.parts) > 1 else 1]):
            if is_picture_file(home / path):
                return home / path
        has_ending = path.suffix.lower() in PICTURE_SUFFIXES
        stem = path.stem if has_ending else path.name
        same = [
            each
            for each in self._by_stem.get(picture_key(_same(stem)), [])
            if _same(each.name if has_ending else each.stem) == _same(path.name)
        ]
        folders = set(map(_same, path.parent.parts))
        return max(same, key=lambda each: len(folders & set(map(_same, each.parent.parts))), default=None)


def is_for_pictures(folder: Path) -> bool:
    words = words_of(folder.name)
    return has_word(folder.name, _FOR_PICTURES) and all(has_word(each, f"{_FOR_PICTURES} card") for each in words)


def _entries(folder: Path) -> list[Path]:
    with suppress(OSError):
        return listing(folder)
    return []


def _is_a_layer(path: Path) -> bool:
    """Whether it is a small mark on a clear sheet, which another tool lays over the whole card."""
    with suppress(OSError, ValueError, Image.DecompressionBombError), Image.open(path) as image:
        if image.has_transparency_data:
            left, top, right, bottom = image.convert("RGBA").getbbox() or (0, 0, 0, 0)
            return (right - left) * (bottom - top) < 0.1 * image.width * image.height
    return False


def is_picture_file(path: Path, suffixes: tuple[str, ...] = PICTURE_SUFFIXES) -> bool:
    with suppress(OSError):
        return path.suffix.lower() in suffixes and path.is_file() and path.stat().st_size <= limits.FILE_BYTES
    return False
