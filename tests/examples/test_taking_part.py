"""An example that names a player or a card that took no part is not stamped as checked."""

import re

import pytest
from support import Folder

BOOK = "rulebooks/fair/rules.md"
FILES = {
    "rulebooks/fair/rules.yaml": """
format: 1
title: Fair
formulas: {dearest(): cards.gold_goose.cost}
fields:
  cost: {type: int, default: 1}
  grows_into: {type: card, optional: true}
""",
    "rulebooks/fair/glossary.yaml": "Market: Where things are sold.",
    "cards/fair/cards.yaml": """
- {name: Hen}
- {name: Fox}
- {name: Egg, grows_into: Hen}
- {name: Gold Goose, cost: 9}
- {name: Goose}
- {name: Draw}
- {name: Market}
""",
    "cards/fair/decks/farm.yaml": "cards: {Hen: 1, Fox: 1}",
    "rulebooks/fair/engine/__init__.py": """
from publish.engine import Game, Piece

class Fair(Game):
    def set_table(self):
        self.coins, self.pens = [3 for _ in self.seats], {seat: [] for seat in self.seats}
        self.stock, self.turn = {card.id: 2 for card in self.cards}, 0

    def to_act(self):
        return [self.seats[self.turn]]

    def buy(self, seat, card):
        self.pens[seat].append(self.new(Piece(self.card(card), seat)))

    def tax(self):
        self.coins[-1] -= 1

    def foxed(self):
        self.pens[self.seats[-1]].append(self.new(Piece(self.cards.fox, None)))

    def sell_out(self):
        self.stock["hen"] = 0

    def shout(self):
        self.cite("fair", "Bob sees a Fox")

    def forbid(self):
        self.refuse("fair", "Bob has the Foxes")

    def rest(self):
        self.turn += 1

    def close(self):
        self.end(self.seats[0], "fair")
""",
}


@pytest.fixture
def fair(tmp_path):
    folder = Folder(tmp_path, "fair")
    for name, text in FILES.items():
        folder.write(name, text)
    return folder


def write_example(fair, step, say):
    example = f"players: 3\nsteps:\n  - {step}\n    expect: game.turn < 9\n    say: >\n      {say}"
    fair.write(BOOK, f"# Fair {{#fair}}\n\n```example\n{example}\n```\n")


@pytest.mark.parametrize(
    ("step", "say", "strangers"),
    [
        ("do: buy(ann, cards.hen)", "Ann buys a Hen.", []),
        (
            "do: buy(ann, cards.hen)",
            "Bob steals Cal's Foxes, and Bob a [[Goose|bird]].",
            ["Bob", "Cal", "Fox", "Goose"],
        ),
        ("do: buy(bob, 'Hen')", "Dee buys a Hen from Bob.", ["Dee"]),
        ("do: buy(ann, cards.goose)", "Ann buys a Gold Goose.", ["Gold Goose"]),
        ("do: buy(ann, cards.gold_goose)", "Ann buys the Gold Goose. The Goose honks.", []),
        ("do: buy(ann, cards.hen)", "Unlike [Bob]{}, she has no [Fox]{}, no fox and no Foxglove.", []),
        ("do: buy(ann, cards.hen)", "Draw a card at the Market. Draw again.", []),
        ("do: buy(ann, cards.egg)", "The Egg will be a Hen, and not a Fox.", ["Fox"]),
        ("do: buy(ann, decks.farm[0])", "She picks the Hen over the Fox.", []),
        ("do: tax()", "Ann taxes Cal, and Bob.", ["Bob"]),
        ("do: foxed()", "A Fox gets into Cal's pen, and Bob's.", ["Bob"]),
        ("do: sell_out()", "The Hens are gone, and the Foxes.", ["Fox"]),
        ("do: shout()", "Bob sees a Fox.", []),
        ("refuse: forbid()\n    because: fair", "Bob has a Fox.", []),
        ("do: rest()", "It is Bob's turn, and Cal's.", ["Cal"]),
        ("do: close()", "Ann beats Bob and Cal.", []),
        ("do: tax()", "A Gold Goose costs [9]{dearest()}.", []),
    ],
)
def test_who_took_part(fair, step, say, strangers):
    write_example(fair, step, say)
    problems = fair.problems()
    assert {(each["severity"], each["code"]) for each in problems} <= {("warning", "took-no-part")}
    assert [re.search(r"says (.*?),", each["message"])[1] for each in problems] == strangers
    for problem, name in zip(problems, strangers, strict=True):
        assert fair.read(BOOK).split("\n")[problem["line"] - 1][problem["column"] - 1 :].lstrip("[").startswith(name)


def test_such_an_example_builds_but_is_not_stamped(fair):
    write_example(fair, "do: buy(ann, cards.hen)", "Ann buys a Hen.")
    assert fair.run("build", "--strict").status == 0
    assert "Checked against" in fair.pdf("rulebook").text()
    write_example(fair, "do: buy(ann, cards.hen)", "Ann buys a Fox.")
    assert (fair.run("build", "--strict").status, fair.run("build").status) == (1, 0)
    assert "Checked against" not in fair.pdf("rulebook").text()


def test_without_an_engine_cards_are_checked_and_players_are_only_a_story(fair):
    fair.path("rulebooks/fair/engine/__init__.py").unlink()
    fair.write(BOOK, "# Fair\n\n```example\nsteps:\n  - say: Bob pays [1]{cards.hen.cost} for a Fox.\n```\n")
    assert "says Fox, which takes no part" in fair.problem()["message"]
