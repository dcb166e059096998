"""What is wrong with the sources, and where."""

import difflib
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

Severity = Literal["error", "warning"]


class Place(NamedTuple):
    """A position in a file, counted from 1. The path is relative to the workspace."""

    file: str
    line: int = 1
    column: int = 1
    cell: str = ""  # in a spreadsheet's own words

    @property
    def position(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"

    def __str__(self) -> str:
        return f"{self.position} ({self.cell})" if self.cell else self.position


@dataclass(frozen=True)
class Problem:
    place: Place
    severity: Severity
    code: str
    detail: str  # the message without its subject or its cell
    card: str = ""  # the place of the card that it is about
    excused: bool = False  # an error on a draft card
    subject: str = ""  # such as: deck "Reeds"

    @property
    def message(self) -> str:
        text = f"{self.subject}: {self.detail}" if self.subject else self.detail
        return f"{text} [{self.place.cell}]" if self.place.cell else text

    @property
    def cause(self) -> str:
        """What cards with the same mistake have in common."""
        return "" if self.code in ("missing-picture", "low-resolution") else re.sub(r"[0-9]+", "", self.detail)

    def __str__(self) -> str:
        return f"{self.place.position}: {self.severity}: {self.message}"


class Fault(Exception):
    """A mistake in the sources. Whoever catches it supplies the place, if the finder did not know it."""

    def __init__(self, code: str, message: str, place: Place | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.place = place


class FollowOn(Fault):
    """A failure caused by a mistake that has been reported already."""


class Problems:
    """Collects every problem of a run, each once."""

    def __init__(self) -> None:
        self._found: dict[Problem, None] = {}
        self._subject = ""
        self._card = ""
        self._lenient = False
        self._is_in_doubt: bool | None = None  # None outside any `doubting`
        self.error_count = 0
        self.reports = 0  # of any kind, repeats included

    def __iter__(self) -> Iterator[Problem]:
        return iter(
            sorted(self._found, key=lambda each: (each.place.file, each.place.cell.partition("row ")[0], each.place))
        )

    def __len__(self) -> int:
        return len(self._found)

    @property
    def subject(self) -> str:
        """What is being worked on, such as a card."""
        return self._subject

    def error(self, place: Place, code: str, message: str) -> None:
        self.add(place, "error", code, message)

    def warning(self, place: Place, code: str, message: str) -> None:
        self.add(place, "warning", code, message)

    def add(self, place: Place, severity: Severity, code: str, message: str) -> None:
        self.reports += 1
        if self._is_in_doubt and self.error_count and not self._card:
            self.error_count += severity == "error"
            return
        problem = Problem(place, severity, code, message, self._card, subject=self._subject)
        if self._lenient:
            problem = replace(problem, severity="warning", excused=severity == "error")
        self.keep(problem)

    def keep(self, problem: Problem) -> None:
        # Counted even when it repeats, so that a caller can tell whether its own step failed.
        self.error_count += problem.severity == "error"
        self._found[problem] = None

    def revise(self, revised: Callable[[Problem], Problem]) -> None:
        self._found = dict.fromkeys(map(revised, self._found))

    def report(self, fault: Fault, place: Place) -> None:
        if isinstance(fault, FollowOn) and (self.error_count or (self._lenient and self._found)):
            self.error_count += not self._lenient
            self.reports += 1
        else:
            self.error(fault.place or place, fault.code, fault.message)

    @contextmanager
    def at(self, place: Place) -> Iterator[None]:
        """Report a fault raised inside the block, and carry on after it."""
        try:
            yield
        except Fault as fault:
            self.report(fault, place)

    @contextmanager
    def doubting(self) -> Iterator[None]:
        """Mark out one piece of work, such as a claim. After it calls `doubt`, its problems are only counted."""
        before, self._is_in_doubt = self._is_in_doubt, bool(self._is_in_doubt)
        try:
            yield
        finally:
            self._is_in_doubt = before

    def doubt(self) -> None:
        """Note that the work in hand has read a list that an error left short, so its problems are not to be shown."""
        if self._is_in_doubt is not None and not self._card:
            self._is_in_doubt = True

    @contextmanager
    def about(self, subject: str, *, card: str = "", lenient: bool = False) -> Iterator[None]:
        """Name a card, deck or example in every problem of the block. Lenient errors become warnings."""
        before = self._subject, self._card, self._lenient
        self._subject, self._card, self._lenient = subject, card, lenient
        try:
            with self.doubting():
                yield
        finally:
            self._subject, self._card, self._lenient = before


def errors_in(problems: Iterable[Problem], *, strict: bool = False) -> list[Problem]:
    return [problem for problem in problems if strict or problem.severity == "error"]


def by_card(problems: Iterable[Problem]) -> dict[str, list[Problem]]:
    """The problems, grouped by the place of the card that each is about."""
    found: dict[str, list[Problem]] = {}
    for problem in problems:
        found.setdefault(problem.card, []).append(problem)
    return found


def nearest(word: str, options: Iterable[str]) -> str | None:
    if len(word) > 200:  # no slip of the pen, and slow to compare
        return None
    by_folded = {option.casefold(): option for option in options}
    matches = difflib.get_close_matches(word.casefold(), by_folded, n=1, cutoff=0.6)
    return by_folded[matches[0]] if matches else None


def near_miss(word: str, options: Iterable[str]) -> str | None:
    """The option that a word is so like that it must be a slip of the pen. None if there is none."""
    match = nearest(word, options)
    return match if match and difflib.SequenceMatcher(None, word.casefold(), match.casefold()).ratio() >= 0.75 else None


def suggestion(word: str, options: Iterable[str]) -> str:
    """The end of a message about an unknown word: the nearest spelling, or else a short list of choices."""
    choices = list(options)
    if match := nearest(word, choices):
        return f'. Did you mean "{match}"?'
    return f". Choose from: {', '.join(choices)}" if 0 < len(choices) <= 25 else ""


def key_suggestion(key: str, keys: Iterable[str]) -> str:
    """The end of a message about an unknown key. Keys are listed however many there are, a long list sorted."""
    choices = list(keys)
    hint = suggestion(key, choices)
    return hint if hint or not choices else f". Choose from: {', '.join(sorted(choices, key=str.casefold))}"
