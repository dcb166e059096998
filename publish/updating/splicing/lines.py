"""Finding lines, and giving an edited text the line ends that it had."""

import re
from difflib import SequenceMatcher

from publish.sources.decoding import BYTE_ORDER_MARK, LINE_END

WIDTH = 120  # of a new line
BLANK_LINES = r"(?:[ \t]*\n)*"
COMMENT_LINES = r"(?:[ \t]*(?:#.*)?\n)*"  # and blank ones


def line_start(text: str, offset: int) -> int:
    return text.rfind("\n", 0, offset) + 1


def line_end(text: str, offset: int) -> int:
    return text.index("\n", offset)


def column_of(text: str, offset: int) -> int:
    return offset - line_start(text, offset)


def starts_line(text: str, offset: int) -> bool:
    return not text[line_start(text, offset) : offset].strip(" \t")


def line_at(text: str, offset: int) -> str:
    return text[line_start(text, offset) : line_end(text, offset)]


def margin(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t"))]


def past(pattern: str, text: str, offset: int) -> int:
    """Where a pattern that starts at the offset ends, or the offset if it is not there."""
    match = re.compile(pattern).match(text, offset)
    return match.end() if match else offset


def comments_above(text: str, offset: int, floor: int) -> int:
    """Where the comment lines directly above a line start, looking no further back than `floor`."""
    start, deepest = line_start(text, offset), column_of(text, offset)
    while start > floor:
        line = line_at(text, start - 1)
        # An editor's note of the schema belongs to the whole file.
        if start - 1 - len(line) < floor or not re.match(rf"\s{{0,{deepest}}}#(?! *yaml-language-server)", line):
            break
        start -= len(line) + 1
    return start


def realigned(old: str, new: str, end: int) -> str:
    """After an edit that ended at `end`, put back in its column whatever lined up with the line above or below."""
    first, last = line_start(old, end), line_end(old, end)
    if not new.endswith(old[end:]):
        return new
    moved = len(new) - len(old)
    growth = column_of(new, end + moved) - (end - first)
    neighbours = [line_at(old, offset) for offset in (first - 1, last + 1) if 0 <= offset < len(old)]
    for gap in re.finditer(r" +(?=\S)", old[end:last]):
        start, stop = end + gap.start(), end + gap.end()
        column, is_comment = stop - first, old[stop] == "#"
        for line in neighbours:
            lined_up = re.fullmatch(r" #" if is_comment else r" [^ #]", line[column - 1 : column + 1])
            if lined_up and line[:column].strip() and (len(gap[0]) > 1 or line[column - 2] == " "):
                return new[: start + moved] + " " * max(1, len(gap[0]) - growth) + new[stop + moved :]
        if is_comment:
            break
    return new


def with_plain_ends(typed: str) -> str:
    return LINE_END.sub("\n", typed.removeprefix(BYTE_ORDER_MARK))


def with_ends_of(typed: str, new: str) -> str:
    """Lines that were there keep their ends, and a new one ends as the line that it replaces or follows."""
    mark = BYTE_ORDER_MARK if typed.startswith(BYTE_ORDER_MARK) else ""
    ends = LINE_END.findall(typed)
    if len(set(ends)) <= 1:
        return mark + new.replace("\n", ends[0] if ends else "\n")
    before, after = with_plain_ends(typed).split("\n"), new.split("\n")
    ends.append(ends[-1])
    top = _alike(before, after)
    bottom = _alike(before[top:][::-1], after[top:][::-1])
    middle = SequenceMatcher(None, before[top : len(before) - bottom], after[top : len(after) - bottom])
    kept = ends[:top]
    for _, start, stop, new_start, new_stop in middle.get_opcodes():
        kept += [ends[max(0, top + min(start + step, stop - 1))] for step in range(new_stop - new_start)]
    kept += ends[len(before) - bottom :]
    for row in range(1, len(after)):
        if kept[row - 1] == "\r" and not after[row] and kept[row] == "\n":
            kept[row] = "\r"  # or the two would read as one line end
    return mark + "".join(line + end for line, end in zip(after, [*kept[:-1], ""], strict=True))


def _alike(some: list[str], others: list[str]) -> int:
    """How many lines both start with."""
    most = min(len(some), len(others))
    return next((row for row in range(most) if some[row] != others[row]), most)
