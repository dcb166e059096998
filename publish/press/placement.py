"""Where each face and each back goes on a sheet of cards. Pure geometry, in points."""

from dataclasses import dataclass
from typing import NamedTuple

from publish.drawing.outlines import Outline
from publish.drawing.paths import Box, Matrix, Point, moved, turned, union
from publish.press.geometry import MARGIN, Grid, Size, both_ways, how_many
from publish.press.nesting import nested
from publish.sources.typed import MM, read_paper

FLIPS = ("long-edge", "short-edge")
BACKS = ("none", *FLIPS, "gutterfold", "separate")
_A4 = read_paper("a4", "paper")
_GUTTER = 6 * MM  # between faces and backs, so that no card has a creased edge


@dataclass(frozen=True)
class Stock:
    """The paper, and how cards are laid on it."""

    paper: Size = _A4
    bleed: float = 0
    gap: float = 0
    backs: str = "none"
    back_offset: Point = (0, 0)

    @property
    def two_sided(self) -> bool:
        return self.backs in (*FLIPS, "separate")


class Spot(NamedTuple):
    box: Box
    upside_down: bool = False

    @property
    def matrix(self) -> Matrix:
        return turned(180, self.box.right, self.box.bottom) if self.upside_down else moved(self.box.x, self.box.y)


@dataclass(frozen=True)
class Plan:
    """A full sheet. Each back is on the other side of the paper, or else across the fold."""

    page: Size
    faces: list[Spot]
    backs: list[Spot]
    fold: tuple[Point, Point] | None = None


def behind(box: Box, page: Size, *, sideways: bool) -> Spot:
    """Where a back must be to meet this face, when the page is turned over sideways or else top to bottom."""
    if sideways:
        return Spot(box._replace(x=page[0] - box.right))
    return Spot(box._replace(y=page[1] - box.bottom), upside_down=True)


def turns_sideways(page: Size, backs: str) -> bool:
    return (page[0] <= page[1]) != (backs == "short-edge")


def plan(stock: Stock, card: Size, outline: Outline = ()) -> Plan:
    """It has no spots if the card is too large."""
    if stock.backs == "gutterfold":
        ways = [_folded(stock, card, outline, page, axis) for axis in (1, 0) for page in both_ways(stock.paper)]
        return max(ways, key=lambda each: len(each.faces))
    on = {page: _slots(stock, card, outline, page, _printable(page)) for page in both_ways(stock.paper)}
    page, slots = max(on.items(), key=lambda each: len(each[1]))
    sideways = turns_sideways(page, stock.backs)
    return Plan(page, [Spot(slot) for slot in slots], [behind(at, page, sideways=sideways) for at in slots])


def _printable(page: Size) -> list[float]:
    return [side - 2 * MARGIN for side in page]


def _slots(stock: Stock, card: Size, outline: Outline, page: Size, room: list[float]) -> list[Box]:
    """As many as the room holds, in the middle of the page."""
    apart, (width, height) = 2 * stock.bleed + stock.gap, (side - 2 * stock.bleed for side in room)
    if outline and (slots := nested((width, height), card, outline, apart)):
        x, y = union(slots).center
        return [slot._replace(x=slot.x + page[0] / 2 - x, y=slot.y + page[1] / 2 - y) for slot in slots]
    grid = Grid(page, card, max(0, how_many(card[0], apart, width)), max(0, how_many(card[1], apart, height)), apart)
    return [grid.slot(index) for index in range(grid.capacity)]


def _folded(stock: Stock, card: Size, outline: Outline, page: Size, axis: int) -> Plan:
    """Faces left of a fold down the page (axis 0), or above a fold across it (axis 1)."""
    room = _printable(page)
    room[axis] = (room[axis] - _GUTTER) / 2
    centred = _slots(stock, card, outline, page, room)
    away = (union(centred)[2 + axis] + _GUTTER) / 2 + stock.bleed if centred else 0
    slots = [slot.mapped(moved(0, -away) if axis else moved(-away, 0)) for slot in centred]
    width, height = page
    fold = ((0, height / 2), (width, height / 2)) if axis else ((width / 2, 0), (width / 2, height))
    return Plan(page, [Spot(slot) for slot in slots], [behind(at, page, sideways=not axis) for at in slots], fold)
