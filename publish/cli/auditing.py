"""`publish audit`: each game's findings and scores, and its page."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import asdict

from publish.audit.auditing import Audit, audit_game
from publish.audit.changes import Sign
from publish.cli.progress import ProgressBar
from publish.cli.reports import report, tally
from publish.cli.workspaces import build_folder, games_of, workspace_of
from publish.language.words import counted
from publish.reports.audit_page import write_pages
from publish.reports.gallery import Gallery
from publish.sources.problems import errors_in


def audit_games(options: Namespace) -> int:
    workspace = workspace_of(options)
    games = games_of(workspace, options)
    files = options.file if options.engine or options.file else None
    gallery = Gallery(workspace, build_folder(options), games)
    with ProgressBar(sys.stderr) as progress:
        audits = [
            audit_game(workspace, game, progress, card_text=options.card_text, engine_files=files) for game in games
        ]
    pages = write_pages(audits, gallery.out)
    gallery.add(pages)
    lines = [line for audit, page in zip(audits, pages, strict=True) for line in (*_lines(audit), f"  See {page}")]
    details = {audit.game: _json(audit) for audit in audits if audit.finished}
    problems = [problem for audit in audits for problem in audit.problems]
    report(options, problems, [*lines, tally(problems)], games=details, files=list(map(str, pages)))
    return int(bool(errors_in(problems)))


def _lines(audit: Audit) -> Iterator[str]:
    if not audit.finished:
        yield f"{audit.game}: not audited. Mend its {counted(len(audit.errors), 'error')} first"
        return
    for trial in audit.engine_trials:
        if trial.difference and trial.difference.position:
            moment = f"move {trial.difference.move} of seeded game {trial.difference.seed}"
            yield f"{trial.place.position}: the position before {moment}"
            yield from (f"    {line}" for line in trial.difference.position)
    verdict = counted(len(audit.errors), "finding") if audit.errors else "no findings"
    scope = "" if audit.has_engine else " (it has no engine, so only the book's text is audited)"
    yield f"{audit.game}: {verdict}{scope}"
    for score in audit.scores:
        yield f"  {score.passed:>3} of {score.total:<3} {score.words}"


def _json(audit: Audit) -> dict[str, object]:
    def noticed(sign: Sign | None) -> str | None:
        return sign.what if sign else None

    return {
        "rules": [
            {"number": each.heading.number, "id": each.heading.id or None, "examples": each.examples}
            for each in audit.rules
        ],
        "constants": [
            {"name": each.constant.name, "book": noticed(each.book), "game": noticed(each.game)}
            for each in audit.trials
        ],
        "engine_changes": [
            {
                "file": each.place.file,
                "line": each.place.line,
                "kind": each.kind,
                "change": each.words,
                "rule": each.rule or None,
                "noticed_by": each.noticed_by or None,
                "in_play": asdict(each.difference) if each.difference else None,
            }
            for each in audit.engine_trials
        ],
    }
