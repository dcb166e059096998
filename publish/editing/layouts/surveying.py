"""Where each part of a layout lies on one card, and what its settings come to there."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from publish.drawing import paths
from publish.drawing.mirror import flip_about
from publish.drawing.paths import IDENTITY, Box, Matrix, Point
from publish.editing.layouts.layout_file import LayoutFile
from publish.editing.requests import Request
from publish.faces.card_words import numbers_left_out
from publish.faces.drawn import Drawn
from publish.faces.drawn_shapes import place_of
from publish.faces.face import Face, draw_face, scope_of
from publish.faces.known_faces import KnownFaces
from publish.faces.part_values import MIRRORED, PartValues
from publish.faces.remembering import Scope
from publish.faces.renderer import FaceRenderer
from publish.faces.subject import Subject
from publish.faces.template import Part
from publish.model.cards import CardEntry
from publish.preview.first_look import apart
from publish.sources.problems import Fault
from publish.sources.typed import MM

_MOST_REPEATS = 40  # of a pattern's, that can be pointed at


@dataclass
class Spot:
    """One drawing of a part. It lies at `box`, is turned about its pivot, and is then carried to the face."""

    values: PartValues
    box: Box
    turn: float = 0
    pivot: Point = (0.5, 0.5)
    to_face: Matrix = IDENTITY


@dataclass
class Surveyed:
    path: tuple[str, ...]
    part: Part
    is_stacked: bool
    spots: list[Spot] = field(default_factory=list)  # none, if this card leaves it out
    values: PartValues | None = None  # from which its settings can be worked out, if they can
    shows: bool = False
    is_shrunk: bool = False


def keeps_its_box(part: Part, turn: float) -> bool:
    """Whether it is text turned on its side, which runs along its box while the box stays put."""
    return part.is_text and turn % 180 == 90 and "pivot" not in part.expressions


def on_its_side(box: Box) -> Box:
    x, y = box.center
    return Box(x - box.height / 2, y - box.width / 2, box.height, box.width)


class Survey:
    """The parts on the side of a card that a request names, by the layout as it is on the disk."""

    def __init__(self, request: Request) -> None:
        card, design = request.card, apart(request.design, KnownFaces())
        self.entry: CardEntry = card.entry
        self.is_back = card.is_a_worded_back
        if self.is_back and design.base:
            raise Fault("cannot-edit", "an expansion has its base's backs. Edit them there")
        self.renderer = FaceRenderer(design)
        name, subject, self._names = self.renderer.given(card.entry, back=self.is_back)
        self.subject: Subject = subject
        self.layout = LayoutFile.open(request, name)
        self.template = self.layout.template()
        self.scope: Scope = scope_of(self.template, subject, self._names, design.writer)
        self.parts = {each.path: each for each in _listed(self.template, ())}
        mirror = flip_about(subject.size[0] / 2) if self.scope[MIRRORED] else IDENTITY
        self._visit(self.template, (), self.scope, (0, 0), mirror)

    def part(self, path: Sequence[str]) -> Surveyed:
        if found := self.parts.get(tuple(path)):
            return found
        raise Fault("cannot-edit", "that part is no longer in the layout")

    def note_what_shows(self) -> None:
        face, has_problems = self._drawn(self.template)
        drawn = {note.part for note in face.notes if isinstance(note, Drawn)}
        for each in self.parts.values():
            each.is_shrunk = each.part.is_text and each.path[-2 if each.is_stacked else -1] in face.shrunk
            each.shows = bool(drawn.intersection(each.part.family)) or (each.is_stacked and bool(each.spots))
            # A part with a problem leaves no note, but it is the one that most needs to be picked up.
            if has_problems and each.spots and not each.shows:
                each.shows = self._drawn(_with_only(self.template, each.path))[1]

    def numbers_left_out(self) -> list[str]:
        has_words = any(part.is_text for part in self.template.family)
        return numbers_left_out(self.template, self.entry.type) if has_words and not self.is_back else []

    def _drawn(self, template: Part) -> tuple[Face, bool]:
        """The card drawn by this template, and whether that gave a problem."""
        writer = self.renderer.writer
        before = writer.problems.reports
        return draw_face(template, self.subject, self._names, writer), writer.problems.reports != before

    def _visit(self, group: Part, inside: tuple[str, ...], scope: Scope, origin: Point, to_face: Matrix) -> None:
        for part in group.parts:
            found = self.parts[*inside, part.name]
            found.values = found.values or PartValues(part, scope, origin)
            with suppress(Fault):  # the card's problems tell of it
                for values in PartValues(part, scope, origin).repeats()[: _MOST_REPEATS - len(found.spots)]:
                    if not found.spots:
                        found.values = values
                    spot = _spot(values, to_face, is_stacked=found.is_stacked)
                    found.spots.append(spot)
                    if part.draw == "stack":
                        self._visit(part, found.path, values.scope, origin, to_face)
                    elif part.draw == "group":
                        size = {"width": spot.box.width / MM, "height": spot.box.height / MM}
                        within = paths.then(values.turn(spot.box), to_face)
                        self._visit(part, found.path, values.scope | size, (spot.box.x, spot.box.y), within)


def _with_only(group: Part, path: Sequence[str]) -> Part:
    if not path:
        return group
    return replace(group, parts=[_with_only(part, path[1:]) for part in group.parts if part.name == path[0]])


def _listed(group: Part, inside: tuple[str, ...]) -> Iterator[Surveyed]:
    for part in group.parts:
        yield Surveyed((*inside, part.name), part, group.draw == "stack")
        yield from _listed(part, (*inside, part.name))


def _spot(values: PartValues, to_face: Matrix, *, is_stacked: bool) -> Spot:
    if is_stacked:
        return Spot(values, Box(0, 0, 0, 0))
    box, turn = place_of(values), values.number("turn", 0)
    x, y = values.numbers("pivot", values.get("pivot", (0.5, 0.5)), 2, "two shares of its box")
    return Spot(values, on_its_side(box) if keeps_its_box(values.part, turn) else box, turn, (x, y), to_face)
