"""What each command does."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from pathlib import Path

from publish.cli.arguments import UsageError
from publish.cli.printing import calibrate, chosen_options, without_selection_problems
from publish.cli.progress import ProgressBar
from publish.cli.reports import card_json, card_lines, counted, problem_json, problem_lines
from publish.model.design import read_design
from publish.pipeline.proofs import Proofs, make_proofs
from publish.sources.art import find_icons
from publish.sources.problems import Problem, Problems, suggestion
from publish.sources.workspace import Workspace


def _workspace(options: Namespace) -> Workspace:
    if not options.workspace.is_dir():
        raise UsageError(f'there is no folder "{options.workspace}"')
    workspace = Workspace(options.workspace.resolve())
    if not workspace.games():
        raise UsageError(
            f"there is no game in {workspace.root}: each needs a file rulebooks/<game>/rules.yaml. "
            'Name another folder with -C, or start one with "publish init DIR"'
        )
    return workspace


def _choose(typed: str, games: Sequence[str]) -> str:
    name = Path(typed).name
    for game in sorted(games, key=lambda game: game != name):
        if game.casefold() == name.casefold():
            return game
    raise UsageError(f'there is no game "{typed}"{suggestion(name, games)}')


def _named_games(workspace: Workspace, options: Namespace) -> list[str]:
    return list(dict.fromkeys(_choose(name, workspace.games()) for name in options.games))


def _errors(problems: Sequence[Problem], *, strict: bool = False) -> list[Problem]:
    return [problem for problem in problems if strict or problem.severity == "error"]


def _report(options: Namespace, problems: Sequence[Problem], lines: Sequence[str], **more: object) -> None:
    if options.json:
        print(json.dumps({"problems": [problem_json(each) for each in problems], **more}, indent=2, ensure_ascii=False))
        return
    for line in problem_lines(problems):
        print(line, file=sys.stderr)
    for line in lines:
        print(line)


def _tally(problems: Sequence[Problem]) -> str:
    errors = len(_errors(problems))
    return f"{counted(errors, 'error')}, {counted(len(problems) - errors, 'warning')}." if problems else "No problems."


def _proofs(workspace: Workspace, options: Namespace) -> tuple[list[tuple[Proofs, list[Problem]]], list[Problem]]:
    """Each game that could be read, with its errors, and then every problem."""
    shared = Problems()
    print_options = chosen_options(workspace, options, shared)
    games = _named_games(workspace, options) or workspace.games()
    made, problems = [], list(shared)
    with ProgressBar(sys.stderr) as progress:
        for game in games:
            found = Problems()
            if proofs := make_proofs(workspace, game, print_options, found, progress):
                made.append((proofs, _errors([*shared, *found])))
            problems += found
    return made, without_selection_problems(list(dict.fromkeys(problems)), [proofs for proofs, _ in made])


def check(options: Namespace) -> int:
    from publish.cli.fixing import fix_claims

    made, problems = _proofs(_workspace(options), options)
    fixed = fix_claims([each for each, _ in made], quietly=options.json) if options.fix else {}
    if fixed.get("fixed"):
        made, problems = _proofs(_workspace(options), options)
    lines = [
        f"{each.game}: {counted(len(each.faces), 'card')}, {counted(each.examples, 'example')}" for each, _ in made
    ]
    games = {each.game: {"cards": len(each.faces), "examples": each.examples} for each, _ in made}
    _report(options, problems, [*lines, _tally(problems)], games=games, **fixed)
    return int(bool(_errors(problems, strict=options.strict)))


def build(options: Namespace) -> int:
    from publish.pipeline.build import write_build

    workspace = _workspace(options)
    made, problems = _proofs(workspace, options)
    failed = bool(_errors(problems, strict=options.strict))
    out = options.out or options.workspace / "build"
    written: dict[Path, int] = {}
    if options.draft or not failed:
        with ProgressBar(sys.stderr) as progress:
            # A selection stands in for --only: everything is checked, and it alone is written.
            only = "selection" if chosen_options(workspace, options, Problems()).select else options.only
            written = write_build(workspace, made, out, progress, only=only, draft=options.draft)
    lines = [f"{path}  {counted(pages, 'page')}" for path, pages in written.items()]
    ending = f"Open {out / 'index.html'} to see them all." if written else "Nothing was written."
    _report(options, problems, [*lines, f"{_tally(problems)} {ending}"], files=[os.fspath(path) for path in written])
    return int(failed)


def export(options: Namespace) -> int:
    from publish.cli import exporting

    workspace = _workspace(options)
    made, problems = exporting.make_exports(workspace, _named_games(workspace, options) or workspace.games(), options)
    failed = bool(_errors(problems, strict=options.strict))
    lines, files = exporting.write({} if failed else made, options)
    _report(options, problems, [*lines, _tally(problems) + " Nothing was written." * (not files["files"])], **files)
    return int(failed)


def printed_or_reprint(options: Namespace) -> int:
    from publish.cli import reprinting

    made, problems = _proofs(_workspace(options), options)
    command = reprinting.printed if options.command == "printed" else reprinting.reprint
    outcome = reprinting.Outcome() if _errors(problems) else command(made[0][0], options)
    problems += outcome.problems
    _report(options, problems, outcome.lines or [f"{_tally(problems)} Nothing was written."], **outcome.json)
    return int(bool(_errors(problems)))


def audit(options: Namespace) -> int:
    from publish.cli.auditing import run_audits

    workspace = _workspace(options)
    problems, lines, more = run_audits(workspace, _named_games(workspace, options) or workspace.games(), options)
    _report(options, problems, [*lines, _tally(problems)], **more)
    return int(bool(_errors(problems)))


def simulate(options: Namespace) -> int:
    from publish.cli.simulating import run_simulation

    workspace = _workspace(options)
    problems, lines, more = run_simulation(workspace, _choose(options.game, workspace.games()), options)
    _report(options, problems, lines, **more)
    return int(bool(_errors(problems)))


def cards(options: Namespace) -> int:
    workspace, problems = _workspace(options), Problems()
    design = read_design(workspace, _choose(options.game, workspace.games()), problems)
    entries = design.entries if design else []
    lines = [line for entry in entries for line in card_lines(entry)]
    _report(options, list(problems), lines, cards=[card_json(entry) for entry in entries])
    return int(bool(_errors(list(problems))))


def init(options: Namespace) -> int:
    from publish.cli.starting import start

    return start(options.workspace / options.folder, options.source, _choose)


def schema(options: Namespace) -> int:
    from publish.cli.starting import write_schemas

    workspace = _workspace(options)
    return write_schemas(workspace, _named_games(workspace, options) or workspace.games(), options.workspace)


def icons(options: Namespace) -> int:
    print("\n".join(find_icons(options.word)) or f'No icon has a name like "{options.word}".')
    return 0


def serve(options: Namespace) -> int:
    from publish.cli.serving import serve_until_stopped

    workspace = _workspace(options)
    return serve_until_stopped(workspace, _named_games(workspace, options), options.port)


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
    "schema": schema,
    "icons": icons,
    "serve": serve,
}
