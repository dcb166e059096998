"""What the greedy bot makes of a position in Action Dice, and when a card counts as played."""

import pytest
from support import bundled_engine

from publish.engine import Move, bots
from publish.engine.chance import Seeded
from publish.engine.guessing import Guess
from publish.engine.state import cards_played, script_of

ANN, BOB = bundled_engine("action-dice").empty_table().seats


@pytest.fixture
def game():
    return bundled_engine("action-dice").empty_table()


def earn(game):
    script_of(game).dice = [6] * game.dice
    game.roll_action_dice()


def choice(game, seat):
    chance = Seeded(1)
    return bots.greedy(game.legal_moves(seat), lambda: Guess(game, seat, chance), chance)


def test_it_orders_a_move_for_the_beacon_that_the_move_will_take(game):
    game.place(ANN, "Marksman", "A8")
    rifles = game.place(ANN, "Rifle Team", "D3")
    game.set_flag(BOB, "F2")
    earn(game)
    assert choice(game, ANN) == Move("order_move", rifles)
    game.order_move(rifles)
    assert choice(game, ANN) == Move("move", rifles, "F2")


def test_it_prefers_a_group_move_to_a_single_one(game):
    game.place(ANN, "Rifle Team", "A3")
    captain = game.place(ANN, "Captain Oduya", "A4")
    game.place(ANN, "Marksman", "A5")
    earn(game)
    assert choice(game, ANN) == Move("order_move", captain)


def test_it_takes_a_snap_shot(game):
    pylon, rifles = game.place(ANN, "Arc Pylon", "A4"), game.place(BOB, "Rifle Team", "C8")
    earn(game)
    game.overwatch(pylon)
    game.stop()
    earn(game)
    game.order_move(rifles)
    game.move(rifles, "C7")
    assert choice(game, ANN) == Move("snap_shot", pylon)


def test_a_card_is_played_when_its_unit_first_acts(game):
    captain, rifles = game.place(ANN, "Captain Oduya", "A4"), game.place(ANN, "Rifle Team", "A5")
    game.place(ANN, "Marksman", "A6")
    earn(game)
    game.order_move(captain)
    game.move(rifles, "B5")
    game.halt()
    earn(game)
    game.overwatch(rifles)
    assert cards_played(game) == [(ANN, captain.card), (ANN, rifles.card)]
