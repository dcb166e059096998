"""Which cards `--select` picks, when some of them lack a value."""

import json

import pytest
from support import Folder

from publish.model.design import read_design
from publish.pipeline.selection import selected
from publish.sources.problems import Fault, Problems
from publish.sources.workspace import Workspace

RULES = """
format: 1
fields:
  cost: {type: int, optional: true}
  guard: {type: int, optional: true}
formulas:
  notable(one): one.cost > 2 or one.guard > 2
"""
CARDS = """
- {name: Dear, cost: 5}
- {name: Cheap, cost: 1}
- {name: Wall, guard: 5}
- {name: Fence, guard: 0}
- {name: Both, cost: 1, guard: 5}
- {name: Neither}
"""


@pytest.fixture
def folder(tmp_path):
    folder = Folder(tmp_path, "g")
    folder.write("rulebooks/g/rules.yaml", RULES)
    folder.write("cards/g/cards.yaml", CARDS)
    return folder


def picked(folder, expression):
    return " ".join(entry.name for entry in selected(read_design(Workspace(folder.root), "g", Problems()), expression))


@pytest.mark.parametrize(
    ("form", "one", "other", "names"),
    [
        ("{} or {}", "cost > 2", "guard > 2", "Dear Wall Both"),
        ("{} or {}", "card.cost + 1 > 3", "name == 'Neither'", "Dear Neither"),
        ("{} and {}", "cost < 2", "guard > 2", "Both"),
        ("not ({} or {})", "cost > 2", "guard > 9", "Both"),
        ("not ({} and {})", "cost > 2", "guard > 2", "Cheap Fence Both"),
        ("count == 1 and ({} or {})", "cost > 2", "guard > 2", "Dear Wall Both"),
    ],
)
def test_the_order_of_two_tests_makes_no_difference(folder, form, one, other, names):
    assert picked(folder, form.format(one, other)) == picked(folder, form.format(other, one)) == names


def test_a_formula_picks_as_its_expression_does(folder):
    assert picked(folder, "notable(card)") == "Dear Wall Both"


def test_a_blank_value_still_guards_what_follows_it(folder):
    assert picked(folder, "cost > 0 and 10 / guard == 2") == "Both"


def test_a_mistake_is_not_taken_for_a_blank_by_its_words(folder):
    with pytest.raises(Fault, match="divides by zero"):
        picked(folder, "name == 'blank value' or 1 / 0")


def test_outside_a_selection_a_blank_value_is_an_error(folder):
    folder.append("rulebooks/g/rules.yaml", "checks:\n  - require: card.cost > 0 or true\n")
    assert [each["message"].split(":")[0] for each in folder.problems() if "a blank value" in each["message"]] == [
        f'card "{name}"' for name in ("Wall", "Fence", "Neither")
    ]


def test_a_selection_is_not_warned_of_what_it_leaves_out(tmp_path):
    folder = Folder(tmp_path, "g")
    model = """
format: 1
fields: {answer: {show: back, optional: true}}
components:
  board: {size: 500 x 100 mm}
  coin: {size: 20 x 20 mm, layout: counter, back: heads}
  heads: {size: 20 x 20 mm, layout: counter}
"""
    folder.write("rulebooks/g/rules.yaml", model)
    word = 'draw: text, at: "5, 10, 490, 80", text: NORTHUMBERLANDSHIRE, size: 130, wrap: false'
    folder.write("templates/g/board.yaml", f"parts: {{word: {{{word}}}}}")
    folder.write("cards/g/cards.yaml", "[{name: Plain}, {name: Quiz, answer: Eels}]")

    def codes(*options):
        return sorted(each["code"] for each in json.loads(folder.run("check", "--json", *options).out)["problems"])

    assert codes() == ["backs-not-printed", "backs-not-printed", "cut-words"]
    assert codes("--select", "name == 'Plain'") == []
    assert codes("--select", "name == 'Quiz'") == ["backs-not-printed"]
