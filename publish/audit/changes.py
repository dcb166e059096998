"""Changing each constant in turn, to see whether the book and the game notice."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest

from publish.audit.book_text import Part, readings
from publish.audit.constants import Constant
from publish.audit.coverage import Shown, run_example
from publish.engine.loader import load_engine
from publish.language.words import listed
from publish.model.design import Design, read_design
from publish.playing.changed_sources import Sources
from publish.playing.seeded_games import seeded_game
from publish.playing.time_limit import Endless, within
from publish.sources.problems import Place, Problems

_CHECKS = ("check-failed", "deck-rule", "price-list")
# A changed game is endless once it has taken this much longer than everything took unchanged.
_SPARE_SECONDS, _TIMES_AS_LONG = 1.5, 4


@dataclass(frozen=True)
class Sign:
    """What noticed that a constant had changed, and the value that it noticed."""

    what: str
    value: str


@dataclass
class Trial:
    constant: Constant
    asks_book: bool
    asks_game: bool
    tried: list[str] = field(default_factory=list)
    book: Sign | None = None
    game: Sign | None = None

    @property
    def book_ignores(self) -> bool:
        return self.asks_book and not self.book

    @property
    def game_ignores(self) -> bool:
        return self.asks_game and not self.game

    @property
    def ignored(self) -> bool:
        return self.book_ignores or self.game_ignores

    def report(self, problems: Problems) -> None:
        name, place, tried = self.constant.name, self.constant.node.place, listed(self.tried, "or")
        if self.book_ignores:
            message = (
                f"the book reads the same when {name} is {tried}. "
                f"Its value is typed into the prose, or never stated. Write {{{{ {name} }}}} there"
            )
            problems.error(place, "book-ignores-constant", message)
        if self.game_ignores:
            message = (
                f"no check, example or seeded game changes when {name} is {tried}. "
                "Its value is typed into the engine, or it is unused, or it needs an example"
            )
            problems.error(place, "game-ignores-constant", message)


@dataclass
class Baseline:
    """How everything comes out with nothing changed."""

    sources: Sources
    design: Design
    parts: list[Part]
    readings: list[tuple[str, object]]
    examples: list[Shown]
    failed_checks: set[tuple[Place, str]]
    has_engine: bool
    players: int = 0
    games: dict[int, list[object]] = field(default_factory=dict)
    seconds: float = 0

    def is_repeatable(self) -> bool:
        """Whether the unchanged game plays the same again. If not, it would seem to notice every constant."""
        started = time.process_time()
        design = read_design(self.sources, self.design.game, Problems())
        same = design is not None and not any(self._game_signs(design))
        self.seconds = time.process_time() - started
        return same

    def try_changing(self, constant: Constant) -> Trial:
        trial, game = Trial(constant, bool(self.design.chapters), self.has_engine), self.design.game
        for value in constant.other_values():
            if not trial.ignored:
                break
            said = f'"{value.text}"' if value.style else value.text
            trial.tried.append(said)
            design = read_design(
                self.sources.setting(constant.node.place.file, constant.route, value), game, Problems()
            )
            if design is None:
                continue
            # The game goes first, while the only problems are the checks' own.
            if trial.game_ignores and (what := self._first(self._game_signs(design), "play that never ends")):
                trial.game = Sign(what, said)
            if trial.book_ignores and (what := self._first(self._book_signs(design), "")):
                trial.book = Sign(what, said)
        return trial

    def _first(self, signs: Iterator[str], if_endless: str) -> str:
        """The first sign of a change, or `if_endless` if looking for one takes too long."""
        try:
            return within(_SPARE_SECONDS + _TIMES_AS_LONG * self.seconds, lambda: next(signs, ""))
        except Endless:
            return if_endless

    def _book_signs(self, design: Design) -> Iterator[str]:
        for before, after in zip(self.readings, readings(design, self.parts), strict=True):
            if before != after:
                yield before[0]
        engine = load_engine(design, Problems())
        for example in self.examples:
            problems = Problems()
            worked = run_example(design, engine, example.fence, problems)
            reworded = worked and worked.passed and not example.reads_as(worked)
            if reworded or any(problem.code == "wrong-claim" for problem in problems):
                yield f'the example "{example.title}"'

    def _game_signs(self, design: Design) -> Iterator[str]:
        if failed_checks(design.writer.problems) != self.failed_checks:
            yield "a check on the cards or decks"
        engine = load_engine(design, Problems())
        if engine is None:
            return
        seeds = list(self.games)

        def played(seeds: Sequence[int]) -> Iterator[str]:
            for seed in seeds:
                try:
                    pairs = zip_longest(self.games[seed], seeded_game(engine, self.players, seed))
                    same = all(before == after for before, after in pairs)
                except (Exception, SystemExit):  # an engine need not survive every value
                    same = False
                if not same:
                    yield "seeded play"

        yield from played(seeds[:1])
        # An example that quotes the constant says nothing about the engine, so its own `rules` stay as they were.
        scope = {**design.model.scope, "rules": self.design.model.constants}
        quoting = replace(design, model=replace(design.model, scope=scope))
        for example in self.examples:
            worked = run_example(quoting, engine, example.fence, Problems())
            if not (worked and worked.passed and example.reads_as(worked) and example.cites_as(worked)):
                yield f'the example "{example.title}"'
        yield from played(seeds[1:])


def failed_checks(problems: Problems) -> set[tuple[Place, str]]:
    """Where checks failed. Their messages are left out: one may quote a constant that its check does not use."""
    return {(problem.place, problem.code) for problem in problems if problem.code in _CHECKS}
