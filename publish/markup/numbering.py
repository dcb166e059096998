"""The marks of a list's items, and the numbers of headings: ours, or those that a designer typed."""

import re
from collections import Counter
from dataclasses import replace

from publish.markup.tree import CHAPTER, RULE, Heading

_ROMAN = {1000: "m", 900: "cm", 500: "d", 400: "cd", 100: "c", 90: "xc", 50: "l", 40: "xl"}
_ROMAN |= {10: "x", 9: "ix", 5: "v", 4: "iv", 1: "i"}
LARGEST_ROMAN = 3999
_TYPED_NUMBER = re.compile(r"([0-9]{1,3}(?:\.[0-9]{1,3}){0,4})[.):]? +(?:[-–—] +)?")
_OTHER_NUMBER = re.compile(r"([IVX]+\.|(?:Chapter|Part|Section) (?:[0-9]+|[IVX]+)\b)")
_FEWEST_NUMBERED = 3


def item_mark(number: int, counting: str) -> str:
    """An item's mark, such as "3.", "c." or "III.". `counting` is the mark of a first item: 1, a, A, i or I."""
    if counting == "1" or not 0 < number <= LARGEST_ROMAN:
        return f"{number}."
    letters = roman(number) if counting in "iI" else _letters(number)
    return f"{letters.upper() if counting.isupper() else letters}."


def _letters(number: int) -> str:
    before, last = divmod(number - 1, 26)
    return (_letters(before) if before else "") + chr(ord("a") + last)


def roman(number: int) -> str:
    letters = ""
    for value, sign in _ROMAN.items():
        count, number = divmod(number, value)
        letters += sign * count
    return letters


def give_numbers(headings: list[Heading]) -> None:
    """Number chapters, sections and rules. A rule outside any section counts as a section does."""
    chapter = section = rule = 0
    in_section = False
    for heading in headings:
        if heading.level == CHAPTER:
            chapter, section, in_section = chapter + 1, 0, False
            heading.number = str(chapter)
        elif heading.level == RULE and in_section:
            rule += 1
            heading.number = f"{chapter}.{section}.{rule}"
        elif heading.level <= RULE:
            section, rule, in_section = section + 1, 0, heading.level < RULE
            heading.number = f"{chapter}.{section}"


def without_number(title: str) -> str:
    """A title without a number that was typed before it, which changes when a heading is moved."""
    typed = _TYPED_NUMBER.match(title) or _OTHER_NUMBER.match(title)
    return (title[typed.end() :].lstrip(" :.") if typed else "") or title


def _start_of(heading: Heading) -> str:
    """The first few fragments of a title as one text, since an escape, as in `1\\. Setup`, cuts a number in two."""
    return "".join(piece.text if piece.kind == "text" else "?" for piece in heading.title[:4])


def has_own_numbers(headings: list[Heading]) -> bool:
    """Whether most of the headings of the highest level that has several start with numbers, each its own."""
    levels = Counter(heading.level for heading in headings if heading.level <= RULE)
    top = min((level for level, count in levels.items() if count >= _FEWEST_NUMBERED), default=0)
    starts = (_start_of(heading) for heading in headings if heading.level == top)
    numbers = {typed[1] for start in starts if (typed := _TYPED_NUMBER.match(start) or _OTHER_NUMBER.match(start))}
    return len(numbers) >= _FEWEST_NUMBERED and 2 * len(numbers) > levels[top]


def take_own_numbers(headings: list[Heading]) -> None:
    """Move each typed number from its title to its heading. One that an earlier heading has stays in the title."""
    taken = set()
    for heading in headings:
        if heading.level <= RULE and (typed := _TYPED_NUMBER.match(_start_of(heading))) and typed[1] not in taken:
            taken.add(typed[1])
            heading.number, left = typed[1], typed.end()
            title = []
            for piece in heading.title:
                if not left or len(piece.text) > left:
                    title.append(replace(piece, text=piece.text[left:]))
                left = max(0, left - len(piece.text))
            heading.title = tuple(title)
