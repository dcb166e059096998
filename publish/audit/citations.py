"""The rule ids that an engine names: in its source, and as it plays."""

import ast
import traceback
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from publish.engine.loader import Engine
from publish.model.design import Design
from publish.sources.problems import Place

# Which argument of each is the rule's id.
_CITING = {"cite": 0, "refuse": 0, "Refusal": 0, "require": 1, "end": 1}


def cited_in_source(design: Design) -> dict[str, Place]:
    """These include the rules that come up too seldom for a few games to meet."""
    cited: dict[str, Place] = {}
    for path in sorted((design.folder / "engine").rglob("[!.]*.py"), key=Path.as_posix):
        try:
            tree = ast.parse(path.read_bytes())
        except (SyntaxError, ValueError, OSError):
            continue  # the engine has loaded, so it does not use this file
        calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: call.lineno):
            name = getattr(call.func, "attr", None) or getattr(call.func, "id", "")
            if name in _CITING:
                named = [each.value for each in call.keywords if each.arg == "rule"]
                for rule_id, node in _ids((named or call.args[_CITING[name] :])[:1]):
                    place = design.workspace.place(path)._replace(line=node.lineno, column=node.col_offset + 1)
                    cited.setdefault(rule_id, place)
    return cited


def _ids(nodes: list[ast.expr]) -> Iterator[tuple[str, ast.expr]]:
    for node in nodes:
        if isinstance(node, ast.IfExp):
            yield from _ids([node.body, node.orelse])
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value, node


def listening(engine: Engine, cited: dict[str, Place]) -> Engine:
    """The same engine, adding to `cited` each rule that it applies or refuses by, however it came by the id."""
    design, folder = engine.design, (engine.design.folder / "engine").resolve()

    def noting(name: str) -> Any:
        def method(game: Any, rule: str, *more: Any, **named: Any) -> Any:
            if str(rule) not in cited:
                frames = [each for each in traceback.extract_stack() if Path(each.filename).is_relative_to(folder)]
                file = Path(frames[-1].filename).relative_to(folder) if frames else "__init__.py"
                line = frames[-1].lineno if frames else None
                cited[str(rule)] = design.workspace.place(design.folder / "engine" / file)._replace(line=line or 1)
            return getattr(engine.game_class, name)(game, rule, *more, **named)

        return method

    methods = {name: noting(name) for name in ("cite", "refuse")}
    return replace(engine, game_class=type(engine.game_class.__name__, (engine.game_class,), methods))
