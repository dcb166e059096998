"""A small table game whose cards a test supplies, and a seat at it."""

import yaml
from support import Folder

from publish.engine.loader import load_engine
from publish.engine.pieces import Move
from publish.model.design import read_design
from publish.sources.problems import Problems
from publish.sources.workspace import Workspace

MODEL = """\
format: 1
title: Trial
icons: {penny: "mdi:circle-multiple", renown: "mdi:star", power: "mdi:sword"}
fields:
  cost: {type: int, default: 0, icon: penny, show: cost}
  power: {type: int, optional: true, icon: power, show: stat}
  guild: {of: [Red, Blue], optional: true, show: tag}
types: {coin: {}, tool: {}, trick: {}, wonder: {}}
"""
TABLE = """\
table:
  players: [1, 2, 3, 4]
  zones:
    deck: {each: player, seen_by: nobody, refills_from: discard pile}
    hand: {each: player, seen_by: owner}
    play area: {each: player}
    discard pile: {each: player}
    wagon: {seen_by: nobody, starts_with: 'cards | selectattr("cost")'}
    stall: {holds: 3, refills_from: wagon}
    trash: {}
  counters:
    penny: {each: player, resets: turn}
    renown: {each: player}
  setup:
    - {rule: setting-up, once: Shuffle the wagon., do: Shuffle your deck. Draw 3 cards.}
  turn:
    - rule: your-turn
      actions:
        play: {from: hand, to: play area, plays: true}
        buy: {from: stall, to: discard pile, pay: {penny: card.cost}}
    - {rule: clean-up, do: Discard your play area. Discard your hand. Draw 3 cards.}
  end: {rule: winning, when: The wagon is empty., most: [renown]}
"""
CARDS = [
    {"name": "Bit", "type": "coin", "text": "+1 {penny}"},
    {"name": "Groat", "type": "coin", "cost": 3, "count": 3, "text": "+2 {penny}"},
    {"name": "Awl", "type": "tool", "cost": 2, "power": 1, "guild": "Red", "text": "Draw a card."},
    {"name": "Saw", "type": "tool", "cost": 5, "power": 3, "guild": "Blue"},
    {"name": "Jinx", "type": "trick", "cost": 4, "text": "Each other player discards a card."},
    {"name": "Clock", "type": "wonder", "cost": 6, "count": 2, "text": "Worth 3 renown."},
]


def trial(root, *texts, model="", table=TABLE, engine="", cards=CARDS):
    """The first text is on the Tool called Test, the second on Other. A mapping gives more than the text."""
    folder = Folder(root, "trial")
    own = [
        {"name": name, "type": "tool", "cost": 4, **(text if isinstance(text, dict) else {"text": text})}
        for name, text in zip(("Test", "Other"), texts, strict=False)
    ]
    folder.write("rulebooks/trial/rules.yaml", MODEL + model + table)
    folder.write(
        "cards/trial/cards.yaml", yaml.safe_dump([*own, *cards], sort_keys=False, width=9999, allow_unicode=True)
    )
    if cards is CARDS:
        folder.write("cards/trial/decks/starter.yaml", "cards: {Bit: 6}\n")
    if engine:
        folder.write("rulebooks/trial/engine/__init__.py", engine)
    return folder


def loaded(folder):
    """The engine, and the problems met on the way."""
    problems = Problems()
    design = read_design(Workspace(folder.root), folder.game, problems)
    return load_engine(design, problems), list(problems)


def problem_of(folder):
    [problem] = loaded(folder)[1]
    return problem


def engine_of(folder):
    engine, problems = loaded(folder)
    assert problems == [], list(map(str, problems))
    return engine


class Sitting:
    """A game as an example starts it. Cards are named in strings, with a space between them."""

    def __init__(self, folder, players=2):
        self.game = engine_of(folder).empty_table(players)

    def put(self, seat, **zones):
        for zone, names in zones.items():
            self.game.put(self.seat(seat), zone.replace("_", " "), names.split())
        return self

    def seat(self, number):
        return None if number is None else self.game.seats[number]

    def piece(self, seat, zone, name):
        return next(piece for piece in self.game.zone(self.seat(seat), zone)[::-1] if piece.card.name == name)

    def play(self, name="Test"):
        self.game.apply(Move("play", self.game.put(self.game.active, "hand", name)))
        return self

    def buy(self, name):
        self.game.apply(Move("buy", self.game.put(None, "stall", name)))
        return self

    def answer(self, *answers):
        """Each is yes, no, end, a number, a seat's name, or the names of cards."""
        game = self.game
        for answer in answers:
            seats = {seat.name: seat for seat in game.seats}
            if answer == "end":
                game.apply(Move("end_turn"))
            elif answer in ("yes", "no"):
                game.apply(Move(answer, game.asked))
            elif isinstance(answer, int) or answer in seats:
                game.apply(Move("choose", game.asked, seats.get(answer, answer)))
            else:
                game.apply(Move("choose", game.asked, [game.cards[name] for name in answer.split()]))
        return self

    def has(self, seat, what):
        """A counter, or the names in a zone with the top last."""
        if what in self.game._state.counters:
            return self.game.counter(self.seat(seat), what)
        return " ".join(map(str, self.game.zone(self.seat(seat), what.replace("_", " "))))
