"""`init` picks a layout by what the cards hold."""

import pytest
import yaml
from PIL import Image

TALL, WIDE, SQUARE = (900, 1200), (1200, 800), (900, 900)


def layout(folder):
    return yaml.safe_load(folder.read("rulebooks/{game}/rules.yaml"))["layout"]


@pytest.mark.parametrize(
    ("sheet", "chosen", "printed"),
    [
        ("Name\nWalrus\nTeapot\n", "text", "Walrus"),
        ("Name,Text\nDare,Sing your last message.\nTruth,Name your worst haircut.\n", "text", "worst haircut"),
        (
            "Category,Question,Answer\nArt,Who painted Guernica?,Picasso\nSea,What is a narwhal?,A whale\n",
            "text",
            "Guernica",
        ),
        ("Name,Cost,Text\nImp,1,Bites.\nOgre,4,Stamps.\n", "bars", "Stamps."),
    ],
)
def test_cards_with_no_pictures(start, sheet, chosen, printed):
    folder = start("a.csv", sheet)
    assert layout(folder) == chosen
    assert folder.run("build").status == 0
    assert printed in folder.pdf("cards").text()


@pytest.fixture
def pictured(start, tmp_path):
    def make(pixels, heading, cell):
        (tmp_path / "art").mkdir()
        Image.new("RGB", pixels, "lime").save(tmp_path / "art" / "imp.png")
        return start("a.csv", f"Name,Image,{heading}\nImp,art/imp.png,{cell}\n")

    return make


@pytest.mark.parametrize(
    ("pixels", "heading", "cell", "chosen"),
    [
        (TALL, "Cost,Text", f"1,{'It bites hard. ' * 15}", "bars"),
        (WIDE, "Cost,Text", "1,Bites.", "classic"),
        (SQUARE, "Text", "Bites.", "classic"),
        (SQUARE, "Cost,Text", "1,Bites.", "bars"),
    ],
)
def test_cards_with_pictures(pictured, pixels, heading, cell, chosen):
    assert layout(pictured(pixels, heading, cell)) == chosen


def test_a_tall_picture_with_few_words_fills_the_card(pictured):
    folder = pictured(TALL, "Cost,Text", "1,Bites.")
    assert layout(folder) == "full-art"
    pdf = folder.build().pdf("cards")
    assert "Bites." in pdf.text()
    page = pdf.image()
    assert [page.getpixel((x, 170)) for x in (32, 118, 203)] == [(0, 255, 0)] * 3
