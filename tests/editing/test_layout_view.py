"""The Layout view in real Chromium: from a spreadsheet and a painted frame, through the files, to the PDF."""

import io

import pytest
from card_lists import Started
from PIL import Image, ImageDraw
from playwright.sync_api import expect
from previews import drop, editing

from publish.sources.typed import MM

LAYOUT = "templates/{game}/card.yaml"
SHEET = "Name,Cost,Text\nAnt,2,Digs.\nBumblebee,3,It flies far with a load of pollen.\nCat,1,Naps a lot.\n"


def frame(color="#f0e0c0"):
    image, data = Image.new("RGBA", (750, 1050), color), io.BytesIO()
    ImageDraw.Draw(image).rectangle((75, 170, 675, 560), (0, 0, 0, 0))
    image.save(data, "PNG")
    return data.getvalue()


def point(page, x, y):
    box = page.locator("#picture").bounding_box()
    return box["x"] + x * box["width"] / 63.5, box["y"] + y * box["width"] / 63.5


def middle(locator):
    """In one step, since the marks are drawn afresh when the server answers."""
    expect(locator).to_be_visible()
    box = locator.evaluate_all("([mark]) => mark.getBoundingClientRect()")
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def hold(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=3)


def saved_as(page, label):
    expect(page.locator("#undo")).to_have_attribute("title", f"Undo: {label}")


def test_from_a_spreadsheet_and_a_frame_to_a_printed_sheet(page, editor, tmp_path):
    (tmp_path / "cards.csv").write_text(SHEET, encoding="utf-8")
    folder = Started.from_source(editor.root, tmp_path / "cards.csv")
    page.set_viewport_size({"width": 1280, "height": 900})
    editor.wait_for_cards(3)
    page.goto(editor.address + "#view=layout")
    expect(page.locator("#layout-panel")).to_contain_text("Layout: ")
    drop(page.locator("#stage"), "frame.png", frame())
    page.get_by_role("button", name="The card's frame").click()
    expect(page.locator("#parts .name span")).to_have_text(["Cost", "Text box", "Name", "Frame", "Picture"])
    first = folder.path(LAYOUT).read_bytes()

    # The outline follows before anything is saved, and is pulled to the safe zone.
    hold(page, point(page, 31.7, 80), point(page, 8.4, 62))
    assert middle(page.locator("polygon.chosen"))[0] == pytest.approx(point(page, 8.2, 0)[0], abs=1)
    assert folder.path(LAYOUT).read_bytes() == first
    page.keyboard.press("Escape")
    page.mouse.up()
    before = page.locator("#picture").get_attribute("src")
    hold(page, point(page, 31.7, 80), point(page, 8.4, 80))
    page.mouse.up()
    expect(page.locator("#picture")).not_to_have_attribute("src", before)
    assert "3.2, 75.7, 10, 8" in folder.read(LAYOUT)

    for key in ("Shift+ArrowRight", "ArrowUp", "ArrowUp"):
        page.keyboard.press(key)
    page.get_by_label("Size, pt", exact=True).fill("20")
    saved_as(page, "Change cost size")
    assert "4.2, 75.5, 10, 8" in folder.read(LAYOUT)

    page.get_by_role("button", name="Icon", exact=True).click()
    page.get_by_label("Search icons").fill("sword")
    page.get_by_title("mdi:sword", exact=True).click()
    expect(page.locator("#part-panel .heading")).to_contain_text("Sword")
    page.keyboard.down("Alt")
    hold(page, middle(page.locator("[data-handle='1,1']")), point(page, 39.7, 50.4))
    page.mouse.up()
    page.keyboard.up("Alt")
    saved_as(page, "Resize sword")
    hold(page, middle(page.locator(".turner")), point(page, 10, 45.6))
    page.mouse.up()
    saved_as(page, "Turn sword")
    expect(page.get_by_label("Height", exact=True)).to_have_value("12")
    assert "turn: 90" in folder.read(LAYOUT)
    page.get_by_role("button", name="Hide Sword").click()
    saved_as(page, "Hide sword")

    page.get_by_role("button", name="Worst cases").click()
    expect(page.locator("#strip small")).to_have_text(["Longest text, longest name", "Shortest text, shortest name"])

    pdf = folder.build().pdf("cards")
    [two], [three] = pdf.find("Digs.2")[-1:], pdf.find("pollen.3")[-1:]
    name = pdf.find("Ant")
    assert (two.size, three.size) == (20, 20)
    assert (name[0].left + name[-1].right - two.left - two.right) / 2 == pytest.approx(22.5 * MM, abs=1.5)

    for _ in range(7):
        page.keyboard.press("Control+z")
    saved_as(page, "Use the layout card")
    assert folder.path(LAYOUT).read_bytes() == first


@pytest.mark.sweep
def test_hurried_hands_lose_nothing_and_every_box_can_be_ticked(page, start):
    folder = start(
        "cards.csv", "Name,Type,Cost,Text\nAnt,Bug,2,Digs.\nBee,Bug,3,Flies.\nCat,Pet,1,Naps.\nDog,Pet,1,Runs.\n"
    )
    own = "templates/{game}/bug.yaml"
    page.set_viewport_size({"width": 1280, "height": 900})
    with editing(folder) as editor:
        page.goto(editor.address + "#view=layout")
        expect(page.locator("#layout-panel")).to_contain_text("Layout: ")
        drop(page.locator("#stage"), "frame.png", frame())
        page.get_by_label("Only for cards of the type").check()
        page.get_by_role("button", name="The card's frame").click()
        names = page.locator("#parts .name span")
        expect(names).to_have_text(["Cost", "Text box", "Name", "Frame", "Picture"])
        assert "layout: bug}" in folder.read("rulebooks/{game}/rules.yaml")

        # What is typed goes to the part that it was typed for, though the next click chooses another.
        for label, typed, saved in (("Left", "20", "Move cost"), ("Size, pt", "11", "Change cost size")):
            names.first.click()
            expect(page.get_by_label("Size, pt", exact=True)).to_have_value("16")
            page.get_by_label(label, exact=True).fill(typed)
            page.mouse.click(*point(page, 31.7, 8))
            saved_as(page, saved)
        assert 'at: 20, 75.7, 10, 8\n    text: "{{ card.cost }}"\n    size: 11\n' in folder.read(own)

        # A tick stays while it is being saved, and the page is drawn again.
        held = []
        page.route("**/edit/layout/set", lambda route: held.append(route), times=1)
        page.get_by_label("Capitals", exact=True).check()
        page.evaluate("import('/store.js').then(({ render }) => render())")
        expect(page.get_by_label("Capitals", exact=True)).to_be_checked()
        held[0].continue_()
        saved_as(page, "Change name upper")

        words = page.get_by_label("Words", exact=True)
        words.fill("A long sentence {{")
        words.blur()
        expect(page.locator("#notice")).to_contain_text("never closed")
        page.get_by_role("button", name="Bring forward").evaluate("(button) => (button.click(), button.click())")
        saved_as(page, "Reorder name")
        expect(names).to_have_text(["Name", "Cost", "Text box", "Frame", "Picture"])
        expect(words).to_have_value("A long sentence {{")

        # An error does not move the card from under the pointer.
        box = page.locator("#picture").bounding_box()
        page.get_by_label("Top", exact=True).fill("-2")
        page.keyboard.press("Enter")
        expect(page.locator("#status")).to_contain_text("error")
        assert page.locator("#picture").bounding_box() == box

        before = folder.read(own)
        assert before.index("  cost:") < before.index("  name:")
        drop(page.locator("#stage"), "frame.png", frame("#c0e0f0"))
        page.get_by_role("button", name="A new painting").click()
        saved_as(page, "Change frame art")
        assert folder.read(own) == before.replace("frame.png", "frame-2.png")
