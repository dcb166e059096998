"""The editor with no server and no browser, for the many small cases."""

import base64
import json

from publish.editing.routes import EditingSite
from publish.preview.live import Live
from publish.sources.workspace import Workspace


class Refused(Exception):
    pass


class Desk:
    def __init__(self, folder, *, is_checked=True):
        """The Columns view and the print options need no check of the game."""
        self.folder, self.seen = folder, {}
        self.live = Live(Workspace(folder.root), [])
        self.site = EditingSite(self.live)
        if is_checked:
            self.checked()

    def checked(self):
        self.live.check(self.folder.game)
        return self.live.view(self.folder.game)

    def ask(self, action, **fields):
        cards = self.live.view(self.folder.game).cards
        card = repr(cards[0].key) if cards else ""
        fields = {"game": self.folder.game, "seen": self.seen, "card": card, **fields}
        answer = json.loads(self.site.post(f"/edit/{action}", json.dumps(fields).encode()).body)
        self.seen |= answer.pop("seen", {})
        return answer

    def do(self, action, **fields):
        answer = self.ask(action, **fields)
        if "refused" in answer:
            raise Refused(answer["refused"])
        return answer

    def parts(self):
        return {"/".join(part["path"]): part for part in self.do("layout/look")["parts"]}


def carrying(name, data):
    return {"file_name": name, "file": base64.b64encode(data).decode()}
