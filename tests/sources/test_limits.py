"""Input past each limit is refused, by a process that is given little memory and little processor time."""

import errno
import json
import os
import subprocess
import sys
import zipfile
import zlib
from pathlib import Path

import pytest

from publish.sources import limits

resource = pytest.importorskip("resource", reason="only Unix can cap a process")

CARDS, RULES = "cards/{game}/cards.yaml", "rulebooks/{game}/rules.yaml"
CHAPTER = "rulebooks/{game}/03-more.md"


def cap():
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (900 * 2**20,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))


def huge_file(folder):
    with folder.path("cards/{game}/big.yaml").open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)


def huge_picture(folder):
    def chunk(kind, data):
        return len(data).to_bytes(4) + kind + data + zlib.crc32(kind + data).to_bytes(4)

    header = chunk(b"IHDR", (30_000).to_bytes(4) * 2 + bytes([8, 2, 0, 0, 0]))
    folder.write("art/{game}/a.png", b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", b"") + chunk(b"IEND", b""))
    folder.append(CARDS, "  art: a.png\n")


def zip_bomb(folder):
    with zipfile.ZipFile(folder.path("cards/{game}/a.xlsx"), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        with archive.open("xl/workbook.xml", "w") as file:
            for _ in range(limits.WORKBOOK_BYTES // 10**6 + 1):
                file.write(b" " * 10**6)


def value(expression):
    return lambda folder: folder.write(CHAPTER, f"{{{{ {expression} }}}}")


def formula(definition, call):
    return lambda folder: (folder.edit(RULES, "formulas:\n", f"formulas:\n  {definition}\n"), value(call)(folder))


def template(part):
    return lambda folder: folder.write("templates/bars.yaml", f"extends: bars\nparts:\n  mine: {part}")


ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 45))
EXCESSES = {
    "file size": huge_file,
    "nesting": lambda folder: folder.write("cards/{game}/a.yaml", "[" * 100_000),
    "aliases": lambda folder: folder.write("cards/{game}/a.yaml", ALIASES),
    "cards": lambda folder: folder.write("cards/{game}/a.csv", "name\n" + "a\n" * (limits.CARDS + 1)),
    "rows": lambda folder: folder.write("cards/{game}/a.csv", "name\n" + "a\n" * limits.ROWS),
    "copies": lambda folder: folder.edit(CARDS, "count: 3", "count: 1000000000"),
    "copies in a deck": lambda folder: folder.edit("cards/{game}/decks/river-guild.yaml", ": 3", ": 1000000000"),
    "copies in all": lambda folder: folder.append(CARDS, "- {name: A, type: stall, rent: 1, count: 1000}\n" * 201),
    "pixels": huge_picture,
    "workbook": zip_bomb,
    "card text": lambda folder: folder.append(CARDS, f"  text: {'a ' * 10**6}\n"),
    "name": lambda folder: folder.edit(CARDS, "Silk Arcade", "a " * 10**6),
    "paragraph": lambda folder: folder.write(CHAPTER, "*a [" * 10**6),
    "quotes in quotes": lambda folder: folder.write(CHAPTER, ">" * 5000 + " a"),
    "power": value("9 ** (9 ** 9)"),
    "list": value("[[1] * 9999] * 9999"),
    "join": value("range(9999) | join(range(999) | join)"),
    "dice": value("chance(total(100, die(1000)) > 1)"),
    "recursion": formula("f(n): f(n - 1) + f(n - 1) if n else 1", "f(35)"),
    "loops in loops": formula(
        "f(n): range(9999) | map(g) | sum\n  g(n): range(9999) | sum", "range(9999) | map(f) | sum"
    ),
    "parts in parts": template(
        '{draw: group, each: range(9999), parts: {a: {draw: box, each: range(9999), at: "0, 0, 1, 1"}}}'
    ),
}


@pytest.mark.parametrize("name", EXCESSES)
def test_input_past_a_limit_is_refused(starter, name):
    EXCESSES[name](starter)
    command = [sys.executable, "-m", "publish", "-C", starter.root, "check", "--json"]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", preexec_fn=cap, check=False)
    assert (result.returncode, result.stderr) == (1, "")
    assert {problem["code"] for problem in json.loads(result.stdout)["problems"]} & {"limit", "out-of-range"}


@pytest.mark.parametrize(
    "link", ["cards/{game}/more.yaml", "rulebooks/{game}/09.md", "templates/bars.yaml", "art/{game}/a.png"]
)
def test_a_link_that_leaves_the_workspace_is_refused(starter, tmp_path, link):
    (tmp_path / "secret").write_bytes(b"secret")
    starter.path(link).parent.mkdir(parents=True, exist_ok=True)
    starter.path(link).symlink_to(tmp_path / "secret")
    starter.append(CARDS, "  art: a.png\n" * link.endswith("png"))
    assert starter.problem()["code"] == "outside-workspace"


def test_a_full_disk_gives_one_line_and_keeps_the_old_files(starter):
    before = {path: path.read_bytes() for path in (starter.build().root / "build").rglob("*") if path.is_file()}
    starter.edit(CARDS, "First to the square", "Last to the square")

    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000))

    command = [sys.executable, "-B", "-m", "publish", "-C", starter.root, "build"]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", preexec_fn=little_room, check=False)
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert "cards.pdf" in result.stderr
    assert {path: path.read_bytes() for path in (starter.root / "build").rglob("*") if path.is_file()} == before


def test_a_read_only_folder_gives_one_line(starter, monkeypatch):
    def refuse(path, data):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))

    monkeypatch.setattr(Path, "write_bytes", refuse)  # permissions do not bind root, as whom CI runs
    result = starter.run("build")
    assert result.status == 1
    assert result.err.endswith("cards.pdf: Permission denied. Is it open in another program, or read-only?\n")
    assert len(result.err.splitlines()) == 1
