"""The web rulebook's pictures: cards, components, the parts of a card, and the designer's own."""

from markupsafe import Markup

from publish.drawing.items import Drawing
from publish.drawing.paths import Box, numbers, union
from publish.drawing.pictures import load_picture
from publish.exports.pictures import fitted, render, rendered, unpacked
from publish.exports.web_text import WebText, tag, webp
from publish.markup.spans import Wording, plain
from publish.markup.tree import Picture
from publish.model.cards import CardEntry
from publish.rulebook.generated import list_of
from publish.rulebook.leaders import route
from publish.rulebook.parts_figure import Callout, add_notes
from publish.sources.settings import Settings

# Along the longer side: about twice what a screen shows, for those with small pixels.
_CARD_PIXELS, WIDE_PIXELS = 840, 1500
_DISC = 8.0  # the radius of a part's number, in points


def picture_of(drawing: Drawing, alt: str, pixels: int = WIDE_PIXELS, **attributes: object) -> Markup:
    picture = render(fitted(drawing, pixels))
    return tag("img", src=webp(picture), alt=alt, width=picture.width, height=picture.height, **attributes)


class WebFigures:
    def __init__(self, text: WebText) -> None:
        self.text = text
        self.job = text.job
        self.context = text.job.context
        self._faces: dict[Drawing, str] = {}

    def stored_faces(self) -> list[Markup]:
        """Each once, however many figures show it."""
        pictures = rendered([fitted(face, _CARD_PIXELS) for face in self._faces])
        return [
            tag("image", id=name, href=webp(picture), width=numbers(face.width), height=numbers(face.height))
            for (face, name), picture in zip(self.job.counting([*self._faces.items()]), pictures, strict=True)
        ]

    def _use(self, face: Drawing) -> Markup:
        name = self._faces.setdefault(face, self.text.id(f"face:{len(self._faces) + 1}"))
        return tag("use", href=f"#{name}")

    def face(self, face: Drawing, label: str) -> Markup:
        box, kind = numbers(0, 0, face.width, face.height), "face" + " wide" * (face.width > face.height)
        return tag("svg", self._use(face), class_=kind, viewBox=box, role="img", aria_label=label)

    def row(self, entries: list[CardEntry], *more: Markup) -> Markup:
        """Each leads to the same card at a size that can be read."""
        cards = (
            tag("a", self.face(self.job.face(entry), entry.name), href=self.text.address(entry.target.anchor))
            for entry in entries
        )
        return tag("div", *cards, *(tag("span", each) for each in more), class_="row")

    def figure(self, content: Markup, caption: Wording, kind: str | None = None) -> Markup:
        return tag("figure", content, tag("figcaption", self.text(caption)) if caption else "", class_=kind)

    def cards(self, settings: Settings) -> Markup:
        context, design = self.context, self.job.design
        cards = [design.cards[name.text] for name in settings.scalars("show")]
        cards += list_of(context, settings, "select") if "select" in settings else []
        entries = [design.entry_of[card] for card in dict.fromkeys(cards)]
        backs = [self.face(self.job.back(entry), "") for entry in entries[:1] if settings.flag("back")]
        return self.figure(self.row(entries, *backs), context.wording(settings, "caption"))

    def component(self, settings: Settings) -> Markup:
        component = self.job.design.model.components[settings.text("name")]
        face = self.context.renderer.component(component).drawing
        pixels = min(WIDE_PIXELS, round(max(face.width, face.height) * 4))
        picture = picture_of(face, component.label, pixels, style=f"width:{numbers(face.width * 1.5)}px")
        return self.figure(picture, self.context.wording(settings, "caption"), "component")

    def picture(self, block: Picture) -> Markup:
        piece, writer = block.piece, self.context.writer
        file = writer.art.picture(piece.argument.replace("%20", " "), piece.place)
        picture, caption = unpacked(load_picture(file), WIDE_PIXELS), writer.write(piece.label)
        size = {"width": picture.width, "height": picture.height}
        return self.figure(tag("img", src=webp(picture), alt=self.job.spelled_out(caption), **size), caption)

    def parts(self, settings: Settings) -> Markup:
        """A phone has no room for labels beside the card, so numbers there lead to a list below it."""
        entry = self.job.design.entry_of[self.job.design.cards[settings.text("card")]]
        face, drawing = self.context.renderer.card(entry), self.job.face(entry)
        card = Box(0, 0, drawing.width, drawing.height)
        callouts = {
            label: Callout(union(box for other, box in face.parts if other == label), plain(label))
            for label, _ in face.parts
        }
        add_notes(self.context, settings, callouts)
        leaders = zip(route([each.box for each in callouts.values()], face.inks, card), callouts.values(), strict=True)
        marks, notes, free = [], [], {True: 0.0, False: 0.0}
        ordered = sorted(leaders, key=lambda pair: (not pair[0].on_left, pair[0].y))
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
        view = numbers(-3.8 * _DISC, -2, card.width + 7.6 * _DISC, bottom + 2)
        outline = tag("rect", width=numbers(card.width), height=numbers(card.height))
        picture = tag("svg", self._use(drawing), outline, *marks, viewBox=view, role="img", aria_label=entry.name)
        content = picture + tag("ol", *notes, class_="steps")
        return self.figure(content, self.context.wording(settings, "caption"), "parts")
