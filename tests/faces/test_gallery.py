"""Each picture in the manual's gallery is what the layout beside it draws. UPDATE_GALLERY=1 stores new ones."""

import os
import re

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageFilter
from support import ROOT, Folder

from publish.drawing.items import Drawing, Shape
from publish.drawing.paths import rectangle
from publish.drawing.pdf import Document, write_pdf
from publish.faces.renderer import FaceRenderer
from publish.model.design import read_design
from publish.sources.problems import Problems
from publish.sources.workspace import Workspace

STORED = ROOT / "docs" / "gallery"
PAGE = (ROOT / "docs" / "gallery.md").read_text(encoding="utf-8")
LAYOUTS = dict(re.findall(r'<img src="gallery/([\w-]+)\.png".*\n\n```yaml\n([^`]+)```', PAGE))
[COMPONENTS] = re.findall(r"```yaml\n(components:[^`]+)```", PAGE)
WIDTH, PAPER = 480, "#f1ece2"
TOLERANCE = 24  # of 255, once blurred: another version of the viewer smooths edges differently


@pytest.fixture(scope="module")
def pictures(tmp_path_factory):
    folder = Folder.starter(tmp_path_factory.mktemp("gallery"))
    faces = "".join(f"  {name.replace('-', '_')}: {{size: 60 x 36 mm, layout: {name}}}\n" for name in LAYOUTS)
    folder.append("rulebooks/{game}/rules.yaml", COMPONENTS + faces)
    for name, layout in LAYOUTS.items():
        folder.write(f"templates/{name}.yaml", layout)
    for art in STORED.glob("*.svg"):
        folder.write(f"art/{{game}}/{art.name}", art.read_bytes())
    renderer = FaceRenderer(read_design(Workspace(folder.root), folder.game, Problems()))
    pages = []
    for name in LAYOUTS:
        face = renderer.component(renderer.design.model.components[name.replace("-", "_")]).drawing
        pages.append(Drawing(face.width, face.height, [Shape(rectangle(face.reach), PAPER), *face.items]))
    assert [str(problem) for problem in renderer.problems] == []
    pdf = pypdfium2.PdfDocument(write_pdf(Document("Gallery", pages), ""))
    scale = (WIDTH - 0.1) / pages[0].width
    return {name: page.render(scale=scale).to_pil().convert("RGB") for name, page in zip(LAYOUTS, pdf, strict=True)}


def difference(picture, other):
    blurred = (each.convert("RGB").filter(ImageFilter.BoxBlur(2)) for each in (picture, other))
    return max(most for _, most in ImageChops.difference(*blurred).getextrema())


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_picture_is_up_to_date(pictures, name):
    if os.environ.get("UPDATE_GALLERY"):
        pictures[name].save(STORED / f"{name}.png", optimize=True)
    with Image.open(STORED / f"{name}.png") as stored:
        assert stored.size == pictures[name].size
        assert difference(stored, pictures[name]) <= TOLERANCE, "if the change is meant, run with UPDATE_GALLERY=1"


def test_every_snippet_is_built_and_every_picture_is_shown():
    assert PAGE.count("```yaml") == len(LAYOUTS) + 1
    assert {path.stem for path in STORED.glob("*.png")} == set(LAYOUTS)
