"""The book's nodes to slabs: sections, numbered rules, paragraphs, lists and notes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from publish.book import nodes
from publish.book.nodes import Bullets, Chart, Heading, Node, Note, Paragraph, Preformatted, Table
from publish.book.run_in import run_in
from publish.drawing.items import Anchor, Shape
from publish.drawing.paths import Box, circle, line
from publish.examples.worked import WorkedExample
from publish.markup.numbering import item_mark
from publish.markup.spans import Span, Wording
from publish.markup.tree import RULE, Break, Together
from publish.rulebook import figures
from publish.rulebook.boxes import Panel
from publish.rulebook.charts import chart_slabs
from publish.rulebook.components_grid import components_slabs
from publish.rulebook.context import BookContext
from publish.rulebook.diagrams import code_slabs, diagram_slabs, fits_diagram, is_diagram, is_lined_up
from publish.rulebook.example_box import example_box
from publish.rulebook.flow import Flow, Unit
from publish.rulebook.headings import baseline_of, hang, heading_slabs, rule_slabs
from publish.rulebook.parts_figure import parts_figure
from publish.rulebook.signs import TICK_ICONS
from publish.rulebook.slabs import Narrowed, Slab, boxed, indented, kept, spaced
from publish.rulebook.tables import table_slabs
from publish.sources.art import set_icon
from publish.sources.problems import Fault
from publish.text.icons import draw_icon
from publish.text.paragraphs import CAP_HEIGHT, Style, label, text_width

_LONGEST_LEAD = 600  # characters
_NO_WORDS = Wording()


class Prose:
    def __init__(self, context: BookContext) -> None:
        self.context = context
        self.theme = context.theme
        self.flow = Flow(context)
        self.gap = self.flow.gap

    def chapter(self, blocks: Sequence[Node]) -> list[Slab]:
        units = list(self._chapter_units(list(_with_lists_parted(blocks))))
        return self.flow.slabs(self.flow.with_few_lines_across(units), self.theme.column)

    def _chapter_units(self, blocks: Sequence[Node]) -> Iterator[Unit]:
        """A short first paragraph is the lead. What follows a rule is indented with it, up to the next heading."""
        context, rule, position = self.context, None, 0
        while position < len(blocks):
            block, position = blocks[position], position + 1
            if isinstance(block, Heading) and block.level == RULE and self.theme.styles["rule"].run_in:
                following = blocks[position] if position < len(blocks) else None
                text = following if isinstance(following, Paragraph) else None
                rule, position = block, position + bool(text)
                yield Unit(
                    block, partial(self._rule, block, text), opens=True, is_run_in=True, hang=hang(context, block)
                )
            elif isinstance(block, Paragraph) and position == 1 and len(str(block.text)) <= _LONGEST_LEAD:
                yield Unit(block, partial(self._lead, block), opens=True)
            else:
                if isinstance(block, Heading) and block.level <= RULE:
                    rule = block if block.level == RULE else None
                # A small heading lines up with what it heads.
                headed = next((each for each in blocks[position - 1 :] if not isinstance(each, Heading)), None)
                is_text = isinstance(headed, Paragraph) or (isinstance(headed, Bullets) and not headed.is_a_key)
                indent = hang(context, rule) if rule and is_text else 0
                opens = isinstance(block, Heading) or not (rule or isinstance(block, Bullets))
                yield Unit(block, partial(self.block, block, self.theme.body), indent, opens)

    def _rule(self, heading: Heading, text: Paragraph | None, width: float, first: Narrowed) -> list[Slab]:
        return rule_slabs(self.context, heading, text, width, self.gap * 1.15, first)

    def _lead(self, lead: Paragraph, width: float, first: Narrowed) -> list[Slab]:
        slabs = self.context.lines(lead.text, self.theme.style("lead"), width, first=first)
        kept(slabs[:-1])
        for slab in slabs[-1:]:
            slab.height += self.gap * 0.5
        return slabs

    def blocks(self, blocks: Sequence[Node], width: float, style: Style, opening: Wording = _NO_WORDS) -> list[Slab]:
        """The blocks as slabs, with `opening` run in to the first paragraph."""
        if opening:
            first = blocks[0] if blocks and isinstance(blocks[0], Paragraph) else None
            blocks = [Paragraph(run_in(opening, first.text if first else ())), *blocks[bool(first) :]]
        return self.flow.slabs([Unit(block, partial(self.block, block, style)) for block in blocks], width)

    def block(self, block: Node, style: Style, width: float, first: Narrowed) -> list[Slab]:
        context = self.context
        match block:
            case Paragraph():
                return context.lines(block.text, style, width, self.gap, first)
            case Heading():
                return heading_slabs(context, block, width)
            case Bullets():
                return self.bullets(block, width, style)
            case Note():
                return self.note(block, width)
            case nodes.Footnotes():
                return self.footnotes(block, width)
            case Break() | Together():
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
            case nodes.Picture() | nodes.CardsFigure() | nodes.ComponentFigure():
                return figures.figure_slabs(context, block, width)
            case nodes.PartsFigure():
                return parts_figure(context, block, width)
            case nodes.ComponentsList():
                return components_slabs(context, block, width)
        # Only a divider is left.
        rule = Shape(line((width * 0.3, self.gap), (width * 0.7, self.gap)), stroke=self.theme.muted)
        return [Slab(2 * self.gap, [rule], gap=self.gap)]

    def bullets(self, bullets: Bullets, width: float, style: Style) -> list[Slab]:
        theme, slabs = self.theme, []
        numbers = theme.sans(0.98 * style.size / theme.em, "bold", color=theme.accent)
        marks = [
            item_mark((bullets.first_number or 0) + index, bullets.counting) for index in range(len(bullets.items))
        ]
        widest = max(text_width(mark, numbers) for mark in (marks[-1:] if bullets.counting == "1" else marks))
        indent = theme.em * 1.15 if bullets.first_number is None else widest + theme.em * 0.6
        indent = max(indent, theme.em * 1.85) if bullets.is_a_key else indent
        # A box stands in place of a bullet, or after a number.
        box_at = 0 if bullets.first_number is None else indent
        if any(tick is not None for tick in bullets.ticks):
            indent = box_at + style.size * 1.35
        if width - indent < theme.em * 6:
            raise Fault("limit", "a list in this chapter is nested too deeply to fit its column")
        for index, (blocks, tick) in enumerate(zip(bullets.items, bullets.ticks, strict=True)):
            item = indented(self.blocks(blocks, width - indent, style), indent) or [Slab(style.size * style.leading)]
            baseline, side = baseline_of(item[0], style), style.size * 0.82
            if tick is not None:
                box = Box(box_at, baseline - side * 0.9, side, side)
                item[0].items.append(draw_icon(set_icon(TICK_ICONS[tick]), box, theme.accent))
            if bullets.is_a_key:
                radius, middle = theme.em * 0.62, baseline - style.size * CAP_HEIGHT / 2
                item[0].items[:0] = self.context.numbered_disc(marks[index].rstrip("."), radius, middle, radius)
            elif bullets.first_number is not None:
                item[0].items[:0] = label(marks[index], numbers, 0, baseline)
            elif tick is None:
                item[0].items.append(Shape(circle(3, baseline - style.size * 0.3, 1.55), theme.accent))
            for slab in item:
                slab.pinned, slab.in_a_key = True, bullets.is_a_key
            slabs += spaced(item, self.gap * (0.45 if index or bullets.carries_on else 0.7))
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
            item[0].items[:0] = [Anchor(note.anchor), *label(str(note.number), numbers, 0, baseline_of(item[0], style))]
            slabs += spaced(item, self.gap * 0.6)
        return boxed(slabs)

    def note(self, note: Note, width: float) -> list[Slab]:
        theme, title = self.theme, list(note.title)
        look = theme.boxes[theme.box_for(note.box, note.kind)]
        panel = Panel(theme, look, width)
        if panel.inner < theme.em * 6:
            raise Fault("limit", "a note in this chapter is nested too deeply to fit its column")
        if icon := self.context.art_named(look.icon):
            title = [Span("", icon=icon), Span("\xa0"), *title]
        inside = self.context.on(look)
        heading = kept(inside.lines(title, inside.theme.set_in(look.heading), panel.inner))
        body = Prose(inside).blocks(note.nodes, panel.inner, inside.theme.set_in(look.text))
        return panel.around(heading + spaced(body, self.gap * 0.45))

    def preformatted(self, block: Preformatted, width: float) -> list[Slab]:
        """What is lined up goes across the page, if a column is too narrow for it. Anything else is wrapped."""
        look, body = self.theme.boxes["code"], block.body
        context, panel = self.context.on(look), Panel(self.theme, look, width)
        wide = self.theme.may_cross(width) and not fits_diagram(context, body, panel.inner)
        room = replace(panel, width=self.theme.full_width) if wide else panel
        if is_diagram(body.text) or (is_lined_up(body.text) and fits_diagram(context, body, room.inner)):
            return room.around(diagram_slabs(context, body, room.inner), wide=wide)
        return panel.around(code_slabs(context, body, panel.inner))


def _with_lists_parted(blocks: Sequence[Node]) -> Iterator[Node]:
    """A list that may run past a picture is taken an item at a time, so that it can widen below it."""
    is_beside = False
    for block in blocks:
        if is_beside and isinstance(block, Bullets) and not block.is_a_key:
            for index, (item, tick) in enumerate(zip(block.items, block.ticks, strict=True)):
                number = None if block.first_number is None else block.first_number + index
                yield replace(block, first_number=number, items=[item], ticks=[tick], carries_on=bool(index))
        else:
            yield block
        is_text = isinstance(block, Paragraph | Bullets | Heading)
        is_beside = is_beside if is_text else isinstance(block, nodes.Placeable) and bool(block.placing.side)
