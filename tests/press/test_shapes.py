"""Pieces that are not rectangles."""

import math
import random
from itertools import combinations

import pytest
from pieces import BLUE, RED, TRIANGLE, WHITE, filled, game, where, with_picture
from PIL import Image, ImageChops, ImageDraw
from support import MM

from publish.drawing.items import Drawing
from publish.drawing.outlines import edges, mirrored
from publish.drawing.paths import Box, transform
from publish.faces.shaped import inside_and_rim, outline_of, part_inside, shape_names
from publish.model.shapes import Cut
from publish.press.geometry import MARGIN
from publish.press.placement import Stock, plan
from publish.sources.nodes import Scalar
from publish.sources.problems import Place
from publish.sources.typed import read_paper

TAG = "M0 0 H 40 L 60 30 V 70 H 0 Z"  # its top right corner is cut off
STAR = "M50 0 L62 35 L100 35 L69 57 L81 95 L50 72 L19 95 L31 57 L0 35 L38 35 Z"
A4 = read_paper("a4", "")


def shaped(shape, width, height, *, on_its_side=False):
    cut = Cut((width * MM, height * MM), Scalar(shape, Place("")), on_its_side)
    return Drawing(*cut.size, outline=outline_of(cut))


def distance(point, edge):
    point, start, end = (complex(*each) for each in (point, *edge))
    return abs(point - start - (end - start) * min(1, max(0, ((point - start) / (end - start)).real)))


@pytest.mark.parametrize("way", ["long-edge", "short-edge", "gutterfold"])
def test_nested_pieces_keep_apart_and_each_back_has_its_faces_outline(way):
    for seed in range(16):
        chance = random.Random(seed)
        sides = chance.uniform(45, 80), chance.uniform(45, 80)
        piece = shaped(
            chance.choice(["hex", TAG, STAR, TRIANGLE, "M0 0 L9 2 L0 9 Z"]), *sides, on_its_side=seed % 2 == 0
        )
        stock = Stock(A4, chance.choice([0, 9]), chance.uniform(0.1, 6), way)
        sheet = plan(stock, (piece.width, piece.height), piece.outline)
        width, height = sheet.page
        rings = [[transform(spot.matrix, at) for at in piece.outline] for spot in sheet.faces]
        assert len(rings) > 1
        for ring, other in combinations(rings, 2):
            pairs = [(at, edge) for one, two in ((ring, other), (other, ring)) for at in one for edge in edges(two)]
            assert min(distance(*pair) for pair in pairs) > 2 * stock.bleed + stock.gap - 0.02
        is_hinged_down = sheet.fold[0][1] == 0 if sheet.fold else (width < height) == (way == "long-edge")
        for ring, back in zip(rings, sheet.backs, strict=True):
            assert all(min(x, y, width - x, height - y) > MARGIN + stock.bleed - 0.02 for x, y in ring)
            for x, y in (transform(back.matrix, at) for at in mirrored(piece.outline, piece.width)):
                through = (width - x, y) if is_hinged_down else (x, height - y)
                assert min(math.dist(through, at) for at in ring) < 0.02


@pytest.mark.parametrize(("shape", "across", "plain", "staggered"), [("hex", 50, 15, 20), ("round", 25, 77, 84)])
def test_hexes_and_discs_are_staggered(shape, across, plain, staggered):
    piece = shaped(shape, across, across)
    size = piece.width, piece.height
    assert (len(plan(Stock(A4), size).faces), len(plan(Stock(A4), size, piece.outline).faces)) == (plain, staggered)


def test_triangles_lie_head_to_tail():
    piece = shaped(TRIANGLE, 60, 52)
    spots = plan(Stock(A4), (piece.width, piece.height), piece.outline).faces
    assert len(spots) == 25 and [spot.upside_down for spot in spots[:3]] == [False, True, False]


@pytest.mark.parametrize("way", ["long-edge", "short-edge", "gutterfold"])
def test_a_few_pieces_of_each_shape_share_a_sheet_and_meet_their_backs(tmp_path, way):
    sizes = {TRIANGLE: "40 x 30 mm", TAG: "24 x 28 mm", "round": "20 mm"}
    types = "".join(f"\n  t{n}: {{shape: {shape}, card_size: {sizes[shape]}}}" for n, shape in enumerate(sizes))
    cards = "name,type,count\nA,t0,7\nB,t1,2\nC,t2,3\n"
    folder = game(tmp_path, f"layout: red\nback: blue.png\ntypes:{types}", cards, red=filled("#ff0000"))
    with_picture(folder, "blue.png", BLUE)
    pdf = folder.build("--backs", way).pdf("cards")
    assert len(pdf) == (1 if way == "gutterfold" else 2)
    faces, backs = where(pdf.image(0, 127), RED), where(pdf.image(len(pdf) - 1, 127), BLUE)
    area = 7 * 600 + 2 * (24 * 28 - 48) + 3 * math.pi * 100
    assert backs.histogram()[255] / 25 == pytest.approx(area, rel=0.04)
    over = Image.Transpose.FLIP_LEFT_RIGHT if way == "long-edge" else Image.Transpose.FLIP_TOP_BOTTOM
    assert ImageChops.multiply(faces, backs.transpose(over)).histogram()[255] > 0.98 * faces.histogram()[255]


@pytest.mark.parametrize("shape", ["hex", "round", STAR])
def test_the_room_for_words_keeps_clear_of_the_edge(shape):
    piece = shaped(shape, 60, 60)
    names = shape_names(piece.outline, (piece.width, piece.height))
    inside, rim = inside_and_rim(names["outline"], 3.2)
    for band in ((0, 100), (20, 30), (33, 45)):
        x, y, width, height = names["room"](*band)
        assert band[0] <= y < y + height <= band[1] and width > 12
        spots = [(x + width * across / 10, y + height * down / 10) for across in range(11) for down in range(11)]
        assert all(inside.holds(spot) and not rim.holds(spot) for spot in spots)


def test_bleed_follows_the_shape_and_a_back_lies_behind_its_face(tmp_path):
    model = f"shape: {TAG}\ncard_size: 60 x 70 mm\nlayout: red\nback: blue.png"
    folder = game(tmp_path, model, red=filled("#ff0000"))
    with_picture(folder, "blue.png", BLUE)
    pdf = folder.build("--backs", "short-edge", "--bleed", "3").pdf("cards")
    face, back = where(pdf.image(0, 127), RED), where(pdf.image(1, 127), BLUE)
    area, perimeter = 60 * 70 - 20 * 30 / 2, 40 + math.hypot(20, 30) + 40 + 60 + 70
    assert back.histogram()[255] / 25 == pytest.approx(area + 3 * perimeter + math.pi * 9, rel=0.01)
    turned_over = back.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
    cut_line = 0.5 * perimeter
    assert ImageChops.difference(face, turned_over).histogram()[255] / 25 < cut_line


def test_what_ends_at_a_hexs_edge_goes_on_into_its_bleed(tmp_path):
    road = 'road: {draw: line, points: "(width / 2, height / 2), (width / 4, height / 8)", stroke: "#0000ff", line: 9}'
    folder = game(tmp_path, "shape: hex\ncard_size: 40 mm\nlayout: red", red=f"{filled('#ff0000')}\n  {road}")
    assert folder.run("export", "mpc").status == 0
    [path] = tmp_path.glob("build/g/mpc/faces/*")
    picture = Image.open(path)

    def color(degrees, radius):
        angle, reach = math.radians(degrees), radius * 300 / 25.4
        return picture.getpixel(
            (picture.width / 2 + reach * math.cos(angle), picture.height / 2 + reach * math.sin(angle))
        )

    assert {color(degrees, 25) for degrees in range(30, 390, 60)} == {RED}
    assert [color(degrees, 22.5) for degrees in range(0, 360, 60)] == [RED, RED, RED, RED, BLUE, RED]
    assert color(45, 30) == WHITE


@pytest.mark.parametrize("corners", [(0, 0, 0, 0), "white"])
def test_a_picture_that_is_cut_to_shape_bleeds_in_the_colours_of_its_edge(tmp_path, corners):
    folder = game(tmp_path, "shape: round\ncard_size: 40 mm\nlayout: picture", "name,art\nOne,disc.png\n")
    disc = Image.new("RGBA", (500, 500), corners)
    for start, color in ((0, RED), (180, BLUE)):
        ImageDraw.Draw(disc).pieslice((0, 0, 499, 499), start, start + 180, color)
    folder.path("art/g").mkdir(parents=True)
    disc.save(folder.path("art/g/disc.png"))
    page = folder.build("--bleed", "3").pdf("cards").image(0, 254)
    for color in (RED, BLUE):
        half = where(page, color)
        assert half.histogram()[255] / 100 == pytest.approx(math.pi * 23**2 / 2, rel=0.03)
        assert half.getbbox()[3] - half.getbbox()[1] == pytest.approx(230, abs=6)


def test_a_cut_line_shows_on_a_grey_bleed(tmp_path):
    folder = game(tmp_path, "shape: round\ncard_size: 20 mm\nlayout: grey", grey=filled("#a8a8a8"))
    page = folder.build("--bleed", "3").pdf("cards").image(0, 254)
    left, top, _, _ = where(page.crop((0, 0, 600, 600)), (168, 168, 168)).getbbox()
    assert page.crop((left + 40, top + 40, left + 220, top + 220)).convert("L").getextrema()[0] < 100


def test_a_token_that_is_only_a_number_is_filled_by_it(tmp_path):
    cards = "name,art\n5,\n100,\n7,mdi:water\n"
    letters = game(tmp_path, "shape: round\ncard_size: 25 mm", cards).build().pdf("cards").letters()
    largest = {digit: max(each.size for each in letters if each.text == digit) for digit in "507"}
    assert largest["5"] > 30 and largest["0"] > 18 and largest["7"] < 10


def test_words_near_a_slanting_edge_are_an_error(tmp_path):
    words = 'words: {draw: text, at: "%s, 20, 6", text: "{{ name }}"}'
    folder = game(tmp_path, "shape: round\ncard_size: 60 mm\nlayout: own", own=words % "7, 7")
    problem = folder.problem()
    assert (problem["code"], problem["file"], problem["line"]) == ("unsafe-text", "templates/g/own.yaml", 2)
    folder.write("templates/g/own.yaml", "parts:\n  " + words % "4, 27")
    assert folder.problems() == []


def test_built_in_layouts_fit_every_shape_and_export_with_clear_corners(tmp_path):
    model = f"""layout: classic
revision_mark: true
fields: {{cost: {{type: int, show: cost}}, hint: {{type: text, show: back, optional: true}}}}
types:
  land: {{shape: hex, card_size: 55 mm}}
  hero: {{shape: round}}
  tag: {{shape: {TAG}}}
  plain: {{}}"""
    rows = "".join(f"Wolf {kind},{kind},3,Draw a card.,Ann Lee,Howl\n" for kind in ("land", "hero", "tag", "plain"))
    folder = game(tmp_path, model, "name,type,cost,text,illustrator,hint\n" + rows)
    pdf = folder.build("--backs", "long-edge", "--blanks", "--ink-saver").pdf("cards")
    assert len(pdf) == 8
    for page in range(0, 8, 2):
        assert all(words in pdf.text(page) for words in ("Wolf", "3", "Draw a card.", "Art: Ann Lee"))
        assert "Howl" in pdf.text(page + 1)
    assert folder.run("export", "png", "--dpi", "40").status == 0
    pictures = {path.stem: Image.open(path).copy() for path in tmp_path.glob("build/g/png/*/faces/*")}
    assert pictures.pop("wolf-plain").mode == "RGB" and len(pictures) == 3
    for picture in pictures.values():
        width, height = picture.size
        assert (picture.getpixel((width - 2, 1))[3], picture.getpixel((width // 2, height // 2))[3]) == (0, 255)


@pytest.mark.parametrize(
    ("model", "words"),
    [
        ("shape: hexx", "hex"),
        ("shape: meeple.svg", 'Copy the "d"'),
        ("shape: M0 0 L9 9 L9 0 L0 9 Z", "crosses itself"),
        ("shape: M0 0 H9 V9 Z M2 1 H4 V2 Z", "one outline"),
        ("shape: M0 0 L9 9", "nothing inside"),
        ("card_size: 50 mm", "63 x 88 mm"),
        ("components: {a: {size: 20 x 20 mm, layout: counter, back: sane}}", "same"),
        (
            "components: {a: {size: 20 x 20 mm, layout: counter, back: b}, b: {size: mini, layout: counter}}",
            "same size",
        ),
    ],
)
def test_mistakes_are_located(tmp_path, model, words):
    problem = game(tmp_path, model).problem()
    assert (problem["severity"], problem["line"]) == ("error", 3) and words in problem["message"]


def test_a_figure_points_at_a_part_and_not_at_the_corner_beside_it():
    piece = shaped("round", 60, 60)
    top_third = Box(0, 0, piece.width, piece.height / 3)
    box = part_inside(top_third, piece.outline, (piece.width, piece.height))
    assert top_third.holds(box) and box.width > 30 * MM
    assert all(math.dist(corner, (30 * MM, 30 * MM)) < 30 * MM for corner in box.corners)


def test_a_shop_warns_at_the_shape_that_it_may_not_cut(tmp_path):
    result = game(tmp_path, "card_size: 20 mm\nshape: hex", "name\n1\n").run("export", "mpc")
    assert "rules.yaml:4:8: warning: MakePlayingCards is not known to print hex" in result.err


def test_a_backs_rings_keep_off_its_rim(tmp_path):
    folder = game(tmp_path, f"shape: {TRIANGLE}\ncard_size: 60 x 52 mm")
    assert folder.run("export", "png", "--dpi", "254").status == 0
    back = Image.open(folder.path("build/g/png/backs/back.png")).convert("RGB")
    assert len(back.crop((100, 500, 500, 516)).getcolors()) == 1
