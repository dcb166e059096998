"""changes.pdf: what to take out, what has changed, what is new, and how the rules differ."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from publish.drawing.items import Drawing, Shape
from publish.drawing.paths import Box, rectangle
from publish.drawing.pdf import Document
from publish.expressions.values import printed
from publish.faces.renderer import FaceRenderer
from publish.markup.spans import Span, plain
from publish.model.cards import CardEntry
from publish.reports.frame import ReportPages, section_rule, section_style
from publish.reprint.changes import Change, Changes
from publish.reprint.differences import ACCENTED, compared, with_icons
from publish.reprint.edition import USUAL_LABELS, Edition, PrintedItem
from publish.reprint.rule_texts import RuleText
from publish.rulebook.figures import card_picture
from publish.rulebook.slabs import Slab, indented, kept, spaced, stacked, text_slabs
from publish.rulebook.theme import Theme
from publish.sources.art import set_icon
from publish.sources.problems import Problems
from publish.sources.typed import MM
from publish.text.direction import RIGHT_TO_LEFT
from publish.text.icons import draw_icon
from publish.text.paragraphs import Style, baseline_in_line, label, text_width

_THUMBNAIL = 17 * MM
_ARROW = 7 * MM
_HANG = 9 * MM


class _ChangeList:
    def __init__(self, renderer: FaceRenderer, theme: Theme, old: Edition, new: Edition) -> None:
        self.theme = theme
        self.writer, self.words, self.art = renderer.writer, renderer.writer.words, renderer.writer.art
        self.place = renderer.design.model.place
        self.old, self.new = old, new
        self.is_numbered = renderer.design.books[0].is_numbered
        self.small = theme.sans(0.92)
        self.quiet = theme.sans(0.92, color=theme.muted)

    def lines(self, spans: Iterable[Span], style: Style, indent: float = 0, gap: float = 1.5) -> list[Slab]:
        # Notes are never checked for printing. A character that no font has is shown as "?".
        slabs = text_slabs(spans, style, self.theme.column - indent, Problems(), self.place)
        return spaced(indented(slabs, indent), gap)

    def number(self, count: int) -> str:
        return f"{count:,}" if self.writer.translation is None else str(count)

    def copies(self, count: int) -> str:
        return self.writer.counted(count, "{n} copy", "{n} copies")

    def section(self, title: str, lead: str, entries: Sequence[list[Slab]]) -> list[Slab]:
        if not entries:
            return []
        theme = self.theme
        heading = self.lines(plain(self.words(title)), section_style(theme), gap=theme.em * 1.8)
        rule = section_rule(theme, theme.column)
        body = [slab for entry in entries for slab in spaced(entry, theme.em)]
        return [*kept([*heading, rule, *self.lines(plain(self.words(lead)), self.quiet, gap=3)]), *body]

    def picture(self, face: Drawing | None, x: float, width: float, tallest: float) -> Slab:
        if face is None:
            gone = label("?", self.theme.sans(2, color=self.theme.muted, align="center"), x + width / 2, width * 0.6)
            return Slab(width, [Shape(rectangle(Box(x, 0, width, width), 4), self.theme.panel), *gone])
        scale = min(width / face.width, tallest / face.height)
        corner = min(face.width, face.height) * 0.045
        items = card_picture(face, x + (width - face.width * scale) / 2, 0, scale, corner)
        return Slab(face.height * scale, self.theme.unmirrored(items, x + width / 2))

    def notes(self, piece: PrintedItem | None, indent: float = 0) -> list[Slab]:
        notes = printed(vars(piece.source.card).get("notes")) if piece and isinstance(piece.source, CardEntry) else ""
        spans = [Span(f"{self.words('Notes')}: ", bold=True), Span(notes.strip(), italic=True)]
        return self.lines(spans, self.small, indent, 3) if notes.strip() else []

    def listed(
        self, piece: PrintedItem, edition: Edition, count: int, why: str, notes: PrintedItem | None = None
    ) -> list[Slab]:
        """A small picture, with what to do beside it."""
        indent = _THUMBNAIL + 3.5 * MM
        picture = self.picture(edition.picture(piece.face), 0, _THUMBNAIL, 24 * MM)
        words = self.lines(plain(f"{self.number(count)} × {piece.name}"), self.theme.sans(1.1, "bold"), indent)
        words += self.lines(plain(why), self.small, indent)
        words += self.lines(
            plain(self.words("Marked {mark}", mark=piece.mark) if piece.mark else ""), self.quiet, indent
        )
        words += self.notes(notes, indent)
        beside = stacked(words[:7])
        return [Slab(max(picture.height, beside.height), picture.items + beside.items), *words[7:]]

    def taken_out(self, change: Change, old: PrintedItem) -> list[Slab]:
        if change.alike:
            why = self.words("Keep {n} of the {copies}.", n=self.number(change.wanted), copies=self.number(change.had))
            return self.listed(old, self.old, change.to_remove, why, change.new)
        why = self.words("Replaced by a new version." if change.new else "No longer used.")
        return self.listed(old, self.old, change.had, why)

    def added(self, change: Change, new: PrintedItem) -> list[Slab]:
        counts = {"n": self.number(change.wanted), "before": self.number(change.had)}
        why = self.words("More of the same: {n} in all, up from {before}." if change.alike else "New.", **counts)
        return self.listed(new, self.new, change.to_print, why, new)

    def side_by_side(self, old: str, new: str, captions: Sequence[str]) -> list[Slab]:
        width = (self.theme.column - _ARROW) / 2
        was = self.picture(self.old.picture(old), 0, width, 60 * MM)
        now = self.picture(self.new.picture(new), width + _ARROW, width, 60 * MM)
        height = max(was.height, now.height)
        style = self.theme.sans(0.85, color=self.theme.muted, align="center")
        arrow = Box(width + 1.6 * MM, 0, _ARROW - 3.2 * MM, height)
        icon = set_icon("mdi:arrow-left-bold" if self.theme.mirrored else "mdi:arrow-right-bold")
        items = [*was.items, *now.items, draw_icon(icon, arrow, self.theme.accent)]
        for caption, x in zip(captions, (width / 2, width * 1.5 + _ARROW), strict=True):
            items += label(caption, style, x, height + 10)
        return [Slab(height + 13, items, gap=4, keep=True)]

    def was_and_now(self, old: str, new: str, style: Style) -> list[Slab]:
        slabs: list[Slab] = []
        labels = self.words("Was"), self.words("Now")
        hang = max(_HANG, *(text_width(word, self.quiet) + 2 * MM for word in labels))
        for word, spans, text in zip(labels, compared(old, new, self.art), (old, new), strict=True):
            lines = self.lines(spans if text else plain(self.words("nothing"), italic=True), style, hang, 2.5)
            for first in lines[:1]:
                first.items += label(word, self.quiet, 0, baseline_in_line(style, style.size))
            slabs += lines
        return slabs

    def field(self, name: str, was: str, now: str) -> list[Slab]:
        # Among words that run from the right, an arrow could be read either way.
        if len(was + now) >= 40 or self.theme.mirrored or re.search(RIGHT_TO_LEFT, name + was + now):
            return kept(self.lines(plain(name, bold=True), self.small)) + self.was_and_now(was, now, self.small)
        was, now = (text or self.words("none") for text in (was, now))
        words = [Span(f"{name}: ", bold=True), *with_icons(f"{was} → ", self.art)]
        return self.lines([*words, *with_icons(now, self.art, bold=True)], self.small)

    def changed(self, change: Change, old: PrintedItem, new: PrintedItem, *, backs: bool) -> list[Slab]:
        slabs = kept(self.lines(plain(new.name), self.theme.sans(1.1, "bold")))
        if old.face != new.face:
            sides = ("Old", change.had, old), ("New", change.wanted, new)
            captions = [
                " · ".join(filter(None, (self.words(word), self.copies(count), piece.mark)))
                for word, count, piece in sides
            ]
            slabs += self.side_by_side(old.face, new.face, captions)
        if backs and old.back != new.back:
            slabs += self.side_by_side(old.back, new.back, (self.words("Old back"), self.words("New back")))
        for name in new.says | old.says:
            if (was := old.says.get(name, "")) != (now := new.says.get(name, "")):
                slabs += self.field(self.words(name) if name in USUAL_LABELS else self.writer.say(name), was, now)
        slabs += self.notes(new)
        slabs[-1].keep = False
        return slabs

    def number_of(self, rule: RuleText) -> str:
        """The rule's number, or nothing if the book prints none, since its players have never seen one."""
        return rule.number if self.is_numbered else ""

    def rule(self, old: RuleText | None, new: RuleText | None) -> list[Slab]:
        rule = new or old
        assert rule
        body = replace(self.theme.body, size=self.theme.em * 0.95)
        lead = number = self.number_of(rule)
        if not rule.number:
            lead = f"{self.words('Glossary')}:"
        elif number and not new:
            lead = self.words("Formerly {rule}", rule=number)
        title = [Span(f"{lead} ", link=ACCENTED), Span(rule.title)] if lead else [Span(rule.title)]
        slabs = self.lines(title, self.theme.sans(1.05, "bold"))
        if old and new and (self.number_of(old), old.title) != (number, new.title):
            before = f"{self.number_of(old)} {old.title}".strip()
            slabs += self.lines(plain(self.words("Formerly {rule}", rule=before)), self.quiet)
        if old and new:
            words = self.was_and_now(old.text, new.text, body) if old.text != new.text else []
        else:
            words = self.lines(with_icons(rule.text, self.art), body)
        return kept(slabs) + words if words else slabs

    def slabs(self, changes: Changes, *, backs: bool) -> list[Slab]:
        pieces, rules = [*changes.cards, *changes.components], changes.rules
        out = [self.taken_out(each, each.old) for each in pieces if each.old and each.to_remove]
        changed = [
            self.changed(each, each.old, each.new, backs=backs)
            for each in pieces
            if each.old and each.new and not each.alike
        ]
        added = [
            self.added(each, each.new) for each in pieces if each.new and each.to_print and (each.alike or not each.old)
        ]
        return [
            *self.section("Remove", "Take these off the table, or out of their sleeves.", out),
            *self.section("Changed", "Each takes the place of its old version.", changed),
            *self.section("Add", "These join what you have.", added),
            *self.section("Rules added", "", [self.rule(old, new) for old, new in rules if not old]),
            *self.section("Rules removed", "", [self.rule(old, new) for old, new in rules if not new]),
            *self.section("Rules reworded", "", [self.rule(old, new) for old, new in rules if old and new]),
        ]


def change_pages(
    renderer: FaceRenderer,
    theme: Theme,
    changes: Changes,
    editions: tuple[Edition, Edition],
    summary: str,
    *,
    backs: bool,
) -> Document:
    """changes.pdf, always in full ink: the ink saver would make old and new differ where they do not."""
    report = _ChangeList(renderer, theme, *editions)
    pages = ReportPages(renderer, theme, report.words("Changes"), "mdi:cards", report.words)
    slabs = report.lines(plain(summary), theme.style("lead")) + report.slabs(changes, backs=backs)
    return Document(pages.title, pages.filled(slabs))
