"""Placing an engine's failures in its own files, and keeping what it prints out of the way."""

import sys
import traceback
from contextlib import AbstractContextManager, redirect_stdout
from pathlib import Path

from publish.model.design import Design
from publish.sources.problems import Fault, Place


def place_in_engine(design: Design, file: str, line: int | None) -> Place | None:
    """The place of a line in a file as Python names it. None if the file is not one of the engine's."""
    for folder in (each.engine_folder for each in design.lineage):
        if Path(file).is_relative_to(real := folder.resolve()):
            return design.workspace.place(folder / Path(file).relative_to(real))._replace(line=line or 1)
    return None


def crash(error: BaseException, design: Design) -> Fault | None:
    """The error as a fault at its last line in the engine, or None if it never passed through the engine."""
    lines = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        lines.append((error.filename or "", error.lineno))
    for file, line in reversed(lines):
        if place := place_in_engine(design, file, line):
            reason = error.msg if isinstance(error, SyntaxError) else error
            return Fault("engine-crash", f"the engine raised {type(error).__name__}: {reason}", place)
    return None


def placed_fault(error: BaseException, design: Design) -> Fault | None:
    """The error itself if it is a fault that knows its place, or else what `crash` makes of it."""
    return error if isinstance(error, Fault) and error.place else crash(error, design)


def prints_aside() -> AbstractContextManager[object]:
    """Inside the block, an engine's own print() goes to stderr, where it cannot spoil --json."""
    return redirect_stdout(sys.stderr)
