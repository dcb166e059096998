"""Mistakes in a `table` that break nothing, and those that YAML makes of its sentences."""

import pytest
from tables import TABLE, engine_of, problem_of, trial

from publish.engine.table.slips import slips_in


def changed(root, old, new, **more):
    assert old in TABLE
    return trial(root, table=TABLE.replace(old, new, 1), **more)


@pytest.mark.parametrize(
    ("old", "new", "codes"),
    [
        ("", "", []),
        (", plays: true", "", ["never-played"]),
        ("plays: true", "plays: true, require: card.type != 'trick'", ["never-played"]),
        ("plays: true", "plays: true, require: card.type != 'wonder'", []),
        ("holds: 3, ", "", ["empty-zone"]),
        (""", starts_with: 'cards | selectattr("cost")'""", "", ["empty-zone"]),
        ("once: Shuffle the wagon., ", "", ["never-shuffled"]),
        ("Shuffle your deck. ", "", ["never-shuffled"]),
        ("most: [renown]", "most: [penny]", ["idle-counter"]),
        ("Draw 3 cards.}", "Each player draws 3 cards.}", ["repeated-step"]),
        ("actions:\n", "actions:\n        beg: {do: Gain a penny.}\n", ["endless-action"]),
        ("actions:\n", "actions:\n        boast: {pay: {penny: 2}, do: Gain 1 renown.}\n", []),
    ],
)
def test_a_slip_is_found(tmp_path, old, new, codes):
    assert [code for _, code, _ in slips_in(engine_of(changed(tmp_path, old, new)).script)] == codes


def test_the_audit_and_the_simulation_point_it_out(tmp_path):
    folder = changed(tmp_path, "once: Shuffle the wagon., ", "")
    assert "rules.yaml:16:5: warning: the wagon starts in the same order" in folder.run("audit").err
    assert "the wagon starts in the same order" in folder.run("simulate", "trial", "--games", 1, "--bot", "random").out


@pytest.mark.parametrize(
    ("new", "advice"),
    [("Shuffle your deck, then draw 3 cards.", "Put quotes round it all"), ("[Draw a card.]", "not as a list")],
)
def test_sentences_that_yaml_takes_apart(tmp_path, new, advice):
    assert advice in problem_of(changed(tmp_path, "Shuffle your deck. Draw 3 cards.", new)).message


def test_a_zone_starts_with_types_and_tags(tmp_path):
    engine = engine_of(changed(tmp_path, """'cards | selectattr("cost")'""", "[Wonders, Red, Jinx]"))
    game = engine.start([engine.design.model.scope["decks"]["starter"]], 1)
    cards = game.zone(None, "wagon") + game.zone(None, "stall")
    assert sorted(map(str, cards)) == ["Awl", "Clock", "Clock", "Jinx"]


def test_a_table_with_no_rulebook_yet_is_simulated_without_warnings(tmp_path):
    assert trial(tmp_path).run("simulate", "trial", "--games", 1, "--bot", "random").err == ""
