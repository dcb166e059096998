"""A small game that audits clean."""

RULES, BOOK, GLOSSARY, ENGINE = (
    f"rulebooks/race/{name}" for name in ("rules.yaml", "1-rules.md", "glossary.yaml", "engine/__init__.py")
)
CARDS = "cards/race/cards.yaml"
RACE = {
    RULES: """\
format: 1
title: The Race
constants:
  goal: 12
  stable_size: 2
  turn_limit: 500
  start: {coins: 2}
  mud: [3, 7]
keywords:
  fast: {label: Fast, params: [x], text: "Runs {{ x }} further."}
deck_rules:
  - {require: deck | length == rules.stable_size, rule: stable}
""",
    CARDS: "- name: Hare\n  keywords: [Fast 1]\n- name: Tortoise\n",
    GLOSSARY: "Mud: A space that costs a coin.\n",
    BOOK: """\
# Racing

### The stable {#stable}

You start with {{ rules.stable_size }} runners
and {{ rules.start.coins }} coins.

### Running {#run}

Roll, and run that far. Spaces {{ rules.mud }} are [[Mud]].

### Winning {#win}

The first to reach the goal, space {{ rules.goal }}, wins. After {{ rules.turn_limit }} turns, nobody does.

### Be kind {#kind .advice}

Cheer for the loser.

```example
title: A dash
steps:
  - do: run(ann, cards.hare)
    dice: [4]
    say: The Hare runs to [5]{game.at[ann]}.
```

```example
title: The finish
given: {ahead: "put(ann, rules.goal - 1)"}
steps:
  - do: run(ann, cards.tortoise)
    dice: [1]
    say: "[Ann]{game.outcome.winner} wins."
```
""",
    ENGINE: """\
from publish.engine import Game, Move, action


class Race(Game):
    handles = ("fast",)

    def set_table(self):
        self.at = [0 for _ in self.seats]
        self.coins = [self.rules.start.coins for _ in self.seats]
        self.turn = 0

    def put(self, seat, space):
        self.at[seat] = space

    def start(self, decks):
        self.decks = decks

    def to_act(self):
        return [self.seats[self.turn % 2]]

    def candidates(self, seat):
        return [Move("run", seat, card) for card in self.decks[seat]]

    @action
    def run(self, seat, card):
        self.accept()
        self.at[seat] += self.roll(1)[0] + card.keywords.fast
        self.coins[seat] -= self.at[seat] in self.rules.mud
        self.turn += 1
        self.cite("run")
        if self.at[seat] >= self.rules.goal:
            self.end(seat, "win")
        elif self.turn >= self.rules.turn_limit:
            self.end(None, "win")
""",
}


def line_of(folder, name, words):
    return folder.edit(name, words, words)
