"""Turns, gradients, shadows, paths, masks, tints, opacity, fit and zoom, as they print."""

import io
import math

import pytest
from PIL import Image
from pypdf import PdfReader
from support import MM, Folder, Pdf

from publish.drawing.fingerprint import Fingerprints
from publish.drawing.items import Drawing, Placed
from publish.drawing.low_ink import InkSaver
from publish.drawing.pdf import Document, write_pdf
from publish.faces.renderer import FaceRenderer
from publish.model.design import read_design
from publish.sources.problems import Problems
from publish.sources.workspace import Workspace

RED, GREEN, BLUE, WHITE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)
PINK, GREY, YELLOW = (255, 128, 128), (128, 128, 128), (255, 255, 0)
BOX, ART = 'draw: box, at: "10, 10, 20, 20"', 'draw: art, at: "10, 10, 20, 20"'
BAR = 'draw: box, at: "5, 18, 30, 4", fill: red'
SQUARE = 'draw: icon, at: "10, 10, 20, 20", icon: "mdi:square"'
TWO = f'parts: {{a: {{{BOX}, fill: red}}, b: {{draw: box, at: "20, 20, 15, 15", fill: red}}}}'
# Each part, on a face 40 mm square, and the colours at some points of it.
PARTS = {
    "turn": (f"{BAR}, turn: 45", {(28, 12): RED, (28, 28): WHITE, (33, 20): WHITE}),
    "pivot": (f'{BAR}, turn: 90, pivot: "0, 0.5"', {(5, 5): RED, (20, 20): WHITE}),
    "turned_group": (f"draw: group, turn: 180, {TWO}", {(7, 7): RED, (33, 33): WHITE}),
    "across": (f'{BOX}, fill: "linear(red, blue, turn=90)"', {(10.3, 20): RED, (20, 12): (128, 0, 128)}),
    "corner_to_corner": (f'{BOX}, fill: "linear(red, blue, turn=45)"', {(10.3, 10.3): RED, (29.7, 29.7): BLUE}),
    "stops": (f'{BOX}, fill: "linear((red, 0.5), (blue, 0.5))"', {(20, 19): RED, (20, 21): BLUE}),
    "radial": (f'{BOX}, fill: "radial(white, black, center=(0, 0), size=2)"', {(20, 10.2): GREY, (28, 28): BLACK}),
    "clear": (f'{BOX}, fill: "linear(red, clear)"', {(20, 10.3): RED, (20, 20): PINK, (20, 29.7): WHITE}),
    "see_through": (f'{BOX}, fill: "#ff000080", stroke: blue, line: 6', {(20, 20): PINK, (10, 20): BLUE}),
    "shaded_line": (f"{BOX}, stroke: [red, blue], line: 6", {(20, 10): RED, (20, 30): BLUE, (20, 20): WHITE}),
    "shadow": (f'{BOX}, fill: red, shadow: "5, 5"', {(28, 28): RED, (34, 34): GREY, (36, 36): WHITE}),
    "soft": (f'{BOX}, fill: red, shadow: "6, 0, 3, black"', {(32, 20): BLACK, (36, 20): GREY, (39.5, 20): WHITE}),
    "turned_shadow": (f'{BAR}, turn: 180, shadow: "0, 4, blue"', {(20, 24): BLUE, (20, 16): WHITE}),
    "ring_shadow": ('draw: oval, at: "10, 10, 20, 20", stroke: red, line: 9, shadow: "0, 5"', {(20, 36): GREY}),
    "cut_out_shadow": (f'{ART}, art: half.png, shadow: "0, 6, 1, black"', {(14, 33): BLACK, (26, 33): WHITE}),
    "path": ("draw: path, path: 'M 10 10 h {{ 60 / 3 }} v 20 z', fill: red", {(27, 13): RED, (13, 27): WHITE}),
    "arcs": (
        'draw: path, at: "10, 10, 20, 10", path: M0 9 A9 9 0 0 1 18 9 Z, fill: red',
        {(20, 10.5): RED, (11, 11): WHITE},
    ),
    "oval_mask": (f"{BOX}, fill: red, mask: oval", {(20, 11): RED, (11, 11): WHITE}),
    "path_mask": (f"{BOX}, fill: red, mask: M0 0 H1 V1 Z", {(27, 13): RED, (13, 27): WHITE}),
    "icon_mask": (f'{BOX}, fill: red, mask: "mdi:triangle"', {(20, 24): RED, (11, 12): WHITE}),
    "picture_mask": (f"{BOX}, fill: blue, mask: half.png", {(14, 20): BLUE, (26, 20): WHITE}),
    "fade": (f'{BOX}, fill: red, mask: "linear(black, clear)"', {(20, 10.3): RED, (20, 20): PINK}),
    "tint": (f"{ART}, art: flag.png, fit: stretch, tint: green", {(12, 20): BLACK, (17, 20): GREEN, (22, 20): GREEN}),
    "opacity": (f"draw: group, opacity: 0.5, {TWO}", {(15, 15): PINK, (25, 25): PINK}),
    "fill": (f"{ART}, art: flag.png", {(15, 11): GREEN, (25, 29): YELLOW}),
    "inside": (f"{ART}, art: flag.png, fit: inside", {(12, 20): RED, (28, 20): BLUE, (12, 13): WHITE}),
    "zoom": (f'{ART}, art: flag.png, zoom: 2, focus: "1, 0.5"', {(11, 20): BLUE, (29, 20): BLUE}),
    "focus": (f"{ART}, art: flag.png, focus: top left", {(15, 20): RED, (25, 20): GREEN}),
    "named_icon": ('draw: icon, at: "10, 10, 20, 20", icon: gold-coin, color: red', {(20, 20): RED}),
    "named_like_a_value": (f"{ART}, art: color.png", {(20, 20): BLUE}),
    "color_name": (f"{BOX}, fill: yellow", {(20, 20): YELLOW}),
    "color_names": (
        f'{BOX}, values: {{top: yellow}}, fill: "linear(top, gray)"',
        {(20, 10.1): YELLOW, (20, 29.9): GREY},
    ),
    "corners": (f'{BOX}, fill: red, radius: "8, 0, 8, 0"', {(11, 11): WHITE, (29, 11): RED, (29, 29): WHITE}),
    "arch": (f'{ART}, art: color.png, radius: "99, 99, 0, 0"', {(12, 12): WHITE, (20, 10.5): BLUE, (11, 29): BLUE}),
    "flip": (f"{ART}, art: half.png, flip: true", {(14, 20): WHITE, (26, 20): RED}),
    "flipped_shadow": (f'{BAR}, flip: true, shadow: "3, 0, blue"', {(37, 20): BLUE, (3, 20): WHITE}),
    "outlined_icon": (f"{SQUARE}, color: red, outline: blue, line: 6", {(20, 20): RED, (9, 20): BLUE}),
    "shaded_icon": (f"{SQUARE}, fill: [red, blue]", {(20, 10.3): RED, (20, 29.7): BLUE}),
    "faint_icon": (f"{SQUARE}, color: red, outline: blue, opacity: 0.5", {(20, 20): PINK}),
    "level_line": (
        'draw: line, points: "(5, 20), (35, 20)", stroke: [red, blue], line: 57',
        {(20, 10.2): RED, (20, 29.8): BLUE},
    ),
    "usual_outline": (f"{SQUARE}, color: yellow, outline: true, line: 6", {(20, 20): YELLOW, (9, 20): (29, 26, 31)}),
    "not_a_path": ('draw: box, values: {m: 9}, at: "m+1, m, 20, 20", fill: red', {(20, 20): RED}),
}
EDGES = {
    "turned": ('draw: group, at: "0, 0, 20, 40", turn: 180, parts: {a: {draw: box, at: "10, 5, 10, 9", fill: red}}'),
    "path": "draw: path, path: M 0 10 Q 30 20 0 40 Z, fill: red",
    "masked": 'draw: box, at: "0, 20, 20, 20", fill: red, mask: half.png',
}
VALUES = 'values: {red: "#ff0000", green: "#00ff00", blue: "#0000ff"}\n'
WORDS = """
  seal: {draw: group, turn: 30, opacity: 0.8, tint: red, shadow: true, mask: oval, parts: {
    disc: {draw: oval, at: "5, 5, 30, 30", fill: white},
    word: {draw: text, at: "10, 16, 20, 8", text: Sealed, align: center}}}
"""


def picture(*stripes):
    image = Image.new("RGBA", (len(stripes), 1))
    image.putdata(stripes)
    image.resize((200 * len(stripes), 400), Image.Resampling.NEAREST).save(saved := io.BytesIO(), "PNG")
    return saved.getvalue()


def game(root, layouts, model="", cards="- name: One"):
    folder = Folder(root, "g")
    components = "".join(f"  {name}: {{size: 40 x 40 mm}}\n" for name in layouts)
    folder.write("rulebooks/g/rules.yaml", f"icons: {{gold-coin: mdi:circle}}\n{model}\ncomponents:\n{components}")
    for name, parts in layouts.items():
        folder.write(f"templates/g/{name}.yaml", f"{VALUES}parts: {parts}")
    folder.write("cards/g/cards.yaml", cards)
    folder.write("art/g/flag.png", picture(RED, GREEN, YELLOW, BLUE))
    folder.write("art/g/half.png", picture(RED, (0, 0, 0, 0)))
    folder.write("art/g/color.png", picture(BLUE, BLUE))
    return folder


def one_part(part):
    return f"{{it: {{{part}}}}}"


def renderer_of(folder, bleed=0):
    return FaceRenderer(read_design(Workspace(folder.root), "g", Problems()), bleed)


def components(folder, bleed=0):
    renderer = renderer_of(folder, bleed)
    drawn = {key: renderer.component(each).drawing for key, each in renderer.design.model.components.items()}
    assert [str(problem) for problem in renderer.problems] == []
    return drawn


def printed(drawing, path):
    path.write_bytes(write_pdf(Document("Face", [drawing]), ""))
    return Pdf(path)


def assert_colors(pdf, colors):
    image = pdf.image(dpi=127)
    for (x, y), color in colors.items():
        assert math.dist(image.getpixel((int(x * 5), int(y * 5))), color) < 20, (x, y)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    layouts = {name: one_part(part) for name, (part, _) in PARTS.items()}
    layouts |= {f"edge_{name}": one_part(part) for name, part in EDGES.items()}
    return game(tmp_path_factory.mktemp("effects"), layouts | {"words": WORDS})


@pytest.fixture(scope="module")
def faces(folder):
    return components(folder)


@pytest.mark.parametrize("name", PARTS)
def test_each_effect_prints(faces, name, tmp_path):
    assert_colors(printed(faces[name], tmp_path / "face.pdf"), PARTS[name][1])


def test_what_touches_an_edge_bleeds_though_it_is_turned_masked_or_a_path(folder, tmp_path):
    faces = components(folder, 3 * MM)
    for name in EDGES:
        page = Drawing(46 * MM, 46 * MM, [Placed(faces[f"edge_{name}"], (1, 0, 0, 1, 3 * MM, 3 * MM))])
        assert_colors(printed(page, tmp_path / "face.pdf"), {(0.5, 33): RED, (0.5, 5): WHITE})


@pytest.mark.parametrize("kind", ["draw: box, fill: blue", "draw: art, art: color.png"])
def test_bleed_does_not_move_a_round_corner_that_shows(tmp_path, kind):
    [face] = components(
        game(tmp_path, {"a": one_part(f'{kind}, at: "0, 10, 40, 30", radius: "9, 9, 3, 3"')}), 3 * MM
    ).values()
    page = Drawing(46 * MM, 46 * MM, [Placed(face, (1, 0, 0, 1, 3 * MM, 3 * MM))])
    corner, bleed = {(4, 15.5): WHITE, (42, 15.5): WHITE}, {(0.5, 30): BLUE, (45.5, 30): BLUE, (1, 45): BLUE}
    assert_colors(printed(page, tmp_path / "face.pdf"), corner | bleed)


def test_a_list_may_name_cards_with_no_quotes(tmp_path):
    hand = "draw: card, each: [Moon, The Sun, Cloak and Dagger, Last], card: item, at: '13 * index, 0, 9, 14'"
    names = ["Moon", "The Sun", "Cloak and Dagger", "Dagger"]
    folder = game(tmp_path, {"hand": one_part(hand)}, "layout: text", "".join(f"- name: {name}\n" for name in names))
    folder.edit("templates/g/hand.yaml", "values: {", "values: {Last: cards.dagger, ")
    words = printed(components(folder)["hand"], tmp_path / "face.pdf").text()
    assert words == " ".join(names)


def test_words_under_every_effect_are_found_once_and_nothing_becomes_a_picture(faces, tmp_path):
    pdf = printed(faces["words"], tmp_path / "face.pdf")
    assert pdf.text() == "Sealed"
    assert PdfReader(pdf.path).pages[0].extract_text().strip() == "Sealed"
    assert b"/Image" not in pdf.path.read_bytes()


def test_the_ink_saver_leaves_out_shadows_and_glows(faces, tmp_path):
    for name, point in (("soft", (32, 20)), ("cut_out_shadow", (14, 33)), ("clear", (20, 12))):
        assert_colors(printed(InkSaver()(faces[name]), tmp_path / "face.pdf"), {point: WHITE})


def test_the_same_sources_give_the_same_bytes(folder, faces):
    first, second = (write_pdf(Document("Faces", list(each.values())), "") for each in (faces, components(folder)))
    assert first == second


def test_each_setting_is_part_of_a_fingerprint(tmp_path):
    settings = [
        *("", "turn: 1", "turn: 1, pivot: '0, 0'", "opacity: 0.5", "opacity: 0.6", "tint: green", "mask: oval"),
        *("mask: half.png", "mask: flag.png", "mask: 'linear(black, clear)'", "mask: 'linear(clear, black)'"),
        *("shadow: '1, 1'", "shadow: '1, 2'", "shadow: '1, 1, 1'", "shadow: '1, 1, 2'", "shadow: '1, 1, red'"),
    ]
    fills = [
        *("[red, blue]", "linear(red, blue, turn=9)", "linear((red, 0.1), blue)", "linear(alpha(red, 0.5), blue)"),
        *("radial(red, blue)", "radial(red, blue, size=2)", "radial(red, blue, center=(0, 0))"),
    ]
    parts = [f"draw: group, {TWO}, {each}" for each in settings]
    parts += [f'{BOX}, {key}: "{each}"' for each in fills for key in ("fill", "stroke")]
    faces = components(game(tmp_path, {f"f{n}": one_part(part) for n, part in enumerate(parts)}))
    assert len(set(map(Fingerprints(), faces.values()))) == len(parts)


def test_a_card_has_a_zoom_and_its_type_has_a_key(tmp_path):
    cards = "- {name: One, art: flag.png, focus: left, zoom: 400%}\n- {name: Two, art: flag.png, zoom: 0.5}"
    folder = game(tmp_path, {}, "layout: own\ntypes: {color: {label: Couleur}}", cards)
    frame = "{draw: art, at: '0, 30, 20, 20', art: '{{ type.key }}.png'}"
    joined = "{draw: art, at: '30, 30, 20, 20', art: 'card.type ~ \".png\"'}"
    folder.write("templates/g/own.yaml", f"parts: {{a: {{draw: art, at: '0, 0, 20, 10'}}, b: {frame}, c: {joined}}}")
    renderer = renderer_of(folder)
    face = renderer.card(renderer.design.entries[0]).drawing
    assert_colors(printed(face, tmp_path / "face.pdf"), {(1, 5): RED, (19, 5): RED, (10, 40): BLUE, (40, 40): BLUE})
    [problem] = [each for each in renderer.problems if each.severity == "error"]
    assert (problem.place.line, problem.code) == (2, "not-a-zoom")


@pytest.mark.parametrize("own", ["fields: {zoom: {type: int}}", "derived: {zoom: 50}"])
def test_a_games_own_zoom_keeps_its_meaning(tmp_path, own):
    card = f"- {{name: One, art: flag.png{', zoom: 50' if 'fields' in own else ''}}}"
    renderer = renderer_of(game(tmp_path, {}, f"types: {{car: {{{own}}}}}", card))
    [entry] = renderer.design.entries
    assert (entry.card.zoom, entry.art.zoom, list(renderer.problems)) == (50, 1, [])


MISTAKES = {
    f"{BOX}, fill: 'linear(red)'": "two or more colours",
    f"{BOX}, fill: 'linear((red, 0.8), (blue, 0.2))'": "0.2 comes after 0.8",
    f"{BOX}, fill: 'linear(90, red, blue)'": 'not "90"',
    f"{BOX}, fill: 'linear(red, blue, angle=9)'": "it takes turn",
    f"{BOX}, fill: 'radial(red, blue, center=1)'": "two shares",
    f"{BOX}, fill: red, opacity: 50": "from 0",
    f"{BOX}, fill: red, shadow: 2": '"shadow" should be true, or x, y',
    f"{BOX}, fill: red, shadow: '1, 1, -1'": "a blur of 0 to",
    f"{BOX}, fill: red, mask: circle": '"mask" should be oval',
    f"{BOX}, fill: red, mask: lost.png": 'no picture "lost.png"',
    f"{BOX}, fill: red, turn: 5, pivot: 1": "two shares",
    f"{BOX}, fill: red, tint: 5": "should be a colour",
    f"{BOX}, fill: red, radius: '1, 2'": "a number, or four",
    f"{BOX}, fill: red, flip: '\"down\"'": "To mirror top and bottom",
    'draw: icon, at: "1, 1, 9, 9", icon: flag.png, outline: red': 'Try a "shadow"',
    f"{BOX}, fill: transparent": "or as clear",
    f"{BOX}, fill: red, tint: clear": 'give it an "opacity"',
    f"{SQUARE}, color: [red, blue]": 'A gradient goes in "fill"',
    f"{ART}, art: sun if width else moon": "needs quotes of its own",
    f"{BOX}, each: [sun, moon]": "needs quotes of its own",
    'draw: text, at: "1, 1, 38, 38", size: 20, text: Cornered, mask: oval': "a mask cuts off words",
    "draw: path, path: M 0 0 L 5": "too few numbers",
    "draw: path, path: M 0 0 X 5 5": '"X" at character 7',
    "draw: path, path: L 0 0 L 5 5": "starts with M",
    "draw: path, path: M 0 0 L 1e999 5": "too large",
    f"{ART}, art: flag.png, zoom: 0.5": "from 1 to",
    f"{ART}, art: flag.png, focus: '30, 70'": "from 0 to 1",
    f"{ART}, art: flga.png": 'Did you mean "flag.png"',
    'draw: icon, at: "1, 1, 9, 9", icon: gold-con': 'Did you mean "gold-coin"',
    'draw: icon, at: "1, 1, 9, 9", icon: greem': 'Did you mean "green"',
    'draw: group, turn: 45, parts: {t: {draw: text, at: "1, 1, 20, 9", text: Corner}}': "off the edge",
    'draw: group, tint: red, parts: {t: {draw: text, at: "11, 11, 9, 9", text: Hid}, ' + TWO[8:]: "covers words",
}


def test_each_mistake_is_located_and_explained(tmp_path):
    renderer = renderer_of(game(tmp_path, {f"m{n}": one_part(part) for n, part in enumerate(MISTAKES)}))
    for component in renderer.design.model.components.values():
        renderer.component(component)
    for n, words in enumerate(MISTAKES.values()):
        [problem] = [each for each in renderer.problems if each.place.file == f"templates/g/m{n}.yaml"]
        assert (problem.severity, problem.place.line) == ("error", 2)
        assert words in problem.message
