"""Battle-Ops: resources, Roll Effects, abilities and Special Operations."""

import pytest
from battle_ops_tables import (
    ANN,
    BOB,
    CAL,
    flip,
    hold,
    names,
    ready_to_deploy,
    refused,
    scores,
    seen,
    table,
    with_general,
)
from support import bundled_engine

from publish.engine.state import script_of, take_log

# Resources and Roll Effects


@pytest.mark.parametrize(("before", "after"), [(0, 10), (90, 100), (100, 100)])
def test_a_ranked_soldier_adds_10_even_if_captured(before, after):
    game, *_ = table(["Old Campaigner"], ["Listening Post"], dice=[1])
    game.stockpile(ANN, before)
    flip(game)
    assert (game.resources(ANN), names(game, BOB, "Barracks")) == (after, ["Old Campaigner"])


@pytest.mark.parametrize(("before", "after"), [(30, 20), (0, 0)])
def test_demand_only_subtracts(before, after):
    game, *_ = table(["Hacker"], ["Tank Crew"], dice=[4])
    game.stockpile(BOB, before)
    flip(game)
    assert [game.resources(ANN), game.resources(BOB)] == [0, after]


def test_demand_chooses_among_several_enemies():
    game, *_ = table(["Hacker"], ["Tank Crew"], ["Mortar Team"], dice=[6])
    for seat in game.seats:
        game.stockpile(seat, 30)
    flip(game)
    assert refused(game, game.target, ANN, ANN) == "target"
    game.target(game.seats[ANN], game.seats[CAL])
    assert [game.resources(seat) for seat in game.seats] == [30, 30, 20]


def test_a_martyr_still_wins_then_goes_under_its_deck_unscored():
    game, *_ = table(["Breacher"], ["Night Stalker"], dice=[2])
    game.deck(game.seats[ANN], "Tank Crew")
    flip(game)
    assert (names(game, ANN, "Barracks"), names(game, ANN, "deck")) == (["Night Stalker"], ["Tank Crew", "Breacher"])
    assert all(piece.hidden for piece in game.view(game.seats[ANN]).sides[ANN].deck)


# Abilities


def test_abilities_go_in_turn_and_a_hold_does_not_forfeit_an_answer():
    game, a, b = table(["Drone Pilot", "Tank Crew"], ["Decoy", "Tank Crew"])
    game.stockpile(ANN, 10)
    game.stockpile(BOB, 10)
    assert refused(game, game.use, a[0], "inspect") == "windows"
    flip(game)
    assert refused(game, game.use, b[0], "copy") == "in-turn"
    game.hold(ANN)
    game.use(b[0], "copy")
    assert "use(Drone Pilot, 'inspect')" in map(str, game.legal_moves(game.seats[ANN]))


def test_with_no_target_an_ability_is_dismissed_and_its_cost_stays_spent():
    game, a, _ = table(["Decoy"], ["Listening Post"])
    game.stockpile(ANN, 10)
    flip(game)
    game.use(a[0], "copy")
    assert (game.resources(ANN), scores(game)) == (0, [0, 1])
    assert "dismissed" in {citation.rule for citation in take_log(game)}


def test_a_copy_takes_the_rank_adds_no_resources_and_lasts_until_clean_up():
    game, a, _ = table(["Infiltrator", "Tank Crew", "Drone Pilot"], ["Spymaster", "Decoy", "Decoy"], dice=[1])
    game.stockpile(ANN, 30)
    flip(game)
    game.use(a[0], "copy")
    assert (game.battle_sum(ANN), game.resources(ANN)) == (24, 10)
    hold(game)
    assert (scores(game), game.power(a[0])) == ([6, 0], 5)


def test_redeploy_activates_the_top_card_in_the_same_space():
    game, a, _ = table(["Dispatch Rider"], ["Gunship Crew"], dice=[6])
    game.deck(game.seats[ANN], "Master Mechanic")
    game.stockpile(ANN, 20)
    flip(game)
    game.use(a[0], "redeploy")
    assert (scores(game), game.resources(ANN), names(game, ANN, "deck")) == ([2, 0], 10, ["Dispatch Rider"])


@pytest.mark.parametrize(("armories", "resources", "rule"), [(1, 100, "general"), (2, 0, "paying")])
def test_a_general_needs_both_station_power_and_resources(armories, resources, rule):
    game, ruth, *_ = with_general("Ruth Calloway", armories, resources, ["Line Trooper"], ["Gunship Crew"])
    game.stockpile(ANN, 100)
    flip(game)
    game.stockpile(ANN, resources)
    assert refused(game, game.use, ruth, "relieve") == rule


def test_each_ability_works_once_a_turn_and_spends_no_station_power():
    game, ruth, a, _ = with_general("Ruth Calloway", 2, 100, ["Line Trooper"], ["Night Stalker"])
    for seat in game.seats:
        game.deck(seat, "Tank Crew")
    flip(game)
    game.use(ruth, "boost")
    assert (game.power(a[0]), game.resources(ANN), game.station_power(ANN)) == (10, 90, 2)
    assert refused(game, game.use, ruth, "boost") == "once"
    hold(game)
    game.recruit(game.lead)
    assert "use(Ruth Calloway, 'boost')" in map(str, game.legal_moves(game.seats[ANN]))


def test_no_boost_lifts_a_numbered_soldier_over_a_ranked_one():
    game, ruth, *_ = with_general("Ruth Calloway", 1, 20, ["Tank Crew"], ["Spymaster"])
    script_of(game).dice = [1]
    flip(game)
    game.use(ruth, "boost")
    assert scores(game) == [0, 2]


@pytest.mark.parametrize(("card", "power"), [("Gunship Crew", 6), ("Dispatch Rider", 1)])
def test_suppress_lowers_power_but_not_below_1(card, power):
    game, idris, _, b = with_general("Idris Vane", 2, 20, ["Mortar Team"], [card])
    flip(game)
    game.use(idris, "suppress")
    assert game.power(b[0]) == power


def test_relieve_replaces_a_soldier():
    game, ruth, *_ = with_general("Ruth Calloway", 2, 10, ["Line Trooper"], ["Night Stalker"])
    game.deck(game.seats[ANN], "Tank Crew")
    flip(game)
    game.use(ruth, "relieve")
    assert (scores(game), names(game, ANN, "deck")) == ([2, 0], ["Line Trooper"])


# Special Operations


@pytest.mark.parametrize(("armories", "resources", "rule"), [(0, 100, "deploy"), (1, 10, "deploy-cost")])
def test_deploying_needs_an_armory_and_20(armories, resources, rule):
    game, *_ = with_general("Idris Vane", armories, resources, ["Drone Pilot"], ["Night Stalker"])
    game.operations(game.seats[ANN], "Operation Owl")
    flip(game)
    assert refused(game, game.deploy, ANN) == rule


def test_the_newer_operation_replaces_the_older_but_permanent_ones_do_not_count():
    game, a, _ = ready_to_deploy("Operation Anvil", "Operation Bedrock", "Operation Manna")
    game.deploy(game.seats[ANN])
    game.deploy(game.seats[ANN])
    assert (game.power(a[0]), game.station_power(ANN), game.resources(ANN)) == (8, 2, 60)
    game.deploy(game.seats[ANN])
    assert (game.power(a[0]), game.station_power(ANN), game.resources(ANN)) == (7, 2, 90)
    assert names(game, ANN, "Special Operation") == ["Operation Manna"]


def test_jamming_dismisses_one_operation():
    game, *_ = ready_to_deploy("Operation Manna", "Operation Bedrock")
    game.deployed(game.seats[BOB], "Operation Static")
    game.deploy(game.seats[ANN])
    game.deploy(game.seats[ANN])
    assert (game.resources(ANN), game.station_power(ANN), names(game, BOB, "Special Operation")) == (60, 2, [])


@pytest.mark.parametrize(("held", "after"), [(4, [2, 2]), (1, [1, 0]), (0, [0, 0])])
def test_raid_takes_what_there_is(held, after):
    game, *_ = ready_to_deploy("Operation Magpie")
    game.barracks(game.seats[BOB], *["Hacker"] * held)
    game.deploy(game.seats[ANN])
    assert scores(game) == after


def test_embargo_takes_30():
    game, *_ = ready_to_deploy("Operation Dry Dock")
    game.stockpile(BOB, 50)
    game.deploy(game.seats[ANN])
    assert [game.resources(ANN), game.resources(BOB)] == [80, 20]


def test_veterans_add_2_to_a_sum():
    game, *_ = table(["Tank Crew", "Line Trooper"], ["Gunship Crew", "Night Stalker"])
    game.deployed(game.seats[ANN], "Operation Old Guard")
    flip(game)
    assert "Sums: Ann 19, Bob 18" in {citation.event for citation in take_log(game)}


def test_pipeline_and_overwatch_work_at_recruitment():
    game = bundled_engine("battle-ops").empty_table()
    for seat in game.seats:
        game.deck(seat, "Tank Crew", "Decoy", "Hacker", "Sapper")
    game.deployed(game.seats[BOB], "Operation Siphon")
    game.deployed(game.seats[BOB], "Operation Owl")
    game.recruit(game.lead)
    assert (game.resources(BOB), seen(game, BOB), seen(game, ANN)) == (10, ["Tank Crew", "Decoy", "Hacker"], [])
