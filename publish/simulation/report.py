"""The balance report: from what was asked to everything that it says."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from publish.engine.loader import Engine
from publish.engine.pieces import TURN_LIMIT
from publish.engine.table.slips import slips_in
from publish.language.words import listed, some
from publish.model.design import Design
from publish.phrases.card_readings import unread_cards
from publish.pipeline.requests import Progress
from publish.playing.citations import cited_in_source
from publish.simulation.comparing import Comparison, compare
from publish.simulation.hands import Hand, opening_hands
from publish.simulation.lineups import Lineup, WrongRequest, choose_lineup, deck_named, refusal
from publish.simulation.pool import Pool, survey_pool
from publish.simulation.results import Breakdown, Results
from publish.simulation.rules_applied import rules_in_play
from publish.simulation.series import play_series
from publish.simulation.versions import Version, read_changes
from publish.sources.problems import Problems, suggestion

_HOOKS = ("start", "to_act", "candidates", "zones")


def quoted(word: str) -> str:
    """A word as it is typed in a shell. Double quotes are the only kind that every system's understands."""
    return word if re.fullmatch(r"[\w./:=+-]+", word) else '"' + word.replace('"', "'") + '"'


@dataclass(frozen=True)
class Request:
    """What to simulate, as it was typed."""

    decks: Sequence[str]
    bots: Sequence[str]
    settings: Sequence[str]
    seeds: range
    players: int | None = None


@dataclass
class Report:
    request: Request
    design: Design
    decks: list[str]  # those that were named
    pool: Pool
    hands: list[Hand]
    # The game as written and then, with --set, as changed. None of them if it cannot be played.
    versions: list[tuple[Version, Engine]] = field(default_factory=list)
    lineup: Lineup | None = None
    no_games: str = ""  # why not
    notes: list[str] = field(default_factory=list)
    series: list[Results] = field(default_factory=list)

    @property
    def results(self) -> Results | None:
        return self.series[0] if self.series else None

    @property
    def change(self) -> str:
        return listed(str(change) for version, _ in self.versions for change in version.changes)

    @cached_property
    def comparison(self) -> Comparison | None:
        return compare(*self.series) if len(self.series) > 1 else None

    def command(self, *more: str, changed: bool) -> str:
        """What to type after `publish` to have the same players."""
        words = ["simulate", self.design.game]
        words += ["--decks", *self.decks] if self.decks else []
        words += ["--players", str(self.request.players)] if self.request.players else []
        words += ["--bot", *self.lineup.bots] if self.lineup else []
        words += ["--set", *self.request.settings] if changed else []
        return " ".join(map(quoted, (*words, *more)))

    def breakdowns(self) -> list[tuple[Breakdown, bool]]:
        """Each way in which games failed, with whether it is the changed version's."""
        return [(each, bool(index)) for index, results in enumerate(self.series) for each in results.breakdowns]


def prepare(version: Version, request: Request, problems: Problems) -> Report | None:
    """A report with all but its games. None if the sources have errors, as written or as changed."""
    design, engine = version.read(problems)
    if design is None or problems.error_count:
        return None
    decks = [deck_named(design, typed) for typed in request.decks]
    changed = replace(version, changes=read_changes(design, request.settings))
    shown = list(dict.fromkeys(decks or design.playable_decks))
    report = Report(request, design, decks, survey_pool(design, shown), opening_hands(design, shown, problems))
    other = _read_changed(changed, shown, problems) if changed.changes and not problems.error_count else None
    if problems.error_count:
        return None
    if engine is None:
        report.no_games = f"there is no engine in rulebooks/{design.game}/engine/"
    elif missing := engine.lacks(*_HOOKS):
        report.no_games = f"the engine only runs examples. Whole games need {listed(f'{n}()' for n in missing)}"
    else:
        report.versions = [(version, engine), *([(changed, other)] if other else [])]
        _seat(report, engine, other)
    return report


def _read_changed(version: Version, decks: Sequence[str], problems: Problems) -> Engine | None:
    found, known = Problems(), set(problems)
    design, engine = version.read(found)
    if design and not found.error_count:
        opening_hands(design, decks, found)
    change = f"--set: with {listed(map(str, version.changes))}"
    for each in (each for each in found if each not in known):
        with problems.about(f"{change}, {each.subject}" if each.subject else "", card=each.card):
            detail = each.detail if each.subject else f"{change}, {each.detail}"
            problems.add(each.place, each.severity, each.code, detail)
    return engine


def _seat(report: Report, engine: Engine, changed: Engine | None) -> None:
    report.lineup, reasons = choose_lineup(engine, report.decks, report.request.bots, report.request.players)
    if report.lineup is None:
        report.no_games = reasons[0]
        return
    report.notes += [f"{reason}." for reason in reasons]
    if unread := unread_cards(engine.design):
        names = some(entry.name for entry in unread)
        report.notes.append(f'The text of {names} does nothing in these games, since it is marked "unread".')
    report.notes += [f"In the table, {message}." for _, _, message in slips_in(engine.script)]
    if not report.request.bots and engine.usual_bot == "random":
        report.notes.append("The bots play at random, because the engine has no bot_score() for the greedy bot.")
    for seating in report.lineup.seatings[:: report.lineup.players]:
        if changed and (reason := refusal(changed, seating)):
            raise WrongRequest(f"--set: with {report.change}, {reason}")


def play_games(report: Report, jobs: int | None, progress: Progress, problems: Problems) -> None:
    if report.lineup is None:
        return
    seeds, rules = report.request.seeds, rules_in_play(report.versions[0][1])
    for version, engine in report.versions:
        matches = play_series(version, engine, report.lineup, seeds, jobs, progress)
        report.series.append(Results(engine, report.lineup, seeds, matches, rules))
    design = report.design
    if design.model.table and not design.chapters:
        return  # a table must name its rules, even before there is a rulebook
    for rule in sorted(report.series[0].cited - {*design.writer.names.rules, TURN_LIMIT}):
        place = cited_in_source(design).get(rule) or design.engine_place
        hint = suggestion(rule, design.writer.names.rules)
        problems.warning(place, "missing-rule", f'the engine cites a rule, but the rulebook has no "#{rule}"{hint}')
