"""Star Systems: a reworded card plays as it reads, or is refused."""

import pytest
from support import Folder

from publish.engine import Move
from publish.engine.loader import load_engine
from publish.engine.state import script_of
from publish.model.design import read_design
from publish.sources.problems import Problems
from publish.sources.workspace import Workspace

GAME = "star-systems"
OBEYED = {
    "lower the {cycle}": "raise the {cycle}",
    "{{ damage }} more damage": "{{ damage }} less damage",
    "In your Untap phase": "In your opponent's Production phase",
    "Your Fighters may": "Your opponent's Fighters may",
    "each ship that intercepts": "each Cruiser that intercepts",
    "{{ icon(stat) }} {{ stat }}.": '{{ "Hull" if stat == "shield" else stat }}.',
    "price }} {industry} or that planet takes {{ damage": "damage }} {industry} or that planet takes {{ price",
    "your opponent pays {{ price }} {industry} or discards a card": "you pay {{ price }} {industry} or discard 2 cards",
    "to draw {{ number }} cards": "to lower the cycle by {{ number }}",
}
REFUSED = {
    "ignore {shield} Shield": "ignore {hull} Hull",
    "raise the {cycle}": "double the {cycle}",
    "end of this round": "end of this turn",
    "or discards a card at random": "or that planet takes 1 damage",
    "Each enemy attacker": "Each friendly attacker",
}


def reworded(root, changes):
    folder, problems = Folder.bundled(root, GAME), Problems()
    for old, new in changes.items():
        folder.edit("rulebooks/{game}/rules.yaml", old, new)
    return load_engine(read_design(Workspace(root), GAME, problems), problems), list(problems)


@pytest.fixture(scope="module")
def engine(tmp_path_factory):
    engine, problems = reworded(tmp_path_factory.mktemp("reworded"), OBEYED)
    assert problems == []
    return engine


@pytest.fixture
def game(engine):
    game = engine.empty_table()
    game.moment(game.seats[0], "produce", 3)
    return game


def test_lower_becomes_raise(game):
    ann = game.seats[0]
    game.produce(game.in_hand(ann, "Lull Singers"), [game.planet(ann, "Anvil")])
    assert game.cycle == 4


def test_less_damage_and_another_stat(game):
    sorrel = game.ship(game.seats[0], "Admiral Sorrel")
    game.attached(sorrel, "Aegis Halo")
    assert (game.force(sorrel), sorrel.shield, sorrel.hull) == (2, 2, 7)


def test_another_players_phase(game):
    ann, bob = game.seats
    oolu = game.ship(ann, "Mother Oolu", 3)
    game.finish_turn()
    assert oolu.hull == 4
    game.done(bob)
    assert oolu.hull == 5
    game.finish_turn()
    assert oolu.hull == 5


def test_whose_fighters_are_carried_and_which_ships_are_jammed(game):
    ann, bob = game.seats
    oolu, ixa = game.ship(ann, "Mother Oolu"), game.ship(ann, "Widow Ixa")
    ours, theirs, sharks = game.ship(ann, "Screamers"), game.ship(bob, "Screamers"), game.ship(bob, "Void Sharks")
    game.engaged(game.planet(bob, "Husk"), oolu, ixa)
    assert [game.jam_price(ship, game.engagements[0]) for ship in (theirs, sharks)] == [0, 2]
    for ship, is_carried in ((ours, False), (theirs, True)):
        game.moment(ship.owner, "engage")
        assert game.allows(Move("join", ship, oolu)) == is_carried


def test_swapped_numbers(game):
    ann, bob = game.seats
    husk = game.planet(bob, "Husk")
    game.done(ann)
    game.engage(game.ship(ann, "Rust Beetles"), husk)
    assert game.toll.price == 1
    game.decline_toll(bob)
    assert husk.damage == 2


def test_who_pays_a_toll_and_what_they_lose(game):
    ann = game.seats[0]
    game.produce(game.in_hand(ann, "Tithe Ticks"), [game.planet(ann, "Anvil")])
    assert game.to_act() == [ann]
    hand = [game.in_hand(ann, "Screamers") for _ in range(3)]
    script_of(game).draws = hand[:2]
    game.decline_toll(ann)
    assert game.discards[ann] == hand[:2]


def test_an_extra_with_another_effect(game):
    ann = game.seats[0]
    game.buy_extra(game.ship(ann, "Envoy Tamsin"), game.planet(ann, "Anvil"))
    assert game.cycle == 1


def test_words_that_the_engine_cannot_obey_are_refused(tmp_path):
    _, problems = reworded(tmp_path, REFUSED)
    assert {problem.code for problem in problems} == {"unread-sentence"}
    assert len({problem.place.line for problem in problems}) == len(REFUSED)
