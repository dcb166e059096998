"""The patterns of what is typed within a line, and hiding them from other patterns."""

import re

from publish.markup.html_tags import ANY_TAG

_INSIDE = r"(?:[^{}\"']|\"[^\"]*\"|'[^']*'|\{[^{}]*\})"
ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")
CODE = re.compile(r"(?<!`)(?P<ticks>`++)(?P<code>.+?)(?<!`)(?P=ticks)(?!`)", re.DOTALL)
VALUE = re.compile(rf"\{{\{{({_INSIDE}*+)\}}\}}")
NAME = re.compile(r"\[\[([^\[\]|]+)(?:\|([^\[\]]*))?\]\](?!\((?:#|\w+://|[^()\s]+\.md\b))")
CLAIM = re.compile(rf"\[([^\[\]]*)(?<!\\)\]\{{({_INSIDE}*+)\}}")
ICON = re.compile(r"\{([^\s{}]+)\}")
LINK = re.compile(r"!?\[")
ADDRESS = re.compile(r"<((?:https?://|mailto:)[^\s<>]+|[\w.+-]+@[\w-]+\.[\w.-]+)>")
STRAY = re.compile(r"\{\{?|\[\[")
CONSTRUCT = re.compile("|".join(each.pattern for each in (VALUE, NAME, CLAIM)))

WAY_OUT = 'If this rulebook has its own use for braces or [[ ]], put "plain_markdown: true" in rules.yaml'

_HIDES_BRACKETS = re.compile("|".join(each.pattern for each in (ESCAPE, CODE, VALUE, ANY_TAG)), re.DOTALL)
_MASK = "\ufdd3"  # reserved for programs' own use, so no text holds it


def masked(text: str, hidden: re.Pattern[str] = _HIDES_BRACKETS) -> str:
    """The text at the same length, with each match blanked out."""
    return hidden.sub(lambda match: _MASK * len(match[0]), text)
