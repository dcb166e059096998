"""`publish simulate` where several players win, or none, and with any number of players."""

import json
import shlex

import pytest
from support import Folder

ENGINE = "rulebooks/raft/engine/__init__.py"
FILES = {
    "rulebooks/raft/rules.yaml": "format: 1\ntitle: Raft\nconstants: {need: 4}\n",
    "rulebooks/raft/rules.md": "# Rafting\n### Boarding {#boarding}\n### Landing {#landing}\n",
    "cards/raft/cards.yaml": "- {name: Oar}\n- {name: Rope}\n- {name: Sail}\n",
    "cards/raft/decks/red.yaml": "name: Red\ncards: {Oar: 2, Rope: 2, Sail: 1}",
    "cards/raft/decks/blue.yaml": "name: Blue\ncards: {Oar: 2, Rope: 2, Sail: 1}",
    ENGINE: """
from publish.engine import Game, Move, Piece, action
from publish.engine.pieces import TURN_LIMIT
from publish.sources.problems import Fault, Place

class Raft(Game):
    def start(self, decks):
        self.require(len(decks) < 5, "boarding", "the raft holds four")
        self.decks = [deck.name for deck in decks]
        self.tops = [self.new(Piece(self.pick(deck), seat)) for seat, deck in zip(self.seats, decks)]
        self.turn = 0

    def to_act(self):
        return [self.seats[self.turn]]

    def candidates(self, seat):
        return [Move("row", self.tops[seat])]

    def zones(self):
        return {"tops": self.tops}

    @action
    def row(self, piece):
        self.accept()
        self.played(piece)
        self.cite("boarding")
        self.turn += 1
        if self.turn == len(self.seats):
            seats, [die], faces = self.seats, self.roll(1), self.roll(len(self.seats), 3)
            sail = any(top.card.name == "Sail" for top in self.tops)
            best = [seat for seat in seats if faces[seat] == max(faces)]
            self.end(best, "landing")
""",
}
TOGETHER = "seats if die >= self.rules.need else []"
UNFAIR = {"deck", "pair", "seat", "first", "card"}


class Raft(Folder):
    def ends(self, winners, rule='"landing"'):
        self.edit(ENGINE, 'self.end(best, "landing")', f"self.end({winners}, {rule})")

    def simulate(self, *more, games=200):
        return self.run("simulate", "raft", "--games", games, "--jobs", 1, *more)

    def report(self, *more, games=200):
        return json.loads(self.simulate("--json", *more, games=games).out)


@pytest.fixture
def raft(tmp_path):
    folder = Raft(tmp_path, "raft")
    for name, text in FILES.items():
        folder.write(name, text)
    return folder


def kinds(report):
    return {each["kind"] for each in report["findings"]}


def test_shared_wins_are_counted_as_the_replays_tell_them(raft):
    raft.ends("None if die == 1 else [] if die == 2 else best")
    found = raft.report("--players", 3, games=24)["simulation"]
    games = [raft.report("--players", 3, "--replay", seed)["replay"] for seed in range(1, 25)]
    decided = [game["winning_seats"] for game in games if not game["draw"]]
    for seat, rate in found["wins"]["seat"].items():
        assert (rate["count"], rate["out_of"]) == (sum(int(seat) in each for each in decided), len(decided))
    sizes = list(map(len, decided))
    assert set(sizes) == {0, 1, 2, 3}
    counts = [found[key]["count"] for key in ("draws", "all_lost", "shared_wins", "all_won")]
    assert counts == [24 - len(decided), sizes.count(0), sizes.count(2) + sizes.count(3), sizes.count(3)]
    assert all((game["winning_seat"] is None) == (len(game["winning_seats"]) != 1) for game in games)
    out = raft.simulate("--players", 3, games=24).out
    assert f"{counts[2]} games with several winners" in out
    assert f"{counts[1]} games that everybody lost" in out
    assert "A shared win counts for each of its winners" in raft.pdf("balance").text()


@pytest.mark.parametrize(
    ("winners", "options"),
    [
        ("best", "--players 2"),
        ("best", "--players 4 --decks red"),
        ("seats[die % 2 :: 2]", "--decks red blue red blue"),
        ("seats[:2] if die % 2 else seats[2:]", "--decks red red blue blue"),
        ("seats[:1] if die % 2 else seats[1:]", "--players 4"),
        ("best if die > 4 else []", "--players 3"),
        (TOGETHER, "--players 3"),
    ],
)
def test_a_fair_game_raises_no_alarm_however_wins_are_shared(raft, winners, options):
    raft.ends(winners)
    assert kinds(raft.report(*options.split(), games=400)).isdisjoint({*UNFAIR, "draws", "few"})


@pytest.mark.parametrize(
    ("winners", "headline"),
    [
        ("seats if die > 1 else seats[1]", "Seat 2 (Bob) wins too often"),
        ('{*best, seats[self.decks.index("Red")]}', "Red wins too often"),
        ("seats if sail else []", "Sail goes with winning"),
        ("seats", "Every game was won by all the players"),
        ("best if die > 4 else []", "Many games are lost by all the players"),
    ],
)
def test_an_unfair_game_is_still_found_out(raft, winners, headline):
    raft.ends(winners)
    assert headline in [each["headline"] for each in raft.report()["findings"]]


def test_in_a_team_only_the_card_that_wins_is_singled_out(raft):
    raft.ends("seats if sail else []")
    report = raft.report("--players", 3, "--decks", "red", games=600)
    assert [each["headline"] for each in report["findings"]] == ["Sail goes with winning"]


def test_a_cooperative_game_has_one_rate(raft):
    raft.ends(TOGETHER)
    report = raft.report("--set", "need=2")
    found, team = report["simulation"], report["simulation"]["wins"]["team"]["team"]
    assert (found["cooperative"], found["draws"]["count"], team["out_of"]) == (True, 0, 200)
    assert 80 < team["count"] == found["all_won"]["count"] == 200 - found["all_lost"]["count"] < 120
    assert [each["label"] for each in report["comparison"]["differences"] if each["more_than_noise"]] == [
        "Wins: All players together"
    ]
    for text in (raft.simulate().out, raft.pdf("balance").text()):
        assert "All players together" in text
        assert f"{team['count']} of 200" in text
        assert "Seat 1" not in text
        assert "Blue against" not in text
    endings = {raft.simulate("--replay", seed).out.splitlines()[-1].partition(",")[0] for seed in range(0, 12, 2)}
    assert endings == {"Ann and Bob win with Blue and Red", "Nobody wins"}


@pytest.mark.parametrize(("stopped", "warned"), [("die > 3", True), ("die == 6 and faces == [1, 1]", False)])
def test_the_default_turn_limit_is_named_and_is_no_missing_rule(raft, stopped, warned):
    raft.ends("best", f'TURN_LIMIT if {stopped} else "landing"')
    report = raft.report()
    assert (report["problems"], "turn-limit" in kinds(report)) == ([], warned)
    assert {each["id"]: each["title"] for each in report["simulation"]["endings"]} == {
        "landing": "Landing",
        "turn-limit": "the default turn limit",
    }
    assert "The default turn limit" in raft.pdf("balance").text()


def test_a_replay_names_the_default_turn_limit(raft):
    raft.ends("None", "TURN_LIMIT")
    assert raft.simulate("--replay", 1).out.endswith("Nobody wins, at the default turn limit, after 2 moves.\n")


def test_a_fault_that_knows_its_place_is_reported_there(raft):
    raft.edit(
        ENGINE, "self.played(piece)", 'raise Fault("loop", "Rope never stops", Place("cards/raft/cards.yaml", 2, 3))'
    )
    [problem] = raft.report("--players", 3, games=3)["problems"]
    assert (problem["file"], problem["line"], problem["column"]) == ("cards/raft/cards.yaml", 2, 3)
    assert problem["message"].startswith("seed 1 broke down: Rope never stops (in move 1, row(")
    replay = raft.run(*shlex.split(problem["message"].partition("To see it: publish ")[2].replace("\\", "/")))
    assert "Seat 3: Cal" in replay.out
    assert "cards/raft/cards.yaml:2:3: error: seed 1 broke down: Rope never stops" in replay.err


def test_the_audit_reports_such_a_fault_there_too(raft):
    raft.edit(
        ENGINE, "self.played(piece)", 'raise Fault("loop", "Rope never stops", Place("cards/raft/cards.yaml", 2, 3))'
    )
    assert "cards/raft/cards.yaml:2:3: error: seeded game 1: Rope never stops" in raft.run("audit").err


def test_a_winner_must_be_a_seat(raft):
    raft.ends("[seats[0], 7]")
    assert "ended with 7 as its winner, which is not a seat" in raft.simulate(games=2).err


@pytest.mark.parametrize("decks", [(), ("--decks", "red", "blue")])
def test_each_deck_plays_alone(raft, decks):
    raft.ends(TOGETHER)
    found = raft.report("--players", 1, *decks, games=40)["simulation"]
    assert (list(found["wins"]), found["draws"]["count"]) == (["deck"], 0)
    assert [0 < rate["count"] < rate["out_of"] == 20 for rate in found["wins"]["deck"].values()] == [True, True]


@pytest.mark.parametrize(
    ("players", "said"),
    [
        (0, "--players should be 1 or more, not 0"),
        (5, "raft cannot be played by 5 players: the raft holds four (rule 1.1)"),
        (7, "--players is 7, but the engine has seats for 6 players at most"),
    ],
)
def test_a_count_that_cannot_play_gets_its_reason(raft, players, said):
    result = raft.simulate("--players", players)
    assert result.status == 2
    assert said in result.err
