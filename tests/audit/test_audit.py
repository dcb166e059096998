"""One planted fault for each kind of finding."""

import json
import re

import pytest
from race_game import BOOK, ENGINE, GLOSSARY, RACE, RULES, line_of
from support import Folder

from publish.audit import auditing


def audit(folder, *options):
    result = folder.run("audit", "--json", *options)
    report = json.loads(result.out)
    assert result.status == int(any(each["severity"] == "error" for each in report["problems"]))
    return report


def found(folder, *options):
    return [(each["code"], each["file"], each["line"]) for each in audit(folder, *options)["problems"]]


def finding(folder, *options):
    [problem] = audit(folder, *options)["problems"]
    return problem


def noticed(folder):
    return {each["name"]: (each["book"], each["game"]) for each in audit(folder)["games"][folder.game]["constants"]}


def in_play(race, code):
    """Put a line in the engine that whole games reach and examples do not."""
    return race.edit(ENGINE, "self.decks = decks", f"self.decks = decks\n        {code}") + 1


def test_a_clean_game_says_what_shows_each_rule_and_notices_each_constant(race):
    report = audit(race)
    assert report["problems"] == []
    assert {rule["id"]: rule["examples"] for rule in report["games"]["race"]["rules"]} == {
        "stable": [],
        "run": ["A dash", "The finish"],
        "win": ["The finish"],
        "kind": [],
    }
    assert noticed(race) == {
        "rules.goal": ("rule 1.3", "seeded play"),
        "rules.stable_size": ("rule 1.1", "a check on the cards or decks"),
        "rules.turn_limit": ("rule 1.3", "seeded play"),  # only a far-off value shows this one
        "rules.start.coins": ("rule 1.1", "seeded play"),
        "rules.mud[0]": ("rule 1.2", "seeded play"),
        "rules.mud[1]": ("rule 1.2", "seeded play"),
    }
    assert {name: race.read(name) for name in RACE} == RACE


def test_the_starter_audits_clean(tmp_path):
    result = Folder.starter(tmp_path).run("audit")
    assert (result.status, result.err) == (0, "")
    assert "lantern-market: no findings (it has no engine" in result.out
    assert "8 of 8   constants noticed by the book\n" in result.out


@pytest.mark.parametrize(
    "code",
    [
        'self.cite("rest")',
        'self.cite("re" + "st")',
        'self.require(len(decks) < 9, "rest", "too many")',
        'self.require(len(decks) < 9, rule="rest", reason="too many")',
    ],
)
def test_a_rule_that_the_engine_applies_and_no_example_shows(race, code):
    line, cited = race.append(BOOK, "### Resting {#rest}\n\nRest.\n"), in_play(race, code)
    problem = finding(race)
    assert (problem["code"], problem["file"], problem["line"]) == ("unshown-rule", BOOK, line)
    assert f"rule 1.5, Resting ({ENGINE}, line {cited})" in problem["message"]


@pytest.mark.parametrize("heading", ["### Be kind {#kind}", "### Be kind {#kind .house}", "### Be kind"])
def test_a_rule_that_nothing_enforces(race, heading):
    line = race.edit(BOOK, "### Be kind {#kind .advice}", heading)
    assert found(race) == [("unenforced-rule", BOOK, line)]


@pytest.mark.parametrize("code", ['self.cite("runs")', 'self.cite("run" + "s")', 'self.require(1, "runs", "never")'])
def test_an_id_that_the_book_lacks(race, code):
    line, problem = in_play(race, code), finding(race)
    assert (problem["code"], problem["file"], problem["line"]) == ("missing-rule", ENGINE, line)
    assert 'Did you mean "run"?' in problem["message"]


def test_an_id_that_an_example_meets_does_not_stop_the_audit(race):
    line = race.edit(ENGINE, 'self.cite("run")', 'self.cite("ran")')
    assert found(race) == [
        ("unenforced-rule", BOOK, line_of(race, BOOK, "### Running")),
        ("missing-rule", ENGINE, line),
    ]


def test_a_keyword_that_an_example_only_pictures(race):
    race.edit(BOOK, "cards.hare)\n    dice: [4]", "cards.tortoise)\n    dice: [5]")
    race.edit(BOOK, "title: A dash", "title: A dash\nshow: [cards.hare]")
    assert found(race) == [("unshown-keyword", RULES, line_of(race, RULES, "fast:"))]


@pytest.mark.parametrize(
    ("read", "typed", "name"),
    [
        ("self.rules.goal", "12", "rules.goal"),  # though an example quotes the constant
        ("self.rules.start.coins", "2", "rules.start.coins"),
        ("self.rules.mud", "[self.rules.mud[0], 7]", "rules.mud[1]"),
    ],
)
def test_a_number_typed_into_the_engine(race, read, typed, name):
    race.edit(ENGINE, read, typed)
    race.edit(ENGINE, 'self.cite("run")', f'self.cite("run", f"It says {{self.{name}}}")')
    problem = finding(race)
    assert (problem["code"], problem["file"]) == ("game-ignores-constant", RULES)
    assert f"when {name} is " in problem["message"]


def test_a_number_typed_into_the_prose(race):
    line = race.edit(BOOK, "{{ rules.start.coins }}", "2")
    typed, ignored = audit(race)["problems"]
    assert (typed["code"], typed["line"], typed["column"]) == ("typed-number", line, 5)
    assert typed["message"].endswith("It probably stands for rules.start.coins. Write {{ rules.start.coins }}")
    assert (ignored["code"], ignored["line"]) == ("book-ignores-constant", line_of(race, RULES, "start:"))


@pytest.mark.parametrize(
    ("name", "more", "column", "advice"),
    [
        (BOOK, "\nThe goal is far,\nat the twelve.\n", 8, "Write [twelve]{rules.goal}"),
        (BOOK, "\nYou start with coins.\nDraw two cards.\n", 6, "No constant with that value is named like"),
        (BOOK, "\n> It is **far**, and\n> so 99 is too much.\n", 6, "No constant has that value"),
        (BOOK, "\n| Goal | Or |\n|---|---|\n| [12]{rules.goal} | 12 |\n", 22, "Check it, and write"),
        (BOOK, "\nSee [goal 12](#win).\n", 11, "Write {{ rules.goal }}"),
        (GLOSSARY, "Coin: You start\n  with 2 coins.\n", 8, "Write {{ rules.start.coins }}"),
    ],
)
def test_typed_numbers_are_located(race, name, more, column, advice):
    race.append(name, more)
    problem, last = finding(race), race.read(name).count("\n")
    assert (problem["code"], problem["file"], problem["line"], problem["column"]) == (
        "typed-number",
        name,
        last,
        column,
    )
    assert advice in problem["message"]


def test_numbers_that_are_not_findings(race):
    race.append(BOOK, "\n1. Take one D6.\n2. The [2]{} of you read [](#win), and find [twelve]{rules.goal}.\n")
    assert found(race) == []


def test_card_text_is_read_on_request(tmp_path):
    starter = Folder.starter(tmp_path)
    cards = "cards/lantern-market/cards.yaml"
    assert found(starter, "--card-text") == [("typed-number", cards, line_of(starter, cards, "Old favours"))]


@pytest.mark.parametrize(
    ("more", "where"),
    [
        ("\nIt is [twelve]{rules.goal}.\n", "rule 1.4"),
        ('\n```table\nrows: "[rules.goal]"\ncolumns: {Goal: "{{ row }}"}\n```\n', "a figure in rule 1.4"),
        ("\n```example\ntitle: Far\nsteps:\n  - say: It is [12]{rules.goal}.\n```\n", 'the example "Far"'),
        ("", None),
    ],
)
def test_ways_for_the_book_to_notice(race, more, where):
    race.edit(BOOK, ", space {{ rules.goal }},", "")
    race.edit(BOOK, "rules.goal - 1", "11")
    race.edit(BOOK, '"[Ann]{game.outcome.winner} wins."', "It reaches [12]{game.at[ann]}.")
    race.append(BOOK, more)
    assert noticed(race)["rules.goal"][0] == where


@pytest.mark.parametrize("value", ["true", "0.5", "F2", "blue", '"7"'])
def test_every_kind_of_value_is_changed(race, value):
    line = race.edit(RULES, "  goal:", f"  spare: {value}\n  goal:")
    assert sorted(found(race)) == [("book-ignores-constant", RULES, line), ("game-ignores-constant", RULES, line)]
    race.append(BOOK, "\nIt is {{ rules.spare }}.\n")
    in_play(race, "self.spare = self.rules.spare")
    assert found(race) == []


def test_a_pictured_board_notices_only_what_it_draws(race):
    race.edit(RULES, "  goal:", "  drawn: 4\n  unseen: 4\n  goal:")
    race.append(
        RULES, "components:\n  course: {size: 180 x 36 mm, layout: track, values: {spaces: range(rules.drawn)}}\n"
    )
    race.write("templates/race/track.yaml", "extends: track\n")
    race.append(BOOK, "\n```component\nname: course\n```\n")
    signs = noticed(race)
    assert (signs["rules.drawn"][0], signs["rules.unseen"][0]) == ("a figure in rule 1.4", None)


def test_terms_that_only_use_each_other(race):
    line = race.append(GLOSSARY, "Paddock: Beside the [[Turf]].\nTurf: Beside the paddock.\n")
    assert found(race) == [("unused-term", GLOSSARY, line), ("unused-term", GLOSSARY, line + 1)]
    race.edit(GLOSSARY, "A space", "Wet [[Turf|grass]]")
    assert found(race) == []


def test_without_an_engine_only_the_text_is_audited(tmp_path):
    starter = Folder.starter(tmp_path)
    starter.edit("rulebooks/{game}/01-the-game.md", "{{ rules.opening_hand }}", "4")
    starter.append("rulebooks/{game}/glossary.yaml", "Haggle: To argue.\n")
    assert [code for code, _, _ in found(starter)] == ["typed-number", "unused-term", "book-ignores-constant"]


def test_an_engine_for_examples_only_is_judged_on_them(race):
    race.edit(ENGINE, "def start(", "def unused(")
    assert noticed(race)["rules.goal"][1] == 'the example "The finish"'


@pytest.mark.parametrize(
    ("code", "sign"),
    [("while self.rules.goal != 12: pass", "play that never ends"), ("1 / (self.rules.goal == 12)", "seeded play")],
)
def test_a_changed_constant_may_hang_or_crash_the_engine(race, code, sign):
    in_play(race, code)
    assert noticed(race)["rules.goal"][1] == sign


@pytest.mark.parametrize(("code", "words"), [("while True: self.turn = 0", "Does this loop end?"), ("1 / 0", "Zero")])
def test_an_engine_that_cannot_play_unchanged(race, monkeypatch, code, words):
    monkeypatch.setattr(auditing, "PLAY_SECONDS", 1)
    line, problem = in_play(race, code), finding(race)
    assert (problem["code"], problem["file"], problem["line"]) == ("engine-crash", ENGINE, line)
    assert words in problem["message"]


def test_what_an_engine_prints_as_it_plays_stays_out_of_the_json(race):
    in_play(race, 'print("chatter")')
    result = race.run("audit", "--json")
    assert json.loads(result.out)["problems"] == [] and "chatter" in result.err


def test_an_engine_with_its_own_dice_cannot_pass_by_luck(race):
    in_play(race, "import random; self.luck = random.random()")
    assert "comes out differently" in finding(race)["message"]


@pytest.mark.parametrize(("name", "old", "new"), [(BOOK, "[5]", "[6]"), (RULES, "format: 1", "format: [1")])
def test_errors_come_first_and_replace_a_clean_page(race, name, old, new):
    audit(race)
    race.edit(name, old, new)
    result = race.run("audit")
    assert result.status == 1
    assert "race: not audited. Mend its 1 error first" in result.out
    assert "Not audited" in race.read("build/race/audit.html")


def test_the_page_stands_alone_and_keeps_text_as_text(race, tmp_path):
    race.edit(BOOK, "title: A dash", "title: A <script>dash</script>")
    race.edit(BOOK, " .advice", "")
    result = race.run("audit", "race", "--out", tmp_path / "elsewhere")
    assert result.status == 1
    assert result.err.startswith(f"{BOOK}:16:1: error: nothing enforces rule 1.4, Be kind.")
    assert "race: 1 finding\n    3 of 4   rules" in result.out
    assert not race.path("build").exists()
    page = race.read("elsewhere/race/audit.html")
    assert all(words in page for words in ("Rules that nothing enforces", "A &lt;script&gt;dash", "rules.mud[1]"))
    assert not re.search(r'<script|src=|url\(|href="[^#]', page)
    race.run("audit")
    assert race.read("build/race/audit.html") == page


def test_an_unknown_game_is_wrong_usage(race):
    assert race.run("audit", "rase").status == 2


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        (ENGINE, " + card.keywords.fast", " + (card.name == 'Hare') + 0 * card.keywords.fast"),
        (BOOK, "runs to [5]{game.at[ann]}", "is Fast [1]{cards.hare.keywords.fast}"),
    ],
)
def test_a_keyword_counts_only_if_an_example_fails_without_it(race, file, old, new):
    race.edit(file, old, new)
    problem = finding(race)
    assert (
        problem["code"] == "unshown-keyword" and 'passes without the keyword Fast, even "A dash"' in problem["message"]
    )
