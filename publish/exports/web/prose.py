"""The book's nodes to HTML: sections, numbered rules, lists, notes, tables, charts and examples."""

from collections.abc import Sequence
from contextlib import nullcontext
from typing import assert_never

from markupsafe import Markup

from publish.book import nodes
from publish.book.nodes import Heading, Node, Table
from publish.book.run_in import labelled
from publish.examples.worked import WorkedExample
from publish.exports.web.components import components
from publish.exports.web.figures import WebFigures
from publish.exports.web.palette import box_ink
from publish.exports.web.placing import floats, passing
from publish.exports.web.positions import WebPositions
from publish.exports.web.tags import tag
from publish.exports.web.text import WebText
from publish.exports.web.uses import Spot
from publish.markup.names import slug
from publish.markup.numbering import item_mark
from publish.markup.spans import Wording, plain
from publish.markup.tree import RULE, SECTION, Break, Divider, Together
from publish.rulebook.context import BookContext
from publish.rulebook.diagrams import is_lined_up
from publish.rulebook.signs import CHECKED_ICON, MARK_COLOR, MARK_ICONS, MARK_WORDS, TICK_ICONS, UNCHECKED_ICON
from publish.sources.art import set_icon

_LONG_CELL = 28  # characters. A column with more in one cell is not squeezed to a word a line


class WebProse:
    def __init__(self, text: WebText) -> None:
        self.text = text
        self.figures = WebFigures(text)
        self.context = BookContext(text.job.theme, text.job.renderer)
        self.theme, self.words = text.job.theme, text.job.theme.words
        self.fixed_width: list[str] = []  # the preformatted texts
        self.written: list[tuple[Heading, str]] = []  # each heading so far, with its id

    def blocks(self, blocks: Sequence[Node]) -> Markup:
        parts, position = [], 0
        while position < len(blocks):
            block, position = blocks[position], position + 1
            html = self.block(block)
            if isinstance(block, nodes.Placeable) and floats(block.placing):
                beside = passing(block.placing, blocks[position:])
                position += len(beside)
                text = tag("div", self.blocks(beside), class_=None if block.placing.wraps else "strip")
                html = tag("div", html, text, class_=f"floated at-{block.placing.side}")
            parts.append(html)
        return Markup("\n").join(parts)

    def block(self, block: Node) -> Markup:
        match block:
            case nodes.Paragraph():
                return tag("p", self.text(block.text), dir=self.text.direction(block.text))
            case Heading():
                return self.heading(block)
            case nodes.Bullets():
                return self.bullets(block)
            case nodes.Note():
                return self.note(block)
            case nodes.Footnotes():
                return self.footnotes(block)
            case Break():
                return tag("div", class_="new-page") if block.kind == "page" else Markup()
            case Together() | nodes.Markers():
                return Markup()
            case Divider():
                return tag("hr")
            case Table():
                with self.text.uses.in_a_list() if block.is_generated else nullcontext():
                    return self.table(block)
            case nodes.Chart():
                return self.chart(block)
            case nodes.Preformatted():
                return self.preformatted(block.body.text.rstrip())
            case WorkedExample():
                return self.example(block)
            case nodes.Picture() | nodes.CardsFigure() | nodes.ComponentFigure():
                return self.figures.placed(block)
            case nodes.PartsFigure():
                with self.text.uses.in_a_list():
                    return self.figures.parts(block)
            case nodes.ComponentsList():
                with self.text.uses.in_a_list():
                    return self._titled(block.title, components(self.text, block.items))
            case _:
                assert_never(block)

    def mark(self, mark: str) -> Markup:
        return tag("span", self.text.icon(set_icon(MARK_ICONS[mark]), self.words[MARK_WORDS[mark]]), class_="mark")

    def marked(self, heading: Heading) -> Markup:
        return self.text(heading.title) + Markup().join(map(self.mark, sorted(heading.marks)))

    def start(self, heading: Heading) -> tuple[str, Markup]:
        """Notes that the words which follow are this heading's. Returns its id, and any second anchor."""
        anchors = self.text.anchors
        name, usual = anchors.give(heading.anchor), anchors.usual(heading.anchor)
        self.written.append((heading, name))
        if heading.level <= RULE:
            self.text.uses.start_rule(heading.anchor, Spot(name, heading.printed_number, heading.title))
        has_two = name != usual and name == anchors.id(heading.anchor)
        return name, tag("span", id=usual, class_="anchor") if has_two else Markup()

    def heading(self, heading: Heading) -> Markup:
        """A heading, one level lower than it was typed, since the book's title is h1."""
        name, anchor = self.start(heading)
        level = max(SECTION, heading.level) + 1
        title = tag("span", self.marked(heading))
        if not heading.printed_number:
            return tag(f"h{min(level, 6)}", anchor, title, id=name, class_="least" if level > 6 else None)
        number = tag("a", heading.printed_number, href=f"#{name}", class_="number")
        return tag(f"h{level}", anchor, number, " ", title, id=name)

    def footnotes(self, footnotes: nodes.Footnotes) -> Markup:
        items = []
        for note in footnotes.notes:
            with self.text.uses.in_footnote(note.anchor):
                items.append(
                    tag("li", self.blocks(note.nodes), id=self.text.anchors.give(note.anchor), value=note.number)
                )
        return tag("ol", *items, start=footnotes.notes[0].number, class_="footnotes")

    def bullets(self, bullets: nodes.Bullets) -> Markup:
        items = []
        key = {"id": self.figures.key, "class_": "steps key", "role": "list"} if bullets.is_a_key else {}
        for number, (item, tick) in enumerate(
            zip(bullets.items, bullets.ticks, strict=True), bullets.first_number or 0
        ):
            mark = item_mark(number, bullets.counting).rstrip(".") if key else None
            if tick is None:
                items.append(tag("li", self.blocks(item), data_mark=mark))
            else:
                box = tag("span", self.text.icon(set_icon(TICK_ICONS[tick]), "☑" if tick else "☐"), class_="box")
                items.append(tag("li", box, self.blocks(item), class_="task", data_mark=mark))
        kind = None if bullets.counting == "1" else bullets.counting
        return tag("ul" if bullets.first_number is None else "ol", *items, start=bullets.first_number, type=kind, **key)

    def _box_icon(self, box: str) -> Markup:
        art = self.context.art_named(self.theme.boxes[box].icon)
        return self.text.icon(art, "") + " " if art else Markup()

    def note(self, note: nodes.Note) -> Markup:
        box = self.theme.box_for(note.box, note.kind)
        is_plain = box == "quote" and self.theme.boxes[box].color == MARK_COLOR
        style = None if is_plain else f"--alert:var(--{box_ink(self.theme, box)})"
        title = self._box_icon(box) + self.text(note.title)
        return tag("aside", tag("p", title, class_="title") if title else "", self.blocks(note.nodes), style=style)

    def preformatted(self, text: str) -> Markup:
        self.fixed_width.append(text)
        self.text.uses.hear(plain(text))
        return tag("pre", self.text.with_emoji(text), class_="diagram" if is_lined_up(text) else None)

    def _titled(self, title: Wording, content: Markup) -> Markup:
        return tag("figure", tag("figcaption", self.text(title)) if title else "", content, class_="data")

    def table(self, table: Table) -> Markup:
        kinds = [
            f"{align} long" if any(len(str(row[column])) > _LONG_CELL for row in table.rows) else align
            for column, align in enumerate(table.aligns)
        ]

        def cells(row: Sequence[Wording], name: str) -> Markup:
            return tag("tr", *(tag(name, self.text(cell), class_=kind) for cell, kind in zip(row, kinds, strict=True)))

        head = tag("thead", cells(table.head, "th")) if any(table.head) else ""
        whole = tag("table", head, tag("tbody", *(cells(row, "td") for row in table.rows)))
        return self._titled(table.title, tag("div", whole, class_="scrolls", tabindex=0))

    def chart(self, chart: nodes.Chart) -> Markup:
        bars = (
            tag("span", self.text(bar.label))
            + tag("span", class_="share", style=f"--share:{bar.share:.1%}")
            + tag("b", self.text(bar.text))
            for bar in chart.bars
        )
        return self._titled(chart.title, tag("div", *bars, class_="chart"))

    def example(self, example: WorkedExample) -> Markup:
        words, text = self.words, self.text
        name = text.anchors.new(f"example-{slug(str(example.title))}".strip("-"))
        with text.uses.in_example(example, name):
            story = self._story(example)
        # These words are the page's own, and no use of a term such as "Move".
        with text.uses.unheard():
            title = tag("h5", self._box_icon("example"), text(labelled(words["example"], example.title)))
            verdict = self._verdict(example) if self.theme.stamp or not example.checked else ""
        return tag("aside", title, story, verdict, class_="example", id=name)

    def _verdict(self, example: WorkedExample) -> Markup:
        sign = self.checked() if example.checked else self.text.icon(set_icon(UNCHECKED_ICON), "")
        kind = "verdict" if example.checked else "verdict doubtful"
        return tag("p", sign, " ", self.text(example.verdict(self.words)), class_=kind)

    def _story(self, example: WorkedExample) -> Markup:
        text = self.text
        entries = [self.context.design.entry_of[card] for card in example.cards]
        told = [text(span._replace(bold=span.bold or span.role == "claim") for span in step) for step in example.steps]
        pictures = WebPositions(self.context, self.figures, example)
        steps = Markup().join(
            tag(
                "li" if len(told) > 1 else "p",
                step,
                pictures.dice(number),
                pictures.positions(number),
                dir=self.text.direction(step),
            )
            for number, step in enumerate(told, 1)
        )
        steps = pictures.positions(0) + (tag("ol", steps, class_="steps") if len(told) > 1 else steps)
        return self.figures.row(entries) + steps if entries else steps

    def checked(self) -> Markup:
        return tag("span", self.text.icon(set_icon(CHECKED_ICON), self.words["checked"]), class_="checked")
