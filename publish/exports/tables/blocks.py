"""Putting things beside and under each other, so that none overlap."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from publish.drawing.paths import Box
from publish.exports.tables.things import Panel, Thing

GAP = 10
_PADDING = 6


class Block(NamedTuple):
    width: float = 0
    height: float = 0
    things: Sequence[Thing] = ()

    def at(self, x: float, y: float) -> list[Thing]:
        return [
            replace(each, box=each.box._replace(x=each.box.x + round(x), y=each.box.y + round(y)))
            for each in self.things
        ]


def alone(thing: Thing) -> Block:
    return Block(thing.box.width, thing.box.height, [thing])


def row(blocks: Iterable[Block], gap: float = GAP) -> Block:
    x, height, things = 0.0, 0.0, []
    for block in (each for each in blocks if each.things):
        things += block.at(x, 0)
        x, height = x + block.width + gap, max(height, block.height)
    return Block(max(0, x - gap), height, things)


def column(blocks: Iterable[Block], gap: float = GAP, *, centered: bool = False) -> Block:
    filled = [each for each in blocks if each.things]
    y, width, things = 0.0, max((each.width for each in filled), default=0), []
    for block in filled:
        things += block.at((width - block.width) / 2 if centered else 0, y)
        y += block.height + gap
    return Block(width, max(0, y - gap), things)


def lines(blocks: Iterable[Block], width: float, gap: float = GAP) -> list[list[Block]]:
    """The blocks, broken into lines as words are. A block that is too wide has a line to itself."""
    found: list[list[Block]] = []
    used = 0.0
    for block in blocks:
        if not found or used + block.width > width:
            found.append([])
            used = 0
        found[-1].append(block)
        used += block.width + gap
    return found


def flow(blocks: Iterable[Block], width: float, gap: float = GAP, *, centered: bool = False) -> Block:
    return column((row(line, gap) for line in lines(blocks, width, gap)), gap, centered=centered)


def height_of(blocks: Iterable[Block], width: float) -> float:
    """The height that `flow` would give, without the work of placing the blocks."""
    return sum(max(each.height for each in line) + GAP for line in lines(blocks, width)) - GAP


def on_a_panel(block: Block) -> Block:
    width, height = block.width + 2 * _PADDING, block.height + 2 * _PADDING
    return Block(width, height, [Panel(Box(0, 0, width, height)), *block.at(_PADDING, _PADDING)])
