"""An engine's own phrases, with the manual's code."""

import re

import pytest
from support import ROOT
from tables import MODEL, Sitting, engine_of, problem_of, trial

from publish.engine import Refusal
from publish.sources.problems import Fault

ANN, BOB = 0, 1
FAIR, DUEL = re.findall(
    r"```python\n(.*?)```", (ROOT / "docs/phrase-methods.md").read_text(encoding="utf-8"), re.DOTALL
)
HEAD = "from publish.engine import *\nclass Own(Table):\n"


def test_the_manuals_phrases_join_with_the_built_in_ones(tmp_path):
    folder = trial(tmp_path, "You may pawn an odd Tool from your hand.", "Swap hands with an opponent.", engine=FAIR)
    table = Sitting(folder).put(ANN, hand="Awl Saw Groat").put(BOB, hand="Bit").play().answer("yes")
    assert (table.has(ANN, "trash"), table.has(ANN, "penny")) == ("Saw", 3)
    assert (table.play("Other").has(ANN, "hand"), table.has(BOB, "hand")) == ("Bit", "Awl Groat")


def duel(root, text):
    cards = [{"name": "Slow", "type": "tool", "power": 1, "armor": 0}]
    folder = trial(root, {"text": text, "power": 2, "armor": 1}, table="", engine=DUEL, cards=cards)
    folder.write("rulebooks/trial/rules.yaml", MODEL.replace("fields:", "fields:\n  armor: int"))
    return folder


@pytest.mark.parametrize(("words", "armor"), [("lower Power", 3), ("higher Power", 1), ("lower {power} Power", 3)])
def test_the_engine_obeys_each_word_in_a_slot(tmp_path, words, armor):
    game = engine_of(duel(tmp_path, f"Has +2 Armor against enemies with {words}.")).empty_table()
    assert game.armor(game.summon(game.seats[0], game.cards.test), game.summon(game.seats[1], game.cards.slow)) == armor


def test_a_sentence_is_split_into_its_moment_cost_and_effect(tmp_path):
    game = engine_of(
        duel(tmp_path, "In your attack phase, pay 2 mana to deal 5 damage to your opponent.")
    ).empty_table()
    piece = game.summon(game.seats[1], game.cards.test)
    game.use(piece)
    assert (game.mana, game.wounds) == ([3, 1], [5, 0])
    with pytest.raises(Refusal):
        game.use(piece)


def test_a_part_that_only_does_something_is_heard_by_the_audit(tmp_path):
    engine = engine_of(duel(tmp_path, "In your attack phase, pay 2 mana to deal 5 damage to your opponent."))
    game, heard = engine.empty_table(), []
    [power] = game.ask("power", game.summon(game.seats[1], game.cards.test))
    engine.script.listener = heard.append
    power.effect()
    assert [{phrase.method for phrase in reading.phrases} - {""} for reading in heard] == [{"paid", "in_phase", "deal"}]


@pytest.mark.parametrize(
    "text",
    ["Deal 2 damage to your opponent.", "Draw a card.", "Has +2 Armor against enemies with lower {penny} Power."],
)
def test_what_nothing_would_carry_out_does_not_read(tmp_path, text):
    assert problem_of(duel(tmp_path, text)).code == "unread-sentence"


def test_a_method_is_called_for_each_card_unless_it_takes_a_list(tmp_path):
    engine = HEAD + (
        "    @phrase('Count <piece: cards>')\n"
        "    def one(self, you, piece: Piece): self.give(you, 'penny', piece.card.cost)\n"
        "    @phrase('Weigh <pieces: cards>')\n"
        "    def all(self, you, pieces: list[Piece]): self.give(you, 'renown', 10 + len(pieces))\n"
    )
    table = Sitting(trial(tmp_path, "Count each Tool. Weigh all Tools. Count a Wonder.", engine=engine))
    assert (table.put(BOB, play_area="Saw").play().has(ANN, "penny"), table.has(ANN, "renown")) == (9, 12)


def test_own_moments_conditions_and_lasting_changes(tmp_path):
    engine = HEAD + (
        "    @phrase('When a storm of <force> or more blows', kind='moment')\n"
        "    def storm(self, force, wind): return wind >= force\n"
        "    @phrase('it is night', kind='condition')\n"
        "    def night(self): return True\n"
        "    @phrase('Your hand limit is <n> higher', kind='lasting')\n"
        "    def limit(self, you, n, seat): return n if seat == you else None\n"
    )
    texts = ("When a storm of 5 or more blows, if it is night, gain a penny.", "Your hand limit is 2 higher this turn.")
    table = Sitting(trial(tmp_path, *texts, engine=engine)).put(BOB, play_area="Test", hand="Test").play("Other")
    game = table.game
    for wind in (4, 5):
        game.announce(game.storm, "weather", wind=wind)
    assert table.has(BOB, "penny") == 1
    assert [game.ask(game.limit, seat=seat) for seat in game.seats] == [[2], []]
    assert table.answer("end").game.ask("lasting", seat=game.seats[0]) == []


def test_a_method_that_could_not_do_it_pays_for_nothing(tmp_path):
    engine = HEAD + "    @phrase('Bleed <n>')\n    def bleed(self, n): return n < 3\n"
    folder = trial(tmp_path, "Bleed 2 to gain a penny. Bleed 3 to gain 1 renown.", engine=engine)
    table = Sitting(folder).play()
    assert (table.has(ANN, "penny"), table.has(ANN, "renown")) == (1, 0)


def test_a_sentence_that_a_method_returns_and_that_does_not_read_points_at_the_method(tmp_path):
    table = Sitting(trial(tmp_path, "Dig.", engine=HEAD + "    @phrase('Dig')\n    def dig(self): return 'Drew 2.'\n"))
    with pytest.raises(Fault, match="Drew") as fault:
        table.play()
    assert fault.value.place[:2] == ("rulebooks/trial/engine/__init__.py", 3)


@pytest.mark.parametrize(
    ("method", "words"),
    [
        ("@phrase('Dig <n>')\n    def dig(self, n): return 'Draw 2 cards.'", 'never uses "n"'),
        ("@phrase('Dig <n>')\n    def dig(self): pass", 'needs a parameter "n"'),
        ("@phrase('Dig [<n>]')\n    def dig(self, n): return n", "needs a default"),
        ("@phrase('Dig <n: plyers>')\n    def dig(self, n): return n", 'Did you mean "players"'),
        ("@phrase('Dig <n')\n    def dig(self, n): return n", "stray"),
        ("@phrase('Dig <n>')\n    def dig(self, n): yield n", "cannot yield"),
    ],
)
def test_a_mistake_in_a_method_is_placed_at_its_phrase(tmp_path, method, words):
    problem = problem_of(trial(tmp_path, engine=f"{HEAD}    {method}\n"))
    assert words in problem.message and problem.place[:2] == ("rulebooks/trial/engine/__init__.py", 3)


def test_a_plain_game_cannot_have_phrases_or_a_table(tmp_path):
    engine = "from publish.engine import *\nclass Own(Game):\n    @phrase('Dig')\n    def dig(self): pass\n"
    assert "should extend Table" in problem_of(trial(tmp_path, table="", engine=engine)).message


def test_a_keyword_in_handles_is_left_unread(tmp_path):
    model = "keywords: {odd: {text: Something no phrase says.}}\n"
    assert (
        problem_of(trial(tmp_path, {"keywords": "Odd"}, model=model, engine=HEAD + "    pass\n")).code
        == "unread-sentence"
    )
    assert engine_of(trial(tmp_path, {"keywords": "Odd"}, model=model, engine=HEAD + "    handles = ('odd',)\n"))


@pytest.mark.parametrize(
    ("types", "words"),
    [("('coin', 'wonder')", '"Dig" works only on a card of type Coin or Wonder'), ("'tol'", 'Did you mean "tool"')],
)
def test_a_phrase_may_be_only_for_some_types_of_card(tmp_path, types, words):
    engine = HEAD + "    @phrase('Dig', on={})\n    def dig(self): pass\n"
    card = {"text": "Dig.", "type": "tool"}
    assert engine_of(trial(tmp_path, card, engine=engine.format("'tool'")))
    assert words in problem_of(trial(tmp_path, card, engine=engine.format(types))).message
