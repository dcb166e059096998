"""Where `init` finds the cards: sheets, rows, nested groups and folders of finished faces."""

import pytest
from card_lists import Started, picture, workbook
from support import publish

RULES = "rulebooks/{game}/rules.yaml"
BUGS = [["Name", "Qty", "Text"], ["Ant", 2, "Dig."], ["Bee", 1, "Sting."]]


def test_lookups_and_statistics_are_passed_over(start):
    tabs = {"Summary": [["Name", "Total"], ["ants", 2]], "Bugs": BUGS, "Lookups": [["Name", "Text"], ["Dig", "Dig."]]}
    folder = start("a.xlsx", workbook(tabs))
    assert [card["name"] for card in folder.cards()] == ["Ant", "Bee"]
    assert "Lookups not read" in " ".join(folder.said.split())


def test_an_old_copy_of_a_sheet_is_a_doubt_and_one_line_reads_it(start):
    folder = start("a.xlsx", workbook({"Bugs": BUGS, "Sheet2": BUGS}))
    assert (folder.listed("name"), folder.doubt()[1]) == (["Ant", "Bee"], "Sheet2: ignore")
    folder.edit(RULES, "Sheet2: ignore", "Sheet2: read")
    assert len(folder.listed("name")) == 4


def test_a_sheet_in_another_language_is_not_a_second_deck(start):
    folder = start("a.xlsx", workbook({"EN": BUGS, "FR": [BUGS[0], ["Fourmi", 2, "Creuse."]]}))
    assert (folder.listed("name"), folder.doubt()[1]) == (["Ant", "Bee"], "FR: ignore")


def test_only_the_cards_of_a_file_that_also_lists_their_types(start):
    folder = start("a.json", '{"types": {"bug": 2}, "cards": [{"name": "Ant", "cost": 1}, {"note": null}]}')
    assert [card["name"] for card in folder.cards()] == ["Ant"]


def test_a_sheet_that_is_added_later_is_not_missed(start):
    tabs = {"Bugs": BUGS, "Notes": [["Idea"], ["More ants"]]}
    folder = start("a.xlsx", workbook(tabs))
    folder.write("cards/{game}/a.xlsx", workbook(tabs | {"Birds": BUGS}))
    assert folder.problem()["message"].startswith("this sheet is new, and is not read")


def test_each_sheet_has_its_own_name_and_count(start):
    birds = [["Title", "Copies", "DayRule"], ["Owl", 3, "Sleep."]]
    bugs = [["Name", "Title", "Qty"], ["Ant", "The digger", 2]]
    cards = start("a.xlsx", workbook({"Bugs": bugs, "Birds": birds})).listed("name", "title", "count", "type")
    assert cards == [("Ant", "The digger", 2, "bugs"), ("Owl", None, 3, "birds")]


TICKS = [["Nest", "x", None, None, "x"], ["Hive", None, "x", "x", "x"]]


@pytest.mark.parametrize(
    ("headings", "merged"),
    [
        ([[None, "Makes", None, "Eats"], ["Name", "Wax", "Leaf", "Wax", "Leaf"]], []),
        ([["Name", "Makes", None, "Eats"], [None, "Wax", "Leaf", "Wax", "Leaf"]], []),
        ([["Name", "Makes", None, "Eats"], [None, "Wax", "Leaf", "Wax", "Leaf"]], ["A1:A2", "B1:C1", "D1:E1"]),
    ],
)
def test_two_rows_of_headings(start, headings, merged):
    text = start("a.xlsx", workbook({"A": [*headings, *TICKS]}, merged)).printed()
    assert "Nest Makes: Wax Eats: Leaf Hive Makes: Leaf Eats: Wax and Leaf" in text


def test_two_rows_of_headings_over_numbers(start):
    folder = start("a.csv", ",Day,,Night,\nName,Speed,Sight,Speed,Sight\nAnt,1,2,3,4\n")
    assert folder.listed("day_speed", "night_sight") == [(1, 4)]


def test_a_title_is_no_upper_heading(start):
    assert start("a.csv", "My bugs,,\nName,Speed,Sight\nAnt,1,2\n").listed("speed", "sight") == [(1, 2)]


def test_a_row_with_no_name_is_a_total_unless_it_has_text(start):
    folder = start("a.xlsx", workbook({"A": [*BUGS, [], [None, 3]]}))
    assert "Found 2 designs, 3 copies" in folder.build().said
    folder.write("cards/{game}/a.xlsx", workbook({"A": [*BUGS, [None, 1, "Hum."], [None, 4]]}))
    assert "it has no name, and prints without one" in folder.problem()["message"]
    assert folder.listed("text") == ["Dig.", "Sting.", "Hum."]


def test_titles_between_rows_give_the_type(start):
    folder = start("a.csv", "Name,Qty,Text\nBUGS,,\nAnt,1,Dig.\nBIRDS,,\nOwl,2,Hoot.\nTit,2,\n")
    assert folder.listed("name", "type") == [("Ant", "bugs"), ("Owl", "birds"), ("Tit", "birds")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Ant;1800;;\nBee;1925;;\nCod;1700;Europe;fish\nDab;1650;Asia;fish\n", "a.csv:1:1: error: this row looks like"),
        ("Tell us about a dream.\nName three birds.\n", "a.csv:1:1: error: this row looks like a card"),
        ("Name,Ant,Bee\nCost,1,2\nText,Dig.,Sting.\n", "the headings seem to go down this column"),
    ],
)
def test_a_sheet_that_cannot_be_understood_is_refused(tmp_path, text, message):
    (tmp_path / "a.csv").write_text(text, encoding="utf-8")
    result = publish("init", tmp_path / "new", "--from", tmp_path / "a.csv")
    assert (result.status, message in result.err, (tmp_path / "new").exists()) == (1, True, False)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.json", '{"version": 2, "bugs": [{"name": "Ant", "text": "Dig."}], "birds": [{"name": "Owl"}]}'),
        (
            "a.json",
            '[{"name": "bugs", "cards": {"Ant": "Dig."}},\n{"name": "birds", "cards": ["Owl"]}]',
        ),
        ("a.yaml", "meta: {by: me}\nbugs:\n  Ant: {text: Dig.}\nbirds:\n  Owl: {cost: 1}\n  \nfish:\n"),
        ("a.yaml", "bugs:\n- small:\n  - Ant:\n      text: Dig.\n- large:\nbirds:\n- night:\n  - Owl: {cost: 1}\n"),
        ("a.yaml", "suits:\n  bugs: {color: red, cards: {Ant: Dig.}}\n  birds: {color: blue, cards: [Owl]}\n"),
    ],
)
def test_a_group_becomes_a_field(start, name, text):
    folder = start(name, text).build()
    assert folder.listed("name", "type", "text") == [("Ant", "bugs", "Dig."), ("Owl", "birds", None)]


def test_what_is_nested_in_a_card_prints(start):
    card = "{name: Ant, stats: {speed: 3}, abilities: [{name: Dig, text: Make a hole.}], text: [One., Two.]}"
    text = start("a.yaml", f"- {card}\n").printed()
    assert [words for words in ("3 SPEED", "Dig · Make a hole.", "One. Two.") if words not in text] == []


def test_a_json_file_beside_its_own_copy_is_not_read_twice(start):
    folder = start("a.csv", "name,text\nAnt,Dig.\n")
    folder.write("cards/{game}/a.json", '[{"name": "Ant"}]')
    assert (folder.problem()["code"], folder.listed("name")) == ("unread-file", ["Ant"])


def test_a_key_that_is_a_letter_away_is_a_slip(start):
    cards = "".join(f"- {{name: Ant {n}, speed: {n}, cost1: 1}}\n" for n in range(4))
    folder = start("a.yaml", cards + "- {name: Bee, spede: 7, cost2: 1}\n")
    message, line = folder.doubt()
    assert (line, folder.listed("speed", "cost2")[-1]) == ("spede: speed", (7, 1))
    assert message.startswith('"spede" (1 card) looks like a slip for "speed" (4 cards)')


@pytest.mark.parametrize("rest", ["then rest", "twice"])
def test_text_that_a_comma_cut_short_is_an_error(start, rest):
    folder = start("a.yaml", f"- {{name: Ant, text: Dig, {rest}}}\n")
    assert "Put quotes round the whole" in folder.problem()["message"]
    folder.edit(RULES, "    text: text", f"    text: text\n    {rest}: ignore")
    assert "Put quotes round the whole" in folder.problem()["message"]


def test_a_list_of_finished_faces(start, tmp_path):
    picture(tmp_path / "ant.png", size=(822, 1122))
    folder = start("a.csv", "Name,Qty,Image\nAnt,2,ant.png\n")
    assert "Ant" not in folder.printed()
    assert folder.pdf("cards").image().getpixel((35, 280)) == (0, 255, 0)


def test_a_folder_of_finished_faces(tmp_path):
    names = ["Ant x3", "Bee[face,2]", "Bee[back]", "Strike Back", "back", "birds/Owl", "birds/card back"]
    for name in names:
        picture(tmp_path / "Faces" / f"{name}.png", size=(825, 1425))
    folder = Started.from_source(tmp_path / "new", tmp_path / "Faces").build()
    assert folder.listed("name", "count", "back") == [
        ("Ant", 3, "back.png"),
        ("Bee", 2, "Bee[back].png"),
        ("Strike Back", 1, "back.png"),
        ("Owl", 1, "birds/card back.png"),
    ]
    assert "card_size: tarot" in folder.read(RULES)


def test_only_a_picture_is_taken_for_the_back_of_finished_faces(tmp_path):
    for name in ("Ant", "back", "Back/Bee"):
        picture(tmp_path / "Faces" / f"{name}.png", size=(75, 105))
    (tmp_path / "Faces" / "back.ai").write_bytes(b"the drawing that it was exported from")
    folder = Started.from_source(tmp_path / "new", tmp_path / "Faces")
    assert "\nback: back.png\n" in folder.read(RULES)


def test_a_folder_with_nothing_to_print_is_refused(tmp_path):
    result = publish("init", tmp_path / "new", "--from", tmp_path)
    assert (result.status, "there is no card list here, and no picture" in result.err) == (1, True)
