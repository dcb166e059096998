"""Workspaces and print records that release 0.1 stored give the same cards today. See records/README.md."""

import json
import shutil

import pytest
from support import ROOT, Folder

GAMES = {"every-part": "every", "first-init": "river-cards"}
RECORD = "cards/{game}/printed/record.json"


def stored(name, tmp_path):
    return Folder(shutil.copytree(ROOT / "tests" / "records" / name, tmp_path / name), GAMES[name])


@pytest.mark.parametrize("name", GAMES)
def test_no_card_back_component_or_rule_has_changed(tmp_path, name):
    folder = stored(name, tmp_path)
    result = folder.run("reprint", folder.game, "--backs", "separate")
    assert (result.status, result.out, result.err) == (0, "Nothing has changed since the last printing.\n", "")


def test_each_card_prints_the_revision_mark_that_it_had(tmp_path):
    folder = stored("every-part", tmp_path)
    cards = json.loads(folder.read(RECORD))["cards"].values()
    marks = {card["name"]: card["mark"] for card in cards}
    printed = folder.build("--only", "cards", "--backs", "long-edge").pdf("cards").text()
    assert len(set(marks.values())) == 13
    assert [name for name, mark in marks.items() if mark not in printed] == []


def test_a_small_change_to_the_stored_game_is_seen(tmp_path):
    folder = stored("every-part", tmp_path)
    folder.edit("templates/{game}/shapes.yaml", "opacity: 0.4", "opacity: 0.41")
    folder.edit("rulebooks/{game}/rules.md", "**Fish** | 1", "**Fish** | 2")
    result = folder.run("reprint", folder.game)
    assert "print 1 card and 1 component; remove 1 card and 1 component; 1 change to the rules" in result.out


def test_a_model_that_init_wrote_gives_the_same_values(tmp_path):
    folder = stored("first-init", tmp_path)
    then = json.loads(folder.read("cards.json"))["cards"]
    assert len(then) == 6
    # A later release may give a card more keys.
    assert [{key: card[key] for key in old} for card, old in zip(folder.cards(), then, strict=True)] == then
