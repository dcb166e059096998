"""Blocks to HTML: sections, numbered rules, lists, notes, tables, charts and examples."""

from collections.abc import Callable, Sequence

from markupsafe import Markup

from publish.examples.running import WorkedExample
from publish.exports.web_figures import WebFigures
from publish.exports.web_positions import WebPositions
from publish.exports.web_text import WebText, tag
from publish.markup.spans import Wording, joined, plain
from publish.markup.tree import RULE, Block, Bullets, Fence, Heading, Note, Paragraph, Picture, Table
from publish.rulebook.diagrams import is_diagram
from publish.rulebook.example_box import CHECKED_ICON, rule_ranges
from publish.rulebook.generated import Tabulated, chart_bars, tabulate, tabulate_prices
from publish.rulebook.prose import FENCES, MARK_ICONS
from publish.sources.art import set_icon
from publish.sources.settings import Settings
from publish.sources.yaml_reader import read_yaml

MARK_WORDS = {"house": "house_rule", "advice": "advice"}
_LONG_CELL = 28  # characters. A column with more in one cell is not squeezed to a word a line


class WebProse:
    def __init__(self, text: WebText) -> None:
        self.text = text
        self.figures = WebFigures(text)
        self.context = context = text.job.context
        self.words = context.theme.words
        self.diagrams: list[str] = []
        self.fences: dict[str, Callable[[Settings], Markup]] = {
            "cards": self.figures.cards,
            "parts": self.figures.parts,
            "component": self.figures.component,
            "table": lambda settings: self.table(tabulate(context, settings)),
            "prices": lambda settings: self.table(tabulate_prices(context, settings)),
            "chart": self.chart,
        }

    def blocks(self, blocks: Sequence[Block]) -> Markup:
        return Markup("\n").join(map(self.block, blocks))

    def block(self, block: Block) -> Markup:
        write = self.context.writer.write
        if isinstance(block, Paragraph):
            return tag("p", self.text(write(block.text)), dir="auto")
        if isinstance(block, Heading):
            return self.heading(block)
        if isinstance(block, Bullets):
            items = (tag("li", self.blocks(item)) for item in block.items)
            return tag("ul" if block.first_number is None else "ol", *items, start=block.first_number)
        if isinstance(block, Note):
            return tag("aside", self.blocks(block.blocks))
        if isinstance(block, Table):
            rows = [[write(cell) for cell in row] for row in (block.head, *block.rows)]
            return self.table(Tabulated(Wording(), rows, block.aligns))
        if isinstance(block, Picture):
            return self.figures.picture(block)
        return self.fence(block) if isinstance(block, Fence) else tag("hr")

    def mark(self, mark: str) -> Markup:
        return tag("span", self.text.icon(set_icon(MARK_ICONS[mark]), self.words[MARK_WORDS[mark]]), class_="mark")

    def heading(self, heading: Heading) -> Markup:
        title = self.text(self.context.writer.write(heading.title))
        if not heading.number:
            return tag("h5", title)
        name = self.text.id(heading.anchor)
        number = tag("a", heading.number, href=f"#{name}", class_="number")
        marks = map(self.mark, sorted(heading.marks))
        return tag("h4" if heading.level == RULE else "h3", number, " ", tag("span", title, *marks), id=name)

    def fence(self, fence: Fence) -> Markup:
        if fence.kind == "example":
            return self.example(self.context.examples[fence])
        if fence.kind not in FENCES:
            text = fence.body.text.rstrip()
            if is_diagram(text):
                self.diagrams.append(text)
            return tag("pre", self.text.with_emoji(text), class_="diagram" if is_diagram(text) else None)
        problems, (keys, _) = self.context.problems, FENCES[fence.kind]
        node = read_yaml(fence.body, problems)
        return self.fences[fence.kind](Settings(node, keys, f"a {fence.kind} block", problems)) if node else Markup()

    def _titled(self, title: Wording, content: Markup) -> Markup:
        return tag("figure", tag("figcaption", self.text(title)) if title else "", content, class_="data")

    def table(self, table: Tabulated) -> Markup:
        kinds = [
            align + " long" * any(len(str(row[column])) > _LONG_CELL for row in table.rows[1:])
            for column, align in enumerate(table.aligns)
        ]

        def cells(row: Sequence[Wording], name: str) -> Markup:
            return tag("tr", *(tag(name, self.text(cell), class_=kind) for cell, kind in zip(row, kinds, strict=True)))

        head, body = cells(table.rows[0], "th"), (cells(row, "td") for row in table.rows[1:])
        whole = tag("table", tag("thead", head), tag("tbody", *body))
        return self._titled(table.title, tag("div", whole, class_="scrolls", tabindex=0))

    def chart(self, settings: Settings) -> Markup:
        bars = (
            tag("span", self.text(bar.label))
            + tag("span", class_="bar", style=f"--share:{bar.share:.1%}")
            + tag("b", self.text(bar.text))
            for bar in chart_bars(self.context, settings)
        )
        return self._titled(self.context.wording(settings, "title"), tag("div", *bars, class_="chart"))

    def example(self, example: WorkedExample) -> Markup:
        words, text = self.words, self.text
        title = tag("h5", text(joined([plain(words["example"]), example.title], ": ")))
        entries = [self.context.design.entry_of[card] for card in example.cards]
        told = [text(span._replace(bold=span.bold or span.role == "claim") for span in step) for step in example.steps]
        pictures = WebPositions(self.context, example)
        steps = Markup().join(
            tag("li" if len(told) > 1 else "p", step, pictures.dice(number), pictures.positions(number), dir="auto")
            for number, step in enumerate(told, 1)
        )
        steps = pictures.positions(0) + (tag("ol", steps, class_="steps") if len(told) > 1 else steps)
        numbers = joined(rule_ranges(example.rules), ", ")
        rules = joined([plain(words["rules" if len(example.rules) > 1 else "rule"]), numbers], " ") if numbers else ()
        said = plain(words["checked_by_engine" if example.by_engine else "checked_by_model"])
        verdict = tag("p", self.checked(), " ", text(joined([said, rules], " ")), class_="verdict")
        return tag("aside", title, self.figures.row(entries) if entries else "", steps, verdict, class_="example")

    def checked(self) -> Markup:
        return tag("span", self.text.icon(set_icon(CHECKED_ICON), self.words["checked"]), class_="checked")
