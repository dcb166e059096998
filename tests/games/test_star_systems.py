"""Star Systems: the source's figures, and each ruling."""

import json
from collections import Counter

import pytest
from support import Folder, bundled_engine

from publish.engine import Move, Refusal

GAME = "star-systems"


@pytest.fixture
def game():
    return bundled_engine(GAME).empty_table()


def decks():
    return {each.stem: each.deck for each in bundled_engine(GAME).design.decks}


def started(seed=0):
    return bundled_engine(GAME).start(list(decks().values()), seed)


def refusal(action, *arguments):
    with pytest.raises(Refusal) as caught:
        action(*arguments)
    return caught.value.rule


def siege_of_bramble(game, attacker="Judgement", defender="Screamers", damage=0):
    ann, bob = game.seats
    bramble, ours, theirs = game.planet(bob, "Bramble"), game.ship(ann, attacker, damage), game.ship(bob, defender)
    game.engaged(bramble, ours, theirs)
    game.moment(ann, "fire")
    return bramble, ours, theirs


def test_the_sources_two_ships(game):
    judgement, screamers = game.card("Judgement"), game.card("Screamers")
    assert (judgement.ship_class, judgement.cost, judgement.power, judgement.rate_of_fire) == ("capital", [2, 2], 4, 1)
    assert (judgement.shield, judgement.hull) == (1, 5)
    assert (screamers.ship_class, screamers.cost, screamers.power, screamers.rate_of_fire) == ("fighter", [1], 1, 2)


@pytest.mark.parametrize("split", [[1, 1, 1, 1], [2, 2], [3, 1]])
def test_power_1_with_rate_of_fire_4_splits(game, split):
    ann, bob = game.seats
    sisters = game.ship(bob, "Needle Sisters")
    enemies = [game.ship(ann, name) for name in ("The Hermit", "Mother Oolu", "Old Hunger", "Rust Beetles")]
    game.engaged(game.planet(bob, "Bramble"), sisters, *enemies)
    game.moment(bob, "fire")
    assert refusal(game.fire, sisters, [enemies[0]] * 5) == "shots"
    game.fire(sisters, [enemy for enemy, shots in zip(enemies, split, strict=False) for _ in range(shots)])
    assert [enemy.damage for enemy in enemies if enemy.damage] == split


def test_judgement_is_intercepted_hit_twice_and_bombards(game):
    ann, bob = game.seats
    bramble, judgement, screamers = (
        game.planet(bob, "Bramble"),
        game.ship(ann, "Judgement"),
        game.ship(bob, "Screamers"),
    )
    game.moment(ann, "engage")
    game.engage(judgement, bramble)
    game.done(ann)
    game.intercept(screamers, judgement)
    assert [each.members for each in game.engagements] == [[bramble, judgement, screamers]]
    assert judgement.tapped and screamers.tapped
    game.done(bob)
    game.hold_fire(judgement)
    game.done(ann)
    game.fire(screamers, [judgement, judgement])
    assert (judgement.shield, judgement.hull, bramble.defense) == (0, 4, 6)
    game.done(bob)
    assert (judgement.shield, judgement.hull, bramble.defense) == (1, 4, 2)
    assert game.engaged_with(judgement) == [bramble, judgement, screamers]


def test_any_planet_pays_for_screamers():
    for card in bundled_engine(GAME).design.cards:
        if card.type == "planet":
            game = bundled_engine(GAME).empty_table()
            ann = game.seats[0]
            assert game.allows(Move("produce", game.in_hand(ann, "Screamers"), [game.planet(ann, card)]))


@pytest.mark.parametrize(
    ("cycle", "names", "rule"),
    [
        (1, ["Anvil", "High Noon"], "cycle-cap"),
        (4, ["High Noon"], "paying"),
        (4, ["High Noon", "High Noon"], "paying"),
        (4, ["High Noon", "Farwatch"], "paying"),
        (4, ["Cinder", "Tollgate", "Anvil"], "paying"),
    ],
)
def test_judgement_needs_two_planets_that_each_pay_2(game, cycle, names, rule):
    ann = game.seats[0]
    planets = {name: game.planet(ann, name) for name in dict.fromkeys(names)}
    game.moment(ann, "produce", cycle)
    assert refusal(game.produce, game.in_hand(ann, "Judgement"), [planets[name] for name in names]) == rule


def test_paying_taps_each_planet_and_the_ship_enters_untapped(game):
    ann = game.seats[0]
    cinder, anvil, dray = game.planet(ann, "Cinder"), game.planet(ann, "Anvil"), game.in_hand(ann, "Marshal Dray")
    game.moment(ann, "produce", 3)
    game.produce(dray, [cinder, anvil])  # 3+2, named in the other order
    assert (cinder.tapped, anvil.tapped, dray.tapped, game.fleets[ann]) == (True, True, False, [dray])


def test_the_cycle_runs_up_and_down_and_caps_industry(game):
    anvil = game.planet(game.seats[0], "Anvil")
    assert (anvil.industry, game.output(anvil)) == (3, 1)
    assert game.pass_rounds(12) == [1, 2, 3, 4, 3, 2, 1, 2, 3, 4, 3, 2, 1]
    game.pass_rounds(3)
    assert (game.cycle, game.output(anvil)) == (4, 3)


def test_the_cycle_waits_for_both_turns(game):
    game.finish_turn()
    assert game.cycle == 1
    game.finish_turn()
    assert game.cycle == 2


def test_the_decks_are_40_cards_and_six_planets_and_use_every_keyword(game):
    assert len(game.cards) == 48
    for deck in decks().values():
        assert Counter(card.orbit for card in deck) == {None: 40, "frontier": 3, "core": 2, "homeworld": 1}
        assert max(Counter(deck).values()) == 3
    used = {ability.key for deck in decks().values() for card in deck for ability in card.keywords}
    assert used == set(bundled_engine(GAME).design.model.keywords)


def test_the_printed_set_makes_both_decks_at_once():
    needed = Counter(card for deck in decks().values() for card in deck)
    assert [entry.name for entry in bundled_engine(GAME).design.entries if entry.count < needed[entry.card]] == []


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("decks/meridian.yaml", "Judgement: 3", "Judgement: 2", "has 39 cards besides its planets, not 40"),
        ("decks/meridian.yaml", "Judgement: 3\n  Pell's Kites: 3", "Judgement: 4\n  Pell's Kites: 2", "has 4 copies"),
        ("decks/meridian.yaml", "Anvil: 1", "Anvil: 2", "needs 2 Core planets, but has 3"),
        ("2-meridian.yaml", "industry: 4", "industry: 5", "has Industry 5, not 1 to 4"),
        ("2-meridian.yaml", "cost: 4+4", "cost: 5+4", "costs 5+4, but each term must be from 1 to 4"),
    ],
)
def test_an_illegal_deck_or_card_is_reported(tmp_path, file, old, new, message):
    folder = Folder.bundled(tmp_path, GAME)
    folder.edit(f"cards/{GAME}/{file}", old, new)
    problems = json.loads(folder.run("cards", GAME, "--json").out)["problems"]
    assert any(message in problem["message"] for problem in problems)


def test_a_game_starts_with_six_planets_and_five_cards():
    game = started()
    assert [[len(pile) for pile in zone] for zone in (game.planets, game.hands, game.decks)] == [
        [6, 6],
        [5, 5],
        [35, 35],
    ]


def test_the_phases_come_in_order(game):
    ann, bob = game.seats
    judgement, bramble = game.ship(ann, "Judgement"), game.planet(bob, "Bramble")
    game.moment(ann, "draw")
    for step in ("draw", "produce"):
        assert (game.step, refusal(game.engage, judgement, bramble)) == (step, "turn-order")
        game.done(ann)
    game.engage(judgement, bramble)
    assert refusal(game.done, bob) == "turn-order"
    game.pass_rounds(1)
    assert (game.active, game.step, judgement.tapped) == (ann, "draw", False)


def test_planets_are_all_chosen_before_any_card_is_drawn_and_no_hand_is_too_big():
    game = started()
    ann = game.seats[0]
    for planet in game.planets[ann]:
        game.tap_to_draw(planet)
    assert len(game.hands[ann]) == 5
    game.finish_turn()
    assert len(game.hands[ann]) == 11


def test_a_neutralised_planet_still_taps_and_an_empty_deck_is_no_loss(game):
    ann = game.seats[0]
    bramble = game.planet(ann, "Bramble", 6)
    game.moment(ann, "draw")
    game.tap_to_draw(bramble)
    game.finish_turn()
    assert (bramble.tapped, game.hands[ann], game.outcome) == (True, [], None)
    game.pass_rounds(2)
    assert bramble.defense == 0


@pytest.mark.parametrize(
    ("fallen", "reachable"),
    [
        ([], ["Bramble", "Husk"]),
        (["Bramble"], ["Husk", "Deep Comb", "Amber Nest"]),
        (["Bramble", "Husk"], ["Deep Comb", "Amber Nest"]),
        (["Deep Comb"], ["Bramble", "Husk"]),
        (["Bramble", "Deep Comb"], ["Husk", "Amber Nest", "The Great Hum"]),
    ],
)
def test_the_gates(game, fallen, reachable):
    ann, bob = game.seats
    for name in ("Bramble", "Husk", "Deep Comb", "Amber Nest", "The Great Hum"):
        game.planet(bob, name, game.card(name).defense if name in fallen else 0)
    judgement = game.ship(ann, "Judgement")
    game.moment(ann, "engage")
    assert [str(each) for each in game.planets[bob] if game.allows(Move("engage", judgement, each))] == reachable


def test_ship_damage_is_simultaneous(game):
    _, judgement, brack = siege_of_bramble(game, defender="Gunner Brack", damage=4)
    game.fire(judgement, [brack])
    game.done(judgement.owner)
    game.fire(brack, [judgement])
    game.done(brack.owner)
    assert (game.discards, game.engagements) == ([[judgement], [brack]], [])


def test_a_destroyed_ship_does_not_bombard_and_takes_its_components_with_it(game):
    bramble, judgement, screamers = siege_of_bramble(game, damage=4)
    lance = game.attached(judgement, "Sun Lance")
    game.hold_fire(judgement)
    game.done(judgement.owner)
    game.fire(screamers, [judgement, judgement])
    game.done(screamers.owner)
    assert (bramble.defense, game.discards[0]) == (6, [judgement, lance])


def test_only_the_active_player_bombards_and_only_with_ships_that_held_fire(game):
    bramble, judgement, screamers = siege_of_bramble(game)
    assert refusal(game.done, judgement.owner) == "firing-order"
    game.fire(judgement, [screamers])
    game.pass_rounds(1)
    assert bramble.defense == 6
    game.finish_turn()
    assert bramble.defense == 2


@pytest.mark.parametrize(("target", "left"), [("Glasswings", (0, 2)), ("Screamers", (0, 1)), ("Widow Ixa", (0, 1))])
def test_a_shot_of_4_takes_only_1_hull_from_a_fighter(game, target, left):
    _, judgement, victim = siege_of_bramble(game, defender=target)
    game.fire(judgement, [victim])
    assert (victim.shield, victim.hull) == left


def test_a_fighter_only_intercepts_and_only_where_an_attacker_has_arrived(game):
    ann, bob = game.seats
    bramble, judgement, _ = siege_of_bramble(game)
    husk, kites, brack = game.planet(bob, "Husk"), game.ship(ann, "Pell's Kites"), game.ship(ann, "Gunner Brack")
    sisters, oolu = game.ship(bob, "Needle Sisters"), game.ship(bob, "Mother Oolu")
    game.moment(ann, "engage")
    assert (refusal(game.engage, kites, husk), refusal(game.join, kites, judgement)) == ("fighters", "fighters")
    game.engage(brack, husk)
    game.done(ann)
    assert refusal(game.intercept, sisters, bramble) == "intercept"
    game.intercept(sisters, husk)
    game.intercept(oolu, husk)
    assert game.engaged_with(husk) == [husk, brack, sisters, oolu]


def test_engaging_an_engaged_capital_joins_its_engagement(game):
    bramble, judgement, screamers = siege_of_bramble(game)
    sharks = game.ship(screamers.owner, "Void Sharks")
    game.moment(screamers.owner, "engage")
    game.engage(sharks, judgement)
    assert [each.members for each in game.engagements] == [[bramble, judgement, screamers, sharks]]
    assert refusal(game.engage, sharks, judgement) == "one-engagement"


def test_disengaging_taps_in_your_own_phase_and_ends_a_one_sided_engagement(game):
    _, judgement, screamers = siege_of_bramble(game)
    game.moment(judgement.owner, "engage")
    assert refusal(game.disengage, screamers) == "disengage"
    game.disengage(judgement)
    assert (judgement.tapped, screamers.tapped, game.engagements) == (True, False, [])


def test_ships_fight_on_without_a_neutralised_planet(game):
    bramble, sorrel, screamers = siege_of_bramble(game, attacker="Admiral Sorrel")
    game.finish_turn()
    assert (bramble.defense, game.engaged_with(sorrel)) == (0, [sorrel, screamers])


def test_components_fit_the_slots_and_a_planet_holds_one_facility(game):
    ann = game.seats[0]
    judgement, cinder = game.ship(ann, "Judgement"), game.planet(ann, "Cinder")
    game.attached(judgement, "Sun Lance")
    game.attached(cinder, "Minefield")
    assert refusal(game.produce, game.in_hand(ann, "Aegis Halo"), [cinder], judgement) == "slots"
    assert refusal(game.produce, game.in_hand(ann, "Royal Mint"), [cinder], cinder) == "one-facility"


def test_round_40_ends_in_a_draw(game):
    game.pass_rounds(39)
    assert game.outcome is None
    game.pass_rounds(1)
    assert (game.outcome.winner, game.outcome.rule) == (None, "round-limit")


def test_a_set_up_that_breaks_a_rule_is_refused(game):
    ann, bob = game.seats
    noon = game.planet(ann, "High Noon")
    assert refusal(game.planet, ann, "The Great Hum") == "system"
    assert refusal(game.ship, ann, "Judgement", 5) == "destroyed"
    assert refusal(game.in_deck, ann, *["Judgement"] * 4) == "copies"
    assert refusal(game.engaged, noon, game.ship(bob, "Void Sharks")) == "gates"
    assert refusal(game.moment, ann, "draw", 5) == "cycle"


def test_a_view_hides_both_decks_and_the_other_hand():
    game = started()
    view = game.view(game.seats[0])
    hidden = {name for name, zone in view.zones().items() if any(piece.hidden for piece in zone)}
    assert hidden == {"Ann's deck", "Bob's deck", "Bob's hand"}
    assert all(piece.hidden for name in hidden for piece in view.zones()[name])
