"""What templates draw on a book's pages: its covers, banners, backgrounds and running heads and feet."""

from collections.abc import Mapping
from fractions import Fraction

from publish.drawing.colors import WHITE, contrast
from publish.drawing.items import Drawing, Item, Placed, Shape
from publish.drawing.paths import Box, moved, rectangle
from publish.expressions.values import Record
from publish.faces.renderer import FaceRenderer
from publish.faces.subject import Subject
from publish.markup.spans import Wording, plain
from publish.rulebook.theme import Theme, page_scale
from publish.sources.art import CHAPTER_PICTURE_SUFFIXES
from publish.sources.nodes import Scalar
from publish.sources.problems import Place
from publish.sources.typed import MM
from publish.text.paragraphs import text_width


def _exact(number: float) -> Fraction:
    return Fraction(round(number * 1000), 1000)


def _is_a_picture(layout: Scalar) -> bool:
    return layout.text.strip().lower().endswith(CHAPTER_PICTURE_SUFFIXES)


class PageArt:
    def __init__(self, renderer: FaceRenderer, theme: Theme, title: str = "") -> None:
        self.renderer, self.theme, self.title = renderer, theme, title
        self.model = renderer.design.model
        self._backgrounds: dict[bool, list[Item]] = {}

    def _side(self, layout: Scalar, *, is_left: bool) -> tuple[bool, float]:
        """`is_left` and the left margin. A template that is not mirrored is told them as they print."""
        theme = self.theme
        if theme.mirrored and not _is_a_picture(layout) and not self.renderer.mirrors(layout):
            return theme.facing_pages and not is_left, theme.left(is_left=not is_left)
        return is_left, theme.left(is_left=is_left)

    def _book(self, layout: Scalar, *, is_left: bool = False, **own: object) -> Record:
        """What a page's template knows as `book`."""
        theme, chapter = self.theme, self.theme.styles["chapter"]
        is_left, left = self._side(layout, is_left=is_left)
        lengths = {"left": left, "right": theme.page[0] - theme.full_width - left, "top": theme.top}
        heading = {key: getattr(chapter, key) for key in ("font", "weight", "italic", "color", "upper", "align")}
        heading["shows_on_the_page"] = contrast(chapter.color, theme.ground) >= 2
        sizes = {"size": chapter.size * theme.em, "tracking": chapter.tracking, "leading": chapter.leading or 1.08}
        values = {
            **{key: _exact(length / MM) for key, length in (lengths | {"bottom": theme.margins.bottom}).items()},
            **{key: getattr(theme, key) for key in ("accent", "muted", "panel", "page_color", "heading_font")},
            "ink": theme.body.color,
            "text_font": theme.body.typeface.family,
            "text_size": _exact(theme.em),
            "scale": page_scale(theme.page),
            "chapter_style": Record("a style", heading | {key: _exact(size) for key, size in sizes.items()}),
            "title": plain(self.title),
            "is_left": is_left,
            **{"page": "", "chapter": "", "number": "", "credits": (), "game": "", "has_banner": False},
        }
        return Record("book", values | own)

    def _drawn(self, layout: Scalar, height: float, place: Place, names: Mapping[str, object]) -> Drawing:
        subject = Subject((self.theme.page[0], height), place, bleed=self.theme.bleed or 0)
        return self.renderer.draw(layout, subject, names).drawing

    def _whole_page(self, layout: Scalar, names: Mapping[str, object]) -> list[Item]:
        return [Placed(self._drawn(layout, self.theme.page[1], self.model.place, names), moved(0, 0))]

    def banner(self, heading: Wording, place: Place, is_left: bool = False, /, **names: object) -> Drawing:
        layout = self.theme.layouts.banner
        book = self._book(layout, is_left=is_left, number=names.pop("number", ""))
        names = {"heading": heading, "margin": self._side(layout, is_left=is_left)[1] / MM, "book": book, **names}
        return self._drawn(layout, self.theme.banner_height, place, names)

    def cover(self, layout: Scalar, credits: list[Wording], *, is_left: bool = False) -> list[Item]:
        """The front or the back cover. A `layout` that names a picture fills the page with it."""
        book = self._book(layout, is_left=is_left, credits=credits)
        art = self.model.cover or self.renderer.emblem
        return self._picture_or_template(
            layout, {"art": art, "emblem": self.renderer.emblem, "kind": self.title, "book": book}
        )

    def _picture_or_template(self, layout: Scalar, names: Mapping[str, object]) -> list[Item]:
        if not _is_a_picture(layout):
            return self._whole_page(layout, names)
        with self.renderer.problems.at(layout.place):
            picture = self.renderer.writer.art.picture(layout.text.strip(), layout.place)
            return self._whole_page(Scalar("page-picture", layout.place), {"art": picture})
        return []

    def ground(self, *, is_left: bool) -> list[Item]:
        if is_left not in self._backgrounds:
            theme, items = self.theme, list[Item]()
            if theme.page_color != WHITE:
                items.append(Shape(rectangle(Box(0, 0, *theme.page).grown(theme.bleed or 0)), theme.page_color))
            if layout := theme.layouts.background:
                items += self._picture_or_template(layout, {"book": self._book(layout, is_left=is_left)})
            self._backgrounds[is_left] = items
        return self._backgrounds[is_left]

    def running(self, number: int, chapter: Wording, *, has_banner: bool) -> list[Item]:
        """The head, unless a banner is there, and the foot."""
        theme, layouts = self.theme, self.theme.layouts
        room = theme.full_width - 4 * theme.em
        game = self._shortened(
            plain(self.renderer.design.title, source=Scalar(self.renderer.design.title, self.model.place)), room * 0.4
        )
        # A book of one chapter often has the game's own title.
        chapter = plain(self.title) if str(chapter).casefold() == self.renderer.design.title.casefold() else chapter
        own = {"page": number, "game": game, "chapter": self._shortened(chapter, room * 0.6), "has_banner": has_banner}
        items: list[Item] = []
        for layout in filter(None, (None if has_banner else layouts.header, layouts.footer)):
            names = {"book": self._book(layout, is_left=theme.is_left(number), **own)}
            items += self._drawn(layout, theme.page[1], self.model.place, names).items
        return items

    def _shortened(self, title: Wording, room: float) -> Wording:
        """The title, cut to fit one line of this length."""
        text, style = " ".join(str(title).split()), self.theme.sans(0.8, "semibold", upper=True)
        if (width := text_width(text, style)) > room:
            start = text[: int(len(text) * room / width) - 1]
            text = f"{(start.rpartition(' ')[0] or start).rstrip(' ,:;')}…"
        return plain(text, source=next((span.source for span in title if span.source), None))
