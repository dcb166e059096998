"""Noticing that a workspace's sources have been saved."""

from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from threading import Event

import watchfiles

_TICK_MS = 100
_QUIET_MS = 20  # a save is often several writes
_NOT_SOURCES = ("__pycache__", "node_modules")


def is_source(relative: Path) -> bool:
    return relative.parts[:1] != ("build",) and not any(
        part.startswith((".", "~$")) or part.endswith("~") or part in _NOT_SOURCES for part in relative.parts
    )


def ticks(root: Path, stop: Event) -> Iterator[bool]:
    """Several times a second, whether anything changed. The first is True, and comes once no save can be missed."""
    polling = None
    while not stop.is_set():
        top = _top_level(root)
        try:
            yield from _until_the_top_changes(root, top, stop, polling)
        except (OSError, RuntimeError):
            # Unless a folder has just gone, the system is out of watches or has none for this drive.
            if _top_level(root) == top:
                polling = True
            stop.wait(_TICK_MS / 1000)
            yield False


def _top_level(root: Path) -> dict[Path, tuple[int, ...]]:
    """The state of the root's own entries. To watch the root instead would be to watch all of .git and .venv."""
    found: dict[Path, tuple[int, ...]] = {}
    for path in root.glob("*"):
        with suppress(OSError):
            if is_source(Path(path.name)) and not (path / "pyvenv.cfg").exists():
                status = path.stat()
                found[path] = (status.st_ino,) if path.is_dir() else (status.st_ino, status.st_mtime_ns, status.st_size)
    return found


def _until_the_top_changes(
    root: Path, top: dict[Path, tuple[int, ...]], stop: Event, polling: bool | None
) -> Iterator[bool]:
    def wanted(_: watchfiles.Change, name: str) -> bool:
        path = Path(name)
        return is_source(path.relative_to(root) if path.is_relative_to(root) else Path(path.name))

    batches = watchfiles.watch(
        *(path for path in top if path.is_dir()),
        watch_filter=None,  # or a stream of ignored changes would hold up the ticks
        debounce=500,
        step=_QUIET_MS,
        stop_event=stop,
        rust_timeout=_TICK_MS,
        yield_on_timeout=True,
        force_polling=polling,
        ignore_permission_denied=True,
    )
    with closing(batches):
        for number, changes in enumerate(batches):
            if _top_level(root) != top:
                return
            yield number == 0 or any(wanted(*change) for change in changes)
