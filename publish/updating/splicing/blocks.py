"""Adding to, taking from and reordering a YAML collection that is laid out by indentation."""

import re

from publish.updating.splicing import brackets
from publish.updating.splicing.lines import (
    BLANK_LINES,
    COMMENT_LINES,
    column_of,
    comments_above,
    line_at,
    line_end,
    line_start,
    margin,
    past,
    starts_line,
)
from publish.updating.splicing.spans import Span


def indent_of(text: str, span: Span) -> int:
    return column_of(text, span.head(text, 0))


def below(text: str, span: Span, index: int) -> int:
    """The start of the line after a child, and after any comments that are indented under it."""
    deeper = column_of(text, span.head(text, index)) + 1
    return past(rf"(?: {{{deeper},}}#.*\n)*", text, line_end(text, span.tail(index)) + 1)


def above(text: str, span: Span, index: int) -> int:
    """The start of a child's first line, or of the comments directly above that."""
    head = span.head(text, index)
    if not starts_line(text, head):
        return line_start(text, head)
    return comments_above(text, head, below(text, span, index - 1) if index else 0)


def _gap(text: str, span: Span, index: int) -> str:
    """The blank lines that part the children near this one, if the nearest two gaps agree."""
    last = len(span.children) - 1
    first = max(0, min(index - 1, last - 2))
    ends = [below(text, span, each) for each in range(first, min(first + 2, last))]
    return "\n" * min((text.count("\n", end, past(BLANK_LINES, text, end)) for end in ends), default=0)


def insert(text: str, span: Span, index: int, new: str) -> str:
    """Add a child. `new` starts with its key or dash, and its later lines are indented already."""
    indent, gap, head = " " * indent_of(text, span), _gap(text, span, index), span.head(text, 0)
    if index:
        offset = below(text, span, index - 1)
        return f"{text[:offset]}{gap}{indent}{new}\n{text[offset:]}"
    if not starts_line(text, head):
        return f"{text[:head]}{new}\n{indent}{text[head:]}"
    offset = above(text, span, 0) or line_start(text, head)  # comments that open a file are its title
    return f"{text[:offset]}{indent}{new}\n{gap}{text[offset:]}"


def remove(text: str, span: Span, index: int) -> str:
    head, end = span.head(text, index), line_end(text, span.tail(index)) + 1
    if not starts_line(text, head):
        return text[:head] + text[past(r"\s*", text, end) :]
    start, after_gap = line_start(text, head), past(BLANK_LINES, text, end)
    is_last = index == len(span.children) - 1
    # Its two gaps become one.
    if index and (is_last or after_gap > end):
        while start > below(text, span, index - 1) and not line_at(text, start - 1).strip():
            start = line_start(text, start - 1)
    elif not index and not is_last and above(text, span, 0) == start:
        end = after_gap
    return text[:start] + text[end:]


def reorder(text: str, span: Span, order: list[int], moved: int) -> str:
    """Move whole lines. This also serves a collection in brackets whose children each have their own."""
    count, head = len(order), span.head(text, 0)
    starts = [above(text, span, index) for index in range(count)]
    ends = [below(text, span, index) for index in range(count)]
    dashes = "" if starts_line(text, head) else text[starts[0] : head]
    text = text[: head - len(dashes)] + " " * len(dashes) + text[head:]
    pieces = [text[start:end] for start, end in zip(starts, ends, strict=True)]
    if span.style and brackets.comma_after(text, span, count - 1) is None:
        last, new_last = count - 1, order[-1]
        pieces[last] = text[starts[last] : span.tail(last)] + "," + text[span.tail(last) : ends[last]]
        rest = re.sub(r"^[ \t]*,", "", text[span.tail(new_last) : ends[new_last]])
        pieces[new_last] = text[starts[new_last] : span.tail(new_last)] + rest
    gaps = ["", *(text[end:start] for end, start in zip(ends, starts[1:], strict=False))]
    if len(set(gaps[1:])) > 1 or "".join(gaps).strip():
        # Uneven gaps mark groups, so each stays above the child that it was above.
        left, gaps[moved] = gaps[moved], ""
        gaps.append("")
        gaps[moved + 1] = left + gaps[moved + 1] if left.strip() or not gaps[moved + 1] else gaps[moved + 1]
        gaps = [gaps[index] for index in [*order, count]]
        if (slot := order.index(moved)) < count - 1:  # it joins the group of the child that it is put before
            gaps[slot], gaps[slot + 1] = gaps[slot + 1], ""
    else:
        gaps.append("")
    body = "".join(gap + pieces[index] for gap, index in zip(gaps, order, strict=False))
    body = body[past(BLANK_LINES, body, 0) :] + (gaps[-1] if gaps[-1].strip() else "")
    first = past(COMMENT_LINES, body, 0)
    comments = re.sub(r"(?m)^[ \t]+(?=#)", margin(dashes), body[:first]) if dashes else body[:first]
    return text[: starts[0]] + comments + dashes + body[first + len(dashes) :] + text[ends[-1] :]
