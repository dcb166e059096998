"""Knowing that a game would build to the files that are there already. All of it is in build/.cache/."""

import hashlib
import json
import os
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, suppress
from functools import cache
from pathlib import Path
from typing import Any

from publish.drawing import picture_cache
from publish.sources import limits
from publish.sources.art import CHAPTER_PICTURE_SUFFIXES
from publish.sources.file_digests import digest_of
from publish.sources.font_files import FONT_SUFFIXES
from publish.sources.language_files import is_of_another_language
from publish.sources.lineage import lineage
from publish.sources.workspace import BUNDLED, PACKAGE, Workspace

FOLDER = ".cache"


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _walk(folder: Path) -> Iterator[os.DirEntry[str]]:
    """Everything but the folders themselves. A link to a folder is given, and not followed."""
    with suppress(FileNotFoundError, NotADirectoryError):
        for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
            if not entry.is_dir(follow_symlinks=False):
                yield entry
            elif entry.name not in ("__pycache__", ".git") and Path(entry) != BUNDLED:
                yield from _walk(Path(entry))


@cache
def installation() -> str:
    """A digest of Python's version, this package's files, and the version of every library beside it."""
    entries = (entry for folder in (PACKAGE, BUNDLED / "templates") for entry in _walk(folder))
    files = [(each.name, each.stat().st_mtime_ns, each.stat().st_size) for each in entries]
    folders = (folder for folder in sys.path if Path(folder).name in ("site-packages", "dist-packages"))
    libraries = sorted(each.name for folder in folders for each in Path(folder).glob("*.dist-info"))
    return digest(ascii([sys.version, files, libraries]).encode("ascii"))


def for_pictures(out: Path, *, may_write: bool, will_show: bool) -> AbstractContextManager[None]:
    """Inside this, large pictures are recalled from this build folder."""
    return picture_cache.using(picture_cache.Use(out / FOLDER / "pictures", may_write, installation, will_show))


def sources_key(root: Path, game: str, language: str, *more: object) -> str:
    """A digest of the folders that a game is made from. Empty if one cannot be read, or a link leads elsewhere."""
    found: list[object] = [game, language, *more]
    games = lineage(Workspace(root), game)
    folders = [root / top / each for each in games for top in ("cards", "rulebooks", "art")]
    try:
        for folder in (*folders, root / "templates"):
            # Paintings are often kept beside the pictures made from them.
            suffixes = (*CHAPTER_PICTURE_SUFFIXES, *FONT_SUFFIXES) if folder.parent == root / "art" else ""
            if not folder.resolve().is_relative_to(root):
                return ""
            for entry in _walk(folder):
                path = Path(entry)
                if is_of_another_language(path.relative_to(root).as_posix(), language):
                    continue
                if not entry.is_file() or (entry.is_symlink() and not path.resolve().is_relative_to(root)):
                    return ""
                is_read = entry.name.lower().endswith(suffixes) and entry.stat().st_size <= limits.FILE_BYTES
                found.append((path.relative_to(root).as_posix(), digest_of(path) if is_read else ""))
    except OSError:
        return ""
    return digest(ascii(found).encode("ascii"))


def last_saves(workspace: Workspace, game: str) -> str:
    """A digest that changes whenever one of a game's files is saved. Unlike a key, it reads none of them."""
    root, found = workspace.root, []
    folders = [root / top / each for each in lineage(workspace, game) for top in ("cards", "rulebooks")]
    for folder in (*folders, root / "templates"):
        with suppress(OSError):
            for entry in _walk(folder):
                with suppress(OSError):
                    found.append((entry.path, entry.stat().st_mtime_ns, entry.stat().st_size))
    return digest(ascii(found).encode("ascii"))


def read_entry(path: Path) -> Any:
    """What a file of the cache holds. None unless it is whole."""
    with suppress(OSError, ValueError):
        check, _, text = path.read_bytes().partition(b"\n")
        if check.decode("ascii") == digest(text):
            return json.loads(text)
    return None


def entry_bytes(value: object) -> bytes:
    text = json.dumps(value, sort_keys=True).encode("ascii")
    return digest(text).encode("ascii") + b"\n" + text
