"""The pages of a report on a game, in its rulebook's theme."""

from collections.abc import Callable
from dataclasses import replace

from publish.drawing.items import Drawing, Shape, shifted
from publish.drawing.mirror import mirrored
from publish.drawing.paths import line
from publish.faces.renderer import FaceRenderer
from publish.language.words import filled
from publish.markup.spans import Wording, plain
from publish.rulebook.page_art import PageArt
from publish.rulebook.pages import Pages
from publish.rulebook.slabs import Slab
from publish.rulebook.theme import Theme
from publish.sources.art import set_icon
from publish.text.paragraphs import Style, label


class ReportPages:
    def __init__(
        self, renderer: FaceRenderer, theme: Theme, heading: str, icon: str, words: Callable[..., str] = filled
    ) -> None:
        """`words` are for a report that players read, in their own language."""
        title, place = renderer.design.title, renderer.design.model.place
        self.theme = theme
        self.title, self._footer = f"{title}: {heading}", f"{title} · {heading}"
        self._banner = PageArt(renderer, theme).banner(plain(heading), place, kicker=title, art=set_icon(icon))
        self._words = words

    def filled(self, slabs: list[Slab]) -> list[Drawing]:
        theme = self.theme
        pages = Pages(theme).with_chapter(Wording(), lambda _: self._banner, "report", slabs)
        drawings, style = [], theme.sans(0.8, "medium", color=theme.muted)
        for number, page in enumerate(pages.pages, 1):
            footer = label(self._footer, style, 0, 0)
            count = self._words("{n} of {pages}", n=number, pages=len(pages.pages))
            footer += label(count, replace(style, align="right"), theme.full_width, 0)
            foot = shifted(footer, theme.margins.inner, (theme.bottom + theme.page[1]) / 2)
            items = [*page.items, foot]
            drawings.append(Drawing(*theme.page, mirrored(items, theme.page[0]) if theme.mirrored else items))
        return drawings


def section_style(theme: Theme) -> Style:
    return theme.style("section", leading=1.22, align="left")


def section_rule(theme: Theme, width: float) -> Slab:
    return Slab(3, [Shape(line((0, 2), (width, 2)), stroke=theme.accent, line=0.6)])
