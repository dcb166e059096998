"""Many simulated games, shared among the cores."""

import gc
import multiprocessing
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing, contextmanager
from itertools import islice

from publish.engine.loader import Engine
from publish.pipeline.cores import cores
from publish.simulation.lineups import Lineup
from publish.simulation.matches import STUCK, Match, play
from publish.simulation.versions import Version
from publish.sources.problems import Fault, Problems

# A stuck game is slow to find, so a series ends once this many, and this share of those so far, have stuck.
MOST_STUCK, SHARE_STUCK = 3, 0.25
_WAITING_FOR_EACH_PROCESS = 16
_OBJECTS_BETWEEN_COLLECTIONS = 50_000  # a bot's copies of the game are thousands each
_MOST_PROCESSES = 61  # Windows allows no more

Progress = Callable[[str, int, int], None]
_loaded: list[Engine] = []


def play_series(
    version: Version, engine: Engine, lineup: Lineup, seeds: range, jobs: int | None, progress: Progress
) -> list[Match]:
    """In the order of their seeds, however many processes play them. `engine` is this version's."""
    jobs = min(jobs or cores(), len(seeds), _MOST_PROCESSES)
    games = _shared_out(version, lineup, seeds, jobs) if jobs > 1 else (play(engine, lineup, seed) for seed in seeds)
    matches, stuck = [], 0
    with closing(games):
        for match in games:
            matches.append(match)
            progress(f"Playing {version.game}" + " as changed" * bool(version.changes), len(matches), len(seeds))
            stuck += bool(match.failure and match.failure.cause == STUCK)
            if stuck >= max(MOST_STUCK, SHARE_STUCK * len(matches)):
                break
    return matches


def _shared_out(version: Version, lineup: Lineup, seeds: range, jobs: int) -> Generator[Match, None, None]:
    """A few at a time, so that stopping early cancels nothing: Python 3.11 trips over cancelled work in a dead pool."""
    others = set(multiprocessing.active_children())
    spawn = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(jobs, spawn, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    tasks = ((seed, pool.submit(_play, version, lineup, seed)) for seed in seeds)
    seed = seeds[0]
    try:
        with _deaf_to_ctrl_c():
            waiting = deque(islice(tasks, jobs * _WAITING_FOR_EACH_PROCESS))
        while waiting:
            seed, task = waiting.popleft()
            yield task.result()
            waiting.extend(islice(tasks, 1))
    except BrokenProcessPool:
        message = f"a process died at about seed {seed}. Did the engine end it, or use up the memory?"
        raise Fault("engine-crash", message) from None
    finally:
        for process in set(multiprocessing.active_children()) - others:
            process.terminate()
        pool.shutdown()


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Processes that start meanwhile inherit this, so that none prints a traceback while it is still loading."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _play(version: Version, lineup: Lineup, seed: int) -> Match:
    if not _loaded:  # a process plays only one version
        problems = Problems()
        _, engine = version.read(problems)
        if not engine or problems.error_count:
            raise OSError(0, "its files changed just as the games began", version.game)
        _loaded.append(engine)
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    return play(_loaded[0], lineup, seed)
