"""A card's words in a layout of the designer's own, which may ask for them in any way."""

import re
from dataclasses import replace

from publish.expressions.evaluating import Scope
from publish.faces.template import Part
from publish.markup.inline import has_markup
from publish.markup.spans import Wording, joined
from publish.model.cards import CardEntry
from publish.model.rules import CardType
from publish.model.writer import Writer
from publish.sources.problems import Place, Problems

_LISTS_OF_LINES = ("paragraphs", "back_text")
_CARDS_FIELD = re.compile(r"\bcard\.(?!name\b|title\b)")  # those two have a warning of their own
_ITALIC = re.compile(r"(?<!\w)\*\w[^*]*\*(?!\w)")


def layout_writer(writer: Writer, place: Place) -> Writer:
    """The writer for a layout's texts, which warns at `place` of markup that would print as typed."""

    def evaluate(text: str, scope: Scope) -> object:
        value = writer.evaluate(text, scope)
        if text in _LISTS_OF_LINES and isinstance(value, list) and all(isinstance(line, Wording) for line in value):
            return joined(value, "\n")
        if type(value) is str and _CARDS_FIELD.search(text) and (has_markup(value) or _ITALIC.search(value)):
            message = (
                f"{{{{ {text} }}}} prints as typed, so its markup will show. Markup is for text, flavor and "
                'a field with "show: text", printed with no filter'
            )
            writer.problems.warning(place, "html-tag", message)
        return value

    return replace(writer, evaluate=evaluate)


def warn_of_lost_keywords(template: Part, entry: CardEntry, problems: Problems) -> None:
    if (part := template.text_without_keywords) and entry.card.keywords:
        message = (
            "{{ card.text }} leaves out a card's keywords, and nothing else in this layout prints them. "
            "{{ paragraphs }} has both"
        )
        problems.warning(part.place, "no-keywords", message)


def numbers_left_out(template: Part, card_type: CardType) -> list[str]:
    """The labels of the type's costs and stats that the layout mentions neither by name nor as a list."""
    said = set(re.findall(r"\w+", " ".join(template.all_that_is_read)))
    return [each.label for key, each in card_type.numbers.items() if not said & {key, f"{each.show}s"}]


def warn_of_lost_numbers(template: Part, entry: CardEntry, problems: Problems) -> None:
    for label in numbers_left_out(template, entry.type) if template.every_number else ():
        message = (
            f'this layout does not print "{label}". Add it under Layout in publish edit. '
            'If it is meant to be left out, take "every_number" out of this file'
        )
        problems.warning(template.place, "number-left-out", message)
