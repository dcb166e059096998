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
            [(old, new)] = re.findall(r"Change `(.*?)` to `(.*?)`", before)
            folder.edit("cards/duel/duel.csv", old, new)
            assert block[3].strip() in folder.run("check").err
            folder.edit("cards/duel/duel.csv", new, old)
            errors += 1
        else:
            how, name = re.findall(r"(Save this as|Add this to the end of) `(.*?)`", before)[-1]
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            with Path(name).open("w" if how.startswith("Save") else "a", encoding="utf-8") as file:
                file.write(block[3])
    assert (commands, errors) == (7, 3)
    assert "Checked against the engine" in folder.pdf("rulebook").text()
    assert "10 games" in folder.pdf("balance").text()


def test_the_tutorials_advice_on_a_growing_game(tmp_path):
    tutorial = (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8")
    (tmp_path / "duel.csv").write_text(BLOCK.search(tutorial)[3], encoding="utf-8")
    assert publish("init", tmp_path, "--from", tmp_path / "duel.csv").status == 0
    folder, rules = Folder(tmp_path, "duel"), "rulebooks/duel/rules.yaml"
    folder.write("cards/duel/duel.csv", "Name,Type,Cost,Attack,Speed,Text\nStorm,Spell,6,,3,It rains.\n")
    for line, key in re.findall(r"add `([^`]*)` under `(\w+)`", tutorial):
        folder.edit(rules, f"\n{key}:\n", f"\n{key}:\n  {line}\n")
    folder.edit(rules, "max: 5, show: cost", "show: cost")
    folder.edit(rules, "attack: {", "attack: {optional: true, ")
    [card] = folder.cards()
    assert [card[key] for key in ("cost", "attack", "speed", "text")] == [6, None, 3, "It rains."]


def test_the_engine_and_example_in_the_manual(starter):
    blocks = [block[3] for block in BLOCK.finditer((ROOT / "docs" / "engines.md").read_text(encoding="utf-8"))]
    engine, example, picture = blocks
    starter.write("rulebooks/{game}/engine/__init__.py", f"{engine}\n{picture}")
    starter.append("rulebooks/{game}/02-contests.md", f"\n```example\n{example}picture: [before]\n```\n")
    result = starter.run("build", "--only", "rulebook")
    assert result.status == 0, result.err
    assert "Ann cannot pay for Mother Quill" in starter.pdf("rulebook").text()
