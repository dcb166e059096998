"""Placing pictures, sidebars, callouts and the list of components."""

import pytest
from PIL import Image
from small_books import PLAIN, WORDS, book_of, game_with, lines_on, page_of, pictures_on
from support import MM

ONE_COLUMN = f"{PLAIN}page_size: 140 x 200 mm\ncolumns: 1\nmargin: 20\ntext_size: 10\nfooter: none\n"
CALLOUTS = "![](red.png){width=80mm}\n\n```callouts\n1: 25% 50%\n2: [75% 20%, 75% 80%]\n```\n\n1. Deck.\n2. Hands.\n"


def test_a_picture_has_the_width_that_is_typed_or_stored(tmp_path):
    folder = game_with(
        tmp_path, "# A\n\n![](red.png){width=30mm}\n\n![](red.png){width=40%}\n\n![](coin.png)\n", ONE_COLUMN
    )
    Image.new("RGB", (300, 300), "gold").save(folder.path("art/g/coin.png"), dpi=(300, 300))
    pdf = folder.build("--only", "rulebook").pdf("rulebook")
    assert [right - left for left, _, right, _ in pictures_on(pdf)] == pytest.approx([30 * MM, 40 * MM, 72], abs=0.1)


@pytest.mark.parametrize(
    ("picture", "on_the_left", "closes_in"),
    [
        ('<img src="red.png" align="right" width="40%">', False, True),
        ("![](red.png){align=left width=40mm}", True, True),
        ("![](red.png){Width=4,0 CM, float=Right}", False, True),
        ("![](red.png){align=left width=40mm .beside}", True, False),
    ],
)
def test_text_runs_past_a_picture(tmp_path, picture, on_the_left, closes_in):
    pdf = book_of(tmp_path, f"# A\n\n## B\n\n{picture}\n\n{WORDS * 5}\n", ONE_COLUMN)
    [(left, top, right, bottom)] = pictures_on(pdf)
    assert (left, right) == pytest.approx((20 * MM, 60 * MM) if on_the_left else (80 * MM, 120 * MM), abs=0.1)
    lines = [line for line in lines_on(pdf) if line[0].size == 10]
    crosses = [line[0].left < right and line[-1].right > left for line in lines]
    beside = [line[0].top < bottom for line in lines]
    assert sum(beside) >= 6 and lines[0][0].top == pytest.approx(top, abs=2)
    assert not any(a and b for a, b in zip(crosses, beside, strict=True)) and any(crosses) == closes_in
    assert (WORDS * 5).strip() in pdf.text()


def test_a_sidebar_is_the_same_however_it_is_typed(tmp_path):
    ways = '> [!LORE]\n> One.\n\n<aside class="lore">\n\nTwo.\n\n</aside>\n\n::: lore\nThree.\n:::\n'
    text = book_of(tmp_path, f"# A\n\n{ways}", f"{ONE_COLUMN}boxes: {{lore: {{title: Of old}}}}").text()
    assert text.endswith("Of old One. Of old Two. Of old Three.")


def test_a_block_is_kept_together(tmp_path):
    def pages(start, end):
        text = (
            "# A\n\n"
            + "Line.\n\n" * 16
            + f"{start}\n\nFirst.\n\n"
            + "Line.\n\n" * 8
            + f"Last.\n\n{end}\n\n"
            + "Line.\n\n" * 9
        )
        pdf = book_of(tmp_path, text, ONE_COLUMN)
        return page_of(pdf, "First."), page_of(pdf, "Last.")

    assert pages("", "") == (0, 1)
    assert pages('<div class="keep">', "</div>") == (1, 1)


def test_a_picture_stays_above_a_caption_that_is_typed_as_text(tmp_path):
    figures = "".join(f"{'Line.' * n}\n\n![](red.png){{width=60mm}}\n_Caption{n}x_\n\n" for n in range(1, 9))
    pdf = book_of(tmp_path, f"# A\n\n{figures}", ONE_COLUMN)
    for page in range(len(pdf)):
        captions = [line[0] for line in lines_on(pdf, page) if line[0].text + line[-1].text == "Cx"]
        gaps = [caption.top - picture[3] for caption, picture in zip(captions, pictures_on(pdf, page), strict=True)]
        assert gaps and all(0 < gap < 20 for gap in gaps)


def test_callouts_are_drawn_where_they_are_put(tmp_path):
    pdf = book_of(tmp_path, f"# A\n\n{CALLOUTS}", ONE_COLUMN)
    [(left, top, right, bottom)] = pictures_on(pdf)
    marks = [letter for letter in pdf.letters() if top < letter.top < bottom]
    shares = [((each.left + each.right) / 2 - left, (each.top + each.bottom) / 2 - top) for each in marks]
    found = [(round(x / (right - left), 2), round(y / (bottom - top), 2)) for x, y in shares]
    assert ([each.text for each in marks], found) == (["1", "2", "2"], [(0.25, 0.5), (0.75, 0.2), (0.75, 0.8)])
    assert pdf.text().endswith("1 Deck. 2 Hands.")


def test_the_list_of_components_counts_what_is_printed(tmp_path):
    model = "constants: {dice: 5}\ntypes: {bug: {}, pet: {}}\n"
    model += "components:\n  coin: {label: Coins, size: 20 x 20 mm, layout: counter, count: 12}\n"
    cards = "Name,Type,Count\nAnt,bug,3\nBee,bug,4\nCat,pet,1\nDog,pet,0\n"
    blocks = "```components\n```\n\nNext.\n\n"
    blocks += "```components\ncards: all\nleave_out: coin\nnames: {cards: beasts}\nalso: {dice: rules.dice}\n```"
    text = book_of(tmp_path, f"# A\n\n{blocks}\n", ONE_COLUMN, model, cards).text().replace("\xa0", " ")
    first, second = text.split("Next.")
    assert all(words in first for words in ("7 Bug cards", "1 Pet card ", "12 Coins")) and "Dog" not in text
    assert "8 beasts" in second and "5 dice" in second and "Coins" not in second


def test_a_count_agrees_with_the_words_after_it(tmp_path):
    model = "types: {event: {label: Event cards}, pet: {label: Pet card}}\n"
    model += "components:\n  coin: {label: Coins, size: 20 x 20 mm, layout: counter}\n"
    block = "```components\nalso: {dice: 1, Red Dice: 1, pair of dice: 1, compass: 1, pawns: 1, bags of gems: 2}\n```"
    pdf = book_of(tmp_path, f"# A\n\n{block}\n", ONE_COLUMN, model, "Name,Type,Count\nAnt,event,1\nCat,pet,3\n")
    text = " ".join(pdf.text().split())
    assert "1 × Event cards" in text
    assert "3 × Pet card 1 × Coins 1 die 1 Red Die 1 pair of dice 1 compass 1 × pawns 2 bags of gems" in text


@pytest.mark.parametrize(("more", "is_called"), [("", False), ("# Scoring\n\nCount.\n", True)])
def test_only_one_of_several_chapters_is_called_chapter_1(tmp_path, more, is_called):
    folder = game_with(
        tmp_path, f"# Play\n\n## Turns\n\nTake one.\n\n{more}", "order: [chapters]\n", cards="Name\nAnt\n"
    )
    text = folder.build("--only", "rulebook").pdf("rulebook").text()
    assert ("CHAPTER 1" in text, "1.1" in text) == (is_called, True)
    folder.run("export", "html")
    [page] = tmp_path.rglob("rulebook.html")
    assert ("Chapter 1" in page.read_text(encoding="utf-8")) == is_called


def test_a_japanese_book_has_japanese_marks_after_its_titles(tmp_path):
    markdown = "# 遊び方\n\n## 手番\n\n### 補充\n\n一枚引く。\n\n### なぜ？\n\n勝つため。\n"
    terms = "山札: {text: 引く束。, aliases: [デッキ], see_also: [手札, 捨て札]}\n手札: 持つ札。\n捨て札: 使った札。\n"
    folder = game_with(tmp_path, markdown, "order: [chapters, glossary]\n", "language: ja\n")
    folder.write("rulebooks/g/glossary.yaml", terms)
    text = folder.build("--only", "rulebook").pdf("rulebook").text()
    for words in ("補充。一枚引く。", "なぜ？勝つため。", "山札。引く束。", "：手札、捨て札", "デッキ。"):
        assert words in text
    assert "山札." not in text


@pytest.mark.parametrize(
    ("markdown", "line", "message"),
    [
        (CALLOUTS.replace("2. Hands.\n", ""), 5, "the list below has no item 2"),
        (CALLOUTS + "3. Box.\n", 4, 'item 3 of the list below has no place on the picture. Add "3: 50% 50%"'),
        (CALLOUTS.replace("25% 50%", "25 50"), 4, '"30% 70%" across and down'),
        (CALLOUTS.replace("![](red.png){width=80mm}", "Words."), 4, "straight below a picture"),
        (CALLOUTS.replace("1. Deck.\n2.", "-"), 4, "need a numbered list"),
        ("```components\nleave_out: [crads]\n```", 2, 'Did you mean "cards"?'),
        ("```components\nalso: {dice: 2.5}\n```", 2, "a whole number"),
        ("```callout\n1: 2\n```", 1, 'will print as typed. Did you mean "callouts"?'),
        ("> [!LOER]\n> Words.", 1, 'the theme has no box "loer". Did you mean "lore"?'),
        ('<div class="keep">\n\n' + "Line.\n\n" * 60 + "</div>", 1, "cannot be kept together"),
        ("## B {columns=1}", 1, "only a chapter"),
        ("![](red.png){align=rigth}", 1, 'Did you mean "right"?'),
        ("::: loer\nWords.\n:::", 1, 'Did you mean "lore"?'),
        ("# B {columns=5}", 1, "Choose from: 1, 2, 3"),
        ("```cards\nshow: Ant\nwidth: 200%\n```", 3, "from 5% to 100%"),
    ],
)
def test_mistakes_in_laying_out(tmp_path, markdown, line, message):
    folder = game_with(tmp_path, f"# A\n\n{markdown}\n", f"{ONE_COLUMN}boxes: {{lore: {{}}}}")
    [problem] = {each["message"]: each for each in reversed(folder.problems())}.values()
    assert problem["line"] == 2 + line and message in problem["message"]
