"""The table game that `init` offers, and the manual's sentences, which are said in it."""

import json
import re

import pytest
import yaml
from support import ROOT, Folder, publish
from tables import engine_of

MANUAL = (ROOT / "docs" / "phrases.md").read_text(encoding="utf-8")


@pytest.fixture
def fair(tmp_path):
    return Folder.bundled(tmp_path, "tinkers-fair")


def say(fair, sentences):
    cards = [{"name": f"Sample {number}", "type": "tool", "text": text} for number, text in enumerate(sentences)]
    fair.write("cards/{game}/samples.yaml", yaml.safe_dump(cards))
    engine_of(fair)


def test_it_builds_and_audits_with_no_python(fair):
    assert not list(fair.root.rglob("*.py"))
    for command in (("build", "--strict", "--only", "rulebook"), ("audit",)):
        result = fair.run(*command)
        assert (result.status, result.err) == (0, "")
    assert "Shuffle your deck, then draw 5 cards." in fair.pdf("rulebook").text()


@pytest.mark.parametrize("players", [2, 3, 4])
def test_it_is_played_to_its_end(fair, players):
    result = fair.run("simulate", fair.game, "--players", players, "--bot", "random", "--replay", 1, "--json")
    assert result.status == 0, result.err
    assert json.loads(result.out)["replay"]["winning_seats"]
    assert "turn-limit" not in result.out


def test_init_offers_it(tmp_path):
    assert "tinkers-fair" in publish("init", tmp_path, "--from", "zzz").err


def test_a_field_asked_of_a_piece_points_to_its_card(fair):
    fair.edit("rulebooks/{game}/02-playing.md", "owl.card.cost", "owl.cost")
    assert 'Write ".card.cost"' in fair.run("check").err


def test_every_sentence_in_the_manual_reads(fair):
    lines = [line for block in re.findall(r"```text\n(.*?)```", MANUAL, re.DOTALL) for line in block.splitlines()]
    assert len(lines) > 40
    say(fair, lines)


def test_the_manuals_own_phrases_read(fair):
    fair.edit("rulebooks/{game}/rules.yaml", "phrases:\n", re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[0])
    say(fair, ["Each other player melts 1.", "Tax an opponent.", "If you are rich, gain a gadget.", "Watchful"])
