"""A book's cover and banners on the web, drawn from the printed book's templates."""

from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup
from PIL import Image, ImageStat

from publish.drawing.colors import BLACK, WHITE, as_hex, contrast
from publish.drawing.items import Drawing
from publish.exports.pictures import fitted, render
from publish.exports.web.shelf import Volume
from publish.exports.web.tags import image
from publish.markup.spans import Wording
from publish.rulebook.page_art import PageArt
from publish.sources.art import Art

PIXELS = 1300  # along a banner's or the cover's longer side
_FOR_WORDS = 0.6  # of a banner's width, from where its words start


class Banner(NamedTuple):
    """Its kind is "dark" or "pale" if the heading stands on the picture, and "open" if on the page itself."""

    kind: str
    picture: Markup


class PagePictures:
    def __init__(self, volume: Volume) -> None:
        self.book, self.theme, self.renderer = volume.book, volume.in_print, volume.job.renderer
        self.art = PageArt(self.renderer, self.theme, self.book.title)

    def cover(self) -> Drawing | None:
        """The cover without its bleed, or None if the book has none."""
        theme = self.theme
        if not self.book.chapters or "cover" not in theme.order_names:
            return None
        return Drawing(*theme.page, [*self.art.ground(is_left=False), *self.art.cover(theme.layouts.cover, [])])

    def banner(self, anchor: str, art: Art | None, scene: object = "") -> Banner:
        """The printed banner without its words, which the page sets as text."""
        model, style = self.renderer.design.model, self.theme.styles["chapter"]
        scene = scene or self.renderer.names["scene"]
        drawn = self.art.banner(Wording(), model.place, kicker="", seed=f"{model.title} {anchor}", art=art, scene=scene)
        canvas = fitted(drawn, PIXELS)
        # On a canvas with an outline, whatever the banner leaves unpainted stays clear.
        corners = (0, 0), (canvas.width, 0), (canvas.width, canvas.height), (0, canvas.height)
        picture = render(replace(canvas, outline=corners))
        split = round(picture.width * _FOR_WORDS)
        sides = (0, split), (split, picture.width)
        if self.renderer.mirrors(self.theme.layouts.banner):
            sides = (picture.width - split, picture.width), (0, picture.width - split)
        for_words, beside = (picture.crop((left, 0, right, picture.height)) for left, right in sides)
        if not ImageStat.Stat(for_words.getchannel("A")).median[0]:
            emblem = _emblem(beside)
            return Banner("open centered" if style.align == "center" else "open", emblem)
        whole = Image.alpha_composite(Image.new("RGBA", picture.size, as_hex(self.theme.page_color)), picture)
        has_dark_words = contrast(style.color, WHITE) > contrast(style.color, BLACK)
        return Banner("pale" if has_dark_words else "dark", image(whole.convert("RGB"), ""))


def _emblem(corner: Image.Image) -> Markup:
    """What stands beside the words, unless it is only a line or an ornament."""
    box = corner.getbbox()
    is_a_picture = box and min(box[2] - box[0], box[3] - box[1]) > corner.height / 3
    return image(corner.crop(box), "") if is_a_picture else Markup()
