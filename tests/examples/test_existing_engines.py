"""The code of docs/existing-engines.md, run as a user would run it."""

import gc
import json
import re
import subprocess
import sys

import pytest
from support import ROOT, Folder

BOOK, ENGINE = "rulebooks/muster/01-playing.md", "rulebooks/muster/engine/__init__.py"
PACKAGE, SERVER = "src/muster/__init__.py", "server/muster_server.py"
DOC = (ROOT / "docs" / "existing-engines.md").read_text(encoding="utf-8")


def workspace(root, heading):
    folder = Folder(root, "muster")
    for section in re.split(r"^## ", DOC, flags=re.MULTILINE):
        if section.startswith(("The game on this page", heading)):
            for name, _, text in re.findall(r"^`(\S+)`:\n\n(`{3,})\w+\n(.*?)^\2$", section, re.DOTALL | re.MULTILINE):
                folder.write(name, text)
    return folder


@pytest.fixture
def package(tmp_path, monkeypatch):
    folder = workspace(tmp_path, "A Python package")
    monkeypatch.syspath_prepend(tmp_path / "src")
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    folder.source = PACKAGE
    yield folder
    sys.modules.pop("muster", None)


@pytest.fixture
def program(tmp_path):
    folder = workspace(tmp_path, "A program in another language")
    folder.source = SERVER
    return folder


@pytest.fixture(params=["package", "program"])
def either(request):
    return request.getfixturevalue(request.param)


def test_the_book_is_checked_against_the_existing_engine_in_every_build(either):
    assert either.run("build", "--strict").status == 0
    assert "Checked against the engine" in either.pdf("rulebook").text()
    either.edit(either.source, "] -= ", "] -= 1 + ")
    sys.modules.pop("muster", None)
    result = either.run("build")
    assert result.status == 1
    assert "the text says 2, but game.state.coins[ann] gives 1" in result.err


def test_the_audit_finds_the_rule_shown_and_the_constant_obeyed(either):
    result = either.run("audit", "--json")
    assert (result.status, json.loads(result.out)["problems"]) == (0, [])


def test_a_refusal_that_changes_the_package_is_caught(package):
    package.edit(PACKAGE, "raise Illegal", "self.coins[player] = 0; raise Illegal")
    assert "refused this, but changed the game" in package.problem()["message"]


def test_a_refusal_that_changes_the_program_is_caught(program):
    program.edit(SERVER, "refused = {", "coins[0] = 0; refused = {")
    assert "refused this, but changed the game" in program.problem()["message"]


def test_a_program_that_dies_is_a_located_error(program):
    program.edit(SERVER, "    else:\n", "    else:\n        sys.exit()\n")
    problem = program.problem()
    assert (problem["file"], "the program ended without answering hire" in problem["message"]) == (ENGINE, True)


def test_each_examples_process_ends_with_it(program, monkeypatch):
    started, running = [], []

    class Counted(subprocess.Popen):
        def __init__(self, *arguments, **more):
            running.append(sum(each.returncode is None for each in started))
            super().__init__(*arguments, **more)
            started.append(self)

    monkeypatch.setattr(subprocess, "Popen", Counted)
    program.append(BOOK, "\n```example" + program.read(BOOK).partition("```example")[2])
    gc.disable()
    try:
        assert program.problems() == []
    finally:
        gc.enable()
    assert (running, [each.returncode for each in started]) == ([0, 0], [0, 0])


UNTIDY = """
import functools, logging, types
print("Hello from muster")

class Base:
    __slots__ = ("__secret", "unset", "__weakref__")

class Purse(Base):
    __slots__ = "size"

    def __init__(self):
        self.size = self._Base__secret = 3

    def peek(self):
        self._Base__secret += 1
        return 3

class Anything:
    def __getattr__(self, name):
        if name != "three":
            raise AttributeError(name)
        return 3

class State(State):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.log, self.module, self.purse = logging.getLogger("muster.new"), types, Purse()
        self.loose, self.anything = types.SimpleNamespace(three=3), Anything()

    @functools.cached_property
    def three(self):
        print("working it out")
        self.log.debug("working it out")
        return 3
"""


@pytest.mark.parametrize(
    ("claim", "code"),
    [
        ("three", None),
        ("purse.size", None),
        ("loose.three", None),
        ("anything.three", None),
        ("anything.four", "unknown-name"),
        ("purse.peek()", "claim-changes-game"),
        ("purse._Base__secret", "unknown-name"),
        ("log.level", "unknown-name"),
        ("module.SimpleNamespace", "unknown-name"),
    ],
)
def test_a_package_as_people_write_them(package, claim, code):
    package.append(PACKAGE, UNTIDY)
    package.edit(BOOK, "as well.", f"as well, at [3]{{game.state.{claim}}}.")
    assert [problem["code"] for problem in package.problems()] == ([code] if code else [])
