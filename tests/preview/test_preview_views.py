"""What the preview shows after each kind of edit."""

import io
from pathlib import Path

import pytest
from PIL import Image

from publish.faces.known_faces import KnownFaces
from publish.preview.checking import next_view
from publish.preview.first_look import without_reading
from publish.preview.views import GameView
from publish.preview.watching import is_source
from publish.sources.workspace import Workspace

CARDS = "cards/{game}/cards.yaml"
RULES = "rulebooks/{game}/rules.yaml"


def look(folder, before=None):
    view = next_view(before or GameView(), Workspace(folder.root), folder.game, lambda *_: None)
    assert view.traceback == ""
    return view


def pictures(view):
    return [(card.name, card.picture.key) for card in view.cards]


def test_a_picture_changes_its_name_only_when_it_would_look_different(starter):
    before = look(starter)
    starter.write(CARDS, "# Every card moves down a line.\n" + starter.read(CARDS).replace("First to", "Last to"))
    after = look(starter, before)
    assert [name for name, _ in set(pictures(after)) - set(pictures(before))] == ["Lamp Runner"]
    assert before.pages[0].key == after.pages[0].key


def test_new_art_under_an_old_name_is_shown(cards_only):
    cards_only.edit(CARDS, "  rent: 3\n", "  rent: 3\n  art: silk.png\n")
    seen = []
    for color, side in (((255, 0, 0), 600), ((0, 0, 255), 700)):
        data = io.BytesIO()
        Image.new("RGB", (side, side), color).save(data, "PNG")
        cards_only.write("art/{game}/silk.png", data.getvalue())
        picture = look(cards_only).cards[-1].picture
        image = Image.open(io.BytesIO(picture.png(400)))
        assert (image.height, image.getpixel((150, 80))) == (400, color)
        seen.append(picture.key)
    assert seen[0] != seen[1]


@pytest.mark.parametrize("name", [CARDS, RULES, "templates/bars.yaml"])
def test_the_last_good_pictures_stay_while_a_file_is_broken(starter, name):
    starter.write("templates/bars.yaml", "extends: bars\n")
    good, text = look(starter), starter.read(name)
    starter.append(name, "oops: [\n")
    broken = look(starter, look(starter, good))
    assert pictures(broken) == pictures(good)
    assert broken.pages == good.pages
    assert broken.pages_stale and all(card.stale for card in broken.cards)
    assert [error.place.file for error in broken.errors] == [name.format(game=starter.game)]
    starter.write(name, text)
    mended = look(starter, broken)
    assert pictures(mended) == pictures(good)
    assert not mended.pages_stale and not any(card.stale for card in mended.cards)


def test_a_card_that_cannot_be_read_keeps_its_place_and_its_last_good_picture(cards_only):
    good = look(cards_only)
    cards_only.edit(CARDS, "guild: Hill", "guild: Hil")
    stamped = look(cards_only, good)
    assert stamped.cards[1].picture.key != good.cards[1].picture.key
    line = cards_only.edit(CARDS, "type: trader\n  cost: 2", "type: trder\n  cost: 2")
    view = look(cards_only, stamped)
    assert pictures(view) == pictures(good)
    [card] = [card for card in view.cards if card.stale]
    assert (card.name, [problem.place.line for problem in card.problems]) == ("Gate Warden", [line])


def test_a_deleted_card_goes_even_if_that_is_an_error(starter):
    starter.path("cards/{game}/decks/river-guild.yaml").unlink()
    before = look(starter)
    starter.edit(CARDS, "name: Eel Seller", "name: Eel Seller\n  status: cut")
    after = look(starter, before)
    assert starter.path(CARDS) in [starter.root / error.place.file for error in after.errors]  # the deck is short
    assert [card.name for card in after.cards] == [card.name for card in before.cards if card.name != "Eel Seller"]


def test_only_sources_start_a_rebuild():
    sources = ["publish.yaml", "cards/build/cards.yaml", "rulebooks/g/engine/game.py"]
    others = ["build/g/cards.pdf", ".git/index", ".venv/x.py", "cards/g/.a.swp", "cards/g/~$a.xlsx", "cards/g/a.yaml~"]
    assert [name for name in sources + others if is_source(Path(name))] == sources


def at_once(folder, before, name=CARDS):
    return without_reading(before, [folder.path(name)], [card.key for card in before.cards], KnownFaces())


def shown_at_once(folder, before, name=CARDS):
    sooner = at_once(folder, before, name)
    assert sooner and pictures(sooner) == pictures(look(folder, before)) != pictures(before)


@pytest.mark.parametrize(
    ("old", "new"),
    [("First to", "Last to"), ("  rent: 3\n", "  rent: 3\n  title: The finest\n"), ("  rent: 3\n", "  rent: 2\n")],
)
def test_an_edited_card_is_shown_before_the_rebuild_as_it_will_be_after(cards_only, old, new):
    before = look(cards_only)
    cards_only.edit(CARDS, old, new)
    shown_at_once(cards_only, before)


def test_an_edited_row_is_shown_before_the_rebuild(cards_only):
    cards_only.write("cards/{game}/more.csv", "name,type,rent\nTea Stand,stall,1\nFig Stand,stall,2\n")
    before = look(cards_only)
    cards_only.edit("cards/{game}/more.csv", "stall,2", "stall,3")
    shown_at_once(cards_only, before, "cards/{game}/more.csv")


def test_an_edited_card_in_json_is_shown_before_the_rebuild(cards_only):
    cards = '[\n {"name": "Tea", "type": "stall", "rent": 1},\n {"name": "Fig", "type": "stall", "rent": 2}\n]'
    cards_only.write("cards/{game}/more.json", cards)
    before = look(cards_only)
    cards_only.edit("cards/{game}/more.json", "2", "3")
    shown_at_once(cards_only, before, "cards/{game}/more.json")


def test_a_deleted_row_is_not_taken_for_an_edit_of_those_after_it(cards_only):
    cards_only.write(
        "cards/{game}/more.csv", "name,type,rent\nTea Stand,stall,1\nFig Stand,stall,2\nNut Stand,stall,3\n"
    )
    before = look(cards_only)
    cards_only.edit("cards/{game}/more.csv", "Fig Stand,stall,2\n", "")
    assert at_once(cards_only, before, "cards/{game}/more.csv") is None


def test_an_edited_layout_is_shown_before_the_rebuild(cards_only):
    before = look(cards_only)
    cards_only.write("templates/{game}/bars.yaml", "extends: bars\nvalues: {stat_bar: teal}\n")
    shown_at_once(cards_only, before, "templates/{game}/bars.yaml")


def test_a_mistake_on_a_card_is_shown_before_the_rebuild(cards_only):
    before = look(cards_only)
    line = cards_only.edit(CARDS, "  rent: 3\n", "  rent: 9\n")
    assert [problem.place.line for problem in at_once(cards_only, before).cards[-1].problems] == [line]
    shown_at_once(cards_only, before)


@pytest.mark.parametrize("new", ["  rent: [\n", "  rent: 3\n- name: New\n"])
def test_a_broken_file_or_a_new_card_waits_for_the_rebuild(cards_only, new):
    before = look(cards_only)
    cards_only.edit(CARDS, "  rent: 3\n", new)
    assert at_once(cards_only, before) is None


def test_a_card_that_shares_its_size_with_others_waits_for_the_rebuild(cards_only):
    words = '{draw: text, at: "5, 5, 50, 9", text: "{{ name }}", size: 30, wrap: false, same_size: true}'
    cards_only.write("templates/{game}/bars.yaml", f"parts: {{name: {words}}}")
    cards_only.write("cards/{game}/more.csv", "name,type,rent\nTea Stand,stall,1\n")
    before = look(cards_only)
    cards_only.edit("cards/{game}/more.csv", "Tea Stand", "The Longest Tea Stand of All")
    assert before.cards
    assert at_once(cards_only, before, "cards/{game}/more.csv") is None
    assert len(set(pictures(look(cards_only, before))) - set(pictures(before))) > 1
