"""What is read, a game's own phrases, and the errors that a designer sees."""

import json
import random

import pytest
import yaml
from support import first_and_sweep
from tables import CARDS, TABLE, Sitting, engine_of, loaded, problem_of, trial

from publish.engine.playing import random_moves
from publish.engine.promises import count_the_cards

ANN, BOB = 0, 1


def reading(root, text, **more):
    report = json.loads(trial(root, text, **more).run("cards", "trial", "--json").out)
    assert report["problems"] == []
    return [each["reading"] for each in report["readings"][0]["sentences"]]


def typed_at(folder, problem):
    return folder.read(problem.place.file).splitlines()[problem.place.line - 1][problem.place.column - 1 :]


@pytest.mark.parametrize(
    ("text", "at", "words"),
    [
        (
            "Drew 2 cards.",
            "Drew",
            'no phrase starts with "Drew". Did you mean "Draw"? Nearest phrases: "Draw <number> cards"',
        ),
        ("Draw a card. Gain a Cloak.", "Cloak", '"Cloak" cannot follow "Gain a". Did you mean "Clock"?'),
        ("Draw 2 cards quickly.", "quickly", "The words before it read as a sentence of their own"),
        ("Gain a penny for each Tool.", "Tool", "it ends too soon"),
        ("Put a card.", "card", "where they go"),
        ("Gain a card costing 2 {renown}.", "{renown}", '"{renown}" cannot follow'),
        ("Discard cards.", "cards", "cannot follow"),
        ("Draw a card (or two).", "(or", '"(" cannot follow'),
    ],
)
def test_an_unread_sentence_is_an_error_at_the_word_where_reading_stopped(tmp_path, text, at, words):
    folder = trial(tmp_path, text)
    problem = problem_of(folder)
    assert (problem.code, problem.subject) == ("unread-sentence", 'card "Test"')
    assert words in problem.message and typed_at(folder, problem).startswith(at)
    assert folder.run("build").status == 1


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Discard it.", "nothing before this moves"),
        ("Draw that many cards.", '"that many"'),
        ("Gain a penny. If you do, draw a card.", '"if you do"'),
        ("Draw a card. Otherwise, gain a penny.", '"Otherwise"'),
        ("Discard the top card of their deck.", "names no such player"),
        ("Gain a penny for each card trashed.", "cards trashed"),
        ("Be unaffected by it.", "only a reaction"),
        ("When another player buys a Tool, you are unaffected by it.", "a card that is played"),
        ("When another player gains a Tool, you may reveal this from your hand to trash it.", "this card or the other"),
        ("Each other player draws a card, then each player discards a card.", "Split it in two"),
    ],
)
def test_a_pronoun_that_stands_for_nothing_or_for_two_things_is_an_error(tmp_path, text, words):
    problem = problem_of(trial(tmp_path, text))
    assert problem.code == "unclear-sentence" and words in problem.message


def test_two_readings_are_both_shown(tmp_path):
    problem = problem_of(
        trial(
            tmp_path,
            "Gain a penny.",
            cards=[{"name": "Penny", "type": "coin", "cost": 1}],
            table=TABLE.replace("deck: {each", "deck: {starts_with: Penny, each"),
        )
    )
    assert problem.code == "two-readings"
    assert "you gain 1 penny" in problem.message and "you gain 1 Penny from the stall" in problem.message


def test_and_mixed_with_or_is_not_guessed_at(tmp_path):
    text = "If you have a penny and the trash is empty or you have 2 renown, draw a card."
    assert problem_of(trial(tmp_path, text)).code == "two-readings"


@pytest.mark.parametrize(
    "text",
    [
        "draw one CARD",
        "**Draw** *a* card!",
        "Draws 1 cards.",
        "Dr**aw** a card",
        "+1 Card",
        "Draw a card. *(Reshuffle if you must.)*",
        "Draw\u00a0a  card",
    ],
)
def test_style_and_number_make_no_difference(tmp_path, text):
    assert reading(tmp_path, text) == ["when this is played: you draw the top card from your deck to your hand"]


def test_a_name_may_hold_a_stop_or_a_joining_word(tmp_path):
    cards = [*CARDS, {"name": "St. Ives", "type": "wonder"}, {"name": "Hue and Cry", "type": "trick"}]
    table = TABLE.replace("deck: {each", "deck: {starts_with: {Bit: 6}, each")
    assert reading(tmp_path, "Gain a St. Ives. Gain a [[Hue and Cry]].", cards=cards, table=table) == [
        "when this is played: you gain 1 St. Ives from the stall to your discard pile",
        "when this is played: you gain 1 Hue and Cry from the stall to your discard pile",
    ]


def test_a_keywords_text_is_read_with_its_parameters_whatever_its_style(tmp_path):
    model = "keywords:\n  rich: {style: bare, params: [n], text: 'Gain {{ n }} {penny}.'}\n"
    assert Sitting(trial(tmp_path, {"keywords": "Rich 7"}, model=model)).play().has(ANN, "penny") == 7
    folder = trial(tmp_path, {"keywords": "Rich 7"}, model=model.replace("{penny}.", "{penny} soon."))
    assert typed_at(folder, problem_of(folder)).startswith("soon")


def test_a_text_field_is_a_warning_until_it_says_whether_it_is_read(tmp_path):
    def with_field(more):
        folder = trial(tmp_path, {"bonus": "Gain 2 pennies."})
        folder.edit(
            "rulebooks/trial/rules.yaml", "fields:\n", f"fields:\n  bonus: {{show: text, optional: true{more}}}\n"
        )
        return folder

    assert problem_of(with_field("")).code == "unread-field"
    assert Sitting(with_field(", read: true")).play().has(ANN, "penny") == 2
    assert Sitting(with_field(", read: false")).play().has(ANN, "penny") == 0


def test_an_engine_that_reads_nothing_is_warned_of_a_text_field_as_of_text(tmp_path):
    engine = "from publish.engine import Game\nclass Own(Game): pass\n"
    folder = trial(tmp_path, {"bonus": "Win the game."}, table="", engine=engine, cards=[])
    folder.edit("rulebooks/trial/rules.yaml", "fields:\n", "fields:\n  bonus: {show: text}\n")
    assert problem_of(folder).code == "free-text"
    folder.edit("rulebooks/trial/rules.yaml", "show: text}", "show: text, read: false}")
    assert loaded(folder)[1] == []


def test_means_gives_the_behaviour_and_does_not_print(tmp_path):
    folder = trial(tmp_path, {"text": "Fortune smiles.", "means": "Gain 9 pennies."}, {"text": "Sing.", "unread": True})
    assert Sitting(folder).play().play("Other").has(ANN, "penny") == 9
    printed = folder.build().pdf("cards").text()
    assert "Fortune smiles." in printed and "Sing." in printed and "9 pennies" not in printed
    assert (
        "The text of Other does nothing"
        in folder.run("simulate", "trial", "--games", 2, "--bot", "random", "--jobs", 1).out
    )
    assert 'card "Other": its text prints, and nothing carries it out' in folder.run("audit").err


@pytest.mark.parametrize("model", ["derived: {means: card.cost + 1}\n", ""])
def test_a_games_own_means_keeps_its_meaning(tmp_path, model):
    folder = trial(tmp_path, {"text": "Gain a penny.", **({} if model else {"means": "wealth"})}, model=model)
    if not model:
        folder.edit("rulebooks/trial/rules.yaml", "fields:\n", "fields:\n  means: {optional: true}\n")
    assert Sitting(folder).play().has(ANN, "penny") == 1


PHRASES = """\
phrases:
  "Loot <n>": Salvage <n>. Draw <n> cards.
  "Salvage <n>": Trash up to <n> cards from your hand. Gain a penny for each card trashed.
  "Bury <b: cards>": Reveal the top card of your deck. Put <b> on the bottom of your deck.
  "Tip <who: players>": <who> gains a penny.
  "Hire (a|some) <g: guild> [hand]": Gain a <g> card.
  "Secretly <e: effect>": Gain 1 renown, then <e>.
  "Draw a card": Gain 100 pennies.
  gadget: Tool or Trick
  you are rich: you have 2 or more pennies
  At dusk: at the end of your turn
  Cheap: Cards cost 2 less
  Guarded: When another player plays a Trick, you may reveal this from your hand to be unaffected by it.
"""


@pytest.mark.parametrize(
    ("text", "answers", "expected"),
    [
        ("Salvage 1. Salvage 2.", ["Saw", "Bit Bit"], (ANN, "penny", 3)),
        ("Loot 2.", ["Saw"], (ANN, "hand", "Bit Bit Groat Clock")),
        ("Discard 2 Coins, then loot that many.", [""], (ANN, "hand", "Saw Groat Clock")),
        ("Each other player salvages 1.", ["Awl"], (BOB, "penny", 1)),
        ("Discard a Tool. Bury it.", [], (ANN, "deck", "Saw Clock Groat")),
        ("Tip each other player.", [], (BOB, "penny", 1)),
        ("Hire some Blue.", [], (ANN, "discard_pile", "Saw")),
        ("Secretly gain a penny and secretly gain a penny.", [], (ANN, "renown", 2)),
        ("Draw a card.", [], (ANN, "penny", 100)),
        ("Draw 2 cards.", [], (ANN, "penny", 0)),
        ("Trash all gadgets.", [], (ANN, "trash", "Saw")),
        ("Gain 2 pennies. If you are rich, gain 1 renown.", [], (ANN, "renown", 1)),
        ("At dusk, gain 1 renown.", ["end"], (ANN, "renown", 1)),
        ("Cheap this turn. Gain a card costing 3.", [], (ANN, "discard_pile", "Saw")),
    ],
)
def test_a_phrase_is_whatever_its_meaning_is(tmp_path, text, answers, expected):
    table = Sitting(trial(tmp_path, text, model=PHRASES)).put(ANN, deck="Clock Groat", hand="Bit Bit Saw")
    table.put(BOB, hand="Awl").put(None, stall="Awl Saw").play().answer(*answers)
    assert (table.has(*expected[:2]), table.game.asked) == (expected[2], None)


def test_a_phrase_may_be_a_whole_reaction(tmp_path):
    table = Sitting(trial(tmp_path, "Guarded.", model=PHRASES)).put(BOB, hand="Test").play("Jinx").answer("yes")
    assert table.has(BOB, "hand") == "Test"


@pytest.mark.parametrize(
    ("phrases", "code", "words"),
    [
        ({"Dig <n>": "Dig <n>."}, "endless-phrase", '"Dig <n>" → "Dig <n>"'),
        ({"Dig <n>": "Delve <n>.", "Delve <n>": "Draw a card, then dig <n>."}, "endless-phrase", "Delve"),
        ({"Dig <n>": "Draw 2 cards."}, "unused-slot", "never uses <n>"),
        ({"Dig <n>": "Draw <m> cards."}, "bad-phrase", "no slot <m>"),
        ({"Dig <n>": "Drew <n> cards."}, "unread-sentence", 'Did you mean "Draw"'),
        ({"Dig <n>": None}, "wording-only", "has no meaning"),
        ({"Dig <n: zoen>": "Shuffle <n>."}, "bad-phrase", 'Did you mean "zone"'),
        ({"Dig <n>": "Draw <n>.", "Dig <m>": "Gain <m> pennies."}, "two-readings", 'The other: by "Dig <m>"'),
    ],
)
def test_a_mistake_in_a_phrase_is_reported_once_for_each(tmp_path, phrases, code, words):
    text = "Dig your deck." if "zoen" in str(phrases) else "Dig 2."
    problems = loaded(trial(tmp_path, text, text, model=yaml.safe_dump({"phrases": phrases}, sort_keys=False)))[1]
    assert {problem.code for problem in problems} == {code} and words in problems[0].message
    assert code == "two-readings" or len(problems) <= len(phrases)


def test_phrases_that_double_and_double_are_refused_quickly(tmp_path):
    phrases = {f"Step {n}": f"Step {n + 1}. Step {n + 1}." for n in range(18)} | {"Step 18": "Draw a card."}
    problems = loaded(trial(tmp_path, "Step 0.", model=yaml.safe_dump({"phrases": phrases})))[1]
    assert {problem.code for problem in problems} == {"limit"}


def test_a_house_style_needs_no_engine_and_allows_only_what_it_lists(tmp_path):
    model = (
        'phrases:\n  "Take <n> cards":\n  "Whisper to <who: players>":\n  "Scry <n>": Peer into the future <n> times.\n'
    )

    def style(text):
        return trial(tmp_path, text, model=model, table="", cards=[])

    assert style("Take a card, then whisper to each other player. When you buy this, scry 2.").problems() == []
    problem = style("Draw a card.").problem()
    assert problem["code"] == "unread-sentence" and '"Take <n> cards"' in problem["message"]


def test_suggested_phrases_read_every_card_and_point_out_near_twins(tmp_path):
    texts = ["Draw a card."] * 3 + ["Draw 2 cards.", "Take a card.", "Steal a Tool [once].", "Steal a Trick [once]."]
    cards = [{"name": f"Card {n}", "type": "tool", "text": text} for n, text in enumerate(texts)]
    folder = trial(tmp_path, table="", cards=cards)
    assert "--suggest" in folder.run("phrases", "trial").out
    suggested = folder.run("phrases", "trial", "--suggest").out
    assert '"Draw a card" is on 4 cards' in suggested and '"Take a card" on Card 4' in suggested
    folder.append("rulebooks/trial/rules.yaml", suggested)
    listed = json.loads(folder.run("phrases", "trial", "--json").out)
    assert listed["problems"] == []
    assert [(each["phrase"], each["cards"]) for each in listed["phrases"] if not each["built_in"]] == [
        ("Draw <n> cards", 4),
        ("Steal a <which: kind> \\[once\\]", 2),
        ("Take a card", 1),
    ]


@pytest.mark.parametrize("many", first_and_sweep([800, 2_000]))
def test_shuffled_sentences_are_refused_or_can_be_played(tmp_path, many):
    """Seeded one-word edits of sentences that read. None may crash the reader, or the game."""

    sentences = [
        "Trash a card from your hand . Gain a card costing up to 2 more than it",
        "Each other player reveals the top 2 cards of their deck , trashes a revealed Coin , and discards the rest",
        "When you buy this , you may put it on top of your deck",
        "You may discard any number of cards . If you do , draw that many cards",
        "Look at the top 3 cards of your deck . Put one of them into your hand . Put the rest back in any order",
        "If you have 2 or more pennies , pay a penny to gain 1 renown for each Tool in your play area",
        "Your Tools cost 1 less this turn . At the start of your next turn , play a Coin from your hand twice",
    ]
    chance, words = random.Random(7), sorted({word for sentence in sentences for word in sentence.split()})
    words += ["stall", "wagon", "opponent", "random", "all", "this", "they"]

    def edited():
        parts = chance.choice(sentences).split()
        parts[chance.randrange(len(parts))] = chance.choice(words)
        return " ".join(parts)

    cards = [{"name": f"Card {n}", "type": "tool", "cost": 1, "text": edited()} for n in range(many)]
    table = TABLE.replace("deck: {each", "deck: {starts_with: {Bit: 6}, each").replace("most:", "turn_limit: 40, most:")
    refused = {problem.subject for problem in loaded(trial(tmp_path, cards=[*CARDS, *cards], table=table))[1]}
    readable = [card for card in cards if f'card "{card["name"]}"' not in refused]
    assert many / 40 < len(readable) < many / 4
    engine = engine_of(trial(tmp_path, cards=[*CARDS, *readable], table=table))
    for seed in range(6):
        game = engine.start([*engine.design.playable_decks.values()] * 3, seed)
        for _, move in random_moves(game, seed):
            game.apply(move)
            count_the_cards(game)
        assert game.outcome.winners
