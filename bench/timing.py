"""Timing whole commands, each in a new process."""

import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from bench import workloads

PUBLISH = (sys.executable, "-m", "publish")
_BYTES_IN_A_UNIT = 1 if sys.platform == "darwin" else 1024  # of ru_maxrss


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # at the peak of the largest process

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def cost_of(command: Sequence[str], folder: Path) -> Cost:
    started = time.perf_counter()
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{' '.join(command)} failed")
    return Cost(time.perf_counter() - started, usage.ru_maxrss * _BYTES_IN_A_UNIT / 1e6)


def megabytes_in_all(command: Sequence[str], folder: Path) -> float:
    """The most that a command's processes hold together. Watching them takes time, so this run is not timed."""
    most = 0
    with psutil.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.Error):  # one has just ended
                most = max(most, sum(each.memory_info().rss for each in (process, *process.children(recursive=True))))
            time.sleep(0.01)
    return most / 1e6


def cold_build(root: Path, *options: str) -> Cost:
    shutil.rmtree(root / "build", ignore_errors=True)
    return cost_of([*PUBLISH, "build", *options], root)


def edited_build(root: Path) -> Cost:
    """A build after one card's name has been changed."""
    workloads.retype(root / workloads.CARDS, "name: ", "name: I")
    return cost_of([*PUBLISH, "build"], root)


def apart(work: Callable[..., None], *arguments: object) -> None:
    """In a process of its own, since a command's peak memory is never given as less than its parent's."""
    with ProcessPoolExecutor(1) as pool:
        pool.submit(work, *arguments).result()


def median(costs: Iterable[Cost]) -> Cost:
    return Cost(*map(statistics.median, zip(*costs, strict=True)))
