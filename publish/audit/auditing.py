"""One game's audit, from its sources to its findings."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from publish.audit.book_text import book_parts, card_passages, readings
from publish.audit.changes import Baseline, Trial, failed_checks
from publish.audit.constants import constants_of
from publish.audit.coverage import RuleCoverage, cover_rules, report_rules, show_examples
from publish.audit.engine_trials import EngineTrial, try_the_engine
from publish.audit.overruling import warn_of_overruled_examples
from publish.audit.phrases import find_unprinted_steps, name_unread_cards
from publish.audit.switching_off import cover_keywords, cover_phrases
from publish.audit.typed_numbers import find_typed_numbers
from publish.audit.unused_terms import find_unused_terms
from publish.engine.crashes import crash, placed_fault
from publish.engine.loader import Engine, load_engine
from publish.engine.table.slips import slips_in
from publish.model.design import Design, read_design
from publish.model.keywords import Keyword
from publish.phrases.patterns import Phrase
from publish.pipeline.requests import Progress
from publish.playing.changed_sources import Sources
from publish.playing.citations import cited_in_source, listening
from publish.playing.seeded_games import SEEDS, players_for, seeded_game
from publish.playing.time_limit import Endless, within
from publish.sources.problems import Fault, Problem, Problems, errors_in
from publish.sources.workspace import Workspace

PLAY_SECONDS = 30


class Score(NamedTuple):
    key: str
    words: str
    passed: int
    total: int


@dataclass
class Audit:
    game: str
    problems: Problems
    design: Design | None = None
    finished: bool = False  # False if errors in the sources stopped it
    has_engine: bool = False
    examples: int = 0
    games_played: int = 0
    rules: list[RuleCoverage] = field(default_factory=list)
    keywords: dict[Keyword, list[str]] = field(default_factory=dict)
    phrases: dict[Phrase, list[str]] = field(default_factory=dict)
    engine_trials: list[EngineTrial] = field(default_factory=list)
    trials: list[Trial] = field(default_factory=list)
    terms: dict[str, bool] = field(default_factory=dict)  # whether each is used

    @property
    def errors(self) -> list[Problem]:
        return errors_in(self.problems)

    @property
    def scores(self) -> list[Score]:
        """A score for each kind of thing that this game has."""
        binding = [rule for rule in self.rules if self.has_engine and (rule.enforced_by or not rule.advice)]
        noticed = "constants noticed by the book" + (" and the game" if self.has_engine else "")
        kinds = (
            ("rules", "rules held by an example or a check", [not (r.unshown or r.unenforced) for r in binding]),
            ("keywords", "keywords that an example depends on", [bool(titles) for titles in self.keywords.values()]),
            ("phrases", "phrases that an example depends on", [bool(titles) for titles in self.phrases.values()]),
            ("engine", "changes to the engine noticed by an example", [bool(t.noticed_by) for t in self.engine_trials]),
            ("constants", noticed, [not trial.ignored for trial in self.trials]),
            ("terms", "glossary terms in use", list(self.terms.values())),
        )
        return [Score(key, words, sum(passes), len(passes)) for key, words, passes in kinds if passes]


def audit_game(
    workspace: Workspace,
    game: str,
    progress: Progress,
    *,
    card_text: bool = False,
    engine_files: Sequence[str] | None = None,
) -> Audit:
    """Audit one game. With `engine_files`, its engine's logic is changed too: in those files, or all if it is empty."""
    sources, problems = Sources(workspace.root), Problems()
    design = read_design(sources, game, problems)
    audit = Audit(game, problems, design)
    if design is None:
        return audit
    engine = load_engine(design, problems)
    cited = cited_in_source(design) if engine else {}
    engine = engine and listening(engine, cited)
    examples, parts = show_examples(design, engine), book_parts(design)
    read = list(readings(design, parts))
    baseline = Baseline(sources, design, parts, read, examples, failed_checks(problems), engine is not None)
    if engine and not problems.error_count:
        _play(engine, baseline, problems)
    if problems.error_count:
        return audit

    audit.finished, audit.has_engine = True, engine is not None
    audit.examples, audit.games_played = len(examples), len(baseline.games)
    audit.rules = cover_rules(design, examples, cited)
    if engine:
        report_rules(design, audit.rules, cited, problems)
        audit.keywords = cover_keywords(engine, examples, problems)
        audit.phrases = cover_phrases(engine, examples, problems)
        find_unprinted_steps(design, problems)
        warn_of_overruled_examples(engine, problems)
        for place, code, message in slips_in(engine.script):
            if not design.inherits(place):
                problems.warning(place, code, message)
    name_unread_cards(design, problems)
    inherited = vars(design.base.model.constants) if design.base else {}
    constants = [each for each in constants_of(sources, design.model) if each.route[0] not in inherited]
    passages = [each for part in parts for each in part.passages]
    quotable = [each for game in design.lineage for each in constants_of(sources, game.model)]
    find_typed_numbers(design, [*passages, *(card_passages(design) if card_text else ())], quotable, problems)
    audit.terms = find_unused_terms(design, passages, [each.worked for each in examples], problems)
    for done, constant in enumerate(constants if engine or design.chapters else ()):
        progress(f"Changing the constants of {game}", done, len(constants))
        audit.trials.append(baseline.try_changing(constant))
        audit.trials[-1].report(problems)
    if engine and engine_files is not None:
        with problems.at(design.engine_place):
            audit.engine_trials = try_the_engine(engine, examples, baseline.players, engine_files, progress)
        for trial in audit.engine_trials:
            trial.report(problems)
    return audit


def _play(engine: Engine, baseline: Baseline, problems: Problems) -> None:
    """Play the unchanged game, twice over."""
    design, place, seed = engine.design, engine.design.engine_place, SEEDS[0]

    def play() -> bool:
        nonlocal seed
        baseline.players = players_for(engine)
        for seed in SEEDS if baseline.players else ():
            baseline.games[seed] = list(seeded_game(engine, baseline.players, seed))
        return baseline.is_repeatable()

    try:
        if not within(PLAY_SECONDS, play):
            fix = "Take all chance from roll, pick and shuffle, and keep pieces in lists, not sets"
            problems.error(place, "engine-crash", f"the same game, played twice, comes out differently. {fix}")
    except Endless as stopped:
        message = f"seeded play is still here after {PLAY_SECONDS} seconds. Does this loop end?"
        fault = crash(stopped, design)
        problems.error(fault.place if fault and fault.place else place, "engine-crash", message)
    except (Exception, SystemExit) as error:
        with problems.about(f"seeded game {seed}"):
            problems.report(placed_fault(error, design) or Fault("engine-crash", str(error)), place)
