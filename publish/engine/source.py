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


def name_called(node: ast.AST) -> str:
    """The `f` of `f(…)` or `a.f(…)`. Nothing for any other node."""
    if not isinstance(node, ast.Call):
        return ""
    return getattr(node.func, "attr", "") or getattr(node.func, "id", "")


def first_line(node: ast.stmt) -> int:
    """The line on which a statement starts, counting its decorators."""
    return min(each.lineno for each in (node, *getattr(node, "decorator_list", ())))
