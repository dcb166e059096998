"""Setting headings, and rules with their numbers."""

from dataclasses import replace

from publish.book.nodes import Heading, Paragraph
from publish.book.run_in import run_in, stop_after
from publish.drawing.items import Anchor, Shape
from publish.drawing.paths import Box, line
from publish.markup.spans import joined, plain
from publish.markup.tree import RULE, SECTION
from publish.rulebook.context import BookContext
from publish.rulebook.signs import MARK_COLOR, MARK_ICONS, marked_title
from publish.rulebook.slabs import Narrowed, Slab, indented, kept, spaced
from publish.sources.art import set_icon
from publish.text.icons import draw_icon
from publish.text.paragraphs import Style, baseline_in_line, label, text_width


def baseline_of(slab: Slab, style: Style) -> float:
    return slab.drop + baseline_in_line(style, style.size)


def hang(context: BookContext, heading: Heading) -> float:
    """How far a rule's text stands in from its number."""
    theme = context.theme
    if not heading.shows_number or not theme.styles["rule"].run_in:
        return 0
    usual = theme.em * (3.25 if theme.column > 20 * theme.em else 2.7)
    return max(usual, text_width(heading.number, theme.style("rule_number")) + 3)


def heading_slabs(context: BookContext, heading: Heading, width: float) -> list[Slab]:
    """A heading that has a line to itself."""
    theme, number = context.theme, heading.printed_number
    level = max(SECTION, heading.level)
    name = {SECTION: "section", RULE: "rule"}.get(level, f"heading{level}")
    lettering = theme.styles[name]
    if lettering.run_in:  # inside a list or a note, where it cannot be
        lettering = theme.styles["heading4"]._replace(color=theme.accent)
    style, title = theme.set_in(lettering), marked_title(heading)
    is_at_the_left = style.align in ("left", "justify")
    indent = (
        max(hang(context, heading), text_width(number, style) + style.size * 0.45) if number and is_at_the_left else 0
    )
    slabs = indented(
        context.lines(title if indent else joined([plain(number), title], "\xa0 "), style, width - indent), indent
    )
    slabs = slabs or [Slab(style.size if heading.level <= RULE else 0)]
    slabs[0].items[:0] = [
        Anchor(heading.anchor),
        *(label(number, style, 0, baseline_of(slabs[0], style)) if indent else ()),
    ]
    if lettering.line:
        rule = Shape(line((0, 2), (width, 2)), stroke=lettering.color, line=lettering.line)
        slabs.append(Slab(2.4 + lettering.line, [rule]))
    slabs = [replace(slab, heads=True, hugs=not lettering.line) for slab in slabs]
    above = 1.35 if heading.level <= SECTION else 1
    return kept(spaced(slabs, theme.em * above * max(1, lettering.size / 1.48)))


def rule_slabs(
    context: BookContext, heading: Heading, text: Paragraph | None, width: float, gap: float, first: Narrowed
) -> list[Slab]:
    """A rule whose title is run in to its first paragraph. Its number and its marks hang beside it."""
    theme, indent = context.theme, hang(context, heading)
    name, following = heading.title, text.text if text else ()
    icons = () if indent else marked_title(heading)[len(name) :]
    title = [span._replace(is_run_in=True) for span in (*name, *plain(stop_after(name, following)), *icons)]
    style = replace(theme.body, run_in=theme.style("rule"))
    slabs = indented(context.lines(run_in(title, following), style, width - indent, gap, first), indent)
    step = theme.em * theme.body.leading
    slabs = slabs or [Slab(step)]
    slabs[0].items[:0] = [
        Anchor(heading.anchor),
        *label(heading.printed_number, theme.style("rule_number", align="left"), 0, baseline_of(slabs[0], theme.body)),
    ]
    side = theme.em * 0.78
    for index, mark in enumerate(sorted(heading.marks) if indent else ()):
        box = Box(1 + index * side * 1.3, slabs[0].drop + step + 1.5, side, side)
        slabs[0].items.append(draw_icon(set_icon(MARK_ICONS[mark]), box, MARK_COLOR))
    if heading.marks and indent and len(slabs) == 1:
        slabs[0].height += step * 0.6
    slabs[-1].keep = text is None
    return slabs
