"""Finding and running a command."""

from argparse import Namespace
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from pkgutil import resolve_name

from publish.cli.reports import report_in_the_way
from publish.pipeline.cache import for_pictures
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


def _picture_cache(options: Namespace) -> AbstractContextManager[None]:
    """Any command may read it. Only those that print into the build folder add to it."""
    out = Path(vars(options).get("out") or options.workspace / "build")
    will_show = options.command in ("build", "serve", "edit")
    return for_pictures(out, may_write=options.command in ("build", "export", "reprint"), will_show=will_show)


def run(options: Namespace) -> int:
    command: Callable[[Namespace], int] = resolve_name(f"publish.cli.{COMMANDS[options.command]}")
    try:
        with _picture_cache(options):
            return command(options)
    except InTheWay as refusal:
        report_in_the_way(options, refusal.paths, str(refusal.strerror))
        return 1
