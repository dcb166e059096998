"""Stopping an engine that loops for ever."""

import ctypes
import threading
import time
from collections.abc import Callable
from typing import TypeVar

from publish.engine.crashes import prints_aside

T = TypeVar("T")

_SECONDS_BETWEEN_LOOKS = 0.2


class Endless(BaseException):
    """The work ran out of time. It is not an Exception, so that neither an engine nor an expression catches it."""


# Every way in which an engine that is run `within` a limit can fail.
ENGINE_FAILURES = (Exception, SystemExit, Endless)


def within(seconds: float, work: Callable[[], T]) -> T:
    """Run an engine's work, with its prints set aside. Raises Endless once it has used this much processor time."""
    with prints_aside():
        return _watched(seconds, work)


def _watched(seconds: float, work: Callable[[], T]) -> T:
    """Do the work while another thread watches the clock.

    Windows has no alarm signal, and tracing every line would make all play several times slower.
    """
    worker = threading.get_ident()
    deadline = time.process_time() + seconds
    done = threading.Event()

    def watch() -> None:
        while not done.wait(_SECONDS_BETWEEN_LOOKS):
            if time.process_time() > deadline:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(worker), ctypes.py_object(Endless))

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        return work()
    finally:
        try:
            done.set()
            watcher.join()
        finally:
            done.set()  # even if the work was stopped just as it ended
