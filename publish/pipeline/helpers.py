"""Processes that work ahead of this one. It never waits for them: whatever has not arrived, it does itself."""

import io
import multiprocessing
import os
import pickle
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, Generic, TypeVar

from publish.pipeline import cores

R = TypeVar("R")


def spare_cores() -> int:
    """None in a process that was itself started to share work, since the cores are then taken."""
    return 0 if multiprocessing.parent_process() else cores.cores() - 1


class Helpers(Generic[R]):
    """Each runs a generator, and sends back what that yields."""

    def __init__(self) -> None:
        self.processes: list[BaseProcess] = []
        self._inboxes: dict[Any, _Inbox] = {}  # by the pipe that each reads

    def start(self, work: Callable[[], Iterable[R]]) -> None:
        spawn = multiprocessing.get_context("spawn")
        with suppress(OSError):  # the system has no more processes to give
            if sys.platform != "win32":
                with cores.ctrl_c_put_off():
                    resource_tracker.ensure_running()  # apart, since starting it lets Ctrl-C through again
            with cores.ctrl_c_put_off():
                ours, theirs = spawn.Pipe(duplex=False)
                with theirs:
                    process = spawn.Process(target=_help, args=(cores.worker_starter(), work, theirs), daemon=True)
                    process.start()
                self.processes.append(process)
                self._inboxes[ours] = _Inbox()

    def arrived(self) -> Iterator[R]:
        while self._inboxes and (ready := wait(list(self._inboxes), timeout=0)):
            pipe: Any
            for pipe in ready:
                try:
                    message = pipe.recv_bytes()
                except (EOFError, OSError):  # it has finished, or died
                    del self._inboxes[pipe]
                    pipe.close()
                else:
                    yield self._inboxes[pipe].opened(message)

    def stop(self) -> None:
        """Ends them, without waiting while the system takes back their memory."""
        for process in self.processes:
            process.kill()

    def close(self) -> None:
        with cores.ctrl_c_put_off():
            self.stop()
            for process in self.processes:
                process.join()
            for pipe in self._inboxes:
                pipe.close()
            self.processes, self._inboxes = [], {}


class _Inbox:
    """One unpickler reads all of a helper's messages, so that what they share, such as a picture, is sent once."""

    def __init__(self) -> None:
        self._buffer = io.BytesIO()
        self._unpickler = pickle.Unpickler(self._buffer)

    def opened(self, message: bytes) -> Any:
        _empty(self._buffer)
        self._buffer.write(message)
        self._buffer.seek(0)
        return self._unpickler.load()


def _empty(buffer: io.BytesIO) -> None:
    buffer.seek(0)
    buffer.truncate()


def _help(start_worker: Callable[[], None], work: Callable[[], Iterable[object]], pipe: Connection) -> None:
    start_worker()
    buffer = io.BytesIO()
    pickler = pickle.Pickler(buffer)
    try:
        for result in work():
            _empty(buffer)
            pickler.dump(result)
            pipe.send_bytes(buffer.getvalue())
    except BrokenPipeError:  # the first process has gone
        return
    except Exception:  # the first process will meet the same trouble, and say what it is
        if os.environ.get("PUBLISH_DEBUG"):
            raise
