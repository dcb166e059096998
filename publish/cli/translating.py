"""`publish translate`."""

import sys
from argparse import Namespace

from publish.cli.arguments import UsageError
from publish.cli.languages import language_code
from publish.cli.progress import ProgressBar
from publish.cli.reports import report, tally
from publish.cli.workspaces import choose_game, workspace_of
from publish.language.words import counted
from publish.pipeline.every_text import every_text
from publish.pipeline.writing import replace_files
from publish.sources.language_files import FOLDER, po_files
from publish.sources.problems import Problem, errors_in
from publish.translating.catalogue import parse_po, po_text
from publish.updating.translating import updated

# These are what the file is for, so they do not stop it from being written.
_OF_THE_TRANSLATION = ("missing-translation", "stale-translation")
_HIDING_NO_TEXT = ("wrong-translation", "overflow", "missing-glyph", "too-many-pages")


def translate(options: Namespace) -> int:
    workspace = workspace_of(options)
    game, code = choose_game(options.game, workspace.games()), language_code(options.language)
    with ProgressBar(sys.stderr) as progress:
        design, found = every_text(workspace, game, code, progress)
    translation = design and design.writer.translation
    if translation and not translation.is_an_edition and all(use.is_inherited for use in translation.uses.values()):
        raise UsageError(
            f'{game} is written in {translation.target.name}. If it is not, say so with "language" in rules.yaml'
        )
    problems = [each for each in found if each.code not in _OF_THE_TRANSLATION]
    # Part of a game that cannot be read would seem to be no longer printed.
    if not (design and translation) or any(map(_may_hide_texts, errors_in(problems))):
        report(options, problems, [f"{tally(problems)} Nothing was written."], files=[])
        return 1
    path = po_files(workspace, design.folder).get(code) or design.folder / FOLDER / f"{code}.po"
    old = parse_po(po_text(workspace, path)) if path.exists() else None
    text, counts = updated(old, translation, design.model.title)
    replace_files({path: text.encode("utf-8")})
    file, language = workspace.place(path).file, translation.target
    line = f"{file}: {counts.done:,} of {counted(counts.texts, 'text')} are in {language.name}"
    line += f", and {counts.to_check:,} marked fuzzy, to be checked." if counts.to_check else "."
    lines = [line]
    if counts.set_aside:
        lines.append(f"{counted(counts.set_aside, 'unused translation')} kept at its end.")
    if not language.is_known:
        lines.append(f'Nothing is known of a language "{code}", so its lists, plurals and numbers follow English.')
    report(options, problems, lines, files=[file], **counts._asdict())
    return 0


def _may_hide_texts(error: Problem) -> bool:
    return error.code == "bad-po" or not (error.place.file.endswith(".po") or error.code in _HIDING_NO_TEXT)
