"""Battle-Ops: what the greedy bot makes of a position."""

import pytest
from support import bundled_engine

from publish.engine.bots import greedy
from publish.engine.chance import Seeded
from publish.engine.guessing import Guess
from publish.engine.playing import bot_moves, random_moves
from publish.engine.state import cards_played

ANN, BOB = range(2)
RESERVES = ["Decoy", "Drone Pilot", "Line Trooper", "Mortar Team", "Tank Crew", "Gunship Crew"] * 2


def position(mine, theirs, resources=0, general=None):
    game = bundled_engine("battle-ops").empty_table()
    ann, bob = game.seats
    for seat, cards in ((ann, mine), (bob, theirs)):
        game.warzone(seat, *cards)
        game.deck(seat, *RESERVES)
    game.stockpile(ann, resources)
    if general:
        game.general(ann, general)
        game.station(ann, "Iron Depot")
    return game


def flipped(game):
    for seat in game.seats:
        game.flip(seat, 1)
    return game


def choices(game):
    """Every move that Ann makes, over many guesses at the face-down cards."""
    ann = game.seats[ANN]

    def choice(chance):
        return str(greedy(game.legal_moves(ann), lambda: Guess(game, ann, chance), chance))

    return {choice(Seeded(seed)) for seed in range(12)}


@pytest.mark.parametrize(
    ("mine", "theirs", "move"),
    [
        ("Mortar Team", "Gunship Crew", "use(Ruth Calloway, 'boost')"),
        ("Mortar Team", "Night Stalker", "use(Ruth Calloway, 'boost')"),
        ("Tank Crew", "Night Stalker", "hold(Ann)"),
        ("Drone Pilot", "Gunship Crew", "hold(Ann)"),
    ],
)
def test_it_pays_only_to_change_the_result(mine, theirs, move):
    assert choices(flipped(position([mine], [theirs], 20, "Ruth Calloway"))) == {move}


@pytest.mark.parametrize(
    ("mine", "theirs", "move"),
    [
        ("Decoy", "Tank Crew", "use(Decoy, 'copy')"),
        ("Infiltrator", "Drone Pilot", "hold(Ann)"),
        ("Dispatch Rider", "Infiltrator", "use(Dispatch Rider, 'redeploy')"),
        ("Dispatch Rider", "Listening Post", "hold(Ann)"),
    ],
)
def test_it_gambles_by_the_odds_and_not_by_one_guess(mine, theirs, move):
    assert choices(flipped(position([mine], [theirs], 20))) == {move}


def test_it_looks_past_the_choice_of_a_target():
    mine, theirs = ["Line Trooper", "Mortar Team", "Mortar Team"], ["Line Trooper", "Night Stalker", "Gunship Crew"]
    game = flipped(position(mine, theirs, 10, "Ruth Calloway"))
    game.hold(game.seats[ANN])
    assert [game.battle_sum(seat) for seat in game.seats] == [23, 25]
    assert choices(game) == {"use(Ruth Calloway, 'boost')"}


def test_the_last_to_choose_keeps_back_a_card_known_to_be_strong():
    game = position(["Tank Crew", "Decoy"], ["Night Stalker", "Decoy"])
    game.seen_by[game.sides[ANN].warzone[1]] = [game.seats[ANN]]
    game.flip(game.seats[BOB], 1)
    assert choices(game) == {"flip(Ann, 2)"}


def start(players):
    engine = bundled_engine("battle-ops")
    return engine.start([engine.design.decks[seat % 2].deck for seat in range(players)], 0)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_guess_made_after_the_others_have_chosen_can_be_played_to_the_end(players):
    game = start(players)
    game.recruit(game.lead)
    for seat in game.seats[1:]:
        game.flip(seat, 1)
    imagined = Guess(game, game.seats[ANN], Seeded(0))._game
    assert imagined.to_act() == game.seats
    for _, move in random_moves(imagined, 0):
        imagined.apply(move)
    assert imagined.outcome.rule == "victory"


@pytest.mark.parametrize("players", [2, 3, 4])
def test_greedy_bots_finish_a_game_and_play_every_type_of_card(players):
    game = start(players)
    for _, move in bot_moves(game, 0, [greedy] * players):
        game.apply(move)
    assert game.outcome.rule == "victory"
    assert {card.type for _, card in cards_played(game)} == {"soldier", "ranked", "armory", "general", "operation"}
