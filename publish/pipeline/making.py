"""One game checked, and its PDFs made, as plain values that can pass between processes."""

import os
from itertools import count
from pathlib import Path

from publish.drawing.pdf import write_pdf
from publish.drawing.svg import linked_pictures
from publish.model.design import read_design
from publish.pipeline.large_decks import LargeDeck
from publish.pipeline.laying_out import LaidOutGame, lay_out
from publish.pipeline.requests import BuildRequest, BuildResult, Pdf, Progress
from publish.pipeline.sheet_work import Output
from publish.sources.art import ArtFolder
from publish.sources.problems import Fault, Problems, errors_in


def make(request: BuildRequest, game: str, large: LargeDeck, progress: Progress) -> BuildResult:
    found = Problems()
    design = read_design(request.workspace, game, found, request.options.language)
    if design is None:
        return BuildResult(game, list(found), language=request.options.language)
    laid_out = lay_out(design, request.options, progress, large=large)
    result = BuildResult(game, list(found), language=request.options.language)
    result.is_read, result.cards, result.examples = True, len(laid_out.faces), laid_out.examples
    result.engine_digest = laid_out.engine_digest
    result.has_selection = any(output.kind == "selection" for output in laid_out.outputs)
    errors = errors_in([*request.problems, *result.problems])
    if request.out is None or (errors and not request.draft):
        return result
    for output in (output for output in laid_out.outputs if request.only in (None, output.kind)):
        if errors:
            from publish.pipeline.drafts import as_draft

            output.document = as_draft(output.document, errors, laid_out.renderer, list_them=output.kind == "rulebook")
        name = f"{output.stem}-draft.pdf" if request.draft else f"{output.stem}.pdf"
        result.pdfs[name] = _pdf(output, laid_out, progress)
    borrowed = _borrowed(laid_out.design.writer.art)
    result.borrowed, result.can_be_kept = borrowed or [], not errors and borrowed == []
    return result


def _pdf(output: Output, laid_out: LaidOutGame, progress: Progress) -> Pdf:
    done, total = count(1), len(output.document.pages)
    task = f"Writing {laid_out.game}/{output.stem}"
    data = write_pdf(
        output.document,
        laid_out.title,
        lambda: progress(task, next(done), total),
        language=laid_out.language,
        pictures=laid_out.pictures,
    )
    return Pdf(data, total, output.kind)


def _borrowed(art: ArtFolder) -> list[str] | None:
    """The files that a game uses from outside its own folders, which its key does not cover. None if in doubt."""
    try:
        drawings = [path for path in art.asked_for if path.suffix.lower() == ".svg" and path.is_file()]
        linked = [each for path in drawings for each in linked_pictures(path, art.workspace.root)]
    except (Fault, OSError):
        return None
    root = art.workspace.root
    own = [each.resolve() for folder in art.folders for each in (folder, root / "rulebooks" / folder.name)]
    outside = (path for path in {*art.asked_for, *linked} if not any(map(path.resolve().is_relative_to, own)))
    return sorted({Path(os.path.relpath(path, root)).as_posix() for path in outside})
