"""A new workspace, copied from the starter or from a bundled game."""

from pathlib import Path

from publish.pipeline.writing import replace_files
from publish.sources.workspace import BUNDLED, Workspace

STARTER = BUNDLED / "templates" / "starter"
_GAME_FOLDERS = ("rulebooks", "cards", "art", "templates")


def bundled_games() -> list[str]:
    return Workspace(BUNDLED).games()


def start_workspace(folder: Path, game: str | None) -> list[Path]:
    """Returns the files written. If any is there already, raises FileExistsError and writes none."""
    root = BUNDLED if game else STARTER
    sources = [path for name in _GAME_FOLDERS for path in sorted((root / name / (game or "")).rglob("*"))]
    files = {
        folder / path.relative_to(root): path.read_bytes()
        for path in sources
        if path.is_file() and path.suffix != ".pyc" and not path.name.startswith(".")
    }
    for path in files:
        if path.exists() or path.is_symlink():
            raise FileExistsError(path)
    replace_files(files)
    return list(files)
