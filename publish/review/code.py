"""An engine's rules code, as an item for each function, class and constant, tied to the rules that it carries out."""

import ast
import importlib.util
import textwrap
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

from publish.engine.source import engine_files, first_line
from publish.model.design import Design
from publish.playing.citations import rule_arguments
from publish.playing.rules_code import NOT_RULES, holds_rules, rules_code
from publish.review.items import Item, Line, digest_of
from publish.review.stable_form import StableForm, does_nothing, last_name, stable_form

# In these, and in a class with a decorator, the order of the attributes matters.
_WITH_FIELDS = ("NamedTuple", "Enum", "Flag", "Model")
_READ_BY_PUBLISH = {"handles", "player_names", "piece_class"}


@dataclass(eq=False)
class _Unit:
    item: Item
    nodes: list[ast.stmt]
    form: StableForm
    names: set[str]  # that other code reaches it by
    owner: "_Unit | None"  # its class
    is_rules: bool


def code_items(design: Design) -> tuple[list[Item], list[Item]]:
    """The rules code, and the code that serves only a bot, a picture or an annotation."""
    if not design.has_python:
        return [], []
    files = list(engine_files(design))
    modules = {part for path, _ in files for part in path.relative_to(design.engine_folder).with_suffix("").parts}
    rules = {(each.path, each.node.lineno) for each in rules_code(design)}
    units = [unit for path, tree in files for unit in _File(design, path, tree, modules, rules).units(tree.body)]
    _keep_unnamed(units)
    _drop_unneeded(units)
    _cite([unit for unit in units if unit.is_rules], design.writer.names.rules)
    _tie_helpers([unit for unit in units if unit.is_rules])
    return [unit.item for unit in units if unit.is_rules], [unit.item for unit in units if not unit.is_rules]


class _File:
    def __init__(
        self, design: Design, path: Path, tree: ast.Module, modules: set[str], rules: set[tuple[Path, int]]
    ) -> None:
        self.path = path
        self.place = design.workspace.place(path)
        self.rules = rules  # where each function that is rules starts
        self.source = importlib.util.decode_source(path.read_bytes()).split("\n")
        statements = list(_statements(tree.body))
        self.imports = dict(pair for node in statements for pair in _imported(node, modules))
        self.silent = {row for node in statements if does_nothing(node) for row in self.rows_of_its_own(node)}

    def rows_of_its_own(self, node: ast.stmt) -> range:
        """A statement's lines, or none if it shares its first line with other code."""
        return range(0) if self.source[node.lineno - 1][: node.col_offset].strip() else _rows(node)

    def units(self, body: list[ast.stmt], owner: _Unit | None = None) -> Iterator[_Unit]:
        for node in body:
            if isinstance(node, ast.ClassDef):
                yield from self.of_a_class(node, owner)
            elif isinstance(node, ast.FunctionDef):
                unit = self.unit(node.name, [node], _rows(node), owner)
                unit.is_rules = (self.path, node.lineno) in self.rules
                unit.names |= _phrase_kinds(node)
                yield unit
            elif not _only_declares(node):
                yield self.unit(",".join(_assigned(node)) or "statement", [node], _rows(node), owner)

    def of_a_class(self, node: ast.ClassDef, owner: _Unit | None) -> Iterator[_Unit]:
        has_fields = bool(node.decorator_list) or any(last_name(base).endswith(_WITH_FIELDS) for base in node.bases)
        fields = [each for each in node.body if has_fields and isinstance(each, ast.Assign | ast.AnnAssign)]
        header = ast.ClassDef(node.name, node.bases, node.keywords, [*fields], node.decorator_list)
        last = max([node.lineno, *(base.end_lineno or 0 for base in node.bases)])
        rows = [*range(first_line(node), last + 1), *(row for each in fields for row in _rows(each))]
        unit = self.unit(node.name, [header], rows, owner, has_fields=has_fields)
        yield unit
        yield from self.units([each for each in node.body if each not in fields], unit)

    def unit(
        self, name: str, nodes: list[ast.stmt], rows: Collection[int], owner: _Unit | None, *, has_fields: bool = False
    ) -> _Unit:
        form = stable_form([*nodes], self.imports, has_fields=has_fields)
        kept = [row for row in rows if row not in self.silent and self.source[row - 1].strip()[:1] not in ("", "#")]
        texts = textwrap.dedent("\n".join(self.source[row - 1].rstrip() for row in kept)).split("\n")
        lines = [Line(text, self.place._replace(line=row)) for text, row in zip(texts, kept, strict=False)]
        full = f"{owner.item.name}.{name}" if owner else name
        place = self.place._replace(line=min(rows))
        item = Item("code", full, full, place, lines, digest_of(form.words), mentions=form.names | form.texts)
        return _Unit(item, nodes, form, set(name.split(",")), owner, holds_rules(self.path))


def _rows(node: ast.stmt) -> range:
    return range(first_line(node), (node.end_lineno or node.lineno) + 1)


def _statements(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    waiting = list(reversed(body))
    while waiting:
        node = waiting.pop()
        yield node
        for part in ("body", "orelse", "finalbody", "handlers", "cases"):
            waiting += getattr(node, part, [])


def _imported(node: ast.stmt, modules: set[str]) -> Iterator[tuple[str, str]]:
    if isinstance(node, ast.Import):
        yield from ((each.asname, each.name) for each in node.names if each.asname)
    elif isinstance(node, ast.ImportFrom):
        for each in node.names:
            is_module = each.name in modules and not node.module
            own = "" if is_module else each.name
            yield each.asname or each.name, own if node.level else f"{node.module}.{each.name}"


def _assigned(node: ast.stmt) -> list[str]:
    targets = getattr(node, "targets", None) or ([node.target] if isinstance(node, ast.AnnAssign) else [])
    return [each.id for target in targets for each in ast.walk(target) if isinstance(each, ast.Name)]


def _only_declares(node: ast.stmt) -> bool:
    if isinstance(node, ast.If):
        return last_name(node.test) == "TYPE_CHECKING"
    is_bare = isinstance(node, ast.AnnAssign) and not node.value
    is_import = isinstance(node, ast.Import | ast.ImportFrom)
    is_alias = type(node).__name__ == "TypeAlias"
    return is_bare or is_import or is_alias or does_nothing(node) or _assigned(node) == ["__all__"]


def _phrase_kinds(method: ast.FunctionDef) -> set[str]:
    """The `kind` of each @phrase on a method, by which the engine asks for it."""
    calls = (each for each in method.decorator_list if isinstance(each, ast.Call) and last_name(each) == "phrase")
    kinds = (each.value for call in calls for each in call.keywords if each.arg == "kind")
    return {str(kind.value) for kind in kinds if isinstance(kind, ast.Constant)}


def _keep_unnamed(units: list[_Unit]) -> None:
    """Count as rules a method that no code names, which only examples call, even if a bot has a variable so named."""
    named = {name for unit in units for name in unit.form.names}.union(NOT_RULES)
    for unit in units:
        if not (unit.is_rules or unit.names & named):
            unit.is_rules = holds_rules(Path(unit.item.place.file))


def _drop_unneeded(units: list[_Unit]) -> None:
    """Stop counting as rules each class or constant that only a bot, a picture or an annotation names."""
    named = {name for unit in units for name in unit.form.names - unit.names} - _READ_BY_PUBLISH
    others = [unit for unit in units if _may_be_unneeded(unit, is_named=unit.names <= named)]
    while True:
        needed = {name for unit in units if unit.is_rules for name in unit.item.mentions - unit.names}
        dropped = [unit for unit in others if unit.is_rules and not unit.names & needed]
        dropped += [unit for unit in units if unit.is_rules and unit.owner and not unit.owner.is_rules]
        if not dropped:
            return
        for unit in dropped:
            unit.is_rules = False


def _may_be_unneeded(unit: _Unit, *, is_named: bool) -> bool:
    """Whether it could be dropped. The game's own class never is, nor an attribute that only examples may read."""
    node = unit.nodes[0]
    if isinstance(node, ast.ClassDef):
        return is_named and all(last_name(base).endswith(_WITH_FIELDS) for base in node.bases)
    return bool(_assigned(node)) and (is_named or not unit.owner)


def _cite(units: list[_Unit], rule_ids: Collection[str]) -> None:
    """Give each unit the rule ids that it cites or passes on as a `rule`, and any others that have a hyphen."""
    functions = (node for unit in units for node in unit.nodes if isinstance(node, ast.FunctionDef))
    passing = {node.name for node in functions if any(each.arg == "rule" for each in node.args.args)}
    passing |= {"announce", "carry_out", "do"}
    for unit in units:
        if ids := {text for text in unit.form.texts if text in rule_ids}:
            arguments = [argument for _, argument in rule_arguments(ast.Module(unit.nodes, []))]
            if unit.form.names & passing:
                calls = (each for each in ast.walk(unit.nodes[0]) if isinstance(each, ast.Call))
                arguments += [call for call in calls if last_name(call) in passing]
            typed = {each.value for node in arguments for each in ast.walk(node) if isinstance(each, ast.Constant)}
            unit.item.rules = [each for each in rule_ids if each in ids and (each in typed or "-" in each)]


def _tie_helpers(units: list[_Unit]) -> None:
    """Give code that names no rule the rules of the nearest code that reaches it and does."""
    helpers: dict[str, list[_Unit]] = {}
    for unit in units:
        for name in () if unit.item.rules else unit.names:
            helpers.setdefault(name, []).append(unit)
    for unit in [unit for unit in units if unit.item.rules]:
        waiting, reached = [unit], set[_Unit]()
        while waiting:
            found = {helper for name in waiting.pop().item.mentions for helper in helpers.get(name, ())} - reached
            reached |= found
            waiting += found
        for helper in reached:
            helper.item.is_helper = True
            helper.item.rules += [rule for rule in unit.item.rules if rule not in helper.item.rules]
