"""How large a figure is, and where it stands."""

from typing import NamedTuple

SIDES = ("left", "right")


class Placing(NamedTuple):
    share: float | None = None  # of the column, or of the page if it is wide
    length: float | None = None  # its width in points
    side: str = ""  # one of SIDES, if text is to run past it
    wraps: bool = True  # whether that text takes the full width again below it
    wide: bool = False  # across all the columns

    def width_in(self, room: float) -> float | None:
        """The figure's width in this much room. None if the designer gave it none."""
        if self.length:
            return min(room, self.length)
        return None if self.share is None else self.share * room


AS_USUAL = Placing()
