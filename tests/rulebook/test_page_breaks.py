"""Where columns and pages end. Each book has many chapters of growing length, so that some end awkwardly."""

import re

from PIL import Image
from support import MM


def book_of(starter, endings, lengths):
    """Each chapter opens a page, has so many one-line rules, and then the ending with its number for @."""
    starter.write("templates/rulebook.yaml", "run_on: 1")
    chapters = (f"# Part{n}x\n\n" + "### Rule\n\nWords.\n\n" * n + endings.replace("@", str(n)) for n in lengths)
    starter.write("rulebooks/{game}/03-more.md", "\n\n".join(chapters))
    return starter.build("--only", "rulebook").pdf("rulebook")


def where(pdf, words):
    """The page and the column of their last appearance."""
    page = max(page for page in range(len(pdf)) if words in pdf.text(page))
    return page, pdf.find(words, page)[0].left > 105 * MM


def table(rows):
    return "| a | b |\n|---|---|\n" + "".join(f"| Row@x{row}x | b |\n" for row in range(rows))


def test_a_heading_and_its_few_lines_stay_with_their_table(starter):
    lengths = range(48, 60, 2)
    pdf = book_of(starter, f"## Prices\n\nIntro@x says what follows.\n\n{table(8)}\n" + "More.\n\n" * 30, lengths)
    assert [where(pdf, f"Intro{n}x") for n in lengths] == [where(pdf, f"Row{n}x0x") for n in lengths]


def test_a_section_does_not_start_with_two_lines_at_the_foot_of_a_column(starter):
    lines = "".join(f"Line@x{line}x{'m' * 14} " for line in range(8))
    lengths = range(25, 31)
    pdf = book_of(starter, f"## Topic\n\n{lines}\n\n" + "More.\n\n" * 55, lengths)
    assert [where(pdf, f"Line{n}x0x") for n in lengths] == [where(pdf, f"Line{n}x2x") for n in lengths]


def test_a_few_rows_do_not_spill_on_to_a_page(starter):
    lengths = range(30, 37)
    text = book_of(starter, table(40), lengths).text()
    assert [text.count(f"· Part{n}x") for n in lengths] == [1] * len(lengths)  # the feet of its pages


def test_an_example_is_kept_whole_where_another_setting_allows(starter):
    steps = "  - say: It is [3]{rules.income} and so on, for a line or more of the box.\n" * 6
    example = f"```example\ntitle: Whole@x\nsteps:\n{steps}```\n\n## Next\n\n" + "More.\n\n" * 60
    text = book_of(starter, example, range(18, 25, 2)).text()
    assert len(re.findall(r"Example: Whole\d+x", text)) == 4


def test_a_wide_picture_shrinks_a_little_to_stay_on_its_page(starter):
    (starter.root / "art" / starter.game).mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (1300, 500), "#0000ff").save(starter.root / "art" / starter.game / "map.png")
    pdf = book_of(starter, "![Map@x](map.png)\n\n" + "More.\n\n" * 50, [44])
    page, _ = where(pdf, "Map44x")
    assert "3.1 Rule" in pdf.text(page)
    row = pdf.image(page).crop((0, round(260 * MM), round(210 * MM), round(260 * MM) + 1))
    blue = [x for x in range(row.width) if row.getpixel((x, 0))[0] < 20]
    assert 120 * MM < len(blue) < 170 * MM
    assert abs(blue[0] + blue[-1] - row.width) < 4
