"""Jinja expressions, with exact arithmetic, in a sandbox that allows only what it lists."""

import operator
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache, wraps
from types import FunctionType, MethodType
from typing import Any

from jinja2 import StrictUndefined, Template, TemplateError, TemplateSyntaxError, Undefined, nodes
from jinja2.parser import Parser
from jinja2.sandbox import SandboxedEnvironment
from jinja2.visitor import NodeTransformer

from publish.model.effort import CURRENT, Effort, full_length, make_room, spend
from publish.model.functions import FILTERS, JINJA_FILTERS
from publish.model.values import Fixed, Inspectable, Record, comparable
from publish.sources import limits
from publish.sources.nodes import Scalar
from publish.sources.problems import Fault, FollowOn, suggestion
from publish.sources.typed import whole_if_possible

Scope = Mapping[str, Any]
ENGINE_PREFIX = "publish_engine_"

_ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": operator.floordiv,
    "%": operator.mod,
    "/": lambda left, right: left / Fraction(right) if isinstance(right, int) else left / right,
    "**": lambda left, right: (Fraction(left) if isinstance(left, int) else left) ** right,
}
_STEPS_IN_A_CALL = 20
_MOST_BITS = limits.NUMBER_DIGITS * 10 // 3


def _bits(number: object) -> int:
    return max(abs(number.numerator), number.denominator).bit_length() if isinstance(number, int | Fraction) else 0


def _as_list(jinja_filter: Callable[..., Any]) -> Callable[..., Any]:
    """Jinja's list filters give one-use iterators, which have no length and are always true."""

    @wraps(jinja_filter)
    def as_list(*arguments: Any, **named: Any) -> Any:
        spend(sum(len(each) for each in arguments if isinstance(each, list)))
        result = jinja_filter(*arguments, **named)
        return list(result) if isinstance(result, Iterator) else result

    return as_list


class _Sandbox(SandboxedEnvironment):
    intercepted_binops = frozenset(_ARITHMETIC)

    def __init__(self) -> None:
        super().__init__(undefined=StrictUndefined, optimized=False)
        self.globals.clear()
        self.filters = {name: _as_list(self.filters[name]) for name in JINJA_FILTERS} | FILTERS
        self.filters["exact"] = cache(lambda typed: whole_if_possible(Fraction(typed)))
        del self.tests["divisibleby"], self.tests["odd"], self.tests["even"]
        self.tests["odd"] = lambda number: self.call_binop(None, "%", number, 2) == 1
        self.tests["even"] = lambda number: self.call_binop(None, "%", number, 2) == 0
        self.tests["contains"] = operator.contains
        self.filters["comparable"] = comparable
        for name in ("eq", "==", "equalto", "ne", "!=", "in", "contains"):
            self.tests[name] = lambda value, other, test=self.tests[name]: test(comparable(value, other), other)

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, Record | Mapping):
            return self.getitem(obj, attribute)
        if obj is None:
            raise Fault("expression", f'a blank value has no "{attribute}"')
        if not isinstance(obj, Inspectable) and not type(obj).__module__.startswith(ENGINE_PREFIX):
            raise Fault("unknown-name", f'a {type(obj).__name__} has no "{attribute}"')
        if attribute.startswith("_") or attribute not in dir(obj):
            known = [name for name in dir(obj) if not name.startswith("_")]
            raise Fault("unknown-name", f'{type(obj).__name__} has no "{attribute}"{suggestion(attribute, known)}')
        return getattr(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(obj, Mapping) and argument not in obj:
            raise Fault("unknown-name", f'there is no key "{argument}"{suggestion(str(argument), map(str, obj))}')
        if isinstance(argument, str) and not isinstance(obj, Record | Mapping):
            return self.getattr(obj, argument)
        return obj[argument]

    def call(self, context: Any, function: Any, /, *arguments: Any, **named: Any) -> Any:
        if not isinstance(function, FunctionType | MethodType | Formula):
            raise Fault("expression", "only functions, formulas and an engine's methods can be called")
        return function(*arguments, **named)

    def call_filter(self, name: Any, value: Any, args: Any = None, *more: Any, **named: Any) -> Any:
        if callable(name):  # so that `map` takes a formula
            return self.call(None, name, value, *(args or ()))
        if name not in self.filters:
            raise Fault("expression", f'there is no filter "{name}". For a formula, write map({name}) without quotes')
        return super().call_filter(name, value, args, *more, **named)

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        if isinstance(left, float) or isinstance(right, float):
            return _ARITHMETIC[operator](left, right)
        if left is None or right is None:
            raise Fault("expression", "a blank value is not 0, and cannot be used in a sum. Try (value or 0)")
        if isinstance(left, str | list | tuple) or isinstance(right, str | list | tuple):
            return self._sequences(operator, left, right)
        if operator == "**" and not isinstance(right, int):
            raise Fault("expression", "a power must be a whole number")
        if (_bits(left) * abs(right) if operator == "**" else _bits(left) + _bits(right)) > _MOST_BITS:
            raise Fault("limit", f"this makes a number of more than {limits.NUMBER_DIGITS:,} digits")
        result = _ARITHMETIC[operator](left, right)
        return whole_if_possible(result) if isinstance(result, Fraction) else result

    def _sequences(self, operator: str, left: Any, right: Any) -> Any:
        left, right = (list(side) if isinstance(side, tuple) else side for side in (left, right))
        if operator == "+" and isinstance(left, str) == isinstance(right, str):
            make_room(full_length(left) + full_length(right))
            return left + right
        times, items = (left, right) if isinstance(left, int) else (right, left)
        if operator == "*" and isinstance(times, int) and isinstance(items, list):
            make_room(max(0, times) * max(1, full_length(items)))
            return items * times
        raise Fault("expression", f'"{operator}" needs numbers, but was given text or a list')


SANDBOX = _Sandbox()


class _Exact(NodeTransformer):
    """Make 0.1 a tenth, catch a misspelled choice, join text as it would print, and use the game's number words."""

    def visit_Const(self, node: nodes.Const) -> nodes.Expr:
        if isinstance(node.value, float):
            return nodes.Filter(nodes.Const(repr(node.value)), "exact", [], [], None, None)
        return node

    def visit_Filter(self, node: nodes.Filter) -> nodes.Node:
        if node.name == "word":
            node.args = [nodes.Name("number_words", "load")]
        return self.generic_visit(node)

    def visit_Compare(self, node: nodes.Compare) -> nodes.Node:
        self.generic_visit(node)
        left, right = node.expr, node.ops[0].expr
        if isinstance(right, nodes.Literal):
            node.expr = nodes.Filter(left, "comparable", [right], [], None, None)
        elif isinstance(left, nodes.Const):
            node.ops[0].expr = nodes.Filter(right, "comparable", [left], [], None, None)
        return node

    def visit_Concat(self, node: nodes.Concat) -> nodes.Expr:
        return nodes.Filter(nodes.List([self.visit(part) for part in node.nodes]), "join", [], [], None, None)


@dataclass(frozen=True)
class Expression:
    template: Template
    names: tuple[str, ...]
    attributes: tuple[tuple[str, str], ...]


@lru_cache(maxsize=20_000)
def compiled(text: str) -> Expression:
    if text.lstrip().startswith("{{"):
        raise Fault("expression", "this is an expression already: leave out the {{ and }}")
    try:
        parser = Parser(SANDBOX, text, state="variable")
        tree = parser.parse_tuple()
        if not parser.stream.eos:
            hint = ". To compare, write ==" if parser.stream.current.type == "assign" else ""
            raise TemplateSyntaxError(f'unexpected "{parser.stream.current.value}"{hint}', 1)
        root = nodes.Template([nodes.Assign(nodes.Name("result", "store"), _Exact().visit(tree))])
        for used in root.find_all(nodes.Filter):
            if used.name not in SANDBOX.filters:
                raise TemplateSyntaxError(
                    f'there is no filter "{used.name}"{suggestion(used.name, SANDBOX.filters)}', 1
                )
        for condition in root.find_all(nodes.CondExpr):
            condition.expr2 = condition.expr2 or nodes.Const(None)
        template = SANDBOX.from_string(root.set_lineno(1).set_environment(SANDBOX))  # type: ignore[arg-type]
    except TemplateSyntaxError as error:
        reason = (error.message or "").replace("'end of template'", "end").replace("end of template", "end")
        raise Fault("expression", f'"{" ".join(text.split())}" is not a valid expression: {reason}') from None
    except (RecursionError, SyntaxError, ValueError, MemoryError):
        raise Fault("limit", "this expression is too long or too deeply nested") from None
    names = dict.fromkeys(name.name for name in root.find_all(nodes.Name) if name.ctx == "load")
    attributes = [(at.node.name, at.attr) for at in root.find_all(nodes.Getattr) if isinstance(at.node, nodes.Name)]
    return Expression(template, tuple(names), tuple(attributes))


def _unknown_name(name: str, known: Collection[str]) -> str:
    return f'"{name}" is not defined{suggestion(name, known)}'


def evaluate(text: str, scope: Scope) -> Any:
    expression = compiled(text)
    try:
        context = expression.template.new_context({name: scope[name] for name in expression.names}, shared=True)
    except KeyError as missing:
        raise Fault("unknown-name", _unknown_name(missing.args[0], scope)) from None
    effort = CURRENT.get() or Effort()
    token = CURRENT.set(effort)
    effort.depth += 1
    try:
        if effort.depth > limits.FORMULA_DEPTH:
            raise Fault("limit", f"formulas call each other more than {limits.FORMULA_DEPTH} deep, or without end")
        for _ in expression.template.root_render_func(context):
            pass
        result = context.vars["result"]
        if isinstance(result, Undefined):
            str(result)  # raises, with Jinja's reason
    except Fault:
        raise
    except AttributeError as error:
        raise Fault("unknown-name", str(error)) from error
    except ZeroDivisionError as error:
        raise Fault("expression", f'"{text}" divides by zero') from error
    except Exception as error:  # an engine's method may raise anything
        reason = error.message if isinstance(error, TemplateError) else str(error)
        reason = "it uses a blank value" if "NoneType" in str(reason) else reason
        raise Fault("expression", f'"{" ".join(text.split())}" cannot be worked out: {reason}') from error
    finally:
        effort.depth -= 1
        CURRENT.reset(token)
    return result


def check_spelling(source: Scalar, names: Collection[str], attributes: Mapping[str, Collection[str]]) -> None:
    """Find a misspelling once, where it is typed, even in a branch that no card takes."""
    expression = compiled(source.text)
    for name in expression.names:
        if name not in names:
            raise Fault("unknown-name", _unknown_name(name, names), source.place_of(name))
    for name, attribute in expression.attributes:
        if name in attributes and attribute not in attributes[name]:
            message = f'{name} has no "{attribute}"{suggestion(attribute, attributes[name])}'
            raise Fault("unknown-name", message, source.place_of(f"{name}.{attribute}"))


@dataclass(eq=False)
class Formula(Fixed):
    """A named expression. `body` is None when its own definition is wrong."""

    name: str
    parameters: tuple[str, ...]
    body: Scalar | None
    scope: Scope

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        if self.body is None:
            raise FollowOn("expression", f"the formula {self.name} could not be read")
        given = dict(zip(self.parameters, arguments, strict=False)) | named
        if len(arguments) + len(named) != len(self.parameters) or given.keys() != set(self.parameters):
            raise Fault("expression", f"{self.name} should be called as {self.name}({', '.join(self.parameters)})")
        spend(_STEPS_IN_A_CALL)
        result = evaluate(self.body.text, {**self.scope, **given})
        make_room(full_length(result))
        return result
