"""The rules that the model cites with `rule:`, and the names of what it cites them for."""

import re
from collections.abc import Iterator

from publish.model.checks import Check
from publish.model.fields import Field
from publish.model.rules import Model

_KEYWORD = re.compile(r"""keywords\s*(?:\.|\[\s*["'])(\w+)|["'](\w+)["']\s+(?:not\s+)?in\s+[\w.]*keywords""")


def citations(model: Model) -> Iterator[tuple[str, str]]:
    """Each cited rule's id, with the name of what cites it, which may be a term's."""
    for keyword in model.keywords.values():
        yield from ((each.rule.text, keyword.label) for each in keyword.parameters if each.rule)
    for each in model.deck_fields.values():
        yield from _of_field(each)
    for check in model.deck_rules:
        yield from _of_check(check, model)
    for card_type in model.types.values():
        for each in card_type.fields.values():
            yield from _of_field(each)
        for check in card_type.checks:
            yield from _of_check(check, model)
    if model.table:
        yield from ((action.rule, action.name) for action in model.table.actions if action.rule)


def price_lists(model: Model) -> Iterator[tuple[str, str]]:
    """The id of each price list's rule, with the name of each thing on that list."""
    for card_type in model.types.values():
        if (prices := card_type.prices) and prices.rule:
            yield from ((prices.rule.text, price.label) for price in prices.prices.values())


def _of_field(field: Field) -> Iterator[tuple[str, str]]:
    if field.rule:
        for name in (field.display.label, field.key, *(choice.label for choice in field.choices)):
            yield field.rule.text, name


def _of_check(check: Check, model: Model) -> Iterator[tuple[str, str]]:
    for keys in _KEYWORD.findall(check.require.text):
        if check.rule and (keyword := model.keywords.get("".join(keys))):
            yield check.rule.text, keyword.label
