"""Print options: the command line's, over those saved in publish.yaml."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from publish.sources.problems import Problems
from publish.sources.settings import Settings
from publish.sources.typed import read_flag, read_length, read_paper
from publish.sources.workspace import Workspace

# How each option's text is read, wherever it was typed.
READERS: dict[str, Callable[[str, str], Any]] = {
    "paper": read_paper,
    "bleed": read_length,
    "booklet": read_flag,
}


@dataclass(frozen=True)
class PrintOptions:
    """Lengths are in points."""

    paper: tuple[float, float] = read_paper("a4", "paper")
    bleed: float = 0
    booklet: bool = False


def read_options(workspace: Workspace, problems: Problems, **typed: str | bool | None) -> PrintOptions:
    """`typed` is what the command line says. A mistake in that is raised as a Fault."""
    path = workspace.yaml_file(workspace.root, "publish")
    values = {}
    if node := workspace.read_yaml(path, problems) if path else None:
        saved = Settings(node, READERS, "publish.yaml", problems)
        values = {key: value for key, reader in READERS.items() if (value := saved.read(key, reader)) is not None}
    for key, text in typed.items():
        if text is not None:
            values[key] = READERS[key](str(text), f"--{key.replace('_', '-')}")
    return PrintOptions(**values)
