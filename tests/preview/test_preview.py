"""`publish serve` as a real process, seen over HTTP and in real Chromium."""

import re
import socket

import pytest
from playwright.sync_api import expect
from previews import serving
from support import Folder

CARDS = "cards/{game}/cards.yaml"
ENGINE = "rulebooks/{game}/engine/__init__.py"


@pytest.fixture(scope="module")
def preview(tmp_path_factory):
    """One process for these tests. One that edits its files does so through `served`."""
    with serving(Folder.starter(tmp_path_factory.mktemp("workspace"))) as preview:
        yield preview


@pytest.fixture
def served(preview):
    """The workspace that is being served, which is put back afterwards."""
    folder = Folder(preview.root, "lantern-market")
    before, cards, words = (
        set(folder.root.rglob("*")),
        folder.read(CARDS),
        [each["words"] for each in preview.state()["cards"]],
    )
    yield folder
    for path in sorted(set(folder.root.rglob("*")) - before, reverse=True):
        path.rmdir() if path.is_dir() else path.unlink()
    folder.write(CARDS, cards)
    preview.state(
        lambda state: (
            state["games"] == [folder.game]
            and not state["errors"]
            and [each["words"] for each in state["cards"]] == words
        )
    )


def card(page, name):
    return page.locator("#cards .tile").filter(has=page.get_by_alt_text(name, exact=True))


def sources(page):
    return page.locator("#cards img").evaluate_all("all => Object.fromEntries(all.map(each => [each.alt, each.src]))")


def expect_drawn(image):
    expect(image).not_to_have_js_property("naturalWidth", 0)


def test_search_filter_zoom_and_guides(page, preview):
    page.goto(preview.address)
    names = page.locator("#cards .name")
    expect(names).to_have_count(6)
    expect(card(page, "Lamp Runner").locator(".count")).to_have_text("× 3")
    expect(page.get_by_label("Game")).to_be_hidden()
    for typed, name in [("ÉEL", "Eel Seller"), ("hire favours", "Mother Quill"), ("hill", "Gate Warden")]:
        page.get_by_label("Search").fill(typed)
        expect(names).to_have_text([name])
    page.get_by_label("Search").fill("")
    page.get_by_role("button", name="Stall 2").click()
    expect(names).to_have_text(["Noodle Cart", "Silk Arcade"])

    face = card(page, "Noodle Cart").locator(".face")
    page.get_by_label("Zoom").fill("200")
    assert face.bounding_box()["width"] == pytest.approx(2 * 2.5 * 96)
    page.get_by_label("Trim").check()
    page.get_by_label("Safe zone").check()
    guide = "(guides, which) => getComputedStyle(guides, which).left"
    assert face.locator(".guides").evaluate(guide, "::before") == "-10px"
    safe = float(face.locator(".guides").evaluate(guide, "::after").removesuffix("px"))
    assert safe == pytest.approx(2 * 3.2 / 25.4 * 96, abs=0.1)

    expect(page).to_have_url(re.compile("safe=1"))
    page.reload()
    expect(names).to_have_text(["Noodle Cart", "Silk Arcade"])
    face.click()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#close-up .name")).to_have_text("Silk Arcade")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Rulebook").click()
    expect_drawn(page.get_by_alt_text("Page 1"))
    page.get_by_role("button", name="PDFs").click()
    assert "Fair prices" in preview.pdf_text(page.get_by_role("link", name="Rulebook").get_attribute("href"))


def test_a_save_replaces_one_picture_and_a_mistake_loses_none(page, preview, served):
    page.goto(preview.address + "#type=Trader&cards=150")
    expect_drawn(card(page, "Eel Seller").locator("img"))
    page.evaluate("scrollTo(0, 300); document.querySelectorAll('#cards img').forEach(each => each.kept = true)")
    before = sources(page)

    served.write("cards/{game}/.saving", served.read(CARDS).replace("First to", "Last to"))
    served.path("cards/{game}/.saving").replace(served.path(CARDS))
    expect(card(page, "Lamp Runner").locator("img")).not_to_have_js_property("src", before["Lamp Runner"])
    good = sources(page)
    assert [name for name in good if good[name] != before[name]] == ["Lamp Runner"]

    text, line = served.read(CARDS), served.append(CARDS, "- name: [oops\n")
    expect(page.locator("#problem-list")).to_contain_text(f"cards/lantern-market/cards.yaml:{line}:")
    expect(page.locator("#cards .flag:visible")).to_have_count(4)
    assert sources(page) == good
    assert page.evaluate("[scrollY, [...document.querySelectorAll('#cards img')].every(e => e.kept)]") == [
        300,
        True,
    ]

    markup = "<img src=x onerror=alert(1)>"
    served.write(CARDS, text.replace("guild: Hill", f"guild: {markup}").replace("Eel Seller", "<i>Eel</i>"))
    line = text[: text.index("guild: Hill")].count("\n") + 1
    problem = card(page, "Gate Warden").locator(".problems")
    expect(problem).to_contain_text(markup)
    expect(problem).to_contain_text(f"cards/lantern-market/cards.yaml:{line}:")
    expect(card(page, "<i>Eel</i>").locator(".name")).to_have_text("<i>Eel</i>")
    expect(page.locator("#cards .flag:visible, .problems img, #cards i")).to_have_count(0)
    page.locator("#show-faulty").click()
    expect(card(page, "Lamp Runner")).to_have_count(0)
    expect(card(page, "Gate Warden")).to_be_visible()


def test_engine_edits_a_crash_and_a_new_game(page, preview, served):
    served.write(ENGINE, "raise ValueError('first')\n")
    page.goto(preview.address)
    expect(page.locator("#problem-list")).to_contain_text("ValueError: first")
    served.write(ENGINE, "raise BaseException('past every net')\n")
    expect(page.locator("#problem-list")).to_contain_text("past every net")
    expect(page.locator("#traceback")).to_contain_text("__init__.py")
    expect(page.locator("#cards .stale")).to_have_count(6)
    served.path(ENGINE).unlink()
    expect(page.locator("#status")).to_have_text("Up to date")

    served.write("cards/zoë & co/cards.yaml", served.read(CARDS).replace("Eel Seller", "Owl"))
    rules = re.sub(r" +rule: .*\n", "", served.read("rulebooks/{game}/rules.yaml"))
    served.write("rulebooks/zoë & co/rules.yaml", rules.replace("Lantern Market", "Second"))
    page.get_by_label("Game").select_option("zoë & co")
    expect(page.get_by_role("heading")).to_have_text("Second")
    expect(card(page, "Owl")).to_be_visible()
    assert "Owl" in preview.pdf_text(page.locator("#pdfs a").first.get_attribute("href"))


def test_pdfs_follow_the_sources_and_nothing_is_written(starter):
    starter.write("rulebooks/other/rules.yaml", "format: 1\n")
    cards, files = "/pdf/lantern-market/cards.pdf", set(starter.root.rglob("*"))
    with serving(starter, starter.game) as preview:
        assert "DRAFT" not in preview.pdf_text(cards)
        assert preview.state()["games"] == [starter.game]
        assert preview.get("/pdf/other/cards.pdf")[0] == 404
        starter.write("publish.yaml", "paper: a9\n")
        preview.state(lambda state: state["errors"])
        assert "DRAFT: made in spite of 1 error" in preview.pdf_text(cards)
        assert "cards-draft.pdf" in preview.get(cards)[1]["Content-Disposition"]
        starter.path("publish.yaml").unlink()
        starter.write("templates/bars.yaml", "extends: nothing\n")  # in a folder that was not there at the start
        preview.state(lambda state: any("templates/bars.yaml" in each["place"] for each in state["problems"]))
    assert set(starter.root.rglob("*")) - files == {starter.path("templates"), starter.path("templates/bars.yaml")}


def test_it_answers_only_to_its_own_name(preview):
    for host in ("example.test", f"example.test:{preview.port}", "localhost.example.test", ""):
        assert preview.get("/state", Host=host)[0] == 403
    status, headers, _ = preview.get("/", Host=f"localhost:{preview.port}")
    assert status == 200
    assert "default-src 'none'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]


def test_it_serves_only_its_page_and_the_outputs(preview):
    key = preview.state()["cards"][0]["picture"]["key"]
    assert preview.get(f"/picture/{key}/400.png")[2].startswith(b"\x89PNG")
    paths = ["/cards/lantern-market/cards.yaml", "/../server.py", "/%2e%2e/server.py", "/pdf/../cards.pdf"]
    paths += ["/pdf/lantern-market/..%2Frules.pdf", f"/picture/{key}/99999.png", "/picture/0/400.png"]
    assert [preview.get(path)[0] for path in paths] == [404] * len(paths)
    assert (preview.post("/edit/undo")[0], preview.get("/edit/main.js")[0]) == (405, 404)


def test_a_bad_port_gives_one_line(starter):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for port, words in [(taken.getsockname()[1], "is in use"), (65536, "from 0 to 65535"), (-1, "from 0 to 65535")]:
            result = starter.run("serve", f"--port={port}")
            assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
            assert words in result.err


def test_a_translation_is_shown_and_follows_its_file(tmp_path):
    folder = Folder(tmp_path, "g")
    folder.write("rulebooks/g/rules.yaml", "format: 1\ntitle: Gee\n")
    folder.write("cards/g/cards.csv", "Name\nAnt\n")
    folder.write("rulebooks/g/languages/fr.po", 'msgid "Ant"\nmsgstr "Fourmi"\n')
    with serving(folder, "--lang", "fr") as preview:
        before = preview.state()
        assert before["games"] == ["g/fr"] and "Fourmi" in preview.pdf_text(before["pdfs"][0]["href"])
        folder.edit("rulebooks/g/languages/fr.po", "Fourmi", "Termite")
        after = preview.state(lambda state: "Termite" in state["cards"][0]["words"])
        assert after["cards"][0]["picture"] != before["cards"][0]["picture"]
