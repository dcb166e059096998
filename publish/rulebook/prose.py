"""The book's nodes to slabs: sections, numbered rules, paragraphs, lists and notes."""

from collections.abc import Sequence
from dataclasses import replace

from publish.book import nodes
from publish.book.nodes import Bullets, Chart, Heading, Node, Note, Paragraph, Preformatted, Table
from publish.drawing.items import Anchor, Shape
from publish.drawing.paths import Box, circle, line
from publish.examples.running import WorkedExample
from publish.markup.spans import Span, Wording, joined, plain
from publish.markup.tree import RULE, SECTION
from publish.rulebook import figures
from publish.rulebook.charts import chart_slabs
from publish.rulebook.context import BookContext
from publish.rulebook.diagrams import diagram_slabs, fits_diagram, is_diagram
from publish.rulebook.example_box import example_box
from publish.rulebook.parts_figure import parts_figure
from publish.rulebook.slabs import Slab, boxed, indented, kept, spaced
from publish.rulebook.tables import table_slabs
from publish.sources.art import set_icon
from publish.sources.problems import Fault
from publish.text.icons import draw_icon
from publish.text.paragraphs import Style, baseline_in_line, label, text_width

MARK_ICONS = {"house": "mdi:home", "advice": "mdi:lightbulb-on-outline"}
MARK_COLOR = "#94794a"
_NO_WORDS = Wording()
_BRIEF = 7  # slabs: a heading, the line under it, and five of text


class Prose:
    def __init__(self, context: BookContext) -> None:
        self.context = context
        self.theme = context.theme
        self.gap = context.theme.em * 0.55 * context.theme.squeeze**3
        self.hang = context.theme.em * 3.25

    def chapter(self, blocks: Sequence[Node]) -> list[Slab]:
        """A chapter's first paragraph is its lead. What follows a rule is indented with it, up to the next heading."""
        theme = self.theme
        slabs: list[Slab] = []
        lead = replace(theme.body, size=theme.em * 1.14, typeface=theme.body.typeface._replace(italic=True))
        lead_words, lead_length = _NO_WORDS, 0
        in_rule = False
        position = 0
        while position < len(blocks):
            block, position = blocks[position], position + 1
            if isinstance(block, Heading) and block.level == RULE:
                following = blocks[position] if position < len(blocks) else None
                text = following if isinstance(following, Paragraph) else None
                new, in_rule, position = self.rule(block, text), True, position + bool(text)
            elif isinstance(block, Paragraph) and position == 1:
                lead_words = block.text
                new = self.context.lines(lead_words, lead, theme.column)
                kept(new[:-1])
                lead_length = len(new)
            else:
                in_rule = in_rule and not (isinstance(block, Heading) and block.level == SECTION)
                indent = self.hang if in_rule and isinstance(block, Paragraph | Bullets) else 0
                new = indented(self.block(block, theme.column - indent, theme.body), indent)
            if new:
                new[0].opens_section = isinstance(block, Heading) and block.level == SECTION
                new[0].opens = isinstance(block, Heading) or not (in_rule or isinstance(block, Bullets))
            if new and new[0].wide and slabs and len(slabs) == lead_length:
                # Alone above something that crosses the page, the lead crosses it too.
                slabs = boxed(self.context.lines(lead_words, lead, theme.full_width), wide=True)
            if new and not new[0].wide and isinstance(block, Table | Chart):
                _keep_introduction(slabs)
            _join(slabs, new, block)
        return slabs

    def blocks(self, blocks: Sequence[Node], width: float, style: Style, run_in: Wording = _NO_WORDS) -> list[Slab]:
        slabs: list[Slab] = []
        if run_in:
            first = blocks[0] if blocks and isinstance(blocks[0], Paragraph) else None
            slabs = self.context.lines(joined([run_in, first.text if first else ()], " "), style, width)
            blocks = blocks[bool(first) :]
        for block in blocks:
            _join(slabs, self.block(block, width, style), block)
        return slabs

    def block(self, block: Node, width: float, style: Style) -> list[Slab]:
        context = self.context
        match block:
            case Paragraph():
                return context.lines(block.text, style, width, self.gap)
            case Heading():
                return self.heading(block, width)
            case Bullets():
                return self.bullets(block, width, style)
            case Note():
                return self.note(block, width)
            case Table():
                return table_slabs(
                    context,
                    block.rows,
                    block.aligns,
                    width,
                    title=block.title,
                    wide=block.wide,
                    place=block.place,
                    row_places=block.row_places,
                )
            case Chart():
                return chart_slabs(context, block, width)
            case Preformatted():
                with context.problems.at(block.place):
                    return self.preformatted(block, width)
                return []
            case WorkedExample():
                return example_box(context, block, width)
            case nodes.Picture():
                return figures.picture_figure(context, block, width)
            case nodes.CardsFigure():
                return figures.cards_figure(context, block, width)
            case nodes.ComponentFigure():
                return figures.component_figure(context, block, width)
            case nodes.PartsFigure():
                return parts_figure(context, block)
        rule = Shape(line((width * 0.3, self.gap), (width * 0.7, self.gap)), stroke=self.theme.muted)
        return [Slab(2 * self.gap, [rule], gap=self.gap)]

    def heading(self, heading: Heading, width: float) -> list[Slab]:
        theme = self.theme
        if not heading.number:
            return kept(self.context.lines(heading.title, theme.sans(1.08, "bold"), width, theme.em))
        style = theme.sans(1.48, "bold", color=theme.accent, leading=1.15)
        indent = max(self.hang, text_width(heading.number, style) + 6)
        title = list(heading.title)
        if "house" in heading.marks:
            title += [Span(" "), Span("", icon=set_icon(MARK_ICONS["house"]))]
        slabs = indented(self.context.lines(title, style, width - indent), indent) or [Slab(style.size)]
        slabs[0].items[:0] = [
            Anchor(heading.anchor),
            *label(heading.number, style, 0, baseline_in_line(style, style.size)),
        ]
        rule = Shape(line((0, 2), (width, 2)), stroke=theme.accent, line=0.6)
        return kept(spaced([*slabs, Slab(3, [rule])], theme.em * 1.35))

    def rule(self, heading: Heading, text: Paragraph | None) -> list[Slab]:
        theme = self.theme
        name = heading.title
        stop = plain("" if str(name).endswith((".", "?", "!", ":")) or not name else ".")
        run_in = [span._replace(bold=True) for span in (*name, *stop)]
        words = joined([run_in, text.text if text else ()], " ")
        slabs = indented(self.context.lines(words, theme.body, theme.column - self.hang, self.gap * 1.15), self.hang)
        step = theme.em * theme.body.leading
        slabs = slabs or [Slab(step)]
        number = theme.sans(0.88, "semibold", color=theme.accent)
        slabs[0].items[:0] = [
            Anchor(heading.anchor),
            *label(heading.number, number, 0, baseline_in_line(theme.body, theme.em)),
        ]
        for index, mark in enumerate(sorted(heading.marks)):
            icon = draw_icon(set_icon(MARK_ICONS[mark]), Box(1 + index * 10, step + 1.5, 7.6, 7.6), MARK_COLOR)
            slabs[0].items.append(icon)
        if heading.marks and len(slabs) == 1:
            slabs[0].height += step * 0.6
        slabs[-1].keep = text is None
        return slabs

    def bullets(self, bullets: Bullets, width: float, style: Style) -> list[Slab]:
        theme, slabs = self.theme, []
        numbers = theme.sans(0.98 * style.size / theme.em, "bold", color=theme.accent)
        last = f"{(bullets.first_number or 0) + len(bullets.items) - 1}."
        indent = theme.em * 1.15 if bullets.first_number is None else text_width(last, numbers) + theme.em * 0.6
        if width - indent < theme.em * 6:
            raise Fault("limit", "a list in this chapter is nested too deeply to fit its column")
        baseline = baseline_in_line(style, style.size)
        for index, blocks in enumerate(bullets.items):
            item = indented(self.blocks(blocks, width - indent, style), indent) or [Slab(style.size * style.leading)]
            if bullets.first_number is None:
                item[0].items.append(Shape(circle(3, baseline - style.size * 0.3, 1.55), theme.accent))
            else:
                item[0].items[:0] = label(f"{bullets.first_number + index}.", numbers, 0, baseline)
            slabs += spaced(item, self.gap * (0.45 if index else 0.7))
        return slabs

    def note(self, note: Note, width: float) -> list[Slab]:
        theme = self.theme
        slabs = spaced(self.blocks(note.nodes, width - 21, theme.sans(0.97, leading=1.28)), 6.5)
        return self.panel([*slabs[:-1], *kept(slabs[-1:]), Slab(6.5)], width)

    def panel(self, slabs: list[Slab], width: float, *, wide: bool = False) -> list[Slab]:
        on_panel = [self.context.on_panel(slab, width, 12, MARK_COLOR) for slab in slabs]
        return boxed(spaced(on_panel, self.theme.em), wide=wide)

    def diagram(self, fence: Preformatted, width: float) -> list[Slab]:
        """Across the page, if a column is too narrow for it."""
        is_wide = width == self.theme.column and not fits_diagram(self.context, fence.body, width - 21)
        width = self.theme.full_width if is_wide else width
        lines = spaced(diagram_slabs(self.context, fence.body, width - 21), 6.5)
        return self.panel([*lines[:-1], *kept(lines[-1:]), Slab(6.5)], width, wide=is_wide)

    def preformatted(self, block: Preformatted, width: float) -> list[Slab]:
        if is_diagram(block.body.text):
            return self.diagram(block, width)
        text = plain(block.body.text.rstrip().replace("  ", "\xa0\xa0"), source=block.body)
        lines = self.context.lines(text, self.theme.sans(0.95, accent=None), width - 21, 6.5)
        return self.panel([*lines, Slab(6.5)], width)


def _keep_introduction(slabs: list[Slab]) -> None:
    """A section that has only a few lines before its table starts where the table does."""
    for count, slab in enumerate(reversed(slabs[-_BRIEF:]), 1):
        if slab.box:
            return
        if slab.opens_section:
            kept(slabs[-count:])
            return


def _join(slabs: list[Slab], new: list[Slab], block: Node) -> None:
    """A list stays with the line that introduces it."""
    if slabs and new and isinstance(block, Bullets) and not slabs[-1].box:
        slabs[-1].keep = True
    slabs += new
