"""Sheets, measured on the real PDFs."""

import random

import pytest
from PIL import ImageChops
from support import MM, Folder

from publish.press.geometry import MARGIN, best_grid, shelves
from publish.sources.typed import PAPERS, read_size


def plain_game(tmp_path, counts, model=""):
    folder = Folder(tmp_path, "plain")
    folder.write("rulebooks/plain/rules.yaml", f"title: Plain Game\n{model}")
    cards = (f"- {{name: Card{index}x, count: {count}}}\n" for index, count in enumerate(counts))
    folder.write("cards/plain/cards.yaml", "".join(cards))
    return folder


@pytest.mark.parametrize(("cards", "pages"), [(8, 1), (9, 1), (10, 2), (18, 2)])
def test_pages_needed(tmp_path, cards, pages):
    assert len(plain_game(tmp_path, [cards]).build().pdf("cards")) == pages


def test_counts(tmp_path):
    text = plain_game(tmp_path, [0, "", 3]).build().pdf("cards").text()
    assert [text.count(f"Card{index}x") for index in range(3)] == [0, 1, 3]


@pytest.mark.parametrize(("paper", "width", "height"), [("a4", 210, 297), ("letter", 215.9, 279.4)])
def test_nine_cards_are_exact_and_centred(tmp_path, paper, width, height):
    folder = plain_game(tmp_path, [9], "layout: solid")
    folder.write("templates/solid.yaml", 'parts:\n  all: {draw: box, at: "0, 0, width, height", fill: "#ff0000"}')
    pdf = folder.build("--paper", paper).pdf("cards")
    assert pdf.size() == pytest.approx((width * MM, height * MM), abs=0.01)
    red, green, _ = pdf.image(dpi=508).split()  # twenty pixels to the millimetre
    block = ImageChops.subtract(red, green).point(lambda level: 255 * (level > 127)).getbbox()
    left, top = (width - 3 * 63.5) / 2, (height - 3 * 88.9) / 2
    assert block == pytest.approx([20 * mm for mm in (left, top, width - left, height - top)], abs=2)
    # A cut mark stands outside the block, in line with each cut.
    ink = red.point(lambda level: 255 * (level < 200))
    for cut in range(4):
        x, y = round(20 * (left + cut * 63.5)), round(20 * (top + cut * 88.9))
        assert ink.crop((x - 2, block[1] - 60, x + 2, block[1] - 30)).getbbox()
        assert ink.crop((block[0] - 60, y - 2, block[0] - 30, y + 2)).getbbox()


def test_the_scale_bar_is_as_long_as_it_says(starter):
    pdf = starter.build().pdf("deck-river-guild")
    assert "Lantern Market · River Guild · page 2 of 2" in pdf.text(1)
    end = pdf.find("This bar is 50 mm:")[-1]
    left, top = round(end.right / MM * 10) + 5, round(end.top / MM * 10) - 10
    bar = (
        pdf.image(dpi=254).convert("L").crop((left, top, 2100, 2970)).point(lambda level: 255 * (level < 200)).getbbox()
    )
    assert bar[2] - bar[0] == pytest.approx(501, abs=2)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_margin_notes_are_within_a_printers_reach(starter, paper):
    pdf = starter.build("--paper", paper).pdf("cards")
    width, height = pdf.size()
    assert max(max(letter.right - width, letter.bottom - height) for letter in pdf.letters()) <= -6.3 * MM


def test_saved_paper_is_used_unless_the_command_names_one(starter):
    starter.write("publish.yaml", "paper: Letter")
    assert starter.build().pdf("rulebook").size() == (612, 792)
    assert starter.build("--paper", "a4").pdf("rulebook").size()[1] == pytest.approx(297 * MM, abs=0.01)


@pytest.mark.parametrize(("size", "fits"), [("poker", 9), ("bridge", 9), ("mini", 18), ("tarot", 4)])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_cards_to_a_page(paper, size, fits):
    assert best_grid(read_size(paper, "", PAPERS), read_size(size, "")).capacity == fits


def test_three_cards_fit_exactly_three_widths():
    assert best_grid((8 * 72, 11 * 72), read_size("poker", "")).columns == 3


def test_landscape_cards_turn_the_page(tmp_path):
    pdf = plain_game(tmp_path, [9], "orientation: landscape").build().pdf("cards")
    assert (len(pdf), pdf.size()[0] > pdf.size()[1]) == (1, True)


def test_a_board_larger_than_the_paper_is_tiled_without_loss(tmp_path):
    folder = plain_game(tmp_path, [1], "components:\n  board: {size: 380 x 500 mm}")
    disc = '{draw: oval, at: "0, 0, width, height", fill: "#ff0000"}'
    folder.write("templates/plain/board.yaml", f"parts:\n  disc: {disc}")
    pdf = folder.build().pdf("components")
    assert len(pdf) == 4
    assert "Board, row 2 of 2, column 1 of 2" in pdf.text(2)
    areas = []
    for page in range(4):
        red, green, _ = pdf.image(page, dpi=127).split()
        areas.append(sum(ImageChops.subtract(red, green).histogram()[128:]) / 25)
    assert areas == pytest.approx([3.14159 * 190 * 250 / 4] * 4, rel=0.005)


@pytest.mark.parametrize("seed", range(20))
def test_packed_components_stay_apart_and_inside_the_margins(seed):
    chance, paper = random.Random(seed), read_size("a4", "", PAPERS)
    sizes = [(chance.uniform(20, 780), chance.uniform(20, 540)) for _ in range(4)] + [(50, 50)] * 30
    pages = shelves(paper, sizes, 8)
    assert sorted(index for _, boxes in pages for index, _ in boxes) == list(range(len(sizes)))
    for (width, height), boxes in pages:
        for index, box in boxes:
            assert min(box.x, box.y, width - box.right, height - box.bottom) >= MARGIN - 0.01
            assert not any(box.touches(other) for number, other in boxes if number != index)
