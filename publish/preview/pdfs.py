"""The files that a build would write, made in memory."""

from collections.abc import Callable

from publish.drawing.pdf import write_pdf
from publish.pipeline.drafts import as_draft
from publish.preview.views import GameView
from publish.sources.problems import Fault


def pdf_of(view: GameView, stem: str, page_done: Callable[[], None]) -> tuple[str, bytes] | None:
    """A PDF's name and contents. It is refused while the game cannot be read, since its cards would be old ones."""
    if view.errors and not view.is_read:
        raise Fault("unreadable", "\n".join(["No PDF can be made until this is mended:", *map(str, view.errors)]))
    if view.laid_out is None:
        return None
    output = next((output for output in view.laid_out.outputs if output.stem == stem), None)
    if output is None:
        return None
    document = output.document
    if view.errors:
        document = as_draft(document, view.errors, view.laid_out.renderer, list_them=output.kind == "rulebook")
        stem = f"{stem}-draft"
    laid_out = view.laid_out
    data = write_pdf(document, laid_out.title, page_done, language=laid_out.language, pictures=laid_out.pictures)
    return f"{stem}.pdf", data
