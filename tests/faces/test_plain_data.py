"""A face is plain data."""

import multiprocessing
import shutil
from concurrent.futures import ProcessPoolExecutor

from support import ROOT

from publish.drawing.pdf import Document, write_pdf
from publish.faces.renderer import FaceRenderer
from publish.model.design import read_design
from publish.sources.problems import Problems
from publish.sources.workspace import Workspace


def test_faces_paint_the_same_in_a_process_that_has_never_seen_their_fonts(tmp_path):
    workspace = Workspace(shutil.copytree(ROOT / "tests" / "records" / "every-part", tmp_path / "game"))
    design = read_design(workspace, "every", Problems())
    renderer = FaceRenderer(design)
    document = Document("Faces", [renderer.card(entry).drawing for entry in design.entries])
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        there = pool.submit(write_pdf, document, "").result()
    assert b"/FontFile2" in there and b"/Image" in there
    assert there == write_pdf(document, "")
