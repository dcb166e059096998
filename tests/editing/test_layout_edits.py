"""What each change in the Layout view does to the files."""

import io
import random
import re

import pytest
from desks import Desk, carrying
from PIL import Image, ImageDraw
from support import Folder, first_and_sweep

from publish.editing.layouts.nudging import each_nudged, nudged
from publish.sources.typed import MM
from publish.text.fonts import built_in_file

OWN = "templates/{game}/own.yaml"
BARS = "templates/{game}/bars.yaml"
RULES = "rulebooks/{game}/rules.yaml"
LAYOUT = """\
# Mine.
parts:
  # The ground
  ground:  {draw: box, at: "0, 0, width, height", fill: '#eeeecc'}   # cream
  band:
    draw: box
    at: [0, 40, width, 8]
    when: card.cost > 1
    fill: gold
  wedge: {draw: polygon, points: "(10, 60), (width - 10, 60), (30, 70)", fill: teal}
  leaf: {draw: path, path: M 40 20 H 50 V 30 Z, fill: teal}
  name: {draw: text, at: "safe + 1, 5, 40, 8", text: "{{ name }}", size: 4 * 3}
"""


@pytest.fixture
def small(tmp_path):
    folder = Folder(tmp_path, "g")
    folder.write(RULES, "format: 1  # the first\ntitle: Gee\nlayout: own\nfields:\n  cost: {type: int, show: cost}\n")
    folder.write("cards/g/cards.csv", "name,cost,text\nAnt,2,Short.\nBumblebee,10,A rather longer text.\n")
    folder.write(OWN, LAYOUT)
    return folder


@pytest.fixture
def desk(small):
    desk = Desk(small)
    desk.parts()
    return desk


@pytest.mark.parametrize(
    ("typed", "by", "wanted"),
    [
        (" 3.2", 0.1, " 3.3"),
        ("safe", -1.5, "safe - 1.5"),
        ("safe + 1", 0.25, "safe + 1.25"),
        ("safe - 1", 1, "safe"),
        ("width * -2", 1, "width * -2 + 1"),
        ("width - 2 * 3", 1, "width - 2 * 3 + 1"),
        ("4 if wide else 2 + 1", 1, "(4 if wide else 2 + 1) + 1"),
        ("(4 if wide else 2) + 1", -1, "4 if wide else 2"),
        ("max(a, b if c else 1)", 2, "max(a, b if c else 1) + 2"),
    ],
)
def test_an_expression_stays_one(typed, by, wanted):
    assert nudged(typed, by) == wanted


def test_each_of_four_numbers_is_nudged_however_they_are_given():
    assert each_nudged("min(a, 2),0,  'x,y' | length, 4", [1, 0, 2, -1]) == "min(a, 2) + 1,0,  'x,y' | length + 2, 3"
    assert each_nudged("(1, 2, a, b)", [1, 0, 2, 0]) == "(2, 2, a + 2, b)"
    assert each_nudged("room(3)", [1, 0, 0, 0]) == "room(3)[0] + 1, room(3)[1], room(3)[2], room(3)[3]"


@pytest.mark.parametrize(
    ("part", "by", "old", "new"),
    [
        ("ground", [1, 0, -2, 0, 0], '"0, 0, width, height"', '"1, 0, width - 2, height"'),
        ("band", [0, 2.5, 0, 1, 0], "[0, 40, width, 8]", "[0, 42.5, width, 9]"),
        ("wedge", [1, 0, 0, 10, 0], "(10, 60), (width - 10, 60), (30, 70)", "(11, 60), (width - 9, 60), (31, 80)"),
        ("leaf", [1, 1, 0, 0, 0], "V 30 Z, fill: teal", 'V 30 Z, fill: teal, at: "41, 21, 10, 10"'),
        ("name", [-1, 0, 0, 0, 0], "safe + 1, 5", "safe, 5"),
        ("name", [0, 0, 0, 0, 30], "4 * 3}", "4 * 3, turn: 30}"),
    ],
)
def test_a_drag_changes_only_its_numbers_and_undo_gives_back_the_bytes(small, part, by, old, new):
    before = ("\ufeff" + LAYOUT.replace("\n", "\r\n")).encode("utf-16-le")
    small.write(OWN, before)
    desk = Desk(small)
    desk.parts()
    desk.do("layout/place", part=[part], by=by)
    after = before.replace(old.encode("utf-16-le"), new.encode("utf-16-le"))
    assert small.path(OWN).read_bytes().decode("utf-16") == after.decode("utf-16") and after != before
    assert desk.do("undo")["history"] == {"redo": f"{'Turn' if by[4] else 'Resize' if any(by[2:]) else 'Move'} {part}"}
    assert small.path(OWN).read_bytes() == before
    desk.do("redo")
    assert small.path(OWN).read_bytes() == after


def test_text_that_is_turned_on_its_side_keeps_its_length(desk):
    desk.do("layout/place", part=["name"], by=[0, 30, 0, 0, 90])
    assert 'at: "safe + 17, 19, 8, 40"' in desk.folder.read(OWN)
    assert desk.parts()["name"]["spots"][0]["box"] == pytest.approx([4.2 * MM, 35 * MM, 40 * MM, 8 * MM])


@pytest.mark.parametrize("layout", first_and_sweep(["bars", "classic", "full-art", "text"]))
def test_every_part_of_a_built_in_layout_goes_where_it_is_dragged_and_comes_back(cards_only, layout):
    cards_only.append(RULES, f"layout: {layout}\n")
    desk, by = Desk(cards_only), [1.5, -0.25, 0.5, 1]
    moved = {name: part for name, part in desk.parts().items() if part["spots"] and part["shows"]}
    assert len(moved) > 8
    for name, part in moved.items():
        desk.do("layout/place", part=part["path"], by=[*by, 0])
        wanted = [side + amount * MM for side, amount in zip(part["spots"][0]["box"], by, strict=True)]
        assert desk.parts()[name]["spots"][0]["box"] == pytest.approx(wanted, abs=0.03), name
        desk.do("undo")
    assert list(cards_only.path("templates").glob("*/*")) == []


def test_a_built_in_layout_gets_a_small_file_that_says_only_what_differs(cards_only):
    desk = Desk(cards_only)
    desk.parts()
    desk.do("layout/place", part=["left_bar"], by=[0, 0, 2, 0, 0])
    desk.do("layout/set", part=[], key="stat_bar", source="#123456")
    desk.do("layout/set", part=["text_box", "flavor"], key="size", number=7.3)
    desk.do("layout/arrange", part=["logo"], verb="delete")
    desk.do("layout/place", part=["left_bar"], by=[0, 0, -2, 0, 0])
    assert cards_only.read(BARS) == (
        "extends: bars\nparts:\n  text_box:\n    parts:\n      flavor:\n        size: text_size - 0.9\n"
        '  logo:\n    when: false\nvalues:\n  stat_bar: "#123456"\n'
    )
    assert cards_only.problems() == []


@pytest.mark.parametrize("extends", [False, True])
def test_parts_are_drawn_in_the_order_that_they_are_put_in(small, extends):
    if extends:
        small.write("templates/g/first.yaml", LAYOUT.replace("leaf: {", "leaf: {after: ground, "))
        small.write(OWN, "extends: first\nparts:\n  dot: {draw: oval, at: '5, 75, 3, 3', fill: red, before: band}\n")
    desk, luck = Desk(small), random.Random(1)
    order = [*desk.parts()]
    for _ in range(12):
        name = order.pop(luck.randrange(len(order)))
        place = luck.randint(0, len(order))
        desk.do("layout/arrange", part=[name], verb="reorder", before=[*order, ""][place])
        order.insert(place, name)
        assert [*desk.parts()] == order
    assert extends or sorted(small.read(OWN).splitlines()) == sorted(LAYOUT.splitlines())


def test_hiding_keeps_a_parts_own_test_and_deleting_keeps_its_neighbours_places(desk):
    for name in ("band", "wedge"):
        desk.do("layout/arrange", part=[name], verb="hide")
        assert desk.parts()[name]["hidden"] and not desk.parts()[name]["shows"]
        desk.do("layout/arrange", part=[name], verb="show")
        assert desk.folder.read(OWN) == LAYOUT
    desk.folder.edit(OWN, "size: 4 * 3", "size: 4 * 3, after: band")
    desk.parts()
    desk.do("layout/arrange", part=["band"], verb="delete")
    assert [*desk.parts()] == ["ground", "name", "wedge", "leaf"]


def test_a_setting_that_cannot_be_read_is_refused_and_not_saved(desk):
    assert (
        "(templates/g/own.yaml, line 12)" in desk.ask("layout/set", part=["name"], key="at", source="1, (2")["refused"]
    )
    assert desk.folder.read(OWN) == LAYOUT


def test_whatever_can_be_added_prints_on_every_type(cards_only):
    cards_only.write(BARS, "parts: {}\n")
    desk = Desk(cards_only)
    offered = desk.do("layout/look")
    choices = [("text", each) for each in offered["texts"]] + [("shape", each) for each in offered["shapes"]]
    for kind, which in [*choices, ("icon", "mdi:sword"), ("icon", "coin"), ("picture", "")]:
        name = desk.do("layout/add", kind=kind, which=which)["part"][0]
        desk.live.look_at(cards_only.game, range(6))
        view = desk.live.view(cards_only.game)
        assert [each.message for card in view.cards for each in card.problems if each.code != "overflow"] == [], which
        assert desk.parts()[name]["spots"]
        desk.do("undo")


def picture(size, window=None):
    image, data = Image.new("RGBA", size, "#203040"), io.BytesIO()
    if window:
        ImageDraw.Draw(image).rectangle(window, (0, 0, 0, 0))
    image.save(data, "PNG")
    return data.getvalue()


def test_a_frame_starts_a_layout_with_the_picture_in_its_window(desk):
    frame = picture((825, 1125), (137, 187, 687, 637))  # a shop's template, with an eighth of an inch of bleed
    desk.do("layout/choose", **carrying("My Frame (1).PNG", frame))
    assert desk.folder.path("art/g/My-Frame-1.png").read_bytes() == frame
    assert "format: 1  # the first\ntitle: Gee\nlayout: card\n" in desk.folder.read(RULES)
    assert desk.checked().problems == []
    parts = desk.parts()
    assert [*parts][:2] == ["picture", "frame"]
    assert [side / MM for side in parts["picture"]["spots"][0]["box"]] == pytest.approx(
        [8.4, 12.7, 46.6, 38.1], abs=2.7
    )
    assert "Bumblebee A rather longer text. 10" in desk.folder.build().pdf("cards").text()
    desk.do("undo")
    assert [path.name for path in desk.folder.root.glob("[at]*/g/*")] == ["own.yaml"]


def test_a_frame_prints_all_that_the_built_in_layout_did(small):
    small.edit(RULES, "layout: own", "layout: classic\nrevision_mark: true\ntypes: {bug: {}, pet: {}}")
    cards = (
        "name,type,cost,title,illustrator,serial,rarity\nAnt,bug,2,The Digger,Linocut,B-017,Uncommon\nCat,pet,1,,,,\n"
    )
    small.write("cards/g/cards.csv", cards)
    desk = Desk(small)
    desk.parts()
    desk.do("layout/choose", **carrying("frame.png", picture((750, 1050), (60, 170, 690, 560))))
    assert small.problems() == []
    printed = small.build().pdf("cards").text()
    assert re.search(r"Ant The Digger BUG 2 Linocut B-017 Uncommon \w{4} Cat PET 1 \w{4}", printed), printed


def test_a_stat_that_is_added_after_the_frame_is_not_left_out_in_silence(desk):
    desk.do("layout/choose")
    desk.folder.append(RULES, "  bite: {type: int, show: stat, default: 1}\n")
    problem = desk.folder.problem()
    assert (problem["code"], problem["file"]) == ("number-left-out", "templates/g/card.yaml")
    assert 'does not print "Bite"' in problem["message"]
    desk.checked()
    desk.parts()
    desk.do("layout/add", kind="text", which="Bite")
    assert "number-left-out" not in [each["code"] for each in desk.folder.problems()]


def test_a_dropped_file_replaces_none_and_must_be_what_it_says(desk):
    for data in (picture((900, 900)), picture((900, 901)), picture((900, 900))):
        desk.do("layout/add", kind="picture", **carrying("../../gem.png", data))
    assert sorted(path.name for path in desk.folder.root.rglob("*.png")) == ["gem-2.png", "gem.png"]
    assert "cannot be read as" in desk.ask("layout/add", kind="picture", **carrying("a.png", b"words"))["refused"]
    assert "should end in" in desk.ask("layout/add", kind="picture", **carrying("a.py", b"import os"))["refused"]
    assert "as a font" in desk.ask("layout/font", **carrying("a.ttf", b"words"))["refused"]
    assert len(list(desk.folder.path("art/g").iterdir())) == 2


def test_a_dropped_font_sets_the_chosen_words_and_its_bold_joins_it(desk):
    for part, weight in ((["name"], "regular"), ([], "bold")):
        file = built_in_file("serif", weight)
        assert (
            desk.do("layout/font", part=part, **carrying(f"{weight}.ttf", file.read_bytes()))["font"]
            == "ibm_plex_serif"
        )
    assert "regular: regular.ttf" in desk.folder.read(RULES) and "bold: bold.ttf" in desk.folder.read(RULES)
    assert "font: ibm_plex_serif" in desk.folder.read(OWN)
    assert b"IBMPlexSerif" in desk.folder.build().pdf("cards").path.read_bytes()


def test_the_worst_cases_are_named(desk):
    assert [*desk.do("layout/worst")["cards"].items()] == [
        ("('cards/g/cards.csv', 'Bumblebee', 1)", "Longest text, longest name, longest number"),
        ("('cards/g/cards.csv', 'Ant', 1)", "Shortest text, shortest name"),
    ]


def test_a_part_with_a_problem_can_still_be_picked_up(desk):
    desk.do("layout/place", part=["name"], by=[-6, 0, 0, 0, 0])
    desk.do("layout/arrange", verb="hide", part=["leaf"])
    desk.do("layout/add", kind="text", which="Flavor")
    assert "edge" in desk.checked().cards[0].problems[0].message
    assert [name for name, part in desk.parts().items() if not part["shows"]] == ["leaf", "flavor"]
    assert "Half is 0.5" in desk.ask("layout/set", part=["band"], key="opacity", number=50.0)["refused"]


def test_a_number_that_the_layout_leaves_out_is_named(desk):
    desk.do("layout/set", part=["band"], key="when", source="")
    assert desk.do("layout/look")["leftOut"] == ["Cost"]
    desk.do("layout/add", kind="text", which="Cost")
    assert desk.do("layout/look")["leftOut"] == []
    desk.do("layout/choose", layout="bars")
    desk.checked()
    assert desk.do("layout/look")["leftOut"] == []


@pytest.mark.parametrize(
    "cut", first_and_sweep(["shape: hex, card_size: 55 mm", "shape: round, card_size: 45 mm", "orientation: landscape"])
)
def test_a_frame_is_for_cards_of_its_own_size_and_shape(small, cut):
    small.write(RULES, small.read(RULES) + f"types:\n  bug: {{}}\n  land: {{{cut}}}\n")
    small.write("cards/g/cards.csv", "name,type,cost,text\nWide Meadow,land,2,Grows.\nAnt,bug,1,Digs.\n")
    small.edit(RULES, "layout: own", "layout: bars")
    desk = Desk(small)
    desk.parts()
    kept, stretched = desk.do("layout/choose", **carrying("frame.png", picture((900, 1300))))["notes"]
    assert kept.endswith("keep their layout: Bug.")
    assert stretched.endswith("so it is stretched.")
    assert "layout: bars\n" in small.read(RULES)
    assert f"  bug: {{}}\n  land: {{{cut}, layout: card}}\n" in small.read(RULES)
    view = desk.checked()
    assert [each.message for holder in (view, *view.cards) for each in holder.problems] == []


def test_a_turned_picture_can_still_be_cropped(small):
    small.write(OWN, 'parts:\n  picture: {draw: art, at: "15, 30, 30, 20", turn: 30}\n')
    small.write("cards/g/cards.csv", "name,cost,art\nAnt,2,ant.png\n")
    small.path("art/g").mkdir(parents=True)
    small.path("art/g/ant.png").write_bytes(picture((900, 400)))
    desk = Desk(small)
    crop = desk.do("card/form", keys=[repr(desk.checked().cards[0].key)])["crop"]
    assert [side / MM for side in crop["frame"]] == pytest.approx([15, 30, 30, 20], abs=0.01)
    assert abs(crop["matrix"][1]) == pytest.approx(0.5)
