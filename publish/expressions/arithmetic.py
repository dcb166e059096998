"""Exact sums, which refuse a blank value and a result too large to be meant."""

import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from publish.expressions.effort import full_length, make_room
from publish.sources import limits
from publish.sources.problems import Fault
from publish.sources.typed import whole_if_possible

_SIGNS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": operator.floordiv,
    "%": operator.mod,
    "/": lambda left, right: left / Fraction(right) if isinstance(right, int) else left / right,
    "**": lambda left, right: (Fraction(left) if isinstance(left, int) else left) ** right,
}
_MOST_BITS = limits.NUMBER_DIGITS * 10 // 3


class BlankValue(Fault):
    """An expression needed a value that is blank."""

    def __init__(self, message: str) -> None:
        super().__init__("expression", message)


def is_for_a_blank(error: BaseException) -> bool:
    """Whether a blank value caused this failure. Python's own errors say so only in their words."""
    return isinstance(error, BlankValue) or (not isinstance(error, Fault) and "NoneType" in str(error))


def _bits(number: object) -> int:
    if isinstance(number, int):
        return number.bit_length() or 1
    return max(abs(number.numerator), number.denominator).bit_length() if isinstance(number, Fraction) else 0


def calculate(sign: str, left: Any, right: Any) -> Any:
    if isinstance(left, float) or isinstance(right, float):
        return _SIGNS[sign](left, right)
    if left is None or right is None:
        raise BlankValue("a blank value is not 0, and cannot be used in a sum. Try (value or 0)")
    if isinstance(left, (str, list, tuple)) or isinstance(right, (str, list, tuple)):
        return _sequences(sign, left, right)
    if sign == "**" and not isinstance(right, int):
        raise Fault("expression", "a power must be a whole number")
    if (_bits(left) * abs(right) if sign == "**" else _bits(left) + _bits(right)) > _MOST_BITS:
        raise Fault("limit", f"this makes a number of more than {limits.NUMBER_DIGITS:,} digits")
    result = _SIGNS[sign](left, right)
    return whole_if_possible(result) if type(result) is Fraction else result


def _sequences(sign: str, left: Any, right: Any) -> Any:
    left, right = (list(side) if isinstance(side, tuple) else side for side in (left, right))
    if sign == "+" and isinstance(left, str) == isinstance(right, str):
        make_room(full_length(left) + full_length(right))
        return left + right
    times, items = (left, right) if isinstance(left, int) else (right, left)
    if sign == "*" and isinstance(times, int) and isinstance(items, list):
        make_room(max(0, times) * max(1, full_length(items)))
        return items * times
    raise Fault("expression", f'"{sign}" needs numbers, but was given text or a list')
