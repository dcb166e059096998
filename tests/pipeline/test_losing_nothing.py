"""No command replaces or deletes a file that is the designer's, and each clears up after a killed one."""

import io
import json
import os
import shutil
import subprocess
import sys

import pypdf.annotations
import pytest
from support import ROOT, Folder

CARDS = "cards/{game}/cards.yaml"
WRITERS = [
    (["build"], "build/index.html"),
    (["build"], "build/{game}/cards.pdf"),
    (["audit"], "build/{game}/audit.html"),
    (["simulate", "g"], "build/{game}/balance.pdf"),
    (["reprint", "g"], "build/{game}/changes.pdf"),
    (["calibrate"], "build/calibration.pdf"),
    (["schema"], "schemas/rules.schema.json"),
    (["schema"], "schemas/{game}.cards.schema.json"),
    (["export", "png", "--dpi", "20"], "build/{game}/png/faces/otter.png"),
    (["export", "png", "--dpi", "20"], "build/{game}/png/quantities.csv"),
    (["export", "pdf"], "build/{game}/pdf/cards.pdf"),
    (["export", "tts"], "build/{game}/tts/cards.png"),
    (["export", "html"], "build/{game}/html/rulebook.html"),
]


@pytest.fixture
def game(tmp_path):
    folder = Folder(tmp_path, "g")
    folder.write("rulebooks/{game}/rules.yaml", "format: 1\ntitle: River\n")
    folder.write(CARDS, "- name: Otter\n  text: Swim.\n")
    return folder


def contents(folder):
    return {path: path.read_bytes() for path in folder.root.rglob("*") if path.is_file()}


def change(game):
    game.edit(CARDS, "Swim", "Swim far")
    game.edit("rulebooks/{game}/rules.yaml", "River", "Long River")


def refused(game, command, file):
    before, result = contents(game), game.run(*command)
    assert result.status == 1
    assert result.err.startswith(f"{game.path(file).as_posix()}:1:1: error: publish did not write this file")
    assert "Move it or delete it" in result.err
    assert contents(game) == before


@pytest.mark.parametrize(("command", "file"), WRITERS, ids=[file for _, file in WRITERS])
def test_a_command_replaces_its_own_file_and_no_other(game, command, file):
    if "html" in command:
        game.write("rulebooks/{game}/glossary.yaml", "Bank: The river's edge.\n")
    if "reprint" in command:
        assert game.run("printed", "g").status == 0
        change(game)
    game.write(file, "Mine")
    refused(game, command, file)
    game.path(file).unlink()
    assert game.run(*command).status == 0
    # As after a copy that passes over hidden files.
    for hidden in list(game.root.glob("build/**/.*")):
        shutil.rmtree(hidden) if hidden.is_dir() else hidden.unlink()
    before = game.path(file).read_bytes()
    game.edit("rulebooks/{game}/rules.yaml", "River", "Wide River")
    game.append("rulebooks/{game}/rules.yaml", "fields: {depth: {type: int, default: 1, show: stat}}\n")
    game.append(CARDS, "  count: 2\n")
    game.write("publish.yaml", "paper: letter\n")
    assert game.run(*command).status == 0
    assert game.path(file).read_bytes() != before or file == "schemas/rules.schema.json"


def test_a_refusal_in_another_folder_names_every_file_in_json(game):
    game.write("docs/index.html", "<!doctype html><h1>Ready to print</h1>")
    game.path("docs/g/cards.pdf").mkdir(parents=True)
    report = json.loads(game.run("build", "--out", game.path("docs"), "--json").out)
    assert [problem["file"].rpartition("docs/")[2] for problem in report["problems"]] == ["g/cards.pdf", "index.html"]
    assert report["files"] == []


@pytest.mark.parametrize("incremental", [True, False])
def test_a_pdf_that_was_saved_with_notes_is_the_designers(game, incremental):
    path, saved = game.build().path("build/{game}/cards.pdf"), io.BytesIO()
    writer = pypdf.PdfWriter(path, incremental=True) if incremental else pypdf.PdfWriter(clone_from=path)
    writer.add_annotation(0, pypdf.annotations.Text(rect=(9, 9, 99, 99), text="Too strong"))
    writer.write(saved)
    path.write_bytes(saved.getvalue())
    refused(game, ["build"], "build/{game}/cards.pdf")


@pytest.mark.parametrize(
    ("command", "file"),
    [(["build"], "build/index.html"), (["export", "png", "--dpi", "20"], "build/g/png/quantities.csv")],
)
def test_new_line_ends_are_no_edit_and_new_words_are(game, command, file):
    assert game.run(*command).status == 0
    data = game.path(file).read_bytes()
    game.write(file, data.replace(b"\r\n", b"\n") if b"\r" in data else data.replace(b"\n", b"\r\n"))
    assert game.run(*command).status == 0
    game.write(file, data + b"My own line")
    refused(game, command, file)


def test_a_reprint_deletes_only_its_own_old_files(game):
    assert game.run("printed", "g").status == 0
    game.write("build/{game}/changes.pdf", "%PDF-1.4 mine")
    assert "changes.pdf is not from this reprint, and is left alone" in game.run("reprint", "g").out
    assert game.read("build/{game}/changes.pdf") == "%PDF-1.4 mine"


def test_what_the_first_release_wrote_is_replaced(game):
    shutil.copytree(ROOT / "tests" / "records" / "first-outputs", game.root, dirs_exist_ok=True)
    before = contents(game)
    change(game)
    assert [game.run(command).status for command in ("build", "audit", "schema")] == [0, 0, 0]
    outputs = [path for path in before if "build" in path.relative_to(game.root).parts]
    assert len(outputs) == 3
    assert all(path.read_bytes() != before[path] for path in outputs)


STOPS_WHILE_WRITING = """
import pathlib, sys
from publish.cli import main
replace, moved = pathlib.Path.replace, []
def wait(path, target):
    if len(moved) == int(sys.argv[1]):
        print(flush=True)
        sys.stdin.read()
    moved.append(replace(path, target))
pathlib.Path.replace = wait
main(sys.argv[2:])
"""


@pytest.mark.parametrize(("command", "moved"), [(["build"], 0), (["export", "png", "--dpi", "20"], 2)])
def test_half_written_files_are_cleared_once_their_writer_is_dead(game, command, moved):
    assert game.run(*command).status == 0
    change(game)
    game.write("build/.notes.2024.new", "Mine")
    arguments = [sys.executable, "-c", STOPS_WHILE_WRITING, str(moved), "-C", game.root, *command]
    with subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        half_written = set(game.root.rglob("*.new"))
        assert len(half_written) > 2
        change(game)
        assert game.run(*command).status == 0
        assert set(game.root.rglob("*.new")) == half_written
        process.kill()
    assert game.run(*command).status == 0
    assert [path.name for path in game.root.rglob("*.new")] == [".notes.2024.new"]


def test_a_process_that_has_a_dead_writers_number_keeps_nothing(game):
    name = f"build/g/.old.pdf.{os.getpid()}.new"
    game.write(name, "half")
    os.utime(game.path(name), (10**9, 10**9))
    assert not game.build().path(name).exists()
