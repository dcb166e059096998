"""Proofs to files."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path

from publish.drawing.pdf import write_pdf
from publish.pipeline.drafts import as_draft
from publish.pipeline.gallery import gallery
from publish.pipeline.proofs import Progress, Proofs
from publish.pipeline.sheet_work import Output
from publish.pipeline.writing import replace_files
from publish.sources.problems import Problem
from publish.sources.workspace import Workspace, listing


def write_build(
    workspace: Workspace,
    games: Sequence[tuple[Proofs, Sequence[Problem]]],
    out: Path,
    progress: Progress,
    *,
    only: str | None,
    draft: bool,
) -> dict[Path, int]:
    """Each game comes with its errors, which only a draft may have. Returns each PDF's number of pages."""
    files: dict[Path, bytes] = {}
    pages: dict[Path, int] = {}
    stale: list[Path] = []
    for proofs, errors in games:
        for output in (output for output in proofs.outputs if only in (None, output.kind)):
            path = out / proofs.game / f"{output.stem}{'-draft' if draft else ''}.pdf"
            if errors:
                output.document = as_draft(output.document, errors, list_them=output.kind == "rulebook")
            files[path], pages[path] = _pdf(output, proofs, progress), len(output.document.pages)
        if not (draft or only):
            # A deck since renamed, or an old draft, stays on disk but is no longer offered for printing.
            stale += [path for path in listing(out / proofs.game) if path not in files]
    if files:
        files[out / "index.html"] = gallery(out, workspace.games(), files, stale)
        replace_files(files)
    return pages


def _pdf(output: Output, proofs: Proofs, progress: Progress) -> bytes:
    done, total = count(1), len(output.document.pages)
    return write_pdf(
        output.document, proofs.title, lambda: progress(f"Writing {proofs.game}/{output.stem}", next(done), total)
    )
