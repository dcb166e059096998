"""Battle-Ops: each ruling and each keyword, through the real engine."""

from collections import Counter

import pytest
from support import bundled_engine

from publish.engine import Refusal
from publish.engine.playing import random_moves
from publish.engine.state import pieces, script_of, snapshot, take_log

ANN, BOB, CAL, DEE = range(4)


def table(*warzones, dice=()):
    game = bundled_engine("battle-ops").empty_table(len(warzones))
    script_of(game).dice = list(dice)
    return game, *(game.warzone(seat, *cards) for seat, cards in zip(game.seats, warzones, strict=True))


def flip(game, space=1):
    for seat in game.seats:
        game.flip(seat, space)


def hold(game):
    """Everyone holds for as long as they are asked."""
    while holds := [move for seat in game.seats for move in game.legal_moves(seat) if move.action == "hold"]:
        game.apply(holds[0])


def scores(game):
    return [game.score(seat) for seat in game.seats]


def names(game, seat, zone):
    return [str(piece) for piece in game.pile(game.seats[seat], zone)]


def refused(game, act, *arguments):
    before = snapshot(game)
    with pytest.raises(Refusal) as refusal:
        act(*arguments)
    assert snapshot(game) == before
    return refusal.value.rule


def start(players, seed):
    engine = bundled_engine("battle-ops")
    decks = [engine.design.decks[(seed + seat) % 2].deck for seat in range(players)]
    return engine.start(decks, seed), decks


def ready_to_deploy(*operations, resources=100):
    game, a, b = table(["Line Trooper", "Mortar Team"], ["Night Stalker", "Gunship Crew"])
    game.station(game.seats[ANN], "Iron Depot")
    game.stockpile(ANN, resources)
    game.operations(game.seats[ANN], *operations)
    game.before_flip()
    return game, a, b


def with_general(name, armories, resources, mine, theirs):
    game, a, b = table(mine, theirs)
    general = game.general(game.seats[ANN], name)
    for _ in range(armories):
        game.station(game.seats[ANN], "Iron Depot")
    game.stockpile(ANN, resources)
    return game, general, a, b


# The length of a game, and winning


def test_without_ties_or_abilities_a_game_lasts_18_turns():
    game = bundled_engine("battle-ops").empty_table()
    game.deck(game.seats[ANN], *["Tank Crew"] * 54)
    game.deck(game.seats[BOB], *["Night Stalker"] * 54)
    for _, move in random_moves(game, 0):
        game.apply(move)
    assert (game.turn, scores(game), game.outcome.winner) == (18, [108, 0], ANN)


def test_equal_barracks_are_a_draw():
    game, *_ = table(["Tank Crew", "Line Trooper"], ["Night Stalker", "Night Stalker"])
    flip(game, 1)
    flip(game, 2)
    game.recruit(game.lead)
    assert (scores(game), game.outcome.winner, game.outcome.rule) == ([2, 2], None, "victory")


@pytest.mark.parametrize(("played", "over"), [(29, False), (30, True)])
def test_the_turn_limit_is_30(played, over):
    game = bundled_engine("battle-ops").empty_table()
    for seat in game.seats:
        game.deck(seat, "Tank Crew")
    game.turns_played(played)
    game.recruit(game.lead)
    assert (game.outcome is not None) == over


@pytest.mark.parametrize("players", [1, 5])
def test_it_is_for_two_to_four(players):
    with pytest.raises(Refusal, match="2 to 4 players"):
        start(players, 0)


# Attacks


def test_nothing_turns_over_until_everyone_has_chosen():
    game, a, b = table(["Tank Crew", "Line Trooper"], ["Night Stalker", "Decoy"])
    assert game.to_act() == [ANN, BOB]
    game.flip(BOB, 2)
    assert (game.to_act(), b[1].active) == ([ANN], False)
    assert refused(game, game.flip, BOB, 1) == "flip"
    assert refused(game, game.flip, ANN, 3) == "flip"
    game.flip(ANN, 1)
    assert game.pile(game.seats[ANN], "Barracks") == [a[0], b[1]]


LADDER = [
    *("Decoy", "Street Informer", "Drone Pilot", "Hacker", "Infiltrator", "Combat Diver", "Saboteur", "Night Stalker"),
    *("Marksman", "Gunship Crew", "Signals Chief", "Spymaster", "Ghost Leader", "Listening Post"),
]


@pytest.mark.parametrize("high", range(14))
def test_each_rank_beats_all_below_it_and_ties_only_with_itself(high):
    for low in range(high + 1):
        game, *_ = table([LADDER[low]], [LADDER[high]], dice=[2, 2])
        flip(game)
        hold(game)
        assert ("battle-op" in {citation.rule for citation in take_log(game)}) == (low == high)
        assert scores(game) == [0, 0 if low == high else 1 if high == 13 else 2]


def test_an_armory_stays_with_the_loser_of_a_battle_op_and_scores_nothing():
    game, *_ = table(["Line Trooper", "Iron Depot", "Decoy"], ["Line Trooper", "Tank Crew", "Tank Crew"])
    flip(game)
    assert (scores(game), names(game, ANN, "Stations"), game.station_power(ANN)) == ([0, 5], ["Iron Depot"], 1)


# Battle-Ops


def test_the_top_four_count_11_each_in_a_sum():
    game, *_ = table(["Iron Depot", "Signals Chief", "Spymaster"], ["Iron Depot", "Ghost Leader", "Tank Crew"])
    script_of(game).dice = [1, 2]
    flip(game)
    assert [game.battle_sum(seat) for seat in game.seats] == [33, 32]


def test_a_battle_op_fills_to_three_triggers_the_added_cards_and_ends_the_turn():
    game, *_ = table(["Tank Crew"], ["Gunship Crew"], dice=[1])
    game.deck(game.seats[ANN], "Master Mechanic", "Line Trooper", "Sapper")
    game.deck(game.seats[BOB], "Night Stalker", "Night Stalker", "Hacker")
    flip(game)
    assert (scores(game), game.resources(ANN), names(game, ANN, "deck")) == ([6, 0], 20, ["Sapper"])
    assert [move.action for move in game.legal_moves(game.seats[BOB])] == ["recruit"]


def test_repeated_ties_build_one_pot():
    game, *_ = table(["Tank Crew"] * 3, ["Gunship Crew"] * 3)
    game.deck(game.seats[ANN], *["Mortar Team"] * 3, *["Line Trooper"] * 3)
    game.deck(game.seats[BOB], *["Night Stalker"] * 6)
    flip(game)
    assert (scores(game), game.pot) == ([0, 18], [])


def test_a_player_with_no_cards_loses_a_tie_to_one_with_any():
    game, *_ = table(["Tank Crew"], ["Gunship Crew"])
    game.deck(game.seats[BOB], "Decoy")
    flip(game)
    assert scores(game) == [0, 3]


def test_a_tie_that_cannot_be_broken_scores_for_nobody():
    game, *_ = table(["Tank Crew"], ["Gunship Crew"])
    flip(game)
    assert (scores(game), len(game.out_of_play)) == ([0, 0], 2)


def test_only_those_tied_for_highest_fight_and_every_active_card_is_the_prize():
    ten, eight, seven = "Tank Crew", "Mortar Team", "Line Trooper"
    game, *_ = table([ten, eight, eight], [ten, seven, seven], [seven, ten, ten], [seven, ten, ten])
    flip(game)
    assert scores(game) == [8, 0, 0, 0]
    assert names(game, CAL, "Warzone") == names(game, DEE, "Warzone") == [ten, ten]


def test_a_tie_for_second_place_is_no_battle_op():
    game, *_ = table(["Line Trooper", "Decoy"], ["Line Trooper", "Decoy"], ["Tank Crew", "Decoy"])
    flip(game)
    assert (scores(game), game.to_act()) == ([0, 0, 3], [ANN, BOB, CAL])


def test_a_lower_sum_drops_out_of_a_repeated_tie():
    game, *_ = table(["Tank Crew"] * 3, ["Tank Crew"] * 3, ["Tank Crew", "Decoy", "Decoy"])
    for seat, card in zip(game.seats, ["Line Trooper", "Mortar Team", "Tank Crew"], strict=True):
        game.deck(seat, card)
    flip(game)
    assert (scores(game), names(game, CAL, "deck")) == ([0, 11, 0], ["Tank Crew"])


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


# Views


def seen(game, seat):
    """The face-down cards that this player's view names."""
    zones = game.view(game.seats[seat]).zones().values()
    return [str(piece) for zone in zones for piece in zone if not piece.active and not piece.hidden]


def test_a_view_hides_every_deck_and_even_ones_own_warzone():
    game, _ = start(4, 0)
    game.recruit(game.lead)
    for seat in game.seats:
        visible = [str(piece) for piece in pieces(game.view(seat))]
        assert (seen(game, seat), visible) == ([], ["Ruth Calloway", "Idris Vane"] * 2)


def test_views_of_different_deals_and_choices_are_the_same():
    views = []
    for seed, space in ((0, 1), (2, 3)):
        game, _ = start(2, seed)
        game.recruit(game.lead)
        game.flip(BOB, space)
        assert game.view(game.seats[BOB]).sides[BOB].choice == space
        # Each game wraps the same formulas in a record of its own.
        views.append([part for part in snapshot(game.view(game.seats[ANN])) if part[0] != "formulas"])
    assert views[0] == views[1]


@pytest.mark.parametrize(("card", "face", "sees"), [("Dog Handler", 2, "Sapper"), ("Combat Diver", 1, "Hacker")])
def test_scout_and_rush_show_one_card_to_one_player(card, face, sees):
    game, *_ = table([card, "Sapper"], ["Gunship Crew", "Hacker"], dice=[face])
    flip(game)
    assert (seen(game, ANN), seen(game, BOB)) == ([sees], [])


def test_inspect_shows_the_chosen_card():
    game, a, _ = table(["Drone Pilot", "Sapper"], ["Gunship Crew", "Hacker"])
    game.stockpile(ANN, 10)
    flip(game)
    game.use(a[0], "inspect")
    game.target(game.seats[ANN], game.seats[BOB], 2)
    assert (seen(game, ANN), seen(game, BOB)) == (["Hacker"], [])


def test_recon_shows_every_warzone():
    game, idris, *_ = with_general("Idris Vane", 2, 10, ["Sapper"], ["Hacker", "Decoy"])
    game.before_flip()
    game.use(idris, "recon")
    assert (seen(game, ANN), seen(game, BOB)) == (["Sapper", "Hacker", "Decoy"], [])


# Set-ups and whole games


def test_a_set_up_that_breaks_a_rule_is_refused():
    game, *_ = table(["Tank Crew"] * 3, ["Decoy"])
    ann = game.seats[ANN]
    game.deployed(ann, "Operation Anvil")
    assert refused(game, game.warzone, ann, "Sapper") == "recruit"
    assert refused(game, game.barracks, ann, "Iron Depot") == "armory"
    assert refused(game, game.deployed, ann, "Operation Owl") == "one-operation"
    assert [refused(game, game.stockpile, ann, amount) for amount in (-10, 15, 110)] == ["resources"] * 3


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("seed", range(15))
def test_bigger_random_games_end_and_keep_every_card(players, seed):
    game, decks = start(players, seed)
    assert Counter(piece.card for piece in pieces(game)) == Counter(card for deck in decks for card in deck)
    everything = sorted(map(id, pieces(game)))
    for number, (seat, move) in enumerate(random_moves(game, seed)):
        if number % 101 == seed:
            assert list(map(str, game.view(seat).legal_moves(seat))) == list(map(str, game.legal_moves(seat)))
        game.apply(move)
        assert sorted(id(piece) for zone in game.zones().values() for piece in zone) == everything
        assert all(game.resources(each) in range(0, 101, 10) for each in game.seats)
    best = [seat for seat in game.seats if game.score(seat) == max(scores(game))]
    assert (game.outcome.rule, game.outcome.winner) == ("victory", best[0] if len(best) == 1 else None)
