"""A worked example's box."""

from dataclasses import replace
from functools import partial

from publish.book.run_in import labelled
from publish.drawing.colors import readable
from publish.drawing.paths import Box
from publish.engine.chance import Roll
from publish.examples.worked import WorkedExample
from publish.faces.stamp import ALARM
from publish.markup.spans import Span, Wording, joined, plain
from publish.rulebook.beside import Floated, Passing
from publish.rulebook.boxes import Panel
from publish.rulebook.context import BookContext
from publish.rulebook.figures import card_rows, row_width
from publish.rulebook.position_figure import position_figure
from publish.rulebook.signs import CHECKED_COLOR, CHECKED_ICON, UNCHECKED_ICON
from publish.rulebook.slabs import ALL_ALIKE, Narrowed, Slab, indented, kept, spaced, stacked
from publish.rulebook.thumbnails import Thumbnails
from publish.sources.art import set_icon
from publish.text.icons import draw_icon

_LONGEST_WHOLE_STEP = 8
_CARD_SCALE = 0.54
_LEAST_FOR_STEPS = 15  # ems, beside the cards


def example_box(context: BookContext, example: WorkedExample, width: float) -> list[Slab]:
    look = context.theme.boxes["example"]
    panel = Panel(context.theme, look if example.passed else look._replace(color=ALARM), width, air=0.88)
    context = context.on(look)
    theme, words = context.theme, context.theme.words
    title = labelled(words["example"], example.title)
    icon = [Span("", icon=art), Span("\xa0")] if (art := context.art_named(look.icon)) else []
    heading = context.lines([*icon, *title], theme.set_in(look.heading), panel.inner)
    slabs = [replace(slab, keep=True, heads=True) for slab in heading]
    slabs += _told(Thumbnails(context), example, panel.inner)
    if theme.stamp or not example.checked:
        slabs[-1].keep = True
        slabs += kept(_verdict(context, example, panel.inner))
    continued = joined([title, plain(f"({words['continued']})")], " ")
    resume = stacked(context.lines(continued, theme.sans(0.9, "medium", color=theme.muted), panel.inner))
    return [replace(slab, in_example=True, pinned=True) for slab in panel.around(slabs, resume)]


def _told(small: Thumbnails, example: WorkedExample, width: float) -> list[Slab]:
    """An example's cards, steps and positions. Where the box is broad, the first steps stand beside the cards."""
    context, theme = small.context, small.theme
    steps = [
        partial(_step, small, step, number if len(example.steps) > 1 else 0, example.dice.get(number, []))
        for number, step in enumerate(example.steps, 1)
    ]
    slabs, told = list[Slab](), 0
    if entries := [context.design.entry_of[card] for card in example.cards]:
        faces = [(context.renderer.card(entry).drawing, entry) for entry in entries]
        tallest = max(face.height for face, _ in faces)
        scale = min(_CARD_SCALE, theme.full_height * 0.36 / tallest) * theme.figure_scale
        own = row_width(faces, scale)
        before_a_position = min((position.steps_told for position in example.positions), default=len(steps))
        if before_a_position and width - own - theme.em >= _LEAST_FOR_STEPS * theme.em:
            cards = Floated(stacked(card_rows(context, faces, own + 0.1, scale)), own, theme.em, "right", True)
            slabs, told = cards.passed_by([Passing(step, False) for step in steps[:before_a_position]], width)
        else:
            slabs = spaced(card_rows(context, faces, width, scale), theme.em * 0.6)
            slabs[-1].keep = True
    slabs += _positions(small, example, told, width)
    for number, step in enumerate(steps[told:], told + 1):
        slabs += step(width, ALL_ALIKE) + _positions(small, example, number, width)
    return slabs


def _positions(small: Thumbnails, example: WorkedExample, steps_told: int, width: float) -> list[Slab]:
    drawn, slabs = small.context.positions, []
    for position in (each for each in example.positions if each.steps_told == steps_told):
        if (key := (id(position), width)) not in drawn:
            drawn[key] = position_figure(small, position, example, width)
        slabs += [replace(slab) for slab in drawn[key]]
    return slabs


def _step(small: Thumbnails, text: Wording, number: int, dice: list[Roll], width: float, _: Narrowed) -> list[Slab]:
    context, theme = small.context, small.theme
    lettering = theme.boxes["example"].text
    style = theme.set_in(lettering, leading=lettering.leading or theme.body.leading * 0.97)
    indent = theme.em * 1.85 if number else 0
    checked_in_bold = (span._replace(bold=True) if span.role == "claim" else span for span in text)
    slabs = indented(context.lines(checked_in_bold, style, width - indent, theme.em * 0.65), indent)
    if slabs and number:
        radius, middle = theme.em * 0.62, slabs[0].drop + style.size * style.leading / 2
        slabs[0].items += context.numbered_disc(str(number), radius, middle, radius)
    slabs += indented(small.dice(dice, width - indent), indent)
    if len(slabs) <= _LONGEST_WHOLE_STEP:
        kept(slabs[:-1])
    return slabs


def _verdict(context: BookContext, example: WorkedExample, width: float) -> list[Slab]:
    theme = context.theme
    color = readable(CHECKED_COLOR if example.checked else ALARM, theme.boxes["example"].fill or theme.ground)
    style = theme.sans(0.78, color=color, accent=color)
    slabs = indented(context.lines(example.verdict(theme.words), style, width - 11, theme.em * 0.85), 11)
    icon = set_icon(CHECKED_ICON if example.checked else UNCHECKED_ICON)
    slabs[0].items.append(draw_icon(icon, Box(0, 0, 7.6, slabs[0].height), color))
    return slabs
