"""The pages that the proof and the sheet for a quote are written on."""

from collections.abc import Sequence
from dataclasses import replace

from publish.drawing.colors import INK, WHITE, readable
from publish.drawing.items import Drawing, Item, Shape, shifted
from publish.drawing.paths import Box, line, rectangle
from publish.drawing.pdf import Document, write_pdf
from publish.exports.job import Job
from publish.markup.spans import Span
from publish.prepress.pdfx import STANDARDS
from publish.sources.typed import MM
from publish.text.fonts import Typeface
from publish.text.paragraphs import Paragraph, Style, label

MARGIN = 15 * MM
MUTED, RULE = "#5c5962", "#d5d3d8"


class Stationery:
    """Pages that are filled from the top. `y` is how far the last one is filled."""

    def __init__(self, job: Job, heading: str) -> None:
        self.job, self.heading, self.size = job, heading, job.theme.page
        self.width, self.foot = self.size[0] - 2 * MARGIN, self.size[1] - MARGIN
        self.accent = readable(job.design.model.look.color, WHITE)
        self.pages: list[list[Item]] = [[Shape(rectangle(Box(MARGIN, MARGIN - 3 * MM, self.width, 3)), self.accent)]]
        self.y = MARGIN + 1 * MM
        self.write(heading.upper(), self.style(8.5, "semibold", self.accent, tracking=0.1))
        self.write(job.laid_out.title, self.style(22, "bold"), after=3 * MM)

    def style(self, size: float, weight: str = "regular", color: str = INK, tracking: float = 0) -> Style:
        fonts = self.job.renderer.fonts._replace(language="en")  # its sentences are English in every edition
        return Style(size, Typeface(weight=weight, fonts=fonts), color, 1.25, tracking=tracking)

    def text(self, words: str, style: Style, width: float) -> tuple[list[Item], float]:
        """The words wrapped to this width: their items, measured from their top left corner, and their height."""
        paragraph, items = Paragraph([Span(" ".join(words.split()))], style), []
        paragraph.split_long_words(width / style.size)
        lines = paragraph.lines(width / style.size)
        for number, each in enumerate(lines):
            x = width - each.width * style.size if style.align == "right" else 0
            items += paragraph.draw(each, x, style.size * (0.95 + number * style.leading), style.size)
        return items, len(lines) * style.size * style.leading

    def write(self, words: str, style: Style, *, indent: float = 0, after: float = 0) -> None:
        items, height = self.text(words, style, self.width - indent)
        self.make_room(height)
        self.put(items, indent)
        self.y += height + after

    def put(self, items: Sequence[Item], x: float = 0, below: float = 0) -> None:
        self.pages[-1].append(shifted(items, MARGIN + x, self.y + below))

    def rule(self, color: str = RULE) -> None:
        self.put([Shape(line((0, 0), (self.width, 0)), stroke=color, line=0.5)])

    def make_room(self, height: float) -> None:
        if self.y + height > self.foot and self.y > MARGIN:
            self.pages.append([])
            self.y = MARGIN

    def specification(self) -> None:
        press = self.job.press
        facts = {
            "Files": STANDARDS[press.standard],
            "Colour": f"CMYK, {press.profile_name}",
            "Most ink": f"{press.inks.ink_limit}%",
            "Bleed": f"{press.bleed / MM:.4g} mm",
        }
        x, tallest = 0.0, 0.0
        for (name, fact), share in zip(facts.items(), (0.24, 0.42, 0.17, 0.17), strict=True):
            items, height = self.text(fact, self.style(9.5, "semibold"), self.width * share - 3 * MM)
            self.put(self.text(name, self.style(7.5, color=MUTED), self.width)[0], x)
            self.put(items, x, 10)
            x, tallest = x + self.width * share, max(tallest, height)
        self.y += 10 + tallest + 4 * MM

    def finished(self) -> bytes:
        title, style = f"{self.job.laid_out.title}: {self.heading}", replace(self.style(7, color=MUTED), align="right")
        for number, items in enumerate(self.pages if len(self.pages) > 1 else (), 1):
            items += label(f"{number} of {len(self.pages)}", style, self.size[0] - MARGIN, self.foot + 6 * MM)
        pages = [Drawing(*self.size, items) for items in self.pages]
        return write_pdf(Document(title, pages), self.job.laid_out.title)
