"""What an expression may read and call: only what is listed here."""

import operator
import sys
from collections.abc import Callable, Iterator, Mapping
from functools import wraps
from types import FunctionType, MethodType, SimpleNamespace
from typing import Any

from jinja2 import Environment, StrictUndefined
from jinja2.runtime import Context

from publish.expressions.arithmetic import BlankValue, calculate
from publish.expressions.effort import spend
from publish.expressions.functions import FILTERS, JINJA_FILTERS
from publish.expressions.values import Inspectable, Record, comparable
from publish.sources.problems import Fault, suggestion

ENGINE_PREFIX = "publish_engine_"
# All that an expression can reach without an engine comes from these.
_CLOSED_MODULES = sys.stdlib_module_names | {"publish", "jinja2", "markupsafe"}


class Function:
    """An object of our own that an expression may call."""


def _is_an_engines(value: object) -> bool:
    """Whether an object is of a class that an engine defines, or that a package which it uses does."""
    kind = type(value)
    return kind is SimpleNamespace or kind.__module__.partition(".")[0] not in _CLOSED_MODULES


def _has(value: object, name: str) -> bool:
    """A property is not run, so that its own AttributeError is not taken for a misspelling."""
    if name in getattr(value, "__dict__", ()) or hasattr(type(value), name):
        return True
    return hasattr(type(value), "__getattr__") and hasattr(value, name)


def attribute_of(value: Any, name: str) -> Any:
    if isinstance(value, Record):
        return value[name]
    if isinstance(value, Mapping):
        return item_of(value, name)
    if value is None:
        raise BlankValue(f'a blank value has no "{name}"')
    if not isinstance(value, Inspectable) and not _is_an_engines(value):
        raise Fault("unknown-name", f'a {type(value).__name__} has no "{name}"')
    if name.startswith("_") or not _has(value, name):
        if name in getattr(getattr(value, "card", None), "__dict__", ()) and not name.startswith("_"):
            raise Fault("unknown-name", f'"{name}" is on the card of this piece. Write ".card.{name}"')
        known = [each for each in dir(value) if not each.startswith("_")]
        raise Fault("unknown-name", f'{type(value).__name__} has no "{name}"{suggestion(name, known)}')
    return getattr(value, name)


def item_of(value: Any, key: Any) -> Any:
    if isinstance(value, Record):
        return value[key]
    if isinstance(value, Mapping):
        if key not in value:
            raise Fault("unknown-name", f'there is no key "{key}"{suggestion(str(key), map(str, value))}')
    elif isinstance(key, str):
        return attribute_of(value, key)
    return value[key]


def each_of(items: Any, name: str) -> list[Any]:
    values = [item_of(item, name) for item in items or ()]
    spend(len(values))
    return values


def require_function(function: Any) -> Any:
    if not isinstance(function, (FunctionType, MethodType, Function)):
        raise Fault("expression", "only functions, formulas and an engine's methods can be called")
    return function


def _as_list(jinja_filter: Callable[..., Any]) -> Callable[..., Any]:
    """One of Jinja's filters, giving a list. Its own one-use iterators have no length and are always true."""

    @wraps(jinja_filter)
    def as_list(*arguments: Any, **named: Any) -> Any:
        spend(sum([len(each) for each in arguments if isinstance(each, list)]))
        result = jinja_filter(*arguments, **named)
        return list(result) if isinstance(result, Iterator) else result

    return as_list


class _Sandbox(Environment):
    """The Jinja that parses expressions and lends its list filters, which come back here to read an item."""

    def __init__(self) -> None:
        super().__init__(undefined=StrictUndefined)
        self.filters = {name: _as_list(self.filters[name]) for name in JINJA_FILTERS} | FILTERS
        del self.tests["divisibleby"]
        self.tests["odd"] = lambda number: calculate("%", number, 2) == 1
        self.tests["even"] = lambda number: calculate("%", number, 2) == 0
        self.tests["contains"] = operator.contains
        for name in ("eq", "==", "equalto", "ne", "!=", "in", "contains"):
            self.tests[name] = lambda value, other, test=self.tests[name]: test(comparable(value, other), other)

    getattr = staticmethod(attribute_of)  # type: ignore[assignment]
    getitem = staticmethod(item_of)  # type: ignore[assignment]

    def call_filter(self, name: Any, value: Any, args: Any = None, *more: Any, **named: Any) -> Any:
        if callable(name):  # so that `map` takes a formula
            return require_function(name)(value, *(args or ()))
        if name not in self.filters:
            raise Fault("expression", f'there is no filter "{name}". For a formula, write map({name}) without quotes')
        return super().call_filter(name, value, args, *more, **named)


SANDBOX = _Sandbox()
CONTEXT = Context(SANDBOX, {}, None, {})
