"""`audit --engine`: each small change to the engine's logic, and whether an example notices it."""

import ast
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path
from types import FrameType
from typing import Any

from publish.audit.coverage import Shown, fails
from publish.audit.loaded_code import LoadedCode
from publish.audit.logic_changes import LogicChange, logic_changes
from publish.audit.telling_apart import Difference, Lines, Moments
from publish.engine.crashes import prints_aside
from publish.engine.loader import Engine
from publish.expressions.sandbox import ENGINE_PREFIX
from publish.pipeline.requests import Progress
from publish.playing.citations import rule_arguments
from publish.playing.rules_code import NOT_RULES, Function, rules_code
from publish.sources.problems import Fault, Place, Problems, suggestion

# These list moves and pieces for bots, or count for their report. No example needs them.
_FOR_BOTS = ("candidates", "zones", "turns_taken")


@dataclass(frozen=True)
class EngineTrial:
    place: Place
    kind: str
    words: str
    rule: str  # such as "rule 4.2.1, Damage". Nothing if none is near, or an example noticed
    noticed_by: str  # an example's title
    is_reached: bool  # by some example
    difference: Difference | None = None

    def report(self, problems: Problems) -> None:
        if not self.noticed_by:
            lack = "no example notices" if self.is_reached else "no example reaches this line, so none notices"
            rule = f" ({self.rule})" if self.rule else ""
            proof = f". {self.difference.sentence}" if self.difference else ""
            problems.warning(self.place, "unnoticed-change", f"{lack} if {self.words}{rule}{proof}")


def try_the_engine(
    engine: Engine, examples: list[Shown], players: int, files: Sequence[str], progress: Progress
) -> list[EngineTrial]:
    design = engine.design
    every = rules_code(design, (*NOT_RULES, *_FOR_BOTS))
    functions = _in_files(every, files, design.engine_place)
    changes = [change for function in functions for change in logic_changes(function)]
    if not changes:
        return []
    package = next(base.__module__ for base in engine.game_class.__mro__ if base.__module__.startswith(ENGINE_PREFIX))
    code = LoadedCode(package.partition(".")[0])
    tracing = partial(_tracing, design.engine_folder.resolve())
    reached: dict[Shown, Lines] = {}
    for example in examples:
        code.forget()
        with tracing() as reached[example]:
            fails(design, engine, example)
    with prints_aside():
        code.forget()
        moments = Moments(engine, players, tracing)
    trials, noticed_last = [], None
    for done, change in enumerate(changes):
        progress(f"Changing the engine of {design.game}", done, len(changes))
        lines = _lines_of(change)
        # An example that has just noticed one change is the likeliest to notice the next, and a short one is quickest.
        reaching = sorted(
            (each for each in examples if not lines.isdisjoint(reached[each])),
            key=lambda each: (each is not noticed_last, len(reached[each])),
        )
        changed = partial(code.running, change.function, code.changed_code(change))
        with changed():
            noticed = next((each for each in reaching if fails(design, engine, each)), None)
        noticed_last = noticed or noticed_last
        with prints_aside():
            difference = None if noticed else moments.difference(lines, changed)
        place = design.workspace.place(change.function.path)._replace(
            line=change.old.lineno, column=change.old.col_offset + 1
        )
        rule = "" if noticed else _rule_of(change, every, engine, difference)
        trials.append(
            EngineTrial(
                place, change.kind, change.words, rule, noticed.title if noticed else "", bool(reaching), difference
            )
        )
    return trials


def _in_files(functions: list[Function], files: Sequence[str], place: Place) -> list[Function]:
    names = dict.fromkeys(function.path.name for function in functions)
    wanted = [Path(name).with_suffix(".py").name for name in files]
    for name in wanted:
        if name not in names:
            raise Fault("unknown-file", f'the engine has no rules in "{name}"{suggestion(name, names)}', place)
    return [function for function in functions if not wanted or function.path.name in wanted]


@contextmanager
def _tracing(folder: Path) -> Iterator[Lines]:
    """The engine's lines that run inside the block."""
    lines: Lines = set()
    prefix = str(folder)

    def in_a_frame(frame: FrameType, event: str, _: Any) -> Callable[..., Any] | None:
        if event == "call" and not frame.f_code.co_filename.startswith(prefix):
            return None
        if event == "line":
            lines.add((frame.f_code.co_filename, frame.f_lineno))
        return in_a_frame

    before = sys.gettrace()
    sys.settrace(in_a_frame)
    try:
        yield lines
    finally:
        sys.settrace(before)


def _lines_of(change: LogicChange) -> Lines:
    file, old = str(change.function.path.resolve()), change.old
    return {(file, line) for line in (change.statement.lineno, *range(old.lineno, (old.end_lineno or 0) + 1))}


def _rule_of(change: LogicChange, functions: list[Function], engine: Engine, difference: Difference | None) -> str:
    """The rule cited nearest to the change, or else to a use of its function, or else where play differs."""
    name = change.function.node.name
    uses = [(change.function, change.old.lineno)]
    for function in functions:
        named = (node for node in ast.walk(function.node) if isinstance(node, ast.Attribute | ast.Name))
        uses += [
            (function, node.lineno) for node in named if name in (getattr(node, "attr", ""), getattr(node, "id", ""))
        ]
    nearest = (each for function, line in uses for each in _cited_near(function, line))
    rules, writer = engine.design.writer.names.rules, engine.design.writer
    for rule_id in chain(nearest, difference.rules if difference else ()):
        if heading := rules.get(rule_id):
            return f"rule {heading.number}, {writer.write(heading.title)}"
    return ""


def _cited_near(function: Function, line: int) -> list[str]:
    cited = [each for _, each in rule_arguments(function.node) if isinstance(each, ast.Constant)]
    return [str(each.value) for each in sorted(cited, key=lambda each: abs(each.lineno - line))]
