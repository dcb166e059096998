"""The eight areas, and which of them touch."""

from functools import cache
from typing import NamedTuple, Self

from publish.engine import Seat

HQ, CENTRE, LEFT, RIGHT = PLACES = ("HQ", "centre", "left flank", "right flank")

_BESIDE = {HQ: (CENTRE,), CENTRE: (HQ, LEFT, RIGHT), LEFT: (CENTRE,), RIGHT: (CENTRE,)}
# The players sit opposite each other, so one's left is the other's right.
_FACING = {CENTRE: CENTRE, LEFT: RIGHT, RIGHT: LEFT}


class Area(NamedTuple):
    side: Seat
    place: str

    def __str__(self) -> str:
        return f"{self.side}'s {self.place}"

    def __repr__(self) -> str:
        return str(self)

    def __deepcopy__(self, memo: object) -> Self:
        return self


@cache
def neighbours(area: Area, other_side: Seat) -> tuple[Area, ...]:
    across = [Area(other_side, _FACING[area.place])] if area.place in _FACING else []
    return (*(Area(area.side, place) for place in _BESIDE[area.place]), *across)
