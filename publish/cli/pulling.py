"""`publish pull`."""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from publish.cli.arguments import UsageError
from publish.cli.card_listing import card_json
from publish.cli.reports import report, tally
from publish.cli.workspaces import games_of, workspace_of
from publish.language.words import counted, listed
from publish.model.design import read_design
from publish.sources.google_sheets import download_sheet
from publish.sources.nodes import Scalar
from publish.sources.problems import Fault, Problems, errors_in
from publish.sources.workspace import Workspace
from publish.updating.pulling import Pulled, refresh, sheets_of

# Each card of a file, as its id and all that it holds.
_Cards = Counter[tuple[str, str]]


class _Copy(NamedTuple):
    path: Path
    pulled: Pulled
    cards: dict[str, int] | None  # how many were added, removed and changed, if both versions can be read


def pull(options: Namespace) -> int:
    workspace, problems = workspace_of(options), Problems()
    games = games_of(workspace, options)
    sheets = {path: address for game in games for path, address in sheets_of(workspace, game, problems).items()}
    if not sheets and not problems.error_count:
        raise UsageError(
            f"there is no Google Sheet to pull for {listed(games)}. "
            "Name one in rules.yaml: import: {pull: {Cards.xlsx: <its address>}}"
        )
    refreshed = []
    for path, workbook in _downloaded(sheets, problems).items():
        with problems.at(workspace.place(path)):
            refreshed.append(_replaced(workspace, path, workbook))

    def shown(path: Path) -> str:
        return str(options.workspace / path.relative_to(workspace.root))

    details = [
        {
            "file": shown(path),
            "state": pulled.state,
            "cards": cards,
            "kept_as": shown(pulled.kept_as) if pulled.kept_as else None,
        }
        for path, pulled, cards in refreshed
    ]
    lines = []
    for copy in refreshed:
        lines.append(f"{shown(copy.path)}  {_summary(copy)}")
        if kept_as := copy.pulled.kept_as:
            doubt = "had been" if copy.pulled.was_edited else "may have been"
            lines.append(f"  Your copy {doubt} edited on this computer, so it is kept as {shown(kept_as)}")
    written = [shown(each.path) for each in refreshed if each.pulled.state != "unchanged"]
    if problems:
        lines.append(tally(list(problems)))
    report(options, list(problems), lines, files=written, sheets=details)
    return int(bool(problems.error_count))


def _downloaded(sheets: dict[Path, Scalar], problems: Problems) -> dict[Path, bytes]:
    """Download every workbook before any is written, so that Ctrl-C during the wait changes nothing."""
    workbooks = {}
    for path, address in sheets.items():
        with problems.about(f"{path.name} is left as it was"), problems.at(address.place):
            _, workbooks[path] = download_sheet(address.text)
    return workbooks


def _replaced(workspace: Workspace, path: Path, workbook: bytes) -> _Copy:
    before = _cards_in(workspace, path)
    try:
        pulled = refresh(workspace, path, workbook)
    except OSError as error:
        message = f"this file is left as it was: {error.strerror}. Is it open in another program, or read-only?"
        raise Fault("unwritable", message) from None
    after = before if pulled.state == "unchanged" else _cards_in(workspace, path)
    return _Copy(path, pulled, None if before is None or after is None else _difference(before, after))


def _cards_in(workspace: Workspace, path: Path) -> _Cards | None:
    """The cards of one file. None if a mistake in it may hide some."""
    problems, file = Problems(), workspace.place(path).file
    design = read_design(workspace, path.parent.name, problems)
    if design is None or any(problem.place.file == file for problem in errors_in(problems)):
        return None
    return Counter((entry.card.id, repr(card_json(entry))) for entry in design.entries if entry.place.file == file)


def _difference(before: _Cards, after: _Cards) -> dict[str, int]:
    went, came = (Counter(card_id for card_id, _ in cards.elements()) for cards in (before - after, after - before))
    return {"added": (came - went).total(), "removed": (went - came).total(), "changed": (came & went).total()}


def _summary(copy: _Copy) -> str:
    if copy.pulled.state == "unchanged":
        return "unchanged"
    state = "downloaded" if copy.pulled.state == "new" else "updated"
    if copy.cards is None:
        return f"{state}. Run publish check to see whether it has mistakes"
    return f"{state}: {', '.join(_counts(copy.cards)) or 'its cards say the same'}"


def _counts(cards: dict[str, int]) -> Iterator[str]:
    return (f"{counted(number, 'card')} {what}" for what, number in cards.items() if number)
