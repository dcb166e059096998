"""`publish check --fix`."""

import json
import random
from fractions import Fraction

import pytest
from support import Folder

from publish.language.numbers import NUMBER_WORDS
from publish.model.claims import holds
from publish.model.restating import restated

RULES, GAME = "rulebooks/{game}/rules.yaml", "rulebooks/{game}/01-the-game.md"
GLOSSARY, CARDS = "rulebooks/{game}/glossary.yaml", "cards/{game}/cards.yaml"
FORMS = [
    *(("3", 4, "4"), ("+2", 3, "+3"), ("+2", -1, "−1"), ("−2", 1, "+1"), ("-2", -3, "-3"), ("", 3, "3")),
    *(("1,200", 1500, "1,500"), ("1.50", 2, "2.00"), ("1.5", Fraction(7, 4), "1.75")),
    *(("three", 21, "twenty-one"), ("Three", 4, "Four"), ("TWO", 105, "ONE HUNDRED AND FIVE"), ("no", 2, "two")),
    *(("once", 2, "twice"), ("twice", 3, None), ("both", 3, None), ("two", -1, "-1")),
    *(("2/9", Fraction(1, 3), "1/3"), ("6/36", Fraction(5, 18), "10/36"), ("1 in 6", Fraction(1, 4), "1 in 4")),
    *(("Half", Fraction(2, 3), "Two thirds"), ("a third", Fraction(1, 8), "an eighth"), ("½", Fraction(1, 4), "¼")),
    *(("33.3%", Fraction(5, 12), "41.7%"), ("33 %", 0.5, "50 %")),
    *(("5, 6 or 1", [2, 3, 4, 6], "2, 3, 4 or 6"), ("5, 6, and 1", [2, 3], "2 and 3"), ("2+2", [1, 2, 3], "1+2+3")),
    *(("Two and three", [4, 3, 1], "Four, three and one"), ("5 and 6", [], "none"), ("5 and 6", [4], "4")),
    *(("Ann", "Bob", "Bob"), ("Yes", False, "No"), ("Ann", None, None), ("no", 0, "no")),
]


@pytest.fixture
def folder(tmp_path):
    return Folder.starter(tmp_path)


@pytest.mark.parametrize(("old", "value", "new"), FORMS)
def test_a_value_is_said_in_the_form_that_was_written(old, value, new):
    assert restated(old, value, NUMBER_WORDS) == new


def test_a_game_keeps_its_own_number_words():
    assert restated("Deux", 3, ["zéro", "un", "deux", "trois"]) == "Trois"


def test_any_number_can_be_said_truly_in_any_numeric_form():
    chance = random.Random(1)
    for _ in range(2000):
        old = chance.choice(["3", "+2", "1,200", "1.50", "Three", "6/36", "1 in 6", "half", "½", "33.3%", "1/0"])
        value = Fraction(chance.randint(-50, chance.choice([60, 2_000_000])), chance.choice([1, 1, 2, 3, 36]))
        assert holds(restated(old, value, NUMBER_WORDS), value, NUMBER_WORDS), (old, value)


@pytest.mark.parametrize(
    ("encoding", "start", "line_end", "accent"),
    [
        ("utf-8", "", "\n", "e\u0301"),
        ("utf-8", "\ufeff", "\r\n", "é"),
        ("utf-16-be", "\ufeff", "\r", "é"),
        ("cp1252", "", "\r\n", "é"),
    ],
)
def test_only_the_words_of_failing_claims_change(folder, encoding, start, line_end, accent):
    def chapter(takings, income):
        more = f"\nCaf{accent} [[Stall]] [3]{{rules.max_copies}} [{income}]{{rules.income}}, not [3]{{}}.  "
        return (start + text.replace("[7]", f"[{takings}]") + more).replace("\n", line_end).encode(encoding)

    text = folder.read(GAME)
    folder.write(GAME, chapter(7, "Three"))
    folder.edit(RULES, "income: 3", "income: 5")
    folder.path(GAME).chmod(0o640)
    mode, result = folder.path(GAME).stat().st_mode, folder.run("check", "--fix")
    warnings = [line.endswith('gives "Café". Save it as UTF-8') for line in result.err.splitlines()]
    assert (result.status, warnings) == (0, [True] if encoding == "cp1252" else [])
    assert folder.path(GAME).read_bytes() == chapter(9, "Five")
    assert folder.path(GAME).stat().st_mode == mode
    assert "-      with a rent of [3]{arcade.rent}. You gain [7]" in result.out
    assert "+      with a rent of [3]{arcade.rent}. You gain [9]" in result.out
    assert "Rewrote 2 claims in 1 file" in result.out
    assert "No claim needed rewriting" in folder.run("check", "--fix").out


def test_yaml_quotes_and_wrapped_claims_survive(folder):
    folder.edit(RULES, "  income: 3", '  income: 3\n  host: Ann\'s "Inn"\n  faces: [4, 5, 6]')
    typed = "A: 'At [{}]{{rules.host}}.'\nB: \"At [{}]{{rules.host}}.\"\nC: >\n  On [{}]{{rules.faces}}.\n"
    before = folder.read(GLOSSARY)
    folder.append(GLOSSARY, typed.format("Bob''s", "Bob", "1, 2\n  or 3"))
    report = json.loads(folder.run("check", "--fix", "--json", "--select", "cards").out)
    assert report["problems"] == []
    assert [(each["line"], each["old"]) for each in report["fixed"]] == [(5, "Bob's"), (6, "Bob"), (8, "1, 2 or 3")]
    assert folder.read(GLOSSARY) == before + typed.format("Ann''s \"Inn\"", 'Ann\'s \\"Inn\\"', "4, 5\n  or 6")


def test_what_cannot_be_rewritten_safely_stays_an_error(folder):
    folder.edit(RULES, "{{ x }} of its", "[2]{x} of its")
    folder.append(GAME, "\nDraw [twice]{rules.income}, or [2]{rules.incom}.\n")
    folder.write("cards/{game}/more.csv", "name,type,rent,text\nTent,stall,1,Pays [2]{card.rent}.\n")
    before = {name: folder.read(name) for name in (RULES, GAME, "cards/{game}/more.csv")}
    result = folder.run("check", "--fix")
    assert result.status == 1
    assert {name: folder.read(name) for name in before} == before
    for reason in ("different values", "cannot be said in the same form", "in a spreadsheet"):
        assert reason in result.out
    assert "the text says twice, but rules.income gives 3" in result.err


def test_a_claim_that_fails_because_cards_are_unreadable_is_left(folder):
    folder.append(GAME, "\nThere are [six]{cards | length} cards.\n")
    folder.append(CARDS, "- [")
    before = folder.read(GAME)
    assert "cannot be read, so its value may be wrong" in folder.run("check", "--fix").out
    assert folder.read(GAME) == before
