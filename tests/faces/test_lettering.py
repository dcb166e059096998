"""Outlines, gradients, arcs, justified and wrapped text, small capitals, and one size for a type of card."""

import math

import pytest
from support import MM, Folder

LONG = "Each rival must discard down to three cards unless that rival pays you two coins, and you may not attack them."
EFFECTS = f"""parts:
  outlined: {{draw: text, at: "4, 4, 50, 12", text: HULL, size: 28, color: white, outline: "#ff0000", line: 1.5}}
  shaded: {{draw: text, at: "60, 4, 50, 14", text: BRIM, size: 34, weight: bold, fill: ["#00ff00", "#0000ff"]}}
  over: {{draw: text, at: "5, 20, 40, 40", text: OVER THE MOON, size: 14, arc: 20}}
  under: {{draw: text, at: "5, 20, 40, 40", text: UNDER SEAS, size: 14, arc: -20}}
  even: {{draw: text, at: "60, 20, 50, 30", text: "1 {LONG}", size: 10, align: justify}}
  flowing: {{draw: text, at: "5, 65, 50, 30", text: "2 {LONG}", size: 10, around: seal}}
  seal: {{draw: group, parts: {{disc: {{draw: oval, at: "40, 68, 20, 20", fill: black}}}}}}
  real: {{draw: text, at: "60, 60, 50, 10", text: Hxh, size: 20, small_caps: true}}
  made_up: {{draw: text, at: "60, 70, 50, 10", text: Kxk, size: 20, font: serif, small_caps: true}}
  cast: {{draw: text, at: "60, 87, 30, 9", text: DUSK, size: 20, turn: 4, shadow: '0.5, 0.5, 0.3, "#0000ff"'}}
  figures: {{draw: text, at: "60, 80, 50, 10", text: E9, size: 20, features: onum}}
"""


def game(root, layout, cards="- name: One", model=""):
    folder = Folder(root, "g")
    folder.write("rulebooks/g/rules.yaml", f"layout: own\ncard_size: 120 x 100 mm\n{model}")
    folder.write("templates/g/own.yaml", layout)
    folder.write("cards/g/cards.yaml", cards)
    return folder


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return game(tmp_path_factory.mktemp("lettering"), EFFECTS)


@pytest.fixture(scope="module")
def pdf(folder):
    return folder.build().pdf("cards")


@pytest.fixture(scope="module")
def on_card(pdf):
    """From a place on the page to one on the card, in mm."""
    left, top = (pdf.size()[0] - 120 * MM) / 2, pdf.find("E9")[0].bottom - 80 * MM - 20 * (1.2 + 0.7) / 2
    return lambda x, y: ((x - left) / MM, (y - top) / MM)


def inks(pdf, word, share=(0, 1)):
    """The colours of a band across a word."""
    first, *_, last = pdf.find(word)
    top, bottom = (first.top + (first.bottom - first.top) * each for each in share)
    band = pdf.image(dpi=144).crop([2 * round(each) for each in (first.left - 3, top, last.right + 3, bottom)])
    return {color for _, color in band.getcolors(10**6)}


def test_outlined_shadowed_and_shaded_words_are_found_once(pdf):
    assert (pdf.text().count("HULL"), pdf.text().count("BRIM")) == (1, 1)
    assert pdf.text().count("DUSK") == 1
    assert (0, 0, 255) in inks(pdf, "DUSK")
    assert (255, 0, 0) in inks(pdf, "HULL")
    assert any(green > 200 and red + blue < 50 for red, green, blue in inks(pdf, "BRIM", (0, 0.15)))
    assert not any(green > 200 and red + blue < 50 for red, green, blue in inks(pdf, "BRIM", (0.8, 1)))


def test_words_on_an_arc_keep_to_the_circle_and_can_be_searched_for(pdf, on_card):
    assert "OVER THE MOON UNDER SEAS" in pdf.text()
    image = pdf.image().convert("L")
    dark = [on_card(x, y) for x in range(image.width) for y in range(400) if image.getpixel((x, y)) < 100]
    ring = [(x, y) for x, y in dark if 4 < x < 46 and 19 < y < 61]
    assert all(14.5 < math.dist(point, (25, 40)) < 19.5 for point in ring)
    assert (min(y for _, y in ring), max(y for _, y in ring)) == pytest.approx((21.2, 58.8), abs=0.7)


def line_ends(letters):
    return [a for a, b in zip(letters, [*letters[1:], letters[0]], strict=True) if b.left < a.left - 20]


def test_justified_lines_fill_the_box_but_for_the_last(pdf, on_card):
    *full, last = (on_card(letter.right, 0)[0] for letter in line_ends(pdf.find(f"1 {LONG}")))
    assert full == pytest.approx([110] * 3, abs=0.4)
    assert last < 100


def test_lines_keep_clear_of_the_outline_of_a_later_part(pdf, on_card):
    corners = [on_card(letter.right, y) for letter in pdf.find(f"2 {LONG}") for y in (letter.top, letter.bottom)]
    assert min(math.dist(corner, (50, 78)) for corner in corners) > 11
    assert max(x for x, _ in corners) > 40  # inside the square round the disc


def test_small_capitals_are_the_fonts_own_or_made_up(pdf):
    for large, x, small in (pdf.find("Hxh"), pdf.find("KXK")):
        assert small.top == pytest.approx(x.top, abs=0.2)
        assert 0.7 < (small.bottom - small.top) / (large.bottom - large.top) < 0.9
    assert pdf.find("Hxh")[2].size == 20


def test_a_feature_changes_the_letters(pdf):
    letter, nine = pdf.find("E9")
    assert nine.bottom > letter.bottom + 1.5


def test_the_ink_saver_prints_the_words_plain(folder, pdf):
    saved = folder.build("--ink-saver").pdf("cards")
    assert all(red == green == blue for word in ("HULL", "BRIM", "DUSK") for red, green, blue in inks(saved, word))
    assert (51, 51, 51) in inks(saved, "HULL")


def test_a_type_shares_one_size_whichever_cards_are_printed(tmp_path):
    layout = 'parts: {n: {draw: text, at: "5, 5, 60, 20", text: "{{ name }}", size: 30, wrap: false, same_size: true}}'
    cards = (
        "- {name: Elk, type: beast}\n- {name: Greater Spotted Woodpecker, type: beast}\n- {name: Oak, type: tree}\n"
        "- {name: An unfinished beast with a far longer name, type: beast, status: draft}"
    )
    folder = game(tmp_path, layout, cards, "types: {beast: {}, tree: {}}")
    assert folder.run("build", "--select", 'card.name == "Elk"').status == 0
    alone = folder.pdf("selection").find("Elk")[0].size
    assert folder.run("build").status == 0
    whole = folder.pdf("cards")
    size = whole.find("Greater")[0].size
    assert 13 < size < 17
    assert whole.find("Elk")[0].size == alone == size
    assert whole.find("Oak", page=1)[0].size == 30


def test_the_backs_of_a_type_share_one_size(tmp_path):
    cards = "- {name: A, answer: Elk}\n- {name: B, answer: Greater Spotted Woodpecker}"
    folder = game(tmp_path, "parts: {}", cards, "fields: {answer: {type: text, show: back}}")
    words = 'draw: text, each: back_text, at: "5, 5, 60, 20", text: "{{ item }}", size: 30, wrap: false'
    folder.write("templates/g/back.yaml", f"parts: {{answer: {{{words}, same_size: true}}}}")
    backs = folder.build("--backs", "separate").pdf("cards-backs")
    assert backs.find("Elk")[0].size == backs.find("Greater")[0].size < 17


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("around: bagde", 'there is no other part "bagde" to go around. Did you mean "badge"?'),
        ("around: badge, clearance: -1", '"clearance" should be from 0 to 50 mm'),
        ("around: badge, arc: 20", '"arc" should be left out'),
        ("features: swsh", 'the font "sans" has no feature "swsh". It has: aalt, c2sc'),
        ("outline: black, line: -2", '"line" should be from 0 to 50 points'),
        ("fill: [black, clear]", '"fill" should be solid colours'),
        ("arc: true", '"arc" should be a radius in mm'),
        ("arc: 2", "the words is too long for its arc and box"),
    ],
)
def test_a_wrong_setting_is_explained(tmp_path, setting, message):
    badge = 'badge: {draw: oval, at: "90, 70, 9, 9", fill: black}'
    layout = f'parts:\n  {badge}\n  words: {{draw: text, at: "5, 5, 60, 20", text: Over the moon, {setting}}}'
    assert message in game(tmp_path, layout).problem()["message"]
