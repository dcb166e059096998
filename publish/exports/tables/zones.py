"""Where a game's cards start, before anything has a size or a place."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from publish.drawing.paths import Box
from publish.exports.contents import Part
from publish.exports.tables.things import Button, Step, Style


@dataclass
class Zone:
    id: str
    label: str
    style: Style
    parts: list[Part] = field(default_factory=list)  # the top one last
    buttons: list[Button] = field(default_factory=list)
    places: int = 1  # how many cards lie side by side


@dataclass
class Tally:
    id: str
    label: str
    value: int
    resets: bool


@dataclass
class Area:
    """What one player has, or all of them share."""

    zones: list[Zone] = field(default_factory=list)
    tallies: list[Tally] = field(default_factory=list)


@dataclass
class Start:
    seats: list[Area]
    shared: Area = field(default_factory=Area)
    private: list[Zone] = field(default_factory=list)
    decks: list[list[Zone]] = field(default_factory=list)  # those that are nobody's yet, each with its discard pile
    opening: list[Step] = field(default_factory=list)
    by_hand: str = ""  # the part of the set-up that is left to the players

    @property
    def zones(self) -> list[Zone]:
        groups = [*(area.zones for area in (self.shared, *self.seats)), *self.decks]
        return [zone for group in groups for zone in group]

    @property
    def tallies(self) -> list[Tally]:
        return [tally for area in (self.shared, *self.seats) for tally in area.tallies]


def button(text: str, steps: Iterable[Step], *, asks_first: bool = False) -> Button:
    """A button that has no place yet."""
    return Button(Box(0, 0, 0, 0), text, list(steps), asks_first)
