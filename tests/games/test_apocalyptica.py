"""Apocalyptica's rulings and skills, through the engine with scripted dice."""

from contextlib import contextmanager

import pytest
from support import bundled_engine

from publish.engine import Deck, Refusal
from publish.engine.state import script_of

ANN_WINS = [6] * 5 + [1] * 5
BOB_WINS = ANN_WINS[::-1]


@pytest.fixture
def game():
    return bundled_engine("apocalyptica").empty_table()


@pytest.fixture
def ann(game):
    return game.seats[0]


@pytest.fixture
def bob(game):
    return game.seats[1]


@contextmanager
def rolling(game, *faces):
    """Exactly these dice must be rolled."""
    script_of(game).dice = list(faces)
    yield
    assert script_of(game).dice == []


def refused(action, *arguments):
    with pytest.raises(Refusal) as refusal:
        action(*arguments)
    return refusal.value.rule


def end_turn(game, initiative=ANN_WINS):
    with rolling(game, *initiative):
        game.pass_phase(game.active)
        game.pass_phase(game.active)


def facing(game, ours, *theirs):
    """Ann's card, then Bob's, all in Bob's HQ."""
    ann, bob = game.seats
    return game.in_play(ann, ours, game.hq(bob)), *(game.in_play(bob, card) for card in theirs)


def test_two_turns_in_a_row_without_a_building_lose(game, ann, bob):
    game.in_play(ann, "Tin Shanty")
    end_turn(game)
    assert game.outcome is None
    end_turn(game, [])
    assert (game.outcome.winner, game.outcome.rule) == (ann, "victory")


def test_a_new_building_restarts_the_count(game, ann, bob):
    game.in_play(ann, "Tin Shanty")
    end_turn(game, BOB_WINS)
    game.deploy(game.in_hand(bob, "Tin Shanty"), game.hq(bob))
    end_turn(game)
    assert (game.outcome, game.turns_homeless) == (None, [0, 0])


def test_losing_together_is_a_draw(game):
    end_turn(game)
    end_turn(game, [])
    assert (game.outcome.winner, game.outcome.rule) == (None, "victory")


def test_initiative_is_a_sum_with_ties_rerolled_and_ap_does_not_carry_over(game, bob):
    end_turn(game, [3] * 10 + [6, 6, 1, 1, 1] + [4, 4, 4, 2, 2])
    assert (game.initiative, game.active, game.ap) == ([15, 16], bob, [12, 16])


def test_organisers_add_ap_up_to_twenty(game, ann, bob):
    for seat in game.seats:
        game.in_play(seat, "The Citadel")
        game.in_play(seat, "Warden Hale")
    end_turn(game)
    assert game.ap == [20, 17]


def test_the_first_building_costs_twelve_or_less_and_is_paid_from_the_first_pool(game, ann, bob):
    names = ["The Citadel", "Refinery", *["Scavengers"] * 18]
    game.start([Deck([game.card(name) for name in names])] * 2)
    assert [len(hand) for hand in game.hands] == [6, 6]
    assert refused(game.start_with, game.hands[ann][0]) == "first-building"
    with rolling(game, *ANN_WINS):
        game.start_with(game.hands[ann][1])
        game.start_with(game.hands[bob][1])
    assert (game.turn, game.ap) == (1, [13, 9])


def test_phases_alternate_and_only_two_passes_in_a_row_end_the_turn(game, ann, bob):
    assert refused(game.pass_phase, bob) == "phases"
    game.pass_phase(ann)
    game.deploy(game.in_hand(bob, "Scavengers"), game.hq(bob))
    game.pass_phase(ann)
    assert game.turn == 1
    with rolling(game, *ANN_WINS):
        game.pass_phase(bob)
    assert game.turn == 2


def test_an_action_must_be_paid_for(game, ann):
    game.ap[ann] = 10
    assert refused(game.deploy, game.in_hand(ann, "Old Thunder"), game.hq(ann)) == "paying"


def test_drawing_costs_four_and_stops_at_five_cards(game, ann, bob):
    assert refused(game.draw, ann) == "draw"
    for _ in range(4):
        game.in_hand(ann, "Scavengers")
        game.in_deck(ann, "Scavengers")
    game.draw(ann)
    assert game.ap[ann] == 12
    end_turn(game)
    assert len(game.hands[ann]) == 5
    assert refused(game.draw, ann) == "hand-limit"


def test_stockpilers_raise_the_hand_limit_up_to_ten(game, ann):
    limits = []
    for _ in range(6):
        game.in_play(ann, "Grain Silo")
        limits.append(game.hand_limit(ann))
    assert limits == [6, 7, 8, 9, 10, 10]


def test_a_fallen_limit_is_discarded_down_to_before_anything_else(game, ann, bob):
    cult, silo, other = facing(game, "Cleaver Cult", "Grain Silo", "Scavengers")
    silo.damage = 5
    hand = [game.in_hand(bob, "Scavengers") for _ in range(6)]
    with rolling(game, 6, 6, 1, 1, 1, 1, 1):
        game.attack(cult, silo)
    assert refused(game.follow_through, cult, other) == "discard-down"
    game.discard(hand[2])
    assert game.discards[bob] == [silo, hand[2]]
    assert [move.action for move in game.legal_moves(ann)] == ["stand_down", "follow_through"]


def test_the_eight_areas_and_what_they_touch(game, ann):
    areas = {game.hq(ann)}
    for _ in range(8):
        areas |= {other for area in areas for other in game.touching(area)}
    touching = {str(area): sorted(map(str, game.touching(area))) for area in areas}
    assert len(touching) == 8
    assert touching["Ann's HQ"] == ["Ann's centre"]
    assert touching["Ann's centre"] == ["Ann's HQ", "Ann's left flank", "Ann's right flank", "Bob's centre"]
    assert touching["Ann's left flank"] == ["Ann's centre", "Bob's right flank"]
    assert touching["Bob's left flank"] == ["Ann's right flank", "Bob's centre"]


@pytest.mark.parametrize(("place", "room"), [("hq", 6), ("centre", 6), ("left", 4), ("right", 4)])
def test_capacity_is_per_player_and_counts_heroes(game, ann, place, room):
    area = getattr(game, place)(ann)
    for seat in game.seats:
        for _ in range(room):
            game.in_play(seat, "Lucky Tam", area)
    assert refused(game.deploy, game.in_hand(ann, "Tunnel Rats"), area) == "capacity"


def test_buildings_take_room_and_stay_in_the_hq(game, ann):
    shanties = [game.in_play(ann, "Tin Shanty") for _ in range(6)]
    assert refused(game.move, shanties[0], game.centre(ann)) == "buildings-stay"
    assert refused(game.move, game.in_play(ann, "Scavengers", game.centre(ann)), game.hq(ann)) == "capacity"


def test_only_rapid_deployment_leaves_the_hq_and_only_for_its_own_side(game, ann, bob):
    rats = game.in_hand(ann, "Tunnel Rats")
    assert refused(game.deploy, game.in_hand(ann, "Scavengers"), game.centre(ann)) == "deploy"
    assert refused(game.deploy, rats, game.centre(bob)) == "rapid-deployment"
    game.deploy(rats, game.right(ann))
    assert (rats.area, game.ap[ann]) == (game.right(ann), 13)


def test_rapid_reaction_is_free_once_a_turn_and_uses_a_phase(game, ann, bob):
    buggy = game.in_play(ann, "Scrap Buggy")
    game.move(buggy, game.centre(ann))
    assert (game.ap[ann], game.active) == (16, bob)
    game.pass_phase(bob)
    game.move(buggy, game.centre(bob))
    assert game.ap[ann] == 14
    end_turn(game)
    game.move(buggy, game.hq(bob))
    assert game.ap[ann] == 16


@pytest.mark.parametrize(
    ("attacker", "target", "margin", "damage"),
    [
        ("Rifle Gang", "Dust Runners", 2, 2),
        ("Rifle Gang", "Dust Runners", 0, 0),
        ("Rifle Gang", "Old Thunder", 1, 0),
        ("Rifle Gang", "Old Thunder", 3, 1),
        ("Old Thunder", "Iron Pilgrim", 3, 1),
        ("Old Thunder", "Dust Runners", 1, 1),
        ("Sledge Gang", "Iron Pilgrim", 2, 1),
        ("Tank Hunters", "Iron Pilgrim", 2, 5),
        ("Tank Hunters", "Tin Shanty", 2, 3),
    ],
)
def test_damage(game, ann, attacker, target, margin, damage):
    ours, theirs = facing(game, attacker, target)
    with rolling(game, *[5] * margin, *[4] * (ours.attack - margin + theirs.defence)):
        game.attack(ours, theirs)
    assert (theirs.damage, ours.damage, game.ap[ann]) == (damage, 0, 14)


def test_damage_persists_and_a_unit_attacks_as_often_as_it_is_paid_for(game, bob):
    ours, theirs = facing(game, "Scavengers", "Dust Runners")
    for _ in range(2):
        with rolling(game, 6, 1, 1, 1):
            game.attack(ours, theirs)
        game.pass_phase(bob)
    with rolling(game, 1, 6, 6, 6):
        game.attack(ours, theirs)
    end_turn(game)
    assert (theirs.damage, ours.damage) == (2, 0)


def test_penalties_need_no_hit_add_up_and_stop_at_zero(game, ann, bob):
    cutters, tank = facing(game, "Wire Cutters", "Road Reaper")
    with rolling(game, *[1] * 6):
        game.strike(game.in_hand(ann, "Blackout"), tank)
    assert (tank.attack, tank.defence) == (4, 1)
    game.pass_phase(bob)
    with rolling(game, 1, 1):
        game.attack(cutters, tank)
    assert (tank.attack, tank.defence, len(tank.penalties)) == (5, 0, 2)


def test_disable_counts_the_inflicters_phases_across_turns(game, ann, bob):
    game.in_play(ann, "Tin Shanty")
    shanty = game.in_play(bob, "Tin Shanty")
    with rolling(game, *[1] * 6):
        game.strike(game.in_hand(ann, "Blackout"), shanty)
    defences = []
    for _ in range(3):
        end_turn(game, BOB_WINS)
        defences.append(shanty.defence)
    assert defences == [1, 1, 3]


def test_follow_through_is_free_spares_heroes_and_comes_back_next_turn(game, ann, bob):
    cult, *prey = facing(game, "Cleaver Cult", *["Scavengers"] * 5)
    hero = game.in_play(bob, "Magpie")
    hero.fate = 0
    kill = (6, 1, 1, 1, 1)
    with rolling(game, *kill * 3):
        game.attack(cult, prey[0])
        assert refused(game.follow_through, cult, hero) == "heroes-apart"
        game.follow_through(cult, prey[1])
        assert (game.ap[ann], game.active) == (14, bob)
        game.pass_phase(bob)
        game.attack(cult, prey[2])
    assert game.active == bob
    end_turn(game)
    with rolling(game, *kill):
        game.attack(cult, prey[3])
    game.keep(bob)
    assert "follow_through" in [move.action for move in game.legal_moves(ann)]


def test_an_aircraft_pays_for_each_strike_and_heals_in_hand(game, ann, bob):
    kite, tower = game.in_hand(ann, "Carrion Kite"), game.in_play(bob, "Flak Tower")
    assert refused(game.strike, kite, game.in_play(bob, "Magpie", game.left(bob))) == "heroes-apart"
    for ap_left in (12, 8):
        game.strike(kite, tower)
        with rolling(game, 6, 1, 1, 1, 1, *[1] * 7):
            assert game.intercept(tower).damage == 1
        assert (game.hands[ann], kite.damage, game.ap) == ([kite], 0, [ap_left, 12])
        game.pass_phase(bob)


def test_an_interceptor_needs_the_right_skill_in_the_targets_area(game, ann, bob):
    crew, tower = game.in_play(bob, "Flak Crew"), game.in_play(bob, "Flak Tower")
    away, rocket = game.in_play(bob, "Flak Wagon", game.centre(bob)), game.in_hand(ann, "Pipe Rocket")
    game.strike(rocket, crew)
    assert [refused(game.intercept, unit) for unit in (crew, away)] == ["intercept", "intercept"]
    with rolling(game, 5, 1, 1, 1):
        game.intercept(tower)
    assert (game.discards[ann], crew.damage, game.active) == ([rocket], 0, bob)


def test_the_defender_may_let_a_strike_through(game, ann, bob):
    tower, rocket = game.in_play(bob, "Flak Tower"), game.in_hand(ann, "Pipe Rocket")
    game.strike(rocket, tower)
    with rolling(game, 6, 6, 6, 1, 1, 1):
        game.hold_fire(bob)
    assert (tower.damage, game.discards[ann]) == (2, [rocket])


def test_an_assassin_rolls_its_level_less_elusive_in_the_same_area(game, ann, bob):
    mercy, widow = facing(game, "Little Mercy", "The Widow")
    assert refused(game.assassinate, mercy, game.in_play(bob, "Magpie", game.centre(bob))) == "assassination"
    assert refused(game.assassinate, mercy, game.in_play(bob, "Scavengers")) == "assassination"
    with rolling(game, 6, 1, 1, 1, 1):
        game.assassinate(mercy, widow)
    game.keep(ann)
    game.keep(bob)
    assert (game.discards[bob], game.ap[ann]) == ([widow], 13)


def test_sabotage_needs_a_building_in_the_same_area(game, ann, bob):
    cinder, shanty, troops = facing(game, "Sister Cinder", "Tin Shanty", "Scavengers")
    assert refused(game.sabotage, game.in_play(ann, "Sister Cinder"), shanty) == "sabotage"
    assert refused(game.sabotage, cinder, troops) == "sabotage"
    assert refused(game.attack, cinder, troops) == "heroes-apart"
    with rolling(game, 6, 6, 6, 1, 1, 1, 1, 1, 1):
        game.sabotage(cinder, shanty)
    game.keep(ann)
    assert (shanty.damage, game.ap[ann]) == (2, 13)


def test_a_spy_in_the_enemy_hq_reveals_a_card_for_each_net_pass(game, ann, bob):
    hand = [game.in_hand(bob, card) for card in ("Wrecker", "Screamer", "Gadfly")]
    assert refused(game.spy, game.in_play(ann, "Magpie", game.centre(bob))) == "spying"
    script_of(game).draws = [hand[2], hand[0]]
    with rolling(game, 6, 6, 6, 1, 5, 1, 1):
        game.spy(*facing(game, "Magpie"))
    game.keep(ann)
    assert game.ap[ann] == 13
    assert list(map(str, game.view(ann).hands[bob])) == ["Wrecker", "a hidden card", "Gadfly"]


def test_fate_is_a_choice_made_by_the_attacker_first_and_refills(game, ann, bob):
    ours, theirs, magpie = facing(game, "Scavengers", "Scavengers", "Magpie")
    tam, far_away = game.in_play(ann, "Lucky Tam", game.hq(bob)), game.in_play(ann, "Lucky Tam")
    with rolling(game, 1, 2, 3, 6, 5):
        game.attack(ours, theirs)
        assert list(map(str, game.legal_moves(ann))) == ["keep(Ann)", "reroll(Lucky Tam, 1)"]
        assert refused(game.reroll, magpie, 2) == refused(game.reroll, far_away, 1) == "fate"
        game.reroll(tam, 1)
        game.reroll(tam, 3)
        game.keep(ann)
        game.reroll(magpie, 2)
    assert (theirs.damage, tam.fate, magpie.fate, game.active) == (0, 1, 0, bob)
    end_turn(game)
    assert (tam.fate, magpie.fate) == (3, 1)


def test_a_rolling_hero_spends_only_its_own_fate(game, ann, bob):
    cinder, shanty = facing(game, "Sister Cinder", "Tin Shanty")
    tam = game.in_play(ann, "Lucky Tam", game.hq(bob))
    with rolling(game, *[1] * 9):
        game.sabotage(cinder, shanty)
    assert refused(game.reroll, tam, 1) == "own-fate"


def test_a_view_hides_both_decks_and_the_other_hand():
    engine = bundled_engine("apocalyptica")
    game = engine.start([listed.deck for listed in engine.design.decks], 1)
    ann, bob = game.seats
    view = game.view(ann)
    assert [unit.hidden for unit in view.hands[ann]] == [False] * 6
    assert [unit.hidden for unit in view.hands[bob] + view.decks[ann] + view.decks[bob]] == [True] * 34


def test_a_set_up_that_breaks_a_rule_is_refused(game, ann):
    assert refused(game.in_play, ann, "Screamer") == "strike"
    assert refused(game.in_play, ann, "Tin Shanty", game.centre(ann)) == "buildings-stay"
    assert refused(game.in_play, ann, "Tin Shanty", game.hq(ann), 5) == "destroyed"


def test_each_departure_from_the_original_is_marked_as_a_house_rule():
    names = bundled_engine("apocalyptica").design.writer.names
    departures = [
        *("opening-hand", "draw", "buildings-stay", "spying"),
        *("too-dear", "deck-size", "deck-points", "deck-building"),
    ]
    assert [rule for rule in departures if "house" not in names.rule(rule).marks] == []
