"""What the objects in a game hold, whoever defined their classes."""

import sys
from collections import deque
from functools import cache, cached_property
from types import MemberDescriptorType
from typing import Any

# What has happened is no part of the position.
_RECORDS = ("_log", "_played")
_UNSET = object()


@cache
def is_machinery(kind: type) -> bool:
    """Whether a class is one of Python's own, such as a process, a file or a logger, whose insides are not the game."""
    module = kind.__module__.partition(".")[0]
    return module in sys.stdlib_module_names and module not in ("types", "collections")


@cache
def _layout(kind: type) -> tuple[list[str], set[str]]:
    """A class's slots, and the names of the attributes that are no part of its state."""
    members = [member for base in kind.__mro__ for member in vars(base).items()]
    slots = [name for name, member in members if isinstance(member, MemberDescriptorType) and name != "__dict__"]
    return slots, {*_RECORDS, *(name for name, member in members if isinstance(member, cached_property))}


def attributes(value: object) -> list[tuple[str, Any]] | None:
    """An object's attributes, by name. None if it cannot be seen into."""
    kind: type = type(value)
    if is_machinery(kind):
        return None
    slots, ignored = _layout(kind)
    if not slots and not hasattr(value, "__dict__"):
        return None
    found = [*getattr(value, "__dict__", {}).items(), *((name, getattr(value, name, _UNSET)) for name in slots)]
    return [(name, item) for name, item in found if name not in ignored and item is not _UNSET]


def items(value: object) -> list[tuple[Any, Any]] | None:
    """What a collection holds, by key or by index. None if it is not one."""
    if isinstance(value, dict):
        return list(value.items())
    return list(enumerate(value)) if isinstance(value, list | tuple | deque | set | frozenset) else None
