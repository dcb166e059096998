"""`publish check` and `publish build`."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence

from publish.cli.languages import editions, editions_if_any, with_their_language
from publish.cli.printing import chosen_options, without_selection_problems
from publish.cli.progress import ProgressBar
from publish.cli.reports import report, tally
from publish.cli.workspaces import build_folder, games_of, named_games, workspace_of
from publish.language.words import counted
from publish.pipeline.build import Edition, make_games, write_build
from publish.pipeline.requests import BuildRequest, BuildResult
from publish.reports.gallery import Gallery
from publish.sources.lineage import lineage, told_once, with_expansions
from publish.sources.problems import Problem, Problems, errors_in
from publish.sources.strays import stray_files
from publish.sources.workspace import Workspace


def _request(options: Namespace) -> BuildRequest:
    workspace, problems = workspace_of(options), Problems()
    return BuildRequest(workspace, chosen_options(workspace, options, problems), list(problems))


def _problems_of(results: Sequence[BuildResult], workspace: Workspace) -> Iterator[Problem]:
    """Every edition's problems. A base game's is told once, however many expansions meet it."""
    found = {(each.game, each.language): each.problems for each in results}
    for result in (each for each in results if each.problems):
        games, problems = lineage(workspace, result.game), result.problems
        if all((game, result.language) in found for game in games):
            known = [problem for game in games[:-1] for problem in found[game, result.language]]
            problems = [told_once(problem, known, games) for problem in problems]
        if (result.game, "") in found:
            originals = [problem for game in games for problem in found.get((game, ""), ())]
            problems = with_their_language(problems, result.language, originals)
        yield from problems


def _results(
    request: BuildRequest, options: Namespace, wanted: list[Edition]
) -> tuple[Sequence[BuildResult], list[Problem]]:
    with ProgressBar(sys.stderr) as progress:
        games = make_games(request, wanted, progress)
    problems = list(dict.fromkeys([*request.problems, *_problems_of(games, request.workspace)]))
    problems += stray_files(request.workspace, named_games(request.workspace, options))
    return games, without_selection_problems(problems, any(game.has_selection for game in games))


def check(options: Namespace) -> int:
    request, fixed = _request(options), {}
    named = games_of(request.workspace, options)
    names = with_expansions(request.workspace, named)
    wanted = editions(request.workspace, named, options.lang)
    wanted += editions_if_any(request.workspace, names[len(named) :], options.lang)
    if options.fix:
        from publish.cli.fixing import fix_claims

        fixed = fix_claims(request, names, quietly=options.json)
    results, problems = _results(request, options, wanted)
    results = [each for each in results if each.is_read]
    lines = [f"{each.folder}: {counted(each.cards, 'card')}, {counted(each.examples, 'example')}" for each in results]
    games = {each.folder: {"cards": each.cards, "examples": each.examples} for each in results}
    report(options, problems, [*lines, tally(problems)], games=games, **fixed)
    return int(bool(errors_in(problems, strict=options.strict)))


def build(options: Namespace) -> int:
    request, out = _request(options), build_folder(options)
    # A selection stands in for --only: everything is checked, and it alone is written.
    request = request._replace(
        out=out, only="selection" if request.options.select else options.only, draft=options.draft
    )
    wanted = editions(request.workspace, games_of(request.workspace, options), options.lang)
    gallery = Gallery(request.workspace, out, games_of(request.workspace, options))
    results, problems = _results(request, options, wanted)
    failed = bool(errors_in(problems, strict=options.strict))
    written = {}
    if (options.draft or not failed) and any(each.pdfs for each in results):
        write_build(request, out, results, gallery.with_build)
        written = {
            os.fspath(out / each.folder / name): counted(pdf.pages, "page")
            + (", unchanged" if each.is_unchanged else "")
            for each in results
            for name, pdf in each.pdfs.items()
        }
    else:
        gallery.without_build(request)
    lines = [f"{path}  {pages}" for path, pages in written.items()]
    ending = f"Open {out / 'index.html'} to see them all." if written else "Nothing was written."
    if options.only and not (written or failed):
        ending = f"There is nothing for --only {options.only} to write."
    report(options, problems, [*lines, f"{tally(problems)} {ending}"], files=list(written))
    return int(failed)
