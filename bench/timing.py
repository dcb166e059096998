"""Timing whole commands, each in a new process."""

import json
import os
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple
from urllib.request import ProxyHandler, build_opener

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


def apart(work: Callable[..., None], *arguments: object) -> None:
    """In a process of its own, since a command's peak memory is never given as less than its parent's."""
    with ProcessPoolExecutor(1) as pool:
        pool.submit(work, *arguments).result()


def median(costs: Iterable[Cost]) -> Cost:
    return Cost(*map(statistics.median, zip(*costs, strict=True)))


def preview_delays(root: Path, cards: Path, edits: int) -> list[float]:
    """From saving one card's new name to having its new picture, asking as the page does."""
    command = [*PUBLISH, "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            [address] = re.findall(r"http://[\d.:]+", server.stdout.readline() if server.stdout else "")
            return [_delay(address, cards, number) for number in range(edits)]
        finally:
            server.terminate()


def _delay(address: str, cards: Path, number: int) -> float:
    def get(path: str) -> bytes:
        with build_opener(ProxyHandler({})).open(address + path) as reply:
            return bytes(reply.read())

    def after(state: dict[str, Any]) -> dict[str, Any]:
        return json.loads(get(f"/state?seen={state['version']}")) or state

    state = {"version": "", "updating": True}
    while state["updating"]:
        state = after(state)
    edited = cards.read_text(encoding="utf-8").replace("name: ", f"name: {number}", 1)
    before, started = _first_picture(state), time.perf_counter()
    cards.write_text(edited, encoding="utf-8")
    while _first_picture(state) == before:
        state = after(state)
    get(f"/picture/{_first_picture(state)}/600.png")
    return time.perf_counter() - started


def _first_picture(state: dict[str, Any]) -> str:
    return str(state["cards"][0]["picture"]["key"])
