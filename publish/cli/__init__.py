"""The command line: the only part of the package that prints or exits.

This file imports almost nothing, since until `run` has begun, Ctrl-C would show a traceback.
"""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

__all__ = ["main", "run"]

# A build keeps nearly all that it makes, so looking for garbage every 700 objects is wasted work.
_OBJECTS_BETWEEN_COLLECTIONS = 1_000_000
_INTERRUPTED = 130


def run() -> None:
    """The `publish` command. Unlike `main`, it has the process to itself."""
    ctrl_c = None
    try:
        try:
            from publish.cli.interrupting import CtrlC

            ctrl_c = CtrlC()
            ctrl_c.listen()
            gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
            from publish.cli.running import run_command

            status = run_command(None, lambda: ctrl_c.was_pressed)
        finally:
            if ctrl_c:
                ctrl_c.command_is_over()
    except BaseException as error:
        # A library may have turned it into an error of its own.
        if not (isinstance(error, KeyboardInterrupt) or (ctrl_c and ctrl_c.was_pressed)):
            raise
        status = _interrupted()
    gc.freeze()  # the system takes memory back faster than Python does
    sys.exit(status)


def main(arguments: "Sequence[str] | None" = None) -> int:
    try:
        from publish.cli.running import run_command

        return run_command(arguments, lambda: False)
    except KeyboardInterrupt:
        return _interrupted()


def _interrupted() -> int:
    print("publish: error: interrupted. The previous files are as they were", file=sys.stderr)
    return _INTERRUPTED
