"""Drawing a template's `text` and `stack` parts."""

import re
from dataclasses import replace
from fractions import Fraction

from publish.drawing import paths
from publish.drawing.colors import INK
from publish.drawing.items import Group, Item
from publish.drawing.mirror import flip_about, flipped_in_place
from publish.drawing.paths import Box, Matrix
from publish.faces.card_words import layout_writer
from publish.faces.marks import marks
from publish.faces.notes import Note, Sized, label_of, labelled
from publish.faces.part_values import MIRRORED, PartValues
from publish.faces.remembering import OTHER_PARTS, SAME_SIZES
from publish.faces.same_size import SameSizes
from publish.faces.shaped import holds_marks
from publish.faces.slips import warn_of_units
from publish.faces.subject import SAFE_MM, Subject
from publish.faces.text_effects import ornamented
from publish.faces.text_values import style_of
from publish.faces.wrapping import room_beside
from publish.language.words import counted
from publish.model.writer import Writer
from publish.sources.typed import MM
from publish.text.arcs import fit_on_arc
from publish.text.direction import ARABIC
from publish.text.fitting import SMALLEST_SIZE, Divider, Fitted, StackItem, fit
from publish.text.paragraphs import Paragraph

_WIDEST_CLEARANCE = 50
# From this size lines are often set close, but Arabic hangs far below its baseline, and needs this leading.
_HEADING, _ARABIC_LEADING = 12, 1.35


def _fitted(values: PartValues, rows: list[StackItem], scale: float, to_face: Matrix) -> Fitted:
    part, room = values.part, None
    _, matrix, width, height = values.frame()
    if "arc" in part.expressions and values.get("arc") and isinstance(paragraph := rows[0].content, Paragraph):
        if not isinstance(radius := values.get("arc"), int | float | Fraction) or radius is True:
            raise values.wrong("arc", "a radius in mm, such as 40, or -40 to bend the other way")
        if part.around:
            raise values.wrong("arc", 'left out, if the text is to go "around" something')
        return _on_an_arc(paragraph, width, height, values.number("arc", 0) * MM, scale)
    if part.around:
        if not 0 <= (clearance := values.number("clearance", 1)) <= _WIDEST_CLEARANCE:
            raise values.wrong("clearance", f"from 0 to {_WIDEST_CLEARANCE} mm")
        others = [other for other in values.scope[OTHER_PARTS] if other.part in part.avoided]
        room = room_beside(others, paths.then(matrix, to_face), width, height, clearance * MM)
    fitted = fit(rows, width, height, part.words["valign"], scale, room)
    return replace(fitted, items=flipped_in_place(fitted.items)) if values.scope[MIRRORED] else fitted


def _on_an_arc(paragraph: Paragraph, width: float, height: float, radius: float, scale: float) -> Fitted:
    """For the mirror, its lines are bent first and flipped afterwards."""
    if not paragraph.style.mirrored:
        return fit_on_arc(paragraph, width, height, radius, scale)
    upright = Paragraph(paragraph.spans, replace(paragraph.style, mirrored=False))
    fitted = fit_on_arc(upright, width, height, radius, scale)
    return replace(fitted, items=[Group([line], flip_about(width / 2)) for line in fitted.items])


def _size(row: StackItem) -> float:
    return row.content.style.size if isinstance(row.content, Paragraph) else 0


class Letterer:
    def __init__(self, subject: Subject, notes: list[Note], writer: Writer) -> None:
        self.subject = subject
        self.notes = notes
        self.writer = layout_writer(writer, subject.place)
        self.problems = writer.problems
        self.to_face = paths.IDENTITY  # from within the turned groups that are being drawn
        self.safe = Box(0, 0, *subject.size).grown(-SAFE_MM * MM if subject.is_card else 0)

    def rows(self, values: PartValues, same: SameSizes | None) -> list[tuple[StackItem, PartValues]]:
        stacked = [values]
        if values.part.draw == "stack":
            stacked = [each for part in values.part.parts for each in PartValues(part, values.scope, (0, 0)).repeats()]
        rows = []
        for each in stacked:
            gap = each.number("gap", 0) * MM
            if each.part.draw == "rule":
                rule = Divider(each.color("color", INK), each.number("length", 1), each.number("line", 0.5))
                rows.append((StackItem(rule, gap), each))
                continue
            words, style = self.writer.write_in(each.part.text, each.scope), style_of(each)
            warn_of_units(each, style, self.problems)
            if style.mirrored and style.size >= _HEADING and re.search(ARABIC, str(words)):
                style = replace(style, leading=max(style.leading, _ARABIC_LEADING))
            if size := same and same.sizes.get(each.part):
                style = replace(style, size=min(size, style.size))
            if words and (paragraph := Paragraph(words, style)).chunks:
                rows.append((StackItem(paragraph, gap, bool(each.get("wrap", default=True))), each))
        return rows

    def draw(self, values: PartValues, items: list[Item]) -> Box | None:
        part = values.part
        if part.around and OTHER_PARTS not in values.scope:
            return None
        shares_size = part.shares_sizes and values.get("same_size")
        same = values.scope.get(SAME_SIZES) if shares_size else None
        rows = self.rows(values, same)
        box, matrix, width, height = values.frame()
        if not rows:
            return None
        fitted = _fitted(values, [row for row, _ in rows], same.scales.get(part, 1) if same else 1, self.to_face)
        if shares_size and fitted.fits:
            sizes = [(each.part, _size(row)) for row, each in rows]
            self.notes.append(Sized(part, fitted.scale, sizes))
        letters = fitted.items
        if part.has_ornaments:
            sized = [(each, _size(row) * fitted.scale) for row, each in rows]
            letters = ornamented(values, fitted, sized, paths.then(matrix, self.to_face))
        items.append(Group(letters, matrix, () if fitted.fits else paths.rectangle(Box(0, 0, width, height))))
        if fitted.scale < 1:
            self.notes.append(values.part.name)
        inks = [ink and ink.mapped(matrix) for ink in fitted.inks]
        self.notes += filter(None, inks)
        for (row, each), ink in zip(rows, inks, strict=True):
            if isinstance(row.content, Paragraph):
                row.content.report_unprintable(self.problems, self.subject.place)
            if each is not values:
                self.notes += labelled(each, ink, self.writer)
        inked = list(filter(None, inks)) or [box]
        ink = paths.union(inked) if len(inked) > 1 else inked[0]
        if not fitted.fits:
            self.overflow(values, [row for row, _ in rows], fitted)
        elif not self.is_safe(ink, items[-1], values) and not values.get("decoration"):
            where = (
                f"within {SAFE_MM} mm of the card's edge, where a cut may take it"
                if self.subject.is_card
                else "off the edge"
            )
            self.problems.error(values.part.place, "unsafe-text", f'the part "{values.part.name}" puts text {where}')
        elif paths.is_mirrored(self.to_face) != values.scope[MIRRORED] and not values.get("decoration"):
            message = f'a group\'s "flip" mirrors the words of the part "{part.name}". Put them outside the group'
            self.problems.warning(part.place, "odd-setting", message)
        return ink

    def is_safe(self, ink: Box, words: Item, values: PartValues) -> bool:
        if outline := self.subject.outline:
            return holds_marks(outline, self.safe.x, ink.mapped(self.to_face), marks([words], self.to_face))
        if self.safe.holds(ink.mapped(self.to_face)):
            return True
        # Letters that are bent or askew do not reach the corners of the box round them.
        a, b, *_ = paths.then(values.frame().matrix, self.to_face)
        is_loose = (a and b) or values.get("arc")
        return bool(is_loose) and all(self.safe.holds(box.mapped(at)) for box, at in marks([words], self.to_face))

    def overflow(self, values: PartValues, rows: list[StackItem], fitted: Fitted) -> None:
        paragraphs = [row.content for row in rows if isinstance(row.content, Paragraph)]
        what = f"the {(label_of(values, self.writer) or values.part.name.replace('_', ' ')).lower()}"
        culprit = fitted.too_wide or max(paragraphs, key=lambda paragraph: len(paragraph.chunks))
        spans = culprit.spans
        if fitted.too_wide:
            spans = culprit.spans_with(max(culprit.chunks, key=lambda chunk: chunk.width).fragments[0].text)
            reason = "is too long for its arc and box" if values.get("arc") else "is too wide"
        else:
            extra = int(fitted.extra_height / (SMALLEST_SIZE * culprit.style.leading)) + 1
            reason = f"is about {counted(extra, 'line')} too long"
        # Point at the typed text if it is in the same file as the thing being drawn, and not at a shared keyword.
        own = (span.source.place for span in spans if span.source and span.source.place.file == self.subject.place.file)
        place = next(own, self.subject.place) if self.subject.is_card else self.subject.place
        self.problems.error(place, "overflow", f"{what} {reason} to fit, even at {SMALLEST_SIZE:g} pt. Shorten it")
