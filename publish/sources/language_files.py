"""Which languages a game has, as far as its model and the names of its files tell."""

from pathlib import Path

from publish.language.conventions import without_region
from publish.language.grammar import CODE, tidy_code
from publish.sources.lineage import lineage, typed_setting
from publish.sources.workspace import Workspace

FOLDER = "languages"
EVERY = "all"
# An edition's folder stands beside those of the exports, and Windows keeps the last four names for itself.
_TAKEN = (EVERY, "png", "pdf", "mpc", "tts", "vtt", "con", "prn", "aux", "nul")


def is_a_code(typed: str) -> bool:
    code = tidy_code(typed).lower()
    return bool(CODE.fullmatch(code)) and code not in _TAKEN


def po_files(workspace: Workspace, folder: Path) -> dict[str, Path]:
    """The PO files of a game's folder in rulebooks/, by the code of their language."""
    return {tidy_code(path.stem): path for path in workspace.files(folder / FOLDER, (".po",)) if is_a_code(path.stem)}


def is_of_another_language(file: str, language: str) -> bool:
    """Whether a file, named from the workspace, is among the translations and cannot change this edition."""
    parts = file.split("/")
    if len(parts) < 4 or (parts[0], parts[2]) != ("rulebooks", FOLDER):
        return False
    name = Path(parts[-1])
    if name.suffix.lower() == ".po":
        return tidy_code(name.stem) not in (language, without_region(language))
    return name.suffix.lower() in (".mo", ".pot", ".po~")


def own_language(workspace: Workspace, game: str) -> str:
    """The code of the language that a game is written in."""
    for each in reversed(lineage(workspace, game)):
        if code := typed_setting(workspace, each, "language"):
            return tidy_code(code)
    return "en"
