"""The `table` key: set-up, steps, actions, the end, and its mistakes."""

import json

import pytest
from tables import TABLE, Sitting, engine_of, problem_of, trial

from publish.engine import Move, Refusal
from publish.engine.bots import BOTS
from publish.engine.pieces import TURN_LIMIT
from publish.engine.playing import bot_moves

ANN, BOB = 0, 1
PHASES = TABLE.replace(
    "        buy: {",
    "    - {rule: income, do: Gain 2 pennies.}\n    - rule: market\n      actions:\n"
    "        roll: {pay: {penny: 1}, do: Gain 1 renown.}\n        draw: {from: deck, to: hand}\n        buy: {",
)
BOOK = """\
# Playing

### Setting up {#setting-up}

{{ table.steps["setting-up"] }}

### Your turn {#your-turn}

Play and buy.

```example
title: Too dear
given: {saw: 'put(none, "stall", cards.saw)', bit: 'put(ann, "hand", cards.bit)'}
picture: after
steps:
  - {do: play(bit), say: 'Ann has [1]{counter(ann, "penny")} penny.'}
  - {refuse: buy(saw), because: your-turn}
```

### Clean-up {#clean-up}

Tidy up.

### Winning {#winning}

The most renown wins.
"""


def started(folder, players=2, seed=0):
    engine = engine_of(folder)
    return engine.start([engine.design.playable_decks["starter"]] * players, seed)


def test_set_up_deals_each_deck_and_fills_the_market(tmp_path):
    game = started(trial(tmp_path), 3)
    assert {name: len(pieces) for name, pieces in game.zones().items() if pieces} == {
        **{f"{name}'s {zone}": 3 for name in ("Ann", "Bob", "Cal") for zone in ("deck", "hand")},
        **{"Wagon": 5, "Stall": 3},
    }
    with pytest.raises(Refusal, match="1, 2, 3 or 4 players, not 5"):
        started(trial(tmp_path), 5)


@pytest.mark.parametrize(
    ("typed", "names"),
    [("Clock", "Clock Clock"), ("[Awl, cards.groat]", "Awl Groat Groat Groat"), ("{Saw: players + 1}", "Saw Saw Saw")],
)
def test_a_zone_starts_with_names_or_expressions(tmp_path, typed, names):
    game = started(trial(tmp_path, table=TABLE.replace("trash: {}", f"trash: {{starts_with: {typed}}}")))
    assert " ".join(map(str, game.zone(None, "trash"))) == names


def test_a_turn_ends_by_clearing_up_and_resetting(tmp_path):
    table = Sitting(trial(tmp_path)).put(ANN, deck="Awl", hand="Saw").play("Groat").answer("end")
    assert (table.has(ANN, "hand"), table.has(ANN, "penny"), table.game.active) == ("Awl Saw Groat", 0, BOB)
    assert table.game.outcome is None  # the wagon is empty only because nothing was put there


def test_the_game_ends_after_the_turn_and_a_tie_is_shared(tmp_path):
    table = Sitting(trial(tmp_path), 3).put(None, wagon="Saw").put(ANN, deck="Clock").put(BOB, hand="Clock").play("Bit")
    assert (table.has(None, "stall"), table.game.outcome) == ("Saw", None)
    outcome = table.answer("end").game.outcome
    assert (outcome.winners, outcome.winner, outcome.rule) == ((ANN, BOB), None, "winning")


@pytest.mark.parametrize(("text", "winners"), [("Gain 3 hope.", (ANN, BOB)), ("Lose 1 hope.", ())])
def test_everybody_wins_or_loses_together(tmp_path, text, winners):
    table = TABLE.replace("counters:\n", "counters:\n    hope: {starts_at: 1}\n").replace(
        "when: The wagon is empty., most: [renown]",
        "when: Hope is 0 or hope is 4 or more, win_if: There is 1 hope left",
    )
    assert Sitting(trial(tmp_path, text, table=table)).play().answer("end").game.outcome.winners == winners


def test_piles_end_a_game_only_once_they_have_had_cards(tmp_path):
    table = TABLE.replace("holds: 3, refills_from: wagon", "piles: true").replace(
        "The wagon is empty.", "The Clock pile is empty or 2 piles in the stall are empty"
    )
    sitting = Sitting(trial(tmp_path, table=table)).put(None, stall="Bit Awl Awl").buy("Bit").answer("end")
    assert sitting.game.outcome is None
    sitting.game.give(sitting.game.active, "penny", 6)
    assert sitting.buy("Clock").answer("end").game.outcome.winner == BOB


def test_a_game_that_nobody_ends_meets_the_turn_limit(tmp_path):
    game = started(trial(tmp_path))
    while game.outcome is None:
        game.apply(Move("end_turn"))
    assert (game.outcome.rule, game.turns_taken()) == (TURN_LIMIT, 100)


def test_an_action_of_a_later_step_ends_the_steps_before_it_or_changes_nothing(tmp_path):
    table = Sitting(trial(tmp_path, table=PHASES)).put(ANN, deck="Saw", hand="Bit").put(None, stall="Awl Clock")
    game = table.game
    assert [str(move) for move in game.legal_moves(game.active)] == ["play(Bit)", "next_step()"]
    with pytest.raises(Refusal, match="takes 6 penny, and Ann has 2"):
        game.apply(Move("buy", table.piece(None, "stall", "Clock")))
    assert table.has(ANN, "penny") == 0
    game.apply(Move("roll"))
    game.apply(Move("draw"))
    assert (table.has(ANN, "penny"), table.has(ANN, "renown"), table.has(ANN, "hand")) == (1, 1, "Bit Saw")
    with pytest.raises(Refusal, match="too late"):
        table.play("Bit")


def test_a_game_may_have_its_own_words_for_the_zones(tmp_path):
    table = TABLE.replace("trash: {}", "scrap heap: {serves_as: trash}")
    assert Sitting(trial(tmp_path, "Trash this.", table=table)).play().has(None, "scrap heap") == "Test"
    problem = problem_of(trial(tmp_path, "Trash this.", table=TABLE.replace("trash: {}", "scrap heap: {}")))
    assert "serves_as: trash" in problem.message


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("from: stall", "from: stal", 'Did you mean "stall"'),
        ("pay: {penny", "pay: {peny", 'Did you mean "penny"'),
        ("card.cost}}", "card.cots}}", 'Did you mean "cost"'),
        ("card.cost}}", "card.name}}", "should be a number"),
        ("holds: 3, refills_from: wagon", "holds: 3", '"holds" needs "refills_from"'),
        ("holds: 3", "holds: 1 / 2", "whole number"),
        ("trash: {}", "trash: {seen_by: owner}", "has no owner"),
        ("trash: {}", "trash: {starts_with: Clcok}", 'Did you mean "Clock"'),
        ("from: stall", "from: wagon", "cannot depend on which card"),
        ("play: {", "put: {", "another name"),
        ("most: [renown]", "most: [fame]", 'no counter "fame"'),
        ("Shuffle the wagon.", "Shuffle the waggon.", 'Did you mean "wagon"'),
        ("Shuffle the wagon.", "Worth 2 renown.", "a step can only do things"),
        ("The wagon is empty.", "The wagon is dry.", '"dry" cannot follow'),
        ("[1, 2, 3, 4]", "[0]", "from 1 to 10"),
    ],
)
def test_a_mistake_in_the_table_is_reported_at_its_line(tmp_path, old, new, words):
    folder = trial(tmp_path)
    line = folder.edit("rulebooks/trial/rules.yaml", old, new)
    problem = problem_of(folder)
    assert words in problem.message and problem.place[:2] == ("rulebooks/trial/rules.yaml", line)


def test_the_book_prints_the_steps_that_are_run_and_the_audit_finds_those_that_it_does_not(tmp_path):
    folder = trial(tmp_path)
    folder.write("rulebooks/trial/01.md", BOOK)
    text = folder.build().pdf("rulebook").text()
    assert "Shuffle the wagon. Shuffle your deck. Draw 3 cards." in text and "Ann has 1 penny." in text
    problems = json.loads(folder.run("audit", "--json").out)["problems"]
    [unprinted] = [each for each in problems if each["code"] == "unprinted-step"]
    assert 'table.steps["clean-up"]' in unprinted["message"]
    folder.edit("rulebooks/trial/01.md", "{#winning}", "{#wining}")
    assert (folder.problem()["code"], folder.problem()["file"]) == ("dead-reference", "rulebooks/trial/rules.yaml")


def test_the_audit_finds_a_phrase_that_the_engine_never_asks_about(tmp_path):
    engine = "from publish.engine import *\nclass Own(Table):\n"
    engine += "    @phrase('Flies', kind='flight')\n    def flies(self): return 1\n"
    problems = json.loads(trial(tmp_path, "Flies.", engine=engine).run("audit", "--json").out)["problems"]
    assert [each["line"] for each in problems if each["code"] == "unshown-phrase"] == [3]


def test_the_playout_bot_buys_money_and_beats_the_random_one(tmp_path):
    cards = ({"text": "Worth 4 renown.", "cost": 7, "count": 8}, {"text": "+2 {penny}", "cost": 3, "count": 12})
    folder = trial(tmp_path, *cards, table=TABLE.replace("Draw 3", "Draw 5").replace("holds: 3", "holds: 6"))
    engine, wins = engine_of(folder), 0
    assert engine.usual_bot == "playout"
    for seed in range(10):
        game = engine.start([engine.design.playable_decks["starter"]] * 2, seed)
        for _, move in bot_moves(game, seed, [BOTS["playout"], BOTS["random"]][:: 1 if seed % 2 else -1]):
            game.apply(move)
        wins += game.outcome.winner == (0 if seed % 2 else 1)
    assert wins >= 8
