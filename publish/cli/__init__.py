"""The command line: the only part of the package that prints or exits."""

import gc
import io
import os
import sys
import traceback
from collections.abc import Sequence

from publish.cli.arguments import UsageError, parser

__all__ = ["main", "run"]

# A build keeps nearly all that it makes, so looking for garbage every 700 objects is wasted work.
_OBJECTS_BETWEEN_COLLECTIONS = 1_000_000


def run() -> None:
    """The `publish` command. Unlike `main`, it has the process to itself."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    status = main()
    gc.freeze()  # the system takes memory back faster than Python does
    sys.exit(status)


def main(arguments: Sequence[str] | None = None) -> int:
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

        return commands.COMMANDS[options.command](options)
    except UsageError as error:
        return _fail(str(error), 2)
    except KeyboardInterrupt:
        return _fail("interrupted. The previous files are as they were", 130)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again as it exits
        return 1
    except OSError as error:
        hint = ". Is it open in another program, or read-only?" if isinstance(error, PermissionError) else ""
        return _fail(f"{error.filename or 'cannot write'}: {error.strerror or error}{hint}", 1)
    except Exception as error:
        if os.environ.get("PUBLISH_DEBUG"):
            raise
        frame = traceback.extract_tb(error.__traceback__)[-1]
        return _fail(f"this is a fault in publish itself: {error!r} in {frame.name}, line {frame.lineno}", 1)


def _fail(message: str, status: int) -> int:
    print(f"publish: error: {message}", file=sys.stderr)
    return status
