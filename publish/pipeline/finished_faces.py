"""Drawing a large deck's cards from either end, and keeping only the little that a PDF needs of each face."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from publish.drawing.items import Drawing
from publish.drawing.painter import PaintedBefore, Painter
from publish.drawing.picture_copies import widths_in
from publish.drawing.resources import Painted
from publish.faces.renderer import FaceRenderer, layout_of
from publish.model.cards import CardEntry
from publish.model.design import read_design
from publish.pipeline.cache import last_saves
from publish.pipeline.helpers import Helpers
from publish.pipeline.requests import BuildRequest
from publish.sources.problems import Problems

# Faces are drawn in batches and then painted, since the processor is slow to change from one kind of work to another.
_FACES_IN_A_BATCH = 32


class Batch(NamedTuple):
    """What a helper sends back."""

    faces: dict[int, Drawing]  # by the card's number
    asked_for: list[Path]  # the pictures that layouts have looked up since the last batch


class _Finisher:
    def __init__(self, renderer: FaceRenderer, request: BuildRequest) -> None:
        self.renderer = renderer
        self.painter = Painter(PaintedBefore()) if request.out else None

    def taken(self, entry: CardEntry) -> Drawing | None:
        """Draws the card. If nothing is wrong with it, its face is returned, and the renderer forgets it."""
        renderer = self.renderer
        was_drawn, reports = entry in renderer.cards, renderer.problems.reports
        face = renderer.card(entry).drawing
        if was_drawn or renderer.problems.reports != reports or renderer.design.inherits(entry.place):
            return None
        template = renderer.template(layout_of(entry.type.look))
        if not template or template.reads_other_things:  # a piece that is drawn on it tells its problems only once
            return None
        del renderer.cards[entry]
        return face

    def finished(self, face: Drawing) -> Drawing:
        """The face without its items."""
        if self.painter is None:  # a check needs only its size and shape
            return Drawing(face.width, face.height, [], face.bleed, face.outline)
        form, widths = self.painter.form(face), widths_in(face.items)
        return Painted(face.width, face.height, [], face.bleed, face.outline, form=form, picture_widths=widths)


class FromTheFirst:
    """The first process's work. It is given every card in order, and draws those that no helper has sent."""

    def __init__(self, renderer: FaceRenderer, request: BuildRequest, helpers: Helpers[Batch]) -> None:
        self._design, self._helpers = renderer.design, helpers
        self._finisher = _Finisher(renderer, request)
        self._types_drawn: set[int] = set()
        self._sent: dict[CardEntry, Drawing] = {}
        self._unfinished: dict[CardEntry, Drawing] = {}
        self._finished: dict[CardEntry, Drawing] = {}

    def draw(self, entry: CardEntry) -> None:
        if entry in self._finished or entry in self._unfinished:  # as another's back
            return
        for batch in self._helpers.arrived():
            self._sent |= {self._design.own_entries[number]: face for number, face in batch.faces.items()}
            self._design.writer.art.asked_for += batch.asked_for
        # What is wrong with a type's layout is told only once, as its first card is drawn.
        if entry in self._sent and id(entry.type) in self._types_drawn:
            self._finished[entry] = self._sent.pop(entry)
        elif face := self._finisher.taken(entry):
            self._unfinished[entry] = face
        self._types_drawn.add(id(entry.type))
        if len(self._unfinished) >= _FACES_IN_A_BATCH:
            self.faces()

    def faces(self) -> dict[CardEntry, Drawing]:
        """Finishes the faces so far, and gives all those that the renderer does not have."""
        self._finished |= {entry: self._finisher.finished(face) for entry, face in self._unfinished.items()}
        self._unfinished.clear()
        return self._finished


def from_the_last(request: BuildRequest, game: str, saves: str, helper: int, helpers: int) -> Iterator[Batch]:
    """One helper's share of the cards. Nothing, if the game's files are no longer as they were at `saves`."""
    design = read_design(request.workspace, game, Problems())
    if design is None or design.writer.translation or last_saves(request.workspace, game) != saves:
        return
    finisher = _Finisher(FaceRenderer(design, request.options.bleed), request)
    entries, asked_for = design.own_entries, design.writer.art.asked_for
    numbers = range(len(entries) - 1 - helper, -1, -helpers)
    for start in range(0, len(numbers), _FACES_IN_A_BATCH):
        asked_for.clear()
        some = numbers[start : start + _FACES_IN_A_BATCH]
        faces = {number: face for number in some if (face := finisher.taken(entries[number]))}
        yield Batch({number: finisher.finished(face) for number, face in faces.items()}, list(asked_for))
