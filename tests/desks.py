"""The editor with no server and no browser, for the many small cases."""

import base64
import json

from publish.editing.routes import EditingSite
from publish.preview.live import Live
from publish.sources.workspace import Workspace


class Desk:
    def __init__(self, folder):
        self.folder, self.seen, self.card = folder, {}, 0
        self.live = Live(Workspace(folder.root), [])
        self.site = EditingSite(self.live)
        self.checked()

    def checked(self):
        self.live.check(self.folder.game)
        return self.live.view(self.folder.game)

    def ask(self, action, **fields):
        cards = self.live.view(self.folder.game).cards
        fields = {"game": self.folder.game, "seen": self.seen, "card": repr(cards[self.card].key), **fields}
        answer = json.loads(self.site.post(f"/edit/{action}", json.dumps(fields).encode()).body)
        self.seen |= answer.get("seen", {})
        return answer

    def do(self, action, **fields):
        answer = self.ask(action, **fields)
        assert "refused" not in answer, answer["refused"]
        return answer

    def parts(self):
        return {"/".join(part["path"]): part for part in self.do("layout/look")["parts"]}


def carrying(name, data):
    return {"file_name": name, "file": base64.b64encode(data).decode()}
