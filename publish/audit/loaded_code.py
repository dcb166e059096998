"""Making a change to a loaded engine's code in memory, and undoing it."""

import ast
import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import CodeType, FunctionType
from typing import Any

from publish.audit.logic_changes import LogicChange
from publish.engine.source import first_line
from publish.playing.rules_code import Function


class LoadedCode:
    """The functions of an engine that has been loaded, whose code can be swapped."""

    def __init__(self, package: str) -> None:
        def is_ours(value: Any) -> bool:
            return str(getattr(value, "__module__", "")).partition(".")[0] == package

        found = [
            each
            for each in gc.get_objects()
            if type(each) is FunctionType or type(each).__name__ == "_lru_cache_wrapper"
        ]
        self.caches = [each for each in found if type(each) is not FunctionType and is_ours(each)]
        self.functions: dict[tuple[Path, int], list[FunctionType]] = {}
        for each in (each for each in found if type(each) is FunctionType and is_ours(each)):
            code = each.__code__
            if code.co_name != "<lambda>":
                self.functions.setdefault((Path(code.co_filename), code.co_firstlineno), []).append(each)

    def changed_code(self, change: LogicChange) -> CodeType:
        function = change.function
        with _edited(change):
            module = compile(function.module, str(function.path.resolve()), "exec", dont_inherit=True)
        return next(
            code
            for code in _codes(module)
            if (code.co_name, code.co_firstlineno) == (function.node.name, first_line(function.node))
        )

    @contextmanager
    def running(self, function: Function, code: CodeType) -> Iterator[None]:
        loaded = self.functions.get((function.path.resolve(), first_line(function.node)), [])
        before = [each.__code__ for each in loaded]
        try:
            for each in loaded:
                # A dropped condition may have held the function's only use of super().
                each.__code__ = code if code.co_freevars == each.__code__.co_freevars else each.__code__
            self.forget()
            yield
        finally:
            for each, old in zip(loaded, before, strict=True):
                each.__code__ = old
            self.forget()

    def forget(self) -> None:
        """Empty the engine's caches, whose answers would hide both a change and the lines that it is on."""
        for cache in self.caches:
            cache.cache_clear()


def _codes(code: CodeType) -> Iterator[CodeType]:
    for inner in (each for each in code.co_consts if isinstance(each, CodeType)):
        yield inner
        yield from _codes(inner)


@contextmanager
def _edited(change: LogicChange) -> Iterator[None]:
    swaps = {id(change.old): change.new}
    if change.kind == "swapped steps":
        swaps[id(change.new)] = change.old
    elif not hasattr(change.new, "lineno"):
        ast.fix_missing_locations(ast.copy_location(change.new, change.old))
    undo = []
    for node in list(ast.walk(change.function.node)):
        for name, value in ast.iter_fields(node):
            if id(value) in swaps or (isinstance(value, list) and any(id(each) in swaps for each in value)):
                undo.append((node, name, value))
                new = [swaps.get(id(each), each) for each in value] if isinstance(value, list) else swaps[id(value)]
                setattr(node, name, new)
    try:
        yield
    finally:
        for node, name, value in undo:
            setattr(node, name, value)
