"""Keeping each game's view up to date.

Whichever thread notices a save redraws the cards in sight. One thread checks whole games; the server's only wait.
"""

import secrets
import sys
import time
from collections import deque
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from threading import Condition, Event, Lock, RLock, Thread

from publish.faces.known_faces import KnownFaces
from publish.preview.card_views import CardKey
from publish.preview.checking import next_view
from publish.preview.first_look import without_reading
from publish.preview.pdfs import pdf_of
from publish.preview.pictures import Picture
from publish.preview.reports import view_json
from publish.preview.views import GameView
from publish.preview.watching import stamp_of, ticks
from publish.sources.workspace import Workspace

_WAIT_SECONDS = 5  # short, so that a tab left in the background soon gives its connection back
_ON_SHOW_SECONDS = _WAIT_SECONDS + 2
_QUIET_SECONDS = 0.3  # after an edit has been shown: for the page to fetch it, and for the next keystroke
_TICK_SECONDS = 0.05
_TURN_SECONDS = 0.001  # that a busy thread keeps another waiting. A request waits many times
_MOST_IN_SIGHT = 60
_VIEWS_KEPT = 6  # whose pictures the page may be about to ask for


class Stopped(KeyboardInterrupt):
    """Unwinds long work when the preview stops. Like Ctrl-C, it is not a failure to be caught and shown."""


class _Overtaken(KeyboardInterrupt):
    """Unwinds a check whose cards have been edited again."""


@dataclass
class _Game:
    view: GameView = field(default_factory=GameView)
    known: KnownFaces = field(default_factory=KnownFaces)
    in_sight: Sequence[CardKey] = ()
    unread: set[Path] = field(default_factory=set)  # what has changed since the view's design was read
    is_fresh: bool = False


class Live:
    def __init__(self, workspace: Workspace, games: Sequence[str]) -> None:
        """A translation counts as a game of its own, named as its folder in build/ is."""
        self.workspace = Workspace(workspace.root.absolute())
        self.saves = 0  # how many have been noticed
        self._named = list(games)
        self._games = {game: _Game() for game in self._named or workspace.games()}
        self._asked = dict.fromkeys([*self._games][:1], time.monotonic())
        self._version = secrets.token_hex(8)  # not a count, which a page left open could match after a restart
        self._stamps: dict[Path, tuple[int, ...]] = {}
        self._later: set[Path] = set()  # what has changed since the running check began
        self._is_overtaken = False
        self._quiet_from = float("inf")  # no check begins until the watching has
        self._hurried = 0
        self._just_shown: deque[dict[str, Picture]] = deque(maxlen=_VIEWS_KEPT)
        self._lock = RLock()  # taken directly: Ctrl-C inside a Condition's own `with` could leave it held
        self._changed = Condition(self._lock)
        self._looking = Lock()
        self._stop = Event()

    def follow(self) -> None:
        """Check after every save, until stopped. Only a game on show is checked, so the others never delay it."""
        sys.setswitchinterval(_TURN_SECONDS)
        watcher = Thread(target=self._watch)
        watcher.start()
        try:
            with suppress(Stopped):
                while watcher.is_alive():
                    with self._lock:
                        game = self._most_wanted() if time.monotonic() >= self._quiet_from else None
                        if not game:
                            self._changed.wait(_TICK_SECONDS)
                    if game:
                        with suppress(_Overtaken):
                            self.check(game)
        finally:
            self.stop()
            watcher.join()

    def check(self, game: str) -> None:
        with self._looking:
            if (each := self._games.get(game)) is None:
                return
            self._later, self._is_overtaken = set(), False

        def show(view: GameView, *, is_whole: bool = False) -> None:
            with self._looking, self._lock:
                if self._is_overtaken:
                    raise _Overtaken
                each.view = view
                if is_whole:
                    each.unread, each.is_fresh = set(self._later), not self._later
                self._announce()

        view = next_view(each.view, self.workspace, game, self._give_way, each.known, each.in_sight, show)
        show(view, is_whole=True)

    def stop(self) -> None:
        with self._lock:
            self._stop.set()
            self._changed.notify_all()

    def notice(self, paths: Collection[Path]) -> None:
        """These files may have been saved. The editor tells of its own saves before the watcher does."""
        root = self.workspace.root
        with self.hurrying(), self._looking:
            stamps = {path: stamp_of(path) for path in paths if path == root or not self._is_a_known_folder(path)}
            if not (new := {path for path in stamps if path == root or stamps[path] != self._stamps.get(path)}):
                return
            self._stamps |= stamps
            self.saves += 1
            self._outdate(new)
            is_shown = self._look(self._most_wanted())
            with self._lock:
                self._quiet_from = time.monotonic() + (_QUIET_SECONDS if is_shown else 0)
                self._announce()

    def look_at(self, game: str, numbers: Sequence[int]) -> None:
        """Note which cards the page has in sight, by their places in its list, and redraw any that are behind."""
        if each := self._games.get(game):
            cards = each.view.cards
            each.in_sight = [cards[number].key for number in numbers[:_MOST_IN_SIGHT] if number < len(cards)]
            with self.hurrying(), self._looking:
                if each.unread and self._look(game):
                    with self._lock:
                        self._announce()

    @contextmanager
    def hurrying(self) -> Iterator[None]:
        """Make a check stand aside during the block, since someone is waiting for it."""
        with self._lock:
            self._hurried += 1
        try:
            yield
        finally:
            with self._lock:
                self._hurried -= 1
                self._changed.notify_all()

    def state(self, game: str, seen: str, left: str) -> dict[str, object] | None:
        """The page's state once it is not the one `seen`, or None after a wait. `left` was on show until now."""
        with self._lock:
            self._asked.pop(left, None)
            self._ask(self._shown_for(game))
            self._changed.wait_for(lambda: self._version != seen or self._stop.is_set(), _WAIT_SECONDS)
            if self._version == seen:
                return None
            game = self._shown_for(game)
            view = self.view(game)
            updating = game in self._games and not self._games[game].is_fresh
            state = {"version": self._version, "games": [*self._games], "game": game, "updating": updating}
            self._just_shown.append(view.pictures)
        return state | view_json(game, view)

    def view(self, game: str) -> GameView:
        return self._games.get(game, _Game()).view

    def checked_view(self, game: str) -> GameView:
        """Wait for a game's view to be up to date. No page may be open, so this asks for the check itself."""
        with self._lock:
            while game in self._games and not self._games[game].is_fresh:
                self.check_running()
                self._ask(game)
                self._changed.wait(_WAIT_SECONDS)
            return self.view(game)

    def picture(self, key: str) -> Picture | None:
        every = [*(each.view.pictures for each in self._games.values()), *self._just_shown.copy()]
        return next((pictures[key] for pictures in every if key in pictures), None)

    def pdf(self, game: str, stem: str) -> tuple[str, bytes] | None:
        return pdf_of(self.checked_view(game), stem, self.check_running)

    def is_stopped(self) -> bool:
        return self._stop.is_set()

    def check_running(self, *_: object) -> None:
        if self._stop.is_set():
            raise Stopped

    def _watch(self) -> None:
        for paths in ticks(self.workspace.root, self._stop):
            self.notice(paths)

    def _is_a_known_folder(self, path: Path) -> bool:
        """Whether it is a folder that was there before. On some systems a save is told of its folder too."""
        return path.is_dir() and self._stamps.get(path, ())[:1] == stamp_of(path)[:1]

    def _outdate(self, paths: set[Path]) -> None:
        root = self.workspace.root
        pictures = [path for path in paths if path.is_relative_to(root / "art")]
        is_unknown = root in paths or any(not path.suffix for path in pictures)  # a folder may hold anything
        with self._lock:
            with suppress(OSError):  # a folder that is being moved; its arrival is another change
                self._games = {game: self._games.get(game) or _Game() for game in self._named or self.workspace.games()}
            for each in self._games.values():
                each.is_fresh = False
                each.unread |= paths
                if is_unknown or not each.known.outlast(pictures):
                    each.known = KnownFaces()
            self._later |= paths
            # An engine may write a file each time that it runs, and its check must still end.
            self._is_overtaken |= any(self._bears_on_cards(path) for path in paths)

    def _bears_on_cards(self, path: Path) -> bool:
        folders = (self.workspace.root / name for name in ("cards", "templates", "art"))
        return path.name.lower() in ("rules.yaml", "rules.yml") or any(map(path.is_relative_to, folders))

    def _look(self, game: str | None) -> bool:
        """Redraw the cards in sight without reading the game again, and say whether that could be done."""
        if not (game and (each := self._games.get(game))):
            return False
        try:
            view = without_reading(each.view, each.unread, each.in_sight, each.known)
        except Exception:  # whatever is wrong, the check will say
            return False
        each.view = view or each.view
        return view is not None

    def _give_way(self, *_: object) -> None:
        with self._lock:
            self._changed.wait_for(lambda: not self._hurried or self._stop.is_set())
        self.check_running()
        if self._is_overtaken:
            raise _Overtaken

    def _shown_for(self, game: str) -> str:
        return game if game in self._games else next(iter(self._games), "")

    def _ask(self, game: str) -> None:
        self._asked[game] = time.monotonic()

    def _most_wanted(self) -> str | None:
        with self._lock:
            # Counted from the last request, so that a page hidden behind the editor is ready when it is uncovered.
            since = max(self._asked.values(), default=0) - _ON_SHOW_SECONDS
            waiting = (game for game, each in self._games.items() if not each.is_fresh)
            on_show = (game for game in waiting if self._asked.get(game, since) > since)
            return max(on_show, key=self._asked.__getitem__, default=None)

    def _announce(self) -> None:
        self._version = secrets.token_hex(8)
        self._changed.notify_all()
