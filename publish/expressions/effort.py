"""A budget for one expression and all the formulas that it calls, so that none can run for long."""

from contextvars import ContextVar
from dataclasses import dataclass

from publish.sources import limits
from publish.sources.problems import Fault


@dataclass(slots=True)
class Effort:
    steps: int = 0
    depth: int = 0


CURRENT: ContextVar[Effort | None] = ContextVar("effort", default=None)


def spend(steps: int) -> None:
    """Count steps against the budget. A step is about the work of handling one item of a list."""
    if effort := CURRENT.get():
        effort.steps += steps
        if effort.steps > limits.EXPRESSION_STEPS:
            raise Fault("limit", f"this takes more than {limits.EXPRESSION_STEPS:,} steps to work out")


def make_room(length: int) -> None:
    """Refuse a list or a text of this length if it is too long, and else count it. Call before making one."""
    if length > limits.LIST_LENGTH:
        raise Fault("limit", f"this makes a list or text longer than {limits.LIST_LENGTH:,}")
    spend(length)


def full_length(value: object) -> int:
    """A value's length with what is inside its items, counted no further than the limit."""
    if isinstance(value, str):
        return len(value)
    total = 0
    for item in value.values() if isinstance(value, dict) else value if isinstance(value, list | tuple) else ():
        total += max(1, full_length(item)) if isinstance(item, list | tuple | dict) else 1
        if total > limits.LIST_LENGTH:
            break
    return total
