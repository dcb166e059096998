"""PDFs with a card or a component on each page."""

from collections.abc import Sequence

from publish.drawing.items import Drawing
from publish.drawing.pdf import Document, write_pdf
from publish.exports.contents import Part
from publish.exports.job import Files, Job
from publish.exports.preflight import cards_to_print
from publish.exports.shops import BLEED, components_to_print
from publish.exports.sides import on_a_page
from publish.exports.sizes import by_size


def pdf_files(job: Job) -> Files:
    """PDFs of each pile and of the components. Mixed sizes also get a PDF each, since shops print them apart."""
    cards_to_print(job)
    sets = [(pile.stem, pile.label, job.contents.parts(pile)) for pile in job.contents.piles()]
    sets.append(("components", job.design.writer.words("Components"), components_to_print(job)))
    files: Files = {}
    for stem, label, parts in job.counting(sets):
        files |= _faces_and_backs(job, stem, label, parts)
        if len(sizes := by_size(parts)) > 1:
            for size, alike in sizes.items():
                files |= _faces_and_backs(job, f"{stem}.{size}", label, alike)
    return files


def _faces_and_backs(job: Job, stem: str, label: str, parts: Sequence[Part]) -> Files:
    """A page for every copy. The backs are in the same order, so a part with none has a blank page."""
    files, title = {}, job.laid_out.title
    for ending, note, sides in (
        ("", "", [part.face for part in parts]),
        (".backs", " (backs)", [part.back for part in parts]),
    ):
        if any(sides):
            blanks = (Drawing(part.face.width, part.face.height) for part in parts)
            pages = [on_a_page(side or blank, BLEED) for side, blank in zip(sides, blanks, strict=True)]
            document = Document(f"{title}: {label}{note}", pages, trimmed_by=BLEED)
            files[f"{stem}{ending}.pdf"] = write_pdf(document, title, language=job.laid_out.language)
    return files
