"""Drawing a template. Cards, backs, boards, covers and banners all come from here."""

from collections.abc import Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field

from publish.drawing import paths
from publish.drawing.items import Drawing, Group, Item
from publish.drawing.mirror import Flipped, flip_about
from publish.drawing.outlines import mirrored
from publish.drawing.paths import IDENTITY, Box, Matrix, Point
from publish.faces.bleed import Bleed
from publish.faces.drawn_art import framed_art
from publish.faces.drawn_icons import icon_items
from publish.faces.drawn_shapes import SHAPES, draw_shape, place_of
from publish.faces.effects import tinted_part, with_effects
from publish.faces.hidden import parts_drawn, report_hidden
from publish.faces.lettering import Letterer
from publish.faces.live_pieces import PIECES, LivePieces
from publish.faces.named_art import checked_art
from publish.faces.notes import Labelled, Note, drawn_by, labelled, mapped_note
from publish.faces.paints import PAINT_NAMES
from publish.faces.part_values import FONTS, MIRRORED, PartValues, is_mirrored
from publish.faces.remembering import OTHER_PARTS, Scope, shared
from publish.faces.shaped import part_inside, shape_names
from publish.faces.shaped_bleed import bled
from publish.faces.slips import warn_if_unseen
from publish.faces.subject import SAFE_MM, Subject
from publish.faces.template import Part
from publish.language.speech import IN_A_LAYOUT, in_a_layout
from publish.model.writer import Writer
from publish.sources import limits
from publish.sources.problems import Fault
from publish.sources.typed import MM

_AS_IT_IS = nullcontext()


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
    if writer.translation and not IN_A_LAYOUT.get():
        with in_a_layout():
            return draw_face(template, subject, names, writer)
    width, height = subject.size
    face = Face(Drawing(width, height, bleed=subject.bleed, outline=subject.outline))
    with writer.problems.at(subject.place):
        scope = scope_of(template, subject, names, writer)
        if template.wraps:  # such text waits until the other parts are known
            rest = Face(Drawing(width, height))
            _Artist(rest, subject, writer).draw_whole(template, scope)
            scope[OTHER_PARTS] = parts_drawn(rest.drawing.items, rest.notes)
        _Artist(face, subject, writer).draw_whole(template, scope)
        report_hidden(face.drawing.items, face.notes, subject, writer.problems, mirrored=scope[MIRRORED])
    if subject.outline:
        face.notes = [_on_the_piece(note, subject) if isinstance(note, Labelled) else note for note in face.notes]
    if subject.outline and subject.bleed:
        face.drawing.items = bled(face.drawing.items, subject.outline, subject.bleed)
    return face


def scope_of(template: Part, subject: Subject, names: Scope, writer: Writer) -> Scope:
    """All that the template's parts see, with its own values worked out."""
    width, height = subject.size
    size = {"width": shared(width / MM), "height": shared(height / MM), "safe": SAFE_MM}
    scope = {**PAINT_NAMES, **writer.scope, **size, **names}
    in_mirror = scope[MIRRORED] = is_mirrored(template, scope[FONTS])
    # A piece keeps its shape, so the template is given the one that the mirror will turn into it.
    edge = shape_names(
        mirrored(subject.outline, width) if in_mirror and subject.outline else subject.outline, subject.size
    )
    scope = scope | edge | names if subject.outline else edge | scope
    for name, setting in template.values.items():
        if name not in names:
            scope[name] = setting.value(scope)
    return scope


def _on_the_piece(note: Labelled, subject: Subject) -> Labelled:
    """The label's box, brought inside the shape so that a figure's pointer does not end in a bare corner."""
    return note._replace(box=part_inside(note.box, subject.outline, subject.size))


class _TooManyParts(Fault):
    """Stops the whole face, and not just one part."""


class _Artist:
    def __init__(self, face: Face, subject: Subject, writer: Writer) -> None:
        self.notes = face.notes
        self.subject = subject
        self.writer = writer
        self.problems = writer.problems
        self.drawn = 0
        self.generated = 0  # how many pictures it has made up
        self.stock = (*subject.size, subject.is_card, subject.bleed, hash(subject.outline))
        self.items: list[Item] = face.drawing.items
        self.whole = Box(0, 0, *subject.size)
        self.bleed = Bleed(self.whole, subject.bleed, bool(subject.outline))
        self.to_face = IDENTITY
        self.letterer = Letterer(subject, self.notes, writer)

    def draw_whole(self, template: Part, scope: Scope) -> None:
        with self.flipping(self.whole, scope):
            self.draw_all(template.parts, scope, (0, 0))

    def flipping(self, box: Box, scope: Scope) -> AbstractContextManager[None]:
        """A mirrored face is flipped as a whole, and each icon and picture on it is flipped back within its box."""
        return self._flipping(flip_about(box.center[0])) if scope[MIRRORED] else _AS_IT_IS

    @contextmanager
    def _flipping(self, flip: Matrix) -> Iterator[None]:
        first_item, first_note, outer = len(self.items), len(self.notes), (self.bleed, self.to_face)
        self.look_from(self.bleed.turned(flip), paths.then(flip, self.to_face))
        try:
            yield
        finally:
            self.look_from(*outer)
            if items := self.items[first_item:]:
                self.items[first_item:] = [Flipped(items, flip)]
            self.notes[first_note:] = [mapped_note(note, flip) for note in self.notes[first_note:]]

    def draw_all(self, parts: list[Part], scope: Scope, origin: Point) -> None:
        """A part that has been drawn from the same values, for this face or another, is only recalled."""
        where = self.stock, origin, self.to_face is not IDENTITY and self.to_face
        for part in parts:
            try:
                for each in PartValues(part, scope, origin).scopes() if "each" in part.expressions else (scope,):
                    for memory in part.memories:
                        if known := memory.results.get((where, memory.key(each))):
                            items, notes, drawn = known
                            self.items += items
                            self.notes += notes
                            self.drawn += drawn
                            break
                    else:
                        self.draw_and_remember(PartValues(part, each, origin), where)
                    if self.drawn > limits.PARTS_OF_A_FACE:
                        raise _TooManyParts("limit", f"a face has at most {limits.PARTS_OF_A_FACE:,} parts", part.place)
            except _TooManyParts:
                raise
            except Fault as fault:
                self.problems.report(fault, part.place)

    def draw_and_remember(self, values: PartValues, where: Hashable) -> None:
        """A part that has a problem is not remembered, since the next card must meet it too."""
        first_item, first_note = len(self.items), len(self.notes)
        drawn, generated, reports = self.drawn, self.generated, self.problems.reports
        if wanted := values.if_wanted():
            self.drawn += 1
            box = self.draw_with_effects(wanted) if wanted.part.effects else self.draw(wanted)
            self.notes += labelled(wanted, box, self.writer)
            if box:
                warn_if_unseen(wanted, box, self.to_face, self.whole, self.problems)
            if self.problems.reports == reports or not values.part.is_text:  # one error is enough for a text
                self.notes += drawn_by(wanted, self.items[first_item:], box)
        if self.problems.reports == reports:
            part, scope = values.part, values.scope
            memory = part.photos if part.draw == "art" and self.generated == generated else part.drawings
            result = self.items[first_item:], self.notes[first_note:], self.drawn - drawn
            memory.keep((where, memory.key(scope)), scope, result)

    def draw_with_effects(self, values: PartValues) -> Box | None:
        first_item, first_note, outer = len(self.items), len(self.notes), (self.bleed, self.to_face)
        place = place_of(values)
        turn = values.turn(place) if values.part.effects & {"turn", "flip"} else IDENTITY
        self.look_from(self.bleed.turned(turn), paths.then(turn, self.to_face))
        try:
            box = self.draw(values)
            items, notes = self.items[first_item:], self.notes[first_note:]
            if values.get("tint"):
                items, notes = tinted_part(values, items, notes)
            if items:
                items = with_effects(values, items, place, self.bleed, self.writer.art, self.to_face)
        finally:
            self.look_from(*outer)
        self.items[first_item:] = [Group(items, turn)] if items and turn != IDENTITY else items
        self.notes[first_note:] = [mapped_note(note, turn) for note in notes]
        return box and box.mapped(turn)

    def look_from(self, bleed: Bleed, to_face: Matrix) -> None:
        """Within a turned part, things are drawn upright, and it is the face's edges that lie another way."""
        self.bleed, self.to_face = bleed, to_face
        self.letterer.to_face = to_face

    def draw(self, values: PartValues) -> Box | None:
        """Returns where the part is, if it drew anything."""
        kind = values.part.draw
        if kind in ("text", "stack"):
            return self.letterer.draw(values, self.items)
        if kind in SHAPES:
            return draw_shape(values, self.bleed, self.items)
        box = values.frame().box
        if not (box.width and box.height):
            return None
        if kind == "group":
            scope = {**values.scope, "width": shared(box.width / MM), "height": shared(box.height / MM)}
            self.draw_all(values.part.parts, scope, (box.x, box.y))
            return box
        with self.flipping(box, values.scope):
            return self.draw_pictured(values, box)

    def draw_pictured(self, values: PartValues, box: Box) -> Box | None:
        kind = values.part.draw
        if kind == "icon":
            if (icon := checked_art(values, "icon", self.writer)) is None:
                return None
            self.items += icon_items(values, icon, box)
            self.notes.append(box)
        elif kind == "art":
            artwork = framed_art(values, box, self.bleed, self.subject, self.writer)
            self.items.append(artwork)
            self.generated += artwork.generated
        else:
            pieces: LivePieces = values.scope[PIECES]
            first = len(self.items)
            fitted = pieces.draw(values, box, self.items)
            self.drawn += pieces.count_in(self.items[first:])
            return fitted
        return box
