"""The Card view in a real browser, through to the file and the PDF."""

import io
import time

import pytest
from PIL import Image
from playwright.sync_api import expect
from previews import PATIENCE, drop
from support import Folder

CARDS = "cards/boats/cards.yaml"
MODEL = """\
format: 1
title: Boats
icons: {coin: "mdi:circle"}
fields:
  cost: {min: 0, max: 5, show: cost}
  tags: {type: list, of: [Wood, Iron], optional: true}
derived: {worth: card.cost * 2}
keywords:
  sly: {params: [n], text: "Hide {{ n }} cards."}
phrases:
  Hide <n> cards:
  Row <n> spaces:
"""
TEXT = "# Boats\n- name: Raft\n  cost: 1\n\n- name: Oar  # long\n  cost: 2\n\n- name: Net\n  cost: 3\n"
RED, BLUE = (255, 0, 0), (0, 0, 255)


@pytest.fixture
def boats(editor, page):
    folder = Folder(editor.root, "boats")
    folder.write("rulebooks/boats/rules.yaml", MODEL)
    folder.write(CARDS, TEXT)
    editor.wait_for_cards(3)
    page.set_viewport_size({"width": 1280, "height": 800})
    return folder


def comes_to(page, read, wanted):
    deadline = time.monotonic() + PATIENCE
    while read() != wanted and time.monotonic() < deadline:
        page.wait_for_timeout(20)
    assert read() == wanted


def test_typing_reaches_the_file_and_the_pdf(boats, page, editor):
    def holds(text):
        comes_to(page, lambda: boats.read(CARDS), text)

    page.goto(editor.address)
    page.locator(".tile .face").nth(1).click()
    name = page.locator("#field-name-0")
    expect(name).to_have_value("Oar")
    name.fill("")
    expect(page.locator("#field-name-0-faults")).to_contain_text("needs a name")
    name.press_sequentially("Raft pole", delay=60)  # on the way, it has its neighbour's name
    holds(renamed := TEXT.replace("Oar", "Raft pole"))
    expect(page.locator(".thumb[aria-current=true]")).to_have_text("Raft pole")
    expect(name).to_be_focused()

    page.locator("#field-cost-0").fill("9")
    expect(page.locator("#field-cost-0-faults")).to_have_text("Cost is 9, but must be from 0 to 5")
    page.keyboard.press("ArrowDown")
    expect(page.locator(".derived")).to_have_text("Worth10")
    page.keyboard.press("Control+z")
    holds(renamed)
    expect(page.locator("#field-cost-0")).to_have_value("2")

    page.get_by_label("Add to tags").select_option("Iron")
    page.get_by_label("Add a keyword").select_option("Sly")
    page.get_by_label("Sly: N").fill("4")
    page.locator("#field-text-0").press_sequentially("Ro")
    page.get_by_role("option", name="Row <n> spaces").click()
    page.keyboard.type("3")
    added = "2\n  tags: [Iron]\n  keywords: [Sly 4]\n  text: Row 3 spaces.\n"
    holds(renamed.replace("2\n", added))
    printed = editor.pdf_text(editor.state()["pdfs"][0]["href"])
    assert [words for words in ("Raft pole", "Row 3 spaces.", "Hide 4 cards.") if words not in printed] == []


@pytest.mark.sweep
def test_cards_come_and_go_and_the_form_follows_another_program(boats, page, editor):
    def holds(text):
        comes_to(page, lambda: boats.read(CARDS), text)

    page.goto(editor.address)
    page.locator(".tile .face").nth(1).click()
    name = page.locator("#field-name-0")
    name.click()
    boats.write(CARDS, text := TEXT.replace("cost: 2", "cost: 4").replace("\n", "\n- {name: Sail, cost: 0}\n", 1))
    expect(page.locator("#field-cost-0")).to_have_value("4")
    page.get_by_role("button", name="Copy", exact=True).click()
    expect(name).to_have_value("Oar copy")
    page.keyboard.type("Pole")
    page.get_by_label("Icons for flavor text").click()
    page.get_by_label("Insert coin").click()
    page.get_by_role("button", name="Cut from the game").click()
    pole = '- name: Pole  # long\n  cost: 4\n  flavor: "{coin}"\n'
    holds(text.replace("- name: Net", f"{pole}  status: cut\n\n- name: Net"))
    expect(name).to_have_value("Net")
    page.get_by_label("Bring back a cut card").select_option("Pole")
    expect(name).to_have_value("Pole")
    expect(page.locator(".thumb[aria-current=true]")).to_have_text("Pole")
    page.get_by_role("button", name="Delete").click()
    holds(text)

    # Until the form has seen that the file is gone, the editor rightly refuses to write there.
    with page.expect_response(lambda reply: reply.url.endswith("/card/form") and reply.json().get("controls") == []):
        boats.path(CARDS).unlink()
    expect(page.locator(".thumb")).to_have_count(0)
    expect(name).to_be_hidden()
    page.get_by_role("button", name="Add a card").click()
    expect(name).to_be_focused()
    page.keyboard.type("Keel")
    holds("- name: Keel\n  cost: 0\n")


@pytest.mark.sweep
def test_a_dropped_picture_follows_the_pointer_and_is_drawn_as_it_was_left(boats, page, editor):
    picture, data = Image.new("RGB", (4000, 1000), BLUE), io.BytesIO()
    picture.paste(RED, (0, 0, 1900, 1000))
    picture.save(data, "PNG")

    def color():
        return Image.open(io.BytesIO(page.screenshot())).convert("RGB").getpixel((x, y))

    page.goto(editor.address)
    tile = page.locator(".tile .face").nth(1)
    drop(tile, "halves.png", data.getvalue())
    comes_to(page, lambda: boats.read(CARDS), placed := TEXT.replace("2\n", "2\n  art: halves.png\n"))
    tile.click()
    page.locator("#crop").hover()
    box = page.locator("#crop").bounding_box()
    x, y = int(box["x"] + box["width"] / 2), int(box["y"] + box["height"] / 3)
    comes_to(page, color, BLUE)
    page.mouse.down()
    page.mouse.move(x + box["width"] / 3, y, steps=3)
    comes_to(page, color, RED)
    assert boats.read(CARDS) == placed
    page.mouse.up()
    expect(page.locator("#card-overlay canvas")).to_be_hidden()
    assert (color(), "  focus: " in boats.read(CARDS)) == (RED, True)
    page.mouse.move(x, y)
    page.mouse.wheel(0, -100)
    comes_to(page, lambda: "  zoom: 1.11\n" in boats.read(CARDS), True)
    page.get_by_role("button", name="Reset").click()
    comes_to(page, lambda: boats.read(CARDS), placed)
