"""Setting the balance report's text."""

from collections.abc import Sequence

from publish.drawing.colors import WHITE, mix
from publish.drawing.items import Item, shifted
from publish.markup.spans import Span
from publish.rulebook.slabs import Slab, spaced, stacked, text_slabs
from publish.rulebook.theme import Theme
from publish.sources.problems import Place, Problems
from publish.text.paragraphs import Style


class Pen:
    """The theme's styles, and text that wraps."""

    def __init__(self, theme: Theme, problems: Problems, place: Place) -> None:
        self.theme, self._problems, self._place = theme, problems, place
        self.width = theme.full_width
        self.small, self.quiet = theme.sans(0.92), theme.sans(0.92, color=theme.muted)
        self.tiny = theme.sans(0.76, color=theme.muted, align="center")
        self.grid = mix(theme.muted, WHITE, 0.72)

    def lines(self, text: str | Sequence[Span], style: Style, width: float = 0, gap: float = 0) -> list[Slab]:
        spans = [Span(text)] if isinstance(text, str) else text
        return spaced(text_slabs(spans, style, width or self.width, self._problems, self._place), gap)

    def block(self, text: str | Sequence[Span], style: Style, width: float = 0) -> Slab:
        return stacked(self.lines(text, style, width))


def side_by_side(cells: Sequence[Slab], pitch: float, gap: float) -> Slab:
    items: list[Item] = [shifted(cell.items, index * pitch, 0) for index, cell in enumerate(cells)]
    return Slab(max(cell.height for cell in cells), items, gap=gap)
