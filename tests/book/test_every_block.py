"""Each kind of block in the PDF, on the web page and in plain text."""

import io
import re
from html import unescape

import pypdfium2
import pytest
from PIL import Image
from support import Folder

from publish.pipeline.laying_out import lay_out_game
from publish.pipeline.options import PrintOptions
from publish.reprint.rule_texts import rule_texts
from publish.sources.problems import Problems
from publish.sources.workspace import Workspace

CHAPTER = """# River

Row to the sea.

## Boats {.advice}

### Fares

Pay ~~three~~ two.[^fare] See [the least](#least).

- [x] Unfolded
- [ ] Dealt

7. ![die](die.png) Quoits

> [!WARNING]
> Rapids.

> [!TIP] Early
> <b onclick="steal()">Start</b> at dawn.<script>steal()</script>

#### Fourth

##### Fifth

###### Least

<table><tr><td>Headless</td><td><img src="die.png"></td></tr></table>

```python
if wind:
    sail()
```

\\column

Rightwards.

\\page

### Maps

![Half](map.png){width=50%}

![Whole](map.png){width=100%}

[^fare]: Children ride free.

\\page

# Sea

| Roll | Result |
|-|-|
| 1 | Calm |
"""
WORDS = "Unfolded Dealt Quoits Warning Rapids Early Start Fourth Fifth Headless sail() Rightwards Children Calm"


def png(size):
    data = io.BytesIO()
    Image.new("RGB", size, "teal").save(data, "PNG")
    return data.getvalue()


def game_of(root, chapter):
    folder = Folder(root, "g")
    folder.write("rulebooks/g/rules.yaml", "format: 1\ntitle: G\n")
    folder.write("rulebooks/g/01.md", chapter)
    folder.write("rulebooks/g/die.png", png((48, 48)))
    folder.write("rulebooks/g/map.png", png((400, 300)))
    return folder


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return game_of(tmp_path_factory.mktemp("blocks"), CHAPTER).build()


@pytest.fixture(scope="module")
def pdf(game):
    return game.pdf("rulebook")


@pytest.fixture(scope="module")
def html(game):
    assert game.run("export", "html").status == 0
    return re.sub("(?s)<style>.*?</style>", "", game.read("build/g/html/rulebook.html"))


def page_of(pdf, words):
    return next(page for page in range(len(pdf)) if words in pdf.text(page))


def first_letter(pdf, words):
    return pdf.find(words, page_of(pdf, words))[0]


def test_no_word_is_lost(pdf, html):
    on_the_web = unescape(re.sub("<[^>]*>", " ", html))
    assert [word for word in WORDS.split() if word not in pdf.text() or word not in on_the_web] == []


def test_plain_text_has_ticks_titles_and_what_is_struck_and_a_footnote_goes_with_its_rule(game):
    laid_out = lay_out_game(Workspace(game.root), "g", PrintOptions(), Problems(), lambda *_: None)
    texts = {rule.title: rule.text for rule in rule_texts(laid_out.book, laid_out.design)}
    assert texts["Fares"].startswith(
        "Pay ~~three~~ two.1 See the least. [x] [ ] Unfolded Dealt {die.png} Quoits Warning"
    )
    assert texts["Fares"].endswith("Rightwards. Children ride free.") and texts["Maps"] == ""
    assert texts["Sea"] == "Roll · Result; 1 · Calm;"


def test_breaks_are_obeyed_and_footnotes_come_before_the_last(pdf):
    first = page_of(pdf, "Rapids")
    assert page_of(pdf, "Rightwards") == first and first_letter(pdf, "Rightwards").left > pdf.size()[0] / 2
    assert [page_of(pdf, words) - first for words in ("Maps.", "Children", "Calm")] == [1, 1, 2]


def test_a_picture_takes_its_share_of_the_column(pdf):
    page = pdf.document[page_of(pdf, "Maps.")]
    bounds = [each.get_bounds() for each in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])]
    half, whole = (right - left for left, _, right, _ in bounds)
    assert half == pytest.approx(whole / 2, abs=0.1) and whole > 200


def test_a_number_sits_on_the_baseline_of_a_line_that_a_picture_makes_tall(pdf):
    number, *_, letter = pdf.find("7.Quoi", page_of(pdf, "Quoits"))
    assert number.bottom == pytest.approx(letter.bottom, abs=0.2)


def test_small_headings_differ_and_code_keeps_its_indent(pdf):
    assert len({round(first_letter(pdf, words).size, 1) for words in ("Fourth", "Fifth", "LEAST")}) == 3
    letters = pdf.find("if wind: sail", page_of(pdf, "sail()"))
    assert letters[-2].left - letters[0].left == pytest.approx(1.5 * (letters[3].left - letters[0].left), abs=0.1)


def test_the_web_page_has_our_tags_alone_and_every_link_leads_somewhere(html):
    assert "steal" not in html and "<s>three</s>" in html and html.count("<thead>") == 1
    assert re.findall("[☑☐]", html) == ["☑", "☐"] and html.count('class="in-line"') == 2
    assert re.findall(r"width:([\d.]+)%", html) == ["50.0", "100.0"]
    links = set(re.findall('href="#([^"]*)"', html))
    assert links <= set(re.findall(' id="([^"]*)"', html)) and any("footnote" in link for link in links)


def test_a_picture_in_a_list_is_not_passed_by_the_items_after_it(tmp_path):
    items = "".join(f"{n}. ![Figure{n}](map.png) Words{n}\n" for n in range(1, 8))
    printed = game_of(tmp_path, f"# Parts\n\n{items}").build().pdf("rulebook").text()
    assert re.findall(r"(?:Figure|Words)\d", printed) == [
        f"{kind}{n}" for n in range(1, 8) for kind in ("Figure", "Words")
    ]


def test_an_icon_stays_on_the_line_of_its_word(tmp_path):
    pdf = game_of(tmp_path, "# Icons\n\nLead.\n\n" + "".join(f"{'m' * (n % 7)}a ![](die.png) qux " for n in range(60)))
    pdf = pdf.build().pdf("rulebook")
    letters = pdf.letters(page_of(pdf, "qux"))
    edges = sorted({round(each.left) for each in letters if each.text == "m"})
    second_column = min(edge for edge in edges if edge > pdf.size()[0] / 2)
    starts = [each.left for each in letters if each.text == "q"]
    assert len(starts) == 60 and not any(abs(x - edge) < 3 for x in starts for edge in (edges[0], second_column))


def test_a_damaged_picture_in_a_heading_is_an_error_at_its_line(tmp_path):
    folder = game_of(tmp_path, "# Rules\n\n## ![](bad.png) Dice\n")
    folder.write("rulebooks/g/bad.png", b"not a picture")
    assert (folder.problem()["code"], folder.problem()["line"]) == ("bad-picture", 3)


def test_on_a_small_page_the_parts_of_a_card_are_numbered(starter):
    note = "What she is called, which no other card may be called, however much it would like to be. " * 3
    starter.write("rulebooks/{game}/03.md", f"# Parts\n\n```parts\ncard: Mother Quill\nnotes:\n  Name: {note}\n```\n")
    printed = starter.build("--paper", "a5", "--booklet", "--only", "rulebook").pdf("booklet").text()
    assert re.search(r"\d Name: What she is called", printed)


def test_a_list_of_components_has_small_pictures_beside_their_names(tmp_path):
    pdf = game_of(tmp_path, "# Parts\n\n" + "- ![](map.png) Oars\n" * 8).build().pdf("rulebook")
    assert pdf.text(page_of(pdf, "Oars")).count("Oars") == 8


def test_text_that_is_lined_up_keeps_its_columns_and_its_words(tmp_path):
    pdf = game_of(tmp_path, "# Fares\n\n```\nIsle      Quay\nMoorings  Quern\n```\n").build().pdf("rulebook")
    assert first_letter(pdf, "Quay").left == pytest.approx(first_letter(pdf, "Quern").left, abs=0.01)
