"""The files that the editor may write: a game's sources, and never its code."""

from pathlib import Path

from publish.sources.art import NAMED_PICTURE_SUFFIXES
from publish.sources.font_files import FONT_SUFFIXES
from publish.sources.problems import Fault
from publish.sources.workspace import YAML_SUFFIXES, Workspace

_SUFFIXES = {
    "cards": (*YAML_SUFFIXES, ".json", ".csv", ".tsv"),
    "rulebooks": YAML_SUFFIXES,
    "templates": YAML_SUFFIXES,
    "art": (*NAMED_PICTURE_SUFFIXES, *FONT_SUFFIXES),
}


def require_editable(workspace: Workspace, path: Path) -> None:
    """Raise a fault unless the editor may write this file. A link is judged by where it leads."""
    real, root = path.resolve(), workspace.root.resolve()
    parts = real.relative_to(root).parts if real.is_relative_to(root) else ("",)
    is_settings = len(parts) == 1 and parts[0].lower() in ("publish.yaml", "publish.yml")
    is_source = real.suffix.lower() in _SUFFIXES.get(parts[0], ()) and not any(each.startswith(".") for each in parts)
    is_in_an_engine = parts[0] == "rulebooks" and len(parts) > 3
    if not (is_settings or is_source) or is_in_an_engine:
        message = f"{path.name} is not one of this workspace's card lists, layouts, models, pictures or fonts"
        raise Fault("cannot-edit", f"{message}, so the editor leaves it alone")
