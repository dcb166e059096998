"""Star Systems: the moves on offer, and what the greedy bot makes of them."""

import pytest
from support import bundled_engine

from publish.engine import Move
from publish.engine.bots import greedy
from publish.engine.chance import Seeded
from publish.engine.guessing import Guess
from publish.engine.state import cards_played


@pytest.fixture
def game():
    return bundled_engine("star-systems").empty_table()


def choice(game):
    seat, chance = game.to_act()[0], Seeded(1)
    return greedy(game.legal_moves(seat), lambda: Guess(game, seat, chance), chance)


def test_it_draws_with_the_planet_that_its_hand_has_no_use_for_and_builds_with_the_rest(game):
    ann = game.seats[0]
    farwatch, cinder, anvil = (game.planet(ann, name) for name in ("Farwatch", "Cinder", "Anvil"))
    judgement = game.in_hand(ann, "Judgement")
    game.in_deck(ann, *["Empress Halcyon"] * 3)
    game.moment(ann, "draw", 2)
    for move in (Move("tap_to_draw", farwatch), Move("done", ann), Move("produce", judgement, [cinder, anvil], None)):
        assert choice(game) == move
        game.apply(move)
    assert list(cards_played(game)) == [(ann, judgement.card)]


def test_it_attacks_inwards_once_the_way_is_open(game):
    ann, bob = game.seats
    game.planet(bob, "Bramble", 6)
    _, nest, _ = (game.planet(bob, name) for name in ("Husk", "Amber Nest", "The Great Hum"))
    judgement = game.ship(ann, "Judgement")
    game.moment(ann, "engage")
    assert choice(game) == Move("engage", judgement, nest)


def test_it_intercepts_to_save_its_homeworld(game):
    ann, bob = game.seats
    game.planet(bob, "Bramble", 6)
    game.planet(bob, "Deep Comb", 9)
    hum, screamers = game.planet(bob, "The Great Hum", 10), game.ship(bob, "Screamers")
    judgement = game.ship(ann, "Judgement", 4)
    game.moment(ann, "engage")
    game.engage(judgement, hum)
    game.done(ann)
    assert choice(game) == Move("intercept", screamers, hum, None)


def test_twin_ships_are_offered_as_one_target_until_they_differ(game):
    ann, bob = game.seats
    hounds, first, second = game.ship(ann, "Rook's Hounds"), game.ship(bob, "Screamers"), game.ship(bob, "Screamers")
    game.engaged(game.planet(bob, "Bramble"), hounds, first, second)
    game.moment(ann, "fire")
    assert game.legal_moves(ann) == [Move("fire", hounds, [first]), Move("hold_fire", hounds)]
    game.fire(hounds, [first])
    assert game.legal_moves(ann) == [Move("fire", hounds, [first]), Move("fire", hounds, [second])]
