"""Knowing a file by its contents, without reading a large one twice."""

import hashlib
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from publish.sources import limits

_LARGE_BYTES = 1_000_000


def digest_of(path: Path) -> str:
    status = path.stat()
    if status.st_size < _LARGE_BYTES:
        return hashlib.sha256(path.read_bytes()).hexdigest()
    return _of_large(path, status.st_size, status.st_mtime_ns, status.st_ctime_ns)


@lru_cache(maxsize=20_000)
def _of_large(path: Path, *version: int) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def read_large_ones(paths: Sequence[Path]) -> None:
    """On every core, so that `digest_of` has their answers ready. It is left to meet any that cannot be read."""
    if large := [path for path in paths if _LARGE_BYTES <= _size_of(path) <= limits.FILE_BYTES]:
        from concurrent.futures import ThreadPoolExecutor, wait

        pool = ThreadPoolExecutor()
        try:
            wait([pool.submit(digest_of, path) for path in large])
        finally:
            pool.shutdown(cancel_futures=True)


def _size_of(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0
