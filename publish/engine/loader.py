"""Loading a game's engine package, and checking it against the model."""

import hashlib
import importlib.util
import inspect
import sys
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from publish.engine.chance import Scripted, Seeded
from publish.engine.crashes import crash, place_in_engine, prints_aside
from publish.engine.game import Game
from publish.engine.table.game import Table
from publish.engine.table.loading import marked_methods, with_script
from publish.engine.table.script import Script
from publish.expressions.sandbox import ENGINE_PREFIX
from publish.model.decks import Deck
from publish.model.design import Design
from publish.phrases.card_readings import (
    CardReadings,
    has_flag,
    read_for_style,
    undecided_fields,
    warn_of_undecided_fields,
)
from publish.sources.nodes import is_blank
from publish.sources.problems import Fault, Place, Problems, suggestion

_BASE = "base_game"  # what an expansion's engine imports its base's as
_SUPPLIED_BY_A_TURN = ("start", "to_act", "candidates", "turns_taken")


@dataclass(frozen=True)
class Engine:
    design: Design
    game_class: type[Game]

    def empty_table(self, players: int = 2) -> Game:
        """A game with nothing set up and scripted dice, as an example starts from."""
        return self.game_class(self.design.model, Scripted(), players)

    def start(self, decks: Sequence[Deck], seed: int) -> Game:
        game = self.game_class(self.design.model, Seeded(seed), len(decks))
        game.start(decks)
        return game

    def lacks(self, *hooks: str) -> list[str]:
        """Those of these hooks that the game does not supply."""
        return [name for name in hooks if getattr(self.game_class, name) is self._default(name)]

    def _default(self, hook: str) -> object:
        """The method that a game has if it lacks this hook. A `Table`'s counts only if its declarations back it."""
        table = self.design.model.table
        is_supplied = table and (table.turn if hook in _SUPPLIED_BY_A_TURN else table.zones)
        return getattr(Table if self.script and not is_supplied else Game, hook)

    @property
    def script(self) -> Script | None:
        return self.game_class._script if issubclass(self.game_class, Table) else None

    @property
    def usual_bot(self) -> str:
        if not self.lacks("bot_score"):
            return "greedy"
        return "playout" if self.script and self.script.table.turn else "random"

    @property
    def usual_players(self) -> int:
        """How many players an example has, unless it says."""
        allowed = self.script.table.players if self.script else []
        return allowed[0] if allowed and 2 not in allowed else 2


def load_engine(design: Design, problems: Problems) -> Engine | None:
    """A game's engine, with its cards read. None if it has none, or it cannot be loaded."""
    errors = problems.error_count
    engine, read = _load(design, problems)
    design.readings = read
    # With a sentence unread, its examples would only fail for the same reason.
    return None if engine and engine.script and problems.error_count > errors else engine


def read_cards(design: Design, problems: Problems) -> CardReadings | None:
    """What each card is read as. None, and no problem, for a game that does not read its cards."""
    found = Problems()
    _, read = _load(design, found)
    for problem in found if read or design.has_phrases else ():
        problems.keep(problem)
    return read


def _load(design: Design, problems: Problems) -> tuple[Engine | None, CardReadings | None]:
    table = design.model.table
    if table and not table.is_whole:
        return None, None
    with problems.at(design.engine_place):
        game_class: type[Game] | None = Table if design.has_engine else None
        if design.has_python:
            game_class = _game_class(design)
        if game_class is None or not issubclass(game_class, Table):
            read = read_for_style(design, problems) if design.has_phrases else None
            if game_class is None:
                return None, read
            _check_handles(design, game_class, problems)
            _warn_of_free_text(design, problems)
            return Engine(design, game_class), read
        _check_handles(design, game_class, problems)
        warn_of_undecided_fields(design, problems)
        scripted = with_script(game_class, design, partial(_place_of_a_line, design), problems)
        return Engine(design, scripted), CardReadings(scripted._script.book, scripted._script.readings)
    return None, None


def _place_of_a_line(design: Design, file: str, line: int) -> Place:
    return place_in_engine(design, file, line) or design.engine_place


def _game_class(design: Design) -> type[Game]:
    """The engine's class. An expansion's must extend its base's, which it uses if it has no engine of its own."""
    game_class, package = None, ""
    for folder in design.engine_folders:
        start = folder / "__init__.py"
        try:
            base, game_class = game_class, _class_in(start, package, design)
            if base and not issubclass(game_class, base):
                fix = f'Write "from .{_BASE} import {base.__name__}"'
                raise Fault("engine-missing", f"{game_class.__name__} should extend the base game's class. {fix}")
        except Fault as fault:
            fault.place = fault.place or design.workspace.place(start)
            raise
        if base and isinstance(base.handles, tuple | list) and isinstance(game_class.handles, tuple | list):
            game_class.handles = (*base.handles, *game_class.handles)
        package = _package_name(start.resolve())
    assert game_class
    return game_class


def _class_in(start: Path, base_package: str, design: Design) -> type[Game]:
    design.workspace.require_inside(start, design.workspace.place(start).file)
    if not start.is_file():
        raise Fault("engine-missing", "an engine needs an __init__.py that holds or imports its Game class")
    try:
        found = _import_package(start.resolve(), base_package)
    except (Exception, SystemExit) as error:
        raise crash(error, design) or Fault("engine-crash", f"the engine cannot be loaded: {error}") from None
    classes = {each for each in found if inspect.isclass(each) and issubclass(each, Game)} - {Game, Table}
    final = [each for each in classes if not any(other is not each and issubclass(other, each) for other in classes)]
    if len(final) != 1:
        raise Fault("engine-missing", f"this should hold or import one subclass of Game, but has {len(final)}")
    if not issubclass(final[0], Table) and (design.model.table or any(marked_methods(final[0]))):
        uses = 'the model has a "table"' if design.model.table else "it has @phrase methods"
        raise Fault("engine-missing", f"{uses}, so {final[0].__name__} should extend Table, from publish.engine")
    return final[0]


def _package_name(start: Path) -> str:
    return ENGINE_PREFIX + hashlib.sha256(bytes(start)).hexdigest()[:12]


def _import_package(start: Path, base_package: str) -> list[object]:
    # Every engine's package is called `engine`, so each gets a name of its own, and is read afresh.
    name = _package_name(start)
    for loaded in [module for module in sys.modules if module.partition(".")[0] == name]:
        del sys.modules[loaded]
    for loaded in [module for module in sys.modules if base_package and module.partition(".")[0] == base_package]:
        sys.modules[f"{name}.{_BASE}{loaded.removeprefix(base_package)}"] = sys.modules[loaded]
    importlib.invalidate_caches()
    spec = importlib.util.spec_from_file_location(name, start, submodule_search_locations=[str(start.parent)])
    if spec is None or spec.loader is None:
        raise ImportError(name)
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    before, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        with prints_aside():
            spec.loader.exec_module(module)
    finally:
        sys.dont_write_bytecode = before
    return list(vars(module).values())


def _check_handles(design: Design, game_class: type[Game], problems: Problems) -> None:
    """Report each keyword that the engine neither names nor can read."""
    keywords, reads = design.model.keywords, issubclass(game_class, Table)
    if isinstance(game_class.handles, str) or not isinstance(game_class.handles, Collection):
        raise Fault("engine-crash", '"handles" should be a tuple of keyword keys, such as ("swift",)')
    for key in sorted(set(game_class.handles) - set(keywords)):
        message = f'the engine handles "{key}", but the model has no such keyword{suggestion(key, keywords)}'
        problems.error(design.engine_place, "unknown-keyword", message)
    for key, keyword in keywords.items():
        if key in game_class.handles or (reads and keyword.text):
            continue
        if design.has_python:
            fix = f'Carry it out there, and add "{key}" to its "handles"'
            problems.error(keyword.place, "unhandled-keyword", f"the engine does not handle {keyword.label}. {fix}")
        else:
            message = (
                f'{keyword.label} has no "text", so it does nothing. If it is only a tag, make it a field\'s choice'
            )
            problems.warning(keyword.place, "unhandled-keyword", message)


def _warn_of_free_text(design: Design, problems: Problems) -> None:
    undecided = {field.key for field in undecided_fields(design)}
    for entry in design.entries:
        for key in ("text", *(key for key, field in entry.type.fields.items() if field.is_read or key in undecided)):
            field = entry.type.fields.get(key)
            is_excused = has_flag(entry, design, "unread") or (field is not None and field.is_read is False)
            if not is_blank(entry.nodes.get(key)) and not is_excused:
                fix = "Make it a keyword"
                if key != "text":
                    fix += f', or give "{key}" "read: false" if it is no rule'
                with entry.problems_in(problems):
                    problems.warning(entry.place_of(key), "free-text", f"the engine cannot carry out free text. {fix}")
