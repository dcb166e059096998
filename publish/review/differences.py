"""Which words or lines of an item differ from those that were accepted, and where they are typed."""

import re
from bisect import bisect_right
from difflib import SequenceMatcher
from itertools import accumulate, islice

from publish.review.items import Item, Line, Token, tokens
from publish.sources.problems import Fault, Place
from publish.sources.workspace import Workspace

Step = tuple[str, int, int, int, int]  # as difflib gives them
_WORDS_TOO_MANY_TO_MATCH_CLOSELY = 2_000
_UNPRINTED_WORDS = 40  # as in comments and tags
_WORD = re.compile(r"\w+")
_COMMENT = re.compile(r"\s+# [^\"']*$")


def word_steps(old: list[Token], new: list[Token]) -> list[Step]:
    before, after = ([token.word for token in each] for each in (old, new))
    return list(SequenceMatcher(None, before, after, len(after) > _WORDS_TOO_MANY_TO_MATCH_CLOSELY).get_opcodes())


def line_steps(old: list[str], new: list[str]) -> list[Step]:
    """The differences between lines of code. Indentation counts, and comments, spaces and the kind of quote do not."""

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
    """The place of the last word before `end`. A paragraph may be wrapped, so its words are matched with its file's."""
    place, words = line.place, _WORD.findall(line.text)
    try:
        text = "" if place.cell else "\n".join(workspace.read_text(workspace.root / place.file).lines[place.line - 1 :])
    except Fault:
        return place
    typed = list(islice(_WORD.finditer(text, place.column - 1), len(words) + _UNPRINTED_WORDS))
    wanted = len(_WORD.findall(line.text[:end])) - 1
    blocks = SequenceMatcher(None, words, [word[0] for word in typed], autojunk=False).get_matching_blocks()
    if not (before := [block for block in blocks if block.size and block.a <= wanted]):
        return place
    first, first_typed, size = before[-1]
    start = typed[first_typed + min(wanted - first, size - 1)].start()
    return place._replace(line=place.line + text.count("\n", 0, start), column=start - text.rfind("\n", 0, start))
