"""Laying a game out in every way that prints words of its own, so that its translation has been asked for them all."""

from dataclasses import replace

from publish.faces.renderer import FaceRenderer
from publish.faces.unshown_fields import unshown_fields
from publish.model.design import Design
from publish.pipeline.laying_out import lay_out_game
from publish.pipeline.options import read_options
from publish.pipeline.requests import Progress
from publish.pipeline.sheet_work import SheetWork
from publish.sources.problems import Problem, Problems
from publish.sources.workspace import Workspace


def every_text(
    workspace: Workspace, game: str, language: str, progress: Progress
) -> tuple[Design | None, list[Problem]]:
    """The design, whose translation then knows every text, and the problems of an ordinary build."""
    problems = Problems()
    options = replace(read_options(workspace, problems), language=language, select=None)
    laid_out = lay_out_game(workspace, game, options, problems, progress)
    if laid_out is None or (translation := laid_out.design.writer.translation) is None:
        return None, list(problems)
    design, found = laid_out.design, list(problems)
    with_extras = replace(options, boxes=True, blanks=True)
    SheetWork(laid_out.renderer, laid_out.faces, with_extras, lambda drawing: drawing).outputs([])
    _say_what_only_exports_print(laid_out.renderer)
    translation.ask_for_the_products_words()
    for base in filter(None, (each.writer.translation for each in design.lineage[:-1])):
        for key in base.uses.keys() & translation.uses.keys():
            translation.uses[key].is_inherited = True  # it belongs in the base's file
    return design, found


def _say_what_only_exports_print(renderer: FaceRenderer) -> None:
    """Running the exports would take too long. A test runs them, and fails if one prints a text that is not here."""
    design = renderer.design
    model, say = design.model, design.writer.say
    for each in design.decks:
        say(each.deck.name, each.place, "a deck's name")
        say(each.deck.description, each.place, "a deck's description")
    for component in model.components.values():
        say(component.label, component.place, "a component")
    for pile, _ in model.online.piles or ():
        say(pile.text, pile.place, "a pile on an online table")
    for dice in model.online.dice:
        for text in (each for each in (dice.name, *dice.faces) if isinstance(each, str)):
            say(text, dice.place, "dice on an online table")
    if table := model.table:
        for name in (*table.zones, *table.counters):
            say(name, table.place, "a zone or a counter")
    for card_type in model.types.values():
        say(card_type.name.label, model.place, "a type of card")
        for display in (display for shown in card_type.displays.values() for _, display in shown):
            say(display.label, model.place, "a label on the cards")
    for entry in design.own_entries:
        list(unshown_fields(renderer, entry))
        for ability in entry.card.keywords:
            say(ability.label, entry.place_of(ability.key))
    for name in design.writer.art.icons:
        say(name, model.place, "an icon's name, for a screen reader")
