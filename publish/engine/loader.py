"""Loading a game's engine package, and placing its failures in its own files."""

import hashlib
import importlib.util
import inspect
import sys
import traceback
from collections.abc import Collection, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from pathlib import Path

from publish.engine.chance import Scripted, Seeded
from publish.engine.game import Game
from publish.expressions.sandbox import ENGINE_PREFIX
from publish.model.decks import Deck
from publish.model.design import Design
from publish.sources.nodes import is_blank
from publish.sources.problems import Fault, Place, Problems, suggestion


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
        return [name for name in hooks if getattr(self.game_class, name) is getattr(Game, name)]


def place_in_engine(design: Design, file: str, line: int | None) -> Place | None:
    """The place of a line in a file as Python names it. None if the file is not one of the engine's."""
    folder = design.engine_folder.resolve()
    if not Path(file).is_relative_to(folder):
        return None
    return design.workspace.place(design.engine_folder / Path(file).relative_to(folder))._replace(line=line or 1)


def crash(error: BaseException, design: Design) -> Fault | None:
    """The error as a fault at its last line in the engine, or None if it never passed through the engine."""
    lines = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        lines.append((error.filename or "", error.lineno))
    for file, line in reversed(lines):
        if place := place_in_engine(design, file, line):
            reason = error.msg if isinstance(error, SyntaxError) else error
            return Fault("engine-crash", f"the engine raised {type(error).__name__}: {reason}", place)
    return None


def load_engine(design: Design, problems: Problems) -> Engine | None:
    """A game's engine. None if it has none, or it cannot be loaded."""
    if not design.has_engine:
        return None
    start, place = design.engine_folder / "__init__.py", design.engine_place
    with problems.at(place):
        design.workspace.require_inside(start, place.file)
        if not start.is_file():
            raise Fault("engine-missing", "an engine needs an __init__.py that holds or imports its Game class")
        try:
            found = _import_package(start.resolve())
        except (Exception, SystemExit) as error:
            raise crash(error, design) or Fault("engine-crash", f"the engine cannot be loaded: {error}") from None
        classes = {each for each in found if inspect.isclass(each) and issubclass(each, Game) and each is not Game}
        final = [
            each for each in classes if not any(other is not each and issubclass(other, each) for other in classes)
        ]
        if len(final) != 1:
            raise Fault("engine-missing", f"this should hold or import one subclass of Game, but has {len(final)}")
        _check_cards(design, final[0], place, problems)
        return Engine(design, final[0])
    return None


def _import_package(start: Path) -> list[object]:
    # Every engine's package is called `engine`, so each gets a name of its own, and is read afresh.
    name = ENGINE_PREFIX + hashlib.sha256(bytes(start)).hexdigest()[:12]
    for loaded in [module for module in sys.modules if module.partition(".")[0] == name]:
        del sys.modules[loaded]
    importlib.invalidate_caches()
    spec = importlib.util.spec_from_file_location(name, start, submodule_search_locations=[str(start.parent)])
    if spec is None or spec.loader is None:
        raise ImportError(name)
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    before, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        with redirect_stdout(sys.stderr):  # a package that greets its user must not spoil --json
            spec.loader.exec_module(module)
    finally:
        sys.dont_write_bytecode = before
    return list(vars(module).values())


def _check_cards(design: Design, game_class: type[Game], place: Place, problems: Problems) -> None:
    """Report whatever a card says that the engine does not carry out."""
    keywords = design.model.keywords
    if isinstance(game_class.handles, str) or not isinstance(game_class.handles, Collection):
        raise Fault("engine-crash", '"handles" should be a tuple of keyword keys, such as ("swift",)')
    for key in sorted(set(game_class.handles) - set(keywords)):
        message = f'the engine handles "{key}", but the model has no such keyword{suggestion(key, keywords)}'
        problems.error(place, "unknown-keyword", message)
    for key, keyword in keywords.items():
        if key not in game_class.handles:
            message = (
                f'the engine does not handle {keyword.label}. Carry it out there, and add "{key}" to its "handles"'
            )
            problems.error(keyword.place, "unhandled-keyword", message)
    for entry in design.entries:
        if not is_blank(entry.nodes.get("text")):
            with entry.problems_in(problems):
                message = "the engine cannot carry out free text. Make it a keyword"
                problems.warning(entry.place_of("text"), "free-text", message)
