"""Running one command, and turning whatever stops it into a line and an exit status."""

import io
import os
import sys
import traceback
from collections.abc import Callable, Sequence

from publish.cli.arguments import UsageError, parser


def run_command(arguments: Sequence[str] | None, was_interrupted: Callable[[], bool]) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        options = parser().parse_args(arguments)
    except SystemExit as stop:
        return int(stop.code or 0)
    try:
        # Imported late, so that --help does not wait for the PDF libraries.
        from publish.cli import commands

        return commands.run(options)
    except Exception as error:
        if was_interrupted():
            raise KeyboardInterrupt from error
        return _explain(error)


def _explain(error: Exception) -> int:
    if isinstance(error, UsageError):
        return _fail(str(error), 2)
    if isinstance(error, BrokenPipeError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again as it exits
        return 1
    if isinstance(error, OSError):
        hint = ". Is it open in another program, or read-only?" if isinstance(error, PermissionError) else ""
        return _fail(f"{error.filename or 'cannot write'}: {error.strerror or error}{hint}", 1)
    if os.environ.get("PUBLISH_DEBUG"):
        raise error
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return _fail(f"this is a fault in publish itself: {error!r} in {frame.name}, line {frame.lineno}", 1)


def _fail(message: str, status: int) -> int:
    print(f"publish: error: {message}", file=sys.stderr)
    return status
