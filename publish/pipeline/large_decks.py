"""Drawing a large deck on every core.

This process draws the cards from the first, as it does any deck. Helpers read the game for themselves, draw from the
last, and send back the faces that have no problem. So every problem is found here, and in the usual order.

This file imports little, so that the helpers can be started before the rest is loaded.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

from publish.pipeline.cache import last_saves
from publish.pipeline.requests import BuildRequest
from publish.sources.spreadsheets.files import CARD_SUFFIXES

if TYPE_CHECKING:
    from publish.drawing.items import Drawing
    from publish.faces.renderer import FaceRenderer
    from publish.model.cards import CardEntry
    from publish.pipeline.finished_faces import Batch
    from publish.pipeline.helpers import Helpers

# What pays for one helper. It is started before the cards are read, unless only their number shows that it will.
_BYTES_FOR_A_HELPER = 100_000
_CARDS_FOR_A_HELPER = 1_000
_MOST_HELPERS = 7  # each holds the whole game, and reading it is not shared


class LargeDeck:
    """For a check or a build of one game. Unless the game proves large, its cards are drawn as usual."""

    def __init__(self, request: BuildRequest, game: str) -> None:
        self.request, self.game = request, game
        self.faces: dict[CardEntry, Drawing] = {}  # those that the renderer does not have
        self._saves = last_saves(request.workspace, game)
        self._helpers: Helpers[Batch] | None = None

    def start_early(self) -> None:
        """Helpers then read the game while this process does."""
        workspace = self.request.workspace
        files = workspace.files(workspace.root / "cards" / self.game, CARD_SUFFIXES)
        self._start(sum(path.stat().st_size for path in files) // _BYTES_FOR_A_HELPER)

    def _start(self, wanted: int) -> None:
        options = self.request.options
        if wanted and not (self._helpers or options.ink_saver or options.language):
            from publish.pipeline.helpers import Helpers, spare_cores

            self._helpers, count = Helpers(), min(wanted, spare_cores(), _MOST_HELPERS)
            for number in range(count):
                self._helpers.start(partial(_draw_from_the_last, self.request, self.game, self._saves, number, count))

    def close(self) -> None:
        if self._helpers:
            self._helpers.close()

    @contextmanager
    def drawing(self, renderer: FaceRenderer) -> Iterator[Callable[[CardEntry], object]]:
        """Gives a function that draws a card, and leaves its face either in `faces` or with the renderer."""
        if renderer.writer.translation:  # which must be told of every text that is drawn
            self.close()
            self._helpers = None
        else:
            self._start(len(renderer.design.own_entries) // _CARDS_FOR_A_HELPER)
        if self._helpers is None:
            yield renderer.card
            return
        if last_saves(self.request.workspace, self.game) != self._saves:
            self._helpers.close()  # they may have read other cards than these
        from publish.pipeline.finished_faces import FromTheFirst

        drawer = FromTheFirst(renderer, self.request, self._helpers)
        yield drawer.draw
        self._helpers.stop()
        self.faces = drawer.faces()


def _draw_from_the_last(request: BuildRequest, game: str, saves: str, helper: int, helpers: int) -> Iterator[Batch]:
    from publish.pipeline.finished_faces import from_the_last

    return from_the_last(request, game, saves, helper, helpers)
