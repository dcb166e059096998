"""Spans to HTML: styles, links, icons and emoji."""

import re
from collections.abc import Iterable
from itertools import groupby
from pathlib import Path

from markupsafe import Markup, escape

from publish.drawing.items import Placed, Shape
from publish.drawing.paths import Box, combined, numbers
from publish.drawing.pictures import load_picture
from publish.drawing.pixels import unpacked
from publish.exports.web.palette import needs_paper
from publish.exports.web.shelf import Shelf, Volume
from publish.exports.web.tags import data_url, tag, webp
from publish.exports.web.uses import Uses
from publish.language.punctuation import punctuated
from publish.markup.spans import Span
from publish.model.cards import CardEntry
from publish.sources.art import Art, Icon
from publish.text.direction import SIGNED, starts_at_the_right
from publish.text.icons import aspect, draw_icon
from publish.text.shaping import emoji_in

_SVG_STEPS = {"move": "M", "lines": "M", "line": "L", "curve": "C", "close": "Z"}
_NUMBER_THEN_SPACE = re.compile(r"(?<=[\dXYZ]) $")
_LONE_ICON_THEN_WORD = re.compile(r"(?<![\dXYZ])(?<![\dXYZ] )\ufffc [^\W\d]")
_ICON_PIXELS, _PICTURE_PIXELS = 96, 320


class WebText:
    """Remembers what the page has used: icons, emoji, and the names in each rule."""

    def __init__(self, shelf: Shelf, volume: Volume) -> None:
        self.shelf, self.volume = shelf, volume
        self.job, self.anchors, self.uses = volume.job, volume.anchors, Uses(volume.job.design)
        self.symbols: list[Markup] = []
        self._icons: dict[tuple[Art, bool], tuple[str, bool]] = {}  # each one's id, and whether it needs paper
        self._emoji: dict[Path, None] = {}

    def address(self, link: str) -> str | None:
        return link if link.startswith(("http://", "https://", "mailto:")) else self.shelf.address(link, self.volume)

    def direction(self, words: object) -> str:
        """A paragraph's `dir` attribute. Left to itself, a browser would go by the first letter."""
        return "rtl" if self.job.theme.mirrored and starts_at_the_right(str(words)) else "auto"

    def __call__(self, spans: Iterable[Span], *, linked: bool = True) -> Markup:
        spans = [span._replace(text="\ufffc") if span.icon else span for span in spans]
        if linked:
            self.uses.hear(spans)
        texts = punctuated([(span.text, span.role == "code") for span in spans], self.job.design.model.fonts.language)
        spans = [span._replace(text=text) for span, text in zip(spans, texts, strict=True)]
        shown, start, parts = "".join(texts), 0, []
        is_held = False  # the span before is an icon that has taken this one's first space
        for span, following in zip(spans, [*spans[1:], Span("")], strict=False):
            text = span.text[1:] if is_held else span.text
            start += len(span.text)
            if following.icon and _NUMBER_THEN_SPACE.search(shown, max(0, start - 2), start):
                text = text[:-1] + "\xa0"
            html = self._styled(span, text)
            is_held = bool(span.icon and _LONE_ICON_THEN_WORD.match(shown, start - 1))
            if span.icon:  # it is a box, which a line may break beside even at a no-break space
                html = tag("span", "\u2060", html, "\xa0" if is_held else "", class_="held")
            parts.append((span.link if linked and span.link and self.address(span.link) else "", span.role, html))
        runs = ((*key, Markup().join(part[2] for part in run)) for key, run in groupby(parts, lambda part: part[:2]))
        return Markup().join(
            tag("a", html, href=self.address(link), class_=role or None) if link else html for link, role, html in runs
        )

    def _styled(self, span: Span, text: str) -> Markup:
        if span.icon:
            html = self.icon(span.icon, height=span.height)
        else:
            html = tag("br").join(map(self.with_emoji, text.split("\n")))
            if self.job.theme.mirrored:  # as in print, a sign stays where it was typed
                html = Markup(re.sub(SIGNED, r'<bdi dir="ltr">\g<0></bdi>', str(html)))
        for name, applies in (
            ("code", span.role == "code"),
            ("i", span.italic),
            ("b", span.bold),
            ("s", span.struck),
            ("u", span.underlined),
            (span.script, bool(span.script)),
        ):
            html = tag(name, html) if applies else html
        return html

    def with_emoji(self, text: str) -> Markup:
        """The text as HTML. Each emoji stays text, over the picture that the printed book has for it."""
        parts, start, at = [], 0, 0
        while at < len(text) and not text.isascii():
            if emoji := emoji_in(text, at, self.job.theme.body.typeface):
                self._emoji[emoji.file] = None
                parts += [escape(text[start:at]), tag("span", emoji.text, class_=f"emoji e{emoji.file.stem}")]
                start = at + len(emoji.text)
            at = max(start, at + 1)
        return Markup().join([*parts, text[start:]])

    def emoji_styles(self) -> str:
        pictures = ((file.stem, data_url("image/svg+xml", file.read_bytes())) for file in self._emoji)
        return "".join(f"\n.e{name}{{background-image:url({source})}}" for name, source in pictures)

    def name_of(self, entry: CardEntry) -> str:
        return self.job.design.name_of(entry.card)

    def icon(self, art: Art, label: str | None = None, *, height: float = 0) -> Markup:
        """An icon, which takes the colour of its text if it has none, or a picture so many ems tall. Stored once."""
        width, key = 100 * aspect(art), (art, bool(height))
        if key not in self._icons:
            name = self.anchors.new("icon")
            drawing, is_dark = self._drawing(art, Box(0, 0, width, 100), own_colors=bool(height))
            self.symbols.append(tag("g", drawing, id=name))
            self._icons[key] = name, is_dark
        name, is_dark = self._icons[key]
        if label is None:
            label = self.job.icon_label(art)
        kind, style = ("in-line", f"height:{numbers(height)}em") if height else ("icon", None)
        role = {"role": "img"} if label else {"aria_hidden": "true"}
        content = tag("title", label) if label else "", tag("use", href=f"#{name}")
        box, on_paper = numbers(0, 0, width, 100), "" if is_dark else None
        return tag("svg", *content, class_=kind, style=style, viewBox=box, data_on_paper=on_paper, **role)

    def _drawing(self, art: Art, box: Box, *, own_colors: bool) -> tuple[Markup, bool]:
        if isinstance(art, Icon):
            placed = draw_icon(art, box, "#000000")
            assert isinstance(placed, Placed)
            outline = combined(item.path for item in placed.drawing.items if isinstance(item, Shape))
            steps = (_SVG_STEPS[kind] + numbers(*values) for kind, values in outline)
            return tag("path", d="".join(steps), transform=f"matrix({numbers(*placed.matrix)})"), False
        size = {"width": numbers(box.width), "height": numbers(box.height)}
        pixels = _PICTURE_PIXELS if own_colors else _ICON_PIXELS
        bitmap = load_picture(art, (pixels / 4, pixels / 4))
        picture = unpacked(bitmap, pixels)
        image = tag("image", href=webp(picture), **size)
        if own_colors or not bitmap.is_stencil:
            return image, needs_paper(picture)
        mask = self.anchors.new("mask")
        return tag("mask", image, id=mask, style="mask-type:alpha") + tag("rect", mask=f"url(#{mask})", **size), False
