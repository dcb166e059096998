"""Finding and running a command."""

from argparse import Namespace
from collections.abc import Callable
from pkgutil import resolve_name

from publish.cli.reports import report_in_the_way
from publish.pipeline.ownership import InTheWay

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
    "init": "starting:init",
    "translate": "translating:translate",
    "pull": "pulling:pull",
    "schema": "schemas:schema",
    "icons": "icon_listing:icons",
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
