"""The rulebook as a web page."""

import io
import shutil
from contextlib import closing

import pytest
import uharfbuzz as hb
from PIL import Image, ImageChops, ImageStat
from support import Folder
from web_pages import Page, decoded

from publish.book.resolving import FENCES

CHAPTER = """
# Everything &lt;script>alert(1)&lt;/script><script>alert(2)</script>

## Tables & "figures" {#figures .house}

If HP <3 & cost <X, <tap> a card. Zażółć Ωμέγα, **bold** and *slanted*, 2 {gem} and {seal}. See [](#copies) or
[the shop](https://example.com/?a="b"&c).

> A note.

3. Third
4. Fourth
    - inner

| One | Two | Three | Four | Five | Six | Seven | Eight | Nine | Ten |
|---|--:|---|---|---|---|---|---|---|---|
| Unbreakable | Unbreakable | Unbreakable | Unbreakable | 5 | 6 | 7 | 8 | 9 | 10 |

![A gem](gem.png){width=25mm align=right .beside}

```callouts
1: 20% 30%
2: [55% 40%, 55% 80%]
```

1. Its crown.
2. Its facets.

```components
title: In the box
also: {dice: {count: 5, picture: "mdi:dice-5"}}
```

```text
<pre> & spaces
```

```table
title: Rents
rows: "[cards.noodle_cart, cards.silk_arcade]"
columns: {Stall: "{{ row.name }}", Rent: "{{ row.rent }}"}
```

```chart
rows: "[cards.noodle_cart, cards.silk_arcade]"
label: "{{ row.name }}"
value: row.rent
max: 4
```

```cards
show: [Eel Seller]
back: true
caption: Front and back
```

```parts
card: Mother Quill
notes: {Name: What she is called.}
```

```component
name: coins
```

```prices
type: stall
```
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    game = Folder.starter(tmp_path_factory.mktemp("web"))
    for name, color in (("gem", (200, 0, 90, 255)), ("seal", (0, 0, 0, 255))):
        picture, data = Image.new("RGBA", (90, 90)), io.BytesIO()
        picture.paste(color, (20, 20, 70, 70))
        picture.save(data, "PNG")
        game.write(f"art/{{game}}/{name}.png", data.getvalue())
    rules = "rulebooks/{game}/rules.yaml"
    game.edit(rules, "icons:\n", "icons:\n  gem: gem.png\n  seal: seal.png\n")
    game.edit(
        rules,
        "    label: Stall\n",
        "    label: Stall\n    prices: {base: 2, items: {rent: {start: 1, max: 3, each: 1}}}\n",
    )
    game.append(rules, "components:\n  coins: {size: 180 x 36 mm, layout: track, values: {spaces: range(11)}}\n")
    game.write("rulebooks/{game}/03-everything.md", CHAPTER)
    for arguments in (["html"], ["png", "--dpi", "60"]):
        result = game.run("export", *arguments)
        assert result.status == 0, result.err
    return game


@pytest.fixture(scope="module")
def page(game):
    return Page(game.path("build/{game}/html/rulebook.html"))


def test_it_needs_nothing_else_and_every_link_leads_somewhere(page):
    ids, addresses = page.values("id"), page.values("href") + page.values("src")
    assert len(set(ids)) == len(ids) and {"rule-1-1-2", "term-stall", "card-noodle-cart", "glossary"} <= set(ids)
    assert {each[1:] for each in addresses if each.startswith("#")} <= set(ids)
    assert [each for each in addresses if not each.startswith(("#", "data:"))] == ['https://example.com/?a="b"&c']
    assert page.style.count("url(") == page.style.count("url(data:") > 0
    assert [each for each in page.tags if each[0] in ("script", "tap")] == [("script", {})]
    assert "alert" not in page.path.read_text(encoding="utf-8").partition("<script>")[2].partition("</script>")[0]


@pytest.mark.parametrize(
    "words",
    [
        "Everything <script>alert(1)</script>",
        "If HP <3 & cost <X, <tap> a card.",
        "3.1 Tables & “figures”A house rule",
        "A deck has exactly 12 cards.",
        "See 1.1.2 or",
        "Example: The Warden holds",
        "The Warden answers with 2 and keeps the Stall.",
        "Checked against the rules model: its numbers.",
        "<pre> & spaces",
        "Rents Stall Rent Noodle Cart 1 Silk Arcade 3",
        "Base price 2",
        "In the box 9 Trader cards 3 Stall cards 1 × Coins 5 dice",
        "What she is called.",
        "Sly X Ignores X of its rival’s",
        "Cards: Eel Seller Mother Quill",
    ],
)
def test_it_says_what_the_book_says(page, words):
    assert words in page.text


def test_every_kind_of_block_is_tried_and_a_chart_is_to_scale(page):
    assert [kind for kind in FENCES if f"```{kind}\n" not in CHAPTER] == []
    assert [each for each in page.values("style") if "share" in each] == ["--share:25.0%", "--share:75.0%"]


def test_each_card_is_pictured_by_its_own_face_which_is_stored_once(game, page):
    stored = {each["id"]: each["href"] for name, each in page.tags if name == "image" and "id" in each}
    cards = [(n, each["id"]) for n, (_, each) in enumerate(page.tags) if each.get("id", "").startswith("card-")]
    assert len(cards) == 6 and len(stored) == len(set(stored.values())) == 7
    for position, name in cards:
        use = next(each for tag, each in page.tags[position:] if tag == "use")
        shown = Image.open(io.BytesIO(decoded(stored[use["href"][1:]])))
        with Image.open(game.path(f"build/{{game}}/png/faces/{name.removeprefix('card-')}.png")) as face:
            assert max(ImageStat.Stat(ImageChops.difference(*(e.resize((25, 35)) for e in (shown, face)))).mean) < 5


def test_its_fonts_have_every_letter_even_from_a_fallback(page):
    rules = [rule for rule in page.style.splitlines() if "family:text-" in rule and "400;font-style:normal" in rule]
    letters = {chr(code) for rule in rules for code in hb.Face(decoded(rule.rstrip(")}"))).unicodes}
    assert set("ZażółćΩμέγα") <= letters and "Ж" not in letters


def test_nothing_sticks_out_of_a_phone_a_link_shows_its_rule_and_figures_keep_their_places(page, browser):
    with closing(
        browser.new_page(viewport={"width": 320, "height": 640}, java_script_enabled=False, offline=True)
    ) as tab:
        tab.goto(page.path.as_uri())
        assert tab.evaluate("document.documentElement.scrollWidth") == 320
        figure, key = tab.locator(".floated > figure"), tab.locator(".key")
        assert key.bounding_box()["y"] > figure.bounding_box()["y"] + figure.bounding_box()["height"]
        tab.click("a.reference[href='#copies']")
        assert (
            0
            <= tab.locator("h4", has_text="Copies").bounding_box()["y"] - tab.locator(".bar").bounding_box()["height"]
            < 40
        )
        tab.set_viewport_size({"width": 900, "height": 640})
        assert key.bounding_box()["x"] + key.bounding_box()["width"] < figure.bounding_box()["x"]
        assert figure.bounding_box()["width"] == pytest.approx(25 / 25.4 * 96, abs=1)
        tab.click(".marked")
        picture, marker = (tab.locator(each).first.bounding_box() for each in (".marked img", ".marker"))
        assert picture["width"] > 400
        assert marker["x"] + marker["width"] / 2 == pytest.approx(picture["x"] + 0.2 * picture["width"], abs=1)
        assert marker["y"] + marker["height"] / 2 == pytest.approx(picture["y"] + 0.3 * picture["height"], abs=1)
        assert tab.get_attribute(".marked", "aria-describedby") == key.get_attribute("id")


def test_a_glossary_is_enough_and_with_neither_there_is_a_warning(starter):
    for path in starter.path("rulebooks/{game}").iterdir():
        path.unlink()
    shutil.rmtree(starter.path("cards"))
    starter.write("rulebooks/{game}/rules.yaml", "format: 1\ntitle: Words\n")
    assert "there are no chapters or cards to export" in starter.run("export", "html").err
    assert not starter.path("build").exists()
    starter.write("rulebooks/{game}/glossary.yaml", "Tap: {text: Turn it., aliases: [Exhaust]}")
    assert starter.run("export", "html", "--strict").status == 0
    assert "Exhaust See Tap." in Page(starter.path("build/{game}/html/rulebook.html")).text
