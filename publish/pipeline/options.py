"""Print options: the command line's, over those saved in publish.yaml."""

from dataclasses import dataclass

from publish.sources.problems import Problems
from publish.sources.settings import Settings
from publish.sources.typed import PAPERS, read_size
from publish.sources.workspace import Workspace

OPTION_KEYS = ("paper",)


@dataclass(frozen=True)
class PrintOptions:
    paper: tuple[float, float]


def read_options(workspace: Workspace, problems: Problems, *, paper: str | None = None) -> PrintOptions:
    path = workspace.yaml_file(workspace.root, "publish")
    node = workspace.read_yaml(path, problems) if path else None
    saved = Settings(node, OPTION_KEYS, "publish.yaml", problems).choice("paper", PAPERS) if node else ""
    return PrintOptions(read_size(paper or saved or "a4", "paper", PAPERS))
