"""Sentences that are run and never printed, or printed and never run."""

from publish.expressions.values import Record
from publish.model.design import Design
from publish.model.table import PrintedSteps
from publish.phrases.card_readings import unread_cards
from publish.sources.problems import Problems


def find_unprinted_steps(design: Design, problems: Problems) -> None:
    """Report each step whose sentences no chapter prints. The book must have been written first."""
    table, in_scope = design.model.table, design.model.scope.get("table")
    steps = vars(in_scope).get("steps") if isinstance(in_scope, Record) else None
    if table is None or not isinstance(steps, PrintedSteps):
        return
    for rule, sentences in table.printable().items():
        sentences = [each for each in sentences if not design.inherits(each.source.place)]
        if sentences and rule not in steps.asked_for:
            message = f'no chapter prints these sentences. Write {{{{ table.steps["{rule}"] }}}} in that rule'
            problems.error(sentences[0].source.place, "unprinted-step", message)


def name_unread_cards(design: Design, problems: Problems) -> None:
    for entry in (entry for entry in unread_cards(design) if not design.inherits(entry.place)):
        with entry.problems_in(problems):
            problems.warning(entry.place_of("unread"), "unread-card", "its text prints, and nothing carries it out")
