"""`publish pull`, from a server on this computer."""

import io
import json
import socket
import zipfile

import pytest
from card_lists import Started, workbook
from sheet_server import SIGN_IN, serving
from support import Folder, publish

COPY, RULES = "cards/{game}/River.xlsx", "rulebooks/{game}/rules.yaml"
HEADINGS = ["Name", "Text"]
FIRST = workbook({"Sheet": [HEADINGS, ["Otter", "Swim."], ["Heron", "Wade."], ["Pike", "Bite."]]})
SECOND = workbook({"Sheet": [HEADINGS, ["Eel", "Slip."], ["Otter", "Dive."], ["Heron", "Wade."], ["Vole", "Dig."]]})
EDITED = workbook({"Sheet": [HEADINGS, ["Otter", "My own words."]]})


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with serving("A later title", FIRST) as server:
        yield server


@pytest.fixture
def game(tmp_path, server):
    folder = Folder(tmp_path, "river")
    folder.write(RULES, f"format: 1\ntitle: River\nimport:\n  pull:\n    River.xlsx: {server.address}\n")
    assert folder.run("pull").out.endswith("River.xlsx  downloaded: 3 cards added\n")
    return folder


def test_a_game_starts_from_a_sheet_and_follows_it(tmp_path, server):
    folder = Started.from_source(tmp_path / "new", server.address)
    assert (folder.game, len(folder.cards())) == ("a-later-title", 3)
    server.workbook = SECOND
    assert folder.run("pull").status == 0
    assert (len(folder.cards()), folder.path("replaced").exists()) == (4, False)


def test_a_sign_in_page_starts_no_game(tmp_path, server):
    server.instead = lambda handler: handler.answer(302, Location=f"{server.site}/ServiceLogin")
    result = publish("init", tmp_path / "new", "--from", server.address)
    assert (result.status, "Share" in result.err, (tmp_path / "new").exists()) == (1, True, False)


def test_a_pull_says_what_came_went_and_changed(game, server):
    server.workbook = SECOND
    assert game.run("pull").out.endswith("River.xlsx  updated: 2 cards added, 1 card removed, 1 card changed\n")
    assert [card["name"] for card in game.cards()] == ["Eel", "Otter", "Heron", "Vole"]
    assert not game.path("replaced").exists()


def test_the_same_sheet_with_other_dates_leaves_the_copy_untouched(game, server):
    again = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(FIRST)) as old, zipfile.ZipFile(again, "w") as new:
        for name in old.namelist():
            new.writestr(zipfile.ZipInfo(name, (2001, 1, 1, 0, 0, 0)), old.read(name))
    server.workbook = again.getvalue()
    report = json.loads(game.run("pull", "--json").out)
    assert (report["files"], report["sheets"][0]["state"]) == ([], "unchanged")
    assert game.path(COPY).read_bytes() == FIRST


def test_every_edited_or_damaged_copy_is_kept_where_it_is_not_read(game):
    for number, own in enumerate([EDITED, b"damaged"], 1):
        game.write(COPY, own)
        kept = game.path(f"replaced/river/River {number}.xlsx")
        assert f"had been edited on this computer, so it is kept as {kept}" in game.run("pull").out
        assert (kept.read_bytes(), game.path(COPY).read_bytes()) == (own, FIRST)
    assert game.path("replaced/river/River 1.xlsx").read_bytes() == EDITED
    assert len(game.cards()) == 3
    assert game.problems() == []


def test_a_copy_that_no_pull_is_known_to_have_made_is_kept(game, server):
    game.path("cards/{game}/.pulled").unlink()
    server.workbook = SECOND
    assert "may have been edited" in game.run("pull").out
    assert game.path("replaced/river/River 1.xlsx").read_bytes() == FIRST


@pytest.mark.parametrize("body", [SIGN_IN, SECOND[:-50]], ids=["sign-in page", "cut short"])
def test_a_failed_pull_leaves_the_copy_and_other_sheets_still_come(game, server, body):
    game.append(RULES, f"    More.xlsx: {server.site}/spreadsheets/d/e/2PACX-KEY/pubhtml\n")
    server.instead = lambda to: to.answer(200, SECOND if "2PACX" in to.path else body)
    result = game.run("pull")
    assert result.status == 1
    assert result.err.startswith("rulebooks/river/rules.yaml:5:17: error: River.xlsx is left as it was: ")
    assert (game.path(COPY).read_bytes(), game.path("cards/{game}/More.xlsx").read_bytes()) == (FIRST, SECOND)


def test_mistakes_in_the_model_or_the_sheet_stop_no_pull(game, server):
    game.append(RULES, "card_size: vast\n")
    server.workbook = workbook({"Sheet": [["Name", "Count"], ["Otter", "plenty"]]})
    result = game.run("pull")
    assert (result.status, game.path(COPY).read_bytes()) == (0, server.workbook)
    assert "Run publish check" in result.out


@pytest.mark.parametrize("name", ["../River.xlsx", "River.csv", ".xlsx"])
def test_a_copy_is_a_workbook_in_the_games_own_folder(game, server, name):
    line, asked = game.edit(RULES, "River.xlsx", name), len(server.asked)
    assert (game.problem()["code"], game.problem()["line"]) == ("bad-name", line)
    assert (game.run("pull").status, len(server.asked)) == (1, asked)


def test_with_no_sheet_it_says_how_to_name_one(starter):
    result = starter.run("pull")
    assert result.status == 2
    assert "import: {pull:" in result.err


def test_no_other_command_uses_the_network(game, monkeypatch):
    tried = []
    monkeypatch.setattr(socket.socket, "connect", lambda _, address: tried.append(address))
    assert [game.run(*command).status for command in (["build"], ["export", "pdf"], ["schema"])] == [0, 0, 0]
    assert tried == []
