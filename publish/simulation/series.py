"""Many simulated games, shared among the cores."""

import gc
from collections.abc import Generator
from contextlib import closing
from functools import partial

from publish.engine.loader import Engine
from publish.pipeline.cores import ProcessDied, processes_for, shared_out
from publish.pipeline.requests import Progress
from publish.simulation.lineups import Lineup
from publish.simulation.matches import STUCK, Match, play
from publish.simulation.versions import Version
from publish.sources.problems import Fault, Problems

# A stuck game is slow to find, so a series ends once this many, and this share of those so far, have stuck.
MOST_STUCK, SHARE_STUCK = 3, 0.25
_OBJECTS_BETWEEN_COLLECTIONS = 50_000  # a bot's copies of the game are thousands each

_loaded: list[Engine] = []


def play_series(
    version: Version, engine: Engine, lineup: Lineup, seeds: range, jobs: int | None, progress: Progress
) -> list[Match]:
    """A game for each seed, in their order however many processes play them. `engine` is this version's."""
    jobs = processes_for(len(seeds), jobs)
    games = _shared_out(version, lineup, seeds, jobs) if jobs > 1 else (play(engine, lineup, seed) for seed in seeds)
    task = f"Playing {version.game} as changed" if version.changes else f"Playing {version.game}"
    matches, stuck = [], 0
    with closing(games):
        for match in games:
            matches.append(match)
            progress(task, len(matches), len(seeds))
            stuck += bool(match.failure and match.failure.cause == STUCK)
            if stuck >= max(MOST_STUCK, SHARE_STUCK * len(matches)):
                break
    return matches


def _shared_out(version: Version, lineup: Lineup, seeds: range, jobs: int) -> Generator[Match, None, None]:
    seed = seeds[0]
    try:
        with closing(shared_out(partial(_play, version, lineup), seeds, jobs)) as matches:
            for match in matches:
                yield match
                seed += 1
    except ProcessDied:
        message = f"a process died at about seed {seed}. Did the engine end it, or use up the memory?"
        raise Fault("engine-crash", message) from None


def _play(version: Version, lineup: Lineup, seed: int) -> Match:
    if not _loaded:  # a process plays only one version
        problems = Problems()
        _, engine = version.read(problems)
        if not engine or problems.error_count:
            raise OSError(0, "its files changed just as the games began", version.game)
        _loaded.append(engine)
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    return play(_loaded[0], lineup, seed)
