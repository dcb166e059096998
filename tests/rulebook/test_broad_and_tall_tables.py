"""Tables that do not fit their column."""

import pytest
from support import Folder


def game(root, rows):
    folder = Folder(root, "g")
    folder.write("rulebooks/g/rules.yaml", "format: 1\ntitle: G\n")
    lines = [f"|{'|'.join(row)}|" for row in (rows[0], ["-" for _ in rows[0]], *rows[1:])]
    folder.write("rulebooks/g/01.md", "# Rules\n\nLead.\n\n" + "\n".join(lines) + "\n\nEnd.\n")
    return folder


@pytest.mark.parametrize("columns", [12, 30])
def test_a_broad_table_splits_no_word_or_number(tmp_path, columns):
    rows = [[f"Strength{n}" for n in range(columns)], [str(7000000 + n) for n in range(columns)]]
    words = game(tmp_path, rows).build().pdf("rulebook").text().split()
    assert {*rows[0], *rows[1]} <= set(words)


def test_a_row_taller_than_a_page_is_split_between_its_lines(tmp_path):
    words = [f"w{n}" for n in range(1200)]
    printed = game(tmp_path, [["Roll", "Result"], ["1", " ".join(words)]]).build().pdf("rulebook").text().split()
    assert [word for word in printed if word in words] == words


def test_a_word_wider_than_the_page_is_an_error_in_its_table(tmp_path):
    problem = game(tmp_path, [["Roll", "Result"], ["1", "W" * 200]]).problem()
    assert "too wide for the page" in problem["message"] and problem["line"] == 7
