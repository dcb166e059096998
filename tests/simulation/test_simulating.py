"""`publish simulate`, on a small race with faults planted in it."""

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
from fractions import Fraction
from itertools import islice

import pytest
from support import ROOT, Folder

from publish.engine import playing
from publish.simulation import lineups

RULES, ENGINE = "rulebooks/race/rules.yaml", "rulebooks/race/engine/__init__.py"
FILES = {
    RULES: """
format: 1
title: The Race
constants: {goal: 20, hand: 2, dearest: 9, motto: onward, start: [0, 0], die: {sides: 6}, fair: true}
opening_hand: {size: rules.hand, from: card.type != "flag"}
types:
  runner:
    fields:
      oats: {type: list, of: int, split: "+", show: cost}
      hay: {type: int, optional: true, also: {X: 0}, show: cost}
      speed: {type: int, show: stat}
    checks: [{require: card.oats | sum <= rules.dearest, message: eats too much, rule: feed}]
  cart: {derived: {speed: {value: 1 + 1, show: stat}}}
  flag: {}
""",
    "rulebooks/race/rules.md": """
# Racing
### Running {#running}
### Winning {#winning}
### Dusk {#dusk}
### Stumbling {#stumbling}
### Feed {#feed}
### Waiting {#waiting}
### Manners {#manners .advice}
""",
    "cards/race/cards.yaml": """
- {name: Hare, type: runner, oats: 2+2, hay: 1, speed: 3}
- {name: Mule, type: runner, oats: 1, speed: 1}
- {name: Goat, type: runner, oats: 1, hay: X, speed: 2}
- {name: Wagon, type: cart}
- {name: Pennant, type: flag}
""",
    "cards/race/decks/red.yaml": "name: Red Stable\ncards: {Hare: 3, Mule: 3, Goat: 1, Wagon: 3, Pennant: 1}",
    "cards/race/decks/blue.yaml": "name: Blue Yard\ncards: {Hare: 3, Mule: 3, Wagon: 4}",
    ENGINE: """
from publish.engine import Game, Move, Piece, action

class Race(Game):
    def set_table(self):
        self.piles, self.spent, self.turn = [], [], 0
        self.far = [*self.rules.start, 0]

    def start(self, decks):
        self.require(2 <= len(decks) <= 3, "waiting", "the race is for 2 or 3")
        for seat, deck in zip(self.seats, decks):
            self.piles.append([self.new(Piece(card, seat)) for card in deck if card.type != "flag"])
            self.shuffle(self.piles[seat])

    def to_act(self):
        return [self.seats[self.turn % len(self.seats)]]

    def candidates(self, seat):
        return [Move("run", piece) for piece in self.piles[seat][: self.rules.hand]]

    def zones(self):
        return {"spent": self.spent, **{f"pile {n}": pile for n, pile in enumerate(self.piles)}}

    def bot_score(self, seat):
        return self.far[seat]

    @action
    def run(self, piece):
        seat = piece.owner
        self.accept()
        self.piles[seat].remove(piece)
        self.spent.append(piece)
        self.played(piece)
        self.far[seat] += piece.card.speed + self.roll(1, self.rules.die.sides)[0]
        self.cite("running", f"{seat} runs {piece} to {self.far[seat]}")
        if self.far[seat] < 0:
            self.cite("stumbling")
        self.turn += 1
        if self.turn % len(self.seats) == 0 and max(self.far) >= self.rules.goal:
            ahead = [each for each in self.seats if self.far[each] == max(self.far)]
            self.end(*((ahead[0], "winning") if len(ahead) == 1 else (None, "dusk")))
""",
}


class Race(Folder):
    def simulate(self, *more, games=20):
        return self.run("simulate", "race", "--games", games, "--jobs", 1, *more)

    def report(self, *more, games=20):
        return json.loads(self.simulate("--json", *more, games=games).out)

    def plant(self, line):
        """Before a card is spent. Returns its line number."""
        return self.edit(ENGINE, "        self.spent.append", f"        {line}\n        self.spent.append")


@pytest.fixture
def race(tmp_path):
    folder = Race(tmp_path, "race")
    for name, text in FILES.items():
        folder.write(name, text)
    return folder


def test_the_figures_are_those_of_the_games_replayed_one_by_one(race):
    found = race.report("--seed", 5, "--bot", "greedy", "random", games=24)["simulation"]
    games = [race.report("--replay", seed, "--bot", "greedy", "random")["replay"] for seed in range(5, 29)]
    decided = [(game, game["winning_seat"] - 1) for game in games if game["winning_seat"]]
    assert 0 < len(decided) < len(games)

    def tally(rate):
        return rate["count"], rate["out_of"]

    def of(results):
        return sum(results), len(results)

    wins = found["wins"]
    assert tally(wins["deck"]["red"]) == of([game["decks"][seat] == "red" for game, seat in decided])
    assert tally(wins["bot"]["greedy"]) == of([game["bots"][seat] == "greedy" for game, seat in decided])
    assert tally(wins["seat"]["1"]) == tally(wins["first"]["first"]) == of([seat == 0 for _, seat in decided])
    assert tally(found["draws"]) == (len(games) - len(decided), len(games))
    assert {each["title"]: (each["number"], each["count"]) for each in found["endings"]} == {
        "Winning": ("1.2", len(decided)),
        "Dusk": ("1.3", len(games) - len(decided)),
    }
    assert found["length"]["mean"] == pytest.approx(sum(game["events"][-1]["move"] for game in games) / len(games))
    [goat] = [card for card in found["cards"] if card["name"] == "Goat"]
    assert tally(goat["played"]) == of(["Goat" in str(game) for game in games])
    assert tally(goat["won"]) == of([game["decks"][seat] == "red" for game, seat in decided if "Goat" in str(game)])
    assert len({(*game["decks"], *game["bots"]) for game in games[:4]}) == 4
    assert found["never_played"] == ["Pennant"]
    assert [rule["id"] for rule in found["never_applied"]] == ["stumbling"]


def test_a_sound_game_seldom_raises_an_alarm(race):
    """Luck raises one in up to a tenth of all runs, so three runs of five must be quiet."""

    def is_quiet(first_seed):
        kinds = {each["kind"] for each in race.report("--seed", first_seed, games=200)["findings"]}
        assert "few" not in kinds
        return kinds.isdisjoint({"card", "deck", "seat", "first"})

    quiet = filter(is_quiet, range(1, 1000, 200))
    assert len(list(islice(quiet, 3))) == 3


def test_a_broken_card_is_singled_out(race):
    race.edit("cards/race/cards.yaml", "hay: X, speed: 2", "hay: X, speed: 20")
    result = race.simulate(games=200)
    assert (result.status, result.out.count("goes with")) == (0, 1)
    text = race.pdf("balance").text(0)
    assert "200 simulated games of Blue Yard against Red Stable, played by greedy bots" in text
    assert "attention Red Stable wins too often." in text
    assert "Goat goes with winning. When it is played, Red Stable wins 100%" in text
    for words in ("Pennant", "1.4 Stumbling", "Red Stable: 2 of 10 cards", "Cost curve", "Stat spread", "1.3 Dusk"):
        assert words in race.pdf("balance").text()


@pytest.mark.parametrize(
    ("fault", "said", "line"),
    [
        ('assert piece.card.name != "Goat", self.turn', "the engine raised AssertionError", None),
        ('if piece.card.name == "Goat": return', "Goat is in no zone (in move", 21),
        ('if piece.card.name == "Goat": self.spent.append(piece)', "Goat is in spent and in spent", 21),
        ('if piece.card.name == "Goat": self.candidates = lambda seat: []', "has no legal move", 18),
    ],
)
def test_games_that_break_down_are_one_located_error_that_replays(race, fault, said, line):
    planted = race.plant(fault)
    report = race.report("--bot", "random", "--decks", "red stable", "BLUE")
    [problem], [failure] = report["problems"], report["simulation"]["failures"]
    assert (problem["file"], problem["line"]) == (ENGINE, line or planted)
    assert said in problem["message"]
    assert 1 < len(failure["seeds"]) == 20 - report["simulation"]["finished"] < 20
    command = shlex.split(problem["message"].partition("To see it: publish ")[2].replace("\\", "/"))
    replay = race.run(*command)
    assert replay.status == 1
    assert f"seed {failure['seeds'][0]} broke down: {failure['message']}" in replay.err
    assert "the random bot, with Red Stable" in replay.out
    assert f"{len(failure['seeds'])} games broke down" in race.pdf("balance").text(0)


def test_a_crash_in_a_bots_imagination_says_so(race):
    race.plant('assert piece.card.name != "Goat"')
    result = race.simulate()
    assert result.status == 1
    assert "bot was trying run(Goat)" in result.err


def test_a_score_must_be_a_number(race):
    line = race.edit(ENGINE, "return self.far[seat]", "self.far[seat]")
    assert f":{line - 1}:1: error: seed 1 broke down: bot_score() should give a number, not None" in race.simulate().err


@pytest.mark.parametrize(
    ("fault", "said"),
    [("while True: pass", "Does this loop end?"), ("return self.piles[seat].append(piece)", "after 50 moves")],
)
def test_play_stops_when_every_game_sticks(race, monkeypatch, fault, said):
    monkeypatch.setattr(playing, "MOST_MOVES", 50)
    monkeypatch.setattr(lineups, "SECONDS_FOR_A_MOVE", 0.15)
    race.plant(fault)
    result = race.simulate(games=1000)
    assert (result.status, result.err.count("error:")) == (1, 1)
    assert said in result.err
    assert "Play stopped after 3 of 1,000 games" in result.out


def test_what_an_engine_prints_as_it_sets_up_stays_out_of_the_json(race):
    race.edit(ENGINE, "def start(self, decks):", 'def start(self, decks):\n        print("chatter")')
    result = race.simulate("--json", "--games", "2")
    assert json.loads(result.out)["problems"] == [] and "chatter" in result.err


def command(race, *more):
    return [sys.executable, "-m", "publish", "-C", race.root, "simulate", "race", *more]


def test_the_result_is_the_same_in_any_number_of_processes(race):
    race.plant('assert piece.card.name != "Goat" or self.turn > 1; print("chatter")')
    options = ["--json", "--set", "goal=15", "--games", "30"]
    alone = race.simulate(*options)
    pdf = race.pdf("balance").path.read_bytes()
    environment = os.environ | {"PYTHONHASHSEED": "7", "PYTHONPATH": str(ROOT)}
    shared = subprocess.run(command(race, *options, "--jobs", "2"), capture_output=True, env=environment, check=False)
    assert json.loads(shared.stdout) == json.loads(alone.out)
    assert len(json.loads(alone.out)["problems"]) == 2
    assert race.pdf("balance").path.read_bytes() == pdf


@pytest.mark.skipif(os.name == "nt", reason="it signals a process group")
def test_ctrl_c_ends_even_stuck_games_with_one_line(race):
    race.plant('import os; os.write(1, b"."); __import__("time").sleep(600)')
    with subprocess.Popen(
        command(race, "--jobs", "2"),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert process.stdout.read(1) == b"."
        os.killpg(process.pid, signal.SIGINT)
        _, err = process.communicate(timeout=300)
    assert (process.returncode, err) == (130, b"publish: error: interrupted. The previous files are as they were\n")


def test_set_tells_a_real_change_from_none(race):
    def compared(*settings):
        report = race.report("--set", *settings, games=120)
        real = [each["label"] for each in report["comparison"]["differences"] if each["more_than_noise"]]
        return real, report["findings"][0]["headline"]

    before = race.read(RULES)
    real, headline = compared("rules.start[1]=6")
    assert "Wins: Seat 2 (Bob)" in real
    assert not [label for label in real if "Red" in label]
    assert headline == "Changing start[1] from 0 to 6 makes a difference"
    assert "more than noise" in race.pdf("balance").text(0)
    assert "Mean length, in moves" in compared("die.sides=12")[0]
    assert compared("motto=7", "fair=false", "dearest=5")[1].endswith("alters no game")
    race.plant("self.roll(int(not self.rules.fair))")  # other dice, and nothing else
    assert compared("fair=false") == ([], "Changing fair from true to false makes no difference beyond noise")
    assert race.read(RULES) == before


def test_a_replay_is_in_the_rulebooks_words_and_honours_set(race):
    lines = race.simulate("--replay", 2, "--set", "start=[0, 50]").out.splitlines()
    assert lines[:3] == [
        "The Race, seed 2, changing start from [0, 0] to [0, 50]",
        "  Seat 1: Ann, the greedy bot, with Blue Yard",
        "  Seat 2: Bob, the greedy bot, with Red Stable",
    ]
    assert lines[5].startswith("    1  1.1       Ann runs ")
    assert lines[-1] == "Bob wins with Red Stable, by rule 1.2 Winning, after 2 moves."
    assert not race.path("build").exists()


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--decks rde blue", 'no deck "rde". Did you mean "red"?'),
        ("--decks red blue red blue", "cannot play: the race is for 2 or 3 (rule 1.6)"),
        ("--decks red red red red red red red", "seats for 6 players at most"),
        ("--bot random random random", "one for each player: 2, not 3"),
        ("--games 0", "--games should be 1 or more"),
        ("--set gaol=3", 'no constant "gaol". Did you mean "goal"?'),
        ("--set goal", "CONSTANT=VALUE"),
        ("--set goal=far", 'goal is 20, so it should be a whole number, not "far"'),
        ("--set goal=2.5", "write 20.0 in rules.yaml"),
        ("--set fair=1", "should be true or false"),
        ("--set start=3", "should be a list"),
        ("--set start=[a,b]", "should be a whole number"),
        ("--set start=[1", "cannot read"),
        ("--set start[2]=1", "numbered from 0 to 1"),
        ("--set die={faces:4}", "should keep its keys"),
        ("--set start=[1,1] start.0=2", "changes start[0] twice"),
    ],
)
def test_wrong_usage(race, options, said):
    result = race.simulate(*options.split())
    assert result.status == 2
    assert said in result.err


@pytest.mark.parametrize(
    ("setting", "said"),
    [
        ("dearest=3", '--set: with dearest from 9 to 3, card "Hare": eats too much'),
        ("hand=11", "the opening hand is 11 cards, but the draw pile has only 10"),
    ],
)
def test_a_change_that_is_illegal_plays_nothing(race, setting, said):
    result = race.simulate("--set", setting)
    assert result.status == 1
    assert said in result.err
    assert not race.path("build").exists()


def test_other_tables(race):
    mirror = race.report("--decks", "red.yaml")
    assert "deck" not in mirror["simulation"]["wins"]
    assert "say nothing about that deck" in mirror["notes"][0]
    three = race.report("--decks", "red", "blue", "red")["simulation"]
    assert list(three["wins"]["seat"]) == ["1", "2", "3"]
    race.write("cards/race/decks/slow.yaml", "cards: {Mule: 12}")
    report = race.report(games=120)
    wins = report["simulation"]["wins"]
    [pairs] = [each for each in report["findings"] if each["kind"] == "pair"]
    assert pairs["headline"] == "2 uneven pairings"
    assert "Red Stable against Slow wins" in pairs["detail"]
    assert list(wins["pair"]) == ["blue/red", "blue/slow", "red/slow"]
    assert wins["deck"]["slow"]["out_of"] == wins["pair"]["blue/slow"]["out_of"] + wins["pair"]["red/slow"]["out_of"]


def test_with_no_deck_lists_everybody_plays_the_pool_and_a_broken_card_still_shows(race):
    shutil.rmtree(race.path("cards/race/decks"))
    race.edit("cards/race/cards.yaml", "name: Mule,", "name: Mule, count: 9,")
    race.edit("cards/race/cards.yaml", "hay: X, speed: 2", "hay: X, speed: 20")
    report = race.report(games=100)
    assert report["simulation"]["decks"] == ["race"]
    assert [each["headline"] for each in report["findings"] if each["kind"] == "card"] == ["Goat goes with winning"]


def test_too_few_games_do_not_pass_for_balance(race):
    assert "Too few games to judge the balance" in race.simulate(games=10).out
    # One win in one game is 100%, and the interval goes down to 21%.
    [few] = [each for each in race.report(games=1)["findings"] if each["kind"] == "few"]
    assert "may be out by 79 points" in few["detail"]
    race.edit(ENGINE, "len(ahead) == 1", "False")
    assert "No game had a winner" in race.simulate(games=4).out


def test_a_game_for_one(race):
    race.edit(ENGINE, "2 <= len(decks) <= 3", "len(decks) == 1")
    race.edit(ENGINE, "len(ahead) == 1", "self.turn < 4")
    found = race.report()["simulation"]
    assert list(found["wins"]) == ["deck"]
    assert 0 < found["wins"]["deck"]["red"]["count"] < found["wins"]["deck"]["red"]["out_of"] == 10


def test_hooks_that_an_engine_may_leave_out(race):
    race.edit(ENGINE, "def bot_score(self, seat):\n        return self.far[seat]", "def turns_taken(self): return 77")
    race.edit(ENGINE, "self.played(piece)", "pass")
    out = race.simulate().out
    for words in ("played by random bots", "no bot_score()", "never called played()", "median 77 turns"):
        assert words in " ".join(out.split())
    assert "never played" not in out + race.pdf("balance").text()
    greedy = race.simulate("--bot", "greedy")
    assert greedy.status == 2
    assert "has no bot_score()" in greedy.err


def test_the_card_pool_of_a_game_whose_engine_only_runs_examples(race):
    race.edit(ENGINE, "def candidates", "def options")
    race.write("publish.yaml", "paper: letter")
    report = race.report()
    assert (report["problems"], report["simulation"]) == ([], None)
    assert report["no_simulation"] == "the engine only runs examples. Whole games need candidates()"
    assert {each["key"]: each["cards"] for each in (*report["costs"], *report["stats"])} == {
        "all costs": {"runner": {"5": 1, "1": 1, "X": 1}},
        "oats": {"runner": {"4": 1, "1": 2}},
        "hay": {"runner": {"1": 1, "X": 1}},
        "speed": {"runner": {"3": 1, "1": 1, "2": 1}, "cart": {"2": 1}},
    }
    assert report["deck_costs"][0]["cards"] == {"runner": {"5": 3, "1": 3}}
    red = report["opening_hands"][1]
    assert list(red["types"]) == ["runner", "cart"]
    assert red["types"]["cart"]["exactly"][0] == str(Fraction(7, 10) * Fraction(6, 9))
    assert "Cart 3 46.7% 53.3% 6.7% 0.60" in race.pdf("balance").text()
    assert race.pdf("balance").size() == (612, 792)
    assert race.simulate("--replay", 1).status == 2


def test_a_mistake_in_the_opening_hand_is_located(race):
    line = race.edit(RULES, "size: rules.hand", "size: rules.hnad")
    problem = race.problem()
    assert (problem["line"], problem["message"]) == (line, 'rules has no "hnad". Did you mean "hand"?')


def test_the_starter_gets_the_static_report(tmp_path):
    starter = Folder.starter(tmp_path)
    result = starter.run("simulate", starter.game)
    assert result.status == 0
    assert "No games were simulated: there is no engine" in result.out
    text = starter.pdf("balance").text()
    assert "Stall 3 74.5% 84.1% 90.9% 95.5%" in text
    assert "opening_hand" in text


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("self.later = self.steps()", "self.later is a generator, from steps()"),
        ("self.queue.append({'next': (each for each in self.spent)})", "self.queue[0]['next'] is a generator."),
        ("self.piles[seat][0].lock = __import__('threading').Lock()", ".lock is of the type lock"),
        ("self.later = [self.run, self.far, {1: 2}.keys()]", "self.later[2] is of the type dict_keys"),
    ],
)
def test_what_a_bot_cannot_copy_is_named_where_it_is_stored(race, line, said):
    race.edit(ENGINE, "    def start(", "        self.later, self.queue = None, []\n\n    def start(")
    race.append(ENGINE, "\n    def steps(self):\n        yield\n")
    planted = race.edit(ENGINE, "        self.turn += 1", f"        if self.turn == 1: {line}\n        self.turn += 1")
    [problem] = race.report(games=2)["problems"]
    assert (problem["file"], problem["line"]) == (ENGINE, planted)
    assert said in problem["message"]
    assert "A game may hold numbers, text, cards" in problem["message"]
