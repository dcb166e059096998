"""The web rulebook's pictures: cards, components, the parts of a card, and the designer's own."""

from markupsafe import Markup

from publish.book.nodes import CardsFigure, ComponentFigure, PartsFigure, Picture, Placeable
from publish.drawing.items import Drawing
from publish.drawing.paths import Box, numbers
from publish.drawing.pictures import load_picture
from publish.drawing.pixels import unpacked
from publish.exports.pictures import fitted, render
from publish.exports.web.faces import Faces
from publish.exports.web.placing import POINT, floats, width_of
from publish.exports.web.tags import image, tag
from publish.exports.web.text import WebText
from publish.markup.pictures import natural_width
from publish.markup.spans import Wording
from publish.model.cards import CardEntry
from publish.rulebook.leaders import route

WIDE_PIXELS = 1500  # along the longer side: about twice what a screen shows, for those with small pixels
_DETAILED = 600  # pixels. A picture with fewer gains nothing from being larger than a phone's screen
_PHONE = 330  # the width of the text on a phone, in CSS pixels
_CARD = 208  # the width of a card in a row, in CSS pixels
_PARTS_HEIGHT = 31  # rem
_DISC = 8.0  # the radius of a part's number, in points


def picture_of(drawing: Drawing, alt: str, pixels: int = WIDE_PIXELS, **attributes: object) -> Markup:
    return image(render(fitted(drawing, pixels)), alt, **attributes)


class WebFigures:
    def __init__(self, text: WebText) -> None:
        self.text = text
        self.job = text.job
        self.renderer = text.job.renderer
        self.faces = Faces(self.job, text.anchors)
        self.closed = text.anchors.new("closed")  # of nothing in view, so that a link to it does not scroll
        self.key = ""  # the id of the list that explains the latest figure with markers

    def enlargeable(self, picture: Markup, shape: float, kind: str = "", width: str = "") -> Markup:
        """A link that makes the picture fill the screen, with no script.

        `shape` is its width over its height. Of the kind "whole", it is never made larger than the screen.
        """
        name, words = self.text.anchors.new("picture"), self.job.theme.words
        close = tag("a", href=f"#{self.closed}", class_="close", aria_label=words["close"])
        view = tag("span", tag("a", picture, href=f"#{name}", title=words["enlarge"]), close, id=name)
        style = f"--shape:{shape:.4f}" + (width and f";width:{width}")
        return tag("span", view, class_=f"zoom {kind}".strip(), style=style)

    def face(self, face: Drawing, label: str, *, in_figure: bool = True) -> Markup:
        box, kind = numbers(0, 0, face.width, face.height), "face wide" if face.width > face.height else "face"
        kind += " shaped" if face.outline else ""
        use = self.faces.use(face, in_figure=in_figure)
        return tag("svg", use, class_=kind, viewBox=box, role="img", aria_label=label)

    def thumbnail(self, face: Drawing, label: str) -> Markup:
        if not self.faces.is_pictured(face):
            return Markup()
        picture = self.face(face, label, in_figure=False)
        return (
            self.enlargeable(picture, face.width / face.height, "whole")
            if self.faces.is_worth_enlarging(face)
            else picture
        )

    def row(self, entries: list[CardEntry], *more: Markup, width: str = "") -> Markup:
        """Cards side by side. Each leads to its words."""
        for entry in entries:
            self.text.uses.pictured(entry)
        cards = (
            tag(
                "a",
                self.face(self.job.face(entry), self.text.name_of(entry)),
                href=self.text.address(entry.target.anchor),
            )
            for entry in entries
        )
        kind, style = ("row sized", f"width:{width}") if width else ("row", None)
        return tag("div", *cards, *(tag("span", each) for each in more), class_=kind, style=style)

    def figure(self, content: Markup, caption: Wording, kind: str | None = None) -> Markup:
        return tag("figure", content, tag("figcaption", self.text(caption)) if caption else "", class_=kind)

    def placed(self, figure: Placeable) -> Markup:
        if isinstance(figure, Picture):
            return self.figure(self._picture(figure), figure.caption)
        if isinstance(figure, CardsFigure):
            return self.figure(self._cards(figure), figure.caption)
        face = self.renderer.component(figure.component).drawing
        kind = "component shaped" if face.outline else "component"
        return self.figure(self._component(figure, face), figure.caption, kind)

    def _marked(self, picture: Markup, figure: Placeable, label: str) -> Markup:
        """The picture with its markers. A screen reader is given the list below it, in place of bare numbers."""
        if not figure.markers:
            return picture
        self.key = self.text.anchors.new("key")
        markers = (
            tag("span", mark, class_="marker", style=f"--across:{across:.1%};--down:{down:.1%}")
            for mark, (across, down), _ in figure.markers
        )
        return tag("span", picture, *markers, class_="marked", role="img", aria_label=label, aria_describedby=self.key)

    def _cards(self, figure: CardsFigure) -> Markup:
        placing, first = figure.placing, figure.entries[0]
        if figure.markers:
            self.text.uses.pictured(first)
            face = self.job.face(first)
            picture = self._marked(self.face(face, self.text.name_of(first)), figure, self.text.name_of(first))
            return self.enlargeable(picture, face.width / face.height, "whole", width_of(placing, face.width * POINT))
        backs = []
        if figure.with_back:
            back = self.job.back(first)
            picture = self.face(back, self.job.theme.words["card_back"])
            backs.append(self.enlargeable(picture, back.width / back.height, "whole"))
        is_sized = placing.length or placing.share or floats(placing)
        width = width_of(placing, _CARD * (len(figure.entries) + len(backs))) if is_sized else ""
        return self.row(figure.entries, *backs, width=width)

    def _component(self, figure: ComponentFigure, face: Drawing) -> Markup:
        pixels = min(WIDE_PIXELS, max(_DETAILED, round(max(face.width, face.height) * 4)))
        label, usual = self.job.design.writer.say(figure.component.label, figure.component.place), face.width * 1.5
        picture = self._marked(picture_of(face, label, pixels), figure, label)
        kind = "whole" if usual < _PHONE else ""
        return self.enlargeable(picture, face.width / face.height, kind, width_of(figure.placing, usual))

    def _picture(self, block: Picture) -> Markup:
        picture, placing = unpacked(load_picture(block.file), WIDE_PIXELS), block.placing
        alt = str(block.caption) or block.file.path.stem
        if placing.wide and not (placing.length or placing.share):
            placing = placing._replace(share=1)
        marked = self._marked(image(picture, alt, data_on_paper=""), block, alt)
        kind, width = "whole" if max(picture.size) < _DETAILED else "", width_of(placing, natural_width(block.file))
        return self.enlargeable(marked, picture.width / picture.height, kind, width)

    def parts(self, figure: PartsFigure) -> Markup:
        """A card with numbers that lead to a list below it, since a phone has no room for labels beside it."""
        entry = figure.entry
        self.text.uses.pictured(entry)
        face, drawing = self.renderer.card(entry), self.job.face(entry)
        card = Box(0, 0, drawing.width, drawing.height)
        leaders = zip(route([each.box for each in figure.callouts], face.inks, card), figure.callouts, strict=True)
        marks, notes, free = [], [], {True: 0.0, False: 0.0}
        ordered = sorted(leaders, key=lambda pair: (pair[0].on_left == self.job.theme.mirrored, pair[0].y))
        for number, (leader, callout) in enumerate(ordered, 1):
            edge, way = (card.x, -1) if leader.on_left else (card.right, 1)
            x, y = edge + way * 2.6 * _DISC, max(leader.y, free[leader.on_left] + _DISC)
            free[leader.on_left] = y + _DISC + 2
            points = [(x, y), (x - way * _DISC, y), (edge + way * 3, leader.y), *leader.points]
            line, (tip_x, tip_y) = " ".join(numbers(*point) for point in points), points[-1]
            marks += [
                tag("polyline", points=line, class_="halo"),
                tag("polyline", points=line),
                tag("circle", cx=numbers(tip_x), cy=numbers(tip_y), r=1.9),
                tag("circle", cx=numbers(x), cy=numbers(y), r=_DISC),
                tag("text", str(number), x=numbers(x), y=numbers(y + 3.4)),
            ]
            label, note = self.text(callout.label), self.text(callout.note)
            notes.append(tag("li", tag("strong", label), tag("br") + note if note else ""))
        bottom = max(card.height, *free.values()) + 2
        view = Box(-3.8 * _DISC, -2, card.width + 7.6 * _DISC, bottom + 2)
        outline = tag("rect", width=numbers(card.width), height=numbers(card.height))
        if drawing.outline:
            outline = tag("polygon", points=" ".join(numbers(*point) for point in drawing.outline))
        labels = {
            "class_": "callouts",
            "viewBox": numbers(*view),
            "role": "img",
            "aria_label": self.text.name_of(entry),
        }
        picture, shape = tag("svg", self.faces.use(drawing), outline, *marks, **labels), view.width / view.height
        content = self.enlargeable(picture, shape, width=f"{numbers(_PARTS_HEIGHT * shape)}rem")
        content += tag("ol", *notes, class_="steps")
        return self.figure(content, figure.caption, "parts")
