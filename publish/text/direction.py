"""Mixing right-to-left and left-to-right text, by the implicit rules of the Unicode bidirectional algorithm (UAX 9).

Explicit embedding and isolating marks are ignored. A level is even for left to right, and odd for right to left.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from itertools import groupby
from typing import TypeVar

from publish.language.conventions import icu, is_english, locale_of

T = TypeVar("T")

RIGHT_TO_LEFT = "[\u0590-\u08ff\ufb1d-\ufdcf\ufdf0-\ufdff\ufe70-\ufefc]"
ARABIC = "[\u0620-\u064a\u066e-\u06d3]"
# One letter for each class, so that each rule is a pattern. Every other class is neutral.
_CLASSES = {"L": "L", "R": "R", "AL": "A", "EN": "1", "AN": "2", "ES": "+", "CS": ",", "ET": "%", "NSM": "m", "BN": "m"}
_BRACKETS = {")": "(", "]": "[", "}": "{"}
SIGNED = r"(?<![^\s(\[/])[-+−±][$¢£¥\u20a0-\u20bf]?[\d.,]*\d%?|\d+\+(?![\w(])"  # as in +2 and 4+
_OTHER_WAY = str.maketrans("()[]", ")(][")
_FROM_THE_LEFT = r"[a-zA-Z]+(?: [a-zA-Z]+)*|\d+(?:[.,/]\d+)*[-+−±]?"
_ITEM_MARK = r"\w{1,4}[.)]"


def _script_of(language: str) -> str:
    locale = icu().Locale(locale_of(language).getName())
    locale.addLikelySubtags()
    return locale.getScript() or "Latn"


@cache
def runs_from_the_right(language: str) -> bool:
    """Whether a language is written from right to left. False for one that is not known."""
    if is_english(language):
        return False
    return any(icu().Script(code).isRightToLeft() for code in icu().Script.getCode(_script_of(language)))


@cache
def comma_of(language: str) -> str:
    """The comma between the items of a list, with its space. Arabic's letters and Japanese have their own."""
    return ", " if is_english(language) else {"Arab": "، ", "Jpan": "、"}.get(_script_of(language), ", ")


def starts_at_the_right(text: str) -> bool:
    """Whether a text of a right-to-left edition does. All do but a lone number, or one wholly in another script."""
    if re.search(RIGHT_TO_LEFT, text) or re.fullmatch(_ITEM_MARK, text):
        return True
    return not (any(map(str.isalpha, text)) or re.fullmatch(r"[-+−±]?[\d.,/]*[%+]?", text))


def _replace_all(pattern: str, letter: str, classes: str) -> str:
    return re.sub(pattern, lambda match: letter * len(match[0]), classes)


def levels_of(text: str, *, from_the_right: bool = False) -> tuple[int, list[int]]:
    """The paragraph's level, from its first letter unless it is `from_the_right`, and each character's."""
    if from_the_right:  # a sign stays where it was typed, so that +2 and 2+ differ
        text = re.sub(SIGNED, lambda number: "0" * len(number[0]), text)
    classes = "".join(_CLASSES.get(unicodedata.bidirectional(character), "N") for character in text)
    base = int(from_the_right or next((each for each in classes if each in "LRA"), "L") != "L")
    outer = "LR"[base]
    classes = re.sub("(.)m+", lambda match: match[1] * len(match[0]), outer + classes + outer)  # W1
    classes = re.sub("A[^LRA]*", lambda match: match[0].replace("1", "2"), classes).replace("A", "R")  # W2, W3
    classes = _replace_all("(?<=2),(?=2)", "2", _replace_all("(?<=1)[+,](?=1)", "1", classes))  # W4
    classes = _replace_all("[+,%]", "N", _replace_all("(?<=1)%+|%+(?=1)", "1", classes))  # W5, W6
    classes = re.sub("L[^LR]*", lambda match: match[0].replace("1", "L"), classes)  # W7
    classes = _pair_brackets(f" {text} ", classes)  # N0
    classes = _replace_all("(?<=[R12])N+(?=[R12])", "R", _replace_all("(?<=L)N+(?=L)", "L", classes))  # N1
    level = {"L": 2 * base, "R": 1, "1": 2, "2": 2, "N": base}  # N2, I1, I2
    return base, [level[each] for each in classes[1:-1]]


def _pair_brackets(text: str, classes: str) -> str:
    outer, opened, pairs = classes[0], [], []
    for index, character in enumerate(text):
        if character in _BRACKETS.values():
            opened.append(index)
        elif opened and text[opened[-1]] == _BRACKETS.get(character):
            pairs.append((opened.pop(), index))
    for start, end in sorted(pairs):
        strong = re.sub("[12]", "R", classes)
        if inside := strong[start:end].replace("N", ""):
            side = outer if outer in inside else strong[:start].rstrip("N")[-1]
            classes = f"{classes[:start]}{side}{classes[start + 1 : end]}{side}{classes[end + 1 :]}"
    return classes


def as_typed(seen: str) -> str:
    """The typed order of a line that was read off a drawing from left to right."""
    if not re.search(RIGHT_TO_LEFT, seen):
        return seen
    backwards = seen[::-1].translate(_OTHER_WAY)
    return unicodedata.normalize("NFKC", re.sub(_FROM_THE_LEFT, lambda run: run[0][::-1], backwards))


def visual_order(items: Sequence[T], levels: Sequence[int]) -> list[T]:
    """One line's items from left to right (rule L2)."""
    pairs = list(zip(items, levels, strict=True))
    for level in range(max(levels, default=0), 0, -1):
        runs = groupby(pairs, key=lambda pair: pair[1] >= level)
        pairs = [pair for raised, run in runs for pair in list(run)[:: -1 if raised else 1]]
    return [item for item, _ in pairs]
