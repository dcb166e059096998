"""The Print and export view, through to the files that the commands themselves write."""

import io
import shutil
import time
from pathlib import Path
from zipfile import ZipFile

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect
from previews import PATIENCE, editing
from support import Folder

from publish.exports.kinds import KINDS

CARDS = "name,name (fr),text,count\nScout,Éclaireur,Look ahead.,2\nWarden,Gardien,Stand fast.,1\n"


def tiny(root):
    folder = Folder(root, "tiny")
    folder.write("rulebooks/tiny/rules.yaml", "title: Tiny\n")
    folder.write("cards/tiny/cards.csv", CARDS)
    return folder


@pytest.fixture
def game(tmp_path):
    return tiny(tmp_path / "my games")


def finished(editor, game, **fields):
    status, answer = editor.post("/edit/output/export", {"game": game.game, **fields})
    assert status == 200, answer
    deadline = time.monotonic() + PATIENCE
    while answer["export"]["running"] and time.monotonic() < deadline:
        time.sleep(0.05)
        answer = editor.post("/edit/output/progress")[1]
    return answer["export"]


def unpacked(name, data):
    if not name.endswith(".zip"):
        return {name: data}
    with ZipFile(io.BytesIO(data)) as archive:
        return {each: archive.read(each) for each in archive.namelist()}


def by_the_command(game, folder, *arguments):
    shutil.rmtree(game.path("build"))
    assert game.run("export", *arguments).status == 0
    root = game.path(f"build/{{game}}/{folder}")
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in root.rglob("[!.]*") if path.is_file()}


def downloaded(page, link):
    with page.expect_download() as coming:
        link.click()
    return coming.value.suggested_filename, Path(coming.value.path()).read_bytes()


def test_from_the_options_to_a_printed_sheet(editor, page):
    game = tiny(editor.root)
    page.set_viewport_size({"width": 1280, "height": 800})
    editor.wait_for_cards(2)
    page.goto(f"{editor.address}#view=output")
    page.get_by_label("Paper size").select_option("letter")
    page.get_by_label("Card backs").select_option("short-edge")
    page.get_by_label("Gap between cards").fill("wide")
    page.get_by_label("X, mm to the right").fill("-1,5")
    expect(page.locator(".mistake:visible")).to_contain_text('not "wide". This is not saved.')
    page.get_by_label("Gap between cards").fill("2")
    # Straight from the field, which this click saves.
    pdf = downloaded(page, page.get_by_role("link", name="Download"))
    assert game.read("publish.yaml") == "paper: letter\nbacks: short-edge\nback_offset: -1.5, 0\ngap: 2\n"
    assert pdf == ("cards.pdf", game.build().path("build/tiny/cards.pdf").read_bytes())
    assert game.run("calibrate").status == 0
    calibration = page.get_by_role("link", name="calibration sheet").get_attribute("href")
    assert editor.get(calibration)[2] == game.path("build/calibration.pdf").read_bytes()

    page.get_by_role("button", name="Choose…").click()
    page.get_by_label("Warden").check()
    page.get_by_role("button", name="Choose 1 card").click()
    expect(page.locator("#pdf-list [aria-current=true]")).to_have_text("Selection2 pages")
    selection = editor.pdf_text(page.get_by_role("link", name="Open to print").get_attribute("href"))
    assert ("Warden" in selection, "Scout" in selection) == (True, False)
    expect(page.locator("#sheets figcaption")).to_have_text(["Sheet 1 of 1, front", "Sheet 1 of 1, back"])
    sides = editor.post("/edit/output/sheet", {"game": "tiny", "pdf": "selection"})[1]["sides"]
    built = game.build().pdf("selection")
    for number, side in enumerate(sides):
        expect(page.locator(f"#sheets img[src*='{side['key']}']")).to_be_visible()
        shown = Image.open(io.BytesIO(editor.get(f"/edit/sheet/{side['key']}/900.png")[2])).resize((60, 80))
        printed = built.image(number).convert("RGB").resize((60, 80))
        assert max(ImageStat.Stat(ImageChops.difference(shown, printed)).mean) < 1

    page.click("#undo")
    expect(page.locator("#printing .heading h2")).to_have_text("All cards")
    expect(page.get_by_label("Some cards only")).to_have_value("")


@pytest.mark.sweep
def test_from_an_exports_options_to_its_download(game, page):
    game.write("publish.yaml", "select: card.count == 1\n")
    with editing(game) as editor:
        page.goto(f"{editor.address}#view=output")
        page.get_by_role("button", name="Export", exact=True).click()
        page.get_by_role("button", name="Pictures", exact=True).click()
        page.get_by_label("Language").select_option(label="French")
        page.locator("#exporting").get_by_label("Some cards only").check()
        page.get_by_label("Pixels to the inch").fill("40")
        page.get_by_role("button", name="Make the files").click()
        expect(page.locator("#outcome .made")).to_contain_text(str(game.path("build/tiny/fr/png-selection")))
        name, data = downloaded(page, link := page.locator("#outcome a"))
        assert name == "tiny-fr-png-selection.zip"
        arguments = "png", "--dpi", "40", "--lang", "fr", "--select", "name == 'Warden'"
        assert unpacked(name, data) == by_the_command(game, "fr/png-selection", *arguments)
        assert editor.get(link.get_attribute("href"))[0] == 410  # the command has replaced them
        assert editor.get(f"{link.get_attribute('href')}/quantities.csv")[0] == 404

        expect(page.locator("#outcome")).not_to_contain_text("have changed since")
        game.append("cards/tiny/cards.csv", "Ghost,,Boo.,many\n")
        expect(page.locator("#outcome")).to_contain_text("have changed since this export")
        page.get_by_role("button", name="Print at home").click()
        expect(page.locator("#printing .banner")).to_contain_text("has 1 error, so every page is stamped as a draft")


@pytest.mark.sweep
def test_every_kind_is_what_the_command_writes(starter):
    starter.write("publish.yaml", "ink_saver: true\npress: {standard: X-1a}\n")
    with editing(starter) as editor:
        for kind in KINDS:
            download = finished(editor, starter, kind=kind)["download"]
            files = unpacked(download["name"], editor.get(download["href"])[2])
            assert files == by_the_command(starter, kind, kind), kind


@pytest.mark.sweep
def test_an_export_that_fails_says_why(game):
    with editing(game) as editor:
        assert finished(editor, game, kind="png", dpi="5")["why_not"].startswith("Pixels to the inch must be from 10")
        for fields in ({"kind": "--help"}, {"kind": "png", "language": "de"}, {"kind": "png", "dpi": "fine"}):
            assert editor.post("/edit/output/export", {"game": "tiny", **fields})[0] == 409
        game.append("cards/tiny/cards.csv", "Ghost,,Boo.,many\n")
        export = finished(editor, game, kind="png")
    assert (export["download"], [each["place"] for each in export["problems"]]) == (None, ["cards/tiny/cards.csv:4:4"])
    assert not game.path("build/tiny").exists()


@pytest.mark.sweep
def test_an_export_shows_progress_and_ends_with_stop_or_with_the_editor(game):
    game.append("cards/tiny/cards.csv", "".join(f"Card {number},,Go.,1\n" for number in range(300)))

    def when(wanted):
        deadline = time.monotonic() + PATIENCE
        while not wanted(export := editor.post("/edit/output/progress")[1]["export"]):
            assert time.monotonic() < deadline
            time.sleep(0.05)
        return export

    slow = {"game": "tiny", "kind": "png", "dpi": "1200"}
    with editing(game) as editor:
        editor.post("/edit/output/export", slow)
        when(lambda export: export["progress"][0].startswith("Exporting tiny"))
        assert editor.post("/edit/output/export", slow)[1]["refused"].startswith("another export is being made")
        editor.post("/edit/output/stop")
        assert when(lambda export: not export["running"])["why_not"] == "It was stopped."
        editor.post("/edit/output/export", slow)
        when(lambda export: export["progress"][2])
    # The editor waits for its export, so one that had gone on would have written its files by now.
    assert not game.path("build/tiny").exists()
