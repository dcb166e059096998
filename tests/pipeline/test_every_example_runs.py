"""An example or a claim is checked wherever it stands, and however fresh the PDFs are."""

from textwrap import indent

import pytest
from support import Folder

WRONG = "[4]{rules.income}"
EXAMPLE = f"```example\nsteps:\n  - say: You take {WRONG} coins.\n```\n"
PLACES = {
    "quote": lambda text: indent(text, "> "),
    "alert": lambda text: "> [!TIP]\n" + indent(text, "> "),
    "list": lambda text: "1. First\n\n" + indent(text, "   "),
    "task in a quote": lambda text: indent("- [x] First\n" + indent(text, "  "), "> "),
    "footnote": lambda text: "See.[^a]\n\n[^a]: Thus.\n\n" + indent(text, "    "),
    "details": lambda text: f"<details><summary>More</summary>\n\n{text}\n</details>\n",
    "cell": lambda text: f"<table><tr><td>\n\n{text}\n</td></tr></table>\n",
}
ENGINE = """
from pathlib import Path
from publish.engine import Game

class Hiring(Game):
    def fee(self, name):
        return int((Path(__file__).parents[3] / f"{name}.txt").read_text(encoding="utf-8"))
"""


@pytest.fixture
def game(tmp_path):
    folder = Folder(tmp_path, "g")
    folder.write("rulebooks/g/rules.yaml", "format: 1\ntitle: G\nconstants: {income: 3}\n")
    return folder


def lines_with_the_claim(game, name):
    return [(name, n) for n, line in enumerate(game.read(name).splitlines(), 1) if WRONG in line]


def test_a_wrong_example_or_claim_is_found_wherever_it_stands(game):
    texts = [
        place(text).replace("[^a]", f"[^{n}]")
        for n, text in enumerate((EXAMPLE, f"Take {WRONG}.\n"))
        for place in PLACES.values()
    ]
    titles = [f"> [!NOTE] Take {WRONG}\n> Yes.\n", f"###### Take {WRONG}\n", f"| {WRONG} |\n|-|\n| ~~{WRONG}~~ |\n"]
    game.write("rulebooks/g/01.md", "# Rules\n\n" + "\nAnd.\n\n".join(texts + titles))
    game.write("rulebooks/g/glossary.yaml", f"Income: |\n  It is {WRONG}.\n\n" + indent(EXAMPLE, "  "))
    wanted = lines_with_the_claim(game, "rulebooks/g/01.md") + lines_with_the_claim(game, "rulebooks/g/glossary.yaml")
    assert sorted((each["file"], each["line"]) for each in game.problems()) == wanted


def test_an_example_in_a_glossary_with_no_chapters_is_printed(game):
    game.write("rulebooks/g/glossary.yaml", "Income: |\n  Coins.\n\n" + indent(EXAMPLE.replace("[4]", "[3]"), "  "))
    assert "You take 3 coins. Checked against" in game.build().pdf("glossary").text()
    assert game.run("export", "html").status == 0
    assert "You take <b>3</b> coins." in game.read("build/g/html/rulebook.html")


def test_examples_run_again_when_the_pdfs_are_up_to_date(game):
    game.write("rulebooks/g/engine/__init__.py", ENGINE)
    say = "A Squire costs [2]{fee('squire')}, and a Knight {{ fee('knight') }}."
    game.write("rulebooks/g/01.md", f"# Rules\n\n```example\nsteps:\n  - say: {say}\n```\n")
    game.write("squire.txt", "2")
    game.write("knight.txt", "3")
    assert "a Knight 3." in game.build().pdf("rulebook").text()
    assert ", unchanged" in game.run("build").out
    game.write("knight.txt", "5")
    assert "a Knight 5." in game.build().pdf("rulebook").text()
    game.write("squire.txt", "1")
    result = game.run("build")
    assert result.status == 1 and "01.md:5:" in result.err
