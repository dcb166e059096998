"""Which game an expansion extends, told from the models alone."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace

from publish.sources.nodes import Entries, Node, Scalar, as_scalar, is_blank
from publish.sources.problems import Fault, Problem, Problems, suggestion
from publish.sources.workspace import Workspace

_WITH = "with the expansion"


def base_named_in(model: Node | None) -> Scalar | None:
    node = model.get("extends") if isinstance(model, Entries) else None
    if node is None or is_blank(node):
        return None
    if not isinstance(node, Scalar):
        raise Fault("wrong-shape", "a game extends only one other. Name that one's folder", node.place)
    return as_scalar(node, "extends")


def typed_setting(workspace: Workspace, game: str, key: str) -> str:
    """One value at the top of a game's rules.yaml. Empty if there is none, or the file cannot be read."""
    path = workspace.yaml_file(workspace.root / "rulebooks" / game, "rules")
    with suppress(Fault):
        if path and key in workspace.read_text(path).text:  # so most models need not be parsed
            model = workspace.read_yaml(path, Problems())
            value = model.get(key) if isinstance(model, Entries) else None
            if isinstance(value, Scalar) and not value.blank:
                return as_scalar(value, key).text.strip()
    return ""


def typed_base(workspace: Workspace, game: str) -> str:
    """The name under `extends` in a game's rules.yaml, or ""."""
    return typed_setting(workspace, game, "extends")


def _game_called(workspace: Workspace, typed: str) -> str | None:
    matches = [game for game in workspace.games() if game.casefold() == typed.casefold()]
    return typed if typed in matches else next(iter(matches), None)


def lineage(workspace: Workspace, game: str) -> list[str]:
    """The games that a game is made from, base first and itself last. The list stops at a loop or a missing game."""
    games = [game]
    while (typed := typed_base(workspace, games[0])) and (base := _game_called(workspace, typed)):
        if base in games:
            break
        games.insert(0, base)
    return games


def find_base(workspace: Workspace, game: str, name: Scalar) -> str:
    base = _game_called(workspace, name.text.strip())
    if base is None:
        hint = suggestion(name.text, (each for each in workspace.games() if each != game))
        raise Fault("unknown-game", f'there is no game "{name.text}" in rulebooks/{hint}', name.place)
    if game in (games := lineage(workspace, base)):
        chain = ", which extends ".join(reversed(games[games.index(game) :]))
        raise Fault("circular-extends", f"a game cannot extend itself: {game} extends {chain}", name.place)
    return base


def base_games(workspace: Workspace) -> list[str]:
    return [game for game in workspace.games() if not typed_base(workspace, game)]


def with_expansions(workspace: Workspace, games: list[str]) -> list[str]:
    """These games, and then each that is made from one of them."""
    others = (each for each in workspace.games() if each not in games)
    return [*games, *(each for each in others if set(lineage(workspace, each)) & set(games))]


def game_of_file(file: str) -> str:
    """The game in whose folder a file is, if it is in one."""
    parts = file.split("/")
    return parts[1] if len(parts) > 2 else ""


def told_once(problem: Problem, known: Collection[Problem], games: Sequence[str]) -> Problem:
    """For a problem in a base's file: the base's own report of it, or else the problem with the expansion named."""
    if game_of_file(problem.place.file) not in games[:-1] or problem in known or problem.detail.startswith(_WITH):
        return problem
    same = (each for each in known if (each.place, each.code) == (problem.place, problem.code))
    return next(same, None) or replace(problem, detail=f"{_WITH} {games[-1]}, {problem.detail}")
