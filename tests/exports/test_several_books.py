"""A game with several books and themes of its own: on the web, in the preview, as a draft and in a list of changes."""

import io
import re
import shutil

import pypdf
import pytest
from PIL import Image
from support import MM, Folder
from web_pages import Page, decoded

from publish.drawing.colors import contrast
from publish.preview.checking import next_view
from publish.preview.views import GameView
from publish.sources.workspace import Workspace

RULES = "rulebooks/{game}/rules.yaml"
AID = "rulebooks/{game}/aid/turn.md"
GUIDE = """
# Welcome

See [](#pressure), a [[Stall]] and the [[Noodle Cart]].

> [!LORE]
> The lamps were lit.

```include
rule: [takings, takings]
```
"""
LEARNING = """
extends: learn-to-play
page_size: 140 x 140 mm
bleed: 5 mm
order: [cover, chapters]
heading_font: serif
boxes: {lore: {title: Old tales, icon: "rpg:book", color: "#3a1d5e"}}
"""


def with_an_aid(game):
    game.append(RULES, "books:\n  aid: {theme: small, title: Aid & <help>}\n")
    game.write(
        "templates/{game}/small.yaml", "extends: player-aid\npage_size: poker\nbleed: 3 mm\nbanner: plain-banner\n"
    )
    game.write(AID, "# Your turn\n\nGain coins: see [](#takings).\n")
    return game


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    game = with_an_aid(Folder.starter(tmp_path_factory.mktemp("books")))
    game.append(RULES, "  guide: {theme: learning}\n")
    game.write("templates/{game}/learning.yaml", LEARNING)
    game.write("rulebooks/{game}/guide/welcome.md", GUIDE)
    assert game.run("export", "html", "--strict").status == 0
    return game.build()


@pytest.fixture(scope="module")
def pages(game):
    return {path.name: Page(path) for path in game.path("build/{game}/html").glob("*.html")}


def test_each_book_has_a_page_and_every_link_between_them_leads_somewhere(game, pages):
    assert sorted(pages) == ["aid.html", "guide.html", "rulebook.html"]
    for name, page in pages.items():
        assert len(page.values("id")) == len(set(page.values("id"))), name
        links = [each.partition("#") for each in page.values("href", "a")]
        assert {file for file, _, _ in links} == {"", *pages}
        assert [each for each in links if each[2] and each[2] not in pages[each[0] or name].values("id")] == []
        assert f"{game.game}/html/{name}" in Page(game.path("build/index.html")).values("href")
    assert "Aid & <help>, for the web" in Page(game.path("build/index.html")).text
    guide = pages["guide.html"]
    assert {f"rulebook.html#{each}" for each in ("pressure", "term-stall", "card-noodle-cart")} <= {
        *guide.values("href")
    }
    assert {"takings", "takings-again", "rule-1-2-1"} <= set(guide.values("id"))
    assert "glossary" not in guide.values("id")


def test_on_paper_a_reference_to_another_book_has_no_link_and_no_page(game, pages):
    assert "see Rulebook 1.2.1." in game.pdf("aid").text() and "see Rulebook 1.2.1." in pages["aid.html"].text
    assert not pypdf.PdfReader(game.pdf("aid").path).pages[0].get("/Annots")


def test_a_page_follows_its_own_theme(pages):
    guide, rulebook = pages["guide.html"], pages["rulebook.html"]
    assert "Checked against" in rulebook.text and "checked" not in guide.text.lower()
    assert "number" in rulebook.values("class") and "number" not in guide.values("class")
    assert "family:heading-0" in guide.style and "--heading:var(--sans)" in rulebook.style
    assert "banner dark" in rulebook.values("class") and "banner open" in guide.values("class")
    assert "Plex Serif" in guide.text and "Plex Serif" not in pages["aid.html"].text
    [ink] = re.findall(r"--alert:var\((.+?)\)", " ".join(guide.values("style")))
    (day, night), panels = (re.findall(rf"{name}: (#\w+)", guide.style) for name in (ink, "--panel"))
    assert "Old tales The lamps" in guide.text and day == "#3a1d5e" and contrast(night, panels[1]) >= 4.5


def test_the_cover_is_trimmed_and_a_book_without_one_has_none(game, pages):
    cover = Image.open(io.BytesIO(decoded(pages["guide.html"].values("src", "img")[0]))).convert("RGB")
    printed = game.pdf("guide").image()
    printed = printed.crop((5 * MM, 5 * MM, printed.width - 5 * MM, printed.height - 5 * MM))
    differences = [abs(a - b) for a, b in zip(*(e.resize((40, 40)).tobytes() for e in (cover, printed)), strict=True)]
    assert sum(differences) / len(differences) < 4
    assert pages["aid.html"].values("src", "img") == []


@pytest.fixture
def aid_only(starter):
    """With the least that has a rule for the aid to cite."""
    shutil.rmtree(starter.path("cards"))
    shutil.rmtree(starter.path("rulebooks/{game}"))
    starter.write(RULES, "format: 1\ntitle: Words\ntheme: bare\n")
    starter.write("templates/{game}/bare.yaml", "extends: plain-booklet\nnumbered: false\norder: [chapters]\n")
    starter.write("rulebooks/{game}/1.md", "# Play\n\n### Takings {#takings}\n\nTap it.\n\n### Rent\n\nPay it.\n")
    return with_an_aid(starter)


def test_the_preview_shows_each_book_trimmed(aid_only):
    view = next_view(GameView(), Workspace(aid_only.root), aid_only.game, lambda *_: None)
    assert [page.book for page in view.pages] == ["rulebook"] * 4 + ["aid"]
    aid = view.pictures[view.pages[-1].key].drawing
    assert (aid.width, aid.height) == pytest.approx((180, 252))


def test_a_draft_of_a_small_bled_page_keeps_its_words_inside_the_cut(aid_only):
    aid_only.append(AID, "".join(f" [](#lost-{number})" for number in range(20)))
    aid_only.run("build", "--draft")
    draft = aid_only.pdf("aid-draft")
    assert re.search(r'no rule "#lost-0".* And \d+ more\.', draft.text(1)) and "20 errors" in draft.text(0)
    (width, height), cut = draft.size(1), 4 * MM
    for letter in draft.letters(1):
        assert cut < letter.left < letter.right < width - cut and cut < letter.top <= letter.bottom < height - cut


def test_an_unnumbered_rulebook_shows_players_no_numbers(aid_only):
    aid_only.write("rulebooks/{game}/glossary.yaml", "Tap: Turn it.")
    assert aid_only.run("printed", aid_only.game).status == 0
    assert '"number": "1.2"' in aid_only.read("cards/{game}/printed/record.json")
    chapter = "# Play\n\n### Dawn\n\nWake.\n\n### Takings {#takings}\n\nTap it twice.\n"
    aid_only.write("rulebooks/{game}/1.md", chapter)
    assert "3 changes to the rules" in aid_only.run("reprint", aid_only.game).out
    text = aid_only.pdf("changes").text()
    assert "Rules added Dawn Wake. Rules removed Rent Pay it. Rules reworded Takings" in text
    assert "Formerly" not in text
    assert aid_only.run("export", "html").status == 0
    page = Page(aid_only.path("build/{game}/html/rulebook.html"))
    assert "Turn it. Takings" in page.text and not re.search(r"1\.\d|Chapter", page.text)
    assert "rule-1-2" in page.values("id")
