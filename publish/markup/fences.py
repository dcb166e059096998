"""A fenced block's kind, and its body with the lines and columns that it was typed at."""

import re

from publish.markup.context import FileContext
from publish.markup.elements import Part
from publish.markup.html_tags import without_entities
from publish.markup.tree import FENCE_KINDS, SHARED_FENCE_KINDS, Fence
from publish.sources.nodes import Scalar
from publish.sources.problems import near_miss


def read_fence(part: Part, context: FileContext) -> Fence:
    language, place = part.get("language", ""), context.place(part.offset)
    first_word = re.split(r"[\s{]", language)[0]
    is_ours = language in FENCE_KINDS or (not context.plain and near_miss(first_word, FENCE_KINDS))
    is_ours = is_ours or (language in SHARED_FENCE_KINDS and not context.plain)
    if not (is_ours or context.plain) and (meant := near_miss(first_word, SHARED_FENCE_KINDS)):
        context.warn(part.offset, "unknown-block", f'this block will print as typed. Did you mean "{meant}"?')
    if fence := part.get("unclosed"):
        message = f"this block is never closed. End it with {fence}"
        context.problems.add(place, "error" if is_ours else "warning", "bad-markup", message)
    if is_ours:
        return Fence(language, _in_place(part, context), place)
    text = "".join(f"{line}\n" for line in part.lines)
    if "html" in part.attrib:
        text = without_entities(re.sub(r"</?(?:code|b|i|em|strong|span)\b[^<>]*>", "", text)).lstrip("\n")
    start = context.place(part.lines[0].offset) if part.lines else place
    return Fence("text" if language else "", Scalar(text, start, context.source.lines), place)


def _in_place(part: Part, context: FileContext) -> Scalar:
    """A block's body, with spaces for the marks of any quote or list around it, so that YAML finds the true columns."""
    first = next((index for index, line in enumerate(part.lines) if not line.blank), None)
    if first is None:
        return Scalar("", context.place(part.offset), context.source.lines)
    line = part.lines[first]
    place = context.place(line.offset + line.indent)
    margin = " " * (place.column - 1 - line.indent)
    text = "".join(f"{margin}{each}\n" for each in part.lines)
    return Scalar(text, place._replace(line=place.line - first, column=1), context.source.lines)
