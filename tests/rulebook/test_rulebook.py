"""The rulebook and glossary, read back from the PDFs."""

import random
import re

import pypdf
import pytest
from support import MM

CHAPTER = "rulebooks/{game}/03-more.md"
GLOSSARY = "rulebooks/{game}/glossary.yaml"


def book_with(starter, markdown):
    starter.write(CHAPTER, f"# More\n\nA lead.\n\n{markdown}\n")
    return starter.build().pdf("rulebook")


def page_of(pdf, words, after=0):
    return next(page for page in range(after, len(pdf)) if words in pdf.text(page))


def test_the_starter_book(starter):
    pdf = starter.build().pdf("rulebook")
    assert pdf.text(0) == "Lantern Market RULEBOOK"
    text = pdf.text()
    assert "1.1.1 Deck size. A deck has exactly 12 cards." in text
    assert "start one Contest if you wish (see 2.1.1)." in text
    assert "LANTERN MARKET · Contests 3" in text


def test_bookmarks_and_links_lead_to_the_right_pages(starter):
    pdf = starter.build().pdf("rulebook")
    reader = pypdf.PdfReader(pdf.path, strict=True)
    chapters = [
        (item.title, reader.get_destination_page_number(item)) for item in reader.outline if isinstance(item, dict)
    ]
    assert chapters == [("Contents", 1), ("1 The game", 1), ("2 Contests", 2), ("Glossary", 3), ("Index", 3)]
    number = pdf.find("2.1.1)", 1)[2]
    x, y = number.left + 1, pdf.size()[1] - number.bottom + 1
    [link] = [
        each
        for each in reader.pages[1]["/Annots"]
        if each["/Rect"][0] < x < each["/Rect"][2] and each["/Rect"][1] < y < each["/Rect"][3]
    ]
    assert reader.get_page_number(link["/Dest"][0].get_object()) == page_of(pdf, "Pressure. Name")


def test_the_glossary_merges_terms_and_keywords_in_order(starter):
    starter.append(
        GLOSSARY, "Éclair:\n  text: A cake.\n  aliases: [Bun]\n  see_also: [Stall, Sly]\nSwift: Quick, in short.\n"
    )
    text = starter.build().pdf("glossary").text()
    heads = [
        "Bun. See Éclair.",
        "Contest.",
        "Éclair. A cake. See also: Stall, Sly",
        "Guard.",
        "Sly X. Ignores X",
        "Stall. A",
    ]
    assert [text.index(head) for head in heads] == sorted(text.index(head) for head in heads)
    assert "Cards: Eel Seller, Mother Quill" in text
    assert "Swift. May contest a stall in the turn it is hired. Quick, in short." in text


def test_glossary_cards_hold_every_term_at_full_size(starter):
    starter.append("rulebooks/{game}/rules.yaml", "glossary_cards: true\n")
    starter.append(
        GLOSSARY, "".join(f"Term {n:02}: A definition that runs to a second line on a card.\n" for n in range(40))
    )
    pdf = starter.build().pdf("glossary-cards")
    assert re.findall(r"Term (\d\d)", pdf.text()) == [f"{n:02}" for n in range(40)]
    assert {round(pdf.find(f"Term {n:02}")[0].size, 1) for n in range(0, 40, 5)} == {7.2}


def test_the_index_gives_the_pages_that_mention_a_term_or_card(starter):
    pdf = book_with(starter, "Filler words. " * 900 + "\n\nHire the [[Eel Seller]] for a [[Stall]].")
    page, glossary = page_of(pdf, "Hire the Eel") + 1, page_of(pdf, "A card that pays rent") + 1
    index = pdf.text(len(pdf) - 1)
    assert f"Eel Seller {page} " in index
    assert f"Stall {', '.join(map(str, sorted({2, page, glossary})))} " in index


def test_contents_that_run_to_a_second_page_have_the_right_numbers(starter):
    pdf = book_with(starter, "".join(f"## Topic {n}x\n\n{'Some words here. ' * 20}\n\n" for n in range(120)))
    listed = dict(re.findall(r"Topic (\d+)x (\d+)\b(?!\.)", pdf.text(1) + " " + pdf.text(2)))
    assert len(listed) == 120
    assert "Topic 119x" in pdf.text(2)
    assert all(f"Topic {topic}x Some" in pdf.text(int(page) - 1) for topic, page in listed.items())


@pytest.mark.parametrize("seed", range(4))
def test_no_stranded_heading_no_hole_and_nothing_lost(starter, seed):
    chance, parts = random.Random(seed), []
    for n in range(70):
        text = f"Start{n}x " + "some words " * chance.randint(3, 60)
        rows = "".join(f"| r{row} | b |\n" for row in range(chance.randint(2, 30)))
        steps = "  - say: It is [3]{rules.income} and so on, for a line or more of the box.\n" * chance.randint(1, 6)
        shown = "show: [cards.eel_seller, cards.gate_warden]"
        wide = "```cards\nselect: cards\nwide: true\n```" if seed % 2 else ""
        extra = ["", "", "", wide, f"| a | b |\n|---|---|\n{rows}", f"```example\n{shown}\nsteps:\n{steps}```"]
        parts += [f"## Heading{n}x"] * (chance.random() < 0.4) + [f"### Rule\n\n{text}", chance.choice(extra)]
    pdf = book_with(starter, "\n\n".join(parts))
    assert re.findall(r"Start(\d+)x", pdf.text()) == [str(n) for n in range(70)]
    for page in range(page_of(pdf, "Start0x"), page_of(pdf, "Start69x")):
        letters = [letter for letter in pdf.letters(page) if letter.bottom < 278 * MM]
        for column in ([each for each in letters if (each.left < 105 * MM) == left] for left in (True, False)):
            last = max(column, key=lambda letter: letter.bottom)
            assert not 14 < last.size < 14.9, f"a heading ends a column of page {page + 1}"
            assert wide or last.bottom > 195 * MM, f"a hole in a column of page {page + 1}"
        assert max(letter.bottom for letter in letters) > 195 * MM, f"a hole on page {page + 1}"


def test_lists_and_tables_are_read_as_github_reads_them(starter):
    pdf = book_with(
        starter,
        "Before:\n- outer\n  - inner\n- last\n\n#1 rule is fun\n\n3. third\n4. fourth\n\n"
        "Table:\n| A | B |\n|---|--:|\n| {{ [1, 2] | length }} * 2 | **x** {coin} |\n| [[Stall|Stalls]] | a \\| b |",
    )
    page = page_of(pdf, "outer")
    outer, inner, last = (pdf.find(word, page)[0].left for word in ("outer", "inner", "last"))
    assert inner > outer + 5
    assert last == pytest.approx(outer, abs=1)
    assert "#1 rule is fun 3. third 4. fourth Table: A B 2 * 2 x Stalls a | b" in pdf.text(page)


def test_users_text_stays_text(starter):
    typed = "<enemy> R&D a<b>c {x} *star* 5 > 3"
    starter.edit("rulebooks/{game}/rules.yaml", "constants:", f'constants:\n  odd: "{typed}"')
    text = book_with(starter, "<enemy> R&D \\{x} then {{ rules.odd }} <!-- unseen -->").text()
    assert f"<enemy> R&D {{x}} then {typed}" in text
    assert "unseen" not in text


def test_a_word_wider_than_the_column_is_broken_and_not_cut_off(starter):
    pdf = book_with(starter, "J" * 150)
    letters = [letter for letter in pdf.letters(page_of(pdf, "JJJ")) if letter.text == "J"]
    assert len(letters) == 150
    assert max(letter.right for letter in letters) <= 192 * MM


@pytest.mark.parametrize("table", ["| Guilds |\n|---|\n| Weir |\n| Ford |\n", "| Guilds\n| ---\n| Weir\nFord"])
def test_a_table_may_have_one_column(starter, table):
    starter.write("rulebooks/{game}/09-last.md", f"# Last\n\n{table}")
    assert "Guilds Weir Ford" in starter.build("--only", "rulebook").pdf("rulebook").text()


def test_figures_and_generated_tables(starter):
    text = book_with(
        starter,
        """
```parts
card: Mother Quill
notes: {Power: How hard she presses.}
```
```table
rows: cards | selectattr("rent")
columns: {Stall: "{{ row.name }}", Rent: "{{ row.rent }}"}
```
```chart
rows: [1, 2]
label: "{{ row }} dice"
value: chance(total(row, die(6) >= 4) > 0)
text: "{{ value | percent }}"
```
```cards
show: [Eel Seller]
caption: A slippery one
```""",
    ).text()
    assert "Power How hard she presses." in text
    assert "Serial and rarity" in text
    assert "Stall Rent Noodle Cart 1 Silk Arcade 3" in text
    assert "1 dice 50% 2 dice 75%" in text
    assert "A slippery one" in text


@pytest.mark.parametrize(
    ("markdown", "line", "column", "message"),
    [
        ("See [[Stal]].", 0, 5, 'there is no term, keyword or card "Stal". Did you mean "Stall"?'),
        ("One\nand [](#nowhere).", 1, 5, 'the rulebook has no rule "#nowhere"'),
        ("See [this](other.md).", 0, 5, "leads to no chapter"),
        ("See [this](other.pdf).", 0, 5, "neither a rule"),
        ("- Gain {coins}.", 0, 8, 'there is no icon "coins". Did you mean "coin"?'),
        ("> Gain {{ rules.incom }}.", 0, 8, 'rules has no "incom". Did you mean "income"?'),
        ("Gain {{ rules.income.", 0, 6, "never closed"),
        ("### Again {#deck}", 0, 1, "used twice"),
        ("### Odd {#odd .hose}", 0, 15, 'Did you mean ".house"?'),
        ("| a | b |\n|---|---|\n| 1 | 2 | 3 |", 2, 1, "this row has 3 cells"),
        ("![map](map.png)", 0, 1, 'there is no picture "map.png"'),
        ("```exmaple\nsteps: []\n```", 0, 1, 'Did you mean "example"?'),
        ("```cards\nshow: [Eel Seler]\n```", 1, 8, 'Did you mean "Eel Seller"?'),
        ("Runes: ᚠ", 0, 8, "no font has"),
    ],
)
def test_mistakes_in_a_chapter(starter, markdown, line, column, message):
    starter.write(CHAPTER, f"# More\n\n{markdown}\n")
    problem = starter.problem()
    assert (problem["line"], problem["column"]) == (3 + line, column)
    assert message in problem["message"]


def test_a_theme_changes_only_what_it_gives(starter):
    starter.write("templates/rulebook.yaml", "words: {example: Beispiel}")
    text = starter.build().pdf("rulebook").text()
    assert "Beispiel: Slipping past" in text
    assert "Contents" in text


def test_a_booklet_has_mirrored_margins_and_true_pages_beside_references(starter):
    rules = (
        f"### Rule {{#r{n}}}\n\nAnchor{n}x {'some words ' * 40} Go{n * 7 % 60}x [](#r{n * 7 % 60}).\n\n"
        for n in range(60)
    )
    starter.write(CHAPTER, "# More\n\n" + "".join(rules))
    pdf = starter.build("--booklet").pdf("booklet")
    half, count, pages = pdf.size()[0] / 2, 2 * len(pdf), {}
    for side in range(len(pdf)):
        numbers = (side + 1, count - side) if side % 2 else (count - side, side + 1)
        for number, start in zip(numbers, (0, half), strict=True):
            letters = [each for each in pdf.letters(side) if start <= each.left < start + half]
            pages[number] = (
                "".join(each.text for each in letters),
                min((each.left - start for each in letters), default=0),
            )
    references = re.findall(r"Go(\d+)x3\.\d+,p\.(\d+)\.", "".join(text for text, _ in pages.values()))
    assert len(references) >= 57  # the rest are parted by the end of a page
    assert all(f"Anchor{rule}x" in pages[int(page)][0] for rule, page in references)
    assert pages[7][1] - pages[8][1] == pytest.approx(4 * MM, abs=1)
