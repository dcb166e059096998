"""The Layout view in real Chromium: from a spreadsheet and a painted frame, through the files, to the PDF."""

import base64
import io

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect
from previews import editing

from publish.sources.typed import MM

LAYOUT = "templates/{game}/card.yaml"
SHEET = "Name,Cost,Text\nAnt,2,Digs.\nBumblebee,3,It flies far with a load of pollen.\nCat,1,Naps a lot.\n"
DROP = """(stage, data) => {
  const files = new DataTransfer();
  files.items.add(new File([Uint8Array.from(atob(data), (each) => each.charCodeAt(0))], "frame.png"));
  stage.dispatchEvent(new DragEvent("drop", {dataTransfer: files, bubbles: true, cancelable: true}));
}"""


def frame():
    image, data = Image.new("RGBA", (750, 1050), "#f0e0c0"), io.BytesIO()
    ImageDraw.Draw(image).rectangle((75, 170, 675, 560), (0, 0, 0, 0))
    image.save(data, "PNG")
    return base64.b64encode(data.getvalue()).decode()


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


def test_from_a_spreadsheet_and_a_frame_to_a_printed_sheet(page, start):
    folder = start("cards.csv", SHEET)
    page.set_viewport_size({"width": 1280, "height": 900})
    with editing(folder) as editor:
        page.goto(editor.address + "#view=layout")
        expect(page.locator("#layout-panel")).to_contain_text("Layout: ")
        page.locator("#stage").evaluate(DROP, frame())
        page.get_by_role("button", name="The card's frame").click()
        expect(page.locator("#parts .name span")).to_have_text(["Cost", "Rules", "Name", "Frame", "Picture"])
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
        expect(page.locator("#strip small")).to_have_text(
            ["Longest text, longest name", "Shortest text, shortest name"]
        )

        pdf = folder.build().pdf("cards")
        [two], [three] = pdf.find("Digs.2")[-1:], pdf.find("pollen.3")[-1:]
        name = pdf.find("Ant")
        assert (two.size, three.size) == (20, 20)
        assert (name[0].left + name[-1].right - two.left - two.right) / 2 == pytest.approx(22.5 * MM, abs=1.5)

        for _ in range(7):
            page.keyboard.press("Control+z")
        saved_as(page, "Use the layout card")
        assert folder.path(LAYOUT).read_bytes() == first
