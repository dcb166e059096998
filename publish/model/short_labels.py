"""The abbreviations beside a type's costs and stats, no two of them alike."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import count
from typing import NamedTuple

from publish.language.words import label_for
from publish.model.fields import Display
from publish.sources.problems import Problems

_LONGEST = 8

# Given the keys whose abbreviations are alike, other ways to abbreviate them all, best first.
_Ways = Callable[[list[str]], Iterable[list[str]]]


class ShortLabel(NamedTuple):
    """An abbreviation, and what is left of it where a layout has room for only three letters, or two."""

    short: str
    three_letters: str
    two_letters: str


def short_labels(displays: Mapping[str, Display]) -> dict[str, ShortLabel]:
    def ways(keys: list[str]) -> Iterator[list[str]]:
        for names in ([displays[key].label for key in keys], list(map(label_for, keys))):
            yield from _spelled_further([name.upper().split() for name in names])
        yield from _numbered([_usual(displays[key].label) for key in keys], _LONGEST)

    typed = {key: display.short for key, display in displays.items() if display.short}
    derived = {key: _usual(display.label) for key, display in displays.items() if key not in typed}
    shorts = typed | _parted(derived, typed.values(), ways)
    # Only a cost with no icon is ever cut to two letters.
    narrow = [key for key, display in displays.items() if display.show == "cost" and not display.icon]
    threes, twos = _cut(shorts, shorts, 3), _cut(shorts, narrow, 2)
    return {key: ShortLabel(short, threes[key], twos[key]) for key, short in shorts.items()}


def warn_of_same_shorts(displays: Mapping[str, Display], problems: Problems) -> None:
    first: dict[str, str] = {}
    for key, display in displays.items():
        if display.short_place and (other := first.setdefault(display.short.casefold(), key)) != key:
            message = f'"{other}" and "{key}" both have "short: {display.short}", so they look alike. Change one'
            problems.warning(display.short_place, "same-short", message)


def _usual(label: str) -> str:
    words = label.split()
    if len(label) <= _LONGEST:
        return label.upper()
    return ("".join(word[0] for word in words) if len(words) > 1 else label[:3]).upper()


def _cut(shorts: Mapping[str, str], rivals: Iterable[str], letters: int) -> dict[str, str]:
    def ways(keys: list[str]) -> Iterator[list[str]]:
        names = [shorts[key].split() for key in keys]
        for words in zip(*names, strict=False):
            yield [word[:letters] for word in words]
        yield from _with_a_later_letter(["".join(name) for name in names], letters - 1)
        yield from _numbered([shorts[key] for key in keys], letters)

    cuts = {key: short[:letters] for key, short in shorts.items()}
    whole = [short for short in shorts.values() if len(short) <= letters]
    return cuts | _parted({key: cuts[key] for key in rivals if len(shorts[key]) > letters}, whole, ways)


def _parted(shorts: Mapping[str, str], fixed: Iterable[str], ways: _Ways) -> dict[str, str]:
    """The abbreviations, made different from each other. Those that are like no other stay as they are."""
    reserved = {short.casefold() for short in fixed}
    alike: dict[str, list[str]] = {}
    for key, short in shorts.items():
        alike.setdefault(short.casefold(), []).append(key)
    parted, taken = dict(shorts), reserved | set(alike)
    for short, keys in alike.items():
        if len(keys) > 1 or short in reserved:
            way = next(way for way in ways(keys) if len({each.casefold() for each in way} - taken) == len(keys))
            parted.update(zip(keys, way, strict=True))
            taken.update(each.casefold() for each in way)
    return parted


def _spelled_further(names: list[list[str]]) -> Iterator[list[str]]:
    """Longer abbreviations, in which a shared word is only its initial: R MIN and R MAX for Range min and max."""
    shared = set(names[0]).intersection(*names) if len(names) > 1 else set()
    for letters in (3, 5, 4, 2, 6, 7, 8):
        way = [" ".join(word[: 1 if word in shared and name[1:] else letters] for word in name) for name in names]
        if max(map(len, way)) <= _LONGEST:
            yield way
    yield from _with_a_later_letter(["".join(name) for name in names], 3)


def _with_a_later_letter(words: list[str], start: int) -> Iterator[list[str]]:
    """Abbreviations that end in a later letter of each word: MN and MG for Mana and Magic."""
    for at in range(start, max(map(len, words))):
        yield [word[:start] + word[at : at + 1] for word in words]


def _numbered(words: list[str], letters: int) -> Iterator[list[str]]:
    for first in count(1):
        yield [f"{word[: max(0, letters - len(str(number)))]}{number}" for number, word in enumerate(words, first)]
