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
        'combatant, whatever its Armor."': 'combatant, less its Armor."',
        "Its defenders have": "The bearer has",
    }
    engine, problems = load(tmp_path, changes)
    assert engine is None
    for code, words in [
        ("unread-sentence", "equal"),
        ("unread-sentence", "Deploy"),
        ("unread-sentence", "less"),
        ("misplaced-sentence", "Equipment, not Base"),
    ]:
        assert any(problem.code == code and words in problem.message for problem in problems)


def test_a_second_effect_or_paid_ability_is_refused_where_it_is_typed(tmp_path):
    changes = {
        "Draw {{ amount }} cards.": "Draw {{ amount }} cards. Gain 1 Mana.",
        "to prevent {{ amount }} damage.": (
            "to prevent {{ amount }} damage. Once in your Abilities phase, pay 1 Mana to draw 2 cards."
        ),
    }
    engine, problems = load(tmp_path, changes)
    assert engine is None
    ward, scout = problems
    assert 'Mother Sedge": a card may have only one paid ability, but "Once in your Abilities' in ward.message
    assert 'only one Event effect, but "Gain 1 Mana" follows "Draw 2 cards"' in scout.message
    lines = (tmp_path / scout.place.file).read_text(encoding="utf-8").split("\n")
    assert lines[scout.place.line - 1][scout.place.column - 1 :].startswith("Gain 1 Mana")


def test_an_unread_event_is_played_and_does_nothing(tmp_path):
    folder, problems = Folder.bundled(tmp_path, "domination"), Problems()
    folder.edit("cards/{game}/4-events.yaml", "name: Spring Tide", "name: Spring Tide\n  unread: true")
    game = load_engine(read_design(Workspace(tmp_path), "domination", problems), problems).empty_table()
    ann = game.seats[0]
    tide = game.in_hand(ann, "Spring Tide")
    game.finish_deploying(ann)
    game.play(tide)
    assert (game.army(ann).discard, game.army(ann).stock["mana"]) == ([tide], 0)
