"""Sentences that are run and never printed, or printed and never run."""

from publish.engine.loader import Engine
from publish.expressions.values import Record
from publish.model.design import Design
from publish.model.table import PrintedSteps
from publish.phrases.card_readings import unread_cards
from publish.phrases.patterns import Phrase
from publish.sources.problems import Problems


def find_unprinted_steps(design: Design, problems: Problems) -> None:
    """Call it once the book has been written."""
    table, in_scope = design.model.table, design.model.scope.get("table")
    steps = vars(in_scope).get("steps") if isinstance(in_scope, Record) else None
    if table is None or not isinstance(steps, PrintedSteps):
        return
    for rule, sentences in table.printable().items():
        if rule not in steps.asked_for:
            message = f'no chapter prints these sentences. Write {{{{ table.steps["{rule}"] }}}} in that rule'
            problems.error(sentences[0].source.place, "unprinted-step", message)


def name_unread_cards(design: Design, problems: Problems) -> None:
    for entry in unread_cards(design):
        with entry.problems_in(problems):
            problems.warning(entry.place_of("unread"), "unread-card", "its text prints, and nothing carries it out")


def find_unrun_phrases(engine: Engine, run: set[Phrase], problems: Problems) -> None:
    """A card may say what a method means, while the engine never asks."""
    by_card = engine.script.readings if engine.script else {}
    said = {phrase: card for card, readings in by_card.items() for each in readings for phrase in each.phrases}
    for phrase, card in said.items():
        if phrase.method and phrase not in run:
            message = (
                f'{card} says "{phrase.pattern}", but {phrase.method}() gives no answer in any example or seeded game. '
                "Write an example in which it comes up"
            )
            problems.error(phrase.place or engine.design.engine_place, "unrun-phrase", message)
