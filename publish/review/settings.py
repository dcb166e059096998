"""The parts of rules.yaml that do something: formulas, derived values, checks, phrases and the table."""

import re
from collections.abc import Iterator

from publish.model.design import Design
from publish.review.items import Item, Line, as_name
from publish.sources.nodes import Entries, Items, Node, Scalar
from publish.sources.problems import Problems


def setting_lines(node: Node | None, label: str = "") -> list[Line]:
    """A line for each value, after the keys that lead to it. Keys are sorted, since their order means nothing."""
    if isinstance(node, Entries):
        inner = ((f"{label} {key}".strip(), node.get(key)) for key in sorted(node.entries))
        return [line for key, value in inner for line in setting_lines(value, key)]
    if isinstance(node, Items):
        return [line for item in node.items for line in setting_lines(item, label)]
    if node is None or node.blank:
        return []
    text = " ".join(node.text.split())
    return [Line(f"{label}: {text}" if label else text, node.place)]


def setting_items(design: Design) -> Iterator[Item]:
    model = design.workspace.read_yaml(design.workspace.root / design.model.place.file, Problems())
    for key, node in _entries(_get(model, "formulas")):
        name = key.text.partition("(")[0].strip()
        yield _item("formula", name, name, key, setting_lines(node, key.text))
    for key, node in _entries(_get(model, "phrases")):
        lines = [Line(key.text, key.place), *setting_lines(node, "means")]
        yield _item("phrase", as_name(key.text), f'"{key.text}"', key, lines)
    yield from _derived_and_checks(model, "")
    for key, node in _entries(_get(model, "types")):
        yield from _derived_and_checks(node, f"{key.text}.")
    yield from _checks(_get(model, "deck_rules"), "deck.")
    yield from _table(_get(model, "table"))


def _get(node: Node | None, key: str) -> Node | None:
    return node.get(key) if isinstance(node, Entries) else None


def _entries(node: Node | None) -> list[tuple[Scalar, Node]]:
    return list(node.entries.values()) if isinstance(node, Entries) else []


def _list(node: Node | None) -> list[Node]:
    if isinstance(node, Items):
        return node.items
    return [node] if isinstance(node, Entries) else []


def _rule_of(node: Node) -> list[str]:
    return [line.text for line in setting_lines(_get(node, "rule"))]


def _item(kind: str, name: str, title: str, at: Node, lines: list[Line], rules: list[str] | None = None) -> Item:
    mentions = {word for line in lines for word in re.findall(r"\w+", line.text)} - {name}
    return Item(kind, name, title, at.place, lines, rules=rules or [], mentions=mentions)


def _derived_and_checks(owner: Node | None, prefix: str) -> Iterator[Item]:
    for key, node in _entries(_get(owner, "derived")):
        name = prefix + key.text
        yield _item("derived", name, name, key, setting_lines(_get(node, "value") or node, name))
    yield from _checks(_get(owner, "checks"), prefix)


def _checks(checks: Node | None, prefix: str) -> Iterator[Item]:
    for check in _list(checks):
        lines = [line for key in ("each", "require") for line in setting_lines(_get(check, key), prefix + key)]
        name = prefix + "".join(_rule_of(check) or ["any"])
        yield _item("check", name, name, check, lines, _rule_of(check))


def _table(table: Node | None) -> Iterator[Item]:
    for key, node in _entries(table):
        if key.text in ("zones", "counters"):
            for name, inner in _entries(node):
                title = f"{key.text.removesuffix('s')} {name.text}"
                yield _item("table", as_name(title), title, name, [Line(title, name.place), *setting_lines(inner)])
        elif key.text in ("setup", "turn"):
            yield from _steps(key, _list(node))
        else:
            yield _item("table", key.text, key.text, key, setting_lines(node, key.text), _rule_of(node))


def _steps(key: Scalar, steps: list[Node]) -> Iterator[Item]:
    """One item for the order of the steps, and one for the steps of each rule."""
    order = [Line(" ".join(_rule_of(step)), step.place) for step in steps]
    yield _item("table", key.text, f"{key.text} order", key, order, [line.text for line in order])
    for rule in dict.fromkeys(line.text for line in order):
        own = [step for step, line in zip(steps, order, strict=True) if line.text == rule]
        actions = (action for step in own for _, action in _entries(_get(step, "actions")))
        rules = [rule, *(each for action in actions for each in _rule_of(action))]
        lines = [line for step in own for line in setting_lines(step)]
        yield _item("table", f"{key.text}.{rule}", f"step {rule}", own[0], lines, rules)
