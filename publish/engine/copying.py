"""Copying a game, and putting the copy back as it was. A bot does both for every choice, so they must be quick."""

import copy
from collections import deque
from enum import Enum
from fractions import Fraction
from itertools import compress
from operator import ne
from typing import Any, TypeVar

from publish.model.values import Fixed

T = TypeVar("T")
Memo = dict[int, Any]

_UNCHANGING = (str, int, float, Fraction, type(None), Fixed, Enum)
_OWN_WAYS = ("__deepcopy__", "__slots__", "__reduce__", "__reduce_ex__", "__getstate__", "__setstate__", "__new__")
# Filled as classes are met.
_shared: set[type] = set()
_plain: dict[type, bool] = {}


def duplicate(value: T, memo: Memo) -> T:
    """What `copy.deepcopy` gives, with short cuts for lists, dicts and plain objects."""
    kind = type(value)
    if kind in _shared:
        return value
    twin: Any = memo.get(id(value))
    if twin is not None:
        return twin  # type: ignore[no-any-return]
    if kind is list:
        twin = memo[id(value)] = []
        twin += [item if type(item) in _shared else duplicate(item, memo) for item in value]  # type: ignore[attr-defined]
    elif kind is dict:
        twin = memo[id(value)] = {}
        for key, item in value.items():  # type: ignore[attr-defined]
            twin[duplicate(key, memo)] = duplicate(item, memo)
    elif _plain.get(kind):
        twin = memo[id(value)] = object.__new__(kind)
        attributes = twin.__dict__ = value.__dict__.copy()
        for name, item in attributes.items():
            if type(item) not in _shared:
                attributes[name] = duplicate(item, memo)
    elif kind in _plain:
        twin = copy.deepcopy(value, memo)
    else:
        _meet(kind)
        twin = duplicate(value, memo)
    return twin  # type: ignore[no-any-return]


def _meet(kind: type) -> None:
    if issubclass(kind, _UNCHANGING):
        _shared.add(kind)
    else:
        own_ways = (vars(base).get(name) for base in kind.__mro__[:-1] for name in _OWN_WAYS)
        _plain[kind] = kind is not object and not any(own_ways)


class Checkpoint:
    """Remembers everything in a copy. A move changes little, so undoing one costs far less than another copy."""

    def __init__(self, memo: Memo) -> None:
        self._holders: list[Any] = []
        self._slots: list[tuple[object, str, object]] = []
        for original, twin in memo.items():
            if original in (id(twin), id(memo)):
                continue
            if isinstance(twin, list | dict | set | deque):
                self._holders.append(twin)
            if hasattr(twin, "__dict__"):
                self._holders.append(vars(twin))
            if type(twin) not in (list, dict) and not _plain.get(type(twin)):
                names = (name for base in type(twin).__mro__ for name in vars(base).get("__slots__", ()))
                self._slots += [(twin, name, getattr(twin, name)) for name in names if _is_slot(twin, name)]
        self._contents = [holder.copy() for holder in self._holders]

    def rewind(self) -> None:
        changed = map(ne, self._holders, self._contents)
        for holder, contents in list(compress(zip(self._holders, self._contents, strict=True), changed)):
            holder.clear()
            (holder.update if isinstance(holder, dict | set) else holder.extend)(contents)
        for holder, name, value in self._slots:
            object.__setattr__(holder, name, value)


def _is_slot(holder: object, name: str) -> bool:
    return not name.startswith("__") and hasattr(holder, name)
