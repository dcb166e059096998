"""The `{#id .house art=…}` that may end a heading."""

import re

from publish.markup.context import FileContext
from publish.markup.lines import Stretch
from publish.markup.tree import CHAPTER, Heading
from publish.sources.problems import near_miss

MARKS = ("house", "advice")
HEADING_OPTIONS = ("art", "scene", "columns")

_HEADING_ATTRIBUTES = re.compile(r"(?<![\]\\{])\{(?::? *((?:[#.]|[\w-]+=|-[ }])[^{}\n]*)|-)\}\s*$")


def take_attributes(heading: Heading, typed: Stretch, context: FileContext) -> Stretch:
    """Give a heading the attributes that end its text, and return the text before them."""
    if not (given := _HEADING_ATTRIBUTES.search(typed.text)):
        return typed
    _obey(heading, typed.part(*given.span()), context)
    return typed.part(0, given.start())


def _obey(heading: Heading, typed: Stretch, context: FileContext) -> None:
    """Apply each attribute. One that is neither ours nor a misspelling of ours is left to some other program."""
    known = [f".{mark}" for mark in MARKS] + [f"{option}=" for option in HEADING_OPTIONS]
    for word in re.compile(r"[^\s{}:][^\s{}]*").finditer(typed.text):
        key, equals, value = word[0].partition("=")
        if key.startswith("#"):
            heading.id = word[0][1:]
        elif key == "id":
            heading.anchors.append(value.strip("\"'"))
        elif key.startswith(".") and key[1:] in MARKS:
            heading.marks |= {key[1:]}
        elif value and key in HEADING_OPTIONS:
            heading.options[key] = value
            if key == "columns" and heading.level > CHAPTER:
                context.warn(
                    typed.offset(word.start()), "bad-markup", 'only a chapter, with one "#", can have its own columns'
                )
        elif not context.plain and (meant := near_miss(key + equals, known)):
            message = f'a heading cannot have "{word[0]}". Did you mean "{meant}"?'
            context.problems.error(context.place(typed.offset(word.start())), "bad-markup", message)
