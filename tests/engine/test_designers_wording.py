"""Sentences as designers word them: each does what a player would expect, or is refused with what to add."""

import pytest
from tables import TABLE, Sitting, problem_of, trial

from publish.engine import Move
from publish.engine.state import script_of

ANN, BOB, CAL = 0, 1, 2
SHARED = TABLE.replace("  setup:", "    flood: {starts_at: 3}\n  setup:").replace(
    "      actions:\n", "      actions:\n        beg: {do: Gain a penny.}\n"
)


def seated(root, text):
    table = (
        Sitting(trial(root, text, table=SHARED), 3)
        .put(ANN, deck="Jinx Saw Groat Awl", hand="Bit Saw", discard_pile="Jinx")
        .put(BOB, deck="Saw Bit", hand="Bit Bit", play_area="Awl Saw")
        .put(CAL, deck="Bit Awl", hand="Bit")
        .put(None, stall="Awl Groat Clock")
    )
    table.game.give(table.seat(BOB), "renown", 2)
    return table


PLAYS = [
    ("Each opponent discards a card and you draw a card.", [], {"hand": "Bit Saw Awl", "cal hand": ""}),
    ("Each opponent discards a card and you gain that many pennies.", [], {"penny": 2}),
    ("Draw a card, gain a penny, or gain 2 renown.", [3], {"hand": "Bit Saw", "penny": 0, "renown": 2}),
    ("Choose one — draw a card, gain a penny, or gain 2 renown.", [2], {"penny": 1}),
    ("Gain 2 pennies or 1 renown.", [2], {"penny": 0, "renown": 1}),
    ("Gain 2 pennies, 1 renown, and 1 flood.", [], {"penny": 2, "renown": 1, "flood": 4}),
    ("Pay 2 pennies and gain 1 renown.", [], {"renown": 0}),
    ("+2 {penny}. Pay 2 pennies, then gain 1 renown.", [], {"penny": 0, "renown": 1}),
    ("Discard a Coin and pay 2 pennies to gain 1 renown.", [], {"hand": "Bit Saw", "renown": 0}),
    ("Draw a card and pay 2 pennies to gain 1 renown.", [], {"hand": "Bit Saw Awl", "renown": 0}),
    ("Discard your hand and play area, then draw a card.", [], {"hand": "Awl", "play_area": ""}),
    ("Trash a Coin and a Tool to gain 3 pennies.", [], {"penny": 3, "trash": "Bit Saw"}),
    ("Trash a Coin and a Wonder to gain 3 pennies.", [], {"penny": 0, "trash": ""}),
    ("If a player's renown is 2 or more, gain a penny.", [], {"penny": 1}),
    (
        "Reveal the top card of your deck. If it's a Coin, draw a card. If the revealed card is a Tool, gain a penny.",
        [],
        {"penny": 1},
    ),
    ("Gain a penny when you draw a card. Draw 2 cards.", [], {"penny": 2}),
    ("Trash up to 2 cards from your hand and/or discard pile.", ["Bit Jinx"], {"trash": "Bit Jinx"}),
    ("Draw a card from the stall.", ["Groat"], {"hand": "Bit Saw Groat"}),
    ("Trash a card in your hand or discard pile.", ["Jinx"], {"trash": "Jinx", "hand": "Bit Saw"}),
    ("Trash 3 cards from your hand or your discard pile.", [], {"trash": "Bit Saw Jinx"}),
    ("Trash one of an opponent's Tools in play.", ["Bob", "Awl"], {"bob play_area": "Saw"}),
    ("Trash all your opponent's Tools in play.", ["Bob"], {"bob play_area": ""}),
    ("Gain a penny for each Tool target opponent controls.", ["Bob"], {"penny": 2}),
    ("Steal 3 renown from an opponent.", ["Bob"], {"renown": 2, "bob renown": 0}),
    ("Each other player loses 1 renown. Gain that much renown.", [], {"renown": 1}),
    ("+5 {penny}. Lose half your pennies. Draw a card. Gain that much renown.", [], {"penny": 3, "renown": 2}),
    ("Gain a penny. If you control a Tool, gain 3 pennies instead.", [], {"penny": 3}),
    ("Gain a penny. If you control 2 Tools, gain 3 pennies instead.", [], {"penny": 1}),
    ("If you have less renown than an opponent, gain a penny.", [], {"penny": 1}),
    ("If you have less renown than each other player, gain a penny.", [], {"penny": 0}),
    (
        "If no player has 3 renown, gain a penny. If no player has 2 renown, gain 1 renown.",
        [],
        {"penny": 1, "renown": 0},
    ),
    ("Raise the flood by 2. Remove 1 flood. Gain a penny for each flood.", [], {"flood": 4, "penny": 4}),
    ("Add 1 flood per player.", [], {"flood": 6}),
    ("Add 1 flood unless you discard a Coin.", ["yes"], {"flood": 3, "hand": "Saw"}),
    ("Unless you discard a Coin, add 1 flood.", ["no"], {"flood": 4, "hand": "Bit Saw"}),
    ("Each other player gains a penny unless they discard 2 cards.", ["yes"], {"bob penny": 0, "cal penny": 1}),
    ("Choose an opponent. They must discard a card.", ["Cal"], {"cal hand": "", "hand": "Bit Saw"}),
    ("An opponent reveals their hand. Choose a card from it. They discard it.", ["Bob"], {"bob discard_pile": "Bit"}),
    ("Give a Tool to the player on your right.", [], {"cal hand": "Bit Saw"}),
    (
        "Reveal the top card of your deck. If it's a Coin, trash it. If not, discard it.",
        [],
        {"discard_pile": "Jinx Awl"},
    ),
    (
        "Look at the top 2 cards of your deck. Put one of them into your hand and the other under your deck.",
        ["Groat"],
        {"hand": "Bit Saw Groat", "deck": "Awl Jinx Saw"},
    ),
    ("When you buy a Coin, draw a card. Then gain a penny.", [], {"penny": 0}),
]


@pytest.mark.parametrize(("text", "answers", "expected"), PLAYS, ids=[each[0][:50] for each in PLAYS])
def test_it_does_what_a_player_expects(tmp_path, text, answers, expected):
    table = seated(tmp_path, text).play().answer(*answers)
    seats = {"bob": BOB, "cal": CAL}
    found = {key: table.has(seats.get(key.split()[0], ANN), key.split()[-1]) for key in expected}
    assert (found, table.game.asked) == (expected, None)


def test_an_action_with_no_card_is_a_moment(tmp_path):
    table = seated(tmp_path, "Each time you beg, draw a card. Then gain 1 extra penny.").play()
    table.game.apply(Move("beg"))
    assert (table.has(ANN, "penny"), table.has(ANN, "hand")) == (2, "Bit Saw Awl")


def test_worth_with_a_condition(tmp_path):
    table = seated(tmp_path, "Worth 3 renown if you control 2 Tools.").play()
    assert table.game.score(table.seat(ANN)) == 0
    assert table.put(ANN, play_area="Awl").game.score(table.seat(ANN)) == 3


@pytest.mark.parametrize(("face", "pennies"), [(1, 1), (2, 1), (3, 0), (4, 5), (6, 5)])
def test_faces_of_a_die(tmp_path, face, pennies):
    table = seated(tmp_path, "Roll a die. If you roll a 1 or 2, gain a penny. If you roll 4-6, gain 5 pennies.")
    script_of(table.game).dice = [face]
    assert table.play().has(ANN, "penny") == pennies


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("Trash an opponent's Tool.", 'Add "in play"'),
        ("Trash an opponent's Tool in play.", '"one of" or "all"'),
        ("Return a Tool to your hand.", "does not say where the cards are"),
        ("Return a Tool to its owner's hand.", "does not say where the cards are"),
        ("Reveal the top 3 cards of your deck. Put all Coins into your hand.", '"from among them"'),
        ("Look at your opponent's hand and discard a card.", '"from among them"'),
        ("Each opponent discards a card, then draw a card.", '"you draw" or "draws"'),
        ("Each opponent draws a card. Then discards a card.", '"Then they discard"'),
        ("Each player trashes a Tool in play.", '"they have in play"'),
        ("Discard a card from the stall.", "would go to a player's discard pile"),
        ("Look at the top 2 cards of the wagon. Put one of them back. Discard the rest.", "a player's discard pile"),
        ("Draw a card. If you control a Tool, gain 2 pennies instead.", "by the same verb"),
        ("Lose 2 renown. Draw that many cards.", '"that much"'),
        ("Gain that much renown.", "nothing before this changes one"),
        ("Reveal a card. If it is a Coin, draw a card. If it is a Tool, gain a penny.", '"the revealed card"'),
        ("Each opponent melts a card, then draw a card.", '"you draw" or "draws"'),
        ("Worth 2 flood.", "flood is shared"),
    ],
)
def test_what_a_player_could_take_another_way_is_refused(tmp_path, text, advice):
    problem = problem_of(trial(tmp_path, text, table=SHARED, model='phrases: {"Melt <x: cards>": Trash <x>.}\n'))
    assert (problem.code, advice in problem.message) == ("unclear-sentence", True), problem.message


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("You may destroy a Tool.", 'If "destroy" is a word of this game, say what it means under "phrases"'),
        ("Shuffle your wagon.", 'The wagon is shared, so write "the wagon"'),
        ("Each opponent discrads a card.", 'Did you mean "discard"?'),
    ],
)
def test_an_unread_word_comes_with_what_to_do(tmp_path, text, advice):
    assert advice in problem_of(trial(tmp_path, text)).message


def test_a_long_face_down_zone_is_pictured_as_a_stack(tmp_path):
    table = seated(tmp_path, "Draw a card.").put(BOB, deck="Bit Bit Jinx")
    pictured = {zone.name: zone.cards for zone in table.game.picture()}
    [stack] = pictured["Bob's deck"]
    assert (stack.card.name, stack.face_down, stack.counters[0].value) == ("Jinx", True, 4)
    assert len(pictured["Ann's deck"]) == 4
