"""`pytest --rulebooks`, run as a designer runs it."""

import os
import subprocess
import sys
import tomllib

import pytest
from support import ROOT, Folder

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
[PLUGIN] = PROJECT["entry-points"]["pytest11"].values()
OWN_TEST = "import sys\ndef test_light(): assert not {'yaml', 'jinja2', 'publish.model'} & set(sys.modules)\n"


@pytest.fixture
def folder(tmp_path):
    return Folder.starter(tmp_path)


def run(folder, *arguments):
    environment = {**os.environ, "PYTHONPATH": str(ROOT), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTHONUTF8": "1"}
    command = [sys.executable, "-m", "pytest", "-p", PLUGIN, "-v", *arguments]
    return subprocess.run(command, cwd=folder.root, env=environment, capture_output=True, encoding="utf-8").stdout


def test_without_the_option_nothing_is_collected_or_imported(folder):
    folder.write("test_own.py", OWN_TEST)
    assert "= 1 passed in" in run(folder)


def test_each_example_is_a_test_beside_the_designers_own(folder):
    folder.write("pytest.ini", "[pytest]\ntestpaths = tests\n")
    folder.write("tests/test_own.py", "def test_own(): pass\n")
    folder.edit("rulebooks/{game}/rules.yaml", "income: 3", "income: 4")
    out = run(folder, "--rulebooks")
    assert "1 failed, 3 passed" in out
    assert "02-contests.md::The Warden holds PASSED" in out
    assert f"\n{folder.run('check').err.strip()}\n" in out
    assert "Traceback" not in out and "collecting.py" not in out


@pytest.mark.parametrize(
    ("file", "text", "failed", "place"),
    [
        ("rules.yaml", "format: [", 2, "rules.yaml:1"),
        ("engine/__init__.py", "\n1 / 0\n", 3, "engine/__init__.py:2"),
        ("03-more.md", b"\0\0\0", 1, "03-more.md:1"),
    ],
)
def test_examples_that_cannot_run_do_not_pass(folder, file, text, failed, place):
    folder.write(f"rulebooks/{{game}}/{file}", text)
    out = run(folder, "--rulebooks")
    assert f"= {failed} failed" in out
    assert f"rulebooks/lantern-market/{place}:" in out
