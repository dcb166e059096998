"""Chapters as people write them, read as a design's blocks and spans."""

import base64
import io

import pytest
from PIL import Image

from publish.drawing.pictures import load_picture
from publish.markup import tree
from publish.model.design import read_design
from publish.sources.problems import Problems
from publish.sources.workspace import Workspace


def picture(size, kind="PNG"):
    data = io.BytesIO()
    Image.new("RGB", size, "red").save(data, kind)
    return data.getvalue()


@pytest.fixture
def read(starter):
    def run(text):
        starter.write("rulebooks/{game}/09.md", text)
        problems = Problems()
        design = read_design(Workspace(starter.root), starter.game, problems)
        blocks = [block for block in tree.walk(design.chapters) if block.place.file.endswith("09.md")]
        spans = [span for each in blocks if isinstance(each, tree.Paragraph) for span in design.writer.write(each.text)]
        return blocks, spans, [(each.severity, each.place.line, each.place.column) for each in problems]

    return run


@pytest.mark.parametrize(
    ("typed", "words", "severity", "column"),
    [
        ("a {zzyzx} b", "a {zzyzx} b", "warning", 3),
        ("a {{include:x.html}}", "a {{include:x.html}}", "warning", 3),
        ("a {% include x.html %}b", "a b", "warning", 3),
        ("a [b](gone.md)", "a b", "warning", 3),
        ("a ![b](gone.png)", "a b", "warning", 3),
        ("a <!-- b\n\nc <!-- d -->", "a <!-- bc", "warning", 3),
        ("a [b](#dekc)", "a ??", "error", 3),
        ("> -\ta [9]{rules.income}", "a 9", "error", 7),
        ("    a [9]{rules.income}", "a 9", "error", 7),
        ("a {{ rule.income }}", "a ??", "error", 3),
    ],
)
def test_only_what_is_meant_for_us_is_an_error(read, typed, words, severity, column):
    _, spans, problems = read(typed)
    assert ("".join(span.text for span in spans), problems) == (words, [(severity, 1, column)])


def test_plain_markdown_turns_our_constructs_off(starter, read):
    starter.append("rulebooks/{game}/rules.yaml", "plain_markdown: true\n")
    _, spans, problems = read("[[a]] {{ rules.x }} {coins}")
    assert ("".join(span.text for span in spans), problems) == ("[[a]] {{ rules.x }} {coins}", [])


def test_links_find_headings_by_slug_and_footnotes_end_their_chapter(read):
    blocks, spans, problems = read("# A\n\n[x](#été-1)[y](09.md)[^n]\n\n## Été\n\n#### Été!\n\n# B\n\n[^n]: Z")
    assert [span.link for span in spans[:3]] == [blocks[3].anchor, blocks[0].anchor, blocks[4].notes[0].anchor]
    assert (blocks[-1].level, problems) == (1, [])


def test_html_and_other_dialects_are_read_by_their_meaning(read):
    blocks, spans, problems = read(
        "---\ndate made: 1\n---\n<details><summary>T</summary>\n\n- [x] H<sub>2</sub>\n</details>\n\n\\page\n"
        "> [!TIP]\n> b\n{:.x}\n\n<table><tr><td colspan=2>c<tr><td>d<td>e</table>"
    )
    details, bullets, _, page, tip, _, table = blocks
    assert (details.title[0].text, bullets.ticks, page.kind, tip.kind) == ("T", [True], "page", "tip")
    assert [[cell[0].text if cell else "" for cell in row] for row in table.rows] == [["c", ""], ["d", "e"]]
    assert ([(span.text, span.script) for span in spans], problems) == ([("H", ""), ("2", "sub"), ("b", "")], [])


@pytest.mark.parametrize("marker", ["[TOC]", "* any words\n{:toc}"])
def test_a_request_for_contents_goes_with_its_title(read, marker):
    blocks, spans, problems = read(f"# Table of Contents\n\n{marker}\n\n# Play\n\n* a")
    assert ([type(block) for block in blocks], problems) == ([tree.Heading, tree.Bullets, tree.Paragraph], [])
    assert [span.text for span in spans] == ["a"]


def test_a_form_prints_its_words_and_any_element_may_be_linked_to(read):
    blocks, spans, problems = read(
        '# A\n\n<form><input name="n"> [a](#s)[b](#i)[c](#r)</form>\n\n'
        '<details><summary id="s">T</summary></details><ul><li id="i"></ul><table><tr id="r"><td>d</table>'
    )
    assert ([(span.text, span.link) for span in spans], problems) == ([(word, blocks[0].anchor) for word in "abc"], [])


@pytest.mark.parametrize(
    ("typed", "letters"),
    [
        ("- a\n" * 5000, 5000),
        ("*" * 5000 + " a", 1),
        ("[a " * 3000 + "](#deck)", 3000),
        ('<a href="#deck">a' * 500, 500),
        ("a" + "\n" * 50_000 + "a", 2),
    ],
    ids=["list", "stars", "brackets", "links", "blank lines"],
)
def test_long_runs_are_read(read, typed, letters):
    _, spans, problems = read(typed)
    assert ("".join(span.text for span in spans).count("a"), problems) == (letters, [])


def test_endless_nesting_is_refused(read):
    assert read(">" * 5000 + " a") == ([], [], [("error", 1, 1)])


def test_pictures_beside_the_chapter_and_embedded(starter, read):
    starter.write("rulebooks/{game}/an oar.gif", picture((20, 20), "GIF"))
    embedded = base64.b64encode(picture((300, 200), "BMP")).decode()
    blocks, spans, problems = read(f"4 ![](an%20oar.gif)\n![][a]\n\n[a]: <data:image/bmp;base64,{embedded}>")
    assert (load_picture(spans[1].icon).width, spans[1].height, problems) == (20, 1.25, [])
    assert load_picture(blocks[1].piece.file).width == 300


@pytest.mark.parametrize(
    ("typed", "kinds"),
    [
        ("# **![](map.png)**", "Picture"),
        ("# ![](map.png) Weir", "Heading Picture"),
        ('<h1><img src="map.png"><br>Weir</h1>', "Heading Picture"),
        ("- ![](map.png) 1 map", "Bullets Paragraph"),
        ("- ![](map.png){width=50%} 1 map", "Bullets Picture Paragraph"),
        ("- Lay it out so: ![](map.png)", "Bullets Paragraph Picture"),
        ("1. ![](map.png) Lay it out.", "Bullets Picture Paragraph"),
    ],
)
def test_where_a_large_picture_goes(starter, read, typed, kinds):
    starter.write("rulebooks/{game}/map.png", picture((900, 600)))
    blocks, _, problems = read(typed)
    assert ([type(block).__name__ for block in blocks], problems) == (kinds.split(), [])


def test_an_editors_word_for_a_picture_is_no_caption(starter, read):
    starter.write("rulebooks/{game}/map.png", picture((900, 600)))
    blocks, _, _ = read(
        "\n".join(f"![{words}](map.png)" for words in ("image", "Alt text", "map.png", "Map", "Image 2"))
    )
    assert [piece.text for block in blocks for piece in block.piece.label] == ["Map", "Image 2"]


def test_lists_count_in_letters_and_roman_numerals(starter):
    typed = "I.  Row\n\n    a.  left\n    b. right\n    e.g. home\n    #.  back\n\nII. Rest\n\n"
    starter.write("rulebooks/{game}/09.md", f'# More\n\n{typed}<ol type="A" start="26"><li>Zed<li>Next</ol>')
    printed = starter.build().pdf("rulebook").text()
    for words in ("I. Row", "a. left", "b. right e.g. home", "c. back", "II. Rest", "Z. Zed", "AA. Next"):
        assert words in printed


@pytest.mark.parametrize(("sentences", "is_lead"), [(5, True), (100, False)])
def test_only_a_short_first_paragraph_is_set_larger(starter, sentences, is_lead):
    starter.write("rulebooks/{game}/09.md", f"# More\n\nQuiet {'we row on. ' * sentences}\n\nQuick.")
    book = starter.build().pdf("rulebook")
    [first, second] = (
        next(book.find(word, page)[0] for page in range(len(book)) if word in book.text(page))
        for word in ("Quiet", "Quick")
    )
    assert (first.size > second.size) == is_lead
