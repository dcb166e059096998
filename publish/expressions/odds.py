"""Exact odds for expressions. The dice arithmetic is icepool's, imported only when a game asks for odds."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import comb, prod
from typing import Any

from publish.expressions.effort import spend
from publish.sources import limits
from publish.sources.problems import Fault


def _combining(operation: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    return lambda left, right: combine(operation, left, right)


class Roll:
    """Everything that a roll can give, with the chance of each. Every use of it is a separate roll."""

    def __init__(self, die: Any) -> None:
        if len(die) > limits.DIE_FACES:
            raise Fault("limit", f"this roll has more than {limits.DIE_FACES:,} different results")
        self.die = die

    __add__ = __radd__ = _combining(operator.add)
    __mul__ = __rmul__ = _combining(operator.mul)
    __sub__ = _combining(operator.sub)
    __rsub__ = _combining(lambda roll, number: number - roll)
    __floordiv__ = _combining(operator.floordiv)
    __mod__ = _combining(operator.mod)
    __lt__ = _combining(operator.lt)
    __le__ = _combining(operator.le)
    __gt__ = _combining(operator.gt)
    __ge__ = _combining(operator.ge)
    __eq__ = _combining(operator.eq)
    __ne__ = _combining(operator.ne)

    def __bool__(self) -> bool:
        raise Fault("odds", "a roll is neither true nor false. Put it in chance(…), and use among(…) for a list")


@dataclass(frozen=True, eq=False)
class Streak:
    """How many rolls in a row hold a success, when the dice that fail are set aside. It has no upper limit."""

    dice: int
    success: Fraction

    def at_least(self, length: int) -> Fraction:
        return 1 - (1 - self.success ** _count(max(0, length), "a streak's length")) ** self.dice

    def mean(self) -> Fraction:
        # Inclusion-exclusion over the dice: the streak is as long as its luckiest die lasts.
        terms = ((comb(self.dice, n) * (-1) ** (n + 1), self.success**n) for n in range(1, self.dice + 1))
        return sum((weight * all_pass / (1 - all_pass) for weight, all_pass in terms), Fraction(0))

    def __ge__(self, length: int) -> Roll:
        return _coin(self.at_least(length))

    def __gt__(self, length: int) -> Roll:
        return self >= length + 1

    def __lt__(self, length: int) -> Roll:
        return _coin(1 - self.at_least(length))

    def __le__(self, length: int) -> Roll:
        return self < length + 1

    def __eq__(self, length: Any) -> Any:
        return _coin(self.at_least(length) - self.at_least(length + 1))

    def __ne__(self, length: Any) -> Any:
        return _coin(1 - chance(self == length))


def _count(number: int, what: str) -> int:
    if not isinstance(number, int) or not 0 <= number <= limits.DICE:
        raise Fault("limit", f"{what} should be a whole number from 0 to {limits.DICE}")
    return number


def _coin(heads: Fraction) -> Roll:
    import icepool

    return Roll(icepool.Die({True: heads.numerator, False: heads.denominator - heads.numerator}))


def combine(operation: Callable[[Any, Any], Any], left: Any, right: Any) -> Roll:
    import icepool

    spend(prod(len(side.die) for side in (left, right) if isinstance(side, Roll)))
    return Roll(
        icepool.map(operation, *(side.die if isinstance(side, Roll) else side for side in (left, right)), star=False)
    )


def die(faces: int | Sequence[Any] = 6) -> Roll:
    import icepool

    if not 1 <= (faces if isinstance(faces, int) else len(faces)) <= limits.DIE_FACES:
        raise Fault("limit", f"a die should have from 1 to {limits.DIE_FACES:,} faces")
    return Roll(icepool.Die(range(1, faces + 1) if isinstance(faces, int) else list(faces)))


def total(dice: int, roll: Roll) -> Roll:
    """The sum of that many rolls; for a test such as `die(6) >= 5`, how many pass."""
    result = die([0])
    for _ in range(_count(dice, "the number of dice")):
        result = result + roll
    return result


def among(roll: Roll, results: Sequence[Any]) -> Roll:
    return Roll(roll.die.map(lambda result: result in results, star=False))


def streak(dice: int, test: Roll) -> Streak:
    if chance(test) == 1:
        raise Fault("odds", "this streak never ends, because every roll succeeds")
    return Streak(_count(dice, "the number of dice"), chance(test))


def chance(test: Roll) -> Fraction:
    if not isinstance(test, Roll) or not all(isinstance(result, bool) for result in test.die):
        raise Fault("odds", "chance(…) needs a test of a roll, such as chance(die(6) >= 5)")
    return Fraction(test.die.quantity(True), test.die.denominator())


def mean(roll: Roll | Streak) -> Fraction:
    return roll.mean() if isinstance(roll, Streak) else Fraction(roll.die.mean())
