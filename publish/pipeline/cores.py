"""Sharing work among the processor's cores."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

_MOST_ON_WINDOWS = 61


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, _MOST_ON_WINDOWS)


def shared_out(work: Callable[[T], R], tasks: Sequence[T], jobs: int | None = None) -> Iterator[R]:
    """Each task's result, in order. The processes are started afresh, as they must be on Windows and macOS."""
    jobs = min(jobs or cores(), len(tasks), _MOST_ON_WINDOWS)
    if jobs <= 1:
        yield from map(work, tasks)
        return
    # Ctrl-C reaches every process, and only this one should answer it.
    pool = ProcessPoolExecutor(
        jobs, multiprocessing.get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN)
    )
    try:
        yield from pool.map(work, tasks)
    finally:
        pool.shutdown(cancel_futures=True)
