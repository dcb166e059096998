"""Where a game's model and the print options are kept, and looking a value up in either."""

from pathlib import Path

from publish.sources.nodes import Entries, Node
from publish.sources.workspace import Workspace


def rules_path(workspace: Workspace, game: str) -> Path:
    folder = workspace.root / "rulebooks" / game
    return workspace.yaml_file(folder, "rules") or folder / "rules.yaml"


def print_options_path(workspace: Workspace) -> Path:
    return workspace.yaml_file(workspace.root, "publish") or workspace.root / "publish.yaml"


def node_at(node: Node | None, *keys: str | int) -> Node | None:
    """The value that these keys lead to through mappings, or None if there is none."""
    for key in keys:
        node = node.get(str(key)) if isinstance(node, Entries) else None
    return node
