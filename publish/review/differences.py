"""Which words or lines of an item differ from those that were accepted, and where they are typed."""

import re
from bisect import bisect_right
from contextlib import suppress
from difflib import SequenceMatcher
from itertools import accumulate

from publish.review.items import Item, Line, Token, tokens
from publish.sources.problems import Fault, Place
from publish.sources.workspace import Workspace

Step = tuple[str, int, int, int, int]  # as difflib gives them
_WORDS_TOO_MANY_TO_MATCH_CLOSELY = 2_000
_COMMENT = re.compile(r"\s+# [^\"']*$")


def word_steps(old: list[Token], new: list[Token]) -> list[Step]:
    before, after = ([token.word for token in each] for each in (old, new))
    return list(SequenceMatcher(None, before, after, len(after) > _WORDS_TOO_MANY_TO_MATCH_CLOSELY).get_opcodes())


def line_steps(old: list[str], new: list[str]) -> list[Step]:
    """For code, where indentation counts, and comments, spaces and the kind of quote do not."""

    def bare(line: str) -> tuple[object, ...]:
        return len(line) - len(line.lstrip()), *(token.word for token in tokens(_COMMENT.sub("", line)))

    return list(SequenceMatcher(None, list(map(bare, old)), list(map(bare, new)), autojunk=False).get_opcodes())


def place_of_change(old: list[str], item: Item, workspace: Workspace) -> Place:
    """Where the first difference is."""
    texts = [line.text for line in item.lines]
    if item.kind == "code":
        first = next((step[3] for step in line_steps(old, texts) if step[0] != "equal"), 0)
        return item.lines[min(first, len(texts) - 1)].place if texts else item.place
    if not (words := tokens("\n".join(texts))):
        return item.place
    first = next((step[3] for step in word_steps(tokens("\n".join(old)), words) if step[0] != "equal"), 0)
    starts = [0, *accumulate(len(text) + 1 for text in texts)]
    token = words[min(first, len(words) - 1)]
    index = bisect_right(starts, token.start) - 1
    return _place_in(item.lines[index], token.end - starts[index], workspace)


def _place_in(line: Line, end: int, workspace: Workspace) -> Place:
    """A paragraph may be wrapped, so its words up to `end` are looked for in turn in its file."""
    place = line.place
    if place.cell:
        return place
    with suppress(Fault):
        rows = workspace.read_text(workspace.root / place.file).lines[place.line - 1 :]
        text, at = "\n".join(rows), place.column - 1
        # A setting's label is typed before its place, if on that line at all.
        label = 0 if place.file.endswith(".md") or line.text[:8] in rows[0][at:] else line.text.find(": ") + 1
        for word in re.findall(r"\w+", line.text[label:end]):
            if (found := text.find(word, at, at + 200)) >= 0:
                at = found + len(word)
                before = text[:found]
                place = line.place._replace(
                    line=line.place.line + before.count("\n"), column=found - before.rfind("\n")
                )
    return place
