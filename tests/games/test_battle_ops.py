"""Battle-Ops: attacks, ties and whole games, through the real engine."""

from collections import Counter

import pytest
from battle_ops_tables import (
    ANN,
    BOB,
    CAL,
    DEE,
    flip,
    hold,
    names,
    refused,
    scores,
    start,
    table,
)
from support import bundled_engine

from publish.engine import Refusal
from publish.engine.playing import random_moves
from publish.engine.state import pieces, script_of, take_log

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
