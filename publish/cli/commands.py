"""What each command does. Each imports only what it needs, so that it starts quickly."""

from argparse import Namespace
from collections.abc import Callable

from publish.cli.reports import report, report_in_the_way, tally
from publish.cli.workspaces import choose_game, games_of, named_games, workspace_of
from publish.pipeline.ownership import InTheWay
from publish.sources.art import find_icons
from publish.sources.problems import errors_in
from publish.sources.strays import stray_files


def check(options: Namespace) -> int:
    from publish.cli import building

    return building.check(options)


def build(options: Namespace) -> int:
    from publish.cli import building

    return building.build(options)


def calibrate(options: Namespace) -> int:
    from publish.cli import calibrating

    return calibrating.calibrate(options)


def export(options: Namespace) -> int:
    from publish.cli import exporting

    workspace = workspace_of(options)
    made, problems = exporting.make_exports(workspace, games_of(workspace, options), options)
    problems = [*problems, *stray_files(workspace, named_games(workspace, options))]
    failed = bool(errors_in(problems, strict=options.strict))
    lines, files = exporting.write({} if failed else made, options)
    report(options, problems, [*lines, tally(problems) + " Nothing was written." * (not files["files"])], **files)
    return int(failed)


def printed_or_reprint(options: Namespace) -> int:
    from publish.cli import reprinting

    laid_out, problems = reprinting.checked(workspace_of(options), options)
    command = reprinting.printed if options.command == "printed" else reprinting.reprint
    outcome = command(laid_out, options) if laid_out and not errors_in(problems) else reprinting.ReprintReport()
    problems += outcome.problems
    report(options, problems, outcome.lines or [f"{tally(problems)} Nothing was written."], **outcome.json)
    return int(bool(errors_in(problems)))


def audit(options: Namespace) -> int:
    from publish.cli.auditing import run_audits

    workspace = workspace_of(options)
    problems, lines, more = run_audits(workspace, games_of(workspace, options), options)
    report(options, problems, [*lines, tally(problems)], **more)
    return int(bool(errors_in(problems)))


def simulate(options: Namespace) -> int:
    from publish.cli.simulating import run_simulation

    workspace = workspace_of(options)
    outcome = run_simulation(workspace, choose_game(options.game, workspace.games()), options)
    problems = list(outcome.problems)
    report(options, problems, outcome.lines or [f"{tally(problems)} Nothing was simulated."], **outcome.json)
    return int(bool(errors_in(problems)))


def cards(options: Namespace) -> int:
    from publish.cli import card_listing

    return card_listing.cards(options)


def init(options: Namespace) -> int:
    from publish.cli.starting import start

    return start(options.workspace / options.folder, options.sources, choose_game)


def pull(options: Namespace) -> int:
    from publish.cli import pulling

    return pulling.pull(options)


def schema(options: Namespace) -> int:
    from publish.cli.starting import write_schemas

    workspace = workspace_of(options)
    return write_schemas(workspace, games_of(workspace, options), options.workspace)


def icons(options: Namespace) -> int:
    print("\n".join(find_icons(options.word)) or f'No icon has a name like "{options.word}".')
    return 0


def serve(options: Namespace) -> int:
    from publish.cli.serving import serve_until_stopped

    workspace = workspace_of(options)
    return serve_until_stopped(workspace, named_games(workspace, options), options.port)


COMMANDS: dict[str, Callable[[Namespace], int]] = {
    "check": check,
    "build": build,
    "audit": audit,
    "simulate": simulate,
    "export": export,
    "printed": printed_or_reprint,
    "reprint": printed_or_reprint,
    "calibrate": calibrate,
    "cards": cards,
    "init": init,
    "pull": pull,
    "schema": schema,
    "icons": icons,
    "serve": serve,
}


def run(options: Namespace) -> int:
    try:
        return COMMANDS[options.command](options)
    except InTheWay as refusal:
        report_in_the_way(options, refusal.paths, str(refusal.strerror))
        return 1
