"""Reading the print options that were typed."""

from argparse import Namespace
from collections.abc import Sequence

from publish.cli.arguments import UsageError
from publish.pipeline.options import COMMAND_LINE, READERS, PrintOptions, read_options
from publish.sources.problems import Fault, Problem, Problems, errors_in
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


def without_selection_problems(problems: Sequence[Problem], any_selected: bool) -> list[Problem]:
    """The problems but those of a typed --select: wrong usage, unless some game had cards to select."""
    typed = [problem for problem in problems if problem.place == COMMAND_LINE]
    mistakes = errors_in(typed)
    if not any_selected:
        mistakes += typed
    if mistakes:
        raise UsageError(mistakes[0].message)
    return [problem for problem in problems if problem not in typed]
