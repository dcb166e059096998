"""A YAML text's spans, from libyaml's events."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from publish.sources import limits
from publish.updating.splicing.lines import line_end, past
from publish.updating.splicing.spans import FILLER, Span
from publish.updating.splicing.values import unreadable


def parse(text: str) -> Span:
    try:
        return _parse(text)
    except (yaml.YAMLError, KeyError, UnicodeError):
        raise unreadable() from None


def block_header(text: str, span: Span) -> tuple[int, int]:
    """Where a block's mark, such as `|-`, starts and ends."""
    start = past(FILLER, text, span.start)
    return start, past(r"[|>][-+0-9]*", text, start)


def with_last_block_closed(text: str) -> str:
    """Put a - in the mark of a block that ends the file with no line end, so that it gains none if more is added."""
    span = parse(text)
    while span.children and not span.style:
        span = span.children[-1]
    if span.style not in ("|", ">") or span.end < len(text):
        return text
    start, end = block_header(text, span)
    return text[:start] + re.sub("[-+]", "", text[start:end]) + "-" + text[end:]


def _parse(text: str) -> Span:
    anchors: dict[str, Span] = {}
    found: list[Span] = []
    opened: list[tuple[Span, list[Span]]] = []
    events: Iterator[Any] = iter(yaml.CBaseLoader(text).get_event, None)
    for event in events:
        kind = type(event)
        if kind is yaml.ScalarEvent:
            span = Span("text", event.start_mark.index, event.end_mark.index, event.value, event.style, event.anchor)
            if span.style in ("|", ">"):
                span.end = _block_end(text, span)
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            is_list = kind is yaml.SequenceStartEvent
            bracket = "[" if is_list else "{"
            style = bracket if event.flow_style else ""
            span = Span("list" if is_list else "mapping", event.start_mark.index, 0, "", style, event.anchor)
            opened.append((span, found))
            found = []
            if len(opened) > limits.YAML_DEPTH + 1:
                raise unreadable()
            continue
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            parts, (span, found) = found, opened.pop()
            span.close(parts, event.end_mark.index if span.style else parts[-1].end)
        elif kind is yaml.AliasEvent:
            anchors[event.anchor].shared = True
            span = Span("alias", event.start_mark.index, event.end_mark.index, target=anchors[event.anchor])
        else:
            continue
        found.append(span)
        if span.anchor:
            anchors[span.anchor] = span
    if len(found) > 1:
        raise unreadable()
    return found[0] if found else Span("text", len(text), len(text))


def _block_end(text: str, span: Span) -> int:
    """The end of a block's last line. Blank lines after that are its own only if its mark has a +."""
    start, end = block_header(text, span)
    typed = text[span.start : span.end]
    if "+" in text[start:end]:
        return span.start + len(re.sub(r"\n *\Z", "", typed))
    return line_end(text + "\n" if span.end == len(text) else text, span.start + len(typed.rstrip(" \n")))
