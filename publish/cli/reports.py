"""Problems, as lines for a person or as JSON for a program."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from publish.language.words import counted
from publish.sources.problems import Place, Problem, Problems, errors_in

_SHOWN_OF_A_GROUP = 3
_LEAST_TO_GROUP = 8


def problem_lines(problems: Sequence[Problem]) -> Iterator[str]:
    """A line for each problem. Many cards with one cause are shown as the first few and a count."""
    groups: dict[tuple[str, str, str], list[Problem]] = {}
    for problem in problems:
        if problem.card:
            groups.setdefault((problem.severity, problem.code, problem.cause), []).append(problem)
    large = [group for group in groups.values() if len(group) >= _LEAST_TO_GROUP]
    hidden = {problem for group in large for problem in group[_SHOWN_OF_A_GROUP:]}
    totals = {group[_SHOWN_OF_A_GROUP - 1]: len({problem.card for problem in group}) for group in large}
    for problem in (problem for problem in problems if problem not in hidden):
        yield str(problem)
        if problem in totals:
            yield f"  ({counted(totals[problem], 'card')}, the first three shown; --json lists them all)"


def problem_json(problem: Problem) -> dict[str, object]:
    file, line, column, _ = problem.place
    return {
        "file": file,
        "line": line,
        "column": column,
        "severity": problem.severity,
        "code": problem.code,
        "message": problem.message,
    }


def tally(problems: Sequence[Problem]) -> str:
    errors = len(errors_in(problems))
    return f"{counted(errors, 'error')}, {counted(len(problems) - errors, 'warning')}." if problems else "No problems."


def report(options: Namespace, problems: Sequence[Problem], lines: Sequence[str], **more: object) -> None:
    if vars(options).get("json"):
        print(json.dumps({"problems": [problem_json(each) for each in problems], **more}, indent=2, ensure_ascii=False))
        return
    for line in problem_lines(problems):
        print(line, file=sys.stderr)
    for line in lines:
        print(line)


def report_in_the_way(options: Namespace, paths: Sequence[Path], reason: str) -> None:
    remedy = "Move it or delete it" + (", or choose another folder with --out" if "out" in options else "")
    problems = [Problem(Place(path.as_posix()), "error", "in-the-way", f"{reason}. {remedy}") for path in paths]
    shown = problems if vars(options).get("json") or len(problems) < _LEAST_TO_GROUP else problems[:_SHOWN_OF_A_GROUP]
    more = "" if shown == problems else f" ({counted(len(problems), 'file')}, the first three shown.)"
    report(options, shown, [f"{tally(problems)}{more} Nothing was written."], files=[])


@dataclass
class CommandReport:
    """What a command has to say, gathered as it works."""

    problems: Problems = field(default_factory=Problems)
    lines: list[str] = field(default_factory=list)
    json: dict[str, object] = field(default_factory=lambda: {"files": []})

    def show(self, options: Namespace, otherwise: str, earlier: Sequence[Problem] = ()) -> int:
        """Print it, with `otherwise` if it has no lines, and return the exit status."""
        problems = [*earlier, *self.problems]
        report(options, problems, self.lines or [f"{tally(problems)} {otherwise}"], **self.json)
        return int(bool(errors_in(problems)))
