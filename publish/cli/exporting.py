"""`publish export`: check as a build does, then write one kind of file for elsewhere."""

import os
import re
import sys
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from publish.cli.arguments import UsageError
from publish.cli.languages import editions
from publish.cli.printing import as_wrong_usage, without_selection_problems
from publish.cli.progress import ProgressBar
from publish.cli.reports import report, tally
from publish.cli.workspaces import build_folder, games_of, named_games, workspace_of
from publish.exports.folders import folder_name, write_exports
from publish.exports.job import PRINT_DPI, Files, Job
from publish.exports.kinds import KINDS
from publish.exports.press.settings import PressSettings
from publish.language.words import counted, listed
from publish.pipeline.laying_out import lay_out_game, warn_of_untranslated
from publish.pipeline.options import COMMAND_LINE, PrintOptions, read_options
from publish.pipeline.requests import edition_folder
from publish.reports.gallery import Gallery
from publish.sources.problems import Problem, Problems, errors_in
from publish.sources.strays import stray_files
from publish.sources.workspace import Workspace

_LEAST_DPI, _MOST_DPI = 10, 1200
_WEB_FOLDER = re.compile(r"https?://[^\s/?#]+[^\s?#]*", re.IGNORECASE)
_STRAYS_NAMED = 3


def export(options: Namespace) -> int:
    workspace = workspace_of(options)
    games = games_of(workspace, options)
    gallery = Gallery(workspace, build_folder(options), games)
    exports, problems, advice = _make_exports(workspace, games, options)
    problems += stray_files(workspace, named_games(workspace, options))
    failed = bool(errors_in(problems, strict=options.strict))
    problems += advice
    lines, files = _write({} if failed else exports, options)
    gallery.add(folder for folder, made in exports.items() if made and not failed)
    ending = tally(problems) if files["files"] else f"{tally(problems)} Nothing was written."
    report(options, problems, [*lines, ending], **files)
    return int(failed)


def _check_usage(options: Namespace) -> None:
    for name in dict.fromkeys(name for kind in KINDS.values() for name in kind.options):
        if vars(options)[name] is not None and name not in KINDS[options.kind].options:
            takers = listed(key for key, kind in KINDS.items() if name in kind.options)
            raise UsageError(f"--{name.replace('_', '-')} is an option of {takers}, not of {options.kind}")
    if options.dpi is not None and not _LEAST_DPI <= options.dpi <= _MOST_DPI:
        raise UsageError(f"--dpi must be from {_LEAST_DPI} to {_MOST_DPI}, not {options.dpi}")
    if options.base_url is not None and not _WEB_FOLDER.fullmatch(options.base_url):
        wanted = "the web address of a folder, such as https://example.com/my-game, with no spaces, ? or #"
        raise UsageError(f'--base-url should be {wanted}, not "{options.base_url}"')


def _make_exports(
    workspace: Workspace, games: Sequence[str], options: Namespace
) -> tuple[dict[Path, Files], list[Problem], list[Problem]]:
    """Each game's folder with its files, the problems and the advice. Nothing is made until every game has passed."""
    _check_usage(options)
    kind, out = KINDS[options.kind], build_folder(options)
    shared = Problems()
    found = [shared]  # and then each edition's own
    jobs, exports = [], {}
    # The other saved options are for a home printer. A shop's cards must not come out in ink saver.
    with as_wrong_usage():
        chosen = read_options(workspace, shared, select=options.select or "")
        press = kind.press(workspace, vars(options), shared) if kind.press else PressSettings()
    print_options = PrintOptions(paper=chosen.paper, bleed=kind.bleed, select=chosen.select, backs_chosen=True)
    if kind.press:
        print_options = replace(print_options, bleed=press.bleed, for_a_press=True)
    name = folder_name(options.kind, bool(chosen.select))
    with ProgressBar(sys.stderr) as progress:
        for game, language in editions(workspace, games, options.lang):
            found.append(Problems())
            in_language = replace(print_options, language=language)
            if laid_out := lay_out_game(workspace, game, in_language, found[-1], progress):
                folder = out / edition_folder(game, language) / name
                jobs.append(Job(laid_out, folder, progress, options.dpi or PRINT_DPI, options.base_url or "", press))
        # A selection may name a field that only some of the games have.
        has_errors = any(problem.place != COMMAND_LINE for each in found for problem in errors_in(each))
        for job in [] if has_errors else jobs:
            if job.contents.selection == []:  # it has been warned of
                continue
            exports[job.folder] = kind.make(job)
            warn_of_untranslated(job.design)
            if not (exports[job.folder] or job.problems.error_count):
                message = f"there are no {kind.needs} to export as {options.kind}"
                job.problems.warning(job.design.model.place, "nothing-to-export", message)
    problems = list(dict.fromkeys(problem for each in found for problem in each))
    problems = without_selection_problems(problems, any(job.contents.selection for job in jobs))
    return exports, problems, list(dict.fromkeys(problem for job in jobs for problem in job.advice))


def _write(exports: dict[Path, Files], options: Namespace) -> tuple[list[str], dict[str, list[str]]]:
    """Write the exports, and say what was written: as lines, and for --json."""
    strays = write_exports(exports)
    lines = []
    for folder, files in exports.items():
        if len(files) == 1:
            lines.append(f"{folder / next(iter(files))}")
        elif files:
            lines.append(f"{folder}  {counted(len(files), 'file')}")
        if here := [path.relative_to(folder).as_posix() for path in strays if path.is_relative_to(folder)]:
            named = ", ".join(here[:_STRAYS_NAMED]) + (", …" if len(here) > _STRAYS_NAMED else "")
            lines.append(f"{folder} also holds {counted(len(here), 'file')} not from this export, left alone: {named}")
    if options.kind == "tts" and any(exports.values()):
        lines.append(
            f"Upload everything but the .json files to {options.base_url}"
            if options.base_url
            else "The decks' pictures will show only on this computer. For other players, see --base-url."
        )
    written = [os.fspath(folder / name) for folder, files in exports.items() for name in files]
    return lines, {"files": written, "other_files": list(map(os.fspath, strays))}
