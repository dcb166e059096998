"""Struck, underlined, raised and lowered text, pictures in a line, and words too long for one."""

import pypdfium2
import pytest
from PIL import Image, ImageChops
from support import Folder, Pdf

from publish.drawing.items import Drawing, shifted
from publish.drawing.pdf import Document, write_pdf
from publish.markup.spans import Span
from publish.rulebook.slabs import stacked, text_slabs
from publish.sources.art import PictureFile
from publish.sources.problems import Place, Problems
from publish.text.fitting import StackItem, fit
from publish.text.paragraphs import Paragraph, Style

STYLE, WIDTH, MARGIN = Style(20, color="#000080"), 200, 20
HERE = Place("a.md")


def in_a_book(spans):
    return stacked(text_slabs(spans, STYLE, WIDTH, Problems(), HERE)).items


def on_a_card(spans):
    return fit([StackItem(Paragraph(spans, STYLE))], WIDTH, 300).items


both = pytest.mark.parametrize("setter", [in_a_book, on_a_card])


@pytest.fixture
def printed(tmp_path):
    def run(items):
        page = Drawing(WIDTH + 100, 340, [shifted(items, MARGIN, MARGIN)])
        (tmp_path / "a.pdf").write_bytes(write_pdf(Document("", [page]), ""))
        return Pdf(tmp_path / "a.pdf")

    return run


@pytest.fixture
def picture(tmp_path):
    """Black on a clear ground, so that as an icon it would take the text's colour."""
    image = Image.new("RGBA", (80, 40), "black")
    image.putpixel((40, 20), (0, 0, 0, 0))
    image.save(tmp_path / "a.png")
    return PictureFile(tmp_path / "a.png", tmp_path, HERE)


def black(pdf):
    return pdf.image().getchannel("B").point(lambda level: 255 if level < 40 else 0).getbbox()


@both
@pytest.mark.parametrize("style", ["struck", "underlined"])
def test_one_line_runs_through_or_under_just_those_words(printed, setter, style):
    bare = printed(setter([Span("Gain one more coin")])).image()
    pdf = printed(setter([Span("Gain "), Span("one more", **{style: True}), Span(" coin")]))
    left, top, right, bottom = ImageChops.difference(bare, pdf.image()).getbbox()
    words = pdf.find("one more")
    assert (left, right) == pytest.approx((words[0].left, words[-1].right), abs=2)
    assert words[0].top < top < bottom < words[0].bottom if style == "struck" else top > words[0].bottom
    assert len(list(pdf.document[0].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH]))) == 1


@both
def test_scripts_are_smaller_and_off_the_baseline(printed, setter):
    spans = [Span("H"), Span("2", script="sub"), Span("E"), Span("3", script="sup"), Span("L")]
    first, lowered, middle, raised, last = printed(setter(spans)).letters()
    assert raised.size == lowered.size < first.size == middle.size == last.size
    assert raised.bottom + 5 < first.bottom < lowered.bottom - 2
    assert 0 < last.left - raised.right < 3 and last.bottom == pytest.approx(first.bottom)


@both
def test_a_line_grows_to_hold_a_picture_in_its_own_colours(printed, picture, setter):
    pdf = printed(setter([Span("gap\nI "), Span("", icon=picture, height=3), Span("\nTHE")]))
    left, top, right, bottom = black(pdf)
    assert (right - left, bottom - top) == pytest.approx((120, 60), abs=2)
    assert pdf.find("gap")[0].bottom < top < pdf.find("I")[0].top < bottom < pdf.find("THE")[0].top


def test_a_picture_too_wide_for_a_book_is_made_smaller_and_does_not_fit_a_card(printed, picture):
    spans = [Span("", icon=picture, height=20)]
    left, top, right, bottom = black(printed(in_a_book(spans)))
    assert (right - left, bottom - top) == pytest.approx((WIDTH, WIDTH / 2), abs=3)
    assert not fit([StackItem(Paragraph(spans, STYLE))], WIDTH, 300).fits


def test_an_address_breaks_at_its_joints(printed):
    pdf = printed(in_a_book([Span("(https://boardgames.example.org/riverside/expansions?edition=12345.5)")]))
    lines = pdf.document[0].get_textpage().get_text_range().split()
    assert lines == ["(https://boardgames", ".example.org/riverside/", "expansions?edition", "=12345.5)"]


def test_a_long_run_of_numbers_breaks_between_them(printed):
    pdf = printed(in_a_book([Span("21," * 30 + "21")]))
    lines = pdf.document[0].get_textpage().get_text_range().split()
    assert len(lines) > 1 and all(set(line.rstrip(",").split(",")) == {"21"} for line in lines)


@pytest.mark.parametrize("word", ["_" * 70, "🎲" * 25, "W" * 50 + ".", "a/" * 40])
def test_a_long_word_stays_inside_the_column_and_loses_nothing(printed, word):
    pdf = printed(in_a_book([Span("See "), Span(word, underlined=True)]))
    assert pdf.text().replace(" ", "") == f"See{word}"
    assert ImageChops.invert(pdf.image()).getbbox()[2] <= MARGIN + WIDTH + 1


def test_cards_and_the_book_curl_quotes_alike(tmp_path):
    folder, typed = Folder(tmp_path, "g"), """It's "mine", 'all 3'. Move 6" in the 1990's, at 5'10" tall."""
    folder.write("rulebooks/g/rules.yaml", "title: G")
    folder.write("rulebooks/g/rules.md", f"# Rules\n\n{typed}")
    folder.write("cards/g/cards.yaml", f"- name: Captain's Hat\n  text: {typed}")
    printed = """It’s “mine”, ‘all 3’. Move 6" in the 1990’s, at 5'10" tall."""
    assert printed in folder.build().pdf("rulebook").text()
    assert printed in folder.pdf("cards").text()
    assert "captain’s hat" in folder.pdf("cards").text().lower()
