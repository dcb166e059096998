"""Noticing that a workspace's sources have been saved."""

import time
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from threading import Event

import watchfiles

_TICK_MS = 100
_QUIET_MS = 20  # a save is often several writes
_SAVING_SECONDS = 0.3
_NOT_SOURCES = ("__pycache__", "node_modules")


def is_source(relative: Path) -> bool:
    return relative.parts[:1] != ("build",) and not any(
        part.startswith((".", "~$")) or part.endswith("~") or part in _NOT_SOURCES for part in relative.parts
    )


def ticks(root: Path, stop: Event) -> Iterator[set[Path]]:
    """Several times a second, what has changed. The first is the root itself, and comes once no save can be missed."""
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
            yield set()


def _top_level(root: Path) -> dict[Path, tuple[int, ...]]:
    """The state of the root's own entries. To watch the root instead would be to watch all of .git and .venv."""
    found: dict[Path, tuple[int, ...]] = {}
    for path in root.glob("*"):
        with suppress(OSError):
            if is_source(Path(path.name)) and not (path / "pyvenv.cfg").exists():
                found[path] = stamp_of(path)[:1] if path.is_dir() else stamp_of(path)
    return found


def _until_the_top_changes(
    root: Path, top: dict[Path, tuple[int, ...]], stop: Event, polling: bool | None
) -> Iterator[set[Path]]:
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
            now = _top_level(root)
            paths = {path for path in {*top, *now} if top.get(path) != now.get(path)}
            if any(len(stamps.get(path, ())) == 1 for path in paths for stamps in (top, now)):  # a folder's is short
                return
            top = now
            paths |= {_under(root, top, Path(name)) for _, name in changes}
            yield _settled({path for path in paths if _is_wanted(root, path)}, stop) if number else {root}


def _under(root: Path, top: Iterable[Path], path: Path) -> Path:
    """The path as the workspace names it. Some systems tell of a change by its real path."""
    for folder in () if path.is_relative_to(root) else top:
        if path.is_relative_to(folder.resolve()):
            return folder / path.relative_to(folder.resolve())
    return path


def _is_wanted(root: Path, path: Path) -> bool:
    return is_source(path.relative_to(root) if path.is_relative_to(root) else Path(path.name))


def _settled(paths: set[Path], stop: Event) -> set[Path]:
    """Wait a moment for files that are empty or missing, as many programs leave them in the middle of a save."""
    deadline = time.monotonic() + _SAVING_SECONDS
    while not all(map(_is_whole, paths)) and time.monotonic() < deadline:
        stop.wait(_QUIET_MS / 1000)
    return paths


def _is_whole(path: Path) -> bool:
    return bool((stamp := stamp_of(path)) and stamp[-1]) or path.is_dir()


def stamp_of(path: Path) -> tuple[int, ...]:
    """A file's identity, time and size, which change with each save. Empty if there is no such file."""
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_ino, status.st_mtime_ns, status.st_size
