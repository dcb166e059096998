"""What the last check found about a card: its problems, by field, and the values that the model works out."""

import re

from publish.editing.requests import Answer
from publish.expressions.values import printed
from publish.model.cards import CardEntry
from publish.model.design import Design
from publish.preview.card_views import CardView
from publish.sources.problems import Problem, Problems

_NAME_THEIR_FIELD = ("missing-field", "unknown-key")


def problems_of(card: CardView, design: Design) -> list[Answer]:
    # The first look at an edit does not read its sentences, and the whole check may take seconds.
    unread = Problems()
    if design.readings and card.entry.type in design.model.types.values():
        design.readings.try_card(card.entry, unread)
    return [
        {"key": _field_of(problem, card.entry), "severity": problem.severity, "message": problem.detail}
        for problem in dict.fromkeys([*card.problems, *unread])
    ]


def _field_of(problem: Problem, entry: CardEntry) -> str:
    """The key of the field that a problem is about. Blank for a problem of the whole card."""
    place = problem.place
    if problem.code in _NAME_THEIR_FIELD and (quoted := re.search(r'"([^"]+)"', problem.detail)):
        return quoted[1]
    if problem.code == "unknown-type":
        return "type"
    if place.file != entry.place.file or place == entry.place:
        return ""
    if place.cell:
        return next((key for key, node in entry.nodes.items() if node.place == place), "")
    return max(((node.place, key) for key, node in entry.nodes.items() if node.place <= place), default=(0, ""))[1]


def derived_values(entry: CardEntry) -> list[Answer]:
    values = vars(entry.card)
    return [
        {"label": each.display.label, "value": printed(values.get(key))} for key, each in entry.type.derived.items()
    ]


def decks_with(design: Design, file: str, name: str) -> list[str]:
    """The deck lists that name a card, and would be left with an error if it went."""
    cards = {entry.card for entry in design.own_entries if (entry.place.file, entry.name) == (file, name)}
    return [each.deck.name for each in design.decks if not cards.isdisjoint(each.places)]
