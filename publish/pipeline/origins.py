"""What each file in the build folder was made from, so that one which has fallen behind can be told from the rest."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from publish.pipeline import cache
from publish.pipeline.options import PrintOptions
from publish.sources import limits
from publish.sources.art import CHAPTER_PICTURE_SUFFIXES
from publish.sources.file_digests import digest_of, read_large_ones
from publish.sources.font_files import FONT_SUFFIXES
from publish.sources.language_files import is_of_another_language
from publish.sources.lineage import lineage
from publish.sources.typed import HOME_DPI
from publish.sources.workspace import YAML_SUFFIXES, Workspace, listing

_OF_A_BOOK = ("paper", "ink_saver", "picture_dpi")
_OF_A_SHEET = (*_OF_A_BOOK, "backs", "back_offset", "bleed", "gap", "blanks")
_OF_A_BOX = (*_OF_A_BOOK, "card_thickness", "sleeves")
# The options that change each kind of file that a build writes.
_OPTIONS = {
    "rulebook": _OF_A_BOOK,
    "glossary": _OF_A_BOOK,
    "glossary-cards": _OF_A_SHEET,
    "cards": _OF_A_SHEET,
    "decks": _OF_A_SHEET,
    "selection": _OF_A_SHEET,
    "components": _OF_A_SHEET,
    "boxes": _OF_A_BOX,
}

Chosen = dict[str, str]  # print options by name, as text


def chosen(options: PrintOptions) -> Chosen:
    return {name: str(getattr(options, name)) for name in (*_OF_A_SHEET, *_OF_A_BOX)}


@dataclass
class Origin:
    kind: str
    digest: str  # of the file, which something else may since have replaced. An export's folder has none
    sources: str
    options: Chosen = field(default_factory=dict)
    borrowed: dict[str, str] = field(default_factory=dict)  # the digests of pictures from outside the game's folders
    is_draft: bool = False

    def other_options(self, asked: Chosen) -> list[str]:
        own, names = {"picture_dpi": str(HOME_DPI)} | self.options, _OPTIONS.get(self.kind, ())  # it is a newer option
        return [name for name in names if name in asked and own.get(name) != asked[name]]


@dataclass
class Origins:
    files: dict[str, dict[str, Origin]] = field(default_factory=dict)  # by edition's folder, and name
    whole: list[str] = field(default_factory=list)  # games built in full: any other PDF of theirs is left over
    asked: Chosen = field(default_factory=dict)  # of the latest build
    saved: Chosen = field(default_factory=dict)  # in publish.yaml, when that was last looked at

    @staticmethod
    def path(out: Path) -> Path:
        return out / cache.FOLDER / "origins"

    @classmethod
    def read(cls, out: Path) -> "Origins":
        entry: Any = cache.read_entry(cls.path(out))
        with suppress(TypeError, KeyError):  # there is none, or another release wrote it
            files = {game: {name: Origin(**each) for name, each in own.items()} for game, own in entry["files"].items()}
            return cls(**entry | {"files": files})
        return cls()

    def as_bytes(self) -> bytes:
        return cache.entry_bytes(asdict(self))

    def follow(self, saved: Chosen) -> None:
        """An option that has been changed in publish.yaml is what the next build would be asked for."""
        if self.asked:
            self.asked |= {name: value for name, value in saved.items() if value != self.saved.get(name)}
        self.saved = saved


def file_digest(path: Path) -> str:
    """Empty for anything that a build could not read either."""
    with suppress(OSError):
        if path.is_file() and path.stat().st_size <= limits.FILE_BYTES:
            return digest_of(path)
    return ""


def borrowed_digests(root: Path, names: Iterable[str]) -> dict[str, str]:
    return {name: file_digest(root / name) for name in names}


class Sources:
    """A game's files, as they are at this moment."""

    def __init__(self, workspace: Workspace, game: str) -> None:
        self._games = [_digests_of_one(workspace, each) for each in lineage(workspace, game)]

    def digest(self, language: str) -> str:
        own = ([each for each in files if not is_of_another_language(each[0], language)] for files in self._games)
        return "".join(cache.digest(ascii(files).encode("ascii")) for files in own)


def _digests_of_one(workspace: Workspace, game: str) -> list[tuple[str, str]]:
    """Unlike a build's key, it passes over what cannot change a page: records, hidden files, other games' templates."""
    root = workspace.root
    records = {root / "cards" / game / "printed", root / "rulebooks" / game / "reviewed.json"}
    art = _files_in(root / "art" / game, root, records)
    files = [
        *(
            path
            for folder in ("cards", "rulebooks", "templates")
            for path in _files_in(root / folder / game, root, records)
        ),
        *(path for path in art if path.name.lower().endswith((*CHAPTER_PICTURE_SUFFIXES, *FONT_SUFFIXES))),
        *workspace.files(root / "templates", YAML_SUFFIXES),
    ]
    read_large_ones(files)
    found = {path.relative_to(root).as_posix(): file_digest(path) for path in files}
    return sorted(found.items())


def _files_in(folder: Path, root: Path, passed: set[Path]) -> Iterator[Path]:
    """Links are followed within the workspace. `passed` gains each folder, so that a loop of them ends."""
    with suppress(OSError, RuntimeError):
        if (real := folder.resolve()) in passed or not real.is_relative_to(root):
            return
        passed.add(real)
        for path in listing(folder):
            if path.is_dir() and path.name != "__pycache__":
                yield from _files_in(path, root, passed)
            elif path.is_file() and path not in passed and path.resolve().is_relative_to(root):
                yield path
