"""Reading the print options that were typed."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from publish.cli.arguments import UsageError
from publish.pipeline.options import COMMAND_LINE, READERS, PrintOptions, read_options
from publish.sources.problems import Fault, Problem, Problems, errors_in
from publish.sources.workspace import Workspace


@contextmanager
def as_wrong_usage() -> Iterator[None]:
    """Turn a fault in an option that was typed into a usage error."""
    try:
        yield
    except Fault as fault:
        raise UsageError(fault.message) from None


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
    with as_wrong_usage():
        return read_options(workspace, problems, **typed)


def without_selection_problems(problems: Sequence[Problem], any_selected: bool) -> list[Problem]:
    """Take out the problems of a typed --select. An error is wrong usage, as is a warning if nothing was selected."""
    typed = [problem for problem in problems if problem.place == COMMAND_LINE]
    mistakes = errors_in(typed)
    if not any_selected:
        mistakes += typed
    if mistakes:
        raise UsageError(mistakes[0].message)
    return [problem for problem in problems if problem not in typed]
