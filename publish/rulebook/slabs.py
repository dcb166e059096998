"""The flowables of a rulebook: strips that stack down a column, and are never split."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from publish.drawing.items import Item, shifted
from publish.markup.spans import Span
from publish.sources.problems import Place, Problems
from publish.text.paragraphs import Paragraph, Style, baseline_in_line

_BELOW_A_BOX = 4.5


@dataclass
class Slab:
    height: float
    items: list[Item] = field(default_factory=list)
    gap: float = 0  # above it, except at the top of a column
    keep: bool = False  # with the next
    opens: bool = False  # a section, a rule or a paragraph outside a rule: a floated box may come before it
    opens_section: bool = False
    wide: bool = False  # across both columns
    shrinks: bool = False  # a picture, which may be printed smaller to fit its page
    # The slabs of one example, table or figure share a box, and would rather stay together.
    box: object = None
    pinned: bool = False  # a box in a list, which no text may pass
    resume: "Slab | None" = None  # set above it if it starts a column, as a table's heading is
    close: "Slab | None" = None  # set below it if it ends a column part way through its box
    drop: float = 0  # how far a picture in its line pushes the words down
    ends: Literal["", "column", "page"] = ""  # the designer asked for a break after it


def text_slabs(spans: Iterable[Span], style: Style, width: float, problems: Problems, place: Place) -> list[Slab]:
    """A slab for each line. The first two lines stay together, and so do the last two."""
    paragraph = Paragraph(spans, style)
    paragraph.report_unprintable(problems, place)
    ems = width / style.size
    paragraph.split_long_words(ems)
    lines = paragraph.even_lines(ems) if style.align == "center" else paragraph.lines(ems)
    baseline = baseline_in_line(style, style.size)
    slabs = []
    for index, line in enumerate(lines):
        drop, x = paragraph.growth(line) * style.size / 2, paragraph.start_of(line, width, style.size)
        items = paragraph.draw(line, x, baseline + drop, style.size) if line.chunks else []
        keep = index + 1 < len(lines) and index in (0, len(lines) - 2)
        slabs.append(Slab(style.size * style.leading + 2 * drop, items, keep=keep, drop=drop))
    return slabs


def spaced(slabs: list[Slab], gap: float) -> list[Slab]:
    if slabs:
        slabs[0].gap = gap
    return slabs


def kept(slabs: list[Slab]) -> list[Slab]:
    for slab in slabs:
        slab.keep = True
    return slabs


def indented(slabs: list[Slab], by: float) -> list[Slab]:
    def move(slab: Slab) -> Slab:
        resume, close = (each and move(each) for each in (slab.resume, slab.close))
        return replace(slab, items=[shifted(slab.items, by, 0)], resume=resume, close=close)

    return [move(slab) for slab in slabs]


def stacked(slabs: Sequence[Slab]) -> Slab:
    """Several slabs as one."""
    whole = Slab(0, gap=slabs[0].gap, drop=slabs[0].drop) if slabs else Slab(0)
    for index, slab in enumerate(slabs):
        whole.height += slab.gap if index else 0
        whole.items.append(shifted(slab.items, 0, whole.height))
        whole.height += slab.height
    return whole


def boxed(slabs: list[Slab], *, wide: bool = False) -> list[Slab]:
    box = object()
    for slab in slabs:
        slab.box, slab.wide = box, wide
    if slabs:
        slabs[-1].keep = False
        slabs[-1].height += _BELOW_A_BOX
    return slabs
