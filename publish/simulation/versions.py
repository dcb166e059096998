"""The game as written, or as `--set` would have it. Nothing is written to the sources."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

from publish.engine.loader import Engine, load_engine
from publish.model.design import Design, read_design
from publish.model.rules_reader import constant
from publish.playing.changed_sources import Route, Sources, under_constants
from publish.simulation.lineups import WrongRequest
from publish.sources.nodes import Entries, Items, Node, Scalar
from publish.sources.problems import Place, Problems, suggestion
from publish.sources.yaml_reader import read_yaml


@dataclass(frozen=True)
class ChangedConstant:
    file: str
    route: Route
    old: Node
    new: Node

    @property
    def name(self) -> str:
        return _name(self.route)

    def __str__(self) -> str:
        return f"{self.name} from {as_typed(self.old)} to {as_typed(self.new)}"


@dataclass(frozen=True)
class Version:
    """All that another process needs to read the same game."""

    root: Path
    game: str
    changes: tuple[ChangedConstant, ...] = ()

    def read(self, problems: Problems) -> tuple[Design | None, Engine | None]:
        sources = Sources(self.root)
        for change in self.changes:
            sources = sources.setting(change.file, change.route, change.new)
        design = read_design(sources, self.game, problems)
        return design, load_engine(design, problems) if design else None


def as_typed(node: Node) -> str:
    if isinstance(node, Items):
        return f"[{', '.join(map(as_typed, node.items))}]"
    if isinstance(node, Entries):
        return "{" + ", ".join(f"{key}: {as_typed(value)}" for key, (_, value) in node.entries.items()) + "}"
    return node.text.strip()


def _name(route: Route) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in route).removeprefix(".")


def read_changes(design: Design, typed: Sequence[str]) -> tuple[ChangedConstant, ...]:
    known = dict(pair for each in design.lineage[::-1] for pair in under_constants(design.workspace, each.model))
    changes: list[ChangedConstant] = []
    for each in typed:
        name, _, text = (part.strip() for part in each.partition("="))
        if not name or not text:
            raise WrongRequest(f'--set takes CONSTANT=VALUE, with no spaces round the "=", and not "{each}"')
        route = _route(name, list(known))
        for earlier in changes:
            if all(ours == theirs for ours, theirs in zip(route, earlier.route, strict=False)):
                raise WrongRequest(f"--set changes {_name(max(route, earlier.route, key=len))} twice")
        old, problems = known[route], Problems()
        file = old.place.file
        new: Node | None = Scalar(text, old.place, style="")
        if not isinstance(old, Scalar):
            new = read_yaml(Scalar(text, Place(file), [text]), problems)
        if new is None or problems.error_count:
            raise WrongRequest(f'--set cannot read "{text}". Write it like {as_typed(old)}')
        changes.append(ChangedConstant(file, route, old, _like(old, new, _name(route))))
    return tuple(changes)


def _route(name: str, known: Sequence[Route]) -> Route:
    steps = [step.strip("\"'") for step in re.findall(r"[^.\[\]]+", name)]
    for wanted in (steps, steps[1:] if steps[:1] == ["rules"] else steps):
        for route in known:
            if list(map(str, route)) == wanted:
                return route
    for route in known:
        if list(map(str, route)) == wanted[:-1] and (*route, 0) in known:
            last = max(each[-1] for each in known if each[:-1] == route)
            raise WrongRequest(f"--set: the items of {_name(route)} are numbered from 0 to {last}")
    hint = suggestion(name.removeprefix("rules."), map(_name, known))
    raise WrongRequest(f'--set: there is no constant "{name}"{hint}')


def _kind(node: Node) -> str:
    if not isinstance(node, Scalar):
        return "a list" if isinstance(node, Items) else "a mapping"
    value = constant(node, Problems())
    if isinstance(value, bool):
        return "true or false"
    if isinstance(value, int | Fraction):
        return "a whole number" if node.text.lstrip("+-").isdigit() else "a number"
    return "text"


def _like(old: Node, new: Node, name: str) -> Node:
    """The new value, which must be of the old one's kind."""
    was, now = _kind(old), _kind(new)
    if was == "text" and isinstance(new, Scalar):
        return Scalar(re.sub(r"""^(["'])(.*)\1$""", r"\2", new.text), old.place, style='"')
    if was != now and (was, now) != ("a number", "a whole number"):
        needs_a_point = (was, now) == ("a whole number", "a number")
        hint = f". If it may have a fraction, write {as_typed(old)}.0 in rules.yaml" if needs_a_point else ""
        raise WrongRequest(f'--set: {name} is {as_typed(old)}, so it should be {was}, not "{as_typed(new)}"{hint}')
    if isinstance(old, Items) and isinstance(new, Items) and len(set(map(_kind, old.items))) == 1:
        return Items([_like(old.items[0], item, f"{name}[0]") for item in new.items], old.place)
    if isinstance(old, Entries) and isinstance(new, Entries):
        if set(old.entries) != set(new.entries):
            raise WrongRequest(f"--set: {name} should keep its keys, as in {as_typed(old)}")
        entries = old.entries.items()
        return Entries({k: (key, _like(one, new.entries[k][1], f"{name}.{k}")) for k, (key, one) in entries}, old.place)
    return new
