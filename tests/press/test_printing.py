"""Bleed, low ink, selections, blanks, boxes and saved options, on the real PDFs."""

import random

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageStat
from support import MM, Folder

from publish.press.placement import Stock, plan
from publish.press.tuck_box import carton_for, nets
from publish.sources.typed import read_paper, read_size

RULES, CARDS = "rulebooks/{game}/rules.yaml", "cards/{game}/cards.yaml"
RED = (255, 0, 0)


def one_card(tmp_path, parts, card="", model=""):
    folder = Folder(tmp_path, "plain")
    folder.write(RULES, f"title: Plain\nlayout: own\ncard_size: 100 x 150 mm\n{model}")
    folder.write("templates/own.yaml", "parts:\n" + "".join(f"  p{n}: {part}\n" for n, part in enumerate(parts)))
    folder.write(CARDS, f"- {{name: Only, {card}}}")
    folder.write("publish.yaml", "paper: 130 x 180 mm")
    folder.path("art/plain").mkdir(parents=True)
    return folder


def face(folder, *options, past=0):
    """At five pixels to the millimetre, with `past` mm more all round."""
    image = folder.build(*options).pdf("cards").image(dpi=127)
    return image.crop([5 * mm for mm in (15 - past, 15 - past, 115 + past, 165 + past)])


def ink(pdf):
    return sum(765 - sum(ImageStat.Stat(pdf.image(page, dpi=150)).mean) for page in range(len(pdf)))


@pytest.mark.parametrize(
    ("size", "fits"), [("poker", (8, 6)), ("bridge", (8, 8)), ("mini", (12, 12)), ("tarot", (4, 4))]
)
def test_cards_to_a_page_with_bleed(size, fits):
    plans = [plan(Stock(read_paper(paper, ""), bleed=9), read_size(size, "")) for paper in ("a4", "letter")]
    assert tuple(len(each.faces) for each in plans) == fits


@pytest.mark.parametrize(
    "part",
    [
        '{draw: box, at: "0, 0, width, height", fill: ["#f00", "#00f"]}',
        '{draw: box, at: "0, 0, width, height", stroke: "#f00", line: 20}',
        '{draw: polygon, points: "(0, 0), (60, 0), (width, 0), (width, height), (0, height)", fill: "#f00"}',
        '{draw: art, at: "0, 0, width, height", scene: "\'hills\'"}',
        '{draw: art, at: "0, 0, width, height", art: "\'a.png\'"}',
    ],
)
def test_any_template_bleeds_and_is_unchanged_inside_the_cut(tmp_path, part):
    folder = one_card(tmp_path, [part])
    Image.linear_gradient("L").point(lambda level: level // 2).resize((800, 1200)).save(folder.path("art/plain/a.png"))
    bled = face(folder, "--bleed", "4", past=4)
    rim = bled.convert("L").crop((1, 1, bled.width - 1, bled.height - 1))
    assert rim.crop((0, 0, rim.width, 19)).getextrema()[1] < 250
    assert rim.crop((0, rim.height - 19, rim.width, rim.height)).getextrema()[1] < 250
    assert max(rim.crop((x, 0, x + 19, rim.height)).getextrema()[1] for x in (0, rim.width - 19)) < 250
    difference = ImageChops.difference(bled.crop((28, 28, 512, 762)), face(folder).crop((8, 8, 492, 742)))
    assert difference.convert("L").getextrema()[1] < 12


def test_a_bleed_never_reaches_a_neighbour(tmp_path):
    folder = one_card(tmp_path, ['{draw: oval, at: "-200, -200, 500, 500", fill: color}'], 'color: "#00f"')
    folder.append(CARDS, '\n- {name: Next, color: "#f00"}')
    row = folder.build("--paper", "a3", "--bleed", "3", "--gap", "2").pdf("cards").image(dpi=127)
    pixels = [row.getpixel((x, 600)) for x in range(row.width)]
    assert (pixels.count((0, 0, 255)), pixels.count(RED)) == pytest.approx((530, 530), abs=2)
    assert pixels.index(RED) - pixels.index((0, 0, 255)) == pytest.approx(540, abs=1)


def test_check_knows_when_the_options_do_not_fit_the_paper(tmp_path):
    folder = one_card(tmp_path, [])
    assert folder.run("check").status == 0
    result = folder.run("check", "--bleed", "10", "--backs", "gutterfold")
    assert result.status == 1
    assert "100 x 150 mm does not fit the paper with its bleed and its back beside it" in result.err


@pytest.mark.parametrize("layout", ["bars", "classic"])
def test_the_ink_saver_uses_under_a_quarter_and_loses_no_word(starter, layout):
    starter.edit(RULES, "layout: bars", f"layout: {layout}")
    stems = ("cards", "rulebook")
    full = [starter.build().pdf("cards"), starter.pdf("rulebook")]
    starter.build("--ink-saver")
    for before, after in zip(full, map(starter.pdf, stems), strict=True):
        assert ink(after) < ink(before) / 4
        assert after.text() == before.text()
        page = after.image(dpi=216).convert("L")
        for letter in (each for each in after.letters() if each.text.isalnum()):
            box = [round(3 * at) for at in (letter.left - 1, letter.top - 1, letter.right + 1, letter.bottom + 1)]
            darkest, lightest = page.crop(box).getextrema()
            assert lightest - darkest > 110, letter


@pytest.mark.parametrize("icon", ["mdi:circle", "stencil.png", "pale.png"])
def test_a_white_icon_on_a_dark_bar_is_still_visible(tmp_path, icon):
    bar = '{draw: box, at: "0, 0, 30, height", fill: black}'
    folder = one_card(tmp_path, [bar, f'{{draw: icon, at: "10, 10, 6, 6", icon: "\'{icon}\'", color: white}}'])
    for name, color in (("stencil", "white"), ("pale", "#fff0c0")):
        picture = Image.new("RGBA", (200, 200))
        ImageDraw.Draw(picture).ellipse((0, 0, 200, 200), color)
        picture.save(folder.path(f"art/plain/{name}.png"))
    saved = face(folder, "--ink-saver").convert("L")
    assert saved.getpixel((65, 65)) < 80
    assert saved.getpixel((65, 200)) == 255


@pytest.mark.parametrize("icon", ["mdi:circle", "coin.png"])
def test_a_white_number_on_a_dark_icon_is_still_visible(tmp_path, icon):
    coin = f'{{draw: icon, at: "10, 10, 6, 6", icon: "\'{icon}\'", color: black}}'
    number = '{draw: text, at: "10, 10, 6, 6", text: "1", size: 10, color: white, align: center, valign: middle}'
    folder = one_card(tmp_path, [coin, number])
    Image.new("RGB", (200, 200), "navy").save(folder.path("art/plain/coin.png"))
    darkest, lightest = face(folder, "--ink-saver").convert("L").crop((57, 57, 73, 73)).getextrema()
    assert lightest - darkest > 110


def test_a_picture_becomes_a_sketch_that_keeps_its_lines(tmp_path):
    folder = one_card(tmp_path, ['{draw: art, at: "0, 0, width, height"}'], "art: a.jpg")
    picture = Image.new("RGB", (1000, 1500), "#406080")
    ImageDraw.Draw(picture).line((500, 0, 500, 1500), "black", 6)
    picture.save(folder.path("art/plain/a.jpg"))
    saved = face(folder, "--ink-saver").convert("L")
    assert (saved.getpixel((250, 300)) < 110, saved.getpixel((150, 300))) == (True, 255)


@pytest.mark.parametrize(
    ("expression", "copies"),
    [
        ("card.guard > 1", {"Gate Warden": 3, "Mother Quill": 1}),  # some cards have no guard
        ("name == 'Eel Seller'", {"Eel Seller": 2}),
        ("[cards.eel_seller, cards.gate_warden]", {"Eel Seller": 1, "Gate Warden": 1}),
        ("cards | selectattr('rarity', 'eq', 'rare')", {"Mother Quill": 1}),
    ],
)
def test_a_selection_is_all_that_is_written(starter, expression, copies):
    text = starter.build("--select", expression).pdf("selection").text()
    names = ("Lamp Runner", "Gate Warden", "Mother Quill", "Eel Seller", "Noodle Cart")
    assert {name: text.count(name) for name in names if name in text} == copies
    assert [path.name for path in starter.path("build/{game}").iterdir()] == ["selection.pdf"]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--select", "card.cost >"], "is not a valid expression"),
        (["--select", "card.cots > 1"], 'Did you mean "cost"?'),
        (["--select", "card.cost > 99"], "no card to print matches"),
        (["--select", "rules"], "should give cards"),
        (["--select", "cost > 1", "--only", "rulebook"], "cannot go with"),
        (["--backs", "longedge"], 'Did you mean "long-edge"?'),
        (["--back-offset=3"], 'such as "1.5,-2"'),
        (["--bleed=-1"], "--bleed should be from 0 to 25 mm"),
        (["--gap", "wide"], "--gap should be a length"),
        (["--paper", "8.5x11"], "at least 100 mm"),
        (["--card-thickness", "0"], "from 0.05 to 5 mm"),
    ],
)
def test_wrong_options_are_wrong_usage(starter, options, words):
    result = starter.run("build", *options)
    assert (result.status, words in result.err) == (2, True), result.err
    assert not starter.path("build").exists()


def test_saved_options_give_the_same_pages_as_typed_ones_and_can_be_switched_off(starter):
    def cards(*options):
        return starter.build(*options, "--only", "cards").pdf("cards").path.read_bytes()

    plain = cards()
    typed = cards(
        "--backs", "short-edge", "--back-offset=1,-2", "--ink-saver", "--blanks", "--gap=1", "--bleed", starter.game
    )
    saved = "backs: short-edge\nback_offset: [1, -2]\nink_saver: yes\nblanks: true\ngap: 1 mm\nbleed: 1/8 in\n"
    starter.write("publish.yaml", saved)
    assert cards() == typed != plain
    starter.append("publish.yaml", "select: card.cost > 3\n")
    assert cards("--backs", "none", "--no-ink-saver", "--no-blanks", "--gap=0", "--no-bleed", "--no-select") == plain


def test_mistakes_in_saved_options_are_located(starter):
    starter.write("publish.yaml", "backs: both\nink-saver: true\nback_offset: 3\nselect: card.cots > 1\n")
    assert [(each["file"], each["line"]) for each in starter.problems()] == [("publish.yaml", n) for n in (1, 2, 3, 4)]


def test_blanks_fill_the_last_sheet_of_each_size(tmp_path):
    folder = Folder(tmp_path, "plain")
    folder.write(RULES, "title: Plain\ntypes: {a: {}, b: {card_size: tarot}, c: {card_size: mini}}")
    folder.write(CARDS, "[{name: A, type: a, count: 10}, {name: B, type: b, count: 4}, {name: C, type: c}]")
    pdf = folder.build("--blanks", "--backs", "separate").pdf("cards-backs")
    assert [pdf.text(page).count("PLAIN") for page in range(len(pdf))] == [9, 9, 4, 18]
    assert folder.pdf("cards").image(1).convert("L").crop((420, 700, 540, 780)).getextrema()[0] < 230


@pytest.mark.parametrize("seed", range(25))
def test_a_box_closes_round_its_deck(seed):
    chance = random.Random(seed)
    card, copies = (chance.uniform(110, 260), chance.uniform(170, 340)), chance.randint(1, 150)
    pieces = nets(carton_for(card, copies, 0.9), read_paper(chance.choice(["legal", "a3"]), ""))
    walls = [(name, spot.box) for net in pieces for name, spot in net.panels]
    assert [name for name, _ in walls if name != "lid"] == ["back", "side", "front", "side"]
    (width, height), (depth, _) = (dict(walls)[name][2:] for name in ("front", "side"))
    assert 0 < width - min(card) < 2 * MM and 0 < height - max(card) < 2 * MM
    assert 0 < depth - copies * 0.9 < 6 * MM
    assert [box[2:] for name, box in walls if name == "lid"] == [(width, depth)] * 2
    for net in pieces:  # the cuts join into one closed outline
        ends = [(round(x, 3), round(y, 3)) for points in net.cuts for x, y in (points[0], points[-1])]
        assert {ends.count(end) for end in ends} == {2}


def test_a_box_too_big_for_the_paper_is_split_and_then_refused(starter):
    def boxes(thickness):
        return starter.build("--only", "boxes", "--card-thickness", thickness).pdf("box-river-guild")

    whole = boxes("0.32")
    assert len(whole) == 1
    assert "12 CARDS" in whole.text() and "3 × Lamp Runner" in whole.text()
    split = boxes("4")
    assert [split.text(page).count("Glue inside the other piece") for page in range(len(split))] == [1, 1]
    result = starter.run("check", "--boxes", "--card-thickness", "5", "--paper", "a5")
    assert result.status == 1
    assert "river-guild.yaml" in result.err and "even in two pieces. Use --paper a4" in result.err
