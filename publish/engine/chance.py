"""The one source of dice and shuffles: seeded in play, scripted in examples."""

import random
from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol, Self, TypeVar

from publish.engine.pieces import Piece
from publish.sources.problems import Fault

T = TypeVar("T")


class Roll(NamedTuple):
    """Dice that were rolled together."""

    faces: tuple[int, ...]
    sides: int


class Chance(Protocol):
    def roll(self, sides: int) -> int: ...

    def pick(self, options: Sequence[T]) -> T: ...

    def shuffle(self, pile: list[Any]) -> None: ...


class Seeded:
    """Chance from a seed. It uses `random()` alone, the one method whose results every Python keeps the same."""

    def __init__(self, seed: int) -> None:
        self.generator = random.Random(seed)

    def roll(self, sides: int) -> int:
        return int(self.generator.random() * sides) + 1

    def pick(self, options: Sequence[T]) -> T:
        return options[self.roll(len(options)) - 1]

    def shuffle(self, pile: list[Any]) -> None:
        pile.sort(key=lambda _: self.generator.random())

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        twin = type(self)(0)
        twin.generator.setstate(self.generator.getstate())
        return twin


class Scripted:
    """Gives the faces and draws that an example's step lists. A shuffle leaves the order as it is."""

    def __init__(self) -> None:
        self.dice: list[int] = []
        self.draws: list[object] = []
        self.rolled: list[Roll] = []

    def roll(self, sides: int) -> int:
        if not self.dice:
            raise Fault("example-dice", 'the engine rolls more dice than this step lists under "dice"')
        if not 1 <= self.dice[0] <= sides:
            raise Fault("example-dice", f"a die with {sides} sides cannot show {self.dice[0]}")
        return self.dice.pop(0)

    def pick(self, options: Sequence[T]) -> T:
        if not self.draws:
            raise Fault("example-draws", 'the engine draws more at random than this step lists under "draws"')
        wanted = self.draws.pop(0)
        for option in options:
            if option == wanted or (isinstance(option, Piece) and option.card is wanted):
                return option
        raise Fault("example-draws", f"{wanted} cannot be drawn: the engine draws from {list(options)}")

    def shuffle(self, pile: list[Any]) -> None:
        pass
