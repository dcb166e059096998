"""All that changes in a `Table`. It is plain data, so a game can be copied in the middle of an effect."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, cast

from publish.engine.pieces import Piece, Seat
from publish.model.cards import Card
from publish.phrases.meanings import For
from publish.phrases.phrasebook import Reading

NO_OWNER = cast(Seat, None)  # of a piece in a shared zone


@dataclass(eq=False)
class Memory:
    """What the pronouns stand for."""

    it: list[Piece] = field(default_factory=list)
    that: list[Piece] = field(default_factory=list)
    rest: list[Piece] = field(default_factory=list)
    many: int = 0
    much: int = 0
    did: bool = False
    roll: int | None = None


@dataclass(eq=False)
class Event:
    name: str
    seat: Seat
    piece: Piece | None = None
    amount: int = 1
    step: str = ""
    former_owner: Seat | None = None
    spared: list[Seat] = field(default_factory=list)


@dataclass(eq=False)
class Context:
    """Who and what a sentence speaks of as it is carried out."""

    you: Seat
    this: Piece | None = None
    rule: str = ""
    reading: Reading | None = None
    they: Seat | None = None
    cause: Event | None = None  # what a reaction answers
    spared: list[Seat] = field(default_factory=list)
    memory: Memory = field(default_factory=Memory)
    moved: dict[str, list[Piece]] = field(default_factory=dict)  # by verb, and by the name of a slot
    kept: dict[str, int | None] = field(default_factory=dict)
    facts: dict[str, Any] = field(default_factory=dict)
    outer: "Context | None" = None
    as_printed: bool = False  # so that a lasting change cannot depend on itself

    def inner(self, **changes: Any) -> "Context":
        """A context for a phrase, or one time round a loop, in which "card trashed" counts only what that trashes."""
        return replace(self, moved={}, outer=self, **changes)

    def cards_moved(self, verb: str) -> list[Piece]:
        if verb in self.moved or self.outer is None:
            return self.moved.get(verb, [])
        return self.outer.cards_moved(verb)

    def note_moved(self, verb: str, pieces: list[Piece]) -> None:
        self.moved[verb] = self.moved.get(verb, []) + pieces
        if self.outer:
            self.outer.note_moved(verb, pieces)


@dataclass(eq=False)
class Task:
    """Something still to do: `run(game, task)`."""

    run: Callable[[Any, "Task"], None]
    what: Any
    context: Context
    value: Any = None  # such as the answer that it waited for


@dataclass(eq=False)
class Question:
    seat: Seat
    kind: str  # "may", "cards", "option", "player" or "number"
    options: list[Any]
    then: Task | None
    least: int = 1
    most: int = 1
    is_a_gain: bool = True  # whether the chooser will want the best of the cards, or the worst
    picked: list[Piece] = field(default_factory=list)


@dataclass(eq=False)
class Lasting:
    what: For
    context: Context


@dataclass(eq=False)
class Shown:
    piece: Piece
    to: Seat | None  # None for everybody


@dataclass(eq=False)
class State:
    zones: dict[str, list[list[Piece]]]  # a list for each seat, or just one. The top is last
    counters: dict[str, list[int]]
    active: int = 0
    step: int = 0
    turns: int = 0
    is_ending_turn: bool = False
    piles: dict[str, list[Card]] = field(default_factory=dict)  # the designs that have had a pile, by zone
    stocked: list[str] = field(default_factory=list)  # the zones that are in use: in an example, not all
    needs_topping_up: bool = False
    todo: list[Task] = field(default_factory=list)  # the next is last
    queued: list[Task] = field(default_factory=list)  # by a method, to follow it
    is_running: bool = False
    is_imagined: bool = False  # by a bot, so that nothing need be told
    steps_run: int = 0
    question: Question | None = None
    shown: list[Shown] = field(default_factory=list)
    lasting: list[Lasting] = field(default_factory=list)
    history: list[Event] = field(default_factory=list)  # of this turn

    def push(self, *tasks: Task) -> None:
        """Put these tasks next, in this order."""
        self.todo += reversed(tasks)
