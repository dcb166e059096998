"""The workspace and the games that a command names."""

from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from publish.cli.arguments import UsageError
from publish.sources.problems import suggestion
from publish.sources.workspace import Workspace


def folder_of(options: Namespace) -> Workspace:
    """The folder that the command works in, whether or not it holds a game."""
    if not options.workspace.is_dir():
        raise UsageError(f'there is no folder "{options.workspace}"')
    return Workspace(options.workspace.resolve())


def workspace_of(options: Namespace) -> Workspace:
    workspace = folder_of(options)
    if not workspace.games():
        if nearby := _workspace_near(workspace.root, options):
            raise UsageError(f'there is no game in {workspace.root}. Try: publish -C "{nearby}" {options.command}')
        raise UsageError(
            f"there is no game in {workspace.root}: each needs a file rulebooks/<game>/rules.yaml. "
            'Name another folder with -C, or start one with "publish init DIR"'
        )
    return workspace


def _workspace_near(folder: Path, options: Namespace) -> Path | None:
    """A workspace that was typed in place of a game, or that holds this folder."""
    names = [options.game] if "game" in options else vars(options).get("games", [])
    for candidate in (*map(Path, names), *folder.parents):
        with suppress(OSError):
            if Workspace(candidate).games():
                return candidate
    return None


def choose_game(typed: str, games: Sequence[str]) -> str:
    name = Path(typed).name
    for game in sorted(games, key=lambda game: game != name):
        if game.casefold() == name.casefold():
            return game
    raise UsageError(f'there is no game "{typed}"{suggestion(name, games)}')


def named_games(workspace: Workspace, options: Namespace) -> list[str]:
    return list(dict.fromkeys(choose_game(name, workspace.games()) for name in options.games))


def games_of(workspace: Workspace, options: Namespace) -> list[str]:
    return named_games(workspace, options) or workspace.games()


def build_folder(options: Namespace) -> Path:
    return Path(options.out or options.workspace / "build")
