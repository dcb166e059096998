"""Each of Domination's keywords has its effect."""

import pytest
from support import bundled_engine

from publish.engine import Move

ENGINE = bundled_engine("domination")
ANN, BOB = ENGINE.empty_table().seats


@pytest.fixture
def game():
    return ENGINE.empty_table()


def fight(game, attackers, defenders, place="Gull Point"):
    """Ann's cards attack Bob's. Returns the pieces of both, in the order given."""
    ours, theirs = [game.in_play(ANN, name) for name in attackers], [game.in_play(BOB, name) for name in defenders]
    game.combat_phase(ANN)
    game.march(game.location(BOB, place), ours, theirs)
    return ours + theirs


def stats(game, piece):
    return game.strength(piece), game.agility(piece), game.armor(piece), game.health(piece)


@pytest.mark.parametrize(
    ("striker", "target", "damage"),
    [
        pytest.param("Crag Archers", "Shieldwall", 1, id="piercing"),
        pytest.param("Crag Archers", "Hill Levy", 3, id="piercing-with-no-armor-to-ignore"),
        pytest.param("Border Lancers", "The Heron", 2, id="evasive"),
        pytest.param("The Heron", "The Heron", 3, id="evasive-against-an-equal"),
    ],
)
def test_piercing_and_evasive(game, striker, target, damage):
    assert game.blow(*fight(game, [striker], [target])) == damage


def test_guard(game):
    drake, _, wall, levy = fight(game, ["Fen Drake", "Bog Troll"], ["Shieldwall", "Hill Levy"])
    assert game.legal_moves(ANN) == [Move("attack", drake, wall)]
    assert levy in game.battle.defenders


def test_retaliate_ignores_armor(game):
    oreth, pikes = fight(game, ["Marshal Oreth"], ["Pike Company"])
    game.attack(oreth, pikes)
    assert (game.defeated(pikes), oreth.damage) == (True, 1)


def test_regenerate_and_supply(game):
    hydra = game.in_play(BOB, "The Old Hydra", 5)
    game.in_play(BOB, "Free Port")
    game.in_play(BOB, "Crystal Grotto")
    game.combat_phase(ANN)
    game.end_turn(ANN)
    assert (hydra.damage, game.army(BOB).stock) == (2, {"manpower": 1, "mana": 3, "material": 1})


@pytest.mark.parametrize(("place", "strength"), [("Blackwater Fen", 6), ("Tanglewood", 4)])
def test_ambush(game, place, strength):
    assert game.strength(fight(game, ["Fen Drake"], ["Hill Levy"], place)[0]) == strength


def test_inspire_helps_only_allies_in_the_battle(game):
    reserve = game.in_play(ANN, "Hill Levy")
    pieces = fight(game, ["Captain Brannoch", "Hill Levy"], ["Hill Levy"])
    assert [game.strength(piece) for piece in (*pieces, reserve)] == [4, 3, 2, 2]


def test_a_negation_stops_at_zero(game):
    levy, wall = fight(game, ["Hill Levy"], ["Shieldwall"], "The Glass Waste")
    assert (game.armor(levy), game.armor(wall)) == (0, 2)


@pytest.mark.parametrize(
    ("card", "expected"),
    [
        ("Captain Brannoch", (4, 3, 0, 3)),
        ("Kestrel", (2, 6, 0, 3)),
        ("Marshal Oreth", (2, 3, 2, 3)),
        ("Old Torvald", (2, 3, 0, 6)),
        ("Tempered Blade", (3, 3, 0, 3)),
        ("Feather Cloak", (2, 5, 0, 3)),
    ],
)
def test_leader_and_gives(game, card, expected):
    levy = game.in_play(ANN, "Hill Levy")
    game.attached_to(levy, card)
    assert (stats(game, levy), game.has_guard(levy)) == (expected, False)


def test_restricted(game):
    hosts = game.in_play(ANN, "Kestrel"), game.in_play(ANN, "Hill Levy")
    items = [game.in_hand(ANN, name) for name in ("The Drowned Blade", "Venom Fang", "Tempered Blade")]
    game.stock(ANN, 9, 9, 9)
    allowed = [[game.allows(Move("equip", item, host)) for host in hosts] for item in items]
    assert allowed == [[True, False], [False, True], [True, True]]


def test_rally_heals_a_wounded_unit(game):
    stock = game.stock(ANN, manpower=1)
    oreth, wall, troll = fight(game, ["Marshal Oreth", "Shieldwall"], ["Bog Troll"])
    oreth.damage, wall.damage, troll.damage = 3, 3, 3
    assert game.legal_moves(ANN) == [Move("use", oreth, wall), Move("decline", ANN)]
    game.use(oreth, wall)
    assert (wall.damage, stock["manpower"]) == (1, 0)


def test_blast_ignores_armor_and_works_once_a_battle(game):
    stock = game.stock(ANN, mana=9)
    ilvane, wall = fight(game, ["Ilvane"], ["Shieldwall"])
    game.use(ilvane, wall)
    assert (wall.damage, stock["mana"]) == (2, 7)
    game.attack(ilvane, wall)
    game.attack(wall, ilvane)
    game.press_on(ANN)
    assert game.legal_moves(ANN) == [Move("attack", ilvane, wall)]


def test_ward_works_only_against_an_enemys_attack(game):
    game.stock(ANN, mana=1)
    sedge, troll = fight(game, ["Mother Sedge"], ["Bog Troll"])
    game.attack(sedge, troll)
    assert troll.damage == 1
    game.attack(troll, sedge)
    game.use(sedge)
    assert sedge.damage == 1


def test_bombard_works_once_in_each_of_its_owners_turns(game):
    game.base(BOB, "The Heartwood")
    mortar, stock = game.in_play(ANN, "Siege Mortar"), game.stock(ANN, material=20)
    for seat in (ANN, BOB, ANN):
        game.finish_deploying(seat)
        if seat == ANN:
            game.use(mortar)
        assert not game.allows(Move("use", mortar))
        game.end_turn(seat)
    assert (game.army(BOB).base_points, stock["material"]) == (6, 12)


def test_harry_works_in_the_opponents_turn(game):
    ours, theirs = game.in_play(ANN, "Storm Crows"), game.in_play(BOB, "Storm Crows")
    game.stock(ANN, mana=2)
    game.stock(BOB, mana=2)
    game.finish_deploying(ANN)
    assert not game.allows(Move("use", ours, theirs))
    game.use(theirs, ours)
    assert ours.damage == 1


def test_surge_and_hex_last_until_the_battle_ends(game):
    charge, fog = game.in_hand(ANN, "Sound the Charge"), game.in_hand(ANN, "Creeping Fog")
    lancers, troll = fight(game, ["Border Lancers"], ["Bog Troll"])
    game.decline(ANN)
    game.attack(lancers, troll)
    game.play(charge, lancers)
    game.play(fog, troll)
    game.attack(troll, lancers)
    assert (troll.damage, lancers.damage) == (4, 1)
    game.withdraw(ANN)
    assert (game.strength(lancers), game.strength(troll)) == (4, 4)


def test_a_smite_that_clears_the_field_wins_the_battle(game):
    bolt = game.in_hand(ANN, "Forked Lightning")
    _, wisp = fight(game, ["The Heron"], ["Marsh Wisp"])
    game.play(bolt, wisp)
    assert (game.defeated(wisp), game.battle, len(game.army(ANN).locations)) == (True, None, 1)


def test_mend_and_parry(game):
    surgeon, line = game.in_hand(BOB, "Field Surgeon"), game.in_hand(BOB, "Hold the Line")
    wyrm, troll = fight(game, ["Ember Wyrm"], ["Bog Troll"], "Barley Plain")
    troll.damage = 4
    game.play(surgeon, troll)
    assert troll.damage == 1
    game.decline(BOB)
    game.attack(wyrm, troll)
    game.play(line)
    assert troll.damage == 3


def test_shatter_defeats_a_bearer_who_needed_the_health(game):
    sunder = game.in_hand(ANN, "Sunder")
    _, oreth = fight(game, ["Kestrel"], ["Marshal Oreth"])
    crown = game.attached_to(oreth, "Crown of the Passes")
    oreth.damage = 6
    game.play(sunder, crown)
    assert game.army(BOB).discard == [crown, oreth]


def test_scout_windfall_pillage_and_undermine(game):
    game.base(BOB, "The Heartwood")
    mine, deck = game.in_play(BOB, "Iron Mine"), [game.in_deck(ANN, "Hill Levy") for _ in range(3)]
    *untargeted, raid = (
        game.in_hand(ANN, name) for name in ("Word from the Front", "Spring Tide", "Sappers", "Night Raid")
    )
    game.finish_deploying(ANN)
    for event in untargeted:
        game.play(event)
    game.play(raid, mine)
    ann, bob = game.armies
    assert (ann.hand, ann.stock["mana"], ann.discard) == (deck[:2], 3, [*untargeted, raid])
    assert (bob.resources, bob.discard, bob.base_points) == ([], [mine], 6)
