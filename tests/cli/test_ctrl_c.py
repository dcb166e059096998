"""Real signals, sent to a real command and all of its processes as a terminal sends them."""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no process groups to signal")

INTERRUPTED = "publish: error: interrupted. The previous files are as they were\n"
PRESS = "import os, signal, sys, time\ndef press(*_):\n    os.killpg(0, signal.SIGINT); time.sleep(0.05)\n"
ENGINE = "rulebooks/{game}/engine/__init__.py"


@contextmanager
def started(*arguments, first=""):
    """`first` is run before the command, and may arrange a call of press()."""
    start = "signal.signal(signal.SIGINT, signal.default_int_handler)\nfrom publish.cli import run\nrun()"
    command = [sys.executable, "-c", f"{PRESS}{first}\n{start}", *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, start_new_session=True, **pipes) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)


def ending(process):
    """The pipes close only when every process has ended."""
    _, err = process.communicate(timeout=60)
    return process.returncode, err


def on_import(module, action="press()"):
    return f"sys.addaudithook(lambda event, about: event == 'import' and about[0] == {module!r} and {action})"


def wait_for(process, words):
    assert any(words in line for line in process.stdout)


def hammered(process):
    while process.poll() is None:
        with suppress(ProcessLookupError, PermissionError, subprocess.TimeoutExpired):
            os.killpg(process.pid, signal.SIGINT)
            process.wait(0.002)
    return ending(process)


@pytest.mark.parametrize("module", ["publish.cli.interrupting", "argparse", "yaml"])
def test_while_it_loads(starter, module):
    with started("-C", starter.root, "build", first=on_import(module)) as process:
        assert ending(process) == (130, INTERRUPTED)


@pytest.mark.parametrize(
    "trap",
    [
        "class Trap:\n    __del__ = press",
        "def Trap():\n    try: press()\n    except BaseException: raise ImportError from None",
    ],
    ids=["in a finaliser", "turned into another error"],
)
def test_where_python_would_lose_it(starter, trap):
    with started("-C", starter.root, "build", first=f"{trap}\n{on_import('yaml', 'Trap() and None')}") as process:
        assert ending(process) == (130, INTERRUPTED)


def test_as_it_exits():
    with started("--version", first="import atexit; atexit.register(press)") as process:
        assert ending(process) == (0, "")


@pytest.fixture
def two_games(starter):
    starter.write(ENGINE, "import os\nos.write(1, b'working\\n')\nwhile True: pass\n")
    shutil.copytree(starter.path("rulebooks/{game}"), starter.path("rulebooks/second"))
    shutil.copytree(starter.path("cards/{game}"), starter.path("cards/second"))
    return starter


TWO_CORES = "import publish.pipeline.cores as cores; cores.cores = lambda: 2\n"


def test_as_its_workers_start(two_games):
    spawned = "from multiprocessing.context import SpawnProcess as P; s = P.start; P.start = lambda p: (s(p), press())"
    with started("-C", two_games.root, "build", first=TWO_CORES + spawned) as process:
        assert ending(process) == (130, INTERRUPTED)


def test_again_and_again_while_its_workers_are_busy(two_games):
    with started("-C", two_games.root, "build", first=TWO_CORES) as process:
        wait_for(process, "working")
        assert hammered(process) in [(130, INTERRUPTED), (-signal.SIGINT, INTERRUPTED)]


def test_workers_end_with_a_command_that_is_killed(two_games):
    with started("-C", two_games.root, "build", first=TWO_CORES) as process:
        wait_for(process, "working")
        process.kill()
        assert "Traceback" not in ending(process)[1]


@pytest.mark.sweep
@pytest.mark.parametrize("stop, status, err", [("press()", 130, INTERRUPTED), ("os.kill(os.getpid(), 9)", -9, "")])
@pytest.mark.parametrize("step", ["start", "arrived"])
def test_while_a_large_deck_is_shared(starter, step, stop, status, err):
    large = "import publish.pipeline.large_decks as large; large._BYTES_FOR_A_HELPER = 1\n"
    hook = f"from publish.pipeline.helpers import Helpers as H; f = H.{step}; H.{step} = lambda *a: (f(*a), {stop})"
    with started("-C", starter.root, "build", first=TWO_CORES + large + hook) as process:
        assert ending(process) == (status, err)


def test_again_and_again_while_it_serves(starter):
    with started("-C", starter.root, "serve", "--port", "0") as process:
        wait_for(process, "Ctrl-C stops it")
        assert hammered(process) in [(0, ""), (-signal.SIGINT, "")]


def test_at_every_file_that_is_moved_in_or_put_back(starter):
    starter.build("--only", "cards").edit("cards/{game}/cards.yaml", "First to", "Last to")
    before = {path: path.read_bytes() for path in starter.path("build").rglob("*") if path.is_file()}
    moving = "from pathlib import Path; move = Path.replace; Path.replace = lambda *paths: (move(*paths), press())"
    with started("-C", starter.root, "build", "--only", "cards", first=moving) as process:
        assert ending(process) == (130, INTERRUPTED)
    assert {path: path.read_bytes() for path in starter.path("build").rglob("*") if path.is_file()} == before
