"""An engine's Python files, read without running them."""

import ast
from collections.abc import Iterator
from pathlib import Path

from publish.model.design import Design


def engine_files(design: Design) -> Iterator[tuple[Path, ast.Module]]:
    for path in sorted(design.engine_folder.rglob("[!.]*.py"), key=Path.as_posix):
        try:
            yield path, ast.parse(path.read_bytes())
        except (SyntaxError, ValueError, OSError):
            continue  # the engine has loaded, so it does not use this file
