"""Setting up and playing Battle-Ops tables."""

import pytest
from support import bundled_engine

from publish.engine import Refusal
from publish.engine.state import script_of, snapshot

ANN, BOB, CAL, DEE = range(4)


def table(*warzones, dice=()):
    game = bundled_engine("battle-ops").empty_table(len(warzones))
    script_of(game).dice = list(dice)
    return game, *(game.warzone(seat, *cards) for seat, cards in zip(game.seats, warzones, strict=True))


def flip(game, space=1):
    for seat in game.seats:
        game.flip(seat, space)


def hold(game):
    """Everyone holds for as long as they are asked."""
    while holds := [move for seat in game.seats for move in game.legal_moves(seat) if move.action == "hold"]:
        game.apply(holds[0])


def scores(game):
    return [game.score(seat) for seat in game.seats]


def names(game, seat, zone):
    return [str(piece) for piece in game.pile(game.seats[seat], zone)]


def refused(game, act, *arguments):
    before = snapshot(game)
    with pytest.raises(Refusal) as refusal:
        act(*arguments)
    assert snapshot(game) == before
    return refusal.value.rule


def start(players, seed):
    engine = bundled_engine("battle-ops")
    decks = [engine.design.decks[(seed + seat) % 2].deck for seat in range(players)]
    return engine.start(decks, seed), decks


def ready_to_deploy(*operations, resources=100):
    game, a, b = table(["Line Trooper", "Mortar Team"], ["Night Stalker", "Gunship Crew"])
    game.station(game.seats[ANN], "Iron Depot")
    game.stockpile(ANN, resources)
    game.operations(game.seats[ANN], *operations)
    game.before_flip()
    return game, a, b


def with_general(name, armories, resources, mine, theirs):
    game, a, b = table(mine, theirs)
    general = game.general(game.seats[ANN], name)
    for _ in range(armories):
        game.station(game.seats[ANN], "Iron Depot")
    game.stockpile(ANN, resources)
    return game, general, a, b


def seen(game, seat):
    """The face-down cards that this player's view names."""
    zones = game.view(game.seats[seat]).zones().values()
    return [str(piece) for zone in zones for piece in zone if not piece.active and not piece.hidden]
