"""Each built-in sentence, played at a real table."""

import pytest
from tables import Sitting, trial

from publish.engine import Move, Refusal
from publish.engine.state import script_of
from publish.sources.problems import Fault

ANN, BOB, CAL = 0, 1, 2


def seated(root, *texts, **more):
    return (
        Sitting(trial(root, *texts, **more), 3)
        .put(ANN, deck="Clock Saw Groat Awl", hand="Bit Bit Saw", discard_pile="Jinx")
        .put(BOB, deck="Saw Bit", hand="Bit Awl Clock Groat")
        .put(CAL, deck="Bit Awl", hand="Bit")
        .put(None, stall="Awl Groat Clock")
    )


# A sentence, the answers to its questions, and what is then where. A key is Ann's, unless it starts with another name.
PLAYS = [
    ("Draw 2 cards.", [], {"hand": "Bit Bit Saw Awl Groat", "deck": "Clock Saw"}),
    ("Draw five cards!", [], {"hand": "Bit Bit Saw Awl Groat Saw Clock Jinx", "discard_pile": ""}),
    ("+9 Cards", [], {"hand": "Bit Bit Saw Awl Groat Saw Clock Jinx"}),
    ("Draw up to 2 cards.", [1], {"hand": "Bit Bit Saw Awl"}),
    ("Draw until you have 4 cards in hand.", [], {"hand": "Bit Bit Saw Awl"}),
    ("Draw until you have 2 cards in hand.", [], {"hand": "Bit Bit Saw"}),
    ("Discard a card.", ["Saw"], {"hand": "Bit Bit", "discard_pile": "Jinx Saw"}),
    ("Discard a Coin.", [], {"hand": "Bit Saw"}),
    ("Discard 5 cards.", [], {"hand": ""}),
    ("Discard your hand, then draw that many.", [], {"hand": "Awl Groat Saw"}),
    ("Discard any number of cards, then draw that many.", ["Bit Bit"], {"hand": "Saw Awl Groat"}),
    ("Discard any number of cards, then draw that many.", [""], {"hand": "Bit Bit Saw"}),
    ("Discard down to 1 card.", ["Bit Saw"], {"hand": "Bit"}),
    ("Discard all Coins.", [], {"hand": "Saw"}),
    ("Discard a non-Coin card.", [], {"hand": "Bit Bit"}),
    ("Discard a Blue Tool or a Trick.", [], {"hand": "Bit Bit"}),
    ("Discard the top 2 cards of your deck.", [], {"deck": "Clock Saw", "discard_pile": "Jinx Awl Groat"}),
    ("Discard the bottom card of your deck.", [], {"deck": "Saw Groat Awl"}),
    ("Trash this. Gain a card costing less than it.", ["Groat"], {"trash": "Test", "discard_pile": "Jinx Groat"}),
    ("Trash a card. Gain a card costing exactly 2 more than it.", ["Bit"], {"discard_pile": "Jinx Awl"}),
    ("Trash a Wonder. Gain a card costing up to 9 more than it.", [], {"discard_pile": "Jinx"}),
    ("Draw a card. You may trash a card. Gain a card costing up to 9 more than it.", ["no"], {"discard_pile": "Jinx"}),
    ("Trash a card with Power 3 or more. Gain pennies equal to its cost.", [], {"trash": "Saw", "penny": 5}),
    ("Trash a Coin. Trash a Tool. Gain a penny for each card trashed.", [], {"penny": 2}),
    ("Gain a card costing 3 to 5.", [], {"discard_pile": "Jinx Groat"}),
    ("Gain a card costing 2 {penny} or less from the stall.", [], {"discard_pile": "Jinx Awl"}),
    ("Gain a Clock onto your deck.", [], {"deck": "Clock Saw Groat Awl Clock", "stall": "Awl Groat"}),
    ("Gain a card to your hand costing up to 2.", [], {"hand": "Bit Bit Saw Awl"}),
    ("Put a Tool on the bottom of your deck.", [], {"deck": "Saw Clock Saw Groat Awl"}),
    ("Put a card from your discard pile in your hand.", [], {"hand": "Bit Bit Saw Jinx"}),
    ("Put the top 2 cards of your deck on top of your discard pile.", [], {"discard_pile": "Jinx Groat Awl"}),
    ("Put a card from your deck into your hand.", [], {"hand": "Bit Bit Saw Awl"}),
    ("Put a Tool from your deck into your hand.", ["Saw"], {"deck": "Clock Groat Awl"}),
    ("Search your deck for a card. Put it into your hand.", ["Clock"], {"hand": "Bit Bit Saw Clock"}),
    ("Look at the top 2 cards of your deck. Put them back.", [], {"deck": "Clock Saw Groat Awl"}),
    (
        "Look at the top 2 cards of your deck. Put them back in any order.",
        ["Awl Groat"],
        {"deck": "Clock Saw Awl Groat"},
    ),
    (
        "Reveal the top 3 cards of your deck. Put one of them into your hand. Discard the rest.",
        ["Groat"],
        {"hand": "Bit Bit Saw Groat", "discard_pile": "Jinx Awl Saw", "deck": "Clock"},
    ),
    (
        "Reveal cards from your deck until you reveal a Trick. Put it into your hand and trash the rest.",
        [],
        {"hand": "Bit Bit Saw Jinx", "trash": "Awl Groat Saw Clock"},
    ),
    (
        "Reveal the top card of your deck. If it is a Coin, trash it. Otherwise, discard it.",
        [],
        {"trash": "", "discard_pile": "Jinx Awl"},
    ),
    (
        "Reveal the top card of your deck. You may trash it. If you don't, put it into your hand.",
        ["no"],
        {"hand": "Bit Bit Saw Awl"},
    ),
    ("Reveal your hand. Gain a penny for each different card revealed.", [], {"penny": 2}),
    ("Shuffle your discard pile into your deck.", [], {"discard_pile": "", "deck": "Clock Saw Groat Awl Jinx"}),
    ("Play a Coin from your hand twice.", [], {"penny": 2, "play_area": "Test Bit", "hand": "Bit Saw"}),
    ("Play all Coins from your hand.", [], {"penny": 2, "hand": "Saw"}),
    ("Gain {penny}{penny}{penny}. Pay {penny} {penny} to gain 1 renown.", [], {"penny": 1, "renown": 1}),
    ("+1 Card +2 {penny}", [], {"penny": 2, "hand": "Bit Bit Saw Awl"}),
    ("Gain 2 pennies and 1 renown. Lose 3 pennies.", [], {"penny": 0, "renown": 1}),
    ("Gain a penny. Pay 2 pennies to gain 5 renown.", [], {"penny": 1, "renown": 0}),
    ("Gain 3 pennies. Pay 2 pennies to gain 5 renown.", [], {"penny": 1, "renown": 5}),
    ("Gain 3 pennies. You may pay 2 pennies. If you do, gain 1 renown.", ["yes"], {"penny": 1, "renown": 1}),
    ("Gain a penny. You may pay 2 pennies. If you do, gain 1 renown.", [], {"penny": 1, "renown": 0}),
    ("Gain 3 pennies. Pay a penny and discard a Wonder to gain 1 renown.", [], {"penny": 3, "renown": 0}),
    ("Discard 4 cards to gain 1 renown.", [], {"hand": "Bit Bit Saw", "renown": 0}),
    ("You may trash a Bit for +3 {penny}.", ["yes"], {"penny": 3, "trash": "Bit"}),
    ("You may discard 4 cards. If you do, gain 1 renown.", ["yes"], {"hand": "", "renown": 0}),
    ("You may trash a Coin. If you do, gain a penny. Otherwise, gain 1 renown.", ["no"], {"penny": 0, "renown": 1}),
    ("You may trash a Coin. If you do, gain a penny. Otherwise, gain 1 renown.", ["yes"], {"penny": 1, "renown": 0}),
    ("You may draw a card, then gain a penny. Gain 1 renown.", ["no"], {"penny": 0, "renown": 1}),
    ("Choose one: draw a card; gain a penny and draw a card; or gain 2 renown.", [2], {"penny": 1, "renown": 0}),
    ("Gain a penny or gain 2 renown.", [2], {"penny": 0, "renown": 2}),
    ("Gain 2 pennies for each Coin in your hand.", [], {"penny": 4}),
    ("Gain a penny for every 3 cards you own.", [], {"penny": 3}),
    ("Draw a card and gain a penny for each Coin in your hand.", [], {"hand": "Bit Bit Saw Awl", "penny": 2}),
    ("For each Coin in your hand, trash it.", [], {"trash": "Bit Bit"}),
    ("Gain a penny twice.", [], {"penny": 2}),
    ("If you have 2 or more Coins in hand, gain a penny.", [], {"penny": 1}),
    ("If you have 3 Coins in hand or the trash is empty, gain a penny.", [], {"penny": 1}),
    ("If you have a Tool in your play area and you have a penny, gain 1 renown.", [], {"renown": 0}),
    ("If you have another Tool in play, gain a penny.", [], {"penny": 0}),
    ("If an opponent has 3 or more renown, gain a penny.", [], {"penny": 1}),
    ("If each other player has 3 or more renown, gain a penny.", [], {"penny": 0}),
    ("Gain a penny unless you have no cards in hand.", [], {"penny": 1}),
    ("Play a Bit. If you have played 2 cards this turn, gain 1 renown.", [], {"renown": 1}),
    ("Each player draws a card.", [], {"hand": "Bit Bit Saw Awl", "cal hand": "Bit Awl"}),
    (
        "Each other player discards down to 3 cards.",
        ["Clock"],
        {"bob discard_pile": "Clock", "cal hand": "Bit", "hand": "Bit Bit Saw"},
    ),
    (
        "Each other player with 2 or more cards in hand discards a Bit.",
        [],
        {"bob discard_pile": "Bit", "cal hand": "Bit"},
    ),
    ("The player to your right gains a Clock.", [], {"cal discard_pile": "Clock"}),
    ("An opponent gains 2 renown.", ["Cal"], {"cal renown": 2, "bob renown": 0}),
    ("Discard the top card of each other player's deck.", [], {"bob discard_pile": "Bit", "cal discard_pile": "Awl"}),
    ("Look at an opponent's hand. Discard a card from their hand.", ["Bob", "Clock"], {"bob discard_pile": "Clock"}),
    (
        "Each other player reveals the top card of their deck. If it is a Coin, they trash it.",
        [],
        {"trash": "Bit", "cal deck": "Bit Awl"},
    ),
    (
        "Each other player may discard a Tool. If they don't, they gain 1 renown.",
        ["yes"],
        {"bob renown": 0, "cal renown": 1},
    ),
    (
        "Each other player trashes the top card of their deck. Gain one of the trashed cards.",
        ["Awl"],
        {"trash": "Bit", "discard_pile": "Jinx Awl"},
    ),
    ("At the start of your next turn, gain 2 renown.", ["end", "end"], {"renown": 0}),
    ("At the start of your next turn, gain 2 renown.", ["end"] * 6, {"renown": 2}),
    ("At the end of your turn, gain 1 renown.", ["end", "end"], {"renown": 1}),
    ("Gain a Clock. At the end of this turn, trash it.", ["end"], {"trash": "Clock"}),
    ("When you discard this, gain 1 renown.", ["end"], {"renown": 1}),
    ("When you play a Tool, gain 1 renown.", [], {"renown": 0}),
    ("When you gain a penny, gain 1 renown.\nGain 2 pennies.", [], {"renown": 2}),
    ("When you gain pennies, gain 1 renown.\nGain 2 pennies.", [], {"renown": 1}),
    ("The first time you play a Coin this turn, gain 1 renown. Play all Coins.", [], {"renown": 1}),
    ("Play a Bit. The first time you play a Coin this turn, gain 1 renown. Play a Bit.", [], {"renown": 0}),
    ("Play a Bit. The next time you play a Coin this turn, gain 1 renown. Play a Bit.", [], {"renown": 1}),
    ("Cards cost 1 less this turn. Gain a card costing 1.", [], {"discard_pile": "Jinx Awl"}),
    ("Your Tools have +2 Power.\nTrash a card with Power 5.", [], {"trash": "Saw"}),
    ("~~Draw 3 cards.~~ **Draw** *one* card. *(Then smile.)*", [], {"hand": "Bit Bit Saw Awl"}),
]


@pytest.mark.parametrize(
    ("text", "answers", "expected"), PLAYS, ids=[f"{n} {each[0][:40]}" for n, each in enumerate(PLAYS)]
)
def test_a_card_does_what_it_says(tmp_path, text, answers, expected):
    table = seated(tmp_path, text).play().answer(*answers)
    seats = {"bob": BOB, "cal": CAL}
    found = {key: table.has(seats.get(key.split()[0], ANN), key.split()[-1]) for key in expected}
    assert (found, table.game.asked) == (expected, None)


def test_dice_and_random_cards_come_from_the_games_chance(tmp_path):
    table = seated(tmp_path, "Roll 2 dice. If you roll 9 or more, gain that many pennies. Discard a card at random.")
    script_of(table.game).dice, script_of(table.game).draws = [4, 5], [table.game.cards.saw]
    table.play()
    assert (table.has(ANN, "penny"), table.has(ANN, "hand")) == (9, "Bit Bit")


WATCH = "When another player plays a Trick, you may reveal this from your hand to be unaffected by it."


def test_reactions_come_first_in_seat_order_and_spare_only_their_own_player(tmp_path):
    table = seated(tmp_path, WATCH).put(BOB, hand="Test Test").put(CAL, hand="Test").play("Jinx")
    assert table.game.asked == BOB
    assert table.answer("no").game.asked == CAL  # Bob is not asked again for his second copy
    assert table.answer("yes").game.asked == BOB
    table.answer("Awl")
    assert (table.has(BOB, "discard_pile"), table.has(CAL, "hand"), table.game.asked) == ("Awl", "Bit Test", None)


def test_a_reaction_works_only_from_its_own_zone(tmp_path):
    table = seated(tmp_path, WATCH, "When another player plays a Coin, gain 1 renown.")
    table.put(BOB, play_area="Test", hand="Other").put(CAL, play_area="Other").play("Bit").play("Jinx").answer("Awl")
    assert (table.has(BOB, "renown"), table.has(CAL, "renown"), table.has(CAL, "hand")) == (0, 1, "")


def test_buying_is_gaining_but_gaining_is_not_buying(tmp_path):
    table = seated(tmp_path, "When you buy this, gain 1 renown.\nWhen you gain this, gain 10 renown.", "Gain a Test.")
    table.game.give(table.seat(ANN), "penny", 4)
    assert table.buy("Test").has(ANN, "renown") == 11
    assert table.put(None, stall="Test").play("Other").has(ANN, "renown") == 21


def test_a_sentence_that_leans_on_a_moment_goes_on_with_it(tmp_path):
    table = seated(
        tmp_path, "When you buy this, reveal the top card of your deck. If it is a Tool, trash it. Gain a penny."
    )
    table.game.give(table.seat(ANN), "penny", 4)
    assert (table.buy("Test").has(ANN, "trash"), table.has(ANN, "penny")) == ("Awl", 0)
    assert (table.play().has(ANN, "trash"), table.has(ANN, "penny")) == ("Awl", 1)


def test_a_lasting_change_reaches_the_price_and_derived_values_and_ends_with_the_turn(tmp_path):
    table = seated(tmp_path, "Cards cost 3 less this turn.", model="derived: {double: card.cost * 2}\n").play()
    game, clock, awl = table.game, table.piece(None, "stall", "Clock"), table.piece(None, "stall", "Awl")
    assert (game.value(clock, "cost"), game.value(clock, "double"), game.value(awl, "cost")) == (3, 6, 0)
    assert game.allows(Move("buy", awl)) and not game.allows(Move("buy", clock))
    assert table.answer("end").game.value(clock, "cost") == 6


def test_a_change_to_this_card_works_in_the_market(tmp_path):
    table = seated(tmp_path, "This costs 1 less for each Coin you have in play.").put(None, stall="Test")
    assert table.play("Bit").play("Bit").buy("Test").has(ANN, "penny") == 0


def test_worth_counts_in_every_zone_of_its_player(tmp_path):
    table = seated(tmp_path, "Worth 1 renown for every 4 cards you own.", "Worth −2 {renown}.")
    table.put(ANN, discard_pile="Test Other").put(None, trash="Clock")
    assert [table.game.score(seat) for seat in table.game.seats] == [3 + 2 - 2, 3, 0]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (lambda t: Move("choose", t.seat(ANN), t.piece(ANN, "hand", "Saw")), "Ann must choose(ann, …) 2 cards"),
        (lambda t: Move("choose", t.seat(ANN), [t.piece(ANN, "hand", "Saw")] * 2), "Ann cannot choose Saw"),
        (lambda t: Move("choose", t.seat(ANN), t.piece(BOB, "hand", "Awl")), "Ann cannot choose Awl"),
        (lambda t: Move("choose", t.seat(BOB), t.piece(ANN, "hand", "Saw")), "Ann must first choose"),
        (lambda t: Move("yes", t.seat(ANN)), 'for "Discard 2 cards"'),
        (lambda t: Move("end_turn"), "Ann must first choose"),
        (lambda t: Move("play", t.piece(ANN, "hand", "Bit")), "Ann must first choose"),
    ],
)
def test_a_wrong_answer_is_refused_with_what_is_wanted(tmp_path, move, reason):
    table = seated(tmp_path, "Discard 2 cards.").play()
    with pytest.raises(Refusal) as refusal:
        table.game.apply(move(table))
    assert reason in refusal.value.reason
    assert table.has(ANN, "hand") == "Bit Bit Saw"


def test_a_copy_made_at_a_choice_goes_its_own_way(tmp_path):
    table = seated(tmp_path, "Trash up to 2 cards. Gain a penny for each card trashed.").play()
    game, ann = table.game, table.seat(ANN)
    twin = game.copy()
    assert sorted(map(str, twin.legal_moves(ann))) == ["choose(Ann, [])", "select(Ann, Bit)", "select(Ann, Saw)"]
    twin.apply(Move("select", ann, table.piece(ANN, "hand", "Saw")))
    twin.apply(twin.legal_moves(ann)[0])
    assert (twin.counter(ann, "penny"), twin.asked, game.counter(ann, "penny"), game.asked) == (2, None, 0, ann)


def test_a_view_shows_what_was_looked_at_and_hides_what_another_is_asked(tmp_path):
    table = seated(tmp_path, "Look at the top 2 cards of your deck. Trash one of them.").play()
    ann, bob = table.seat(ANN), table.seat(BOB)
    own, other = table.game.view(ann), table.game.view(bob)
    assert [piece.hidden for piece in own.zone(ann, "deck")] == [True, True, False, False]
    assert all(piece.hidden for zone in ("deck", "hand") for piece in other.zone(ann, zone))
    assert not any(piece.hidden for piece in other.zone(bob, "hand") + other.zone(ann, "discard pile"))
    assert (other.asked, other._state.todo, other._state.question.options) == (ann, [], [])


def test_cards_that_set_each_other_off_for_ever_are_named(tmp_path):
    table = seated(tmp_path, "When you gain a penny, gain 1 renown.", "When you gain renown, gain a penny.")
    with pytest.raises(Fault) as fault:
        table.put(ANN, play_area="Test Other").play("Bit")
    assert fault.value.code == "endless-effects" and fault.value.place.file == "cards/trial/cards.yaml"
    assert "on Test" in fault.value.message and "on Other" in fault.value.message
