"""Copying a game, and putting the copy back as it was. A bot does both for every choice, so they must be quick."""

import copy
from collections import Counter, OrderedDict, defaultdict, deque
from dataclasses import is_dataclass
from enum import Enum
from fractions import Fraction
from functools import cache
from types import MemberDescriptorType, MethodType
from typing import Any, TypeVar

from publish.expressions.values import Fixed

T = TypeVar("T")
Memo = dict[int, Any]

_UNCHANGING = (str, int, float, Fraction, type(None), Fixed, Enum)
_OWN_WAYS = ("__deepcopy__", "__slots__", "__reduce__", "__reduce_ex__", "__getstate__", "__setstate__", "__new__")
_SEE_THROUGH = (object, list, dict, set, frozenset, tuple, range, deque, defaultdict, Counter, OrderedDict, MethodType)
_UNSET = object()
# Both are filled as classes are met.
_shared: set[type] = set()  # those that never change, and so are not copied
_plain: dict[type, bool] = {}  # whether an object's whole state is its __dict__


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
        attributes = twin.__dict__
        attributes |= value.__dict__
        for name, item in value.__dict__.items():
            if type(item) not in _shared:
                attributes[name] = duplicate(item, memo)
    elif kind in _plain:
        twin = copy.deepcopy(value, memo)
    else:
        _meet(value)
        twin = duplicate(value, memo)
    return twin  # type: ignore[no-any-return]


def _meet(value: object) -> None:
    """Work out, once for the value's class, whether it is shared, copied by a short cut, or left to `deepcopy`."""
    kind = type(value)
    if issubclass(kind, _UNCHANGING):
        _shared.add(kind)
    else:
        own_ways = (vars(base).get(name) for base in kind.__mro__[:-1] for name in _OWN_WAYS)
        _plain[kind] = hasattr(value, "__dict__") and not any(own_ways)


@cache
def _slots(kind: type) -> list[MemberDescriptorType] | None:
    """A class's slots. None if it may keep state that cannot be reached from outside, as an iterator does."""
    slots = []
    for base in kind.__mro__:
        # Named tuples and dataclasses with slots have such methods made for them.
        harmless = base in _SEE_THROUGH or hasattr(base, "_fields") or is_dataclass(base)
        if not harmless and any(name in vars(base) for name in _OWN_WAYS if name != "__slots__"):
            return None
        if "__slots__" in vars(base):
            slots += [member for member in vars(base).values() if isinstance(member, MemberDescriptorType)]
    return slots


class Checkpoint:
    """Remembers everything in a copy, given the memo that made it. Putting it back costs far less than another copy.

    Nothing is compared: a list that has been swapped for an equal one must still be swapped back.
    """

    def __init__(self, memo: Memo) -> None:
        self.complete = True  # whether `rewind` can be trusted
        self._dicts: list[dict[Any, Any]] = []
        self._lists: list[list[Any]] = []
        self._others: list[tuple[Any, Any]] = []
        self._slots: list[tuple[object, MemberDescriptorType, object]] = []
        for original, twin in memo.items():
            kind = type(twin)
            if original in (id(twin), id(memo)):
                continue
            if kind is list:
                self._lists.append(twin)
            elif kind is dict or _plain.get(kind):
                self._dicts.append(twin if kind is dict else twin.__dict__)
            else:
                self._remember(twin)
        self._entries = list(map(dict.copy, self._dicts))
        self._items = list(map(list.copy, self._lists))

    def _remember(self, twin: Any) -> None:
        slots = _slots(type(twin))  # type: ignore[arg-type]
        self.complete &= slots is not None
        for slot in slots or ():
            try:
                self._slots.append((twin, slot, slot.__get__(twin)))
            except AttributeError:
                self._slots.append((twin, slot, _UNSET))
        if isinstance(twin, list | dict | set | deque):
            self._others.append((twin, dict(twin) if isinstance(twin, dict) else list(twin)))
        if hasattr(twin, "__dict__") and not isinstance(twin, MethodType):
            self._dicts.append(twin.__dict__)

    def rewind(self) -> None:
        for holder, entries in zip(self._dicts, self._entries, strict=True):
            holder.clear()
            holder |= entries
        for sequence, items in zip(self._lists, self._items, strict=True):
            sequence[:] = items
        for other, contents in self._others:
            other.clear()
            (other.update if isinstance(other, dict | set) else other.extend)(contents)
        for owner, slot, value in self._slots:
            slot.__set__(owner, value)
            if value is _UNSET:
                slot.__delete__(owner)
