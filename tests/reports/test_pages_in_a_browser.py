"""index.html and audit.html, as a phone shows them."""

import json
from contextlib import closing

import pytest
from race_game import BOOK, GLOSSARY, RACE, RULES
from support import Folder

from publish.drawing.colors import BLACK, WHITE, contrast

# The colour of each piece of text that shows, and of the nearest ground behind it.
INKS = """() => {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d");
  const hex = (color) => { canvas.fillStyle = color; return canvas.fillStyle; };
  const ground = (each) => {
    const color = hex(getComputedStyle(each).backgroundColor);
    return color.startsWith("#") ? color : ground(each.parentElement);
  };
  return [...document.body.querySelectorAll("*")]
    .filter((each) => each.checkVisibility() && [...each.childNodes].some((node) => node.data?.trim()))
    .map((each) => [hex(getComputedStyle(each).color), ground(each)]);
}"""


@pytest.fixture(scope="module")
def race(tmp_path_factory):
    """With an old PDF, and a red row of each kind."""
    folder = Folder(tmp_path_factory.mktemp("race"), "race")
    for name, text in RACE.items():
        folder.write(name, text)
    folder.append(RULES, "\ncolor: '#ffe680'\n")
    folder.build("--only", "cards")
    folder.edit(BOOK, " .advice", "")
    folder.edit(RULES, "constants:\n", "constants:\n  a_constant_with_a_very_long_name_that_nothing_ever_reads: 4\n")
    folder.edit(BOOK, "cards.hare)\n    dice: [4]", "cards.tortoise)\n    dice: [5]")
    folder.edit(BOOK, "The Hare", "The Tortoise")
    folder.append(GLOSSARY, "Turf: Grass.\n")
    folder.findings = json.loads(folder.run("audit", "--json").out)["problems"]
    return folder


@pytest.fixture(scope="module")
def tab(browser):
    with closing(browser.new_page(viewport={"width": 390, "height": 720}, offline=True)) as tab:
        yield tab


@pytest.mark.parametrize("page", ["index.html", "race/audit.html"])
def test_a_page_fits_a_phone_and_can_be_read_in_any_colours(race, tab, page):
    tab.goto(race.path(f"build/{page}").as_uri())
    assert tab.evaluate("document.documentElement.scrollWidth") == 390
    assert tab.evaluate("[...document.querySelectorAll('td, li')].every((e) => e.getBoundingClientRect().right < 390)")
    for scheme, forced in (("light", "none"), ("dark", "none"), ("light", "active"), ("dark", "active")):
        tab.emulate_media(color_scheme=scheme, forced_colors=forced)
        inks = tab.evaluate(INKS)
        assert min(contrast(*pair) for pair in inks) >= 4.5
        assert contrast(inks[-1][1], BLACK if scheme == "dark" else WHITE) < 2


def test_each_red_row_of_the_audit_has_the_place_of_its_finding(race, tab):
    tab.goto(race.path("build/race/audit.html").as_uri())
    rows = tab.locator("tr.found, cite.bad")
    shown = [row.locator(".place").inner_text() for row in rows.all()]
    assert {each["code"] for each in race.findings} >= {"unenforced-rule", "unshown-keyword", "unused-term"}
    assert sorted(shown) == sorted({"{file}:{line}:{column}".format(**each) for each in race.findings})
