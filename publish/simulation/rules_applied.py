"""Which of the book's rules a game could apply, so that those which no game did can be listed."""

import ast
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from publish.engine.loader import Engine
from publish.engine.pieces import TURN_LIMIT
from publish.engine.source import engine_files
from publish.examples.running import run_examples
from publish.markup.tree import RULE, Heading, walk
from publish.model.design import Design
from publish.playing.citations import overheard, rule_arguments
from publish.playing.time_limit import Endless, within
from publish.simulation import lineups
from publish.sources.problems import Problems

_APPLYING = ("cite", "end")


class CitedRule(NamedTuple):
    id: str
    number: str
    title: str

    def __str__(self) -> str:
        return f"{self.number} {self.title}".strip()


DEFAULT_LIMIT = CitedRule(TURN_LIMIT, "", "the default turn limit")


def rule_named(design: Design, rule_id: str) -> CitedRule:
    heading = design.writer.names.rules.get(rule_id)
    if heading is None:
        return DEFAULT_LIMIT if rule_id == TURN_LIMIT else CitedRule(rule_id, "", f"#{rule_id}")
    return CitedRule(rule_id, heading.number, str(replace(design.writer, problems=Problems()).write(heading.title)))


def rules_in_play(engine: Engine) -> list[CitedRule]:
    """The rules that a game could apply: not advice, nor those that only forbid, since bots break none."""
    design = replace(engine.design, writer=replace(engine.design.writer, problems=Problems()))
    applied, named = _in_source(design)
    _in_examples(design, engine, applied, named)
    named |= {rule_id.text for rule_id in design.model.cited_rules}
    headings = (
        block for block in walk(design.books[0].blocks) if isinstance(block, Heading) and "advice" not in block.marks
    )
    return [
        CitedRule(heading.id, heading.number, str(design.writer.write(heading.title)))
        for heading in headings
        if heading.id in applied or (heading.level == RULE and heading.id not in named)
    ]


def _in_source(design: Design) -> tuple[set[str], set[str]]:
    """The ids that are plainly applied, and all text that might be an id."""

    def texts(node: ast.AST) -> set[str]:
        return {each.value for each in ast.walk(node) if isinstance(each, ast.Constant) and isinstance(each.value, str)}

    applied: set[str] = set()
    named: set[str] = set()
    for _, tree in engine_files(design):
        named |= texts(tree)
        applied.update(*(texts(argument) for name, argument in rule_arguments(tree) if name in _APPLYING))
    return applied - {""}, named - {""}


def _in_examples(design: Design, engine: Engine, applied: set[str], named: set[str]) -> None:
    """Add the ids that the examples cite, which finds those that reach `cite` through a variable."""
    listening = overheard(engine, lambda name, rule: (applied if name in _APPLYING else named).add(rule))
    with suppress(Endless):
        within(lineups.SECONDS_FOR_A_MOVE, lambda: run_examples(design, listening, design.writer.problems))
