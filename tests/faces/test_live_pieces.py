"""`draw: card` and `draw: component`, and a component as large as the paper."""

import pytest
from support import MM, Folder

from publish.drawing.fingerprint import Fingerprints
from publish.faces.renderer import FaceRenderer
from publish.model.design import read_design
from publish.sources.problems import Problems
from publish.sources.workspace import Workspace

MODEL = """title: Docks
layout: plain
components:
  sheet: {size: A4}
  token: {size: 30 mm, shape: hex, count: 0, layout: side, back: tails, values: {words: '"Heads"'}}
  tails: {size: 30 mm, shape: hex, count: 0, layout: side, values: {words: '"Tails"'}}
"""
GROUND = 'ground: {draw: box, at: "0, 0, width, height", fill: "#0000ff"}'
SHEET = """parts:
  ground: {draw: box, at: "0, 0, width, height", fill: "#ff0000"}
  hand: {draw: card, each: cards, card: item, at: "10 + 70 * index, 10, 60, 84", turn: 5, shadow: true}
  named: {draw: card, card: Cloak and Dagger, at: "10, 110, 31.75, 80"}
  pile: {draw: card, card: cards.scout, side: back, at: "80, 110, 60, 84"}
  heads: {draw: component, component: token, at: "10, 220, 30, 40"}
  tails: {draw: component, component: token, side: back, at: "50, 220, 30, 40"}
"""


@pytest.fixture
def game(tmp_path):
    folder = Folder(tmp_path, "g")
    folder.write("rulebooks/g/rules.yaml", MODEL)
    folder.write("cards/g/cards.yaml", "- name: Scout\n- name: Cloak and Dagger\n")
    for name, words in (("plain", "name"), ("side", "words")):
        text = f'word: {{draw: text, at: "6, 14, width - 12, 9", text: "{{{{ {words} }}}}", size: 12}}'
        folder.write(f"templates/{name}.yaml", f"values: {{words: 0}}\nparts:\n  {GROUND}\n  {text}\n")
    folder.write("templates/sheet.yaml", SHEET)
    return folder


def sheet(folder, bleed=0):
    renderer = FaceRenderer(read_design(Workspace(folder.root), "g", Problems()), bleed)
    return renderer.component(renderer.design.model.components["sheet"]).drawing, list(renderer.problems)


def test_an_a4_sell_sheet_of_live_pieces_is_one_whole_page(game):
    pdf = game.build("--paper", "a4").pdf("components")
    assert (len(pdf), pdf.size()) == (1, pytest.approx((210 * MM, 297 * MM), abs=0.01))
    assert sorted(pdf.text().split()) == sorted(f"Scout {'Cloak and Dagger ' * 2} DOCKS Heads Tails".split())
    image, red, blue = pdf.image(dpi=50.8), (255, 0, 0), (0, 0, 255)
    # The paper's corners; a card at half size in the middle of its box; a hex, and the sheet at its corner.
    colors = {(0.5, 0.5): red, (209, 296): red, (25, 126): red, (25, 130): blue, (25, 226): blue, (11, 224): red}
    assert {point: image.getpixel((int(2 * point[0]), int(2 * point[1]))) for point in colors} == colors


def test_a_box_can_show_its_cards(game):
    hand = '{draw: card, when: panel == "front", each: deck_cards, card: item, at: "30 * index, 9, 28, 40"}'
    game.write("templates/tuck-box.yaml", f"parts:\n  hand: {hand}\n")
    assert "Cloak and Dagger" in game.build("--boxes").pdf("box").text()


def test_a_sheet_is_reprinted_when_a_card_on_it_changes(game):
    before = Fingerprints()(sheet(game)[0])
    assert Fingerprints()(sheet(game)[0]) == before
    game.edit("templates/plain.yaml", "size: 12", "size: 13")
    assert Fingerprints()(sheet(game)[0]) != before


@pytest.mark.parametrize("bleed", [0, 3 * MM])
def test_a_drawing_that_contains_itself_is_an_error(game, bleed):
    line = game.append("templates/side.yaml", '  map: {draw: component, component: sheet, at: "9, 2, 9, 9"}\n')
    _, problems = sheet(game, bleed)
    assert problems and {each.code for each in problems} == {"draws-itself"}
    assert {each.place[:2] for each in problems} <= {
        ("templates/side.yaml", line),
        *(("templates/sheet.yaml", n) for n in (6, 7)),
    }
    assert any("would contain itself, by way of the component" in each.message for each in problems)


def test_a_card_may_show_its_own_back_but_not_its_own_face(game):
    line = game.append("templates/plain.yaml", '  own: {draw: card, card: card, side: back, at: "9, 40, 20, 28"}\n')
    assert sheet(game)[1] == []
    game.edit("templates/plain.yaml", "side: back", "side: face")
    _, problems = sheet(game)
    assert {(each.code, each.place.line) for each in problems} == {("draws-itself", line)}


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("Cloak and Dagger", "Cloak and Dager", 'Did you mean "Cloak and Dagger"'),
        ("card: cards.scout", "card: cards", 'give the part an "each"'),
        ("component: token", "component: tokn", 'Did you mean "token"'),
        ("token, side: back", "tails, side: back", '"tails" has no back'),
    ],
)
def test_a_wrong_piece_is_located(game, old, new, words):
    line = game.edit("templates/sheet.yaml", old, new)
    [problem] = sheet(game)[1]
    assert problem.place[:2] == ("templates/sheet.yaml", line)
    assert words in problem.message
