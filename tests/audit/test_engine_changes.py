"""`audit --engine`, and the unprinted examples that answer its findings."""

import json

from race_game import BOOK, ENGINE, line_of

from publish.audit import coverage

EDGE = """
```example
title: Exactly there
print: false
given: {ahead: "put(ann, rules.goal - 1)"}
steps:
  - {do: "run(ann, cards.tortoise)", dice: [1], expect: "game.coins[ann] == rules.start.coins and game.turn == 1"}
  - {refuse: "run(bob, cards.hare)", because: win}
```
"""


def engine_changes(race):
    report = json.loads(race.run("audit", "--engine", "--json").out)
    changes = report["games"]["race"]["engine_changes"]
    assert len(report["problems"]) == sum(each["noticed_by"] is None for each in changes)
    return report["problems"], {each["change"]: each for each in changes}


def test_changes_to_the_engine_that_no_example_notices_are_reported_with_a_position(race):
    source = race.read(ENGINE)
    problems, changes = engine_changes(race)
    assert (
        changes["`self.at[seat] >= self.rules.goal` becomes `self.at[seat] > self.rules.goal`"]["noticed_by"]
        == "The finish"
    )
    [mud] = [each for words, each in changes.items() if words.endswith("`self.at[seat] not in self.rules.mud`")]
    assert (mud["noticed_by"], mud["line"], mud["rule"]) == (
        None,
        line_of(race, ENGINE, "rules.mud"),
        "rule 1.2, Running",
    )
    assert "comes out differently" in mud["in_play"]["what"] and mud["in_play"]["move"] == 1
    assert {(each["code"], each["severity"]) for each in problems} == {("unnoticed-change", "warning")}
    assert race.read(ENGINE) == source and "not in self.rules.mud" in race.read("build/race/audit.html")

    race.append(BOOK, EDGE)
    assert engine_changes(race)[1][mud["change"]]["noticed_by"] == "Exactly there"


def test_a_change_that_loops_for_ever_is_noticed_and_a_bot_is_left_alone(race, monkeypatch):
    monkeypatch.setattr(coverage, "_SECONDS_FOR_AN_EXAMPLE", 0.2)
    race.edit(
        ENGINE,
        "        self.turn += 1\n",
        "        lead = self.turn + 1\n        while self.turn < lead:\n            self.turn += 1\n",
    )
    race.append(
        ENGINE,
        "\n    def bot_score(self, seat):\n        return self.lead(seat)\n"
        + "\n    def lead(self, seat):\n        return self.at[seat] - 77\n",
    )
    changes = engine_changes(race)[1]
    assert changes["`self.turn += 1` becomes `self.turn -= 1`"]["noticed_by"]
    assert not [words for words in changes if "77" in words]


def test_an_example_that_is_not_printed_is_still_run(race):
    race.append(BOOK, EDGE)
    assert "Exactly there" not in race.build().pdf("rulebook").text()
    assert "3 examples" in race.run("check").out
    race.edit(BOOK, "game.turn == 1", "game.turn == 2")
    assert race.problem()["code"] == "wrong-expectation"


def test_a_cache_hides_no_change(race):
    race.edit(ENGINE, "self.at[seat] >= self.rules.goal", "is_there(self.at[seat], self.rules.goal)")
    race.append(ENGINE, "\n\nimport functools\n@functools.cache\ndef is_there(at, goal):\n    return at >= goal\n")
    assert engine_changes(race)[1]["`at >= goal` becomes `at > goal`"]["noticed_by"] == "The finish"
