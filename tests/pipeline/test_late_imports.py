"""Starting is half of a small deck's build, so it imports only what the deck uses."""

import subprocess
import sys
from importlib.util import find_spec

from PIL import Image
from support import Folder

NOT_FOR_A_PLAIN_DECK = (
    *("publish.book", "publish.engine", "publish.examples", "publish.phrases", "publish.translating"),
    *("publish.faces.art_styles", "publish.faces.generated_art", "publish.markup.chapters", "publish.model.table"),
    *("publish.pipeline.drafts", "publish.review.record", "publish.rulebook.slabs", "publish.sources.google_sheets"),
    *("chardet", "email", "fontTools", "icepool", "markdown", "multiprocessing", "requests", "resvg_py", "socket"),
    *("reportlab.pdfgen", "reportlab.platypus", "tinycss2"),
    *("publish.markup.context", "publish.model.prices"),
)


def test_a_plain_deck_imports_nothing_for_books_engines_or_generated_art(tmp_path):
    folder = Folder(tmp_path, "g")
    folder.write("rulebooks/g/rules.yaml", "format: 1\ntitle: G\nfields: {cost: {type: int, show: cost}}\n")
    folder.write("cards/g/cards.yaml", "- {name: Fox, cost: 1, art: fox.jpg, text: '**Sly.** Draw a card.'}\n")
    folder.path("art/g").mkdir(parents=True)
    Image.new("RGB", (540, 600), "teal").save(folder.path("art/g/fox.jpg"))
    script = "import sys; from publish.cli import main; main(['-C', sys.argv[1], 'build']); print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", script, tmp_path], capture_output=True, encoding="utf-8")
    assert folder.path("build/g/cards.pdf").is_file(), run.stderr
    imported = run.stdout.splitlines()[-1].split()
    assert "publish.faces.face" in imported
    assert [name for name in NOT_FOR_A_PLAIN_DECK if name in imported] == []
    assert [name for name in NOT_FOR_A_PLAIN_DECK if not find_spec(name)] == []  # as one that has been renamed
