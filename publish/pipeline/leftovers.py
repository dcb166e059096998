"""The stand-in that a file is first written as, and clearing those that a killed command left behind."""

import os
import re
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

_STAND_IN = re.compile(r"\.(?P<name>.+)\.(?P<process>[1-9][0-9]{0,9})\.new")
_OUTPUT_SUFFIXES = (".pdf", ".html", ".png", ".jpg", ".csv", ".json")
_CLOCKS_MAY_DIFFER = 60  # seconds, between a drive and the system


def stand_in(path: Path) -> Path:
    return path.with_name(f".{path.name}.{os.getpid()}.new")


def clear_leftovers(folder: Path, names: Collection[str] = ()) -> None:
    """Deletes the stand-ins for outputs, and for files of these names, unless their writer is still at work."""
    with suppress(OSError):
        for path in list(folder.iterdir()):
            found = _STAND_IN.fullmatch(path.name)
            if found and (found["name"] in names or found["name"].endswith(_OUTPUT_SUFFIXES)):
                with suppress(OSError):
                    if not _was_running(int(found["process"]), path.stat().st_mtime):
                        path.unlink()


def _was_running(number: int, since: float) -> bool:
    """Whether a process has run from then until now. Numbers are used again, and os.kill would end it on Windows."""
    import psutil

    try:
        process = psutil.Process(number)
        return process.status() != psutil.STATUS_ZOMBIE and process.create_time() < since + _CLOCKS_MAY_DIFFER
    except (psutil.NoSuchProcess, OverflowError):
        return False
    except psutil.Error:
        return True
