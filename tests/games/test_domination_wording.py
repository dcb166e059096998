"""Domination's cards are reworded, and play follows the new words or the check refuses them."""

import pytest
from support import Folder

from publish.engine import Move
from publish.engine.loader import load_engine
from publish.model.design import read_design
from publish.sources.problems import Problems
from publish.sources.workspace import Workspace

REWORDED = {
    "enemies with lower Agility": "enemies with higher Agility",
    "+{{ amount }} {strength} Strength in a battle at a {{": "+{{ amount }} {armor} Armor in a battle at a {{",
    "Its allies in a battle have +": "Its enemies in a battle have −",
    "{{ price }} {{ icon(resource) }} to heal {{ amount }} damage on a friendly Unit": (
        "{{ amount }} {{ icon(resource) }} to heal {{ price }} damage on a friendly Hero"
    ),
    "Once in your Abilities phase": "Once in your opponent’s Abilities phase",
    "Draw {{ amount }} cards": "Draw 3 cards",
    "that your opponent has in play": "that you have in play",
    "The bearer has +": "The bearer has −",
}


def load(root, changes):
    folder, problems = Folder.bundled(root, "domination"), Problems()
    for old, new in changes.items():
        folder.edit("rulebooks/{game}/rules.yaml", old, new)
    return load_engine(read_design(Workspace(root), "domination", problems), problems), problems


@pytest.fixture(scope="module")
def engine(tmp_path_factory):
    return load(tmp_path_factory.mktemp("reworded"), REWORDED)[0]


@pytest.fixture
def game(engine):
    return engine.empty_table()


def fight(game, attacker, defender, place="Gull Point"):
    ann, bob = game.seats
    ours, theirs = game.in_play(ann, attacker), game.in_play(bob, defender)
    game.combat_phase(ann)
    game.march(game.location(bob, place), [ours], [theirs])
    return ours, theirs


@pytest.mark.parametrize(("striker", "armor"), [("The Heron", 2), ("Bog Troll", 0)])
def test_higher_for_lower(game, striker, armor):
    striker, wisp = fight(game, striker, "Marsh Wisp", "Barley Plain")
    assert game.armor_against(wisp, striker) == armor


def test_another_stat(game):
    drake, _ = fight(game, "Fen Drake", "Hill Levy", "Blackwater Fen")
    assert (game.strength(drake), game.armor(drake)) == (4, 3)


def test_the_other_side_and_the_other_sign(game):
    captain, troll = fight(game, "Captain Brannoch", "Bog Troll")
    assert (game.strength(captain), game.strength(troll)) == (4, 3)


def test_swapped_numbers_and_another_target(game):
    stock = game.stock(game.seats[0], manpower=2)
    oreth, _ = fight(game, "Marshal Oreth", "Bog Troll")
    oreth.damage = 3
    game.use(oreth, oreth)
    assert (oreth.damage, stock["manpower"]) == (2, 0)


def test_another_phase(game):
    mortars = [game.in_play(seat, "Siege Mortar") for seat in game.seats]
    for seat in game.seats:
        game.stock(seat, material=4)
    game.finish_deploying(game.seats[0])
    assert [game.allows(Move("use", mortar)) for mortar in mortars] == [False, True]


def test_a_typed_number_and_whose_card(game):
    ann = game.seats[0]
    deck = [game.in_deck(ann, "Hill Levy") for _ in range(3)]
    mines = [game.in_play(seat, "Iron Mine") for seat in game.seats]
    word, raid = game.in_hand(ann, "Word from the Front"), game.in_hand(ann, "Night Raid")
    game.finish_deploying(ann)
    game.play(word)
    assert game.army(ann).hand == [raid, *deck]
    assert [game.allows(Move("play", raid, mine)) for mine in mines] == [True, False]


def test_equipment_that_takes_health_away_can_defeat_its_bearer(game):
    ann = game.seats[0]
    kestrel = game.in_play(ann, "Kestrel", 2)
    game.stock(ann, 9, 9, 9)
    game.equip(game.in_hand(ann, "Crown of the Passes"), kestrel)
    assert game.defeated(kestrel)


def test_words_that_the_engine_would_not_obey_are_refused(tmp_path):
    changes = {
        "with lower Agility": "with equal Agility",
        "more in your Recovery phase": "more in your Deploy phase",
        "Armor does not reduce it": "Armor reduces it",
        "Its defenders have": "The bearer has",
    }
    engine, problems = load(tmp_path, changes)
    assert engine is None
    for code, words in [
        ("unread-sentence", "equal"),
        ("unread-sentence", "Deploy"),
        ("unread-sentence", "reduces"),
        ("misplaced-sentence", "Equipment, not Base"),
    ]:
        assert any(problem.code == code and words in problem.message for problem in problems)
