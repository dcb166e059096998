"""`publish review`, and the warnings that its record gives a check and a build."""

import json
import shutil
import subprocess

import pytest
from support import Folder

GAME, CONTESTS = "rulebooks/{game}/01-the-game.md", "rulebooks/{game}/02-contests.md"
MODEL, GLOSSARY = "rulebooks/{game}/rules.yaml", "rulebooks/{game}/glossary.yaml"
RECORD = "rulebooks/{game}/reviewed.json"


def accept(folder, *ids):
    result = folder.run("review", folder.game, "--accept", *ids)
    assert result.status == 0, result.err
    return folder


def changes(folder):
    report = json.loads(folder.run("review", folder.game, "--json").out)
    assert report["has_record"], report
    return {each["id"]: each["change"] for each in report["changes"]}


@pytest.fixture
def reviewed(starter):
    return accept(starter)


def test_without_a_record_nothing_is_flagged_or_written(starter):
    starter.edit(GAME, "at most", "at least")
    result = starter.run("review", starter.game)
    assert (result.status, "no review record yet" in result.out) == (0, True)
    assert not starter.path(RECORD).exists()


def test_a_changed_word_is_shown_beside_its_check_until_it_is_accepted(reviewed):
    line = reviewed.edit(GAME, "at most", "at least")
    result = reviewed.run("review", reviewed.game)
    assert result.status == 1
    assert f"01-the-game.md:{line}    ID: rule:copies" in result.out
    assert "was:  A deck holds at most [three]" in result.out
    lines = result.out.splitlines()
    now = next(index for index, each in enumerate(lines) if each.startswith("  now:"))
    assert "".join(letter for letter, mark in zip(*lines[now : now + 2], strict=False) if mark == "^") == "least"
    assert "copies <= (rules.unique_copies" in result.out
    assert accept(reviewed).run("review", reviewed.game).status == 0


def test_check_and_an_unchanged_build_warn_at_the_word(reviewed):
    line = reviewed.edit(CONTESTS, "never below", "never above")
    problem = reviewed.problem()
    assert (problem["severity"], problem["code"], problem["line"]) == ("warning", "unreviewed", line)
    assert reviewed.read(CONTESTS).split("\n")[line - 1][problem["column"] - 1 :].startswith("above")
    assert reviewed.run("build", "--only", "glossary").status == 0
    again = reviewed.run("build", "--only", "glossary")
    assert ("unchanged" in again.out, "rule 2.1.1 Pressure has changed" in again.err) == (True, True)
    assert reviewed.run("build", "--only", "glossary", "--strict").status == 1
    accept(reviewed).build("--only", "glossary")


@pytest.mark.parametrize(
    ("file", "old", "new", "expected"),
    [
        (GAME, "The first to", "The last to", {"rule:the-game": "changed"}),
        (GAME, "{{ rules.opening_hand }}", "{{ rules.income }}", {"rule:deck": "changed"}),
        (GAME, "[one]{rules.unique_copies}", "[one]{rules.free_worth}", {"rule:copies": "changed"}),
        (GAME, "### Deck size", "### Deck limit", {"rule:deck": "changed"}),
        (GAME, "draw a card", "~~draw a card~~", {"rule:takings": "changed"}),
        (GAME, "## Your turn\n", "## Your turn\n\nGo left.\n", {"rule:your-turn": "added"}),
        (GLOSSARY, "It lowers", "It raises", {"term:guard": "changed"}),
        (GLOSSARY, "Contest: A", "Brawl: A fight.\nContest: A", {"term:brawl": "added"}),
        (MODEL, "May contest", "Must contest", {"keyword:swift": "changed"}),
        (MODEL, "rules.income + stalls", "rules.income * stalls", {"formula:takings": "changed"}),
        (MODEL, "card.worth <= rules", "card.worth - 1 <= rules", {"check:trader.fair-price": "changed"}),
        (MODEL, "sly + card.keywords.swift", "sly", {"derived:trader.worth": "changed"}),
        (MODEL, "max_copies: 3", "max_copies: 4", {}),
        (MODEL, 'attribute="rent"', "attribute = 'rent'", {}),
        (GAME, "[three]{", "[four]{", {}),
        (GAME, "You hold a", "You own a", {}),
    ],
)
def test_what_an_edit_raises(reviewed, file, old, new, expected):
    reviewed.edit(file, old, new)
    assert changes(reviewed) == expected


EXTRAS = """
### 7. Ties

The holder wins.[^1]

### Ties

1. Roll.
2. Pay.

| cost | rent |
|---|---|
| 1 | low |

### Bribes

Nobody may pay.[^2]

[^1]: Even at night.
[^2]: Not in coin.
"""


@pytest.mark.parametrize(
    ("old", "new"),
    [("holder", "rival"), ("1. Roll.\n2. Pay.", "1. Pay.\n2. Roll."), ("low", "high"), ("at night", "at noon")],
)
def test_rules_with_no_id_may_move_and_are_still_told_apart(starter, old, new):
    starter.append(CONTESTS, EXTRAS)
    accept(starter)
    first, second, third = EXTRAS.partition("[^1]:")[0].split("\n### ")[1:]
    moved = f"\n### {third.replace('Bribes', 'Bribes {#bribes}')}\n### {second}\n### {first.replace('7.', '9.')}\n"
    starter.edit(CONTESTS, EXTRAS, "")
    starter.append(GAME, f"{moved}[^1]: Even at night.\n[^2]: Not in coin.\n")
    assert changes(starter) == {}
    starter.edit(GAME, old, new)
    [(key, change)] = changes(starter).items()
    assert (key.startswith("rule:ties~"), change) == (True, "changed")
    assert changes(accept(starter, key)) == {}


def test_a_word_in_a_wrapped_list_item_is_found(starter):
    line = starter.append(GAME, "\n1. Pay the <!-- a\n   long --> toll,\n   then go.\n2. Take 1 coin.\n") + 3
    accept(starter).edit(GAME, "then go", "then stay")
    assert starter.problem()["line"] == line


def test_swapping_two_rules_ids_is_a_change(reviewed):
    reviewed.edit(GAME, "Copies {#copies}", "Copies {#deck}")
    reviewed.edit(GAME, "size {#deck}", "size {#copies}")
    assert changes(reviewed) == {"rule:copies": "changed", "rule:deck": "changed"}


def test_some_changes_can_be_accepted_and_a_removed_one_keeps_its_words(starter):
    starter.append(GLOSSARY, "Bribe: A quiet payment.\n")
    accept(starter).edit(GLOSSARY, "Bribe: A quiet payment.\n", "")
    starter.edit(GAME, "at most", "at least")
    starter.edit(MODEL, "May contest", "Must contest")
    assert changes(accept(starter, "copies")) == {"keyword:swift": "changed", "term:bribe": "removed"}
    assert "A quiet payment." in starter.run("review", starter.game).out
    accept(starter, "keyword:swift")
    problem = starter.problem()
    assert '"term:bribe"' in starter.read(RECORD).split("\n")[problem["line"] - 1]
    wrong = starter.run("review", starter.game, "--accept", "term:bride")
    assert (wrong.status, 'Did you mean "term:bribe"' in wrong.err) == (2, True)
    assert changes(accept(starter, "bribe")) == {}


def test_nothing_is_accepted_while_an_example_fails(reviewed):
    before = reviewed.read(RECORD)
    reviewed.edit(MODEL, "rules.income + stalls", "rules.income - stalls")
    assert 'Example "Counting the takings", which FAILS' in reviewed.run("review", reviewed.game).out
    assert reviewed.run("review", reviewed.game, "--accept").status == 1
    assert reviewed.read(RECORD) == before


def test_a_record_that_cannot_be_written_is_not_said_to_be_accepted(starter, tmp_path_factory):
    starter.path(RECORD).symlink_to(tmp_path_factory.mktemp("elsewhere") / "reviewed.json")
    result = starter.run("review", starter.game, "--accept")
    assert (result.status, "Nothing was accepted" in result.out) == (1, True)


def test_an_unreadable_file_does_not_look_like_removed_rules(reviewed):
    reviewed.append(GLOSSARY, "Bad: [\n")
    assert "unreviewed" not in [problem["code"] for problem in reviewed.problems()]


@pytest.mark.parametrize(
    ("old", "new", "code", "words"),
    [
        ('"format": 1', '"format": 2', "newer-format", "Upgrade publish"),
        ('"rule:deck"', '<<<<<<< HEAD\n"rule:deck"', "bad-record", "conflict"),
        ('"rule:deck"', "rule:deck", "bad-record", "not valid JSON"),
        ('"rule:deck": {\n "digest"', '"rule:deck": {\n "digests"', "bad-record", '"rule:deck" is not an entry'),
    ],
)
def test_a_record_that_cannot_be_read_is_an_error_and_is_left_alone(reviewed, old, new, code, words):
    line = reviewed.edit(RECORD, old, new)
    before, problem = reviewed.read(RECORD), reviewed.problem()
    assert (problem["severity"], problem["code"], problem["line"]) == ("error", code, line)
    assert words in problem["message"]
    assert reviewed.run("review", reviewed.game, "--accept").status == 1
    assert reviewed.read(RECORD) == before


@pytest.fixture(scope="module")
def reviewed_fair(tmp_path_factory):
    folder = Folder.bundled(tmp_path_factory.mktemp("fair") / "fair", "tinkers-fair")
    folder.write("cards/{game}/more.yaml", "- {name: Oil, type: tool, text: Help yourself., means: Draw a card.}\n")
    return accept(folder)


@pytest.fixture
def fair(reviewed_fair, tmp_path):
    return Folder(shutil.copytree(reviewed_fair.root, tmp_path / "fair"), reviewed_fair.game)


def warned(folder):
    return [
        problem["message"].partition(" has ")[0] for problem in folder.problems() if problem["code"] == "unreviewed"
    ]


def test_phrases_the_table_and_both_halves_of_means_are_covered(fair):
    fair.edit(MODEL, "You may trash", "Trash")
    fair.edit(MODEL, "seen_by: owner", "seen_by: everybody")
    fair.edit(MODEL, "most: [renown]", "fewest: [renown]")
    fair.edit("cards/{game}/more.yaml", "Draw a card", "Draw 2 cards")
    assert warned(fair) == ["the card Oil", 'the phrase "Refit <n>"', "the table's zone hand", "the table's end"]
    fair.edit("cards/{game}/more.yaml", "Help yourself., means: Draw 2 cards", "Help a friend., means: Draw a card")
    assert "the card Oil" in warned(fair)


def test_seeded_games_say_under_which_rule_they_part(fair):
    fair.edit(MODEL, "trash a card from the stall", "trash 2 cards from the stall")
    out = fair.run("review", fair.game).out
    assert "It serves rule 2.1.4 Slow trade, which has not changed" in out
    partings = [line for line in out.splitlines() if line.startswith("  game ")]
    assert partings
    assert all("Slow trade" in line for line in partings)
    assert "also changes" not in out


def test_a_constant_changes_play_but_is_no_change(fair):
    fair.edit(MODEL, "stall: 5", "stall: 6")
    assert changes(fair) == {}
    fair.edit("rulebooks/{game}/02-playing.md", "to the left", "to the right")
    assert "also changes to constants" in fair.run("review", fair.game).out


@pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
def test_two_branches_that_change_neighbours_and_play_merge(fair, tmp_path):
    base, model = tmp_path / "base.json", fair.read(MODEL)
    shutil.copy(fair.path(RECORD), base)
    edits = (
        ("trash a card from the stall", "trash a card from the stall, then gain a penny"),
        ("Discard your play area. Discard your hand.", "Discard your hand. Discard your play area."),
    )
    fair.edit(MODEL, *edits[0])
    shutil.copy(accept(fair).path(RECORD), theirs := tmp_path / "theirs.json")
    shutil.copy(base, fair.path(RECORD))
    fair.write(MODEL, model.replace(*edits[1]))
    merge = subprocess.run(["git", "merge-file", accept(fair).path(RECORD), base, theirs], check=False)
    assert merge.returncode == 0
    fair.edit(MODEL, *edits[0])
    assert changes(fair) == {}
