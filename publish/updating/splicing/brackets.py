"""Adding to and taking from a collection in brackets: all of JSON's, and YAML's flow style."""

import re

from publish.updating.splicing.lines import BLANK_LINES, line_at, line_end, line_start, margin, past, starts_line
from publish.updating.splicing.spans import FILLER, Span

_SPACE = r"(?:\s+|#.*)*"
_REST_OF_LINE = r"[ \t]*,?[ \t]*(?:#.*)?\n"


def opening(text: str, span: Span) -> int:
    """Just inside the first bracket."""
    return past(FILLER, text, span.start) + 1


def comma_after(text: str, span: Span, index: int) -> int | None:
    offset = past(_SPACE, text, span.tail(index))
    return offset if text[offset] == "," else None


def has_own_lines(text: str, span: Span, index: int) -> bool:
    return starts_line(text, span.head(text, index)) and past(_REST_OF_LINE, text, span.tail(index)) > span.tail(index)


def separator(text: str, span: Span, index: int, usual: str) -> str:
    """What to put between a child and a new neighbour."""
    if len(span.children) > 1:
        later = min(index + 1, len(span.children) - 1)
        between = text[span.tail(later - 1) : span.head(text, later)]
        if "#" not in between:
            return re.sub(" +", " ", between) if "\n" not in between else between
        index = later
    head = span.head(text, index)
    return ",\n" + margin(line_at(text, head)) if starts_line(text, head) else usual


def insert(text: str, span: Span, index: int, new: str, usual: str = ", ") -> str:
    if not span.children:
        inside = opening(text, span)
        return text[:inside] + new + text[inside:]
    if index == 0:
        head = span.head(text, 0)
        return text[:head] + new + separator(text, span, 0, usual) + text[head:]
    tail, between = span.tail(index - 1), separator(text, span, index - 1, usual)
    end = line_end(text, tail)
    if between.startswith(",\n") and past(_REST_OF_LINE, text, tail) > tail:
        # A comment stays on the line that it is about.
        if comma_after(text, span, index - 1) is None:
            return text[:tail] + "," + text[tail:end] + between[1:] + new + text[end:]
        return text[:end] + between[1:] + new + "," + text[end:]
    return text[:tail] + between + new + text[tail:]


def remove(text: str, span: Span, index: int) -> str:
    head, tail, comma = span.head(text, index), span.tail(index), comma_after(text, span, index)
    own_lines = has_own_lines(text, span, index) and (comma is None or comma < line_end(text, tail))
    start, end = (line_start(text, head), line_end(text, tail) + 1) if own_lines else (head, tail)
    if len(span.children) == 1:
        inside, end = opening(text, span), max(end, (comma or 0) + 1)
        left = text[inside:start] + text[end : span.end - 1]
        return text[:inside] + (left if left.strip() else "") + text[span.end - 1 :]
    if index and "#" not in text[span.tail(index - 1) : head]:
        if not own_lines and (comma is None or not starts_line(text, head)):
            return text[: span.tail(index - 1)] + text[tail:]
        start = line_end(text, span.tail(index - 1)) + 1 if own_lines else start
    elif own_lines and not index:
        end = past(BLANK_LINES, text, end)
    if comma is None:
        earlier = comma_after(text, span, index - 1) or start
        return text[:earlier] + text[earlier + 1 : start] + text[end:]
    return text[:start] + text[end if own_lines else past(r"\s*", text, comma + 1) :]


def reorder(text: str, span: Span, order: list[int]) -> str:
    """Children change places, and what is between them stays."""
    pieces, done = [], 0
    for slot, index in enumerate(order):
        pieces += [text[done : span.head(text, slot)], text[span.head(text, index) : span.tail(index)]]
        done = span.tail(slot)
    return "".join(pieces) + text[done:]
