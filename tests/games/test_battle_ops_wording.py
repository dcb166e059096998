"""Battle-Ops: a reworded card plays as it now reads, or is refused."""

import pytest
from battle_ops_tables import ANN, BOB, flip, names, refused, scores, seen
from support import Folder

from publish.engine.loader import load_engine
from publish.engine.state import script_of
from publish.model.design import read_design
from publish.sources.problems import Problems
from publish.sources.workspace import Workspace

RULES = "rulebooks/{game}/rules.yaml"
REWORDED = {
    "On {{ rules.faces.supply | either }}, gain {{ rules.supply_gain }}%": "On 6, lose 20%",
    "face-down card in an enemy Warzone": "face-down card in your Warzone",
    "**Pay {{ cost }}%:** until clean-up": "**1 {station}, pay 30%:** until clean-up",
    "numbered Soldier of yours has": "numbered enemy Soldier has",
    "from the top of a target": "from the bottom of a target",
    "is dismissed. Then deactivate this card.": "is dismissed.",
    "Recruitment Phase, gain": "Warzone Phase, gain",
    "Your numbered Soldiers have {{ amount | signed }}": "Enemy numbered Soldiers have −2",
    "each of your sums": "each of an enemy's sums",
    "gives you {{ rules.armory_power }} {station}": "gives you 2 {station}",
}


def reworded(root, changes):
    folder, problems = Folder.bundled(root, "battle-ops"), Problems()
    for old, new in changes.items():
        folder.edit(RULES, old, new)
    return load_engine(read_design(Workspace(root), "battle-ops", problems), problems), list(problems)


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    engine, problems = reworded(tmp_path_factory.mktemp("reworded"), REWORDED)
    assert problems == []

    def set_out(mine, theirs, resources=0, dice=()):
        game = engine.empty_table()
        script_of(game).dice = list(dice)
        game.stockpile(ANN, resources)
        return game, game.warzone(game.seats[ANN], *mine), game.warzone(game.seats[BOB], *theirs)

    return set_out


@pytest.mark.parametrize(("face", "left"), [(1, 50), (6, 30)])
def test_the_faces_the_amount_and_gain_or_lose(table, face, left):
    game, *_ = table(["Field Cook"], ["Night Stalker"], 50, [face])
    flip(game)
    assert game.resources(ANN) == left


def test_whose_warzone(table):
    game, *_ = table(["Combat Diver", "Sapper"], ["Night Stalker", "Hacker"], dice=[1])
    flip(game)
    assert seen(game, ANN) == ["Sapper"]


def test_the_price_and_station_power(table):
    game, a, _ = table(["Decoy", "Sapper"], ["Night Stalker", "Hacker"], 40)
    game.station(game.seats[ANN], "Iron Depot")
    flip(game)
    depot = game.sides[ANN].stations.pop()
    assert refused(game, game.use, a[0], "copy") == "general"
    game.sides[ANN].stations.append(depot)
    script_of(game).dice = [1, 1]
    game.use(a[0], "copy")
    assert (game.resources(ANN), game.station_power(ANN)) == (10, 2)


def test_whose_soldier(table):
    game, *_ = table(["Tank Crew"], ["Night Stalker"], 10)
    ruth = game.general(game.seats[ANN], "Ruth Calloway")
    game.station(game.seats[ANN], "Iron Depot")
    flip(game)
    game.use(ruth, "boost")
    assert scores(game) == [0, 2]


def test_whose_power_and_whose_sums(table):
    game, a, b = table(["Mortar Team"], ["Night Stalker"])
    for card in ("Operation Anvil", "Operation Old Guard"):
        game.deployed(game.seats[ANN], card)
    a[0].active = b[0].active = True
    assert [game.power(a[0]), game.power(b[0])] == [8, 6]
    assert [game.battle_sum(seat) for seat in game.seats] == [8, 8]


def test_which_phase(table):
    game, *_ = table(["Tank Crew"], ["Night Stalker"])
    game.deployed(game.seats[ANN], "Operation Siphon")
    for seat in game.seats:
        game.deck(seat, "Tank Crew")
    flip(game)
    assert game.resources(ANN) == 10
    game.recruit(game.lead)
    assert game.resources(ANN) == 10


def test_a_jammer_that_stays_and_a_raid_from_the_bottom(table):
    game, *_ = table(["Tank Crew"], ["Night Stalker"], 40)
    ann, bob = game.seats
    game.station(ann, "Iron Depot")
    game.operations(ann, "Operation Manna", "Operation Crowbar")
    game.deployed(bob, "Operation Static")
    game.barracks(bob, "Hacker", "Sapper")
    game.before_flip()
    game.deploy(ann)
    game.deploy(ann)
    assert (game.resources(ANN), names(game, ANN, "Barracks")) == (0, ["Hacker"])
    assert names(game, BOB, "Special Operation") == ["Operation Static"]


def test_words_that_the_engine_cannot_obey_are_refused(tmp_path):
    changes = {
        "At the end of each Recruitment Phase, gain": "At the start of each Recruitment Phase, gain",
        "under your deck unscored": "under your deck scored",
        "another target active Soldier": "another target active Armory",
    }
    engine, problems = reworded(tmp_path, changes)
    assert (engine, {problem.code for problem in problems}) == (None, {"unread-sentence"})
    for word in ("start", "scored", "Armory"):
        assert any(word in problem.message for problem in problems)


def test_a_sentence_on_a_card_that_could_never_carry_it_out_is_refused(tmp_path):
    _, problems = reworded(tmp_path, {'"Gain {{ amount }}% Resources."': '"Pay 10%: gain {{ amount }}% Resources."'})
    assert [problem.code for problem in problems] == ["misplaced-sentence"]
