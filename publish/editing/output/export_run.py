"""One run of `publish export`, in a process of its own: it can be stopped, and it holds up nothing in the editor."""

import json
import os
import signal
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from tempfile import TemporaryFile
from threading import Event, Thread
from typing import Any

from publish.pipeline.requests import PROGRESS_MARK, PROGRESS_VARIABLE

_TICK_SECONDS = 0.05
_SECONDS_TO_TIDY_UP = 2


class ExportRun:
    def __init__(self, arguments: Sequence[str], is_unwanted: Callable[[], bool]) -> None:
        self.progress: tuple[str, int, int] = ("Reading the game", 0, 0)
        self.report: dict[str, Any] = {}  # the command's JSON
        self.last_words = ""  # which say why, if there is no report
        self.stopped, self.ended = Event(), Event()
        self._is_unwanted = is_unwanted
        # The same code as this process has, and none from the folder that it was started in.
        surroundings = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), PROGRESS_VARIABLE: "1"}
        self._printed = TemporaryFile()  # noqa: SIM115  it is closed when the process has ended
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "publish", *arguments, "--json"],
            stdin=subprocess.DEVNULL,
            stdout=self._printed,
            stderr=subprocess.PIPE,
            env=surroundings,
        )
        # Not a daemon, so that the editor cannot end before the export has.
        Thread(target=self._see_through, daemon=False).start()

    def _see_through(self) -> None:
        listener = Thread(target=self._listen, daemon=True)
        listener.start()
        try:
            while self._process.poll() is None:
                if self.stopped.wait(_TICK_SECONDS) or self._is_unwanted():
                    self._stop()
            listener.join(_SECONDS_TO_TIDY_UP)
            with self._printed as printed, suppress(ValueError):
                printed.seek(0)
                self.report = json.load(printed)
        finally:
            self.ended.set()

    def _listen(self) -> None:
        assert self._process.stderr
        with self._process.stderr as lines:
            for line in lines:
                words, is_progress, progress = line.decode("utf-8", "replace").partition(PROGRESS_MARK)
                if is_progress:
                    with suppress(ValueError):
                        self.progress = tuple(json.loads(progress))
                elif words.strip():
                    self.last_words = words.strip().removeprefix("publish: error: ")

    def _stop(self) -> None:
        """Stop the process, by Ctrl-C where there is such a thing, so that it puts the earlier files back."""
        self._process.send_signal(signal.SIGTERM if sys.platform == "win32" else signal.SIGINT)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_SECONDS_TO_TIDY_UP)
        self._process.kill()
        self._process.wait()
