"""The package's shape, and the docs against the code."""

import ast
import re

import pytest
from support import ROOT

import publish.engine
from publish.cli.arguments import parser
from publish.examples.reading import EXAMPLE_KEYS, STEP_KEYS
from publish.faces import template
from publish.faces.generated_art import SCENES
from publish.model import cards, checks, decks, fields, functions, glossary, keywords, prices, rules_reader
from publish.rulebook.prose import FENCES
from publish.rulebook.theme import THEME_KEYS
from publish.sources.workspace import Workspace

MODULES = sorted((ROOT / "publish").glob("*/*.py"))


def doc(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def section(name, heading):
    return re.search(rf"^#+ {re.escape(heading)}\n(.*?)(?=^#+ |\Z)", doc(name), re.DOTALL | re.MULTILINE)[1]


def first_column(text):
    return [key for cell in re.findall(r"^\| (`.*?) \|", text, re.MULTILINE) for key in re.findall(r"`([\w-]+)", cell)]


def test_each_stage_imports_only_from_those_above_it():
    stages = first_column(doc("architecture"))
    assert set(stages) == {path.parent.name for path in MODULES}
    for path in MODULES:
        tree = ast.parse(path.read_text(encoding="utf-8"))
        names = [node.module for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
        used = {name.split(".")[1] for name in names if name.startswith("publish.")}
        assert used <= set(stages[: stages.index(path.parent.name) + 1]), path


def test_the_package_names_no_game():
    names = "|".join(game.replace("-", ".") for game in Workspace(ROOT).games())
    assert [path for path in MODULES if re.search(names, path.read_text(encoding="utf-8"), re.IGNORECASE)] == []


@pytest.mark.parametrize(
    ("name", "heading", "keys"),
    [
        ("model", "rules.yaml", rules_reader.MODEL_KEYS),
        ("model", "Types", rules_reader.TYPE_KEYS),
        ("model", "Fields", fields.FIELD_KEYS),
        ("model", "Checks", checks.CHECK_KEYS),
        ("model", "Keywords", keywords.KEYWORD_KEYS),
        ("model", "Point-buy", prices.PRICE_KEYS),
        ("model", "Cards", cards.BUILT_IN),
        ("rulebook", "Examples", (*EXAMPLE_KEYS, *STEP_KEYS)),
        ("rulebook", "The glossary", glossary.TERM_KEYS),
        ("rulebook", "Figures and generated tables", (*FENCES, "text")),
        ("templates", "Values and parts", (*template.COMMON_KEYS, *template.PART_KEYS)),
        ("templates", "Components", rules_reader.COMPONENT_KEYS),
        ("templates", "Rulebook themes", THEME_KEYS),
    ],
)
def test_documented_keys_are_the_accepted_ones(name, heading, keys):
    assert set(first_column(section(name, heading))) == set(keys)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("model", [*functions.FUNCTIONS, *functions.FILTERS, *functions.JINJA_FILTERS, *SCENES]),
        ("rulebook", [key for keys, _ in FENCES.values() for key in keys]),
        ("templates", [key for keys in template.PART_KEYS.values() for key in keys]),
        ("engines", [*publish.engine.__all__, *(name for name in vars(publish.engine.Game) if name[0] != "_")]),
    ],
)
def test_every_name_is_documented(name, words):
    assert [word for word in words if not re.search(rf"`@?{word}\b", doc(name))] == []


def test_every_command_and_option_is_documented():
    [commands] = [action.choices for action in parser()._actions if action.dest == "command"]
    options = {name for each in commands.values() for action in each._actions for name in action.option_strings}
    manual = " ".join(path.read_text(encoding="utf-8") for path in (ROOT / "docs").glob("*.md"))
    assert set(re.findall(r"(?<![-\w])(?:--[a-z][a-z-]*|-C)", manual)) == options - {"-h", "--help"} | {"--rulebooks"}
    assert set(re.findall(r"^\| `publish (\w+)", doc("commands"), re.MULTILINE)) == set(commands)


def test_the_deck_list_in_the_docs_has_every_key():
    assert re.findall(r"^(\w+):", section("model", "Decks"), re.MULTILINE) == list(decks.DECK_KEYS)
