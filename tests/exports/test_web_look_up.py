"""The web rulebook as a player uses it in the middle of a game: in a browser, on a phone."""

import io
import re
from base64 import b64decode
from contextlib import ExitStack, closing
from dataclasses import replace
from itertools import product

import pytest
from PIL import Image
from playwright.sync_api import expect
from support import Folder

from publish.drawing.colors import WHITE, contrast, from_channels, readable
from publish.exports.web import faces, palette
from publish.model.design import read_design
from publish.rulebook.theme_reader import read_theme
from publish.sources.problems import Problems
from publish.sources.workspace import Workspace

RULES = """
format: 1
title: Weir
layout: text
color: "#10104A"
icons: {might: "mdi:sword", blot: blot.png}
keywords:
  guard: {text: Shields its allies.}
  swift: {text: Acts at once.}
  gives: {text: Lends a hand.}
  sly: {text: Slips past.}
  feral: {text: Obeys nobody.}
fields:
  cost: {type: int, default: 1, show: cost, rule: paying}
  might: {type: int, optional: true, show: stat, icon: might}
  clan: {type: choice, of: [Fen, Crag], optional: true, show: tag}
  answer: {type: text, optional: true, show: back}
  secret: {type: text, optional: true}
  motto: {type: text, optional: true}
types:
  beast:
    label: Beast
    checks: [{require: "not card.keywords.feral or card.cost < 9", rule: limits}]
  omen: {label: Omen, layout: omen}
"""
OMEN = """
parts:
  name: {draw: text, text: "{{ name }}", at: "5, 5, 50, 10", size: 10}
  motto: {draw: text, text: "{{ card.motto }}", at: "5, 20, 50, 10", size: 10}
  fixed: {draw: text, text: Burn after reading, at: "5, 40, 50, 10", size: 10}
"""
CARDS = """
- name: Éowyn’s Otter
  title: The Unnamed
  type: beast
  cost: 3
  might: 4
  clan: Fen
  keywords: [Guard]
  text: Exhaust it for 2 {might}. &lt;/script>&lt;img src=x>
  flavor: Wet again.
  answer: A kingfisher.
  secret: Too strong
- {name: Heron, type: beast, keywords: [Swift, Sly, Gives, Feral]}
- {name: Comet, type: omen, motto: Look up}
"""
GLOSSARY = "Tap: {text: Turn it., aliases: [Exhaust]}\nBase: Home.\nBase points: Life.\n"
FILLER = "Nothing happens here, at some length. " * 40
CHAPTER = f"""
# Play {{#play}}

## Fighting

### Volley {{#Volley_1}}

Shoot at whoever has [[Guard]]. Lose Base points. A {{blot}} gives nothing. {FILLER}

### Paying {{#paying}}

Swift cards are exhausted, in a café.[^1] {FILLER}

![The board](board.png)

### Your cards {{#cards}}

Whoever has Gives may help. {FILLER}

```example
title: Sneaking
steps:
  - say: The [[Heron]] is Sly, and costs [1]{{cards.heron.cost}}.
```

### Limits {{#limits}}

| Who | Most |
|---|---|
| Ann | Three |

{FILLER}

### Impostor {{#rule-1-1-1}}

### Picture {{#picture}}

{FILLER}

[^1]: Never at your Base.
"""


def png(size, box):
    picture, data = Image.new("RGBA", size), io.BytesIO()
    picture.paste((20, 0, 40, 255), box)
    picture.paste((90, 0, 0, 255), (*box[:2], box[0] + 15, box[1] + 15))
    picture.save(data, "PNG")
    return data.getvalue()


def exported(game):
    result = game.run("export", "html")
    assert result.status == 0, result.err
    return game.path("build/g/html/rulebook.html")


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    game = Folder(tmp_path_factory.mktemp("look-up"), "g")
    game.write("rulebooks/g/rules.yaml", RULES)
    game.write("rulebooks/g/glossary.yaml", GLOSSARY)
    game.write("rulebooks/g/rules.md", CHAPTER)
    game.write("templates/g/omen.yaml", OMEN)
    game.write("cards/g/cards.yaml", CARDS)
    game.write("art/g/blot.png", png((90, 90), (20, 20, 70, 70)))
    game.write("art/g/board.png", png((1200, 600), (100, 100, 1100, 500)))
    return game


@pytest.fixture(scope="module")
def visit(game, browser):
    """Gives the page, fresh, in a tab that is kept for each set of options."""
    address, tabs, complaints = exported(game).as_uri(), {}, []
    with ExitStack() as stack:

        def visit(anchor="", *, script=True, color_scheme="light", forced_colors="none"):
            if script not in tabs:
                phone = {"viewport": {"width": 390, "height": 700}, "has_touch": True, "offline": True}
                tabs[script] = stack.enter_context(closing(browser.new_page(java_script_enabled=script, **phone)))
                tabs[script].on("pageerror", lambda error: complaints.append(error))
            tab = tabs[script]
            tab.emulate_media(color_scheme=color_scheme, forced_colors=forced_colors)
            tab.goto("about:blank")
            tab.goto(address + anchor)
            return tab

        yield visit
    assert complaints == []


def links(tab, selector):
    return tab.evaluate(
        "all => [...document.querySelectorAll(all)].map((a) => a.getAttribute('href'))", f"{selector} a"
    )


def is_at_the_top(tab, words):
    below_the_bar = (
        tab.locator("h2, h4", has_text=words).bounding_box()["y"] - tab.locator(".bar").bounding_box()["height"]
    )
    return 0 <= below_the_bar < 100


def test_a_card_has_all_its_printed_words_as_text_and_no_private_ones(visit):
    tab = visit(script=False)
    otter = " ".join(tab.locator("#card-éowyns-otter").inner_text().split())
    wanted = ["Éowyn’s Otter", "The Unnamed", "Beast · Fen", "Cost 3", "Might 4", "Guard. (Shields its allies.)"]
    wanted += ["Exhaust it for 2", "</script><img src=x>", "Wet again.", "Other side A kingfisher."]
    assert [words for words in wanted if words not in otter] == []
    comet = tab.locator("#card-comet").inner_text()
    assert "Motto: Look up" in comet and "Burn after reading" in comet
    assert "Too strong" not in tab.content()


def test_cards_and_terms_lead_to_their_keywords_rules_and_examples(visit):
    tab = visit(script=False)
    assert {"#term-guard", "#term-tap", "#Volley_1", "#paying"} <= set(links(tab, "#card-éowyns-otter"))
    assert {"#term-sly", "#example-sneaking"} <= set(links(tab, "#card-heron"))
    found = {
        term: links(tab, f"#term-{term} .links") for term in ("guard", "swift", "tap", "sly", "feral", "gives", "base")
    }
    assert found == {
        "guard": ["#Volley_1", "#card-éowyns-otter"],  # by [[Name]]
        "swift": ["#paying", "#card-heron"],  # by its plain name
        "tap": ["#paying"],  # by an alias, with an ending
        "sly": ["#cards-rule", "#example-sneaking", "#card-heron"],  # by an example
        "feral": ["#limits", "#card-heron"],  # by the model
        "gives": ["#cards-rule", "#example-sneaking", "#card-heron"],  # and not by the everyday word
        "base": ["#paying"],  # by a footnote, and not by "Base points"
    }


def test_a_rule_has_its_own_id_and_the_old_anchors_stay(visit):
    tab = visit(script=False)
    ids = tab.locator("[id]").evaluate_all("all => all.map((each) => each.id)")
    assert len(ids) == len(set(ids)) and {each[1:] for each in links(tab, "body")} <= set(ids)
    assert links(tab, "h4") == ["#Volley_1", "#paying", "#cards-rule", "#limits", "#rule-1-1-1-rule", "#picture"]
    assert links(tab, "#contents")[:2] == ["#play", "#fighting"]
    for anchor, words in {
        "paying": "Paying",
        "rule-1-1-1": "Volley",
        "rule-1": "Play",
        "cards": re.compile("^Cards"),
    }.items():
        tab.goto(f"{tab.url.partition('#')[0]}#{anchor}")
        assert is_at_the_top(tab, words), anchor


def test_search_finds_rules_terms_and_cards_however_they_are_typed(visit):
    tab = visit()
    for query, first in {
        "guard": ["#term-guard", "#Volley_1", "#card-éowyns-otter"],
        "eowyn's": ["#card-éowyns-otter"],
        "“CAFE”": ["#paying"],
        "exhaust": ["#term-tap"],
        "1.1.4": ["#limits"],
        "might 4": ["#card-éowyns-otter"],
        "kingfishers": ["#card-éowyns-otter"],
        "hreon": ["#card-heron"],
        "what about volleys?": ["#Volley_1"],
        "sneak": ["#example-sneaking"],
        "<img src=x>": ["#card-éowyns-otter"],
    }.items():
        tab.fill("input", query)
        assert links(tab, ".results")[: len(first)] == first, query
    assert tab.locator(".results img").count() == 0
    tab.fill("input", "cafe")
    assert tab.locator(".results mark").all_inner_texts() == ["café"]
    for query in ("zebra", "(*[\\", "'"):
        tab.fill("input", query)
        assert tab.locator(".results").inner_text().strip() == "Nothing found"


def test_back_returns_to_the_results_and_then_to_the_place_before_the_search(visit):
    tab = visit("#limits")
    tab.locator("input").press_sequentially("volley")
    tab.tap(".results a")
    assert is_at_the_top(tab, "Volley") and tab.locator(".results").is_hidden()
    tab.go_back()
    expect(tab.locator(".results a").first).to_be_visible()
    assert tab.input_value("input") == "volley"
    tab.go_back()
    expect(tab.locator(".results")).to_be_hidden()
    assert tab.url.endswith("#limits") and is_at_the_top(tab, "Limits")


@pytest.mark.parametrize("script", [False, True])
def test_a_picture_is_enlarged_and_closed_without_losing_the_place(visit, script):
    tab = visit(script=script)
    board = tab.get_by_alt_text("The board")
    board.scroll_into_view_if_needed()
    before = board.bounding_box()
    assert tab.locator("input").is_visible() == script
    board.tap()
    assert board.bounding_box()["width"] > 1.8 * before["width"]
    tab.touchscreen.tap(360, 28)
    expect(tab.locator(".zoom > :target")).to_have_count(0)
    assert board.bounding_box() == before


def test_every_target_outside_a_sentence_is_large_enough_for_a_finger(visit):
    tab = visit()
    targets = tab.locator(
        ".bar a, input, nav a, .number, .letters a, .links > a, summary, .numbers a, article h3 a, .sides a"
    )
    sizes = targets.evaluate_all("all => all.map((each) => [each.outerHTML, each.offsetWidth, each.offsetHeight])")
    assert len(sizes) > 40 and [each for each in sizes if 0 < min(each[1:]) < 44] == []
    assert tab.evaluate("document.documentElement.scrollWidth") == 390


@pytest.mark.parametrize("forced_colors", ["none", "active"])
def test_at_night_the_page_is_dark_and_a_table_and_dark_pictures_can_be_seen(visit, forced_colors):
    tab = visit(color_scheme="dark", forced_colors=forced_colors)
    assert tab.evaluate("getComputedStyle(document.body).backgroundColor.match(/\\d+/g).every((part) => part < 40)")
    for thing in (tab.locator("td").first, tab.locator("#Volley_1 + p .icon"), tab.get_by_alt_text("The board")):
        darkest, lightest = Image.open(io.BytesIO(thing.screenshot())).convert("L").getextrema()
        assert darkest < 60 and lightest > 180, thing


def test_any_accent_can_be_read_by_day_and_by_night(game):
    design = read_design(Workspace(game.root), "g", Problems())
    usual = read_theme(design, design.model.fonts, (600, 800), Problems())
    for parts in product((0, 0.45, 1), repeat=3):
        theme = replace(usual, accent=readable(from_channels(*parts), WHITE), muted=from_channels(*parts))
        for colors in (palette.by_day(theme), palette.by_night(theme)):
            inks = [color for name, color in colors.items() if name not in ("paper", "panel", "fill", "found")]
            pairs = [*product(inks, (colors["paper"], colors["panel"])), (WHITE, colors["fill"])]
            assert min(contrast(*pair) for pair in [*pairs, (colors["ink"], colors["found"])]) >= 4.5


def test_cards_alone_make_a_page_and_many_share_the_pixels_of_a_few(tmp_path, monkeypatch):
    monkeypatch.setattr(faces, "_MOST_SHARP", 1)
    game = Folder(tmp_path, "g")
    game.write("rulebooks/g/rules.yaml", "format: 1\ntitle: Weir\nlayout: text\n")
    game.write("cards/g/cards.yaml", "".join(f"- {{name: Fish {n}, text: Swim {n}.}}\n" for n in range(16)))
    page = exported(game).read_text(encoding="utf-8")
    assert "<title>Weir: Cards</title>" in page
    assert re.findall(r"Swim (\d+)\.", page) == [str(n) for n in range(16)]
    stored = re.findall(r'<image id="face[^>]*base64,([^"]*)', page)
    assert [Image.open(io.BytesIO(b64decode(each))).height for each in stored] == [840 // 4] * 16
