"""A designer's own fonts, pictures and scripts."""

import io
from itertools import pairwise

import pymupdf_fonts
import pypdf
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from PIL import Image, ImageStat
from support import MM, Folder, publish

from publish.text.direction import levels_of, visual_order

LEFT, TOP = 9.75 * MM, 15.15 * MM
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{}</svg>'


@pytest.fixture
def game(tmp_path):
    def make(card, model="format: 1", **files):
        folder = Folder(tmp_path / "workspace", "own")
        folder.write("rulebooks/own/rules.yaml", model)
        folder.write("cards/own/cards.yaml", f"- name: Scout\n  {card}\n")
        for name, data in files.items():
            folder.write(f"art/own/{name.replace('_', '.')}", data)
        return folder

    return make


def saved(image, kind, **options):
    data = io.BytesIO()
    image.save(data, kind, **options)
    return data.getvalue()


def color_at(folder, x, y):
    return folder.build().pdf("cards").image().getpixel((LEFT + x * MM, TOP + y * MM))


def variable_font():
    """One letter, a square that doubles in width from weight 400 to 700."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for point in ((0, 700), (300, 700), (300, 0)):
        pen.lineTo(point)
    pen.closePath()
    builder = FontBuilder(1000, isTTF=True)
    builder.setupGlyphOrder([".notdef", "Z"])
    builder.setupCharacterMap({ord("Z"): "Z"})
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "Z": pen.glyph()})
    builder.setupHorizontalMetrics({".notdef": (500, 0), "Z": (900, 0)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Block", "styleName": "Regular", "psName": "Block"})
    builder.setupOS2()
    builder.setupPost()
    builder.setupFvar([("wght", 400, 400, 700, "Weight")], [])
    deltas = [(0, 0), (0, 0), (300, 0), (300, 0), *[(0, 0)] * 4]
    builder.setupGvar({"Z": [TupleVariation({"wght": (0, 1, 1)}, deltas)]})
    data = io.BytesIO()
    builder.save(data)
    return data.getvalue()


def test_a_variable_font_gives_real_weights_and_falls_back_for_other_letters(game):
    pdf = game("text: Z **Z** q", "fonts: {sans: block.ttf}", block_ttf=variable_font()).build().pdf("cards")
    regular, bold, _ = pdf.find("ZZq")
    assert (regular.right - regular.left) / regular.size == pytest.approx(0.3, abs=0.02)
    assert (bold.right - bold.left) / bold.size == pytest.approx(0.6, abs=0.02)


@pytest.mark.parametrize(("source", "name"), [("spacemo", "SpaceMono"), ("math", "NotoSansMath")], ids=["ttf", "otf"])
def test_a_font_of_one_style_is_embedded_and_thickened_for_bold(game, source, name):
    folder = game("text: HHHH **HHHH**", "fonts: {sans: mine.otf}", mine_otf=pymupdf_fonts.myfont(source)).build()
    pdf = folder.pdf("cards")
    assert f"+{name}".encode() in pdf.path.read_bytes()
    letters, page = pdf.find("HHHHHHHH"), pdf.image(dpi=288).convert("L")
    boxes = (
        [4 * edge for edge in (run[0].left, run[0].top, run[3].right, run[3].bottom)]
        for run in (letters[:4], letters[4:])
    )
    regular, bold = (255 - ImageStat.Stat(page.crop(box)).mean[0] for box in boxes)
    assert bold > regular * 1.15 > 40


@pytest.mark.parametrize(
    ("file", "code"), [("mine.ttf", "bad-font"), ("lost.ttf", "missing-font"), ("../../../x.ttf", "outside-workspace")]
)
def test_a_font_that_cannot_be_used(game, file, code):
    problem = game("text: Hi", f"format: 1\nfonts: {{sans: {file}}}", mine_ttf=b"not a font").problem()
    assert (problem["line"], problem["code"]) == (2, code)


def halves(mode, first, second):
    image = Image.new(mode, (600, 600), second)
    image.paste(Image.new(mode, (300, 600), first))
    return image


def turned_by_exif():
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(halves("RGB", "red", "blue").rotate(90), "JPEG", exif=exif)


@pytest.mark.parametrize(
    ("name", "data", "left"),
    [
        ("a_jpg", turned_by_exif(), (255, 0, 0)),
        # Solid magenta and yellow on coated paper (FOGRA39) are #e30613.
        ("a_jpg", saved(halves("CMYK", (0, 255, 255, 0), (255, 255, 0, 0)), "JPEG"), (227, 6, 19)),
        ("a_png", saved(Image.frombytes("I;16", (600, 600), b"\x80\x80" * 360_000), "PNG"), (128, 128, 128)),
        ("a_png", saved(halves("RGB", "lime", "blue"), "PNG", transparency=(0, 255, 0)), (255, 255, 255)),
        ("a_svg", SVG.format('<rect width="5" height="10" fill="red" opacity="0.5"/>'), (255, 127, 127)),
    ],
    ids=["exif", "cmyk", "16-bit", "transparent", "svg"],
)
def test_pictures_keep_their_look(game, name, data, left):
    assert color_at(game(f"art: {name.replace('_', '.')}", **{name: data}), 20, 20) == pytest.approx(left, abs=6)


@pytest.mark.parametrize(("focus", "color"), [("left", (255, 0, 0)), ("90% 50%", (0, 0, 255))])
def test_a_focus_point_picks_the_crop(game, focus, color):
    wide = saved(halves("RGB", "red", "blue").resize((1800, 600)), "PNG")
    assert color_at(game(f"art: a.png\n  focus: {focus}", a_png=wide), 38, 20) == color


def test_a_small_picture_is_a_warning_and_a_huge_one_is_scaled_down(game):
    problem = game("art: a.png", a_png=saved(Image.new("RGB", (200, 200)), "PNG")).problem()
    assert (problem["line"], problem["severity"], problem["code"]) == (2, "warning", "low-resolution")
    folder = game("art: a.jpg", a_jpg=saved(Image.effect_noise((1000, 1000), 40).resize((4000, 4000)), "JPEG")).build()
    [image] = pypdf.PdfReader(folder.pdf("cards").path).pages[0].images
    assert image.image.size == (692, 692)  # 300 dpi


@pytest.mark.parametrize(("fill", "color"), [("black", (0xE9, 0xC4, 0x6A)), ("lime", (0, 255, 0))])
def test_a_black_icon_takes_the_bars_ink_and_a_coloured_one_keeps_its_own(game, fill, color):
    model = "icons: {dot: dot.svg}\nfields: {power: {type: int, icon: dot, show: stat}}"
    folder = game("power: 1", model, dot_svg=SVG.format(f'<circle cx="5" cy="5" r="5" fill="{fill}"/>'))
    assert color_at(folder, 56.4, 6.2) == pytest.approx(color, abs=3)


@pytest.mark.parametrize(
    "link", ["../../../outside.png", "file:///outside.png", "https://example.com/a.png", "linked.png"]
)
def test_an_svg_cannot_reach_outside_the_workspace(game, tmp_path, link):
    (tmp_path / "outside.png").write_bytes(saved(Image.new("RGB", (9, 9)), "PNG"))
    folder = game("art: a.svg", a_svg=SVG.format(f'<image href="{link}" width="10" height="10"/>'))
    folder.path("art/own/linked.png").symlink_to(tmp_path / "outside.png")
    assert (folder.problem()["line"], folder.problem()["code"]) == (2, "outside-workspace")


def test_an_svg_may_use_a_picture_beside_it(game):
    svg = SVG.format('<image href="b.png" width="10" height="10"/>')
    folder = game("art: a.svg", a_svg=svg, b_png=saved(Image.new("RGB", (9, 9), "lime"), "PNG"))
    assert color_at(folder, 38, 20) == (0, 255, 0)
    assert folder.run("printed", "own").status == 0
    folder.write("art/own/b.png", saved(Image.new("RGB", (19, 19), "red"), "PNG"))
    assert color_at(folder, 38, 20) == (255, 0, 0)
    assert folder.run("reprint", "own").status == 0
    assert "Scout" in folder.pdf("reprint").text()


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        ("AB CD", "DC BA"),
        ("AB 12 CD", "DC 12 BA"),
        ("AB fire ball, CD.", ".DC ,fire ball BA"),
        ("see AB CD now", "see DC BA now"),
        ("AB 1.5% CD", "DC 1.5% BA"),
        ("AB (cd) EF", "FE )cd( BA"),
        ("AB cd (ef)", "cd (ef) BA"),
    ],
)
def test_the_order_of_mixed_directions(typed, seen):
    """Capitals stand for Hebrew letters. Brackets are mirrored later, as they are shaped."""
    hebrew = typed.translate({ord("A") + n: 0x5D0 + n for n in range(26)})
    assert "".join(visual_order(typed, levels_of(hebrew)[1])) == seen


@pytest.mark.parametrize(("first", "second"), [("שלוף", "קלפים"), ("اسحب", "بطاقة")])
def test_right_to_left_text_starts_at_the_right_and_wraps_downwards(game, first, second):
    pdf = game(f"text: {first} 11 {(second + ' ') * 12}77").build().pdf("cards")
    start, end = pdf.find("11")[0], pdf.find("77")[0]
    on_first_line = [each for each in pdf.letters() if abs(each.bottom - start.bottom) < 4 and each.size == start.size]
    assert {each.text for each in on_first_line if each.left > start.right + 5} == set(first)
    assert max(each.right for each in on_first_line) == pytest.approx(LEFT + 58.4 * MM, abs=1.5)
    assert end.top > start.bottom


@pytest.mark.parametrize(
    "sentence", ["カードを引く。「火球」を使う、", "抽两张牌，然后造成伤害。", "카드를 두 장 뽑습니다. "]
)
def test_chinese_japanese_and_korean_wrap(game, sentence):
    letters = game(f"text: {sentence * 6}").build().pdf("cards").find(sentence * 6)
    starts = [each.text for before, each in pairwise(letters) if each.left < before.left]
    assert len(starts) >= 3
    assert not set(starts) & set("。、，」.")
    assert {round(each.size, 1) for each in letters} == {8.2}


def test_number_words_are_a_setting(starter):
    starter.append("rulebooks/{game}/rules.yaml", "number_words: [zéro, un, deux, trois]\n")
    example = "```example\nsteps:\n  - say: Gagnez [trois]{rules.income}, {{ 2 | word }} fois, ten et deux.\n```\n"
    starter.append("rulebooks/{game}/02-contests.md", example)
    assert "nothing checks the number deux" in starter.problem()["message"]
    starter.edit("rulebooks/{game}/02-contests.md", " et deux", "")
    assert "Gagnez trois, deux fois" in starter.build().pdf("rulebook").text()


def test_icons_are_found_by_a_word_or_a_near_miss():
    assert publish("icons", "Dragon").out.split()[:2] == ["rpg:dragon", "rpg:dragon-wing"]
    assert "rpg:dragon" in publish("icons", "dragn").out.split()
