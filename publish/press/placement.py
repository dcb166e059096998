"""Where each face and each back goes on a sheet of cards. Pure geometry, in points."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from publish.drawing.outlines import Outline
from publish.drawing.paths import Point, union
from publish.press.geometry import MARGIN, Grid, Size, Spot, both_ways, how_many
from publish.press.nesting import nested
from publish.sources.typed import MM, read_paper

FLIPS = ("long-edge", "short-edge")
BACKS = ("none", *FLIPS, "gutterfold", "separate")
_A4 = read_paper("a4", "paper")
_GUTTER = 6 * MM  # between faces and backs, so that no card has a creased edge
_BETWEEN_LOTS = 3 * MM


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


class Lot(NamedTuple):
    """Some pieces of one size and shape."""

    size: Size
    outline: Outline
    copies: int


@dataclass(frozen=True)
class Plan:
    """A full sheet. Each back is on the other side of the paper, or else across the fold."""

    page: Size
    faces: list[Spot]
    backs: list[Spot]
    fold: tuple[Point, Point] | None = None


def behind(face: Spot, page: Size, *, sideways: bool) -> Spot:
    """Where a back must be to meet this face, when the page is turned over sideways or else top to bottom."""
    box = face.box
    if sideways:
        return Spot(box._replace(x=page[0] - box.right), face.upside_down)
    return Spot(box._replace(y=page[1] - box.bottom), not face.upside_down)


def turns_sideways(page: Size, backs: str) -> bool:
    return (page[0] <= page[1]) != (backs == "short-edge")


class _Side(NamedTuple):
    """The part of a page that holds faces: all of it, or what is left of a fold (axis 0) or above one (axis 1)."""

    page: Size
    axis: int | None

    def room(self, bleed: float) -> Size:
        room = [side - 2 * MARGIN for side in self.page]
        if self.axis is not None:
            room[self.axis] = (room[self.axis] - _GUTTER) / 2
        return room[0] - 2 * bleed, room[1] - 2 * bleed


def _sides(stock: Stock) -> list[_Side]:
    axes = (1, 0) if stock.backs == "gutterfold" else (None,)
    return [_Side(page, axis) for axis in axes for page in both_ways(stock.paper)]


def plan(stock: Stock, card: Size, outline: Outline = ()) -> Plan:
    """The fullest sheet of such cards. It has no spots if the card is too large."""
    plans = (_with_backs(stock, side, _spots(stock, card, outline, side)) for side in _sides(stock))
    return max(plans, key=lambda each: len(each.faces))


def shared_plan(stock: Stock, lots: Sequence[Lot]) -> Plan | None:
    """One sheet with each lot under the one before, if they all fit."""
    apart = 2 * stock.bleed + stock.gap
    for side in _sides(stock):
        room, top = side.room(stock.bleed), 0.0
        spots: list[Spot] = []
        for size, outline, copies in lots:
            some = nested((room[0], room[1] - top), size, outline, apart)[:copies]
            if len(some) < copies:
                break
            spots += [spot.moved_by(0, top) for spot in some]
            top = max(spot.box.bottom for spot in spots) + max(apart, _BETWEEN_LOTS)
        else:
            return _with_backs(stock, side, _centered(spots, side.page))
    return None


def _spots(stock: Stock, card: Size, outline: Outline, side: _Side) -> list[Spot]:
    """As many as there is room for, in the middle of the page."""
    apart, (width, height) = 2 * stock.bleed + stock.gap, side.room(stock.bleed)
    if outline and (spots := nested((width, height), card, outline, apart)):
        return _centered(spots, side.page)
    columns, rows = max(0, how_many(card[0], apart, width)), max(0, how_many(card[1], apart, height))
    grid = Grid(side.page, card, columns, rows, apart)
    return [Spot(grid.slot(index)) for index in range(grid.capacity)]


def _centered(spots: list[Spot], page: Size) -> list[Spot]:
    x, y = union(spot.box for spot in spots).center
    return [spot.moved_by(page[0] / 2 - x, page[1] / 2 - y) for spot in spots]


def _with_backs(stock: Stock, side: _Side, centered: list[Spot]) -> Plan:
    page, axis = side
    if axis is None:
        return Plan(page, centered, [behind(at, page, sideways=turns_sideways(page, stock.backs)) for at in centered])
    away = (union(spot.box for spot in centered)[2 + axis] + _GUTTER) / 2 + stock.bleed if centered else 0
    faces = [spot.moved_by(0, -away) if axis else spot.moved_by(-away, 0) for spot in centered]
    width, height = page
    fold = ((0, height / 2), (width, height / 2)) if axis else ((width / 2, 0), (width / 2, height))
    return Plan(page, faces, [behind(at, page, sideways=not axis) for at in faces], fold)
