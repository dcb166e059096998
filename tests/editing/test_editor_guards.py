"""What the editor will not write, and what it does when a write fails."""

import shutil
from pathlib import Path

import pytest
from desks import Desk
from support import Folder

from publish.editing.bounds import require_editable
from publish.sources.problems import Fault
from publish.sources.workspace import Workspace

BARS = "templates/{game}/bars.yaml"
NUDGE = {"part": ["picture"], "by": [1, 0, 0, 0, 0]}


@pytest.fixture
def desk(cards_only):
    cards_only.write(BARS, "extends: bars\n")
    desk = Desk(cards_only)
    desk.parts()
    return desk


def test_only_the_editors_own_page_can_write(cards_only, editor):
    shutil.copytree(cards_only.root, editor.root, dirs_exist_ok=True)
    folder = Folder(editor.root, cards_only.game)
    fields = {"game": folder.game, "card": editor.wait_for_cards(6)["cards"][0]["key"], **NUDGE}
    wrong = [{"X-Secret": ""}, {"X-Secret": "é"}, {"Origin": "http://example.test"}, {"Origin": "null"}]
    wrong += [{"Origin": "http://127.0.0.1:1"}, {"Host": "example.test", "Origin": "http://example.test"}]
    assert [editor.post("/edit/layout/place", fields, **each)[0] for each in wrong] == [403] * len(wrong)
    assert editor.get("/edit/layout/place")[0] == 404
    assert editor.address.partition("=")[2].encode() not in editor.get("/")[2] + editor.get("/state")[2]
    assert not folder.path(BARS).exists()
    assert editor.post("/edit/layout/place", fields)[0] == 200
    assert "left + 0.9" in folder.read(BARS)


def test_it_writes_only_sources_and_never_code(tmp_path):
    def is_allowed(name):
        try:
            require_editable(Workspace(tmp_path), tmp_path / name)
        except Fault:
            return False
        return True

    allowed = ["publish.yaml", "cards/g/a.csv", "rulebooks/g/rules.yaml", "templates/g/a.yaml", "art/g/a.otf"]
    others = ["rulebooks/g/engine/a.py", "rulebooks/g/engine/a.yaml", "cards/g/a.py", "art/g/a.html", "a.yaml"]
    others += ["../cards/a.csv", "build/a.yaml", ".git/a.yaml", "cards/.venv/a.json", "templates/../../a.yaml"]
    assert [name for name in allowed + others if is_allowed(name)] == allowed


def test_a_link_is_not_followed_to_anything_else(cards_only):
    cards_only.write("notes/bars.yaml", "extends: bars\n")
    cards_only.path(BARS).parent.mkdir(parents=True)
    cards_only.path(BARS).symlink_to(cards_only.path("notes/bars.yaml"))
    desk = Desk(cards_only)
    desk.parts()
    assert "leaves it alone" in desk.ask("layout/place", **NUDGE)["refused"]
    assert cards_only.read("notes/bars.yaml") == "extends: bars\n"


@pytest.mark.parametrize("theirs", ["extends: bars  # mine\n", "", None])
def test_a_file_that_changed_meanwhile_is_never_overwritten(desk, theirs):
    """Another program's save may have left it empty or missing for a moment."""

    def change():
        desk.folder.path(BARS).unlink() if theirs is None else desk.folder.write(BARS, theirs)

    def is_theirs():
        return not desk.folder.path(BARS).exists() if theirs is None else desk.folder.read(BARS) == theirs

    change()
    assert desk.ask("layout/place", **NUDGE)["refused"] and is_theirs()
    desk.folder.write(BARS, "extends: bars\n")
    desk.do("layout/place", **NUDGE)
    change()
    assert "changed by another program" in desk.ask("undo")["refused"] and is_theirs()


def test_a_failed_write_loses_nothing(desk, monkeypatch):
    def full(path, data):
        path.touch()
        raise OSError(28, "No space left on device")

    desk.do("layout/place", **NUDGE)
    saved = desk.folder.read(BARS)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", full)
        for action, fields in (("layout/place", NUDGE), ("undo", {})):
            assert "is as it was: No space left" in desk.ask(action, **fields)["refused"]
    assert [path.read_text(encoding="utf-8") for path in desk.folder.path(BARS).parent.iterdir()] == [saved]
    desk.do("undo")
    assert desk.folder.read(BARS) == "extends: bars\n"
