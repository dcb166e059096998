"""What a card's face holds, read back from the PDF."""

import io

import pypdf
import pytest
from PIL import Image, ImageChops, ImageStat
from support import MM, Folder

LEFT, TOP, WIDTH, HEIGHT = 9.75 * MM, 15.15 * MM, 63.5 * MM, 88.9 * MM
MODEL = """
icons: {coin: "mdi:square"}
fields:
  cost: {type: int, default: 1, icon: coin, show: cost}
  power: {type: int, default: 2, icon: coin, show: stat}
"""


@pytest.fixture
def one_card(tmp_path):
    def make(*lines, model=""):
        folder = Folder(tmp_path, "one")
        folder.write("rulebooks/one/rules.yaml", MODEL + model)
        name = [] if any(line.startswith("name:") for line in lines) else ["name: Scout"]
        folder.write("cards/one/cards.yaml", "- " + "\n  ".join([*name, *lines]) + "\n")
        return folder

    return make


def words(count):
    return " ".join(("draw another card unless your opponent discards their strongest unit " * count).split()[:count])


def on_card(pdf):
    return [letter for letter in pdf.letters() if letter.top < TOP + HEIGHT + 10]


def test_text_shrinks_card_by_card_and_then_is_an_error(one_card):
    folder = one_card(f"text: Q {words(4)}")
    folder.append("cards/one/cards.yaml", f"- name: Sage\n  text: Z {words(59)}\n")
    pdf = folder.build().pdf("cards")
    assert pdf.find("Q draw")[0].size == pytest.approx(8.2)
    assert 6 <= pdf.find("Z draw")[0].size < 8
    assert words(59) in pdf.text()
    line = folder.append("cards/one/cards.yaml", f"- name: Bore\n  text: {words(400)}\n")
    problem = folder.problem()
    assert (problem["line"], problem["code"]) == (line + 1, "overflow")
    assert problem["message"].startswith('card "Bore": the text box is about ')


@pytest.mark.parametrize("layout", ["bars", "classic"])
@pytest.mark.parametrize(
    "lines",
    [
        ["name: Wolfeschlegelsteinhausenbergerdorffwarts", "title: Keeper of the Very Long Name"],
        ["text: |", *["  word"] * 12],
        [f"text: {words(45)}", "flavor: So it goes.", "illustrator: A. Longish Name", "serial: AB-001", "rarity: rare"],
        ["cost: 100", "power: 1000"],
    ],
)
def test_text_is_legible_and_clear_of_the_trim(one_card, layout, lines):
    letters = on_card(one_card(*lines, model=f"layout: {layout}").build().pdf("cards"))
    assert min(letter.size for letter in letters) >= 6
    assert min(min(each.left - LEFT, each.top - TOP) for each in letters) >= 3.15 * MM
    assert max(max(each.right - LEFT - WIDTH, each.bottom - TOP - HEIGHT) for each in letters) <= -3.15 * MM


@pytest.mark.parametrize("layout", ["bars", "classic"])
@pytest.mark.parametrize("size", ["poker", "bridge", "tarot", "mini", "mini-american", "square"])
@pytest.mark.parametrize("orientation", ["portrait", "landscape"])
def test_built_in_layouts_suit_every_size(one_card, layout, size, orientation):
    model = f"layout: {layout}\ncard_size: {size}\norientation: {orientation}\nlogo: rpg:crown"
    folder = one_card("title: The Bold", f"text: {words(12)}", "illustrator: Me", "serial: A-1", model=model)
    assert words(12) in folder.build().pdf("cards").text()


@pytest.mark.parametrize(
    "text",
    [
        "If HP <3 & cost <X, <tap> a card",
        "2*X or 3*Y",
        "+ 1 Speed",
        "#tag and snake_case_name",
        "R&D &copy (a) 100% \\ office fluff",
        "Zażółć žčě Ωμέγα Огонь",
        "Roll ⚀ or ♠ ≥ 3",
    ],
)
def test_text_prints_as_typed_and_can_be_searched(one_card, text):
    folder = one_card("text: |", f"  {text}", "flavor: |", f"  {text}").build()
    assert folder.pdf("cards").text().count(text) == 2
    assert text.split()[0] in pypdf.PdfReader(folder.pdf("cards").path).pages[0].extract_text()


def test_bold_and_italic_use_their_own_embedded_fonts(one_card):
    folder = one_card("text: Zażółć **Zażółć** *Zażółć* ***Zażółć***").build()
    assert folder.pdf("cards").text().count("Zażółć") == 4
    [face] = pypdf.PdfReader(folder.pdf("cards").path).pages[0]["/Resources"]["/XObject"].values()
    fonts = [font["/DescendantFonts"][0]["/FontDescriptor"] for font in face["/Resources"]["/Font"].values()]
    assert {font["/FontName"].split("-")[1] for font in fonts} >= {"Regular", "Bold", "Italic", "BoldItalic"}
    assert all("/FontFile2" in font for font in fonts)


def test_text_is_kerned(one_card):
    pdf = one_card("text: |", "  To", "  Th").build().pdf("cards")
    (t, o), (t2, h) = pdf.find("To"), pdf.find("Th")
    assert o.left - t.right < 0 < h.left - t2.right


def test_a_character_that_no_font_has(one_card):
    problem = one_card("text: Fire 🜂ᚠ away").problem()
    assert (problem["line"], problem["column"], problem["code"]) == (2, 15, "missing-glyph")
    assert "U+16A0 RUNIC LETTER FEHU" in problem["message"]


def test_html_that_cannot_be_typeset_is_a_warning(one_card):
    assert {problem["severity"] for problem in one_card("text: <img src=a.png>").problems()} == {"warning"}


def test_an_icon_stays_in_the_box_with_its_number(one_card):
    folder = one_card("count: 0", model="layout: probe")
    body = '{draw: text, at: "10, 10, 30, 60", text: "{{ paragraphs[0] if paragraphs }}", color: "#ff0000"}'
    folder.write("templates/probe.yaml", f"parts:\n  body: {body}")
    filler = ("ii " * 30).strip()
    folder.append(
        "cards/one/cards.yaml", "".join(f"- {{name: C, text: '{filler[:n]} +1 {{coin}}'}}\n" for n in range(1, 61))
    )
    pdf = folder.build().pdf("cards")
    checked = 0
    for page in range(len(pdf)):
        green = pdf.image(page, dpi=216).getchannel("G")
        for one in (letter for letter in pdf.letters(page) if letter.text == "1" and letter.size == 8):
            icon = [3 * edge for edge in (one.right + 4, one.top + 1, one.right + 8, one.bottom - 1)]
            assert ImageStat.Stat(green.crop(icon)).mean[0] < 10
            assert (one.right + 8 - LEFT) % WIDTH <= 40 * MM
            checked += 1
    assert checked == 60


def picture(kind, **options):
    """Three times as wide as it is high: blue, red and blue."""
    image = Image.new("RGB", (1200, 400), "blue")
    image.paste("red", (380, 0, 820, 400))
    data = io.BytesIO()
    image.save(data, kind, **options)
    return data.getvalue()


def art_of(pdf, slot=0):
    left = LEFT + slot * WIDTH
    return pdf.image().crop((left + 17 * MM, TOP + 2 * MM, left + 50 * MM, TOP + 40 * MM))


@pytest.mark.parametrize(("name", "kind"), [("a.png", "PNG"), ("a.jpg", "JPEG"), ("a.webp", "WEBP")])
def test_pictures_are_cropped_to_fill(one_card, name, kind):
    folder = one_card(f"art: Sub\\{name.upper()}", "count: 3")
    folder.write(f"art/one/sub/{name}", picture(kind))
    pdf = folder.build().pdf("cards")
    assert ImageStat.Stat(art_of(pdf)).mean == pytest.approx([255, 0, 0], abs=4)
    assert pdf.path.read_bytes().count(b"/Subtype /Image") == 1


@pytest.mark.parametrize(
    "data", [b"not a picture", picture("JPEG")[:900], picture("PNG")[:200]], ids=["text", "jpg", "png"]
)
def test_a_broken_picture_is_an_error_on_its_line(one_card, data):
    folder = one_card("art: a.png")
    folder.write("art/one/a.png", data)
    assert (folder.problem()["line"], folder.problem()["code"]) == (2, "bad-picture")


def test_a_picture_outside_the_workspace_is_refused(one_card):
    assert one_card("art: ../../../a.png").problem()["code"] == "outside-workspace"


def test_generated_art_differs_between_cards_and_ignores_their_order(one_card):
    folder = one_card()
    cards = [f"- name: {name}\n" for name in ("Aldric", "Berrin", "Corvane")]
    folder.write("cards/one/cards.yaml", "".join(cards))
    arts = [art_of(folder.build().pdf("cards"), slot) for slot in range(3)]
    folder.write("cards/one/cards.yaml", "".join(["- {name: Newcomer, count: 0}\n", cards[0], cards[2]]))

    def distance(one, other):
        return sum(ImageStat.Stat(ImageChops.difference(one, other)).mean)

    assert distance(arts[0], art_of(folder.build().pdf("cards"))) == 0
    assert min(distance(arts[n], arts[n - 1]) for n in range(3)) > 60


def test_a_choice_colours_the_card(one_card):
    pdf = one_card("side: Sea", model='  side: {of: {Sea: "#102080", Sky: teal}}').build().pdf("cards")
    assert pdf.image().getpixel((LEFT + 1.5 * MM, TOP + 50 * MM)) == (0x10, 0x20, 0x80)


def test_a_template_can_extend_a_built_in_one_and_change_one_part(one_card):
    folder = one_card()
    folder.write("templates/bars.yaml", 'extends: bars\nparts:\n  left_bar: {fill: "#00ff00"}')
    pdf = folder.build().pdf("cards")
    assert pdf.image().getpixel((LEFT + 1.5 * MM, TOP + 50 * MM)) == (0, 255, 0)
    assert "Scout" in pdf.text()


@pytest.mark.parametrize(
    ("part", "code"),
    [
        ('{draw: text, at: "0, 0, 30, 10", text: Edge}', "unsafe-text"),
        ('{draw: box, at: "0, 0, 30"}', "bad-template"),
        ('{draw: box, at: "0, 0, widht, 3"}', "unknown-name"),
        ('{draw: box, at: "0, 0, 3, 3", fil: color}', "unknown-key"),
        ("{draw: circle}", "bad-template"),
    ],
)
def test_a_mistake_in_a_template_is_found_there(one_card, part, code):
    folder = one_card()
    folder.write("templates/bars.yaml", f"extends: bars\nparts:\n  mine: {part}")
    problem = folder.problem()
    assert (problem["file"], problem["line"], problem["code"]) == ("templates/bars.yaml", 3, code)


@pytest.mark.parametrize("joined", [True, False])
def test_a_name_stays_with_its_number_and_icon_only_if_asked(one_card, joined):
    """Unasked, it would move the lines of cards that are already printed."""
    folder = one_card("count: 0", model=f"layout: probe\n{'join_icons: true' * joined}")
    filler = " ".join(f"{'i' * (n % 9)}a +1 {{coin}} Q" for n in range(24))
    folder.write("templates/probe.yaml", f'parts:\n  body: {{draw: text, at: "10, 5, 30, 80", text: "{filler}"}}')
    folder.append("cards/one/cards.yaml", "- {name: C}\n")
    letters = on_card(folder.build().pdf("cards"))
    ones, names = ([letter.top for letter in letters if letter.text == text] for text in "1Q")
    assert len(names) == 24
    assert all(abs(one - name) < 3 for one, name in zip(ones, names, strict=True)) == joined
