"""Drawing a card of a large deck, and keeping only the little that a PDF needs of its face."""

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
from publish.pipeline.requests import BuildRequest
from publish.sources.problems import Problems

_FACES_IN_A_BATCH = 8


class Batch(NamedTuple):
    """What a helper sends back."""

    faces: dict[int, Drawing]  # by the card's number
    asked_for: list[Path]  # the pictures that layouts have looked up since the last batch


class Finisher:
    def __init__(self, renderer: FaceRenderer, request: BuildRequest) -> None:
        self.renderer = renderer
        self.painter = Painter(PaintedBefore()) if request.out else None

    def finished(self, entry: CardEntry) -> Drawing | None:
        """Draws the card. If nothing is wrong with it, the renderer forgets it, and it is returned with no items."""
        renderer = self.renderer
        was_drawn, reports = entry in renderer.cards, renderer.problems.reports
        face = renderer.card(entry).drawing
        if was_drawn or renderer.problems.reports != reports or renderer.design.inherits(entry.place):
            return None
        template = renderer.template(layout_of(entry.type.look))
        if not template or template.reads_other_things:  # a piece that is drawn on it tells its problems only once
            return None
        del renderer.cards[entry]
        if self.painter is None:  # a check needs only its size and shape
            return Drawing(face.width, face.height, [], face.bleed, face.outline)
        form, widths = self.painter.form(face), widths_in(face.items)
        return Painted(face.width, face.height, [], face.bleed, face.outline, form=form, picture_widths=widths)


def from_the_last(request: BuildRequest, game: str, saves: str, helper: int, helpers: int) -> Iterator[Batch]:
    """One helper's share of the cards. Nothing, if the game's files are no longer as they were at `saves`."""
    design = read_design(request.workspace, game, Problems())
    if design is None or design.writer.translation or last_saves(request.workspace, game) != saves:
        return
    finisher = Finisher(FaceRenderer(design, request.options.bleed), request)
    entries, asked_for = design.own_entries, design.writer.art.asked_for
    numbers = range(len(entries) - 1 - helper, -1, -helpers)
    for start in range(0, len(numbers), _FACES_IN_A_BATCH):
        asked_for.clear()
        some = numbers[start : start + _FACES_IN_A_BATCH]
        faces = {number: face for number in some if (face := finisher.finished(entries[number]))}
        yield Batch(faces, list(asked_for))
