"""The tutorial's own files and commands."""

import re
import shlex
from pathlib import Path

from support import ROOT, Folder, publish

BLOCK = re.compile(r"^(`{3,})(\w+)\n(.*?)^\1$", re.DOTALL | re.MULTILINE)


def test_the_tutorial(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tutorial, folder = (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8"), Folder(tmp_path / "duel", "duel")
    start = commands = errors = 0
    for block in BLOCK.finditer(tutorial):
        before, start = " ".join(tutorial[start : block.start()].split()), block.end()
        if block[2] == "sh":
            for line in block[3].splitlines():
                result = publish(*shlex.split(line)[1:])
                assert (result.status, result.err) == (0, ""), line
                commands += 1
        elif block[2] == "text":
            folder.edit("cards/duel/duel.csv", "1,1,2,", "1,1,3,")
            assert block[3] in folder.run("check").err
            folder.edit("cards/duel/duel.csv", "1,1,3,", "1,1,2,")
            errors += 1
        else:
            how, name = re.findall(r"(Save this as|Add this to the end of) `(.*?)`", before)[-1]
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            with Path(name).open("w" if how.startswith("Save") else "a", encoding="utf-8") as file:
                file.write(block[3])
    assert (commands, errors) == (5, 2)
    assert "Checked against the engine. Rule 1.1" in folder.pdf("rulebook").text()
