"""Finding every way in which a run of words fits the phrases. This is Earley's parser, over a tree of patterns."""

from collections.abc import Hashable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from publish.phrases.patterns import Literal, Phrase, Slot
from publish.sources.problems import Fault

DIGITS = "digits"  # the one kind that no phrase defines
_MOST_WORK = 30_000
_MOST_DIGITS = 9


class Given(NamedTuple):
    """A value that has been read already. It stands in place of a word, and fills a slot of its kind."""

    kind: str
    value: Any


class Use(NamedTuple):
    """One wording of a phrase, as the grammar holds it."""

    phrase: Phrase
    kind: str
    slots: tuple[str, ...]
    words: int  # how many it matches itself


class Match(NamedTuple):
    value: Any
    uses: tuple[Use, ...]

    @property
    def rank(self) -> tuple[bool, int]:
        """Higher is better. A game's own phrase wins over a built-in one, and nothing else settles a doubt."""
        if not [use for use in self.uses if use.phrase.place]:
            return False, 0
        return True, -sum(use.words for use in self.uses if not use.phrase.place)


@dataclass(eq=False, slots=True)
class _Branch:
    words: dict[str, "_Branch"] = field(default_factory=dict)
    slots: dict[str, "_Branch"] = field(default_factory=dict)
    ends: list[Use] = field(default_factory=list)
    typed: str = ""  # the word that leads here


class _Item(NamedTuple):
    """A pattern, matched from the word `start` as far as `branch`."""

    branch: _Branch
    start: int
    values: tuple[Any, ...]
    uses: tuple[Use, ...]


class Stopped(NamedTuple):
    """How far a reading got."""

    at: int
    items: list[_Item]
    could_end: bool

    @property
    def next_words(self) -> list[str]:
        return list(dict.fromkeys(branch.typed for item in self.items for branch in item.branch.words.values()))

    @property
    def next_kinds(self) -> list[str]:
        return list(dict.fromkeys(kind for item in self.items for kind in item.branch.slots))


class Grammar:
    def __init__(self) -> None:
        self.roots: dict[str, _Branch] = {}
        self._starts: dict[Hashable, Set[str]] = {}
        self.stems: set[str] = set()  # of every word in any phrase or name

    def add(self, phrase: Phrase, kind: str, slot_kinds: Mapping[str, str]) -> None:
        """Add each wording of a phrase. `slot_kinds` gives the grammar's name for a slot's kind, where it differs."""
        for wording in phrase.wordings:
            self._add(phrase, kind, wording, slot_kinds)

    def add_name(self, kind: str, words: Sequence[str], typed: str, value: Any) -> None:
        """Add a name that stands for a value, such as a card's or a zone's."""
        if words:
            self._add(Phrase(kind, "", lambda: value), kind, [Literal(word, typed) for word in words], {})

    def _add(self, phrase: Phrase, kind: str, wording: Sequence[Slot | Literal], slot_kinds: Mapping[str, str]) -> None:
        self._starts.clear()
        branch = self.roots.setdefault(kind, _Branch())
        for part in wording:
            if isinstance(part, Slot):
                branch = branch.slots.setdefault(slot_kinds.get(part.kind, part.kind), _Branch())
            else:
                self.stems.add(part.stem)
                branch = branch.words.get(part.stem) or branch.words.setdefault(part.stem, _Branch(typed=part.typed))
        slots = tuple(part.name for part in wording if isinstance(part, Slot))
        # A name is neither built in nor the game's own, so its words count for neither.
        use = Use(phrase, kind, slots, len(wording) - len(slots) if phrase.pattern else 0)
        if use not in branch.ends:
            branch.ends.append(use)

    def read(self, words: Sequence[str | Given], kinds: Sequence[str]) -> list[Match] | Stopped:
        """The best readings of all the words as one of these kinds, each with a different meaning."""
        chart = _Chart(self.roots, kinds, words, [*map(self._started_by, words), frozenset()])
        if not (chart.whole and len(chart.waiting) > len(words)):
            # Again without looking ahead, to learn all that could have come next.
            chart = _Chart(self.roots, kinds, words, None)
            return Stopped(len(chart.waiting) - 1, chart.items, bool(chart.whole))
        best = max(match.rank for match in chart.whole)
        by_meaning = {match.value: match for match in reversed(chart.whole) if match.rank == best}
        return list(reversed(by_meaning.values()))

    def _started_by(self, word: str | Given) -> Set[str]:
        """The kinds that can start with this word. No other is worth trying there."""
        key = (word.kind,) if isinstance(word, Given) else word
        if key not in self._starts:
            if isinstance(word, Given):
                kinds = {word.kind}
            else:
                kinds = {kind for kind, root in self.roots.items() if word in root.words}
                kinds |= {DIGITS} if word.isdigit() else set()
            self._starts[key] = self._with_outer_kinds(frozenset(kinds))
        return self._starts[key]

    def _with_outer_kinds(self, kinds: frozenset[str]) -> Set[str]:
        """These kinds, and every kind that can start with one of them."""
        if kinds not in self._starts:
            found = set(kinds)
            while more := {kind for kind, root in self.roots.items() if not found.isdisjoint(root.slots)} - found:
                found |= more
            self._starts[kinds] = found
        return self._starts[kinds]


class _Chart:
    """All that can be made of the words, as far as they can be read."""

    def __init__(
        self,
        roots: dict[str, _Branch],
        kinds: Sequence[str],
        words: Sequence[str | Given],
        ahead: list[Set[str]] | None,
    ) -> None:
        self.roots = roots
        self.kinds = kinds
        self.ahead = ahead  # at each word, the kinds that can start there
        self.waiting: list[dict[str, list[_Item]]] = []  # at each word, by the kind that they need there
        self.items: list[_Item] = []
        self.whole: list[Match] = []
        self.work = 0
        self.close([], kinds)
        for word in words:
            if not self.advance(word):
                break

    def advance(self, word: str | Given) -> bool:
        if isinstance(word, Given):
            moved = self.filled(len(self.waiting) - 1, word.kind, Match(word.value, ()))
        else:
            moved = [
                _Item(item.branch.words[word], item.start, item.values, item.uses)
                for item in self.items
                if word in item.branch.words
            ]
            if word.isascii() and word.isdigit() and len(word) <= _MOST_DIGITS:
                moved += self.filled(len(self.waiting) - 1, DIGITS, Match(int(word), ()))
        if moved:
            self.close(moved, ())
        return bool(moved)

    def filled(self, start: int, kind: str, match: Match) -> list[_Item]:
        return [
            _Item(item.branch.slots[kind], item.start, (*item.values, match.value), item.uses + match.uses)
            for item in self.waiting[start].get(kind, ())
        ]

    def close(self, items: list[_Item], first_kinds: Sequence[str]) -> None:
        """Add all that follows from these items without reading another word."""
        here = len(self.waiting)
        waiting: dict[str, list[_Item]] = {kind: [] for kind in first_kinds}
        items += [_Item(self.roots[kind], here, (), ()) for kind in waiting if kind in self.roots]
        self.waiting.append(waiting)
        self.items, self.whole = items, []
        finished: set[Hashable] = set()
        able = self.ahead[here] if self.ahead else None
        for item in items:  # the list grows
            for kind in item.branch.slots:
                if able is not None and kind not in able:
                    continue
                if kind not in waiting and kind in self.roots:
                    items.append(_Item(self.roots[kind], here, (), ()))
                waiting.setdefault(kind, []).append(item)
            for use in item.branch.ends:
                value = use.phrase.build(**dict(zip(use.slots, item.values, strict=True)))
                if value is None:
                    continue
                kind, match = use.kind, Match(value, (*item.uses, use))
                if (key := (kind, item.start, value, match.rank)) not in finished:
                    finished.add(key)
                    items += self.filled(item.start, kind, match)
                    if item.start == 0 and kind in self.kinds:
                        self.whole.append(match)
            self.work += 1
            if self.work > _MOST_WORK:
                raise Fault("limit", "this sentence can be taken in too many ways. Split it into shorter ones")
