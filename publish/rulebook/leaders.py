"""Routing a line from the side of a card to each of its parts, round its words and icons."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from publish.drawing.paths import Box, Point, around

_CLEAR = 2.2  # points between a line and what it passes
_APART = 13  # points between two lines on one side, so that their labels need not bend far
_LARGE = 40


class Leader(NamedTuple):
    """A line from the card's edge, straight across, and then perhaps up or down to the part."""

    on_left: bool
    points: tuple[Point, ...]

    @property
    def y(self) -> float:
        return self.points[0][1]

    def segments(self) -> list[Box]:
        return [around(pair) for pair in pairwise(self.points)]


def _options(part: Box, card: Box) -> Iterator[tuple[Leader, float]]:
    """Each way to reach the part, with how awkward it is in itself."""
    x = part.center[0]
    for on_left, edge, near, way in ((True, card.x, part.x, 1), (False, card.right, part.right, -1)):
        # A dot goes inside a panel, and beside words.
        end = near + way * (4 if min(part.width, part.height) > _LARGE or abs(near - edge) < 1 else -2.6)
        for share in (0.5, 0.35, 0.65, 0.2, 0.8, 0.08, 0.92):
            level = part.y + part.height * share
            yield Leader(on_left, ((edge, level), (end, level))), abs(end - edge) / 2.5 + abs(share - 0.5) * 12
        for drop in range(7, 90, 5):
            for level, tip in ((part.bottom + drop, part.bottom + 2.6), (part.y - drop, part.y - 2.6)):
                if card.y + 3 < level < card.bottom + 22 and abs(level - card.bottom) > 4:
                    yield Leader(on_left, ((edge, level), (x, level), (x, tip))), abs(x - edge) / 2.5 + 20 + drop / 2


def route(parts: Sequence[Box], inks: Sequence[Box], card: Box) -> list[Leader]:
    """A leader for each part. Small parts choose first, since they have the fewest ways in."""
    chosen: dict[int, Leader] = {}

    def cost(part: Box, leader: Leader, awkwardness: float) -> float:
        segments = leader.segments()
        obstacles = [ink.grown(_CLEAR) for ink in inks if not part.holds(ink, 1) or part.holds(segments[-1], 1)]
        crossed = sum(segment.touches(ink) for segment in segments for ink in obstacles)
        drawn = [segment.grown(_CLEAR) for other in chosen.values() for segment in other.segments()]
        crossed += sum(segment.touches(other) for segment in segments for other in drawn)
        beside = [other.y for other in chosen.values() if other.on_left == leader.on_left]
        return awkwardness + 200 * crossed + 3 * len(beside) + sum(max(0, _APART - abs(leader.y - y)) for y in beside)

    for index, part in sorted(enumerate(parts), key=lambda pair: pair[1].width * pair[1].height):
        priced, least = [], math.inf
        for leader, awkwardness in sorted(_options(part, card), key=lambda option: option[1]):
            if awkwardness > least:  # a way costs at least its awkwardness, so no later one can win
                break
            priced.append((cost(part, leader, awkwardness), leader))
            least = min(least, priced[-1][0])
        chosen[index] = min(priced)[1]
    return [chosen[index] for index in range(len(parts))]
