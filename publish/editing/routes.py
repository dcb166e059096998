"""The editor's addresses: its page's files, and the actions that only its own page may ask for."""

import json
import re
import secrets
from collections.abc import Callable, Mapping
from http import HTTPStatus
from threading import Lock

from publish.editing.cards.actions import CARD_ACTIONS
from publish.editing.columns.actions import COLUMN_ACTIONS
from publish.editing.history import History
from publish.editing.layouts import changing, showing
from publish.editing.output.desk import OutputDesk
from publish.editing.requests import Answer, Request
from publish.preview.live import Live
from publish.preview.routes import NOTHING_HERE, Reply, Site, page_files
from publish.sources.problems import Fault

_SCRIPT = '<script type="module" src="/edit/main.js"></script>'
_NOT_OURS = "Only the address that publish edit printed can change files. Open that one, with all that follows its ?"


def _undo(request: Request) -> Answer:
    request.note_saved(request.history.undo())
    return {}


def _redo(request: Request) -> Answer:
    request.note_saved(request.history.redo())
    return {}


ACTIONS: dict[str, Callable[[Request], Answer]] = {
    "/edit/history": lambda request: {},
    "/edit/undo": _undo,
    "/edit/redo": _redo,
    "/edit/layout/look": showing.look,
    "/edit/layout/worst": showing.worst_cases,
    "/edit/layout/icons": showing.icons,
    "/edit/layout/pictures": showing.pictures,
    "/edit/layout/place": changing.place,
    "/edit/layout/set": changing.set_one,
    "/edit/layout/arrange": changing.arrange,
    "/edit/layout/add": changing.add,
    "/edit/layout/font": changing.add_font,
    "/edit/layout/choose": changing.choose_layout,
    **CARD_ACTIONS,
    **COLUMN_ACTIONS,
}


class EditingSite(Site):
    def __init__(self, live: Live) -> None:
        super().__init__(live)
        self.secret = secrets.token_urlsafe(16)
        self.files |= page_files("publish.editing", "/edit/")
        page, sheets = self.files["/"], sorted(each for each in self.files if re.fullmatch(r"/edit/.*\.css", each))
        added = [*(f'<link rel="stylesheet" href="{each}">' for each in sheets), _SCRIPT, "</head>"]
        self.files["/"] = Reply(page.body.replace(b"</head>", "\n".join(added).encode()), page.type)
        self._history = History()
        self._one_at_a_time = Lock()
        self._output = OutputDesk(live)
        self._actions = ACTIONS | self._output.actions

    def get(self, target: str) -> Reply:
        return self._output.get(target) or super().get(target)

    def refusal(self, headers: Mapping[str, str]) -> Reply | None:
        is_own_page = headers.get("origin") == f"http://{headers['host']}"
        if is_own_page and secrets.compare_digest(headers.get("x-secret", "").encode(), self.secret.encode()):
            return None
        return _json({"refused": _NOT_OURS}, HTTPStatus.FORBIDDEN)

    def post(self, target: str, body: bytes) -> Reply:
        if target not in self._actions:
            return NOTHING_HERE
        with self._one_at_a_time:
            try:
                request = Request(self.live, self._history, _fields(body))
                answer = self._actions[target](request)
            except Fault as fault:
                refused = fault.message
            except OSError as error:
                refused = f"{error.filename or 'the file'} could not be saved, and is as it was: {error.strerror}"
            else:
                return _json(answer | {"seen": request.seen, "history": self._history.labels})
            return _json({"refused": refused, "history": self._history.labels}, HTTPStatus.CONFLICT)


def _fields(body: bytes) -> dict[str, object]:
    try:
        return dict(json.loads(body))
    except (ValueError, TypeError):
        raise Fault("bad-request", "the page's request could not be read. Reload it") from None


def _json(answer: Answer, status: HTTPStatus = HTTPStatus.OK) -> Reply:
    return Reply(json.dumps(answer).encode("ascii"), "application/json", status)
