"""`publish check --fix`."""

import difflib
from collections.abc import Sequence
from contextlib import suppress

from publish.language.words import counted
from publish.pipeline.every_text import every_text
from publish.pipeline.laying_out import lay_out_game
from publish.pipeline.requests import BuildRequest
from publish.sources.language_files import po_files
from publish.sources.problems import Fault, Problems
from publish.sources.workspace import Workspace
from publish.updating.fixing import Fixes, fix_claims_in


def _follow_in_translations(workspace: Workspace, game: str, fixes: Fixes) -> None:
    for code, path in po_files(workspace, workspace.root / "rulebooks" / game).items():
        from publish.updating.following import follow_claims

        design, _ = every_text(workspace, game, code, lambda *_: None)
        if design and (translation := design.writer.translation) and translation.is_an_edition:
            with suppress(Fault):  # a damaged file is told of when its language is checked
                follow_claims(workspace, path, translation, fixes)


def fix_claims(request: BuildRequest, games: Sequence[str], *, quietly: bool) -> dict[str, list[dict[str, object]]]:
    """Rewrite the failing claims, show the difference, and return it for --json."""
    checked = (lay_out_game(request.workspace, game, request.options, Problems(), lambda *_: None) for game in games)
    fixes = fix_claims_in([laid_out.design for laid_out in checked if laid_out])
    files = len(fixes.lines)
    if fixes.rewrites:
        for game in games:
            _follow_in_translations(request.workspace, game, fixes)
    lines = [
        line
        for name, (before, after) in fixes.lines.items()
        for line in difflib.unified_diff(before, after, name, name, n=0, lineterm="")
    ]
    lines += [f"{place.position}: this claim was not rewritten: {why}" for place, why in fixes.left.items()]
    lines += [
        f'{place.position}: this translation needs a translator, and does not print until then. Run "publish translate"'
        for place in fixes.to_translate
    ]
    if fixes.rewrites:
        done = f"Rewrote {counted(len(fixes.rewrites), 'claim')} in {counted(files, 'file')}"
        done += f", and {counted(fixes.followed, 'translation')} to match" if fixes.followed else ""
        lines.append(f"{done}. Read each sentence again: the words round a claim may need to change too.")
    if not quietly:
        print("\n".join(lines) or "No claim needed rewriting.", flush=True)
    return {
        "fixed": [
            {
                "file": each.place.file,
                "line": each.place.line,
                "column": each.place.column,
                "old": each.old,
                "new": each.new,
            }
            for each in fixes.rewrites
        ]
    }
