"""Star Systems: what each keyword does."""

import pytest
from support import bundled_engine

from publish.engine import Move
from publish.engine.state import script_of, take_log


@pytest.fixture
def game():
    return bundled_engine("star-systems").empty_table()


def produce(game, name, cycle):
    """Ann produces a card, paying with Anvil, which also holds it if it is a Facility."""
    ann = game.seats[0]
    anvil, piece = game.planet(ann, "Anvil"), game.in_hand(ann, name)
    game.moment(ann, "produce", cycle)
    game.produce(piece, [anvil], anvil if piece.card.type == "facility" else None)


def attack(game, name, planet, damage=0):
    ship = game.ship(game.seats[0], name, damage)
    game.moment(ship.owner, "engage", 2)
    game.engage(ship, planet)
    return ship


def test_warp_lets_a_fighter_engage_even_from_a_component(game):
    ann, bob = game.seats
    husk, screamers = game.planet(bob, "Husk"), game.ship(ann, "Screamers")
    moths = attack(game, "Ember Moths", husk)
    assert not game.allows(Move("engage", screamers, husk))
    game.attached(screamers, "Fold Gland")
    game.engage(screamers, husk)
    assert game.engaged_with(husk) == [husk, moths, screamers]


def test_a_carrier_brings_only_its_own_sides_fighters(game):
    ann, bob = game.seats
    ours, theirs = game.ship(ann, "Screamers"), game.ship(bob, "Screamers")
    oolu = attack(game, "Mother Oolu", game.planet(bob, "Husk"))
    assert game.allows(Move("join", ours, oolu))
    game.moment(bob, "engage")
    assert not game.allows(Move("join", theirs, oolu))


def test_pierce_skips_the_shield(game):
    dray = game.ship(game.seats[1], "Marshal Dray")
    sharks = attack(game, "Void Sharks", dray)
    game.moment(sharks.owner, "fire")
    game.fire(sharks, [dray])
    assert (dray.shield, dray.hull) == (2, 3)


def test_siege_adds_up_against_a_planet(game):
    ann, bob = game.seats
    game.planet(bob, "Husk", 5)
    comb = game.planet(bob, "Deep Comb")
    game.attached(attack(game, "Admiral Sorrel", comb), "Mantle Auger")
    game.finish_turn()
    assert (comb.damage, game.fleets[ann][0].power) == (8, 4)


def test_regrow_repairs_in_its_owners_turn_and_never_past_full(game):
    oolu = game.ship(game.seats[0], "Mother Oolu", 1)
    game.finish_turn()
    assert oolu.hull == 6
    game.pass_rounds(2)
    assert oolu.hull == 7


def test_flak_can_destroy_a_ship_before_it_ravages(game):
    husk = game.planet(game.seats[1], "Husk")
    game.attached(husk, "Minefield")
    beetles = attack(game, "Rust Beetles", husk, damage=1)
    assert (game.discards[0], game.toll, game.engagements) == ([beetles], None, [])


@pytest.mark.parametrize(("name", "hull", "shots"), [("Comet Riders", 1, 2), ("Ember Moths", 0, 1)])
def test_each_flak_fires_its_own_shot_while_there_is_a_target(game, name, hull, shots):
    bob = game.seats[1]
    game.planet(bob, "Farwatch", 6)
    game.planet(bob, "Anvil", 9)
    noon = game.planet(bob, "High Noon")
    game.attached(noon, "Star Bastion")
    assert attack(game, name, noon).hull == hull
    assert [citation.rule for citation in take_log(game)].count("approach") == shots


@pytest.mark.parametrize(
    ("host", "fitting", "stat", "value"),
    [
        ("Judgement", "Acid Mandibles", "power", 5),
        ("Judgement", "Brass Gunners", "rate_of_fire", 2),
        ("Judgement", "Aegis Halo", "shield", 2),
        ("Judgement", "Living Carapace", "hull", 7),
        ("Bramble", "Star Bastion", "defense", 9),
        ("Bramble", "Royal Mint", "industry", 2),
    ],
)
def test_boost(game, host, fitting, stat, value):
    piece = (game.planet if host == "Bramble" else game.ship)(game.seats[0], host)
    game.attached(piece, fitting)
    assert getattr(piece, stat) == value


def test_added_defense_brings_a_planet_back_and_shuts_the_gate(game):
    bob = game.seats[1]
    bramble, comb = game.planet(bob, "Bramble", 6), game.planet(bob, "Deep Comb")
    assert game.is_open(comb)
    game.attached(bramble, "Star Bastion")
    assert (bramble.defense, game.is_open(comb)) == (3, False)


@pytest.mark.parametrize("pays", [True, False])
def test_extort_takes_a_payment_or_a_card(game, pays):
    ann, bob = game.seats
    husk, card = game.planet(bob, "Husk"), game.in_hand(bob, "Screamers")
    produce(game, "Tithe Ticks", 2)
    assert (game.to_act(), game.allows(Move("done", ann))) == ([bob], False)
    script_of(game).draws = [card]
    game.apply(Move("pay_toll", husk) if pays else Move("decline_toll", bob))
    assert (husk.tapped, game.discards[bob], game.to_act()) == (pays, [] if pays else [card], [ann])


@pytest.mark.parametrize(("pays", "defense"), [(True, 5), (False, 4)])
def test_ravage_takes_a_payment_or_defense(game, pays, defense):
    husk = game.planet(game.seats[1], "Husk")
    attack(game, "Rust Beetles", husk)
    game.apply(Move("pay_toll", husk) if pays else Move("decline_toll", husk.owner))
    assert husk.defense == defense


def test_ravage_does_not_come_again_while_the_ship_stays(game):
    husk = game.planet(game.seats[1], "Husk")
    beetles = attack(game, "Rust Beetles", husk)
    game.pay_toll(husk)
    game.pass_rounds(1)
    game.done(beetles.owner)
    game.done(beetles.owner)
    assert (game.engaged_with(husk), game.step, game.toll) == ([husk, beetles], "engage", None)


def test_only_the_highest_jam_is_paid(game):
    ann, bob = game.seats
    husk, bramble, screamers = game.planet(bob, "Husk"), game.planet(bob, "Bramble"), game.ship(bob, "Screamers")
    attack(game, "Glasswings", husk)
    attack(game, "Widow Ixa", husk)
    game.done(ann)
    allowed = [game.allows(Move("intercept", screamers, husk, payer)) for payer in (None, bramble, husk)]
    assert allowed == [False, False, True]
    game.intercept(screamers, husk, husk)
    assert husk.tapped


@pytest.mark.parametrize(
    ("name", "cycle", "course"),
    [
        ("Lull Singers", 2, [1, 2, 3]),
        ("Lull Singers", 3, [2, 3, 4]),
        ("Lull Singers", 4, [3, 2, 1]),
        ("Bursar Finch", 2, [3, 4, 3]),
        ("Bursar Finch", 3, [4, 3, 2]),
        ("Bursar Finch", 4, [4, 3, 2]),
        ("Torpor Beds", 1, [1, 1, 2]),
    ],
)
def test_ebb_surge_and_stall_move_the_cycle_within_1_to_4(game, name, cycle, course):
    produce(game, name, cycle)
    assert game.pass_rounds(2) == course


def buy(game, piece):
    noon = game.planet(piece.owner, "High Noon")
    game.moment(piece.owner, "produce", 4)
    game.buy_extra(piece, noon)
    return noon


def test_overcharge_from_a_component_lasts_a_turn_and_is_bought_once_in_each(game):
    ann = game.seats[0]
    judgement = game.ship(ann, "Judgement")
    lance = game.attached(judgement, "Sun Lance")
    noon = buy(game, lance)
    assert (judgement.power, game.allows(Move("buy_extra", lance, game.planet(ann, "Anvil")))) == (6, False)
    game.pass_rounds(1)
    game.done(ann)
    assert (judgement.power, game.allows(Move("buy_extra", lance, noon))) == (4, True)


def test_decree_draws(game):
    ann = game.seats[0]
    game.in_deck(ann, "Screamers", "Judgement", "Minefield")
    buy(game, game.ship(ann, "Envoy Tamsin"))
    assert list(map(str, game.hands[ann])) == ["Screamers", "Judgement"]


@pytest.mark.parametrize(("damage", "hull"), [(3, 4), (1, 5)])
def test_refit_repairs_but_never_past_full(game, damage, hull):
    dray = game.ship(game.seats[0], "Marshal Dray", damage)
    buy(game, dray)
    assert dray.hull == hull
