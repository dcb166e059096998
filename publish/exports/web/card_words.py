"""All of a card's words, whichever layout prints them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from publish.drawing.items import Glyphs, Group, Item
from publish.drawing.words import words_in
from publish.exports.job import Job
from publish.faces.card_names import CardNames
from publish.faces.unshown_fields import SMALL_PRINT, unshown_fields
from publish.markup.spans import Wording, joined, plain
from publish.model.cards import CardEntry
from publish.sources.art import Art
from publish.text.direction import RIGHT_TO_LEFT, as_typed

_WORD = re.compile(r"\w+")
_LONGEST_ABBREVIATION = 4


@dataclass
class Number:
    """A cost or a stat."""

    key: str
    label: str
    short: str
    icon: Art | None
    value: Wording


@dataclass
class CardWords:
    title: Wording
    kind: str  # its type, in a game that has several
    tags: Wording
    costs: list[Number]
    stats: list[Number]
    paragraphs: list[Wording]
    small_print: list[str]


def _letters(texts: Iterable[object]) -> str:
    """Only the letters and digits, with no case or accents, to compare words however they are set."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", "".join(map(str, texts))).casefold()))


def _lines_in(items: Sequence[Item]) -> Iterator[str]:
    """The drawn lines in reading order. One that runs from the right was drawn from its last letter to its first."""
    if not re.search(RIGHT_TO_LEFT, "".join(words_in(items))):
        yield from words_in(items)
        return
    for _, line in groupby((item for item in items if isinstance(item, Glyphs)), key=lambda glyphs: glyphs.y):
        yield as_typed("".join(words_in(list(line))))
    for item in items:
        if isinstance(item, Group):
            yield from _lines_in(item.items)


class CardReader:
    def __init__(self, job: Job) -> None:
        self.job, self._names = job, CardNames(job.design.writer)

    def __call__(self, entry: CardEntry) -> CardWords:
        names, displays = self._names(entry), entry.type.numbers
        design, say = self.job.design, self.job.design.writer.say
        costs, stats = (
            [
                Number(each.key, say(each.label), say(displays[each.key].short), each.icon, each.text)
                for each in names[key]
            ]
            for key in ("costs", "stats")
        )
        kind = say(entry.type.name.label) if len(design.model.types) > 1 else ""
        drawn = list(_lines_in(self.job.renderer.card(entry).drawing.items))
        letters = _letters(drawn)
        paragraphs = [*entry.paragraphs, *self._unshown_fields(entry, letters)]
        small_print = [str(names[key]) for key in SMALL_PRINT if names[key] and _letters([names[key]]) in letters]
        known = [
            design.name_of(entry.card),
            names["title"],
            say(entry.type.name.label),
            names["tags"],
            *paragraphs,
            entry.flavor,
        ]
        known += [word for each in costs + stats for word in (each.label, each.short, each.value)]
        known += [*small_print, design.title, self.job.renderer.marks.get(entry, "")]
        others = _other_lines(drawn, known)
        small_print = [each for each in small_print if not any(each in line for line in others)]
        return CardWords(names["title"], kind, names["tags"], costs, stats, paragraphs, others + small_print)

    def _unshown_fields(self, entry: CardEntry, drawn: str) -> Iterator[Wording]:
        for label, value, signs in unshown_fields(self.job.renderer, entry):
            if all(_letters([each]) in drawn for each in signs):
                yield joined([plain(label + (":" if value else "."), bold=True), plain(value)], " ")


def _other_lines(drawn: Iterable[str], known: Sequence[object]) -> list[str]:
    """The lines on a face that have a word of the layout's own."""
    letters, words = _letters(known), {_letters([word]) for word in _WORD.findall(" ".join(map(str, known)))}

    def is_known(line: str) -> bool:
        if _letters([line]) in letters or words.issuperset(_letters([word]) for word in _WORD.findall(line)):
            return True
        is_short = line.isupper() and line.isalpha() and len(line) <= _LONGEST_ABBREVIATION  # such as PTS, for Points
        return is_short and any(re.match(".*".join(line.casefold()), word) for word in words)

    return [line for line in dict.fromkeys(map(str.strip, drawn)) if not is_known(line)]
