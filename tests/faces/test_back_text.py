"""Fields with `show: back`."""

import pytest
from support import Folder

from publish.preview.checking import next_view
from publish.preview.views import GameView
from publish.sources.workspace import Workspace

MODEL = """title: Quiz
fields:
  answer: {show: back, label: Reply, optional: true}
  source: {show: back, labelled: true, optional: true}
"""
CARDS = """- {name: Otter, text: What does it eat, answer: Mostly **eels**, source: Field notes}
- {name: Heron, answer: Frogs}
- {name: Egret, answer: Frogs}
- {name: Vole}
"""


@pytest.fixture
def quiz(tmp_path):
    folder = Folder(tmp_path, "quiz")
    folder.write("rulebooks/quiz/rules.yaml", MODEL)
    folder.write("cards/quiz/cards.yaml", CARDS)
    folder.write("publish.yaml", "backs: long-edge\n")
    return folder


def test_it_prints_behind_its_own_card(quiz):
    pdf = quiz.build().pdf("cards")
    assert "eels" not in pdf.text(0)
    assert "Mostly eels Source. Field notes" in pdf.text(1)
    assert "Reply" not in pdf.text(1)
    third = pdf.size()[0] / 3
    assert pdf.find("What does")[0].left < third < 2 * third < pdf.find("Mostly", 1)[0].left


def test_a_build_without_backs_says_so_until_the_designer_chooses(quiz):
    quiz.path("publish.yaml").unlink()
    problem = quiz.problem()
    assert (problem["code"], problem["line"]) == ("backs-not-printed", 3)
    assert "3 cards" in problem["message"]
    assert "backs: long-edge" in problem["message"]
    quiz.build("--backs", "none")
    quiz.write("publish.yaml", "backs: none\n")
    assert quiz.problems() == []


def test_an_export_has_each_different_back(quiz):
    quiz.path("publish.yaml").unlink()
    assert quiz.run("export", "png", "--strict").status == 0
    assert {path.stem for path in quiz.root.glob("build/**/backs/*.png")} == {"otter", "heron", "back"}


def test_a_changed_back_is_reprinted_and_previewed(quiz):
    assert quiz.run("printed", "quiz").status == 0
    quiz.edit("cards/quiz/cards.yaml", "eels", "trout")
    assert quiz.run("reprint", "quiz").status == 0
    text = quiz.pdf("reprint").text()
    assert "Mostly trout" in text
    assert "Heron" not in text
    view = next_view(GameView(), Workspace(quiz.root), "quiz", lambda *_: None)
    assert [card.name for card in view.cards if card.is_a_worded_back] == ["Otter", "Heron", "Egret"]


def test_an_own_back_must_print_it(quiz):
    quiz.write("templates/back.yaml", 'parts:\n  ground: {draw: box, at: "0, 0, width, height", fill: color}\n')
    problem = quiz.problem()
    assert (problem["file"], problem["code"]) == ("templates/back.yaml", "back-text")
    part = '{draw: text, each: back_text, at: "5, 5 + index * 9, 50, 9", text: "{{ name }}: {{ item }}", upper: true}'
    quiz.append("templates/back.yaml", f"  words: {part}\n")
    assert "EGRET: FROGS" in quiz.build().pdf("cards").text(1)


def test_text_that_cannot_print_is_a_problem_at_its_line(quiz):
    line = quiz.append("cards/quiz/cards.yaml", "- {name: Pike, back: Vole, answer: Roach}\n")
    assert (quiz.problem()["code"], quiz.problem()["line"]) == ("back-text", line)
    quiz.edit("cards/quiz/cards.yaml", "back: Vole, answer: Roach", "answer: " + "roach and rudd " * 300)
    assert (quiz.problem()["code"], quiz.problem()["line"]) == ("overflow", line)


def test_a_card_s_own_text_may_go_on_its_back(quiz):
    quiz.append("rulebooks/quiz/rules.yaml", "  text: {show: back, optional: true}\n")
    pdf = quiz.build().pdf("cards")
    assert ["What does" in pdf.text(page) for page in (0, 1)] == [False, True]
