"""Values that would print wrongly if they were taken as typed: `init` mends them, or says that it is unsure."""

import datetime

import pytest
from card_lists import workbook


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
