"""Joining blocks into one run of slabs: round pictures, kept together, and across the page."""

from collections.abc import Callable
from dataclasses import replace
from itertools import groupby, takewhile
from typing import NamedTuple

from publish.book.nodes import Bullets, Chart, Heading, Node, Paragraph, Picture, Placeable, Table
from publish.markup.tree import SECTION, Break, Together
from publish.rulebook import figures
from publish.rulebook.beside import Passing
from publish.rulebook.context import BookContext
from publish.rulebook.slabs import ALL_ALIKE, Narrowed, Slab, indented, kept, stacked

_LONGEST_LINE = 52  # ems
_FEW_LINES = 3  # for each column
_BRIEF = 7  # slabs: a heading, the line under it, and five of text


class Unit(NamedTuple):
    """A block, ready to be set at any width."""

    block: Node
    set_in: Callable[[float, Narrowed], list[Slab]]
    indent: float = 0
    opens: bool = False
    is_run_in: bool = False
    hang: float = 0  # of a run-in rule's number
    in_a_column: list[Slab] | None = None  # if it has been set already

    def is_a_heading(self) -> bool:
        return isinstance(self.block, Heading) and not self.is_run_in

    def slabs(self, width: float, first: Narrowed = ALL_ALIKE) -> list[Slab]:
        slabs = indented(self.set_in(width - self.indent, first), self.indent)
        if slabs:
            slabs[0].opens_section = self.opens and isinstance(self.block, Heading) and self.block.level == SECTION
            slabs[0].opens = self.opens
        return slabs


class Flow:
    def __init__(self, context: BookContext) -> None:
        self.context, self.theme = context, context.theme
        self.gap = context.theme.em * 0.55 * context.theme.squeeze**3

    def with_few_lines_across(self, units: list[Unit]) -> list[Unit]:
        """Next to something that crosses the page, text too short to fill its columns crosses it too."""
        if self.theme.columns == 1:
            return units
        theme, found = self.theme, list[Unit]()
        units = [unit._replace(in_a_column=unit.slabs(theme.column)) for unit in units]
        runs = [list(run) for _, run in groupby(units, lambda unit: any(slab.wide for slab in unit.in_a_column or ()))]
        for index, run in enumerate(runs):
            lines = [slab for unit in run for slab in unit.in_a_column or () if not slab.heads]
            is_text = all(isinstance(unit.block, Paragraph | Heading | Bullets) for unit in run)
            is_few = len(runs) > 1 and is_text and len(lines) < _FEW_LINES * theme.columns
            crossing = len(run) if is_few and not any(slab.box for slab in lines) else 0
            if not crossing and index + 1 < len(runs):  # and so does the heading of what crosses
                crossing = len(list(takewhile(Unit.is_a_heading, reversed(run))))
            across = min(theme.full_width, _LONGEST_LINE * theme.em) if is_few else theme.full_width
            for position, unit in enumerate(run):
                if position >= len(run) - crossing:
                    slabs = [replace(slab, wide=True, pinned=is_few) for slab in unit.slabs(across)]
                    unit = unit._replace(in_a_column=slabs)
                found.append(unit)
        return found

    def slabs(self, units: list[Unit], width: float) -> list[Slab]:
        slabs: list[Slab] = []
        held: list[int] = []  # where each open block that is kept together starts
        position = 0
        while position < len(units):
            unit, position = units[position], position + 1
            block = unit.block
            if isinstance(block, Together):
                if block.starts:
                    held.append(len(slabs))
                elif held:
                    self._hold(slabs[held.pop() :], block)
                continue
            indent = sum(each.indent + each.hang for each in units[position : position + 1])
            if isinstance(block, Placeable) and (picture := figures.floated(self.context, block, width, indent)):
                new, passed = picture.passed_by(_passing(units[position:], wraps=picture.wraps), width)
                position += passed
            else:
                new = unit.slabs(width) if unit.in_a_column is None else unit.in_a_column
            if new and not new[0].wide and isinstance(block, Table | Chart):
                _keep_introduction(slabs)
            if position > 1 and new and slabs:
                self._tie(slabs, new, units[position - 2].block, block)
            self._join(slabs, new, block)
        return slabs

    def _tie(self, slabs: list[Slab], new: list[Slab], before: Node, block: Node) -> None:
        """Words that explain a picture stay with it: a caption typed as text, or a short key to its callouts."""
        if slabs[-1].wide or slabs[-1].box is None:
            return
        if isinstance(before, Picture) and isinstance(block, Paragraph) and not before.caption:
            slabs[-1].keep = before.is_among_words or all(span.italic for span in block.text)
        elif isinstance(block, Bullets) and block.is_a_key and stacked(new).height < self.theme.full_height * 0.25:
            kept(new[:-1])

    def _hold(self, slabs: list[Slab], end: Together) -> None:
        if stacked(slabs).height > self.theme.full_height or len({slab.wide for slab in slabs}) > 1:
            if self.theme.squeeze == 1 and not self.context.is_refitted:
                message = "this block cannot be kept together, since it does not fit in one column. Make it shorter"
                self.context.problems.warning(end.place, "not-kept-together", message)
            return
        for slab in slabs:
            slab.pinned = True
        for slab in slabs[:-1]:
            slab.keep = slab.held = True

    def _join(self, slabs: list[Slab], new: list[Slab], block: Node) -> None:
        """Adds a block's slabs. A list stays with the line before it, and a page of one column drops column breaks."""
        if slabs and new and isinstance(block, Bullets) and not (slabs[-1].box or block.carries_on):
            slabs[-1].keep = True
        if slabs and new and slabs[-1].hugs and isinstance(block, Paragraph | Bullets):
            new[0].gap = self.gap * 0.4
        if slabs and isinstance(block, Break) and (block.kind == "page" or self.theme.columns > 1):
            slabs[-1].ends = "page" if slabs[-1].ends == "page" else block.kind
        slabs += new


def _passing(units: list[Unit], *, wraps: bool) -> list[Passing]:
    """What may stand beside a picture: text, up to the next section, or to any heading if it is to stay beside."""

    def goes_on(unit: Unit) -> bool:
        is_small = isinstance(unit.block, Heading) and unit.block.level > SECTION
        is_text = isinstance(unit.block, Paragraph) or (isinstance(unit.block, Bullets) and not unit.block.is_a_key)
        return is_text or (wraps and is_small)

    start = len(list(takewhile(Unit.is_a_heading, units)))
    if not wraps and start < len(units) and units[start].is_run_in:
        start += 1
    passing = [*units[:start], *takewhile(goes_on, units[start:])]
    return [
        Passing(
            unit.slabs, unit.is_run_in or isinstance(unit.block, Paragraph), unit.indent + unit.hang, bool(unit.hang)
        )
        for unit in passing
    ]


def _keep_introduction(slabs: list[Slab]) -> None:
    """A section that has only a few lines before its table starts where the table does."""
    for count, slab in enumerate(reversed(slabs[-_BRIEF:]), 1):
        if slab.box:
            return
        if slab.opens_section:
            kept(slabs[-count:])
            return
