"""The choices that Apocalyptica's score leads the greedy bot to make."""

import pytest
from support import bundled_engine

from publish.engine.bots import greedy
from publish.engine.chance import Seeded
from publish.engine.guessing import Guess
from publish.engine.state import cards_played, script_of


@pytest.fixture
def game():
    game = bundled_engine("apocalyptica").empty_table()
    for seat in game.seats:
        game.in_play(seat, "Tin Shanty")
    return game


def choices(game):
    """Over several seeds, since the bot's trial dice should not sway it."""
    (seat,) = game.to_act()
    chance = Seeded(1)
    return {str(greedy(game.legal_moves(seat), lambda: Guess(game, seat, chance), chance)) for _ in range(12)}


def test_a_saboteur_marches_on_the_enemy_hq(game):
    ann, _ = game.seats
    game.in_play(ann, "Sister Cinder", game.centre(ann))
    assert choices(game) == {"move(Sister Cinder, Bob's centre)"}


def test_the_likelier_attack_is_made_whatever_the_trial_dice_show(game):
    ann, bob = game.seats
    game.in_play(ann, "Rifle Gang", game.hq(bob))
    game.in_play(ann, "Gun Truck", game.hq(bob))
    assert choices(game) == {"attack(Gun Truck, Tin Shanty)"}


def test_a_big_warhead_is_not_spent_on_a_nobody(game):
    ann, bob = game.seats
    game.in_hand(ann, "Last Word")
    game.in_play(bob, "Scavengers")
    assert choices(game) == {"strike(Last Word, Tin Shanty)"}


def test_a_strike_is_intercepted(game):
    ann, bob = game.seats
    game.strike(game.in_hand(ann, "Screamer"), game.in_play(bob, "Flak Tower"))
    assert choices(game) == {"intercept(Flak Tower)"}


def test_a_player_with_no_building_draws_for_one():
    game = bundled_engine("apocalyptica").empty_table()
    ann, bob = game.seats
    game.in_play(bob, "Tin Shanty")
    game.in_hand(ann, "Gun Truck")
    game.in_deck(ann, "Tin Shanty")
    assert choices(game) == {"draw(Ann)"}


def test_deploying_and_striking_count_as_playing_a_card(game):
    ann, bob = game.seats
    truck = game.in_hand(ann, "Gun Truck")
    game.deploy(truck, game.hq(ann))
    script_of(game).dice = [1] * 5
    game.strike(game.in_hand(bob, "Pipe Rocket"), truck)
    assert [(seat, card.name) for seat, card in cards_played(game)] == [(ann, "Gun Truck"), (bob, "Pipe Rocket")]
