"""What has been worked out from large pictures, kept in memory and in the build folder. Both are bounded."""

import hashlib
import json
import os
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Lock, get_ident
from typing import Any, NamedTuple

MOST_ON_DISK = 500_000_000  # bytes
_MOST_IN_MEMORY = 48_000_000


class Entry(NamedTuple):
    facts: dict[str, Any]
    data: bytes = b""
    alpha: bytes = b""


class Use(NamedTuple):
    """How a command uses the cache."""

    folder: Path | None = None
    may_write: bool = False
    release: Callable[[], str] = str  # names the code that makes the entries
    will_show: bool = False  # the cards, at a home printer's quality. If so, a picture is copied as it is checked


_use = Use()
_recent: OrderedDict[str, Entry] = OrderedDict()  # the latest last
_lock = Lock()


def current_use() -> Use:
    return _use


def set_use(use: Use) -> None:
    global _use
    _use = use


@contextmanager
def using(use: Use) -> Iterator[None]:
    before = _use
    set_use(use)
    try:
        yield
    finally:
        set_use(before)
        if use.folder and use.may_write:
            _prune(use.folder)


def kept(key: str, make: Callable[[], Entry]) -> Entry:
    if entry := recalled(key):
        return entry
    _remember(key, entry := make())
    _write(key, entry)
    return entry


def recalled(key: str) -> Entry | None:
    if entry := _recent.get(key) or _read(key):
        _remember(key, entry)
        _write(key, entry)
    return entry


def _remember(key: str, entry: Entry) -> None:
    with _lock:
        _recent[key] = entry
        _recent.move_to_end(key)
        size = sum(map(_size_of, _recent.values()))
        while size > _MOST_IN_MEMORY:
            size -= _size_of(_recent.popitem(last=False)[1])


def _size_of(entry: Entry) -> int:
    return len(entry.data) + len(entry.alpha) + 10_000  # so that small ones do not pile up either


def _path(folder: Path, key: str) -> Path:
    return folder / hashlib.sha256(f"{_use.release()} {key}".encode()).hexdigest()[:32]


def _read(key: str) -> Entry | None:
    """None unless its file is whole."""
    if not _use.folder:
        return None
    path = _path(_use.folder, key)
    with suppress(OSError):
        check, _, rest = path.read_bytes().partition(b"\n")
        if check == hashlib.sha256(rest).hexdigest().encode("ascii"):
            heading, _, planes = rest.partition(b"\n")
            facts, length = json.loads(heading)
            return Entry(facts, planes[:length], planes[length:])
        if _use.may_write:
            path.unlink()
    return None


def _write(key: str, entry: Entry) -> None:
    """One that is there already is marked as used. A full or read-only disk only costs time."""
    if not (_use.folder and _use.may_write):
        return
    path = _path(_use.folder, key)
    with suppress(OSError):
        if path.exists():
            os.utime(path, ns=(time.time_ns(), path.stat().st_mtime_ns))  # a backup need not copy it again
            return
        rest = b"".join([json.dumps([entry.facts, len(entry.data)]).encode("ascii"), b"\n", entry.data, entry.alpha])
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished = path.with_suffix(f".{os.getpid()}-{get_ident()}")
        unfinished.write_bytes(hashlib.sha256(rest).hexdigest().encode("ascii") + b"\n" + rest)
        unfinished.replace(path)


def _prune(folder: Path) -> None:
    """Those that have gone unused the longest make way."""
    with suppress(OSError):
        found = [(path.stat(), path) for path in folder.glob("[0-9a-f]" * 32 + "*")]
        size = 0
        for status, path in sorted(found, key=lambda each: -each[0].st_atime):
            size += status.st_size
            if size > MOST_ON_DISK:
                path.unlink()
