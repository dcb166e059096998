"""The preview's page in real Chromium: history, the reader's place, the close-up, and a phone's window."""

import time

import pytest
from playwright.sync_api import expect
from previews import editing, serving
from support import Folder

NAME = "the cards of the first printing, revised after the playtest.csv"
CARDS, RULES = f"cards/{{game}}/{NAME}", "rulebooks/{game}/rules.yaml"
MODEL = "format: 1\ntitle: Pond\n"
ROWS = ["Name,Text\n", 'Frog 1,"Hop.\nSkip.\nJump."\n', *(f"Frog {number},Croak.\n" for number in range(2, 37))]
TOP_CARD = """() => [...document.querySelectorAll('#cards .face')].find((face) => {
    const { top, height } = face.getBoundingClientRect();
    return top + height / 2 > document.querySelector('header').offsetHeight;
}).querySelector('img').alt"""
# Notes every picture that each card is ever given.
WATCH = """() => {
    window.shown = {};
    const note = () => document.querySelectorAll('#cards .tile').forEach((tile) =>
        (shown[tile.querySelector('.name').textContent] ??= new Set()).add(tile.dataset.picture));
    note();
    const all = { subtree: true, childList: true, attributes: true };
    new MutationObserver(note).observe(document.querySelector('#cards'), all);
}"""


def pond(root):
    folder = Folder(root, "pond")
    folder.write(RULES, MODEL)
    folder.write(CARDS, "".join(ROWS))
    folder.write("rulebooks/{game}/01-play.md", "# Play\n\nHop about.\n")
    return folder


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder = pond(tmp_path_factory.mktemp("workspace"))
    with serving(folder) as preview:
        yield folder, preview


@pytest.fixture
def folder(served, page):
    """With the page open on it. It is mended afterwards."""
    folder, preview = served
    page.set_viewport_size({"width": 1280, "height": 800})
    page.goto(preview.address)
    settled(page, 36)
    yield folder
    for name, text in ((RULES, MODEL), (CARDS, "".join(ROWS))):
        if not folder.path(name).exists() or folder.read(name) != text:
            folder.write(name, text)
    preview.state(lambda state: len(state["cards"]) == 36 and not state["errors"])


def settled(page, cards):
    expect(page.locator("#cards .tile")).to_have_count(cards)
    expect(page.locator("#status")).to_have_text("Up to date")


def face(page, name):
    return page.get_by_role("button", name=name, exact=True)


def scroll_to(page, name):
    face(page, name).evaluate("face => scrollBy(0, face.getBoundingClientRect().top - 130)")
    return page.evaluate("scrollY")


def test_back_and_forward_the_keyboard_and_a_bookmark(page, folder):
    close_up, steps = page.locator("#close-up"), page.evaluate("history.length")
    page.get_by_label("Search").press_sequentially("frog 1")
    for zoom in ("60", "70"):
        page.get_by_label("Zoom").fill(zoom)
    face(page, "Frog 1").press("Enter")
    page.get_by_role("button", name="Next").press("Enter")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#close-up-bar p")).to_have_text("Frog 11 3 of 13")
    expect(page.get_by_role("button", name="Next")).to_be_focused()
    assert page.evaluate("history.length") == steps + 1
    page.go_back()
    expect(close_up).to_be_hidden()
    expect(face(page, "Frog 11")).to_be_focused()
    expect(page.get_by_label("Search")).to_have_value("frog 1")

    face(page, "Frog 1").click()
    # At once, before the browser has gone back from the close-up.
    page.evaluate("['close', 'show-pages'].forEach((id) => document.getElementById(id).click())")
    page.wait_for_url("**view=pages*")
    small = face(page, "Page 1").bounding_box()["width"]
    face(page, "Page 1").click()
    assert close_up.locator(".face").bounding_box()["width"] > 1.5 * small
    page.keyboard.press("Escape")
    page.wait_for_url(lambda url: "closeup" not in url)
    page.go_back()
    expect(page.locator("#cards")).to_be_visible()
    expect(close_up).to_be_hidden()
    page.go_forward()
    expect(page.locator("#pages")).to_be_visible()

    page.goto(page.url.partition("#")[0] + "#search=36")
    expect(page.locator("#cards .name:visible")).to_have_text(["Frog 36"])
    line = page.locator("#cards .line")
    expect(line).to_have_text("· row 37")
    box, tile = line.bounding_box(), page.locator("#cards .tile").bounding_box()
    assert box["x"] + box["width"] <= tile["x"] + tile["width"]


@pytest.mark.sweep
def test_the_place_outlasts_a_reload_a_zoom_and_a_missing_file(page, folder):
    place = scroll_to(page, "Frog 21")
    page.reload()
    settled(page, 36)
    assert page.evaluate("scrollY") == place > 1000
    page.get_by_label("Zoom").fill("300")
    assert page.evaluate(TOP_CARD) == "Frog 21"
    page.get_by_label("Zoom").fill("100")
    assert page.evaluate("scrollY") == place

    folder.path(CARDS).unlink()
    expect(page.locator("#cards .tile")).to_have_count(0)
    folder.write(CARDS, "".join(ROWS))
    settled(page, 36)
    assert page.evaluate("scrollY") == place

    page.evaluate(WATCH)
    folder.write(CARDS, "".join(ROWS[:-3] + ROWS[-2:]))
    settled(page, 35)
    assert page.evaluate("[scrollY, Object.values(shown).every((pictures) => pictures.size === 1)]") == [place, True]


def test_a_broken_game_is_explained_in_the_close_up_and_gives_no_old_pdf(page, served, folder):
    address = page.locator("#pdfs a").first.get_attribute("href")
    face(page, "Frog 2").click()
    folder.append(RULES, "oops: [\n")
    expect(page.locator("#close-up-problems")).to_contain_text("rules.yaml:3:")
    expect(page.locator("#close-up-problems li")).to_be_in_viewport(ratio=1)
    status, _, body = served[1].get(address)
    assert (status, b"rules.yaml:3:" in body) == (409, True)
    page.get_by_role("button", name="Close").click()
    page.get_by_role("button", name="PDFs").click()
    expect(page.locator("#pdf-menu")).to_have_text("No PDF can be made until the errors are mended.")


@pytest.mark.sweep
def test_a_phone_has_room_for_cards_and_can_zoom(page, folder):
    page.set_viewport_size({"width": 390, "height": 720})
    folder.write(CARDS, "".join(ROWS).replace("Name,Text", "Name,Text,Count").replace("Croak.", "Croak.,many", 1))
    expect(page.locator("#cards .problems code")).to_contain_text(f"{NAME}, row 3, column C")
    folder.append(RULES, "".join(f"slip{number}: 1\n" for number in range(6)))
    expect(page.locator("#problem-list li")).to_have_count(6)
    page.get_by_label("Zoom").focus()
    for _ in range(2):
        page.keyboard.press("Tab")
    if not page.evaluate("document.activeElement.id"):  # some browsers stop at a box that scrolls
        page.keyboard.press("Tab")
    expect(page.locator("#show-faulty")).to_be_focused()

    page.get_by_role("button", name="Rulebook").click()
    small = face(page, "Page 1").bounding_box()["width"]
    page.get_by_label("Zoom").fill("200")
    assert face(page, "Page 1").bounding_box()["width"] == pytest.approx(2 * small, abs=1)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    page.go_back()
    scroll_to(page, "Frog 21")
    bars = [page.locator(each).bounding_box() for each in (".masthead", ".tools", "#problems")]
    assert bars[2]["y"] - max(bar["y"] + bar["height"] for bar in bars[:2]) > 450


@pytest.mark.sweep
@pytest.mark.parametrize("name", [CARDS, RULES])
@pytest.mark.parametrize("way", ["missing", "empty"])
def test_a_save_that_takes_a_moment_disturbs_nothing(page, folder, name, way):
    place, text = scroll_to(page, "Frog 21"), folder.read(name)
    page.evaluate(WATCH)
    page.evaluate("document.querySelectorAll('#cards .tile').forEach((tile) => (tile.kept = true))")
    folder.path(name).unlink() if way == "missing" else folder.write(name, "")
    time.sleep(0.06)
    folder.write(name, text.replace("Frog 36", "Toad").replace("Pond", "Toad"))
    expect(page.locator("body")).to_contain_text("Toad")
    settled(page, 36)
    kept = page.locator("#cards .tile").evaluate_all("all => all.slice(0, 35).every((tile) => tile.kept)")
    assert (page.evaluate("scrollY"), kept) == (place, True)


@pytest.mark.sweep
def test_the_game_and_the_place_outlast_a_new_game_a_missing_model_and_a_restart(page, tmp_path):
    folder = pond(tmp_path)
    with serving(folder) as preview:
        page.goto(preview.address)
        settled(page, 36)
        place = scroll_to(page, "Frog 22")
        folder.write("rulebooks/ant-hill/rules.yaml", "format: 1\ntitle: Ants\n")
        expect(page.get_by_label("Game")).to_have_value("pond")
        expect(page.locator("#game option")).to_have_count(2)
        page.wait_for_url("**game=pond*")
        page.reload()
        settled(page, 36)
        folder.path(RULES).unlink()
        expect(page.locator("#cards .tile")).to_have_count(0)
        folder.write(RULES, MODEL)
        settled(page, 36)
        page.get_by_label("Game").select_option("ant-hill")
        expect(page.get_by_role("heading")).to_have_text("Ants")
        page.go_back()
        settled(page, 36)
        assert page.evaluate("scrollY") == place
    expect(page.locator("#status")).to_have_text("Not connected. Is publish serve running?")
    with serving(folder, port=preview.port):
        settled(page, 36)
        assert page.evaluate("scrollY") == place


@pytest.mark.sweep
def test_a_shaped_card_has_its_own_guides(page, folder):
    folder.append(RULES, "card_size: 60 x 60 mm\nshape: circle\n")
    expect(page.locator("#cards .shaped .cut")).to_have_count(36)
    assert page.locator("#cards .cut").last.evaluate("ring => ring.getBBox().width") == pytest.approx(170, abs=1)


@pytest.mark.sweep
def test_the_editors_views_are_steps_and_its_header_fits(page, tmp_path):
    with editing(pond(tmp_path)) as editor:
        page.goto(editor.address)
        settled(page, 36)
        expect(page.locator(".masthead nav button")).to_have_count(6)
        place, tabs = scroll_to(page, "Frog 22"), page.locator(".masthead nav button")
        tabs.last.click()
        page.evaluate("import('/store.js').then(({ choose, page }) => choose({ card: page.state.cards[1].key }))")
        page.go_back()
        expect(page.locator("#cards")).to_be_visible()
        assert page.evaluate("scrollY") == place
        page.go_forward()
        expect(tabs.last).to_have_attribute("aria-pressed", "true")
        for width, most in ((1280, 60), (920, 60), (390, 90)):
            page.set_viewport_size({"width": width, "height": 720})
            assert page.locator(".masthead").bounding_box()["height"] < most
            for control in [*tabs.all(), page.locator("#undo"), page.locator("#redo")]:
                expect(control).to_be_in_viewport(ratio=0.99)
    expect(page.locator("#status")).to_have_text("Not connected. Is publish edit running?")
