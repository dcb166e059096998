"""Saving changes to a designer's files: all or none, and never over what someone else has saved meanwhile."""

import os
import stat
from collections.abc import Sequence
from pathlib import Path

from publish.pipeline.writing import replace_files
from publish.sources.problems import Fault
from publish.updating.source_files import Change


class ChangedMeanwhile(Fault):
    def __init__(self, path: Path) -> None:
        super().__init__("changed-meanwhile", f"{path.name} was changed by another program, so it is left as it is")


def is_writable(path: Path) -> bool:
    return os.access(path, os.W_OK) and bool(path.stat().st_mode & stat.S_IWUSR)


def save(changes: Sequence[Change]) -> None:
    """Write the changes. A link stays a link, and a file keeps its permissions."""
    by_path = {change.path.resolve(): change for change in changes if change.before != change.after}
    for path, change in by_path.items():
        if (path.read_bytes() if path.exists() else None) != change.before:
            raise ChangedMeanwhile(path)
        if path.exists() and not is_writable(path):
            raise Fault("cannot-edit", f"{path.name} is read-only")
    modes = {path: path.stat().st_mode for path, change in by_path.items() if None not in (change.before, change.after)}
    replace_files({path: change.after for path, change in by_path.items() if change.after is not None})
    for path, mode in modes.items():
        path.chmod(stat.S_IMODE(mode))
    for path in [path for path, change in by_path.items() if change.after is None]:
        path.unlink()
