"""Drawing one of the game's own cards or components on another face."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from publish.drawing import paths
from publish.drawing.colors import WHITE
from publish.drawing.items import Artwork, Drawing, Group, Item, Placed, Shape, centered
from publish.drawing.paths import Box
from publish.faces.drawn_shapes import painted
from publish.faces.part_values import PartValues
from publish.model.cards import Card, CardEntry
from publish.model.design import Design
from publish.model.rules import Component
from publish.sources import limits
from publish.sources.problems import Fault, suggestion

if TYPE_CHECKING:
    from publish.faces.renderer import FaceRenderer

PIECES = "the pieces"  # not a name that an expression can spell
_CORNER_MM = 3


class LivePieces:
    def __init__(self, design: Design, renderer: Callable[[], "FaceRenderer"]) -> None:
        """The renderer has no bleed, so that a face's name does not depend on how it is printed."""
        self.design = design
        self.renderer = renderer
        self._begun: dict[tuple[int, str], str] = {}
        self._counts: dict[Drawing, int] = {}

    def draw(self, values: PartValues, box: Box, items: list[Item]) -> Box | None:
        """Draws the piece as large as fits, in the middle of the box, and returns where."""
        kind = values.part.draw
        with values.pointing_at(kind):
            piece = self._card(values) if kind == "card" else self._component(values)
            if piece is None:
                return None
            drawing = self._drawing(piece, values.part.words["side"])
        scale = min(box.width / drawing.width, box.height / drawing.height)
        fitted = centered(drawing.width, drawing.height, scale, box)
        radius = values.radius(_CORNER_MM * scale if kind == "card" else 0)
        matrix = paths.moved(fitted.x, fitted.y, scale)
        edge = (
            paths.mapped(paths.polygon(drawing.outline), matrix) if drawing.outline else paths.rectangle(fitted, radius)
        )
        items.append(Artwork([Shape(edge, WHITE), Placed(drawing, matrix)], clip=edge))
        items += painted(values, edge, fitted, 1) if values.get("stroke") else []
        return fitted

    def count_in(self, items: Sequence[Item]) -> int:
        """How many pieces these items place, with those that the pieces place in turn."""
        count = 0
        for item in items:
            if isinstance(item, Group):
                count += self.count_in(item.items)
            elif isinstance(item, Placed) and not item.color:
                if item.drawing not in self._counts:
                    self._counts[item.drawing] = 1 + self.count_in(item.drawing.items)
                count += self._counts[item.drawing]
        return count

    def _card(self, values: PartValues) -> CardEntry | None:
        card = values.named("card", Card)
        if not isinstance(card, Card | str | None):
            raise values.wrong("card", 'one card, or its name. For several, give the part an "each"')
        return self.design.entry_of[self.design.cards[card] if isinstance(card, str) else card] if card else None

    def _component(self, values: PartValues) -> Component | None:
        key, components = values.named("component", str), self.design.model.components
        if not isinstance(key, str | None):
            raise values.wrong("component", "the name of a component")
        if key and key not in components:
            hint = suggestion(key, components) or '. List it under "components" in rules.yaml'
            raise Fault("unknown-component", f'there is no component "{key}"{hint}')
        return components[key] if key else None

    def _drawing(self, piece: CardEntry | Component, side: str) -> Drawing:
        name = f'the card "{piece.name}"' if isinstance(piece, CardEntry) else f'the component "{piece.key}"'
        name = f"the back of {name}" if side == "back" else name
        key = id(piece), side
        if key in self._begun:
            chain = [*self._begun.values()][[*self._begun].index(key) + 1 :]
            through = f", by way of {' and then '.join(chain)}" if chain else ""
            raise Fault("draws-itself", f'{name} would contain itself{through}. Leave it out with "when"')
        if len(self._begun) >= limits.PIECE_DEPTH:
            raise Fault("limit", f"cards and components are drawn on each other at most {limits.PIECE_DEPTH} deep")
        self._begun[key] = name
        try:
            return self._side(piece, side)
        finally:
            del self._begun[key]

    def _side(self, piece: CardEntry | Component, side: str) -> Drawing:
        renderer = self.renderer()
        if isinstance(piece, CardEntry):
            return (renderer.back(piece) if side == "back" else renderer.card(piece)).drawing
        face = renderer.component_back(piece) if side == "back" else renderer.component(piece)
        if face is None:
            raise Fault("bad-template", f'the component "{piece.key}" has no back')
        return face.drawing
