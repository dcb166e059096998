"""Drawing a large deck on every core, and keeping each face only as the little that a PDF needs of it.

This process draws the cards from the first, as it does any deck. Helpers read the game for themselves, draw from the
last, and send back the faces that have no problem. So every problem is found here, and in the usual order.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from publish.drawing.items import Drawing
from publish.drawing.painter import PaintedBefore, Painter
from publish.drawing.picture_copies import widths_in
from publish.drawing.resources import Painted
from publish.faces.renderer import FaceRenderer, layout_of
from publish.model.cards import CardEntry
from publish.model.design import read_design
from publish.pipeline.cache import last_saves
from publish.pipeline.requests import BuildRequest
from publish.sources.problems import Problems
from publish.sources.spreadsheets.files import CARD_SUFFIXES

if TYPE_CHECKING:
    from publish.pipeline.helpers import Helpers

# What pays for one helper. It is started before the cards are read, unless only their number shows that it will.
_BYTES_FOR_A_HELPER = 100_000
_CARDS_FOR_A_HELPER = 1_000
_MOST_HELPERS = 7  # each holds the whole game, and reading it is not shared
_FACES_IN_A_MESSAGE = 8


class _Message(NamedTuple):
    faces: dict[int, Drawing]  # by the card's number
    asked_for: list[Path]  # the pictures that layouts have looked up since the last message


class LargeDeck:
    """For a check or a build of one game. Unless the game proves large, its cards are drawn as usual."""

    def __init__(self, request: BuildRequest, game: str) -> None:
        self.request, self.game = request, game
        self.faces: dict[CardEntry, Drawing] = {}  # those that the renderer does not have
        self._saves = last_saves(request.workspace, game)
        self._helpers: Helpers[_Message] | None = None
        self._sent: dict[CardEntry, Drawing] = {}
        self._types_drawn: set[int] = set()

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
            self._helpers.stop()

    @contextmanager
    def drawing(self, renderer: FaceRenderer) -> Iterator[Callable[[CardEntry], object]]:
        """Gives a function that draws a card, and leaves its face either in `faces` or with the renderer."""
        if renderer.writer.translation:  # which must be told of every text that is drawn
            self.close()
            yield renderer.card
            return
        self._start(len(renderer.design.own_entries) // _CARDS_FOR_A_HELPER)
        if self._helpers and last_saves(self.request.workspace, self.game) != self._saves:
            self.close()  # they may have read other cards than these
        yield partial(self._draw, _Finisher(renderer, self.request), self._helpers) if self._helpers else renderer.card
        self.close()

    def _draw(self, finisher: "_Finisher", helpers: "Helpers[_Message]", entry: CardEntry) -> None:
        if entry in self.faces:  # as another's back
            return
        design = finisher.renderer.design
        for message in helpers.arrived():
            self._sent |= {design.own_entries[number]: face for number, face in message.faces.items()}
            design.writer.art.asked_for += message.asked_for
        # What is wrong with a type's layout is told only once, as its first card is drawn.
        sent = self._sent.pop(entry, None) if id(entry.type) in self._types_drawn else None
        self._types_drawn.add(id(entry.type))
        if face := sent or finisher.finished(entry):
            self.faces[entry] = face


class _Finisher:
    def __init__(self, renderer: FaceRenderer, request: BuildRequest) -> None:
        self.renderer = renderer
        self.painter = Painter(PaintedBefore()) if request.out else None

    def finished(self, entry: CardEntry) -> Drawing | None:
        """Draws the card. If nothing is wrong with it, the renderer forgets it, and it is returned with no items."""
        renderer = self.renderer
        was_drawn, reports = entry in renderer.cards, renderer.problems.reports
        face = renderer.card(entry).drawing
        if was_drawn or renderer.problems.reports != reports or entry not in renderer.cards:
            return None
        template = renderer.template(layout_of(entry.type.look))
        if not template or template.reads_other_things:  # a piece that is drawn on it tells its problems only once
            return None
        del renderer.cards[entry]
        if self.painter is None:  # a check needs only its size and shape
            return Drawing(face.width, face.height, bleed=face.bleed, outline=face.outline)
        form, widths = self.painter.form(face), widths_in(face.items)
        return Painted(face.width, face.height, [], face.bleed, face.outline, form=form, picture_widths=widths)


def _draw_from_the_last(request: BuildRequest, game: str, saves: str, helper: int, helpers: int) -> Iterator[_Message]:
    design = read_design(request.workspace, game, Problems())
    if design is None or design.writer.translation or last_saves(request.workspace, game) != saves:
        return
    finisher = _Finisher(FaceRenderer(design, request.options.bleed), request)
    entries, asked_for = design.own_entries, design.writer.art.asked_for
    numbers = range(len(entries) - 1 - helper, -1, -helpers)
    for start in range(0, len(numbers), _FACES_IN_A_MESSAGE):
        asked_for.clear()
        some = numbers[start : start + _FACES_IN_A_MESSAGE]
        faces = {number: face for number in some if (face := finisher.finished(entries[number]))}
        yield _Message(faces, list(asked_for))
