"""Emoji, arrows, box-drawing and invisible characters."""

import pytest
from support import Folder

from publish.text import fonts, shaping
from publish.text.emoji import Emoji

SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
SEQUENCES = ["🔥", "✅\ufe0f", "👍🏽", "👩\u200d🚀", "🇫🇷", "1\ufe0f\u20e3", "#\u20e3", "🏳\ufe0f\u200d🌈", SCOTLAND]
DIAGRAM = "```\n┌─────┬──┐\n│ iii │🔥│\n│ WWW │→ │\n└─────┴──┘\n```"


def game(root, card="name: Otter", chapter=""):
    folder = Folder(root, "g")
    folder.write("rulebooks/g/rules.yaml", "fields: {mood: {show: stat, default: ok}, kin: {show: tag, default: ok}}\n")
    folder.write("cards/g/cards.yaml", f"- {{{card}}}\n")
    if chapter:
        folder.write("rulebooks/g/rules.md", f"# Rules\n\n## Fire\n\n{chapter}\n")
    return folder


def runs(text):
    return shaping.shape(text, fonts.Typeface()).runs


def blue_dots(pdf, page=0):
    return sum(count for count, color in pdf.image(page, 150).getcolors(10**6) if color == (0x55, 0xAC, 0xEE))


@pytest.mark.parametrize("options", [[], ["--ink-saver"]])
def test_they_print_in_colour_at_the_size_of_their_text_and_stay_text(tmp_path, options):
    card = f'name: Otter 🦦, mood: 😡, kin: 🐍, text: "Pay 🔵 or {" ".join(SEQUENCES)}"'
    pdf = game(tmp_path, card).build(*options).pdf("cards")
    assert [each for each in ("Otter 🦦", "😡", "🐍", "Pay 🔵 or", *SEQUENCES) if each not in pdf.text()] == []
    assert blue_dots(pdf) == pytest.approx(3.14 * (8.2 * 150 / 72 / 2) ** 2, rel=0.35)


@pytest.mark.parametrize("text", SEQUENCES)
def test_a_sequence_is_one_picture(text):
    assert [run.text for run in runs(f"a{text}{text}b") if isinstance(run, Emoji)] == [text, text]


@pytest.mark.parametrize("text", ["♥", "⚔\ufe0f", "★", "©", "1", "❤\ufe0f", "➡\ufe0f"])
def test_what_a_font_has_stays_a_letter(text):
    assert [run.meanings[0][1] for run in runs(text)] == [text[0]]


def test_arrows_and_boxes_need_no_extra(monkeypatch):
    monkeypatch.setattr(fonts, "has_cjk_fonts", lambda: False)
    codes = [*range(0x2190, 0x2200), *range(0x27F0, 0x2800), *range(0x2900, 0x2980), *range(0x2500, 0x2600), 0x2B95]
    available = list(fonts.fonts_for(fonts.Typeface()))
    assert [code for code in codes if not any(font.has(chr(code)) for font in available)] == []


def test_invisible_characters_print_nothing(tmp_path):
    card = 'name: "\ufeffOt\u200bter", text: "so\u00adft \u200e \u200f \u2060 \u200d \U000e0100 🔥\u200d🔥 end"'
    assert "soft" in game(tmp_path, card).build().pdf("cards").text()


@pytest.mark.parametrize(("typed", "remedy"), [("ᚠ", '"fonts"'), ("\\ue000", '"fonts"'), ("\\a", "delete it")])
def test_a_missing_character_names_a_remedy(tmp_path, typed, remedy):
    message = game(tmp_path, f'name: Otter, text: "a{typed}"').problem()["message"]
    assert remedy in message
    assert "import: replace" in message


@pytest.mark.parametrize(
    ("name", "words", "credited"), [("Otter", "♥", False), ("🦦", "Burn", True), ("Otter", "🔵", True)]
)
def test_a_book_credits_them_only_if_the_game_has_any(tmp_path, name, words, credited):
    folder = game(tmp_path, f"name: {name}", words).build()
    assert ("Twemoji" in folder.pdf("rulebook").text()) == credited
    assert folder.run("export", "html").status == 0
    page = folder.read("build/g/html/rulebook.html")
    assert ("Twemoji" in page) == credited
    assert ('<span class="emoji e1f535">🔵</span>' in page and ".e1f535{background" in page) == (words == "🔵")


def test_a_drawing_in_a_book_lines_up(tmp_path):
    pdf = game(tmp_path, chapter=DIAGRAM).build().pdf("rulebook")
    uprights = [letter for letter in pdf.letters(len(pdf) - 1) if letter.text == "│"]
    above, below = uprights[:3], uprights[3:]
    assert [each.left for each in above] == pytest.approx([each.left for each in below], abs=0.05)
    assert above[0].bottom >= below[0].top


def test_a_drawing_too_wide_for_the_page_is_an_error(tmp_path):
    problem = game(tmp_path, chapter=f"```\n{'─' * 200}\n```").problem()
    assert (problem["file"], problem["code"]) == ("rulebooks/g/rules.md", "overflow")


def test_only_a_changed_emoji_is_reprinted(tmp_path):
    folder = game(tmp_path, "name: Otter, text: Pay 🔵")
    folder.append("cards/g/cards.yaml", "- {name: Heron, text: Pay 🔥}\n")
    assert folder.run("printed", "g").status == 0
    folder.edit("cards/g/cards.yaml", "🔵", "🔴")
    assert folder.run("reprint", "g").status == 0
    assert ["Otter" in folder.pdf("reprint").text(), "Heron" in folder.pdf("reprint").text()] == [True, False]
