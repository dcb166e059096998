"""`publish simulate`: the balance report."""

import os
import sys
from argparse import Namespace
from pathlib import Path

from publish.cli.arguments import UsageError
from publish.cli.balance_json import balance_json
from publish.cli.balance_lines import summary_lines
from publish.cli.progress import ProgressBar
from publish.cli.replaying import tell_game
from publish.cli.reports import CommandReport
from publish.cli.workspaces import build_folder, choose_game, workspace_of
from publish.language.words import counted, some
from publish.simulation.lineups import WrongRequest
from publish.simulation.report import Report, Request, play_games, prepare, quoted
from publish.simulation.versions import Version
from publish.sources.problems import Problems
from publish.sources.workspace import Workspace


def simulate(options: Namespace) -> int:
    workspace = workspace_of(options)
    game = choose_game(options.game, workspace.games())
    for name, least in (("games", 1), ("players", 1), ("jobs", 1), ("seed", 0), ("replay", 0)):
        if (number := vars(options)[name]) is not None and number < least:
            raise UsageError(f"--{name} should be {least} or more, not {number}")
    result = CommandReport()
    seeds = range(options.seed, options.seed + options.games)
    request = Request(options.decks, options.bot, options.set, seeds, options.players)
    try:
        report = prepare(Version(workspace.root, game), request, result.problems)
    except WrongRequest as error:
        raise UsageError(str(error)) from None
    if report and options.replay is not None:
        tell_game(report, options.replay, result)
    elif report:
        with result.problems.at(workspace.place(report.design.folder / "engine" / "__init__.py")):
            _balance(report, workspace, options, result)
    return result.show(options, "Nothing was simulated.")


def _balance(report: Report, workspace: Workspace, options: Namespace, result: CommandReport) -> None:
    # Imported late, so that a replay does not wait for the PDF libraries.
    from publish.drawing.pdf import write_pdf
    from publish.pipeline.options import read_options
    from publish.pipeline.ownership import require_ours, write_outputs
    from publish.reports.balance.pages import BalancePages
    from publish.reports.gallery import Gallery

    problems = result.problems
    pages = BalancePages(report, read_options(workspace, problems).paper, problems)
    if problems.error_count:
        return
    gallery = Gallery(workspace, build_folder(options), [report.design.game])
    path = gallery.out / report.design.game / "balance.pdf"
    require_ours([path])  # before the long wait
    with ProgressBar(sys.stderr) as progress:
        play_games(report, options.jobs, progress, problems)
    program = "publish" if options.workspace == Path() else f"publish -C {quoted(os.fspath(options.workspace))}"
    for each, changed in report.breakdowns():
        first, *others = each.seeds
        which = f"seed {first} with --set" if changed else f"seed {first}"
        alike = f" So did {counted(len(others), 'more game')} ({some(others)})." if others else ""
        replay = report.command("--replay", str(first), changed=changed)
        message = f"{which} broke down: {each.failure.sentence}{alike} To see it: {program} {replay}"
        problems.error(each.failure.place, "broken-game", message)

    unprintable = Problems()
    document = pages.document(unprintable)
    for problem in unprintable:
        problems.warning(problem.place, problem.code, f"in the balance report, {problem.message}")
    write_outputs({path: write_pdf(document, report.design.model.title)})
    gallery.add([path])
    result.lines = [*summary_lines(report), "", f"{path}  {counted(len(document.pages), 'page')}"]
    result.json = {**balance_json(report), "files": [os.fspath(path)]}
