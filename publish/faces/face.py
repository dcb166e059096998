"""Drawing a template. Cards, backs, boards, covers and banners all come from here."""

from dataclasses import dataclass, field

from publish.drawing import paths
from publish.drawing.colors import INK
from publish.drawing.items import Artwork, Drawing, Item, Shape, filling
from publish.drawing.paths import Box, Point
from publish.drawing.pictures import dpi, load_picture, pixel_size
from publish.faces.bleed import Bleed, mirrored_to_fill
from publish.faces.finished import lying_as, own_bleed, placed_whole, shop_bleed
from publish.faces.generated_art import generated_art
from publish.faces.hidden import parts_drawn, report_hidden
from publish.faces.lettering import Letterer
from publish.faces.notes import Labelled, Note, drawn_by, labelled
from publish.faces.part_values import PartValues
from publish.faces.remembering import OTHER_PARTS, Scope, shared
from publish.faces.subject import SAFE_MM, Subject
from publish.faces.template import Part
from publish.model.writer import Writer
from publish.sources import limits
from publish.sources.art import Art, Icon, PictureFile
from publish.sources.problems import Fault
from publish.sources.typed import MM
from publish.text.icons import draw_icon

BLURRED_DPI = 150


@dataclass
class Face:
    drawing: Drawing
    notes: list[Note] = field(default_factory=list)

    @property
    def parts(self) -> list[Labelled]:
        return [note for note in self.notes if isinstance(note, Labelled)]

    @property
    def inks(self) -> list[Box]:
        """Where its words and icons are."""
        return [note for note in self.notes if isinstance(note, Box)]

    @property
    def shrunk(self) -> list[str]:
        """The names of the parts whose text was made smaller."""
        return [note for note in self.notes if isinstance(note, str)]


def draw_face(template: Part, subject: Subject, names: Scope, writer: Writer) -> Face:
    """`names` are what the template sees. One that matches a value of the template's own replaces it."""
    width, height = subject.size
    face = Face(Drawing(width, height, bleed=subject.bleed))
    scope = {**writer.scope, "width": shared(width / MM), "height": shared(height / MM), "safe": SAFE_MM, **names}
    with writer.problems.at(subject.place):
        for name, setting in template.values.items():
            if name not in names:
                scope[name] = setting.value(scope)
        if template.wraps:  # such text waits until the other parts are known
            rest = Face(Drawing(width, height))
            _Artist(rest, subject, writer).draw_all(template.parts, scope, (0, 0))
            scope[OTHER_PARTS] = parts_drawn(rest.drawing.items, rest.notes)
        _Artist(face, subject, writer).draw_all(template.parts, scope, (0, 0))
        report_hidden(face.drawing.items, face.notes, subject, writer.problems)
    return face


class _TooManyParts(Fault):
    """Stops the whole face, and not just one part."""


class _Artist:
    def __init__(self, face: Face, subject: Subject, writer: Writer) -> None:
        self.notes = face.notes
        self.subject = subject
        self.writer = writer
        self.problems = writer.problems
        self.drawn = 0
        self.stock = (*subject.size, subject.is_card, subject.bleed)
        self.items: list[Item] = face.drawing.items
        self.bleed = Bleed(Box(0, 0, *subject.size), subject.bleed)
        self.letterer = Letterer(subject, self.notes, writer)

    def draw_all(self, parts: list[Part], scope: Scope, origin: Point) -> None:
        """A part that has been drawn from the same values, for this face or another, is only recalled."""
        where = self.stock, origin
        for part in parts:
            try:
                for each in PartValues(part, scope, origin).scopes() if "each" in part.expressions else (scope,):
                    is_photo = part.draw == "art" and isinstance(each.get("art"), PictureFile)
                    memory = part.photos if is_photo else part.drawings
                    key = where, memory.key(each)
                    if known := memory.results.get(key):
                        items, notes, drawn = known
                        self.items += items
                        self.notes += notes
                        self.drawn += drawn
                    elif result := self.draw_afresh(PartValues(part, each, origin)):
                        memory.keep(key, each, result)
                    if self.drawn > limits.PARTS_OF_A_FACE:
                        raise _TooManyParts("limit", f"a face has at most {limits.PARTS_OF_A_FACE:,} parts", part.place)
            except _TooManyParts:
                raise
            except Fault as fault:
                self.problems.report(fault, part.place)

    def draw_afresh(self, values: PartValues) -> tuple[list[Item], list[Note], int] | None:
        """What it added. None if it had a problem, of which the next card must be told too."""
        items, notes, drawn, problems = len(self.items), len(self.notes), self.drawn, self.problems.reports
        if wanted := values.if_wanted():
            self.drawn += 1
            box = self.draw(wanted)
            self.notes += labelled(wanted, box, self.writer)
            self.notes += drawn_by(wanted, self.items[items:], box)
        if self.problems.reports != problems:
            return None
        return self.items[items:], self.notes[notes:], self.drawn - drawn

    def draw(self, values: PartValues) -> Box | None:
        """Returns where the part is, if it drew anything."""
        kind = values.part.draw
        if kind in ("text", "stack"):
            return self.letterer.draw(values, self.items)
        if kind in ("line", "polygon"):
            points = values.points()
            if kind == "line":
                self.items.append(self.shape(values, paths.line(*self.bleed.line(points)), paths.around(points)))
            else:
                shape = self.shape(values, paths.polygon(points), paths.around(points))
                self.items += self.bleed.shape(shape, paths.polygon(self.bleed.polygon(points)))
            return paths.around(points)
        box = values.frame().box
        if not (box.width and box.height):
            return None
        if kind == "group":
            scope = {**values.scope, "width": shared(box.width / MM), "height": shared(box.height / MM)}
            self.draw_all(values.part.parts, scope, (box.x, box.y))
        elif kind == "icon":
            if (icon := self.art(values, "icon")) is None:
                return None
            self.items.append(draw_icon(icon, box, values.color("color", INK), values.number("opacity", 1)))
            self.notes.append(box)
        elif kind == "art":
            self.picture(values, box)
        elif kind == "oval":
            self.items.append(self.shape(values, paths.oval(box), box))
        else:
            radius = values.number("radius", 0) * MM
            shape = self.shape(values, paths.rectangle(box, radius), box)
            self.items += self.bleed.shape(shape, paths.rectangle(self.bleed.box(box), radius))
        return box

    def shape(self, values: PartValues, path: paths.Path, box: Box) -> Shape:
        stroke = values.stroke(INK if values.part.draw == "line" else None)
        line, opacity, dash = values.number("line", 0.5), values.number("opacity", 1), values.number("dash", 0)
        return Shape(path, values.fill(box), stroke, line, opacity, dash)

    def art(self, values: PartValues, key: str) -> Art | None:
        value = values.get(key, values.scope.get(key))
        if isinstance(value, str):
            return self.writer.art.find(value, values.part.place) if value else None
        if value is None or isinstance(value, Icon | PictureFile):
            return value
        raise Fault("bad-template", f'"{key}" should be an icon or a picture')

    def picture(self, values: PartValues, box: Box) -> None:
        art, scope, reach = self.art(values, "art"), values.scope, self.bleed.box(box)
        if isinstance(art, PictureFile):
            items = self.photo(values, art, box)
        else:
            if values.part.words["fit"] == "whole":
                message = 'it has no picture to be its face, so a stand-in prints. Name the file in "art"'
                self.problems.warning(self.subject.place, "no-picture", message)
            kind = "three numbers: the emblem's x, y and size, as shares of the picture"
            focus = (
                values.numbers("focus", values.get("focus"), 3, kind) if "focus" in values.part.expressions else None
            )
            scene, seed = (str(values.get(key, scope.get(key)) or "") for key in ("scene", "seed"))
            items = generated_art(box, reach, art, values.color("color", scope["color"]), scene, seed, focus)
        frame = paths.rectangle(reach, values.number("radius", 0) * MM)
        self.items.append(Artwork(items, clip=frame, generated=not isinstance(art, PictureFile)))

    def photo(self, values: PartValues, art: PictureFile, box: Box) -> list[Item]:
        fit, size, own = values.part.words["fit"], box[2:], None
        if fit != "fill":
            pixels, stated = pixel_size(art), None if values.get("bleed") is None else values.number("bleed", 0) * MM
            own = (own_bleed if fit == "whole" else shop_bleed)(pixels, size, stated)
            if fit == "whole" and own is None:
                message = (
                    f"{art.path.name} is {pixels[0]} x {pixels[1]} pixels, which is not the card's shape, so it prints "
                    'smaller, with white beside it. Change "card_size", or state its bleed as "picture_bleed"'
                )
                self.problems.warning(art.place, "picture-shape", message)
        if fit == "whole" or own:
            size = lying_as(pixels, size)
            bitmap = load_picture(art, size)
            items = [placed_whole(bitmap, box, size, own, self.bleed.width)]
        else:
            bitmap = load_picture(art, size)
            items = mirrored_to_fill(filling(bitmap, box, art.focus), self.bleed.box(box))
        if (sharpness := dpi((bitmap.width, bitmap.height), size)) < BLURRED_DPI and art.path.suffix != ".svg":
            wanted = " x ".join(str(round(side * 300 / 72)) for side in size)
            message = f"{art.path.name} prints at {int(sharpness)} dpi, and will look blurred. {wanted} pixels is sharp"
            self.problems.warning(art.place, "low-resolution", message)
        return items
