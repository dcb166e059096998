"""Examples, with and without an engine."""

import json
import re

import pytest
from support import ROOT

CHAPTER = "rulebooks/{game}/02-contests.md"
ENGINE = "rulebooks/{game}/engine/__init__.py"
MORE_ENGINE = """
    @action
    def gamble(self, seat: Seat) -> int:
        self.accept()
        self.coins[seat] += sum(self.roll(2))
        return self.coins[seat]

    @action
    def steal(self, seat: Seat) -> Piece:
        self.accept()
        return self.pick(self.hands[seat])
"""


def add_example(folder, text):
    """Returns the line of the example's first key."""
    return folder.append(CHAPTER, f"\n```example\n{text.strip()}\n```\n") + 2


@pytest.fixture
def market(starter):
    """The starter, with the engine that the docs show."""
    docs = (ROOT / "docs" / "engines.md").read_text(encoding="utf-8")
    starter.write(ENGINE, re.search(r"```python\n(.*?)```", docs, re.DOTALL)[1] + MORE_ENGINE)
    starter.edit("cards/{game}/cards.yaml", "  text: ", "  notes: ")
    return starter


def test_every_example_runs(starter):
    assert json.loads(starter.run("check", "--json").out)["games"] == {"lantern-market": {"cards": 6, "examples": 3}}


@pytest.mark.parametrize("players", [0, 7])
def test_an_example_cannot_have_no_players_or_too_many(market, players):
    add_example(market, f"players: {players}\nsteps:\n  - expect: game.outcome is none")
    assert "players must be from 1 to 6" in market.problem()["message"]


def test_a_wrong_claim_is_found_at_its_own_line_and_column(starter):
    line = starter.edit(CHAPTER, "[zero]", "[one]")
    problem = starter.problem()
    assert (problem["line"], problem["column"]) == (
        line,
        starter.read(CHAPTER).split("\n")[line - 1].index("[one]") + 1,
    )
    assert problem["message"] == 'example "The Warden holds": the text says one, but pressure(runner, warden) gives 0'


def test_a_changed_constant_fails_a_claim_in_prose(starter):
    starter.edit("rulebooks/{game}/rules.yaml", "max_copies: 3", "max_copies: 4")
    assert starter.problem()["message"] == "the text says three, but rules.max_copies gives 4"


@pytest.mark.parametrize(
    ("words", "bare"),
    [
        ("It costs 2.", ["2"]),
        ("Two of them, or twenty.", ["Two", "twenty"]),
        ("A 3.5 or 10%.", ["3.5", "10"]),
        ("Roll one D6 for the 1st time, [2]{} times, for {{ 2 + 2 }}, by [](#deck).", []),
        ("Stall 66 and [[Stall 66]] are often attended.", []),
    ],
)
def test_numbers_that_nothing_checks(starter, words, bare):
    starter.append("cards/{game}/cards.yaml", "- {name: Stall 66, type: stall, rent: 1}\n")
    line = add_example(starter, f"steps:\n  - say: >\n      It is [3]{{rules.income}}.\n      {words}")
    found = [(problem["line"], problem["column"], problem["code"]) for problem in starter.problems()]
    assert found == [(line + 3, 7 + words.index(number), "bare-number") for number in bare]


@pytest.mark.parametrize(
    ("example", "code"),
    [
        ("steps:\n  - say: Nothing [2]{} here.\n    expect: true", "empty-example"),
        ("steps:\n  - say: It is [3]{rules.income}.\n    expect: rules.income > 3", "wrong-expectation"),
        ("steps:\n  - say: It is [3]{rules.income}.\n    dice: [3]", "example-dice"),
        ("steps:\n  - refuse: check_deck(decks.river_guild)\n    because: deck", "not-refused"),
        ("steps:\n  - refuse: check_deck([cards.eel_seller])\n    because: copies", "wrong-refusal"),
        ("steps:\n  - refuse: check_deck([cards.eel_seller])", "missing-key"),
        ("show: [nobody]\nsteps:\n  - say: It is [3]{rules.income}.", "unknown-name"),
    ],
)
def test_faulty_examples_without_an_engine(starter, example, code):
    add_example(starter, example)
    assert starter.problem()["code"] == code


@pytest.mark.parametrize(("expected", "codes"), [("== 3", []), ("== 4", ["wrong-expectation"])])
def test_an_expectation_is_a_check(starter, expected, codes):
    add_example(starter, f"steps:\n  - say: It holds.\n    expect: rules.income {expected}")
    assert [problem["code"] for problem in starter.problems()] == codes


def test_an_illegal_deck_may_break_several_rules(starter):
    add_example(starter, "steps:\n  - refuse: check_deck(decks.river_guild + [cards.lamp_runner])\n    because: copies")
    assert starter.problems() == []


def test_an_example_with_an_engine_prints_the_rules_that_it_exercised(market):
    add_example(
        market,
        """
title: Hiring
given:
  quill: in_hand(ann, cards.mother_quill)
  eel: in_hand(bob, "Eel Seller")
steps:
  - refuse: hire(quill)
    because: takings
    say: Ann has only [3]{game.coins[ann]} coins.
  - do: gamble(ann)
    dice: [1, 2]
    say: She gambles, and has [six]{result}.
  - do: hire(quill)
    say: She hires [Mother Quill]{game.hired}.
  - do: steal(bob)
    draws: [Eel Seller]
    say: She steals from [Bob]{result.owner}.
""",
    )
    text = market.build().pdf("rulebook").text()
    assert "She gambles, and has six." in text
    assert "Checked against the engine: moves and numbers. Rule 1.2.1" in text
    assert not list(market.root.rglob("__pycache__"))


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("do: gamble(ann)\n    dice: [1]", 'the engine rolls more dice than this step lists under "dice"'),
        ("do: gamble(ann)\n    dice: [1, 2, 3]", "lists 3 dice, but the engine rolls 2"),
        ("do: gamble(ann)\n    dice: [1, 7]", "a die with 6 sides cannot show 7"),
        ("do: steal(ann)", 'the engine draws more at random than this step lists under "draws"'),
        ("do: steal(ann)\n    draws: [Gate Warden]", "Gate Warden cannot be drawn"),
        ("do: hire(quill)", "hire(quill) is refused: Ann cannot pay for Mother Quill (rule 1.2.1, Takings)"),
        ("refuse: hire(quill)\n    because: deck", 'this is refused by "takings"'),
        ("expect: in_hand(bob, cards.eel_seller)", "changes the game"),
        ("do: hier(quill)", 'Did you mean "hire"?'),
    ],
)
def test_faulty_steps_with_an_engine(market, step, message):
    given = "given:\n  quill: in_hand(ann, cards.mother_quill)\nsteps:\n  - say: It is [3]{rules.income}.\n"
    line = add_example(market, f"{given}  - {step}")
    problem = market.problem()
    assert message in problem["message"]
    assert problem["line"] in (line + 4, line + 5)


def test_an_engine_that_raises_gives_its_own_line_and_the_example(market):
    line = market.edit(ENGINE, "return self.coins[seat]", "return self.coins[seat + 9]")
    start = add_example(
        market, "title: Boom\nsteps:\n  - do: gamble(ann)\n    dice: [1, 1]\n    say: It is [5]{result}."
    )
    problem = market.problem()
    assert (problem["file"], problem["line"]) == (ENGINE.format(game=market.game), line)
    assert problem["message"].startswith('example "Boom": the engine raised IndexError')
    assert problem["message"].endswith(f"02-contests.md:{start - 1}:1")


def test_an_engine_that_exits_is_a_problem_too(market):
    line = market.edit(ENGINE, "return self.coins[seat]", "raise SystemExit(0)")
    add_example(market, "title: Boom\nsteps:\n  - do: gamble(ann)\n    dice: [1, 1]\n    say: It is [5]{result}.")
    assert (market.problem()["code"], market.problem()["line"]) == ("engine-crash", line)


def test_a_syntax_error_in_the_engine(market):
    line = market.edit(ENGINE, "def set_table(self)", "def set_table(self")
    assert (market.problem()["code"], market.problem()["line"]) == ("engine-crash", line)


def test_a_keyword_that_the_engine_does_not_handle(market):
    market.edit(ENGINE, '("sly", "swift")', '("sly",)')
    assert market.problem()["message"].startswith("the engine does not handle Swift")


def test_free_text_is_a_warning_in_a_game_with_an_engine(market):
    line = market.edit("cards/{game}/cards.yaml", "  notes: ", "  text: ")
    problem = market.problem()
    assert (problem["line"], problem["severity"], problem["code"]) == (line, "warning", "free-text")
