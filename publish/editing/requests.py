"""One request from the editor's page, and the only way in which it can read and change files."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from publish.editing.bounds import require_editable
from publish.editing.history import History
from publish.model.design import Design
from publish.preview.card_views import CardView
from publish.preview.live import Live
from publish.preview.views import GameView
from publish.sources.problems import Fault
from publish.sources.workspace import Workspace
from publish.updating.saving import ChangedMeanwhile
from publish.updating.source_files import Change, SourceFile, digest_of, read_source

T = TypeVar("T")
Answer = dict[str, object]


@dataclass
class Request:
    live: Live
    history: History
    body: Mapping[str, Any]
    seen: dict[str, str] = field(default_factory=dict)  # a digest of each file that the answer is made from

    def get(self, key: str, kind: type[T], default: T | None = None) -> T:
        value = self.body.get(key, default)
        if kind is float and type(value) is int:
            value = float(value)
        if not isinstance(value, kind):
            raise Fault("bad-request", f'the page sent no "{key}". Reload it')
        return value

    @property
    def workspace(self) -> Workspace:
        return self.live.workspace

    @property
    def game(self) -> str:
        if (game := self.get("game", str)) not in self.workspace.games():
            raise Fault("unknown-game", f'there is no game "{game}" to edit')
        return game

    @property
    def view(self) -> GameView:
        """What the page shows, which may be a moment behind the files."""
        return self.live.view(self.game)

    @property
    def design(self) -> Design:
        """The game as it was when it could last be read."""
        if (design := self.view.design) is None:
            raise Fault("cannot-edit", "this game cannot be read yet. Its errors are listed at the foot of the page")
        return design

    @property
    def card(self) -> CardView:
        key = self.get("card", str)
        if card := next((each for each in self.view.cards if repr(each.key) == key), None):
            return card
        raise Fault("unknown-card", "that card is no longer in its file")

    def read(self, path: Path, encoding: str | None = None) -> SourceFile:
        """The file as it is now. The page is told which version it has seen."""
        file = read_source(self.workspace, path, encoding)
        self.seen[self.workspace.place(path).file] = digest_of(file.data)
        return file

    def save(self, label: str, changes: Sequence[Change]) -> None:
        """Save the changes as one step, which `label` names on the Undo button. The page must have seen each file."""
        seen = self.get("seen", dict, {})
        for change in changes:
            require_editable(self.workspace, change.path)
            if digest_of(change.before) != seen.get(self.workspace.place(change.path).file, ""):
                raise ChangedMeanwhile(change.path)
        self.history.do(label, changes, self.get("run", str, ""))
        self.note_saved(changes)

    def note_saved(self, changes: Sequence[Change]) -> None:
        self.seen |= {self.workspace.place(each.path).file: digest_of(each.after) for each in changes}
        self.live.notice({each.path for each in changes})
