"""`publish printed` and `publish reprint`, and the revision mark."""

import io
import json
import shutil
import subprocess

import pytest
from PIL import Image
from support import MM, ROOT, Folder

CARDS, RULES = "cards/{game}/cards.yaml", "rulebooks/{game}/rules.yaml"
DECK, CHAPTER = "cards/{game}/decks/river-guild.yaml", "rulebooks/{game}/01-the-game.md"
RECORD = "cards/{game}/printed/record.json"
TENT = "\n- {name: Tea Tent, type: stall, rent: 2}\n"
RED, BLUE = (220, 20, 20), (20, 20, 220)


@pytest.fixture
def folder(tmp_path):
    return Folder.starter(tmp_path / "game")


@pytest.fixture
def tiny(tmp_path):
    """A workspace with a record that the first release wrote."""
    shutil.copytree(ROOT / "tests" / "records" / "format-1", tmp_path / "tiny")
    return Folder(tmp_path / "tiny", "tiny")


def record(folder):
    result = folder.run("printed", folder.game)
    assert result.status == 0, result.err
    return {path.name: path.read_bytes() for path in folder.path(RECORD).parent.iterdir()}


def reprint(folder, *arguments):
    """Each card with how many to print and how many to remove."""
    result = folder.run("reprint", folder.game, "--json", *arguments)
    assert result.status == 0, result.out + result.err
    return {card["name"]: (card["print"], card["remove"]) for card in json.loads(result.out)["cards"]}


def written(folder):
    return sorted(path.name for path in folder.path("build/{game}").glob("*"))


def picture(color, kind="PNG", **options):
    file = io.BytesIO()
    Image.new("RGB", (500, 500), color).save(file, kind, **options)
    return file.getvalue()


def shows(pdf, color):
    seen = pdf.image().getcolors(10**6)
    return sum(count for count, each in seen if max(abs(a - b) for a, b in zip(each, color, strict=True)) < 12) > 500


def git(root, *arguments):
    settings = ["-c", "user.name=A", "-c", "user.email=a@example.com", "-c", "commit.gpgsign=false"]
    subprocess.run(["git", *settings, *arguments], cwd=root, check=True, capture_output=True)


def commit(root):
    for arguments in (["init"], ["add", "."], ["commit", "-m", "Printed"]):
        git(root, *arguments)


def test_an_edit_an_addition_a_deletion_and_a_copy_print_three_and_remove_two(folder):
    folder.append(CARDS, TENT)
    record(folder)
    folder.edit(CARDS, "Tea Tent", "Fish Stand")
    folder.edit(CARDS, "flavor: Look all you like.", "notes: Was too rude <b>\n  flavor: Look.")
    folder.edit(CARDS, "rent: 1\n  count: 2", "rent: 1\n  count: 3")
    assert "print 3 cards; remove 2 cards" in folder.run("reprint", folder.game).out
    sheet, changes = folder.pdf("reprint").text(), folder.pdf("changes").text()
    names = ("Silk Arcade", "Fish Stand", "Noodle Cart", "Tea Tent", "Gate Warden", "too rude")
    assert [sheet.count(name) for name in names] == [1, 1, 1, 0, 0, 0]
    for words in ("1 × Tea Tent No longer used", "1 × Silk Arcade Replaced", "up from 2", "Notes: Was too rude <b>"):
        assert words in changes
    assert "Look all you like" in changes and "Gate Warden" not in changes
    record(folder)
    assert "Nothing has changed" in folder.run("reprint", folder.game).out
    assert written(folder) == []


def test_what_is_not_drawn_changes_nothing(folder):
    folder.edit(CARDS, "rent: 3", "rent: 3\n  art: silk.png")
    folder.edit(CARDS, "rent: 1", "rent: 1\n  art: cart.jpg\n  text: Beside the [[Silk Arcade]].")
    folder.write("art/{game}/silk.png", picture(RED))
    folder.write("art/{game}/cart.jpg", picture(BLUE, "JPEG"))
    folder.append(RULES, "revision_mark: true\n")
    before = record(folder)
    folder.write(CARDS, "# Reversed\n" + "\n\n".join(reversed(folder.read(CARDS).split("\n\n"))) + "\n")
    folder.edit(CARDS, "art: silk.png", "art: other.png\n  notes: Fine as it is")
    folder.write("art/{game}/other.png", picture(RED, compress_level=0))
    folder.write("art/{game}/cart.jpg", picture(BLUE, "JPEG", comment="By Ann"))
    folder.write("publish.yaml", "paper: letter\nbleed: true\nink_saver: true\nbacks: long-edge\n")
    assert (reprint(folder), written(folder)) == ({}, [])
    shutil.rmtree(folder.path(RECORD).parent)
    assert record(folder) == before


def test_a_keyword_reprints_its_cards_and_rules_are_compared(folder):
    folder.append(
        CHAPTER, "\n### Bribes\n\nNever.\n\n```table\nrows: '[rules.opening_hand]'\ncolumns: {Hand: '{{ row }}'}\n```\n"
    )
    folder.edit(CHAPTER, "## Your turn", "### Gifts\n\nAt any time.\n\n## Your turn")
    record(folder)
    folder.edit(RULES, "Ignores", "Slips past")
    folder.edit(RULES, "opening_hand: 4", "opening_hand: 5")
    folder.edit(CHAPTER, "### Gifts\n\nAt any time.\n\n", "")
    folder.edit("rulebooks/{game}/02-contests.md", "### Pressure", "### Truce\n\nAgree one.\n\n### Pressure")
    assert reprint(folder) == {"Mother Quill": (1, 1), "Eel Seller": (2, 2)}
    rules = folder.pdf("changes").text().partition("Rules added")[2]
    assert "2.1.1 Truce Agree one. Rules removed Formerly 1.1.4 Gifts At any time. Rules reworded" in rules
    for words in ("draw 4.", "draw 5.", "HAND; 5", "Slips past X"):
        assert words.lower() in rules.lower()
    assert "Pressure" not in rules and "Takings" not in rules  # renumbered, and refers to the renumbered one


def test_the_old_face_is_shown_after_its_picture_has_gone(folder):
    folder.edit(CARDS, "rent: 3", "rent: 3\n  art: silk.png")
    folder.write("art/{game}/silk.png", picture(RED))
    before = record(folder)
    folder.write("art/{game}/silk.png", picture(BLUE, compress_level=0))
    assert reprint(folder) == {"Silk Arcade": (1, 1)}
    changes, sheet = folder.pdf("changes"), folder.pdf("reprint")
    assert [shows(changes, RED), shows(changes, BLUE), shows(sheet, RED), shows(sheet, BLUE)] == [1, 1, 0, 1]
    after = record(folder)
    assert len(before.keys() - after.keys()) == len(after.keys() - before.keys()) == 1


def test_a_deck_is_compared_by_its_own_list(folder):
    record(folder)
    folder.append(CARDS, TENT + "- {name: Unused, type: stall, rent: 1}\n")
    folder.edit(DECK, "Noodle Cart: 2", "Tea Tent: 1\n  Noodle Cart: 1")
    assert reprint(folder, "--deck", "River Guild") == {"Tea Tent": (1, 0), "Noodle Cart": (0, 1)}
    wrong = folder.run("reprint", folder.game, "--deck", "river-gild")
    assert wrong.status == 2 and 'Did you mean "river-guild"' in wrong.err


def test_print_options_apply_and_backs_count_only_when_printed(tiny):
    tiny.edit("templates/back.yaml", "fill: color", "fill: white")
    assert "back alone has changed on 3 cards" in tiny.run("reprint", "tiny").out
    assert reprint(tiny, "--backs", "separate", "--paper", "letter") == {"Ant": (2, 2), "Bee": (1, 1)}
    assert written(tiny) == ["changes.pdf", "reprint-backs.pdf", "reprint.pdf"]
    assert sorted(tiny.pdf("reprint").size()) == sorted(tiny.pdf("changes").size()) == [612, 792]
    assert "leaves out 2 cards" in tiny.run("reprint", "tiny", "--backs", "long-edge", "--select", "power > 1").out
    assert (len(tiny.pdf("reprint")), "Ant" in tiny.pdf("reprint").text()) == (2, False)


def test_cards_of_one_name_and_components(tiny):
    tiny.append(CARDS, "- {name: Bee, power: 3, art: dot.png}\n")
    tiny.append(RULES, "components:\n  coin: {size: 20 x 20 mm, layout: counter, count: 2}\n")
    record(tiny)
    tiny.edit(CARDS, "power: 2", "power: 4")
    tiny.edit(RULES, "count: 2", "count: 5")
    assert "print 1 card and 3 components; remove 1 card." in tiny.run("reprint", "tiny").out
    assert "Power: 2 → 4" in tiny.pdf("changes").text()
    assert written(tiny) == ["changes.pdf", "reprint-components.pdf", "reprint.pdf"]


def test_the_first_format_is_still_read_and_its_faces_still_match(tiny):
    assert "Nothing has changed" in tiny.run("reprint", "tiny").out
    tiny.edit(CARDS, "power: 1", "power: 5")
    assert reprint(tiny, "--deck", "ants") == {"Ant": (2, 2)}
    assert "Power: 1 → 5" in tiny.pdf("changes").text()


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ('"format": 1', '"format": 2', ":1:1: error: this print record is format 2"),
        ('  "cards"', '<<<<<<< HEAD\n  "cards"', ":3:1: error: this print record is damaged"),
        ('"copies": 2', '"copies": "two"', '"copies" is missing or wrong'),
        ('"face": "', '"face": "../', "wrong fingerprint"),
        ('"ant": 2', '"wasp": 2', 'a deck holds "wasp"'),
    ],
)
def test_a_record_that_cannot_be_read_is_refused(tiny, old, new, says):
    tiny.edit(RECORD, old, new)
    result = tiny.run("reprint", "tiny")
    assert result.status == 1 and says in result.err and result.err.startswith("cards/tiny/printed/record.json:")
    assert tiny.run("printed", "tiny").status == ("format" in old)  # only a newer one is never replaced


def test_a_lost_picture_is_a_warning_and_a_lost_record_an_error(tiny):
    for path in tiny.path(RECORD).parent.glob("*.jpg"):
        path.unlink()
    tiny.edit(CARDS, "power: 1", "power: 5")
    result = tiny.run("reprint", "tiny")
    assert result.status == 0 and "cannot show that old face" in result.err
    tiny.path(RECORD).unlink()
    result = tiny.run("reprint", "tiny")
    assert result.status == 1 and 'Run "publish printed tiny"' in result.err


def test_a_game_with_an_error_is_neither_recorded_nor_reprinted(tiny):
    before = tiny.read(RECORD)
    tiny.edit(CARDS, "power: 1", "power: lots")
    assert [tiny.run(command, "tiny").status for command in ("printed", "reprint")] == [1, 1]
    assert (tiny.read(RECORD), written(tiny)) == (before, [])


def test_since_reads_old_sources_and_never_runs_the_old_engine(folder, tmp_path):
    ran = tmp_path / "ran"
    folder.write("rulebooks/{game}/engine/__init__.py", f"open({str(ran)!r}, 'w').close()\n")
    folder.edit(CARDS, "rent: 3", "rent: 3\n  art: ../common/sé da.png")
    folder.write("art/common/sé da.png", picture(RED))
    folder.write("art/{game}/README", "The pictures are shared.")
    commit(tmp_path)  # the workspace is a folder inside the repository
    shutil.rmtree(folder.path("rulebooks/{game}/engine"))
    assert reprint(folder, "--since", "HEAD") == {}
    folder.write("art/common/sé da.png", picture(BLUE, compress_level=0))
    assert reprint(folder, "--since", "HEAD") == {"Silk Arcade": (1, 1)}
    assert shows(folder.pdf("changes"), RED)
    assert not ran.exists() and not folder.path(RECORD).parent.exists()


def test_since_refuses_what_it_cannot_read(tiny, monkeypatch):
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tiny.root.parent))
    assert tiny.run("reprint", "tiny", "--since", "HEAD").status == 2
    cards = tiny.read(CARDS)
    tiny.write(CARDS, "- [")
    commit(tiny.root)
    tiny.write(CARDS, cards)
    for revision in ("nope", "--help", "HEAD:cards", ""):
        result = tiny.run("reprint", "tiny", f"--since={revision}")
        assert result.status == 2 and "git knows no commit" in result.err
    result = tiny.run("reprint", "tiny", "--since", "HEAD")
    assert result.status == 1 and "cards/tiny/cards.yaml:1:3: error: as it was at" in result.err


@pytest.mark.parametrize("layout", ["bars", "classic"])
def test_the_mark_is_legible_safe_and_changes_only_with_the_face(folder, layout):
    def marks():
        return {key: card["mark"] for key, card in json.loads(record(folder)["record.json"])["cards"].items()}

    folder.edit(RULES, "layout: bars", f"layout: {layout}\nrevision_mark: true")
    before = marks()
    folder.edit(CARDS, "rarity: rare", "rarity: epic")
    folder.edit(CARDS, "count: 3", "count: 1\n  notes: Fewer")
    after = marks()
    assert [key for key in before if before[key] != after[key]] == ["mother_quill"]
    folder.build("--select", "[cards.mother_quill]", "--bleed", "--ink-saver")
    assert after["mother_quill"] in folder.pdf("selection").text()
    # On paper that holds only this card, it is in the middle.
    sheet = folder.build("--select", "[cards.mother_quill]", "--paper", "100x120mm").pdf("selection")
    for letter in sheet.find(after["mother_quill"]):
        assert letter.size >= 6
        assert letter.right <= sheet.size()[0] / 2 + (63.5 / 2 - 3.2) * MM + 0.1
        assert letter.bottom <= sheet.size()[1] / 2 + (88.9 / 2 - 3.2) * MM


def test_a_layout_without_the_mark_is_a_warning(tiny):
    tiny.edit("templates/plain.yaml", " {{ revision_mark }}", "")
    assert tiny.problem()["code"] == "no-revision-mark"
