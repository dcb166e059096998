"""The flowables of a rulebook: strips that stack down a column, and are never split."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from publish.drawing.items import Group, Item, shifted
from publish.drawing.paths import moved
from publish.markup.spans import Span
from publish.sources.problems import Place, Problems
from publish.text.hyphenation import best_lines, ends_in_a_hyphen
from publish.text.paragraphs import Line, Paragraph, Style, baseline_in_line

OVERLAP = 0.3  # of one slab's fill over the next, since viewers leave a hairline between fills that only abut
_BELOW_A_BOX = 4.5
_WIDEST_STRETCH = 2.5  # ems added to a space
_NARROWEST_JUSTIFIED = 14  # ems. A shorter line has too few spaces to share out what is left


@dataclass
class Slab:
    height: float
    items: list[Item] = field(default_factory=list)
    gap: float = 0  # above it, except at the top of a column
    keep: bool = False  # with the next
    opens: bool = False  # a section, a rule or a paragraph outside a rule: a floated box may come before it
    opens_section: bool = False
    wide: bool = False  # across both columns
    shrinks: float = 0  # of a picture that may be printed smaller to fit its page: the width that it is centred in
    # The slabs of one example, table or figure share a box, and would rather stay together.
    box: object = None
    pinned: bool = False  # a box that no text may pass: an example, or one in a list
    in_example: bool = False  # which nothing may part from its rule
    in_a_key: bool = False  # to the callouts of a figure, which should be on its page
    heads: bool = False  # part of a heading, which no column ends with
    hugs: bool = False  # a heading with no line under it, which its text comes close to
    held: bool = False  # with the next, because the designer asked
    resume: "Slab | None" = None  # set above it if it starts a column, as a table's heading is
    close: "Slab | None" = None  # set below it if it ends a column part way through its box
    drop: float = 0  # how far a picture in its line pushes the words down
    ends: Literal["", "column", "page"] = ""  # the designer asked for a break after it


class Narrowed(NamedTuple):
    """The first lines of a paragraph, which stand beside a picture."""

    lines: int = 0
    by: float = 0
    from_the_left: bool = False


ALL_ALIKE = Narrowed()


def _lines(paragraph: Paragraph, ems: float, first: Narrowed) -> list[Line]:
    """The paragraph broken into lines of so many ems. Here `first.by` is in ems too."""
    if paragraph.style.hyphenates or paragraph.justified:
        return best_lines(paragraph, ems, first.lines, first.by)
    if first.lines:
        beside = paragraph.lines(ems - first.by)[: first.lines]
        return beside + paragraph.lines(ems, sum(len(line.chunks) for line in beside))
    return paragraph.even_lines(ems) if paragraph.style.align == "center" else paragraph.lines(ems)


def text_slabs(
    spans: Iterable[Span], style: Style, width: float, problems: Problems, place: Place, first: Narrowed = ALL_ALIKE
) -> list[Slab]:
    """A slab for each line. The first two lines stay together, and so do the last two."""
    if style.align == "justify" and width < _NARROWEST_JUSTIFIED * style.size:
        style = replace(style, align="left")
    paragraph = Paragraph(spans, style)
    paragraph.report_unprintable(problems, place)
    paragraph.split_long_words((width - first.by) / style.size)
    lines = _lines(paragraph, width / style.size, first._replace(by=first.by / style.size))
    baseline = baseline_in_line(style, style.size)
    slabs = []
    for index, line in enumerate(lines):
        taken = first.by * (index < first.lines)
        ems = (width - taken) / style.size
        if paragraph.justified and line.chunks and (ems >= _NARROWEST_JUSTIFIED or line.width > ems):
            line = paragraph.spread(line, ems, _WIDEST_STRETCH)
        drop = paragraph.growth(line) * style.size / 2
        x = paragraph.start_of(line, width - taken, style.size) + taken * first.from_the_left
        items = paragraph.draw(line, x, baseline + drop, style.size) if line.chunks else []
        keep = index + 1 < len(lines) and (
            index in (0, len(lines) - 2) or (style.hyphenates and ends_in_a_hyphen(line))
        )
        slabs.append(Slab(style.size * style.leading + 2 * drop, items, keep=keep, drop=drop))
    return slabs


def spaced(slabs: list[Slab], gap: float) -> list[Slab]:
    """Sets the gap above the first slab, and returns the same list."""
    if slabs:
        slabs[0].gap = gap
    return slabs


def kept(slabs: list[Slab]) -> list[Slab]:
    """Keeps each slab with the next, and returns the same list."""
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


def smaller(picture: Slab, scale: float) -> Slab:
    items: list[Item] = [Group(picture.items, moved(picture.shrinks * (1 - scale) / 2, 0, scale))]
    return replace(picture, height=picture.height * scale, items=items, shrinks=0)


def boxed(slabs: list[Slab], *, wide: bool = False) -> list[Slab]:
    """Marks the slabs as one box, such as a table or a figure, and returns the same list."""
    box = object()
    for slab in slabs:
        slab.box, slab.wide = box, wide
    if slabs:
        slabs[-1].keep = False
        slabs[-1].height += _BELOW_A_BOX
    return slabs
