"""Naming a new card, part or file."""

from collections.abc import Callable
from itertools import count


def free_name(wanted: str, joiner: str, is_taken: Callable[[str], bool]) -> str:
    """The wanted name or, if that is taken, the first free one with a number after it: card, card-2, card-3."""
    names = (f"{wanted}{joiner}{number}" if number > 1 else wanted for number in count(1))
    return next(name for name in names if not is_taken(name))
