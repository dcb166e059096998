"""`publish printed` and `publish reprint`."""

import os
import sys
from argparse import Namespace
from dataclasses import replace
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

from publish.cli.arguments import UsageError
from publish.cli.languages import editions, with_their_language
from publish.cli.printing import chosen_options, without_selection_problems
from publish.cli.progress import ProgressBar
from publish.cli.reports import CommandReport
from publish.cli.workspaces import build_folder, games_of, workspace_of
from publish.drawing.pdf import write_pdf
from publish.language.grammar import grammar_of
from publish.language.words import counted, listed
from publish.model.decks import DeckList, find_deck
from publish.model.design import Design
from publish.pipeline.laying_out import LaidOutGame, lay_out_game
from publish.pipeline.ownership import is_ours, write_outputs
from publish.pipeline.requests import edition_folder
from publish.reports.change_pages import change_pages
from publish.reports.gallery import Gallery
from publish.reprint.changes import Change, changes_between
from publish.reprint.edition import Edition, edition_of
from publish.reprint.history import NoHistory, commit_named, edition_at
from publish.reprint.record import printed_command, read_record, record_path, write_record
from publish.reprint.sheets import STEMS, cards_to_print, reprint_sheets
from publish.reprint.summary import summary_of
from publish.sources.language_files import own_language
from publish.sources.problems import Problems, errors_in, suggestion
from publish.sources.workspace import Workspace


def printed_or_reprint(options: Namespace) -> int:
    workspace, shared = workspace_of(options), Problems()
    print_options = chosen_options(workspace, options, shared)
    game = games_of(workspace, options)[0]
    languages = [language for _, language in editions(workspace, [game], options.lang)]
    if options.command == "reprint" and options.since is None:
        languages = _recorded(workspace, game, languages)
    found = {language: Problems() for language in languages}
    laid_out = {}
    with ProgressBar(sys.stderr) as progress:
        for language in languages:
            chosen = replace(print_options, language=language)
            if pages := lay_out_game(workspace, game, chosen, found[language], progress):
                laid_out[language] = pages
    any_selected = any(output.kind == "selection" for each in laid_out.values() for output in each.outputs)
    told = (with_their_language(each, code, found.get("", each)) for code, each in found.items())
    problems = without_selection_problems(list(dict.fromkeys(chain(shared, *told))), any_selected)
    if errors_in(problems):
        laid_out.clear()
    command = _printed if options.command == "printed" else _reprint
    result = CommandReport()
    for language, pages in laid_out.items():
        one = command(pages, language, options)
        problems += one.problems
        if len(languages) > 1 and one.lines:
            result.lines.append(f"In {grammar_of(pages.language).name}:")
        result.lines += one.lines
        for key, items in one.json.items():
            result.json[key] = [*cast(list[object], result.json.get(key, [])), *cast(list[object], items)]
    return result.show(options, "Nothing was written.", problems)


def _recorded(workspace: Workspace, game: str, languages: list[str]) -> list[str]:
    """The languages that have a print record. If none has, all of them, so that each gets its error."""
    recorded = [each for each in languages if record_path(workspace, game, each).exists()] or languages
    if skipped := [each or own_language(workspace, game) for each in languages if each not in recorded]:
        print(f"Left out, with no record of a printing: {listed(skipped)}.", file=sys.stderr)
    return recorded


def _printed(laid_out: LaidOutGame, language: str, options: Namespace) -> CommandReport:
    result, workspace = CommandReport(), laid_out.design.workspace
    path = record_path(workspace, laid_out.game, language)
    edition = edition_of(laid_out.renderer, laid_out.book)
    with result.problems.at(workspace.place(path)), ProgressBar(sys.stderr) as progress:
        write_record(workspace, laid_out.game, language, edition, progress)
        shown = options.workspace / workspace.place(path).file
        counts = {"card": edition.cards.total(), "component": edition.components.total(), "deck": len(edition.decks)}
        held = [counted(count, thing) for thing, count in counts.items() if count]
        result.lines.append(f"Recorded {listed([*held, 'the rules'])} in {shown.parent}. Keep it with your sources.")
        result.json["files"] = [os.fspath(shown)]
    return result


def _deck(design: Design, typed: str | None) -> DeckList | None:
    if typed is None:
        return None
    by_stem = {each.stem: each for each in design.decks}
    if stem := find_deck(typed, {each.stem: each.deck for each in design.decks}):
        return by_stem[stem]
    raise UsageError(f'{design.game} has no deck "{typed}"{suggestion(typed, by_stem)}')


def _old_edition(design: Design, language: str, since: str | None, scratch: Path, problems: Problems) -> Edition | None:
    if since is None:
        return read_record(design.workspace, design.game, language, problems)
    try:
        commit = commit_named(design.workspace, since)
        return edition_at(design.workspace, design.game, language, commit, scratch, problems)
    except NoHistory as error:
        raise UsageError(f"--since: {error}") from None


def _json(changes: list[Change], language: str) -> list[dict[str, object]]:
    return [
        {"name": piece.name, "print": change.to_print, "remove": change.to_remove}
        | ({"language": language} if language else {})
        for change in changes
        if (piece := change.new or change.old)
    ]


def _reprint(laid_out: LaidOutGame, language: str, options: Namespace) -> CommandReport:
    with TemporaryDirectory(prefix="publish-") as scratch:
        return _reprint_using(Path(scratch), laid_out, language, options)


def _reprint_using(scratch: Path, laid_out: LaidOutGame, language: str, options: Namespace) -> CommandReport:
    result, design = CommandReport(), laid_out.design
    deck = _deck(design, options.deck)
    chosen = chosen_options(design.workspace, options, Problems())
    gallery = Gallery(design.workspace, build_folder(options), [laid_out.game])
    if (old := _old_edition(design, language, options.since, scratch, result.problems)) is None:
        return result
    new = edition_of(laid_out.renderer, laid_out.book)
    backs = chosen.backs != "none"
    changes = changes_between(old, new, deck.stem if deck else None, backs=backs)
    summary = summary_of(changes, options.since, deck, design.writer)
    known = set(laid_out.renderer.problems)
    cards = cards_to_print(laid_out, changes, chosen)
    documents = {output.stem: output.document for output in reprint_sheets(laid_out, cards, changes, chosen, deck)}
    with result.problems.at(design.model.place):
        if changes:
            documents["changes"] = change_pages(
                laid_out.renderer, laid_out.theme, changes, (old, new), summary, backs=backs
            )
    for problem in (each for each in laid_out.renderer.problems if each not in known and each.severity == "error"):
        result.problems.error(problem.place, problem.code, problem.message)
    if result.problems.error_count:
        return result

    folder = gallery.out / edition_folder(laid_out.game, language)
    pdfs = {
        stem: write_pdf(each, laid_out.title, language=laid_out.language, pictures=laid_out.pictures)
        for stem, each in documents.items()
    }
    write_outputs({folder / f"{stem}.pdf": data for stem, data in pdfs.items()})
    result.lines = [f"{folder / stem}.pdf  {counted(len(each.pages), 'page')}" for stem, each in documents.items()]
    for path in (folder / f"{stem}.pdf" for stem in (*STEMS, "changes") if stem not in documents):
        if is_ours(path):
            path.unlink()  # an earlier reprint would pass for this one
        elif path.exists():
            result.lines.append(f"{path} is not from this reprint, and is left alone.")
    gallery.add((folder / f"{stem}.pdf" for stem in documents), chosen)
    result.lines.append(summary_of(changes, options.since, deck, design.writer.untranslated))
    if left_out := sum(change.to_print for change in changes.cards) - len(cards):
        result.lines.append(f"The selection leaves out {counted(left_out, 'card')} of those to print.")
    if changes.backs_left > 0:
        result.lines.append(f"The back alone has changed on {counted(changes.backs_left, 'card')}: see --backs.")
    if changes and not (options.since or deck or left_out):  # a record is of the whole game
        result.lines.append(f"When the table is up to date, run: {printed_command(laid_out.game, language)}")
    result.json = {
        "files": [os.fspath(folder / f"{stem}.pdf") for stem in documents],
        "cards": _json(changes.cards, language),
        "components": _json(changes.components, language),
    }
    return result
