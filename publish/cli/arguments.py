"""The commands and their options."""

import argparse
from functools import cache
from pathlib import Path

import publish
from publish.cli.print_arguments import add_calibrate_options, add_out_option, add_press_options, add_print_options


class UsageError(Exception):
    pass


@cache
def parser() -> argparse.ArgumentParser:
    main = argparse.ArgumentParser(
        prog="publish",
        description="Print-and-play cards and rulebooks, checked against the game's own rules.",
        allow_abbrev=False,
    )
    main.add_argument("-C", dest="workspace", type=Path, default=Path(), metavar="DIR", help="the workspace's folder")
    main.add_argument("--version", action="version", version=f"%(prog)s {publish.__version__}")
    commands = main.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, job: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=job, description=f"{job[0].upper()}{job[1:]}.", allow_abbrev=False)
        added.add_argument("-C", dest="workspace", type=Path, default=argparse.SUPPRESS, help=argparse.SUPPRESS)
        return added

    check = command("check", "check everything that a build checks, and write nothing")
    build = command("build", "check, then write the PDFs")
    cards = command("cards", "list a game's cards, with their derived values and what their sentences are read as")
    phrases = command("phrases", "list the phrases that a game's cards are read by")
    phrases.add_argument("--suggest", action="store_true", help="group the cards' sentences into phrases instead")
    init = command("init", "start a new workspace")
    pull = command("pull", "download the cards again from their Google Sheets")
    translate = command("translate", "write or update the PO file in which a game is translated")
    translate.add_argument("game", metavar="GAME")
    translate.add_argument("language", metavar="LANGUAGE", help="its code, such as fr or pt-BR")
    schema = command("schema", "write JSON Schemas, so that an editor completes and checks your files")
    command("icons", "find an icon by name").add_argument("word", metavar="WORD")
    serve = command("serve", "show every card and the rulebook in a browser, updated as you save")
    serve.add_argument("--port", type=int, default=8137, help="0 picks any free one")
    edit = command("edit", "design layouts, edit cards and get your files, in a browser")
    edit.add_argument("--port", type=int, default=0, help="any free one, if not given")
    edit.add_argument("--no-browser", action="store_true", help="print the address, and do not open it")
    for each in (check, build, serve, edit, schema, pull):
        each.add_argument("games", nargs="*", metavar="GAME", help="every game, if none is named")
    for each in (check, build):
        each.add_argument("--strict", action="store_true", help="fail on warnings too")
        add_print_options(each)
    for each in (check, build, serve):
        _language_option(each)
    add_calibrate_options(command("calibrate", "make the sheet that measures how far a printer shifts card backs"))
    check.add_argument("--fix", action="store_true", help="rewrite the claims that fail, and show the difference")
    build.add_argument(
        "--only",
        choices=["cards", "decks", "components", "boxes", "rulebook", "glossary"],
        help="write one kind of PDF",
    )
    add_out_option(build)
    build.add_argument("--draft", action="store_true", help="write *-draft.pdf in spite of errors")
    for each in (cards, phrases):
        each.add_argument("game", metavar="GAME")
    for each in (check, build, cards, phrases, pull, translate):
        _json_option(each)
    init.add_argument("folder", type=Path, metavar="DIR")
    _export_options(command("export", "check, then write pictures, or files for a print shop, a simulator or the web"))
    init.add_argument(
        "--from",
        dest="sources",
        action="append",
        default=[],
        metavar="SOURCE",
        help="tinkers-fair, which plays itself with no Python, or a bundled game; "
        "or a card list, folder of faces or Google Sheet, and again for a rulebook",
    )
    _reprint_options(
        command("printed", "record what is now on the table"),
        command("reprint", "write only the cards that have changed, and a list of the changes"),
    )
    _audit_options(command("audit", "find rules without examples, typed numbers and unused terms"))
    _simulate_options(command("simulate", "let bots play the game, and report on its balance"))
    _review_options(command("review", "show each rule whose words or code have changed since it was last accepted"))
    return main


def _language_option(command: argparse.ArgumentParser) -> None:
    command.add_argument("--lang", metavar="CODE", help="a translation, such as fr; or all, for every language")


def _json_option(command: argparse.ArgumentParser) -> None:
    command.add_argument("--json", action="store_true", help="print one JSON object")


def _review_options(review: argparse.ArgumentParser) -> None:
    review.usage = "%(prog)s GAME [--accept [ID ...]] [--json]"
    review.add_argument("game", metavar="GAME")
    review.add_argument(
        "--accept", nargs="*", action="extend", metavar="ID", help="record these changes as reviewed, or all of them"
    )
    _json_option(review)


def _simulate_options(simulate: argparse.ArgumentParser) -> None:
    simulate.add_argument("game", metavar="GAME")
    simulate.add_argument("--decks", nargs="+", default=[], metavar="DECK", help="one for each player")
    simulate.add_argument("--players", type=int, metavar="N", help="how many play each game; 1 for a solo game")
    simulate.add_argument("--games", type=int, default=200, metavar="N", help="how many to play")
    simulate.add_argument("--seed", type=int, default=1, metavar="S", help="the first game's seed")
    simulate.add_argument(
        "--bot", nargs="+", default=[], type=str.lower, choices=["random", "greedy", "playout"], help="one, or one each"
    )
    simulate.add_argument(
        "--set", nargs="+", action="extend", default=[], metavar="CONSTANT=VALUE", help="play this version too"
    )
    add_out_option(simulate)
    simulate.add_argument("--replay", type=int, metavar="SEED", help="tell one game, move by move")
    simulate.add_argument("--jobs", type=int, metavar="N", help="how many processes; one for each core if not given")
    _json_option(simulate)


def _reprint_options(printed: argparse.ArgumentParser, reprint: argparse.ArgumentParser) -> None:
    for each in (printed, reprint):
        each.add_argument("games", nargs=1, metavar="GAME")
        _language_option(each)
        _json_option(each)
    reprint.add_argument("--since", metavar="GIT-REV", help="compare with this revision, and not with the record")
    reprint.add_argument("--deck", metavar="NAME", help="only the cards of this deck list")
    add_out_option(reprint)
    add_print_options(reprint)


def _audit_options(audit: argparse.ArgumentParser) -> None:
    audit.add_argument("games", nargs="*", metavar="GAME", help="every game, if none is named")
    audit.add_argument("--card-text", action="store_true", help="look for typed numbers on the cards too")
    audit.add_argument(
        "--engine", action="store_true", help="change the engine's logic too, and see if examples notice"
    )
    audit.add_argument("--file", action="append", default=[], metavar="NAME", help="as --engine, in this file alone")
    add_out_option(audit)
    _json_option(audit)


def _export_options(export: argparse.ArgumentParser) -> None:
    export.usage = "%(prog)s KIND [GAME ...] [options]"
    export.add_argument(
        "kind",
        type=str.lower,
        choices=[
            "png",
            "gamecrafter",
            "mpc",
            "pdf",
            "press",
            "drivethrucards",
            "tts",
            "vtt",
            "pcio",
            "screentop",
            "html",
        ],
    )
    # With "*", argparse would refuse a game that is named after an option.
    export.add_argument("games", nargs="+", default=[], metavar="GAME", help="every game, if none").required = False
    add_out_option(export)
    _language_option(export)
    export.add_argument("--select", metavar="TEST", help='only some cards, such as "card.cost > 3"')
    export.add_argument("--dpi", type=int, help="png: pixels to the inch, 300 if not given")
    export.add_argument("--base-url", metavar="URL", help="tts: the web folder that you will upload the pictures to")
    add_press_options(export)
    export.add_argument("--strict", action="store_true", help="fail on warnings too")
    _json_option(export)
