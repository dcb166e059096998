"""Marking a face that is not ready to print."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from publish.drawing.colors import WHITE
from publish.drawing.items import Drawing, Placed, Shape, shifted
from publish.drawing.paths import IDENTITY, rectangle
from publish.faces.renderer import FaceRenderer
from publish.faces.shaped import shape_names
from publish.faces.subject import SAFE_MM
from publish.markup.spans import plain
from publish.model.cards import CardEntry
from publish.sources.problems import Problem
from publish.sources.typed import MM
from publish.text.fitting import StackItem, fit
from publish.text.paragraphs import Paragraph, Style

ALARM = "#c01622"


def as_printed(face: Drawing, entry: CardEntry, problems: Iterable[Problem], renderer: FaceRenderer) -> Drawing:
    """The face, stamped if the card is a draft or one of these problems of its own is an error."""
    wrong = [problem.detail for problem in problems if problem.severity == "error" or problem.excused]
    return stamped(face, wrong, renderer) if wrong or entry.draft else face


def stamped(drawing: Drawing, reasons: Sequence[str], renderer: FaceRenderer) -> Drawing:
    """The face with a band across its picture, giving as many of the reasons as fit."""
    margin = SAFE_MM * MM
    left, top, width, most = margin, drawing.height * 0.2, drawing.width - 2 * margin, drawing.height * 0.4
    if drawing.outline:
        room = shape_names(drawing.outline, (drawing.width, drawing.height))["room"]
        left, top, width, most = (length * MM for length in room(top / MM, (top + most) / MM))
    style = Style(13, renderer.plain_typeface._replace(weight="bold"), WHITE, align="center", tracking=0.1)
    word = StackItem(Paragraph(plain(renderer.writer.words("DRAFT")), style))
    rows = [StackItem(Paragraph(plain(reason), Style(7, color=WHITE, align="center")), 2) for reason in reasons[:4]]
    while not (fitted := fit([word, *rows], width, most)).fits and rows:
        rows.pop()
    band = Shape(
        rectangle(drawing.reach._replace(y=top - 3, height=most + fitted.extra_height + 6)), ALARM, opacity=0.88
    )
    return replace(drawing, items=[Placed(drawing, IDENTITY), band, shifted(fitted.items, left, top)])
