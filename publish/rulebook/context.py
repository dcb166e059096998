"""What every part of a book is set with."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby

from publish.drawing.colors import contrast, ink_on, readable
from publish.drawing.items import Item, Shape
from publish.drawing.paths import circle
from publish.faces.renderer import FaceRenderer
from publish.markup.spans import Span
from publish.rulebook.slabs import ALL_ALIKE, Narrowed, Slab, spaced, text_slabs
from publish.rulebook.theme import BoxLook, TableLook, Theme
from publish.sources.art import Art
from publish.sources.nodes import Scalar
from publish.text.paragraphs import CAP_HEIGHT, Style, label, text_width


@dataclass
class BookContext:
    theme: Theme
    renderer: FaceRenderer
    # The page of each heading, if a reference is to give it.
    pages: dict[str, str] = field(default_factory=dict)
    cited: set[str] = field(default_factory=set)  # those whose pages have been given
    # Pictures of positions take long to arrange, and a chapter is set several times.
    positions: dict[tuple[int, float], list[Slab]] = field(default_factory=dict)
    is_refitted: bool = False  # to half a sheet, so that what no longer fits is not the designer's mistake

    def __post_init__(self) -> None:
        self.design = self.renderer.design
        self.art = self.renderer.writer.art
        self.problems = self.renderer.problems

    def lines(
        self, spans: Iterable[Span], style: Style, width: float, gap: float = 0, first: Narrowed = ALL_ALIKE
    ) -> list[Slab]:
        spans = self._with_pages(spans) if self.pages else spans
        return spaced(text_slabs(spans, style, width, self.problems, self.design.model.place, first), gap)

    def _with_pages(self, spans: Iterable[Span]) -> Iterator[Span]:
        for link, run in groupby(spans, key=lambda span: span.link if span.role == "reference" else ""):
            yield from run
            if link in self.pages:
                self.cited.add(link)
                yield Span(f"{self.theme.comma}{self.theme.words['page']}\xa0", link=link)
                yield Span(self.pages[link], role="page", link=link)

    def on(self, look: BoxLook) -> "BookContext":
        """The context for what stands inside a box, with colours that can be read on its ground."""
        theme, ground = self.theme, look.fill or self.theme.ground
        if min(contrast(color, ground) for color in (theme.accent, theme.muted, theme.body.color)) >= 3:
            return self
        inks = {color: readable(color, ground) for color in (theme.accent, theme.muted)}
        inks[theme.body.color] = look.text.color
        body = replace(theme.body, color=look.text.color, accent=inks[theme.accent])
        styles = {name: each._replace(color=inks.get(each.color, each.color)) for name, each in theme.styles.items()}
        styles["table_head"] = styles["table_head"]._replace(color=inks[theme.accent])
        changed = replace(theme, accent=inks[theme.accent], muted=inks[theme.muted], body=body, styles=styles)
        return replace(self, theme=replace(changed, table=TableLook(None, None, inks[theme.muted])))

    def art_named(self, name: Scalar | None) -> Art | None:
        if name:
            with self.problems.at(name.place):
                return self.art.find(name.text.strip(), name.place)
        return None

    def unmirrored(self, slabs: list[Slab], width: float) -> list[Slab]:
        """The slabs of a drawing, marked to keep their own left and right on a mirrored page."""
        return [replace(slab, items=self.theme.unmirrored(slab.items, width / 2)) for slab in slabs]

    def caption(self, spans: Iterable[Span], width: float) -> list[Slab]:
        return self.lines(spans, self.theme.style("caption"), width, self.theme.em * 0.5)

    def title(self, spans: Iterable[Span], width: float) -> list[Slab]:
        """The title above a table or a chart, which is kept with it."""
        slabs = self.lines(spans, self.theme.style("table_title"), width)
        if slabs:
            slabs[-1].height += self.theme.em * 0.3
        return [replace(slab, keep=True) for slab in slabs]

    def numbered_disc(self, mark: str, x: float, y: float, radius: float, rim: str | None = None) -> list[Item]:
        theme = self.theme
        style = theme.sans(0.8, "bold", color=ink_on(theme.accent), align="center")
        style = replace(style, size=min(style.size, style.size * radius * 1.6 / text_width(mark, style)))
        disc = Shape(circle(x, y, radius), theme.accent, rim, 0.9)
        return [disc, *label(mark, style, x, y + style.size * CAP_HEIGHT / 2)]
