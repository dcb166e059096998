"""The nouns that every game shares."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Self

from publish.expressions.values import Fixed, Inspectable
from publish.model.cards import Card
from publish.sources.problems import Fault

HIDDEN = Card({"name": "a hidden card", "id": "", "type": None})
# What ends a `table` game that reaches its default turn limit. The rulebook need have no such rule.
TURN_LIMIT = "turn-limit"


class Seat(int, Fixed, Inspectable):
    """A player's place at the table, counted from 0. It prints as the player's name."""

    name: str

    def __new__(cls, number: int, name: str) -> Self:
        seat = super().__new__(cls, number)
        seat.name = name
        return seat

    def __repr__(self) -> str:
        return self.name

    __str__ = __repr__


@dataclass(eq=False, repr=False)
class Piece(Inspectable):
    """One physical copy of a card. Subclass it to add damage, tapping and the like."""

    card: Card
    owner: Seat

    def __post_init__(self) -> None:
        self._number = -1

    @property
    def hidden(self) -> bool:
        return self.card is HIDDEN

    def hide(self, back: str = "") -> None:
        """In a player's view: forget which card this is. It could be any of its owner's with the same `back`."""
        self.card, self._number, self._back = HIDDEN, -1, back

    def __str__(self) -> str:
        return str(self.card)

    def __repr__(self) -> str:
        return str(self)


class Move(Inspectable):
    """An action and its arguments: `Move("attack", drake, marshal)`."""

    __slots__ = ("action", "arguments")

    def __init__(self, action: str, *arguments: Any) -> None:
        self.action = action
        self.arguments = arguments

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and (self.action, self.arguments) == (other.action, other.arguments)

    def __hash__(self) -> int:
        return hash(self.action)

    def __repr__(self) -> str:
        return f"{self.action}({', '.join(map(repr, self.arguments))})"


@dataclass(frozen=True, init=False)
class Outcome(Inspectable):
    """How a game ended, and the id of the rule that ended it. With no `winners` and no `draw`, everybody lost."""

    winner: Seat | None  # None unless exactly one player won
    rule: str
    winners: tuple[Seat, ...] = field(init=False)
    draw: bool = field(init=False)

    def __init__(self, winner: Seat | Iterable[Seat] | None, rule: str) -> None:
        """`winner` is a seat, several seats or none of them, or None for a draw."""
        if isinstance(winner, Iterable) and not isinstance(winner, str):
            winners = tuple(dict.fromkeys(winner))
        else:
            winners = () if winner is None else (winner,)
        only = winners[0] if len(winners) == 1 else None
        vars(self).update(winner=only, rule=rule, winners=winners, draw=winner is None)


class Refusal(Fault):
    """An action that the rules do not allow. Nothing has changed."""

    def __init__(self, rule: str, reason: str) -> None:
        super().__init__("refused", reason)
        self.rule = rule
        self.reason = reason
