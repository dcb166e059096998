"""Which of an engine's code is rules, and which only serves its bot or its pictures."""

import ast
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from publish.engine.game import Game
from publish.engine.source import engine_files
from publish.model.design import Design

NOT_RULES = ("bot_score", "picture")
_MODULES_OF_NO_RULES = ("bot", "picture")
_CALLED_FROM_OUTSIDE = ("action", "phrase")


class Function(NamedTuple):
    """A function or method, with any that are nested in it."""

    path: Path
    module: ast.Module
    node: ast.FunctionDef
    name: str  # such as "Battle.damage"


def holds_rules(path: Path) -> bool:
    return path.stem not in _MODULES_OF_NO_RULES


def rules_code(design: Design, not_rules: Collection[str] = NOT_RULES) -> list[Function]:
    """The engine's functions, less those named, those in bot.py and picture.py, and those that only they use."""
    files = list(engine_files(design))
    functions = [Function(path, tree, *each) for path, tree in files for each in _functions(tree.body, "")]
    rules = [each for each in functions if holds_rules(each.path) and each.node.name not in not_rules]
    mentions = {each.node: _mentions(each.node) - {each.node.name} for each in functions}
    used = set().union(*mentions.values())
    outside = {name for path, tree in files if holds_rules(path) for name in _mentions_outside_functions(tree.body)}
    while True:
        by_rules = outside.union(*(mentions[each.node] for each in rules))
        kept = [each for each in rules if each.node.name in by_rules or each.node.name not in used or _is_a_hook(each)]
        if len(kept) == len(rules):
            return rules
        rules = kept


def _functions(body: list[ast.stmt], prefix: str) -> Iterator[tuple[ast.FunctionDef, str]]:
    for node in body:
        if isinstance(node, ast.FunctionDef):
            yield node, prefix + node.name
        elif isinstance(node, ast.ClassDef):
            yield from _functions(node.body, f"{prefix}{node.name}.")


def _mentions(tree: ast.AST) -> set[str]:
    """The names that could be a function's. A local variable is none, whatever it is called."""
    nodes = list(ast.walk(tree))
    local = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    local |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    names = {node.id for node in nodes if isinstance(node, ast.Name)} - local
    return names | {node.attr for node in nodes if isinstance(node, ast.Attribute)}


def _mentions_outside_functions(body: list[ast.stmt]) -> Iterator[str]:
    for node in body:
        if isinstance(node, ast.ClassDef):
            yield from _mentions_outside_functions(node.body)
        elif not isinstance(node, ast.FunctionDef):
            yield from _mentions(node)


def _is_a_hook(function: Function) -> bool:
    decorators = {name for each in function.node.decorator_list for name in _mentions(each)}
    return hasattr(Game, function.node.name) or not decorators.isdisjoint(_CALLED_FROM_OUTSIDE)
