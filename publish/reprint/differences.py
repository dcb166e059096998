"""Old words beside new, with what differs in bold."""

import difflib
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from publish.markup.spans import Span
from publish.sources.art import ArtFolder
from publish.sources.problems import Fault

ACCENTED = "nowhere"  # as a link: it is set in the accent colour, and one that leads nowhere is left out of a PDF
_TOKEN = re.compile(r"\s*(?:\{[^\s{}]+\}|\w+|\S)")
_CONTEXT = 12  # words and stops kept on each side of a change in a long text


def with_icons(text: str, art: ArtFolder, *, bold: bool = False) -> Iterator[Span]:
    """The text with its icons drawn. One that the game no longer has stays as its name."""
    for index, part in enumerate(re.split(r"\{([^\s{}]+)\}", text)):
        icon, shown = None, part
        if index % 2:  # it was in braces
            with suppress(Fault):
                icon = art.icon(part)
            shown = "" if icon else f"{{{part}}}"
        yield Span(shown, bold, link=ACCENTED if bold else "", icon=icon)


def _shortened(tokens: Sequence[str], *, first: bool, last: bool) -> str:
    if len(tokens) <= 3 * _CONTEXT:
        return "".join(tokens)
    return "".join([*([] if first else tokens[:_CONTEXT]), " …", *([] if last else tokens[-_CONTEXT:])])


def compared(old: str, new: str, art: ArtFolder) -> tuple[list[Span], list[Span]]:
    """Both texts, with their differences marked. Long stretches that are the same are cut short."""
    before, after = _TOKEN.findall(old), _TOKEN.findall(new)
    bare_old, bare_new = ([token.strip() for token in tokens] for tokens in (before, after))
    steps = difflib.SequenceMatcher(None, bare_old, bare_new, autojunk=len(after) > 2000).get_opcodes()
    was: list[Span] = []
    now: list[Span] = []
    for index, (step, start, end, new_start, new_end) in enumerate(steps):
        for spans, tokens in ((was, before[start:end]), (now, after[new_start:new_end])):
            same = step == "equal"
            text = _shortened(tokens, first=index == 0, last=index == len(steps) - 1) if same else "".join(tokens)
            spans += with_icons(text if spans else text.lstrip(), art, bold=not same)
    return was, now
