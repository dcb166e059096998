"""Battle-Ops: what each player may see."""

import pytest
from battle_ops_tables import ANN, BOB, flip, seen, start, table, with_general

from publish.engine.state import pieces, snapshot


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
