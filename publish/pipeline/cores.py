"""Sharing work among the processor's cores."""

import gc
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import islice
from typing import TypeVar

from publish.drawing import picture_cache

T = TypeVar("T")
R = TypeVar("R")

_MOST_ON_WINDOWS = 61
_WAITING_FOR_EACH_PROCESS = 16


class ProcessDied(OSError):
    def __init__(self) -> None:
        super().__init__(0, "it stopped suddenly. Did an engine end it, or is memory short?", "a second process")


def cores() -> int:
    return (len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()) or 1


def processes_for(tasks: int, jobs: int | None = None) -> int:
    return min(jobs or cores(), tasks, _MOST_ON_WINDOWS)


def shared_out(work: Callable[[T], R], tasks: Sequence[T], jobs: int | None = None) -> Generator[R, None, None]:
    """Each task's result, in order. The processes are started afresh, as they must be on Windows and macOS."""
    if (jobs := processes_for(len(tasks), jobs)) <= 1:
        yield from map(work, tasks)
        return
    import multiprocessing
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    others, spawn = set(multiprocessing.active_children()), multiprocessing.get_context("spawn")
    pool = None
    try:
        with ctrl_c_put_off():
            pool = ProcessPoolExecutor(jobs, spawn, worker_starter())
        # A few at a time, so that stopping early cancels nothing: Python 3.11 trips over cancelled work in a dead pool.
        handed_out = (pool.submit(work, task) for task in tasks)
        with ctrl_c_put_off():
            waiting = deque(islice(handed_out, jobs * _WAITING_FOR_EACH_PROCESS))
        while waiting:
            yield waiting.popleft().result()
            with ctrl_c_put_off():  # this too may start a process
                waiting.extend(islice(handed_out, 1))
    except BrokenExecutor as error:
        raise ProcessDied from error
    finally:
        with ctrl_c_put_off():
            for process in set(multiprocessing.active_children()) - others:
                process.terminate()  # or the pool would wait for its task to end
            if pool:
                # With this end open too, the pool would wait for ever for the rest of a half-sent result.
                pool._result_queue._writer.close()  # type: ignore[attr-defined]
                pool.shutdown()


def worker_starter() -> Callable[[], None]:
    """What a new process must call first, to work as this one does."""
    return partial(_start_worker, gc.get_threshold()[0], picture_cache.current_use())


def _start_worker(objects_between_collections: int, pictures: picture_cache.Use) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches every process, and only the first should answer it
    gc.set_threshold(objects_between_collections)
    picture_cache.set_use(pictures)
    threading.Thread(target=_end_with_the_first_process, daemon=True).start()


def _end_with_the_first_process() -> None:
    import multiprocessing

    if first := multiprocessing.parent_process():
        first.join()
        os._exit(1)


@contextmanager
def ctrl_c_put_off() -> Iterator[None]:
    """Hold Ctrl-C until the block ends. A process that starts inside it is deaf to it, even while loading."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    presses = []
    before = signal.signal(signal.SIGINT, lambda *_: presses.append(True))
    try:
        _set_deaf(True)
        yield
    finally:
        _set_deaf(False)
        signal.signal(signal.SIGINT, before)
        if presses:
            signal.raise_signal(signal.SIGINT)


def _set_deaf(deaf: bool) -> None:
    """Ignore Ctrl-C, or heed it again, in the way that a new process inherits."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, deaf)
    else:
        signal.pthread_sigmask(signal.SIG_BLOCK if deaf else signal.SIG_UNBLOCK, [signal.SIGINT])
