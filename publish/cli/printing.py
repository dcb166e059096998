"""Reading the print options that were typed, and `publish calibrate`."""

import sys
from argparse import Namespace
from collections.abc import Sequence

from publish.cli.arguments import UsageError
from publish.cli.reports import problem_lines
from publish.drawing.pdf import write_pdf
from publish.pipeline.options import COMMAND_LINE, READERS, PrintOptions, read_options
from publish.pipeline.proofs import Proofs
from publish.pipeline.writing import replace_files
from publish.press.calibration import calibration_sheet
from publish.sources.problems import Fault, Problem, Problems
from publish.sources.workspace import Workspace


def chosen_options(workspace: Workspace, options: Namespace, problems: Problems) -> PrintOptions:
    typed = {key: value for key, value in vars(options).items() if key in READERS}
    if typed.get("bleed") in workspace.games():  # `--bleed GAME` gives no length
        options.games.append(typed["bleed"])
        typed["bleed"] = True
    only = vars(options).get("only")
    if only == "boxes":
        typed["boxes"] = True
    if only not in (None, "cards"):
        if typed.get("select"):
            raise UsageError(f"--select prints cards, so it cannot go with --only {only}")
        typed["select"] = ""
    try:
        return read_options(workspace, problems, **typed)
    except Fault as fault:
        raise UsageError(fault.message) from None


def without_selection_problems(problems: Sequence[Problem], made: Sequence[Proofs]) -> list[Problem]:
    """A mistake in a typed --select is wrong usage. It is no mistake that only some of the games have such cards."""
    typed = [problem for problem in problems if problem.place == COMMAND_LINE]
    mistakes = [problem for problem in typed if problem.severity == "error"]
    if not any(output.kind == "selection" for proofs in made for output in proofs.outputs):
        mistakes += typed
    if mistakes:
        raise UsageError(mistakes[0].message)
    return [problem for problem in problems if problem not in typed]


def calibrate(options: Namespace) -> int:
    """It needs no game, only publish.yaml if there is one."""
    if not options.workspace.is_dir():
        raise UsageError(f'there is no folder "{options.workspace}"')
    problems = Problems()
    chosen = chosen_options(Workspace(options.workspace.resolve()), options, problems)
    for line in problem_lines(list(problems)):
        print(line, file=sys.stderr)
    if problems.error_count:
        return 1
    sheet, path = calibration_sheet(chosen), (options.out or options.workspace / "build") / "calibration.pdf"
    replace_files({path: write_pdf(sheet, sheet.title)})
    print(
        f"Wrote {path}. Print it on both sides, flipping on the {sheet.flip.replace('-', ' ')}, and follow its steps."
    )
    return 0
