"""A worked example's box."""

from dataclasses import replace

from publish.drawing.colors import WHITE
from publish.drawing.items import Shape
from publish.drawing.paths import Box, circle
from publish.engine.chance import Roll
from publish.examples.running import WorkedExample
from publish.faces.stamp import ALARM
from publish.markup.spans import Wording, joined, plain
from publish.rulebook.context import BookContext
from publish.rulebook.figures import card_rows
from publish.rulebook.position_figure import position_figure
from publish.rulebook.signs import CHECKED_COLOR, CHECKED_ICON
from publish.rulebook.slabs import Slab, boxed, indented, kept, spaced, stacked
from publish.rulebook.thumbnails import Thumbnails
from publish.sources.art import set_icon
from publish.text.icons import draw_icon
from publish.text.paragraphs import CAP_HEIGHT, label

_INSET, _PAD = 13.0, 9.0
_LONGEST_WHOLE_STEP = 8


def example_box(context: BookContext, example: WorkedExample, width: float) -> list[Slab]:
    theme, words = context.theme, context.theme.words
    inner = width - _INSET - _PAD
    title = joined([plain(words["example"]), example.title], ": ")
    heading = theme.sans(1.1, "bold", color=theme.accent)
    slabs = kept(context.lines(title, heading, inner, _PAD))
    if example.cards:
        entries = [context.design.entry_of[card] for card in example.cards]
        faces = [(context.renderer.card(entry).drawing, entry) for entry in entries]
        slabs += kept(spaced(card_rows(context, faces, inner, 0.54 * theme.figure_scale), theme.em * 0.6))
    small = Thumbnails(context)
    slabs += _positions(small, example, 0, inner)
    for number, step in enumerate(example.steps, 1):
        slabs += _step(small, step, number if len(example.steps) > 1 else 0, example.dice.get(number, []), inner)
        slabs += _positions(small, example, number, inner)
    slabs[-1].keep = True
    slabs += kept(_verdict(context, example, inner))
    slabs.append(Slab(_PAD - 1))

    def on_panel(slab: Slab) -> Slab:
        return context.on_panel(slab, width, _INSET, theme.accent if example.passed else ALARM)

    continued = joined([title, plain(f"({words['continued']})")], " ")
    resume = on_panel(stacked(context.lines(continued, theme.sans(0.9, "medium", color=theme.muted), inner, _PAD - 2)))
    panels = [replace(on_panel(slab), resume=resume, close=on_panel(Slab(_PAD))) for slab in slabs]
    panels[0].resume = None
    return boxed(spaced(panels, theme.em * 1.1))


def _positions(small: Thumbnails, example: WorkedExample, steps_told: int, width: float) -> list[Slab]:
    here = [position for position in example.positions if position.steps_told == steps_told]
    return [slab for position in here for slab in position_figure(small, position, example, width)]


def _step(small: Thumbnails, text: Wording, number: int, dice: list[Roll], width: float) -> list[Slab]:
    context, theme = small.context, small.theme
    style = replace(theme.body, size=theme.em * 0.96, leading=theme.body.leading * 0.97)
    indent = theme.em * 1.85 if number else 0
    checked_in_bold = (span._replace(bold=True) if span.role == "claim" else span for span in text)
    slabs = indented(context.lines(checked_in_bold, style, width - indent, theme.em * 0.65), indent)
    if slabs and number:
        radius, middle = theme.em * 0.62, slabs[0].drop + style.size * style.leading / 2
        digits = theme.sans(0.8, "bold", color=WHITE, align="center")
        slabs[0].items.append(Shape(circle(radius, middle, radius), theme.accent))
        slabs[0].items += label(str(number), digits, radius, middle + digits.size * CAP_HEIGHT / 2)
    slabs += indented(small.dice(dice, width - indent), indent)
    if len(slabs) <= _LONGEST_WHOLE_STEP:
        kept(slabs[:-1])
    return slabs


def _verdict(context: BookContext, example: WorkedExample, width: float) -> list[Slab]:
    theme = context.theme
    color = CHECKED_COLOR if example.checked else ALARM
    style = theme.sans(0.78, color=color, accent=color)
    slabs = indented(context.lines(example.verdict(theme.words), style, width - 11, theme.em * 0.85), 11)
    icon = set_icon(CHECKED_ICON if example.checked else "mdi:alert")
    slabs[0].items.append(draw_icon(icon, Box(0, 0, 7.6, slabs[0].height), color))
    return slabs
