"""Stopping an engine that loops for ever."""

import ctypes
import threading
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

_SECONDS_BETWEEN_LOOKS = 0.2


class Endless(BaseException):
    """The work ran out of time. It is not an Exception, so that neither an engine nor an expression catches it."""


def within(seconds: float, work: Callable[[], T]) -> T:
    """Raises Endless inside the work once it has used this much processor time, however busy the machine is.

    Windows has no alarm signal, and tracing every line would make all play several times slower.
    """
    worker, deadline, done = threading.get_ident(), time.process_time() + seconds, threading.Event()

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
