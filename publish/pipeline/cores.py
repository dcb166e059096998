"""Sharing work among the processor's cores."""

import gc
import os
import signal
from collections.abc import Callable, Iterator, Sequence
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
    import multiprocessing
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    others, context = set(multiprocessing.active_children()), multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(jobs, context, _start_worker, (gc.get_threshold()[0],)) as pool:
        try:
            yield from pool.map(work, tasks)
        except BaseException as error:
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()  # or the pool would wait for its task to end
            if isinstance(error, BrokenExecutor):
                raise OSError(0, "it stopped suddenly. Is memory short?", "a second process") from error
            raise


def _start_worker(objects_between_collections: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches every process, and only the first should answer it
    gc.set_threshold(objects_between_collections)
