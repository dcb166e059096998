"""The rule ids that an engine names: in its source, and as it plays."""

import ast
import traceback
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from publish.engine.crashes import place_in_engine
from publish.engine.loader import Engine
from publish.engine.source import engine_files, name_called
from publish.model.design import Design
from publish.sources.problems import Place

# The calls that name a rule, each with the position of the argument that is the rule's id.
RULE_ARGUMENT = {"cite": 0, "refuse": 0, "Refusal": 0, "require": 1, "end": 1}


def rule_arguments(tree: ast.AST) -> Iterator[tuple[str, ast.expr]]:
    """For each call that names a rule, what is called and the argument that is the rule's id."""
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: call.lineno):
        name = name_called(call)
        if name in RULE_ARGUMENT:
            named = [each.value for each in call.keywords if each.arg == "rule"]
            yield from ((name, argument) for argument in (named or call.args[RULE_ARGUMENT[name] :])[:1])


def cited_in_source(design: Design) -> dict[str, Place]:
    """The rules that an engine's source names, even those that come up too seldom for a few games to meet."""
    cited: dict[str, Place] = {}
    for rule in design.model.table.cited if design.model.table and design.has_engine else ():
        cited.setdefault(rule.text, rule.place)
    for path, tree in engine_files(design):
        for rule_id, node in _ids([argument for _, argument in rule_arguments(tree)]):
            cited.setdefault(
                rule_id, design.workspace.place(path)._replace(line=node.lineno, column=node.col_offset + 1)
            )
    return cited


def _ids(nodes: list[ast.expr]) -> Iterator[tuple[str, ast.expr]]:
    for node in nodes:
        if isinstance(node, ast.IfExp):
            yield from _ids([node.body, node.orelse])
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value, node


def overheard(engine: Engine, hear: Callable[[str, str], object]) -> Engine:
    """The same engine, telling `hear` of each "cite" or "refuse" and its rule, however it came by the id."""

    def telling(name: str) -> Any:
        def method(game: Any, rule: str, *more: Any, **named: Any) -> Any:
            hear(name, str(rule))
            return getattr(engine.game_class, name)(game, rule, *more, **named)

        return method

    methods = {name: telling(name) for name in ("cite", "refuse")}
    return replace(engine, game_class=type(engine.game_class.__name__, (engine.game_class,), methods))


def listening(engine: Engine, cited: dict[str, Place]) -> Engine:
    """The same engine, adding to `cited` each rule that it applies or refuses by."""

    def note(_: str, rule: str) -> None:
        if rule not in cited:
            frames = reversed(traceback.extract_stack())
            places = (place_in_engine(engine.design, frame.filename, frame.lineno) for frame in frames)
            cited[rule] = next(filter(None, places), engine.design.engine_place)

    return overheard(engine, note)
