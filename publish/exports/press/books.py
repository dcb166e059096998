"""Books as single pages, which the printer puts on sheets."""

from collections.abc import Iterator

from publish.exports.job import Job
from publish.exports.press.lots import Line, Lot, Page, Side
from publish.exports.sides import trimmed_pages
from publish.faces.face import Face
from publish.language.words import counted

_ON_A_SHEET = 4
_MOST_STAPLED = 64  # pages of ordinary paper. A thicker book will not lie shut


def book_lots(job: Job) -> Iterator[Lot]:
    books = [book for book in job.laid_out.books if book.chapters]
    for output, book in zip(job.contents.books(), books, strict=False):
        document, place = output.document, book.chapters[0].heading.place
        pages = trimmed_pages(document, bleed=document.trimmed_by)
        size = pages[0].width, pages[0].height
        sides = [
            Side(("page(s)", f' of "{output.label}"'), str(at), Face(page), place) for at, page in enumerate(pages, 1)
        ]
        binding, trouble = _binding(len(pages))
        if trouble:
            job.problems.warning(place, "not-saddle-stitched", f'"{output.label}" has {len(pages)} pages, {trouble}')
        note = f"{counted(len(pages), 'page')} in all, one to a PDF page. {binding}"
        note += ". Bound on the right" if document.from_the_right and len(pages) > 2 else ""
        # A book may have the name of any other file here.
        name = f"book-{book.key}.pdf" if book.key else "rulebook.pdf"
        files, lines = {name: [*map(Page, pages)]}, [Line(output.label, 1, note)]
        yield Lot("Books", output.label, size, "Trimmed", len(pages) > 1, files, lines, sides, document)


def _binding(pages: int) -> tuple[str, str]:
    """The binding to ask for, and why the book cannot be stapled, if it cannot."""
    if pages <= 2:
        return "A single sheet", ""
    if pages > _MOST_STAPLED:
        return "Glued (perfect bound)", "which is too thick to be saddle-stitched. Ask for a glued spine"
    if missing := -pages % _ON_A_SHEET:
        cure = f'Put "multiple_of: {_ON_A_SHEET}" in its theme, which makes it {pages + missing}'
        return (
            f"Needs {pages + missing} to be saddle-stitched",
            f"and a saddle-stitched book needs a multiple of {_ON_A_SHEET}. {cure}",
        )
    return "One sheet, folded" if pages == _ON_A_SHEET else "Saddle-stitched", ""
