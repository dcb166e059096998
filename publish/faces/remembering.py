"""Most of a layout comes out the same for card after card, so each result is kept with what it was worked out from.

Values are told apart by identity. That is quick, and never takes 1 for `true`, or one field's choice for another's.
"""

from collections.abc import Hashable, Iterable
from fractions import Fraction
from functools import lru_cache
from typing import Any, Generic, TypeVar

from publish.expressions.evaluating import compiled, worked_out
from publish.sources.nodes import Scalar
from publish.sources.problems import Fault

T = TypeVar("T")
Scope = dict[str, Any]

# What a face's text is told besides. No expression can spell these names.
SAME_SIZES, OTHER_PARTS = "the same sizes", "the other parts"
_MOST_KEPT = 400
_PLAIN = frozenset({int, float, Fraction, str})


@lru_cache(maxsize=20_000, typed=True)
def _first_equal(value: Hashable) -> Any:
    return value


def shared(value: T) -> T:
    """The one object that stands for all equal numbers or texts, so that they have one identity."""
    if type(value) is float and not value:
        return 0.0  # type: ignore[return-value]  # and never -0.0, which is equal but prints differently
    return _first_equal(value) if type(value) in _PLAIN else value


class Memory(Generic[T]):
    """Results that depend only on the values of some names."""

    __slots__ = ("_kept", "names", "results")

    def __init__(self, names: Iterable[str]) -> None:
        self.names = tuple(dict.fromkeys(names))
        self.results: dict[Hashable, T] = {}
        self._kept: list[object] = []  # an id could be used again once its value had gone

    def key(self, scope: Scope) -> tuple[int, ...]:
        return tuple(map(id, map(scope.get, self.names)))

    def keep(self, key: Hashable, scope: Scope, result: T) -> T:
        if len(self.results) >= _MOST_KEPT:
            self.results.clear()
            self._kept.clear()
        self._kept += map(scope.get, self.names)
        self.results[key] = result
        return result


class Setting(Memory[Any]):
    """One expression of a layout."""

    __slots__ = ("source",)

    def __init__(self, source: Scalar) -> None:
        super().__init__(compiled(source.text).names)
        self.source = source

    def value(self, scope: Scope) -> Any:
        key = id(scope.get(self.names[0])) if len(self.names) == 1 else self.key(scope)
        if key in self.results:
            return self.results[key]
        try:
            return self.keep(key, scope, shared(worked_out(self.source, scope)))
        except Fault as fault:
            return self.in_place_of(fault, scope)

    def in_place_of(self, fault: Fault, scope: Scope) -> Any:
        """What the setting means when it cannot be worked out. Some kinds have a second meaning."""
        raise fault
