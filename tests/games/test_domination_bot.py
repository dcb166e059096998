"""The choices that Domination's score leads the greedy bot to."""

import pytest
from support import bundled_engine

from publish.engine.chance import Seeded
from publish.engine.guessing import Guess
from publish.engine.state import cards_played

ENGINE = bundled_engine("domination")
ANN, BOB = ENGINE.empty_table().seats


@pytest.fixture
def game():
    return ENGINE.empty_table()


def best(game):
    [seat] = game.to_act()
    guess = Guess(game, seat, Seeded(1))
    worths = {str(move): guess.worth(move) for move in game.legal_moves(seat)}
    assert len(worths) > 1
    [choice] = [move for move, worth in worths.items() if worth == max(worths.values())]
    return choice


@pytest.mark.parametrize(
    ("ours", "theirs", "choice"),
    [("Bog Troll", "Hill Levy", "declare(Ann, Gull Point)"), ("Hill Levy", "Bog Troll", "end_turn(Ann)")],
)
def test_it_starts_only_a_battle_that_it_would_win(game, ours, theirs, choice):
    game.in_play(ANN, ours)
    game.in_play(BOB, theirs)
    game.location(BOB, "Gull Point")
    game.combat_phase(ANN)
    assert best(game) == choice


@pytest.mark.parametrize(
    ("attacker", "defender", "choice"),
    [("Bog Troll", "Hill Levy", "close_ranks(Bob)"), ("Hill Levy", "Bog Troll", "send(Bog Troll)")],
)
def test_it_gives_up_ground_that_it_cannot_hold(game, attacker, defender, choice):
    piece = game.in_play(ANN, attacker)
    game.in_play(BOB, defender)
    game.combat_phase(ANN)
    game.declare(ANN, game.location(BOB, "Gull Point"))
    game.send(piece)
    game.close_ranks(ANN)
    assert best(game) == choice


@pytest.mark.parametrize(("points", "choice"), [(8, "play(Sappers, None)"), (2, "decline(Ann)")])
def test_it_does_not_raze_a_base_too_soon(game, points, choice):
    game.base(BOB, "The Heartwood", points)
    game.in_hand(ANN, "Sappers")
    game.finish_deploying(ANN)
    assert best(game) == choice


def test_each_way_of_playing_a_card_is_recorded(game):
    names = ["Hill Levy", "Kestrel", "Tempered Blade", "Spring Tide"]
    levy, kestrel, blade, tide = (game.in_hand(ANN, name) for name in names)
    game.stock(ANN, 9, 9, 9)
    game.deploy(levy)
    game.lead(kestrel, levy)
    game.equip(blade, levy)
    game.finish_deploying(ANN)
    game.play(tide)
    assert [card.name for _, card in cards_played(game)] == names
