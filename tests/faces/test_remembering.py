"""What cards have in common is drawn once, and what they do not is never shared."""

from PIL import Image
from support import Folder

from publish.drawing.items import Artwork
from publish.faces.renderer import FaceRenderer
from publish.model.design import read_design
from publish.sources.problems import Problems
from publish.sources.workspace import Workspace

LAYOUT = """
parts:
  frame: {draw: art, at: "0, 0, 20, 20", art: frame.png}
  badge: {draw: art, at: "20, 20, 20, 20", art: "'frame.png' if card.framed else 'mdi:star'"}
  emblem: {draw: art, at: "40, 40, 20, 20", art: "mdi:star"}
"""


def test_a_picture_that_the_layout_names_is_drawn_once_and_generated_art_for_each_card(tmp_path):
    folder, problems = Folder(tmp_path, "g"), Problems()
    folder.write("rulebooks/g/rules.yaml", "layout: own\nfields: {framed: {type: bool, default: false}}\n")
    folder.write("templates/g/own.yaml", LAYOUT)
    folder.write("cards/g/cards.yaml", "- {name: Otter, framed: true}\n- {name: Heron}\n- {name: Stoat}\n")
    folder.path("art/g").mkdir(parents=True)
    Image.new("RGB", (300, 300), "teal").save(folder.path("art/g/frame.png"))
    design = read_design(Workspace(tmp_path.resolve()), "g", problems)
    renderer = FaceRenderer(design)
    frames, badges, emblems = zip(*(renderer.card(entry).drawing.items for entry in design.entries), strict=True)
    assert list(problems) == []
    assert isinstance(frames[0], Artwork)
    assert frames[0] is frames[1] is frames[2]
    assert [badge.generated for badge in badges] == [False, True, True]
    assert badges[1] != badges[2]
    assert emblems[0] != emblems[1] != emblems[2]
