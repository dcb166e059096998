"""Many simulated games, shared among the cores."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from publish.engine.loader import Engine, load_engine
from publish.model.design import read_design
from publish.pipeline.cores import shared_out
from publish.simulation.matches import Lineup, Match, play
from publish.sources.problems import Problems
from publish.sources.workspace import Workspace

_GAMES_IN_A_BATCH = 5


@dataclass(frozen=True, eq=True)
class Version:
    """All that another process needs to read the same game."""

    root: Path
    game: str


@cache
def _engine(version: Version) -> Engine:
    design = read_design(Workspace(version.root), version.game, Problems())
    engine = design and load_engine(design, Problems())
    if not engine:
        raise OSError(f"{version.game} changed while it was being played")
    return engine


def _play_batch(version: Version, lineup: Lineup, seeds: range) -> list[Match]:
    return [play(_engine(version), lineup, seed) for seed in seeds]


def play_series(version: Version, lineup: Lineup, seeds: range, jobs: int | None) -> Iterator[Match]:
    batches = [seeds[start : start + _GAMES_IN_A_BATCH] for start in range(0, len(seeds), _GAMES_IN_A_BATCH)]
    try:
        for batch in shared_out(partial(_play_batch, version, lineup), batches, jobs):
            yield from batch
    finally:
        _engine.cache_clear()
