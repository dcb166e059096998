"""What every part of a book is set with."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from publish.drawing.items import Item, Shape, shifted
from publish.drawing.paths import Box, rectangle
from publish.faces.renderer import FaceRenderer
from publish.markup.spans import Span
from publish.rulebook.slabs import Slab, spaced, text_slabs
from publish.rulebook.theme import Theme
from publish.text.paragraphs import Style


@dataclass
class BookContext:
    theme: Theme
    renderer: FaceRenderer
    # In a booklet, a cross-reference gives its page too.
    pages: dict[str, int] | None = None

    def __post_init__(self) -> None:
        self.design = self.renderer.design
        self.art = self.renderer.writer.art
        self.problems = self.renderer.problems

    def lines(self, spans: Iterable[Span], style: Style, width: float, gap: float = 0) -> list[Slab]:
        spans = spans if self.pages is None else self._with_pages(spans, self.pages)
        return spaced(text_slabs(spans, style, width, self.problems, self.design.model.place), gap)

    def _with_pages(self, spans: Iterable[Span], pages: dict[str, int]) -> Iterator[Span]:
        for link, run in groupby(spans, key=lambda span: span.link if span.role == "reference" else ""):
            yield from run
            if link.startswith("rule:"):
                yield Span(f", {self.theme.words['page']}\xa0{pages.get(link, '00')}", link=link)

    def caption(self, spans: Iterable[Span], width: float) -> list[Slab]:
        theme = self.theme
        style = theme.sans(0.9, color=theme.muted, align="center")
        return self.lines((span._replace(italic=not span.italic) for span in spans), style, width, theme.em * 0.5)

    def title(self, spans: Iterable[Span], width: float) -> list[Slab]:
        """Above a table or a chart."""
        slabs = self.lines(spans, self.theme.sans(1.05, "bold", color=self.theme.accent), width)
        if slabs:
            slabs[-1].height += self.theme.em * 0.3
        return [replace(slab, keep=True) for slab in slabs]

    def on_panel(self, slab: Slab, width: float, inset: float, edge: str) -> Slab:
        """The slab and its gap on a tinted ground, with a coloured edge."""
        height = slab.gap + slab.height
        # Overlapping the strip above hides the hairline that viewers leave between abutting fills.
        ground: list[Item] = [
            Shape(rectangle(Box(0, -0.3, width, height + 0.3)), self.theme.panel),
            Shape(rectangle(Box(0, -0.3, 3.2, height + 0.3)), edge),
        ]
        resume, close = (each and self.on_panel(each, width, inset, edge) for each in (slab.resume, slab.close))
        items = [*ground, shifted(slab.items, inset, slab.gap)]
        return Slab(height, items, keep=slab.keep, resume=resume, close=close, ends=slab.ends)
