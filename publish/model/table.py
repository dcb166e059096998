"""The model's `table` and `phrases`, as typed. Their sentences are read once the cards are known."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from publish.expressions.values import Fixed
from publish.markup.fragments import Inline
from publish.markup.spans import Wording, joined
from publish.sources.nodes import Node, Scalar
from publish.sources.problems import Fault, Place, suggestion

# The zones that the built-in verbs use when a sentence names none.
DECK, HAND, PLAY_AREA, DISCARD_PILE, TRASH, MARKET = "deck", "hand", "play area", "discard pile", "trash", "market"
USUAL_ZONES = (DECK, HAND, PLAY_AREA, DISCARD_PILE, TRASH, MARKET)
SEAT_NAMES = ("Ann", "Bob", "Cal", "Dee", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jon")
DEFAULT_TURN_LIMIT = 100


@dataclass(frozen=True, eq=False)
class Sentences(Fixed):
    """Text in the model that is to be read."""

    source: Scalar
    text: Inline


@dataclass(frozen=True, eq=False)
class ListedPhrase(Fixed):
    pattern: Scalar
    meaning: Sentences | None  # None for one that is wording only


@dataclass(frozen=True, eq=False)
class ZoneRule(Fixed):
    name: str
    place: Place
    each_player: bool
    seen_by: str = "everybody"
    serves_as: str = ""
    starts_with: Node | None = None
    piles: bool = False
    refills_from: str = ""
    holds: Scalar | None = None


@dataclass(frozen=True, eq=False)
class CounterRule(Fixed):
    name: str
    place: Place
    each_player: bool
    starts_at: Scalar | None = None
    resets: bool = False


@dataclass(frozen=True, eq=False)
class ActionRule(Fixed):
    name: str
    place: Place
    rule: str
    source: str  # a zone. Nothing, for an action that moves no card
    target: str
    pay: dict[str, Scalar]
    require: Scalar | None
    plays: bool
    do: Sentences | None


@dataclass(frozen=True, eq=False)
class StepRule(Fixed):
    place: Place
    rule: str
    once: Sentences | None
    do: Sentences | None
    actions: dict[str, ActionRule]

    @property
    def sentences(self) -> list[Sentences]:
        return [each for each in (self.once, self.do, *(action.do for action in self.actions.values())) if each]


@dataclass(frozen=True, eq=False)
class EndRule(Fixed):
    place: Place
    rule: str
    when: Sentences | None
    win_if: Sentences | None
    most: list[str]
    fewest: list[str]
    turn_limit: Scalar | None


@dataclass(eq=False)
class TableRules(Fixed):
    place: Place
    players: list[int] = field(default_factory=list)
    zones: dict[str, ZoneRule] = field(default_factory=dict)
    counters: dict[str, CounterRule] = field(default_factory=dict)
    setup: list[StepRule] = field(default_factory=list)
    turn: list[StepRule] = field(default_factory=list)
    end: EndRule | None = None
    cited: list[Scalar] = field(default_factory=list)  # every rule's id, where it is typed
    is_whole: bool = True  # not if a part of it was lost to a mistake

    @property
    def actions(self) -> list[ActionRule]:
        return [action for step in self.turn for action in step.actions.values()]

    def usual(self, role: str) -> str:
        """The zone that serves as the deck, the hand and so on. Nothing if none does."""
        for zone in self.zones.values():
            if zone.serves_as == role:
                return zone.name
        buying = [action.source for action in self.actions if action.name == "buy"]
        if role == MARKET and buying:
            return buying[0]
        return next((name for name, zone in self.zones.items() if name.lower() == role and not zone.serves_as), "")

    def printable(self) -> dict[str, list[Sentences]]:
        """The sentences of the steps and actions, by the rule that they cite."""
        by_rule: dict[str, list[Sentences]] = {}
        for step in (*self.setup, *self.turn):
            by_rule.setdefault(step.rule, []).extend(each for each in (step.once, step.do) if each)
        for action in self.actions:
            by_rule.setdefault(action.rule, []).extend([action.do] if action.do else [])
        return {rule: sentences for rule, sentences in by_rule.items() if sentences}


class PrintedSteps(dict[str, Any], Fixed):
    """`table.steps`: each rule's sentences, written when a chapter asks for them."""

    def __init__(self, table: TableRules, write: Callable[[Inline], Wording]) -> None:
        super().__init__(table.printable())
        self.write = write
        self.asked_for: set[str] = set()

    def __contains__(self, rule: object) -> bool:
        if not super().__contains__(rule):
            raise Fault("unknown-name", f'no step with sentences cites "{rule}"{suggestion(str(rule), self)}')
        return True

    def __getitem__(self, rule: str) -> Wording:
        self.asked_for.add(rule)
        return joined([self.write(each.text) for each in super().__getitem__(rule)], " ")
