"""Timing the preview and the editor, by asking as their page does."""

import json
import re
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

from bench import workloads
from bench.timing import PUBLISH


class Page:
    """The workbench, with the first card large and five in its strip."""

    def __init__(self, address: str, secret: str) -> None:
        self.address, self.secret = address, secret
        self.state: dict[str, Any] = {"version": "", "updating": True}
        self.seen: dict[str, str] = {}

    def get(self, path: str, body: bytes | None = None) -> bytes:
        request = Request(self.address + path, body, {"Origin": self.address, "X-Secret": self.secret})
        with build_opener(ProxyHandler({})).open(request) as reply:
            return bytes(reply.read())

    def post(self, action: str, **fields: object) -> None:
        fields |= {"game": workloads.GAME, "card": self.state["cards"][0]["key"], "seen": self.seen}
        self.seen |= json.loads(self.get(f"/edit/{action}", json.dumps(fields).encode()))["seen"]

    def wait_for(self, is_wanted: Callable[[], bool]) -> None:
        while not is_wanted():
            self.state = json.loads(self.get(f"/state?seen={self.state['version']}")) or self.state

    def delay_of(self, edit: Callable[[], object], *, pause: float | None) -> float:
        """From an edit to having the first card's new picture. It comes after a pause, or else once all is checked."""
        time.sleep(pause or 0)
        self.wait_for(lambda: "cards" in self.state and (pause is not None or not self.state["updating"]))
        self.get(f"/in-sight?game={workloads.GAME}&cards=0,1,2,3,4")
        self.post("layout/look")
        before, started = self.picture, time.perf_counter()
        edit()
        self.wait_for(lambda: self.picture != before)
        self.get(f"/picture/{self.picture}/900.png")
        return time.perf_counter() - started

    @property
    def picture(self) -> str:
        return str(self.state["cards"][0]["picture"]["key"])


@contextmanager
def editor(root: Path) -> Iterator[Page]:
    with subprocess.Popen(
        [*PUBLISH, "edit", "--no-browser"], cwd=root, stdout=subprocess.PIPE, encoding="utf-8"
    ) as run:
        try:
            [(address, secret)] = re.findall(
                r"(http://[\d.:]+)/\?secret=(\S+)", run.stdout.readline() if run.stdout else ""
            )
            yield Page(address, secret)
        finally:
            run.terminate()


def edits(root: Path, page: Page) -> dict[str, Callable[[], object]]:
    def recolor() -> None:
        path = root / "rulebooks" / workloads.GAME / "rules.yaml"
        text = re.sub(r"#\w{6}", lambda color: f"#{int(color[0][1:], 16) + 1:06x}", path.read_text(encoding="utf-8"))
        path.write_text(text, encoding="utf-8")

    return {
        "dragging a part": lambda: page.post("layout/place", part=["picture"], by=[0, 0, 0, -0.1, 0]),
        "saving one card": lambda: workloads.retype(root / workloads.CARDS, "name: ", "name: I"),
        "saving rules.yaml": recolor,
    }
