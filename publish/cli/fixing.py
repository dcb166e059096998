"""`publish check --fix`."""

import difflib
from collections.abc import Sequence

from publish.language.words import counted
from publish.pipeline.laying_out import lay_out_game
from publish.pipeline.requests import BuildRequest
from publish.sources.problems import Problems
from publish.updating.fixing import fix_claims_in


def fix_claims(request: BuildRequest, games: Sequence[str], *, quietly: bool) -> dict[str, list[dict[str, object]]]:
    """Rewrite the failing claims, show the difference, and return it for --json."""
    checked = (lay_out_game(request.workspace, game, request.options, Problems(), lambda *_: None) for game in games)
    fixes = fix_claims_in([laid_out.design for laid_out in checked if laid_out])
    lines = [
        line
        for name, (before, after) in fixes.lines.items()
        for line in difflib.unified_diff(before, after, name, name, n=0, lineterm="")
    ]
    lines += [f"{place.position}: this claim was not rewritten: {why}" for place, why in fixes.left.items()]
    if fixes.rewrites:
        done = f"Rewrote {counted(len(fixes.rewrites), 'claim')} in {counted(len(fixes.lines), 'file')}"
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
