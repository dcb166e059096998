"""Boards that are larger than the paper."""

import re

import pytest
from pieces import RED, TRIANGLE, filled, game, where


def test_a_board_is_cut_between_its_words_and_has_tabs(tmp_path):
    places = [(155, 40), (160, 140), (150, 196), (60, 194), (165, 300)]  # each across where an equal cut would fall
    word = 'draw: text, at: "item[0], item[1], 50, 14", text: QQQQQQ, size: 30, color: "#ff0000"'
    board = f'words: {{each: "{places}", {word}}}'
    pdf = game(tmp_path, "components: {board: {size: 340 x 400 mm}}", board=board).build().pdf("components")
    inks = [where(pdf.image(page, 100), RED).histogram()[255] for page in range(len(pdf))]
    words = [ink * len(places) / sum(inks) for ink in inks]
    assert len(pdf) == 4 and words == pytest.approx([round(each) for each in words], abs=0.06)
    tabs = [re.findall(r"Glue (\w+ \d)", pdf.text(page)) for page in range(4)]
    assert [sorted(each) for each in tabs] == [["column 2", "row 2"], ["row 2"], ["column 2"], []]


def test_a_long_line_is_cut_at_a_space_and_a_cut_word_is_reported(tmp_path):
    line = 'words: {draw: text, at: "5, 10, 490, 80", text: %s, size: 130, align: center, wrap: false}'
    folder = game(tmp_path, "components: {board: {size: 500 x 100 mm}}", board=line % "THE KINGDOM OF MARCH")
    assert folder.problems() == []
    folder.write("templates/g/board.yaml", "parts:\n  " + line % "NORTHUMBERLANDSHIRE")
    problem = folder.problem()
    assert (problem["code"], problem["line"]) == ("cut-words", 3) and '"NORTHUMBERLANDSHIRE"' in problem["message"]


def test_a_shaped_board_is_tiled_whole_with_no_bare_page(tmp_path):
    model = f"components: {{board: {{size: 600 x 500 mm, shape: {TRIANGLE}}}}}"
    pdf = game(tmp_path, model, board=filled("#ff0000")).build().pdf("components")
    areas = [where(pdf.image(page, 50.8), RED).histogram()[255] / 4 for page in range(len(pdf))]
    assert len(areas) <= 6 and min(areas) > 1000 and sum(areas) == pytest.approx(600 * 500 / 2, rel=0.015)
