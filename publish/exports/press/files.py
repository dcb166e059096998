"""The two exports: everything in the box for a factory, and the cards for DriveThruCards."""

from collections.abc import Mapping, Sequence

from publish.drawing.paths import mapped, moved
from publish.drawing.pdf import Document
from publish.exports.job import Files, Job
from publish.exports.press.books import book_lots
from publish.exports.press.boxes import box_lots
from publish.exports.press.findings import preflight
from publish.exports.press.lots import Lot, Page
from publish.exports.press.pieces import card_lots, component_lots
from publish.exports.press.proof import proof_pdf
from publish.exports.press.quote import quote_files
from publish.exports.press.settings import PressSettings, Profile
from publish.exports.shops import BLEED
from publish.exports.sides import on_a_page
from publish.exports.sizes import size_name
from publish.prepress.pdfx import write_pdfx
from publish.sources.problems import Problems
from publish.sources.typed import read_size
from publish.sources.workspace import Workspace

_DRIVETHRU_SIZES = ("poker", "euro-poker", "bridge", "tarot", "1.625 x 2.5 in")


def press_files(job: Job) -> Files:
    lots = [*card_lots(job), *component_lots(job), *box_lots(job), *book_lots(job)]
    files = _files(job, lots)
    return files | quote_files(job, lots) if files else {}


def drivethrucards_settings(workspace: Workspace, typed: Mapping[str, object], problems: Problems) -> PressSettings:
    """The settings that the shop demands, whatever is saved for a factory."""
    return PressSettings("X-1a", Profile("swop"), ink_limit=240, bleed=BLEED, page_order="back-first")


def drivethrucards_files(job: Job) -> Files:
    lots, sold = card_lots(job), [size_name(read_size(name, "")) for name in _DRIVETHRU_SIZES]
    for lot in lots:
        entry = lot.sides[0].entry
        shape = entry and entry.type.look.cut.shape
        if shape or size_name(lot.size) not in sold:
            what = "shaped" if shape else size_name(lot.size)
            message = f"DriveThruCards is not known to print {what} cards. Ask them, or choose a card_size from: "
            place = shape.place if shape else job.design.model.place
            job.problems.warning(place, "unknown-size", message + ", ".join(_DRIVETHRU_SIZES))
    return _files(job, lots)


def _files(job: Job, lots: Sequence[Lot]) -> Files:
    if not lots or job.problems.error_count:
        return {}
    findings, files = preflight(job, lots), {}
    with job.problems.at(job.press.profile.place):  # which the standard may not allow
        for lot, name in job.counting([(each, file) for each in lots for file in each.files]):
            files[name] = _pdf(job, lot, lot.files[name], " (backs)" if name != next(iter(lot.files)) else "")
    return files | {"proof.pdf": proof_pdf(job, lots, findings)}


def _pdf(job: Job, lot: Lot, pages: Sequence[Page], ending: str) -> bytes:
    press, title = job.press, job.laid_out.title
    inset = moved(press.bleed, press.bleed)
    sheets = {side: on_a_page(side, press.bleed) for side, *_ in pages}
    document = Document(
        f"{title}: {lot.label}{ending}",
        [sheets[page.drawing] for page in pages],
        trimmed_by=press.bleed,
        from_the_right=bool(lot.book and lot.book.from_the_right),
    )
    return write_pdfx(
        document,
        title,
        press.inks,
        press.standard,
        language=job.laid_out.language,
        die_lines=[[mapped(page.cuts, inset)] if page.cuts else [] for page in pages],
        crease_lines=[[mapped(page.creases, inset)] if page.creases else [] for page in pages],
    )
