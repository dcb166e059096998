"""The book's nodes to slabs: sections, numbered rules, paragraphs, lists and notes."""

from collections.abc import Sequence
from dataclasses import replace

from publish.book import nodes
from publish.book.nodes import Bullets, Chart, Heading, Node, Note, Paragraph, Preformatted, Table
from publish.drawing.colors import readable
from publish.drawing.items import Anchor, Shape
from publish.drawing.paths import Box, circle, line
from publish.examples.running import WorkedExample
from publish.markup.numbering import item_mark
from publish.markup.spans import Span, Wording, joined, plain
from publish.markup.tree import RULE, SECTION, Break
from publish.rulebook import figures
from publish.rulebook.charts import chart_slabs
from publish.rulebook.context import BookContext
from publish.rulebook.diagrams import code_slabs, diagram_slabs, fits_diagram, is_diagram, is_lined_up
from publish.rulebook.example_box import example_box
from publish.rulebook.parts_figure import parts_figure
from publish.rulebook.signs import ALERTS, MARK_COLOR, MARK_ICONS, TICK_ICONS, marked_title
from publish.rulebook.slabs import Slab, boxed, indented, kept, spaced
from publish.rulebook.tables import table_slabs
from publish.sources.art import set_icon
from publish.sources.problems import Fault
from publish.text.icons import draw_icon
from publish.text.paragraphs import Style, baseline_in_line, label, text_width

_PANEL_SIDES, _PANEL_PAD = 21, 6.5
_LONGEST_LEAD = 600  # characters
_NO_WORDS = Wording()
_BRIEF = 7  # slabs: a heading, the line under it, and five of text


class Prose:
    def __init__(self, context: BookContext) -> None:
        self.context = context
        self.theme = context.theme
        self.gap = context.theme.em * 0.55 * context.theme.squeeze**3
        self.hang = context.theme.em * 3.25

    def chapter(self, blocks: Sequence[Node]) -> list[Slab]:
        """A short first paragraph is the lead. What follows a rule is indented with it, up to the next heading."""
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
            elif isinstance(block, Paragraph) and position == 1 and len(str(block.text)) <= _LONGEST_LEAD:
                lead_words = block.text
                new = self.context.lines(lead_words, lead, theme.column)
                kept(new[:-1])
                lead_length = len(new)
            else:
                in_rule = in_rule and not (isinstance(block, Heading) and block.level == SECTION)
                # A small heading lines up with what it heads.
                headed = next((each for each in blocks[position - 1 :] if not isinstance(each, Heading)), None)
                indent = self.hang if in_rule and isinstance(headed, Paragraph | Bullets) else 0
                new = indented(self.block(block, theme.column - indent, theme.body), indent)
            if new:
                new[0].opens_section = isinstance(block, Heading) and block.level == SECTION
                new[0].opens = isinstance(block, Heading) or not (in_rule or isinstance(block, Bullets))
            if new and new[0].wide and slabs and len(slabs) == lead_length and not slabs[-1].ends:
                # Alone above something that crosses the page, the lead crosses it too.
                slabs = boxed(self.context.lines(lead_words, lead, theme.full_width), wide=True)
            if new and not new[0].wide and isinstance(block, Table | Chart):
                _keep_introduction(slabs)
            self.join(slabs, new, block)
        return slabs

    def blocks(self, blocks: Sequence[Node], width: float, style: Style, run_in: Wording = _NO_WORDS) -> list[Slab]:
        slabs: list[Slab] = []
        if run_in:
            first = blocks[0] if blocks and isinstance(blocks[0], Paragraph) else None
            slabs = self.context.lines(joined([run_in, first.text if first else ()], " "), style, width)
            blocks = blocks[bool(first) :]
        for block in blocks:
            self.join(slabs, self.block(block, width, style), block)
        return slabs

    def join(self, slabs: list[Slab], new: list[Slab], block: Node) -> None:
        """A list stays with the line that introduces it. A page of one column has no use for a column break."""
        if slabs and new and isinstance(block, Bullets) and not slabs[-1].box:
            slabs[-1].keep = True
        if slabs and isinstance(block, Break) and (block.kind == "page" or self.theme.columns > 1):
            slabs[-1].ends = "page" if slabs[-1].ends == "page" else block.kind
        slabs += new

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
            case nodes.Footnotes():
                return self.footnotes(block, width)
            case Break():
                return []
            case Table():
                return table_slabs(context, block, width)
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
                return parts_figure(context, block, width)
        rule = Shape(line((width * 0.3, self.gap), (width * 0.7, self.gap)), stroke=self.theme.muted)
        return [Slab(2 * self.gap, [rule], gap=self.gap)]

    def heading(self, heading: Heading, width: float) -> list[Slab]:
        theme, title = self.theme, marked_title(heading)
        if heading.level > RULE:
            styles = {
                4: theme.sans(1.08, "bold"),
                5: theme.sans(1, "semibold", color=theme.accent),
                6: theme.sans(0.84, "semibold", color=theme.muted, upper=True, tracking=0.04),
            }
            slabs = self.context.lines(title, styles[heading.level], width, theme.em) or [Slab(0)]
            slabs[0].items.append(Anchor(heading.anchor))
            return kept(slabs)
        style = theme.sans(1.48 if heading.level <= SECTION else 1.08, "bold", color=theme.accent, leading=1.15)
        indent = max(self.hang, text_width(heading.number, style) + 6)
        slabs = indented(self.context.lines(title, style, width - indent), indent) or [Slab(style.size)]
        slabs[0].items[:0] = [Anchor(heading.anchor), *label(heading.number, style, 0, _baseline(slabs[0], style))]
        if heading.level == RULE:  # inside a list or a note, where it is not run in
            return kept(spaced(slabs, theme.em))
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
            *label(heading.number, number, 0, _baseline(slabs[0], theme.body)),
        ]
        for index, mark in enumerate(sorted(heading.marks)):
            box = Box(1 + index * 10, slabs[0].drop + step + 1.5, 7.6, 7.6)
            icon = draw_icon(set_icon(MARK_ICONS[mark]), box, MARK_COLOR)
            slabs[0].items.append(icon)
        if heading.marks and len(slabs) == 1:
            slabs[0].height += step * 0.6
        slabs[-1].keep = text is None
        return slabs

    def bullets(self, bullets: Bullets, width: float, style: Style) -> list[Slab]:
        theme, slabs = self.theme, []
        numbers = theme.sans(0.98 * style.size / theme.em, "bold", color=theme.accent)
        marks = [
            item_mark((bullets.first_number or 0) + index, bullets.counting) for index in range(len(bullets.items))
        ]
        widest = max(text_width(mark, numbers) for mark in (marks[-1:] if bullets.counting == "1" else marks))
        indent = theme.em * 1.15 if bullets.first_number is None else widest + theme.em * 0.6
        # A box stands in place of a bullet, or after a number.
        box_at = 0 if bullets.first_number is None else indent
        if any(tick is not None for tick in bullets.ticks):
            indent = box_at + style.size * 1.35
        if width - indent < theme.em * 6:
            raise Fault("limit", "a list in this chapter is nested too deeply to fit its column")
        for index, (blocks, tick) in enumerate(zip(bullets.items, bullets.ticks, strict=True)):
            item = indented(self.blocks(blocks, width - indent, style), indent) or [Slab(style.size * style.leading)]
            baseline, side = _baseline(item[0], style), style.size * 0.82
            if tick is not None:
                box = Box(box_at, baseline - side * 0.9, side, side)
                item[0].items.append(draw_icon(set_icon(TICK_ICONS[tick]), box, theme.accent))
            if bullets.first_number is not None:
                item[0].items[:0] = label(marks[index], numbers, 0, baseline)
            elif tick is None:
                item[0].items.append(Shape(circle(3, baseline - style.size * 0.3, 1.55), theme.accent))
            for slab in item:
                slab.pinned = True
            slabs += spaced(item, self.gap * (0.45 if index else 0.7))
        return slabs

    def footnotes(self, footnotes: nodes.Footnotes, width: float) -> list[Slab]:
        theme = self.theme
        style, numbers = replace(theme.body, size=theme.em * 0.85), theme.sans(0.8, "semibold", color=theme.accent)
        indent = text_width(str(footnotes.notes[-1].number), numbers) + theme.em * 0.6
        rule = Shape(line((0, 0), (width * 0.3, 0)), stroke=theme.muted, line=0.4)
        slabs = [Slab(1, [rule], gap=theme.em * 1.4, keep=True)]
        for note in footnotes.notes:
            item = indented(self.blocks(note.nodes, width - indent, style), indent) or [
                Slab(style.size * style.leading)
            ]
            item[0].items[:0] = [Anchor(note.anchor), *label(str(note.number), numbers, 0, _baseline(item[0], style))]
            slabs += spaced(item, self.gap * 0.6)
        return boxed(slabs)

    def note(self, note: Note, width: float) -> list[Slab]:
        theme, inner, color, title = self.theme, width - _PANEL_SIDES, MARK_COLOR, list(note.title)
        if inner < theme.em * 6:
            raise Fault("limit", "a note in this chapter is nested too deeply to fit its column")
        if note.kind:
            icon, color = ALERTS[note.kind]
            title = [Span("", icon=set_icon(icon)), Span("\xa0"), *title]
        ink = readable(color, theme.panel) if note.kind else theme.body.color
        heading = kept(self.context.lines(title, theme.sans(1, "bold", color=ink), inner))
        body = self.blocks(note.nodes, inner, theme.sans(0.97, leading=1.28))
        return self.panel(heading + spaced(body, self.gap * 0.45), width, color)

    def panel(self, slabs: list[Slab], width: float, edge: str = MARK_COLOR, *, wide: bool = False) -> list[Slab]:
        padded = [*spaced(slabs, _PANEL_PAD)[:-1], *kept(slabs[-1:]), Slab(_PANEL_PAD)]
        if slabs:  # a break at the end of a note comes after its panel
            padded[-1].ends, slabs[-1].ends = slabs[-1].ends, ""
        on_panel = [self.context.on_panel(slab, width, 12, edge) for slab in padded]
        return boxed(spaced(on_panel, self.theme.em), wide=wide)

    def preformatted(self, block: Preformatted, width: float) -> list[Slab]:
        """What is lined up goes across the page, if a column is too narrow for it. Anything else is wrapped."""
        context, body = self.context, block.body
        wide = width == self.theme.column and not fits_diagram(context, body, width - _PANEL_SIDES)
        room = self.theme.full_width if wide else width
        if is_diagram(body.text) or (is_lined_up(body.text) and fits_diagram(context, body, room - _PANEL_SIDES)):
            return self.panel(diagram_slabs(context, body, room - _PANEL_SIDES), room, wide=wide)
        return self.panel(code_slabs(context, body, width - _PANEL_SIDES), width)


def _baseline(slab: Slab, style: Style) -> float:
    return slab.drop + baseline_in_line(style, style.size)


def _keep_introduction(slabs: list[Slab]) -> None:
    """A section that has only a few lines before its table starts where the table does."""
    for count, slab in enumerate(reversed(slabs[-_BRIEF:]), 1):
        if slab.box:
            return
        if slab.opens_section:
            kept(slabs[-count:])
            return
