"""`publish init`."""

import sys
import tempfile
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from publish.cli.arguments import UsageError
from publish.cli.reports import problem_lines
from publish.cli.workspaces import choose_game
from publish.language.words import counted
from publish.sources.google_sheets import download_sheet, is_address
from publish.sources.problems import Fault, Place, Problem
from publish.sources.spreadsheets.files import CARD_SUFFIXES
from publish.sources.workspace import Workspace
from publish.starting.own_game import own_game
from publish.starting.own_rules import RULES_SUFFIXES
from publish.starting.workspace import NewWorkspace, from_game, games_to_copy, write_workspace


def _new_workspace(sources: Sequence[str]) -> NewWorkspace:
    rules = [path for source in sources if not is_address(source) for path in _rules_in(Path(source))]
    others = [source for source in sources if is_address(source) or not _rules_in(Path(source))]
    if len(others) > 1:
        raise UsageError("--from takes one card list, and any number of rulebook files. Add more cards afterwards")
    if not others:
        return own_game(None, rules) if rules else from_game(None)
    [source] = others
    path = Path(source)
    if is_address(source):
        return _from_sheet(source, rules)
    if path.is_dir() and source.casefold() not in games_to_copy():
        return own_game(_cards_in(path.resolve()), rules)
    if not (path.suffix or path.is_file() or rules):
        return from_game(choose_game(source, list(games_to_copy())))
    if not path.is_file():
        raise UsageError(f'there is no file "{source}"')
    if path.suffix.lower() not in CARD_SUFFIXES:
        kinds = ", ".join((*CARD_SUFFIXES, *RULES_SUFFIXES))
        raise UsageError(f"{path.name} is not a kind of card list or rulebook that publish reads: {kinds}")
    return own_game(path.resolve(), rules)


def _rules_in(path: Path) -> list[Path]:
    """The file itself, or the chapters in a folder that holds nothing but a rulebook."""
    if not path.is_dir():
        return [path.resolve()] if path.suffix.lower() in RULES_SUFFIXES and path.is_file() else []
    folder = Workspace(path.resolve())
    chapters = folder.files(folder.root, RULES_SUFFIXES)
    if str(path).casefold() in games_to_copy() or folder.files(folder.root, CARD_SUFFIXES):
        return []
    summary = [each for each in chapters if each.name == "SUMMARY.md"]
    return summary or [each for each in chapters if each.stem.lower() not in ("readme", "license", "changelog")]


def _cards_in(folder: Path) -> Path:
    """The one card list in a folder. If it has none, the folder itself, which is taken to hold finished faces."""
    lists = Workspace(folder).files(folder, CARD_SUFFIXES)
    if len(lists) > 1:
        raise UsageError(f"{folder.name} has several card lists. Name one: {', '.join(path.name for path in lists)}")
    return lists[0] if lists else folder


def _from_sheet(address: str, rules: Sequence[Path]) -> NewWorkspace:
    try:
        name, data = download_sheet(address)
    except Fault as fault:
        if fault.code == "bad-address":
            raise UsageError(fault.message) from None
        return NewWorkspace({}, problems=[Problem(Place("--from"), "error", fault.code, fault.message)])
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, name).resolve()
        path.write_bytes(data)
        return own_game(path, rules, address.strip())


def init(options: Namespace) -> int:
    folder = options.workspace / options.folder
    new = _new_workspace([source for source in options.sources if source])
    try:
        written = write_workspace(folder, new)
    except FileExistsError as error:
        raise UsageError(f"{error.filename or error} is there already, so nothing was written") from None
    for line in new.guesses:
        print(line, flush=True)
    for line in problem_lines(new.problems):
        print(line, file=sys.stderr)
    if not written:
        return 1
    shown = f'"{folder}"' if " " in str(folder) else folder
    step = "Put those errors right, then" if any(each.severity == "error" for each in new.problems) else "Next:"
    print(f"Wrote {counted(written, 'file')} in {folder}. {step} publish -C {shown} build")
    return 0
