"""index.html says what each file is, how to print it, and whether it can be relied on."""

import html
import re
import shutil

import pytest
from PIL import Image
from support import Folder

from publish.exports.kinds import KINDS
from publish.reports.file_notes import EXTRAS, kind_of

CARDS = "cards/{game}/cards.yaml"
MARKS = "Out of date|Other options|Draft|May be out of date"


def add_game(root, name):
    folder = Folder(root, name)
    folder.write("rulebooks/{game}/rules.yaml", f"format: 1\ntitle: {name.title()}\nlayout: text\n")
    folder.write("rulebooks/{game}/glossary.yaml", "Bank: The river's edge.\n")
    folder.write(CARDS, "- name: Otter\n  text: Swim to the [[Bank]].\n")
    return folder


@pytest.fixture
def game(tmp_path):
    return add_game(tmp_path, "river")


def entries(folder):
    """The words about each file, by its link."""
    found = {}
    for item in re.findall(r"<li.*?</li>", folder.read("build/index.html"), re.DOTALL):
        link = re.search(r'href="(.*?)"', item)[1]
        assert folder.path(f"build/{link}").exists()
        found[link.removeprefix("river/")] = " ".join(html.unescape(re.sub("<.*?>", "", item)).split())
    return found


def marks(folder):
    return {link: mark[0] for link, words in entries(folder).items() if (mark := re.search(MARKS, words))}


def heading(folder):
    return re.search("<h1>(.*)</h1>", folder.read("build/index.html"))[1]


def test_files_that_a_partial_build_leaves_are_marked_until_the_edit_is_undone(game):
    assert (marks(game.build()), heading(game)) == ({}, "Ready to print")
    game.edit(CARDS, "Swim", "Dive")
    assert marks(game.build("--only", "glossary")) == {"cards.pdf": "Out of date"}
    assert heading(game) == "Partly ready to print"
    game.edit(CARDS, "Dive", "Swim")
    assert marks(game.build("--only", "glossary")) == {}


def test_a_failed_build_and_a_draft_mark_the_files_from_before(game):
    pdf = game.build().pdf("cards").path.read_bytes()
    game.append(CARDS, "  count: lots\n")
    old = {"cards.pdf": "Out of date", "glossary.pdf": "Out of date"}
    assert game.run("build").status == 1
    assert (marks(game), heading(game)) == (old, "Not ready to print")
    assert game.pdf("cards").path.read_bytes() == pdf
    assert game.run("build", "--draft", "--only", "cards").status == 1
    assert marks(game) == old | {"cards-draft.pdf": "Draft"}
    game.edit(CARDS, "lots", "2")
    assert list(entries(game.build().build("--only", "cards"))) == ["cards.pdf", "glossary.pdf"]


def test_a_build_of_one_game_marks_another_only_for_its_own_changes(game):
    other = add_game(game.root, "lake")
    game.build("river").build("lake")
    game.write("templates/{game}/text.yaml", "extends: text\n")
    assert game.run("printed", "lake").status == 0
    other.write("cards/{game}/.DS_Store", "a view")
    assert marks(game.build("river")) == {}
    other.edit(CARDS, "Swim", "Dive")
    assert marks(game.build("river")) == {"lake/cards.pdf": "Out of date", "lake/glossary.pdf": "Out of date"}


def test_only_the_options_that_affect_a_file_count_against_it(game):
    game.build("--backs", "short-edge").build("--only", "cards")
    assert marks(game) == {}
    game.build("--only", "glossary", "--bleed")
    assert marks(game) == {"cards.pdf": "Other options"}
    assert "in --bleed." in entries(game)["cards.pdf"]
    game.write("publish.yaml", "paper: letter\n")
    game.run("audit")
    assert marks(game) == {"cards.pdf": "Other options", "glossary.pdf": "Other options"}


def test_a_picture_from_outside_the_games_folders_counts_as_a_source(game):
    game.edit("rulebooks/{game}/rules.yaml", "text", "bars")
    game.append(CARDS, "  art: ../animals/otter.png\n")
    for folder in ("art/animals", "art/river"):
        game.path(folder).mkdir(parents=True)
    for color, only in (("red", "cards"), ("blue", "glossary")):
        Image.new("RGB", (600, 600), color).save(game.path("art/animals/otter.png"))
        game.build("--only", only)
    assert marks(game) == {"cards.pdf": "Out of date"}


def test_a_file_with_no_record_is_not_vouched_for(game):
    shutil.rmtree(game.build("--paper", "140x200mm").path("build/.cache"))
    assert marks(game.build("--only", "glossary")) == {"cards.pdf": "May be out of date"}
    assert "140 × 200 mm, 1 page" in entries(game)["cards.pdf"]
    assert "A4, 1 page" in entries(game)["glossary.pdf"]


def test_each_file_says_what_it_is_and_how_to_print_it(starter):
    said = entries(starter.build("--paper", "letter", "--backs", "long-edge", "--booklet", "--boxes"))
    for file, purpose, sides in (
        ("cards", "Every card", "both sides, flipping on the long edge"),
        ("deck-river-guild", "cards of this deck", "both sides, flipping on the long edge"),
        ("booklet", "staple", "both sides, flipping on the short edge"),
        ("box-river-guild", "tuck box", "one side."),
    ):
        words = said[f"lantern-market/{file}.pdf"]
        assert purpose in words and "Letter, " in words and f"Print on {sides}" in words


@pytest.mark.parametrize(
    ("backs", "file", "words"), [("gutterfold", "cards", "Fold on the"), ("separate", "cards-backs", "sheets again")]
)
def test_backs_that_need_no_duplex_printer_are_explained(game, backs, file, words):
    assert words in entries(game.build("--only", "cards", "--backs", backs))[f"{file}.pdf"]


def test_the_file_of_backs_is_known_in_any_language(game):
    game.append("rulebooks/{game}/rules.yaml", "language: fr\n")
    said = entries(game.build("--only", "cards", "--backs", "separate"))
    assert "These are the backs" in said["cards-backs.pdf"]
    assert "The backs have a file of their own" in said["cards.pdf"]


def test_a_book_is_a_book_whatever_it_is_called():
    assert [kind_of(stem, "rulebook") for stem in ("deck-building", "learn-booklet")] == ["rulebook", "booklet"]


def test_reports_and_exports_are_linked_whenever_they_are_made_and_marked_when_old(game):
    assert game.run("export", "png", "--dpi", "10").status == 0
    assert not game.path("build/index.html").exists()
    game.build()
    for command in (["audit"], ["simulate", "river"], ["export", "html"]):
        assert game.run(*command).status == 0
    extras = ["html/rulebook.html", "audit.html", "balance.pdf", "png/"]
    assert (list(entries(game))[2:], marks(game)) == (extras, {})
    game.edit(CARDS, "Swim", "Dive")
    assert marks(game.build()) == dict.fromkeys(extras, "Out of date")
    assert "Run publish export html river." in entries(game)["html/rulebook.html"]
    assert set(KINDS) < set(EXTRAS)


def test_a_reprint_is_listed_and_an_edited_page_is_left_alone(game):
    assert game.build().run("printed", "river").status == 0
    game.edit(CARDS, "Swim", "Dive")
    assert game.run("reprint", "river").status == 0
    assert "Only what has changed" in entries(game)["reprint.pdf"]
    assert set(marks(game)) == {"cards.pdf", "glossary.pdf"}
    game.write("build/index.html", "Mine")
    assert game.run("audit").status == 0
    assert game.read("build/index.html") == "Mine"
