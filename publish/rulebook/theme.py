"""A book's measurements, lettering, colours and fixed words."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, NamedTuple

from publish.drawing.colors import WHITE, ink_on
from publish.drawing.items import Item
from publish.drawing.mirror import Unmirrored
from publish.language.speech import Said
from publish.model.writer import Writer
from publish.sources.nodes import Scalar
from publish.sources.typed import MM
from publish.text.direction import comma_of
from publish.text.fonts import Typeface
from publish.text.paragraphs import Style

SMALLEST_TYPE = 5.5  # points, for what is a share of the text's size
NARROWEST_COLUMN = 12  # ems


class Margins(NamedTuple):
    """A page's margins. Where pages do not face each other, the inner one is on the left."""

    top: float
    bottom: float
    inner: float
    outer: float


class Lettering(NamedTuple):
    """How one kind of text is set."""

    font: str
    size: float  # as a multiple of the text's
    weight: str
    italic: bool
    color: str
    upper: bool
    tracking: float
    leading: float | None  # None for the text's
    align: str
    line: float  # under a heading, in points
    run_in: bool  # a rule's title starts its paragraph


class BoxLook(NamedTuple):
    icon: Scalar | None
    color: str
    fill: str | None
    frame: str
    radius: float
    text: Lettering
    heading: Lettering


class TableLook(NamedTuple):
    head: str | None
    stripes: str | None
    lines: str | None


class PageLayouts(NamedTuple):
    """The templates that draw everything but the text."""

    cover: Scalar
    back: Scalar
    banner: Scalar
    background: Scalar | None
    header: Scalar | None
    footer: Scalar | None


@dataclass(frozen=True)
class Theme:
    page: tuple[float, float]
    has_own_page: bool  # and is not just on the printer's paper
    bleed: float | None  # None if the theme leaves it to the print options
    margins: Margins
    facing_pages: bool
    columns: int
    column_gap: float
    banner_height: float
    run_on: float
    body: Style
    heading_font: str
    accent: str
    muted: str
    panel: str
    page_color: str
    ground: str  # what text stands on: the page's colour, or a guess at its background's
    styles: dict[str, Lettering]
    boxes: dict[str, BoxLook]
    table: TableLook
    layouts: PageLayouts
    order: list[Scalar]
    multiple_of: int
    max_pages: int  # 0 for no limit
    stamp: bool
    emblems: dict[str, Scalar]
    tokens: str  # whose colours they have, on a pictured board
    words: dict[str, str]
    squeeze: float = 1  # below 1, a chapter is set tighter, to save a page or keep a box whole

    @property
    def full_width(self) -> float:
        return self.page[0] - self.margins.inner - self.margins.outer

    @property
    def column(self) -> float:
        return (self.full_width - self.column_gap * (self.columns - 1)) / self.columns

    @property
    def top(self) -> float:
        return self.margins.top

    @property
    def bottom(self) -> float:
        return self.page[1] - self.margins.bottom

    @property
    def full_height(self) -> float:
        return self.bottom - self.top

    @property
    def tallest_figure(self) -> float:
        return self.full_height * 0.62

    @property
    def figure_scale(self) -> float:
        """The scale of pictures in a squeezed chapter. They give way faster than text, while a card can be read."""
        return max(0.8, self.squeeze**3)

    @property
    def em(self) -> float:
        return self.body.size

    @property
    def mirrored(self) -> bool:
        """Whether each page is mirrored once it is set. Until then, "left" is the side that a line starts from."""
        return self.body.mirrored

    @property
    def comma(self) -> str:
        return comma_of(self.body.typeface.fonts.language)

    @property
    def order_names(self) -> list[str]:
        return [name.text for name in self.order]

    def box_for(self, box: str, kind: str) -> str:
        """The name of the box that a note is set in: the one that was typed if the theme has it, or its kind's."""
        is_for_notes = box in self.boxes and box not in ("all", "example", "code")
        return box if is_for_notes else kind or "quote"

    def chapter_called(self, number: str, writer: Writer) -> str:
        """Such as "Chapter 2". Unless the theme has its own word, the language decides where the number goes."""
        if self.words["chapter"] == writer.words("Chapter"):
            return writer.words("Chapter {n}", n=number)
        return Said(f"{self.words['chapter']} {number}")

    def for_a_report(self) -> "Theme":
        """The theme for a report, which is in English and so runs from the left whatever the game's language."""
        if not self.mirrored:
            return self
        typeface = self.body.typeface._replace(fonts=self.body.typeface.fonts._replace(language="en"))
        return replace(self, body=replace(self.body, typeface=typeface, mirrored=False))

    def unmirrored(self, items: list[Item], middle: float) -> list[Item]:
        """The items, marked to keep their own left and right when the page is mirrored."""
        return [Unmirrored(items, middle=middle)] if self.mirrored else items

    def is_left(self, page_number: int) -> bool:
        return self.facing_pages and page_number % 2 == 0

    def left(self, *, is_left: bool) -> float:
        return self.margins.outer if is_left else self.margins.inner

    def may_cross(self, width: float) -> bool:
        """Whether something that is given this width could go across the page instead."""
        return self.columns > 1 and width == self.column

    def in_columns(self, wanted: int, narrowest: float = NARROWEST_COLUMN) -> "Theme":
        """The theme with so many columns, or with as many as fit."""
        theme = replace(self, columns=wanted)
        return theme if wanted == 1 or theme.column >= narrowest * self.em else self.in_columns(wanted - 1, narrowest)

    def in_low_ink(self) -> "Theme":
        """The theme with no background, and no dark ground under a box. The ink saver sees to the rest."""
        boxes = {
            name: look._replace(fill=None, frame="outline") if look.fill and ink_on(look.fill) == WHITE else look
            for name, look in self.boxes.items()
        }
        table = self.table._replace(stripes=None) if ink_on(self.table.stripes or WHITE) == WHITE else self.table
        return replace(self, page_color=WHITE, layouts=self.layouts._replace(background=None), boxes=boxes, table=table)

    def squeezed(self, share: float) -> "Theme":
        return replace(self, squeeze=share, body=replace(self.body, leading=max(1, self.body.leading * share)))

    def sans(self, size: float, weight: str = "regular", **changes: Any) -> Style:
        """A sans-serif style, whose `size` is a multiple of the body's."""
        body = self.body
        style = Style(
            max(SMALLEST_TYPE, size * self.em),
            Typeface("sans", weight, fonts=body.typeface.fonts),
            changes.pop("color", body.color),
            changes.pop("leading", 1.22),
            changes.pop("align", "left"),
            accent=self.accent,
            mirrored=body.mirrored,
        )
        return replace(style, **changes) if changes else style

    def style(self, name: str, **changes: Any) -> Style:
        return self.set_in(self.styles[name], **changes)

    def set_in(self, lettering: Lettering, **changes: Any) -> Style:
        style = Style(
            max(SMALLEST_TYPE, lettering.size * self.em),
            self.body.typeface._replace(family=lettering.font, weight=lettering.weight, italic=lettering.italic),
            lettering.color,
            lettering.leading or self.body.leading,
            lettering.align,
            lettering.tracking,
            lettering.upper,
            self.accent,
            hyphenates=self.body.hyphenates and lettering.align == "justify",
            mirrored=self.mirrored,
        )
        return replace(style, **changes)


def page_scale(page: tuple[float, float]) -> Fraction:
    """1 for A4 and Letter, and less for a smaller page."""
    return Fraction(round(100 * min(1, page[0] / MM / 210, page[1] / MM / 240)), 100)
