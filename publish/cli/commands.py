"""Finding and running a command, and the smallest commands themselves."""

from argparse import Namespace
from collections.abc import Callable
from pkgutil import resolve_name

from publish.cli.reports import report_in_the_way
from publish.cli.workspaces import choose_game, games_of, workspace_of
from publish.pipeline.ownership import InTheWay
from publish.sources.art import find_icons


def init(options: Namespace) -> int:
    from publish.cli.starting import start

    return start(options.workspace / options.folder, options.sources, choose_game)


def schema(options: Namespace) -> int:
    from publish.cli.starting import write_schemas

    workspace = workspace_of(options)
    return write_schemas(workspace, games_of(workspace, options), options.workspace)


def icons(options: Namespace) -> int:
    print("\n".join(find_icons(options.word)) or f'No icon has a name like "{options.word}".')
    return 0


# Each command's function in this package, which is imported only when it is run.
COMMANDS = {
    "check": "building:check",
    "build": "building:build",
    "audit": "auditing:audit_games",
    "review": "reviewing:review",
    "simulate": "simulating:simulate",
    "export": "exporting:export",
    "printed": "reprinting:printed_or_reprint",
    "reprint": "reprinting:printed_or_reprint",
    "calibrate": "calibrating:calibrate",
    "cards": "card_listing:cards",
    "phrases": "phrase_listing:phrases",
    "init": "commands:init",
    "translate": "translating:translate",
    "pull": "pulling:pull",
    "schema": "commands:schema",
    "icons": "commands:icons",
    "serve": "serving:serve",
    "edit": "serving:edit",
}


def run(options: Namespace) -> int:
    command: Callable[[Namespace], int] = resolve_name(f"publish.cli.{COMMANDS[options.command]}")
    try:
        return command(options)
    except InTheWay as refusal:
        report_in_the_way(options, refusal.paths, str(refusal.strerror))
        return 1
