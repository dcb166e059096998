"""The editor's Card view without a server or a browser."""

import itertools

from publish.editing.history import History
from publish.editing.requests import Request
from publish.editing.routes import ACTIONS
from publish.model.design import read_design
from publish.preview.views import GameView
from publish.sources.problems import Problems
from publish.sources.workspace import Workspace

_runs = itertools.count()


class _Asked(Request):
    """Its design is read once, so it is behind the files, as the preview's may be."""

    @property
    def design(self):
        return self.live.design


class CardForm:
    def __init__(self, folder):
        self.folder, self.workspace, self.history, self.seen = folder, Workspace(folder.root), History(), {}
        self.design, self.at = self.read(), {}

    def read(self):
        return read_design(self.workspace, self.folder.game, Problems())

    def view(self, game):
        return GameView()

    def notice(self, paths):
        pass

    def ask(self, verb, **fields):
        body = {"game": self.folder.game, "seen": self.seen, "at": self.at, "keys": [], **fields}
        request = _Asked(self, self.history, body)
        answer = ACTIONS[f"/edit/card/{verb}"](request)
        self.seen |= request.seen
        self.at = answer.get("at", self.at)
        return answer

    def open(self, name, which=1):
        entry = next(each for each in self.read().entries if each.name == name)
        return self.ask("form", at={}, keys=[repr((entry.place.file, name, which))])

    def shown(self, name):
        return {(each["key"], each["part"]): each["value"] for each in self.open(name)["controls"]}

    def set(self, key, *values, part=0):
        """Several values are one run of typing."""
        run = str(next(_runs))
        return [self.ask("set", values=[[key, part, value]], run=run) for value in values][-1]
