"""The backs of components and decks."""

import csv
import json
import math

import pytest
from pieces import BLUE, RED, game, where, with_picture
from PIL import Image, ImageChops


def test_components_print_and_reprint_with_their_backs(tmp_path):
    model = """components:
  light: {size: 20 mm, shape: round, layout: counter, count: 3, values: {text: '"L"'}, back: heavy}
  heavy: {size: 20 mm, shape: round, layout: counter, values: {text: '"H"'}}
  lone: {size: 20 mm, shape: hex, layout: counter, values: {text: '"Z"'}}"""
    folder = game(tmp_path, model)
    assert folder.problem()["code"] == "backs-not-printed"
    pdf = folder.build("--backs", "long-edge").pdf("components-two-sided")
    fronts, backs = (
        sorted((each.left + each.right) / 2 for each in pdf.letters(page) if each.text == letter and each.size > 20)
        for page, letter in enumerate("LH")
    )
    assert len(fronts) == 3 and [pdf.size()[0] - x for x in backs[::-1]] == pytest.approx(fronts, abs=1)
    assert [each.text for each in folder.pdf("components").letters() if each.size > 20] == ["Z"]
    assert folder.run("printed", "g").status == 0
    folder.edit("rulebooks/g/rules.yaml", '"H"', '"K"')
    assert "print 3 components" in folder.run("reprint", "g", "--backs", "long-edge").out
    assert folder.pdf("reprint-components-two-sided").text(1).count("K") == 3


def test_two_sided_components_of_different_sizes_share_a_sheet(tmp_path):
    model = """components:
  small: {size: 20 x 20 mm, layout: red, count: 2, back: same}
  large: {size: 90 x 30 mm, layout: red, back: same}"""
    folder = game(tmp_path, model, red='ground: {draw: box, at: "0, 0, width, height", fill: "#ff0000"}')
    pdf = folder.build("--backs", "long-edge").pdf("components-two-sided")
    faces, backs = (where(pdf.image(page, 127), RED) for page in range(len(pdf)))
    both = ImageChops.multiply(faces, backs.transpose(Image.Transpose.FLIP_LEFT_RIGHT))
    assert both.histogram()[255] / 25 == pytest.approx(2 * 20 * 20 + 90 * 30, rel=0.04)


def test_a_deck_has_its_own_back_everywhere(tmp_path):
    folder = game(tmp_path, "card_size: 40 x 50 mm\nlayout: text", "name,back\nOne,\nTwo,blue.png\n")
    with_picture(folder, "red.png", RED)
    with_picture(folder, "blue.png", BLUE)
    folder.write("cards/g/decks/a.yaml", "cards: {One: 2, Two: 1}\n")
    assert folder.run("printed", "g").status == 0
    folder.append("cards/g/decks/a.yaml", "back: red.png\n")

    def cards_in(color, stem):
        return round(where(folder.pdf(stem).image(1, 25.4), color).histogram()[255] / 2000)

    folder.build("--backs", "long-edge")
    assert [cards_in(RED, "deck-a"), cards_in(BLUE, "deck-a"), cards_in(RED, "cards")] == [2, 1, 0]
    assert folder.run("reprint", "g", "--deck", "a", "--backs", "long-edge").status == 0
    assert [cards_in(RED, "reprint"), cards_in(BLUE, "reprint")] == [2, 0]
    assert folder.run("printed", "g").status == 0
    assert "Nothing has changed" in folder.run("reprint", "g", "--deck", "a", "--backs", "long-edge").out

    assert [folder.run("export", kind).status for kind in ("png", "pdf", "tts")] == [0, 0, 0]
    rows = [row[:1] + row[2:3] + row[4:] for row in csv.reader(folder.read("build/g/png/quantities.csv").splitlines())]
    assert rows[1:] == [
        ["One", "backs/back.png", "1", "0"],
        ["One", "backs/red.png", "0", "2"],
        ["Two", "backs/blue.png", "1", "1"],
    ]
    assert folder.pdf("pdf/deck-a.backs").image().getpixel((40, 40)) == RED
    [sheet] = json.loads(folder.read("build/g/tts/deck-a.json"))["ObjectStates"][0]["CustomDeck"].values()
    picture = Image.open(folder.path("build/g/tts") / sheet["BackURL"].rpartition("/")[2])
    assert math.dist(picture.getpixel((40, 40)), RED) < 8
