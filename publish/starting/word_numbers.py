"""The numbers that Word shows on paragraphs. It works them out as it draws, so the file holds only how to count."""

import re
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from publish.markup.numbering import item_mark

# Unicode reserves these for programs' own use, so no text holds them.
MARKER = re.compile("\ufdd0([0-9]+)\ufdd1")
_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_COUNTINGS = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}


class Number(NamedTuple):
    value: int
    counting: str
    label: str  # as Word shows it, such as "2.1" or "Step 3:"


class _Counters:
    def __init__(self, numbering: Element) -> None:
        self.lists = {each.get(f"{_W}numId", ""): each for each in numbering.iterfind(f"{_W}num")}
        self.kinds = {each.get(f"{_W}abstractNumId", ""): each for each in numbering.iterfind(f"{_W}abstractNum")}
        self.counts: dict[str, dict[int, int]] = {}  # for each kind of list, by level
        self.begun: set[tuple[str, int]] = set()
        self.by_style = {
            _value(level, "pStyle"): (list_id, level.get(f"{_W}ilvl", "0"))
            for list_id in reversed(self.lists)
            for level in self._levels(list_id).values()
            if _value(level, "pStyle")
        }

    def _levels(self, list_id: str) -> dict[int, Element]:
        own = self.lists.get(list_id)
        kind = self.kinds.get(_value(own, "abstractNumId"))
        levels = [level for each in (kind, own) if each is not None for level in each.iter(f"{_W}lvl")]
        return {int(level.get(f"{_W}ilvl", 0)): level for level in levels}

    def next_number(self, paragraph: Element) -> Number | None:
        """Count a paragraph, and return its number. None if it has a bullet, or no mark."""
        list_id, typed_depth = self.by_style.get(_value(paragraph, "pPr", "pStyle"), ("", "0"))
        list_id = _value(paragraph, "pPr", "numPr", "numId") or list_id
        depth, levels = int(_value(paragraph, "pPr", "numPr", "ilvl") or typed_depth), self._levels(list_id)
        if depth not in levels:
            return None
        counts = self._count(list_id, depth, levels)
        if _value(levels[depth], "numFmt") in ("bullet", "none"):
            return None

        def shown(place: re.Match[str]) -> str:
            at = int(place[1]) - 1
            return item_mark(counts.get(at, _start(levels.get(at))), _counting(levels.get(at))).removesuffix(".")

        label = re.sub("%([1-9])", shown, _value(levels[depth], "lvlText"))
        return Number(counts[depth], _counting(levels[depth]), label)

    def _count(self, list_id: str, depth: int, levels: dict[int, Element]) -> dict[int, int]:
        """Lists of one kind count on from each other, unless one says where it starts."""
        own = self.lists[list_id]
        counts = self.counts.setdefault(_value(own, "abstractNumId"), {})
        counts[depth] = counts[depth] + 1 if depth in counts else _start(levels[depth])
        restart = _value(own.find(f"{_W}lvlOverride[@{_W}ilvl='{depth}']"), "startOverride")
        if restart and (list_id, depth) not in self.begun:
            counts[depth] = int(restart)
        self.begun.add((list_id, depth))
        for deeper in [each for each in counts if each > depth]:
            del counts[deeper]
        return counts


def mark_numbers(document: Element, numbering: Element) -> list[Number]:
    """Starts each numbered paragraph with a MARKER, which holds the index of its number in the list returned."""
    counters, numbers = _Counters(numbering), list[Number]()
    # A text box is stored twice, and the converter reads the other copy.
    unread = set(document.iterfind(f".//{{*}}Choice//{_W}p"))
    for paragraph in list(document.iter(f"{_W}p")):
        is_deleted = paragraph.find(f"{_W}pPr/{_W}rPr/{_W}del") is not None
        if not (is_deleted or paragraph in unread) and (number := counters.next_number(paragraph)):
            run = Element(f"{_W}r")
            ElementTree.SubElement(run, f"{_W}t").text = f"\ufdd0{len(numbers)}\ufdd1"
            paragraph.insert(1, run)
            numbers.append(number)
    return numbers


def _value(element: Element | None, *path: str) -> str:
    found = None if element is None else element.find("/".join(_W + name for name in path))
    return "" if found is None else found.get(f"{_W}val", "")


def _start(level: Element | None) -> int:
    return int(_value(level, "start") or 1)


def _counting(level: Element | None) -> str:
    return _COUNTINGS.get(_value(level, "numFmt"), "1")
