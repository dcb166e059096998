"""Domination's figures and rulings, in the order of play."""

from collections import Counter

import pytest
from support import bundled_engine

from publish.engine import Refusal
from publish.engine.state import script_of

ENGINE = bundled_engine("domination")
FEN, IRON = (each.deck for each in ENGINE.design.decks)
ANN, BOB = ENGINE.empty_table().seats


@pytest.fixture
def game():
    return ENGINE.empty_table()


def refusal(action, *arguments):
    with pytest.raises(Refusal) as refused:
        action(*arguments)
    return refused.value.rule


def fight(game, place, attackers, defenders):
    """Ann attacks a Location of Bob's."""
    ground = game.location(BOB, place)
    game.combat_phase(ANN)
    game.march(ground, attackers, defenders)
    return ground


def started(game, toss=1):
    script_of(game).dice = [toss]
    game.start([IRON, FEN])
    return game


def test_a_full_set_is_64_cards_and_55_are_left_after_the_opening_hand(game):
    army = started(game).army(BOB)
    assert (len(IRON), len(FEN)) == (64, 64)
    assert (len(army.hand), len(army.deck), len(army.locations), army.base_points) == (5, 55, 3, 8)
    assert army.stock == {"manpower": 0, "mana": 0, "material": 0}


def test_the_winner_of_the_toss_goes_first_and_draws(game):
    assert started(game, toss=2).to_act() == [BOB]
    assert [len(army.hand) for army in game.armies] == [5, 6]


def test_the_players_may_agree_who_goes_first_and_toss_no_coin(game):
    game.agree_first_player(BOB)
    game.start([IRON, FEN])
    assert game.to_act() == [BOB]
    assert refusal(game.agree_first_player, ANN) == "first-player"


def test_the_six_locations_have_six_names(game):
    assert refusal(game.start, [IRON, IRON]) == "battlefield"
    assert len({piece.card for army in started(game).armies for piece in army.locations}) == 6


def test_base_points_are_three_or_more(game):
    assert refusal(game.agree_base_points, 2) == "base-points"
    game.agree_base_points(3)
    assert [army.base_points for army in started(game).armies] == [3, 3]


def test_a_view_hides_the_other_hand_and_both_decks(game):
    view = started(game).view(ANN)
    hidden = Counter(name for name, zone in view.zones().items() for piece in zone if piece.hidden)
    assert hidden == {"Ann's deck": 54, "Bob's deck": 55, "Bob's hand": 5}
    assert not any(piece.hidden for zone in game.zones().values() for piece in zone)


def test_a_window_opens_for_any_hand_so_that_passing_betrays_nothing(game):
    game.in_hand(BOB, "Iron Mine")
    game.finish_deploying(ANN)
    assert [str(move) for move in game.legal_moves(BOB)] == ["decline(Bob)"]


def test_a_resource_first_pays_next_turn_and_stocks_carry_over_with_an_empty_deck(game):
    game.deploy(game.in_hand(ANN, "Iron Mine"))
    seen = []
    for seat in (ANN, BOB, ANN, BOB):
        seen.append(game.army(ANN).stock["material"])
        game.finish_deploying(seat)
        game.end_turn(seat)
    assert [*seen, game.army(ANN).stock["material"]] == [0, 0, 1, 1, 2]
    assert game.outcome is None


def test_there_is_no_hand_limit(game):
    started(game)
    for _ in range(20):
        game.combat_phase(game.active)
        game.end_turn(game.active)
    assert len(game.army(ANN).hand) == 16


def test_a_magical_cost_is_paid_in_mana(game):
    wolves = game.in_hand(ANN, "Mire Wolves")
    game.stock(ANN, manpower=9, mana=1, material=9)
    assert refusal(game.deploy, wolves) == "paying"
    stock = game.stock(ANN, mana=3)
    game.deploy(wolves)
    assert stock == {"manpower": 0, "mana": 1, "material": 0}


def test_recovery_heals_only_the_active_players_cards_by_one(game):
    pieces = [game.in_play(seat, "Pike Company", damage) for seat, damage in ((ANN, 2), (BOB, 2), (BOB, 0))]
    game.combat_phase(ANN)
    game.end_turn(ANN)
    assert [piece.damage for piece in pieces] == [2, 1, 0]


def test_one_to_three_attack_and_no_more_defend(game):
    ours, theirs = ([game.in_play(seat, name) for name in ("Hill Levy", "Shieldwall") * 2] for seat in (ANN, BOB))
    game.combat_phase(ANN)
    assert refusal(game.declare, ANN, game.location(ANN, "Eagle Pass")) == "declare"
    game.declare(ANN, game.location(BOB, "Tanglewood"))
    assert refusal(game.close_ranks, ANN) == "attackers"
    smaller = game.copy()
    for piece in ours[:3]:
        game.send(piece)
    assert refusal(game.send, ours[3]) == "attackers"
    assert refusal(game.send, theirs[0]) == "defenders"

    smaller.send(smaller.army(ANN).combatants[0])
    smaller.close_ranks(ANN)
    smaller.send(smaller.army(BOB).combatants[0])
    assert refusal(smaller.send, smaller.army(BOB).combatants[1]) == "defenders"


def test_a_turn_has_one_battle(game):
    ground = fight(game, "Tanglewood", [game.in_play(ANN, "Hill Levy")], [])
    assert game.army(ANN).locations == [ground]
    assert refusal(game.declare, ANN, game.location(BOB, "Eagle Pass")) == "one-battle"


def test_order_is_agility_then_low_armor_then_the_defender_then_the_owners_choice(game):
    levy, pikes, archers = (game.in_play(ANN, name) for name in ("Hill Levy", "Pike Company", "Crag Archers"))
    first, second = (game.in_play(BOB, "Pike Company") for _ in range(2))
    fight(game, "Barley Plain", [pikes, levy, archers], [second, first])
    assert game.battle.order == [archers, levy, second, first, pikes]


def test_order_comes_from_modified_stats_and_then_stays_fixed(game):
    wall, pikes = game.in_play(ANN, "Shieldwall"), game.in_play(BOB, "Pike Company")
    cloak, sunder = game.attached_to(wall, "Feather Cloak"), game.in_hand(BOB, "Sunder")
    fight(game, "Barley Plain", [wall], [pikes])
    game.play(sunder, cloak)
    game.attack(wall, pikes)
    game.attack(pikes, wall)
    game.press_on(ANN)
    assert (game.agility(wall), game.agility(pikes)) == (2, 3)
    assert game.battle.acting is wall


def test_five_strength_with_a_leader_and_equipment_against_two_armor_and_a_location_is_five_damage(game):
    mortar, troll = game.in_play(ANN, "Siege Mortar"), game.in_play(BOB, "Bog Troll")
    game.attached_to(mortar, "Ysolde Varr")
    game.attached_to(mortar, "Tempered Blade")
    fight(game, "Tanglewood", [mortar], [troll])
    game.attack(troll, mortar)
    game.attack(mortar, troll)
    assert (mortar.card.strength, game.strength(mortar), troll.card.armor, game.armor(troll)) == (5, 8, 2, 3)
    assert troll.damage == 5


def test_damage_is_never_negative_and_outlasts_a_withdrawal(game):
    levy, wall = game.in_play(ANN, "Hill Levy"), game.in_play(BOB, "Shieldwall", 1)
    ground = fight(game, "Sunken Temple", [levy], [wall])
    game.attack(levy, wall)
    assert levy.tapped
    assert refusal(game.withdraw, ANN) == "full-rounds"
    game.attack(wall, levy)
    assert refusal(game.withdraw, BOB) == "withdrawal"
    game.withdraw(ANN)
    assert (wall.damage, levy.damage, levy.tapped) == (1, 2, False)
    assert game.army(BOB).locations == [ground]


@pytest.mark.parametrize(("damage", "defeated"), [(0, False), (1, True), (3, True)])
def test_counters_equal_to_health_or_above_it_defeat(game, damage, defeated):
    lancers, mortar = game.in_play(ANN, "Border Lancers"), game.in_play(BOB, "Siege Mortar", damage)
    fight(game, "Eagle Pass", [lancers], [mortar])
    game.attack(lancers, mortar)
    assert game.defeated(mortar) is defeated


def test_a_combatant_untaps_as_its_own_activation_starts(game):
    levy, wall = game.in_play(ANN, "Hill Levy"), game.in_play(BOB, "Shieldwall")
    fight(game, "Sunken Temple", [levy], [wall])
    game.attack(levy, wall)
    game.attack(wall, levy)
    game.press_on(ANN)
    assert (levy.tapped, wall.tapped) == (False, True)
    game.attack(levy, wall)
    assert (levy.tapped, wall.tapped) == (True, False)


def test_a_round_that_changes_nothing_forces_withdrawal(game):
    ours, theirs = game.in_play(ANN, "Shieldwall"), game.in_play(BOB, "Shieldwall")
    ground = fight(game, "Eagle Pass", [ours], [theirs])
    game.attack(theirs, ours)
    game.attack(ours, theirs)
    assert (game.battle, game.army(BOB).locations) == (None, [ground])


def test_the_defender_holds_when_both_sides_fall(game):
    archers, pikes = game.in_play(ANN, "Crag Archers", 2), game.in_play(BOB, "Pike Company", 1)
    ground = fight(game, "Eagle Pass", [archers], [pikes])
    game.attack(archers, pikes)
    assert [army.combatants for army in game.armies] == [[], []]
    assert game.army(BOB).locations == [ground]


def test_one_leader_for_a_unit_and_none_for_a_hero(game):
    levy, hero, oreth = game.in_play(ANN, "Hill Levy"), game.in_play(ANN, "Kestrel"), game.in_hand(ANN, "Marshal Oreth")
    game.stock(ANN, 9, 9, 9)
    game.attached_to(levy, "Old Torvald")
    assert [refusal(game.lead, oreth, host) for host in (levy, hero)] == ["leaders", "leaders"]


def test_a_leader_has_no_abilities_or_equipment_and_falls_with_its_unit(game):
    levy, drake = game.in_play(ANN, "Hill Levy"), game.in_play(BOB, "Fen Drake")
    ysolde, blade = game.attached_to(levy, "Ysolde Varr"), game.attached_to(levy, "Tempered Blade")
    assert refusal(game.attached_to, ysolde, "Tempered Blade") == "leader-limits"
    assert refusal(game.use, ysolde) == "leader-limits"
    fight(game, "Barley Plain", [levy], [drake])
    game.attack(drake, levy)
    assert game.army(ANN).discard == [levy, ysolde, blade]


def test_a_location_affects_both_sides_by_tag(game):
    ours, theirs = ([game.in_play(seat, name) for name in ("Hill Levy", "Mire Wolves")] for seat in (ANN, BOB))
    fight(game, "Hollow Keep", ours, theirs)
    assert [(game.armor(piece), game.agility(piece)) for piece in ours + theirs] == [(1, 3), (0, 4), (1, 3), (0, 4)]


def test_each_window_goes_to_the_acting_side_first(game):
    levy, wolves = game.in_play(ANN, "Hill Levy"), game.in_play(BOB, "Mire Wolves")
    parry, _ = game.in_hand(ANN, "Hold the Line"), game.in_hand(BOB, "Iron Mine")
    fight(game, "Barley Plain", [levy], [wolves])
    assert refusal(game.decline, ANN) == "windows"
    game.decline(BOB)
    assert refusal(game.play, parry) == "events"
    assert refusal(game.attack, wolves, levy) == "windows"
    game.decline(ANN)
    game.attack(wolves, levy)
    assert refusal(game.play, parry) == "windows"
    game.decline(BOB)
    assert levy.damage == 0
    game.decline(ANN)
    assert levy.damage == 3


def test_a_base_is_safe_until_all_six_locations_are_held(game):
    game.locations(ANN, [card for card in IRON + FEN if card.name != "Tanglewood"])
    game.in_play(ANN, "Hill Levy")
    game.combat_phase(ANN)
    assert refusal(game.declare, ANN, game.base(BOB, "The Heartwood")) == "siege"


def test_a_base_must_be_defended_helps_only_defenders_and_loses_a_point_per_survivor(game):
    game.locations(ANN, IRON + FEN)
    ours = [game.in_play(ANN, "Crag Archers") for _ in range(3)]
    wolves, base = game.in_play(BOB, "Mire Wolves"), game.base(BOB, "The Heartwood")
    game.combat_phase(ANN)
    assert refusal(game.march, base, ours, []) == "last-stand"
    game.send(wolves)
    game.close_ranks(BOB)
    assert (game.strength(wolves), game.strength(ours[0])) == (4, 3)
    game.attack(wolves, ours[0])
    game.attack(ours[1], wolves)
    assert game.army(BOB).base_points == 6


@pytest.mark.parametrize(("points", "left", "winner"), [(8, 5, None), (3, 0, ANN), (1, 0, ANN)])
def test_an_undefended_base_loses_a_point_per_attacker(game, points, left, winner):
    game.locations(ANN, IRON + FEN)
    game.combat_phase(ANN)
    game.march(game.base(BOB, "The Heartwood", points), [game.in_play(ANN, "Hill Levy") for _ in range(3)], [])
    assert (game.army(BOB).base_points, game.outcome and game.outcome.winner) == (left, winner)


@pytest.mark.parametrize(("starting", "returns_to"), [(8, 4), (7, 4), (3, 2)])
def test_a_base_destroyed_early_returns_to_half_rounded_up(game, starting, returns_to):
    game.agree_base_points(starting)
    game.base(BOB, "The Heartwood", 1)
    sappers = game.in_hand(ANN, "Sappers")
    game.finish_deploying(ANN)
    game.play(sappers)
    assert (game.army(BOB).base_points, game.outcome) == (returns_to, None)


def test_the_game_is_drawn_after_turn_80(game):
    game.combat_phase(ANN, 79)
    game.end_turn(ANN)
    assert game.outcome is None
    game.finish_deploying(BOB)
    game.end_turn(BOB)
    assert (game.outcome.winner, game.outcome.rule) == (None, "turn-limit")


def test_a_set_up_that_breaks_a_rule_is_refused(game):
    game.in_play(ANN, "Kestrel")
    for _ in range(3):
        game.in_hand(ANN, "Hill Levy")
    assert refusal(game.in_hand, ANN, "Kestrel") == "uniques"
    assert refusal(game.in_play, ANN, "Hill Levy") == "copies"
    assert refusal(game.in_play, BOB, "Hill Levy", 3) == "defeat"
    assert refusal(game.in_play, BOB, "Sunder") == "deploy"
    assert refusal(game.base, BOB, "The Heartwood", 9) == "base-points"
