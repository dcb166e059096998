"""Values that would print wrongly if they were taken as typed: `init` mends them, or says that it is unsure."""

import datetime
import io
import json

import openpyxl
import pytest
from card_lists import picture, workbook
from support import publish


def test_iterations_are_copies(start):
    assert start("a.csv", "Name,Iterations,Text\nAnt,3,Dig.\nBee,1,Fly.\n").listed("count") == [3, 1]


def test_the_only_unexplained_number_may_be_the_count(start):
    message, line = start("a.csv", "Name,Attack,Runs,Text\nAnt,2,3,Dig.\nBee,5,1,Fly.\n").doubt()
    assert (line, "If it is the number of copies" in message) == ("Runs: runs", True)


@pytest.mark.parametrize("key", ["rewards", "type", "tags", "cost", "rarity"])
def test_a_list_of_mappings_prints_as_text(start, key):
    cards = f"- name: Ant\n  {key}: [{{gold: 2}}]\n- name: Bee\n  {key}: [{{gold: 2}}, {{wax: 1}}]\n"
    printed = start("a.yaml", cards).printed()
    assert (printed.count("Gold: 2"), printed.count("Wax: 1")) == (2, 1)


def test_words_in_a_picture_column_stay_off_the_face(start):
    folder = start("a.csv", "Name,Image,Text\nAnt,,Dig.\nBee,bumble,Fly.\nCod,,Swim.\nDog,a big hound,Bark.\n")
    assert folder.doubt()[1] == "Image: ignore"
    folder.run("build")
    assert "hound" not in folder.pdf("cards").text().lower()


def test_further_picture_columns_share_one_doubt(start):
    folder = start("a.csv", "Name,Text,Icon,Icon2,Icon3\nAnt,Dig.,b.png,c.png,d.png\nBee,Fly.,f.png,g.png,h.png\n")
    assert '"Icon" is not printed (nor "Icon2", "Icon3")' in folder.doubt()[0]


def test_a_closing_br_breaks_the_line(start):
    printed = start("a.csv", "Name,Text\nAnt,Dig.</br>Rest.\n").printed()
    assert ("br" in printed, "Dig.Rest" in printed, "Rest." in printed) == (False, False, True)


@pytest.mark.parametrize("heading", ["Deck", "Type", "Tags"])
def test_keys_print_as_words(start, heading):
    printed = start("a.csv", f"Name,{heading}\nAnt,forest_floor\nBee,open_sky\nCod,open_sky\n").printed().lower()
    assert (printed.count("forest floor"), printed.count("open sky"), "_" in printed) == (1, 2, False)


def test_a_date_that_a_spreadsheet_left_in_a_csv_is_doubted(start):
    assert '"Range" prints "2-Jan"' in start("a.csv", "Name,Range\nAnt,2-Jan\nBee,3\n").doubt()[0]


def test_the_model_takes_a_cell_that_was_a_date_once_it_is_typed_again(start):
    def cards(reach):
        return workbook({"Cards": [["Name", "Range"], ["Ant", reach], ["Bee", 3], ["Cod", 4]]})

    folder = start("a.xlsx", cards(datetime.date(2020, 1, 2)))
    assert "2 copies in all, besides the rows that cannot be read" in folder.said
    assert "turned into a date" in folder.problem()["message"]
    folder.path("cards/{game}/a.xlsx").write_bytes(cards("1-2"))
    assert "1-2" in folder.printed()


def test_a_file_that_would_give_blank_cards_is_refused(tmp_path):
    index = tmp_path / "index.json"
    index.write_text(
        '{"Bugs": [{"Ant": "ant.json", "Bee": "bee.json"}], "Fish": [{"Cod": "c.json", "Eel": "e.json"}]}', "utf-8"
    )
    result = publish("init", tmp_path / "new", "--from", index)
    assert (result.status, (tmp_path / "new").exists()) == (1, False)
    assert "every card would be blank" in result.err
    assert '"Ant" is not printed: it names files' in result.err


def test_a_face_crowded_with_numbers_is_doubted(start):
    headings = "Oak,Ash,Elm,Fir,Yew,Pine,Lime,Plum,Pear,Bay"
    folder = start("a.csv", f"Name,Qty,{headings}\nAnt,1{',2' * 10}\nBee,1{',0' * 10}\n")
    assert "a card prints up to 10 values" in folder.doubt()[0]


def test_a_long_label_is_not_cut_to_initials(start):
    printed = start("a.csv", "Name,Qty,needs_heat_above\nAnt,1,4\nBee,1,2\n").printed()
    assert "needs heat above: 4" in printed.lower()


def test_the_range_holds_a_number_that_its_format_rounds(start):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in (["Name", "Speed"], ["Ant", 2.4], ["Bee", 0.6]):
        book.active.append(row)
    book.active["B2"].number_format = book.active["B3"].number_format = "0"
    book.save(data)
    assert start("a.xlsx", data.getvalue()).problems() == []


def test_card_shaped_pictures_found_by_name_may_be_finished_faces(start, tmp_path):
    for name in ("Ant", "Bee"):
        picture(tmp_path / "images" / f"{name}.png", size=(900, 1200))
    message, line = start("a.csv", "Name,Text\nAnt,Dig.\nBee,Fly.\n").doubt()
    assert (line, "If they are finished faces" in message) == ("pictures: name", True)


def test_a_few_pictures_among_many_cards_are_used_and_doubted(start, tmp_path):
    names = [f"Ant {letter}" for letter in "abcdefghijklmnopqrst"]
    for name in names[:3]:
        picture(tmp_path / "images" / f"{name}.png")
    folder = start("a.csv", "Name,Text\n" + "".join(f"{name},Dig.\n" for name in names))
    assert "3 of 20 cards have a picture" in folder.doubt()[0]


def test_icons_that_are_not_nearby_are_not_dropped_in_silence(start):
    assert start("a.csv", "Name,Icon,Text\nAnt,ant-hill,Dig.\nBee,bee-hive,Fly.\n").doubt()[1] == "Icon: ignore"


def test_sheets_that_may_hold_no_cards_share_one_doubt(start):
    tabs = {sheet: [["Name", "Type"], [f"{sheet} ant", "Bug"]] for sheet in ("Wood", "Field", "Pond", "Hill")}
    assert 'the sheets "Field", "Pond", "Hill" are printed' in start("a.xlsx", workbook(tabs)).doubt()[0]


def test_pictures_outside_an_art_folder_may_be_finished_faces(start, tmp_path):
    for name in ("Ant", "Bee"):
        picture(tmp_path / "deck one" / f"{name}.png")
    assert start("a.csv", "Name,Text\nAnt,Dig.\nBee,Fly.\n").doubt()[1] == "pictures: name"


@pytest.mark.parametrize("code", ['["Dig", "Rest"]', "dealDamage", "on_play", "gain(2)", "hp == 0", "</glow>"])
def test_code_for_a_program_does_not_print_in_silence(start, code):
    message, line = start("a.json", json.dumps([{"name": "Ant", "text": f"Then {code}"}])).doubt()
    assert (line, "looks like code for a program" in message) == ("text: text", True)


def test_plain_words_are_not_taken_for_code(start):
    text = "Draw card(s) from McDuff's <b>iPod</b> [Action] ____ for élu(e) and :big_sword:."
    assert start("a.csv", f"Name,Text\nAnt,{text}\n").problems() == []


def test_styles_and_repeated_headings_stay_off_the_face(start):
    rows = "".join(f"{name},moves,{{ color: black }},Dig.\n" for name in ("Ant", "Bee", "Cod"))
    folder = start("a.csv", f"Name,Moves,Back style,Text\n{rows}")
    assert folder.printed().startswith("Ant Dig. Bee Dig. Cod Dig. A · All cards")
    assert len(folder.pdf("cards")) == 1


def test_a_bold_number_or_choice_in_the_text_box_is_still_read(start):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Name", "Qty", "Home", "Food", "Eggs in the nest"])
    for name in ("Ant", "Bee"):
        book.active.append([name, 1, "Wood", "Sap", 4])
    for cell in book.active[2]:
        cell.font = openpyxl.styles.Font(bold=True)
    book.save(data)
    printed = start("a.xlsx", data.getvalue()).printed()
    assert (printed.count("Home: Wood"), printed.count("Eggs in the nest: 4")) == (2, 2)


def test_a_row_that_is_left_out_stays_out_whichever_column_is_wordy(start):
    rows = "".join(f"{name},Wood,It carries forty times its own weight\n" for name in ("Ant", "Bee", "Cod", "Dog"))
    assert start("a.csv", f"Name,Habits,Feat\n{rows},,To be filled in\n").listed("name") == ["Ant", "Bee", "Cod", "Dog"]


def test_sentences_print_whatever_their_heading(start):
    folder = start("a.csv", "Name,Rule,description_template\nAnt,single,Dig two tunnels.\nBee,all,Fly far away.\n")
    assert "Dig two tunnels." in folder.printed()


def test_a_sheet_of_texts_is_not_left_out_in_silence_for_one_word_of_its_name(start):
    tabs = {"Bugs": [["Name", "Text"], ["Ant", "Dig."]], "Bright Ideas": [["Description", "Cost"], ["Free sap", 2]]}
    assert start("a.xlsx", workbook(tabs)).doubt()[1] == "Bright Ideas: ignore"


def test_a_name_of_n_a_is_no_name(start):
    folder = start("a.csv", "Name,Job,Attack,Speed\nAnt,Digger,2,3\nBee,Flier,3,3\nCod,Diver,3,3\nN/A,Temp,0,2\n")
    assert folder.doubt()[1] == "unnamed: skip"


def test_pictures_of_one_name_in_two_folders_stay_apart(start, tmp_path):
    picture(tmp_path / "wood" / "queen.png", "lime")
    picture(tmp_path / "hive" / "queen.png", "blue")
    folder = start("data/a.csv", "Name,Art,Text\nAnt,../wood/queen.png,Dig.\nBee,../hive/queen.png,Fly.\n")
    page = folder.build().pdf("cards").image()
    assert [page.getpixel((x, 80)) for x in (130, 310)] == [(0, 255, 0), (0, 0, 255)]


def test_a_list_among_the_cards_is_named_as_one(tmp_path):
    source = tmp_path / "a.json"
    source.write_text('[{"name": "Ant", "text": "Dig."},\n[{"name": "Bee", "text": "Fly."}]]', "utf-8")
    assert (
        "a.json:2:1: error: this is a list inside the list" in publish("init", tmp_path / "new", "--from", source).err
    )
