"""The PDFs to print at home, and pictures of their sheets."""

from dataclasses import replace
from urllib.parse import quote

from publish.drawing.pdf import write_pdf
from publish.editing.requests import Answer, Request
from publish.pipeline.drafts import as_draft
from publish.pipeline.options import read_options
from publish.pipeline.sheet_work import Output
from publish.press.calibration import calibration_sheet
from publish.preview.pictures import Namer, Picture
from publish.preview.routes import Reply, pdf_reply
from publish.reports.file_notes import PURPOSES, how_to_print, kind_of
from publish.sources.problems import Problems
from publish.sources.workspace import Workspace

_PICTURES_KEPT = 12


def pdf_list(request: Request) -> list[Answer]:
    laid_out = request.view.laid_out
    outputs = {output.stem: output for output in (laid_out.outputs if laid_out else ())}
    backs = read_options(request.workspace, Problems()).backs
    return [_described(request.game, output, backs, set(outputs)) for output in outputs.values()]


def _described(game: str, output: Output, backs: str, stems: set[str]) -> Answer:
    kind = kind_of(output.stem, output.kind)
    return {
        "stem": output.stem,
        "label": f"{output.label}, as a booklet" if kind == "booklet" else output.label,
        "pages": len(output.document.pages),
        "href": quote(f"/pdf/{game}/{output.stem}.pdf", errors="replace"),
        "purpose": PURPOSES.get(kind, ""),
        "how": f"{how_to_print(output.stem, kind, output.document.flip, backs, stems)} Keep the scale at 100%.",
    }


def cards_to_choose(request: Request) -> Answer:
    """The cards that can be ticked, by id. Those that share one can only be chosen together."""
    laid_out = request.view.laid_out
    chosen = {entry.card.id for entry in (laid_out and laid_out.selection) or ()}
    names = {entry.card.id: entry.name for entry in request.design.fronts if entry.count}
    return {"cards": [{"id": key, "name": name, "chosen": key in chosen} for key, name in names.items()]}


def calibration_pdf(workspace: Workspace) -> Reply:
    problems = Problems()
    sheet = calibration_sheet(read_options(workspace, problems))
    if problems.error_count:
        return Reply("\n".join(["Mend this first:", *map(str, problems)]).encode())
    return pdf_reply("calibration.pdf", write_pdf(sheet, sheet.title))


class Sheets:
    def __init__(self) -> None:
        self.pictures: dict[str, Picture] = {}  # the latest that the page was told of

    def sheet(self, request: Request) -> Answer:
        """One sheet of paper with both its sides; or two, if they are printed on one side only."""
        view, stem = request.view, request.get("pdf", str)
        outputs = {output.stem: output for output in (view.laid_out.outputs if view.laid_out else ())}
        if view.laid_out is None or stem not in outputs:
            return {"sides": [], "number": 0, "of": 0}
        document, backs = outputs[stem].document, outputs.get(f"{stem}-backs")
        is_apart = backs and read_options(request.workspace, Problems()).backs == "separate"
        pages = list(document.pages)
        if backs and is_apart:
            pages = [page for pair in zip(pages, backs.document.pages, strict=False) for page in pair]
        count = (len(pages) + 1) // 2
        number = max(0, min(request.get("number", int, 0), count - 1))
        shown = replace(document, pages=pages[2 * number : 2 * number + 2])
        if view.errors:
            shown = as_draft(shown, view.errors, view.laid_out.renderer, list_them=False)
        captions = [f"Page {2 * number + side} of {len(pages)}" for side in (1, 2)]
        if document.flip or is_apart:
            captions = [f"Sheet {number + 1} of {count}, {side}" for side in ("front", "back")]
        pictures = list(map(Namer(self.pictures.values()).picture, shown.pages))
        kept = [*self.pictures.values(), *pictures][-_PICTURES_KEPT:]
        self.pictures = {picture.key: picture for picture in kept}
        sides = [
            {"key": each.key, "width": each.drawing.width, "height": each.drawing.height, "caption": caption}
            for each, caption in zip(pictures, captions, strict=False)
        ]
        return {"sides": sides, "number": number, "of": count}
