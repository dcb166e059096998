"""What a check or a build is asked for, and what comes of one game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from publish.pipeline.options import PrintOptions
from publish.sources.problems import Problem
from publish.sources.workspace import Workspace

# Told what is being done, how many steps are finished, and how many there are.
Progress = Callable[[str, int, int], None]
# With this variable set, a command tells another program of its progress: the mark and those three in JSON, on stderr.
PROGRESS_VARIABLE, PROGRESS_MARK = "PUBLISH_PROGRESS", "publish: progress: "


def edition_folder(game: str, language: str) -> str:
    """Within the build folder. It is also what messages call the edition."""
    return f"{game}/{language}".rstrip("/")


def edition_in(folder: str) -> tuple[str, str]:
    game, _, language = folder.partition("/")
    return game, language


class BuildRequest(NamedTuple):
    workspace: Workspace
    options: PrintOptions
    problems: list[Problem]  # in publish.yaml
    out: Path | None = None  # None for a check
    only: str | None = None
    draft: bool = False

    def in_language(self, language: str) -> "BuildRequest":
        return self._replace(options=replace(self.options, language=language))


class Tile(NamedTuple):
    """What index.html shows of a PDF."""

    game_title: str
    label: str
    pages: int
    picture: str
    sizes: Sequence[Sequence[float]]  # of its pages, each given once
    flip: str  # as a Document's


class Pdf(NamedTuple):
    data: bytes
    pages: int
    kind: str = ""
    tile: Tile | None = None


@dataclass
class BuildResult:
    game: str
    problems: list[Problem]
    is_read: bool = False  # its rules model, without which nothing else is
    cards: int = 0
    examples: int = 0
    has_selection: bool = False
    pdfs: dict[str, Pdf] = field(default_factory=dict)
    borrowed: list[str] = field(default_factory=list)  # pictures and fonts from outside its own folders
    can_be_kept: bool = False
    key: str = ""
    engine_digest: str = ""  # of what its examples came to. Empty for a game with no engine
    is_unchanged: bool = False
    language: str = ""  # of its edition, if not the game's own

    @property
    def folder(self) -> str:
        return edition_folder(self.game, self.language)
