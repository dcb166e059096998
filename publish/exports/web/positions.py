"""An example's positions and dice on the web: the book's own drawings, each with a description in words."""

from collections.abc import Sequence

from markupsafe import Markup

from publish.drawing.items import Drawing, Shape, shifted
from publish.drawing.mirror import mirrored
from publish.drawing.paths import Box, rectangle
from publish.examples.worked import WorkedExample
from publish.exports.web.figures import WebFigures, picture_of
from publish.rulebook.context import BookContext
from publish.rulebook.position_figure import in_words, position_figure
from publish.rulebook.slabs import Slab, stacked
from publish.rulebook.thumbnails import Thumbnails

_WIDTH = 215.0  # points: as narrow as the book's column, so that its names can be read on a phone
_MARGIN = 3.0
_PIXELS_A_POINT = 4.5


class WebPositions:
    def __init__(self, context: BookContext, figures: WebFigures, example: WorkedExample) -> None:
        self.figures = figures
        self.small = Thumbnails(context, linked=False)
        self.example = example

    def _picture(self, slabs: Sequence[Slab], alt: str, kind: str) -> Markup:
        whole = stacked(slabs)
        box = Box(0, 0, _WIDTH + 2 * _MARGIN, whole.height + 2 * _MARGIN)
        ground = Shape(rectangle(box.grown(1)), self.small.theme.panel)
        items = mirrored(whole.items, _WIDTH) if self.small.theme.mirrored else whole.items
        drawing = Drawing(box.width, box.height, [ground, shifted(items, _MARGIN, _MARGIN)])
        picture = picture_of(drawing, alt, round(max(box.width, box.height) * _PIXELS_A_POINT), class_=kind)
        return picture if kind == "dice" else self.figures.enlargeable(picture, box.width / box.height)

    def positions(self, steps_told: int) -> Markup:
        example = self.example
        return Markup().join(
            self._picture(position_figure(self.small, each, example, _WIDTH), in_words(self.small, each), "position")
            for each in example.positions
            if each.steps_told == steps_told
        )

    def dice(self, step: int) -> Markup:
        rolls = self.example.dice.get(step)
        if not rolls:
            return Markup()
        faces = "; ".join(", ".join(map(str, roll.faces)) for roll in rolls)
        return self._picture(self.small.dice(rolls, _WIDTH), f"{self.small.theme.words['dice']}: {faces}", "dice")
