"""A progress bar for long work, on a terminal only; or lines of progress for the editor."""

import json
import os
import shutil
import time
from typing import TextIO

from publish.pipeline.requests import PROGRESS_MARK, PROGRESS_VARIABLE

_QUIET_SECONDS = 0.4
_WIDTH = 24


class ProgressBar:
    def __init__(self, stream: TextIO) -> None:
        self.stream = stream
        self.as_lines = PROGRESS_VARIABLE in os.environ
        self.enabled = self.as_lines or stream.isatty()
        self.next_draw = time.monotonic() + (0 if self.as_lines else _QUIET_SECONDS)
        self.shown = 0

    def __call__(self, task: str, done: int, total: int) -> None:
        if self.enabled and time.monotonic() >= self.next_draw:
            self.next_draw = time.monotonic() + 0.08
            if self.as_lines:
                print(PROGRESS_MARK + json.dumps([task, done, total]), file=self.stream, flush=True)
                return
            filled = _WIDTH * done // max(1, total)
            self._show(f"[{'#' * filled}{'.' * (_WIDTH - filled)}] {task} {done}/{total}")

    def __enter__(self) -> "ProgressBar":
        return self

    def __exit__(self, *_: object) -> None:
        if self.shown:
            self._show("")

    def _show(self, text: str) -> None:
        text = text[: shutil.get_terminal_size().columns - 1]
        self.stream.write(f"\r{text.ljust(self.shown)}\r")
        self.stream.flush()
        self.shown = len(text)
